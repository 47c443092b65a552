format: 1

cues:
  debris.sparks:
    bucket: hero
    life: 1s
    light: {lux: 1.3, radius: 3, color: "#ffb45e", life: 0.35}
    emitters:
      flash: {shape: flare, count: 2, life: [0.08, 0.14], speed: 0, size: [0.35, 0.15], colors: ["#fff2d0", "#ff902000"], glow: 2}
      sparks: {shape: streak, count: 44, life: [0.3, 1], speed: [1.5, 6.5], spread: 70, gravity: 9.8, drag: 1.4, bounce: 0.35, size: [0.028, 0.01], colors: ["#fff8e0", "#ffc050", "#ff6a18", "#a0200000"], glow: 3}
      smoke: {count: 4, speed: [0.2, 0.8], drag: 2, gravity: -0.6, size: [0.1, 0.6], colors: ["#a8a8a840", "#90909000"]}
  debris.dust:
    life: 1.2s
    emitters:
      puff: {count: 9, life: [0.45, 1], speed: [0.5, 2.8], spread: 32, drag: 4.5, gravity: 0.25, size: [0.1, 0.8], colors: ["#d9d2c4a0", "#c4bcae50", "#b8b0a200"]}
      chips: {shape: shard, count: 12, life: [0.4, 0.8], speed: [1.5, 4.5], spread: 55, gravity: 9.8, drag: 1.5, bounce: 0.3, size: 0.035, colors: ["#b5ada0", "#b5ada0", "#8d867b00"]}
  debris.splash:
    life: 0.8s
    emitters:
      drops: {shape: streak, count: 26, life: [0.5, 1], speed: [1.5, 4], spread: 28, gravity: 9.8, size: [0.03, 0.015], colors: ["#e4f2ff", "#b8d8f000"]}
      mist: {count: 4, speed: [0.3, 1], drag: 3, size: [0.15, 0.7], colors: ["#dcecff70", "#dcecff00"]}
  debris.glass:
    bucket: hero
    life: 2.2s
    shake: 0.25
    light: {lux: 3, radius: 8, color: "#cfe2ff", life: 0.12}
    emitters:
      arc: {shape: flare, count: 2, life: [0.05, 0.1], speed: 0, size: [1.1, 0.4], colors: ["#eaf3ff", "#7fb0ff00"], glow: 3}
      sparks: {shape: streak, count: 80, over: 0.3, life: [0.25, 0.7], speed: [0.4, 3.6], spread: 95, gravity: 7.5, drag: 1.1, bounce: 0.3, size: [0.03, 0.012], colors: ["#ffffff", "#ffd070", "#ff7a20", "#b0280000"], glow: 3.5}
      glass: {shape: shard, count: 22, life: [0.6, 1], speed: [0.6, 2.6], spread: 90, gravity: 9.8, drag: 1.2, bounce: 0.25, size: 0.045, colors: ["#d8ecff", "#8fb2d0", "#8fb2d000"], glow: 0.5}
      smoke: {count: 6, over: 0.3, speed: [0.1, 0.4], spread: 180, drag: 1, gravity: -0.35, size: [0.2, 1.1], colors: ["#c0c8d000", "#c0c8d050", "#c0c8d000"]}
