format: 1

cues:
  muzzle.flash:
    bucket: hero
    cooldown: 0.04s
    life: 0.5s
    shake: 0.3
    light: {lux: 3.6, radius: 9, color: "#ffdcaa", life: 0.24}
    emitters:
      core: {shape: flare, count: 2, life: [0.09, 0.12], speed: [0.5, 4], spread: 4, size: [0.5, 0.3], colors: ["#fff6dc", "#ff9d3c80"], glow: 3}
      petals: {shape: streak, count: 9, life: [0.07, 0.12], speed: [6, 15], spread: 24, drag: 14, size: [0.07, 0.02], colors: ["#ffe9b0", "#ff8a2a"], glow: 3}
      smoke: {count: 5, speed: [0.6, 2.4], spread: 14, drag: 4, gravity: -0.8, size: [0.08, 0.55], colors: ["#c8c8c850", "#b0b0b000"]}
      tracer: {shape: tracer, count: 1, life: 1, speed: 110, spread: 0, size: 0.035, colors: "#ffd9a0", glow: 2.5}
  muzzle.suppressed:
    bucket: hero
    cooldown: 0.04s
    life: 0.6s
    shake: 0.16
    light: {lux: 2, radius: 4, color: "#ffd9a8", life: 0.14}
    emitters:
      core: {shape: flare, count: 1, life: [0.08, 0.1], speed: [0.5, 2], spread: 4, size: [0.17, 0.1], colors: ["#fff0d0", "#ffa04080"], glow: 2}
      smoke: {count: 6, speed: [0.4, 2], spread: 10, drag: 4, gravity: -0.7, size: [0.04, 0.36], colors: ["#dfe6ee60", "#c0c8d000"]}
      tracer: {shape: tracer, count: 1, life: 1, speed: 90, spread: 0, size: 0.018, colors: "#d8e6ff", glow: 1}
