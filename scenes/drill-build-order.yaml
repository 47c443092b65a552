# The build-order trainer: five steps of an opening, each judged early, on time or late. Press Tab and play it with Z, X, V, B
# and N, or watch the script, which is early with the scout and late with the age-up.
format: 1
title: "Training: the opening"
cell: rts
duration: 118s
seed: 2

trainers:
  build_order:
    name: Standard opening
    steps:
      - {at: 0s, name: Worker, makes: mule}
      - {at: 18s, name: Scout, makes: kestrel}
      - {at: 42s, name: Barracks, makes: foundry}
      - {at: 74s, name: Age-up, makes: ascent}
      - {at: 110s, name: First squad, makes: lancer, count: 4}

# The menu names each thing as the order does.
kinds:
  keep: {supply: 5, builds: [mule, kestrel]}
  mule: {name: Worker, builds: [relay, foundry, ascent]}
  kestrel: {name: Scout}
  foundry: {name: Barracks, build_time: 12s, builds: [lancer]}
  ascent: {name: Age-up, cost: 600}
  lancer: {name: Squad, requires: ascent, cost: 120, build_time: 1s}
  ore.seam: {ore: 2000}

stage:
  reverb: mesa
  map: |
    #%%%%%%#####%%%%###################%%%%%%######%%###############
    #.s.A.%%%%%%%%%%%%#####%%%%%%%%%%%%.....%%%%%%%%%%%%#####%%%..%#
    %.......%%%%A....%%%%%%...s...A.........A%%%%%%..C..%%%%s.....C%
    %................B..........................ABC......C.........%
    #%......................................of...........p........%#
    #%C...........................................................%#
    #%..H.........................r.............H.................%#
    #%A.......................l...................................%#
    #%.f..........................................................%#
    #%..................................p........................s%#
    #.o...............p..................o.......................s%#
    %..............l.......p......................................B%
    %..............................................................%
    #%A........................l................................r.%#
    #%..f.l................l....................................f.%#
    #%..........................H...........r.....................%#
    #%....................r..............p........................%#
    #%............................................................%#
    #%............s...............................................%#
    %C....B....A,,,,,.,,,,.............o.....................H...s%#
    %s...,,F,,,,,,,,,,,,,,,...A....................................%
    %...,,,,,F,,,,F,,,F,,,R,,,,GB...o............................f.%
    #%,,,,,,,,,,,,,,,,,,,,,,,,,,,B........g.............f........B%#
    #%,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,.....r.......................B%#
    #%,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,....o..............p.........%#
    #%,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,.................r..r.......s%#
    #%,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,...........r................%#
    #%,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,......................l....%#
    %,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,7654321......................%#
    %,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,7654321......................s%
    %,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,7654321...................o...%
    #%,,,,,,,,,,,,,,==============,,,7654321..................f...%#
    #%,,,,,,,,,,,,,,==============,,,7654321......................%#
    #%,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,......................p.f.%#
    #%,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,..........................%#
    #%,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,A.......................o..%#
    #%,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,.................r.........%#
    %,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,................l..........s#
    %,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,C...........................s%
    %,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,..............r...............%
    %%,,,,F,,,,,,,,,,,,,G,R,,,,,G,,................p..............%%
    %%,,,,%%%%%%,,,,,,,,,,,R,,,,,,%%%%%..Bs.%%%%%......g..........%%
    %%%%%%%%%%%%%RG,,,%%%%%%%,%%%%%%%%%%%%%%%%%%%%%A...A%%%%%%%%%%%%
    %%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%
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
    H: {prop: mesa.hoodoo, facing: 40}
    p: {prop: mesa.parasol}
    g: {prop: mesa.geode, facing: 70}
    o: {prop: mesa.crater, facing: 20}
    l: {prop: mesa.lichen}
    f: {prop: mesa.frond, facing: 30}
    r: {prop: mesa.pebbles, facing: 50}
    F: {<<: *top, prop: mesa.frond, facing: 80}
    G: {<<: *top, prop: mesa.geode}
    R: {<<: *top, prop: mesa.pebbles}
  ambient: 1
  lights:
    - {pos: [7.2, 31, 3.4], radius: 5.5, lux: 0.8, fixture: lamp.none}
    - {pos: [9.5, 26, 3.4], radius: 4.5, lux: 0.6, fixture: lamp.none}
  props:
    - {id: mesa.ribs, pos: [46, 22], facing: 20}
    - {id: mesa.crates, pos: [15.5, 24], facing: 10}
    - {id: mesa.crates, pos: [12, 38], facing: -25}

