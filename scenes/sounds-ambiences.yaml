# Eight seconds from the liveliest part of each ambience, over a model that suggests it.
format: 1
title: Sounds of places
cell: stealth
duration: 120s

cells:
  stealth: {look: diorama, camera: audition, hud: caption}
cameras:
  audition: {rig: fixed, fov: 40, distance: 29, heading: -102, pitch: 24, lift: 0.3, sweep: 8, cutaway: false}
huds:
  caption:
    theme: field
    widgets:
      playing: {widget: label, bind: objective, caption: Now playing, anchor: bottom-left, width: 1290, style: {frame: fade}}
surfaces:
  table: {material: tabletop, side: subsoil}
  cavern: {like: rock, material: cavern, side: cavern}
materials:
  cavern: {like: rock, color: "#383850"}
props:
  reactor: {model: reactor}
models:
  reactor:
    parts:
      - {shape: prism, sides: 8, at: [0, 0, 0.25], size: [2.2, 2.2, 0.5], repeat: [2, 1], step: [0, 0, 2.3], color: "#485060"}
      - {shape: prism, sides: 8, at: [0, 0, 1.4], size: [1.2, 1.2, 1.8], color: "#30b8ff", glow: 1.2}
      - {shape: prism, sides: 8, at: [0, 0, 0.95], size: [1.5, 1.5, 0.12], repeat: [3, 1], step: [0, 0, 0.45], color: "#485060"}
cues:
  shower:
    bucket: background
    life: 10s
    emitters:
      drops: {shape: streak, count: 1800, over: 0.92, life: 0.06, radius: 4.5, speed: [9, 11], spread: 2, size: 0.035, colors: "#b0d0f0a0", glow: 0.6}

