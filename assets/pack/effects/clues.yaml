format: 1

# The evidence of a detective's mind palace. Pieces at one place are drawn in the order of their names, and each
# comes round to where it began in a period, so that these can run for any time.
cues:
  clue.orb:
    family: clue
    bucket: hero
    envelope: mind-palace
    high_contrast: clue.orb.contrast
    life: 24s
    period: 6s
    light: {lux: 1.2, radius: 4, color: "#ffd898", steady: true, flicker: 0.1, ahead: 0}
    emitters:
      1-halo: {count: 1, life: 1, speed: 0, vary: 0, size: [0.9, 1.15, 0.9, 1.15, 0.9], glow: 1, colors: ["#5078e070"]}
      2-body: {shape: ring, pattern: solid, thickness: 1, size: 0.6, glow: 1, colors: ["#141c48c8"]}
      3-glass: {shape: shell, size: 0.62, glow: 1.3, colors: ["#78a8ff"]}
      4-keyhole: {shape: glyph, size: [0.36, 0.39, 0.36, 0.39, 0.36], thickness: 0.13, glow: 1.3, colors: ["#ffc060", "#ffe0a0", "#ffc060", "#ffe0a0", "#ffc060"],
        strokes: &keyhole [[-0.2, -0.05, -0.42, 0.15, -0.48, 0.42, -0.36, 0.7, -0.13, 0.85, 0.13, 0.85, 0.36, 0.7, 0.48, 0.42, 0.42, 0.15, 0.2, -0.05, 0.42, -0.85, -0.42, -0.85, -0.2, -0.05]]}
      5-dial: {shape: ring, pattern: dashes, size: 0.84, thickness: 0.05, spin: -0.08333, glow: 1, colors: ["#88b0ffc0"]}
      gleam: {count: 1, life: 1, speed: 0, vary: 0, lift: 0.19, size: 0.2, glow: 1, colors: ["#c0d8ffb0"]}
      thoughts: {shape: smoke, count: 9, over: 1, life: 0.7, axis: up, from: shell, radius: 0.15, speed: 0, swirl: 0.2, spin: [-0.1, 0.1], size: [0.16, 0.22], glow: 1,
        colors: ["#4060e000", "#5878f070", "#9068e060", "#4060e000"]}
      moons: {shape: ribbon, count: 5, over: 1, life: 0.6, axis: up, from: circle, radius: 0.56, lift: -0.22, speed: 0.12, swirl: 0.36, trail: 1.3, size: 0.025, glow: 1.2, colors: ["#ffc06000", "#ffc060", "#ffc060", "#ffc06000"]}
      sparks: {shape: flare, count: 6, life: 1, axis: up, from: circle, radius: 0.7, speed: 0, vary: 0, swirl: -0.16667, size: [0.035, 0.06, 0.035, 0.06, 0.035], glow: 1.5, colors: ["#ffe0a0"]}
      motes: {rate: 24, axis: up, from: shell, radius: 0.85, heading: in, speed: [0.1, 0.18], spread: 20, swirl: 0.1, life: [0.35, 0.5], size: [0, 0.035, 0], glow: 1.6, colors: ["#a0c0ff", "#ffe0a0"]}
      ripples: {shape: ring, flat: true, axis: up, count: 2, over: 1, ground: true, lift: 0.02, size: [0.2, 1.5], thickness: 0.14, glow: 1, colors: ["#78a8ff00", "#78a8ffb0", "#78a8ff00"]}

  # White on black with hard edges, so one or the other stands out from any background.
  clue.orb.contrast:
    family: clue
    bucket: hero
    envelope: mind-palace
    life: 24s
    period: 6s
    scale: 0.8
    emitters:
      1-ground: {shape: ring, pattern: solid, thickness: 1, size: 1.24, glow: 1, colors: ["#000000"]}
      2-rim: {shape: ring, pattern: solid, thickness: 0.12, size: 1.1, glow: 1, colors: ["#ffffff"]}
      3-dial: {shape: ring, pattern: dashes, thickness: 0.12, size: 0.84, spin: -0.08333, glow: 1, colors: ["#ffffff"]}
      4-keyhole: {shape: glyph, size: 0.54, thickness: 0.2, glow: 1, colors: ["#ffffff"], strokes: *keyhole}

  # A thread from one orb to the one that it is aimed at, with beads that run along it.
  clue.link:
    family: clue
    envelope: mind-palace
    high_contrast: clue.link.contrast
    life: 24s
    period: 3s
    emitters:
      thread: {shape: beam, size: 0.022, glow: 1, colors: ["#e8a040"]}
      beads: {shape: tracer, count: 3, over: 1, speed: 2, trail: 0.16, size: 0.06, glow: 1.5, colors: ["#ffd080", "#ffd080", "#ffd080", "#ffd08000"]}
      dust: {rate: 30, from: line, radius: 0.07, speed: [0, 0.06], spread: 180, gravity: 0.08, life: [0.4, 0.7], size: [0, 0.04, 0], glow: 1.6, colors: ["#ffe0a0", "#a0c0ff"]}
  clue.link.contrast:
    family: clue
    life: 24s
    period: 3s
    emitters:
      1-edge: {shape: beam, size: 0.14, glow: 1, colors: ["#000000"]}
      2-thread: {shape: beam, size: 0.05, glow: 1, colors: ["#ffffff"]}
