# A trailer through all six cells, cut to its score: 120 BPM, so a beat is 0.5 s and a bar 2 s.
# Each cell has a title shot, some play with its HUD, and a payoff. Heroes go from left to right.
# A clip's `from` is chosen so that its blow lands on a beat; `v4preview trace SOURCE` gives the times.
format: 1
title: The tour
cell: stealth    # with both of these given, list need not load the clips
duration: 90s

# The clips lose their speech, which a cut would break. The lines that are kept are on the audio track below.
each_clip: {mute: [music, voice], subtitles: false, gain: -3dB}

styles:
  scope: {lens: 32, aspect: 2.39, blur: 0.5}
  vista: {like: scope, blur: 0}
  rough: {like: scope, handheld: 1}

clips:
  # 0 s: the cold open
  - id: temple
    scene: arpg
    from: 0.3s
    for: 3s
    dissolve: 1.2s
    cinematic:
      style: vista
      shots:
        - keys:
            - {at: 0s, pos: [-13, 27, 10], look: [26, 15, 5.5], fov: 60}
            - {at: 3.6s, pos: [-8, 22.5, 9.5], ease: linear}
  - id: mesa
    scene: rts
    from: 1s
    for: 2.5s
    dissolve: 0.6s
    cinematic:
      style: vista
      shots:
        - keys:
            - {at: 0s, pos: [11, 70, 8.5], look: [11, 50, 6.5], fov: 62}
            - {at: 3.1s, pos: [15, 68.5, 8.5], ease: linear}
  - id: gate
    scene: tactical
    from: 0.2s
    for: 2.5s
    dissolve: 0.6s
    cinematic:
      style: vista
      shots:
        - keys:
            - {at: 0s, pos: [1.6, 13.7, 0.8], look: [16, 13.4, 2], fov: 68}
            - {at: 2.5s, pos: [4.2, 13.6, 0.8], ease: linear}

  # 8 s: stealth, on a stroke of lightning
  - id: stealth
    scene: stealth
    from: light-2.3s
    for: 3s
    cinematic:
      style: scope
      shots:
        - keys:
            - {at: 0s, pos: [6.6, 12.2, 0.6], look: [12, 7.6, 1.5], fov: 66}
            - {at: 3s, pos: [10.4, 11.9, 0.6], look: [13.6, 7.8, 1.1], ease: linear}
  - {id: lamp, scene: stealth, from: lamp-2s, for: 2.5s}
  - {id: spotted, scene: stealth, from: spotted-0.483s, for: 1.5s}
  - id: takedown
    scene: stealth
    from: takedown+0.179s
    for: 3s
    cinematic:
      style: scope
      shots: [{framing: action, subject: mara, target: guard, angle: 70, distance: 3.8, height: 0.8, orbit: 24}]

  # 18 s: tactics
  - id: tactics
    scene: tactics
    from: 0s
    for: 3s
    cinematic:
      style: scope
      shots:
        - keys:
            - {at: 0s, pos: [20, 48, 15], look: [19, 15, 0], fov: 60}
            - {at: 3s, pos: [26, 43, 12], look: [21, 15, 0], ease: linear}
  - {id: cones, scene: tactics, from: wall+1.5s, for: 1.5s}
  - {id: plan, scene: tactics, from: plan-1.2s, for: 2s}
  - id: aim
    scene: tactics
    from: blows-1.5s
    for: 1s
    cinematic:
      style: scope
      shots: [{framing: medium, subject: corvin, angle: 55, pitch: 0, push: 0.12}]
  - id: satchel
    scene: tactics
    from: blows-0.5s
    for: 2.5s
    cinematic:
      style: scope
      shots:
        - keys:
            - {at: 0s, pos: [27, 29.5, 2.4], look: [31, 20, 1.8], fov: 62}
            - {at: 1s, pos: [28.2, 29.8, 2.6], ease: linear}

  # 28 s: tactical
  - id: tactical
    scene: tactical
    from: 1.7s
    for: 3s
    cinematic:
      style: rough
      shots: [{framing: low, subject: lind, angle: 35, distance: 3.6, fov: 60, orbit: 20}]
  - {id: sights, scene: tactical, from: sights-0.2s, for: 1.5s}
  - {id: grenade, scene: tactical, from: warning+0.9s, for: 1.5s}
  - {id: balcony, scene: tactical, from: headshot-1.1s, for: 1.5s}
  - id: breach
    scene: tactical
    from: breach-0.5s
    for: 2.5s
    cinematic:
      style: rough
      shots:
        - keys:
            - {at: 0s, pos: [45.6, 10.2, 0.6], look: [50, 13.2, 1.3], fov: 66}
            - {at: 0.9s, pos: [45.2, 10.6, 0.6], ease: linear}

  # 38 s: arpg
  - id: arpg
    scene: arpg
    from: 5s
    for: 3s
    cinematic:
      style: scope
      shots:
        - keys:
            - {at: 0s, pos: [20.6, 19.6, 0.6], look: [28.5, 14.4, 2.2], fov: 62}
            - {at: 3s, pos: [22.2, 19.4, 0.6], ease: linear}
      animation: [{at: 0.1s, role: keeper, gesture: roar}]
  - {id: parry, scene: arpg, from: parry-1s, for: 3s}
  - id: kindled
    scene: arpg
    from: kindled-0.5s
    for: 1.5s
    cinematic:
      style: scope
      shots: [{framing: low, subject: keeper, angle: -35, push: 0.15}]
  - id: leap
    scene: arpg
    from: leap+0.267s
    for: 2.5s
    slowmo: {after: 1s, to: 0.35, in: 0.1s, hold: 2s}
    cinematic:
      style: scope
      shots:
        - keys:
            - {at: 0s, pos: [13.5, 20, 0.7], look: [21.5, 16, 2.8], fov: 72}
            - {at: 1.5s, pos: [14.2, 20.4, 0.7], look: [20.5, 15.4, 1.6], ease: linear}

  # 48 s: arcade
  - id: arcade
    scene: arcade
    from: 0.25s
    for: 3s
    cinematic:
      style: vista
      shots:
        - keys:
            - {at: 0s, pos: [3, 19, 4.5], look: [10, 1.9, 3.8], fov: 46}
            - {at: 3s, pos: [11, 19, 6.5], look: [17, 1.9, 5.2], ease: linear}
  - {id: scatter, scene: arcade, from: scatter-0.4s, for: 2s}
  - {id: spiral, scene: arcade, from: spiral+2.2s, for: 2.5s}
  - id: idol
    scene: arcade
    from: blasts+1.517s
    for: 2.5s
    cinematic:
      style: vista
      shots:
        - keys:
            - {at: 0s, pos: [94, 21, 5], look: [98.5, 1.9, 5.4], fov: 50}
            - {at: 1.4s, pos: [94, 24, 5], look: [98, 1.9, 5.2], ease: linear}

  # 58 s: rts
  - id: rts
    scene: rts
    from: contact+1.6s
    for: 3s
    cinematic:
      style: vista
      shots:
        - keys:
            - {at: 0s, pos: [43, 61, 5.5], look: [49, 42, 3], fov: 64}
            - {at: 3s, pos: [49, 60, 7], look: [52, 41, 3], ease: linear}
  - {id: base, scene: rts, from: build+0.4s, for: 1.5s}
  - {id: battle, scene: rts, from: battle-1.2s, for: 2.5s}
  - id: giant
    scene: rts
    from: battle+1.517s
    for: 3s
    cinematic:
      style: vista
      shots:
        - keys:
            - {at: 0s, pos: [64, 53, 5], look: [55.5, 39, 2.4], fov: 62}
            - {at: 1.2s, pos: [61, 53, 4.4], ease: linear}

  # 68 s: the montage, a cut to each blow of the score
  - id: montage
    scene: tactical
    from: blast
    for: 1s
    cinematic: {style: rough, shots: [{keys: [{at: 0s, pos: [38.5, 15.6, 0.7], look: [46, 13.6, 2], fov: 66}]}]}
  - scene: arpg
    from: finisher-2.9s
    for: 1s
    speed: 0.5
    cinematic: {style: scope, shots: [{framing: action, subject: suen, target: keeper, angle: 80, orbit: 16}]}
  - scene: rts
    from: battle+7s
    for: 1s
    cinematic: {style: vista, shots: [{keys: [{at: 0s, pos: [45, 51, 6], look: [56, 38, 2.5], fov: 60}, {at: 1s, pos: [46.2, 50.6, 6], ease: linear}]}]}
  - scene: stealth
    from: spotted+1.29s
    for: 1s
    speed: 0.5
    cinematic: {style: rough, shots: [{framing: medium, subject: guard, angle: -35, pitch: -6, push: 0.15}]}
  - scene: arcade
    from: rings+2.4s
    for: 1s
    cinematic: {style: vista, shots: [{keys: [{at: 0s, pos: [92, 18, 5], look: [98, 1.9, 5.4], fov: 48}, {at: 1s, pos: [93, 16, 5], ease: linear}]}]}
  - scene: tactics
    from: spade-0.5s
    for: 1s
    cinematic: {style: scope, shots: [{framing: action, subject: odo, target: sentry, angle: 90, orbit: 14}]}
  - scene: tactical
    from: reload+2.88s
    for: 1s
    speed: 0.5
    cinematic: {style: rough, shots: [{framing: medium, subject: reyes, angle: 45, pitch: -6, push: 0.15}]}
  - scene: arpg
    from: tide-0.117s
    for: 1s
    cinematic: {style: scope, shots: [{framing: over-shoulder, subject: suen, target: keeper, push: 0.1}]}
  - id: flurry
    scene: stealth
    from: spotted+2.53s
    for: 0.5s
    cinematic: {style: scope, shots: [{framing: medium, subject: mara, angle: 50, push: 0.1}]}
  - scene: tactics
    from: wound+1.28s
    for: 0.5s
    cinematic: {style: scope, shots: [{framing: low, subject: corvin, angle: 50, push: 0.1}]}
  - scene: tactical
    from: breach+2.73s
    for: 0.5s
    hud: false
  - scene: arcade
    from: boss+4.2s
    for: 0.5s
    cinematic: {style: vista, shots: [{keys: [{at: 0s, pos: [90, 19, 4], look: [92.5, 1.9, 3.8], fov: 46}]}]}
  - scene: rts
    from: breakthrough+2.25s
    for: 0.5s
    cinematic: {style: vista, shots: [{keys: [{at: 0s, pos: [62, 22, 5], look: [54, 32, 2], fov: 62}]}]}
  - scene: arpg
    from: toll+1.1s
    for: 0.5s
    cinematic: {style: scope, shots: [{framing: action, subject: suen, target: keeper, angle: 70, orbit: 8}]}
  - scene: stealth
    from: alarm+1.3s
    for: 0.5s
    cinematic: {style: scope, shots: [{keys: [{at: 0s, pos: [36.5, 8.6, 0.7], look: [41, 6.4, 1.5], fov: 62, roll: 5}]}]}
  - scene: tactics
    from: blows-0.75s
    for: 0.5s
    cinematic: {style: scope, shots: [{framing: medium, subject: wren, angle: 50, push: 0.1}]}
  - scene: arcade
    from: scatter+2.87s
    for: 0.5s
    cinematic: {style: vista, shots: [{keys: [{at: 0s, pos: [52, 19, 5], look: [55.5, 1.9, 4.8], fov: 46}]}]}
  - scene: rts
    from: victory+0.05s
    for: 0.5s
    speed: 2
    cinematic: {style: vista, shots: [{keys: [{at: 0s, pos: [66, 45, 5], look: [70, 25, 4], fov: 62}]}]}

  # 81 s: the staff hangs through the score's breath, and falls on the title
  - id: verdict
    scene: arpg
    from: finisher-0.1s
    for: 4s
    fade_out: 1.5s
    cinematic:
      style: scope
      shots: [{framing: action, subject: suen, target: keeper, angle: 100, orbit: 24}]

