# Each refusal of the gate in turn, and its recovery; then one heavy effect on the strongest tier and on the weakest.
# The cues are the scene's own, since its expectations count their slots and particles.
format: 1
title: Effects under budget
cell: stealth
duration: 44s
settings: {budget: true, quality: console}

cells:
  stealth: {look: range, camera: range, hud: bare}
looks:
  range: {like: night, rain: 0, wet: 1, daylight: 1.2}
huds:
  bare: {theme: field}
cameras:
  range: {rig: fixed, fov: 62, distance: 15, heading: -90, pitch: 17, side: 2.2, lift: -0.4, sweep: 4, cutaway: false, lag: 0s}
  range.near: {like: range, distance: 10.5, side: 1.6, pitch: 13, lift: 0.7}
  range.wide: {like: range, distance: 14, side: 2.1, pitch: 12, lift: 0.9}

cues:
  range.flash:
    family: range
    bucket: hero
    cooldown: 1s
    life: 0.9s
    light: {lux: 3, radius: 6, color: "#ffc27a", life: 0.9, lift: 0.4}
    emitters:
      star: {shape: flare, count: 1, life: 0.22, speed: 0, size: [1.8, 0.5], glow: 1.2, colors: ["#fff4dc", "#ff9a3000"]}
      shock: {shape: ring, flat: true, ground: true, lift: 0.05, life: 1, size: [0.4, 3.2, 4, 4.3], thickness: 0.06, glow: 0.9, colors: ["#ffd9a0", "#ff7a2000"]}
      sparks: {shape: streak, count: 160, life: [0.7, 1], spread: 42, speed: [3, 7], gravity: 10, bounce: 0.4, size: 0.03, trail: 0.06, glow: 1.4, colors: ["#ffd890", "#ffa53a", "#ff7820", "#e0400000"]}
  range.beacon:
    family: range
    bucket: hero
    max_active: 3
    life: 3s
    period: 0.75s
    light: {lux: 0.7, radius: 3.5, color: "#52f0a8", steady: true, flicker: 0.2, lift: 0.8}
    emitters:
      pulse: {shape: ring, flat: true, lift: 0.05, size: [0.3, 1.7], thickness: 0.08, glow: 0.9, colors: ["#b8ffe0", "#20d08000"]}
      helix: {shape: ribbon, count: 2, over: 1, life: 1, from: circle, radius: 0.36, spread: 0, speed: 3.4, swirl: 2.2, trail: 0.4, size: [0.09, 0.07, 0], glow: 1.2, colors: ["#70ffc0", "#20d888"]}
      motes: {shape: streak, rate: 60, from: disc, radius: 0.4, life: [0.6, 1], spread: 0, speed: [2, 4], size: [0.03, 0.01], trail: 0.06, glow: 1.4, colors: ["#70ffc0", "#30e896", "#0a906000"]}
      shaft: {shape: beam, length: 2.6, spread: 0, size: [0.1, 0.06, 0.1], glow: 1.5, colors: ["#30e896"]}
  range.torch:
    family: range
    bucket: hero
    life: 4s
    period: 0.5s
    emitters:
      pool: {shape: decal, ground: true, size: 1.5, glow: 0.5, colors: ["#ff701890"]}
      tongues: {shape: flame, rate: 20, radius: 0.07, lift: 0.1, life: [0.7, 1], spread: 8, speed: [1.2, 1.9], size: [0.3, 0.12], trail: 0.14, glow: 0.8, colors: ["#ffb040", "#ff6a14", "#c0280000"]}
      embers: {shape: streak, rate: 12, life: [0.7, 1], spread: 22, speed: [2, 3.4], turbulence: 0.15, size: 0.025, glow: 4, colors: ["#ffd890", "#ff500000"]}
  range.wisp:
    family: range
    life: 5s
    period: 1.25s
    emitters:
      core: {shape: flare, count: 2, over: 1, life: 1, speed: 0, size: [0.1, 0.36, 0.1], glow: 0.8, colors: ["#80c8ff00", "#70b8ff", "#6080ff00"]}
      motes: {shape: streak, rate: 24, from: circle, radius: 0.2, life: [0.6, 1], spread: 5, speed: [0.3, 0.9], swirl: 1.1, size: [0.02, 0.008], trail: 0.07, glow: 0.9, colors: ["#60b8ff", "#4a9cff", "#5030e000"]}
  range.geyser:
    family: range
    bucket: hero
    life: 3s
    period: 1s
    light: {lux: 0.9, radius: 4.5, color: "#d070ff", steady: true, flicker: 0.2, lift: 1.5}
    emitters:
      spray: {shape: streak, count: 4000, over: 1, radius: 0.06, life: [0.5, 1], spread: 11, speed: [6, 12], gravity: 20, bounce: 0.3, size: 0.024, trail: 0.012, glow: 1.3, colors: ["#c070ff28", "#c060ffc0", "#ff70d0e0", "#5030e000"]}
  range.maelstrom:
    family: range
    bucket: hero
    life: 10s
    period: 2.5s
    light: {lux: 1.1, radius: 8, color: "#ffa050", steady: true, flicker: 0.2, lift: 2}
    emitters:
      seal: {shape: ring, pattern: runes, flat: true, lift: 0.05, size: 8.4, thickness: 0.1, spin: 0.04, glow: 0.8, colors: ["#ff9a4040", "#ff9a40", "#ff9a4040"]}
      funnel: {shape: streak, count: 6000, over: 1, from: circle, radius: 0.55, life: [0.7, 1], spread: 27, speed: [1.9, 2.6], swirl: 0.7, size: 0.028, trail: 0.035, glow: 1.3, colors: ["#ff701008", "#ff601450", "#ff4814b0", "#ff3030d0", "#a0104000"]}
      spine: {shape: streak, count: 1500, over: 1, from: circle, radius: 0.15, life: [0.4, 0.7], spread: 3, speed: [2.5, 4], swirl: 2, size: 0.025, trail: 0.03, glow: 1.2, colors: ["#ffa03014", "#ffa03048", "#ff601000"]}
      skirt: {shape: streak, count: 4500, over: 1, from: circle, radius: 3.6, lift: 0.15, heading: in, life: [0.7, 1], spread: 7, speed: [1, 1.3], swirl: 0.3, size: 0.026, trail: 0.04, glow: 1.1, colors: ["#2060ff00", "#1870ffb0", "#2088ff60", "#ff702014"]}

