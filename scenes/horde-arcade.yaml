# A horde in the arcade cell, which is side-scroll. The script runs Rook about; whom he shoots and when he jumps are his own.
format: 1
title: "Horde: the temple steps"
cell: arcade
duration: 44s
seed: 1

looks:
  jungle: {ground: jungle.river}

reactions: # nothing here bleeds or thuds
  wound: {enabled: false}
  fall: {enabled: false}

stage:
  reverb: jungle
  plane: side
  map: |
    ..................................................................
    ..................................................................
    ..................................................................
    ..................................................................
    ..................................................................
    ..................................................................
    ..................................................................
    ..................................................................
    TT...................S..............***..........L..............TT
    TT.................=====...........=====.......______...........TT
    TT..............................................................TT
    TT.f..b...t..f...b......f..c..B.......P....B..c.....t...B...c...TT
    ###########################TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
    ###########################TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
  legend:
    "#": {surface: jungle.earth}
    "T": {surface: jungle.temple}
    "=": {surface: jungle.bough, ledge: true}
    "_": {surface: jungle.temple, ledge: true, height: 0.42}
    "f": {prop: jungle.fern}
    "b": {prop: jungle.bloom}
    "c": {prop: jungle.column}
    "t": {prop: jungle.totem}
    "B": {prop: jungle.brazier}
    "P": {prop: jungle.banner, checkpoint: true}
    "*": {pickup: gem}
    "S": {pickup: scatter}
    "L": {pickup: lance}
  ambient: 1
  props:
    - {id: jungle.gallery, pos: [44, 12, 3.4]}
    - {id: jungle.gate, pos: [50, 12, 3.4]}
    - {id: jungle.gallery, pos: [62, 12, 3.4]}

actors:
  - {id: rook, name: Rook, kind: commando, pos: [16.5, 11.5], player: true}

kinds:
  commando: {health: 5}

horde:
  waves: 3
  rate: 3.6
  spawning: 4s
  breather: 3s
  elites: 0.03
  raiders: 0.04
  gates: [{pos: [56, 10.6]}, {pos: [19, 10.6], from: 2}]
  objective: {name: Banner, pos: [38.5, 11.5], radius: 2}

script:
  - {at: 0s, do: sound, id: ambience.jungle}
  - {at: 0s, do: score}
  - {at: 0.1s, do: bark, id: announcer.start}
  - {at: 0.3s, do: jump, actor: rook, to: [20.5, 8.5]}
  - {at: 0.3s, do: move, actor: rook, to: [33, 11.5], queue: true}
  - {at: 3s, do: repel, actor: rook, reach: 5}
  - {when: {event: wave, result: cleared, wave: 1}, do: jump, actor: rook, to: [36, 8.5]}
  - {when: {event: wave, result: cleared, wave: 1}, do: move, actor: rook, to: [39, 8.5], queue: true}
  - {when: {event: wave, result: cleared, wave: 1}, do: move, actor: rook, to: [35, 11.5], queue: true}
  - {when: {event: wave, result: cleared, wave: 2}, do: move, actor: rook, to: [45.5, 11.5]}
  - {when: {event: wave, result: cleared, wave: 2}, do: jump, actor: rook, to: [48.5, 8.5], queue: true}
  - {when: {event: wave, result: cleared, wave: 2}, do: move, actor: rook, to: [50.5, 8.5], queue: true}
  - {when: {event: wave, result: cleared, wave: 2}, do: move, actor: rook, to: [40, 11.5], queue: true}
  - {when: {event: wave, result: started, wave: 3}, after: 6s, do: repel, actor: rook, reach: 9} # for the marksman, who hangs back
  - {when: {event: wave, result: started, wave: 3}, do: mark, name: last-wave}
  - {when: {event: horde, result: won}, after: 1.2s, do: bark, id: announcer.cleared}

expect:
  - {event: wave, result: started, wave: 1, rate: 4.86} # 3.6 x 1.35
  - {event: collected, id: scatter}
  - {at: 43s, value: horde.kills, is: 67}
  - {event: horde, result: won, count: 1}
