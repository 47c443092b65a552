format: 1

cues:
  # A wet coat swung round the shoulders.
  cloth.swirl:
    family: environment
    life: 0.8s
    emitters:
      hem: {shape: ribbon, count: 3, life: 0.7, axis: up, from: circle, radius: 0.5, lift: -0.15, speed: [1.2, 2], spread: 0, swirl: 2.2, trail: 0.25, size: [0.22, 0.1], colors: ["#a8b8d080", "#c0d0e8e0", "#a8b8d0b0", "#8898b000"], glow: 0.45}
      mist: {shape: smoke, count: 4, life: [0.5, 0.9], axis: up, from: circle, radius: 0.25, speed: [0.3, 1], spread: 120, drag: 3, swirl: 0.8, size: [0.35, 0.7], colors: ["#8898b060", "#8898b010"]}
      drops: {shape: streak, count: 36, over: 0.4, life: [0.35, 0.6], axis: up, from: circle, radius: 0.35, heading: out, turn: [40, 70], speed: [1.6, 3.2], spread: 20, gravity: 8, drag: 1.5, lift: 0.35, size: [0.022, 0.012], colors: ["#e6f1ff", "#9cc0ee00"], glow: 1}
  # A lid slams: the rain on it jumps, more is squeezed from under the rim, and then it drips.
  bin.spray:
    family: environment
    life: 1.4s
    shake: 0.2
    emitters:
      jump: {shape: streak, count: 40, life: [0.2, 0.4], axis: up, from: disc, radius: 0.6, speed: [1.2, 2.8], spread: 12, gravity: 9.8, ground: true, lift: 1.22, size: [0.026, 0.014], colors: &rain ["#e6f1ff", "#e6f1ffc0", "#9cc0ee00"], glow: 1}
      rim: {shape: streak, count: 36, life: [0.2, 0.4], axis: up, from: circle, radius: 0.75, heading: out, speed: [1.5, 3.2], spread: 14, gravity: 9.8, ground: true, lift: 1.22, size: [0.026, 0.014], colors: *rain, glow: 1}
      breath: {shape: smoke, count: 7, life: [0.25, 0.45], axis: up, from: circle, radius: 0.75, heading: out, speed: [1.2, 2], spread: 5, drag: 5, ground: true, lift: 1.22, size: [0.15, 0.45], colors: ["#b8c8e070", "#b8c8e000"], glow: 0.15}
      drips: {shape: streak, count: 16, delay: 0.2, over: 0.5, life: 0.3, axis: down, from: circle, radius: 0.75, speed: 0.2, gravity: 9.8, vanish: true, ground: true, lift: 1.22, size: [0.026, 0.014], colors: *rain, glow: 1}
  # A short circuit: it crackles, spits and smokes.
  panel.arc:
    family: environment
    bucket: hero
    life: 1s
    light: {lux: 1.4, radius: 3, color: "#a8d8ff", life: 0.45, flicker: 0.6}
    emitters:
      flash: {shape: flare, count: 2, over: 0.5, life: 0.09, speed: 0, size: [0.3, 0.12], colors: ["#eaf3ff", "#7fb0ff00"], glow: 2}
      arcs: {shape: beam, count: 12, over: 0.4, life: 0.1, spread: 180, length: 0.55, turbulence: 0.1, churn: 24, size: 0.018, colors: "#9cd0ff", glow: 3}
      sparks: {shape: streak, count: 28, over: 0.3, life: [0.3, 0.7], speed: [1.2, 3.2], spread: 100, gravity: 8, drag: 1.4, bounce: 0.3, size: [0.028, 0.014], colors: ["#ffffff", "#9cd0ff", "#4080ff00"], glow: 3}
      smoke: {shape: smoke, count: 4, delay: 0.1, over: 0.3, life: [0.5, 0.6], axis: up, speed: [0.4, 0.8], spread: 15, size: [0.08, 0.34], colors: ["#b8c8e080", "#b8c8e000"], glow: 0.15}
