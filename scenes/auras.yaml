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
    - {pos: [1.9, 14.7, 1.42], radius: 5, lux: 0.6, fixture: temple.wick}
    - {pos: [11, 14.7, 1.42], radius: 5, lux: 0.6, fixture: temple.wick}
    - {pos: [18, 14.7, 1.42], radius: 5, lux: 0.6, fixture: temple.wick}
    - {pos: [40, 14.7, 1.42], radius: 5, lux: 0.6, fixture: temple.wick}
    - {pos: [49, 14.7, 1.42], radius: 5, lux: 0.6, fixture: temple.wick}
    - {pos: [58, 14.7, 1.42], radius: 5, lux: 0.6, fixture: temple.wick}
    - {pos: [3.6, 20, 3.5], radius: 6, lux: 0.55, fixture: lamp.none, color: "#c8d4ff"}
    - {pos: [45, 20.5, 3.5], radius: 7, lux: 0.4, fixture: lamp.none, color: "#c8d4ff"}
  props:
    - {id: temple.hall, pos: [30, 5], facing: 90}
    - {id: temple.tower, pos: [12, 5], facing: 90}
    - {id: temple.tower, pos: [50, 5], facing: 90}
    - {id: temple.brazier, pos: [25.4, 13.8]}
    - {id: temple.brazier, pos: [34.6, 13.8]}
    - {id: temple.lantern, pos: [1.9, 14.7]}
    - {id: temple.lantern, pos: [11, 14.7]}
    - {id: temple.lantern, pos: [18, 14.7]}
    - {id: temple.lantern, pos: [40, 14.7]}
    - {id: temple.lantern, pos: [49, 14.7]}
    - {id: temple.lantern, pos: [58, 14.7]}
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

overlays:
  rim: {rim: 1} # stronger than in play, since it is on show

cells:
  arpg: {hud: numbers}

reactions:
  wound: {enabled: false} # blood would be taken for bleed
  cut-light: {enabled: false} # and a blow's own flash for its element's

huds:
  numbers: {theme: gilt, widgets: {damage_numbers: {}}}

kinds:
  adept: {like: monk, voice: ""}
  captive: {like: guard, voice: "", sight: 0, accuracy: 1}
  partner: {figure: duellist, team: neutral, health: 2000} # so that no rim light is taken for an element

weapons:
  sword.fire: {like: longsword, on_hit: [fire]}
  sword.frost: {like: longsword, on_hit: [frost]}
  sword.shock: {like: longsword, on_hit: [shock]}
  sabre.poison: {like: sabre, on_hit: [poison]}
  sabre.bleed: {like: sabre, on_hit: [bleed]}
  sword.three: {like: longsword, on_hit: [bleed, shock, frost]}
  dirk.fire: {like: dirk, on_hit: [fire], draw: 0.4s}

actors:
  - {id: suen, kind: adept, pos: [8, 21], player: true}
  - {id: pacer, kind: adept, pos: [8, 18.8]}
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
  - {id: ida, kind: duellist, pos: [3.2, 18]}
  - {id: foe, kind: partner, pos: [5.1, 18], facing: 180}

cameras:
  row: {rig: fixed, fov: 54, distance: 8.6, heading: -90, pitch: 13, lift: 0.3, cutaway: false, hud: false, listens: true}
  court: {like: row, fov: 64, distance: 13.5, pitch: 9, lift: 1.2}
  chase: {like: row, distance: 8, heading: -118, pitch: 15, lag: 0.15s}
  pair: {like: row, fov: 52, distance: 7.6, heading: -100, orbit: 3}
  above: {like: row, fov: 50, distance: 8.4, heading: -112, pitch: 30, lift: -0.05, lag: 0.5s}
  duel: {like: row, fov: 50, distance: 5.9, heading: -72, pitch: 11, lift: 0.3, orbit: -1.6, hud: true}

