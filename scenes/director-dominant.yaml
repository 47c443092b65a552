# A veteran who is hardly ever seen. The Director widens the guards' cones and quickens their rounds.
format: 1
title: The Director hardens a raid
cell: tactics
duration: 78s
seed: 4
director: {}

huds:
  director.tactics: {widgets: {order_slip: {hidden: true}}}

barks:
  wren.kill: {cooldown: 50s}

stage:
  reverb: farmland
  map: |
    .ffff.......................~~..........
    .ffff.......................~~..........
    .ffff.......................~~..........
    ........,,,,,,,,,,,,,,......~~...,,,,,..
    ........,,,,,,,,,,,,,,......~~...,,,,,..
    ........,,,,,,,,,,,,,,......~~...,,,,,..
    ........,,,,,,,,,,,,,,......~~...,,,,,..
    ===========================bBBb=========
    ===========================bBBb=========
    ===========================bBBb=========
    ........,,,....,,,....,,,...~~..,,,,,,..
    ........,,,....,,,....,,,...~~..,,,,,,..
    ........,,,....,,,....,,,...~~..,,,,,,..
    ........,,,....,,,....,,,...~~..,,,,,,..
    ............................~~..,,,,,,..
    ............................~~..,,......
    ..........................,,PP,,,,......
    ..........................,,PP,,,,......
    ............................~~..........
    ..wwwwwww.......wwwwww......~~...wwwww..
    ..wwwwwww.......wwwwww......~~...wwwww..
    ..wwwwwww.......wwwwww......~~...wwwww..
    ............................~~..........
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
    - {id: cabbages, pos: [3, 1.6]}
    - {id: cottage, pos: [24.6, 2.8]}
    - {id: ridge-tent, pos: [10, 2], facing: 90}
    - {id: ridge-tent, pos: [14.4, 2], facing: 90}
    - {id: ridge-tent, pos: [35.4, 3], facing: 90}
    - {id: army-lorry, pos: [19, 3.4], facing: 180}
    - {id: camp-fire, pos: [12.2, 4.6]}
    - {id: camp-flag, pos: [37.4, 10.8], facing: -30}
    - {id: map-table, pos: [36.6, 12.2]}
    - {id: shell-crates, pos: [33, 5.6]}
    - {id: fuel-drums, pos: [21.6, 5.6], facing: 70}
    - {id: sentry-box, pos: [31.4, 6]}
    - {id: fingerpost, pos: [26.4, 6.4]}
    - {id: telegraph-pole, pos: [5.9, 6.7]}
    - {id: telegraph-pole, pos: [15.9, 6.7]}
    - {id: hay-cart, pos: [4, 11.6], facing: 20}
    - {id: haystack, pos: [12.6, 20.6]}
    - {id: haystack, pos: [24.4, 20.8], facing: 25}
    - {id: scarecrow, pos: [5.6, 20.4], facing: 50}
    - {id: thicket, pos: [6.4, 16.6]}
    - {id: thicket, pos: [12.8, 17], facing: 70}
    - {id: thicket, pos: [20, 17], facing: 30}
    - {id: thicket, pos: [32.4, 18.6], facing: 50}
    - {id: poppies, pos: [13, 12], facing: 60}
    - {id: poppies, pos: [9.6, 18]}
    - {id: ewe, pos: [14.6, 21.8], facing: 30}
    - {id: ewe, pos: [10.4, 21.4], facing: 150}
    - {id: paling, pos: [17.6, 18.6]}
    - {id: paling, pos: [3.6, 18.6]}
    - {id: reeds, pos: [28.4, 12.6, -0.6]}
    - {id: reeds, pos: [29.4, 20, -0.6], facing: 90}
    - {id: river-stones, pos: [29, 3.4, -0.6]}
    - {id: apple-tree, pos: [1.6, 4.8]}
    - {id: apple-tree, pos: [38.4, 1.6], facing: 80}
    - {id: poplar, pos: [6.6, 1.2]}
    - {id: poplar, pos: [31.6, 1.4], facing: 40}
    - {id: hedgerow, pos: [39.2, 16], facing: 90}

actors:
  - {id: wren, name: Wren, kind: knife-thrower, pos: [1.6, 16.4], stance: crouch, player: true}
  - {id: first, kind: picket, pos: [9.5, 11], facing: 90}
  - {id: second, kind: picket, pos: [16.5, 13], facing: -90}
  - {id: third, kind: picket, pos: [23.5, 11], facing: 90}
  - {id: commandant, name: the commandant, kind: commandant, pos: [35.4, 13.4], facing: 180}
  - {id: west, kind: picket, pos: [6, 8], facing: 0}
  - {id: east, kind: picket, pos: [26, 7.6], facing: 180}
  - {id: bridge, kind: picket, pos: [37, 6.6], facing: 180}

