format: 1

# A hit is aimed along the blow, so it sprays from the far side.
cues:
  blood.hit:
    family: blood
    life: 0.8s
    shake: 0.3
    emitters:
      burst: {shape: smoke, count: 3, life: [0.2, 0.36], ahead: 0.15, speed: [1.5, 5], spread: 30, drag: 7, size: [0.12, 0.3], colors: ["#d01c24", "#901018a0"], glow: 0.35}
      spikes: {shape: streak, count: 7, life: [0.14, 0.22], speed: [6, 11], spread: 60, drag: 10, trail: 0.12, size: [0.07, 0.03], colors: "#c01820", glow: 0.3}
      drops: {shape: streak, count: 14, life: [0.5, 0.9], speed: [1.2, 4], spread: 32, gravity: 9.8, drag: 1.2, vanish: true, size: [0.05, 0.03], colors: ["#c01c24", "#801014"], glow: 0.25}
      splat: {shape: decal, pattern: splat, axis: up, ground: true, ahead: 0.7, from: disc, radius: 0.35, delay: 0.5, life: 0.15, size: [0.2, 0.65], vary: 0.35, colors: "#7c1016e0", stay: 14s}
      ropes: {shape: ribbon, count: 4, life: [0.35, 0.55], ahead: 0.1, speed: [3, 5.5], spread: 30, gravity: 9.8, drag: 2.5, wind: [0, 0, 0.9], trail: 0.16, size: [0.08, 0.025], colors: ["#d82028", "#a01018"], glow: 0.35}
  # It is asked for once the body has landed, and spreads from under the chest.
  blood.pool:
    family: blood
    bucket: background
    life: 4s
    socket: chest
    emitters:
      pool: {shape: decal, axis: up, ground: true, size: [0.4, 1.3], vary: 0.1, colors: ["#94141c", "#640c12"], stay: 60s}
      lobes: {shape: decal, count: 4, axis: up, ground: true, from: disc, radius: 0.2, heading: out, speed: [0.4, 0.7], drag: 1.1, size: [0.2, 0.65], vary: 0.35, colors: ["#94141c", "#640c12"], stay: 60s}
      spatter: {shape: decal, pattern: splat, axis: up, ground: true, life: 0.04, size: [0.6, 1.4], colors: "#600c12d0", stay: 60s}
  # A bloodless blow, that knocks the rain from a coat.
  blow.strike:
    family: blood
    bucket: hero
    life: 0.6s
    shake: 0.7
    light: {lux: 0.3, radius: 2.5, color: "#bcd6ff", life: 0.25}
    emitters:
      glint: {shape: flare, count: 1, life: 0.12, speed: 0, size: [0.34, 0.15], colors: ["#e6f1ff", "#9cc0ee00"], glow: 1}
      spikes: {shape: streak, count: 9, life: [0.14, 0.22], from: shell, radius: 0.12, heading: out, speed: [4, 7], spread: 0, drag: 12, trail: 0.05, size: [0.025, 0.008], colors: ["#ffffff", "#9cc0ee00"], glow: 1.2}
      spray: {shape: streak, count: 50, life: [0.4, 1], radius: 0.16, speed: [1, 5], spread: 65, gravity: 7, drag: 2, size: [0.018, 0.01], colors: ["#e6f1ff", "#9cc0ee00"], glow: 1}