titles:
  line: {like: main, size: 104, in: 0.7s, out: 0.4s}
  genre: {like: chapter, size: 104, in: 0.5s, out: 0.25s}
  mark: {like: logo, out: 1.2s}

cinematics:
  titles:
    duration: 90s
    mix: false
    aspect: 2.39
    titles:
      - {at: 0.8s, for: 2.4s, look: line, theme: field, text: Six worlds}
      - {at: 3.4s, for: 2.2s, look: line, theme: field, text: Six ways to fight}
      - {at: 5.9s, for: 2s, look: line, theme: field, text: One game}
      - {at: 8.2s, for: 2.75s, look: genre, theme: phosphor, text: Stealth, under: The dark is on your side}
      - {at: 18.1s, for: 2.85s, look: genre, theme: dossier, text: Tactics, under: Three friends. One plan.}
      - {at: 28.1s, for: 2.85s, look: genre, theme: field, text: Tactical shooter, under: Take the street door by door}
      - {at: 38.1s, for: 2.85s, look: genre, theme: gilt, text: Action RPG, under: Every giant has an opening}
      - {at: 48.1s, for: 2.85s, look: genre, theme: cabinet, text: Arcade, under: Run. Jump. Never stop firing.}
      - {at: 58.1s, for: 2.85s, look: genre, theme: console, text: Strategy, under: Bring an army}
      - {at: 82s, for: 7.7s, look: mark, theme: field, text: V4, under: Six games in one}
    properties:
      # The bars open for play, and are back on the cut.
      - {at: 0s, letterbox: 1}
      - {at: 11s, letterbox: 1}
      - {at: 11.25s, letterbox: 0, ease: out}
      - {at: 15s, letterbox: 1, ease: step}
      - {at: 21s, letterbox: 1}
      - {at: 21.25s, letterbox: 0, ease: out}
      - {at: 24.5s, letterbox: 1, ease: step}
      - {at: 31s, letterbox: 1}
      - {at: 31.25s, letterbox: 0, ease: out}
      - {at: 35.5s, letterbox: 1, ease: step}
      - {at: 41s, letterbox: 1}
      - {at: 41.25s, letterbox: 0, ease: out}
      - {at: 44s, letterbox: 1, ease: step}
      - {at: 51s, letterbox: 1}
      - {at: 51.25s, letterbox: 0, ease: out}
      - {at: 55.5s, letterbox: 1, ease: step}
      - {at: 61s, letterbox: 1}
      - {at: 61.25s, letterbox: 0, ease: out}
      - {at: 65s, letterbox: 1, ease: step}
      - {at: 83s, fade: 0}
      - {at: 85s, fade: 1}
    audio:
      - {at: 11.3s, bark: mara.lamp}
      - {at: 24.3s, bark: wren.now}
      - {at: 38.4s, bark: keeper.challenge}
      - {at: 82s, sound: cinema.title-hit, gain: -8dB}

script:
  - {at: 0s, do: music, id: tour, layers: [score], fade: 0s}
  - {at: 0s, do: cinematic, id: titles}

expect:
  - {at: 8s, value: clip.scene, is: stealth}
