format: 1

# What a bullet throws from each surface. It is aimed straight out of the face that was hit.
cues:
  debris.sparks:
    family: debris
    bucket: hero
    life: 1s
    light: {lux: 1.3, radius: 3, color: "#ffb45e", life: 0.3, ahead: 0.25}
    emitters:
      flash: {shape: flare, count: 2, life: [0.07, 0.12], speed: 0, size: [0.35, 0.15], colors: ["#fff2d0", "#ff902000"], glow: 2}
      rays: {shape: streak, count: 12, life: [0.08, 0.2], speed: [7, 14], spread: 80, drag: 6, trail: 0.04, size: [0.026, 0.01], colors: ["#ffe090", "#ff9020"], glow: 2}
      sparks: {shape: streak, count: 36, life: [0.3, 1], speed: [1.5, 5], spread: 65, gravity: 9.8, drag: 1.4, bounce: 0.4, trail: 0.06, size: [0.034, 0.016], colors: ["#ffc850", "#ff9018", "#ff5810", "#c0280000"], glow: 1.4}
  # The hole that goes with the sparks: it glows, and cools.
  debris.dent:
    family: debris
    bucket: background
    life: 1s
    emitters:
      hole: {shape: decal, pattern: hole, life: 0.01, size: 0.22, colors: "#b8bcc4", stay: 20s}
      heat: {count: 1, life: 1, speed: 0, ahead: 0.03, size: [0.13, 0.05], colors: ["#ffe0a0", "#ff6a18", "#a0200000"], glow: 2}
      wisp: {shape: smoke, count: 3, speed: [0.3, 0.8], spread: 20, drag: 3, gravity: -1.2, size: [0.06, 0.26], colors: ["#88888c70", "#90909000"]}
  # Concrete: a narrow jet inside a low collar of dust.
  debris.dust:
    family: debris
    scale: 1.25
    life: 1.1s
    emitters:
      jet: {shape: smoke, count: 6, life: [0.35, 0.75], speed: [1, 6], spread: 9, drag: 7, gravity: 0.4, size: [0.07, 0.32], colors: ["#f0eee8e0", "#ccc8c060"], glow: 0.15}
      collar: {shape: smoke, count: 5, life: [0.25, 0.45], from: circle, radius: 0.03, heading: out, ahead: 0.06, speed: [1.6, 2.6], spread: 10, drag: 7, size: [0.06, 0.24], colors: ["#dcd8d0c0", "#bcb8b060"]}
      chips: {shape: chunk, count: 9, life: [0.6, 1], speed: [1.5, 4.5], spread: 50, gravity: 9.8, drag: 1.5, bounce: 0.3, size: 0.065, vary: 0.5, colors: "#5c5a58"}
      spit: &spit {shape: streak, count: 6, life: [0.06, 0.12], speed: [6, 11], spread: 45, drag: 9, trail: 0.05, size: [0.028, 0.012], colors: "#f4f0e4", glow: 0.5}
      hole: {shape: decal, pattern: hole, life: 0.01, size: 0.22, vary: 0.2, colors: "#d0ccc4", stay: 20s}
  # Asphalt: black crumbs and a few sparks, under a thin fume.
  debris.tarmac:
    family: debris
    scale: 1.25
    life: 1.1s
    emitters:
      crumbs: {shape: chunk, count: 18, life: [0.5, 1], speed: [1.5, 4], spread: 38, gravity: 9.8, drag: 1, bounce: 0.15, size: 0.05, vary: 0.5, colors: "#2c2c30"}
      fume: {shape: smoke, count: 4, over: 0.2, life: [0.5, 0.8], speed: [0.5, 2], spread: 12, drag: 3, gravity: -1, size: [0.08, 0.34], colors: ["#8c8c90d0", "#90909450"]}
      skid: {shape: streak, count: 6, life: [0.1, 0.25], from: disc, radius: 0.02, heading: out, ahead: 0.04, speed: [5, 9], spread: 15, drag: 4, size: [0.022, 0.01], colors: ["#fff0c0", "#ff7a20"], glow: 2.5}
      hole: {shape: decal, pattern: hole, life: 0.01, size: 0.24, vary: 0.2, colors: "#56565a", stay: 20s}
  # Plaster: a fat cloud that hangs, flakes that flutter, and a trickle from the hole.
  debris.plaster:
    family: debris
    scale: 1.25
    life: 1.3s
    emitters:
      cloud: {shape: smoke, count: 5, life: [0.5, 0.9], speed: [1, 4], spread: 42, drag: 6.5, gravity: 0.7, size: [0.14, 0.58], colors: ["#fff8e8f0", "#ece0c870"], glow: 0.15}
      flakes: {shape: shard, count: 9, life: [0.6, 1], speed: [1.5, 5], spread: 60, gravity: 7, drag: 4, turbulence: 0.12, size: 0.08, vary: 0.5, colors: ["#b8a484", "#f4ecdc", "#b8a484", "#b8a484", "#b8a48400"]}
      trickle: {shape: streak, count: 10, delay: 0.1, over: 0.45, life: [0.3, 0.4], speed: [0.1, 0.4], spread: 30, gravity: 7, trail: 0.06, size: 0.016, colors: ["#f4ecdc", "#f4ecdc00"]}
      spit: *spit
      hole: {shape: decal, pattern: hole, life: 0.01, size: 0.26, vary: 0.25, colors: "#e0d4bc", stay: 20s}
  # Brick: a few big corners knocked off, in red dust.
  debris.brick:
    family: debris
    scale: 1.25
    life: 1.3s
    emitters:
      corners: {shape: chunk, count: 4, life: [0.8, 1], speed: [1.4, 3], spread: 45, gravity: 9.8, drag: 1, bounce: 0.3, size: 0.14, colors: "#a84830"}
      mortar: {shape: shard, count: 12, life: [0.3, 0.6], speed: [2, 5], spread: 60, gravity: 9.8, drag: 1.5, vanish: true, size: 0.04, colors: "#d8ccb8"}
      dust: {shape: smoke, count: 5, life: [0.35, 0.65], speed: [1, 4], spread: 30, drag: 6, gravity: 1.5, size: [0.1, 0.42], colors: ["#d07850e0", "#b8785860"]}
      spit: *spit
      hole: {shape: decal, pattern: hole, life: 0.01, size: 0.24, vary: 0.2, colors: "#d88058", stay: 20s}
  # Rock: it strikes a light, and flints fly off trailing dust.
  debris.rock:
    family: debris
    scale: 1.25
    life: 1s
    emitters:
      strike: {shape: flare, count: 1, life: 0.07, speed: 0, size: [0.3, 0.15], colors: ["#fff2d0", "#ffc07000"], glow: 2}
      flints: {shape: shard, count: 10, life: [0.6, 1], speed: [2.5, 6], spread: 70, gravity: 9.8, drag: 1, bounce: 0.45, size: 0.1, vary: 0.5, colors: ["#77746e", "#77746e", "#77746e", "#77746e00"]}
      trails: {shape: ribbon, count: 5, life: [0.3, 0.5], speed: [4, 7], spread: 60, gravity: 6, drag: 4, trail: 0.3, size: [0.04, 0.07], colors: ["#f4f0e4", "#f4f0e4c0", "#e0dcd000"], glow: 0.2}
      dust: {shape: smoke, count: 2, life: [0.4, 0.6], speed: [0.5, 1.5], drag: 5, size: [0.1, 0.34], colors: ["#d8d4c8d0", "#c0bcb060"]}
      chip: {shape: decal, pattern: hole, life: 0.01, size: 0.2, vary: 0.2, colors: "#d8d4c8", stay: 20s}
  # Tiles: big glazed pieces that skate away from a crack.
  debris.ceramic:
    family: debris
    scale: 1.25
    life: 1.3s
    emitters:
      pieces: {shape: shard, count: 11, life: [0.8, 1], speed: [2, 4], spread: 72, gravity: 9.8, drag: 1.2, bounce: 0.35, size: 0.14, vary: 0.4, colors: ["#ffffff", "#50606c", "#ffffff", "#50606c", "#ffffff", "#50606c00"], glow: 0.1}
      grout: {shape: smoke, count: 6, life: [0.2, 0.35], from: circle, radius: 0.1, heading: out, ahead: 0.05, speed: [2, 2.6], spread: 5, drag: 7, size: [0.06, 0.2], colors: ["#e8e0d0c0", "#e8e0d050"]}
      spit: *spit
      crack: {shape: decal, pattern: crack, life: 0.04, size: [0.2, 0.6], colors: "#302a28e0", stay: 20s}
  # Wood: long pale slivers stand out of the hole, and sawdust drifts down after them.
  debris.splinters:
    family: debris
    scale: 1.25
    life: 1.2s
    emitters:
      slivers: {shape: glyph, strokes: [[-1, 0, 0.7, 0.1, 0.5, 0.03, 1, -0.02, 0.4, -0.1, -1, 0], [-0.6, 0, 0.5, 0]], thickness: 0.075, count: 12, life: [0.7, 1], speed: [2, 5.5], spread: 55, gravity: 9.8, drag: 1.5, bounce: 0.3, spin: [-3, 3], size: 0.2, vary: 0.6, colors: ["#ffe0a0", "#ffe0a0", "#ffe0a0", "#ffe0a000"]}
      bark: {shape: shard, count: 7, life: [0.7, 1], speed: [1.5, 4], spread: 55, gravity: 9.8, drag: 1.5, bounce: 0.3, size: 0.08, vary: 0.5, colors: ["#4c2c14", "#4c2c14", "#4c2c14", "#4c2c1400"]}
      sawdust: {shape: shard, count: 22, life: [0.5, 1], speed: [1, 5], spread: 35, gravity: 3.5, drag: 5, turbulence: 0.08, size: 0.025, colors: ["#f8dca0", "#f8dca0", "#f8dca000"]}
      puff: {shape: smoke, count: 2, life: [0.2, 0.35], speed: [1, 2.5], spread: 20, drag: 7, size: [0.1, 0.3], colors: ["#e8c890c0", "#e8c89050"]}
      hole: {shape: decal, pattern: hole, life: 0.01, size: 0.2, vary: 0.2, colors: "#f0cc88", stay: 20s}
  # Glass: a shower of panes that glitters as it falls, from a web of cracks.
  debris.glass:
    family: debris
    scale: 1.25
    life: 1.8s
    shake: 0.25
    emitters:
      panes: {shape: shard, count: 14, life: [0.7, 1], radius: 0.1, speed: [1, 3.4], spread: 80, gravity: 9.8, drag: 1.2, bounce: 0.25, size: 0.12, vary: 0.6, colors: ["#c0f0ffc0", "#3888b0a0", "#e8fcffd0", "#3888b0a0", "#c0f0ffc0", "#3888b000"], glow: 0.5}
      crumbs: {shape: shard, count: 22, life: [0.5, 0.9], speed: [1.5, 4.6], spread: 75, gravity: 9.8, drag: 1.2, bounce: 0.4, size: 0.028, colors: ["#ffffff", "#b8e8f0", "#b8e8f000"], glow: 0.8}
      glints: {shape: flare, count: 7, life: [0.3, 0.6], speed: [1.5, 4], spread: 75, gravity: 9.8, drag: 1.2, bounce: 0.3, size: [0, 0, 0.1, 0, 0.1, 0], vary: 0.5, colors: "#d8f4ff", glow: 1.5}
      web: {shape: decal, pattern: crack, life: 0.03, size: [0.3, 0.85], colors: "#f0fcffe0", glow: 0.3, stay: 20s}
  # Ice: blocks that slide far, over cracks and a bloom of frost.
  debris.ice:
    family: debris
    scale: 1.25
    life: 1.6s
    emitters:
      blocks: {shape: chunk, count: 9, life: [0.8, 1], speed: [1.8, 3.4], spread: 60, gravity: 9.8, drag: 0.6, bounce: 0.2, size: 0.14, vary: 0.5, colors: "#68b8f0", glow: 0.2}
      needles: {shape: streak, count: 14, life: [0.08, 0.18], speed: [5, 9], spread: 50, drag: 8, trail: 0.09, size: [0.035, 0.012], colors: ["#d8f4ff", "#58b0f0"], glow: 0.6}
      mist: {count: 3, life: [0.3, 0.5], speed: [0.4, 1.4], drag: 4, size: [0.2, 0.6], colors: ["#e8f6ff90", "#e8f6ff00"]}
      frost: {shape: decal, pattern: frost, life: 0.1, size: [0.15, 0.6], colors: "#ffffffd0", stay: 20s}
      crack: {shape: decal, pattern: crack, life: 0.15, size: [0.3, 1.1], colors: "#3870a0c0", stay: 20s}
  # Water: a crown, then a spout from its middle, and ripples.
  debris.splash:
    family: debris
    scale: 1.25
    life: 1.4s
    emitters:
      crown: {shape: ribbon, count: 14, life: [0.3, 0.36], from: circle, radius: 0.05, heading: out, speed: [0.9, 1.1], spread: 4, wind: [0, 0, 2.5], gravity: 9.8, trail: 0.22, size: [0.09, 0.04], colors: ["#f4fbff", "#d0e8f8e0", "#d0e8f860"], glow: 0.3}
      spout: {shape: streak, count: 9, delay: 0.03, life: [0.5, 0.7], speed: [2.4, 5.4], spread: 3, gravity: 9.8, vanish: true, ahead: 0.02, trail: 0.1, size: [0.1, 0.035], colors: ["#f4fbff", "#d0e8f8c0"], glow: 0.3}
      drops: {shape: streak, count: 18, life: [0.5, 0.8], speed: [2.5, 4.6], spread: 30, gravity: 9.8, vanish: true, ahead: 0.02, trail: 0.015, size: 0.03, colors: "#e4f2ff", glow: 0.3}
      ripples: {shape: ring, count: 3, flat: true, over: 0.4, life: 0.7, size: [0.1, 1.5], thickness: 0.14, colors: ["#f4fbffe0", "#d0e8f800"], glow: 0.3}
      foam: {shape: decal, pattern: splat, life: 0.6, size: [0.2, 0.7], colors: ["#f4fbffe0", "#f4fbff00"], glow: 0.2}
  # Soil: a dark cone of earth, and clods that thud back.
  debris.clods:
    family: debris
    scale: 1.25
    life: 1.2s
    emitters:
      cone: {shape: streak, count: 14, life: [0.18, 0.32], speed: [3, 7.5], spread: 22, gravity: 9.8, drag: 5, trail: 0.2, size: [0.1, 0.04], colors: ["#4a3420", "#5c442c", "#5c442c00"]}
      clods: {shape: chunk, count: 10, life: [0.7, 1], speed: [2, 4.6], spread: 30, gravity: 9.8, drag: 0.8, bounce: 0.08, size: 0.1, vary: 0.5, colors: "#54391f"}
      dust: {shape: smoke, count: 4, life: [0.4, 0.7], speed: [0.8, 3], spread: 25, drag: 5, gravity: 1, size: [0.12, 0.44], colors: ["#8a6c48d0", "#9c805c50"]}
      pit: &pit {shape: decal, pattern: splat, life: 0.06, size: [0.15, 0.42], vary: 0.2, colors: "#34241499", stay: 20s}
  # Sand: a tall plume that leans on the air, and rains grains.
  debris.sand:
    family: debris
    scale: 1.25
    life: 1.3s
    emitters:
      plume: {shape: smoke, count: 9, life: [0.45, 0.85], speed: [1, 7], spread: 6, drag: 5.5, gravity: 2.2, wind: [0.3, 0.15, 0], size: [0.1, 0.42], colors: ["#b89058", "#d0b078e0", "#dcc08880"]}
      grains: {shape: streak, count: 26, life: [0.4, 0.75], speed: [2, 6], spread: 20, gravity: 9.8, drag: 1.8, vanish: true, ahead: 0.02, trail: 0.05, size: 0.026, colors: ["#806038", "#a88450"]}
      dimple: {<<: *pit, colors: "#6c502880"}
  # Gravel: a hail of pebbles that skitter.
  debris.gravel:
    family: debris
    scale: 1.25
    life: 1.4s
    emitters:
      pale: &pebbles {shape: chunk, count: 13, life: [0.7, 1], radius: 0.08, speed: [1.6, 4.4], spread: 58, gravity: 9.8, drag: 0.9, bounce: 0.5, size: 0.07, vary: 0.4, colors: "#c4bcac"}
      dark: {<<: *pebbles, colors: "#605a52"}
      dust: {shape: smoke, count: 3, life: [0.25, 0.45], speed: [0.8, 2], spread: 70, drag: 5, size: [0.12, 0.36], colors: ["#b8ac98b0", "#b8ac9840"]}
      scrape: *pit
  # Mud: thick ropes and gobs, and the blots where they land.
  debris.mud:
    family: debris
    scale: 1.25
    life: 1s
    emitters:
      ropes: {shape: ribbon, count: 8, life: [0.4, 0.55], speed: [2.6, 4.2], spread: 36, gravity: 9.8, trail: 0.2, size: [0.11, 0.05], colors: "#8c6a44"}
      gobs: {shape: streak, count: 12, life: [0.6, 0.9], speed: [2, 4.2], spread: 34, gravity: 9.8, vanish: true, ahead: 0.02, trail: 0.012, size: 0.07, vary: 0.5, colors: "#a07c50"}
      heave: {shape: ring, flat: true, life: 0.5, size: [0.15, 0.7], thickness: 0.35, colors: ["#8a6c48", "#54391f00"]}
      splat: {<<: *pit, size: [0.2, 0.7], colors: "#281a0ee0"}
      blots: {shape: decal, pattern: splat, count: 4, delay: 0.5, over: 0.25, life: 0.05, from: disc, radius: 0.8, size: [0.08, 0.22], vary: 0.4, colors: "#281a0ee0", stay: 20s}
  # Grass: a divot, and cut blades that spin down.
  debris.grass:
    family: debris
    scale: 1.25
    life: 1.5s
    emitters:
      tuft: {shape: streak, count: 12, life: [0.12, 0.22], speed: [4, 7], spread: 40, drag: 8, trail: 0.14, size: [0.04, 0.02], colors: "#a8d048"}
      blades: {shape: shard, count: 20, life: [0.6, 1], speed: [2.5, 7], spread: 40, gravity: 4.5, drag: 4.5, swirl: 0.4, turbulence: 0.14, size: 0.08, vary: 0.4, colors: ["#b8dc58", "#4c8028", "#b8dc58", "#4c8028", "#4c802800"]}
      divot: {shape: chunk, count: 3, life: [0.6, 0.8], speed: [2.4, 3.6], spread: 24, gravity: 9.8, bounce: 0.08, size: 0.12, colors: "#54391f"}
      pit: *pit
  # Straw: stalks burst out, and chaff hangs in the air.
  debris.straw:
    family: debris
    scale: 1.25
    life: 1.8s
    emitters:
      stalks: {shape: glyph, strokes: [[-1, 0, 0.3, 0, 1, 0.3]], thickness: 0.08, count: 16, life: [0.6, 1], speed: [2.5, 6], spread: 65, gravity: 3.5, drag: 4.5, turbulence: 0.16, churn: 0.7, spin: [-1.5, 1.5], size: 0.24, vary: 0.4, colors: ["#8c6420", "#a87c28", "#a87c28", "#a87c2800"]}
      chaff: {shape: shard, count: 24, life: [0.6, 1], speed: [1, 5], spread: 60, gravity: 1, drag: 4.5, wind: [0.25, 0.1, 0], turbulence: 0.14, size: 0.035, colors: ["#fff0b0", "#fff0b0", "#fff0b000"], glow: 0.15}
      haze: {count: 2, life: [0.4, 0.6], speed: [0.5, 1.5], drag: 4, size: [0.25, 0.8], colors: ["#e8cc8070", "#e8cc8000"]}
      gap: *pit
  # Snow: a soft wide puff and lumps, then powder that twinkles down.
  debris.snow:
    family: debris
    scale: 1.25
    life: 1.7s
    emitters:
      puff: {shape: smoke, count: 8, life: [0.3, 0.6], speed: [1.5, 4.4], spread: 46, drag: 5.5, gravity: 2.5, size: [0.12, 0.42], colors: ["#a8c4ec", "#c8dcf8", "#e8f0ffa0"], glow: 0.3}
      lumps: {shape: chunk, count: 6, life: [0.4, 0.6], speed: [2, 4], spread: 40, gravity: 9.8, bounce: 0.02, size: 0.1, vary: 0.4, colors: "#f4f8ff"}
      powder: {shape: flare, count: 14, life: [0.6, 1], speed: [2, 6.5], spread: 40, gravity: 2.2, drag: 4.5, turbulence: 0.12, size: [0.02, 0.05, 0.02, 0.05, 0], colors: "#ffffff", glow: 1}
      pock: {<<: *pit, colors: "#5878a890"}
  # Carpet: next to nothing flies, but lint floats up from a singed hole.
  debris.fluff:
    family: debris
    scale: 1.25
    life: 1.8s
    emitters:
      lint: {shape: smoke, count: 14, life: [0.6, 1], speed: [1, 4], spread: 50, gravity: 0.7, drag: 5, turbulence: 0.13, churn: 0.6, size: 0.075, vary: 0.5, colors: "#e0c8bc"}
      threads: {shape: ribbon, count: 5, life: [0.4, 0.7], speed: [1.5, 3.5], spread: 45, gravity: 2, drag: 4, turbulence: 0.09, churn: 2, trail: 0.25, size: 0.016, colors: ["#e8b8a8", "#e8b8a8", "#e8b8a800"]}
      beat: {shape: ring, flat: true, life: 0.2, size: [0.1, 0.8], thickness: 0.5, colors: ["#d8c8b890", "#d8c8b800"]}
      singe: {shape: decal, pattern: scorch, life: 0.05, size: [0.1, 0.28], colors: "#181010", stay: 20s}
