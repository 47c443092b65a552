# Every built-in cue, with its id and its cost. Each family has a mark: v4preview play vfx-gallery --at signs
format: 1
title: Effects gallery
cell: stealth
duration: 237.7s

cells:
  stealth: {look: studio, camera: mid, floor: studio}
looks:
  studio: # dusk, where both what glows and what only covers can be read
    {zenith: "#121a30", horizon: "#4a4f6a", cloud: "#00000000", fog: 26, skylight: "#8c98c0", daylight: 1.15, rim: "#9fb8f0", ground: studio,
     sun: {color: "#ffdcb8", power: 1.1, heading: 55, elevation: 36}, grade: {exposure: 1.4, contrast: 0.4, bloom: 0.7, threshold: 0.75, vignette: 0.45}}
materials:
  studio: {color: "#5a5f6c", cell: 1, seam: 0.3, vary: 0.05}
surfaces:
  studio: {like: concrete, material: studio}
cameras:
  mid: {rig: fixed, fov: 58, distance: 7.5, heading: -90, pitch: 15, lift: 0.2, lag: 0s, cutaway: false, hud: false, listens: true}
  close: {like: mid, distance: 5.2, lift: -0.2}
  near: {like: mid, distance: 6.4, lift: 0}
  wide: {like: mid, distance: 11, lift: 0.7}
  far: {like: mid, distance: 17, lift: 1.5}
  level: {like: mid, distance: 6, heading: 0, pitch: 3, lift: 0.4}
kinds:
  model: {like: operative, team: models, ripples: false}
  swordsman: {like: duellist, team: models, weapon: sabre}
  knifeman: {like: swordsman, weapon: dirk}
  hunter: {team: models, charms: [gale, gale.charged, cinder, cinder.charged]}
  warder: {like: hunter, charms: [ward, ward.charged, snare, snare.charged]}
  luller: {like: hunter, charms: [lull, lull.charged]}
weapons:
  tide: {like: pistol, missile: tide.lance, noise: 0}
  pyre: {like: pistol, missile: pyre.crescent, noise: 0}

stage:
  ambient: 0.6
  map: |
    ..........................................................................................................................................................................................................
    ..........................................................................................................................................................................................................
    ..........................................................................................................................................................................................................
    ..........................................................................................................................................................................................................
    ..........................................................................................................................................................................................................
    ..........................................................................................................................................................................................................
    ..........................................................................................................................................................................................................
    ..........................................................................................................................................................................................................
    ..........................................................................................................................................................................................................
    ..........................................................................................................................................................................................................
    ..........................................................................................................................................................................................................
    ..........................................................................................................................................................................................................
    ..........................................................................................................................................................................................................
    ..........................................................................................................................................................................................................
    ..........................................................................................................................................................................................................
    ..........................................................................................................................................................................................................
    ..........................................................................................................................................................................................................
    ..........................................................................................................................................................................................................

actors:
  - {id: left, pos: [69.8, 10.5], kind: model, facing: 65}
  - {id: middle, pos: [72, 10.5], kind: model, facing: 65}
  - {id: right, pos: [74.2, 10.5], kind: model, facing: 65}
  - {id: hunter, kind: hunter, pos: [21.5, 10.5], facing: 0}
  - {id: warder, kind: warder, pos: [37.5, 10.5], facing: 0}
  - {id: luller, kind: luller, pos: [53.5, 10.5], facing: 0}
  - {id: blade-1, pos: [85.65, 10.5], kind: swordsman, facing: 20}
  - {id: blade-2, pos: [87.65, 10.5], kind: swordsman, facing: 20}
  - {id: blade-3, pos: [89.65, 10.5], kind: swordsman, facing: 20}
  - {id: dirk-1, pos: [101.65, 10.5], kind: knifeman, facing: 20}
  - {id: dirk-2, pos: [103.65, 10.5], kind: knifeman, facing: 20}
  - {id: dirk-3, pos: [105.65, 10.5], kind: knifeman, facing: 20}
  - {id: jeep, pos: [120.2, 10.5], kind: vehicle.jeep, team: models, facing: 65}
  - {id: truck, pos: [126, 10.5], kind: vehicle.truck, team: models, facing: 65}
  - {id: tank, pos: [131.8, 10.5], kind: vehicle.tank, team: models, facing: 65}
  - {id: kestrel, kind: kestrel, team: models, pos: [144, 6], facing: 0}
  - {id: shrike, kind: shrike, team: models, pos: [144, 8.4], facing: 0}
  - {id: anvil, kind: anvil, team: models, pos: [144, 10.8], facing: 0}
  - {id: belcher, kind: belcher, team: models, pos: [144, 13.2], facing: 0}
  - {id: nearest, kind: swordsman, pos: [166, 9.3], facing: 160}
  - {id: nearer, kind: swordsman, pos: [172, 11.3], facing: 160}
  - {id: further, kind: swordsman, pos: [180, 13.9], facing: 160}
  - {id: furthest, kind: swordsman, pos: [194, 17.5], facing: 160}

