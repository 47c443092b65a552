# The rhythm mode at level 1, at a harbour festival. Press Tab and play it with D, F, J and K.
format: 1
title: Paper Lanterns
cell: arcade
duration: 41.5s
seed: 1

cells:
  arcade: {camera: gig, look: harbour.dusk, hud: rhythm.dusk, controls: rhythm}
looks:
  harbour.dusk:
    zenith: "#282070"
    horizon: "#f07c58"
    cloud: "#b0487890"
    fog: 420
    skylight: "#a088c8"
    daylight: 1.3
    sun: {color: "#ffa060", power: 1.3, heading: -104, elevation: 8}
    lamp: "#ffc078"
    haze: 0.4
    rim: "#ff9060"
    ground: harbour.water
    level: -0.7
    scenery:
      islands: {model: hill.green, count: 16, distance: [160, 330], scale: [0.6, 1.3]}
      boats: {model: boat, count: 16, distance: [10, 70], scale: [1, 1.5]}
    grade: {exposure: 1.6, contrast: 0.35, saturation: 1.1, shadows: "#0a0414", bloom: 0.7, threshold: 0.75, vignette: 0.4}
materials:
  harbour.water: {like: water, color: "#38487c", gloss: 0.2}
models:
  gig.footlights: {palette: {bulb: "#ffc060"}}
figures:
  band.singer: {palette: {coat: "#20a098"}}
  fan.nodding: {palette: {coat: "#684058", skin: "#845848", light: "#ffc050"}}
  fan.waving: {palette: {coat: "#386068"}}
  fan.jumping: {palette: {coat: "#805c38"}}

stage:
  map: |
    ........................
    ........................
    .....SSSSSSSSSSSSSS.....
    .....SSSRRRSSSSSSSS.....
    .....SSSRRRSSSSSSSS.....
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
    ".": {surface: wood}
    S: {surface: wood, height: 1.2}
    R: {surface: wood, height: 1.5}
  ambient: 0.3
  lights:
    - {id: key, pos: [12, 8.6, 4.4], radius: 7, lux: 0.9, fixture: lamp.none}
    - {id: left, pos: [6.2, 7.5, 3.3], radius: 5, lux: 1.2, fixture: lamp.lantern}
    - {id: right, pos: [17.8, 7.5, 3.3], radius: 5, lux: 1.2, fixture: lamp.lantern, facing: 180}
  props:
    - {id: gig.festoon, pos: [12, 2.4, 1.2], facing: 90}
    - {id: gig.festoon, pos: [12, 5.4, 1.2], facing: 90}
    - {id: gig.footlights, pos: [12, 8.05, 1.12], facing: 90}
    - {id: palm, pos: [3.4, 4]}
    - {id: palm, pos: [1.2, 7], facing: 120}
    - {id: palm, pos: [20.8, 3.5], facing: 200}
    - {id: palm, pos: [22.6, 7.5], facing: 60}
    - {id: barrels, pos: [6.3, 3.4]}
    - {id: gig.amplifier, pos: [17.6, 3.6], facing: 100}
    - {id: street.stall, pos: [2.4, 9.5], facing: 30}
    - {id: street.stall.blue, pos: [21.6, 9.5], facing: 150}
    - {id: gig.wedge, pos: [10.6, 7.6], facing: 90}
    - {id: gig.wedge, pos: [13.4, 7.6], facing: 90}

actors:
  - {id: singer, kind: band.singer, pos: [12, 6.8], facing: 90, player: true}
  - {id: pans, kind: band.pans, pos: [7.8, 6.3], facing: 75}
  - {id: guitar, kind: band.guitarist, pos: [16.2, 6.4], facing: 105}
  - {id: drums, kind: band.drummer, pos: [9.5, 3.6], facing: 90}
  - {id: bass, kind: band.bassist, pos: [14.4, 4.4], facing: 95}
  - {id: front, kind: fan.waving, pos: [12, 9.6], facing: -90, count: 11, columns: 11, spacing: 1.45}
  - {id: second, kind: fan.jumping, pos: [12.3, 10.4], facing: -90, count: 9, columns: 9, spacing: 1.7}
  - {id: third, kind: fan.nodding, pos: [11.8, 11.3], facing: -90, count: 12, columns: 12, spacing: 1.3}
  - {id: fourth, kind: fan.waving, pos: [12.2, 12.3], facing: -90, count: 8, columns: 8, spacing: 1.6}
  - {id: fifth, kind: fan.jumping, pos: [11.9, 13.4], facing: -90, count: 8, columns: 8, spacing: 1.5}
  - {id: sixth, kind: fan.nodding, pos: [12, 14.6], facing: -90, count: 10, columns: 10, spacing: 1.05}
  - {id: seventh, kind: fan.waving, pos: [12.2, 15.8], facing: -90, count: 6, columns: 6, spacing: 1.5}
  - {id: back, kind: fan.nodding, pos: [11.9, 17], facing: -90, count: 7, columns: 7, spacing: 0.95}

cues:
  gig.pulse: {life: 0.55s, light: {lux: 0.7, color: "#ffb060"}}

script:
  - at: 0s
    do: chart
    id: lanterns
    perform:
      error: 12ms   # this player drags a little, as the results show
      spread: 26ms
      notes: {3: 64ms, 10: skip, 16: -58ms, 23: 92ms, 45: 66ms}
  - {at: 0s, do: camera, id: gig.wide}
  - {at: 0.1s, do: camera, id: gig, blend: 4.5s}
  - {at: 0s, every: 12s, do: cue, id: gig.sky-lanterns, pos: [12, -12, 3]}
  - {at: 4.8s, every: 0.6s, times: 49, do: cue, id: gig.pulse, pos: [12, 6, 3]}
  - {at: 13s, do: camera, id: gig.right, blend: 4s}
  - {at: 22s, do: camera, id: gig, blend: 2s}
  - {at: 24s, do: mark, name: chorus}
  - {at: 24s, every: 4.8s, do: cue, id: gig.firework, pos: [7, -28, 6]}
  - {at: 26.4s, every: 4.8s, do: cue, id: gig.firework, pos: [17, -28, 6.5]}
  - {at: 32s, do: camera, id: gig.wide, blend: 4s}
  - {at: 33.6s, do: cue, id: gig.confetti, pos: [12, 8.5, 3]}
  - {at: 36s, do: mark, name: results}

expect:
  - {event: judgement, note: 3, result: good, error_ms: 64}
  - {event: judgement, result: miss, count: 1}
  - {event: judgement, note: 10, result: miss, combo: 0}
  - {event: judgement, note: 45, result: perfect, error_ms: 66}   # by its own window
  - {at: 5s, value: rhythm.lyric, is: "Light a lantern, let it go"}
  - {at: 11s, value: rhythm.combo, is: 9}
  - {event: chart, result: finished, score: 43500, best_combo: 36, rank: A}
  - {at: 36s, value: rhythm.mean_error_ms, near: 12, within: 5}
  - {event: cue, result: budget_exceeded, count: 0}
