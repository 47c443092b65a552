format: 1

cues:
  cloth.swirl:
    life: 0.8s
    emitters:
      mist: {count: 9, life: [0.5, 1], radius: 0.3, speed: [0.4, 1.2], spread: 180, drag: 3, size: [0.4, 1], colors: ["#8898b090", "#8898b040", "#8898b000"]}
      drops: {shape: streak, count: 36, life: [0.4, 0.9], radius: 0.3, speed: [1.2, 3.2], spread: 110, gravity: 8, drag: 1.5, size: [0.012, 0.006], colors: ["#e6f1ff", "#9cc0ee00"], glow: 0.6}
  bin.spray:
    life: 0.8s
    shake: 0.2
    emitters:
      drops: {shape: streak, count: 50, life: [0.4, 1], radius: 0.7, speed: [1, 2.8], spread: 50, gravity: 9.8, size: [0.014, 0.008], colors: ["#e6f1ff", "#9cc0ee00"], glow: 0.6}
  panel.arc:
    bucket: hero
    life: 0.7s
    light: {lux: 1.4, radius: 3, color: "#a8d8ff", life: 0.3}
    emitters:
      sparks: {shape: streak, count: 24, life: [0.3, 1], speed: [0.8, 2.6], spread: 80, gravity: 8, drag: 1.4, size: [0.016, 0.008], colors: ["#ffffff", "#9cd0ff", "#4080ff00"], glow: 3}