script:
  - {at: 0s, do: sound, id: ambience.summit}
  - {at: 0s, do: music, id: arpg, layers: [bed]}
  - {at: 0s, do: cue, id: environment.flame, pos: [25.4, 13.8, 1.3], for: 49s}
  - {at: 0s, do: cue, id: environment.flame, pos: [34.6, 13.8, 1.3], for: 49s}

  - {at: 0s, do: mark, name: auras}
  - {at: 0s, do: camera, id: row, pos: [26.1, 19]}
  - {at: 0.2s, do: buff, actor: a, id: haste, for: 8.3s}
  - {at: 0.2s, do: label, pos: [23.5, 20.1, 0], below: true, text: Haste, detail: 1.5 x speed, for: 2.9s}
  - {at: 0.6s, do: buff, actor: b, id: shield, for: 7.9s}
  - {at: 0.6s, do: label, pos: [26.1, 20.1, 0], below: true, text: Shield, detail: half damage taken, for: 2.5s}
  - {at: 1s, do: buff, actor: c, id: carnage, for: 7.5s}
  - {at: 1s, do: label, pos: [28.7, 20.1, 0], below: true, text: Carnage, detail: double damage dealt, for: 2.1s}
  - {at: 3s, do: camera, id: row, pos: [33.9, 19], blend: 1s}
  - {at: 3.6s, do: buff, actor: d, id: regeneration, for: 4.9s}
  - {at: 3.6s, do: label, pos: [31.3, 20.1, 0], below: true, text: Regeneration, detail: 8 hit points a second, for: 3s}
  - {at: 4s, do: buff, actor: e, id: stoneskin, for: 4.5s}
  - {at: 4s, do: label, pos: [33.9, 20.1, 0], below: true, text: Stone skin, detail: slower and far tougher, for: 2.6s}
  - {at: 4.4s, do: buff, actor: f, id: curse, for: 4.1s}
  - {at: 4.4s, do: label, pos: [36.5, 20.1, 0], below: true, text: Curse, detail: slower and frailer, for: 2.2s}
  - {at: 6.5s, do: camera, id: court, pos: [30, 19], blend: 1.4s}

  - {at: 8.5s, do: mark, name: haste}
  - {at: 8.5s, do: camera, id: chase, actor: suen}
  - {at: 8.5s, do: label, text: Buffs change play, detail: the same run with haste and without, for: 2.9s}
  - {at: 8.5s, do: move, actor: suen, to: [22, 21], stance: sprint, pace: 0.5}
  - {at: 8.5s, do: move, actor: pacer, to: [17.5, 18.8], stance: sprint, pace: 0.5}
  - {at: 8.9s, do: buff, actor: suen, id: haste, for: 2.6s}

  - {at: 11.5s, do: mark, name: shield}
  - {at: 11.5s, do: camera, id: pair, pos: [44.8, 18.5]}
  - {at: 11.5s, do: label, text: Shield, detail: a 12-point bullet does 6, for: 2.9s}
  - {at: 11.6s, do: buff, actor: mara, id: shield, for: 2.9s}
  - {at: 11.8s, do: fire, actor: gunner, target: mara, shots: 6, burst: 2}

  - {at: 14.5s, do: mark, name: carnage}
  - {at: 14.5s, do: label, text: Carnage, detail: a 50-point bullet does 100, for: 2.4s}
  - {at: 14.5s, do: buff, actor: mara, id: carnage, for: 2.5s}
  - {at: 14.7s, do: fire, actor: mara, target: gunner, aim: 0.9s}
  - {when: {event: died, actor: gunner}, do: slowmo, to: 0.3, in: 0.05s, hold: 0.5s, out: 0.3s}

  - {at: 17s, do: mark, name: strength}
  - {at: 17s, do: camera, id: row, pos: [30, 19]}
  - {at: 17s, do: label, text: A stronger buff looks the same, for: 2.4s}
  - {at: 17s, do: buff, actor: c, id: curse, for: 2.5s, strength: 0.25}
  - {at: 17s, do: buff, actor: d, id: curse, for: 2.5s, strength: 4}
  - {at: 17s, do: label, pos: [28.7, 20.1, 0], below: true, text: strength 0.25, for: 2.4s}
  - {at: 17s, do: label, pos: [31.3, 20.1, 0], below: true, text: strength 4, for: 2.4s}

  - {at: 12s, do: move, actor: suen, to: [21, 14.45], stance: stand}
  - {at: 12s, do: face, actor: suen, facing: 45, queue: true}
  - {at: 19.5s, do: mark, name: floor}
  - {at: 19.5s, do: camera, id: above, actor: suen}
  - {at: 19.5s, do: label, text: A decal keeps to the floor, detail: off walls and over steps, for: 5.4s}
  - {at: 19.5s, do: buff, actor: suen, id: carnage, for: 5.5s}
  - {at: 20.8s, do: move, actor: suen, via: [[24, 15.4], [28, 15.4]], to: [28.4, 14.3], pace: 1.35}
  - {at: 20.8s, do: face, actor: suen, facing: 70, queue: true}

  - {at: 25s, do: mark, name: overlap}
  - {at: 25s, do: camera, id: pair, pos: [54.7, 18]}
  - {at: 25s, do: label, text: Enemies carry a rim light, for: 1.4s}
  - {at: 26.5s, do: buff, actor: first, id: shield, for: 2.5s}
  - {at: 26.5s, do: buff, actor: second, id: shield, for: 4s}
  - {at: 26.5s, do: label, text: The newest aura has the body, for: 3.9s}
  - {at: 27.7s, do: buff, actor: first, id: haste, for: 2.8s}
  - {at: 27.7s, do: buff, actor: second, id: haste, for: 1.3s}
  - {at: 29s, do: label, pos: [53.2, 18.9, 0], below: true, text: the older ends first, for: 1.5s}
  - {at: 29s, do: label, pos: [56.2, 18.9, 0], below: true, text: the newer ends first, for: 1.5s}
  - {at: 30.5s, do: label, text: Either way the rim light returns, for: 1.4s}

  - {at: 32s, do: mark, name: elements}
  - {at: 32s, do: camera, id: duel, pos: [4.3, 18]}
  - {at: 32s, do: equip, actor: ida, id: sword.fire}
  - {at: 32s, do: label, text: Fire, detail: 10 hit points a second, for: 2.4s}
  - {at: 32.9s, do: attack, actor: ida, target: foe}
  - {at: 34.5s, do: unbuff, actor: foe, id: fire}
  - {at: 34.5s, do: equip, actor: ida, id: sword.frost}
  - {at: 34.5s, do: label, text: Frost, detail: half speed, for: 2.4s}
  - {at: 35.4s, do: attack, actor: ida, target: foe}
  - {at: 37s, do: unbuff, actor: foe, id: frost}
  - {at: 37s, do: equip, actor: ida, id: sword.shock}
  - {at: 37s, do: label, text: Shock, detail: a quarter more damage taken, for: 2.4s}
  - {at: 37.9s, do: attack, actor: ida, target: foe}
  - {at: 39.5s, do: unbuff, actor: foe, id: shock}
  - {at: 39.5s, do: equip, actor: ida, id: sabre.poison}
  - {at: 39.5s, do: label, text: Poison, detail: 4 a second and weaker blows, for: 2.4s}
  - {at: 40.4s, do: attack, actor: ida, target: foe}
  - {at: 42s, do: unbuff, actor: foe, id: poison}
  - {at: 42s, do: equip, actor: ida, id: sabre.bleed}
  - {at: 42s, do: label, text: Bleed, detail: 6 hit points a second, for: 2.4s}
  - {at: 42.9s, do: attack, actor: ida, target: foe}
  - {at: 44.5s, do: unbuff, actor: foe, id: bleed}
  - {at: 44.5s, do: mark, name: priority}
  - {at: 44.5s, do: equip, actor: ida, id: sword.three}
  - {at: 44.5s, do: label, text: The top two in each hand show, detail: frost and shock outrank bleed, for: 3.2s}
  - {at: 45.3s, do: equip, actor: ida, id: dirk.fire, slot: off_hand}
  - {at: 46.3s, do: attack, actor: ida, target: foe}
  - {at: 47.8s, do: unequip, actor: ida}
  - {at: 47.8s, do: label, text: Until the weapon is put away, for: 1.2s}

