format: 1

weathers:
  rain: {visibility: 0.8, cue: weather.rain, sound: ambience.rain, fog: 45, color: "#7d8a9cd0", light: 0.55}
  snow: {visibility: 0.6, cue: weather.snow, sound: weather.snow, fog: 18, color: "#dde4eee0", light: 0.95, gust: weather.gust, every: 6s}
  dust: {visibility: 0.45, cue: weather.dust, sound: weather.dust, fog: 12, color: "#c08a4cf0", light: 0.8}
  fog: {visibility: 0.35, cue: weather.fog, fog: 8, color: "#c3cacdff", light: 0.8}
  solar-flare: {visibility: 0.7, cue: weather.solar-flare, sound: weather.solar-flare, fog: 80, color: "#e8642cd8", light: 1.45}
  storm: {like: rain, sound: weather.storm, visibility: 0.7, color: "#5a6478d0", light: 0.35, gust: weather.lightning, every: 7s, far: [14, 30]}
  # These two add to a look's own rain or snow, and leave sight alone.
  thunder: {gust: weather.lightning, every: 17s, far: [45, 70]}
  breeze: {gust: weather.gust, every: 9s}

cues:
  weather.rain:
    family: weather
    cooldown: 1s
    life: 10s
    period: 1s
    emitters:
      drops: {shape: streak, rate: 1700, life: 1, axis: down, from: box, box: [15, 15, 2], lift: 5, speed: [9, 12], spread: 2, wind: [2.2, 0.8, 0], vanish: true, outdoors: true, trail: 0.04, size: 0.012, colors: ["#cfe0f200", "#cfe0f2c0", "#cfe0f2c0", "#cfe0f2c0", "#cfe0f2c0", "#cfe0f2c0", "#cfe0f280"], glow: 0.35}
      spray: {shape: streak, rate: 700, life: [0.14, 0.22], axis: up, ground: true, from: box, box: [13, 13, 0], speed: [0.8, 1.7], spread: 50, gravity: 12, outdoors: true, size: 0.014, colors: ["#e4f0ffd0", "#e4f0ff40"], glow: 0.35}
      ripples: {shape: ring, rate: 60, life: [0.35, 0.5], axis: up, flat: true, ground: true, from: box, box: [10, 10, 0], outdoors: true, thickness: 0.25, size: [0.04, 0.36], vary: 0.3, colors: ["#e4f0ffb0", "#e4f0ff00"], glow: 0.3}
  weather.snow:
    family: weather
    cooldown: 1s
    life: 10s
    period: 4s
    emitters:
      flakes: {rate: 520, life: [0.7, 1], axis: down, from: box, box: [16, 16, 7], lift: 2.5, speed: [0.8, 1.4], spread: 12, wind: [0.9, 0.3, 0], turbulence: 0.3, churn: 0.4, vanish: true, outdoors: true, size: 0.045, vary: 0.5, colors: ["#ffffff00", "#ffffff", "#ffffff", "#ffffff", "#ffffff", "#ffffff00"], glow: 0.4}
      crystals: {shape: shard, rate: 50, life: [0.7, 1], axis: down, from: box, box: [9, 9, 5], lift: 2, speed: [0.6, 1], wind: [0.9, 0.3, 0], turbulence: 0.4, churn: 0.3, vanish: true, outdoors: true, size: 0.04, colors: ["#ffffff00", "#ffffff", "#ffffff", "#ffffff", "#ffffff00"], glow: 0.6}
  weather.dust:
    family: weather
    cooldown: 1s
    life: 10s
    period: 2s
    emitters:
      grains: {shape: streak, rate: 700, life: [0.3, 0.5], from: box, box: [20, 16, 5], speed: [0, 1], spread: 180, wind: [10, 2.5, 0.2], turbulence: 0.2, churn: 1.2, outdoors: true, trail: 0.05, size: 0.014, colors: ["#f4d29a00", "#f4d29ae0", "#f4d29ae0", "#f4d29a00"], glow: 0.3}
      billows: {shape: streak, rate: 14, life: [0.8, 1], axis: up, ground: true, lift: 0.5, from: box, box: [22, 12, 0.8], speed: [0.1, 0.5], wind: [7, 1.7, 0], turbulence: 0.3, churn: 0.5, trail: 0.7, outdoors: true, size: [0.5, 1.3], colors: ["#e0b07000", "#e0b07080", "#d09d5c70", "#d09d5c00"], glow: 0.1}
      tufts: {shape: smoke, rate: 26, life: [0.4, 0.7], axis: up, ground: true, lift: 0.1, from: box, box: [20, 12, 0], speed: [0.1, 0.5], wind: [5, 1.2, 0], spin: [0.4, 0.8], outdoors: true, size: [0.25, 0.8], colors: ["#d8a86800", "#d8a86890", "#c8955660", "#c8955600"]}
      chaff: {shape: shard, rate: 30, life: [0.7, 1], axis: up, ground: true, from: box, box: [22, 12, 0], speed: [1.5, 4], spread: 30, gravity: 7, bounce: 0.7, wind: [7, 1.7, 0], spin: [1, 3], outdoors: true, size: 0.09, colors: ["#4a321c00", "#4a321c", "#4a321c", "#4a321c", "#4a321c00"]}
  weather.fog:
    family: weather
    bucket: background
    cooldown: 1s
    life: 12s
    period: 6s
    emitters:
      banks: {count: 16, over: 1, life: [0.8, 1], axis: up, ground: true, lift: 0.3, from: box, box: [18, 14, 0.4], speed: [0, 0.08], wind: [0.4, 0.1, 0], outdoors: true, size: [3, 4.5], colors: ["#e6ecf000", "#e6ecf070", "#e6ecf070", "#e6ecf000"]}
      wisps: {shape: streak, count: 30, over: 1, life: [0.7, 1], axis: up, ground: true, lift: 0.7, from: box, box: [18, 12, 1], speed: 0, wind: [0.8, 0.2, 0], turbulence: 0.15, churn: 0.12, trail: 4, outdoors: true, size: 0.55, vary: 0.5, colors: ["#f2f6f800", "#f2f6f848", "#f2f6f848", "#f2f6f800"], glow: 0.15}
  weather.solar-flare:
    family: weather
    bucket: hero
    cooldown: 1s
    life: 10s
    period: 4s
    light: {lux: 0.7, radius: 24, color: "#ff8a3c", steady: true, flicker: 0.25, lift: 7}
    emitters:
      arches: {shape: ribbon, count: 9, over: 1, life: 0.9, axis: up, ground: true, ahead: 55, from: disc, radius: 26, speed: [13, 19], spread: 28, gravity: 9, turbulence: 0.8, churn: 0.3, trail: 2.2, size: 1.5, vary: 0.4, colors: ["#fff4c8", "#ffd070", "#ff7a30", "#ff3c5a00"], glow: 2.5}
      ions: {shape: streak, rate: 70, life: [0.15, 0.25], axis: down, from: box, box: [20, 20, 3], lift: 6, speed: [8, 12], spread: 2, wind: [-7, 0, 0], vanish: true, outdoors: true, trail: 0.12, size: 0.03, colors: ["#fff8e000", "#fff8e0", "#ffb050", "#ff603000"], glow: 3}
      motes: {rate: 70, life: [0.4, 0.8], axis: up, ground: true, from: box, box: [14, 14, 0], speed: [0.3, 1], turbulence: 0.25, outdoors: true, size: 0.05, colors: ["#fff0b000", "#fff0b0", "#ff9030", "#ff402000"], glow: 3}
  weather.lightning:
    family: weather
    bucket: hero
    cooldown: 1s
    life: 1.6s
    shake: 0.6
    light: {lux: 4, radius: 64, color: "#c4d6ff", life: 0.35, lift: 12}
    emitters:
      bolt: {shape: beam, life: 0.26, axis: up, ground: true, length: 14, spread: 0, turbulence: 1, churn: 5, size: [0.3, 0.16, 0.24, 0.05], colors: ["#ffffff", "#d6e2ff", "#c0ccff", "#8a7cff00"], glow: 3}
      trunk: {shape: beam, life: 0.26, axis: up, ground: true, lift: 14, length: 36, spread: 14, turbulence: 2.6, churn: 5, size: [0.34, 0.2, 0.28, 0.05], colors: ["#ffffff", "#d6e2ff", "#c0ccff", "#8a7cff00"], glow: 3}
      forks: {shape: beam, count: 3, life: [0.1, 0.2], axis: down, ground: true, lift: 14, length: 9, spread: 50, turbulence: 1, churn: 5, size: [0.14, 0.04], colors: ["#e6eeff", "#8a7cff00"], glow: 4}
      flash: {shape: flare, count: 1, life: 0.12, ground: true, lift: 0.3, speed: 0, size: [2.2, 0.8], colors: ["#ffffff", "#9cb4ff00"], glow: 3}
      crawl: {shape: beam, count: 6, life: [0.12, 0.24], axis: up, ground: true, lift: 0.1, from: circle, heading: out, length: 2.4, turbulence: 0.3, churn: 9, size: [0.07, 0.02], colors: ["#e6eeff", "#8a7cff00"], glow: 4}
      sparks: {shape: streak, count: 50, life: [0.3, 0.8], axis: up, ground: true, speed: [2, 8], spread: 70, gravity: 9.8, drag: 1, bounce: 0.3, size: [0.04, 0.015], colors: ["#ffffff", "#bcd0ff", "#ffb060", "#ff602000"], glow: 3}
      smoke: {shape: smoke, count: 6, delay: 0.08, over: 0.2, life: [0.5, 0.7], axis: up, ground: true, radius: 0.3, speed: [0.8, 2], spread: 20, drag: 1, size: [0.4, 1.3], colors: ["#6a6e7ca0", "#6a6e7c00"]}
      scorch: {shape: decal, pattern: scorch, life: 0.1, axis: up, ground: true, size: [1, 2], colors: ["#101014c0"], stay: 12s}
  weather.gust:
    family: weather
    cooldown: 1s
    life: 2.6s
    emitters:
      curls: {shape: ribbon, count: 5, over: 0.25, life: [0.55, 0.7], axis: up, ground: true, lift: 0.15, from: circle, radius: 0.35, heading: out, speed: [0.3, 0.7], swirl: 0.9, gravity: -1.6, wind: [1.2, 0.4, 0], trail: 0.6, size: [0.03, 0.07, 0.02], colors: ["#ffffff00", "#ffffffb0", "#ffffff80", "#ffffff00"], glow: 0.3}
      powder: {count: 90, over: 0.4, life: [0.35, 0.6], axis: up, ground: true, from: disc, radius: 0.5, heading: out, speed: [0.1, 0.7], swirl: 0.9, gravity: -1.8, wind: [1.2, 0.4, 0], turbulence: 0.1, size: 0.04, vary: 0.5, colors: ["#ffffff", "#ffffff", "#ffffff00"], glow: 0.3}
      leaves: {shape: shard, count: 16, over: 0.3, life: [0.55, 0.7], axis: up, ground: true, from: disc, radius: 0.7, heading: out, speed: [0.1, 0.5], swirl: 0.8, gravity: -1.2, wind: [1.2, 0.4, 0], turbulence: 0.2, spin: [1, 2], size: 0.1, colors: ["#b8402a", "#b8402a", "#c8702a", "#c8702a00"]}
      skirt: {count: 7, over: 0.3, life: [0.4, 0.6], axis: up, ground: true, lift: 0.15, from: circle, radius: 0.4, heading: out, speed: 0.5, swirl: 0.6, wind: [1.2, 0.4, 0], size: [0.5, 1.2], colors: ["#ffffff00", "#ffffff50", "#ffffff00"]}
