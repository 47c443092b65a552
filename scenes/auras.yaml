# Every built-in aura, the rules that auras keep to, and the five weapon elements.
format: 1
title: Auras and weapon elements
cell: arpg
duration: 49s
seed: 5

stage:
  reverb: temple
  map: |
    WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
    WTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTW
    WTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTW
    WTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTW
    WTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTW
    WTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTW
    WTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTW
    WTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTW
    WTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTW
    WTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTW
    WTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTW
    WTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTW
    WTTTTTTTTTTTTTTTTTTTTTTTTTT333333TTTTTTTTTTTTTTTTTTTTTTTTTTW
    #######################++++222222++++#######################
    #++++++++++++++++++++++++++111111++++++++++++++++++++++++++#
    #++++++++++++++++++++++++++++++++++++++++++++++++++++++++++#
    #++++++++++++++++++++++++++++++++++++++++++++++++++++++++++#
    #++++++++++++++++++++++++++++++++++++++++++++++++++++++++++#
    #++++++++++++++++++++++++++++++++++++++++++++++++++++++++++#
    #++++++++++++++++++++++++++++++++++++++++++++++++++++++++++#
    #++++++++++++++++++++++++++++++++++++++++++++++++++++++++++#
    #++++++++++++++++++++++++++++++++++++++++++++++++++++++++++#
    .++++++++++++++++++++++++++++++++++++++++++++++++++++++++++.
    .++++++++++++++++++++++++++++++++++++++++++++++++++++++++++.
    .++++++++++++++++++++++++++++++++++++++++++++++++++++++++++.
    .++++++++++++++++++++++++++++++++++++++++++++++++++++++++++.
    .++++++++++++++++++++++++++++++++++++++++++++++++++++++++++.
    .++++++++++++++++++++++++++++++++++++++++++++++++++++++++++.
    .++++++++++++++++++++++++++++++++++++++++++++++++++++++++++.
  legend:
    "+": {surface: court}
    "#": {surface: rampart, height: 2.4}
    W: {wall: true, height: 4.2}
    T: {surface: terrace, height: 1.05}
    "1": {surface: court, height: 0.35}
    "2": {surface: court, height: 0.7}
    "3": {surface: court, height: 1.05}
  ambient: 0.35
  lights:
    - {pos: [25.4, 13.8, 1.5], radius: 7, lux: 0.8, fixture: temple.coals}
    - {pos: [34.6, 13.8, 1.5], radius: 7, lux: 0.8, fixture: temple.coals}
    - {pos: [4, 14.7, 1.42], radius: 5, lux: 0.6, fixture: temple.wick}
    - {pos: [11, 14.7, 1.42], radius: 5, lux: 0.6, fixture: temple.wick}
    - {pos: [18, 14.7, 1.42], radius: 5, lux: 0.6, fixture: temple.wick}
    - {pos: [42, 14.7, 1.42], radius: 5, lux: 0.6, fixture: temple.wick}
    - {pos: [49, 14.7, 1.42], radius: 5, lux: 0.6, fixture: temple.wick}
    - {pos: [56, 14.7, 1.42], radius: 5, lux: 0.6, fixture: temple.wick}
  props:
    - {id: temple.hall, pos: [30, 5], facing: 90}
    - {id: temple.tower, pos: [12, 5], facing: 90}
    - {id: temple.tower, pos: [50, 5], facing: 90}
    - {id: temple.brazier, pos: [25.4, 13.8]}
    - {id: temple.brazier, pos: [34.6, 13.8]}
    - {id: temple.lantern, pos: [4, 14.7]}
    - {id: temple.lantern, pos: [11, 14.7]}
    - {id: temple.lantern, pos: [18, 14.7]}
    - {id: temple.lantern, pos: [42, 14.7]}
    - {id: temple.lantern, pos: [49, 14.7]}
    - {id: temple.lantern, pos: [56, 14.7]}
    - {id: temple.lion, pos: [25.5, 11.8], facing: 90}
    - {id: temple.lion, pos: [34.5, 11.8], facing: 90}
    - {id: temple.banner, pos: [7.5, 14.3], facing: 90}
    - {id: temple.banner, pos: [14.5, 14.3], facing: 90}
    - {id: temple.banner, pos: [45.5, 14.3], facing: 90}
    - {id: temple.banner, pos: [52.5, 14.3], facing: 90}
    - {id: temple.maple, pos: [19, 10.5], facing: 120}
    - {id: temple.maple, pos: [42, 10.5], facing: 200}
    - {id: temple.pine, pos: [6, 10.5], facing: 40}
    - {id: temple.pine, pos: [55, 10.5], facing: -100}
    - {id: temple.coping, pos: [2, 13.5, 2.4], facing: 90}
    - {id: temple.coping, pos: [8, 13.5, 2.4], facing: 90}
    - {id: temple.coping, pos: [14, 13.5, 2.4], facing: 90}
    - {id: temple.coping, pos: [20, 13.5, 2.4], facing: 90}
    - {id: temple.coping, pos: [40, 13.5, 2.4], facing: 90}
    - {id: temple.coping, pos: [46, 13.5, 2.4], facing: 90}
    - {id: temple.coping, pos: [52, 13.5, 2.4], facing: 90}
    - {id: temple.coping, pos: [58, 13.5, 2.4], facing: 90}

