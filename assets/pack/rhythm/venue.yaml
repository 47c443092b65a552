format: 1

# The band stands above the middle of the picture, clear of the highway.
cameras:
  gig: {rig: fixed, heading: -90, fov: 58, distance: 14, pitch: 8.5, lift: -1.7, sweep: 7, cutaway: false}
  gig.left: {like: gig, heading: -72, distance: 11.8, pitch: 9, lift: -1.45, sweep: 4}
  gig.right: {like: gig.left, heading: -108}
  gig.wide: {like: gig, fov: 70, distance: 14.2, pitch: 7.5, lift: -2.1}

props:
  gig.speakers: {model: gig.speakers}
  gig.amplifier: {model: gig.amplifier}
  gig.wedge: {model: gig.wedge}
  gig.truss: {model: gig.truss}
  gig.footlights: {model: gig.footlights}
  gig.festoon: {model: gig.festoon}

models:
  gig.speakers:
    parts:
      - {at: [0, 0, 0.5], size: [0.9, 1.2, 0.96], repeat: [3, 1], step: [0, 0, 1], color: "#24242e"}
      - {shape: prism, sides: 10, at: [0.45, 0, 0.5], size: [0.8, 0.8, 0.05], turn: [0, 90, 0], repeat: [3, 1], step: [0, 0, 1], color: "#686878"}
      - {shape: prism, sides: 10, at: [0.47, 0, 0.5], size: [0.66, 0.66, 0.05], turn: [0, 90, 0], repeat: [3, 1], step: [0, 0, 1], color: "#101016"}
      - {shape: ball, at: [0.48, 0, 0.5], size: [0.1, 0.24, 0.24], repeat: [3, 1], step: [0, 0, 1], color: "#8888a0"}
  gig.amplifier:
    parts:
      - {at: [0, 0, 0.42], size: [0.45, 0.95, 0.8], repeat: [2, 1], step: [0, 0, 0.82], color: "#1c1a1e"}
      - {at: [0.22, 0, 0.42], size: [0.04, 0.82, 0.66], repeat: [2, 1], step: [0, 0, 0.82], color: "#6c6254"}
      - {at: [0, 0, 1.8], size: [0.35, 0.9, 0.28], color: "#1c1a1e"}
      - {at: [0.17, 0, 1.77], size: [0.04, 0.74, 0.08], color: "#ffb848", glow: 1.2}
  gig.wedge:
    parts:
      - {at: [0, 0, 0.16], size: [0.5, 0.75, 0.32], profile: [1, [0.35, 1]], color: "#1c1c24"}
  # An arch 14 m wide and 4 m high.
  gig.truss:
    palette: {steel: "#8890a0"}
    parts:
      - {shape: pole, sides: 4, at: [0, -7.2, 3.75], to: [0, 7.2, 3.75], size: 0.07, repeat: [2, 1], step: [0, 0, 0.4], color: steel}
      - {shape: pole, sides: 3, at: [0, 0, 3.75], to: [0, 0.4, 4.15], size: 0.04, repeat: [18, 1], step: [0, 0.4, 0], mirror: true, color: steel}
      - {shape: pole, sides: 4, at: [0, 6.8, 0], to: [0, 6.8, 4.15], size: 0.07, repeat: [2, 1], step: [0, 0.4, 0], mirror: true, color: steel}
      - {shape: pole, sides: 3, at: [0, 6.8, 0], to: [0, 7.2, 0.4], size: 0.04, repeat: [9, 1], step: [0, 0, 0.42], mirror: true, color: steel}
  gig.footlights:
    palette: {bulb: "#ffd890"}
    parts:
      - {shape: ball, sides: 5, at: [0, -6.75, 0], size: 0.11, repeat: [28, 1], step: [0, 0.5, 0], color: bulb, glow: 3}
  # Lanterns on a line between poles 14 m apart.
  gig.festoon:
    palette: {wood: "#58382c", red: "#ff5030", gold: "#ffb838", jade: "#58e0a0"}
    parts:
      - {shape: pole, sides: 5, at: [0, 7, 0], to: [0, 7, 4.1], size: 0.15, mirror: true, color: wood}
      - {shape: pole, sides: 3, at: [0, 7, 4], to: [0, 4, 3.4], size: 0.025, mirror: true, color: wood}
      - {shape: pole, sides: 3, at: [0, 4, 3.4], to: [0, 0, 3.1], size: 0.025, mirror: true, color: wood}
      - {shape: prism, at: [0, 0.5, 2.92], size: [0.32, 0.32, 0.4], profile: [0.5, 1, 1, 0.5], repeat: [2, 1], step: [0, 3, 0.23], mirror: true, color: red, glow: 1.1}
      - {shape: prism, at: [0, 1.5, 3.02], size: [0.26, 0.26, 0.34], profile: [0.5, 1, 1, 0.5], repeat: [2, 1], step: [0, 3, 0.29], mirror: true, color: gold, glow: 1}
      - {shape: prism, at: [0, 2.5, 3.1], size: [0.26, 0.26, 0.34], profile: [0.5, 1, 1, 0.5], repeat: [2, 1], step: [0, 3, 0.41], mirror: true, color: jade, glow: 0.6}
      - {shape: prism, at: [0, 6.4, 3.66], size: [0.32, 0.32, 0.4], profile: [0.5, 1, 1, 0.5], mirror: true, color: red, glow: 1.1}
  lamp.spot:
    parts:
      - {shape: prism, sides: 8, at: [0, 0, 0.2], size: [0.34, 0.34, 0.36], profile: [1, 1, 0.6], color: "#181820"}
      - {shape: ball, at: [0, 0, 0.02], size: [0.26, 0.26, 0.14], lamp: true}

