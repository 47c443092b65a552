title: Over the river
duration: 14s

stage:
  # From the side the map is the level as it is seen: '#' is solid, '.' is air, and a column with no floor is a pit.
  plane: side
  map: |
    ..................................................
    ..................................................
    ..................................................
    ..................................................
    ..................................................
    ..................................................
    ...........S......................................
    .........=====...................*.*.*............
    ..................................................
    ..f....b.......f.......P.......########.f...b..G..
    #################~~~##############################
    #################~~~##############################
  legend:
    "#": {surface: jungle.earth}
    "=": {surface: jungle.bough, ledge: true}      # jump up through it
    "~": {surface: jungle.river, deadly: true, height: 0}
    "f": {prop: jungle.fern}
    "b": {prop: jungle.bloom}
    "S": {pickup: scatter}
    "*": {pickup: gem}
    "P": {prop: jungle.banner, checkpoint: true}
    "G": {prop: jungle.totem, goal: true}

actors:      # [x, y] is a place on the map, with y down from its top
  - {id: rook, name: Rook, kind: commando, pos: [4.5, 9.5], player: true}
  # These wake as he comes near, and act by themselves.
  - {id: thug, kind: raider, pos: [27.5, 9.5], facing: 180}
  - {id: hornet, kind: hornet, pos: [40, 7], facing: 180}
  - {id: lookout, kind: marksman, pos: [44.5, 9.5], facing: 180}

# The script works the hero. A move jumps walls and gaps by itself.
script:
  - {at: 0s, do: sound, id: ambience.jungle}
  - {at: 0s, do: autofire, actor: rook, for: 14s}
  - {at: 0.5s, do: jump, actor: rook, to: [11.5, 6.5]}
  - {at: 2.5s, do: move, actor: rook, to: [47.5, 9.5]}
  # A step can wait for something to happen. `v4preview trace FILE` shows all that does.
  - {when: checkpoint, do: mark, name: banner}      # try --at banner-1s

# What check verifies. `v4preview probe FILE --at 4s` lists every value.
expect:
  - {at: 4s, value: hud.weapon, is: scatter-gun}
  - {event: cleared, count: 1}
  - {event: order, result: refused, count: 0}