stage:
  ambient: 0.1
  map: |
    WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
    ..BBBBBB......oooooo...RRRRRR.....
    ..BBBBBB......oooooo...RRRRRR.....
    ..................................
    ..................................
    ........,,,,,,,,,,,,,.............
    ........,,,,,,,,,,,,,.............
    ........,,,,,,,,,,,,,.............
    ........,,,,=====,,,,.............
    ........,,,,=====,,,,.............
    ........,,,,=====,,,,.............
    ........,,,,=====,,,,.............
    ........,,,,=====,,,,.............
    ........,,,,,,,,,,,,,.............
    ........,,,,,,,,,,,,,.............
    ........,,,,,,,,,,,,,.............
    ..................................
    ..................................
    ..................................
    ..................................
    ..................................
    ..................................
  legend:
    ".": {surface: asphalt}
    ",": {surface: rock}
    "=": {surface: metal}
    W: {wall: true, surface: cladding, height: 7}
    B: {wall: true, surface: container.blue, height: 5.2}
    R: {wall: true, surface: container.red, height: 5.2}
    o: {wall: true, surface: container.blue, height: 2.6}
  lights:
    - {id: west, pos: [6.5, 5.6, 4.2], radius: 6, lux: 0.9, facing: 0}
    - {id: east, pos: [22.5, 5.6, 4.2], radius: 6, lux: 0.9, facing: 180}
    - {id: shutter, pos: [11, 1.5, 3.9], radius: 4.5, lux: 0.8, fixture: lamp.wall, facing: 90, color: "#a8e6ff"}
  props:
    - {id: shutter, pos: [11, 1.5], facing: 90}
    - {id: barrels, pos: [8.7, 3.6]}
    - {id: crates, pos: [21.2, 3.6]}
    - {id: forklift, pos: [4.5, 6.5], facing: 30}
    - {id: cone, pos: [8.3, 5.3]}
    - {id: cone, pos: [20.7, 5.3]}
    - {id: cone, pos: [8.3, 15.7]}
    - {id: cone, pos: [20.7, 15.7]}
