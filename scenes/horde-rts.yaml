# A horde in the strategy cell, which is tower defence. The script only builds and gives orders.
format: 1
title: "Horde: towers on the Glass Pan"
cell: rts
duration: 45s
seed: 1

stage:
  reverb: mesa
  map: |
    ########################################################################
    ##%%%%%%%%%%%%%%%%%%%######%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%##
    #%%..A....C....s..B%%%####%%%..C....t...A.....................B...s..%%#
    #%C.....f...........%%%%%%%%........................f................A%#
    #%.....,,,,,,,,,,,....%%%%..B....p.........r..............g...........%#
    #%...,,,,F,,,,,,,,,,...A............................................C%%#
    #%..,,,,,,,,,,,R,,,,,............f.......L.........H..........P......%%#
    #%.,,,,,,,,,,,,,,,,,,,C..............................................%%#
    #%,,,,,,,,,,,,,,,,,,,,..........r.............o........................#
    #%,,,,,,,,,,,,,,,,,,,,.................................r...............#
    #%,,,,,,,,,,,,,,,,,,,,......l..........................................#
    #%,,,,,,,,,,,,,,,,,,,,.................................................#
    #%,,,,,,,,,,,,,,,,,,,,.......................................f.........#
    #%,,,,,,,,,,,,,,,,,,7654321..............r.............................#
    #%,,,,,,,=========,,7654321............................................#
    #%,,,,,,,=========,,7654321.....................................l......#
    #%,,,,,,,=========,,7654321..........o.................................#
    #%,,,,,,,=========,,7654321.......................L....................#
    #%,,,,,,,=========,,7654321............................................#
    #%,,,,,,,,,,,,,,,,,,7654321............................................#
    #%,,,,,,,,,,,,,,,,,,,,......................r..............g...........#
    #%,,,,,,,,,,,,,,,,,,,,.................................................#
    #%,,,,,,,,,,,,,,,,,,,,.........r.......................................#
    #%,,,,,,,,,,,,,,,,,,,,................l............H...........p......%#
    #%,,,,,,,,,,,,,,,,,,,,B..............................................%%#
    #%.,,,,R,,,,,,,,,,,,,.........f...............o......................A%#
    #%..,,,,,,,,,,,G,,,,......P..............................f............%#
    #%B..,,,,q,,,,,,,,...A...............g...............................%%#
    #%.....,,,,,,,,,....%%%%..C.................f.......r..........t....B%%#
    #%%..C....t...A...%%%##%%%....s..B......C...........................%%##
    ##%%%%%%%%%%%%%%%%%%####%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%##
    ########################################################################
  legend:
    "#": {height: 6.5}
    "%": {wall: true, height: 4.2}
    ",": &top {surface: mesa.top, height: 2.4}
    "=": {surface: mesa.plate, height: 2.4}
    "1": {surface: mesa.ramp, height: 0.3}
    "2": {surface: mesa.ramp, height: 0.6}
    "3": {surface: mesa.ramp, height: 0.9}
    "4": {surface: mesa.ramp, height: 1.2}
    "5": {surface: mesa.ramp, height: 1.5}
    "6": {surface: mesa.ramp, height: 1.8}
    "7": {surface: mesa.ramp, height: 2.1}
    A: {prop: mesa.crag}
    B: {prop: mesa.crag, facing: 100}
    C: {prop: mesa.crag, facing: 220}
    s: {prop: mesa.scree}
    t: {prop: mesa.scree, facing: 130}
    H: {prop: mesa.hoodoo, facing: 40}
    p: {prop: mesa.parasol}
    P: {prop: mesa.parasol, facing: 150}
    g: {prop: mesa.geode, facing: 70}
    o: {prop: mesa.crater, facing: 20}
    l: {prop: mesa.lichen}
    L: {prop: mesa.lichen, facing: 125}
    f: {prop: mesa.frond, facing: 30}
    r: {prop: mesa.pebbles, facing: 50}
    q: {<<: *top, prop: mesa.parasol, facing: 60}
    F: {<<: *top, prop: mesa.frond, facing: 80}
    G: {<<: *top, prop: mesa.geode}
    R: {<<: *top, prop: mesa.pebbles}
  ambient: 1
  props:
    - {id: mesa.ribs, pos: [47, 5], facing: 20}
    - {id: mesa.crates, pos: [11, 23], facing: 10}

actors:
  - {id: keep, kind: keep, pos: [13.5, 16.5], player: true, group: 5}
  - {id: mason, kind: mule, pos: [25, 11]}
  - {id: rigger, kind: mule, pos: [25, 22]}
  - {id: north, kind: tower, pos: [29, 12]}
  - {id: south, kind: tower, pos: [29, 21]}
  - {id: guard, kind: lancer, pos: [29, 16.5], count: 6, columns: 3, group: 1}

kinds:
  keep: {income: 30, builds: [mule, lancer]}
  mule: {builds: [tower]}
  tower: {like: relay, name: Tower, health: 900, cost: 150, build_time: 3s, supply: 0, vision: 16, weapon: tower.lance}
  skitter: {health: 30} # many and frail
  shrike: {health: 30}

weapons:
  tower.lance: {like: titan.lance, damage: 90, missile: tower.lance, range: 9, interval: 0.6s, length: 0.3}
  skitter.needle: {range: 4, damage: 2} # the swarm must come under the towers
  shrike.barb: {range: 6, damage: 5}
  belcher.glob: {range: 8}

missiles:
  tower.lance: {like: titan.lance, blast: 1.7}

reactions:
  war-demolition: {kinds: [titan, matriarch, relay, spire, tower]}

cameras:
  overhead.wide: {heading: -96}

horde:
  waves: 3
  rate: 16
  spawning: 4s
  breather: 3s
  cap: 120
  elites: 0.02
  gates: [{pos: [50, 11], spread: 4}, {pos: [50, 21], spread: 4}, {pos: [51, 16], spread: 4, from: 2}]
  objective: {name: Keep, actor: keep}

script:
  - {at: 0s, do: sound, id: ambience.mesa}
  - {at: 0s, do: score}
  - {at: 0s, do: fund, ore: 320}
  - {at: 0s, do: camera, id: overhead, pos: [22, 17]}
  - {at: 1s, do: camera, id: overhead.wide, pos: [32.5, 17.5], blend: 3s}
  - {at: 0.4s, do: select, actors: [mason, rigger]}
  - {at: 0.6s, do: build, actor: mason, id: tower, pos: [25.5, 8.5]}
  - {at: 0.9s, do: build, actor: rigger, id: tower, pos: [25.5, 24]}
  - {when: {event: wave, result: cleared, wave: 1}, do: build, actor: mason, id: tower, pos: [32.5, 14]}
  - {when: {event: wave, result: cleared, wave: 1}, after: 0.3s, do: build, actor: rigger, id: tower, pos: [32.5, 19]}
  - {when: {event: wave, result: started, wave: 3}, do: mark, name: last-wave}

expect:
  - {event: wave, result: started, wave: 1, rate: 19.2} # 16 x 1.2
  - {event: build, result: finished, count: 4}
  - {at: 44s, value: horde.kills, is: 260}
  - {event: horde, result: won, count: 1}