stage:
  map: |
    aaaaaaaakaa.....bbbbbbbbbbb.....ccccccccccc.....bbbbbbbbbbb.....eeeeeeeeeee.....FFFFGGGGFFf.....ggggggggggg.....RRRRRRRRRRR.....BBBBBBKKKKK.....jjjjjjjjjjj.....TTTTTOOOOOO.....lllllllllll.....BBBBWWWBBBB.....CCCCCCCCCCC.....MMMMMMMMMMM
    aaaaaaaakaa.....bbbbbbbbbbb.....ccccpppcccc.....bbbbbbbbbbb.....eeeeeeeeeee.....fFFFFGGFFff.....ggggggggggg.....RRRhhhhhRRR.....BBBBBBKKKKK.....jjjjjjjjjjj.....TTTTTOOOOOO.....lllllllllll.....BBBBWWWBBBB.....nnnnnnnnnnn.....ooooooooooo
    aaaaaaaakaa.....bbbbbbbbbbb.....ccpppppppcc.....bbbbbbbbbbb.....eeeeeeeeeee.....ffFFFFFFfff.....ggggggggggg.....Rhhhhhhhhhr.....iiiiiiiiiii.....jjjjjjjjjjj.....sssssssssss.....lllllllllll.....nnnnnnnnnnn.....nnnnnnnnnnn.....ooooooooooo
    aaaaaaaakka.....bbbbbbbbbbb.....cppppccpppc.....bbbbbbbbbbb.....eeeeeeeewww.....fffffffffff.....ggggggggggg.....Rhhhppphhhr.....iiiiiiiiiii.....jjwwwwwwwww.....sssssssssss.....lllllllllll.....iiiiiiiiiii.....nnnnnnnnnnn.....ooooooooooo
    aaaaaaaaaka.....bbbbbbbbbbb.....cpppppppppc.....bbbbbbbbbbb.....eeeeeewwwww.....fffffffffff.....ggggggggggg.....rhhppppphhh.....iiiuuiiiiii.....jjwwwwwwwww.....sssssssssss.....lllllllllll.....iiiiiiiiiii.....nnnnnnnnnnn.....ooooooooooo
    yyyaaaaaaka.....bbbbbbbbbbb.....ccppppppppc.....bbbbbbbbbbb.....weeewwwwwww.....fffffffffff.....ggggggggggg.....rhhhppphhhh.....iiuuuuiiuui.....jjwwwwwwwww.....sssssssssss.....lllllllllll.....immiimmiimm.....nnnnnnnnnnn.....ooooooooooo
    yyyyaaaaaka.....bbbbbbbbbbb.....cccppppcccc.....bbbbbbbbbbb.....wwwwwwwwwww.....fffffffffff.....ggggggggggg.....hhhhhhhhhhh.....iiiuuiiiiui.....wwwwwwwwwww.....sssssssssss.....lllllllllll.....iiiiiiiiiii.....nnnnnnnnnnn.....ooooooooooo
    yyyyaaaaaka.....bbbbbbbbbbb.....ccccccccccc.....bbbbbbbbbbb.....wwwwwwwwwww.....fffffffffff.....ggggggggggg.....hhhhhhhhhhh.....iiiiiiiiiii.....wwwwwwwwwww.....sssssssssss.....lllllllllll.....iiiiiiiiiii.....nnnnnnnnnnn.....ooooooooooo
  legend:
    ".": {surface: table, height: -2}
    "a": {surface: meadow}
    "y": {surface: wheat}
    "k": {surface: brook, height: -0.15}
    "b": {surface: turf}
    "c": {surface: mud}
    "p": {surface: water, height: -0.1}
    "e": {surface: sand}
    "w": {surface: brook, height: -0.3}
    "f": {surface: snow}
    "F": {surface: snow, height: 0.5}
    "G": {surface: flagstone, height: 0.5}
    "g": {surface: regolith}
    "h": {surface: cavern}
    "R": {surface: cavern, wall: true, height: 3.4}
    "r": {surface: cavern, wall: true, height: 1.6}
    "i": {surface: asphalt}
    "u": {surface: water, height: -0.03}
    "B": {surface: brick, wall: true, height: 4}
    "K": {surface: container.blue, wall: true, height: 2.6}
    "j": {surface: wood}
    "T": {surface: street.teal, wall: true, height: 4}
    "O": {surface: street.ochre, wall: true, height: 3.4}
    "s": {surface: street.road}
    "l": {surface: trodden}
    "W": {surface: street.white, wall: true, height: 4.6}
    "n": {surface: concrete}
    "m": {surface: marking}
    "C": {surface: cladding, wall: true, height: 4}
    "M": {surface: metal, wall: true, height: 3.2}
    "o": {surface: mesa.plate}
  props:
    # farmland
    - {id: cottage, pos: [3, 2.2]}
    - {id: haystack, pos: [6.8, 2]}
    - {id: apple-tree, pos: [10, 1.5]}
    - {id: ewe, pos: [6.6, 5.2], facing: 30}
    - {id: ewe, pos: [7.8, 6.6], facing: 160}
    - {id: scarecrow, pos: [1.8, 6.3], facing: 90}
    - {id: poppies, pos: [5, 7.2]}
    - {id: paling, pos: [6.8, 3.8], facing: 90}
    # forest
    - {id: pine, pos: [17.2, 1.5]}
    - {id: pine, pos: [20, 1]}
    - {id: oak, pos: [22.5, 2]}
    - {id: pine, pos: [25.6, 1.4]}
    - {id: pine, pos: [25.8, 4.8]}
    - {id: bush, pos: [18, 5.6]}
    - {id: woodpile, pos: [21, 5.5], facing: 70}
    - {id: jungle.fern, pos: [23.4, 6.6]}
    - {id: jungle.fern, pos: [19.6, 7]}
    - {id: boulder, pos: [19.5, 3.6]}
    # marsh
    - {id: poplar, pos: [33.2, 1]}
    - {id: oak, pos: [41.4, 1.2]}
    - {id: reeds, pos: [34.2, 2.4]}
    - {id: reeds, pos: [33.4, 4.5]}
    - {id: reeds, pos: [34.6, 6]}
    - {id: reeds, pos: [37.6, 3.5]}
    - {id: reeds, pos: [38.4, 3.4]}
    - {id: reeds, pos: [39.4, 6.3]}
    - {id: reeds, pos: [41.4, 5.6]}
    - {id: reeds, pos: [39.6, 1.8]}
    - {id: thicket, pos: [36, 0.8]}
    - {id: river-stones, pos: [41, 7]}
    # jungle
    - {id: palm, pos: [49.2, 1.4]}
    - {id: palm, pos: [51.4, 0.8], facing: 120}
    - {id: palm, pos: [57.8, 1.2], facing: 200}
    - {id: palm, pos: [57.6, 4.6], facing: 60}
    - {id: jungle.totem, pos: [53.6, 2.6]}
    - {id: jungle.column, pos: [55.8, 2]}
    - {id: bush, pos: [51, 3.2]}
    - {id: bush, pos: [49.2, 4.6]}
    - {id: jungle.fern, pos: [50.6, 6.4]}
    - {id: jungle.fern, pos: [55.8, 5.2]}
    - {id: jungle.fern, pos: [53, 4.6]}
    - {id: jungle.bloom, pos: [52.6, 6.8]}
    - {id: jungle.bloom, pos: [57, 6.8]}
    # shore
    - {id: palm, pos: [65.5, 1.4]}
    - {id: palm, pos: [67.2, 1], facing: 140}
    - {id: boulder, pos: [72.6, 1.6]}
    - {id: boulder, pos: [73.8, 2.2], facing: 70}
    - {id: river-stones, pos: [69.4, 3.6]}
    - {id: river-stones, pos: [66.4, 4.8], facing: 80}
    - {id: boulder, pos: [72.5, 6]}
    # summit
    - {id: temple.bell, pos: [85.6, 1.4], facing: 90}
    - {id: pine, pos: [81.2, 3.4]}
    - {id: temple.pine, pos: [89.6, 3.2]}
    - {id: temple.lantern, pos: [83.6, 4.4]}
    - {id: temple.lantern, pos: [87.4, 4.4]}
    - {id: temple.drift, pos: [82, 6.6]}
    - {id: boulder, pos: [89, 6.4]}
    # mesa
    - {id: mesa.hoodoo, pos: [97.8, 1.8]}
    - {id: mesa.crag, pos: [101, 1.4]}
    - {id: mesa.hoodoo, pos: [105.2, 2], facing: 90}
    - {id: mesa.parasol, pos: [103.4, 3.6]}
    - {id: crystals, pos: [98, 5.8]}
    - {id: mesa.geode, pos: [105.2, 6.2]}
    - {id: mesa.crater, pos: [101.4, 5.8]}
    - {id: mesa.frond, pos: [99.6, 4]}
    # cave
    - {id: crystals, pos: [114.4, 2.8]}
    - {id: crystals, pos: [120.4, 2.8], facing: 80}
    - {id: crystals, pos: [119.6, 6], facing: 200}
    - {id: mesa.geode, pos: [117.4, 1.8]}
    - {id: boulder, pos: [114, 6.4]}
    - {id: mesa.pebbles, pos: [121.4, 6.6]}
    # rain
    - {id: dumpster, pos: [130, 2.8], facing: 90}
    - {id: drainpipe, pos: [133.4, 2, 0], facing: 90}
    - {id: window.lit, pos: [131.6, 2, 2.4], facing: 90}
    - {id: barrels, pos: [136.8, 3]}
    - {id: cone, pos: [134.8, 6.4]}
    # harbour
    - {id: crates, pos: [145.4, 1.2]}
    - {id: barrels, pos: [147.6, 1]}
    - {id: pallets, pos: [153.4, 1.2]}
    - {id: bollard, pos: [148, 2.6]}
    - {id: bollard, pos: [152.5, 2.6]}
    - {id: bollard, pos: [145, 5.4]}
    - {id: boat, pos: [150.6, 5.2]}
    # street
    - {id: street.shop, pos: [162.5, 2, 0], facing: 90}
    - {id: street.doorway, pos: [166.6, 2, 0], facing: 90}
    - {id: street.window, pos: [169, 2, 0.6], facing: 90}
    - {id: street.stall, pos: [169, 4], facing: 90}
    - {id: street.wreck, pos: [163, 5.4], facing: 20}
    - {id: street.bags, pos: [167, 6.6], facing: 90}
    - {id: street.jars, pos: [165.2, 2.6]}
    - {id: street.rubble, pos: [165.6, 5]}
    # battlefield
    - {id: ridge-tent, pos: [178.4, 2], facing: 20}
    - {id: camp-flag, pos: [181, 1.2]}
    - {id: army-lorry, pos: [184, 1.8]}
    - {id: sandbag-wall, pos: [179, 6.4]}
    - {id: sandbag-wall, pos: [181.6, 6.6]}
    - {id: shell-crates, pos: [180.6, 4.6]}
    - {id: fuel-drums, pos: [177, 4.8]}
    - {id: street.scorch, pos: [184.6, 5.8]}
    - {id: street.rubble, pos: [184.6, 5.8]}
    # city
    - {id: street.shop.blue, pos: [194, 2, 0], facing: 90}
    - {id: street.doorway, pos: [197.5, 2, 0], facing: 90}
    - {id: street.shop, pos: [201, 2, 0], facing: 90}
    - {id: street.car, pos: [195, 4], facing: 180}
    - {id: street.car.yellow, pos: [199.6, 6.9]}
    - {id: bollard, pos: [199, 2.7]}
    # factory
    - {id: shutter, pos: [211, 1, 0], facing: 90}
    - {id: pipes, pos: [215.6, 1, 2.6], facing: 90}
    - {id: vent, pos: [215.6, 1, 1.4], facing: 90}
    - {id: forklift, pos: [212.6, 4.6], facing: 30}
    - {id: barrels, pos: [209.2, 5.8]}
    - {id: crates, pos: [217.4, 2.4]}
    - {id: pallets, pos: [216.4, 6]}
    - {id: cone, pos: [214.4, 7]}
    # station
    - {id: pipes, pos: [227, 1, 2.2], facing: 90}
    - {id: vent, pos: [232.6, 1, 1.8], facing: 90}
    - {id: panel, pos: [231, 1, 0], facing: 90}
    - {id: mesa.crates, pos: [225.6, 2.6]}
    - {id: mesa.crates, pos: [233.4, 5.6]}
    - {id: desk, pos: [232.8, 2.4], facing: 90}
    - {id: reactor, pos: [229.2, 3.8]}
    - {id: railing, pos: [229.2, 6.6], facing: 90}
