format: 1

# The weapon range and the cone range.
huds:
  weapon-range:
    theme: field
    widgets:
      range_points: {}
      recoil_ghost: {}
      range_card: {anchor: right, offset: [0, 60]}
      recoil_card: {anchor: left}
  weapon-range.stealth: {like: weapon-range, widgets: {range_card: {offset: [0, -160]}}}
  weapon-range.rts: {like: weapon-range, widgets: {range_card: {offset: [0, 0]}}}
  cone-range:
    theme: field
    widgets:
      cone_measures: {}
      cone_card: {anchor: left}
  both-ranges: {theme: field, widgets: {cone_card: {anchor: top, offset: [0, 130]}}}

icons:
  recoil-trace: {shapes: ["line 9 -8,40 22,8 -20,-20 2,-40", "disc -8,38 12", "disc 22,8 11", "disc -20,-18 11", "disc 4,-40 10"]}
  cone-range: {shapes: ["fill 0,48 -16,20 0,15 16,20", "fill -21,11 -32,-8 0,-18 32,-8 21,11 0,5", "fill -37,-17 -48,-36 -25,-47 0,-50 25,-47 48,-36 37,-17 0,-28"]}

kinds:
  range-target: {name: Target, figure: range-target, team: red, health: 25, speed: 0, lives: 99}

figures:
  # Its panels are the hit zones, edge for edge.
  range-target:
    machine: {pivot: [0, 0, 0.08], hinged: true}
    palette: {head: "#d8402c", torso: "#f2c040", arms: "#4a90c8", legs: "#6c7884", steel: "#2c3034"}
    parts:
      - {at: [-0.04, 0, 0.04], size: [0.36, 0.76, 0.08], color: steel, bone: base}
      - {at: [0, 0, 0.45], size: [0.04, 0.6, 0.74], color: legs}
      - {at: [0.02, 0, 0.38], size: [0.02, 0.025, 0.6], color: steel}
      - {at: [0, 0, 1.18], size: [0.04, 0.4, 0.7], color: torso}
      - {at: [0, 0.25, 1.18], size: [0.04, 0.1, 0.7], mirror: true, color: arms}
      - {at: [0, 0, 1.665], size: [0.04, 0.3, 0.27], profile: [[1, 0.85], 1, 1, 1, [1, 0.75]], color: head}
      - {shape: pole, at: [0.02, 0, 1.24], to: [0.028, 0, 1.24], size: 0.24, sides: 14, color: steel}
      - {shape: pole, at: [0.028, 0, 1.24], to: [0.036, 0, 1.24], size: 0.17, sides: 14, color: torso}
      - {shape: pole, at: [0.036, 0, 1.24], to: [0.044, 0, 1.24], size: 0.07, sides: 8, color: steel}

cues:
  range.chips: # few, so as not to hide the trace
    family: debris
    life: 0.3s
    emitters:
      chips: {count: 6, life: [0.5, 1], speed: [1, 2.5], spread: 180, gravity: 9.8, size: [0.05, 0.01], colors: ["#fff0c0", "#ff8a2000"], glow: 2}

sounds:
  range.steel:
    category: impact
    radius: 90
    vary: 0.04
    patch:
      length: 0.6s
      peak: -13dB
      layers: [{wave: click, ring: {modes: [880, 1410, 2270, 3690], decay: 0.5s}}, {decay: 15ms, highpass: 2500, gain: -8dB}]
  range.hinge:
    category: impact
    radius: 70
    vary: 0.05
    patch:
      length: 0.3s
      peak: -16dB
      layers: [{decay: 12ms, ring: {modes: [190, 470, 930], decay: 0.16s}, repeat: {times: 2, over: 0.11s}}]
  range.studied: &tone
    category: ui
    bus: ui
    patch: {length: 0.35s, peak: -21dB, layers: [{wave: sine, pitch: 1047, attack: 3ms, decay: 0.14s, repeat: {times: 2, over: 90ms, notes: [0, 5]}}]}
  range.seen:
    <<: *tone
    cooldown: 0.4s
    patch: {length: 0.4s, peak: -19dB, layers: [{wave: triangle, pitch: 587, attack: 3ms, decay: 0.2s, repeat: {times: 2, over: 0.1s, notes: [0, 6]}}]}
  range.unseen:
    <<: *tone
    cooldown: 0.4s
    patch: {length: 0.45s, peak: -22dB, layers: [{wave: sine, pitch: 587, attack: 5ms, decay: 0.22s, repeat: {times: 2, over: 0.12s, notes: [0, -5]}}]}

reactions:
  range-rings: {when: {event: scored, result: hit}, speaker: target, body: machine, sound: range.steel, cue: range.chips}
  range-falls: {when: died, kinds: [range-target], after: 0.3s, sound: range.hinge}
  range-rises: {when: respawned, kinds: [range-target], sound: range.hinge}
  range-studied: {when: recoil, sound: range.studied, placed: false}
  range-seen: {when: {event: cone, result: seen}, sound: range.seen, placed: false}
  range-unseen: {when: cone, unless: {event: cone, result: seen}, sound: range.unseen, placed: false}
