title: First blood
duration: 18s

# With no map, the stage is a plain 32 m square. x runs right and y down, from the top left.
stage:
  props:
    - {id: mesa.crates, pos: [4, 28], facing: 10}
    - {id: mesa.ribs, pos: [12, 8], facing: 20}
    - {id: mesa.hoodoo, pos: [28, 20]}
    - {id: mesa.crag, pos: [29.5, 22], facing: 100}
    - {id: mesa.crater, pos: [21, 13]}
    - {id: mesa.geode, pos: [3, 12.5]}
    - {id: mesa.parasol, pos: [25, 27]}

actors:
  - {id: home, kind: keep, pos: [10, 24], player: true}
  - {id: seam, kind: ore.seam, pos: [3, 17]}
  # An entry with a count is a block, standing in ranks.
  - {id: crew, kind: mule, pos: [6, 19], count: 3, facing: 180}
  - {id: mason, kind: mule, pos: [15, 25]}
  - {id: wing, kind: lancer, pos: [16, 19], count: 12, facing: -45, group: 1}
  # Troops pick their own targets.
  - {id: nest, kind: skitter, pos: [28, 4], count: 9, facing: 135}

# The script selects and gives orders. Ore, supply, fog and the fight are simulated.
script:
  - {at: 0s, do: sound, id: ambience.mesa}
  - {at: 0s, do: camera, id: overhead.near, pos: [14, 21]}
  - {at: 0s, do: fog}
  - {at: 0s, do: harvest, actors: crew}
  - {at: 1s, do: build, actor: mason, id: relay, pos: [19, 26]}
  - {at: 2s, do: train, id: mule, count: 2}
  # An order that names nobody goes to the selection.
  - {at: 6s, do: select, group: 1}
  - {at: 7s, do: assault, to: [25, 7]}
  - {at: 7s, do: camera, id: overhead.near, pos: [19, 11], blend: 3s}
  # A step can wait for something to happen. `v4preview trace FILE` shows all that does.
  - {when: fired, do: mark, name: battle}      # try --at battle+1s

# What check verifies. `v4preview probe FILE --at 4s` lists every value.
expect:
  - {order: [{event: delivered}, {event: died, actor: nest}]}
  - {event: build, id: relay, result: finished, count: 1}
  - {event: order, result: refused, count: 0}
