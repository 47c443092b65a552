format: 1

tiers:
  standard: {particles: 64000}
  switch2-performance: {particles: 9000, systems: 32, scale: 0.6}
  switch2-quality: {particles: 14000, systems: 36, scale: 1.0}
  console: {particles: 32000, systems: 72, scale: 1.5}
  pc-ultra: {particles: 64000, systems: 128, scale: 2.0}

envelopes:
  plain: {peak: 1}
  hunter: {peak: 1.15}
  sci-fi: {peak: 1.25}
  mind-palace: {peak: 0.75}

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
  environment.steam:
    bucket: background
    life: 8s
    emitters:
      steam: {count: 70, over: 0.63, life: [0.22, 0.36], radius: 0.2, speed: [0.6, 1.5], spread: 20, drag: 0.6, gravity: -0.2, size: [0.12, 0.85], colors: ["#c0c8d020", "#c0c8d040", "#c0c8d020", "#c0c8d000"]}
