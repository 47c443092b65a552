format: 1

cues:
  # The flame itself is the weapon's, so that it sits on the muzzle as drawn.
  muzzle.daylight:
    bucket: hero
    life: 0.45s
    shake: 0.1
    light: {lux: 1.5, radius: 6, color: "#ffc888", life: 0.16}
    emitters:
      smoke: {count: 2, speed: [2.5, 5], spread: 10, drag: 5, gravity: -1, size: [0.05, 0.3], colors: ["#e8e0d030", "#e8e0d000"]}
      tracer: {shape: tracer, count: 1, life: 1, speed: 120, spread: 0, size: 0.016, colors: "#ffe2a8", glow: 2}
  muzzle.incoming:
    like: muzzle.daylight
    shake: 0
    life: 0.6s
    emitters:
      core: {shape: flare, count: 1, life: 0.1, speed: 1, spread: 0, size: [0.42, 0.3], colors: ["#fff6dc", "#ff9d3c80"], glow: 3}
      smoke: {size: [0.15, 0.7], colors: ["#e8e0d060", "#e8e0d000"]}
      tracer: {speed: 75, size: 0.035, colors: "#ff8a48", glow: 2.5}
  debris.plaster:
    life: 1.1s
    emitters:
      jet: {shape: chunk, count: 4, life: [0.3, 0.7], speed: [0.6, 4], spread: 25, drag: 5, gravity: 0.2, size: [0.08, 0.24], colors: ["#f0e2c4", "#dccca8"]}
      chips: {shape: shard, count: 7, life: [0.4, 0.8], speed: [1.5, 4.5], spread: 55, gravity: 9.8, drag: 1.5, bounce: 0.3, size: 0.04, colors: ["#8a7454", "#8a7454", "#8a745400"]}
  explosion.frag:
    bucket: hero
    life: 6s
    shake: 1
    light: {lux: 3, radius: 12, color: "#ffa850", life: 0.1}
    emitters:
      flash: {shape: flare, count: 2, life: [0.015, 0.025], speed: 4, size: [2.4, 1.5], colors: ["#fff6dc", "#ff902000"], glow: 3}
      fire: {shape: chunk, count: 34, life: [0.07, 0.15], radius: 0.6, speed: [5, 26], spread: 55, drag: 8, gravity: -4, size: [1.1, 1.5], colors: &fire ["#fff0b0", "#ffb030", "#f06018", "#702818", "#282020"], glow: 1.3}
      soot: {shape: chunk, count: 18, over: 0.03, life: [0.2, 0.45], radius: 0.5, speed: [3, 14], spread: 32, drag: 3.2, gravity: -1.2, size: [0.7, 1.8], colors: &soot ["#403c38", "#88847c", "#c0bcb4"]}
      skirt: {shape: chunk, count: 10, life: [0.12, 0.24], speed: [7, 13], spread: 105, drag: 3.8, gravity: 4, size: [0.5, 1.1], colors: "#d8c098", glow: 0.35}
      sparks: {shape: streak, count: 46, life: [0.06, 0.2], speed: [8, 24], spread: 80, gravity: 9.8, drag: 1.6, size: [0.06, 0.02], colors: ["#fff8e0", "#ffb040", "#ff501000"], glow: 3}
      clods: {shape: shard, count: 36, life: [0.2, 0.4], speed: [4, 12], spread: 55, gravity: 9.8, drag: 0.8, bounce: 0.25, size: 0.17, colors: ["#3c3228", "#6a5840", "#6a5840", "#6a584000"]}
  breach.blast:
    bucket: hero
    life: 4s
    shake: 1
    light: {lux: 3, radius: 9, color: "#ffb060", life: 0.12}
    emitters:
      flash: {shape: flare, count: 2, life: [0.02, 0.04], radius: 0.3, speed: 0, size: [2.6, 1.4], colors: ["#fff6dc", "#ff902000"], glow: 3}
      fire: {shape: chunk, count: 20, life: [0.06, 0.12], radius: 0.7, speed: [5, 13], spread: 180, drag: 7, size: [0.7, 1.1], colors: *fire, glow: 1}
      dust: {shape: chunk, count: 16, life: [0.15, 0.3], radius: 0.7, speed: [4, 9], spread: 180, drag: 4.5, gravity: -2, size: [0.5, 1.1], colors: ["#6a5a48", "#b0a080"], glow: 0.3}
      splinters: {shape: shard, count: 70, life: [0.3, 0.6], radius: 0.9, speed: [4, 13], spread: 180, gravity: 9.8, drag: 1, bounce: 0.25, size: 0.22, colors: ["#a8342a", "#a8342a", "#84261f", "#84261f00"]}
      sparks: {shape: streak, count: 50, life: [0.08, 0.25], radius: 0.3, speed: [5, 16], spread: 180, gravity: 9.8, drag: 1.6, size: [0.035, 0.012], colors: ["#fff8e0", "#ffb040", "#ff501000"], glow: 3}
  breach.kick:
    life: 1.4s
    shake: 0.8
    emitters:
      dust: {shape: chunk, count: 6, radius: 0.5, speed: [0.8, 3], spread: 70, drag: 3, size: [0.15, 0.4], colors: "#d0c0a0"}
      splinters: {shape: shard, count: 18, radius: 0.3, speed: [2, 6], spread: 50, gravity: 9.8, drag: 1, bounce: 0.25, size: 0.08, colors: ["#b8925c", "#b8925c", "#b8925c00"]}
  # Repeat it every 4 s for a steady fire.
  environment.blaze:
    bucket: background
    life: 10s
    emitters:
      smoke: {shape: chunk, count: 24, over: 0.4, life: [0.5, 0.6], radius: 0.25, speed: [1.3, 1.8], spread: 9, gravity: -0.1, size: [0.4, 2.1], colors: *soot, glow: 0.3}
      flames: {shape: chunk, count: 36, over: 0.4, life: [0.06, 0.09], radius: 0.35, speed: [0.6, 1.4], spread: 14, gravity: -1.5, size: [0.7, 0.35], colors: *fire, glow: 1}
      embers: {shape: streak, count: 20, over: 0.4, life: [0.1, 0.2], radius: 0.4, speed: [1.5, 3], spread: 25, size: 0.025, colors: ["#ffc060", "#ff601000"], glow: 2.5}
