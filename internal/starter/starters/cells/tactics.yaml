title: Two at once
duration: 12s

stage:
  # A character is 1 m square. '.' is meadow, and the legend gives the rest. x runs right and y down, from the top left.
  map: |
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..................,,,,,,......
    ................,,,,,,,,,.....
    ==============================
    ==============================
    ..................,,,,,.......
    ..............................
    ..wwwwwwwwww..................
    ..wwwwwwwwww..................
    ..wwwwwwwwww..................
    ..wwwwwwwwww..................
    ..............................
    ..............................
  legend:
    "=": {surface: lane}
    ",": {surface: trodden}
    w: {surface: wheat}      # hides whoever crouches in it
  props:      # whatever is solid cuts the guards' cones
    - {id: cottage, pos: [9, 4]}
    - {id: apple-tree, pos: [3.5, 5.5]}
    - {id: poplar, pos: [14, 2]}
    - {id: ridge-tent, pos: [20, 3.5]}
    - {id: shell-crates, pos: [24.5, 6]}
    - {id: field-wall, pos: [6, 11.2]}
    - {id: haystack, pos: [22, 14]}
    - {id: thicket, pos: [14.5, 15]}

actors:
  - {id: wren, name: Wren, kind: knife-thrower, pos: [10, 13], stance: crouch, player: true}
  - {id: corvin, name: Corvin, kind: long-rifle, pos: [8, 14.5], stance: crouch}
  - {id: sentry, name: the sentry, kind: fusilier, pos: [19, 10], facing: 10}
  - {id: captain, name: the captain, kind: commandant, pos: [18, 7], facing: 0}

# The script gives orders. Who sees whom, and when the blows land, are simulated.
script:
  - {at: 0s, do: sound, id: ambience.farmland}
  - {at: 0s, do: camera, id: isometric, pos: [14.5, 10]}
  - {at: 0s, do: objective, text: Fell both before either turns, target: captain}
  # In a showdown each holds an order; on execute they go to their places, and their blows land together.
  - {at: 2s, do: showdown}
  - {at: 2.2s, do: ability, actor: wren, id: thrown-knife, target: sentry}
  - {at: 2.4s, do: ability, actor: corvin, id: long-shot, target: captain, from: [11, 15]}
  - {at: 2.8s, do: showdown, state: execute}
  # A step can wait for something to happen. `v4preview trace FILE` shows all that does.
  - {when: died, do: mark, name: blows}      # try --at blows-1s
  - {when: died, after: 1.5s, do: move, actor: wren, to: [17, 9.5], stance: stand}
  - {when: died, after: 1.5s, do: move, actor: corvin, to: [16, 11], stance: stand}

# What check verifies. `v4preview probe FILE --at 4s` lists every value.
expect:
  - {event: died, count: 2}
  - {event: spotted, count: 0}
  - {event: order, result: refused, count: 0}
