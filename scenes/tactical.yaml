# The tactical showcase. The script gives Reyes her orders and moves the squad up; the irregulars choose their own
# cover, and every shot, wound and kill is simulated.
format: 1
title: Lantern Street, noon
cell: tactical
duration: 48s
seed: 4

stage:
  reverb: street
  map: |
    ssssssssssOOOOOOOOOwwwwwwwrrrrrrrWWWWWWWWWttttttttssssssssssss
    ssssssssssOOOOOOOOOwwwwwwwrrrrrrrWWWWWWWWWttttttttssssssssssss
    ssssssssssOOOOOOOOOwwwwwwwrrrrrrrWWWWWWWWWttttttttssssssssssss
    ssssssssssOOOOOOOOOwwwwwwwrrrrrrrWWWWWWW,,ttttttttssssssssssss
    ssssssssssOOOOOOOOOwwwwwwwrrrrrrrWWWWWWW,,ttttttttssssssssssss
    ssssssssssOOOOOOOOOwwwwwwwrrrrrrrWWWWWWW,,ttttttttssssssssssss
    ssssssssssOOOOOOOOOwwwwwwwrrrrrrrWnnWWWW,,ttttttttssssssssssss
    ssssssssssOOOOOOOOOwwwwwwwrrrrrrrWWnWWWW,,ttttttttssssssssssss
    s,,,,,,,,,GG,,,,,,,,,,,,,,,,,,,,,,bbb,,,,,,,,,,,,,Hhhhhhhhhhhh
    s,,,,,,,,,GG,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,H________hhh
    s.........gg......................................H________hhh
    s.........gg......................................H________hhh
    s.........gg......................................H________hhh
    s.........gg......................................D________hhh
    s.........gg......................................H__--____hhh
    s.........gg......................................H__---___hhh
    s.........gg......................................H___-____hhh
    s,,,,,,,,,GG,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,H________hhh
    s,,,,,,,,,GG,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,Hhhhhhhhhhhh
    ssssssssssrrrrrrrrrr,,,,,,,TTTTTTTTTT,,llllooooooossssssssssss
    ssssssssssrrrrrrrrrr,,,,,,,TTTTTTTTTT,,llllooooooossssssssssss
    ssssssssssrrrrrrrrrr,,,,,,,TTTTTTTTTT,,llllooooooossssssssssss
    ssssssssssrrrrrrrrrr,,,,,,,TTTTTTTTTT,,llllooooooossssssssssss
    ssssssssssrrrrrrrrrr,,,,,,,TTTTTTTTTTllllllooooooossssssssssss
    ssssssssssrrrrrrrrrrsssssssTTTTTTTTTTllllllooooooossssssssssss
  legend:
    ",": {surface: street.paving}
    s: {wall: true, surface: street.stone, height: 5}
    l: {wall: true, surface: street.stone, height: 3}
    w: {wall: true, surface: street.white, height: 7}
    W: {wall: true, surface: street.white, height: 10}
    o: {wall: true, surface: street.ochre, height: 7}
    O: {wall: true, surface: street.ochre, height: 10}
    r: {wall: true, surface: street.rose, height: 7}
    t: {wall: true, surface: street.teal, height: 7}
    T: {wall: true, surface: street.teal, height: 8}
    G: {wall: true, surface: street.stone, height: 7}
    g: {above: [{from: 4.8, to: 7, surface: street.stone}]}
    b: {surface: street.paving, above: [{from: 3.4, to: 3.6, surface: street.white}]}
    n: {surface: street.white, height: 3.6, above: [{from: 5.7, to: 10, surface: street.white}]} # behind the balcony
    H: {wall: true, surface: street.ochre, height: 7}
    h: {wall: true, surface: street.teal, height: 3.5}
    _: {surface: street.floor, above: [{from: 3.2, to: 3.5, surface: street.white}]}
    "-": {surface: street.floor} # under a hole in the roof
    D: {surface: street.floor, door: house, model: street.door, made_of: wood, facing: 0, locked: true}
  ambient: 1
  lights:
    - {id: bulb, pos: [56.6, 13.4, 2.45], radius: 6, lux: 0.7, fixture: lamp.hanging, color: "#ffd098"}
  props:
    # The gate, and the square behind it.
    - {id: street.arch, pos: [11, 13.5, 4.8]}
    - {id: street.carrier, pos: [4.6, 10.2], facing: 3}
    - {id: street.doorway, pos: [1, 15, 0]}
    - {id: street.windows.green, pos: [1, 13, 3]}
    - {id: street.shop.blue, pos: [5, 19, 0], facing: -90}
    - {id: street.windows, pos: [5, 8, 3], facing: 90}
    - {id: street.scar, pos: [10, 9, 2.2], facing: 180}
    - {id: street.tyres, pos: [9.3, 17.6]}
    # The north side, in the sun.
    - {id: street.shop, pos: [15.5, 8, 0], facing: 90}
    - {id: street.windows, pos: [15.5, 8, 4.2], facing: 90}
    - {id: street.windows, pos: [15.5, 8, 7.2], facing: 90}
    - {id: street.doorway, pos: [20.5, 8, 0], facing: 90}
    - {id: street.window, pos: [23.8, 8, 1.2], facing: 90}
    - {id: street.balcony, pos: [21.5, 8, 3.7], facing: 90}
    - {id: street.cooler, pos: [24.8, 8, 4.4], facing: 90}
    - {id: street.cornice, pos: [22.5, 8, 6.8], facing: 90}
    - {id: street.jars, pos: [22.2, 8.5], facing: 90}
    - {id: street.shop.blue, pos: [29.5, 8, 0], facing: 90}
    - {id: street.windows.green, pos: [29.5, 8, 4.3], facing: 90}
    - {id: street.tank, pos: [28, 6.8, 7]}
    - {id: street.rail, pos: [35.5, 8, 3.6], facing: 90}
    - {id: street.doorway, pos: [35.5, 8, 0], facing: 90}
    - {id: street.scar, pos: [38.2, 8, 1.8], facing: 90}
    - {id: street.window, pos: [38.6, 8, 4.4], facing: 90}
    - {id: street.windows, pos: [36.5, 8, 7.2], facing: 90}
    - {id: street.windows, pos: [33, 4.8, 7.6], facing: 180}
    - {id: street.shop, pos: [46, 8, 0], facing: 90}
    - {id: street.windows.green, pos: [46, 8, 4.3], facing: 90}
    - {id: street.cornice, pos: [46, 8, 6.8], facing: 90}
    - {id: street.doorway, pos: [41, 3, 0], facing: 90}
    # The south side, in the shade, and the market.
    - {id: street.shop.blue, pos: [16, 19, 0], facing: -90}
    - {id: street.windows.green, pos: [16, 19, 4.3], facing: -90}
    - {id: street.cornice, pos: [16, 19, 6.8], facing: -90}
    - {id: street.stall, pos: [22, 19.2], facing: -90}
    - {id: street.stall.blue, pos: [25.6, 20.4], facing: 180}
    - {id: street.windows, pos: [23.5, 24, 2.4], facing: -90}
    - {id: palm, pos: [23.6, 22.4], facing: -70}
    - {id: street.balcony, pos: [27, 21.5, 4.2], facing: 180}
    - {id: street.jars, pos: [26.4, 18.4], facing: 200}
    - {id: street.doorway, pos: [29, 19, 0], facing: -90}
    - {id: street.shop, pos: [33.5, 19, 0], facing: -90}
    - {id: street.windows, pos: [32, 19, 4.8], facing: -90}
    - {id: street.tank, pos: [29, 20.2, 8]}
    - {id: street.heap, pos: [40.6, 18]}
    - {id: palm, pos: [38, 21], facing: -100}
    - {id: street.window, pos: [43, 21, 4.4], facing: 180}
    - {id: street.doorway, pos: [46.5, 19, 0], facing: -90}
    - {id: street.windows.green, pos: [46.5, 19, 4.3], facing: -90}
    # Overhead, and the skyline.
    - {id: street.bunting, pos: [18, 13.5, 6.2], facing: 6}
    - {id: street.wires, pos: [28, 13.5, 6.8], facing: -8}
    - {id: street.laundry, pos: [44.5, 13.5, 6.6], facing: 5}
    - {id: street.tank, pos: [50.5, 10.4, 7]}
    - {id: street.dome, pos: [55, 5, 5]}
    - {id: street.belfry, pos: [60, 20.5, 3]}
    - {id: street.plume, pos: [68, 4, 0]}
    - {id: street.plume, pos: [-14, 22, 0], facing: 190}
    # The road.
    - {id: street.block, pos: [19.4, 13.2]}
    - {id: street.car, pos: [18.2, 16.4], facing: 4}
    - {id: street.car.yellow, pos: [25.6, 10], facing: 184}
    - {id: street.rubble, pos: [14, 11.5]}
    - {id: street.rubble, pos: [7.4, 14.6], facing: 30}
    - {id: street.rubble, pos: [28.6, 11.6], facing: 300}
    - {id: street.rubble, pos: [40.4, 14], facing: 110}
    - {id: crate, pos: [38.6, 8.55], facing: 0}
    - {id: crates, pos: [45.6, 8.55], facing: 90}
    - {id: street.jars, pos: [49.3, 8.8], facing: 140}
    - {id: street.tyres, pos: [49.2, 18.2]}
    - {id: street.rubble, pos: [23, 14.6], facing: 70}
    - {id: street.rubble, pos: [37, 16.6], facing: 150}
    - {id: street.rubble, pos: [47, 11], facing: 220}
    - {id: street.puddle, pos: [30.2, 13.8]}
    - {id: street.scorch, pos: [32.5, 16.4]}
    - {id: street.wreck, pos: [32.5, 16.4], facing: 186}
    - {id: street.block, pos: [33.4, 12]}
    - {id: street.tyres, pos: [32.4, 8.7]}
    - {id: street.bags, pos: [44, 12.6]}
    - {id: street.bags, pos: [44.2, 15]}
    # The house.
    - {id: street.portal, pos: [50, 13.5, 0], facing: 180}
    - {id: street.window, pos: [50, 10.2, 1.2], facing: 180}
    - {id: street.window, pos: [50, 17, 1.2], facing: 180}
    - {id: street.balcony, pos: [50, 13.5, 3.8], facing: 180}
    - {id: street.scar, pos: [50, 9.6, 4.6], facing: 180}
    - {id: street.cooler, pos: [50, 17.2, 4.6], facing: 180}
    - {id: street.cornice, pos: [50, 13.5, 6.8], facing: 180}
    - {id: street.rug, pos: [52.6, 13.5], facing: 90}
    - {id: street.table, pos: [57.6, 12.6]}
    - {id: street.shelves, pos: [58.7, 10.2], facing: 180}
    - {id: street.shelves, pos: [54.5, 9.3], facing: 90}
    - {id: street.scar, pos: [59, 15.4, 1.7], facing: 180}
    - {id: street.rubble, pos: [54.4, 15.8]}
    - {id: crate, pos: [58, 16.9], facing: 12}
    - {id: street.bags, pos: [56.2, 17.6], facing: 90}
    - {id: street.rubble, pos: [52.6, 11], facing: 100}
    - {id: street.jars, pos: [53, 17.4], facing: -90}

