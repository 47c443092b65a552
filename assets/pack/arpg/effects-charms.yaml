format: 1

cues:
  ember.nova: # a whirl about the caster, which runs out along the floor and stands as a ring of fire
    family: staff
    bucket: hero
    life: 1.8s
    shake: 0.7
    light: {lux: 1.5, radius: 9, color: "#ff8028", life: 0.7, flicker: 0.3}
    emitters:
      whirl: {shape: ribbon, count: 3, life: 0.36, ground: true, from: circle, radius: 0.7, lift: 0.2, heading: out, speed: 1.4, wind: [0, 0, 5], swirl: 2.6, trail: 0.2, size: [0.26, 0.2, 0.03], colors: ["#ffa030", "#ff5014"], glow: 1.3}
      rush: {shape: flame, count: 30, life: [0.17, 0.24], ground: true, from: circle, radius: 0.9, lift: 0.15, heading: out, speed: [9, 12.5], spread: 5, drag: 3.4, gravity: -5, size: [0.3, 0.6, 0.45], colors: &fire ["#ffa028", "#ff7c1c", "#f05014", "#d02c0c80"], glow: 1.25}
      wall: {shape: flame, count: 76, delay: 0.12, over: 0.3, life: [0.2, 0.3], ground: true, from: circle, radius: 3.2, speed: [0.3, 1.4], spread: 12, gravity: -3, swirl: 0.04, vary: 0.4, size: [0.3, 0.6, 0.22], colors: *fire, glow: 1.25}
      embers: {shape: streak, count: 60, over: 0.3, life: [0.35, 0.7], ground: true, from: disc, radius: 3.3, speed: [1.5, 4.5], spread: 25, drag: 1, gravity: -1, swirl: 0.12, turbulence: 0.3, size: [0.04, 0.015], colors: ["#ffe090", "#ff9020", "#e0301000"], glow: 1.6}
      scorch: {shape: decal, pattern: scorch, life: 0.25, ground: true, size: [1.5, 6.5], colors: "#24141470", stay: 4s}
      heat: {shape: ring, flat: true, life: 0.62, ground: true, size: [1.2, 5.6, 6.8, 7, 7.1, 7.1, 7.1], thickness: 0.26, colors: ["#ffc040", "#ff7c1c", "#f05014", "#c0200800"], glow: 1.2}
  ember.cling: # on whoever it catches
    family: staff
    socket: hips
    life: 1.6s
    emitters:
      tongues: {shape: flame, count: 22, over: 0.65, life: [0.22, 0.34], axis: up, from: shell, radius: 0.6, follow: true, speed: [0.6, 1.6], spread: 12, gravity: -3, size: [0.35, 0.7, 0.2], colors: *fire, glow: 1.25}
      smoke: {shape: smoke, count: 5, delay: 0.15, over: 0.4, life: 0.45, axis: up, radius: 0.5, lift: 0.8, speed: [1.5, 2.2], spread: 12, size: [0.4, 1], colors: "#302834b0"}

  mend.bloom: # a lotus opens underfoot, and vines wind up from it
    family: staff
    bucket: hero
    socket: feet
    life: 2s
    light: {lux: 0.7, radius: 5, color: "#70ff9a", lift: 1}
    emitters:
      lotus:
        shape: glyph
        flat: true
        life: 0.75
        axis: up
        lift: 0.06
        spin: 0.06
        size: [3, 4.2]
        thickness: 0.05
        trace: 0.2
        strokes:
          - [0.3, 0, 0.52, -0.18, 0.76, -0.15, 0.97, 0, 0.76, 0.15, 0.52, 0.18, 0.3, 0]
          - [0.21, 0.21, 0.49, 0.24, 0.65, 0.43, 0.69, 0.69, 0.43, 0.65, 0.24, 0.49, 0.21, 0.21]
          - [0, 0.3, 0.18, 0.52, 0.15, 0.76, 0, 0.97, -0.15, 0.76, -0.18, 0.52, 0, 0.3]
          - [-0.21, 0.21, -0.24, 0.49, -0.43, 0.65, -0.69, 0.69, -0.65, 0.43, -0.49, 0.24, -0.21, 0.21]
          - [-0.3, 0, -0.52, 0.18, -0.76, 0.15, -0.97, 0, -0.76, -0.15, -0.52, -0.18, -0.3, 0]
          - [-0.21, -0.21, -0.49, -0.24, -0.65, -0.43, -0.69, -0.69, -0.43, -0.65, -0.24, -0.49, -0.21, -0.21]
          - [0, -0.3, -0.18, -0.52, -0.15, -0.76, 0, -0.97, 0.15, -0.76, 0.18, -0.52, 0, -0.3]
          - [0.21, -0.21, 0.24, -0.49, 0.43, -0.65, 0.69, -0.69, 0.65, -0.43, 0.49, -0.24, 0.21, -0.21]
        colors: ["#a0ff80", "#28d058", "#18b858", "#10904800"]
        glow: 1.1
      vines: {shape: ribbon, count: 3, life: 0.62, axis: up, from: circle, radius: 0.85, follow: true, heading: in, speed: 0.45, wind: [0, 0, 2.4], swirl: 1.3, trail: 0.5, size: [0.16, 0.2, 0.14, 0], colors: ["#c8ff90", "#40e078"], glow: 1.1}
      petals: {shape: flame, count: 10, life: 0.4, axis: up, from: circle, radius: 0.45, heading: out, speed: 2.6, spread: 0, drag: 4, size: [0.15, 0.42, 0.34], vary: 0, colors: ["#70f070", "#20c060", "#18985000"], glow: 1.1}
      leaves: {shape: shard, count: 34, over: 0.35, life: [0.45, 0.65], axis: up, from: circle, radius: 1, speed: [1, 2.6], spread: 20, drag: 0.6, swirl: 0.5, turbulence: 0.15, size: [0.17, 0.1], colors: ["#b0f060", "#30c858", "#20a050", "#20905000"], glow: 1}
      motes: {shape: flare, count: 10, delay: 0.1, over: 0.5, life: [0.25, 0.4], axis: up, radius: 0.8, lift: 1.1, speed: [0.4, 1], spread: 10, size: [0, 0.14, 0], colors: "#d8ffc0", glow: 1.5}
      halo: {shape: ring, flat: true, delay: 0.4, life: 0.35, axis: up, lift: 2.1, follow: true, size: [0.3, 1.5], thickness: 0.08, colors: ["#e8ffc0", "#58e878", "#30d07000"], glow: 1.2}

  tide.cast: # hoops of water, that the lance leaves through
    family: staff
    bucket: hero
    socket: chest
    life: 0.9s
    light: {lux: 0.8, radius: 5, color: "#3898ff", life: 0.5, ahead: 1}
    emitters:
      hoops: {shape: ring, flat: true, count: 3, over: 0.16, life: 0.45, ahead: 0.6, speed: 6, drag: 4, size: [0.7, 2.4], thickness: 0.16, colors: &water ["#a0e4ff", "#2890ff", "#1050e000"], glow: 1.1}
      swell: {shape: ribbon, count: 4, life: 0.65, axis: up, ground: true, from: circle, radius: 1.1, speed: 7, gravity: 11, swirl: 1.3, trail: 0.24, size: [0.42, 0.34, 0.04], colors: ["#40b0ff", "#1050e8"], glow: 1.3}
      drops: {shape: streak, count: 30, axis: up, ground: true, from: circle, radius: 1.1, speed: [2.5, 5.5], spread: 20, gravity: 12, swirl: 0.3, size: [0.05, 0.025], colors: *water, glow: 1}
  tide.wake:
    family: staff
    bucket: hero
    life: 2s
    light: {lux: 0.7, radius: 4, color: "#3898ff", steady: true}
    emitters:
      braid: {shape: ribbon, count: 3, life: 0.4, from: circle, radius: 0.42, follow: true, swirl: 5, trail: 0.3, size: 0.28, colors: ["#50b8ff", "#1860f8"], glow: 1.3}
      drops: {shape: streak, rate: 90, life: [0.15, 0.3], radius: 0.25, speed: [1, 3], spread: 90, gravity: 11, size: [0.05, 0.025], colors: *water, glow: 1}
  tide.burst: # a crown of water, and rime where it falls
    family: staff
    bucket: hero
    life: 1.5s
    scale: 1.4
    shake: 0.6
    light: {lux: 1.2, radius: 7, color: "#3898ff", life: 0.5}
    emitters:
      bubble: {shape: shell, life: 0.16, size: [0.8, 3.2], colors: *water, glow: 1.1}
      crown: {shape: ribbon, count: 14, life: [0.4, 0.58], from: circle, radius: 0.3, heading: out, speed: [6, 11], spread: 35, gravity: 11, drag: 2.2, wind: [0, 0, 1.2], trail: 0.34, size: [0.24, 0.2, 0.03], colors: ["#70ccff", "#2088ff", "#1050e0"], glow: 1.3, ahead: 0.3}
      foam: {shape: smoke, count: 4, life: [0.25, 0.4], radius: 0.4, speed: [5, 9], spread: 110, drag: 4, gravity: 3, size: [0.3, 0.7], colors: ["#c0e8ff", "#60b0ffa0"], glow: 0.7}
      spray: {shape: streak, count: 60, life: [0.4, 0.8], speed: [4, 10], spread: 120, gravity: 13, drag: 1.2, vanish: true, size: [0.06, 0.03], colors: *water, glow: 1}
      steam: {shape: smoke, count: 3, delay: 0.15, over: 0.25, life: [0.45, 0.6], axis: up, radius: 0.6, speed: [1.2, 2.2], spread: 20, size: [0.5, 1], colors: "#b8c8e860", glow: 0.4}
      ripples: {shape: ring, flat: true, count: 3, delay: 0.25, over: 0.3, life: 0.4, axis: up, ground: true, lift: 0.05, size: [1, 4.5], thickness: 0.05, colors: *water, glow: 1}
      rime: {shape: decal, pattern: frost, delay: 0.25, life: 0.4, axis: up, ground: true, size: [1, 4], colors: "#b8e8ffc0", stay: 3s}