surfaces:
  court: {like: flagstone, material: court}
  rampart: {like: terrace, side: rampart}

materials:
  court: {like: flagstone, color: "#565866", gloss: 0.25}
  rampart: {like: ashlar, color: "#4a5064"}

looks:
  temple: {snow: 0.15, sun: {heading: 150, color: "#b8c8ff", power: 0.9, elevation: 35}, horizon: "#3c3860", zenith: "#0a0e26", cloud: "#b0607060"}

kinds:
  adept: {like: monk, voice: ""}
  captive: {like: guard, voice: "", sight: 0, accuracy: 1}

actors:
  - {id: suen, kind: adept, pos: [3, 19.6], player: true}
  - {id: pacer, kind: adept, pos: [3, 17.4]}
  - {id: a, kind: adept, pos: [23.5, 19], facing: 70}
  - {id: b, kind: adept, pos: [26.1, 19], facing: 75}
  - {id: c, kind: adept, pos: [28.7, 19], facing: 85}
  - {id: d, kind: adept, pos: [31.3, 19], facing: 95}
  - {id: e, kind: adept, pos: [33.9, 19], facing: 105}
  - {id: f, kind: adept, pos: [36.5, 19], facing: 110}
  - {id: mara, kind: operative, pos: [42.9, 18.5]}
  - {id: gunner, kind: captive, pos: [47.5, 18.5], facing: 180, passive: true}
  - {id: first, kind: captive, pos: [53.2, 18], facing: 70, passive: true}
  - {id: second, kind: captive, pos: [56.2, 18], facing: 110, passive: true}

cameras:
  row: {rig: fixed, fov: 54, distance: 8.6, heading: -90, pitch: 13, lift: 0.3, cutaway: false, hud: false}
  court: {like: row, fov: 64, distance: 13.5, pitch: 9, lift: 1.2}
  chase: {like: row, distance: 8, heading: -118, pitch: 15, lag: 0.15s}
  pair: {like: row, fov: 52, distance: 7.6, heading: -100, orbit: 3}
  above: {like: row, fov: 50, distance: 7, heading: -112, pitch: 30, lift: -0.3, lag: 0.5s}

