# Every built-in cue, with its id and its cost. Each family has a mark: v4preview play vfx-gallery --at signs
# Time slows for what would be over in a few frames.
format: 1
title: Effects gallery
cell: stealth
duration: 162.35s

cells:
  stealth: {look: studio, camera: mid, floor: studio}
looks:
  studio: # dusk, where both what glows and what only covers can be read
    zenith: "#060c24"
    horizon: "#44587c"
    cloud: "#34446c50"
    fog: 110
    skylight: "#8c9cc8"
    daylight: 1.2
    rim: "#9fb8f0"
    ground: studio.plain
    sun: {color: "#ffdcb8", power: 1.25, heading: 55, elevation: 36}
    grade: {exposure: 1.4, contrast: 0.5, saturation: 1.08, bloom: 0.7, threshold: 0.75, vignette: 0.5}
    scenery:
      hills: {model: studio.hill, count: 9, distance: [60, 110], scale: [0.3, 0.6]}
      peaks: {model: studio.hill, count: 9, distance: [130, 220], scale: [0.8, 1.6]}
models:
  studio.hill:
    parts:
      - {shape: prism, sides: 6, at: [0, 0, 8], size: [90, 70, 18], rough: 0.12, profile: [1, 0.4, 0], color: "#141c34"}
materials:
  studio: {color: "#565c6c", cell: 1, seam: 0.35, vary: 0.1}
  studio.plain: {color: "#242c44", cell: 3, facets: true, vary: 0.2}
surfaces:
  studio: {like: concrete, material: studio}
  studio.brick: {like: brick, material: brick}
cameras:
  mid: {rig: fixed, fov: 58, distance: 7.8, heading: -90, pitch: 9, lift: 0.17, lag: 0s, cutaway: false, hud: false, listens: true}
  tight: {like: mid, distance: 3.7, pitch: 12, lift: -0.44}
  close: {like: mid, distance: 5.2, pitch: 10, lift: -0.22}
  near: {like: mid, distance: 6.4, pitch: 9, lift: -0.04}
  wide: {like: mid, distance: 11, pitch: 9, lift: 0.65}
  far: {like: mid, distance: 16, pitch: 8, lift: 1.4}
  vast: {like: mid, distance: 23, pitch: 7, lift: 2.45}
  high: {like: mid, distance: 4.6, pitch: 34, lift: -0.86}
  low: {like: mid, distance: 3.8, pitch: 11, lift: -0.43}
  raised: {like: mid, distance: 9, pitch: 19, lift: -0.01}
  corner: {like: mid, distance: 8.6, pitch: 11, lift: 0.2, heading: -68}
  level: {like: mid, distance: 7.5, pitch: 2, lift: 0.5}
kinds:
  model: {like: operative, team: models, ripples: false}
  victim: {like: model, team: victims, health: 10}
  swordsman: {like: duellist, team: models, weapon: sabre}
  knifeman: {like: swordsman, weapon: dirk}
  tide-caster: {like: model, weapon: tide}
  pyre-caster: {like: model, weapon: pyre}
  hunter-gale: {like: hunter, team: models, charms: [gale, gale.charged]}
  hunter-cinder: {like: hunter, team: models, charms: [cinder, cinder.charged]}
  hunter-ward: {like: hunter, team: models, charms: [ward, ward.charged]}
  hunter-snare: {like: hunter, team: models, charms: [snare, snare.charged]}
  hunter-lull: {like: hunter, team: models, charms: [lull, lull.charged]}
  gunner-1: {like: model, figure: guard, weapon: carbine}
  gunner-2: {like: model, figure: operative, weapon: suppressed-pistol}
  gunner-3: {like: model, figure: fusilier, weapon: service-rifle}
  gunner-4: {like: model, figure: soldier, weapon: kr7}
  gunner-5: {like: model, figure: irregular, weapon: militia-rifle}
weapons:
  tide: {like: pistol, missile: tide.lance, noise: 0}
  pyre: {like: pistol, missile: pyre.crescent, noise: 0}

stage:
  ambient: 0.6
  legend:
    "a": {surface: metal}
    "b": {surface: concrete}
    "c": {surface: wood}
    "d": {surface: glass}
    "e": {surface: water}
    "f": {surface: plaster}
    "g": {surface: asphalt}
    "h": {surface: studio.brick}
    "i": {surface: tiles}
    "j": {surface: fieldstone}
    "k": {surface: ice}
    "l": {surface: dirt}
    "m": {surface: sand}
    "n": {surface: gravel}
    "o": {surface: mud}
    "p": {surface: grass}
    "q": {surface: straw}
    "r": {surface: snow}
    "s": {surface: carpet}
  props:
    - {id: oak, pos: [239.4, 3]}
    - {id: poplar, pos: [250.2, 1.5]}
    - {id: boulder, pos: [248, 7]}
    - {id: fingerpost, pos: [240.6, 8]}
    - {id: hay-cart, pos: [242.8, 2], facing: 20}
  map: |
    ................................................................................................................................................................................................................................................................
    ................................................................................................................................................................................................................................................................
    ................................................................................................................................................................................................................................................................
    ................................................................................................................................................................................................................................................................
    ................................................................................................................................................................................................................................................................
    ................................................................................................................................................................................................................................................................
    ................................................................................................................................................................................................................................................................
    ................................................................................................................................................................................................................................................................
    ................................................................................................................................................................................................................................................................
    ................................................................................................................................................................................................................................................................
    ................................................................................................................................................................aaaabbccddeeffgghhiijjkkllmmnnooppqqrrss........................................................
    ................................................................................................................................................................aaaabbccddeeffgghhiijjkkllmmnnooppqqrrss........................................................
    ................................................................................................................................................................aaaabbccddeeffgghhiijjkkllmmnnooppqqrrss........................................................
    ................................................................................................................................................................................................................................................................
    ................................................................................................................................................................................................................................................................
    ................................................................................................................................................................................................................................................................
    ................................................................................................................................................................................................................................................................
    ................................................................................................................................................................................................................................................................
    ................................................................................................................................................................................................................................................................
    ................................................................................................................................................................................................................................................................
    ................................................................................................................................................................................................................................................................

actors:
  - {id: gale, kind: hunter-gale, pos: [31, 10.5], facing: 0}
  - {id: cinder, kind: hunter-cinder, pos: [42, 10.5], facing: 0}
  - {id: ward, kind: hunter-ward, pos: [53, 10.5], facing: 0}
  - {id: snare, kind: hunter-snare, pos: [64, 10.5], facing: 0}
  - {id: lull, kind: hunter-lull, pos: [75, 10.5], facing: 0}
  - {id: snared, kind: model, pos: [67.5, 10.5], facing: 150}
  - {id: lulled, kind: model, pos: [78.8, 10.5], facing: 160}
  - {id: subject, kind: model, pos: [87, 10.5], facing: 110}
  - {id: left, kind: model, pos: [94.1, 10.5], facing: 65}
  - {id: middle, kind: model, pos: [96, 10.5], facing: 65}
  - {id: right, kind: model, pos: [97.9, 10.5], facing: 65}
  - {id: blade-1, kind: swordsman, pos: [103.05, 10.5], facing: 20}
  - {id: blade-2, kind: swordsman, pos: [104.65, 10.5], facing: 20}
  - {id: blade-3, kind: swordsman, pos: [106.25, 10.5], facing: 20}
  - {id: dirk-1, kind: knifeman, pos: [110.55, 10.5], facing: 20}
  - {id: dirk-2, kind: knifeman, pos: [111.7, 10.5], facing: 20}
  - {id: dirk-3, kind: knifeman, pos: [112.85, 10.5], facing: 20}
  - {id: jeep, kind: vehicle.jeep, pos: [119.5, 10.5], facing: 40, team: models}
  - {id: truck, kind: vehicle.truck, pos: [127, 10.5], facing: 40, team: models}
  - {id: tank, kind: vehicle.tank, pos: [134.5, 10.5], facing: 40, team: models}
  - {id: kestrel, kind: kestrel, pos: [145, 8.5], facing: 0, team: models}
  - {id: shrike, kind: shrike, pos: [145, 6.5], facing: 0, team: models}
  - {id: anvil, kind: anvil, pos: [145, 10.5], facing: 0, team: models}
  - {id: belcher, kind: belcher, pos: [145, 12.5], facing: 0, team: models}
  - {id: gun-1, kind: gunner-1, pos: [202, 10.5], facing: 16}
  - {id: gun-2, kind: gunner-2, pos: [207, 10.5], facing: 16}
  - {id: gun-3, kind: gunner-3, pos: [212, 10.5], facing: 16}
  - {id: gun-4, kind: gunner-4, pos: [217, 10.5], facing: 16}
  - {id: gun-5, kind: gunner-5, pos: [222, 10.5], facing: 16}
  - {id: killer, kind: model, pos: [228, 10.5], facing: 0}
  - {id: victim, kind: victim, pos: [230.3, 10.5], facing: 170}
  - {id: nearest, kind: swordsman, pos: [242.4, 10.5], facing: 60}
  - {id: nearer, kind: model, pos: [245.2, 5.5], facing: 110}
  - {id: further, kind: swordsman, pos: [248.4, 0.8], facing: 100}
  - {id: tide, kind: tide-caster, pos: [1.2, 11.1], facing: 0}
  - {id: pyre, kind: pyre-caster, pos: [1.7, 9.7], facing: 0}

