# Eight seconds from the liveliest part of each ambience, over a plot that suggests it.
format: 1
title: Sounds of places
cell: stealth
duration: 120s

cells:
  stealth: {look: diorama, camera: audition, hud: caption}
cameras:
  audition: {rig: fixed, fov: 30, distance: 24, heading: -100, pitch: 27, lift: 0.5, sweep: 8, cutaway: false}
huds:
  caption: {theme: field, widgets: {playing: {widget: label, bind: objective, caption: Now playing, anchor: top-left, width: 1400}}}

stage:
  map: |
    aaaaaaaaabbbbbbbbbcccccccccdddddddddeeeeeeeeefffffffffggggggggghhhhhhhhhiiiiiiiiijjjjjjjjjkkkkkkkkklllllllllmmmmmmmmmnnnnnnnnnooooooooo
    aaaaaaaaabbbbbbbbbcccccccccdddddddddeeeeeeeeefffffffffggggggggghhhhhhhhhiiiiiiiiijjjjjjjjjkkkkkkkkklllllllllmmmmmmmmmnnnnnnnnnooooooooo
    aaaaaaaaabbbbbbbbbcccccccccdddddddddeeeeeeeeefffffffffggggggggghhhhhhhhhiiiiiiiiijjjjjjjjjkkkkkkkkklllllllllmmmmmmmmmnnnnnnnnnooooooooo
    aaaaaaaaabbbbbbbbbcccccccccdddddddddeeeeeeeeefffffffffggggggggghhhhhhhhhiiiiiiiiijjjjjjjjjkkkkkkkkklllllllllmmmmmmmmmnnnnnnnnnooooooooo
    aaaaaaaaabbbbbbbbbcccccccccdddddddddeeeeeeeeefffffffffggggggggghhhhhhhhhiiiiiiiiijjjjjjjjjkkkkkkkkklllllllllmmmmmmmmmnnnnnnnnnooooooooo
    aaaaaaaaabbbbbbbbbcccccccccdddddddddeeeeeeeeefffffffffggggggggghhhhhhhhhiiiiiiiiijjjjjjjjjkkkkkkkkklllllllllmmmmmmmmmnnnnnnnnnooooooooo
    aaaaaaaaabbbbbbbbbcccccccccdddddddddeeeeeeeeefffffffffggggggggghhhhhhhhhiiiiiiiiijjjjjjjjjkkkkkkkkklllllllllmmmmmmmmmnnnnnnnnnooooooooo
    aaaaaaaaabbbbbbbbbcccccccccdddddddddeeeeeeeeefffffffffggggggggghhhhhhhhhiiiiiiiiijjjjjjjjjkkkkkkkkklllllllllmmmmmmmmmnnnnnnnnnooooooooo
    aaaaaaaaabbbbbbbbbcccccccccdddddddddeeeeeeeeefffffffffggggggggghhhhhhhhhiiiiiiiiijjjjjjjjjkkkkkkkkklllllllllmmmmmmmmmnnnnnnnnnooooooooo
  legend:
    "a": {surface: meadow}
    "b": {surface: turf}
    "c": {surface: mud}
    "d": {surface: grass}
    "e": {surface: sand}
    "f": {surface: snow}
    "g": {surface: regolith}
    "h": {surface: rock}
    "i": {surface: asphalt}
    "j": {surface: wood}
    "k": {surface: street.road}
    "l": {surface: furrows}
    "m": {surface: tiles}
    "n": {surface: concrete}
    "o": {surface: metal}
  props:
    - {id: haystack, pos: [2.5, 2.5]}
    - {id: ewe, pos: [2.5, 6.5]}
    - {id: apple-tree, pos: [6.5, 2.5]}
    - {id: paling, pos: [6.5, 6]}
    - {id: pine, pos: [11.5, 2.5]}
    - {id: oak, pos: [11.5, 6.5]}
    - {id: pine, pos: [15.5, 2.5]}
    - {id: bush, pos: [15.5, 6]}
    - {id: reeds, pos: [20.5, 2.5]}
    - {id: reeds, pos: [20.5, 6.5]}
    - {id: poplar, pos: [24.5, 2.5]}
    - {id: reeds, pos: [24.5, 6]}
    - {id: palm, pos: [29.5, 2.5]}
    - {id: jungle.fern, pos: [29.5, 6.5]}
    - {id: jungle.totem, pos: [33.5, 2.5]}
    - {id: jungle.bloom, pos: [33.5, 6]}
    - {id: palm, pos: [38.5, 2.5]}
    - {id: boulder, pos: [38.5, 6.5]}
    - {id: river-stones, pos: [42.5, 2.5]}
    - {id: boulder, pos: [42.5, 6]}
    - {id: temple.pine, pos: [47.5, 2.5]}
    - {id: temple.lantern, pos: [47.5, 6.5]}
    - {id: temple.banner, pos: [51.5, 2.5]}
    - {id: temple.drift, pos: [51.5, 6]}
    - {id: mesa.hoodoo, pos: [56.5, 2.5]}
    - {id: crystals, pos: [56.5, 6.5]}
    - {id: mesa.parasol, pos: [60.5, 2.5]}
    - {id: mesa.geode, pos: [60.5, 6]}
    - {id: mesa.crag, pos: [65.5, 2.5]}
    - {id: boulder, pos: [65.5, 6.5]}
    - {id: mesa.crag, pos: [69.5, 2.5]}
    - {id: crystals, pos: [69.5, 6]}
    - {id: dumpster, pos: [74.5, 2.5]}
    - {id: barrels, pos: [74.5, 6.5]}
    - {id: fence, pos: [78.5, 2.5]}
    - {id: cone, pos: [78.5, 6]}
    - {id: crates, pos: [83.5, 2.5]}
    - {id: bollard, pos: [83.5, 6.5]}
    - {id: forklift, pos: [87.5, 2.5]}
    - {id: pallets, pos: [87.5, 6]}
    - {id: street.stall, pos: [92.5, 2.5]}
    - {id: street.bags, pos: [92.5, 6.5]}
    - {id: street.wreck, pos: [96.5, 2.5]}
    - {id: street.jars, pos: [96.5, 6]}
    - {id: sandbag-wall, pos: [101.5, 2.5]}
    - {id: shell-crates, pos: [101.5, 6.5]}
    - {id: ridge-tent, pos: [105.5, 2.5]}
    - {id: fuel-drums, pos: [105.5, 6]}
    - {id: street.car, pos: [110.5, 2.5]}
    - {id: barrier, pos: [110.5, 6.5]}
    - {id: street.car.yellow, pos: [114.5, 2.5]}
    - {id: bollard, pos: [114.5, 6]}
    - {id: forklift, pos: [119.5, 2.5]}
    - {id: barrels, pos: [119.5, 6.5]}
    - {id: pallets, pos: [123.5, 2.5]}
    - {id: crates, pos: [123.5, 6]}
    - {id: mesa.crates, pos: [128.5, 2.5]}
    - {id: railing, pos: [128.5, 6.5]}
    - {id: mesa.crates, pos: [132.5, 2.5]}
    - {id: desk, pos: [132.5, 6]}
