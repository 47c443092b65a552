format: 1
title: The Sun Idol
cell: arcade
duration: 50s
seed: 3

looks:
  jungle: {ground: jungle.river}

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
    ............***.....................................____..............c..t..B.............................TTTTTTTT
    ...........=====.....f..c.b......................................*....TTTTTTTT.____.....____..............TTTTTTTT
    .f..................########....b.t..............c.P....f.TTT...TTT...TTTTTTTT............................TTTTTTTT
    ###.b..t.f.....f..b.########...####--------------TTTTTTTTTTTT...TTT...TTTTTTTT..c.f...P......B.........B..TTTTTTTT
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

actors:
  - {id: rook, name: Rook, kind: commando, pos: [5.5, 11.5], player: true}
  - {id: raider-1, kind: raider, pos: [17.5, 11.5], facing: 180}
  - {id: raider-2, kind: raider, pos: [22.5, 9.5], facing: 180}
  - {id: marksman-1, kind: marksman, pos: [28.5, 6.5], facing: 180}
  - {id: springer-1, kind: springer, pos: [26.5, 9.5], facing: 180}
  - {id: capsule-1, kind: capsule.scatter, pos: [42, 7], facing: 180}
  - {id: hornet-1, kind: hornet, pos: [52, 7.5], facing: 180}
  - {id: pillbox-1, kind: pillbox, pos: [59.5, 9.5], facing: 180}
  - {id: idol, name: Sun Idol, kind: sun-idol, pos: [99, 10], facing: 180, boss: true}
  - {id: high-fist, kind: idol-fist, pos: [95.5, 6.5], facing: 180, part_of: idol}
  - {id: low-fist, kind: idol-fist, pos: [95, 11.2], facing: 180, part_of: idol}

script:
  - {at: 0s, do: sound, id: ambience.jungle}
  - {at: 0s, do: autofire, actor: rook, for: 50s}
  - {at: 0s, do: move, actor: rook, to: [87, 11.5]}
