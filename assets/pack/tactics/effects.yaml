format: 1

cues:
  muzzle.bolt-rifle:
    like: muzzle.flash
    life: 0.9s
    shake: 0.12
    light: {lux: 2.5, radius: 5, life: 0.14}
    emitters:
      core: {life: [0.08, 0.11], size: [1.1, 0.5]}
      smoke: {shape: chunk, size: [0.12, 0.4], colors: ["#f0ece0", "#d8d4c8"]}
      tracer: {speed: 150, size: 0.11}
  stone.lands:
    life: 1s
    emitters:
      puff: {shape: chunk, count: 6, speed: [1, 2.4], spread: 80, drag: 4, size: [0.15, 0.4], colors: ["#f0e0b8", "#e0d0a8"]}
      ripple: {shape: streak, count: 22, life: [0.4, 0.45], speed: [7, 7.5], spread: 90, drag: 4, size: [0.06, 0.02], colors: ["#fff4d8", "#fff4d800"], glow: 1}
  satchel.blast:
    bucket: hero
    life: 3s
    shake: 0.8
    light: {lux: 9, radius: 11, color: "#ffa850", life: 0.3}
    emitters:
      flash: {shape: flare, count: 1, life: 0.045, speed: 0, size: [8, 3], colors: ["#fff0c0", "#ff9d3c00"], glow: 1.5}
      smoke: {shape: chunk, count: 11, over: 0.14, life: [0.45, 0.85], radius: 0.9, speed: [3, 12], spread: 34, drag: 2.4, gravity: -0.8, size: [0.7, 2.1], colors: ["#40362f", "#7c726a", "#b0a8a0"]}
      dust: {shape: chunk, count: 10, life: [0.18, 0.32], radius: 0.3, speed: [10, 14], spread: 90, drag: 4.5, size: [0.4, 0.9], colors: ["#c0a070", "#a88c64"]}
      fire: {shape: chunk, count: 20, over: 0.05, life: [0.13, 0.34], radius: 0.7, speed: [5, 21], spread: 52, drag: 5.5, gravity: -5, size: [1.6, 2.3], colors: ["#ffc050", "#ff7818", "#d83c0c", "#582820"], glow: 0.8}
      sparks: {shape: streak, count: 30, life: [0.15, 0.45], speed: [7, 18], spread: 75, gravity: 12, drag: 1.4, size: [0.08, 0.03], colors: ["#fff8e0", "#ffb040", "#ff501000"], glow: 3}
      clods: {shape: shard, count: 22, life: [0.35, 0.6], speed: [4, 11], spread: 55, gravity: 14, drag: 0.6, bounce: 0.25, size: 0.22, colors: ["#3a2c20", "#3a2c20", "#3a2c2000"]}
      plates: {shape: shard, count: 9, life: [0.45, 0.6], speed: [8, 13], spread: 42, gravity: 15, drag: 0.5, bounce: 0.3, size: 0.7, colors: ["#64405c", "#4a3046", "#2c2830"]}
  wreck.burns:
    bucket: background
    life: 6s
    emitters:
      smoke: {shape: chunk, count: 12, over: 0.62, life: [0.3, 0.38], radius: 0.3, speed: [1.2, 1.8], spread: 12, size: [0.35, 1.2], colors: ["#40362f", "#7c726a", "#b0a8a0"]}
      flames: {shape: chunk, count: 44, over: 0.85, life: [0.08, 0.14], radius: 0.5, speed: [1, 2.2], spread: 14, size: [0.8, 0.3], colors: ["#ffc050", "#ff7018", "#c02800"], glow: 0.8}
  chimney.smokes:
    bucket: background
    life: 9s
    emitters:
      smoke: {shape: chunk, count: 9, over: 0.55, life: [0.35, 0.45], speed: [0.5, 0.8], spread: 14, size: [0.25, 0.8], colors: ["#d8d0c4", "#f0e8dc"]}
  spade.rings:
    life: 0.7s
    shake: 0.2
    emitters:
      star: {shape: flare, count: 1, life: 0.25, speed: 0, size: [1.5, 0.6], colors: ["#fff8e0", "#ffd07000"], glow: 2}
      sparks: {shape: streak, count: 16, life: [0.3, 0.7], speed: [3, 6], spread: 180, drag: 4, size: [0.06, 0.02], colors: ["#fff8e0", "#ffc04000"], glow: 2}
  dressing.mends:
    life: 1.4s
    emitters:
      motes: {shape: flare, count: 14, over: 0.4, life: [0.4, 0.6], radius: 0.45, speed: [0.8, 1.6], spread: 12, size: [0.45, 0.1], colors: ["#e8ffd8", "#70e06000"], glow: 1.5}
