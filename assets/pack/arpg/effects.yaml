format: 1

cues:
  staff.hit:
    bucket: hero
    life: 0.55s
    shake: 0.3
    light: {lux: 0.8, radius: 4, color: "#ffc070", life: 0.3}
    emitters:
      star: {shape: flare, count: 1, life: 0.2, speed: 0, size: [0.5, 0.25], colors: ["#fff6dc", "#ffa03000"], glow: 3}
      sparks: {shape: streak, count: 22, life: [0.4, 1], speed: [3, 9], spread: 85, gravity: 9, drag: 2.5, size: [0.035, 0.012], colors: ["#fff8e0", "#ffc050", "#ff501000"], glow: 3}
  staff.hit.heavy:
    like: staff.hit
    life: 0.8s
    shake: 0.7
    light: {lux: 1.3, radius: 6}
    emitters:
      star: {size: [0.85, 0.4]}
      sparks: {count: 48, speed: [4, 13]}
  staff.parry:
    bucket: hero
    life: 0.8s
    shake: 0.6
    light: {lux: 1.3, radius: 8, color: "#ffe2a8", life: 0.3}
    emitters:
      star: {shape: flare, count: 2, life: [0.14, 0.2], speed: 0, size: [0.9, 0.3], colors: ["#ffffff", "#ffc05000"], glow: 3}
      sparks: {shape: streak, count: 90, life: [0.3, 1], radius: 0.1, speed: [4, 22], spread: 125, gravity: 9, drag: 4, bounce: 0.3, size: [0.026, 0.01], colors: ["#ffe090", "#ffb030", "#ff6a18", "#c0200000"], glow: 2.2}
  staff.break:
    bucket: hero
    life: 1.2s
    shake: 0.8
    light: {lux: 1.3, radius: 9, color: "#ffb040", life: 0.5}
    emitters:
      star: {shape: flare, count: 2, life: [0.2, 0.3], speed: 0, size: [1.4, 0.5], colors: ["#fff0c0", "#ff601000"], glow: 3}
      gilt: {shape: shard, count: 60, radius: 0.5, speed: [3, 9], spread: 140, gravity: 7, drag: 2, bounce: 0.3, size: [0.16, 0.08], colors: ["#fff0b0", "#f0b030", "#c0601000"], glow: 1.6}
  staff.verdict:
    bucket: hero
    life: 1.3s
    shake: 1
    light: {lux: 1.1, radius: 11, color: "#ffd890", life: 0.45}
    emitters:
      star: {shape: flare, count: 2, life: [0.14, 0.22], speed: 0, size: [1.4, 0.5], colors: ["#ffffff", "#ffb03000"], glow: 3}
      pillar: {shape: streak, count: 36, life: [0.2, 0.6], radius: 0.8, speed: [8, 24], spread: 12, drag: 2, size: [0.08, 0.02], colors: ["#ffffff", "#ffd060", "#ff801000"], glow: 3}
      sparks: {shape: streak, count: 80, radius: 0.5, life: [0.3, 1], speed: [5, 16], spread: 130, gravity: 7, drag: 2.4, bounce: 0.3, size: [0.04, 0.012], colors: ["#ffffff", "#ffd060", "#ff7a18", "#c0200000"], glow: 3}
  snow.kick:
    life: 0.8s
    emitters:
      powder: {shape: chunk, count: 5, radius: 0.25, speed: [0.8, 2.4], spread: 60, drag: 3.5, gravity: 0.6, size: [0.15, 0.3], colors: ["#dde6f8", "#c0d0ec"], glow: 0.15}
      clods: {shape: shard, count: 18, radius: 0.2, speed: [1.5, 4], spread: 45, gravity: 9, size: [0.06, 0.03], colors: ["#e4ebf6", "#e4ebf6", "#e4ebf600"], glow: 0.08}
  snow.quake:
    bucket: hero
    life: 1.3s
    shake: 1
    light: {lux: 0.6, radius: 7, color: "#ffb060", life: 0.3}
    emitters:
      powder: {shape: chunk, count: 12, radius: 0.7, life: [0.3, 0.6], speed: [4, 8], spread: 88, drag: 4, gravity: 2, size: [0.35, 0.7], colors: ["#dde6f8", "#c0d0ec"], glow: 0.15}
      clods: {shape: shard, count: 40, radius: 0.7, speed: [3, 9], spread: 50, gravity: 13, size: [0.15, 0.07], colors: ["#e4ebf6", "#e4ebf6", "#e4ebf600"], glow: 0.08}
      sparks: {shape: streak, count: 30, life: [0.2, 0.6], speed: [5, 13], spread: 70, gravity: 9, drag: 2, size: [0.04, 0.015], colors: ["#fff0c0", "#ff7a18", "#c0200000"], glow: 3}
  ember.nova:
    bucket: hero
    life: 1.1s
    shake: 0.7
    light: {lux: 2, radius: 9, color: "#ff9030", life: 0.8}
    emitters:
      flames: {shape: chunk, count: 24, life: [0.16, 0.3], radius: 0.4, speed: [6, 13], spread: 105, drag: 4, gravity: -9, size: [0.8, 0.5], colors: ["#ffe070", "#ff8a20", "#d03810"], glow: 1}
      embers: {shape: streak, count: 50, life: [0.4, 1], radius: 0.4, speed: [6, 15], spread: 100, drag: 3.6, gravity: -2, size: [0.05, 0.015], colors: ["#fff0c0", "#ffa030", "#e0301000"], glow: 3}
  mend.bloom:
    bucket: hero
    life: 1.7s
    light: {lux: 0.8, radius: 5, color: "#70ff9a"}
    emitters:
      motes: {shape: streak, count: 50, over: 0.4, life: [0.3, 0.6], radius: 0.9, speed: [0.8, 2.2], spread: 12, gravity: -2, size: [0.04, 0.015], colors: ["#e8ffd800", "#b0ffb8", "#40e08000"], glow: 2.5}
      leaves: {shape: shard, count: 24, over: 0.3, life: [0.5, 0.7], radius: 0.7, speed: [0.4, 1.4], spread: 80, drag: 1, gravity: -0.7, size: 0.1, colors: ["#d8ffb0", "#58e080", "#30a06000"], glow: 1.2}
  tide.burst:
    bucket: hero
    life: 1s
    shake: 0.6
    light: {lux: 1.4, radius: 7, color: "#3898ff", life: 0.7}
    emitters:
      wave: {shape: chunk, count: 16, over: 0.12, life: [0.5, 0.85], radius: 0.5, speed: [4, 8], spread: 120, gravity: 7, drag: 3, size: [0.9, 0.6], colors: ["#70d8ff", "#2088f0", "#1050c0"], glow: 0.7}
      foam: {shape: chunk, count: 10, life: [0.4, 0.8], radius: 0.6, speed: [7, 11], spread: 130, gravity: 7, drag: 3.5, size: [0.35, 0.25], colors: ["#ffffff", "#b0e8ff"], glow: 0.6}
      spray: {shape: streak, count: 40, speed: [5, 12], spread: 130, gravity: 13, drag: 1.5, size: [0.07, 0.03], colors: ["#b0e8ff", "#40a8ff", "#3080e000"], glow: 1}
  pyre.burst: {like: staff.hit.heavy, light: {color: "#ff9830"}}
  pyre.gather:
    bucket: hero
    life: 1.7s
    light: {lux: 1.5, radius: 7, color: "#ff9028"}
    emitters:
      embers: {shape: streak, count: 110, over: 0.85, life: [0.15, 0.35], radius: 1.7, speed: [2, 6], spread: 14, gravity: -6, size: [0.05, 0.02], colors: ["#ff501000", "#ffb040", "#ff401000"], glow: 3}
  pyre.eruption:
    bucket: hero
    life: 2s
    shake: 1
    light: {lux: 2, radius: 9, color: "#ffa030", life: 0.8}
    emitters:
      embers: {shape: streak, count: 60, over: 0.1, life: [0.3, 0.8], radius: 1.2, speed: [10, 19], spread: 130, drag: 2.2, gravity: -1, size: [0.06, 0.02], colors: ["#fff0c0", "#ff8020", "#e0201000"], glow: 3}
      plates: {shape: shard, count: 20, life: [0.4, 0.8], radius: 0.8, speed: [4, 11], spread: 100, gravity: 11, bounce: 0.3, size: 0.24, colors: ["#8fa3b8", "#8fa3b8", "#8fa3b800"]}
  pyre.ashes:
    bucket: hero
    life: 6s
    light: {lux: 0.7, radius: 8, color: "#ffb050"}
    emitters:
      motes: {shape: shard, count: 220, over: 0.6, life: [0.25, 0.4], radius: 1.7, speed: [0.5, 1.8], spread: 30, drag: 0.4, gravity: -0.7, size: [0.08, 0.03], colors: ["#ffe09000", "#ffe090", "#ffa030", "#ff601000"], glow: 2}
  environment.flame: # ask for it every 4 s
    bucket: background
    life: 5s
    emitters:
      tongues: {count: 56, over: 0.8, life: [0.1, 0.16], radius: 0.26, speed: [0.5, 1.2], spread: 16, gravity: -2.2, size: [0.75, 0.2], colors: ["#ff902000", "#ffc860", "#ff6a18c0", "#c0200000"], glow: 1.6}
      embers: {shape: streak, count: 14, over: 0.8, life: [0.14, 0.2], radius: 0.3, speed: [1.5, 3], spread: 25, gravity: -1, size: 0.025, colors: ["#ffd070", "#ff501000"], glow: 3}
