format: 1

weathers:
  rain: {visibility: 0.8, cue: weather.rain, sound: ambience.rain, fog: 45, color: "#7d8a9cd0", light: 0.55}
  snow: {visibility: 0.6, cue: weather.snow, sound: weather.snow, fog: 18, color: "#dde4eee0", light: 0.95, gust: weather.gust, every: 6s}
  dust: {visibility: 0.45, cue: weather.dust, sound: weather.dust, fog: 12, color: "#d8a060f0", light: 0.95}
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
      spray: {shape: streak, rate: 700, life: [0.14, 0.22], axis: up, ground: true, way: 1, from: box, box: [13, 13, 0], speed: [0.8, 1.7], spread: 50, gravity: 12, outdoors: true, size: 0.014, colors: ["#e4f0ffd0", "#e4f0ff40"], glow: 0.35}
      ripples: {shape: ring, rate: 60, life: [0.35, 0.5], axis: up, flat: true, ground: true, way: 1, from: box, box: [10, 10, 0], outdoors: true, thickness: 0.25, size: [0.04, 0.36], vary: 0.3, colors: ["#e4f0ffb0", "#e4f0ff00"], glow: 0.3}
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
      billows: {shape: smoke, rate: 11, life: [0.8, 1], axis: up, ground: true, way: 1, lift: 0.6, from: box, box: [24, 14, 0.8], speed: [0.1, 0.6], wind: [6, 1.5, 0], spin: [0.1, 0.2], trail: 0.4, outdoors: true, size: [1.4, 2.8], colors: ["#e8b87800", "#e8b87870", "#d8a46060", "#d09d5c00"], glow: 0.3}
      chaff: {shape: shard, rate: 30, life: [0.7, 1], axis: up, ground: true, way: 1, from: box, box: [22, 12, 0], speed: [1.5, 4], spread: 30, gravity: 7, bounce: 0.7, wind: [7, 1.7, 0], spin: [1, 3], outdoors: true, size: 0.09, colors: ["#4a321c00", "#4a321c", "#4a321c", "#4a321c", "#4a321c00"]}
      snakes: {shape: ribbon, rate: 16, life: [0.5, 0.8], axis: up, ground: true, way: 1, lift: 0.25, from: box, box: [22, 14, 0.3], speed: [0, 0.7], wind: [9, 2.2, 0], turbulence: 0.3, churn: 1.1, trail: 0.5, outdoors: true, size: 0.13, vary: 0.6, colors: ["#f8d8a000", "#f8d8a090", "#f0c88870", "#f0c88800"], glow: 0.35}
      weeds: {shape: glyph, rate: 1.5, life: 1, axis: up, ground: true, way: 1, lift: 0.7, from: box, box: [14, 9, 0], speed: 0, wind: [5, 1.2, 0], turbulence: 0.4, churn: 1.3, spin: [-1.6, -1], outdoors: true, size: 0.7, thickness: 0.07,
        colors: ["#3c281400", "#3c2814", "#3c2814", "#3c2814", "#3c2814", "#3c2814", "#3c281400"],
        strokes: [[1, 0, 0.6, 0.7, -0.1, 1, -0.8, 0.6, -0.9, -0.3, -0.3, -0.9, 0.5, -0.8, 0.8, -0.1, 0.2, 0.6, -0.5, 0.4, -0.5, -0.4, 0.3, -0.5], [-0.8, 0.6, 0.1, 0.1, 0.9, -0.5], [0.6, 0.7, -0.1, -0.2, -0.3, -0.9], [-1, 0.1, 0.1, 0.1, 0.2, 0.9]]}
  weather.fog:
    family: weather
    bucket: background
    cooldown: 1s
    life: 12s
    period: 4s
    emitters:
      banks: {count: 12, over: 1, life: [0.8, 1], axis: up, ground: true, way: 1, lift: 0.3, from: box, box: [18, 14, 0.4], speed: [0, 0.08], wind: [0.4, 0.1, 0], outdoors: true, size: [3, 4.5], colors: ["#e6ecf000", "#e6ecf070", "#e6ecf070", "#e6ecf000"]}
      wisps: {shape: ribbon, count: 22, over: 1, life: [0.8, 1], axis: up, ground: true, way: 1, lift: 0.6, from: box, box: [18, 14, 0.9], speed: 0, wind: [1.3, 0.2, 0], turbulence: 0.25, churn: 0.3, trail: 3.5, outdoors: true, size: 0.3, vary: 0.6, colors: ["#f2f6f800", "#f2f6f830", "#f2f6f838", "#f2f6f800"], glow: 0.3}
      rolls: {shape: smoke, count: 18, over: 1, life: [0.8, 1], axis: up, ground: true, way: 1, lift: 0.3, from: box, box: [18, 14, 0], speed: 0, wind: [0.6, 0.1, 0], spin: [-0.02, 0.02], trail: 3, outdoors: true, size: [1.5, 2.4], colors: ["#f2f6f800", "#f2f6f858", "#f2f6f840", "#f2f6f800"], glow: 0.3}
  weather.solar-flare:
    family: weather
    bucket: hero
    cooldown: 1s
    life: 10s
    period: 4s
    light: {lux: 0.7, radius: 24, color: "#ff8a3c", steady: true, flicker: 0.25, lift: 7}
    emitters:
      arches: &loop {shape: ribbon, count: 4, over: 1, life: 0.95, ground: true, ahead: 70, aside: -16, from: circle, radius: 13, heading: out, speed: [0, 1.5], swirl: 0.26, turbulence: 0.9, churn: 0.4, trail: 2.6, size: 1.1, vary: 0.5, colors: ["#fff4c800", "#fff0b0", "#ffc050", "#ff7a30", "#ff3c5a00"], glow: 1.6}
      ions: {shape: streak, rate: 110, life: [0.15, 0.25], axis: down, from: box, box: [20, 20, 3], lift: 6, speed: [8, 12], spread: 2, wind: [-7, 0, 0], vanish: true, outdoors: true, trail: 0.12, size: 0.03, colors: ["#ffd07000", "#ffc060", "#ff8030", "#ff603000"], glow: 1.4}
      motes: {rate: 70, life: [0.4, 0.8], axis: up, ground: true, way: 1, from: box, box: [14, 14, 0], speed: [0.3, 1], turbulence: 0.25, outdoors: true, size: 0.05, colors: ["#fff0b000", "#fff0b0", "#ff9030", "#ff402000"], glow: 3}
      lesser: {<<: *loop, ahead: 60, aside: 17, radius: 8, swirl: -0.3, size: 0.8}
      curtain: {shape: beam, count: 16, over: 1, life: [0.3, 0.5], axis: up, ground: true, ahead: 90, lift: 6, from: disc, radius: 50, spread: 6, speed: 3, length: 40, size: 1.6, vary: 0.7, colors: ["#ff508000", "#ffb0a040", "#ff508000"], glow: 1}
      static: {shape: beam, rate: 7, life: [0.05, 0.1], axis: up, ground: true, way: 1, from: box, box: [14, 14, 0], spread: 65, length: 1.1, turbulence: 0.2, churn: 9, outdoors: true, size: [0.05, 0.015], colors: ["#ff9830", "#ff401000"], glow: 1.4}
      burns: {shape: ring, rate: 9, life: 0.2, axis: up, flat: true, ground: true, way: 1, from: box, box: [14, 14, 0], outdoors: true, thickness: 0.2, size: [0.1, 1.1], colors: ["#ffb040", "#ff5818", "#ff401000"], glow: 1.1}
  weather.lightning:
    family: weather
    bucket: hero
    cooldown: 1s
    life: 1.6s
    shake: 0.6
    light: {lux: 4, radius: 64, color: "#c4d6ff", life: 0.35, lift: 12}
    emitters:
      bolt: &bolt {shape: beam, life: 0.26, axis: down, ground: true, lift: 14, length: 14, spread: 0, turbulence: 1.3, churn: 5, size: [0.36, 0.2, 0.3, 0.05], vary: 0, colors: ["#ffffff", "#d6e2ff", "#c0ccff", "#8a7cff00"], glow: 3}
      trunk: {<<: *bolt, axis: up, length: 36, spread: 14, turbulence: 2.6}
      forks: {shape: beam, count: 3, life: [0.1, 0.2], axis: down, ground: true, lift: 14, length: 9, spread: 50, turbulence: 1, churn: 5, size: [0.14, 0.04], colors: ["#e6eeff", "#8a7cff00"], glow: 4}
      flash: {shape: flare, count: 1, life: 0.12, ground: true, lift: 0.3, speed: 0, size: [2.2, 0.8], colors: ["#ffffff", "#9cb4ff00"], glow: 3}
      crawl: {shape: beam, count: 6, life: [0.12, 0.24], axis: up, ground: true, lift: 0.1, from: circle, heading: out, length: 2.4, turbulence: 0.3, churn: 9, size: [0.07, 0.02], colors: ["#e6eeff", "#8a7cff00"], glow: 4}
      sparks: {shape: streak, count: 50, life: [0.3, 0.8], axis: up, ground: true, speed: [2, 8], spread: 70, gravity: 9.8, drag: 1, bounce: 0.3, size: [0.04, 0.015], colors: ["#ffffff", "#bcd0ff", "#ffb060", "#ff602000"], glow: 3}
      smoke: {shape: smoke, count: 6, delay: 0.08, over: 0.2, life: [0.5, 0.7], axis: up, ground: true, radius: 0.3, speed: [0.8, 2], spread: 20, drag: 1, size: [0.4, 1.3], colors: ["#6a6e7ca0", "#6a6e7c00"]}
      scorch: {shape: decal, pattern: scorch, life: 0.1, axis: up, ground: true, size: [1, 2], colors: ["#101014c0"], stay: 12s}
      limbs: {shape: beam, count: 2, life: [0.12, 0.2], axis: up, ground: true, lift: 14, length: 16, spread: 75, turbulence: 1.6, churn: 5, size: [0.16, 0.04], colors: ["#e6eeff", "#8a7cff00"], glow: 4}
  weather.gust:
    family: weather
    cooldown: 1s
    life: 2.6s
    emitters:
      curls: {shape: ribbon, count: 6, over: 0.25, life: [0.55, 0.7], axis: up, ground: true, lift: 0.15, from: circle, radius: 0.3, heading: out, speed: [0.25, 0.55], swirl: 1.2, gravity: -1.2, wind: [0.9, 0.3, 0.6], trail: 0.6, size: [0.06, 0.16, 0.04], colors: ["#b8cce800", "#ffffffe0", "#a8c0e0c0", "#a8c0e000"], glow: 0.4}
      powder: {count: 90, over: 0.4, life: [0.35, 0.6], axis: up, ground: true, from: disc, radius: 0.4, heading: out, speed: [0.1, 0.6], swirl: 1.2, gravity: -1.2, wind: [0.9, 0.3, 0.6], turbulence: 0.1, size: 0.05, vary: 0.5, colors: ["#ffffff", "#ffffff", "#ffffff00"], glow: 0.3}
      leaves: {shape: shard, count: 24, over: 0.3, life: [0.55, 0.7], axis: up, ground: true, from: disc, radius: 0.6, heading: out, speed: [0.1, 0.5], swirl: 1, gravity: -0.9, wind: [0.9, 0.3, 0.5], turbulence: 0.2, spin: [1, 2], size: 0.16, colors: ["#c83820", "#c83820", "#e08028", "#e0802800"], glow: 0.15}
      skirt: {shape: smoke, count: 7, over: 0.3, life: [0.4, 0.6], axis: up, ground: true, lift: 0.2, from: circle, radius: 0.3, heading: out, speed: 0.4, swirl: 0.9, wind: [0.9, 0.3, 0.2], trail: 0.1, size: [0.3, 0.8], colors: ["#c8d8f000", "#c8d8f080", "#c8d8f000"], glow: 0.2}