script:
  # Environment
  - {at: 0s, do: mark, name: environment}
  - {at: 0s, do: label, text: Environment, detail: "Blasts, fires and fixtures", for: 1.6s}
  - {at: 0s, do: camera, id: wide, pos: [16, 10.5, 0]}
  - {at: 0.05s, do: cue, id: explosion.frag, pos: [16, 10.5], as: row}
  - {at: 0.05s, do: sound, id: explosion.frag, pos: [16, 10.5]}
  - {at: 0s, do: label, cue: explosion.frag, pos: [16, 11.9], below: true, for: 1.7s}
  - {at: 0.05s, do: slowmo, to: 0.25, hold: 1s, out: 0.4s}
  - {at: 1.55s, do: stop, name: row, fade: 0.15s}
  - {at: 1.7s, do: camera, id: mid, pos: [16, 10.5, 0]}
  - {at: 1.8s, do: cue, id: breach.blast, pos: [15.5, 10.5, 1.1], toward: [16.5, 10.5, 1.1], as: row}
  - {at: 1.8s, do: sound, id: breach.blast, pos: [16, 10.5]}
  - {at: 1.7s, do: label, cue: breach.blast, pos: [16, 11.49], below: true, for: 1.3s}
  - {at: 1.8s, do: slowmo, to: 0.3, hold: 0.5s, out: 0.4s}
  - {at: 2.85s, do: stop, name: row, fade: 0.15s}
  - {at: 3s, do: camera, id: far, pos: [16, 10.5, 0]}
  - {at: 3.1s, do: cue, id: satchel.blast, pos: [16, 10.5], as: row}
  - {at: 3.1s, do: sound, id: satchel.blast, pos: [16, 10.5]}
  - {at: 3s, do: label, cue: satchel.blast, pos: [16, 12.6], below: true, for: 1.9s}
  - {at: 3.1s, do: slowmo, to: 0.4, hold: 0.5s, out: 0.4s}
  - {at: 4.75s, do: stop, name: row, fade: 0.15s}
  - {at: 4.9s, do: camera, id: mid, pos: [16, 10.5, 0]}
  - {at: 4.9s, do: cue, id: environment.blaze, pos: [14.23, 10.5], as: row}
  - {at: 4.9s, do: label, cue: environment.blaze, pos: [14.41, 11.49], below: true, for: 2.6s}
  - {at: 4.9s, do: cue, id: wreck.burns, pos: [17.77, 10.5], as: row}
  - {at: 4.9s, do: label, cue: wreck.burns, pos: [17.59, 11.49], below: true, for: 2.6s}
  - {at: 7.35s, do: stop, name: row, fade: 0.15s}
  - {at: 7.5s, do: camera, id: close, pos: [16, 10.5, 0]}
  - {at: 7.5s, do: cue, id: environment.flame, pos: [14.27, 10.5], as: row}
  - {at: 7.5s, do: label, cue: environment.flame, pos: [14.43, 11.14], below: true, for: 2.4s}
  - {at: 7.5s, do: cue, id: environment.steam, pos: [16, 10.5], as: row}
  - {at: 7.5s, do: label, cue: environment.steam, pos: [16, 11.14], below: true, for: 2.4s}
  - {at: 7.5s, do: cue, id: chimney.smokes, pos: [17.73, 10.5], as: row}
  - {at: 7.5s, do: label, cue: chimney.smokes, pos: [17.57, 11.14], below: true, for: 2.4s}
  - {at: 9.75s, do: stop, name: row, fade: 0.15s}
  - {at: 9.9s, do: camera, id: near, pos: [16, 10.5, 0]}
  - {at: 10s, do: cue, id: lamp.arc, pos: [13.6, 10.5, 2.2], as: row}
  - {at: 9.9s, do: label, cue: lamp.arc, pos: [13.85, 11.31], below: true, for: 1.6s}
  - {at: 10s, every: 0.7s, times: 2, do: cue, id: panel.arc, pos: [15.2, 10.5, 1.2], as: row}
  - {at: 9.9s, do: label, cue: panel.arc, pos: [15.28, 11.31], below: true, for: 1.6s}
  - {at: 10s, every: 0.8s, times: 2, do: cue, id: cloth.swirl, pos: [16.8, 10.5, 1], as: row}
  - {at: 9.9s, do: label, cue: cloth.swirl, pos: [16.72, 11.31], below: true, for: 1.6s}
  - {at: 10s, do: cue, id: bin.spray, pos: [18.4, 10.5, 0.8], as: row}
  - {at: 9.9s, do: label, cue: bin.spray, pos: [18.15, 11.31], below: true, for: 1.6s}
  - {at: 11.35s, do: stop, name: row, fade: 0.15s}

  # Signs
  - {at: 11.5s, do: mark, name: signs}
  - {at: 11.5s, do: label, text: Signs, detail: "Five plain, and then the five charged", for: 1.6s}
  - {at: 11.5s, do: camera, id: corner, pos: [33.6, 10.5, 0]}
  - {at: 11.5s, do: charm, actor: gale, id: gale}
  - {at: 11.5s, do: label, cue: sign.gale, pos: [33.13, 11.68], below: true, for: 1.5s}
  - {at: 11.95s, do: slowmo, to: 0.4, hold: 0.4s, out: 0.4s}
  - {at: 13s, do: camera, id: near, pos: [44.2, 10.5, 0]}
  - {at: 13s, do: charm, actor: cinder, id: cinder}
  - {at: 13s, do: label, cue: sign.cinder, pos: [44.2, 11.31], below: true, for: 1.7s}
  - {at: 13.45s, do: slowmo, to: 0.4, hold: 0.4s, out: 0.4s}
  - {at: 14.7s, do: camera, id: near, pos: [53.1, 10.5, 0]}
  - {at: 14.7s, do: charm, actor: ward, id: ward}
  - {at: 14.7s, do: label, cue: sign.ward, pos: [53.1, 11.31], below: true, for: 1.7s}
  - {at: 16.4s, do: camera, id: raised, pos: [66.1, 10.5, 0]}
  - {at: 16.4s, do: charm, actor: snare, id: snare}
  - {at: 16.4s, do: label, cue: sign.snare, pos: [66.1, 12.11], below: true, for: 1.7s}
  - {at: 18.1s, do: camera, id: near, pos: [77.1, 10.5, 0]}
  - {at: 18.1s, do: charm, actor: lull, id: lull}
  - {at: 18.1s, do: label, cue: sign.lull, pos: [77.1, 11.31], below: true, for: 2.2s}
  - {at: 20.3s, do: camera, id: corner, pos: [34.05, 10.5, 0]}
  - {at: 20.3s, do: charm, actor: gale, id: gale.charged}
  - {at: 20.3s, do: label, cue: sign.gale.charged, pos: [33.58, 11.68], below: true, for: 2.2s}
  - {at: 21.25s, do: slowmo, to: 0.4, hold: 0.4s, out: 0.4s}
  - {at: 22.5s, do: camera, id: raised, pos: [45.1, 10.5, 0]}
  - {at: 22.5s, do: charm, actor: cinder, id: cinder.charged}
  - {at: 22.5s, do: label, cue: sign.cinder.charged, pos: [45.1, 12.11], below: true, for: 2.4s}
  - {at: 23.45s, do: slowmo, to: 0.4, hold: 0.4s, out: 0.4s}
  - {at: 24.9s, do: camera, id: raised, pos: [53.1, 10.5, 0.25]}
  - {at: 24.9s, do: charm, actor: ward, id: ward.charged}
  - {at: 24.9s, do: label, cue: sign.ward.charged, pos: [53.1, 12.11], below: true, for: 2.4s}
  - {at: 27.3s, do: camera, id: raised, pos: [67.2, 10.5, 0]}
  - {at: 27.3s, do: charm, actor: snare, id: snare.charged}
  - {at: 27.3s, do: label, cue: sign.snare.charged, pos: [67.2, 12.11], below: true, for: 2.4s}
  - {at: 29.7s, do: camera, id: mid, pos: [77.1, 10.5, 0.25]}
  - {at: 29.7s, do: charm, actor: lull, id: lull.charged}
  - {at: 29.7s, do: label, cue: sign.lull.charged, pos: [77.1, 11.49], below: true, for: 2.9s}

  # Powers
  - {at: 32.6s, do: mark, name: powers}
  - {at: 32.6s, do: label, text: Powers, detail: "Five, of hard light and heavy matter", for: 1.6s}
  - {at: 32.6s, do: camera, id: raised, pos: [16, 10.5, 0]}
  - {at: 32.6s, do: cue, id: power.singularity, pos: [16, 10.5], as: row}
  - {at: 32.6s, do: sound, id: power.singularity, pos: [16, 10.5]}
  - {at: 32.6s, do: label, cue: power.singularity, pos: [16, 12.11], below: true, for: 3.6s}
  - {at: 36.05s, do: stop, name: row, fade: 0.15s}
  - {at: 36.2s, do: camera, id: raised, pos: [86.6, 10.5, 0]}
  - {at: 36.2s, do: cue, id: power.chain, pos: [83, 10.5, 1.2], toward: [87, 10.5, 1.2], as: row}
  - {at: 36.2s, do: sound, id: power.chain, pos: [86.6, 10.5]}
  - {at: 36.2s, do: label, cue: power.chain, pos: [86.6, 12.11], below: true, for: 1.6s}
  - {at: 37.65s, do: stop, name: row, fade: 0.15s}
  - {at: 37.8s, do: camera, id: raised, pos: [87, 10.5, 0]}
  - {at: 37.8s, do: cue, id: power.barrier, pos: [87, 10.5], as: row}
  - {at: 37.8s, do: sound, id: power.barrier, pos: [87, 10.5]}
  - {at: 37.8s, do: label, cue: power.barrier, pos: [87, 12.11], below: true, for: 3.7s}
  - {at: 41.35s, do: stop, name: row, fade: 0.15s}
  - {at: 41.5s, do: camera, id: wide, pos: [16, 10.5, 0]}
  - {at: 41.5s, do: cue, id: power.lance, pos: [16, 10.5], as: row}
  - {at: 41.5s, do: sound, id: power.lance, pos: [16, 10.5]}
  - {at: 41.5s, do: label, cue: power.lance, pos: [16, 11.9], below: true, for: 3.2s}
  - {at: 44.55s, do: stop, name: row, fade: 0.15s}
  - {at: 44.7s, do: camera, id: corner, pos: [16, 10.5, 0]}
  - {at: 44.7s, do: cue, id: power.stasis, pos: [16, 10.5], as: row}
  - {at: 44.7s, do: sound, id: power.stasis, pos: [16, 10.5]}
  - {at: 44.7s, do: label, cue: power.stasis, pos: [15.53, 11.68], below: true, for: 3.7s}
  - {at: 48.25s, do: stop, name: row, fade: 0.15s}

  # Muzzle
  - {at: 48.4s, do: mark, name: muzzle}
  - {at: 48.4s, do: label, text: Muzzle, detail: "At most one of each in 0.04 s", for: 1.6s}
  - {at: 47.4s, do: aim, actor: gun-1, pos: [214, 13.9, 1.45]}
  - {at: 48.4s, do: camera, id: tight, pos: [203.15, 10.5, 0.75]}
  - {at: 48.55s, do: fire, actor: gun-1, pos: [214, 13.9, 1.45], shots: 3}
  - {at: 48.55s, do: slowmo, to: 0.12, hold: 0.6s, out: 0.4s}
  - {at: 48.4s, do: label, cue: muzzle.flash, pos: [203.15, 10.64, 0.63], below: true, for: 0.6s}
  - {at: 48s, do: aim, actor: gun-2, pos: [219, 13.9, 1.45]}
  - {at: 49s, do: camera, id: tight, pos: [208.15, 10.5, 0.75]}
  - {at: 49.15s, do: fire, actor: gun-2, pos: [219, 13.9, 1.45]}
  - {at: 49.15s, do: slowmo, to: 0.12, hold: 0.6s, out: 0.4s}
  - {at: 49s, do: label, cue: muzzle.suppressed, pos: [208.15, 10.64, 0.63], below: true, for: 0.6s}
  - {at: 48.6s, do: aim, actor: gun-3, pos: [224, 13.9, 1.45]}
  - {at: 49.6s, do: camera, id: tight, pos: [213.15, 10.5, 0.75]}
  - {at: 49.75s, do: fire, actor: gun-3, pos: [224, 13.9, 1.45]}
  - {at: 49.75s, do: slowmo, to: 0.12, hold: 0.6s, out: 0.4s}
  - {at: 49.6s, do: label, cue: muzzle.bolt-rifle, pos: [213.15, 10.64, 0.63], below: true, for: 0.9s}
  - {at: 49.5s, do: aim, actor: gun-4, pos: [229, 13.9, 1.45]}
  - {at: 50.5s, do: camera, id: tight, pos: [218.15, 10.5, 0.75]}
  - {at: 50.65s, do: fire, actor: gun-4, pos: [229, 13.9, 1.45], shots: 3}
  - {at: 50.65s, do: slowmo, to: 0.12, hold: 0.6s, out: 0.4s}
  - {at: 50.5s, do: label, cue: muzzle.daylight, pos: [218.15, 10.64, 0.63], below: true, for: 0.6s}
  - {at: 50.1s, do: aim, actor: gun-5, pos: [234, 13.9, 1.45]}
  - {at: 51.1s, do: camera, id: tight, pos: [223.15, 10.5, 0.75]}
  - {at: 51.25s, do: fire, actor: gun-5, pos: [234, 13.9, 1.45], shots: 3}
  - {at: 51.25s, do: slowmo, to: 0.12, hold: 0.6s, out: 0.4s}
  - {at: 51.1s, do: label, cue: muzzle.incoming, pos: [223.15, 10.64, 0.63], below: true, for: 0.6s}

  # Blood
  - {at: 51.7s, do: mark, name: blood}
  - {at: 51.7s, do: label, text: Blood, detail: "Wounds, and their mending", for: 1.6s}
  - {at: 51.7s, do: camera, id: close, pos: [230, 10.5, 0]}
  - {at: 50.7s, do: aim, actor: killer, target: victim}
  - {at: 51.9s, do: fire, actor: killer, target: victim}
  - {at: 51.9s, do: slowmo, to: 0.2, hold: 0.8s, out: 0.4s}
  - {at: 51.7s, do: label, cue: blood.hit, pos: [230, 11.14], below: true, for: 1.2s}
  - {at: 52.9s, do: camera, id: high, pos: [231, 10.5, 0], blend: 0.8s}
  - {at: 52.9s, do: label, cue: blood.pool, pos: [231, 11.56], below: true, for: 2s}
  - {at: 54.9s, do: camera, id: near, pos: [96, 10.5, 0.2]}
  - {at: 55s, every: 0.7s, times: 2, do: cue, id: blow.strike, pos: [94.1, 10.75, 1.35], toward: [94.7, 11.15, 1.35], as: row}
  - {at: 54.9s, do: label, cue: blow.strike, pos: [94.12, 10.75, 0], below: true, for: 1.5s}
  - {at: 55s, do: cue, id: dressing.mends, pos: [97.9, 10.5, 0.9], as: row}
  - {at: 54.9s, do: label, cue: dressing.mends, pos: [97.88, 10.75, 0], below: true, for: 1.5s}
  - {at: 56.25s, do: stop, name: row, fade: 0.15s}

  # Debris
  - {at: 56.4s, do: mark, name: debris}
  - {at: 56.4s, do: label, text: Debris, detail: "The surface decides which", for: 1.6s}
  - {at: 56.4s, do: camera, id: low, pos: [162, 10.5, 0]}
  - {at: 56.62s, do: cue, id: debris.sparks, pos: [161.05, 10.5]}
  - {at: 56.4s, do: label, cue: debris.sparks, pos: [161.14, 10.96], below: true, for: 1.2s}
  - {at: 56.67s, do: cue, id: debris.dent, pos: [162.95, 10.5]}
  - {at: 56.4s, do: label, cue: debris.dent, pos: [162.86, 10.96], below: true, for: 1.2s}
  - {at: 56.72s, do: cue, id: range.chips, pos: [162, 10.5, 0.7]}
  - {at: 56.4s, do: label, cue: range.chips, pos: [162, 10.5, 0.9], for: 1.2s}
  - {at: 56.62s, do: slowmo, to: 0.35, hold: 0.4s, out: 0.4s}
  - {at: 57.6s, do: camera, id: low, pos: [166, 10.5, 0], blend: 0.25s}
  - {at: 57.82s, do: cue, id: debris.dust, pos: [165.05, 10.5]}
  - {at: 57.7s, do: label, cue: debris.dust, pos: [165.14, 10.96], below: true, for: 1.1s}
  - {at: 57.87s, do: cue, id: debris.splinters, pos: [166.95, 10.5]}
  - {at: 57.7s, do: label, cue: debris.splinters, pos: [166.86, 10.96], below: true, for: 1.1s}
  - {at: 57.82s, do: slowmo, to: 0.35, hold: 0.4s, out: 0.4s}
  - {at: 58.8s, do: camera, id: low, pos: [170, 10.5, 0], blend: 0.25s}
  - {at: 59.02s, do: cue, id: debris.glass, pos: [169.05, 10.5]}
  - {at: 58.9s, do: label, cue: debris.glass, pos: [169.14, 10.96], below: true, for: 1.1s}
  - {at: 59.07s, do: cue, id: debris.splash, pos: [170.95, 10.5]}
  - {at: 58.9s, do: label, cue: debris.splash, pos: [170.86, 10.96], below: true, for: 1.1s}
  - {at: 59.02s, do: slowmo, to: 0.35, hold: 0.4s, out: 0.4s}
  - {at: 60s, do: camera, id: low, pos: [174, 10.5, 0], blend: 0.25s}
  - {at: 60.22s, do: cue, id: debris.plaster, pos: [173.05, 10.5]}
  - {at: 60.1s, do: label, cue: debris.plaster, pos: [173.14, 10.96], below: true, for: 0.95s}
  - {at: 60.27s, do: cue, id: debris.tarmac, pos: [174.95, 10.5]}
  - {at: 60.1s, do: label, cue: debris.tarmac, pos: [174.86, 10.96], below: true, for: 0.95s}
  - {at: 61.05s, do: camera, id: low, pos: [178, 10.5, 0], blend: 0.25s}
  - {at: 61.27s, do: cue, id: debris.brick, pos: [177.05, 10.5]}
  - {at: 61.15s, do: label, cue: debris.brick, pos: [177.14, 10.96], below: true, for: 0.95s}
  - {at: 61.32s, do: cue, id: debris.ceramic, pos: [178.95, 10.5]}
  - {at: 61.15s, do: label, cue: debris.ceramic, pos: [178.86, 10.96], below: true, for: 0.95s}
  - {at: 62.1s, do: camera, id: low, pos: [182, 10.5, 0], blend: 0.25s}
  - {at: 62.32s, do: cue, id: debris.rock, pos: [181.05, 10.5]}
  - {at: 62.2s, do: label, cue: debris.rock, pos: [181.14, 10.96], below: true, for: 0.95s}
  - {at: 62.37s, do: cue, id: debris.ice, pos: [182.95, 10.5]}
  - {at: 62.2s, do: label, cue: debris.ice, pos: [182.86, 10.96], below: true, for: 0.95s}
  - {at: 63.15s, do: camera, id: low, pos: [186, 10.5, 0], blend: 0.25s}
  - {at: 63.37s, do: cue, id: debris.clods, pos: [185.05, 10.5]}
  - {at: 63.25s, do: label, cue: debris.clods, pos: [185.14, 10.96], below: true, for: 0.95s}
  - {at: 63.42s, do: cue, id: debris.sand, pos: [186.95, 10.5]}
  - {at: 63.25s, do: label, cue: debris.sand, pos: [186.86, 10.96], below: true, for: 0.95s}
  - {at: 64.2s, do: camera, id: low, pos: [190, 10.5, 0], blend: 0.25s}
  - {at: 64.42s, do: cue, id: debris.gravel, pos: [189.05, 10.5]}
  - {at: 64.3s, do: label, cue: debris.gravel, pos: [189.14, 10.96], below: true, for: 0.95s}
  - {at: 64.47s, do: cue, id: debris.mud, pos: [190.95, 10.5]}
  - {at: 64.3s, do: label, cue: debris.mud, pos: [190.86, 10.96], below: true, for: 0.95s}
  - {at: 65.25s, do: camera, id: low, pos: [194, 10.5, 0], blend: 0.25s}
  - {at: 65.47s, do: cue, id: debris.grass, pos: [193.05, 10.5]}
  - {at: 65.35s, do: label, cue: debris.grass, pos: [193.14, 10.96], below: true, for: 0.95s}
  - {at: 65.52s, do: cue, id: debris.straw, pos: [194.95, 10.5]}
  - {at: 65.35s, do: label, cue: debris.straw, pos: [194.86, 10.96], below: true, for: 0.95s}
  - {at: 66.3s, do: camera, id: low, pos: [198, 10.5, 0], blend: 0.25s}
  - {at: 66.52s, do: cue, id: debris.snow, pos: [197.05, 10.5]}
  - {at: 66.4s, do: label, cue: debris.snow, pos: [197.14, 10.96], below: true, for: 0.95s}
  - {at: 66.57s, do: cue, id: debris.fluff, pos: [198.95, 10.5]}
  - {at: 66.4s, do: label, cue: debris.fluff, pos: [198.86, 10.96], below: true, for: 0.95s}
  - {at: 67.35s, do: camera, id: close, pos: [16, 10.5, 0]}
  - {at: 67.45s, do: cue, id: stone.lands, pos: [14.05, 10.5], as: row}
  - {at: 67.35s, do: label, cue: stone.lands, pos: [14.24, 11.14], below: true, for: 1.2s}
  - {at: 67.45s, do: cue, id: spade.rings, pos: [15.35, 10.5], as: row}
  - {at: 67.35s, do: label, cue: spade.rings, pos: [15.41, 11.14], below: true, for: 1.2s}
  - {at: 67.45s, do: cue, id: snow.kick, pos: [16.65, 10.5], as: row}
  - {at: 67.35s, do: label, cue: snow.kick, pos: [16.59, 11.14], below: true, for: 1.2s}
  - {at: 67.45s, do: cue, id: war.chips, pos: [17.95, 10.5], as: row}
  - {at: 67.35s, do: label, cue: war.chips, pos: [17.76, 11.14], below: true, for: 1.2s}
  - {at: 68.4s, do: stop, name: row, fade: 0.15s}
  - {at: 68.55s, do: camera, id: mid, pos: [16, 10.5, 0]}
  - {at: 68.65s, do: cue, id: breach.kick, pos: [14.23, 10.5, 1], as: row}
  - {at: 68.55s, do: label, cue: breach.kick, pos: [14.41, 11.49], below: true, for: 1.3s}
  - {at: 68.65s, do: cue, id: snow.quake, pos: [17.77, 10.5], as: row}
  - {at: 68.55s, do: label, cue: snow.quake, pos: [17.59, 11.49], below: true, for: 1.3s}
  - {at: 69.7s, do: stop, name: row, fade: 0.15s}

  # Staff combat
  - {at: 69.85s, do: mark, name: staff}
  - {at: 69.85s, do: label, text: Staff combat, detail: "Blows, charms and the pyre", for: 1.6s}
  - {at: 69.85s, do: camera, id: near, pos: [96, 10.5, 0]}
  - {at: 69.95s, do: cue, id: staff.hit, pos: [94.1, 10.8, 1.2], toward: [95.1, 11.1, 1.2], as: row}
  - {at: 69.85s, do: label, cue: staff.hit, pos: [94.29, 11.31], below: true, for: 1s}
  - {at: 70.1s, do: cue, id: staff.hit.heavy, pos: [96, 10.8, 1.2], toward: [97, 11.1, 1.2], as: row}
  - {at: 69.85s, do: label, cue: staff.hit.heavy, pos: [96, 11.31], below: true, for: 1s}
  - {at: 70.25s, do: cue, id: staff.wound, pos: [97.9, 10.8, 1.2], toward: [98.9, 11.1, 1.2], as: row}
  - {at: 69.85s, do: label, cue: staff.wound, pos: [97.71, 11.31], below: true, for: 1s}
  - {at: 69.95s, do: slowmo, to: 0.35, hold: 1s, out: 0.4s}
  - {at: 70.7s, do: stop, name: row, fade: 0.15s}
  - {at: 70.85s, do: camera, id: near, pos: [16, 10.5, 0]}
  - {at: 70.95s, do: cue, id: staff.block, pos: [14.55, 10.5, 1.2], toward: [15.55, 10.8, 1.2], as: row}
  - {at: 70.85s, do: label, cue: staff.block, pos: [14.69, 11.31], below: true, for: 0.9s}
  - {at: 70.95s, do: cue, id: staff.parry, pos: [17.45, 10.5, 1.2], toward: [18.45, 10.8, 1.2], as: row}
  - {at: 70.85s, do: label, cue: staff.parry, pos: [17.31, 11.31], below: true, for: 0.9s}
  - {at: 70.95s, do: slowmo, to: 0.3, hold: 0.6s, out: 0.4s}
  - {at: 71.6s, do: stop, name: row, fade: 0.15s}
  - {at: 71.75s, do: camera, id: mid, pos: [16, 10.5, 0]}
  - {at: 71.85s, do: cue, id: staff.break, pos: [16, 10.5, 1.2], as: row}
  - {at: 71.75s, do: label, cue: staff.break, pos: [16, 11.49], below: true, for: 1.1s}
  - {at: 71.85s, do: slowmo, to: 0.4, hold: 0.5s, out: 0.4s}
  - {at: 72.7s, do: stop, name: row, fade: 0.15s}
  - {at: 72.85s, do: camera, id: mid, pos: [16, 10.5, 0]}
  - {at: 72.95s, do: cue, id: staff.verdict, pos: [16, 10.5, 1.2], as: row}
  - {at: 72.85s, do: label, cue: staff.verdict, pos: [16, 11.49], below: true, for: 1s}
  - {at: 72.95s, do: slowmo, to: 0.4, hold: 0.4s, out: 0.4s}
  - {at: 73.7s, do: stop, name: row, fade: 0.15s}
  - {at: 73.85s, do: camera, id: wide, pos: [16, 10.5, 0]}
  - {at: 73.95s, do: cue, id: ember.nova, pos: [13.3, 10.5, 0.8], as: row}
  - {at: 73.85s, do: label, cue: ember.nova, pos: [13.58, 11.9], below: true, for: 1.5s}
  - {at: 73.95s, do: cue, id: tide.burst, pos: [18.7, 10.5, 0.8], as: row}
  - {at: 73.85s, do: label, cue: tide.burst, pos: [18.42, 11.9], below: true, for: 1.5s}
  - {at: 75.2s, do: stop, name: row, fade: 0.15s}
  - {at: 75.35s, do: camera, id: near, pos: [96, 10.5, 0]}
  - {at: 75.35s, do: cue, id: ember.cling, actor: left, as: worn}
  - {at: 75.35s, do: label, cue: ember.cling, pos: [94.29, 11.31], below: true, for: 1.7s}
  - {at: 75.35s, do: cue, id: mend.bloom, actor: middle, as: worn}
  - {at: 75.35s, do: label, cue: mend.bloom, pos: [96, 11.31], below: true, for: 1.7s}
  - {at: 75.35s, do: cue, id: tide.cast, actor: right, as: worn}
  - {at: 75.35s, do: label, cue: tide.cast, pos: [97.71, 11.31], below: true, for: 1.7s}
  - {at: 76.9s, do: stop, name: worn, fade: 0.15s}
  - {at: 77.05s, do: camera, id: wide, pos: [16, 10.5, 0]}
  - {at: 77.15s, do: cue, id: pyre.gather, pos: [13.5, 10.5, 1], as: row}
  - {at: 77.05s, do: label, cue: pyre.gather, pos: [13.76, 11.9], below: true, for: 1.9s}
  - {at: 77.15s, do: cue, id: pyre.eruption, pos: [18.5, 10.5], as: row}
  - {at: 77.05s, do: label, cue: pyre.eruption, pos: [18.24, 11.9], below: true, for: 1.9s}
  - {at: 78.8s, do: stop, name: row, fade: 0.15s}
  - {at: 78.95s, do: camera, id: mid, pos: [16, 10.5, 0]}
  - {at: 79.05s, do: cue, id: pyre.quake, pos: [14.23, 10.5], as: row}
  - {at: 78.95s, do: label, cue: pyre.quake, pos: [14.41, 11.49], below: true, for: 1.5s}
  - {at: 79.05s, do: cue, id: pyre.burst, pos: [17.77, 10.5, 1], as: row}
  - {at: 78.95s, do: label, cue: pyre.burst, pos: [17.59, 11.49], below: true, for: 1.5s}
  - {at: 80.3s, do: stop, name: row, fade: 0.15s}
  - {at: 79.25s, do: cue, id: pyre.ashes, pos: [87, 10.5, 1], as: ashes}
  - {at: 80.45s, do: camera, id: near, pos: [87, 10.5, 0]}
  - {at: 80.45s, do: label, cue: pyre.ashes, pos: [87, 11.31], below: true, for: 1.7s}
  - {at: 82.15s, do: stop, name: ashes}
  - {at: 82.15s, do: camera, id: near, pos: [105, 10.5, 0]}
  - {at: 82.15s, do: cue, id: pyre.blade, actor: blade-2, as: worn}
  - {at: 82.15s, do: label, cue: pyre.blade, pos: [104.69, 11.31], below: true, for: 1.4s}
  - {at: 82.25s, do: attack, actor: blade-2}
  - {at: 83.55s, do: move, actor: blade-2, to: [104.65, 10.5], queue: true}
  - {at: 83.55s, do: face, actor: blade-2, facing: 20, queue: true}
  - {at: 83.4s, do: stop, name: worn, fade: 0.15s}
  - {at: 82.55s, do: aim, actor: tide, pos: [8, 11.1, 0]}
  - {at: 82.55s, do: aim, actor: pyre, pos: [8, 9.7, 0]}
  - {at: 83.55s, do: camera, id: mid, pos: [4.6, 10.5, 0]}
  - {at: 83.55s, do: fire, actor: tide, pos: [8, 11.1, 0]}
  - {at: 83.55s, do: label, cue: tide.wake, pos: [4.8, 11.49], below: true, for: 0.7s}
  - {at: 84.25s, do: fire, actor: pyre, pos: [8, 9.7, 0]}
  - {at: 84.25s, do: label, cue: pyre.wake, pos: [4.8, 11.49], below: true, for: 0.9s}
  - {at: 83.6s, do: slowmo, to: 0.5, hold: 2s, out: 0.4s}

  # RTS projectiles
  - {at: 85.15s, do: mark, name: rts}
  - {at: 85.15s, do: label, text: RTS projectiles, detail: "Muzzles, wakes, beams and bursts", for: 1.6s}
  - {at: 85.15s, do: camera, id: close, pos: [16, 10.5, 0]}
  - {at: 85.25s, do: cue, id: war.muzzle, pos: [14.22, 10.5, 0.8], toward: [15.62, 10.5, 0.8], as: row}
  - {at: 85.15s, do: label, cue: war.muzzle, pos: [14.93, 11.14], below: true, for: 0.8s}
  - {at: 85.25s, do: cue, id: war.belch, pos: [16.78, 10.5, 0.6], toward: [18.18, 10.5, 0.6], as: row}
  - {at: 85.15s, do: label, cue: war.belch, pos: [17.07, 11.14], below: true, for: 0.8s}
  - {at: 85.25s, do: slowmo, to: 0.3, hold: 0.6s, out: 0.4s}
  - {at: 85.8s, do: stop, name: row, fade: 0.15s}
  - {at: 85.95s, do: camera, id: mid, pos: [16, 10.5, 0]}
  - {at: 86.05s, every: 0.45s, times: 2, do: cue, id: war.beam, pos: [12.63, 10.5, 1.2], toward: [15.83, 10.5, 1.2], as: row}
  - {at: 85.95s, do: label, cue: war.beam, pos: [14.41, 11.49], below: true, for: 1s}
  - {at: 86.05s, every: 0.45s, times: 2, do: cue, id: war.scourge, pos: [16.17, 10.5, 1.2], toward: [19.37, 10.5, 1.2], as: row}
  - {at: 85.95s, do: label, cue: war.scourge, pos: [17.59, 11.49], below: true, for: 1s}
  - {at: 86.05s, do: slowmo, to: 0.4, hold: 0.6s, out: 0.4s}
  - {at: 86.8s, do: stop, name: row, fade: 0.15s}
  - {at: 86.95s, do: camera, id: wide, pos: [149.2, 8.5, 0.3]}
  - {at: 86.95s, do: fire, actor: kestrel, pos: [153.5, 8.5, 0]}
  - {at: 86.95s, do: label, cue: war.wake.rocket, pos: [149.2, 9.7], below: true, for: 1.1s}
  - {at: 87.05s, do: slowmo, to: 0.5, hold: 0.8s, out: 0.4s}
  - {at: 88.05s, do: camera, id: wide, pos: [149.2, 6.5, 0.3]}
  - {at: 88.05s, do: fire, actor: shrike, pos: [153.5, 6.5, 0]}
  - {at: 88.05s, do: label, cue: war.wake.barb, pos: [149.2, 7.7], below: true, for: 0.8s}
  - {at: 88.15s, do: slowmo, to: 0.5, hold: 0.8s, out: 0.4s}
  - {at: 88.85s, do: camera, id: wide, pos: [149.2, 10.5, 0.3]}
  - {at: 88.85s, do: fire, actor: anvil, pos: [153.5, 10.5, 0]}
  - {at: 88.85s, do: label, cue: war.wake.shell, pos: [149.2, 11.7], below: true, for: 1.1s}
  - {at: 88.95s, do: slowmo, to: 0.5, hold: 0.8s, out: 0.4s}
  - {at: 89.95s, do: camera, id: wide, pos: [149.2, 12.5, 0.3]}
  - {at: 89.95s, do: fire, actor: belcher, pos: [153.5, 12.5, 0]}
  - {at: 89.95s, do: label, cue: war.wake.glob, pos: [149.2, 13.7], below: true, for: 1.1s}
  - {at: 90.05s, do: slowmo, to: 0.5, hold: 0.8s, out: 0.4s}
  - {at: 91.05s, do: camera, id: near, pos: [16, 10.5, 0]}
  - {at: 91.15s, every: 0.45s, times: 2, do: cue, id: war.spark, pos: [13.6, 10.5, 1], as: row}
  - {at: 91.05s, do: label, cue: war.spark, pos: [13.85, 11.31], below: true, for: 0.9s}
  - {at: 91.15s, every: 0.45s, times: 2, do: cue, id: war.spark.red, pos: [15.2, 10.5, 1], as: row}
  - {at: 91.05s, do: label, cue: war.spark.red, pos: [15.28, 11.31], below: true, for: 0.9s}
  - {at: 91.15s, every: 0.45s, times: 2, do: cue, id: war.pop, pos: [16.8, 10.5, 1], as: row}
  - {at: 91.05s, do: label, cue: war.pop, pos: [16.72, 11.31], below: true, for: 0.9s}
  - {at: 91.15s, every: 0.45s, times: 2, do: cue, id: war.arc, pos: [18.4, 10.5, 1], as: row}
  - {at: 91.05s, do: label, cue: war.arc, pos: [18.15, 11.31], below: true, for: 0.9s}
  - {at: 91.15s, do: slowmo, to: 0.4, hold: 0.8s, out: 0.4s}
  - {at: 91.8s, do: stop, name: row, fade: 0.15s}
  - {at: 91.95s, do: camera, id: near, pos: [16, 10.5, 0]}
  - {at: 92.05s, do: cue, id: war.shellburst, pos: [14.55, 10.5, 0.2], as: row}
  - {at: 91.95s, do: label, cue: war.shellburst, pos: [14.69, 11.31], below: true, for: 1.2s}
  - {at: 92.05s, do: cue, id: war.bileburst, pos: [17.45, 10.5, 0.2], as: row}
  - {at: 91.95s, do: label, cue: war.bileburst, pos: [17.31, 11.31], below: true, for: 1.2s}
  - {at: 92.05s, do: slowmo, to: 0.4, hold: 0.5s, out: 0.4s}
  - {at: 93s, do: stop, name: row, fade: 0.15s}
  - {at: 93.15s, do: camera, id: near, pos: [16, 10.5, 0]}
  - {at: 93.25s, do: cue, id: war.wreck, pos: [14.55, 10.5, 0.6], as: row}
  - {at: 93.15s, do: label, cue: war.wreck, pos: [14.69, 11.31], below: true, for: 1.3s}
  - {at: 93.25s, do: cue, id: war.shatter, pos: [17.45, 10.5, 0.6], as: row}
  - {at: 93.15s, do: label, cue: war.shatter, pos: [17.31, 11.31], below: true, for: 1.3s}
  - {at: 94.3s, do: stop, name: row, fade: 0.15s}
  - {at: 94.45s, do: camera, id: far, pos: [16, 10.5, 0]}
  - {at: 94.55s, do: cue, id: war.demolition, pos: [16, 10.5, 1], as: row}
  - {at: 94.55s, do: sound, id: war.demolition, pos: [16, 10.5]}
  - {at: 94.45s, do: label, cue: war.demolition, pos: [16, 12.6], below: true, for: 1.8s}
  - {at: 96.1s, do: stop, name: row, fade: 0.15s}
  - {at: 96.25s, do: camera, id: vast, pos: [16, 10.5, 0]}
  - {at: 96.35s, do: cue, id: war.collapse, pos: [16, 10.5, 1], as: row}
  - {at: 96.35s, do: sound, id: war.collapse, pos: [16, 10.5]}
  - {at: 96.25s, do: label, cue: war.collapse, pos: [16, 13.62], below: true, for: 2.8s}
  - {at: 98.9s, do: stop, name: row, fade: 0.15s}
  - {at: 99.05s, do: camera, id: wide, pos: [16, 10.5, 0]}
  - {at: 99.05s, do: cue, id: war.blaze, pos: [16, 10.5], as: row}
  - {at: 99.05s, do: label, cue: war.blaze, pos: [16, 11.9], below: true, for: 1.8s}
  - {at: 100.7s, do: stop, name: row, fade: 0.15s}
  - {at: 100.85s, do: camera, id: wide, pos: [16, 10.5, 0]}
  - {at: 100.95s, every: 0.8s, times: 2, do: cue, id: war.delivery, pos: [12, 10.5], as: row}
  - {at: 100.85s, do: label, cue: war.delivery, pos: [12.41, 11.9], below: true, for: 1.4s}
  - {at: 100.95s, do: cue, id: war.groundwork, pos: [16, 10.5], as: row}
  - {at: 100.85s, do: label, cue: war.groundwork, pos: [16, 11.9], below: true, for: 1.4s}
  - {at: 100.95s, do: cue, id: war.rollout, pos: [20, 10.5], as: row}
  - {at: 100.85s, do: label, cue: war.rollout, pos: [19.59, 11.9], below: true, for: 1.4s}
  - {at: 102.1s, do: stop, name: row, fade: 0.15s}

  # Arcade sprites
  - {at: 102.25s, do: mark, name: arcade}
  - {at: 102.25s, do: label, text: Arcade sprites, detail: "Flipbooks of pixels", for: 1.6s}
  - {at: 102.25s, do: camera, id: mid, pos: [16, 10.5, 0]}
  - {at: 102.35s, every: 0.7s, times: 2, do: cue, id: arcade.pop, pos: [13.4, 10.5, 1.2], as: row}
  - {at: 102.25s, do: label, cue: arcade.pop, pos: [13.67, 11.49], below: true, for: 1.4s}
  - {at: 102.35s, every: 0.7s, times: 2, do: cue, id: arcade.boom, pos: [16, 10.5, 1.2], as: row}
  - {at: 102.25s, do: label, cue: arcade.boom, pos: [16, 11.49], below: true, for: 1.4s}
  - {at: 102.35s, every: 0.4s, times: 3, do: cue, id: arcade.hurt, pos: [18.6, 10.5, 1.2], as: row}
  - {at: 102.25s, do: label, cue: arcade.hurt, pos: [18.33, 11.49], below: true, for: 1.4s}
  - {at: 103.5s, do: stop, name: row, fade: 0.15s}
  - {at: 103.65s, do: camera, id: close, pos: [16, 10.5, 0]}
  - {at: 103.75s, every: 0.25s, times: 4, do: cue, id: arcade.muzzle, pos: [13.75, 10.5, 1], toward: [14.75, 10.5, 1], as: row}
  - {at: 103.65s, do: label, cue: arcade.muzzle, pos: [14.24, 11.14], below: true, for: 1.1s}
  - {at: 103.75s, every: 0.25s, times: 4, do: cue, id: arcade.spark, pos: [15.35, 10.5, 1], toward: [16.35, 10.5, 1], as: row}
  - {at: 103.65s, do: label, cue: arcade.spark, pos: [15.41, 11.14], below: true, for: 1.1s}
  - {at: 103.75s, every: 0.25s, times: 4, do: cue, id: arcade.spark.blue, pos: [16.65, 10.5, 1], toward: [17.65, 10.5, 1], as: row}
  - {at: 103.65s, do: label, cue: arcade.spark.blue, pos: [16.59, 11.14], below: true, for: 1.1s}
  - {at: 103.75s, every: 0.25s, times: 4, do: cue, id: arcade.spark.pink, pos: [17.95, 10.5, 1], toward: [18.95, 10.5, 1], as: row}
  - {at: 103.65s, do: label, cue: arcade.spark.pink, pos: [17.76, 11.14], below: true, for: 1.1s}
  - {at: 103.75s, do: slowmo, to: 0.5, hold: 1s, out: 0.4s}
  - {at: 104.6s, do: stop, name: row, fade: 0.15s}
  - {at: 104.75s, do: camera, id: mid, pos: [16, 10.5, 0]}
  - {at: 104.85s, every: 0.6s, times: 2, do: cue, id: arcade.twinkle, pos: [13.07, 10.5, 1], as: row}
  - {at: 104.75s, do: label, cue: arcade.twinkle, pos: [13.37, 11.49], below: true, for: 1.3s}
  - {at: 104.85s, every: 0.4s, times: 3, do: cue, id: arcade.dust, pos: [15.03, 10.5], as: row}
  - {at: 104.75s, do: label, cue: arcade.dust, pos: [15.12, 11.49], below: true, for: 1.3s}
  - {at: 104.85s, do: cue, id: arcade.splash, pos: [16.98, 10.5], as: row}
  - {at: 104.75s, do: label, cue: arcade.splash, pos: [16.88, 11.49], below: true, for: 1.3s}
  - {at: 104.85s, every: 0.4s, times: 3, do: cue, id: arcade.comet, pos: [18.93, 10.5, 1], as: row}
  - {at: 104.75s, do: label, cue: arcade.comet, pos: [18.63, 11.49], below: true, for: 1.3s}
  - {at: 105.9s, do: stop, name: row, fade: 0.15s}
  - {at: 106.05s, do: camera, id: far, pos: [16, 10.5, 0]}
  - {at: 106.15s, do: cue, id: arcade.shatter, pos: [12.36, 10.5, 2.5], as: row}
  - {at: 106.05s, do: label, cue: arcade.shatter, pos: [12.76, 12.6], below: true, for: 1.4s}
  - {at: 106.15s, do: cue, id: arcade.nova, pos: [19.64, 10.5, 2.5], as: row}
  - {at: 106.05s, do: label, cue: arcade.nova, pos: [19.24, 12.6], below: true, for: 1.4s}
  - {at: 107.3s, do: stop, name: row, fade: 0.15s}
  - {at: 107.45s, do: camera, id: wide, pos: [16, 10.5, 0.6]}
  - {at: 107.55s, do: cue, id: arcade.confetti, pos: [16, 10.5], as: row}
  - {at: 107.45s, do: label, cue: arcade.confetti, pos: [16, 10.82, 0.22], below: true, for: 2.3s}
  - {at: 109.6s, do: stop, name: row, fade: 0.15s}

  # Vehicle damage
  - {at: 109.75s, do: mark, name: vehicles}
  - {at: 109.75s, do: label, text: Vehicle damage, detail: "Below three quarters, a half and a quarter of its health", for: 1.6s}
  - {at: 108.25s, do: cue, id: vehicle.smoking, actor: jeep, for: 5s}
  - {at: 109.75s, do: camera, id: wide, pos: [119.5, 10.5, 0.3]}
  - {at: 109.75s, do: label, cue: vehicle.smoking, pos: [119.5, 11.06, 0], below: true, for: 1.7s}
  - {at: 109.95s, do: cue, id: vehicle.sparking, actor: truck, for: 5s}
  - {at: 111.45s, do: camera, id: wide, pos: [127, 10.5, 0.7]}
  - {at: 111.45s, do: label, cue: vehicle.sparking, pos: [127, 10.82, 0.32], below: true, for: 1.7s}
  - {at: 111.65s, do: cue, id: vehicle.burning, actor: tank, for: 5s}
  - {at: 113.15s, do: camera, id: far, pos: [134.5, 10.5, 0.4]}
  - {at: 113.15s, do: label, cue: vehicle.burning, pos: [134.5, 11.41, 0], below: true, for: 1.7s}

  # Evidence
  - {at: 114.85s, do: mark, name: clues}
  - {at: 114.85s, do: label, text: Evidence, detail: "The orb and its link, and their high-contrast looks", for: 1.6s}
  - {at: 114.85s, do: camera, id: close, pos: [16, 10.5, 0.2]}
  - {at: 114.85s, do: cue, id: clue.orb, pos: [15.25, 10.5, 1.45], as: row}
  - {at: 114.85s, do: cue, id: clue.orb, pos: [13.8, 9.3, 0.9], as: row}
  - {at: 114.85s, do: cue, id: clue.link, pos: [15.25, 10.5, 1.45], toward: [13.8, 9.3, 0.9], as: row}
  - {at: 114.85s, do: label, cue: clue.orb, pos: [15.35, 10.67, 0.02], below: true, for: 3.4s}
  - {at: 114.85s, do: label, cue: clue.link, pos: [14.1, 10.67, 0.02], below: true, for: 3.4s}
  - {at: 114.85s, do: cue, id: clue.orb.contrast, pos: [16.75, 10.5, 1.45], as: row}
  - {at: 114.85s, do: cue, id: clue.orb.contrast, pos: [18.2, 9.3, 0.9], as: row}
  - {at: 114.85s, do: cue, id: clue.link.contrast, pos: [16.75, 10.5, 1.45], toward: [18.2, 9.3, 0.9], as: row}
  - {at: 114.85s, do: label, cue: clue.orb.contrast, pos: [16.65, 10.67, 0.02], below: true, for: 3.4s}
  - {at: 114.85s, do: label, cue: clue.link.contrast, pos: [17.9, 10.67, 0.02], below: true, for: 3.4s}
  - {at: 118.1s, do: stop, name: row, fade: 0.15s}

  # Auras
  - {at: 118.25s, do: mark, name: auras}
  - {at: 118.25s, do: label, text: Auras, detail: "Their flourishes alone; the scene auras has them whole", for: 1.6s}
  - {at: 118.25s, do: camera, id: near, pos: [96, 10.5, 0]}
  - {at: 118.25s, do: cue, id: aura.haste, actor: left, for: 2.6s, as: worn}
  - {at: 118.25s, do: label, cue: aura.haste, pos: [94.29, 11.31], below: true, for: 2s}
  - {at: 118.25s, do: cue, id: aura.shield, actor: middle, for: 2.6s, as: worn}
  - {at: 118.25s, do: label, cue: aura.shield, pos: [96, 11.31], below: true, for: 2s}
  - {at: 118.25s, do: cue, id: aura.carnage, actor: right, for: 2.6s, as: worn}
  - {at: 118.25s, do: label, cue: aura.carnage, pos: [97.71, 11.31], below: true, for: 2s}
  - {at: 120.1s, do: stop, name: worn, fade: 0.15s}
  - {at: 120.25s, do: camera, id: near, pos: [96, 10.5, 0]}
  - {at: 120.25s, do: cue, id: aura.regeneration, actor: left, for: 2.6s, as: worn}
  - {at: 120.25s, do: label, cue: aura.regeneration, pos: [94.29, 11.31], below: true, for: 2s}
  - {at: 120.25s, do: cue, id: aura.curse, actor: middle, for: 2.6s, as: worn}
  - {at: 120.25s, do: label, cue: aura.curse, pos: [96, 11.31], below: true, for: 2s}
  - {at: 120.25s, do: cue, id: aura.stoneskin, actor: right, for: 2.6s, as: worn}
  - {at: 120.25s, do: label, cue: aura.stoneskin, pos: [97.71, 11.31], below: true, for: 2s}
  - {at: 122.1s, do: stop, name: worn, fade: 0.15s}
  - {at: 122.25s, do: camera, id: close, pos: [96, 10.5, 0]}
  - {at: 122.25s, do: cue, id: aura.shield, actor: middle, for: 1.6s, as: worn}
  - {at: 122.45s, every: 0.4s, times: 2, do: cue, id: aura.shield.struck, actor: middle, toward: [98, 12.5, 1.2]}
  - {at: 122.25s, do: label, cue: aura.shield.struck, pos: [96, 11.14], below: true, for: 1.1s}
  - {at: 123.2s, do: stop, name: worn, fade: 0.15s}

  # Weapon elements
  - {at: 123.35s, do: mark, name: elements}
  - {at: 123.35s, do: label, text: Weapon elements, detail: "On a long weapon and a short one, as they strike, and on the victim", for: 1.6s}
  - {at: 123.35s, do: camera, id: close, pos: [105, 10.5, 0.35]}
  - {at: 123.35s, do: cue, id: element.fire, actor: blade-1, for: 2.3s, as: worn}
  - {at: 123.35s, do: label, cue: element.fire, pos: [103.05, 10.67, 0.17], below: true, for: 1.7s}
  - {at: 123.35s, do: cue, id: element.frost, actor: blade-2, for: 2.3s, as: worn}
  - {at: 123.35s, do: label, cue: element.frost, pos: [104.65, 10.67, 0.17], below: true, for: 1.7s}
  - {at: 123.35s, do: cue, id: element.shock, actor: blade-3, for: 2.3s, as: worn}
  - {at: 123.35s, do: label, cue: element.shock, pos: [106.25, 10.67, 0.17], below: true, for: 1.7s}
  - {at: 124.9s, do: stop, name: worn, fade: 0.15s}
  - {at: 125.05s, do: camera, id: tight, pos: [112.1, 10.5, 0.65]}
  - {at: 125.05s, do: cue, id: element.fire.small, actor: dirk-1, for: 1.9s, as: worn}
  - {at: 125.05s, do: label, cue: element.fire.small, pos: [110.55, 10.64, 0.53], below: true, for: 1.3s}
  - {at: 125.05s, do: cue, id: element.frost.small, actor: dirk-2, for: 1.9s, as: worn}
  - {at: 125.05s, do: label, cue: element.frost.small, pos: [111.7, 10.64, 0.53], below: true, for: 1.3s}
  - {at: 125.05s, do: cue, id: element.shock.small, actor: dirk-3, for: 1.9s, as: worn}
  - {at: 125.05s, do: label, cue: element.shock.small, pos: [112.85, 10.64, 0.53], below: true, for: 1.3s}
  - {at: 126.2s, do: stop, name: worn, fade: 0.15s}
  - {at: 126.35s, do: camera, id: close, pos: [16, 10.5, 0.15]}
  - {at: 126.45s, do: cue, id: element.fire.burst, pos: [14.27, 10.5, 1.1], as: row}
  - {at: 126.35s, do: label, cue: element.fire.burst, pos: [14.29, 10.75, 0], below: true, for: 0.9s}
  - {at: 126.45s, do: cue, id: element.frost.burst, pos: [16, 10.5, 1.1], as: row}
  - {at: 126.35s, do: label, cue: element.frost.burst, pos: [16, 10.75, 0], below: true, for: 0.9s}
  - {at: 126.45s, do: cue, id: element.shock.burst, pos: [17.73, 10.5, 1.1], as: row}
  - {at: 126.35s, do: label, cue: element.shock.burst, pos: [17.71, 10.75, 0], below: true, for: 0.9s}
  - {at: 126.45s, do: slowmo, to: 0.4, hold: 0.6s, out: 0.4s}
  - {at: 127.1s, do: stop, name: row, fade: 0.15s}
  - {at: 127.25s, do: camera, id: close, pos: [96, 10.5, 0.15]}
  - {at: 127.25s, do: cue, id: victim.fire, actor: left, for: 2.3s, as: worn}
  - {at: 127.25s, do: label, cue: victim.fire, pos: [94.13, 10.75, 0], below: true, for: 1.7s}
  - {at: 127.25s, do: cue, id: victim.frost, actor: middle, for: 2.3s, as: worn}
  - {at: 127.25s, do: label, cue: victim.frost, pos: [96, 10.75, 0], below: true, for: 1.7s}
  - {at: 127.25s, do: cue, id: victim.shock, actor: right, for: 2.3s, as: worn}
  - {at: 127.25s, do: label, cue: victim.shock, pos: [97.87, 10.75, 0], below: true, for: 1.7s}
  - {at: 128.8s, do: stop, name: worn, fade: 0.15s}
  - {at: 128.95s, do: camera, id: close, pos: [105, 10.5, 0.35]}
  - {at: 128.95s, do: cue, id: element.poison, actor: blade-1, for: 2.3s, as: worn}
  - {at: 128.95s, do: label, cue: element.poison, pos: [103.05, 10.67, 0.17], below: true, for: 1.7s}
  - {at: 128.95s, do: cue, id: element.bleed, actor: blade-2, for: 2.3s, as: worn}
  - {at: 128.95s, do: label, cue: element.bleed, pos: [104.65, 10.67, 0.17], below: true, for: 1.7s}
  - {at: 130.5s, do: stop, name: worn, fade: 0.15s}
  - {at: 130.65s, do: camera, id: tight, pos: [112.1, 10.5, 0.65]}
  - {at: 130.65s, do: cue, id: element.poison.small, actor: dirk-1, for: 1.9s, as: worn}
  - {at: 130.65s, do: label, cue: element.poison.small, pos: [110.55, 10.64, 0.53], below: true, for: 1.3s}
  - {at: 130.65s, do: cue, id: element.bleed.small, actor: dirk-2, for: 1.9s, as: worn}
  - {at: 130.65s, do: label, cue: element.bleed.small, pos: [111.7, 10.64, 0.53], below: true, for: 1.3s}
  - {at: 131.8s, do: stop, name: worn, fade: 0.15s}
  - {at: 131.95s, do: camera, id: close, pos: [16, 10.5, 0.15]}
  - {at: 132.05s, do: cue, id: element.poison.burst, pos: [14.82, 10.5, 1.1], as: row}
  - {at: 131.95s, do: label, cue: element.poison.burst, pos: [14.84, 10.75, 0], below: true, for: 0.9s}
  - {at: 132.05s, do: cue, id: element.bleed.burst, pos: [17.18, 10.5, 1.1], as: row}
  - {at: 131.95s, do: label, cue: element.bleed.burst, pos: [17.16, 10.75, 0], below: true, for: 0.9s}
  - {at: 132.05s, do: slowmo, to: 0.4, hold: 0.6s, out: 0.4s}
  - {at: 132.7s, do: stop, name: row, fade: 0.15s}
  - {at: 132.85s, do: camera, id: close, pos: [96, 10.5, 0.15]}
  - {at: 132.85s, do: cue, id: victim.poison, actor: left, for: 2.3s, as: worn}
  - {at: 132.85s, do: label, cue: victim.poison, pos: [94.13, 10.75, 0], below: true, for: 1.7s}
  - {at: 132.85s, do: cue, id: victim.bleed, actor: middle, for: 2.3s, as: worn}
  - {at: 132.85s, do: label, cue: victim.bleed, pos: [96, 10.75, 0], below: true, for: 1.7s}
  - {at: 134.4s, do: stop, name: worn, fade: 0.15s}

  # Stagecraft
  - {at: 134.55s, do: mark, name: stage}
  - {at: 134.55s, do: label, text: Stagecraft, detail: "For the rhythm venues", for: 1.6s}
  - {at: 134.55s, do: camera, id: near, pos: [96, 10.5, 0]}
  - {at: 134.65s, every: 0.45s, times: 2, do: cue, id: gig.pulse, pos: [96, 11.7, 1.6]}
  - {at: 134.55s, do: label, cue: gig.pulse, pos: [96, 11.31], below: true, for: 1s}
  - {at: 135.55s, do: camera, id: wide, pos: [16, 10.5, 0]}
  - {at: 135.55s, every: 0.6s, times: 4, do: cue, id: gig.flame, pos: [14, 10.5], as: row}
  - {at: 135.55s, do: label, cue: gig.flame, pos: [14.2, 11.9], below: true, for: 2s}
  - {at: 135.55s, do: cue, id: gig.fountain, pos: [18, 10.5], as: row}
  - {at: 135.55s, do: label, cue: gig.fountain, pos: [17.8, 11.9], below: true, for: 2s}
  - {at: 137.4s, do: stop, name: row, fade: 0.15s}
  - {at: 137.55s, do: camera, id: far, pos: [16, 10.5, 0]}
  - {at: 137.65s, do: cue, id: gig.confetti, pos: [12.36, 10.5, 2], as: row}
  - {at: 137.55s, do: label, cue: gig.confetti, pos: [12.76, 12.6], below: true, for: 2s}
  - {at: 137.65s, do: cue, id: gig.firework, pos: [19.64, 10.5, 4], as: row}
  - {at: 137.55s, do: label, cue: gig.firework, pos: [19.24, 12.6], below: true, for: 2s}
  - {at: 139.4s, do: stop, name: row, fade: 0.15s}
  - {at: 130.55s, do: cue, id: gig.sky-lanterns, pos: [244, 2.5, 3], as: lanterns}
  - {at: 139.55s, do: camera, id: wide, pos: [244, 10.5, 1]}
  - {at: 139.55s, do: label, cue: gig.sky-lanterns, pos: [244, 10.82, 0.62], below: true, for: 1.8s}
  - {at: 141.15s, do: stop, name: lanterns, fade: 0.2s}

  # Weather
  - {at: 141.35s, do: mark, name: weather}
  - {at: 141.35s, do: label, text: Weather, detail: "Each multiplies how far everyone sees", for: 1.6s}
  - {at: 141.35s, do: camera, id: near, pos: [16, 10.5, 0]}
  - {at: 141.35s, do: cue, id: weather.gust, pos: [15.1, 10.5], as: row}
  - {at: 141.35s, do: sound, id: weather.gust, pos: [16, 10.5]}
  - {at: 141.35s, do: label, cue: weather.gust, pos: [16, 11.31], below: true, for: 2s}
  - {at: 143.2s, do: stop, name: row, fade: 0.15s}
  - {at: 143.35s, do: camera, id: vast, pos: [244, 10.5, 1.2]}
  - {at: 143.55s, do: cue, id: weather.lightning, pos: [245, 11.5], as: row}
  - {at: 143.55s, do: sound, id: weather.thunderclap, pos: [244, 10.5]}
  - {at: 143.35s, do: label, cue: weather.lightning, pos: [244, 11.02, 0.38], below: true, for: 1.2s}
  - {at: 143.55s, do: slowmo, to: 0.35, hold: 0.7s, out: 0.4s}
  - {at: 144.4s, do: stop, name: row, fade: 0.15s}
  - {at: 144.55s, do: camera, id: level, pos: [244, 10.5, 0]}
  - {at: 144.55s, do: weather, id: rain, fade: 0.6s}
  - {at: 144.55s, do: label, cue: weather.rain, detail: Visibility 0.8, actor: nearest, below: true, for: 2.6s}
  - {at: 147.15s, do: weather, id: snow, fade: 0.6s}
  - {at: 147.15s, do: label, cue: weather.snow, detail: Visibility 0.6, actor: nearest, below: true, for: 4s}
  - {at: 151.15s, do: weather, id: fog, fade: 0.6s}
  - {at: 151.15s, do: label, cue: weather.fog, detail: Visibility 0.35, actor: nearest, below: true, for: 4s}
  - {at: 155.15s, do: weather, id: dust, fade: 0.6s}
  - {at: 155.15s, do: label, cue: weather.dust, detail: Visibility 0.45, actor: nearest, below: true, for: 3.2s}
  - {at: 158.35s, do: weather, id: solar-flare, fade: 0.6s}
  - {at: 158.35s, do: label, cue: weather.solar-flare, detail: Visibility 0.7, actor: nearest, below: true, for: 4s}

expect:
  - {event: cue, result: budget_exceeded, count: 0}
  - {event: cue, result: cooling_down, count: 0}
  - {event: order, result: refused, count: 0}