kinds:
  knife-thrower: {lives: 9} # for whoever takes the controls
  picket: {like: fusilier, sight: 6.5, near_sight: 3, finds_bodies: false}
  commandant: {sight: 6.5, near_sight: 3, finds_bodies: false}

weapons:
  service-rifle: {noise: 4} # the brook drowns it

cameras:
  raid: {like: isometric, fov: 25, heading: -106, pitch: 42}

script:
  - {at: 0s, do: sound, id: ambience.farmland, as: evening}
  - {at: 0s, do: score, as: theme}
  - {at: 0s, do: camera, id: raid, pos: [9, 14]}
  - {at: 12s, do: camera, id: raid, pos: [14, 14], blend: 12s}
  - {at: 32s, do: camera, id: raid, pos: [20, 14], blend: 12s}
  - {at: 50s, do: camera, id: raid, pos: [29, 14], blend: 10s}
  - {at: 0s, do: objective, text: Take the commandant's map, pos: [36, 13], radius: 0.8}
  - {at: 0s, do: patrol, actor: first, route: [[9.5, 13], [9.5, 10.5]], pause: 2s}
  - {at: 0s, do: patrol, actor: second, route: [[16.5, 10.5], [16.5, 13]], pause: 2s}
  - {at: 0s, do: patrol, actor: third, route: [[23.5, 13], [23.5, 10.5]], pause: 2s}
  - {at: 0s, do: patrol, actor: west, route: [[14, 7.6], [6, 7.6]], pause: 2s}
  - {at: 0s, do: patrol, actor: east, route: [[18, 7.6], [26, 7.6]], pause: 2s}
  - {at: 0s, do: patrol, actor: bridge, route: [[32.5, 7.4], [38, 7.4]], pause: 2s}

  # From bush to bush, with a knife for each picket.
  - {at: 1s, do: move, actor: wren, to: [6.4, 16.6]}
  - {at: 8s, do: ability, actor: wren, id: thrown-knife, target: first}
  - {at: 15s, do: move, actor: wren, to: [12.8, 17]}
  - {at: 24s, do: ability, actor: wren, id: thrown-knife, target: second}
  - {at: 31s, do: move, actor: wren, to: [20, 17]}

  # She grows careless, and walks upright into a cone that is wider than it was.
  - {at: 40s, do: move, actor: wren, to: [22.6, 16], stance: stand}
  - {when: {event: spotted, target: wren}, do: mark, name: spotted}
  - {when: {event: hit, target: wren}, do: ability, actor: wren, id: thrown-knife, target: third}
  - {at: 52s, do: move, actor: wren, via: [[27, 17], [31, 17]], to: [32.4, 18.6], stance: crouch}
  - {at: 63s, do: ability, actor: wren, id: thrown-knife, target: commandant}
  - {at: 70s, do: move, actor: wren, to: [36, 13]}
  - {when: {event: director, result: hardened}, times: 2, do: mark, name: hardened}
  - {when: {event: director, result: hardened}, times: 2, do: sound, id: drill.early}
  - {when: {event: director, result: hardened, level: 1}, do: label, actor: third, text: One step harder, detail: "Wider cones, quicker rounds", for: 4s}
  - {when: {event: director, result: hardened, level: 2}, do: label, actor: commandant, text: Another step, detail: Wider and quicker again, for: 3s}

  # One more step is asked for, 9 s after the last.
  - {at: 69s, do: mark, name: rejected}
  - {at: 69s, do: retune, by: 1}
  - {when: {event: director, result: rejected}, do: sound, id: drill.late}
  - {when: {event: director, result: rejected}, do: label, text: "Too soon: rejected", detail: The fixed tuning is back, for: 4s}
  - {when: {event: objective, result: done}, do: stinger, id: victory}
  - {when: {event: objective, result: done}, do: stop, name: theme, fade: 2s}
  - {at: 76s, do: stop, name: evening, fade: 2s}

expect:
  - {from: 0s, to: 78s, value: director.pressure, below: 0.47}
  - {from: 0s, to: 30s, value: director.knob.cone, is: 55}
  - {from: 30s, to: 60s, value: director.knob.cone, is: 58.333}
  - {from: 60s, to: 69s, value: director.knob.patrols, is: 1.1}
  - {from: 69s, to: 78s, value: director.level, is: 0}
  - {at: 55s, value: director.detections, is: 1}
  - {at: 55s, value: director.damage, above: 0.3}
  - {at: 78s, value: director.progress, is: 1}
  - {event: died, count: 4}
  - {order: [{event: director, result: hardened, level: 1}, {event: director, result: hardened, level: 2}, {event: director, result: rejected}]}
