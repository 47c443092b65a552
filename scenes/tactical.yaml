# The tactical showcase. The script gives Reyes her orders and moves the squad up; the irregulars choose their own
# cover, and every shot, wound and kill is simulated.
format: 1
title: Lantern Street, noon
cell: tactical
duration: 50s
seed: 4

stage:
  map: |
    ssssssssssOOOOOOOOOwwwwwwwrrrrrrrWWWWWWWWWttttttttssssssssssss
    ssssssssssOOOOOOOOOwwwwwwwrrrrrrrWWWWWWWWWttttttttssssssssssss
    ssssssssssOOOOOOOOOwwwwwwwrrrrrrrWWWWWWWWWttttttttssssssssssss
    ssssssssssOOOOOOOOOwwwwwwwrrrrrrrWWWWWWW,,ttttttttssssssssssss
    ssssssssssOOOOOOOOOwwwwwwwrrrrrrrWWWWWWW,,ttttttttssssssssssss
    ssssssssssOOOOOOOOOwwwwwwwrrrrrrrWWWWWWW,,ttttttttssssssssssss
    ssssssssssOOOOOOOOOwwwwwwwrrrrrrrWWWWWWW,,ttttttttssssssssssss
    ssssssssssOOOOOOOOOwwwwwwwrrrrrrrWWWWWWW,,ttttttttssssssssssss
    s,,,,,,,,,GG,,,,,,,,,,,,,,,,,,,,,,bbb,,,,,,,,,,,,,HHHHHHHHHHHH
    s,,,,,,,,,GG,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,H________HHH
    s.........gg......................................H________HHH
    s.........gg......................................H________HHH
    s.........gg......................................H________HHH
    s.........gg......................................D________HHH
    s.........gg......................................H________HHH
    s.........gg......................................H____--__HHH
    s.........gg......................................H____-___HHH
    s,,,,,,,,,GG,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,H________HHH
    s,,,,,,,,,GG,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,HHHHHHHHHHHH
    ssssssssssrrrrrrrrrr,,,,,,,TTTTTTTTTT,,llllooooooossssssssssss
    ssssssssssrrrrrrrrrr,,,,,,,TTTTTTTTTT,,llllooooooossssssssssss
    ssssssssssrrrrrrrrrr,,,,,,,TTTTTTTTTT,,llllooooooossssssssssss
    ssssssssssrrrrrrrrrr,,,,,,,TTTTTTTTTT,,llllooooooossssssssssss
    ssssssssssrrrrrrrrrr,,,,,,,TTTTTTTTTTllllllooooooossssssssssss
    ssssssssssrrrrrrrrrrsssssssTTTTTTTTTTllllllooooooossssssssssss
  legend:
    ",": {surface: street.paving}
    s: {wall: true, surface: street.stone, height: 5}
    l: {wall: true, surface: street.stone, height: 3}
    w: {wall: true, surface: street.white, height: 7}
    W: {wall: true, surface: street.white, height: 10}
    o: {wall: true, surface: street.ochre, height: 7}
    O: {wall: true, surface: street.ochre, height: 10}
    r: {wall: true, surface: street.rose, height: 7}
    t: {wall: true, surface: street.teal, height: 7}
    T: {wall: true, surface: street.teal, height: 8}
    G: {wall: true, surface: street.stone, height: 7}
    g: {above: [{from: 4.8, to: 7, surface: street.stone}]}
    b: {surface: street.paving, above: [{from: 3.4, to: 3.6, surface: street.white}]}
    H: {wall: true, surface: street.ochre, height: 7}
    _: {surface: street.floor, above: [{from: 3.2, to: 3.5, surface: street.white}]}
    "-": {surface: street.floor} # under a hole in the roof
    D: {surface: street.floor, door: house, model: street.door, facing: 0, locked: true}
  ambient: 1
  lights:
    - {id: bulb, pos: [54, 12, 2.5], radius: 7, lux: 0.9, fixture: lamp.hanging, color: "#ffd098"}
  props:
    # The gate, and the square behind it.
    - {id: street.arch, pos: [11, 13.5, 4.8]}
    - {id: street.carrier, pos: [4.6, 10.2], facing: 3}
    - {id: street.doorway, pos: [1, 15, 0]}
    - {id: street.windows.green, pos: [1, 13, 3]}
    - {id: street.shop.blue, pos: [5, 19, 0], facing: -90}
    - {id: street.windows, pos: [5, 8, 3], facing: 90}
    - {id: street.scar, pos: [10, 9, 2.2], facing: 180}
    - {id: street.tyres, pos: [9.3, 17.6]}
    # The north side, in the sun.
    - {id: street.shop, pos: [15.5, 8, 0], facing: 90}
    - {id: street.windows, pos: [15.5, 8, 4.2], facing: 90}
    - {id: street.windows, pos: [15.5, 8, 7.2], facing: 90}
    - {id: street.doorway, pos: [20.5, 8, 0], facing: 90}
    - {id: street.window, pos: [23.8, 8, 1.2], facing: 90}
    - {id: street.balcony, pos: [21.5, 8, 3.7], facing: 90}
    - {id: street.cooler, pos: [24.8, 8, 4.4], facing: 90}
    - {id: street.cornice, pos: [22.5, 8, 6.8], facing: 90}
    - {id: street.jars, pos: [22.2, 8.5], facing: 90}
    - {id: street.shop.blue, pos: [29.5, 8, 0], facing: 90}
    - {id: street.windows.green, pos: [29.5, 8, 4.3], facing: 90}
    - {id: street.tank, pos: [28, 6.8, 7]}
    - {id: street.rail, pos: [35.5, 8, 3.6], facing: 90}
    - {id: street.doorway, pos: [35.5, 8, 0], facing: 90}
    - {id: street.scar, pos: [38.2, 8, 1.8], facing: 90}
    - {id: street.window, pos: [38.6, 8, 4.4], facing: 90}
    - {id: street.windows, pos: [36.5, 8, 7.2], facing: 90}
    - {id: street.windows, pos: [33, 4.8, 7.6], facing: 180}
    - {id: street.shop, pos: [46, 8, 0], facing: 90}
    - {id: street.windows.green, pos: [46, 8, 4.3], facing: 90}
    - {id: street.cornice, pos: [46, 8, 6.8], facing: 90}
    - {id: street.doorway, pos: [41, 3, 0], facing: 90}
    # The south side, in the shade, and the market.
    - {id: street.shop.blue, pos: [16, 19, 0], facing: -90}
    - {id: street.windows.green, pos: [16, 19, 4.3], facing: -90}
    - {id: street.cornice, pos: [16, 19, 6.8], facing: -90}
    - {id: street.stall, pos: [22, 19.2], facing: -90}
    - {id: street.stall.blue, pos: [25.6, 20.4], facing: 180}
    - {id: street.windows, pos: [23.5, 24, 2.4], facing: -90}
    - {id: palm, pos: [23.6, 22.4], facing: -70}
    - {id: street.balcony, pos: [27, 21.5, 4.2], facing: 180}
    - {id: street.jars, pos: [26.4, 18.4], facing: 200}
    - {id: street.doorway, pos: [29, 19, 0], facing: -90}
    - {id: street.shop, pos: [33.5, 19, 0], facing: -90}
    - {id: street.windows, pos: [32, 19, 4.8], facing: -90}
    - {id: street.tank, pos: [29, 20.2, 8]}
    - {id: street.heap, pos: [40.6, 18]}
    - {id: palm, pos: [38, 21], facing: -100}
    - {id: street.window, pos: [43, 21, 4.4], facing: 180}
    - {id: street.doorway, pos: [46.5, 19, 0], facing: -90}
    - {id: street.windows.green, pos: [46.5, 19, 4.3], facing: -90}
    # Overhead, and the skyline.
    - {id: street.bunting, pos: [18, 13.5, 6.2], facing: 6}
    - {id: street.wires, pos: [28, 13.5, 6.8], facing: -8}
    - {id: street.laundry, pos: [44.5, 13.5, 6.6], facing: 5}
    - {id: street.dome, pos: [55, 5, 5]}
    - {id: street.belfry, pos: [60, 20.5, 3]}
    - {id: street.plume, pos: [90, 2, 0]}
    - {id: street.plume, pos: [60, 60, 0], facing: 20}
    # The road.
    - {id: street.block, pos: [19.4, 13.2]}
    - {id: street.car, pos: [18.2, 16.4], facing: 4}
    - {id: street.car.yellow, pos: [25.6, 10], facing: 184}
    - {id: street.rubble, pos: [14, 11.5]}
    - {id: street.rubble, pos: [23, 14.6], facing: 70}
    - {id: street.rubble, pos: [37, 16.6], facing: 150}
    - {id: street.rubble, pos: [47, 11], facing: 220}
    - {id: street.scorch, pos: [32.5, 16.4]}
    - {id: street.wreck, pos: [32.5, 16.4], facing: 186}
    - {id: street.block, pos: [33.4, 12]}
    - {id: street.tyres, pos: [32.4, 8.7]}
    - {id: street.bags, pos: [44, 12.6]}
    - {id: street.bags, pos: [44.2, 15]}
    # The house.
    - {id: street.portal, pos: [50, 13.5, 0], facing: 180}
    - {id: street.window, pos: [50, 10.2, 1.2], facing: 180}
    - {id: street.window, pos: [50, 17, 1.2], facing: 180}
    - {id: street.balcony, pos: [50, 13.5, 3.8], facing: 180}
    - {id: street.scar, pos: [50, 9.6, 4.6], facing: 180}
    - {id: street.cooler, pos: [50, 17.2, 4.6], facing: 180}
    - {id: street.cornice, pos: [50, 13.5, 6.8], facing: 180}
    - {id: street.rug, pos: [54, 13.4]}
    - {id: street.table, pos: [57.6, 12.6]}
    - {id: street.shelves, pos: [58.7, 10.2], facing: 180}
    - {id: street.shelves, pos: [54.5, 9.3], facing: 90}
    - {id: street.scar, pos: [59, 15.4, 1.7], facing: 180}
    - {id: street.rubble, pos: [56, 15.6]}
    - {id: crates, pos: [57.8, 16.8], facing: 90}
    - {id: street.jars, pos: [53, 17.4], facing: -90}

