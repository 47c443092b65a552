# The rhythm mode at level 3, in a rooftop club. Press Tab and play it with D, F, J and K.
format: 1
title: Glass Avenue
cell: arcade
duration: 43.5s
seed: 3

cells:
  arcade: {camera: gig, look: rooftop, hud: rhythm, controls: rhythm}
looks:
  rooftop:
    zenith: "#0c0628"
    horizon: "#4c1c6c"
    cloud: "#50307890"
    fog: 260
    skylight: "#8870e0"
    daylight: 1.5
    sun: {color: "#80b0ff", power: 0.9, heading: -80, elevation: 35}
    haze: 1.1
    rim: "#c060ff"
    ground: asphalt
    level: -30
    scenery:
      towers: {model: tower, count: 70, distance: [70, 220], scale: [0.6, 1.2], square: true}
    grade: {exposure: 1.7, contrast: 0.35, saturation: 1.1, shadows: "#06020e", bloom: 0.7, threshold: 0.78, vignette: 0.45}
materials:
  club.floor: {color: "#38344c", cell: 1, seam: 0.6, vary: 0.2, stain: 0, gloss: 0.7}
surfaces:
  club.floor: {like: tiles, material: club.floor, side: club.floor}
figures:
  band.singer: {palette: {coat: "#c8d040", shirt: "#282030"}}
models:
  gig.footlights: {palette: {bulb: "#50d8ff"}}

stage:
  map: |
    ........................
    ........................
    .....SSSSSSSSSSSSSS.....
    .....SSSSSSSSRRRSSS.....
    .....SSSSSSSSRRRSSS.....
    .....SSSSSSSSSSSSSS.....
    .....SSSSSSSSSSSSSS.....
    .....SSSSSSSSSSSSSS.....
    ........................
    ........................
    ........................
    ........................
    ........................
    ........................
    ........................
    ........................
    ........................
    ........................
    ........................
    ........................
  legend:
    ".": {surface: club.floor}
    S: {surface: club.floor, height: 1.2}
    R: {surface: club.floor, height: 1.75}
  ambient: 0.1
  lights:
    - {id: key, pos: [12, 8.6, 5], radius: 7, lux: 0.7, color: "#ffe8f4", fixture: lamp.none}
    - {id: pink-left, pos: [6.8, 7.2, 4.65], radius: 4, lux: 1.1, color: "#ff48c0", fixture: lamp.spot}
    - {id: blue-left, pos: [9.3, 7.2, 4.65], radius: 4, lux: 1.1, color: "#40c8ff", fixture: lamp.spot}
    - {id: blue-right, pos: [14.7, 7.2, 4.65], radius: 4, lux: 1.1, color: "#40c8ff", fixture: lamp.spot}
    - {id: pink-right, pos: [17.2, 7.2, 4.65], radius: 4, lux: 1.1, color: "#ff48c0", fixture: lamp.spot}
  props:
    - {id: gig.truss, pos: [12, 7.2, 1.2], facing: 90}
    - {id: gig.truss, pos: [12, 2.3, 1.2], facing: 90}
    - {id: gig.footlights, pos: [12, 8.05, 1.12], facing: 90}
    - {id: gig.speakers, pos: [4.1, 7.2, 0], facing: 75}
    - {id: gig.speakers, pos: [19.9, 7.2, 0], facing: 105}
    - {id: gig.wedge, pos: [10.6, 7.6], facing: 90}
    - {id: gig.wedge, pos: [13.4, 7.6], facing: 90}

actors:
  - {id: singer, kind: band.singer, pos: [12, 6.8], facing: 90, player: true}
  - {id: keys, kind: band.keys, pos: [8.2, 6.2], facing: 75}
  - {id: bass, kind: band.bassist, pos: [16.2, 6.4], facing: 105}
  - {id: drums, kind: band.drummer, pos: [14.5, 3.6], facing: 90}
  - {id: levels, kind: rig.levels, pos: [12, 2.6], facing: 90, count: 3, columns: 3, spacing: 4.4}
  - {id: lasers-left, kind: rig.lasers, pos: [5.6, 4], facing: 0}
  - {id: lasers-right, kind: rig.lasers, pos: [18.4, 4], facing: 180}
  - {id: front, kind: fan.waving, pos: [12, 9.6], facing: -90, count: 11, columns: 11, spacing: 1.45}
  - {id: second, kind: fan.jumping, pos: [12.3, 10.4], facing: -90, count: 9, columns: 9, spacing: 1.7}
  - {id: third, kind: fan.nodding, pos: [11.8, 11.3], facing: -90, count: 12, columns: 12, spacing: 1.3}
  - {id: fourth, kind: fan.waving, pos: [12.2, 12.3], facing: -90, count: 8, columns: 8, spacing: 1.6}
  - {id: fifth, kind: fan.jumping, pos: [11.9, 13.4], facing: -90, count: 8, columns: 8, spacing: 1.5}
  - {id: sixth, kind: fan.nodding, pos: [12, 14.6], facing: -90, count: 10, columns: 10, spacing: 1.05}
  - {id: seventh, kind: fan.waving, pos: [12.2, 15.8], facing: -90, count: 6, columns: 6, spacing: 1.5}
  - {id: back, kind: fan.nodding, pos: [11.9, 17], facing: -90, count: 7, columns: 7, spacing: 0.95}

script:
  - at: 0s
    do: chart
    id: avenue
    perform:
      spread: 28ms
      notes: {6: 70ms, 14: -62ms, 27: 150ms, 28: skip, 33: 88ms, 61: -75ms}
  - {at: 0s, do: camera, id: gig.wide}
  - {at: 0.1s, do: camera, id: gig, blend: 3.5s}
  - {at: 4s, every: 0.5s, times: 65, do: cue, id: gig.pulse, pos: [12, 6, 3]}
  - {at: 11s, do: camera, id: gig.left, blend: 3s}
  - {at: 19s, do: camera, id: gig, blend: 1s}
  - {at: 20s, do: mark, name: chorus}
  - {at: 20s, every: 8s, times: 3, do: cue, id: gig.fountain, pos: [6, 7.6]}
  - {at: 20s, every: 8s, times: 3, do: cue, id: gig.fountain, pos: [18, 7.6]}
  - {at: 28s, do: camera, id: gig.right, blend: 3s}
  - {at: 35s, do: camera, id: gig.wide, blend: 4s}
  - {at: 36s, do: cue, id: gig.confetti, pos: [8, 8.5, 3]}
  - {at: 36s, do: cue, id: gig.confetti, pos: [16, 8.5, 3]}
  - {at: 38s, do: mark, name: results}

expect:
  - {event: judgement, result: good, count: 4}
  - order:
      - {event: judgement, note: 26, combo: 26}
      - {event: judgement, note: 27, result: miss, error_ms: 150, combo: 0}
      - {event: sound, id: rhythm.miss}
      - {event: judgement, note: 28, result: miss}
      - {event: judgement, note: 29, result: perfect, combo: 1}
  - {at: 20s, value: rhythm.lyric, is: Walk with me down Glass Avenue}
  - {event: tap, count: 0}
  - {event: chart, result: finished, score: 70000, best_combo: 46, rank: A}
  - {from: 38s, value: hud.chart.results, is: true}
  - {event: cue, result: budget_exceeded, count: 0}