kinds:
  point: {like: assaulter, accuracy: 1}
  support: {like: assaulter, accuracy: 0.1, health: 200, voice: okafor}
  spotter: {like: support, voice: lind}
  posted: {like: irregular.veteran, speed: 0, sight: 14, hearing: 0.25, grenades: 0}
  picket: {like: irregular, health: 25, grenades: 0}
  armoured: {like: irregular.veteran, health: 190}
  lurker: {like: irregular, sight: 11, hearing: 0.25, grenades: 0}

actors:
  - {id: reyes, name: Reyes, kind: point, pos: [5.4, 13.9], player: true}
  - {id: okafor, name: Okafor, kind: support, pos: [7.6, 15.6]}
  - {id: lind, name: Lind, kind: spotter, pos: [9, 12.1]}
  - {id: lookout, name: Lookout, kind: picket, pos: [28.5, 12.9], facing: 20}
  - {id: scout, name: Scout, kind: irregular, pos: [39.5, 13.4], facing: 180}
  - {id: grenadier, name: Grenadier, kind: armoured, pos: [39, 15.4], facing: 170}
  - {id: marksman, name: Marksman, kind: lurker, pos: [34.5, 6.5, 3.6]}
  - {id: runner, name: Runner, kind: lurker, pos: [41, 4.6], facing: 90}
  - {id: gunner, name: Gunner, kind: posted, pos: [45.2, 12.7], facing: 180, stance: crouch}
  - {id: loader, name: Loader, kind: posted, pos: [45.4, 14.9], facing: 180, stance: crouch}
  - {id: doorman, name: Doorman, kind: lurker, pos: [54.6, 14.2], facing: 180}
  - {id: signaller, name: Signaller, kind: lurker, pos: [56.4, 11.4], facing: 20}
  - {id: captain, name: Captain, kind: posted, pos: [56.2, 16], facing: 200}

