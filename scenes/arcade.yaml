format: 1
title: The Sun Idol
cell: arcade
duration: 55s
seed: 3

looks:
  jungle: {ground: jungle.river}

reactions: # nothing here bleeds or thuds
  wound: {enabled: false}
  fall: {enabled: false}

stage:
  plane: side
  map: |
    ..................................................................................................................
    ..................................................................................................................
    ..................................................................................................................
    ..................................................................................................................
    ............................................................................................................TTTTTT
    ............................................................................................................TTTTTT
    ..............................f.....................................*......................................BTTTTTT
    ..........................=====.......................1.......*...........................................TTTTTTTT
    ............***.....................................____..............c..t..B............C................TTTTTTTT
    ...........=====.....f..c.b...............................P......*....TTTTTTTT........._____..............TTTTTTTT
    .f..................########....b.t..............c......f.TTT...TTT...TTTTTTTT............................TTTTTTTT
    ###.b..t.f.....f..b.########...####--------------TTTTTTTTTTTT...TTT...TTTTTTTT..c.f.P........B.........B..TTTTTTTT
    ############################...####..............TTTTTTTTTTTT...TTT...TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
    ############################~~~####~~~~~~~~~~~~~~TTTTTTTTTTTT~~~TTT~~~TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
  legend:
    "#": {surface: jungle.earth}
    "T": {surface: jungle.temple}
    "=": {surface: jungle.bough, ledge: true}
    "-": {surface: jungle.planks, ledge: true}
    "_": {surface: jungle.temple, ledge: true, height: 0.42}
    "~": {surface: jungle.river, deadly: true, height: 0}
    "f": {prop: jungle.fern}
    "b": {prop: jungle.bloom}
    "c": {prop: jungle.column}
    "t": {prop: jungle.totem}
    "B": {prop: jungle.brazier}
    "P": {prop: jungle.banner, checkpoint: true}
    "*": {pickup: gem}
    "1": {pickup: extra-life}
    "C": {pickup: comet}
  props:
    - {id: jungle.gallery, pos: [86, 12, 3.4]}
    - {id: jungle.gallery, pos: [92, 12, 3.4]}
    - {id: jungle.gallery, pos: [98, 12, 3.4]}
    - {id: jungle.gallery, pos: [104, 12, 3.4]}
    - {id: jungle.gallery, pos: [110, 12, 3.4]}

actors:
  - {id: rook, name: Rook, kind: commando, pos: [5.5, 11.5], player: true}
  - {id: raider-1, kind: raider, pos: [17.5, 11.5], facing: 180}
  - {id: raider-2, kind: raider, pos: [19, 11.5], facing: 180}
  - {id: raider-3, kind: raider, pos: [23.5, 9.5], facing: 180}
  - {id: springer-1, kind: springer, pos: [27, 9.5], facing: 180}
  - {id: marksman-1, kind: marksman, pos: [29.5, 6.5], facing: 180}
  - {id: capsule-1, kind: capsule.scatter, pos: [45, 7.6], facing: 180}
  - {id: hornet-1, kind: hornet, pos: [53, 8.5], facing: 180}
  - {id: hornet-2, kind: hornet, pos: [55, 7.5], facing: 180}
  - {id: hornet-3, kind: hornet, pos: [57, 6.5], facing: 180}
  - {id: raider-4, kind: raider, pos: [53.5, 10.5], facing: 180}
  - {id: raider-5, kind: raider, pos: [55.5, 10.5], facing: 180}
  - {id: raider-6, kind: raider, pos: [57.2, 10.5], facing: 180}
  - {id: pillbox-1, kind: pillbox, pos: [59.5, 9.5], facing: 180}
  - {id: hornet-4, kind: hornet, pos: [70.5, 8.6], facing: 180}
  - {id: marksman-2, kind: marksman, pos: [75.5, 8.5], facing: 180}
  - {id: springer-2, kind: springer, pos: [77, 8.5], facing: 180}
  - {id: capsule-2, kind: capsule.lance, pos: [87, 6.4], facing: 180}
  - {id: idol, name: The Sun Idol, kind: sun-idol, pos: [99.5, 10.7], facing: 180, boss: true}
  - {id: high-fist, kind: idol-fist, pos: [95.5, 6.5], facing: 180, part_of: idol}
  - {id: low-fist, kind: idol-fist, pos: [95.5, 11.2], facing: 180, part_of: idol}

script:
  - {at: 0s, do: sound, id: ambience.jungle}
  - {at: 0s, do: mark, name: forest}
  - {at: 0s, do: move, actor: rook, to: [7.5, 11.5]}
  - {at: 0.5s, do: autofire, actor: rook, for: 3.9s}
  - {at: 1.1s, do: jump, actor: rook, to: [11.8, 8.5]}
  - {at: 1.1s, do: move, actor: rook, to: [15.5, 8.5], queue: true}
  - {at: 1.1s, do: jump, actor: rook, to: [20.6, 9.5], queue: true}
  - {at: 4.4s, do: autofire, actor: rook, for: 1.4s}
  - {at: 4.6s, do: move, actor: rook, to: [33.5, 10.5]}
  - {at: 7s, do: autofire, actor: rook, for: 3s}
  - {at: 7.1s, do: move, actor: rook, to: [35.5, 10.5]}
  - {when: {event: died, actor: capsule-1}, after: 0.15s, do: move, actor: rook, to: [46, 10.5]}
  - {when: {event: collected, id: scatter}, do: mark, name: scatter}
  - {when: {event: collected, id: scatter}, after: 0.1s, do: autofire, actor: rook, aim: ahead, for: 3.6s}
  - {at: 10.7s, do: move, actor: rook, to: [51, 10.5]}
  - {at: 12.7s, do: jump, actor: rook, to: [53.5, 7.5]}
  - {at: 12.7s, do: move, actor: rook, to: [60.5, 9.5], queue: true}
  - {at: 12.7s, do: jump, actor: rook, to: [64.6, 9.5], queue: true}
  - {when: {event: respawned, actor: rook}, after: 0.5s, do: autofire, actor: rook, for: 7s}
  - {when: {event: respawned, actor: rook}, after: 0.6s, do: move, actor: rook, to: [77.5, 8.5]}
  - {when: {event: died, actor: capsule-2}, after: 0.2s, do: move, actor: rook, to: [86.5, 11.5]}
  - {at: 15.8s, do: autofire, actor: rook, target: hornet-4, for: 1s}
  - {at: 27.2s, do: autofire, actor: rook, target: idol, for: 25s}
