format: 1

overlays:
  rim: {color: "#ff4a30", rim: 0.55}

buffs:
  haste: {speed: 1.5}
  shield: {damage_taken: 0.5}
  carnage: {damage_dealt: 2}
  regeneration: {heal: 8}
  curse: {speed: 0.7, damage_taken: 1.5}
  stoneskin: {speed: 0.6, damage_taken: 0.2}

auras:
  haste:
    decal:
      color: "#ffb818"
      radius: 0.85
      pool: "#301400a0"
      rings: []
      strokes: [[0, 0.92, 0.3, 0.86, 0.54, 0.68, 0.66, 0.42], [0.14, 0.5, 0.34, 0.42, 0.46, 0.22]]
      repeat: 4
      thickness: 0.1
      spin: 0.9
    overlay: {color: "#ffa010", rim: 1.3, bands: 2, band: 1.6, width: 0.22, flow: 1.3, surface: "#50280880"}
    flourish: aura.haste
  shield:
    decal: {color: "#50c0ff", radius: 1.2, pool: "#041840a0", rings: [], strokes: [[-0.48, 0.83, 0.48, 0.83], [-0.24, 0.7, 0.24, 0.7]], repeat: 6, spin: 0.03}
    overlay: {color: "#40b4ff", rim: 1.2, glint: 0.7, surface: "#20487890"}
    flourish: aura.shield
  carnage:
    decal:
      color: "#ff2818"
      radius: 1.1
      pool: "#200000a8"
      rings: [0.5]
      strokes: [[-0.22, 0.47, 0.1, 0.98, 0.22, 0.47]]
      repeat: 7
      spin: -0.08
      pulse: 1.4
    overlay: {color: "#ff1c0c", rim: 2, glow: 0.015, pulse: 1.4, surface: "#240608e8"}
    flourish: aura.carnage
  regeneration:
    decal:
      color: "#60f070"
      radius: 0.95
      pool: "#04280ca0"
      rings: []
      strokes: [[0, 0.3, -0.16, 0.52, -0.17, 0.72, 0, 0.96, 0.17, 0.72, 0.16, 0.52, 0, 0.3]]
      repeat: 6
      thickness: 0.055
      spin: 0.05
      ripple: 0.6
    overlay: {color: "#40f060", rim: 0.7, bands: 1, band: 0.9, width: 0.45, flow: 0.6}
    flourish: aura.regeneration
  curse:
    decal:
      color: "#b048ff"
      pool: "#100020c0"
      rings: [0.96]
      strokes: [[-0.8, 0.46, 0.8, 0.46], [-0.13, 0.84, 0, 0.6, 0.13, 0.84]]
      repeat: 3
      spin: -0.06
      ripple: -0.7
    overlay: {color: "#a038ff", rim: 0.9, bands: 5, band: 0.8, width: 0.25, flow: -0.22, surface: "#201030d0"}
    flourish: aura.curse
  stoneskin:
    decal:
      color: "#ffa850"
      pool: "#181410a0"
      rings: []
      strokes: [[0, 0.25, 0.1, 0.45, -0.04, 0.62, 0.07, 0.95], [-0.04, 0.62, -0.26, 0.72], [0.1, 0.45, 0.36, 0.5, 0.5, 0.68]]
      repeat: 5
      thickness: 0.065
    overlay: {color: "#ffc890", rim: 0.45, glow: 0.02, glint: 0.3, surface: "#78808c"}
    flourish: aura.stoneskin