reactions:
  spotted: {unless: {event: spotted, target: runner}} # he is down before the call could end

cues:
  environment.blaze: {light: {lux: 0}} # lost at noon, and a slow machine would pay for it in every frame
  burst-bags:
    family: debris
    life: 2.6s
    emitters:
      bags: {shape: chunk, count: 16, life: [0.8, 1], radius: 1.2, speed: [4, 9], spread: 55, gravity: 9.8, drag: 0.4, bounce: 0.2, size: 0.42, colors: "#b8a070"}
      sand: {shape: ribbon, count: 7, life: [0.3, 0.5], radius: 1, speed: [5, 9], spread: 55, gravity: 9.8, drag: 0.6, trail: 0.5, size: [0.15, 0.35], colors: ["#e0c898", "#e0c898a0", "#e0c89800"]}

cameras:
  gate: {rig: fixed, fov: 66, distance: 14, heading: -3, pitch: -6, lift: 1.3, orbit: 1, cutaway: false, hud: false}
  stack: {rig: fixed, fov: 56, distance: 6.6, heading: 42, pitch: -2, lift: 0.3, roll: 2, orbit: -2.5, cutaway: false, hud: false}
  cleared: {rig: fixed, fov: 64, distance: 10.4, heading: 180, pitch: 2, lift: 0.8, orbit: -1.2, cutaway: false, hud: false}

