format: 1

# A battle asks for hundreds of these a second. Each cue's life over its cooldown bounds how many run at once, and
# together they fit the buckets, so none is ever refused for room.
cues:
  war.spark:
    bucket: background
    cooldown: 2t
    life: 0.25s
    emitters:
      flash: {shape: flare, count: 1, life: 0.6, speed: 0, size: [0.75, 0.3], colors: ["#d8f6ff", "#40a0ff00"], glow: 2}
      sparks: {shape: streak, count: 3, speed: [3, 7], spread: 70, size: 0.05, colors: ["#d8f6ff", "#40a0ff00"], glow: 2}
  war.spark.red:
    like: war.spark
    emitters: {flash: {colors: ["#ffe0c0", "#ff402000"]}, sparks: {colors: ["#ffd090", "#ff402000"]}}
  war.muzzle:
    cooldown: 4t
    life: 0.6s
    emitters:
      flash: {shape: flare, count: 1, life: 0.2, speed: 1, spread: 0, size: [1.5, 0.7], colors: ["#fff2d0", "#ff902000"], glow: 3}
      smoke: {shape: chunk, count: 1, speed: [2, 4], spread: 15, drag: 3, gravity: -2, size: [0.4, 0.8], colors: "#e0d4d0"}
  war.belch:
    like: war.muzzle
    emitters: {flash: {size: [1.2, 0.5], colors: ["#ffc0e0", "#ff208000"]}, smoke: {colors: "#a04878"}}
  war.pop:
    cooldown: 3t
    life: 0.4s
    emitters:
      fire: {shape: chunk, count: 1, life: [0.7, 1], speed: [0.5, 1.5], spread: 180, size: [0.7, 1], colors: &fire ["#ffd860", "#ff8820", "#d83810", "#502030"], glow: 1}
      sparks: {shape: streak, count: 4, speed: [3, 7], spread: 120, gravity: 9, size: 0.05, colors: ["#ffe0a0", "#ff602000"], glow: 2}
  war.arc:
    cooldown: 6t
    life: 0.4s
    emitters:
      flash: {shape: flare, count: 1, life: 0.6, speed: 0, size: [2.6, 1], colors: ["#ffffff", "#40c0ff00"], glow: 3}
      sparks: {shape: streak, count: 10, speed: [4, 10], spread: 90, drag: 3, size: 0.07, colors: ["#e0fcff", "#40a0ff00"], glow: 3}
  war.shellburst:
    bucket: hero
    cooldown: 6t
    life: 0.9s
    light: {lux: 2.2, radius: 4.5, color: "#ffa040", life: 0.35}
    emitters:
      flash: {shape: flare, count: 1, life: 0.16, speed: 0, size: [2.2, 1.2], colors: ["#fff8e0", "#ffa03000"], glow: 3}
      fire: {shape: chunk, count: 3, life: [0.35, 0.55], radius: 0.3, speed: [2, 5], spread: 60, drag: 4, size: [0.9, 1.4], colors: *fire, glow: 1}
      dust: {shape: chunk, count: 2, life: [0.7, 1], speed: [2.5, 4.5], spread: 35, drag: 2.5, size: [0.4, 1.2], colors: ["#584448", "#a89088"]}
      clods: {shape: shard, count: 7, speed: [4, 8], spread: 45, gravity: 18, size: 0.16, colors: ["#503838", "#503838", "#50383800"]}
  war.bileburst:
    like: war.shellburst
    light: {color: "#ff4090"}
    emitters:
      flash: {colors: ["#ffe0f0", "#ff308000"]}
      fire: {colors: ["#ffb0d8", "#ff2878", "#601048"]}
      clods: {shape: streak, size: 0.09, colors: ["#ffb0d8", "#ff287800"], glow: 2}
  war.wreck:
    cooldown: 2t
    life: 1.1s
    emitters:
      fire: {shape: chunk, count: 2, life: [0.3, 0.5], radius: 0.25, speed: [1, 3], spread: 70, drag: 3, size: [0.9, 1.3], colors: *fire, glow: 1}
      smoke: {shape: chunk, count: 1, life: [0.7, 1], speed: [2, 3], spread: 20, drag: 1, size: [0.4, 1], colors: ["#383038", "#887c88"]}
      parts: {shape: shard, count: 6, speed: [3, 7], spread: 55, gravity: 16, bounce: 0.3, size: 0.2, colors: ["#d0d8e8", "#303040", "#30304000"]}
  war.shatter:
    like: war.wreck
    cooldown: 2t
    life: 0.9s
    emitters:
      fire: {colors: ["#ffc070", "#ff3828", "#501020"]}
      parts: {count: 8, colors: ["#ff4030", "#501828", "#30182800"]}
  war.demolition:
    bucket: hero
    cooldown: 0.1s
    life: 2.6s
    shake: 0.7
    light: {lux: 5, radius: 13, color: "#ff9038", life: 0.45}
    emitters:
      flash: {shape: flare, count: 1, life: 0.1, speed: 0, size: [9, 5], colors: ["#fffaf0", "#ffa03000"], glow: 3}
      fire: {shape: chunk, count: 12, over: 0.1, life: [0.18, 0.36], radius: 1.2, speed: [3, 8], spread: 70, drag: 2.5, gravity: -3, size: [1.6, 2.6], colors: *fire, glow: 1}
      smoke: {shape: chunk, count: 7, over: 0.25, life: [0.5, 0.75], radius: 1, speed: [3, 5], spread: 25, drag: 0.8, size: [0.8, 2.6], colors: &soot ["#383038", "#706470", "#a898a0"]}
      sparks: {shape: streak, count: 36, life: [0.25, 0.6], speed: [6, 15], spread: 70, gravity: 12, drag: 0.8, size: [0.12, 0.05], colors: ["#fff0c0", "#ff9030", "#ff401000"], glow: 3}
      slabs: {shape: shard, count: 16, life: [0.5, 0.8], radius: 1, speed: [5, 11], spread: 55, gravity: 16, bounce: 0.3, size: 0.45, colors: ["#382838", "#282028", "#28202800"]}
  war.collapse:
    like: war.demolition
    life: 3.2s
    shake: 1
    light: {radius: 18}
    emitters:
      flash: {size: [14, 8]}
      fire: {count: 26, over: 0.12, life: [0.14, 0.32], radius: 2.6, speed: [5, 13], size: [2.8, 3.8]}
      sparks: {count: 70, over: 0.2, radius: 1.5, speed: [8, 19]}
      slabs: {count: 30, radius: 2, speed: [9, 17], size: 1.1, colors: ["#c02828", "#481828", "#281820", "#28182000"]}
      smoke: {count: 12, radius: 2, speed: [4, 8], size: [1.2, 3.8]}
      skirt: {shape: chunk, count: 14, life: [0.3, 0.5], radius: 2, speed: [9, 14], spread: 110, drag: 2.4, gravity: 9, size: [0.8, 1.9], colors: "#b89880"}
  war.blaze:
    bucket: hero
    cooldown: 1s
    life: 9s
    light: {lux: 1.6, radius: 7, color: "#ff7830"}
    emitters:
      flames: {shape: chunk, count: 70, over: 0.9, life: [0.07, 0.1], radius: 1.4, speed: [2.5, 4.5], spread: 15, size: [1.8, 1], colors: *fire, glow: 1}
      smoke: {shape: chunk, count: 30, over: 0.7, life: [0.25, 0.3], radius: 0.7, speed: [3, 4], spread: 12, size: [0.6, 3], colors: *soot}
  war.chips:
    bucket: background
    cooldown: 4t
    life: 0.6s
    emitters:
      chips: {shape: shard, count: 7, speed: [2, 4], spread: 60, gravity: 12, size: 0.14, colors: ["#b0ffe8", "#30e8b0", "#30e8b000"], glow: 1.2}
  war.delivery:
    bucket: background
    cooldown: 4t
    life: 0.6s
    emitters:
      motes: {shape: flare, count: 4, radius: 0.3, speed: [1.5, 3], spread: 15, size: [0.5, 0.1], colors: ["#c0fff0", "#30e8b000"], glow: 2}
  war.groundwork:
    cooldown: 0.25s
    life: 1.3s
    emitters:
      dust: {shape: chunk, count: 10, radius: 1.2, speed: [3, 5], spread: 100, drag: 2.5, gravity: 2, size: [0.5, 1], colors: "#d8b890"}
  war.rollout:
    cooldown: 0.2s
    life: 0.7s
    emitters:
      motes: {shape: streak, count: 14, radius: 0.6, speed: [2, 6], spread: 8, drag: 2, size: 0.06, colors: ["#d8f8ff", "#40a0ff00"], glow: 2.5}
