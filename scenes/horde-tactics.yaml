# A horde in the tactics cell. The three are only told to repel, and choose their own abilities and marks.
format: 1
title: "Horde: last stand at the ford"
cell: tactics
duration: 40s
seed: 2

stage:
  reverb: farmland
  map: |
    ................~~~...............
    .ffff...........~~~...............
    .ffff...........~~~.......wwwwww..
    .ffff..........~~~~.......wwwwww..
    ...............~~~~.......wwwwww..
    ...............~~~................
    ....,,,,,,,,,..~~~................
    ....,,,,,,,,,,..~~~..,,,,,,,,.....
    ....,,,,,,,,,,..~~~..,,,,,,,,.....
    ===============bBBBb==============
    ===============bBBBb==============
    ===============bBBBb==============
    .......,,,,,,,..~~~..,,,,,........
    .......,,,,,,,..~~~..,,,,,........
    ...........,,..~~~~..,,...........
    ...........,,,,PPPP,,,,...........
    .wwwwwww...,,,,PPPP,,,,....ffff...
    .wwwwwww.......~~~~........ffff...
    .wwwwwww.......~~~~........ffff...
    .wwwwwww........~~~...............
    ................~~~...............
  legend:
    "=": {surface: lane}
    ",": {surface: trodden}
    w: {surface: wheat}
    f: {surface: furrows}
    "~": {surface: brook, height: -0.6, wall: true}
    b: {surface: setts, height: 0.2}
    B: {surface: brook, height: -0.6, above: [{from: 0.15, to: 0.4, surface: setts}]}
    P: {surface: brook, height: -0.6, above: [{from: -0.05, to: 0.1, surface: boards}]}
  props:
    - {id: farmhouse, pos: [8.5, 3.4]}
    - {id: cabbages, pos: [3, 2.5]}
    - {id: village-well, pos: [5, 7.2]}
    - {id: army-lorry, pos: [5.4, 10.5]}
    - {id: shell-crates, pos: [8.6, 13.4], facing: 90}
    - {id: camp-flag, pos: [8, 7.8], facing: -30}
    - {id: apple-tree, pos: [1.6, 6.4]}
    - {id: poplar, pos: [13.4, 1.8]}
    - {id: haystack, pos: [10, 18.6]}
    - {id: scarecrow, pos: [4.6, 17.6], facing: 50}
    - {id: paling, pos: [2.5, 15.4]}
    - {id: paling, pos: [5.4, 15.4]}
    - {id: ewe, pos: [3.4, 13.6], facing: 30}
    - {id: poppies, pos: [13, 19], facing: 60}
    - {id: sandbag-wall, pos: [13.4, 7.6], facing: 90}
    - {id: sandbag-wall, pos: [13.6, 13.2], facing: 90}
    - {id: bridge-parapet, pos: [17.5, 8.9, 0]}
    - {id: bridge-parapet, pos: [17.5, 12.1, 0]}
    - {id: footbridge-rail, pos: [17, 15, 0]}
    - {id: footbridge-rail, pos: [17, 17, 0]}
    - {id: reeds, pos: [16.4, 13.6, -0.6]}
    - {id: reeds, pos: [17.4, 5.6, -0.6], facing: 200}
    - {id: river-stones, pos: [17.2, 18.6, -0.7]}
    - {id: telegraph-pole, pos: [21, 8.4]}
    - {id: sentry-box, pos: [23.4, 7.6]}
    - {id: cottage, pos: [22.6, 2.8]}
    - {id: hay-cart, pos: [28, 7], facing: 20}
    - {id: thicket, pos: [20.6, 18.8], facing: 20}
    - {id: thicket, pos: [28, 13.6]}
    - {id: cabbages, pos: [29, 17.5]}
    - {id: hedgerow, pos: [32.6, 4], facing: 90}
    - {id: apple-tree, pos: [31.6, 14.4], facing: 80}

actors:
  - {id: wren, name: Wren, kind: knife-thrower, pos: [12.4, 11.8], player: true}
  - {id: corvin, name: Corvin, kind: long-rifle, pos: [11.6, 8.8]}
  - {id: odo, name: Odo, kind: demolisher, pos: [13.6, 10.2]}

# They have brought more than they take on a raid, and the enemy is many and frail.
kinds:
  knife-thrower: {health: 140}
  long-rifle: {health: 140}
  demolisher: {health: 420}
  commandant: {sight: 6}
  horde.fusilier: {health: 20, sight: 4.5, speed: 1.8, accuracy: 0.15}
abilities:
  thrown-knife: {cooldown: 0.8s, range: 7}
  long-shot: {charges: 40, cooldown: 0.8s}
  satchel-charge: {cooldown: 3.5s, charges: 12, range: 8}
  spade-blow: {cooldown: 1s}
weapons:
  hunting-rifle: {reserve: 40}
  service-rifle: {damage: 8}
  pistol: {damage: 10}

cameras:
  isometric: {fov: 25, heading: -108}

buses: # a crowd is loud
  music: {gain: -1.5dB}
  sfx: {gain: -2dB}

horde:
  waves: 2
  rate: 2.5
  players: 3
  spawning: 5s
  breather: 3s
  raiders: 0.12
  elites: 0.1
  gates: [{pos: [31, 10.5], spread: 1.5}, {pos: [25, 19], spread: 1.5}]
  objective: {name: The farm, pos: [9.6, 10.5], radius: 2}

script:
  - {at: 0s, do: sound, id: ambience.farmland}
  - {at: 0s, do: score}
  - {at: 0s, do: cue, id: chimney.smokes, for: 60s, pos: [6.5, 3.9, 6.3]}
  - {at: 0s, do: camera, id: isometric, pos: [16.8, 11.8]}
  - {at: 0.4s, do: bark, id: wren.now, actor: wren}
  - {at: 0s, do: repel, actor: wren}
  - {at: 0s, do: repel, actor: corvin, reach: 10}
  - {at: 0s, do: repel, actor: odo}
  - {when: {event: wave, result: started, wave: 2}, do: mark, name: last-wave}
  - {when: {event: horde, result: won}, after: 1.8s, do: bark, id: odo.supper, actor: odo}

expect:
  - {event: wave, result: started, wave: 2, rate: 3.808, raiders: 5} # 2.5 x 1.12 x 1.36
  - {event: hit, id: satchel-charge}
  - {event: died, actor: odo, count: 0}
  - {at: 39s, value: horde.kills, is: 37}
  - {event: horde, result: won, count: 1}
