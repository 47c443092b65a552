format: 1

# Flipbooks. The side camera sees 21 pixels to the metre at 720p, so a sprite's size is its columns over 21.
content:
  - sprites/shots.yaml
  - sprites/comet.yaml
  - sprites/pop.yaml
  - sprites/boom.yaml
  - sprites/hurt.yaml
  - sprites/prizes.yaml
  - sprites/splash.yaml
  - sprites/confetti.yaml
