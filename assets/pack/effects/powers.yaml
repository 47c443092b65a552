format: 1

# Five powers of hard science: straight lines, true circles and even steps.
cues:
  # It pulls matter into a disc, and collapses.
  power.singularity:
    family: power
    bucket: hero
    envelope: sci-fi
    life: 4s
    impact: 0.72
    shake: 0.7
    light: {lux: 1.7, radius: 8, color: "#9c8cff", steady: true}
    emitters:
      arms: {shape: ribbon, count: 12, over: 0.48, life: 0.22, ground: true, lift: 1.6, axis: up, from: circle, radius: 3, heading: in, speed: 2.75, swirl: 1.1, trail: 0.36, size: [0.06, 0.22], glow: 1.1,
        colors: ["#5030e000", "#7850ff", "#ff90d0", "#fff0e0"]}
      accretion: {shape: ring, flat: true, axis: up, life: 0.72, ground: true, lift: 1.6, size: [0.5, 3.2, 4, 4.2, 4.2, 4, 3.8, 3.4, 2.6, 0], thickness: 0.8, glow: 1, colors: ["#30109000", "#301090e0", "#4818a8e0", "#8030c0"]}
      disc: {shape: streak, rate: 340, over: 0.56, life: [0.13, 0.16], ground: true, lift: 1.6, axis: up, from: circle, radius: 2, heading: in, speed: [1.4, 2.2], spread: 3, swirl: 1.5, trail: 0.035, size: 0.03, glow: 0.6,
        colors: ["#4028d000", "#8048ff", "#ff60b8", "#ffd0a0"]}
      infall: {shape: streak, rate: 36, over: 0.58, life: 0.12, ground: true, lift: 1.6, from: shell, radius: 3.6, heading: in, speed: 6.4, spread: 0, trail: 0.1, size: 0.02, glow: 0.9, colors: ["#7860ff00", "#a898ff", "#ffffff"]}
      matter: {shape: chunk, count: 40, delay: 0.04, over: 0.38, life: 0.3, ground: true, axis: up, from: circle, radius: 3, heading: in, speed: 2.3, spread: 0, gravity: 1.8, swirl: 0.6, wind: [0, 0, 2.4], size: 0.28, vary: 0.6, colors: ["#585868", "#383848"]}
      horizon: {shape: ring, pattern: solid, thickness: 1, life: 0.72, ground: true, lift: 1.6, size: [0, 0.9, 1, 1.05, 1.1, 1.15, 1.2, 1.25, 1.35, 0], colors: ["#000000"]}
      lens: {shape: ring, thickness: 0.12, life: 0.72, ground: true, lift: 1.6, size: [0.1, 1.05, 1.15, 1.2, 1.26, 1.32, 1.38, 1.44, 1.55, 0.1], glow: 2, colors: ["#ffffff", "#ffc0e0", "#ffe0e8", "#ffffff"]}
      bounds: {shape: ring, pattern: dashes, flat: true, axis: up, count: 3, over: 0.54, life: 0.34, ground: true, lift: 0.03, size: [7, 5.4, 0.5], thickness: 0.04, spin: 0.15, glow: 0.9, colors: ["#7860ff00", "#8870ff", "#8870ff00"]}
      flash: {shape: flare, count: 1, delay: 0.715, life: 0.05, ground: true, lift: 1.6, speed: 0, vary: 0, size: [2.6, 0.4], glow: 1.5, colors: ["#e0c8ff", "#7850ff00"]}
      shock: {shape: ring, flat: true, axis: up, count: 2, delay: 0.72, over: 0.05, life: 0.18, ground: true, lift: 1.6, size: [0.3, 9], thickness: 0.14, glow: 1.15, colors: ["#c0a0ff", "#7040f0", "#4020c000"]}
      ejecta: {shape: streak, count: 110, delay: 0.72, life: [0.1, 0.28], ground: true, lift: 1.6, axis: up, from: circle, heading: out, speed: [4, 16], spread: 9, drag: 3, trail: 0.06, size: [0.04, 0.01], glow: 0.6, colors: ["#ffffff", "#e050c0", "#5030e000"]}
      pit: {shape: decal, pattern: crack, delay: 0.1, life: 0.62, stay: 6s, ground: true, axis: up, size: [1, 4], colors: ["#0c081800", "#0c0818d0"]}

  # Lightning, that leaps on from its target to three more, and from those again.
  power.chain:
    family: power
    bucket: hero
    envelope: sci-fi
    life: 1.8s
    impact: 0.14
    shake: 0.3
    light: {lux: 1.8, radius: 9, color: "#4890ff", life: 0.75, flicker: 0.35, ahead: 3, lift: 0.6}
    emitters:
      charge: {shape: ring, pattern: dashes, count: 2, over: 0.1, life: 0.12, size: [1.3, 0.15], thickness: 0.25, spin: 1, glow: 1.1, colors: ["#1860ff00", "#2878ff", "#80c8ff"]}
      bolt: {shape: beam, count: 2, delay: 0.14, over: 0.1, life: 0.42, turbulence: 0.55, churn: 12, size: [0.13, 0.08, 0.12, 0.03], glow: 1.5, colors: ["#2060ff", "#1048f0", "#1038d8"]}
      leaps: {shape: beam, count: 3, delay: 0.22, life: 0.44, way: 1, axis: up, from: circle, radius: 2.2, heading: in, length: 2.2, turbulence: 0.42, churn: 12, size: [0.115, 0.07, 0.10, 0.03], glow: 1.5, colors: ["#2060ff", "#1048f0", "#1038d8"]}
      onward: {shape: beam, count: 3, delay: 0.31, life: 0.42, way: 1, axis: up, from: circle, radius: 2.2, heading: out, turn: 65, length: 1.8, turbulence: 0.36, churn: 12, size: [0.1, 0.07, 0.09, 0.03], glow: 1.5, colors: ["#2060ff", "#1048f0", "#1038d8"]}
      lock-1: {shape: glyph, delay: 0.02, life: 0.7, way: 1, size: [1.7, 1, 1, 1, 1, 1.1], thickness: 0.06, glow: 1.08, colors: &lock ["#2878ff", "#80c8ff", "#2878ff", "#1860ff", "#1860ff00"],
        strokes: &diamond [[-0.3, 0.7, 0, 1, 0.3, 0.7], [0.7, 0.3, 1, 0, 0.7, -0.3], [0.3, -0.7, 0, -1, -0.3, -0.7], [-0.7, -0.3, -1, 0, -0.7, 0.3]]}
      lock-2: {shape: glyph, count: 3, delay: 0.14, life: 0.64, way: 1, axis: up, from: circle, radius: 2.2, size: [1.2, 0.75, 0.75, 0.75, 0.75, 0.8], thickness: 0.07, glow: 1.08, colors: *lock, strokes: *diamond}
      lock-3: {shape: glyph, count: 3, delay: 0.24, life: 0.6, way: 1, axis: up, from: circle, radius: 2.2, heading: out, turn: 65, speed: 180, drag: 100, size: [0.9, 0.55, 0.55, 0.55, 0.55, 0.6], thickness: 0.08, glow: 1.08, colors: *lock, strokes: *diamond}
      strike: {shape: flare, count: 2, delay: 0.14, over: 0.2, life: 0.22, way: 1, speed: 0, size: [0.6, 0.15], glow: 2, colors: ["#e0f4ff", "#40a0ff00"]}
      earths: {shape: beam, count: 7, delay: 0.18, over: 0.55, life: 0.1, way: 1, axis: down, spread: 45, length: 1.5, turbulence: 0.3, churn: 14, size: [0.05, 0.015], glow: 1.3, colors: ["#3888ff", "#1840e8"]}
      sparks: {shape: streak, rate: 190, delay: 0.14, over: 0.45, life: [0.2, 0.4], way: 1, speed: [2, 7], spread: 180, gravity: 9.8, drag: 1.5, bounce: 0.35, size: [0.03, 0.01], glow: 2.5, colors: ["#ffffff", "#80d0ff", "#3060ff00"]}
      ions: {rate: 40, delay: 0.2, over: 0.45, life: [0.2, 0.35], from: line, radius: 0.2, speed: [0, 0.3], spread: 180, size: [0.07, 0.02], glow: 2, colors: ["#a0e0ff", "#3070ff00"]}
      burn: {shape: decal, pattern: scorch, delay: 0.15, life: 0.3, stay: 6s, way: 1, ground: true, axis: up, size: [1, 1.8], colors: ["#080c14c0"]}

  # A dome of hard light, raised from six projectors.
  power.barrier:
    family: power
    bucket: hero
    envelope: sci-fi
    life: 4s
    impact: 0.12
    light: {lux: 1.2, radius: 7, color: "#38e8e0", steady: true, lift: 2}
    emitters:
      pad: {shape: ring, pattern: solid, thickness: 1, flat: true, axis: up, life: 0.98, ground: true, size: [0, 4.5, 4.5, 4.5, 4.5, 4.5, 4.5, 4.5, 4.5], glow: 1,
        colors: ["#042838b0", "#042838b0", "#042838b0", "#042838b0", "#042838b0", "#04283800"]}
      plan: {shape: glyph, trace: 0.12, flat: true, axis: up, life: 0.98, ground: true, lift: 0.03, size: 5.6, thickness: 0.02, glow: 1.05, colors: ["#20d0e0", "#00a8d0", "#00a8d0", "#00a8d0", "#00a8d0", "#00a8d000"],
        strokes: [[1, 0, 0.5, 0.866, -0.5, 0.866, -1, 0, -0.5, -0.866, 0.5, -0.866, 1, 0], [0.92, 0, 0.46, 0.797, -0.46, 0.797, -0.92, 0, -0.46, -0.797, 0.46, -0.797, 0.92, 0]]}
      projectors: {shape: beam, count: 6, delay: 0.04, life: 0.92, ground: true, axis: up, from: circle, radius: 2.55, length: 0.7, size: [0.1, 0.07, 0.07, 0.07, 0.07, 0.07, 0.07, 0], glow: 1.2, colors: ["#20d0e0", "#00a8d0", "#00a8d0", "#00a8d0"]}
      dome: {shape: shell, pattern: hex, delay: 0.12, life: 0.76, ground: true, size: [4.2, 4.5, 4.5, 4.5, 4.5, 4.5, 4.5, 4.5, 4.5, 4.5, 4.5, 4.5], glow: 1.3,
        colors: ["#40e8f000", "#40e8f0", "#00a8d0", "#00a8d0", "#10c8e0", "#00a8d0", "#00a8d0", "#10c8e0", "#00a8d0", "#00a8d0", "#40e8f0", "#00a8d000"]}
      scan: {shape: ring, flat: true, axis: up, count: 3, delay: 0.1, over: 0.78, life: 0.2, ground: true, speed: 2.8, size: [4.55, 4.52, 4.4, 4.22, 3.95, 3.56, 3.02, 2.22, 0.4], thickness: 0.07, glow: 1.5, colors: ["#e0fffc", "#60f8f0"]}
      tiles: {shape: glyph, count: 22, delay: 0.02, over: 0.1, life: 0.1, ground: true, lift: 0.3, from: shell, radius: 3.3, heading: in, speed: 5, drag: 4.5, size: [0.2, 0.5], thickness: 0.14, glow: 1.1, colors: ["#00a8d000", "#00b8d8", "#40e8f000"],
        strokes: &hexagon [[1, 0, 0.5, 0.866, -0.5, 0.866, -1, 0, -0.5, -0.866, 0.5, -0.866, 1, 0]]}
      shed: {shape: glyph, count: 36, delay: 0.83, over: 0.05, life: [0.08, 0.12], ground: true, lift: 0.2, from: shell, radius: 2.2, heading: out, speed: [0.4, 1.2], size: [0.5, 0.45, 0.05], thickness: 0.14, glow: 1.1, colors: ["#40e8f0", "#00a8d0", "#0088b8"], strokes: *hexagon}
      feed: {shape: streak, rate: 70, delay: 0.08, over: 0.72, life: [0.1, 0.16], ground: true, axis: up, from: circle, radius: 2.3, speed: [1.2, 2.4], spread: 0, trail: 0.12, size: 0.022, glow: 1.5, colors: ["#c0fffc", "#18c8d800"]}

  # A reticle closes, and a beam comes down from orbit.
  power.lance:
    family: power
    bucket: hero
    envelope: sci-fi
    life: 4s
    impact: 0.35
    shake: 1
    light: {lux: 4.5, radius: 14, color: "#ff9060", life: 0.6, lift: 1.5}
    emitters:
      reticle: {shape: glyph, trace: 0.3, flat: true, axis: up, life: 0.38, ground: true, lift: 0.03, size: [6.5, 4.6, 4.2, 4.2, 4.2], thickness: 0.045, glow: 1.1, colors: ["#ff3028", "#ff3028", "#ff3028", "#ff6050", "#ffffff"],
        strokes: [[-0.7, 0.4, -0.7, 0.7, -0.4, 0.7], [0.4, 0.7, 0.7, 0.7, 0.7, 0.4], [0.7, -0.4, 0.7, -0.7, 0.4, -0.7], [-0.4, -0.7, -0.7, -0.7, -0.7, -0.4],
          [0, 1, 0, 0.2], [1, 0, 0.2, 0], [0, -1, 0, -0.2], [-1, 0, -0.2, 0]]}
      range: {shape: ring, pattern: dashes, flat: true, axis: up, count: 2, over: 0.2, life: 0.26, ground: true, lift: 0.03, size: [7, 2], thickness: 0.08, spin: 0.4, glow: 1.1, colors: ["#ff302800", "#ff3028", "#ff6050"]}
      pilot: {shape: beam, delay: 0.06, life: 0.3, ground: true, axis: up, length: 40, size: [0.02, 0.04, 0.09], glow: 1.2, colors: ["#ff302800", "#ff3028", "#ff8070"]}
      collars: {shape: ring, flat: true, axis: down, count: 6, delay: 0.22, over: 0.32, life: 0.13, ground: true, lift: 8, speed: 15, size: [4, 2.4], thickness: 0.16, glow: 1.4, colors: ["#ff503000", "#ff7048", "#ffe0c0"]}
      shaft: {shape: beam, delay: 0.35, life: 0.32, ground: true, axis: up, length: 40, size: [1.4, 0.9, 1.05, 0.9, 1, 0.35, 0.02], glow: 1.45, colors: ["#ff8848", "#ff5828", "#ff4820", "#ff3020"]}
      shock: {shape: ring, flat: true, axis: up, count: 2, delay: 0.35, over: 0.12, life: 0.16, ground: true, lift: 0.1, size: [1, 11], thickness: 0.07, glow: 1.3, colors: ["#ffffff", "#ff7040", "#ff302000"]}
      slag: {shape: streak, rate: 170, delay: 0.35, over: 0.26, life: [0.12, 0.3], ground: true, lift: 0.05, axis: up, from: circle, radius: 0.5, speed: [5, 13], spread: 62, gravity: 9.8, drag: 1, bounce: 0.3, size: [0.05, 0.015], glow: 2.5,
        colors: ["#ffffff", "#ffb050", "#ff4818", "#a0180000"]}
      rubble: {shape: chunk, count: 20, delay: 0.35, over: 0.05, life: [0.35, 0.55], ground: true, axis: up, from: disc, radius: 1, speed: [4, 9], spread: 40, gravity: 9.8, bounce: 0.3, size: 0.3, vary: 0.6, colors: ["#383030", "#282424"]}
      skirt: {shape: smoke, count: 22, delay: 0.355, life: [0.45, 0.64], ground: true, lift: 0.25, axis: up, from: circle, radius: 0.8, heading: out, speed: [7.5, 8.5], spread: 3, drag: 2.8, gravity: -0.6, size: [0.8, 1.9], colors: ["#c88060b0", "#706058a0", "#50484880", "#50505030"]}
      ions: {shape: streak, rate: 90, delay: 0.58, over: 0.22, life: [0.12, 0.2], ground: true, axis: up, from: disc, radius: 0.7, speed: [2, 8], spread: 0, trail: 0.08, size: 0.025, glow: 2, colors: ["#ffc080", "#ff402000"]}
      melt: {shape: ring, flat: true, axis: up, delay: 0.4, life: 0.6, ground: true, lift: 0.04, size: 1.9, thickness: 0.6, glow: 1.5, colors: ["#ffe0a0", "#ffa040", "#ff5018", "#80100000"]}
      crater: {shape: decal, pattern: scorch, delay: 0.35, life: 0.2, stay: 10s, ground: true, axis: up, size: [3, 5.5], colors: ["#0c0808e0"]}

  # A cube in which a burst hangs still while a dial runs down, and then falls.
  power.stasis:
    family: power
    bucket: hero
    envelope: sci-fi
    life: 4s
    impact: 0.08
    light: {lux: 1.2, radius: 6, color: "#b8ff68", steady: true, lift: 1}
    emitters:
      posts: {shape: beam, count: 4, delay: 0.04, life: 0.74, ground: true, axis: up, from: circle, radius: 1.7, length: 2.4, size: &edge [0.08, 0.05, 0.05, 0.05, 0.05, 0.05, 0.05, 0.05, 0.08, 0], glow: 1.12,
        colors: &cage ["#80e850", "#38b820", "#38b820", "#38b820", "#38b820", "#38b820", "#80e850"]}
      sills: {shape: beam, count: 4, life: 0.78, ground: true, lift: 0.04, axis: up, from: circle, radius: 1.7, heading: in, turn: 45, length: 2.4, size: *edge, glow: 1.12, colors: *cage}
      lintels: {shape: beam, count: 4, delay: 0.08, life: 0.7, ground: true, lift: 2.4, axis: up, from: circle, radius: 1.7, heading: in, turn: 45, length: 2.4, size: *edge, glow: 1.12, colors: *cage}
      base: {shape: ring, pattern: solid, thickness: 1, flat: true, axis: up, life: 0.84, ground: true, size: [0, 3.6, 3.6, 3.6, 3.6, 3.6, 3.6, 3.6, 3.6, 3.6, 3.6], glow: 1,
        colors: ["#082810a0", "#082810a0", "#082810a0", "#082810a0", "#082810a0", "#082810a0", "#08281000"]}
      slices: {shape: glyph, flat: true, axis: up, count: 5, delay: 0.04, over: 0.55, life: 0.3, ground: true, speed: 2, size: 3.4, thickness: 0.025, glow: 1, colors: ["#38b820", "#38b820c0", "#38b82000"],
        strokes: [[1, 0, 0, 1, -1, 0, 0, -1, 1, 0]]}
      needles: {shape: streak, count: 34, delay: 0.08, life: 0.68, ground: true, lift: 1.2, from: shell, radius: 0.35, heading: out, speed: [3, 9], spread: 0, drag: 10, trail: 5, size: 0.028, glow: 0.5, colors: ["#d8ffa8", "#60d038", "#60d038", "#60d038", "#d8ffa8"]}
      held: {shape: chunk, count: 16, delay: 0.08, life: 0.76, ground: true, lift: 1.2, from: shell, radius: 0.3, heading: out, speed: [5, 9], spread: 0, drag: 10, size: 0.2, vary: 0.5, colors: ["#607058", "#404c40"]}
      grains: {rate: 50, delay: 0.08, over: 0.45, life: [0.18, 0.24], ground: true, lift: 1.2, from: box, box: [1.7, 1.7, 2.3], speed: 0, size: 0.045, glow: 2, colors: ["#b8ff6800", "#d8ffa8", "#b8ff6800"]}
      dial: {shape: ring, pattern: dashes, delay: 0.06, life: 0.72, ground: true, lift: 2.95, size: 0.8, thickness: 0.2, glow: 1.12, colors: *cage}
      hand: {shape: glyph, delay: 0.06, life: 0.72, ground: true, lift: 2.95, size: 0.62, thickness: 0.12, spin: -0.347, glow: 1.12, colors: *cage, strokes: [[0, -0.2, 0, 0.95]]}
      release: {shape: ring, flat: true, axis: up, delay: 0.76, life: 0.1, ground: true, lift: 1.2, size: [2.4, 6.5], thickness: 0.1, glow: 1.1, colors: ["#80e850", "#38b82000"]}
      fall: {shape: shard, count: 60, delay: 0.76, life: [0.16, 0.24], ground: true, lift: 1.2, from: shell, radius: 1, heading: out, speed: [1.5, 5], spread: 10, gravity: 9.8, drag: 1, bounce: 0.3, size: 0.13, glow: 0.4, colors: ["#a0f060", "#38b820", "#38b82000"]}
