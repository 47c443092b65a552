format: 1

cues:
  arcade.muzzle:
    life: 0.07s
    emitters:
      star: {shape: flare, count: 1, life: 1, speed: 0, size: [0.5, 0.3], colors: ["#ffffff", "#ffd040"], glow: 3}
      core: {shape: blob, count: 2, life: 1, speed: [1, 5], spread: 5, size: [0.39, 0.25], colors: ["#fff8c0", "#ffb020"]}
  arcade.spark:
    life: 0.2s
    emitters:
      core: {shape: blob, count: 1, life: 0.6, speed: 0, size: [0.55, 0.2], colors: ["#ffffff", "#ffc030"]}
      chips: {shape: blob, count: 5, speed: [4, 8], spread: 70, size: [0.16, 0.08], colors: ["#ffffff", "#ffc030"]}
  arcade.spark.blue: {like: arcade.spark, emitters: {core: {size: [0.8, 0.3], colors: ["#ffffff", "#30c0ff"]}, chips: {colors: ["#ffffff", "#30c0ff"]}}}
  arcade.spark.pink: {like: arcade.spark, emitters: {core: {colors: ["#ffffff", "#ff40a0"]}, chips: {colors: ["#ffffff", "#ff40a0"]}}}
  arcade.dust:
    life: 0.35s
    emitters:
      puffs: {shape: blob, count: 7, speed: [1.5, 4], spread: 88, drag: 6, size: [0.3, 0.04], colors: ["#fff0d0", "#e0c8a0"]}
  arcade.pop:
    bucket: hero
    life: 0.7s
    shake: 0.12
    emitters:
      fire: {shape: blob, count: 9, over: 0.15, life: [0.45, 0.85], radius: 0.55, speed: [3, 7], spread: 180, drag: 6, gravity: -5, size: [1.45, 0.3], colors: ["#ffffff", "#ffe030", "#ff8010", "#e02810", "#502040"]}
      bits: {shape: blob, count: 10, speed: [5, 10], spread: 110, gravity: 22, size: [0.22, 0.12], colors: ["#ffffff", "#ffd040", "#a040e8"]}
  arcade.boom:
    like: arcade.pop
    life: 0.8s
    shake: 0.3
    emitters:
      fire: {count: 11, radius: 0.85, speed: [2.5, 7], size: [1.9, 0.3]}
      bits: {colors: ["#ffffff", "#ffd040", "#d04818"]}
  arcade.nova:
    like: arcade.boom
    life: 1.5s
    shake: 0.8
    emitters:
      fire: {count: 22, over: 0.25, life: [0.35, 0.7], radius: 1.3, speed: [4, 13], drag: 4, size: [2.8, 0.4]}
      bits: {count: 36, speed: [7, 18], spread: 180, gravity: 14, size: [0.32, 0.12]}
  arcade.shatter: # a boss's last blast
    bucket: hero
    life: 1.6s
    emitters:
      flash: {shape: blob, count: 2, life: 0.07, speed: 0, size: [5, 8], colors: ["#ffffff", "#ffffff"]}
      gold: {shape: shard, count: 16, life: [0.5, 0.8], radius: 1.6, speed: [9, 15], spread: 70, gravity: 20, size: 1, colors: ["#ffd040", "#f0a820"], glow: 0.1}
      jade: {shape: shard, count: 10, life: [0.5, 0.8], radius: 1.6, speed: [9, 15], spread: 70, gravity: 20, size: 0.8, colors: ["#20d0b8", "#10a090"], glow: 0.1}
  arcade.hurt:
    bucket: hero
    life: 0.4s
    shake: 0.5
    emitters:
      star: {shape: flare, count: 1, life: 0.5, speed: 0, size: [1.4, 0.6], colors: ["#ffffff", "#ff3050"], glow: 3}
      chips: {shape: blob, count: 14, speed: [4, 8], spread: 180, drag: 4, size: [0.22, 0.1], colors: ["#ffffff", "#ff3050"]}
  arcade.twinkle:
    life: 0.5s
    emitters:
      stars: {shape: blob, count: 10, radius: 0.6, speed: [5, 8], spread: 180, drag: 5, size: [0.17, 0.06], colors: ["#ffffff", "#ffe040"]}
      glint: {shape: flare, count: 1, life: 0.4, speed: 0, size: [0.6, 0.2], colors: ["#ffffff", "#ffe040"], glow: 1}
  arcade.confetti:
    life: 3s
    emitters:
      gold: {shape: blob, count: 40, over: 0.3, life: [0.4, 0.7], speed: [9, 17], spread: 50, gravity: 9, drag: 1.8, size: 0.22, colors: ["#ffffff", "#ffd92b", "#ffd92b"]}
      blue: {shape: blob, count: 30, over: 0.3, life: [0.4, 0.7], speed: [9, 17], spread: 50, gravity: 9, drag: 1.8, size: 0.22, colors: ["#ffffff", "#35d2ff", "#35d2ff"]}
  arcade.splash:
    life: 0.9s
    emitters:
      plume: {shape: blob, count: 18, life: [0.6, 1], radius: 0.3, speed: [5, 12], spread: 20, gravity: 26, size: [0.65, 0.15], colors: ["#ffffff", "#b0e8ff", "#50a8f8"]}