actors:
  - {id: mara, pos: [4.5, 8.3], player: true}

script:
  - {at: 0s, do: mark, name: farmland}
  - {at: 0s, do: hud, pin: {objective: "Farmland: a breeze, a brook, birds and a far church"}}
  - {at: 0s, do: camera, pos: [4.5, 4.5]}
  - {at: 0s, do: sound, id: ambience.farmland, skip: 2s, volume: 3, as: farmland}
  - {at: 7.5s, do: stop, name: farmland, fade: 0.5s}
  - {at: 8s, do: mark, name: forest}
  - {at: 8s, do: hud, pin: {objective: "Forest: wind in the crowns, warblers and a woodpecker"}}
  - {at: 8s, do: camera, pos: [13.5, 4.5], blend: 1.5s}
  - {at: 8s, do: sound, id: ambience.forest, skip: 8s, volume: 3, as: forest}
  - {at: 15.5s, do: stop, name: forest, fade: 0.5s}
  - {at: 16s, do: mark, name: marsh}
  - {at: 16s, do: hud, pin: {objective: "Marsh: frogs, crickets and an owl"}}
  - {at: 16s, do: camera, pos: [22.5, 4.5], blend: 1.5s}
  - {at: 16s, do: sound, id: ambience.marsh, skip: 7s, volume: 3, as: marsh}
  - {at: 23.5s, do: stop, name: marsh, fade: 0.5s}
  - {at: 24s, do: mark, name: jungle}
  - {at: 24s, do: hud, pin: {objective: "Jungle: cicadas, parrots and an ape"}}
  - {at: 24s, do: camera, pos: [31.5, 4.5], blend: 1.5s}
  - {at: 24s, do: sound, id: ambience.jungle, skip: 7s, volume: 3, as: jungle}
  - {at: 31.5s, do: stop, name: jungle, fade: 0.5s}
  - {at: 32s, do: mark, name: shore}
  - {at: 32s, do: hud, pin: {objective: "Shore: breakers, shingle and gulls"}}
  - {at: 32s, do: camera, pos: [40.5, 4.5], blend: 1.5s}
  - {at: 32s, do: sound, id: ambience.shore, skip: 1s, volume: 3, as: shore}
  - {at: 39.5s, do: stop, name: shore, fade: 0.5s}
  - {at: 40s, do: mark, name: summit}
  - {at: 40s, do: hud, pin: {objective: "Summit: gusts, chimes and a raven"}}
  - {at: 40s, do: camera, pos: [49.5, 4.5], blend: 1.5s}
  - {at: 40s, do: sound, id: ambience.summit, skip: 15s, volume: 3, as: summit}
  - {at: 47.5s, do: stop, name: summit, fade: 0.5s}
  - {at: 48s, do: mark, name: mesa}
  - {at: 48s, do: hud, pin: {objective: "Mesa: wind in the spires, and something calling"}}
  - {at: 48s, do: camera, pos: [58.5, 4.5], blend: 1.5s}
  - {at: 48s, do: sound, id: ambience.mesa, skip: 7s, volume: 3, as: mesa}
  - {at: 55.5s, do: stop, name: mesa, fade: 0.5s}
  - {at: 56s, do: mark, name: cave}
  - {at: 56s, do: hud, pin: {objective: "Cave: drips, a trickle and bats"}}
  - {at: 56s, do: camera, pos: [67.5, 4.5], blend: 1.5s}
  - {at: 56s, do: sound, id: ambience.cave, skip: 10s, volume: 3, as: cave}
  - {at: 63.5s, do: stop, name: cave, fade: 0.5s}
  - {at: 64s, do: mark, name: rain}
  - {at: 64s, do: hud, pin: {objective: "Rain: on the ground, in a gutter and on sheet metal"}}
  - {at: 64s, do: camera, pos: [76.5, 4.5], blend: 1.5s}
  - {at: 64s, do: sound, id: ambience.rain, skip: 3s, volume: 3, as: rain}
  - {at: 71.5s, do: stop, name: rain, fade: 0.5s}
  - {at: 72s, do: mark, name: harbour}
  - {at: 72s, do: hud, pin: {objective: "Harbour: water on the quay, a buoy and a horn"}}
  - {at: 72s, do: camera, pos: [85.5, 4.5], blend: 1.5s}
  - {at: 72s, do: sound, id: ambience.harbour, skip: 12s, volume: 3, as: harbour}
  - {at: 79.5s, do: stop, name: harbour, fade: 0.5s}
  - {at: 80s, do: mark, name: street}
  - {at: 80s, do: hud, pin: {objective: "Street: a town with fighting nearby"}}
  - {at: 80s, do: camera, pos: [94.5, 4.5], blend: 1.5s}
  - {at: 80s, do: sound, id: ambience.street, skip: 0s, volume: 3, as: street}
  - {at: 87.5s, do: stop, name: street, fade: 0.5s}
  - {at: 88s, do: mark, name: battlefield}
  - {at: 88s, do: hud, pin: {objective: "Battlefield: a barrage, rifles and an aeroplane"}}
  - {at: 88s, do: camera, pos: [103.5, 4.5], blend: 1.5s}
  - {at: 88s, do: sound, id: ambience.battlefield, skip: 9s, volume: 3, as: battlefield}
  - {at: 95.5s, do: stop, name: battlefield, fade: 0.5s}
  - {at: 96s, do: mark, name: city}
  - {at: 96s, do: hud, pin: {objective: "City: cars, a bus and a siren"}}
  - {at: 96s, do: camera, pos: [112.5, 4.5], blend: 1.5s}
  - {at: 96s, do: sound, id: ambience.city, skip: 16s, volume: 3, as: city}
  - {at: 103.5s, do: stop, name: city, fade: 0.5s}
  - {at: 104s, do: mark, name: factory}
  - {at: 104s, do: hud, pin: {objective: "Factory: a press, a conveyor and a grinder"}}
  - {at: 104s, do: camera, pos: [121.5, 4.5], blend: 1.5s}
  - {at: 104s, do: sound, id: ambience.factory, skip: 4s, volume: 3, as: factory}
  - {at: 111.5s, do: stop, name: factory, fade: 0.5s}
  - {at: 112s, do: mark, name: station}
  - {at: 112s, do: hud, pin: {objective: "Station: a reactor, ducts and an airlock"}}
  - {at: 112s, do: camera, pos: [130.5, 4.5], blend: 1.5s}
  - {at: 112s, do: sound, id: ambience.station, skip: 8s, volume: 3, as: station}
  - {at: 119.5s, do: stop, name: station, fade: 0.5s}

expect:
  - {event: sound, result: started, count: 15}
  - {event: stop, result: stopped, count: 15}