kinds:
  point: {like: assaulter, accuracy: 1, charges: 1}
  support: {like: assaulter, accuracy: 0.12, grenades: 0, health: 200}
  posted: {like: irregular.veteran, speed: 0, sight: 19, grenades: 0}

actors:
  - {id: reyes, name: Reyes, kind: point, pos: [4.5, 13.6], player: true}
  - {id: okafor, name: Okafor, kind: support, pos: [6.5, 15.4]}
  - {id: lind, name: Lind, kind: support, pos: [7.8, 12.2]}
  - {id: scout, name: Scout, kind: irregular, pos: [37, 14.2], facing: 180}
  - {id: runner, name: Runner, kind: irregular, pos: [38.5, 15.5], facing: 170}
  - {id: marksman, name: Marksman, kind: posted, pos: [35, 8.5, 3.6], facing: 160}

script:
  - {at: 0s, every: 4s, do: cue, id: environment.blaze, pos: [31.1, 16.2, 1]}
  - {at: 0s, do: move, actor: reyes, to: [18.4, 13.4], stance: sprint, pace: 0.7}
  - {at: 5s, do: aim, actor: reyes, pos: [40, 13.4]}
  - {at: 6s, do: aim, actor: reyes, target: scout, sights: true}
  - {at: 7s, do: fire, actor: reyes, target: scout, shots: 8, burst: 4, moving: true}
  - {at: 9s, do: reload, actor: reyes, moving: true}
  - {at: 12s, do: grenade, actor: reyes, pos: [35, 13]}
