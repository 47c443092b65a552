# A horde in the action RPG cell. Suen is only told to repel: each combo, parry and charm is an answer to what comes.
format: 1
title: "Horde: the vigil at the Ninth Gate"
cell: arpg
duration: 37s
seed: 1

stage:
  reverb: temple
  map: |
    .......###############################WWWWWWWWWW
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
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
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
    .......###############################WWWWWWWWWW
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
    - {pos: [5.2, 12.6, 1.42], radius: 4.5, lux: 0.6, fixture: temple.wick}
    - {pos: [5.2, 19.4, 1.42], radius: 4.5, lux: 0.6, fixture: temple.wick}
    - {pos: [8.7, 9.5, 1.42], radius: 4.5, lux: 0.6, fixture: temple.wick}
    - {pos: [8.7, 22.5, 1.42], radius: 4.5, lux: 0.6, fixture: temple.wick}
    - {pos: [17, 1.8, 1.42], radius: 4.5, lux: 0.6, fixture: temple.wick}
    - {pos: [24, 1.8, 1.42], radius: 4.5, lux: 0.6, fixture: temple.wick}
    - {pos: [15, 30.2, 1.42], radius: 4.5, lux: 0.6, fixture: temple.wick}
    - {pos: [25, 30.2, 1.42], radius: 4.5, lux: 0.6, fixture: temple.wick}
    - {pos: [37.5, 11.5, 3.17], radius: 4.5, lux: 0.6, fixture: temple.wick}
    - {pos: [37.5, 20.5, 3.17], radius: 4.5, lux: 0.6, fixture: temple.wick}
    - {pos: [30.6, 13, 1.5], radius: 7, lux: 0.9, fixture: temple.coals}
    - {pos: [30.6, 19, 1.5], radius: 7, lux: 0.9, fixture: temple.coals}
    - {pos: [13, 2.6, 1.5], radius: 7, lux: 0.9, fixture: temple.coals}
    - {pos: [11.5, 29.2, 1.5], radius: 7, lux: 0.9, fixture: temple.coals}
    - {pos: [28.5, 2.6, 1.5], radius: 7, lux: 0.9, fixture: temple.coals}
    - {pos: [29, 29.2, 1.5], radius: 7, lux: 0.9, fixture: temple.coals}
    - {pos: [20.5, 16, 7.35], radius: 15, lux: 0.6, fixture: temple.globe, color: "#ffd0a0"}
  props:
    - {id: temple.hall, pos: [43, 16], facing: 180}
    - {id: temple.gate, pos: [7.5, 16]}
    - {id: temple.tower, pos: [38.5, 4], facing: 180}
    - {id: temple.tower, pos: [3, 5]}
    - {id: temple.bell, pos: [20, 29.8], facing: 90}
    - {id: temple.garland, pos: [20.5, 16, 0.15]} # off the floor, so that its rope throws no shadow
    - {id: temple.lion, pos: [30.9, 10.6], facing: 180}
    - {id: temple.lion, pos: [30.9, 21.4], facing: 180}
    - {id: temple.balustrade, pos: [32.2, 8.9]}
    - {id: temple.balustrade, pos: [32.2, 23.1]}
    - {id: temple.coping, pos: [11, 0.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [11, 31.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [17, 0.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [17, 31.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [23, 0.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [23, 31.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [29, 0.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [29, 31.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [35, 0.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [35, 31.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [7.5, 5, 3.2]}
    - {id: temple.coping, pos: [7.5, 11, 3.2]}
    - {id: temple.coping, pos: [7.5, 21, 3.2]}
    - {id: temple.coping, pos: [7.5, 27, 3.2]}
    - {id: temple.lantern, pos: [5.2, 12.6]}
    - {id: temple.lantern, pos: [5.2, 19.4]}
    - {id: temple.lantern, pos: [8.7, 9.5]}
    - {id: temple.lantern, pos: [8.7, 22.5]}
    - {id: temple.lantern, pos: [17, 1.8]}
    - {id: temple.lantern, pos: [24, 1.8]}
    - {id: temple.lantern, pos: [15, 30.2]}
    - {id: temple.lantern, pos: [25, 30.2]}
    - {id: temple.lantern, pos: [37.5, 11.5]}
    - {id: temple.lantern, pos: [37.5, 20.5]}
    - {id: temple.brazier, pos: [30.6, 13]}
    - {id: temple.brazier, pos: [30.6, 19]}
    - {id: temple.brazier, pos: [13, 2.6]}
    - {id: temple.brazier, pos: [11.5, 29.2]}
    - {id: temple.brazier, pos: [28.5, 2.6]}
    - {id: temple.brazier, pos: [29, 29.2]}
    - {id: temple.banner, pos: [33, 11.6], facing: 180}
    - {id: temple.banner, pos: [33, 21.3], facing: 180}
    - {id: temple.banner, pos: [8.3, 6.5]}
    - {id: temple.banner, pos: [8.3, 24.5]}
    - {id: temple.banner, pos: [15, 1.3], facing: 90}
    - {id: temple.banner, pos: [26.5, 1.3], facing: 90}
    - {id: temple.banner, pos: [27, 30.7], facing: -90}
    - {id: temple.banner, pos: [13, 30.7], facing: -90}
    - {id: temple.pine, pos: [9.5, 2.4], facing: 40}
    - {id: temple.maple, pos: [34, 5.5], facing: 120}
    - {id: temple.maple, pos: [35, 27], facing: 200}
    - {id: temple.pine, pos: [31, 26], facing: -100}
    - {id: temple.maple, pos: [4.5, 29], facing: -60}
    - {id: temple.maple, pos: [9, 27], facing: -20}
    - {id: temple.pine, pos: [21.8, 1.9], facing: 10}

actors:
  - {id: suen, name: Suen, kind: monk, pos: [25, 16], facing: 180, player: true}

kinds:
  monk: {health: 260, vigour: 60}
  horde.acolyte: {health: 20, rest: 6s} # one sweep fells all that it touches
  horde.zealot: {health: 50}

charms:
  ember: {will: 12, cooldown: 4s}

strikes:
  staff.sweep: {arc: 220}
  horde.cut: {damage: 5, posture: 6}

cameras:
  orbit: {distance: 9, pitch: 13, lift: 0, swing: 20} # over the heads of the ring

reactions:
  wound: {enabled: false} # each strike has its own sparks

horde:
  waves: 2
  rate: 5
  spawning: 4s
  breather: 3s
  raiders: 0.1
  elites: 0.08
  gates: [{pos: [9.5, 16], spread: 1.5}, {pos: [13, 9], spread: 2}, {pos: [13, 23], spread: 2}]
  objective: {name: The seal, pos: [23.5, 16], radius: 2}

script:
  - {at: 0s, do: sound, id: ambience.summit}
  - {at: 0s, do: score}
  - {at: 0s, do: cue, id: environment.flame, pos: [30.6, 13, 1.3], for: 60s}
  - {at: 0s, do: cue, id: environment.flame, pos: [30.6, 19, 1.3], for: 60s}
  - {at: 0s, do: cue, id: environment.flame, pos: [13, 2.6, 1.3], for: 60s}
  - {at: 0s, do: cue, id: environment.flame, pos: [11.5, 29.2, 1.3], for: 60s}
  - {at: 0s, do: cue, id: environment.flame, pos: [28.5, 2.6, 1.3], for: 60s}
  - {at: 0s, do: cue, id: environment.flame, pos: [29, 29.2, 1.3], for: 60s}
  - {at: 0s, do: sound, id: brazier.crackle, pos: [30, 16, 1]}
  - {at: 0.4s, do: bark, id: suen.arrive, actor: suen}
  - {at: 0s, do: move, actor: suen, to: [21.5, 16], pace: 0.7}
  - {at: 3s, do: repel, actor: suen, reach: 5}
  - {when: {event: wave, result: cleared}, after: 0.8s, do: move, actor: suen, via: [[22.5, 16]], to: [21, 16]}
  - {when: {event: wave, result: started, wave: 2}, do: mark, name: last-wave}
  - {when: {event: horde, result: won}, do: slowmo, to: 0.3, in: 0.1s, hold: 0.8s, out: 0.5s}
  - {when: {event: horde, result: won}, after: 1.5s, do: bark, id: suen.farewell, actor: suen}

expect:
  - {event: wave, result: started, wave: 2, rate: 5.6, elites: 2} # 5 x 1.12
  - {event: parry, actor: suen, result: parried}
  - {at: 36s, value: horde.kills, is: 43}
  - {at: 36s, value: horde.objective, below: 1}
  - {event: horde, result: won, count: 1}