expect:
  - {from: 0.2s, to: 8.5s, value: actor.a.overlay, is: haste}
  - {at: 8.5s, value: actor.a.overlay, is: none}
  - {at: 10s, value: actor.pacer.speed, is: 3.15}
  - {at: 10s, value: actor.suen.speed, is: 4.725}
  - {event: hit, target: mara, damage: 6, count: 6}
  - {event: hit, target: gunner, damage: 100, count: 1}
  - {from: 17s, to: 19.5s, value: actor.c.overlay, is: curse}
  - {from: 17s, to: 19.5s, value: actor.d.overlay, is: curse}
  - {at: 24.5s, value: actor.suen.z, is: 0.35}
  - {to: 26.5s, value: actor.first.overlay, is: rim}
  - {from: 26.5s, to: 27.7s, value: actor.first.overlay, is: shield}
  - {from: 27.7s, to: 30.5s, value: actor.first.overlay, is: haste}
  - {from: 30.5s, value: actor.first.overlay, is: rim}
  - {from: 27.7s, to: 29s, value: actor.second.overlay, is: haste}
  - {from: 29s, to: 30.5s, value: actor.second.overlay, is: shield}
  - {from: 30.5s, value: actor.second.overlay, is: rim}
  - {at: 32.8s, value: actor.ida.main_hand.elements, is: [fire]}
  - {at: 34s, value: actor.foe.buffs, is: [fire]}
  - {at: 35.3s, value: actor.ida.main_hand.elements, is: [frost]}
  - {at: 36.5s, value: actor.foe.buffs, is: [frost]}
  - {at: 37.8s, value: actor.ida.main_hand.elements, is: [shock]}
  - {at: 39s, value: actor.foe.buffs, is: [shock]}
  - {at: 40.3s, value: actor.ida.main_hand.elements, is: [poison]}
  - {at: 41.5s, value: actor.foe.buffs, is: [poison]}
  - {at: 42.8s, value: actor.ida.main_hand.elements, is: [bleed]}
  - {at: 44s, value: actor.foe.buffs, is: [bleed]}
  - {at: 46s, value: actor.ida.main_hand.elements, is: [frost, shock]}
  - {at: 46s, value: actor.ida.off_hand.elements, is: [fire]}
  - {at: 47.5s, value: actor.foe.buffs, is: [bleed, fire, frost, shock]}
  - {from: 47.8s, value: actor.ida.main_hand.elements, is: []}
  - {event: cue, result: budget_exceeded, count: 0}
  - {event: order, count: 0}
