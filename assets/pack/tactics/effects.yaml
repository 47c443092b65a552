format: 1

# These are seen from far above, so they are large and bold.
cues:
  # One long tongue, a smoke ring and a roll of white powder smoke. The case comes late, when the bolt is worked.
  muzzle.bolt-rifle:
    family: muzzle
    bucket: hero
    cooldown: 0.04s
    life: 1.3s
    shake: 0.12
    light: {lux: 2.5, radius: 5, color: "#ffdcaa", life: 0.1}
    emitters:
      core: {shape: flare, count: 1, life: 0.055, speed: 1, spread: 0, size: [0.7, 0.35], colors: ["#fff6dc", "#ff9d3c80"], glow: 2}
      tongue: {shape: flame, count: 3, life: [0.06, 0.08], from: line, length: 0.5, speed: [9, 12], spread: 2, drag: 8, size: [0.62, 0.4], colors: ["#ffb040", "#ff7020"], glow: 1.5}
      smoke: {shape: smoke, count: 6, delay: 0.04, life: [0.45, 0.85], speed: [1, 8], spread: 7, drag: 5, gravity: -1.6, size: [0.2, 0.75], colors: ["#fff8ec", "#e0dcd090"], glow: 0.15}
      ring: {shape: ring, flat: true, delay: 0.02, life: 0.5, ahead: 0.5, speed: 6, drag: 4, size: [0.2, 0.9], thickness: 0.26, colors: ["#fff8ec", "#fff8ec00"], glow: 0.15}
      case: {shape: chunk, count: 1, delay: 0.4, life: 0.6, ahead: -0.6, turn: [85, 110], speed: 1.8, spread: 10, gravity: 9.8, bounce: 0.35, size: 0.08, colors: "#f0c050", glow: 0.5}
      tracer: {shape: tracer, life: 0.4, speed: 150, size: 0.11, colors: "#ffd9a0", glow: 2.5}
  # The rings are the noise that it makes.
  stone.lands:
    family: debris
    life: 1.1s
    emitters:
      noise: {shape: ring, count: 3, flat: true, axis: up, ground: true, over: 0.42, life: 0.7, thickness: 0.09, pattern: solid, size: [0.3, 3.6], colors: ["#fff4d8", "#fff4d8a0", "#fff4d800"], glow: 1}
      puff: {shape: smoke, count: 5, life: [0.4, 0.65], axis: up, from: circle, radius: 0.08, heading: out, lift: 0.12, speed: [1.2, 2], spread: 25, drag: 4.5, size: [0.15, 0.45], colors: ["#f0e0b8", "#e0d0a880"]}
      stone: {shape: chunk, count: 1, life: 1, axis: up, speed: 3, spread: 18, gravity: 12, bounce: 0.45, size: 0.2, vary: 0, colors: "#d8d4c8"}
      grit: {shape: shard, count: 8, life: [0.3, 0.5], axis: up, speed: [2, 3.6], spread: 45, gravity: 12, size: 0.09, colors: "#6a4a32"}
  # A column of fire that rolls up into a mushroom of soot.
  satchel.blast:
    family: environment
    bucket: hero
    life: 3s
    scale: 1.2
    shake: 0.8
    light: {lux: 7, radius: 9, color: "#ffa850", life: 0.25, ahead: 1.5}
    emitters:
      flash: {shape: flare, count: 1, life: 0.035, speed: 0, lift: 0.6, size: [5, 2.5], colors: ["#fff0c0", "#ff9d3c00"], glow: 1.5}
      ring: {shape: ring, flat: true, axis: up, ground: true, life: 0.14, size: [1, 11], thickness: 0.3, colors: ["#fff4dc", "#ffd8a0a0", "#ffd8a000"], glow: 0.8}
      spears: {shape: flame, count: 16, life: [0.05, 0.09], lift: 0.3, speed: [18, 34], spread: 80, drag: 8, size: [0.7, 1], colors: ["#ffc050", "#ff7018"], glow: 1.5}
      column: {shape: smoke, count: 8, over: 0.05, life: [0.12, 0.24], radius: 0.5, lift: 0.4, speed: [4, 20], spread: 14, drag: 5, gravity: -5, spin: [-0.3, 0.3], size: [1.3, 2], colors: ["#ffe060", "#ffb830", "#ff8c20", "#a85420", "#484038"], glow: 1.8}
      licks: {shape: flame, count: 26, delay: 0.02, over: 0.14, life: [0.1, 0.16], from: shell, radius: 1.2, lift: 2.1, heading: out, speed: [3, 7], spread: 20, drag: 6, wind: [0, 0, 2.6], size: [0.75, 1.1, 0.45], colors: ["#ffb038", "#ff8020", "#e84810"], glow: 1.5}
      soot: {shape: smoke, count: 8, delay: 0.07, life: [0.45, 0.8], from: circle, radius: 0.9, lift: 2.7, heading: out, speed: [1.5, 3], spread: 30, drag: 2, wind: [0.2, -0.2, 1.3], spin: [-0.1, 0.1], over: 0.06, size: [1, 2.3], colors: &soot ["#40302890", "#483c36", "#686058e8", "#847c74c8", "#989088a0", "#a8a09860"], glow: 0.15}
      stem: {shape: smoke, count: 5, delay: 0.1, over: 0.15, life: [0.35, 0.55], radius: 0.3, lift: 0.8, speed: [1.5, 4], spread: 8, drag: 1.2, size: [0.8, 1.4], colors: *soot, glow: 0.15}
      skirt: {shape: smoke, count: 14, life: [0.22, 0.36], axis: up, ground: true, from: circle, radius: 0.7, lift: 0.3, heading: out, speed: [11, 14], spread: 4, drag: 4.2, size: [0.5, 1.2], colors: ["#d0b080e0", "#b89c7460"]}
      sparks: {shape: streak, count: 36, life: [0.15, 0.45], speed: [7, 18], spread: 75, gravity: 12, drag: 1.4, size: [0.08, 0.03], colors: ["#fff8e0", "#ffb040", "#ff501000"], glow: 3}
      trails: {shape: ribbon, count: 8, life: [0.3, 0.45], speed: [11, 16], spread: 55, gravity: 13, drag: 1.3, trail: 0.45, size: [0.26, 0.14], colors: ["#ffb040", "#4c4038", "#6c645cc0", "#8c847c00"], glow: 0.2}
      clods: {shape: chunk, count: 22, life: [0.55, 0.85], speed: [5, 12], spread: 50, gravity: 14, drag: 0.6, bounce: 0.25, size: 0.24, vary: 0.6, colors: "#443226"}
      scorch: {shape: decal, pattern: scorch, axis: up, ground: true, life: 0.04, size: [2, 5.6], colors: "#181410e0", stay: 120s}
  # Low flames all over a wreck, whose ammunition cooks off once in each period.
  wreck.burns:
    family: environment
    life: 18s
    period: 2.2s
    emitters:
      flames: {shape: flame, rate: 14, life: [0.25, 0.4], axis: up, from: disc, radius: 1.3, lift: 0.35, speed: [0.1, 0.5], spread: 15, size: [0.3, 0.75, 0.4], colors: ["#ffa030", "#e84810"], glow: 1.3}
      fumes: {shape: smoke, rate: 2.5, life: [0.7, 1], axis: up, from: disc, radius: 1, lift: 0.5, speed: [0.6, 1], spread: 10, wind: [0.1, 0.25, 0], size: [0.25, 0.8], colors: ["#58504a00", "#58504ac0", "#8c847c90", "#b0a8a050"]}
      pop: {shape: flare, count: 1, delay: 0.6, life: 0.05, lift: 0.6, speed: 0, size: [1, 0.4], colors: ["#fff6dc", "#ff902000"], glow: 2}
      rounds: {shape: ribbon, count: 3, delay: 0.6, life: [0.3, 0.4], axis: up, lift: 0.6, speed: [5, 8], spread: 45, gravity: 11, drag: 0.8, trail: 0.25, size: [0.1, 0.05], colors: ["#fff0b0", "#ff9028", "#ff501000"], glow: 1.5}
      sparks: {shape: streak, count: 14, delay: 0.6, life: [0.15, 0.35], axis: up, lift: 0.6, speed: [3, 7], spread: 65, gravity: 10, drag: 1.5, size: [0.05, 0.02], colors: ["#fff8e0", "#ffb040", "#ff501000"], glow: 3}
  chimney.smokes:
    family: environment
    bucket: background
    life: 9s
    period: 4.5s
    emitters:
      smoke: {shape: smoke, rate: 2.6, life: [0.75, 1], speed: [0.8, 1], spread: 6, drag: 0.35, wind: [0.16, 0.2, 0], turbulence: 0.2, churn: 0.25, spin: [-0.08, 0.08], size: [0.25, 1], colors: ["#d8d0c4", "#f0e8dcd0", "#f0e8dc70"], glow: 0.15}
  # A blow that tells: a star, and the metal ringing.
  spade.rings:
    family: debris
    life: 0.7s
    shake: 0.2
    emitters:
      star: {shape: flare, count: 1, life: 0.2, speed: 0, size: [1.1, 0.5], colors: ["#fff8e0", "#ffd07000"], glow: 2}
      rings: {shape: ring, count: 2, flat: true, axis: up, over: 0.3, life: 0.5, thickness: 0.1, pattern: solid, size: [0.4, 1.9], colors: ["#fff8e0", "#ffd070", "#ffd07000"], glow: 1}
      spikes: {shape: streak, count: 12, life: [0.25, 0.45], from: shell, radius: 0.25, heading: out, speed: [5, 8], spread: 0, drag: 7, trail: 0.07, size: [0.12, 0.04], colors: ["#fff8e0", "#ffc040", "#ffc04000"], glow: 1.5}
  # A bandage winds up the body, and crosses rise from it.
  dressing.mends:
    family: blood
    life: 1.5s
    emitters:
      bandage: {shape: ribbon, count: 2, life: 0.8, axis: up, ground: true, from: circle, radius: 0.6, lift: 0.15, speed: 1.1, spread: 0, swirl: 1.7, trail: 0.32, size: 0.22, colors: ["#fffcf0", "#fffcf0", "#fffcf000"], glow: 0.8}
      crosses: {shape: glyph, count: 4, delay: 0.15, over: 0.4, life: 0.45, axis: up, from: disc, radius: 0.5, lift: 0.7, speed: [1.2, 1.8], spread: 10, size: [0.3, 1, 0.8], thickness: 0.3, strokes: [[-0.7, 0, 0.7, 0], [0, -0.7, 0, 0.7]], colors: ["#c8ffb0", "#60f050", "#60f050", "#60f05000"], glow: 1}
      circle: {shape: ring, flat: true, axis: up, ground: true, life: 0.6, size: [0.6, 2], thickness: 0.12, colors: ["#b0ff98", "#70e06000"], glow: 0.7}
      motes: {shape: flare, count: 8, over: 0.5, life: [0.3, 0.5], axis: up, radius: 0.5, speed: [0.8, 1.6], spread: 12, size: [0.2, 0.05], colors: ["#e8ffd8", "#70e06000"], glow: 1.5}
