format: 1

cues:
  blood.hit:
    life: 0.7s
    shake: 0.3
    emitters:
      mist: {shape: shard, count: 12, life: [0.3, 0.7], speed: [1, 3.5], spread: 45, gravity: 7, drag: 3, size: [0.09, 0.03], colors: ["#c01c24", "#801014"]}
      drops: {shape: streak, count: 14, speed: [1.5, 4], spread: 38, gravity: 9.8, drag: 1.5, size: [0.025, 0.015], colors: ["#c01c24", "#70101400"]}
  blow.strike:
    bucket: hero
    life: 0.6s
    shake: 0.7
    light: {lux: 0.9, radius: 2.5, color: "#bcd6ff", life: 0.4}
    emitters:
      spray: {shape: streak, count: 60, life: [0.4, 1], radius: 0.16, speed: [1, 5], spread: 75, gravity: 7, drag: 2, size: [0.01, 0.006], colors: ["#e6f1ff", "#9cc0ee00"], glow: 1}
      glint: {shape: flare, count: 1, life: 0.14, speed: 0, size: [0.42, 0.2], colors: ["#e6f1ff", "#9cc0ee00"], glow: 1}
