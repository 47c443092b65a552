format: 1

# Cinematics, and what films are made with.
content:
  - cinema/events.yaml
  - cinema/styles.yaml
  - cinema/feeds.yaml
  - cinema/templates.yaml
  - cinema/grades.yaml
  - cinema/titles.yaml
  - cinema/slow.yaml
  - cinema/commentary.yaml
  - cinema/profiles.yaml
  - cinema/gestures.yaml
  - cinema/court.yaml
  - cinema/court-cast.yaml
  - cinema/music.yaml
  - cinema/voices.yaml
  - cinema/stings.yaml
