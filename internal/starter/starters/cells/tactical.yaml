title: The roadblock
duration: 14s

stage:
  # A character is 1 m square. '.' is the road, and the legend gives the rest. x runs right and y down, from the top left.
  map: |
    wwwwwwwwooooooowwwwwwttttttttt
    w,,,,,,,,,,,,,,,,,,,,,,,,,,,,o
    w............................o
    w............................o
    w............................o
    w............................o
    w............................o
    w............................o
    w............................o
    w,,,,,,,,,,,,,,,,,,,,,,,,,,,,o
    oooooooooottttttttwwwwwwwwwwww
  legend:
    ",": {surface: street.paving}
    w: {wall: true, surface: street.white, height: 7}
    o: {wall: true, surface: street.ochre, height: 6}
    t: {wall: true, surface: street.teal, height: 4}
  ambient: 1
  props:      # whatever is solid and 1.1 m high is cover
    - {id: street.block, pos: [10, 3.4]}
    - {id: street.wreck, pos: [15, 8], facing: 12}
    - {id: street.bags, pos: [22, 4]}
    - {id: street.stall, pos: [25, 8.4], facing: -90}
    - {id: street.shop, pos: [11.5, 1, 0], facing: 90}
    - {id: street.windows, pos: [18, 1, 3.4], facing: 90}
    - {id: street.shop.blue, pos: [21, 10, 0], facing: -90}
    - {id: street.windows.green, pos: [21, 10, 4], facing: -90}
    - {id: street.doorway, pos: [29, 5.5, 0], facing: 180}
    - {id: street.windows, pos: [29, 5.5, 3.4], facing: 180}

kinds:      # a kind can start from another
  point: {like: assaulter, accuracy: 1}
  recruit: {like: irregular, health: 60}

actors:
  - {id: reyes, name: Reyes, kind: point, pos: [3, 5.5], player: true}
  # These two think for themselves: they take cover and shoot back.
  - {id: picket, name: Picket, kind: recruit, pos: [16, 5.5], facing: 20}
  - {id: gunner, name: Gunner, kind: recruit, pos: [23.5, 4], facing: 0}

# The script gives orders. Recoil, cover and wounds are simulated.
script:
  - {at: 0s, do: sound, id: ambience.street}
  - {at: 0s, do: move, actor: reyes, to: [8, 5.5]}
  # aim, grenade and a moving fire take only the hands, so the move goes on under them.
  - {at: 1s, do: aim, actor: reyes, target: picket, sights: true}
  - {at: 2s, do: fire, actor: reyes, target: picket, shots: 12, burst: 4, moving: true}
  # A step can wait for something to happen. `v4preview trace FILE` shows all that does.
  - {when: {event: died, actor: picket}, after: 2s, do: grenade, actor: reyes, pos: [24, 5.5]}      # past the sandbags
  - {when: {event: grenade, result: thrown, actor: reyes}, after: 1s, do: reload, actor: reyes}
  - {when: {event: burst, actor: reyes}, do: mark, name: blast}      # try --at blast-1s
  - {when: {event: died, actor: gunner}, after: 1s, do: aim, actor: reyes}
  - {when: {event: died, actor: gunner}, after: 1s, do: move, actor: reyes, to: [19, 5.5]}

# What check verifies. `v4preview probe FILE --at 4s` lists every value.
expect:
  - {order: [{event: died, actor: picket}, {event: died, actor: gunner, id: frag}]}
  - {at: 14s, value: actor.reyes.health, above: 0}
  - {event: order, result: refused, count: 0}