cinematics:
  # One shot, since the first round is fired at 3.7 s. It ends by flying into Reyes's eyes.
  lantern-street:
    duration: 2.9s
    interactive: true
    mix: false
    chatter: true
    blend_out: 0.7s
    shots: [{at: 0s, rig: gate, pos: [16, 13.4]}]
    titles: [{at: 0.1s, for: 2.8s, look: chapter, over: "Old town, 12:04", text: Lantern Street}]
    audio: [{at: 0s, sound: sting.campaign-opener, gain: -4dB}]

script:
  - {at: 0s, do: sound, id: ambience.street, as: air}
  - {at: 0s, do: score, as: theme}
  - {at: 0s, do: sound, id: ambience.blaze, pos: [31.1, 16.2, 1], as: air}
  - {at: 0s, do: cue, id: environment.blaze, for: 60s, pos: [31.1, 16.2, 1]}
  - {at: 0s, do: cinematic, id: lantern-street, as: opening}
  - {when: {event: control, result: taken}, do: stop, name: opening}
  - {at: 0s, do: move, actor: reyes, to: [12, 13.4], pace: 0.63}
  - {at: 0s, do: move, actor: lind, to: [15.4, 11.6], pace: 0.8}
  - {at: 0s, do: move, actor: okafor, to: [14.4, 14.8], pace: 0.75}
  - {at: 3s, do: objective, text: Clear the street, pos: [48.6, 13.5], radius: 1.5}
  - {at: 0.2s, do: bark, id: okafor.street, actor: okafor}
  - {at: 2.3s, do: bark, id: reyes.engage, actor: reyes}

  # Contact. The irregulars run for cover, and the squad for its own.
  - {at: 2.4s, do: aim, actor: lind, target: lookout, sights: true}
  - {at: 3.7s, do: fire, actor: lind, pos: [28.5, 12.9], shots: 3, moving: true}
  - {at: 4.6s, do: aim, actor: lind}
  - {at: 4.6s, do: move, actor: lind, to: [22.9, 10.2], stance: sprint, pace: 0.7}
  - {at: 4.1s, do: move, actor: okafor, via: [[20, 14.9]], to: [22, 17.2], stance: sprint, pace: 0.7}
  - {at: 3.7s, do: mark, name: contact}
  - {at: 4.5s, do: move, actor: reyes, to: [18.4, 13.3], stance: sprint, pace: 0.7, as: block}
  - {when: {event: arrived, id: block}, do: stance, actor: reyes, stance: stand}
  - {when: {event: arrived, id: block}, do: aim, actor: reyes, pos: [36, 13.4]}
  - {at: 6.2s, do: fire, actor: grenadier, target: reyes, shots: 8, burst: 4, moving: true}
  - {at: 7.6s, do: mark, name: sights}
  - {at: 7.6s, do: aim, actor: reyes, target: scout, sights: true}
  - {at: 8.4s, do: fire, actor: reyes, target: scout, shots: 20, burst: 3, moving: true}

  # A grenade comes back.
  - {when: {event: died, actor: scout}, after: 0.5s, do: aim, actor: reyes, pos: [34, 14.4]}
  - {when: {event: died, actor: scout}, do: move, actor: grenadier, to: [35.6, 14.4], stance: stand, pace: 1.5, as: lobbing}
  - {when: {event: arrived, id: lobbing}, do: grenade, actor: grenadier, pos: [20.6, 13.6]}
  - {when: {event: grenade, actor: grenadier, result: thrown}, after: 1.2s, do: mark, name: warning}
  - {when: {event: grenade, actor: grenadier, result: thrown}, after: 0.9s, do: aim, actor: reyes, pos: [23, 13.6, 0.9]}
  - {when: {event: grenade, actor: grenadier, result: thrown}, after: 1.1s, do: move, actor: reyes, to: [15.4, 12.8], pace: 1.1}
  - {when: {event: burst, actor: grenadier}, after: 0.8s, do: move, actor: reyes, via: [[18.4, 14.9], [21, 14.7]], to: [25, 14], pace: 1.2}
  - {when: {event: burst, actor: grenadier}, after: 0.8s, do: aim, actor: reyes, pos: [36, 15]}
  - {when: {event: burst, actor: grenadier}, after: 2s, do: aim, actor: reyes, target: grenadier, sights: true}
  - {when: {event: burst, actor: grenadier}, after: 2.3s, do: fire, actor: reyes, target: grenadier, shots: 20, burst: 4, moving: true}

  # The balcony.
  - {when: {event: died, actor: grenadier}, after: 0.4s, do: aim, actor: reyes, pos: [44, 15.5]}
  - {when: {event: died, actor: grenadier}, do: move, actor: marksman, to: [35.2, 8.5, 3.6], pace: 1.8, as: balcony}
  - {when: {event: died, actor: grenadier}, after: 0.4s, do: bark, id: lind.above, actor: lind}
  - {when: {event: arrived, id: balcony}, do: fire, actor: marksman, pos: [30.4, 13.5, 0], shots: 3}
  - {when: {event: arrived, id: balcony}, do: fire, actor: marksman, target: reyes, shots: 20, burst: 6, queue: true}
  - {when: {event: fired, actor: marksman}, after: 0.6s, do: aim, actor: reyes, target: marksman, sights: true}
  - {when: {event: fired, actor: marksman}, after: 1.2s, do: fire, actor: reyes, target: marksman, head: true, aim: 0.4s, shots: 6, burst: 2, moving: true}
  - {when: {event: died, actor: marksman}, do: mark, name: headshot}
  - {when: {event: died, actor: marksman}, after: 0.7s, do: aim, actor: reyes, pos: [42, 12]}
  - {when: {event: died, actor: marksman}, after: 0.9s, do: reload, actor: reyes, moving: true}
  - {when: {event: reload, actor: reyes}, do: mark, name: reload}
  - {when: {event: reload, actor: reyes}, do: move, actor: reyes, to: [32.4, 12.2], pace: 0.8, as: wreck}
  - {when: {event: reload, actor: reyes}, do: move, actor: lind, via: [[23, 11.6]], to: [32.6, 10], stance: stand, pace: 1.5}
  - {when: {event: reload, actor: reyes}, do: move, actor: okafor, to: [29.6, 17.6], stance: stand, pace: 1.3}

  # One breaks from the alley, and a nest opens up.
  - {when: {event: reload, actor: reyes}, after: 1.5s, do: move, actor: runner, via: [[41, 9.4]], to: [37, 14], stance: sprint, pace: 0.7}
  - {when: {event: reload, actor: reyes, result: finished}, after: 0.5s, do: fire, actor: reyes, target: runner, shots: 16, moving: true}
  - {when: {event: died, actor: runner}, after: 0.4s, do: aim, actor: reyes, pos: [45, 13.6]}
  - {when: {event: died, actor: runner}, do: stance, actor: gunner, stance: stand}
  - {when: {event: died, actor: runner}, after: 0.1s, do: bark, id: lind.gun, actor: lind}
  - {when: {event: died, actor: runner}, after: 0.4s, do: stance, actor: loader, stance: stand}
  - {when: {event: died, actor: runner}, after: 0.5s, do: fire, actor: gunner, target: reyes, shots: 12, burst: 6}
  - {when: {event: died, actor: runner}, after: 0.6s, do: fire, actor: loader, pos: [38.5, 9, 0.8], shots: 4}
  - {when: {event: died, actor: runner}, after: 1.1s, do: fire, actor: loader, target: lind, shots: 16, burst: 4}
  - {when: {event: died, actor: runner}, after: 2s, do: grenade, actor: reyes, pos: [47.4, 13.8]}
  - {when: {event: grenade, actor: reyes}, do: mark, name: grenade}
  - {when: {event: grenade, actor: reyes, result: thrown}, after: 0.1s, do: aim, actor: reyes, pos: [45, 13.8, 2]}
  - {when: {event: grenade, actor: reyes, result: thrown}, after: 0.6s, do: stance, actor: reyes, stance: crouch}
  - {when: {event: grenade, actor: reyes, result: thrown}, after: 2s, do: stance, actor: reyes, stance: stand}
  - {when: {event: burst, actor: reyes}, do: mark, name: blast}
  - {when: {event: burst, actor: reyes}, do: cue, id: burst-bags, pos: [44, 13.8, 1]}
  - {when: {event: burst, actor: reyes}, do: slowmo, to: 0.3, in: 0.1s, hold: 0.9s, out: 0.5s}

  # The house.
  - {when: {event: burst, actor: reyes}, after: 0.7s, do: move, actor: reyes, to: [32.8, 13.9], as: open}
  - {when: {event: arrived, id: porch}, after: 0.1s, do: bark, id: reyes.stack, actor: reyes}
  - {when: {event: arrived, id: open}, do: aim, actor: reyes}
  - {when: {event: arrived, id: open}, do: move, actor: reyes, via: [[35, 13.7], [42.8, 10.9]], to: [45.4, 10.9], stance: sprint, pace: 0.75, as: porch}
  - {when: {event: burst, actor: reyes}, after: 0.8s, do: move, actor: lind, to: [48.8, 11.6], stance: sprint, pace: 0.8}
  - {when: {event: burst, actor: reyes}, after: 1.3s, do: move, actor: okafor, via: [[30, 14.8], [35, 14.2], [43, 10.4]], to: [48, 10.4], stance: sprint, pace: 0.85}
  - {when: {event: arrived, id: porch}, do: stance, actor: reyes, stance: stand}
  - {when: {event: arrived, id: porch}, do: aim, actor: reyes, pos: [50.4, 13.5, 1.4]}
  - {when: {event: arrived, id: porch}, do: move, actor: reyes, to: [47.6, 13.2], pace: 1.2, as: door}
  - {when: {event: arrived, id: door}, do: breach, actor: reyes, door: house, stack: [lind, okafor]}
  - {when: {event: breach, result: planted}, do: mark, name: charge}
  - {when: {event: breach, result: planted}, after: 1.1s, do: camera, id: stack, pos: [49.4, 13.4]}
  - {when: {event: breach, result: planted}, after: 2.7s, do: face, actor: okafor, facing: 200}
  - {when: {event: breach, result: planted}, after: 2.85s, do: face, actor: lind, facing: 170}
  - {when: {event: breach, result: planted}, after: 2.9s, do: stance, actor: okafor, stance: crouch}
  - {when: {event: breach, result: blown}, do: stance, actor: lind, stance: crouch}
  - {when: {event: breach, result: planted}, after: 2.95s, do: slowmo, to: 0.25, in: 0.1s, hold: 1.7s, out: 0.3s}
  - {when: {event: breach, result: blown}, do: mark, name: breach}
  - {when: {event: breach, result: blown}, do: objective, text: Take the command post, target: captain}
  - {when: {event: breach, result: blown}, after: 0.1s, do: move, actor: reyes, via: [[49.6, 13.5]], to: [52.2, 13.4], pace: 1.4}
  - {when: {event: breach, result: blown}, after: 0.1s, do: aim, actor: reyes, target: doorman}
  - {when: {event: breach, result: blown}, after: 0.55s, do: camera}
  - {when: {event: breach, result: blown}, after: 0.8s, do: slowmo, to: 0.5, in: 0.2s, hold: 4s, out: 0.5s}
  - {when: {event: breach, result: blown}, after: 1s, do: fire, actor: reyes, target: doorman, shots: 10, moving: true}
  - {when: {event: died, actor: doorman}, after: 0.15s, do: aim, actor: reyes, target: signaller, sights: true}
  - {when: {event: died, actor: doorman}, after: 0.15s, do: fire, actor: reyes, target: signaller, shots: 10, moving: true}
  - {when: {event: died, actor: signaller}, after: 0.15s, do: fire, actor: reyes, target: captain, shots: 10, moving: true}
  - {when: {event: died, actor: captain}, do: mark, name: clear}
  - {when: {event: died, actor: captain}, after: 0.3s, do: stinger, id: victory}
  - {when: {event: died, actor: captain}, after: 0.3s, do: stop, name: theme, fade: 2s}
  - {when: {event: died, actor: captain}, after: 0.4s, do: bark, id: reyes.clear, actor: reyes}
  - {when: {event: died, actor: captain}, after: 0.7s, do: aim, actor: reyes, pos: [58, 13.4, 1.2]}
  - {when: {event: died, actor: captain}, after: 0.9s, do: reload, actor: reyes, moving: true}
  - {when: {event: died, actor: captain}, after: 0.9s, do: move, actor: reyes, to: [53.6, 13.1], pace: 0.3}
  - {when: {event: died, actor: captain}, do: move, actor: lind, to: [40.4, 10.6], stance: stand, pace: 0.9}
  - {when: {event: died, actor: captain}, do: stance, actor: lind, stance: crouch, queue: true}
  - {when: {event: died, actor: captain}, after: 1.5s, do: aim, actor: lind, pos: [20, 12]}
  - {when: {event: died, actor: captain}, do: move, actor: okafor, via: [[45.4, 10.8], [43.2, 10.8]], to: [39.4, 13], stance: stand, pace: 0.8}
  - {when: {event: died, actor: captain}, do: face, actor: okafor, facing: 170, queue: true}
  - {when: {event: died, actor: captain}, after: 3.4s, do: camera, id: cleared, pos: [36, 11.6]}
  - {when: {event: died, actor: captain}, after: 3.7s, do: bark, id: okafor.after, actor: okafor, radio: true}
  - {at: 46s, do: stop, name: air, fade: 2s}

