# The rhythm mode at level 5, in a breaker's yard. Press Tab and play it with D, F, J and K.
format: 1
title: Scrapyard Heart
cell: arcade
duration: 43.5s
seed: 5

cells:
  arcade: {camera: gig, look: yard, hud: rhythm.rust, controls: rhythm}
looks:
  yard:
    zenith: "#060c14"
    horizon: "#284850"
    cloud: "#34484cb0"
    fog: 130
    skylight: "#6898b0"
    daylight: 1.5
    sun: {color: "#90c8e0", power: 0.8, heading: -70, elevation: 35}
    haze: 1.1
    rim: "#ff8040"
    ground: dirt
    scenery:
      cranes: {model: crane, count: 12, distance: [30, 70], scale: [0.7, 1], square: true}
      wrecks: {model: street.wreck, count: 40, distance: [1, 16]}
    grade: {exposure: 1.7, contrast: 0.45, saturation: 1.05, shadows: "#040506", bloom: 0.8, threshold: 0.72, vignette: 0.5}
figures:
  band.singer: {palette: {coat: "#807468", shirt: "#202028", hair: "#e02848"}}
  fan.nodding: {palette: {coat: "#38302c", skin: "#684838", hair: "#181414", light: "#ff9030"}}
  fan.waving: {palette: {coat: "#482820"}}

stage:
  map: |
    OOOOOOrrrrrrbbbbbbBBBBBB
    OOOOOOrrrrrrbbbbbbBBBBBB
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
    ".": {surface: asphalt}
    S: {surface: metal, height: 1.2}
    R: {surface: metal, height: 1.75}
    r: {wall: true, surface: container.red, height: 3.9}
    b: {wall: true, surface: container.blue, height: 3.9}
    O: {wall: true, surface: container.ochre, height: 5.2}
    B: {wall: true, surface: container.red, height: 5.2}
  ambient: 0.1
  lights:
    - {id: key, pos: [12, 8.6, 5], radius: 7, lux: 0.8, color: "#fff0d8", fixture: lamp.none}
    - {id: red-left, pos: [6.8, 7.2, 4.65], radius: 4.5, lux: 1.5, color: "#ff5028", fixture: lamp.spot}
    - {id: white-left, pos: [9.3, 7.2, 4.65], radius: 4.5, lux: 0.9, color: "#ffc880", fixture: lamp.spot}
    - {id: white-right, pos: [14.7, 7.2, 4.65], radius: 4.5, lux: 0.9, color: "#ffc880", fixture: lamp.spot}
    - {id: red-right, pos: [17.2, 7.2, 4.65], radius: 4.5, lux: 1.5, color: "#ff5028", fixture: lamp.spot}
    - {id: wash, pos: [12, 2.2, 3.7], radius: 7, lux: 0.9, color: "#50c8e0", fixture: lamp.spot}
  props:
    - {id: gig.truss, pos: [12, 7.2, 1.2], facing: 90}
    - {id: gig.footlights, pos: [12, 8.05, 1.12], facing: 90}
    - {id: gig.speakers, pos: [4.1, 7.2, 0], facing: 75}
    - {id: gig.speakers, pos: [19.9, 7.2, 0], facing: 105}
    - {id: gig.amplifier, pos: [7.2, 3.6], facing: 85}
    - {id: gig.amplifier, pos: [8.3, 3.5], facing: 90}
    - {id: gig.amplifier, pos: [10.4, 3.2], facing: 90}
    - {id: gig.amplifier, pos: [17.6, 3.6], facing: 95}
    - {id: barrel, pos: [6, 6.2]}
    - {id: barrel, pos: [18, 6.2]}
    - {id: street.wreck, pos: [8.5, 1, 3.9], facing: 8}
    - {id: street.car.yellow, pos: [15, 1, 3.9], facing: 172}
    - {id: street.tyres, pos: [2.6, 8.4]}
    - {id: street.wreck, pos: [1.9, 4.6], facing: 60}
    - {id: forklift, pos: [22, 5.4], facing: 130}
    - {id: gig.wedge, pos: [10.6, 7.6], facing: 90}
    - {id: gig.wedge, pos: [13.4, 7.6], facing: 90}