script:
  # Muzzle
  - {at: 0s, do: mark, name: muzzle}
  - {at: 0s, do: label, text: Muzzle, detail: "At most one of each in 0.04 s", for: 4s}
  - {at: 0s, do: camera, id: close, pos: [8, 10.5, 0]}
  - {at: 0.2s, do: cue, id: muzzle.flash, pos: [6.78, 10.5, 1.1], toward: [8.18, 10.5, 1.1], as: row}
  - {at: 0s, do: label, cue: muzzle.flash, pos: [6.95, 11.23], below: true, for: 2s}
  - {at: 0.25s, do: cue, id: muzzle.suppressed, pos: [9.22, 10.5, 1.1], toward: [10.62, 10.5, 1.1], as: row}
  - {at: 0s, do: label, cue: muzzle.suppressed, pos: [9.05, 11.23], below: true, for: 2s}
  - {at: 1.8s, do: stop, name: row, fade: 0.2s}
  - {at: 2s, do: camera, id: close, pos: [8, 10.5, 0]}
  - {at: 2.2s, every: 0.6s, times: 2, do: cue, id: muzzle.daylight, pos: [6.25, 10.5, 1.1], toward: [7.45, 10.5, 1.1], as: row}
  - {at: 2s, do: label, cue: muzzle.daylight, pos: [6.5, 11.23], below: true, for: 2s}
  - {at: 2.25s, every: 0.85s, times: 2, do: cue, id: muzzle.incoming, pos: [8, 10.5, 1.1], toward: [9.2, 10.5, 1.1], as: row}
  - {at: 2s, do: label, cue: muzzle.incoming, pos: [8, 11.23], below: true, for: 2s}
  - {at: 2.3s, do: cue, id: muzzle.bolt-rifle, pos: [9.75, 10.5, 1.1], toward: [10.95, 10.5, 1.1], as: row}
  - {at: 2s, do: label, cue: muzzle.bolt-rifle, pos: [9.5, 11.23], below: true, for: 2s}
  - {at: 3.8s, do: stop, name: row, fade: 0.2s}

  # Blood
  - {at: 4s, do: mark, name: blood}
  - {at: 4s, do: label, text: Blood, detail: "Wounds, and their mending", for: 5.2s}
  - {at: 4s, do: camera, id: close, pos: [8, 10.5, 0]}
  - {at: 4.2s, do: cue, id: blood.hit, pos: [6.78, 10.5, 1.1], toward: [7.38, 10.9, 1.1], as: row}
  - {at: 4s, do: label, cue: blood.hit, pos: [6.95, 11.23], below: true, for: 2s}
  - {at: 4.2s, every: 0.75s, times: 2, do: cue, id: blow.strike, pos: [9.22, 10.5, 1.1], toward: [9.82, 10.9, 1.1], as: row}
  - {at: 4s, do: label, cue: blow.strike, pos: [9.05, 11.23], below: true, for: 2s}
  - {at: 5.8s, do: stop, name: row, fade: 0.2s}
  - {at: 6s, do: camera, id: close, pos: [8, 10.5, 0]}
  - {at: 6.2s, do: cue, id: blood.pool, pos: [6.78, 10.5, 0.2], as: row}
  - {at: 6s, do: label, cue: blood.pool, pos: [6.95, 11.23], below: true, for: 3.2s}
  - {at: 6.2s, do: cue, id: dressing.mends, pos: [9.22, 10.5, 1.1], as: row}
  - {at: 6s, do: label, cue: dressing.mends, pos: [9.05, 11.23], below: true, for: 3.2s}
  - {at: 9s, do: stop, name: row, fade: 0.2s}

  # Debris
  - {at: 9.2s, do: mark, name: debris}
  - {at: 9.2s, do: label, text: Debris, detail: "The surface decides which", for: 14.4s}
  - {at: 9.2s, do: camera, id: close, pos: [8, 10.5, 0]}
  - {at: 9.4s, do: cue, id: debris.sparks, pos: [5.9, 10.5], as: row}
  - {at: 9.2s, do: label, cue: debris.sparks, pos: [6.19, 11.23], below: true, for: 2s}
  - {at: 9.4s, do: cue, id: debris.dent, pos: [7.3, 10.5], as: row}
  - {at: 9.2s, do: label, cue: debris.dent, pos: [7.4, 11.23], below: true, for: 2s}
  - {at: 9.4s, do: cue, id: debris.dust, pos: [8.7, 10.5], as: row}
  - {at: 9.2s, do: label, cue: debris.dust, pos: [8.6, 11.23], below: true, for: 2s}
  - {at: 9.4s, do: cue, id: debris.tarmac, pos: [10.1, 10.5], as: row}
  - {at: 9.2s, do: label, cue: debris.tarmac, pos: [9.81, 11.23], below: true, for: 2s}
  - {at: 11s, do: stop, name: row, fade: 0.2s}
  - {at: 11.2s, do: camera, id: close, pos: [8, 10.5, 0]}
  - {at: 11.4s, do: cue, id: debris.plaster, pos: [5.9, 10.5], as: row}
  - {at: 11.2s, do: label, cue: debris.plaster, pos: [6.19, 11.23], below: true, for: 2s}
  - {at: 11.4s, do: cue, id: debris.brick, pos: [7.3, 10.5], as: row}
  - {at: 11.2s, do: label, cue: debris.brick, pos: [7.4, 11.23], below: true, for: 2s}
  - {at: 11.4s, do: cue, id: debris.rock, pos: [8.7, 10.5], as: row}
  - {at: 11.2s, do: label, cue: debris.rock, pos: [8.6, 11.23], below: true, for: 2s}
  - {at: 11.4s, do: cue, id: debris.ceramic, pos: [10.1, 10.5], as: row}
  - {at: 11.2s, do: label, cue: debris.ceramic, pos: [9.81, 11.23], below: true, for: 2s}
  - {at: 13s, do: stop, name: row, fade: 0.2s}
  - {at: 13.2s, do: camera, id: close, pos: [8, 10.5, 0]}
  - {at: 13.4s, do: cue, id: debris.splinters, pos: [5.9, 10.5], as: row}
  - {at: 13.2s, do: label, cue: debris.splinters, pos: [6.19, 11.23], below: true, for: 2.2s}
  - {at: 13.4s, do: cue, id: debris.glass, pos: [7.3, 10.5], as: row}
  - {at: 13.2s, do: label, cue: debris.glass, pos: [7.4, 11.23], below: true, for: 2.2s}
  - {at: 13.4s, do: cue, id: debris.ice, pos: [8.7, 10.5], as: row}
  - {at: 13.2s, do: label, cue: debris.ice, pos: [8.6, 11.23], below: true, for: 2.2s}
  - {at: 13.4s, do: cue, id: debris.splash, pos: [10.1, 10.5], as: row}
  - {at: 13.2s, do: label, cue: debris.splash, pos: [9.81, 11.23], below: true, for: 2.2s}
  - {at: 15.2s, do: stop, name: row, fade: 0.2s}
  - {at: 15.4s, do: camera, id: close, pos: [8, 10.5, 0]}
  - {at: 15.6s, do: cue, id: debris.clods, pos: [5.9, 10.5], as: row}
  - {at: 15.4s, do: label, cue: debris.clods, pos: [6.19, 11.23], below: true, for: 2s}
  - {at: 15.6s, do: cue, id: debris.sand, pos: [7.3, 10.5], as: row}
  - {at: 15.4s, do: label, cue: debris.sand, pos: [7.4, 11.23], below: true, for: 2s}
  - {at: 15.6s, do: cue, id: debris.gravel, pos: [8.7, 10.5], as: row}
  - {at: 15.4s, do: label, cue: debris.gravel, pos: [8.6, 11.23], below: true, for: 2s}
  - {at: 15.6s, do: cue, id: debris.mud, pos: [10.1, 10.5], as: row}
  - {at: 15.4s, do: label, cue: debris.mud, pos: [9.81, 11.23], below: true, for: 2s}
  - {at: 17.2s, do: stop, name: row, fade: 0.2s}
  - {at: 17.4s, do: camera, id: close, pos: [8, 10.5, 0]}
  - {at: 17.6s, do: cue, id: debris.grass, pos: [5.9, 10.5], as: row}
  - {at: 17.4s, do: label, cue: debris.grass, pos: [6.19, 11.23], below: true, for: 2.2s}
  - {at: 17.6s, do: cue, id: debris.straw, pos: [7.3, 10.5], as: row}
  - {at: 17.4s, do: label, cue: debris.straw, pos: [7.4, 11.23], below: true, for: 2.2s}
  - {at: 17.6s, do: cue, id: debris.snow, pos: [8.7, 10.5], as: row}
  - {at: 17.4s, do: label, cue: debris.snow, pos: [8.6, 11.23], below: true, for: 2.2s}
  - {at: 17.6s, do: cue, id: debris.fluff, pos: [10.1, 10.5], as: row}
  - {at: 17.4s, do: label, cue: debris.fluff, pos: [9.81, 11.23], below: true, for: 2.2s}
  - {at: 19.4s, do: stop, name: row, fade: 0.2s}
  - {at: 19.6s, do: camera, id: close, pos: [8, 10.5, 0]}
  - {at: 19.8s, do: cue, id: stone.lands, pos: [5.9, 10.5], as: row}
  - {at: 19.6s, do: label, cue: stone.lands, pos: [6.19, 11.23], below: true, for: 2s}
  - {at: 19.8s, every: 0.85s, times: 2, do: cue, id: spade.rings, pos: [7.3, 10.5], as: row}
  - {at: 19.6s, do: label, cue: spade.rings, pos: [7.4, 11.23], below: true, for: 2s}
  - {at: 19.8s, do: cue, id: snow.kick, pos: [8.7, 10.5], as: row}
  - {at: 19.6s, do: label, cue: snow.kick, pos: [8.6, 11.23], below: true, for: 2s}
  - {at: 19.8s, every: 0.85s, times: 2, do: cue, id: war.chips, pos: [10.1, 10.5], as: row}
  - {at: 19.6s, do: label, cue: war.chips, pos: [9.81, 11.23], below: true, for: 2s}
  - {at: 21.4s, do: stop, name: row, fade: 0.2s}
  - {at: 21.6s, do: camera, id: mid, pos: [8, 10.5, 0]}
  - {at: 21.8s, do: cue, id: breach.kick, pos: [6.25, 10.5, 1], as: row}
  - {at: 21.6s, do: label, cue: breach.kick, pos: [6.5, 11.55], below: true, for: 2s}
  - {at: 21.8s, do: cue, id: snow.quake, pos: [9.75, 10.5], as: row}
  - {at: 21.6s, do: label, cue: snow.quake, pos: [9.5, 11.55], below: true, for: 2s}
  - {at: 23.4s, do: stop, name: row, fade: 0.2s}

  # Environment
  - {at: 23.6s, do: mark, name: environment}
  - {at: 23.6s, do: label, text: Environment, detail: "Blasts, fires and fixtures", for: 20.2s}
  - {at: 23.6s, do: camera, id: wide, pos: [8, 10.5, 0]}
  - {at: 23.8s, do: cue, id: explosion.frag, pos: [8, 10.5], as: row}
  - {at: 23.6s, do: label, cue: explosion.frag, pos: [8, 12.04], below: true, for: 3.4s}
  - {at: 26.8s, do: stop, name: row, fade: 0.2s}
  - {at: 27s, do: camera, id: wide, pos: [8, 10.5, 0]}
  - {at: 27.2s, do: cue, id: breach.blast, pos: [8, 10.5, 1.1], toward: [9, 10.5, 1.1], as: row}
  - {at: 27s, do: label, cue: breach.blast, pos: [8, 12.04], below: true, for: 2.8s}
  - {at: 29.6s, do: stop, name: row, fade: 0.2s}
  - {at: 29.8s, do: camera, id: far, pos: [8, 10.5, 0]}
  - {at: 30s, do: cue, id: satchel.blast, pos: [8, 10.5], as: row}
  - {at: 29.8s, do: label, cue: satchel.blast, pos: [8, 12.88], below: true, for: 3.4s}
  - {at: 33s, do: stop, name: row, fade: 0.2s}
  - {at: 33.2s, do: camera, id: wide, pos: [8, 10.5, 0]}
  - {at: 33.4s, do: cue, id: environment.blaze, pos: [4.1, 10.5], as: row}
  - {at: 33.2s, do: label, cue: environment.blaze, pos: [4.65, 12.04], below: true, for: 4s}
  - {at: 33.4s, do: cue, id: wreck.burns, pos: [8, 10.5], as: row}
  - {at: 33.2s, do: label, cue: wreck.burns, pos: [8, 12.04], below: true, for: 4s}
  - {at: 33.4s, do: cue, id: war.blaze, pos: [11.9, 10.5], as: row}
  - {at: 33.2s, do: label, cue: war.blaze, pos: [11.35, 12.04], below: true, for: 4s}
  - {at: 37s, do: stop, name: row, fade: 0.2s}
  - {at: 37.2s, do: camera, id: mid, pos: [8, 10.5, 0]}
  - {at: 37.4s, do: cue, id: environment.flame, pos: [5.5, 10.5], as: row}
  - {at: 37.2s, do: label, cue: environment.flame, pos: [5.85, 11.55], below: true, for: 4s}
  - {at: 37.4s, do: cue, id: environment.steam, pos: [8, 10.5], as: row}
  - {at: 37.2s, do: label, cue: environment.steam, pos: [8, 11.55], below: true, for: 4s}
  - {at: 37.4s, do: cue, id: chimney.smokes, pos: [10.5, 10.5], as: row}
  - {at: 37.2s, do: label, cue: chimney.smokes, pos: [10.15, 11.55], below: true, for: 4s}
  - {at: 41s, do: stop, name: row, fade: 0.2s}
  - {at: 41.2s, do: camera, id: mid, pos: [8, 10.5, 0]}
  - {at: 41.4s, do: cue, id: lamp.arc, pos: [5, 10.5, 2.6], as: row}
  - {at: 41.2s, do: label, cue: lamp.arc, pos: [5.42, 11.55], below: true, for: 2.6s}
  - {at: 41.4s, every: 1.15s, times: 2, do: cue, id: panel.arc, pos: [7, 10.5, 1.2], as: row}
  - {at: 41.2s, do: label, cue: panel.arc, pos: [7.14, 11.55], below: true, for: 2.6s}
  - {at: 41.4s, every: 0.95s, times: 2, do: cue, id: cloth.swirl, pos: [9, 10.5, 1], as: row}
  - {at: 41.2s, do: label, cue: cloth.swirl, pos: [8.86, 11.55], below: true, for: 2.6s}
  - {at: 41.4s, do: cue, id: bin.spray, pos: [11, 10.5, 0.8], as: row}
  - {at: 41.2s, do: label, cue: bin.spray, pos: [10.58, 11.55], below: true, for: 2.6s}
  - {at: 43.6s, do: stop, name: row, fade: 0.2s}

  # Staff combat
  - {at: 43.8s, do: mark, name: staff}
  - {at: 43.8s, do: label, text: Staff combat, detail: "Blows, charms and the pyre", for: 23.6s}
  - {at: 43.8s, do: camera, id: mid, pos: [8, 10.5, 0]}
  - {at: 44s, every: 0.85s, times: 2, do: cue, id: staff.hit, pos: [5.5, 10.5, 1.2], toward: [6.5, 10.8, 1.2], as: row}
  - {at: 43.8s, do: label, cue: staff.hit, pos: [5.85, 11.55], below: true, for: 2s}
  - {at: 44s, do: cue, id: staff.hit.heavy, pos: [8, 10.5, 1.2], toward: [9, 10.8, 1.2], as: row}
  - {at: 43.8s, do: label, cue: staff.hit.heavy, pos: [8, 11.55], below: true, for: 2s}
  - {at: 44s, do: cue, id: staff.wound, pos: [10.5, 10.5, 1.2], toward: [11.5, 10.8, 1.2], as: row}
  - {at: 43.8s, do: label, cue: staff.wound, pos: [10.15, 11.55], below: true, for: 2s}
  - {at: 45.6s, do: stop, name: row, fade: 0.2s}
  - {at: 45.8s, do: camera, id: mid, pos: [8, 10.5, 0]}
  - {at: 46s, do: cue, id: staff.block, pos: [6.25, 10.5, 1.2], toward: [7.25, 10.8, 1.2], as: row}
  - {at: 45.8s, do: label, cue: staff.block, pos: [6.5, 11.55], below: true, for: 2s}
  - {at: 46s, do: cue, id: staff.parry, pos: [9.75, 10.5, 1.2], toward: [10.75, 10.8, 1.2], as: row}
  - {at: 45.8s, do: label, cue: staff.parry, pos: [9.5, 11.55], below: true, for: 2s}
  - {at: 47.6s, do: stop, name: row, fade: 0.2s}
  - {at: 47.8s, do: camera, id: wide, pos: [8, 10.5, 0]}
  - {at: 48s, do: cue, id: staff.break, pos: [5.27, 10.5, 1.2], as: row}
  - {at: 47.8s, do: label, cue: staff.break, pos: [5.65, 12.04], below: true, for: 2s}
  - {at: 48s, do: cue, id: staff.verdict, pos: [10.73, 10.5, 1.2], as: row}
  - {at: 47.8s, do: label, cue: staff.verdict, pos: [10.35, 12.04], below: true, for: 2s}
  - {at: 49.6s, do: stop, name: row, fade: 0.2s}
  - {at: 49.8s, do: camera, id: wide, pos: [8, 10.5, 0]}
  - {at: 50s, do: cue, id: ember.nova, pos: [5.27, 10.5, 0.8], as: row}
  - {at: 49.8s, do: label, cue: ember.nova, pos: [5.65, 12.04], below: true, for: 2.2s}
  - {at: 50s, do: cue, id: tide.burst, pos: [10.73, 10.5, 0.8], as: row}
  - {at: 49.8s, do: label, cue: tide.burst, pos: [10.35, 12.04], below: true, for: 2.2s}
  - {at: 51.8s, do: stop, name: row, fade: 0.2s}
  - {at: 52s, do: camera, id: mid, pos: [72, 10.5, 0]}
  - {at: 52.1s, do: cue, id: ember.cling, actor: left}
  - {at: 52s, do: label, cue: ember.cling, actor: left, below: true, for: 2.2s}
  - {at: 52.1s, do: cue, id: mend.bloom, actor: middle}
  - {at: 52s, do: label, cue: mend.bloom, actor: middle, below: true, for: 2.2s}
  - {at: 52.1s, do: cue, id: tide.cast, actor: right}
  - {at: 52s, do: label, cue: tide.cast, actor: right, below: true, for: 2.2s}
  - {at: 54.2s, do: camera, id: wide, pos: [8, 10.5, 0]}
  - {at: 54.4s, do: cue, id: pyre.gather, pos: [5.27, 10.5, 1], as: row}
  - {at: 54.2s, do: label, cue: pyre.gather, pos: [5.65, 12.04], below: true, for: 2.6s}
  - {at: 54.4s, do: cue, id: pyre.eruption, pos: [10.73, 10.5], as: row}
  - {at: 54.2s, do: label, cue: pyre.eruption, pos: [10.35, 12.04], below: true, for: 2.6s}
  - {at: 56.6s, do: stop, name: row, fade: 0.2s}
  - {at: 56.8s, do: camera, id: wide, pos: [8, 10.5, 0]}
  - {at: 57s, do: cue, id: pyre.quake, pos: [5.27, 10.5], as: row}
  - {at: 56.8s, do: label, cue: pyre.quake, pos: [5.65, 12.04], below: true, for: 2.4s}
  - {at: 57s, do: cue, id: pyre.burst, pos: [10.73, 10.5, 1], as: row}
  - {at: 56.8s, do: label, cue: pyre.burst, pos: [10.35, 12.04], below: true, for: 2.4s}
  - {at: 59s, do: stop, name: row, fade: 0.2s}
  - {at: 59.2s, do: camera, id: wide, pos: [8, 10.5, 0]}
  - {at: 59.4s, do: cue, id: pyre.ashes, pos: [8, 10.5, 1], as: row}
  - {at: 59.2s, do: label, cue: pyre.ashes, pos: [8, 12.04], below: true, for: 4s}
  - {at: 63s, do: stop, name: row, fade: 0.2s}
  - {at: 63.2s, do: camera, id: mid, pos: [88, 10.5, 0]}
  - {at: 63.3s, do: cue, id: pyre.blade, actor: blade-2}
  - {at: 63.2s, do: label, cue: pyre.blade, actor: blade-2, below: true, for: 1.6s}
  - {at: 63.4s, do: attack, actor: blade-2}
  - {at: 64.8s, do: move, actor: blade-2, to: [88, 10.5], queue: true}
  - {at: 64.8s, do: face, actor: blade-2, facing: 40, queue: true}
  - {at: 64.8s, do: camera, id: wide, pos: [77, 10.5, 0]}
  - {at: 64.8s, do: equip, actor: right, id: tide}
  - {at: 64.95s, do: fire, actor: right, pos: [83, 12.0, 0.6], queue: true}
  - {at: 64.8s, do: label, cue: tide.wake, pos: [76, 11.5], below: true, for: 2.6s}
  - {at: 67.4s, do: unequip, actor: right}
  - {at: 67.4s, do: face, actor: right, facing: 65, queue: true}
  - {at: 64.8s, do: equip, actor: middle, id: pyre}
  - {at: 65.15s, do: fire, actor: middle, pos: [83, 8.0, 0.6], queue: true}
  - {at: 64.8s, do: label, cue: pyre.wake, pos: [80, 9.0], below: true, for: 2.6s}
  - {at: 67.4s, do: unequip, actor: middle}
  - {at: 67.4s, do: face, actor: middle, facing: 65, queue: true}

  # RTS projectiles
  - {at: 67.4s, do: mark, name: rts}
  - {at: 67.4s, do: label, text: RTS projectiles, detail: "Muzzles, wakes, beams and bursts", for: 21.8s}
  - {at: 67.4s, do: camera, id: mid, pos: [8, 10.5, 0]}
  - {at: 67.6s, every: 0.85s, times: 2, do: cue, id: war.muzzle, pos: [6.25, 10.5, 1], toward: [7.65, 10.5, 1], as: row}
  - {at: 67.4s, do: label, cue: war.muzzle, pos: [6.5, 11.55], below: true, for: 2s}
  - {at: 67.6s, every: 0.85s, times: 2, do: cue, id: war.belch, pos: [9.75, 10.5, 1], toward: [11.15, 10.5, 1], as: row}
  - {at: 67.4s, do: label, cue: war.belch, pos: [9.5, 11.55], below: true, for: 2s}
  - {at: 69.2s, do: stop, name: row, fade: 0.2s}
  - {at: 69.4s, do: camera, id: wide, pos: [8, 10.5, 0]}
  - {at: 69.6s, every: 0.65s, times: 2, do: cue, id: war.beam, pos: [3.17, 10.5, 1.2], toward: [7.37, 10.5, 1.2], as: row}
  - {at: 69.4s, do: label, cue: war.beam, pos: [5.65, 12.04], below: true, for: 2s}
  - {at: 69.6s, every: 0.65s, times: 2, do: cue, id: war.scourge, pos: [8.63, 10.5, 1.2], toward: [12.83, 10.5, 1.2], as: row}
  - {at: 69.4s, do: label, cue: war.scourge, pos: [10.35, 12.04], below: true, for: 2s}
  - {at: 71.2s, do: stop, name: row, fade: 0.2s}
  - {at: 71.4s, do: camera, id: far, pos: [150, 10.5, 0]}
  - {at: 71.4s, do: fire, actor: kestrel, pos: [156, 6, 0]}
  - {at: 71.4s, do: label, cue: war.wake.rocket, pos: [147, 6], below: true, for: 2.6s}
  - {at: 71.4s, do: fire, actor: shrike, pos: [156, 8.4, 0]}
  - {at: 71.4s, do: label, cue: war.wake.barb, pos: [149.6, 8.4], below: true, for: 2.6s}
  - {at: 71.4s, do: fire, actor: anvil, pos: [156, 10.8, 0]}
  - {at: 71.4s, do: label, cue: war.wake.shell, pos: [152.2, 10.8], below: true, for: 2.6s}
  - {at: 71.4s, do: fire, actor: belcher, pos: [156, 13.2, 0]}
  - {at: 71.4s, do: label, cue: war.wake.glob, pos: [154.8, 13.2], below: true, for: 2.6s}
  - {at: 74s, do: camera, id: mid, pos: [8, 10.5, 0]}
  - {at: 74.2s, every: 0.6s, times: 2, do: cue, id: war.spark, pos: [5, 10.5, 0.8], as: row}
  - {at: 74s, do: label, cue: war.spark, pos: [5.42, 11.55], below: true, for: 2s}
  - {at: 74.2s, every: 0.6s, times: 2, do: cue, id: war.spark.red, pos: [7, 10.5, 0.8], as: row}
  - {at: 74s, do: label, cue: war.spark.red, pos: [7.14, 11.55], below: true, for: 2s}
  - {at: 74.2s, every: 0.7s, times: 2, do: cue, id: war.pop, pos: [9, 10.5, 0.8], as: row}
  - {at: 74s, do: label, cue: war.pop, pos: [8.86, 11.55], below: true, for: 2s}
  - {at: 74.2s, every: 0.65s, times: 2, do: cue, id: war.arc, pos: [11, 10.5, 0.8], as: row}
  - {at: 74s, do: label, cue: war.arc, pos: [10.58, 11.55], below: true, for: 2s}
  - {at: 75.8s, do: stop, name: row, fade: 0.2s}
  - {at: 76s, do: camera, id: wide, pos: [8, 10.5, 0]}
  - {at: 76.2s, do: cue, id: war.shellburst, pos: [5.27, 10.5, 0.2], as: row}
  - {at: 76s, do: label, cue: war.shellburst, pos: [5.65, 12.04], below: true, for: 2s}
  - {at: 76.2s, do: cue, id: war.bileburst, pos: [10.73, 10.5, 0.2], as: row}
  - {at: 76s, do: label, cue: war.bileburst, pos: [10.35, 12.04], below: true, for: 2s}
  - {at: 77.8s, do: stop, name: row, fade: 0.2s}
  - {at: 78s, do: camera, id: wide, pos: [8, 10.5, 0]}
  - {at: 78.2s, do: cue, id: war.wreck, pos: [5.27, 10.5, 0.6], as: row}
  - {at: 78s, do: label, cue: war.wreck, pos: [5.65, 12.04], below: true, for: 2s}
  - {at: 78.2s, do: cue, id: war.shatter, pos: [10.73, 10.5, 0.6], as: row}
  - {at: 78s, do: label, cue: war.shatter, pos: [10.35, 12.04], below: true, for: 2s}
  - {at: 79.8s, do: stop, name: row, fade: 0.2s}
  - {at: 80s, do: camera, id: far, pos: [8, 10.5, 0]}
  - {at: 80.2s, do: cue, id: war.demolition, pos: [8, 10.5, 1], as: row}
  - {at: 80s, do: label, cue: war.demolition, pos: [8, 12.88], below: true, for: 3.2s}
  - {at: 83s, do: stop, name: row, fade: 0.2s}
  - {at: 83.2s, do: camera, id: far, pos: [8, 10.5, 0]}
  - {at: 83.4s, do: cue, id: war.collapse, pos: [8, 10.5, 1], as: row}
  - {at: 83.2s, do: label, cue: war.collapse, pos: [8, 12.88], below: true, for: 4s}
  - {at: 87s, do: stop, name: row, fade: 0.2s}
  - {at: 87.2s, do: camera, id: wide, pos: [8, 10.5, 0]}
  - {at: 87.4s, every: 0.85s, times: 2, do: cue, id: war.delivery, pos: [4.1, 10.5], as: row}
  - {at: 87.2s, do: label, cue: war.delivery, pos: [4.65, 12.04], below: true, for: 2s}
  - {at: 87.4s, do: cue, id: war.groundwork, pos: [8, 10.5], as: row}
  - {at: 87.2s, do: label, cue: war.groundwork, pos: [8, 12.04], below: true, for: 2s}
  - {at: 87.4s, do: cue, id: war.rollout, pos: [11.9, 10.5], as: row}
  - {at: 87.2s, do: label, cue: war.rollout, pos: [11.35, 12.04], below: true, for: 2s}
  - {at: 89s, do: stop, name: row, fade: 0.2s}

  # Arcade sprites
  - {at: 89.2s, do: mark, name: arcade}
  - {at: 89.2s, do: label, text: Arcade sprites, detail: "Flipbooks of pixels", for: 11.4s}
  - {at: 89.2s, do: camera, id: mid, pos: [8, 10.5, 0]}
  - {at: 89.4s, every: 0.85s, times: 2, do: cue, id: arcade.pop, pos: [5.5, 10.5, 1.2], as: row}
  - {at: 89.2s, do: label, cue: arcade.pop, pos: [5.85, 11.55], below: true, for: 2s}
  - {at: 89.4s, do: cue, id: arcade.boom, pos: [8, 10.5, 1.2], as: row}
  - {at: 89.2s, do: label, cue: arcade.boom, pos: [8, 11.55], below: true, for: 2s}
  - {at: 89.4s, every: 0.6s, times: 2, do: cue, id: arcade.hurt, pos: [10.5, 10.5, 1.2], as: row}
  - {at: 89.2s, do: label, cue: arcade.hurt, pos: [10.15, 11.55], below: true, for: 2s}
  - {at: 91s, do: stop, name: row, fade: 0.2s}
  - {at: 91.2s, do: camera, id: close, pos: [8, 10.5, 0]}
  - {at: 91.4s, every: 0.6s, times: 2, do: cue, id: arcade.muzzle, pos: [5.9, 10.5, 1], as: row}
  - {at: 91.2s, do: label, cue: arcade.muzzle, pos: [6.19, 11.23], below: true, for: 2s}
  - {at: 91.4s, every: 0.6s, times: 2, do: cue, id: arcade.spark, pos: [7.3, 10.5, 1], as: row}
  - {at: 91.2s, do: label, cue: arcade.spark, pos: [7.4, 11.23], below: true, for: 2s}
  - {at: 91.4s, every: 0.6s, times: 2, do: cue, id: arcade.spark.blue, pos: [8.7, 10.5, 1], as: row}
  - {at: 91.2s, do: label, cue: arcade.spark.blue, pos: [8.6, 11.23], below: true, for: 2s}
  - {at: 91.4s, every: 0.6s, times: 2, do: cue, id: arcade.spark.pink, pos: [10.1, 10.5, 1], as: row}
  - {at: 91.2s, do: label, cue: arcade.spark.pink, pos: [9.81, 11.23], below: true, for: 2s}
  - {at: 93s, do: stop, name: row, fade: 0.2s}
  - {at: 93.2s, do: camera, id: mid, pos: [8, 10.5, 0]}
  - {at: 93.4s, every: 0.8s, times: 2, do: cue, id: arcade.twinkle, pos: [5, 10.5, 1], as: row}
  - {at: 93.2s, do: label, cue: arcade.twinkle, pos: [5.42, 11.55], below: true, for: 2s}
  - {at: 93.4s, every: 0.6s, times: 2, do: cue, id: arcade.dust, pos: [7, 10.5], as: row}
  - {at: 93.2s, do: label, cue: arcade.dust, pos: [7.14, 11.55], below: true, for: 2s}
  - {at: 93.4s, do: cue, id: arcade.splash, pos: [9, 10.5], as: row}
  - {at: 93.2s, do: label, cue: arcade.splash, pos: [8.86, 11.55], below: true, for: 2s}
  - {at: 93.4s, every: 0.6s, times: 2, do: cue, id: arcade.comet, pos: [11, 10.5, 1], as: row}
  - {at: 93.2s, do: label, cue: arcade.comet, pos: [10.58, 11.55], below: true, for: 2s}
  - {at: 95s, do: stop, name: row, fade: 0.2s}
  - {at: 95.2s, do: camera, id: far, pos: [8, 10.5, 0]}
  - {at: 95.4s, do: cue, id: arcade.shatter, pos: [4.08, 10.5, 2.5], as: row}
  - {at: 95.2s, do: label, cue: arcade.shatter, pos: [4.63, 12.88], below: true, for: 2s}
  - {at: 95.4s, do: cue, id: arcade.nova, pos: [11.92, 10.5, 2.5], as: row}
  - {at: 95.2s, do: label, cue: arcade.nova, pos: [11.37, 12.88], below: true, for: 2s}
  - {at: 97s, do: stop, name: row, fade: 0.2s}
  - {at: 97.2s, do: camera, id: far, pos: [8, 10.5, 0]}
  - {at: 97.4s, do: cue, id: arcade.confetti, pos: [8, 10.5], as: row}
  - {at: 97.2s, do: label, cue: arcade.confetti, pos: [8, 12.88], below: true, for: 3.4s}
  - {at: 100.4s, do: stop, name: row, fade: 0.2s}

  # Signs
  - {at: 100.6s, do: mark, name: signs}
  - {at: 100.6s, do: label, text: Signs, detail: "Five, each plain and charged", for: 38.7s}
  - {at: 100.6s, do: camera, id: mid, pos: [24, 10.5, 0]}
  - {at: 100.6s, do: label, cue: sign.gale, pos: [21.5, 11.8], below: true, for: 2.1s}
  - {at: 100.7s, do: charm, actor: hunter, id: gale}
  - {at: 102.7s, do: camera, id: wide, pos: [24.5, 10.5, 0]}
  - {at: 102.7s, do: label, cue: sign.gale.charged, pos: [21.5, 12.3], below: true, for: 3.1s}
  - {at: 102.8s, do: charm, actor: hunter, id: gale.charged}
  - {at: 105.8s, do: camera, id: mid, pos: [24, 10.5, 0]}
  - {at: 105.8s, do: label, cue: sign.cinder, pos: [21.5, 11.8], below: true, for: 2.1s}
  - {at: 105.9s, do: charm, actor: hunter, id: cinder}
  - {at: 107.9s, do: camera, id: wide, pos: [24.5, 10.5, 0]}
  - {at: 107.9s, do: label, cue: sign.cinder.charged, pos: [21.5, 12.3], below: true, for: 3.1s}
  - {at: 108s, do: charm, actor: hunter, id: cinder.charged}
  - {at: 111s, do: camera, id: mid, pos: [37.5, 10.5, 0]}
  - {at: 111s, do: label, cue: sign.ward, pos: [37.5, 11.8], below: true, for: 4.1s}
  - {at: 111.1s, do: charm, actor: warder, id: ward}
  - {at: 115.1s, do: camera, id: wide, pos: [37.5, 10.5, 0]}
  - {at: 115.1s, do: label, cue: sign.ward.charged, pos: [37.5, 12.3], below: true, for: 6.1s}
  - {at: 115.2s, do: charm, actor: warder, id: ward.charged}
  - {at: 121.2s, do: camera, id: mid, pos: [40, 10.5, 0]}
  - {at: 121.2s, do: label, cue: sign.snare, pos: [37.5, 11.8], below: true, for: 4.1s}
  - {at: 121.3s, do: charm, actor: warder, id: snare}
  - {at: 125.3s, do: camera, id: wide, pos: [40.5, 10.5, 0]}
  - {at: 125.3s, do: label, cue: sign.snare.charged, pos: [37.5, 12.3], below: true, for: 6.1s}
  - {at: 125.4s, do: charm, actor: warder, id: snare.charged}
  - {at: 131.4s, do: camera, id: mid, pos: [56, 10.5, 0]}
  - {at: 131.4s, do: label, cue: sign.lull, pos: [53.5, 11.8], below: true, for: 3.3s}
  - {at: 131.5s, do: charm, actor: luller, id: lull}
  - {at: 134.7s, do: camera, id: wide, pos: [56.5, 10.5, 0]}
  - {at: 134.7s, do: label, cue: sign.lull.charged, pos: [53.5, 12.3], below: true, for: 4.6s}
  - {at: 134.8s, do: charm, actor: luller, id: lull.charged}

  # Powers
  - {at: 139.3s, do: mark, name: powers}
  - {at: 139.3s, do: label, text: Powers, detail: "Five, of hard light and heavy matter", for: 19.8s}
  - {at: 139.3s, do: camera, id: mid, pos: [8, 10.5, 0]}
  - {at: 139.5s, do: cue, id: power.singularity, pos: [8, 10.5], as: row}
  - {at: 139.3s, do: label, cue: power.singularity, pos: [8, 11.55], below: true, for: 4.4s}
  - {at: 143.5s, do: stop, name: row, fade: 0.2s}
  - {at: 143.7s, do: camera, id: wide, pos: [8, 10.5, 0]}
  - {at: 143.9s, do: cue, id: power.chain, pos: [6.2, 10.5, 1.2], toward: [9.8, 10.5, 1.2], as: row}
  - {at: 143.7s, do: label, cue: power.chain, pos: [8, 12.04], below: true, for: 2.2s}
  - {at: 145.7s, do: stop, name: row, fade: 0.2s}
  - {at: 145.9s, do: camera, id: wide, pos: [8, 10.5, 0]}
  - {at: 146.1s, do: cue, id: power.barrier, pos: [8, 10.5], as: row}
  - {at: 145.9s, do: label, cue: power.barrier, pos: [8, 12.04], below: true, for: 4.4s}
  - {at: 150.1s, do: stop, name: row, fade: 0.2s}
  - {at: 150.3s, do: camera, id: wide, pos: [8, 10.5, 0]}
  - {at: 150.5s, do: cue, id: power.lance, pos: [8, 10.5], as: row}
  - {at: 150.3s, do: label, cue: power.lance, pos: [8, 12.04], below: true, for: 4.4s}
  - {at: 154.5s, do: stop, name: row, fade: 0.2s}
  - {at: 154.7s, do: camera, id: wide, pos: [8, 10.5, 0]}
  - {at: 154.9s, do: cue, id: power.stasis, pos: [8, 10.5], as: row}
  - {at: 154.7s, do: label, cue: power.stasis, pos: [8, 12.04], below: true, for: 4.4s}
  - {at: 158.9s, do: stop, name: row, fade: 0.2s}

  # Vehicle damage
  - {at: 159.1s, do: mark, name: vehicles}
  - {at: 159.1s, do: label, text: Vehicle damage, detail: "Below three quarters, a half and a quarter of its health", for: 5s}
  - {at: 159.1s, do: camera, id: far, pos: [126, 10.5, 0]}
  - {at: 159.2s, do: cue, id: vehicle.smoking, actor: jeep, for: 4.9s}
  - {at: 159.1s, do: label, cue: vehicle.smoking, actor: jeep, below: true, for: 5s}
  - {at: 159.2s, do: cue, id: vehicle.sparking, actor: truck, for: 4.9s}
  - {at: 159.1s, do: label, cue: vehicle.sparking, actor: truck, below: true, for: 5s}
  - {at: 159.2s, do: cue, id: vehicle.burning, actor: tank, for: 4.9s}
  - {at: 159.1s, do: label, cue: vehicle.burning, actor: tank, below: true, for: 5s}

  # Evidence
  - {at: 164.1s, do: mark, name: clues}
  - {at: 164.1s, do: label, text: Evidence, detail: "The orb, its high-contrast look, and a link", for: 7.4s}
  - {at: 164.1s, do: camera, id: close, pos: [8, 10.5, 0]}
  - {at: 164.3s, do: cue, id: clue.orb, pos: [6.78, 10.5, 1.1], as: row}
  - {at: 164.1s, do: label, cue: clue.orb, pos: [6.95, 11.23], below: true, for: 4.4s}
  - {at: 164.3s, do: cue, id: clue.orb.contrast, pos: [9.22, 10.5, 1.1], as: row}
  - {at: 164.1s, do: label, cue: clue.orb.contrast, pos: [9.05, 11.23], below: true, for: 4.4s}
  - {at: 168.3s, do: stop, name: row, fade: 0.2s}
  - {at: 168.5s, do: camera, id: close, pos: [8, 10.5, 0]}
  - {at: 168.7s, do: cue, id: clue.link, pos: [5.83, 10.5, 1.1], toward: [7.72, 10.5, 1.1], as: row}
  - {at: 168.5s, do: label, cue: clue.link, pos: [6.95, 11.23], below: true, for: 3s}
  - {at: 168.7s, do: cue, id: clue.link.contrast, pos: [8.28, 10.5, 1.1], toward: [10.18, 10.5, 1.1], as: row}
  - {at: 168.5s, do: label, cue: clue.link.contrast, pos: [9.05, 11.23], below: true, for: 3s}
  - {at: 171.3s, do: stop, name: row, fade: 0.2s}

  # Auras
  - {at: 171.5s, do: mark, name: auras}
  - {at: 171.5s, do: label, text: Auras, detail: "Their flourishes alone; the scene auras has them whole", for: 7.4s}
  - {at: 171.5s, do: camera, id: near, pos: [72, 10.5, 0]}
  - {at: 171.6s, do: cue, id: aura.haste, actor: left, for: 2.9s}
  - {at: 171.5s, do: label, cue: aura.haste, actor: left, below: true, for: 3s}
  - {at: 171.6s, do: cue, id: aura.shield, actor: middle, for: 2.9s}
  - {at: 171.5s, do: label, cue: aura.shield, actor: middle, below: true, for: 3s}
  - {at: 171.6s, do: cue, id: aura.carnage, actor: right, for: 2.9s}
  - {at: 171.5s, do: label, cue: aura.carnage, actor: right, below: true, for: 3s}
  - {at: 174.5s, do: camera, id: near, pos: [72, 10.5, 0]}
  - {at: 174.6s, do: cue, id: aura.regeneration, actor: left, for: 2.9s}
  - {at: 174.5s, do: label, cue: aura.regeneration, actor: left, below: true, for: 3s}
  - {at: 174.6s, do: cue, id: aura.curse, actor: middle, for: 2.9s}
  - {at: 174.5s, do: label, cue: aura.curse, actor: middle, below: true, for: 3s}
  - {at: 174.6s, do: cue, id: aura.stoneskin, actor: right, for: 2.9s}
  - {at: 174.5s, do: label, cue: aura.stoneskin, actor: right, below: true, for: 3s}
  - {at: 177.5s, do: camera, id: close, pos: [8, 10.5, 0]}
  - {at: 177.7s, do: cue, id: aura.shield.struck, pos: [8, 10.5, 1], toward: [8.5, 11.1, 1], as: row}
  - {at: 177.5s, do: label, cue: aura.shield.struck, pos: [8, 11.23], below: true, for: 1.4s}
  - {at: 178.7s, do: stop, name: row, fade: 0.2s}

  # Weapon elements
  - {at: 178.9s, do: mark, name: elements}
  - {at: 178.9s, do: label, text: Weapon elements, detail: "On a long weapon and a short one, as they strike, and on the victim", for: 18.4s}
  - {at: 178.9s, do: camera, id: near, pos: [88, 10.5, 0]}
  - {at: 179s, do: cue, id: element.fire, actor: blade-1, for: 2.5s}
  - {at: 178.9s, do: label, cue: element.fire, actor: blade-1, below: true, for: 2.6s}
  - {at: 179s, do: cue, id: element.frost, actor: blade-2, for: 2.5s}
  - {at: 178.9s, do: label, cue: element.frost, actor: blade-2, below: true, for: 2.6s}
  - {at: 179s, do: cue, id: element.shock, actor: blade-3, for: 2.5s}
  - {at: 178.9s, do: label, cue: element.shock, actor: blade-3, below: true, for: 2.6s}
  - {at: 181.5s, do: camera, id: near, pos: [104, 10.5, 0]}
  - {at: 181.6s, do: cue, id: element.fire.small, actor: dirk-1, for: 1.9s}
  - {at: 181.5s, do: label, cue: element.fire.small, actor: dirk-1, below: true, for: 2s}
  - {at: 181.6s, do: cue, id: element.frost.small, actor: dirk-2, for: 1.9s}
  - {at: 181.5s, do: label, cue: element.frost.small, actor: dirk-2, below: true, for: 2s}
  - {at: 181.6s, do: cue, id: element.shock.small, actor: dirk-3, for: 1.9s}
  - {at: 181.5s, do: label, cue: element.shock.small, actor: dirk-3, below: true, for: 2s}
  - {at: 183.5s, do: camera, id: close, pos: [8, 10.5, 0]}
  - {at: 183.7s, do: cue, id: element.fire.burst, pos: [6.25, 10.5, 1.1], as: row}
  - {at: 183.5s, do: label, cue: element.fire.burst, pos: [6.5, 11.23], below: true, for: 2s}
  - {at: 183.7s, do: cue, id: element.frost.burst, pos: [8, 10.5, 1.1], as: row}
  - {at: 183.5s, do: label, cue: element.frost.burst, pos: [8, 11.23], below: true, for: 2s}
  - {at: 183.7s, every: 0.75s, times: 2, do: cue, id: element.shock.burst, pos: [9.75, 10.5, 1.1], as: row}
  - {at: 183.5s, do: label, cue: element.shock.burst, pos: [9.5, 11.23], below: true, for: 2s}
  - {at: 185.3s, do: stop, name: row, fade: 0.2s}
  - {at: 185.5s, do: camera, id: near, pos: [72, 10.5, 0]}
  - {at: 185.6s, do: cue, id: victim.fire, actor: left, for: 2.5s}
  - {at: 185.5s, do: label, cue: victim.fire, actor: left, below: true, for: 2.6s}
  - {at: 185.6s, do: cue, id: victim.frost, actor: middle, for: 2.5s}
  - {at: 185.5s, do: label, cue: victim.frost, actor: middle, below: true, for: 2.6s}
  - {at: 185.6s, do: cue, id: victim.shock, actor: right, for: 2.5s}
  - {at: 185.5s, do: label, cue: victim.shock, actor: right, below: true, for: 2.6s}
  - {at: 188.1s, do: camera, id: near, pos: [88, 10.5, 0]}
  - {at: 188.2s, do: cue, id: element.poison, actor: blade-1, for: 2.5s}
  - {at: 188.1s, do: label, cue: element.poison, actor: blade-1, below: true, for: 2.6s}
  - {at: 188.2s, do: cue, id: element.bleed, actor: blade-2, for: 2.5s}
  - {at: 188.1s, do: label, cue: element.bleed, actor: blade-2, below: true, for: 2.6s}
  - {at: 190.7s, do: camera, id: near, pos: [104, 10.5, 0]}
  - {at: 190.8s, do: cue, id: element.poison.small, actor: dirk-1, for: 1.9s}
  - {at: 190.7s, do: label, cue: element.poison.small, actor: dirk-1, below: true, for: 2s}
  - {at: 190.8s, do: cue, id: element.bleed.small, actor: dirk-2, for: 1.9s}
  - {at: 190.7s, do: label, cue: element.bleed.small, actor: dirk-2, below: true, for: 2s}
  - {at: 192.7s, do: camera, id: close, pos: [8, 10.5, 0]}
  - {at: 192.9s, do: cue, id: element.poison.burst, pos: [6.78, 10.5, 1.1], as: row}
  - {at: 192.7s, do: label, cue: element.poison.burst, pos: [6.95, 11.23], below: true, for: 2s}
  - {at: 192.9s, do: cue, id: element.bleed.burst, pos: [9.22, 10.5, 1.1], as: row}
  - {at: 192.7s, do: label, cue: element.bleed.burst, pos: [9.05, 11.23], below: true, for: 2s}
  - {at: 194.5s, do: stop, name: row, fade: 0.2s}
  - {at: 194.7s, do: camera, id: near, pos: [72, 10.5, 0]}
  - {at: 194.8s, do: cue, id: victim.poison, actor: left, for: 2.5s}
  - {at: 194.7s, do: label, cue: victim.poison, actor: left, below: true, for: 2.6s}
  - {at: 194.8s, do: cue, id: victim.bleed, actor: middle, for: 2.5s}
  - {at: 194.7s, do: label, cue: victim.bleed, actor: middle, below: true, for: 2.6s}

  # Stagecraft
  - {at: 197.3s, do: mark, name: stage}
  - {at: 197.3s, do: label, text: Stagecraft, detail: "For the rhythm venues", for: 10.4s}
  - {at: 197.3s, do: camera, id: wide, pos: [8, 10.5, 0]}
  - {at: 197.5s, every: 0.6s, times: 4, do: cue, id: gig.pulse, pos: [4.1, 10.5, 2], as: row}
  - {at: 197.3s, do: label, cue: gig.pulse, pos: [4.65, 12.04], below: true, for: 3s}
  - {at: 197.5s, every: 0.85s, times: 3, do: cue, id: gig.flame, pos: [8, 10.5], as: row}
  - {at: 197.3s, do: label, cue: gig.flame, pos: [8, 12.04], below: true, for: 3s}
  - {at: 197.5s, do: cue, id: gig.fountain, pos: [11.9, 10.5], as: row}
  - {at: 197.3s, do: label, cue: gig.fountain, pos: [11.35, 12.04], below: true, for: 3s}
  - {at: 200.1s, do: stop, name: row, fade: 0.2s}
  - {at: 200.3s, do: camera, id: far, pos: [8, 10.5, 0]}
  - {at: 200.5s, do: cue, id: gig.confetti, pos: [4.08, 10.5, 3], as: row}
  - {at: 200.3s, do: label, cue: gig.confetti, pos: [4.63, 12.88], below: true, for: 3.4s}
  - {at: 200.5s, do: cue, id: gig.firework, pos: [11.92, 10.5, 4], as: row}
  - {at: 200.3s, do: label, cue: gig.firework, pos: [11.37, 12.88], below: true, for: 3.4s}
  - {at: 203.5s, do: stop, name: row, fade: 0.2s}
  - {at: 203.7s, do: camera, id: far, pos: [8, 10.5, 0]}
  - {at: 203.9s, do: cue, id: gig.sky-lanterns, pos: [8, 10.5, 1], as: row}
  - {at: 203.7s, do: label, cue: gig.sky-lanterns, pos: [8, 12.88], below: true, for: 4s}
  - {at: 207.5s, do: stop, name: row, fade: 0.2s}

  # Weather
  - {at: 207.7s, do: mark, name: weather}
  - {at: 207.7s, do: label, text: Weather, detail: "Each multiplies how far everyone sees", for: 30s}
  - {at: 207.7s, do: camera, id: mid, pos: [8, 10.5, 0]}
  - {at: 207.9s, do: cue, id: weather.gust, pos: [8, 10.5], as: row}
  - {at: 207.7s, do: label, cue: weather.gust, pos: [8, 11.55], below: true, for: 3s}
  - {at: 210.5s, do: stop, name: row, fade: 0.2s}
  - {at: 210.7s, do: camera, id: far, pos: [8, 10.5, 0]}
  - {at: 210.9s, do: cue, id: weather.lightning, pos: [8, 10.5], as: row}
  - {at: 210.7s, do: label, cue: weather.lightning, pos: [8, 12.88], below: true, for: 2s}
  - {at: 212.5s, do: stop, name: row, fade: 0.2s}
  - {at: 212.7s, do: camera, id: level, pos: [166, 10.5, 0]}
  - {at: 212.7s, do: weather, id: rain, fade: 1s}
  - {at: 212.7s, do: label, cue: weather.rain, detail: Visibility 0.8, actor: nearest, below: true, for: 5s}
  - {at: 217.7s, do: camera, id: level, pos: [166, 10.5, 0]}
  - {at: 217.7s, do: weather, id: snow, fade: 1s}
  - {at: 217.7s, do: label, cue: weather.snow, detail: Visibility 0.6, actor: nearest, below: true, for: 5s}
  - {at: 222.7s, do: camera, id: level, pos: [166, 10.5, 0]}
  - {at: 222.7s, do: weather, id: dust, fade: 1s}
  - {at: 222.7s, do: label, cue: weather.dust, detail: Visibility 0.45, actor: nearest, below: true, for: 5s}
  - {at: 227.7s, do: camera, id: level, pos: [166, 10.5, 0]}
  - {at: 227.7s, do: weather, id: fog, fade: 1s}
  - {at: 227.7s, do: label, cue: weather.fog, detail: Visibility 0.35, actor: nearest, below: true, for: 5s}
  - {at: 232.7s, do: camera, id: level, pos: [166, 10.5, 0]}
  - {at: 232.7s, do: weather, id: solar-flare, fade: 1s}
  - {at: 232.7s, do: label, cue: weather.solar-flare, detail: Visibility 0.7, actor: nearest, below: true, for: 5s}

expect:
  - {event: cue, result: budget_exceeded, count: 0}
  - {event: cue, result: cooling_down, count: 0}
  - {event: order, result: refused, count: 0}