expect:
  - {order: [{event: state, id: combat}, {event: state, id: tension}, {event: stinger, id: breach}, {event: stinger, id: victory, result: played}]}
  - {at: 1s, value: hud.ammo, is: 30}
  - {at: 4s, value: hud.killfeed.killer, is: Lind}
  - {at: 7s, value: hud.minimap.pings, above: 0}
  - {at: 7.2s, value: hud.health.attackers, is: 1}
  - {at: 7.2s, value: hud.health, below: 100}
  - {at: 7.2s, value: hud.crosshair.spread, is: 1.6}
  - {at: 8.2s, value: hud.crosshair.spread, is: 0.32} # down the sights
  - {at: 8.6s, value: actor.reyes.climb, above: 0.9}
  - {at: 8.8s, value: hud.killfeed.victim, is: Scout}
  - {at: 9.6s, value: actor.reyes.climb, is: 0}
  - {at: 12.5s, value: hud.crosshair.grenades, is: 1}
  - {at: 19.3s, value: hud.crosshair.marker, is: head}
  - {at: 19.3s, value: hud.minimap.heading, below: 70}
  - {at: 21s, value: hud.ammo.reloading, is: true}
  - {at: 22.4s, value: hud.ammo, is: 30}
  - {at: 22.4s, value: hud.ammo.reserve, below: 120}
  - {at: 27s, value: hud.ammo.grenades, is: 1}
  - {at: 37s, value: hud.ammo.charges, is: 0}
  - {event: died, id: frag, by: reyes, count: 2}
  - {event: dazed, count: 3}
  - {event: died, count: 10}
  - {event: died, actor: reyes, count: 0}
  - {event: objective, result: done, count: 2}
  - {event: order, count: 0}
  - {event: cue, result: budget_exceeded, count: 0}
  - order:
      - {event: cue, id: blood.hit, result: spawned}
      - {event: cue, id: blood.pool, result: spawned}
      - {event: cue, id: explosion.frag, result: spawned}
      - {event: cue, id: debris.splash, result: spawned}
      - {event: cue, id: debris.splinters, result: spawned}
      - {event: cue, id: debris.dust, result: spawned}
      - {event: cue, id: breach.blast, result: spawned}
  - {at: 12s, value: mix.sfx.duck_db, is: -5}
  - {event: bark, id: reyes.breach, result: played, count: 1}
  - order:
      - {event: cover, actor: scout, result: taken}
      - {event: cover, actor: scout, result: peeked}
      - {event: fired, actor: scout}
      - {event: burst, actor: grenadier}
      - {event: fired, actor: reyes, target: marksman, zone: head}
      - {event: reload, actor: reyes, result: finished}
      - {event: burst, actor: reyes}
      - {event: breach, result: blown}
      - {event: died, actor: captain}

  # The cinematics play through, and hand the picture back.
  - order:
      - {event: cinematic, id: lantern-street, result: started}
      - {event: shot, id: lantern-street, kind: rig}
      - {event: cinematic, id: lantern-street, result: finished}
  - {at: 2s, value: cinematic.title, is: Lantern Street}
  - {from: 3.7s, to: 48s, value: cinematic.hud, is: 1}