actors:
  - {id: singer, kind: band.singer, pos: [12, 6.8], facing: 90, player: true}
  - {id: guitar, kind: band.guitarist, pos: [8.4, 6.7], facing: 75}
  - {id: bass, kind: band.bassist, pos: [16.2, 6.4], facing: 105}
  - {id: drums, kind: band.drummer, pos: [14.5, 3.6], facing: 90}
  - {id: front, kind: fan.waving, pos: [12, 9.6], facing: -90, count: 11, columns: 11, spacing: 1.45}
  - {id: second, kind: fan.jumping, pos: [12.3, 10.4], facing: -90, count: 9, columns: 9, spacing: 1.7}
  - {id: third, kind: fan.nodding, pos: [11.8, 11.3], facing: -90, count: 12, columns: 12, spacing: 1.3}
  - {id: fourth, kind: fan.waving, pos: [12.2, 12.3], facing: -90, count: 8, columns: 8, spacing: 1.6}
  - {id: fifth, kind: fan.jumping, pos: [11.9, 13.4], facing: -90, count: 8, columns: 8, spacing: 1.5}
  - {id: sixth, kind: fan.nodding, pos: [12, 14.6], facing: -90, count: 10, columns: 10, spacing: 1.05}
  - {id: seventh, kind: fan.waving, pos: [12.2, 15.8], facing: -90, count: 6, columns: 6, spacing: 1.5}
  - {id: back, kind: fan.nodding, pos: [11.9, 17], facing: -90, count: 7, columns: 7, spacing: 0.95}

cues:
  gig.pulse: {life: 0.5s, light: {lux: 1.1, color: "#ff7038"}}

script:
  - at: 0s
    do: chart
    id: scrapyard
    perform:
      error: -6ms
      spread: 30ms
      notes: {9: 58ms, 19-20: -66ms, 37: skip, 52: 72ms, 76: -80ms, 96: 61ms, 111-112: skip, 113: 84ms, 122: -55ms, 143-144: 12ms}
  - {at: 0s, do: camera, id: gig.wide}
  - {at: 0.1s, do: camera, id: gig, blend: 2.8s}
  - {at: 3s, every: 0.75s, times: 45, do: cue, id: gig.pulse, pos: [12, 6, 3]}
  - {at: 9s, do: camera, id: gig.right, blend: 2s}
  - {at: 14s, do: camera, id: gig, blend: 1s}
  - {at: 15s, do: mark, name: chorus}
  - {at: 15s, every: 1.5s, times: 15, do: cue, id: gig.flame, pos: [6, 6.2, 2.1]}
  - {at: 15s, every: 1.5s, times: 15, do: cue, id: gig.flame, pos: [18, 6.2, 2.1]}
  - {at: 26s, do: camera, id: gig.right, actor: guitar, blend: 1s}
  - {at: 27s, do: mark, name: solo}
  - {at: 27s, every: 3s, times: 2, do: cue, id: gig.fountain, pos: [10, 5.6]}
  - {at: 32s, do: camera, id: gig, blend: 1s}
  - {at: 36s, do: camera, id: gig.wide, blend: 3s}
  - {at: 36s, do: cue, id: gig.fountain, pos: [7, 7.6]}
  - {at: 36s, do: cue, id: gig.fountain, pos: [17, 7.6]}
  - {at: 38s, do: mark, name: results}

expect:
  - {event: judgement, count: 144}
  - {event: judgement, note: 20, result: good, error_ms: -66}
  - {event: judgement, note: 113, result: good, error_ms: 84, combo: 1}   # back in after dropping two notes of the solo
  - {from: 27.5s, to: 33s, value: rhythm.lyric, is: ""}
  - {at: 38s, value: rhythm.misses, is: 3}
  - {event: tap, count: 0}
  - {event: chart, result: finished, score: 137000, best_combo: 73, rank: S}
  - {event: cue, result: budget_exceeded, count: 0}
