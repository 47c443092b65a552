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
    .......#.........++++++++.......TTTTTTTTTTTTTTTW
    .......#........++++++++++......TTTTTTTTTTTTTTTW
    .......#.......++++++++++++.....123455555555555W
    .......#.......++++++++++++.....123455555555555W
    ++++++++++++++++++++++++++++++++123455555555555W
    ++++++++++++++++++++++++++++++++123455555555555W
    ++++++++++++++++++++++++++++++++123455555555555W
    ++++++++++++++++++++++++++++++++123455555555555W
    .......#.......++++++++++++.....123455555555555W
    .......#.......++++++++++++.....123455555555555W
    .......#........++++++++++......TTTTTTTTTTTTTTTW
    .......#.........++++++++.......TTTTTTTTTTTTTTTW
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
    - {pos: [4.5, 10, 1.42], radius: 4.5, lux: 0.8, fixture: temple.wick}
    - {pos: [4.5, 16, 1.42], radius: 4.5, lux: 0.8, fixture: temple.wick}
    - {pos: [12, 9.5, 1.42], radius: 4.5, lux: 0.8, fixture: temple.wick}
    - {pos: [12, 16.5, 1.42], radius: 4.5, lux: 0.8, fixture: temple.wick}
    - {pos: [17, 3, 1.42], radius: 4.5, lux: 0.8, fixture: temple.wick}
    - {pos: [24, 3, 1.42], radius: 4.5, lux: 0.8, fixture: temple.wick}
    - {pos: [14, 23, 1.42], radius: 4.5, lux: 0.8, fixture: temple.wick}
    - {pos: [24, 23, 1.42], radius: 4.5, lux: 0.8, fixture: temple.wick}
    - {pos: [37.5, 8.5, 3.17], radius: 4.5, lux: 0.8, fixture: temple.wick}
    - {pos: [37.5, 17.5, 3.17], radius: 4.5, lux: 0.8, fixture: temple.wick}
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
    - {id: temple.lantern, pos: [12, 9.5]}
    - {id: temple.lantern, pos: [12, 16.5]}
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
    - {id: temple.banner, pos: [9, 7]}
    - {id: temple.banner, pos: [9, 18]}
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
    - {id: temple.drift, pos: [10.5, 10.8], facing: 4}
    - {id: temple.drift, pos: [13.5, 15.2], facing: -6}
    - {id: temple.drift, pos: [15.6, 8.6], facing: -45}
    - {id: temple.drift, pos: [25.6, 8.4], facing: 45}
    - {id: temple.drift, pos: [16, 17.6], facing: 45}
    - {id: temple.drift, pos: [25.8, 17.4], facing: -45}
    - {id: temple.drift, pos: [21, 6.9], facing: 3}
    - {id: temple.drift, pos: [20.4, 19.1], facing: -4}
    - {id: temple.drift, pos: [30, 15.2]}
    - {id: temple.drift, pos: [29.6, 10.8], facing: 5}
    - {id: temple.drift, pos: [3, 10.9]}
    - {id: temple.drift, pos: [2, 15.1], facing: 6}

actors:
  - {id: suen, name: Suen, kind: monk, pos: [5, 13], player: true}
  - {id: keeper, name: Old Harrowbell, kind: warden, pos: [26, 13], facing: 180, boss: true}

reactions:
  keeper-steps: {when: {event: footstep, actor: keeper}, sound: step.giant}

cameras:
  approach: {rig: fixed, fov: 62, distance: 9, heading: -6, pitch: -9, lift: 1.6, lag: 6s, cutaway: false, hud: false}

script:
  - {at: 0s, do: sound, id: ambience.summit, as: dusk}
  - {at: 0s, every: 4s, do: cue, id: environment.flame, pos: [28, 10, 1.3]}
  - {at: 0s, every: 4s, do: cue, id: environment.flame, pos: [28, 16, 1.3]}
  - {at: 0s, every: 4s, do: cue, id: environment.flame, pos: [14, 5, 1.3]}
  - {at: 0s, every: 4s, do: cue, id: environment.flame, pos: [14, 20.5, 1.3]}
  - {at: 0s, do: camera, id: approach}
  - {at: 0s, do: move, actor: suen, to: [17, 13]}
  - {at: 3.6s, do: camera}
  - {at: 4.6s, do: lock, actor: suen, target: keeper}
  - {when: {event: windup, id: glaive.cleave}, after: 43t, do: parry, actor: suen}
  - {when: {event: parry, result: parried}, do: attack, actor: suen, target: keeper, hits: 4}