cues:
  aura.haste:
    family: auras
    socket: hips
    life: 0.9s
    emitters:
      whirl: {shape: ribbon, count: 4, over: 1, axis: up, from: circle, radius: 0.52, lift: -0.8, speed: 1.7, swirl: 2.4, follow: true, trail: 0.22, size: 0.11, colors: ["#ffb02000", "#ffa818", "#ff9810", "#ff9010", "#ff780800"], glow: 1.2}
      lines: {shape: streak, rate: 32, life: [0.2, 0.35], from: box, box: [0.6, 0.6, 1.5], heading: back, speed: [2, 3.5], spread: 2, trail: 0.13, size: 0.035, colors: ["#ffd06000", "#ffb030", "#ff901000"], glow: 0.9}
  aura.shield:
    family: auras
    socket: hips
    life: 3s
    emitters:
      bubble: {shape: shell, pattern: hex, follow: true, axis: up, size: 2.3, spin: 0.33333, colors: ["#30a0ffe0"], glow: 1}
  aura.shield.struck:
    family: auras
    life: 0.35s
    emitters:
      ripple: {shape: ring, flat: true, ahead: 0.7, size: [0.2, 1.1], thickness: 0.14, colors: ["#e0f4ff", "#40a8ff00"], glow: 1.8}
      sparks: {shape: streak, count: 10, ahead: 0.7, spread: 80, speed: [2, 5], drag: 5, size: 0.025, colors: ["#ffffff", "#40a8ff00"], glow: 2}
  aura.carnage:
    family: auras
    socket: chest
    life: 1.4286s
    emitters:
      flames: {shape: flame, rate: 34, life: [0.3, 0.5], axis: up, from: circle, radius: 0.34, lift: -0.3, follow: true, speed: [0.9, 1.7], spread: 14, size: [0.1, 0.3, 0.12], colors: ["#f01806", "#d00802", "#50000000"], glow: 1}
      embers: {shape: streak, rate: 12, life: [0.5, 0.9], axis: up, from: disc, radius: 0.6, ground: true, speed: [1, 2], spread: 10, turbulence: 0.15, trail: 0.06, size: 0.025, colors: ["#ff7040", "#ff200800"], glow: 2}
  aura.regeneration:
    family: auras
    socket: feet
    life: 2s
    emitters:
      crosses: {shape: glyph, count: 11, over: 1, life: [0.5, 0.6], axis: up, from: circle, radius: 0.62, lift: 0.5, follow: true, speed: [1.5, 2.4], drag: 0.8, strokes: [[-0.8, 0, 0.8, 0], [0, -0.8, 0, 0.8]], thickness: 0.45, size: [0.18, 0.32, 0.24], colors: ["#b0ffa0", "#38e850", "#28d848", "#20c04000"], glow: 1.1}
      leaves: {shape: shard, rate: 22, life: [0.4, 0.7], axis: up, from: circle, radius: 0.8, speed: [0.8, 1.8], spread: 5, swirl: 0.35, size: [0.13, 0.06], colors: ["#58d030", "#20b040", "#20c04000"], glow: 0.8}
      hoops: {shape: ring, flat: true, count: 2, over: 1, life: 0.7, axis: up, lift: 0.2, follow: true, speed: 1.4, spread: 0, size: [1.7, 1.35, 0.9], thickness: 0.08, colors: ["#80ff80", "#38e850d0", "#20c04000"], glow: 1}
  aura.curse:
    family: auras
    socket: overhead
    life: 2.4s
    emitters:
      eye:
        shape: glyph
        follow: true
        lift: 0.12
        strokes: [[-0.95, 0, -0.45, 0.38, 0, 0.48, 0.45, 0.38, 0.95, 0, 0.45, -0.38, 0, -0.48, -0.45, -0.38, -0.95, 0], [0, 0.28, 0, -0.28], [0, -0.48, 0, -0.92], [-0.45, -0.38, -0.6, -0.7], [0.45, -0.38, 0.6, -0.7]]
        thickness: 0.13
        size: [0.62, 0.7, 0.62]
        colors: ["#a030ff"]
        glow: 1.1
      pall: {shape: smoke, rate: 9, life: [0.45, 0.6], follow: true, axis: down, from: circle, radius: 0.42, lift: -1.3, speed: [0.5, 0.8], spread: 20, swirl: -0.15, size: [0.15, 0.5], colors: ["#40186800", "#401868a0", "#20083880"]}
      tears: {shape: streak, rate: 7, life: 0.4, follow: true, axis: down, from: circle, radius: 0.35, lift: -0.1, speed: 0.2, gravity: 4, vanish: true, trail: 0.09, size: 0.025, colors: ["#b050ff", "#8020f0"], glow: 0.9}
  aura.stoneskin:
    family: auras
    socket: hips
    life: 4s
    emitters:
      rocks: {shape: chunk, rate: 9, life: 0.3, axis: up, from: circle, radius: 0.85, lift: -0.9, follow: true, speed: [1.6, 5.4], drag: 3.5, spread: 0, swirl: 0.45, spin: [0.1, 0.3], size: [0.24, 0.34, 0.34, 0.34, 0.32, 0], vary: 0.35, colors: ["#848890"], glow: 0.4}
      grit: {shape: chunk, rate: 5, life: 0.2, axis: down, radius: 0.35, lift: 0.2, speed: 0.1, gravity: 6, bounce: 0.2, size: 0.045, colors: ["#989088"]}
      pebbles: {shape: chunk, rate: 12, life: 0.3, axis: up, from: circle, radius: 0.62, lift: -0.9, follow: true, speed: [1.5, 5], drag: 3, spread: 6, swirl: 0.6, size: [0.06, 0.1, 0.1, 0], vary: 0.4, colors: ["#ffb060", "#e08838"], glow: 0.9}

reactions:
  shield-struck: {when: {event: absorbed, id: shield}, cue: aura.shield.struck}
