# The action RPG showcase. The Keeper fights by himself; Suen's steps hang on his wind-ups, as a player's would.
format: 1
title: The Ninth Gate, dusk
cell: arpg
duration: 50s
seed: 3

stage:
  map: |
    .......##############################WWWWWWWWWWW
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................123455555555555W
    .......#........................123455555555555W
    ++++++++++++++++++++++++++++++++123455555555555W
    ++++++++++++++++++++++++++++++++123455555555555W
    ++++++++++++++++++++++++++++++++123455555555555W
    ++++++++++++++++++++++++++++++++123455555555555W
    .......#........................123455555555555W
    .......#........................123455555555555W
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
    .......##############################WWWWWWWWWWW
  legend:
    "+": {surface: flagstone}
    "#": {height: 3.2}
    W: {wall: true, height: 4.6}
    T: {surface: terrace, height: 1.75}
    "1": {surface: flagstone, height: 0.35}
    "2": {surface: flagstone, height: 0.7}
    "3": {surface: flagstone, height: 1.05}
    "4": {surface: flagstone, height: 1.4}
    "5": {surface: flagstone, height: 1.75}
  ambient: 0.6
  lights:
    - {pos: [4.5, 10, 1.42], radius: 4.5, lux: 0.6, fixture: temple.wick}
    - {pos: [4.5, 16, 1.42], radius: 4.5, lux: 0.6, fixture: temple.wick}
    - {pos: [9.5, 9.6, 1.42], radius: 4.5, lux: 0.6, fixture: temple.wick}
    - {pos: [9.5, 16.4, 1.42], radius: 4.5, lux: 0.6, fixture: temple.wick}
    - {pos: [17, 3, 1.42], radius: 4.5, lux: 0.6, fixture: temple.wick}
    - {pos: [24, 3, 1.42], radius: 4.5, lux: 0.6, fixture: temple.wick}
    - {pos: [14, 23, 1.42], radius: 4.5, lux: 0.6, fixture: temple.wick}
    - {pos: [24, 23, 1.42], radius: 4.5, lux: 0.6, fixture: temple.wick}
    - {pos: [37.5, 8.5, 3.17], radius: 4.5, lux: 0.6, fixture: temple.wick}
    - {pos: [37.5, 17.5, 3.17], radius: 4.5, lux: 0.6, fixture: temple.wick}
    - {id: fire1, pos: [28, 10, 1.5], radius: 8, lux: 1.1, fixture: temple.coals}
    - {id: fire2, pos: [28, 16, 1.5], radius: 8, lux: 1.1, fixture: temple.coals}
    - {id: fire3, pos: [14, 5, 1.5], radius: 8, lux: 1.1, fixture: temple.coals}
    - {id: fire4, pos: [14, 20.5, 1.5], radius: 8, lux: 1.1, fixture: temple.coals}
    - {id: blaze1, pos: [28, 10, 1.9], radius: 14, lux: 1.7, fixture: lamp.none, color: "#ff2c14", on: false}
    - {id: blaze2, pos: [28, 16, 1.9], radius: 14, lux: 1.7, fixture: lamp.none, color: "#ff2c14", on: false}
    - {id: blaze3, pos: [14, 5, 1.9], radius: 14, lux: 1.7, fixture: lamp.none, color: "#ff2c14", on: false}
    - {id: blaze4, pos: [14, 20.5, 1.9], radius: 14, lux: 1.7, fixture: lamp.none, color: "#ff2c14", on: false}
  props:
    - {id: temple.hall, pos: [43, 13], facing: 180}
    - {id: temple.gate, pos: [7.5, 13]}
    - {id: temple.tower, pos: [38.5, 3], facing: 180}
    - {id: temple.bell, pos: [19, 23.4], facing: 90}
    - {id: temple.tower, pos: [3, 3.5]}
    - {id: temple.lion, pos: [30.5, 7.5], facing: 180}
    - {id: temple.lion, pos: [30.5, 18.5], facing: 180}
    - {id: temple.balustrade, pos: [32.2, 5.9]}
    - {id: temple.balustrade, pos: [32.2, 20.1]}
    - {id: temple.coping, pos: [10, 0.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [10, 25.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [16, 0.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [16, 25.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [22, 0.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [22, 25.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [28, 0.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [28, 25.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [34, 0.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [34, 25.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [7.5, 2, 3.2]}
    - {id: temple.coping, pos: [7.5, 8, 3.2]}
    - {id: temple.coping, pos: [7.5, 18, 3.2]}
    - {id: temple.coping, pos: [7.5, 24, 3.2]}
    - {id: temple.lantern, pos: [4.5, 10]}
    - {id: temple.lantern, pos: [4.5, 16]}
    - {id: temple.lantern, pos: [9.5, 9.6]}
    - {id: temple.lantern, pos: [9.5, 16.4]}
    - {id: temple.lantern, pos: [17, 3]}
    - {id: temple.lantern, pos: [24, 3]}
    - {id: temple.lantern, pos: [14, 23]}
    - {id: temple.lantern, pos: [24, 23]}
    - {id: temple.lantern, pos: [37.5, 8.5]}
    - {id: temple.lantern, pos: [37.5, 17.5]}
    - {id: temple.brazier, pos: [28, 10]}
    - {id: temple.brazier, pos: [28, 16]}
    - {id: temple.brazier, pos: [14, 5]}
    - {id: temple.brazier, pos: [14, 20.5]}
    - {id: temple.banner, pos: [33, 8.5], facing: 180}
    - {id: temple.banner, pos: [33, 18.4], facing: 180}
    - {id: temple.banner, pos: [9, 5]}
    - {id: temple.banner, pos: [9, 19]}
    - {id: temple.banner, pos: [20.5, 1.8], facing: 90}
    - {id: temple.banner, pos: [27.5, 1.8], facing: 90}
    - {id: temple.banner, pos: [28.5, 24.2], facing: -90}
    - {id: temple.banner, pos: [11.5, 24.2], facing: -90}
    - {id: temple.pine, pos: [11, 2.8], facing: 40}
    - {id: temple.maple, pos: [29.5, 3.2], facing: 120}
    - {id: temple.maple, pos: [36, 22.5], facing: 200}
    - {id: temple.pine, pos: [27, 23.3], facing: -100}
    - {id: temple.maple, pos: [3, 20], facing: -60}
    - {id: temple.pine, pos: [10, 22], facing: -20}
    - {id: temple.drift, pos: [2.5, 10.8], facing: 0}
    - {id: temple.drift, pos: [3, 15.2], facing: 6}
    - {id: temple.drift, pos: [10.5, 10.8], facing: 4}
    - {id: temple.drift, pos: [13, 15.2], facing: -5}
    - {id: temple.drift, pos: [16.5, 10.9], facing: -3}
    - {id: temple.drift, pos: [19.5, 15.1], facing: 176}
    - {id: temple.drift, pos: [23, 10.8], facing: 184}
    - {id: temple.drift, pos: [26, 15.2], facing: 3}
    - {id: temple.drift, pos: [30, 10.8], facing: 5}

actors:
  - {id: suen, name: Suen, kind: monk, pos: [5, 13], player: true}
  - {id: keeper, name: Orrun the Unsleeping, kind: warden, pos: [26, 13], facing: 180, boss: true}

reactions:
  keeper-steps: {when: {event: footstep, actor: keeper}, sound: step.giant}

cameras:
  approach: {rig: fixed, fov: 66, distance: 10.5, heading: -7, pitch: -9, lift: 1.3, lag: 4s, cutaway: false, hud: false}
  keeper: {rig: follow, fov: 50, distance: 8.5, heading: 162, pitch: -12, lift: 0.5, side: -0.6, orbit: 3, lag: 0.6s, hud: false}
  kindling: {rig: follow, fov: 60, distance: 8, heading: 205, pitch: -10, lift: 0.6, orbit: -5, roll: -3, lag: 1s, hud: false}
  verdict: {rig: follow, fov: 64, distance: 4.6, heading: -78, pitch: -6, lift: 0.2, orbit: -4, roll: 3, lag: 60s, lock: true, between: 0.5, hud: false}
  parting: {rig: fixed, fov: 62, distance: 12, heading: -10, pitch: -3, lift: 1.4, orbit: 1.5, lag: 3s, cutaway: false}

script:
  - {at: 0s, do: sound, id: ambience.summit, as: dusk}
  - {at: 0s, every: 4s, do: cue, id: environment.flame, pos: [28, 10, 1.3]}
  - {at: 0s, every: 4s, do: cue, id: environment.flame, pos: [28, 16, 1.3]}
  - {at: 0s, every: 4s, do: cue, id: environment.flame, pos: [14, 5, 1.3]}
  - {at: 0s, every: 4s, do: cue, id: environment.flame, pos: [14, 20.5, 1.3]}
  - {at: 0s, do: sound, id: brazier.crackle, pos: [28, 13, 1], as: dusk}
  - {at: 0.2s, do: sound, id: temple.gong, pos: [19, 23, 2]}

  # Through the gate.
  - {at: 0s, do: camera, id: approach}
  - {at: 0s, do: move, actor: suen, to: [18, 13]}
  - {at: 2.8s, do: camera, id: keeper, actor: keeper}
  - {at: 5s, do: camera}
  - {at: 5s, do: lock, actor: suen, target: keeper}
  - {at: 5s, do: mark, name: duel}

  # The cleave lands on its frame 46, so a parry from frame 43 is inside the window of 6.
  - {when: {event: windup, id: glaive.cleave}, after: 43t, do: parry, actor: suen}
  - {when: {event: parry, result: parried}, do: mark, name: parry}
  - {when: {event: parry, result: parried}, do: slowmo, to: 0.15, hold: 0.5s, out: 0.3s}
  - {when: {event: parry, result: parried}, after: 12t, do: attack, actor: suen, target: keeper, hits: 3}

  # Too early for the reap, and in time for its return.
  - {when: {event: windup, id: glaive.reap}, after: 31t, do: parry, actor: suen}
  - {when: {event: parry, result: early}, do: mark, name: early}
  - {when: {event: windup, id: glaive.return}, after: 25t, do: parry, actor: suen}
  - {when: {event: parry, id: glaive.return, result: parried}, after: 14t, do: charm, actor: suen, id: ember}

  # Nothing parries the toll. A roll, and a heavy blow while the glaive is in the snow.
  - {when: {event: windup, id: glaive.toll}, do: mark, name: toll}
  - {when: {event: windup, id: glaive.toll}, after: 58t, do: dodge, actor: suen, toward: left}
  - {when: {event: quake, id: glaive.toll}, after: 10t, do: attack, actor: suen, target: keeper, heavy: true}
  - {when: {event: quake, id: glaive.toll}, after: 10t, do: attack, actor: suen, target: keeper, hits: 3, queue: true}
  - {when: staggered, do: mark, name: break}
  - {when: {event: staggered, actor: keeper}, times: 2, do: slowmo, to: 0.25, hold: 0.6s, out: 0.3s}
  - {when: {event: staggered, actor: keeper}, times: 2, do: halt, actor: suen}
  - {when: {event: staggered, actor: keeper}, times: 2, after: 45t, do: finisher, actor: suen, target: keeper}

  # The second phase.
  - {when: {event: transform, result: started}, do: slowmo, to: 0.3, hold: 0.4s, out: 0.3s}
  - {when: {event: transform, result: started}, after: 50t, do: camera, id: kindling, actor: keeper}
  - {when: {event: transform, result: finished}, do: mark, name: kindled}
  - {when: {event: transform, result: finished}, do: light, id: fire1, on: false}
  - {when: {event: transform, result: finished}, do: light, id: blaze1, on: true}
  - {when: {event: transform, result: finished}, do: light, id: fire2, on: false}
  - {when: {event: transform, result: finished}, do: light, id: blaze2, on: true}
  - {when: {event: transform, result: finished}, do: light, id: fire3, on: false}
  - {when: {event: transform, result: finished}, do: light, id: blaze3, on: true}
  - {when: {event: transform, result: finished}, do: light, id: fire4, on: false}
  - {when: {event: transform, result: finished}, do: light, id: blaze4, on: true}
  - {when: {event: transform, result: finished}, after: 85t, do: camera}
  - {when: {event: windup, id: pyre.fall}, do: mark, name: leap}
  - {when: {event: windup, id: pyre.fall}, after: 68t, do: dodge, actor: suen, toward: right}
  - {when: {event: quake, id: pyre.fall}, after: 14t, do: attack, actor: suen, target: keeper, hits: 4}

  # Too late for the wheel. She mends, rolls under the fire, and answers it.
  - {when: {event: windup, id: pyre.wheel}, after: 48t, do: parry, actor: suen}
  - {when: {event: parry, result: late}, do: mark, name: late}
  - {when: {event: parry, result: late}, after: 50t, do: charm, actor: suen, id: mend}
  - {when: {event: swing, id: pyre.wave}, after: 10t, do: dodge, actor: suen, toward: left}
  - {when: {event: swing, id: pyre.wave}, after: 30t, do: charm, actor: suen, id: tide}
  - {when: {event: cast, id: tide}, do: mark, name: tide}

  # Three parries break him.
  - {when: {event: windup, id: pyre.reap}, after: 33t, do: parry, actor: suen}
  - {when: {event: windup, id: pyre.return}, after: 25t, do: parry, actor: suen}
  - {when: {event: windup, id: pyre.cleave}, after: 37t, do: parry, actor: suen}
  - {when: {event: parry, id: pyre.cleave}, after: 55t, do: camera, id: verdict}
  - {when: {event: parry, id: pyre.cleave}, after: 80t, do: mark, name: finisher}
  - {when: {event: parry, id: pyre.cleave}, after: 80t, do: slowmo, to: 0.25, in: 0.2s, hold: 1.8s, out: 0.5s}
  - {when: died, after: 0.6s, do: cue, id: pyre.ashes, actor: keeper}
  - {when: died, after: 1s, do: camera, id: parting}
  - {when: died, after: 0.9s, do: light, id: blaze1, on: false}
  - {when: died, after: 0.9s, do: light, id: fire1, on: true}
  - {when: died, after: 0.9s, do: light, id: blaze2, on: false}
  - {when: died, after: 0.9s, do: light, id: fire2, on: true}
  - {when: died, after: 0.9s, do: light, id: blaze3, on: false}
  - {when: died, after: 0.9s, do: light, id: fire3, on: true}
  - {when: died, after: 0.9s, do: light, id: blaze4, on: false}
  - {when: died, after: 0.9s, do: light, id: fire4, on: true}