actors:
  - {id: mara, pos: [5.2, 6.2], facing: 60, player: true}

script:
  - {at: 0s, do: mark, name: farmland}
  - {at: 0s, do: hud, pin: {objective: "Farmland: a breeze, a brook, birds and a far church"}}
  - {at: 0s, do: camera, pos: [5.5, 4, 0]}
  - {at: 0s, do: sound, id: ambience.farmland, skip: 2s, volume: 3, as: farmland}
  - {at: 7.5s, do: stop, name: farmland, fade: 0.5s}
  - {at: 8s, do: mark, name: forest}
  - {at: 8s, do: hud, pin: {objective: "Forest: wind in the crowns, warblers and a woodpecker"}}
  - {at: 8s, do: camera, pos: [21.5, 4, 0], blend: 1.5s}
  - {at: 8s, do: sound, id: ambience.forest, skip: 8s, volume: 3, as: forest}
  - {at: 15.5s, do: stop, name: forest, fade: 0.5s}
  - {at: 16s, do: mark, name: marsh}
  - {at: 16s, do: hud, pin: {objective: "Marsh: frogs, crickets and an owl"}}
  - {at: 16s, do: camera, pos: [37.5, 4, 0], blend: 1.5s}
  - {at: 16s, do: sound, id: ambience.marsh, skip: 7s, volume: 3, as: marsh}
  - {at: 23.5s, do: stop, name: marsh, fade: 0.5s}
  - {at: 24s, do: mark, name: jungle}
  - {at: 24s, do: hud, pin: {objective: "Jungle: cicadas, parrots and an ape"}}
  - {at: 24s, do: camera, pos: [53.5, 4, 0], blend: 1.5s}
  - {at: 24s, do: sound, id: ambience.jungle, skip: 7s, volume: 3, as: jungle}
  - {at: 31.5s, do: stop, name: jungle, fade: 0.5s}
  - {at: 32s, do: mark, name: shore}
  - {at: 32s, do: hud, pin: {objective: "Shore: breakers, shingle and gulls"}}
  - {at: 32s, do: camera, pos: [69.5, 4, 0], blend: 1.5s}
  - {at: 32s, do: sound, id: ambience.shore, skip: 1s, volume: 3, as: shore}
  - {at: 39.5s, do: stop, name: shore, fade: 0.5s}
  - {at: 40s, do: mark, name: summit}
  - {at: 40s, do: hud, pin: {objective: "Summit: gusts, chimes and a raven"}}
  - {at: 40s, do: camera, pos: [85.5, 4, 0], blend: 1.5s}
  - {at: 40s, do: sound, id: ambience.summit, skip: 15s, volume: 3, as: summit}
  - {at: 47.5s, do: stop, name: summit, fade: 0.5s}
  - {at: 48s, do: mark, name: mesa}
  - {at: 48s, do: hud, pin: {objective: "Mesa: wind in the spires, and something calling"}}
  - {at: 48s, do: camera, pos: [101.5, 4, 0], blend: 1.5s}
  - {at: 48s, do: sound, id: ambience.mesa, skip: 7s, volume: 3, as: mesa}
  - {at: 55.5s, do: stop, name: mesa, fade: 0.5s}
  - {at: 56s, do: mark, name: cave}
  - {at: 56s, do: hud, pin: {objective: "Cave: drips, a trickle and bats"}}
  - {at: 56s, do: camera, pos: [117.5, 4, 0], blend: 1.5s}
  - {at: 56s, do: sound, id: ambience.cave, skip: 10s, volume: 3, as: cave}
  - {at: 63.5s, do: stop, name: cave, fade: 0.5s}
  - {at: 64s, do: mark, name: rain}
  - {at: 64s, do: hud, pin: {objective: "Rain: on the ground, in a gutter and on sheet metal"}}
  - {at: 64s, do: camera, pos: [133.5, 4, 0], blend: 1.5s}
  - {at: 64s, do: sound, id: ambience.rain, skip: 3s, volume: 3, as: rain}
  - {at: 64s, do: cue, id: shower, pos: [133.5, 4.5, 6], toward: [133.5, 4.5, 0]}
  - {at: 71.5s, do: stop, name: rain, fade: 0.5s}
  - {at: 72s, do: mark, name: harbour}
  - {at: 72s, do: hud, pin: {objective: "Harbour: water on the quay, a buoy and a horn"}}
  - {at: 72s, do: camera, pos: [149.5, 4, 0], blend: 1.5s}
  - {at: 72s, do: sound, id: ambience.harbour, skip: 12s, volume: 3, as: harbour}
  - {at: 79.5s, do: stop, name: harbour, fade: 0.5s}
  - {at: 80s, do: mark, name: street}
  - {at: 80s, do: hud, pin: {objective: "Street: a town with fighting nearby"}}
  - {at: 80s, do: camera, pos: [165.5, 4, 0], blend: 1.5s}
  - {at: 80s, do: sound, id: ambience.street, skip: 0s, volume: 3, as: street}
  - {at: 87.5s, do: stop, name: street, fade: 0.5s}
  - {at: 88s, do: mark, name: battlefield}
  - {at: 88s, do: hud, pin: {objective: "Battlefield: a barrage, rifles and an aeroplane"}}
  - {at: 88s, do: camera, pos: [181.5, 4, 0], blend: 1.5s}
  - {at: 88s, do: sound, id: ambience.battlefield, skip: 9s, volume: 3, as: battlefield}
  - {at: 95.5s, do: stop, name: battlefield, fade: 0.5s}
  - {at: 96s, do: mark, name: city}
  - {at: 96s, do: hud, pin: {objective: "City: cars, a bus and a siren"}}
  - {at: 96s, do: camera, pos: [197.5, 4, 0], blend: 1.5s}
  - {at: 96s, do: sound, id: ambience.city, skip: 16s, volume: 3, as: city}
  - {at: 103.5s, do: stop, name: city, fade: 0.5s}
  - {at: 104s, do: mark, name: factory}
  - {at: 104s, do: hud, pin: {objective: "Factory: a press, a conveyor and a grinder"}}
  - {at: 104s, do: camera, pos: [213.5, 4, 0], blend: 1.5s}
  - {at: 104s, do: sound, id: ambience.factory, skip: 4s, volume: 3, as: factory}
  - {at: 111.5s, do: stop, name: factory, fade: 0.5s}
  - {at: 112s, do: mark, name: station}
  - {at: 112s, do: hud, pin: {objective: "Station: a reactor, ducts and an airlock"}}
  - {at: 112s, do: camera, pos: [229.5, 4, 0], blend: 1.5s}
  - {at: 112s, do: sound, id: ambience.station, skip: 8s, volume: 3, as: station}
  - {at: 119.5s, do: stop, name: station, fade: 0.5s}

expect:
  - {event: sound, result: started, count: 15}
  - {event: stop, result: stopped, count: 15}