script:
  - {at: 0s, do: sound, id: ambience.summit}
  - {at: 0s, do: music, id: arpg, layers: [bed]}
  - {at: 0s, do: cue, id: environment.flame, pos: [25.4, 13.8, 1.3], for: 49s}
  - {at: 0s, do: cue, id: environment.flame, pos: [34.6, 13.8, 1.3], for: 49s}

  - {at: 0s, do: mark, name: auras}
  - {at: 0s, do: camera, id: row, pos: [26.1, 19]}
  - {at: 0.3s, do: buff, actor: a, id: haste, for: 9.7s}
  - {at: 0.3s, do: label, pos: [23.5, 20.1, 0], below: true, text: Haste, detail: 1.5 x speed, for: 3.2s}
  - {at: 0.8s, do: buff, actor: b, id: shield, for: 9.2s}
  - {at: 0.8s, do: label, pos: [26.1, 20.1, 0], below: true, text: Shield, detail: half damage taken, for: 2.7s}
  - {at: 1.3s, do: buff, actor: c, id: carnage, for: 8.7s}
  - {at: 1.3s, do: label, pos: [28.7, 20.1, 0], below: true, text: Carnage, detail: double damage dealt, for: 2.2s}
  - {at: 3.4s, do: camera, id: row, pos: [33.9, 19], blend: 1.2s}
  - {at: 4s, do: buff, actor: d, id: regeneration, for: 6s}
  - {at: 4.2s, do: label, pos: [31.3, 20.1, 0], below: true, text: Regeneration, detail: 8 hit points a second, for: 3.2s}
  - {at: 4.5s, do: buff, actor: e, id: curse, for: 5.5s}
  - {at: 4.5s, do: label, pos: [33.9, 20.1, 0], below: true, text: Curse, detail: slower and frailer, for: 2.9s}
  - {at: 5s, do: buff, actor: f, id: stoneskin, for: 5s}
  - {at: 5s, do: label, pos: [36.5, 20.1, 0], below: true, text: Stone skin, detail: slower and far tougher, for: 2.4s}
  - {at: 7.4s, do: camera, id: court, pos: [30, 19], blend: 1.6s}

  - {at: 10s, do: mark, name: haste}
  - {at: 10s, do: camera, id: chase, actor: suen}
  - {at: 10s, do: label, text: Buffs change play, detail: the same sprint with haste and without, for: 3.3s}
  - {at: 10s, do: move, actor: suen, to: [20.5, 19.6], stance: sprint, pace: 0.62}
  - {at: 10s, do: move, actor: pacer, to: [16, 17.4], stance: sprint, pace: 0.62}
  - {at: 10.7s, do: buff, actor: suen, id: haste, for: 2.8s}

  - {at: 13.5s, do: mark, name: shield}
  - {at: 13.5s, do: camera, id: pair, pos: [44.8, 18.5]}
  - {at: 13.5s, do: label, text: Shield, detail: a 12-point bullet does 6, for: 3.2s}
  - {at: 13.7s, do: buff, actor: mara, id: shield, for: 3.3s}
  - {at: 14s, do: fire, actor: gunner, target: mara, shots: 6, burst: 2}

  - {at: 17s, do: mark, name: carnage}
  - {at: 17s, do: label, text: Carnage, detail: a 50-point bullet does 100, for: 3s}
  - {at: 17s, do: buff, actor: mara, id: carnage, for: 3.5s}
  - {at: 17.4s, do: fire, actor: mara, target: gunner, aim: 1s}
  - {when: {event: died, actor: gunner}, do: slowmo, to: 0.3, in: 0.05s, hold: 0.5s, out: 0.3s}

  - {at: 20.5s, do: mark, name: strength}
  - {at: 20.5s, do: camera, id: pair, pos: [30, 19]}
  - {at: 20.5s, do: label, text: A stronger buff looks the same, for: 3.2s}
  - {at: 20.5s, do: buff, actor: c, id: carnage, for: 3.5s, strength: 0.25}
  - {at: 20.5s, do: buff, actor: d, id: carnage, for: 3.5s, strength: 4}
  - {at: 20.7s, do: label, pos: [28.7, 20.1, 0], below: true, text: strength 0.25, for: 3s}
  - {at: 20.7s, do: label, pos: [31.3, 20.1, 0], below: true, text: strength 4, for: 3s}

  - {at: 14s, do: move, actor: suen, to: [20.3, 14.45], stance: stand}
  - {at: 24s, do: mark, name: floor}
  - {at: 24s, do: camera, id: above, actor: suen}
  - {at: 24s, do: label, text: A decal keeps to the floor, detail: off walls and over steps, for: 5.5s}
  - {at: 24s, do: buff, actor: suen, id: shield, for: 6s}
  - {at: 25s, do: move, actor: suen, via: [[24, 15.4], [27.4, 15.4]], to: [27.5, 13.6], pace: 1.25}

  - {at: 30s, do: mark, name: overlap}
  - {at: 30s, do: camera, id: pair, pos: [54.7, 18]}
  - {at: 30s, do: label, text: Enemies carry a rim light, for: 1.4s}
  - {at: 31.5s, do: buff, actor: first, id: shield, for: 3s}
  - {at: 31.5s, do: buff, actor: second, id: shield, for: 4.5s}
  - {at: 31.5s, do: label, text: The newest aura has the body, for: 2.9s}
  - {at: 33s, do: buff, actor: first, id: haste, for: 3s}
  - {at: 33s, do: buff, actor: second, id: haste, for: 1.5s}
  - {at: 34.5s, do: label, pos: [53.2, 19.1, 0], below: true, text: the older ends first, for: 1.5s}
  - {at: 34.5s, do: label, pos: [56.2, 19.1, 0], below: true, text: the newer ends first, for: 1.5s}
  - {at: 36s, do: label, text: Either way the rim light returns, for: 1.9s}

expect:
  - {from: 0.3s, to: 10s, value: actor.a.overlay, is: haste}
  - {at: 10s, value: actor.a.overlay, is: none}
  - {at: 12s, value: actor.pacer.speed, near: 3.906, within: 0.001}
  - {at: 12s, value: actor.suen.speed, near: 5.859, within: 0.001}
  - {event: hit, target: mara, damage: 6, count: 6}
  - {event: hit, target: gunner, damage: 100, count: 1}
  - {from: 20.5s, to: 24s, value: actor.c.overlay, is: carnage}
  - {from: 20.5s, to: 24s, value: actor.d.overlay, is: carnage}
  - {at: 29.9s, value: actor.suen.z, is: 0.7}
  - {to: 31.5s, value: actor.first.overlay, is: rim}
  - {from: 31.5s, to: 33s, value: actor.first.overlay, is: shield}
  - {from: 33s, to: 36s, value: actor.first.overlay, is: haste}
  - {from: 36s, value: actor.first.overlay, is: rim}
  - {from: 33s, to: 34.5s, value: actor.second.overlay, is: haste}
  - {from: 34.5s, to: 36s, value: actor.second.overlay, is: shield}
  - {from: 36s, value: actor.second.overlay, is: rim}
  - {event: cue, result: budget_exceeded, count: 0}
  - {event: order, count: 0}
