# A trailer through all six cells, cut to its score: 120 BPM, so a beat is 0.5 s and a bar 2 s.
# Each cell has a title shot, some play with its HUD, and a payoff. Heroes go from left to right.
# A clip's `from` is chosen so that its blow lands on a beat; `v4preview trace SOURCE` gives the times,
# and presentation/tour_test.go lists the blows and fails if one leaves its beat.
format: 1
title: The tour
cell: tactical   # with both of these given, list need not load the clips
duration: 90s

# The clips lose their speech, which a cut would break. The lines that are kept are on the audio track below.
# They lose the ui bus too, which has the stings of their own cinematics.
each_clip: {mute: [music, voice, ui], subtitles: false, gain: 1dB}
loudness: {target: -25.6} # with those muted, which leaves room for the score

# The score leads, and gives only a little way to a line.
buses:
  music: {gain: 2.5dB}
  voice: {gain: -1dB}
ducks:
  music-under-bark: {gain: -3dB}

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
            - {at: 0s, pos: [13, 76, 9], look: [12, 50, 5.2], fov: 60}
            - {at: 3.1s, pos: [17, 74, 8.5], ease: linear}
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
    for: 1.5s
    cut: j # the rain is heard over the street
    fade_in: 0.6s
    fade_out: 1s
    cinematic:
      style: vista
      shots:
        - keys:
            - {at: 0s, pos: [3.4, 10.6, 5.4], look: [30, 8.5, 3.6], fov: 70}
            - {at: 1.5s, pos: [4.6, 10.6, 4.8], ease: linear}
      properties: &night [{at: 0s, exposure: 1.35}]
  - id: creep
    scene: stealth
    from: light-1.2s
    for: 1.5s
    cut: l # the thunder rolls on
    cinematic:
      style: scope
      shots:
        - keys:
            - {at: 0s, pos: [12.6, 11.2, 0.7], look: [9.4, 8.75, 1], fov: 58}
            - {at: 1.5s, pos: [14.2, 11.2, 0.7], look: [11.6, 9.05, 0.95], ease: linear}
      properties: *night
  - {id: lamp, scene: stealth, from: lamp-2s, for: 2.5s, cut: match, gain: 3dB}
  - {id: spotted, scene: stealth, from: spotted-0.483s, for: 1.5s, gain: -2dB, fade_out: 0.4s}
  - id: takedown
    scene: stealth
    from: takedown+0.179s
    for: 3s
    gain: 4dB
    cinematic:
      style: scope
      shots:
        - keys:
            - {at: 0s, pos: [33.2, 4.8, 1], look: [34.4, 8.2, 1.2], fov: 68, roll: 3}
            - {at: 0.95s, pos: [31.9, 5.3, 0.8], look: [34.2, 8.2, 1], ease: linear}
      properties: *night

  # 18 s: tactics
  - id: tactics
    scene: tactics
    from: 0s
    for: 3s
    cinematic:
      style: scope
      shots:
        - keys:
            - {at: 0s, pos: [4, 60, 21], look: [18, 16, -1.5], fov: 60}
            - {at: 3s, pos: [13, 54, 16], look: [20, 16, -0.5], ease: linear}
  - {id: cones, scene: tactics, from: stone+0.75s, for: 1.5s}
  - {id: plan, scene: tactics, from: plan-1.3s, for: 2s}
  - id: aim
    scene: tactics
    from: blows-1.5s
    for: 1s
    cinematic:
      style: scope
      shots: [{framing: medium, subject: corvin, angle: 55, pitch: 0, push: 0.12}]
      properties: &dusk [{at: 0s, exposure: 1.9, saturation: 1.1}] # wins back some of the light that the showdown takes
  - id: satchel
    scene: tactics
    from: blows-0.5s
    for: 2.5s
    gain: -1dB
    cinematic:
      style: scope
      shots:
        - keys:
            - {at: 0s, pos: [28.4, 32.2, 3.6], look: [31, 20, 2.4], fov: 66}
            - {at: 1s, pos: [29.6, 32.5, 4], ease: linear}
      properties: *dusk

  # 28 s: tactical
  - id: tactical
    scene: tactical
    from: reload+0.383s
    for: 3s
    cut: l
    cinematic:
      style: rough
      shots:
        - keep: [0.45, 0.85]
          keys:
            - {at: 0s, pos: [29.4, 15.4, 0.8], look: [24, 13.4, 1.35], fov: 60}
            - {at: 3s, pos: [33.8, 14.6, 0.8], look: [30, 13, 1.45], ease: linear}
  - {id: sights, scene: tactical, from: sights-0.2s, for: 1.5s, mute: [music, voice]}
  - {id: balcony, scene: tactical, from: headshot-1s, for: 1.5s, mute: [music, voice]}
  - {id: grenade, scene: tactical, from: warning+0.9s, for: 1.5s, fade_out: 0.5s}
  - id: breach
    scene: tactical
    from: breach-0.5s
    for: 2.5s
    gain: 4dB
    fade_out: 0.6s
    cinematic:
      style: rough
      shots:
        - keep: [0.2, 0.8]
          keys:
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
            - {at: 0s, pos: [19.8, 19.8, 0.6], look: [28.5, 14.9, 2.45], fov: 64}
            - {at: 3s, pos: [21.4, 19.6, 0.6], ease: linear}
      animation: [{at: 0.1s, role: keeper, gesture: roar}]
  - {id: parry, scene: arpg, from: parry-1s, for: 3s, match: {from: keeper, to: keeper, ease: 0.7s}}
  - id: kindled
    scene: arpg
    from: kindled-0.5s
    for: 1.5s
    cinematic:
      style: scope
      shots: [{framing: low, subject: keeper, angle: -68, pitch: -12, distance: 7.6, fov: 66, dolly: -2.2, ease: out}]
  - id: leap
    scene: arpg
    from: leap+0.367s
    for: 2.5s
    speed: 0.6
    cinematic:
      style: scope
      shots:
        - keep: [0.15, 0.8]
          keys:
            - {at: 0s, pos: [13.5, 20, 0.7], look: [21.5, 16, 2.7], fov: 74}
            - {at: 1.5s, pos: [14.2, 20.4, 0.7], look: [20.5, 15.4, 2.1], ease: linear}

  # 48 s: arcade. A point here is a place on the map, and then metres behind it
  - id: arcade
    scene: arcade
    from: 0.25s
    for: 3s
    speed: 0.85
    match: {from: suen, to: rook, ease: 1.2s}
    cinematic:
      style: vista
      shots:
        - keys:
            - {at: 0s, pos: [2, 10, -16], look: [6.5, 10.6, 0], fov: 46}
            - {at: 2.5s, pos: [9, 8, -16], look: [14.5, 8.5, 0], ease: linear}
  - {id: scatter, scene: arcade, from: scatter-0.5s, for: 2s, mute: [music, voice]}
  - {id: spiral, scene: arcade, from: spiral+2.2s, for: 2.5s}
  - id: idol
    scene: arcade
    from: blasts+1.517s
    for: 2.5s
    cinematic:
      style: vista
      shots:
        - keys:
            - {at: 0s, pos: [94, 9, -19], look: [98.5, 8.6, 0], fov: 50}
            - {at: 1.4s, pos: [94, 9, -22], look: [98, 8.8, 0], ease: linear}

  # 58 s: rts
  - id: rts
    scene: rts
    from: contact+1.6s
    for: 3s
    cut: j
    cinematic:
      style: vista
      shots:
        - keep: [0.25, 0.85]
          keys:
            - {at: 0s, pos: [43, 61, 5.5], look: [49, 42, 3], fov: 64}
            - {at: 3s, pos: [49, 60, 7], look: [52, 41, 3], ease: linear}
  - {id: base, scene: rts, from: build+0.4s, for: 1.5s}
  - {id: battle, scene: rts, from: battle-1.2s, for: 2.5s, cut: j, lead: 0.25s}
  - id: giant
    scene: rts
    from: battle+1.517s
    for: 3s
    gain: 3dB
    cinematic:
      style: vista
      shots:
        - keep: [0.15, 0.8]
          keys:
            - {at: 0s, pos: [63.5, 56, 10.5], look: [55.5, 39.5, 2.2], fov: 58}
            - {at: 1.2s, pos: [61.5, 54.5, 9], ease: linear}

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
    from: contact+2s
    for: 1s
    cinematic: {style: vista, shots: [{keys: [{at: 0s, pos: [61.5, 50, 2.2], look: [63, 37, 2.4], fov: 58}, {at: 1s, pos: [60.5, 50, 2.2], look: [61.5, 37, 2.4], ease: linear}]}]}
  - scene: stealth
    from: spotted+1.57s
    for: 1s
    speed: 0.3 # one round only: a burst would flicker
    cinematic: {style: rough, shots: [{framing: medium, subject: guard, angle: -35, pitch: -6, push: 0.15}]}
  - scene: arcade
    from: rings+2.4s
    for: 1s
    cinematic: {style: vista, shots: [{keys: [{at: 0s, pos: [92, 9, -16], look: [98, 8.6, 0], fov: 48}, {at: 1s, pos: [93, 9, -14], ease: linear}]}]}
  - scene: tactics
    from: spade-0.5s
    for: 1s
    cinematic: {style: scope, shots: [{framing: action, subject: odo, target: sentry, angle: 90, orbit: 14}]}
  - scene: tactical
    from: grenade+1.1s
    for: 1s
    speed: 0.19
    cinematic: {style: rough, shots: [{framing: medium, subject: lind, angle: 24, pitch: -6, distance: 2.6, fov: 54, push: 0.15}]}
  - scene: arpg
    from: tide-0.117s
    for: 1s
    cinematic: {style: scope, shots: [{framing: action, subject: suen, target: keeper, angle: 112, orbit: -10}]}
  - id: flurry
    scene: stealth
    from: spotted+2.54s
    for: 0.5s
    cinematic: {style: scope, shots: [{framing: medium, subject: mara, angle: 50, push: 0.1}], properties: [{at: 0s, exposure: 2.2}]}
  - scene: tactics
    from: wound
    for: 0.5s
    cut: match # three guns, in one place
    cinematic: {style: scope, shots: [{framing: medium, subject: patrol, angle: -50, pitch: 6, push: 0.1}]}
  - scene: tactical
    from: headshot-0.533s
    for: 0.5s
    cut: match
    speed: 0.19
    cinematic: {style: rough, shots: [{framing: medium, subject: marksman, angle: -35, pitch: -8, push: 0.1}]}
  - scene: arcade
    from: boss+4.2s
    for: 0.5s
    cinematic: {style: vista, shots: [{keys: [{at: 0s, pos: [88, 10, -16], look: [92, 10.2, 0], fov: 46}]}]}
  - scene: rts
    from: breakthrough+2.25s
    for: 0.5s
    cinematic: {style: vista, shots: [{keys: [{at: 0s, pos: [62, 22, 5], look: [54, 32, 2], fov: 62}]}]}
  - scene: arpg
    from: toll+1.1s
    for: 0.5s
    cinematic: {style: scope, shots: [{keys: [{at: 0s, pos: [18.5, 24.5, 0.6], look: [22, 17.2, 1.8], fov: 66, roll: -4}]}]}
  - scene: stealth
    from: alarm+1.3s
    for: 0.5s
    cinematic: {style: scope, shots: [{keys: [{at: 0s, pos: [37.5, 5.6, 0.7], look: [41, 6.6, 1.4], fov: 62, roll: 5}]}], properties: *night}
  - scene: tactics
    from: blows-0.75s
    for: 0.5s
    cinematic: {style: scope, shots: [{framing: medium, subject: wren, angle: 50, push: 0.1}], properties: [{at: 0s, saturation: 1.1, exposure: 2.6}]}
  - scene: arcade
    from: scatter+2.87s
    for: 0.5s
    cinematic: {style: vista, shots: [{keys: [{at: 0s, pos: [51, 9, -15], look: [55.5, 9.2, 0], fov: 46}]}]}
  - scene: rts
    from: victory+1s
    for: 0.5s
    speed: 2
    cinematic: {style: vista, shots: [{keys: [{at: 0s, pos: [76, 43, 4], look: [70, 25, 4], fov: 62}]}]}

  # 81 s: the staff hangs through the score's breath, and falls on the title
  - id: verdict
    scene: arpg
    from: finisher-0.1s
    for: 4s
    fade_out: 1.5s
    cinematic:
      style: scope
      shots:
        - keep: [0.15, 0.68]
          keys:
            - {at: 0s, pos: [13.6, 21.4, 0.7], look: [19, 16.1, 2], fov: 70}
            - {at: 0.6s, pos: [14.8, 21.6, 0.6], look: [19.2, 16.3, 2], ease: out}

