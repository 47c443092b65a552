format: 1

# The build order and the parry trainer.
sounds:
  drill.on-time: &chime
    bus: ui
    category: ui
    patch:
      length: 0.6s
      peak: -19dB
      layers: [{wave: sine, pitch: 784, attack: 3ms, decay: 0.35s, fm: {ratio: 2, index: 1.5, decay: 0.2s}, repeat: {times: 3, over: 0.16s, notes: [0, 7, 12]}}]
  drill.early:
    <<: *chime
    patch:
      length: 0.4s
      peak: -21dB
      layers: [{wave: sine, pitch: 1175, attack: 3ms, decay: 0.16s, repeat: {times: 2, over: 0.1s, notes: [0, 1]}}]
  drill.late:
    <<: *chime
    patch:
      length: 0.65s
      peak: -19dB
      layers: [{wave: saw, pitch: 294, attack: 5ms, decay: 0.35s, lowpass: 1100, repeat: {times: 2, over: 0.18s, notes: [0, -5]}}]

reactions:
  drill-on-time: {when: {event: build_order, result: on_time}, sound: drill.on-time, placed: false}
  drill-early: {when: {event: build_order, result: early}, sound: drill.early, placed: false}
  drill-late: {when: {event: build_order, result: late}, sound: drill.late, placed: false}
  drill-parried: {when: {event: parry_drill, result: parried}, after: 0.15s, sound: drill.on-time, placed: false}
  drill-missed: {when: {event: parry_drill, result: missed}, sound: drill.late, placed: false}

huds:
  build-order: {theme: console, widgets: {build_order: {anchor: left}}}
  parry-bar: {theme: gilt, widgets: {parry_bar: {anchor: bottom, offset: [0, -286]}}}
  parry-bar.tactical: {theme: field, widgets: {parry_bar: {anchor: bottom, offset: [0, -160]}}}
  parry-bar.stealth: {theme: phosphor, widgets: {parry_bar: {anchor: top, offset: [0, 170]}}}
  parry-bar.arcade: {theme: cabinet, widgets: {parry_bar: {anchor: bottom, offset: [0, -100]}}}
  parry-bar.arpg:
    theme: gilt
    widgets:
      parry_bar: {anchor: top, style: {good: "#48eca8", warning: "#f5cf3c", danger: "#f0403a"}}
      boss_scroll: {hidden: true}
  both-drills: {theme: gilt, widgets: {parry_bar: {anchor: right, offset: [0, 126], scale: 0.875}}} # side by side even at 4:3
  both-drills.stealth: {like: both-drills, widgets: {parry_bar: {offset: [0, -126]}}}
  both-drills.arpg: {like: parry-bar.arpg}
  both-drills.arcade: {like: both-drills.stealth}

icons:
  drill.early: {shapes: ["fill -2,-40 -2,40 -48,0", "fill 46,-40 46,40 0,0"]}
  drill.late: {shapes: ["fill 2,-40 48,0 2,40", "fill -46,-40 0,0 -46,40"]}
  drill.guard: {shapes: ["fill -3,-48 -3,48 -30,24 -40,-8 -40,-36", "fill 3,-48 40,-36 40,-8 30,24 3,48"]}
  unit.ascent: {shapes: ["fill 0,-52 30,-20 12,-20 12,10 -12,10 -12,-20 -30,-20", "fill -26,16 26,16 32,28 -32,28", "fill -42,34 42,34 48,48 -48,48"]}

# An age-up is a landmark, which the next age's kinds require.
kinds:
  ascent: {name: Ascent, figure: ascent, icon: unit.ascent, troop: true, health: 1500, speed: 0, girth: 2, height: 6, vision: 20, cost: 400, build_time: 16s, requires: foundry}

figures:
  ascent:
    machine: {wreck: ruin.square}
    palette: {shell: "#bcc4d2", iron: "#2a3040", lamp: "#80f0ff", gold: "#ffc23d"}
    parts:
      - {shape: prism, sides: 6, at: [0, 0, 0.2], size: [4.4, 4.4, 0.4], profile: [1, 0.9], color: iron}
      - {shape: prism, sides: 6, at: [0, 0, 0.85], size: [3.3, 3.3, 0.9], profile: [1, 0.7], color: team}
      - {shape: prism, sides: 6, at: [0, 0, 1.36], size: [2.1, 2.1, 0.14], color: lamp, glow: 1.3}
      - {shape: pole, sides: 4, at: [0.7, 1.2, 0.4], to: [0.45, 0.8, 4.6], size: 0.8, profile: [1, 0.7, 0.15], mirror: true, color: shell}
      - {shape: pole, sides: 4, at: [-1.4, 0, 0.4], to: [-0.9, 0, 4.6], size: 0.8, profile: [1, 0.7, 0.15], color: shell}
      - {shape: prism, sides: 4, at: [0, 0, 4.6], size: [1.2, 1.2, 2.8], profile: [0, 1, 0], spin: [50, 0, 0], bob: [0.18, 0.4], color: gold, glow: 1.7}
