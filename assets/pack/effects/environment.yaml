format: 1

cues:
  # A flash and a ring, spears of flame, and a fireball that rolls up into its own soot.
  explosion.frag:
    family: environment
    bucket: hero
    life: 3s
    shake: 1
    light: {lux: 4, radius: 12, color: "#ffa850", life: 0.22, ahead: 0.8}
    emitters:
      flash: {shape: flare, count: 1, life: 0.03, speed: 0, lift: 0.5, size: [2.6, 1.5], colors: ["#fff6dc", "#ff902000"], glow: 2}
      ring: {shape: ring, flat: true, axis: up, ground: true, life: 0.1, size: [1, 9], thickness: 0.3, colors: ["#fff4dc", "#ffd8a070", "#ffb06000"], glow: 0.8}
      spears: {shape: flame, count: 16, life: [0.045, 0.08], lift: 0.2, speed: [18, 36], spread: 62, drag: 9, size: [0.55, 0.6, 0.3], colors: ["#ffc050", "#ff7018"], glow: 1.5}
      fire: {shape: smoke, count: 9, life: [0.1, 0.22], radius: 0.4, lift: 0.6, speed: [6, 22], spread: 46, drag: 8, gravity: -10, spin: [-0.3, 0.3], size: [1.1, 1.8], colors: ["#ffc848", "#ffa830", "#ff8c28", "#b85c24", "#484038"], glow: 1.8}
      licks: {shape: flame, count: 24, delay: 0.015, over: 0.09, life: [0.08, 0.14], from: shell, radius: 1.05, lift: 1.5, heading: out, speed: [3, 7], spread: 20, drag: 6, wind: [0, 0, 2.4], size: [0.6, 0.85, 0.35], colors: ["#ffb038", "#ff8020", "#e84810"], glow: 1.5}
      soot: {shape: smoke, count: 9, delay: 0.03, over: 0.09, life: [0.4, 0.8], radius: 0.9, lift: 1.1, speed: [0.5, 8], spread: 45, drag: 3.4, gravity: -2.4, spin: [-0.1, 0.1], size: [0.8, 2.2], colors: ["#40302890", "#483c36", "#686058e8", "#847c74c8", "#989088a0", "#a8a09860"], glow: 0.22}
      skirt: {shape: smoke, count: 10, life: [0.2, 0.34], axis: up, ground: true, from: circle, radius: 0.5, lift: 0.25, heading: out, speed: [8, 13], spread: 6, drag: 4.5, size: [0.5, 1.15], colors: ["#d8c09880", "#c8b49020"]}
      sparks: {shape: streak, count: 40, life: [0.1, 0.35], speed: [8, 24], spread: 80, gravity: 9.8, drag: 1.8, bounce: 0.3, size: [0.05, 0.02], colors: ["#fff8e0", "#ffb040", "#ff501000"], glow: 3}
      clods: {shape: chunk, count: 20, life: [0.5, 0.8], speed: [4, 11], spread: 52, gravity: 9.8, drag: 0.8, bounce: 0.25, size: 0.14, vary: 0.6, colors: "#4a3c2c"}
      trails: {shape: ribbon, count: 7, life: [0.25, 0.42], speed: [10, 16], spread: 58, gravity: 9.8, drag: 1.8, trail: 0.45, size: [0.2, 0.1], colors: ["#ffb040", "#4c4038", "#6c645cc0", "#8c847c00"], glow: 0.2}
      embers: {shape: streak, count: 20, delay: 0.08, life: [0.4, 0.85], radius: 1.2, lift: 1.6, speed: [0.5, 3], spread: 110, gravity: 1.2, drag: 2, turbulence: 0.3, size: 0.035, colors: ["#ffd070", "#ff6a18", "#ff401000"], glow: 2.5}
      scorch: {shape: decal, pattern: scorch, axis: up, ground: true, life: 0.04, size: [1.5, 4.2], colors: "#181410e0", stay: 120s}
  # A fire a metre wide. Ask for it with `for` to burn longer.
  environment.blaze:
    family: environment
    bucket: hero
    life: 20s
    period: 4s
    light: {lux: 1.3, radius: 5, color: "#ff9040", steady: true, flicker: 0.5, lift: 0.6}
    emitters:
      bed: {shape: flame, rate: 16, life: [0.12, 0.18], axis: up, from: disc, radius: 0.55, speed: [0.1, 0.4], spread: 20, size: [0.25, 0.55, 0.4], colors: ["#ff9028", "#f05814"], glow: 1.3}
      tongues: {shape: flame, rate: 12, life: [0.15, 0.22], axis: up, from: disc, radius: 0.28, speed: [0.5, 1.1], spread: 10, gravity: -1.8, wind: [0.1, 0.15, 0], size: [0.5, 1, 0.45], colors: ["#ffb038", "#ff7a1c", "#d83810"], glow: 1.4}
      smoke: {shape: smoke, rate: 4, life: [0.75, 1], axis: up, radius: 0.2, lift: 1.2, speed: [1.2, 1.6], spread: 8, wind: [0.1, 0.25, 0], turbulence: 0.2, churn: 0.3, spin: [-0.08, 0.08], size: [0.45, 1.2, 1.6, 2], colors: ["#68341c00", "#40322c", "#4c4440f0", "#605a54e0", "#7c7670c0", "#908c8690"], glow: 0.15}
      embers: {shape: streak, rate: 9, life: [0.25, 0.55], axis: up, radius: 0.45, lift: 0.4, speed: [1.2, 2.6], spread: 22, wind: [0.1, 0.3, 0], turbulence: 0.3, size: 0.028, colors: ["#ffe090", "#ff8020", "#ff401000"], glow: 2.5}
      char: {shape: decal, pattern: scorch, axis: up, ground: true, size: [1, 2.6], colors: "#181410c0", stay: 60s}
  # It seeps from a drain: a low roll of mist, and a column that winds up out of it.
  environment.steam:
    family: environment
    bucket: background
    life: 8s
    period: 3s
    emitters:
      column: {shape: smoke, rate: 7, life: [0.7, 1], from: disc, radius: 0.2, speed: [0.7, 1.3], spread: 10, drag: 0.6, gravity: -0.3, swirl: 0.25, wind: [0.1, 0.06, 0], spin: [-0.1, 0.1], size: [0.2, 0.85], colors: ["#d0d8e050", "#d0d8e0a0", "#c0c8d060", "#c0c8d010"], glow: 0.2}
      roll: {rate: 2, life: [0.7, 1], from: circle, radius: 0.15, heading: out, speed: [0.3, 0.5], spread: 5, drag: 0.6, size: [0.2, 0.7], colors: ["#c0c8d000", "#c0c8d040", "#c0c8d000"]}
      wisps: {shape: ribbon, rate: 1.4, life: [0.5, 0.7], from: disc, radius: 0.25, speed: [0.7, 1], spread: 8, swirl: 0.4, turbulence: 0.14, trail: 0.9, size: [0.04, 0.1], colors: ["#d8e0e800", "#d8e0e880", "#d8e0e800"], glow: 0.3}
  # The death of a lamp: a blue flash, then a slow fall of burning metal.
  lamp.arc:
    family: environment
    bucket: hero
    life: 2.2s
    light: {lux: 3, radius: 8, color: "#cfe2ff", life: 0.12}
    emitters:
      flash: {shape: flare, count: 1, life: 0.07, speed: 0, size: [1.1, 0.4], colors: ["#eaf3ff", "#7fb0ff00"], glow: 3}
      arcs: {shape: beam, count: 5, over: 0.14, life: 0.04, spread: 180, length: 0.6, turbulence: 0.14, churn: 24, size: 0.03, colors: "#b8d8ff", glow: 3}
      sparks: {shape: streak, count: 50, life: [0.3, 0.7], speed: [1, 4.6], spread: 120, gravity: 7.5, drag: 1.1, bounce: 0.3, trail: 0.06, size: [0.05, 0.026], colors: &molten ["#fff0c0", "#ffc050", "#ff9028", "#ff6018", "#b0280000"], glow: 3.5}
      drips: {shape: streak, count: 22, delay: 0.08, over: 0.35, life: [0.45, 0.57], axis: down, speed: [0.2, 1], spread: 50, gravity: 7.5, bounce: 0.3, trail: 0.06, size: [0.05, 0.03], colors: *molten, glow: 3.5}
      smoke: {shape: smoke, count: 4, over: 0.3, life: [0.5, 0.7], speed: [0.1, 0.4], spread: 180, drag: 1, gravity: -0.6, size: [0.2, 0.8], colors: ["#c0c8d070", "#c0c8d000"], glow: 0.1}
