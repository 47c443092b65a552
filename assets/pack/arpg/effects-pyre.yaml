format: 1

# The fire of the keeper's second phase.
cues:
  pyre.gather: # drawn in for the 100 frames that he kneels
    family: staff
    bucket: hero
    life: 1.7s
    light: {lux: 1.1, radius: 7, color: "#ff8028", steady: true, flicker: 0.4}
    emitters:
      threads: {shape: ribbon, count: 18, delay: 0.15, over: 0.6, life: 0.26, from: shell, radius: 3, heading: in, speed: 6.2, swirl: 0.9, trail: 0.2, size: [0.04, 0.2, 0.1], colors: ["#e03810", "#ffb030"], glow: 1.3}
      embers: {shape: streak, count: 70, delay: 0.1, over: 0.7, life: 0.22, from: shell, radius: 2.8, heading: in, speed: [5, 7], spread: 0, swirl: 0.5, trail: 0.05, size: [0.02, 0.045], colors: ["#ff501000", "#ff8020", "#ffd060"], glow: 1.5}
      circle: {shape: ring, pattern: runes, flat: true, delay: 0.15, life: 0.85, ground: true, lift: 0.05, spin: 0.2, size: [6.5, 5.6, 5, 4.2, 2], thickness: 0.16, colors: ["#e0281000", "#f03810", "#ff6018", "#ffb030"], glow: 1.1}
      licks: {shape: flame, count: 30, delay: 0.35, over: 0.5, life: [0.16, 0.24], ground: true, from: circle, radius: 1.1, speed: [0.8, 2.4], spread: 8, swirl: 0.4, size: [0.3, 0.7, 0.25], colors: &fire ["#ffa028", "#ff7c1c", "#f05014", "#d02c0c80"], glow: 1.25}
  pyre.eruption:
    family: staff
    bucket: hero
    life: 2.2s
    shake: 1
    light: {lux: 1.5, radius: 9, color: "#ff9030", life: 0.7, flicker: 0.3}
    emitters:
      column: {shape: flame, count: 34, over: 0.36, life: [0.18, 0.28], ground: true, from: circle, radius: 1.25, speed: [4, 11], spread: 9, drag: 1, swirl: 0.6, size: [0.42, 0.7, 0.3], colors: *fire, glow: 1.25}
      skirt: {shape: flame, count: 34, life: [0.18, 0.26], ground: true, from: circle, radius: 1, lift: 0.1, heading: out, speed: [9, 13], spread: 4, drag: 3, gravity: -4, size: [0.3, 0.48, 0.22], colors: *fire, glow: 1.25}
      coils: {shape: ribbon, count: 2, life: 0.4, ground: true, from: circle, radius: 1.6, speed: 8, swirl: 1.8, trail: 0.3, size: [0.24, 0.18, 0.03], colors: ["#ffc040", "#ff5014"], glow: 1.3}
      embers: {shape: streak, count: 60, over: 0.3, life: [0.3, 0.7], radius: 1.2, speed: [5, 13], spread: 80, drag: 2, gravity: -1, turbulence: 0.3, size: [0.045, 0.02], colors: &embers ["#ffe090", "#ff9020", "#e0301000"], glow: 1.6}
      plates: {shape: shard, count: 20, life: [0.5, 0.8], radius: 0.8, speed: [4, 9], spread: 100, gravity: 11, bounce: 0.3, size: 0.26, colors: ["#687890", "#485468", "#48546800"]}
      smoke: {shape: smoke, count: 4, delay: 0.12, over: 0.3, life: [0.4, 0.55], radius: 0.8, lift: 2.2, speed: [2, 3.5], spread: 25, size: [1, 2], colors: ["#502820c0", "#282030c0"]}
      scorch: &scorch {shape: decal, pattern: scorch, life: 0.15, axis: up, ground: true, size: [2, 5], colors: "#1c101098", stay: 7s}
  pyre.blade: # from the wind-up to the end of the swing
    family: staff
    socket: fx_weapon
    life: 1.5s
    emitters:
      tongues: {shape: flame, rate: 60, over: 0.78, life: [0.14, 0.22], axis: up, way: 0.85, radius: 0.25, speed: [0.4, 1.2], spread: 25, gravity: -3, size: [0.45, 0.6, 0.2], colors: *fire, glow: 1.25}
      embers: {shape: streak, rate: 26, over: 0.7, life: [0.2, 0.3], axis: up, way: 0.85, radius: 0.3, speed: [0.5, 2], spread: 90, gravity: -1.5, turbulence: 0.2, size: [0.035, 0.015], colors: *embers, glow: 1.6}
      sheet: {shape: ribbon, life: 0.85, way: 0.88, follow: true, trail: 0.22, size: [0.3, 0.55, 0.55, 0.5, 0], colors: "#ff6818", glow: 1.3}
  pyre.quake: # fire comes up through the broken floor
    family: staff
    bucket: hero
    life: 2s
    light: {lux: 1.3, radius: 7, color: "#ff7020", life: 0.7, flicker: 0.3, lift: 0.6}
    emitters:
      geyser: {shape: flame, count: 12, over: 0.08, life: [0.18, 0.28], from: disc, radius: 0.6, speed: [4, 10], spread: 28, drag: 2.5, size: [0.5, 0.9, 0.3], colors: *fire, glow: 1.25}
      vents: {shape: flame, count: 34, delay: 0.08, over: 0.6, life: [0.18, 0.28], ground: true, from: disc, radius: 1.9, speed: [0.2, 0.8], spread: 8, gravity: -2, vary: 0.4, size: [0.25, 0.55, 0.15], colors: *fire, glow: 1.25}
      embers: {shape: streak, count: 36, life: [0.3, 0.8], speed: [4, 10], spread: 55, gravity: 11, drag: 1, bounce: 0.3, size: [0.04, 0.02], colors: *embers, glow: 1.6}
      seams: {shape: decal, pattern: crack, ground: true, size: 4.4, colors: ["#ffc040", "#ff5010", "#c0200800"], glow: 1.5}
      scorch: {<<: *scorch, size: [1.5, 3.6]}
  pyre.wake:
    family: staff
    bucket: hero
    life: 2s
    light: {lux: 0.9, radius: 5, color: "#ff7020", steady: true, flicker: 0.3}
    emitters:
      middle: &wing {shape: flame, rate: 36, life: [0.1, 0.16], radius: 0.4, speed: [1, 3], heading: back, spread: 20, gravity: -5, size: [0.6, 0.7, 0.2], colors: *fire, glow: 1.25}
      left: {<<: *wing, rate: 24, aside: -0.95, ahead: -0.3, radius: 0.25, size: [0.45, 0.5, 0.15]}
      right: {<<: *wing, rate: 24, aside: 0.95, ahead: -0.3, radius: 0.25, size: [0.45, 0.5, 0.15]}
      embers: {shape: streak, rate: 40, life: [0.2, 0.4], radius: 0.9, speed: [1, 3], spread: 60, gravity: 3, turbulence: 0.2, size: [0.035, 0.015], colors: *embers, glow: 1.6}
  pyre.burst:
    family: staff
    bucket: hero
    life: 1.3s
    shake: 0.6
    light: {lux: 1.3, radius: 6, color: "#ff9830", life: 0.6}
    emitters:
      ball: {shape: smoke, count: 5, life: [0.25, 0.4], radius: 0.3, speed: [1.5, 3.5], spread: 90, drag: 4, gravity: -4, size: [0.7, 1.5], colors: ["#ffc040", "#ff6818", "#902010"], glow: 1.2}
      tongues: {shape: flame, count: 16, over: 0.1, life: [0.25, 0.45], radius: 0.3, speed: [3, 7], spread: 85, drag: 4, gravity: -7, size: [0.5, 0.9, 0.25], colors: *fire, glow: 1.25}
      embers: {shape: streak, count: 30, life: [0.4, 1], speed: [3, 9], spread: 85, gravity: 10, drag: 1.5, bounce: 0.3, size: [0.04, 0.015], colors: *embers, glow: 1.6}
      smoke: {shape: smoke, count: 4, delay: 0.2, over: 0.2, life: 0.6, axis: up, radius: 0.4, lift: 0.5, speed: [1, 2], spread: 20, size: [0.6, 1.4], colors: "#302834b0"}
      scorch: {<<: *scorch, size: [1, 2.6]}
  pyre.ashes:
    family: staff
    bucket: hero
    life: 6s
    light: {lux: 0.7, radius: 8, color: "#ffb050"}
    emitters:
      motes: {shape: shard, count: 130, over: 0.6, life: [0.25, 0.4], from: disc, radius: 1.2, lift: -0.8, speed: [0.6, 1.8], spread: 20, gravity: -0.6, swirl: 0.2, turbulence: 0.35, churn: 0.4, wind: [0.2, 0.4, 0], size: [0.08, 0.03], colors: ["#ffe09000", "#ffd060", "#ff9020", "#ff501000"], glow: 1.6}
      flakes: {shape: shard, count: 70, delay: 0.1, over: 0.5, life: [0.3, 0.4], radius: 1, speed: [0.4, 1.3], spread: 40, gravity: -0.3, swirl: 0.15, turbulence: 0.4, churn: 0.4, wind: [0.3, 0.6, 0], size: [0.15, 0.06], colors: ["#20182000", "#201820", "#585060", "#58506000"]}
      spirit: {shape: ribbon, count: 3, delay: 0.12, over: 0.35, life: 0.5, from: circle, radius: 0.7, lift: -1, speed: 2.2, swirl: 0.45, wind: [0.15, 0.3, 0], trail: 1.1, size: [0, 0.1, 0.07, 0], colors: ["#ffd060", "#ff9020"], glow: 1.2}
      ash: {<<: *scorch, delay: 0.15, life: 0.5, size: [1, 3], colors: "#282430c0", stay: 20s}