cues:
  gig.pulse: {family: stage, bucket: hero, life: 0.45s, light: {lux: 0.9, radius: 8, color: "#ff60c8"}}
  gig.flame:
    family: stage
    bucket: hero
    life: 0.7s
    light: {lux: 1.6, radius: 6, color: "#ff8830"}
    emitters:
      fire: {shape: flame, count: 22, over: 0.5, life: [0.34, 0.48], speed: [6, 10], spread: 5, drag: 1.6, size: [0.35, 0.8, 0.6], colors: ["#ffb838", "#ff8c20", "#f05010"], glow: 1.3}
      embers: {shape: streak, count: 14, over: 0.3, speed: [5, 10], spread: 16, gravity: 5, size: [0.04, 0.01], colors: ["#ffe0a0", "#ff6020"], glow: 3}
  gig.fountain:
    family: stage
    life: 3s
    emitters:
      sparks: {shape: streak, count: 320, over: 0.6, life: [0.25, 0.4], speed: [4.5, 8.5], spread: 14, gravity: 9, trail: 0.05, size: [0.035, 0.015], colors: ["#fff0b8", "#ffb030", "#ff6010"], glow: 1.4}
  gig.confetti:
    family: stage
    life: 6s
    emitters:
      pink: &confetti {shape: shard, count: 70, radius: 0.5, life: [0.7, 1], speed: [5, 15], spread: 60, drag: 2.6, gravity: 2.4, size: 0.11, colors: "#ff58b8", glow: 0.9}
      gold: {<<: *confetti, colors: "#ffd048"}
      blue: {<<: *confetti, colors: "#48d8ff"}
  gig.firework:
    family: stage
    life: 2.2s
    emitters:
      stars: {shape: streak, count: 110, life: [0.6, 1], speed: [9.5, 10.5], spread: 180, drag: 2.6, gravity: 1.6, trail: 0.3, size: [0.1, 0.05], colors: ["#ffe090", "#ffa020", "#ff5018", "#ff402000"], glow: 1.3}
      heart: {shape: flare, count: 30, life: [0.4, 0.9], speed: [3.5, 4.5], spread: 180, drag: 2.6, gravity: 1, size: [0.05, 0.3, 0.12, 0.24, 0], colors: ["#60ffc0", "#20d090"], glow: 1.3}
  gig.sky-lanterns:
    family: stage
    life: 30s
    emitters:
      lanterns: {shape: glyph, count: 44, over: 0.5, life: 0.5, radius: 9, speed: [0.45, 0.9], spread: 18, size: [0, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0], thickness: 0.5, colors: ["#ff9830", "#f86820"], glow: 1.2,
        strokes: [[-0.22, -0.6, -0.4, 0.5, 0, 0.65, 0.4, 0.5, 0.22, -0.6, -0.22, -0.6], [0, -0.5, 0, 0.5]]}
