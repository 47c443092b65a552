format: 1

# The evidence of a detective's mind palace.
cues:
  clue.orb:
    family: clue
    bucket: hero
    envelope: mind-palace
    high_contrast: clue.orb.contrast
    life: 12s
    light: {lux: 1.4, radius: 4, color: "#ffd898", steady: true, flicker: 0.1, ahead: 0}
    emitters:
      body: {shape: ring, thickness: 1, size: 0.56, colors: ["#182040d0"]}
      glass: {shape: shell, size: 0.6, glow: 1.2, colors: ["#88b8ff"]}
      heart: {size: [0.26, 0.34, 0.26, 0.34, 0.26, 0.34, 0.26], count: 1, life: 1, speed: 0, vary: 0, glow: 2, colors: ["#ffd890"]}
      orbit: {shape: ring, pattern: dashes, flat: true, axis: up, size: 1.05, thickness: 0.06, spin: 0.08, glow: 0.9, colors: ["#f0c878"]}
      moons: {shape: ribbon, count: 2, axis: up, from: shell, radius: 0.46, swirl: 0.33, trail: 1.1, size: 0.03, glow: 1.2, colors: ["#ffe0a0"]}
      motes: {shape: flare, rate: 12, axis: up, from: shell, radius: 0.6, heading: in, speed: [0.05, 0.12], spread: 20, swirl: 0.12, life: [0.15, 0.25], size: [0, 0.05, 0], glow: 1.6, colors: ["#c0d8ff", "#ffe0a0"]}
  clue.orb.contrast:
    family: clue
    bucket: hero
    envelope: mind-palace
    life: 12s
    emitters:
      1-ground: {shape: ring, thickness: 1, size: 1.1, colors: ["#000000"]}
      2-rim: {shape: ring, thickness: 0.14, size: 1, glow: 1, colors: ["#ffffff"]}
      3-heart: {shape: ring, thickness: 1, size: 0.3, glow: 1, colors: ["#ffffff"]}
  clue.link:
    family: clue
    envelope: mind-palace
    life: 12s
    emitters:
      thread: {shape: beam, size: 0.03, glow: 0.9, colors: ["#f0c878"]}