tracks:
  camera:
    - {id: clear, at: leap+1.25s, for: 0.75s, style: scope, shot: {framing: full, subject: suen, angle: 50, push: 0.1}} # in on the blow
  audio:
    - {at: 0s, music: tour, layers: [score]}
    - {at: lamp+0.3s, bark: mara.lamp}
    - {at: takedown-0.25s, sound: cinema.whoosh.short, gain: -8dB}
    - {at: aim, bark: wren.now}
    - {at: kindled+0.1s, bark: keeper.kindled}
    - {at: leap+1.2s, sound: cinema.whoosh.short, gain: -6dB}
    - {at: title, sound: cinema.title-hit, gain: -10dB}
  subtitle:
    - {at: plan+0.1s, to: plan.end, kind: note, text: 'Three orders, one signal'}
    - {at: parry+1s, to: parry.end, kind: good, text: A perfect parry}
  marker:
    - {id: breath, at: verdict+0.4s, note: The score holds one high note}
    - {id: title, at: verdict+1s, note: The staff falls on the score's last hit}

titles:
  line: {like: main, anchor: bottom, offset: [0, -20], size: 84, shade: 0.75, in: 0.7s, out: 0.4s}
  genre: {like: chapter, size: 96, shade: 0.85, in: 0.5s, out: 0.25s}
  mark: {like: logo, size: 280, veil: 0.6, in: 0.6s, out: 1.2s}

cinematics:
  titles:
    duration: 90s
    mix: false
    aspect: 2.39
    titles:
      - {at: 0.8s, for: 2.4s, look: line, text: Six worlds}
      - {at: 3.4s, for: 2.2s, look: line, text: Six ways to fight}
      - {at: 5.9s, for: 2s, look: line, text: One game}
      - {at: 8.1s, for: 2.85s, look: genre, theme: phosphor, text: Stealth, under: The dark is on your side}
      - {at: 18.1s, for: 2.85s, look: genre, theme: dossier, text: Tactics, under: Three friends. One plan.}
      - {at: 28.1s, for: 2.85s, look: genre, text: Tactical shooter, under: Take the street door by door}
      - {at: 38.1s, for: 2.85s, look: genre, theme: gilt, text: Action RPG, under: Every giant has an opening}
      - {at: 48.1s, for: 2.85s, look: genre, theme: cabinet, text: Arcade, under: Run. Jump. Never stop firing.}
      - {at: 58.1s, for: 2.85s, look: genre, theme: console, text: Strategy, under: Bring an army}
      - {at: 82.4s, for: 7.3s, look: mark, text: V4, under: Six games in one}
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
      - {at: 82.7s, fade: 0}
      - {at: 85s, fade: 1, ease: out}

script:
  - {at: 0s, do: cinematic, id: titles}

expect:
  # Each section opens on its hit, under its title, and then gives the whole picture to play.
  - {at: 8s, value: clip.id, is: stealth}
  - {at: 9s, value: cinematic.title, is: Stealth}
  - {from: 11.5s, to: 13.5s, value: cinematic.letterbox, is: 0}
  - {at: 18s, value: clip.id, is: tactics}
  - {at: 19s, value: cinematic.title, is: Tactics}
  - {from: 21.5s, to: 23.5s, value: cinematic.letterbox, is: 0}
  - {at: 28s, value: clip.id, is: tactical}
  - {at: 29s, value: cinematic.title, is: Tactical shooter}
  - {from: 31.5s, to: 33.5s, value: cinematic.letterbox, is: 0}
  - {at: 38s, value: clip.id, is: arpg}
  - {at: 39s, value: cinematic.title, is: Action RPG}
  - {from: 41.5s, to: 43.5s, value: cinematic.letterbox, is: 0}
  - {at: 48s, value: clip.id, is: arcade}
  - {at: 49s, value: cinematic.title, is: Arcade}
  - {from: 51.5s, to: 53.5s, value: cinematic.letterbox, is: 0}
  - {at: 58s, value: clip.id, is: rts}
  - {at: 59s, value: cinematic.title, is: Strategy}
  - {from: 61.5s, to: 63.5s, value: cinematic.letterbox, is: 0}
  - {at: 68s, value: clip.id, is: montage}
  - {at: 76s, value: clip.id, is: flurry}
  - {at: 81s, value: clip.id, is: verdict}
  - {from: 65s, to: 89s, value: cinematic.letterbox, is: 1}
  - {from: 83s, to: 89s, value: cinematic.title, is: V4}
  - {event: bark, result: played, count: 3}
  - {order: [{event: clip, cut: dissolve}, {event: clip, cut: j}, {event: clip, cut: l}, {event: clip, cut: match}, {event: clip, cut: hard}]}
  - {order: [{event: audio, kind: music}, {event: caption, kind: good}, {event: angle, id: clear}, {event: mark, name: title}]}