actors:
  - {id: keep, kind: keep, pos: [16, 31.5], player: true, group: 5}
  - {id: mules, kind: mule, pos: [9.6, 31], count: 3, facing: 180, columns: 3, spacing: 2}
  - {id: mason, kind: mule, pos: [11, 27.5], facing: -135}
  - {id: seam1, kind: ore.seam, pos: [7.2, 34], facing: 30}
  - {id: seam2, kind: ore.seam, pos: [6.4, 31], facing: 100}
  - {id: seam3, kind: ore.seam, pos: [7.2, 28], facing: 200}
  - {id: seam4, kind: ore.seam, pos: [9, 25.6], facing: -40}
  - {id: hive, kind: hive, pos: [53, 10], facing: 140}
  - {id: grubs, kind: grub, pos: [56, 13.5], count: 3}
  - {id: seam5, kind: ore.seam, pos: [59.5, 12], facing: 80}
  - {id: seam6, kind: ore.seam, pos: [58.5, 15.5], facing: 170}

# The script's orders are refused while a player has the controls, which is no mistake of theirs.
reactions:
  refused: &quiet {unless: {event: order, why: the player has the controls}}
  war-refused: *quiet
  adviser-refused: *quiet

cameras:
  overhead: {distance: 38, pitch: 48}

script:
  - {at: 0s, do: fog}
  - {at: 0s, do: fund, ore: 60}
  - {at: 0s, do: sound, id: ambience.mesa}
  - {at: 0s, do: score}
  - {at: 0s, do: harvest, actors: [mules, mason, grubs]}
  - {at: 0s, do: rally, actors: keep, to: [7.2, 28]}
  - {at: 0s, do: camera, id: overhead.near, pos: [8.5, 32]}
  - {at: 0.5s, do: select, group: 5}
  - {at: 2s, do: train, id: mule}
  - {at: 2s, do: mark, name: worker}

  - {at: 12s, do: rally, actors: keep, to: [24, 31]}
  - {at: 13s, do: train, id: kestrel, group: 1}
  - {at: 13s, do: mark, name: scout}
  - {at: 17s, do: select, group: 1}
  - {at: 17.4s, do: march, to: [41, 27]}
  - {at: 17.4s, do: march, to: [48, 19], queue: true}
  - {at: 17.4s, do: camera, id: overhead.near, pos: [47, 14], blend: 7s}
  - {at: 25s, do: march, group: 1, to: [42, 33]}
  - {at: 27s, do: camera, id: overhead.near, pos: [9, 32], blend: 4s}
  - {at: 31s, do: rally, actors: keep, to: [7.2, 34]}
  - {at: 32s, do: train, id: mule}

  - {at: 37s, do: select, actors: mason}
  - {at: 38s, do: build, actor: mason, id: foundry, pos: [24, 26.5], group: 4}
  - {at: 39s, do: camera, id: overhead.near, pos: [16, 30], blend: 4s}
  - {when: {event: build_order, step: 3}, do: mark, name: barracks}
  - {at: 50s, do: select, group: 5}
  - {at: 51s, every: 9s, times: 2, do: train, id: mule}
  - {at: 58s, do: camera, id: overhead.siege, pos: [13, 32], blend: 8s}

  # The builder sets out too late for the age-up.
  - {at: 74s, do: camera, id: overhead.near, pos: [16, 34], blend: 4s}
  - {at: 75.5s, do: select, actors: mason}
  - {at: 76s, do: build, actor: mason, id: ascent, pos: [23.5, 36]}
  - {when: {event: build_order, step: 4}, do: mark, name: age-up}
  - {when: {event: build, id: ascent, result: finished}, do: sound, id: war.achieved}
  - {at: 86s, do: build, actor: mules, id: relay, pos: [17.5, 38]}

  - {at: 103s, do: camera, id: overhead.near, pos: [20, 33], blend: 4s}
  - {at: 105s, do: select, group: 4}
  - {at: 106s, do: rally, to: [28.5, 31]}
  - {at: 108s, every: 0.5s, times: 4, do: train, id: lancer, group: 2}
  - {at: 109.5s, do: mark, name: squad}
  - {at: 114s, do: select, group: 2}
  - {at: 114.5s, do: assault, to: [43, 30]}

expect:
  - {event: order, count: 0}
  - order:
      - {event: build_order, name: Worker, result: on_time, seconds: 2}
      - {event: build_order, name: Scout, result: early, seconds: -5}
      - {event: sighted}
      - {event: build_order, name: Barracks, result: on_time}
      - {event: build_order, name: Age-up, result: late}
      - {event: build, id: ascent, result: finished}
      - {event: build_order, name: First squad, result: on_time, seconds: -0.5}
  - {at: 30s, value: hud.build_order.next, is: Barracks}
  - {at: 30s, value: hud.build_order.countdown, is: 12}
  - {at: 109.2s, value: hud.build_order, is: 4} # three are no squad
  - {at: 110s, value: hud.build_order.on_time, is: 3}
