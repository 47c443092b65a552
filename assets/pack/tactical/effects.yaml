format: 1

# The flame itself is the weapon's, so that it sits on the muzzle as drawn; so are the cases seen from the eyes.
cues:
  muzzle.daylight:
    family: muzzle
    bucket: hero
    cooldown: 0.04s
    life: 0.45s
    shake: 0.1
    light: {lux: 0.6, radius: 9.5, color: "#ffc888", life: 0.7} # wide and long, so that a burst lights the walls and does not strobe
    emitters:
      brake: {shape: smoke, count: 4, life: [0.3, 0.45], from: circle, radius: 0.04, ahead: 0.1, heading: out, speed: [1.6, 2.4], spread: 25, drag: 9, size: [0.03, 0.12], colors: ["#f0e8d860", "#f0e8d800"]}
      grains: {shape: streak, count: 5, life: [0.15, 0.3], ahead: 0.2, speed: [8, 16], spread: 12, drag: 6, trail: 0.015, size: [0.01, 0.005], colors: ["#ffe9b0", "#ff8a2a"], glow: 3}
      tracer: {shape: tracer, speed: 120, size: 0.016, colors: "#ffe2a8", glow: 2}
  # Seen from in front, far off: a big star, dirty smoke that gives the place away, and a slow red tracer.
  muzzle.incoming:
    family: muzzle
    bucket: hero
    cooldown: 0.04s
    life: 0.7s
    light: {lux: 1.5, radius: 6, color: "#ffc888", life: 0.1}
    emitters:
      core: {shape: flare, count: 1, life: 0.085, speed: 1, spread: 0, size: [0.42, 0.3], colors: ["#fff6dc", "#ff9d3c80"], glow: 3}
      petals: {shape: flame, count: 4, life: 0.08, from: circle, radius: 0.03, heading: out, speed: 5, spread: 14, drag: 18, size: [0.26, 0.2], colors: ["#ffa030", "#f05814"], glow: 1.4}
      smoke: {shape: smoke, count: 2, delay: 0.06, speed: [2, 5], spread: 12, drag: 5, gravity: -1.5, size: [0.15, 0.55], colors: ["#d8d0c090", "#d8d0c020"]}
      case: {shape: chunk, count: 1, life: 1, ahead: -0.4, turn: [70, 95], speed: [2.4, 3.2], spread: 15, gravity: 9.8, bounce: 0.35, size: 0.045, colors: "#d8a040", glow: 0.4}
      tracer: {shape: tracer, speed: 75, size: 0.035, colors: "#ff8a48", glow: 2.5}
  # It is aimed into the room. A gout of fire goes that way, and the rest comes back at the stack.
  breach.blast:
    family: environment
    bucket: hero
    life: 2.4s
    shake: 1
    light: {lux: 3, radius: 9, color: "#ffb060", life: 0.18, ahead: -0.9}
    emitters:
      flash: {shape: flare, count: 1, life: 0.025, ahead: -0.6, speed: 0, size: [1.2, 0.7], colors: ["#fff6dc", "#ff902000"], glow: 2}
      ring: {shape: ring, flat: true, life: 0.075, ahead: -0.65, speed: 3, heading: back, size: [0.8, 5.5], thickness: 0.3, colors: ["#fff4dc", "#fff4dcc0", "#ffd8a000"], glow: 0.8}
      spears: {shape: flame, count: 14, life: [0.04, 0.08], from: disc, radius: 0.45, ahead: -0.4, heading: back, speed: [10, 22], spread: 62, drag: 9, size: [0.35, 0.55], colors: ["#ffc050", "#ff7018"], glow: 1.5}
      fire: {shape: smoke, count: 7, life: [0.07, 0.15], radius: 0.5, ahead: -0.35, heading: back, speed: [3, 13], spread: 45, drag: 7, gravity: -9, spin: [-0.4, 0.4], size: [0.6, 1.2], colors: &fire ["#ffe060", "#ffb830", "#ff8c20", "#a85420", "#484038"], glow: 1.8}
      licks: {shape: flame, count: 18, delay: 0.015, over: 0.08, life: [0.08, 0.14], from: shell, radius: 0.65, ahead: -1.1, heading: out, speed: [2, 5], spread: 20, drag: 6, wind: [0, 0, 2], size: [0.4, 0.6, 0.25], colors: ["#ffb038", "#ff8020", "#e84810"], glow: 1.5}
      gout: {shape: smoke, count: 5, life: [0.08, 0.16], radius: 0.4, speed: [6, 20], spread: 22, drag: 6, size: [0.8, 1.5], colors: *fire, glow: 1.8}
      soot: {shape: smoke, count: 8, delay: 0.03, over: 0.1, life: [0.22, 0.4], radius: 0.6, ahead: -0.9, lift: 0.3, heading: back, speed: [2, 6], spread: 50, drag: 4, gravity: -7, size: [0.5, 1.4], colors: ["#40302890", "#50423a", "#787068d0", "#98908870"], glow: 0.3}
      backwash: {shape: smoke, count: 8, delay: 0.02, life: [0.2, 0.36], ground: true, lift: 0.2, ahead: -0.6, heading: back, turn: [-85, 85], speed: [5, 9], spread: 4, drag: 4, size: [0.3, 0.85], colors: ["#d8c098e0", "#c8b49050"], glow: 0.12}
      splinters: {shape: shard, count: 60, life: [0.45, 0.8], from: disc, radius: 0.7, speed: [3, 11], spread: 180, gravity: 9.8, drag: 1.2, bounce: 0.25, size: 0.12, vary: 0.6, colors: ["#e0b878", "#5c3820", "#e0b878", "#5c3820", "#5c382000"], glow: 0.25}
      trails: {shape: ribbon, count: 6, life: [0.18, 0.3], ahead: -0.5, heading: back, speed: [7, 12], spread: 65, gravity: 9.8, drag: 2, trail: 0.3, size: [0.09, 0.05], colors: ["#ffb040", "#4c4038", "#6c645cc0", "#8c847c00"], glow: 0.2}
      sparks: {shape: streak, count: 50, life: [0.12, 0.4], radius: 0.3, ahead: -0.4, speed: [5, 16], spread: 180, gravity: 9.8, drag: 1.6, bounce: 0.3, size: [0.03, 0.012], colors: ["#fff8e0", "#ffb040", "#ff501000"], glow: 3}
      scorch: {shape: decal, pattern: scorch, axis: up, ground: true, life: 0.04, size: [1.2, 3.4], colors: "#181410d0", stay: 120s}
  # The lock tears out, and dust is shaken from the lintel.
  breach.kick:
    family: debris
    life: 1.4s
    scale: 1.15
    shake: 0.8
    emitters:
      thud: {shape: ring, flat: true, life: 0.12, ahead: -0.15, lift: -0.2, size: [0.2, 1.3], thickness: 0.14, colors: ["#fff4dcc0", "#fff4dc00"], glow: 0.4}
      slivers: {shape: glyph, strokes: [[-1, 0, 1, 0]], thickness: 0.14, count: 10, life: [0.6, 0.9], radius: 0.15, aside: 0.35, speed: [3, 6], spread: 45, gravity: 9.8, drag: 1.5, bounce: 0.3, spin: [-3, 3], size: 0.22, vary: 0.5, colors: ["#f0cc88", "#f0cc88", "#f0cc88", "#f0cc8800"]}
      lock: {shape: chunk, count: 3, life: [0.8, 1], aside: 0.35, speed: [3, 5], spread: 20, gravity: 9.8, drag: 1, bounce: 0.4, size: 0.08, colors: "#c8a848"}
      lintel: {shape: streak, count: 26, over: 0.5, life: [0.3, 0.45], axis: down, from: disc, radius: 0.45, lift: 0.83, speed: [0.1, 0.5], spread: 10, gravity: 6, trail: 0.08, size: 0.024, colors: ["#fff4dc", "#fff4dcc0", "#e8dcc000"]}
      draught: {shape: smoke, count: 6, life: [0.35, 0.6], ground: true, lift: 0.15, turn: [-60, 60], speed: [2, 4.5], spread: 5, drag: 3.5, size: [0.2, 0.6], colors: ["#d8c8a8b0", "#d8c8a840"]}