actors:
  - {id: artist, kind: operative, pos: [9.2, 6.4], facing: 40}

script:
  - {at: 0s, do: camera, id: range.near, pos: [14.5, 10.5]}
  - {at: 0s, do: mark, name: cooldown}
  - {at: 0s, do: label, text: Cooldown, detail: "Asked for three times a second, it spawns once", for: 4.8s}
  - {at: 30t, every: 1s, times: 4, do: cue, id: range.flash, pos: [12.3, 10.5, 0.5]}
  - {at: 50t, every: 1s, times: 3, do: cue, id: range.flash, pos: [14.9, 10.5, 0.5]}
  - {at: 70t, every: 1s, times: 3, do: cue, id: range.flash, pos: [17.5, 10.5, 0.5]}

  - {at: 5s, do: mark, name: max-active}
  - {at: 5s, do: label, text: A cue's own cap, detail: "Three may run, so the fourth waits for the first", for: 5.8s}
  - {at: 5.2s, do: cue, id: range.beacon, pos: [11.5, 10.5]}
  - {at: 5.6s, do: cue, id: range.beacon, pos: [13.5, 10.5]}
  - {at: 6s, do: cue, id: range.beacon, pos: [15.5, 10.5]}
  - {at: 6.4s, every: 0.6s, times: 4, do: cue, id: range.beacon, pos: [17.5, 10.5]}

  - {at: 10.6s, do: camera, id: range, pos: [14.5, 10.5], blend: 1.2s}
  - {at: 11s, do: mark, name: bucket}
  - {at: 11s, do: label, text: A full bucket, detail: "32 hero effects play out, and the 33rd is refused", for: 6.8s}
  - {at: 672t, do: cue, id: range.torch, pos: [14.50, 15.10]}
  - {at: 675t, do: cue, id: range.torch, pos: [13.60, 15.01]}
  - {at: 678t, do: cue, id: range.torch, pos: [12.74, 14.75]}
  - {at: 681t, do: cue, id: range.torch, pos: [11.94, 14.32]}
  - {at: 684t, do: cue, id: range.torch, pos: [11.25, 13.75]}
  - {at: 687t, do: cue, id: range.torch, pos: [10.68, 13.06]}
  - {at: 690t, do: cue, id: range.torch, pos: [10.25, 12.26]}
  - {at: 693t, do: cue, id: range.torch, pos: [9.99, 11.40]}
  - {at: 696t, do: cue, id: range.torch, pos: [9.90, 10.50]}
  - {at: 699t, do: cue, id: range.torch, pos: [9.99, 9.60]}
  - {at: 702t, do: cue, id: range.torch, pos: [10.25, 8.74]}
  - {at: 705t, do: cue, id: range.torch, pos: [10.68, 7.94]}
  - {at: 708t, do: cue, id: range.torch, pos: [11.25, 7.25]}
  - {at: 711t, do: cue, id: range.torch, pos: [11.94, 6.68]}
  - {at: 714t, do: cue, id: range.torch, pos: [12.74, 6.25]}
  - {at: 717t, do: cue, id: range.torch, pos: [13.60, 5.99]}
  - {at: 720t, do: cue, id: range.torch, pos: [14.50, 5.90]}
  - {at: 723t, do: cue, id: range.torch, pos: [15.40, 5.99]}
  - {at: 726t, do: cue, id: range.torch, pos: [16.26, 6.25]}
  - {at: 729t, do: cue, id: range.torch, pos: [17.06, 6.68]}
  - {at: 732t, do: cue, id: range.torch, pos: [17.75, 7.25]}
  - {at: 735t, do: cue, id: range.torch, pos: [18.32, 7.94]}
  - {at: 738t, do: cue, id: range.torch, pos: [18.75, 8.74]}
  - {at: 741t, do: cue, id: range.torch, pos: [19.01, 9.60]}
  - {at: 744t, do: cue, id: range.torch, pos: [19.10, 10.50]}
  - {at: 747t, do: cue, id: range.torch, pos: [19.01, 11.40]}
  - {at: 750t, do: cue, id: range.torch, pos: [18.75, 12.26]}
  - {at: 753t, do: cue, id: range.torch, pos: [18.32, 13.06]}
  - {at: 756t, do: cue, id: range.torch, pos: [17.75, 13.75]}
  - {at: 759t, do: cue, id: range.torch, pos: [17.06, 14.32]}
  - {at: 762t, do: cue, id: range.torch, pos: [16.26, 14.75]}
  - {at: 765t, do: cue, id: range.torch, pos: [15.40, 15.01]}
  - {at: 13.1s, every: 0.7s, times: 4, do: cue, id: range.torch, pos: [14.5, 10.5], for: 2.5s}

  - {at: 18s, do: mark, name: systems}
  - {at: 18s, do: quality, id: switch2-quality}
  - {at: 18s, do: label, text: The tier's systems, detail: "This tier runs 36, whichever buckets they are in", for: 6.8s}
  - {at: 18.2s, do: cue, id: range.beacon, pos: [12, 10.5]}
  - {at: 18.2s, do: cue, id: range.beacon, pos: [17, 10.5]}
  - {at: 1104t, do: cue, id: range.wisp, pos: [15.3, 10.5, 0.6]}
  - {at: 1106t, do: cue, id: range.wisp, pos: [13.7, 11.3, 2.1]}
  - {at: 1108t, do: cue, id: range.wisp, pos: [14.6, 9.1, 1.2]}
  - {at: 1110t, do: cue, id: range.wisp, pos: [15.5, 11.8, 2.6]}
  - {at: 1112t, do: cue, id: range.wisp, pos: [12.7, 10.2, 1.7]}
  - {at: 1114t, do: cue, id: range.wisp, pos: [16.2, 9.4, 0.8]}
  - {at: 1116t, do: cue, id: range.wisp, pos: [14.0, 12.5, 2.3]}
  - {at: 1118t, do: cue, id: range.wisp, pos: [13.5, 8.5, 1.4]}
  - {at: 1120t, do: cue, id: range.wisp, pos: [16.8, 11.3, 2.9]}
  - {at: 1122t, do: cue, id: range.wisp, pos: [12.2, 11.5, 1.9]}
  - {at: 1124t, do: cue, id: range.wisp, pos: [15.6, 8.1, 1.0]}
  - {at: 1126t, do: cue, id: range.wisp, pos: [15.3, 13.1, 2.5]}
  - {at: 1128t, do: cue, id: range.wisp, pos: [12.0, 9.1, 1.6]}
  - {at: 1130t, do: cue, id: range.wisp, pos: [17.4, 9.9, 0.7]}
  - {at: 1132t, do: cue, id: range.wisp, pos: [12.7, 13.0, 2.2]}
  - {at: 1134t, do: cue, id: range.wisp, pos: [14.1, 7.3, 1.2]}
  - {at: 1136t, do: cue, id: range.wisp, pos: [17.0, 12.6, 2.7]}
  - {at: 1138t, do: cue, id: range.wisp, pos: [11.1, 10.6, 1.8]}
  - {at: 1140t, do: cue, id: range.wisp, pos: [17.0, 8.0, 0.9]}
  - {at: 1142t, do: cue, id: range.wisp, pos: [14.3, 14.1, 2.4]}
  - {at: 1144t, do: cue, id: range.wisp, pos: [12.2, 7.7, 1.5]}
  - {at: 1146t, do: cue, id: range.wisp, pos: [18.2, 11.0, 2.9]}
  - {at: 1148t, do: cue, id: range.wisp, pos: [11.4, 12.7, 2.0]}
  - {at: 1150t, do: cue, id: range.wisp, pos: [15.4, 6.7, 1.1]}
  - {at: 1152t, do: cue, id: range.wisp, pos: [16.5, 14.0, 2.6]}
  - {at: 1154t, do: cue, id: range.wisp, pos: [10.6, 9.3, 1.7]}
  - {at: 1156t, do: cue, id: range.wisp, pos: [18.3, 8.8, 0.8]}
  - {at: 1158t, do: cue, id: range.wisp, pos: [12.9, 14.4, 2.2]}
  - {at: 1160t, do: cue, id: range.wisp, pos: [13.0, 6.4, 1.3]}
  - {at: 1162t, do: cue, id: range.wisp, pos: [18.4, 12.5, 2.8]}
  - {at: 1164t, do: cue, id: range.wisp, pos: [10.2, 11.6, 1.9]}
  - {at: 1166t, do: cue, id: range.wisp, pos: [16.9, 6.7, 1.0]}
  - {at: 1168t, do: cue, id: range.wisp, pos: [15.3, 15.0, 2.5]}
  - {at: 1170t, do: cue, id: range.wisp, pos: [10.8, 7.6, 1.5]}
  - {at: 1182t, do: cue, id: range.wisp, pos: [15.7, 10.4, 0.6]}
  - {at: 1192t, do: cue, id: range.wisp, pos: [13.3, 11.8, 2.1]}
  - {at: 1202t, do: cue, id: range.wisp, pos: [14.5, 8.2, 1.2]}
  - {at: 1212t, do: cue, id: range.wisp, pos: [16.4, 12.6, 2.7]}
  - {at: 1222t, do: cue, id: range.wisp, pos: [11.1, 10.2, 1.8]}
  - {at: 1232t, do: cue, id: range.wisp, pos: [17.6, 8.1, 0.8]}
  - {at: 21.2s, do: cue, id: range.flash, pos: [14.5, 10.5, 0.5]}

  - {at: 25s, do: mark, name: particles}
  - {at: 25s, do: label, text: The tier's particles, detail: "Each reserves 4,000 of the 12,600 left to cues", for: 6.8s}
  - {at: 25.4s, do: cue, id: range.geyser, pos: [10.5, 10.5]}
  - {at: 25.9s, do: cue, id: range.geyser, pos: [13.2, 10.5]}
  - {at: 26.4s, do: cue, id: range.geyser, pos: [15.8, 10.5]}
  - {at: 26.9s, every: 0.5s, times: 4, do: cue, id: range.geyser, pos: [18.5, 10.5]}

  - {at: 31.6s, do: camera, id: range.wide, pos: [14.5, 10.5], blend: 1.5s}
  - {at: 32s, do: mark, name: ultra}
  - {at: 32s, do: quality, id: pc-ultra}
  - {at: 32s, do: label, text: At its best, detail: "24,000 particles on pc-ultra", for: 5.3s}
  - {at: 32.2s, do: cue, id: range.maelstrom, pos: [14.5, 10.5], for: 11.5s}
  - {at: 37.5s, do: mark, name: handheld}
  - {at: 37.5s, do: quality, id: switch2-performance}
  - {at: 37.5s, do: label, text: On a weak platform, detail: "The same effect runs on, with 7,200", for: 6.3s}

expect:
  - {event: cue, id: range.flash, result: cooling_down, count: 6}
  - {event: cue, id: range.flash, result: spawned, count: 5}
  - {event: cue, cap: max_active, holders: [range.beacon], count: 3}
  - {event: cue, id: range.beacon, result: spawned, tick: 492, count: 1}      # as the first ends
  - {from: 12.8s, to: 15.2s, value: vfx.hero.active, is: 32}
  - {event: cue, cap: bucket, holders: [range.torch], count: 3}
  - {event: cue, id: range.torch, result: spawned, count: 33}
  - {at: 20.5s, value: vfx.systems, is: 36}
  - {event: cue, cap: systems, holders: [range.beacon, range.wisp], count: 6}
  - {event: cue, id: range.flash, result: spawned, tick: 1272, count: 1}      # in a beacon's place
  - {at: 27s, value: vfx.reserved, is: 12000}
  - {event: cue, cap: particles, holders: [range.geyser], count: 3}
  - {event: cue, id: range.geyser, result: spawned, count: 4}
  - {at: 37s, value: vfx.tier, is: pc-ultra}
  - {at: 37s, value: vfx.reserved, is: 24000}
  - {at: 37s, value: vfx.particles, above: 15000}
  - {from: 37.5s, to: 43.5s, value: vfx.reserved, is: 7200}
  - {from: 37.5s, to: 44s, value: vfx.particles, below: 7201}
  - {at: 44s, value: vfx.systems, is: 0}
