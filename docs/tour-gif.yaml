# The picture at the head of the README: a moment of each cell in the tour, and its logo. make docs records it.
format: 1
title: The tour in brief
cell: tactical

each_clip: {scene: tour, for: 1.3s}
clips:
  - {from: takedown+0.9s}
  - {from: satchel+0.3s}
  - {from: breach+0.3s}
  - {from: leap+0.5s}
  - {from: idol+0.5s}
  - {from: giant+0.6s}
  - {from: verdict+0.8s, for: 0.7s}
  - {from: verdict+3.5s, for: 1.2s}

titles:
  genre: {like: chapter, size: 96, in: 0s, out: 0s}

cinematics:
  names:
    duration: 7.8s
    aspect: 2.39
    titles:
      - {at: 0s, for: 1.3s, look: genre, theme: phosphor, text: Stealth}
      - {at: 1.3s, for: 1.3s, look: genre, theme: dossier, text: Tactics}
      - {at: 2.6s, for: 1.3s, look: genre, theme: field, text: Tactical shooter}
      - {at: 3.9s, for: 1.3s, look: genre, theme: gilt, text: Action RPG}
      - {at: 5.2s, for: 1.3s, look: genre, theme: cabinet, text: Arcade}
      - {at: 6.5s, for: 1.3s, look: genre, theme: console, text: Strategy}

script:
  - {at: 0s, do: cinematic, id: names}
