format: 1

# A hit is aimed along the blow, so it sprays from the far side.
cues:
  blood.hit:
    family: blood
    life: 0.8s
    shake: 0.3
    emitters:
      burst: {shape: smoke, count: 3, life: [0.16, 0.3], speed: [0.5, 3], spread: 40, drag: 7, size: [0.1, 0.3], colors: ["#b81820e0", "#80101480"], glow: 0.25}
      spikes: {shape: streak, count: 9, life: [0.14, 0.22], speed: [5, 10], spread: 55, drag: 10, trail: 0.12, size: [0.07, 0.03], colors: "#a81820", glow: 0.2}
      drops: {shape: streak, count: 14, life: [0.5, 0.9], speed: [1.2, 4], spread: 32, gravity: 9.8, drag: 1.2, vanish: true, size: [0.05, 0.03], colors: ["#c01c24", "#801014"], glow: 0.25}
      splat: {shape: decal, pattern: splat, axis: up, ground: true, ahead: 0.7, from: disc, radius: 0.35, delay: 0.5, life: 0.15, size: [0.2, 0.65], vary: 0.35, colors: "#7c1016e0", stay: 14s}
  # It is asked for once the body has landed, and spreads from under the chest.
  blood.pool:
    family: blood
    bucket: background
    life: 4s
    socket: chest
    emitters:
      pool: {shape: decal, axis: up, ground: true, size: [0.2, 1.2], vary: 0.1, colors: ["#78121a", "#500a10"], stay: 60s}
      lobes: {shape: decal, count: 4, axis: up, ground: true, from: disc, radius: 0.2, heading: out, speed: [0.2, 0.45], drag: 0.8, size: [0.1, 0.65], vary: 0.35, colors: ["#78121a", "#500a10"], stay: 60s}
      spatter: {shape: decal, pattern: splat, axis: up, ground: true, life: 0.04, size: [0.6, 1.4], colors: "#600c12d0", stay: 60s}
  # A bloodless blow, that knocks the rain from a coat.
  blow.strike:
    family: blood
    bucket: hero
    life: 0.6s
    shake: 0.7
    light: {lux: 0.9, radius: 2.5, color: "#bcd6ff", life: 0.4}
    emitters:
      glint: {shape: flare, count: 1, life: 0.12, speed: 0, size: [0.34, 0.15], colors: ["#e6f1ff", "#9cc0ee00"], glow: 1}
      ring: {shape: ring, life: 0.3, size: [0.15, 0.95], thickness: 0.16, colors: ["#e6f1ffc0", "#9cc0ee00"], glow: 1}
      spikes: {shape: streak, count: 9, life: [0.14, 0.22], from: shell, radius: 0.12, heading: out, speed: [4, 7], spread: 0, drag: 12, trail: 0.05, size: [0.025, 0.008], colors: ["#ffffff", "#9cc0ee00"], glow: 1.2}
      spray: {shape: streak, count: 50, life: [0.4, 1], radius: 0.16, speed: [1, 5], spread: 65, gravity: 7, drag: 2, size: [0.018, 0.01], colors: ["#e6f1ff", "#9cc0ee00"], glow: 1}
