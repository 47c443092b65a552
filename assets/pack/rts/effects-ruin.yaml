format: 1

cues:
  war.wreck: # a machine burns
    family: rts
    cooldown: 2t
    life: 1.4s
    emitters:
      ball: {shape: smoke, count: 1, life: 0.35, radius: 0.25, lift: 0.6, speed: [1, 3], spread: 70, drag: 3, size: [1, 1.6], colors: &fireball ["#ffc848", "#ff8c28", "#a05428", "#403038"], glow: 1.3}
      flames: {shape: flame, count: 3, over: 0.6, life: 0.32, radius: 0.2, lift: 0.2, speed: [0.5, 1], spread: 10, size: [0.7, 1, 0.3], colors: &fire ["#ffa028", "#ff7c1c", "#f05014", "#d02c0c80"], glow: 1.25}
      smoke: {shape: smoke, count: 1, delay: 0.12, over: 0.4, life: 0.65, lift: 0.9, speed: [1.8, 2.6], spread: 12, wind: [0.5, 0.2, 0], size: [0.6, 1.15], colors: &soot ["#282028", "#605460d0"]}
      parts: {shape: shard, count: 6, life: [0.5, 0.8], lift: 0.5, speed: [3, 7], spread: 55, gravity: 16, bounce: 0.3, size: 0.3, colors: ["#e0e8f8", "#4070c8", "#30304000"]}
      scorch: {shape: decal, pattern: scorch, life: 0.2, ground: true, size: [0.8, 1.5], colors: "#1c1418a0", stay: 2.5s}
  war.shatter: # a creature bursts its shell
    family: rts
    cooldown: 2t
    life: 0.9s
    emitters:
      spines: {shape: streak, count: 7, life: [0.2, 0.3], lift: 0.4, speed: [9, 13], spread: 85, drag: 5, trail: 0.1, size: [0.24, 0.08], colors: ["#ff8040", "#e02018"], glow: 0.7}
      husk: {shape: shard, count: 6, lift: 0.4, speed: [3, 7], spread: 55, gravity: 16, bounce: 0.3, size: 0.34, colors: ["#ff4030", "#501828", "#30182800"]}
      ichor: {shape: decal, pattern: splat, life: 0.2, ground: true, vary: 0.25, size: [0.6, 1.15], colors: "#601020a0", stay: 1.2s}
  war.demolition:
    family: rts
    bucket: hero
    cooldown: 0.1s
    life: 2.8s
    shake: 0.7
    light: {lux: 4, radius: 13, color: "#ff9038", life: 0.4}
    emitters:
      flash: {shape: flare, count: 1, life: 0.05, lift: 2, speed: 0, size: [3.5, 2], colors: ["#fffaf0", "#ffa03000"], glow: 2}
      shock: {shape: ring, flat: true, life: 0.2, ground: true, lift: 0.3, size: [2, 12], thickness: 0.2, colors: &shock ["#fff4d8", "#ffc890a0", "#e0c0a000"], glow: 1}
      ball: {shape: smoke, count: 4, over: 0.08, life: [0.25, 0.4], radius: 1, lift: 1.6, speed: [3, 7], spread: 70, drag: 3, gravity: -4, size: [1.5, 2.7], colors: *fireball, glow: 1.3}
      flames: {shape: flame, count: 7, delay: 0.12, over: 0.65, life: [0.16, 0.22], from: disc, radius: 1.1, lift: 0.4, speed: [0.8, 2], spread: 10, size: [0.9, 1.6, 0.5], colors: *fire, glow: 1.25}
      smoke: {shape: smoke, count: 3, delay: 0.1, over: 0.3, life: [0.45, 0.6], radius: 0.8, lift: 2.5, speed: [2.5, 4], spread: 20, drag: 0.6, wind: [0.5, 0.2, 0], size: [1.5, 2.8], colors: *soot}
      brands: {shape: ribbon, count: 6, life: [0.3, 0.42], lift: 1.5, speed: [8, 13], spread: 60, gravity: 16, trail: 0.3, size: [0.3, 0.1], colors: ["#ffd060", "#ff5818"], glow: 1.3}
      slabs: {shape: shard, count: 14, life: [0.5, 0.8], radius: 1, lift: 1, speed: [5, 11], spread: 55, gravity: 16, bounce: 0.3, size: 0.55, colors: ["#382838", "#282028", "#28202800"]}
      crater: {shape: decal, pattern: scorch, life: 0.1, ground: true, size: [2.2, 4], colors: "#1c1014d0", stay: 8s}
      blast: {shape: flame, count: 12, life: [0.11, 0.17], radius: 0.5, lift: 1.4, speed: [7, 19], spread: 95, drag: 6, size: [0.9, 1.4], colors: *fire, glow: 1.25, vary: 0.4}
  war.collapse: # in stages: blasts ripple through it, the core goes, and the dust rolls out
    family: rts
    bucket: hero
    cooldown: 0.1s
    life: 3.6s
    impact: 0.1
    shake: 1
    light: {lux: 4, radius: 18, color: "#ff9038", life: 0.4}
    emitters:
      ripple: {shape: smoke, count: 6, over: 0.1, life: [0.14, 0.18], from: shell, radius: 2.4, lift: 2.2, heading: out, speed: [2, 4], spread: 10, drag: 3, size: [1.6, 3], colors: *fireball, glow: 1.3}
      rays: {shape: streak, count: 9, over: 0.07, life: [0.06, 0.08], lift: 2, speed: [26, 38], spread: 80, drag: 3, trail: 0.2, size: [0.55, 0.2], colors: ["#ffe8a0", "#ff9028"], glow: 1.4}
      flash: {shape: flare, count: 1, delay: 0.1, life: 0.05, lift: 3, speed: 0, size: [8, 4], colors: ["#fffaf0", "#ffa03000"], glow: 2}
      shock: {shape: ring, flat: true, delay: 0.1, life: 0.22, ground: true, lift: 0.4, size: [4, 24], thickness: 0.16, colors: *shock, glow: 1}
      cap: {shape: smoke, count: 7, delay: 0.1, over: 0.04, life: [0.25, 0.4], radius: 1.6, lift: 2.5, speed: [7, 13], spread: 38, drag: 2, gravity: -2, size: [2.4, 4.8], colors: ["#ffc848", "#ff8c28", "#8c4c28", "#382c34"], glow: 1.2}
      stem: {shape: flame, count: 9, delay: 0.1, over: 0.2, life: [0.14, 0.2], from: disc, radius: 1.5, lift: 0.5, speed: [4, 9], spread: 14, drag: 1, size: [1.8, 3, 1], colors: *fire, glow: 1.25}
      brands: {shape: ribbon, count: 10, delay: 0.1, life: [0.3, 0.42], lift: 2, speed: [11, 18], spread: 62, gravity: 16, trail: 0.35, size: [0.42, 0.14], colors: ["#ffd060", "#ff5818"], glow: 1.3}
      slabs: {shape: shard, count: 26, delay: 0.1, life: [0.45, 0.7], radius: 2, lift: 2, speed: [8, 15], spread: 60, gravity: 16, bounce: 0.3, vary: 0.5, size: 1, colors: ["#803030", "#381828", "#281820", "#28182000"]}
      skirt: {shape: smoke, count: 9, delay: 0.13, life: [0.35, 0.5], ground: true, from: circle, radius: 2.5, lift: 0.7, heading: out, speed: [8, 11], spread: 6, drag: 2, size: [1.2, 2.4], colors: "#c0a088d0"}
      smoke: {shape: smoke, count: 3, delay: 0.28, over: 0.15, life: [0.45, 0.55], radius: 1.8, lift: 7, speed: [1.5, 2.5], spread: 50, wind: [0.5, 0.2, 0], size: [3, 5], colors: *soot}
      crater: {shape: decal, pattern: scorch, delay: 0.1, life: 0.1, ground: true, size: [5, 8.5], colors: "#1c1014d8", stay: 60s}
      blast: {shape: flame, count: 18, delay: 0.1, life: [0.12, 0.19], radius: 1, lift: 2, speed: [9, 28], spread: 90, drag: 4.5, size: [1.3, 2.1], colors: *fire, glow: 1.25, vary: 0.4}
  war.blaze: # the ruin burns on
    family: environment
    bucket: hero
    cooldown: 1s
    life: 9s
    period: 3s
    light: {lux: 1.4, radius: 7, color: "#ff7830", steady: true, flicker: 0.4, lift: 1}
    emitters:
      flames: {shape: flame, rate: 9, life: [0.2, 0.3], from: disc, radius: 1.9, lift: 0.4, speed: [0.8, 2], spread: 10, gravity: -2, vary: 0.4, size: [0.9, 1.7, 0.5], colors: *fire, glow: 1.25}
      smoke: {shape: smoke, rate: 1.7, life: [0.8, 1], radius: 0.7, lift: 2.6, speed: [2.4, 3.2], spread: 10, wind: [0.7, 0.3, 0], size: [1.2, 2.6], colors: *soot}
      embers: {shape: streak, rate: 10, life: [0.4, 0.7], radius: 1.6, lift: 1, speed: [2, 5], spread: 20, turbulence: 0.5, wind: [0.7, 0.3, 0], size: [0.09, 0.04], colors: ["#ffe090", "#ff9020", "#e0301000"], glow: 1.6}
