# A trailer through all six cells, cut to the score's bars: 120 BPM, so a bar is 2 s.
format: 1
title: The tour
cell: stealth    # with both of these given, list need not load the clips
duration: 90s

each_clip: {mute: [music], gain: -4dB}
clips:
  # Open
  - {scene: stealth, from: 1s, for: 4s, dissolve: 1.5s, hud: false}
  - {scene: arpg, from: 2s, for: 4s, dissolve: 1s, hud: false}

  - {scene: stealth, from: light, for: 4s}
  - {scene: stealth, from: lamp-1s, for: 2s}
  - {scene: stealth, from: takedown-2s, for: 4s}

  - {scene: tactics, from: stone, for: 4s}
  - {scene: tactics, from: plan-1s, for: 3s}
  - {scene: tactics, from: blows-1s, for: 3s}

  - {scene: tactical, from: contact, for: 4s, lead: 0.5s}
  - {scene: tactical, from: blast-1s, for: 2s}
  - {scene: tactical, from: breach-1s, for: 4s}

  - {scene: arpg, from: parry-1s, for: 4s}
  - {scene: arpg, from: kindled-1s, for: 2s}
  - {scene: arpg, from: finisher-2s, for: 4s}

  - {scene: arcade, from: scatter, for: 4s}
  - {scene: arcade, from: rings, for: 3s}
  - {scene: arcade, from: blasts-1s, for: 3s}

  - {scene: rts, from: build, for: 3s}
  - {scene: rts, from: battle+2s, for: 4s}
  - {scene: rts, from: breakthrough, for: 3s}

  # Montage
  - {id: montage, scene: tactical, from: headshot-0.5s, for: 1s, hud: false}
  - {scene: arpg, from: leap+0.5s, for: 1s, hud: false}
  - {scene: stealth, from: spotted, for: 1s, hud: false}
  - {scene: rts, from: battle+7s, for: 1s, hud: false}
  - {scene: arcade, from: spiral+1s, for: 1s, hud: false}
  - {scene: tactics, from: spade-0.5s, for: 1s, hud: false}
  - {scene: tactical, from: sights+1s, for: 1s, hud: false}
  - {scene: arpg, from: tide, for: 1s, hud: false}
  - {scene: stealth, from: alarm, for: 0.5s, hud: false}
  - {scene: rts, from: battle+9s, for: 0.5s, hud: false}
  - {scene: arcade, from: lance+1s, for: 0.5s, hud: false}
  - {scene: tactics, from: blows, for: 0.5s, hud: false}
  - {scene: tactical, from: blast, for: 0.5s, hud: false}
  - {scene: arpg, from: break, for: 0.5s, hud: false}
  - {scene: arcade, from: blasts+1s, for: 0.5s, hud: false}
  - {scene: rts, from: victory, for: 0.5s, hud: false}
  - {scene: tactical, from: breach-0.25s, for: 2s, slowmo: {after: 0.25s, to: 0.3, in: 0.2s, hold: 2s}, fade_out: 2s, hud: false}

cinematics:
  titles:
    duration: 90s
    mix: false
    titles:
      - {at: 2s, for: 4s, look: main, text: Six games, under: One engine}
      - {at: 8.5s, for: 3s, look: chapter, theme: phosphor, text: Stealth}
      - {at: 18.5s, for: 3s, look: chapter, theme: dossier, text: Tactics}
      - {at: 28.5s, for: 3s, look: chapter, theme: field, text: Tactical}
      - {at: 38.5s, for: 3s, look: chapter, theme: gilt, text: Action RPG}
      - {at: 48.5s, for: 3s, look: chapter, theme: cabinet, text: Arcade}
      - {at: 58.5s, for: 3s, look: chapter, theme: console, text: Strategy}
      - {at: 82s, for: 7s, look: logo, text: V4}

script:
  - {at: 0s, do: music, id: tour, layers: [score], fade: 0s}
  - {at: 0s, do: cinematic, id: titles}

expect:
  - {at: 8s, value: clip.scene, is: stealth}
  - {at: 18s, value: clip.scene, is: tactics}
  - {at: 28s, value: clip.scene, is: tactical}
  - {at: 38s, value: clip.scene, is: arpg}
  - {at: 48s, value: clip.scene, is: arcade}
  - {at: 58s, value: clip.scene, is: rts}
  - {at: 68s, value: clip.id, is: montage}
  - {from: 82s, to: 90s, value: clip.id, is: none}
