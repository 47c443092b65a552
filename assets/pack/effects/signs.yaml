format: 1

# A monster hunter's five signs. Each traces its glyph at the hand, and is let go after 0.4 s, or 0.9 s if it is charged.
# The soot behind a glyph is what makes it read by day.
content: [hunter.yaml]

cues:
  # A cone of force, that throws rings of dust along the ground.
  sign.gale:
    family: sign
    bucket: hero
    envelope: hunter
    socket: off_hand
    released: true
    life: 2s
    impact: 0.2
    shake: 0.35
    light: {lux: 2, radius: 6, color: "#b8dcf0", life: 0.22, ahead: 1, lift: 0.3}
    emitters:
      soot: {count: 1, follow: true, ahead: 0.3, lift: 0.15, life: 0.34, speed: 0, vary: 0, size: [0.7, 1.25], colors: ["#0c182000", "#0c1820", "#0c1820", "#0c1820", "#0c1820", "#0c182000"]}
      glyph: {shape: glyph, trace: 0.5, follow: true, ahead: 0.3, lift: 0.15, life: 0.34, size: [0.75, 0.75, 0.75, 0.75, 1.1], thickness: 0.11, glow: 1.25,
        colors: ["#9fd8f0", "#9fd8f0", "#c8ecff", "#ffffff", "#9fd8f000"],
        strokes: [[-0.95, -0.15, 0.29, -0.18, 0.58, -0.07, 0.73, 0.17, 0.77, 0.45, 0.63, 0.65, 0.41, 0.76, 0.19, 0.72, 0.03, 0.62, 0, 0.43, 0.05, 0.25, 0.16, 0.17, 0.31, 0.17, 0.41, 0.21, 0.45, 0.32, 0.43, 0.39],
          [-0.7, -0.48, 0.1, -0.45, 0.45, -0.52, 0.58, -0.72, 0.42, -0.9, 0.22, -0.8],
          [-0.85, 0.22, -0.42, 0.24]]}
      fronts: {shape: ring, flat: true, count: 4, delay: 0.2, over: 0.12, life: 0.26, speed: 15, drag: 2.6, size: [0.5, 3], thickness: 0.3, glow: 1, colors: ["#d0ecff", "#70b0d8", "#5080a800"]}
      whorl: {shape: ribbon, count: 6, delay: 0.2, life: 0.3, from: circle, radius: 0.2, speed: [11, 15], over: 0.08, spread: 19, drag: 2.6, swirl: 1.5, trail: 0.2, glow: 1.1, size: [0.05, 0.1, 0.03], colors: ["#e8f6ff", "#a0d0f0", "#5080a800"]}
      gusts: {shape: streak, count: 40, delay: 0.2, over: 0.1, life: [0.1, 0.22], speed: [12, 22], spread: 17, drag: 2.5, swirl: 0.8, trail: 0.07, size: [0.035, 0.012], glow: 0.7, colors: ["#ffffff", "#a8cce000"]}
      main: {shape: smoke, rate: 24, delay: 0.21, over: 0.26, ground: true, ahead: 0.8, lift: 0.35, life: [0.3, 0.5], speed: [5, 12], spread: 13, turn: [-20, 20], drag: 2.6, gravity: -0.8, spin: [-0.3, 0.3], glow: 0.15,
        size: [0.5, 1.5], colors: ["#a8947cd0", "#94806cb0", "#80706060", "#70645800"]}
      near: {shape: smoke, count: 18, delay: 0.23, ground: true, ahead: 1.5, lift: 0.12, axis: up, from: circle, radius: 0.3, heading: out, speed: [3.8, 4.2], spread: 4, drag: 4, gravity: -0.5, life: [0.3, 0.42], glow: 0.15,
        size: [0.35, 0.95], colors: ["#b8a48870", "#a08c7450", "#80746400"]}
      onward: {shape: smoke, count: 20, delay: 0.29, ground: true, ahead: 3.6, lift: 0.15, axis: up, from: circle, radius: 0.4, heading: out, speed: [4.8, 5.4], spread: 4, drag: 4, gravity: -0.6, life: [0.4, 0.55], glow: 0.15,
        size: [0.45, 1.2], colors: ["#b8a48870", "#a08c7450", "#80746400"]}
      leaves: {shape: shard, count: 26, delay: 0.22, over: 0.1, ground: true, lift: 0.3, from: line, length: 3, life: [0.4, 0.68], speed: [4, 10], spread: 35, drag: 2.4, gravity: 2.2, turbulence: 0.25, size: 0.09,
        colors: ["#a8783c", "#7c5428", "#7c5428", "#7c542800"]}
  sign.gale.charged:
    like: sign.gale
    life: 3s
    impact: 0.3
    shake: 0.8
    light: {lux: 3.2, radius: 9, life: 0.2, ahead: 2}
    emitters:
      soot: {life: 0.39, size: [1.2, 2]}
      glyph: {trace: 0.6, life: 0.39, size: [1, 1, 1, 1, 1, 1.5]}
      halo: {shape: ring, pattern: runes, follow: true, ahead: 0.3, lift: 0.15, life: 0.36, size: [2.2, 1.6, 1.45, 1.4, 1.35, 2.2], thickness: 0.2, spin: 0.25, glow: 1.3, colors: ["#9fd8f000", "#9fd8f0", "#9fd8f0", "#e0f4ff", "#9fd8f000"]}
      indrawn: {shape: ribbon, count: 9, over: 0.14, follow: true, ahead: 0.3, lift: 0.15, from: shell, radius: 1.7, heading: in, speed: 3.4, swirl: 1.1, life: 0.16, trail: 0.2, size: 0.05, glow: 0.7, colors: ["#c8e4f400", "#c8e4f4", "#ffffff"]}
      fronts: {count: 5, delay: 0.3, over: 0.12, life: 0.2, speed: 22, drag: 2.4, size: [0.6, 4.8]}
      whorl: {count: 9, delay: 0.3, life: 0.2, speed: [18, 26], spread: 22, size: [0.07, 0.18, 0.04]}
      gusts: {count: 90, delay: 0.3, life: [0.08, 0.17], speed: [16, 30], spread: 20}
      main: {rate: 48, delay: 0.305, over: 0.16, life: [0.28, 0.5], speed: [6, 19], turn: [-24, 24], drag: 2.4, size: [0.5, 2]}
      near: {count: 18, delay: 0.315, ahead: 1.8, speed: [4.2, 4.8], life: [0.25, 0.35], size: [0.4, 1.1]}
      onward: {count: 24, delay: 0.36, ahead: 5, speed: [7.5, 8.2], life: [0.35, 0.48], size: [0.55, 1.5]}
      leaves: {count: 44, delay: 0.31, length: 5, life: [0.35, 0.58], speed: [5, 14]}
      stones: {shape: chunk, count: 18, delay: 0.31, over: 0.07, ground: true, ahead: 0.8, lift: 0.1, from: line, length: 4, radius: 0.6, axis: up, life: [0.4, 0.6], speed: [2.5, 6], spread: 35, gravity: 9.8, bounce: 0.3, size: 0.22, vary: 0.6,
        colors: ["#8c8070", "#70665a"]}

  # A fan of fire.
  sign.cinder:
    family: sign
    bucket: hero
    envelope: hunter
    socket: off_hand
    released: true
    life: 2s
    impact: 0.2
    shake: 0.15
    light: {lux: 3.2, radius: 7, color: "#ff8c38", life: 0.65, flicker: 0.3, ahead: 1.6, lift: 0.3}
    emitters:
      soot: {count: 1, follow: true, ahead: 0.3, lift: 0.15, life: 0.34, speed: 0, vary: 0, size: [0.7, 1.25], colors: ["#200c0600", "#200c06", "#200c06", "#200c06", "#200c06", "#200c0600"]}
      glyph: {shape: glyph, trace: 0.5, follow: true, ahead: 0.3, lift: 0.15, life: 0.34, size: [0.75, 0.75, 0.75, 0.75, 1.1], thickness: 0.11, glow: 1.25,
        colors: ["#ff7a20", "#ff7a20", "#ffa040", "#fff0c0", "#ff5a1000"],
        strokes: [[0, -0.92, -0.42, -0.76, -0.62, -0.36, -0.52, 0.08, -0.4, 0.38, -0.24, 0.06, -0.14, 0.52, 0.12, 0.97, 0.2, 0.5, 0.5, 0.12, 0.62, -0.34, 0.44, -0.75, 0, -0.92],
          [0, -0.62, -0.17, -0.42, 0.05, -0.08, 0.19, -0.42, 0, -0.62],
          [0.62, 0.45, 0.72, 0.72]]}
      main: {shape: flame, rate: 24, delay: 0.2, over: 0.26, ahead: 0.3, life: [0.22, 0.3], speed: [6, 9], spread: 9, turn: [-40, 40], drag: 2.2, gravity: -2.5, trail: 0.12,
        size: [0.25, 0.8, 1, 0.6], glow: 1.1, colors: ["#ffa030", "#ff7818", "#e0400c", "#90200800"]}
      tongues: {shape: flame, count: 46, delay: 0.2, over: 0.17, ahead: 0.2, life: [0.14, 0.24], speed: [7, 13], spread: 11, turn: [-48, 48], drag: 2.6, gravity: -1.5, trail: 0.08,
        size: [0.1, 0.36, 0.42, 0.2], glow: 1.15, colors: ["#ffb040", "#ff8420", "#f05010", "#a0200800"]}
      embers: {shape: streak, count: 60, delay: 0.2, over: 0.22, life: [0.25, 0.58], speed: [4, 13], spread: 12, turn: [-42, 42], drag: 2.8, gravity: -1.2, turbulence: 0.3, size: [0.035, 0.012], glow: 3,
        colors: ["#fff0c0", "#ffa030", "#ff5010", "#a0200000"]}
      fumes: {shape: smoke, count: 12, delay: 0.33, over: 0.16, ahead: 1.4, lift: 0.2, life: [0.35, 0.5], speed: [2.5, 5], spread: 6, turn: [-55, 55], drag: 2.4, gravity: -2.4, spin: [-0.2, 0.2],
        size: [0.5, 1.3], colors: ["#38241c00", "#2c221ea0", "#34302c60", "#40403c00"]}
      licks: {shape: flame, count: 16, delay: 0.32, over: 0.4, ground: true, ahead: 2.5, axis: up, from: disc, radius: 1.2, life: [0.18, 0.28], speed: [0.3, 0.7], spread: 10, trail: 0.2, size: [0.1, 0.3, 0.08], glow: 1.2,
        colors: ["#ff9828", "#ff6818", "#c03008"]}
      scorch: {shape: decal, pattern: scorch, delay: 0.27, life: 0.3, stay: 6s, ground: true, ahead: 2.5, axis: up, size: [1.6, 3.2], colors: ["#14100c00", "#14100cb0"]}
  sign.cinder.charged:
    like: sign.cinder
    life: 3s
    impact: 0.3
    shake: 0.45
    light: {lux: 4.5, radius: 10, life: 0.6, ahead: 2.5}
    emitters:
      soot: {life: 0.39, size: [1.2, 2]}
      glyph: {trace: 0.6, life: 0.39, size: [1, 1, 1, 1, 1, 1.5]}
      halo: {shape: ring, pattern: runes, follow: true, ahead: 0.3, lift: 0.15, life: 0.36, size: [2.2, 1.6, 1.45, 1.4, 1.35, 2.2], thickness: 0.2, spin: 0.25, glow: 1.3, colors: ["#ff7a2000", "#ff7a20", "#ff7a20", "#ffd080", "#ff5a1000"]}
      indrawn: {shape: streak, count: 44, over: 0.17, follow: true, ahead: 0.3, lift: 0.15, from: shell, radius: 1.5, heading: in, speed: 3.8, spread: 0, swirl: 1, life: 0.13, trail: 0.07, size: 0.03, glow: 2.5, colors: ["#ff501000", "#ff8020", "#ffe0a0"]}
      main: {rate: 48, delay: 0.3, over: 0.15, life: [0.17, 0.24], speed: [9, 14], turn: [-50, 50], size: [0.3, 1, 1.3, 0.8]}
      tongues: {count: 90, delay: 0.3, over: 0.14, life: [0.1, 0.18], speed: [11, 19], turn: [-58, 58], size: [0.12, 0.45, 0.55, 0.25]}
      embers: {count: 130, delay: 0.3, over: 0.2, life: [0.2, 0.5], speed: [5, 19], turn: [-58, 58]}
      fumes: {count: 14, delay: 0.44, over: 0.14, ahead: 2, life: [0.28, 0.42], speed: [5, 9], turn: [-65, 65], lift: 0.6, size: [0.6, 1.7]}
      licks: {count: 36, delay: 0.38, over: 0.42, ahead: 3.4, radius: 2, life: [0.14, 0.2], size: [0.12, 0.45, 0.1]}
      scorch: {delay: 0.35, life: 0.2, ahead: 3.4, size: [2.4, 5]}
      wall: {shape: flame, count: 46, delay: 0.4, over: 0.28, ground: true, lift: 0.1, life: [0.14, 0.2], speed: [480, 520], spread: 0, turn: [-52, 52], drag: 100, gravity: -90, trail: 0.02, size: [0.2, 0.8, 0.7, 0.2], glow: 1.15,
        colors: ["#ff9828", "#ff7018", "#e0400c", "#902008"]}

  # A ward of bound light, with warding stones in orbit.
  sign.ward:
    family: sign
    bucket: hero
    envelope: hunter
    socket: off_hand
    released: true
    life: 4s
    impact: 0.1
    light: {lux: 1.5, radius: 5, color: "#ffc458", life: 0.9, ahead: -0.3, lift: 0.3}
    emitters:
      soot: {count: 1, follow: true, ahead: 0.3, lift: 0.15, life: 0.17, speed: 0, vary: 0, size: [0.7, 1.25], colors: ["#20140400", "#201404", "#201404", "#201404", "#201404", "#20140400"]}
      glyph: {shape: glyph, trace: 0.5, follow: true, ahead: 0.3, lift: 0.15, life: 0.17, size: [0.75, 0.75, 0.75, 0.75, 1.1], thickness: 0.11, glow: 1.25,
        colors: ["#ffb838", "#ffb838", "#ffd070", "#fff8d8", "#ffb83800"],
        strokes: [[-0.72, 0.62, -0.3, 0.66, 0, 0.9, 0.32, 0.66, 0.73, 0.6, 0.68, -0.05, 0.42, -0.58, 0, -0.95, -0.43, -0.56, -0.68, -0.04, -0.72, 0.62],
          [0.02, 0.48, 0.33, 0.04, 0, -0.5, -0.32, 0.02, 0.02, 0.48], [0, 0, 0, 0]]}
      bubble: {shape: shell, delay: 0.1, life: 0.84, ground: true, ahead: -0.85, lift: 0.9, size: [0.6, 2.6, 2.4, 2.4, 2.4, 2.4, 2.4, 2.4, 2.4, 2.4, 2.4, 2.4, 2.4, 2.4, 2.4, 2.7], glow: 1.1,
        colors: ["#f8a828", "#e88810", "#d87008", "#e88810", "#d87008", "#e88810", "#d87008", "#e88810", "#d87008", "#e8881000"]}
      girdle: {shape: ring, pattern: runes, flat: true, axis: up, delay: 0.11, life: 0.83, ground: true, ahead: -0.85, lift: 0.95, size: 3, thickness: 0.22, spin: 0.12, glow: 1.08,
        colors: ["#f8a028", "#e88410", "#e88410", "#e88410", "#e88410", "#e88410", "#e88410", "#e8841000"]}
      bands: {shape: ribbon, count: 3, delay: 0.1, life: 0.4, ground: true, ahead: -0.85, lift: 0.1, axis: up, from: circle, radius: 1.1, speed: 1.9, drag: 0.8, swirl: 1.1, trail: 0.4, size: 0.09, glow: 1.2, colors: ["#ffc050", "#f08818", "#e0700800"]}
      main: {shape: flare, rate: 24, delay: 0.1, over: 0.72, ground: true, ahead: -0.85, lift: 0.9, axis: up, from: shell, radius: 1.2, speed: [0, 0.1], swirl: 0.2, life: [0.12, 0.2], size: [0.02, 0.12, 0.02], glow: 1.8, colors: ["#ffe8a0", "#ffb030"]}
      stones: {shape: chunk, count: 7, delay: 0.1, life: 0.85, ground: true, ahead: -0.85, axis: up, from: circle, radius: 1.3, speed: [1.2, 4.5], spread: 0, drag: 3, swirl: -0.22, size: 0.22, vary: 0.35, colors: ["#8c7860", "#6c5c48"]}
      dust: {shape: smoke, count: 16, delay: 0.1, ground: true, ahead: -0.85, lift: 0.1, axis: up, from: circle, radius: 0.8, heading: out, speed: [2.6, 3.2], spread: 4, drag: 3.5, gravity: -0.4, life: [0.18, 0.26], size: [0.4, 0.95],
        colors: ["#a88c6090", "#8c745060", "#70604800"]}
      motes: {shape: shard, count: 30, delay: 0.84, over: 0.04, ground: true, ahead: -0.85, lift: 0.9, from: shell, radius: 1.2, heading: out, speed: [0.3, 1], spread: 20, gravity: 3, life: [0.08, 0.12], size: 0.13, glow: 0.4, colors: ["#ffb838", "#e88410", "#e8841000"]}
  sign.ward.charged:
    like: sign.ward
    life: 6s
    impact: 0.15
    shake: 0.3
    light: {lux: 3, radius: 7, life: 0.85}
    emitters:
      soot: {life: 0.195, size: [1.2, 2]}
      glyph: {trace: 0.6, life: 0.195, size: [1, 1, 1, 1, 1, 1.5]}
      halo: {shape: ring, pattern: runes, follow: true, ahead: 0.3, lift: 0.15, life: 0.18, size: [2.2, 1.6, 1.45, 1.4, 1.35, 2.2], thickness: 0.2, spin: 0.25, glow: 1.3, colors: ["#ffb83800", "#ffb838", "#ffb838", "#fff0c0", "#ffb83800"]}
      indrawn: {shape: ribbon, count: 8, ground: true, ahead: -0.85, lift: 0.05, axis: up, from: circle, radius: 3, heading: in, speed: 3, swirl: 0.4, life: 0.15, trail: 0.35, size: 0.08, glow: 1.1, colors: ["#ffb03000", "#ffb030", "#fff0c0"]}
      bubble: {delay: 0.15, life: 0.8, lift: 0, size: [1, 5.3, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5.4]}
      girdle: {delay: 0.16, life: 0.79, lift: 0.06, size: 5.8, thickness: 0.15, spin: 0.05}
      crown: {shape: ring, pattern: runes, flat: true, axis: up, delay: 0.18, life: 0.77, ground: true, ahead: -0.85, lift: 1.8, size: 3.8, thickness: 0.16, spin: -0.1, glow: 1.08,
        colors: ["#ffd070", "#e88410", "#e88410", "#e88410", "#e88410", "#e88410", "#e88410", "#e8841000"]}
      bands: {count: 5, delay: 0.15, life: 0.28, radius: 2.2, speed: 1.5, swirl: 0.7, size: 0.13}
      main: {rate: 48, delay: 0.15, over: 0.7, lift: 0.2, radius: 2.4, swirl: 0.1, life: [0.08, 0.14]}
      stones: {count: 11, delay: 0.15, life: 0.82, radius: 2.7, swirl: -0.12, size: 0.38}
      dust: {count: 26, delay: 0.15, radius: 1.8, speed: [5, 5.8], life: [0.15, 0.2], size: [0.6, 1.4]}
      motes: {count: 70, delay: 0.88, over: 0.03, lift: 0.3, radius: 2.4, life: [0.06, 0.09], size: 0.2}

  # A trap: a circle of runes on the floor, staked with thorns of light.
  sign.snare:
    family: sign
    bucket: hero
    envelope: hunter
    socket: off_hand
    released: true
    life: 4s
    impact: 0.1
    light: {lux: 1.6, radius: 5.5, color: "#a868ff", life: 0.9, ahead: 2.2}
    emitters:
      soot: {count: 1, follow: true, ahead: 0.3, lift: 0.15, life: 0.17, speed: 0, vary: 0, size: [0.7, 1.25], colors: ["#14082400", "#140824", "#140824", "#140824", "#140824", "#14082400"]}
      glyph: {shape: glyph, trace: 0.5, follow: true, ahead: 0.3, lift: 0.15, life: 0.17, size: [0.75, 0.75, 0.75, 0.75, 1.1], thickness: 0.11, glow: 1.25,
        colors: ["#b070ff", "#b070ff", "#c898ff", "#f8f0ff", "#b070ff00"],
        strokes: &snare [[0, 0.93, -0.16, 0.89, -0.29, 0.77, -0.38, 0.58, -0.41, 0.35, -0.37, 0.09, -0.27, -0.15, -0.11, -0.37, 0.09, -0.53, 0.31, -0.62, 0.52, -0.64, 0.69, -0.58, 0.81, -0.47, 0.85, -0.31, 0.81, -0.13, 0.69, 0.04, 0.5, 0.18, 0.27, 0.28, 0, 0.31, -0.27, 0.28, -0.5, 0.18, -0.69, 0.04, -0.81, -0.13, -0.85, -0.31, -0.81, -0.46, -0.69, -0.58, -0.52, -0.64, -0.31, -0.62, -0.09, -0.53, 0.11, -0.37, 0.27, -0.15, 0.37, 0.09, 0.41, 0.35, 0.38, 0.58, 0.29, 0.77, 0.16, 0.89, 0, 0.93]]}
      burn: {shape: decal, pattern: scorch, delay: 0.1, life: 0.1, stay: 5s, ground: true, ahead: 2.2, axis: up, size: [2, 4.6], colors: ["#180c2860", "#180c28b0"]}
      circle: {shape: ring, pattern: runes, flat: true, axis: up, delay: 0.1, life: 0.88, ground: true, ahead: 2.2, lift: 0.03, size: 3.8, thickness: 0.22, spin: 0.04, glow: 1.15,
        colors: ["#b880ff", "#9040f0", "#8030e0", "#a860ff", "#8030e0", "#a860ff", "#8030e0", "#8030e000"]}
      knot: {shape: glyph, trace: 0.15, flat: true, axis: up, delay: 0.1, life: 0.86, ground: true, ahead: 2.2, lift: 0.03, size: 2.7, thickness: 0.04, spin: -0.03, glow: 1.15,
        colors: ["#e0c8ff", "#b070ff", "#c090ff", "#9850f0", "#c090ff", "#9850f000"], strokes: *snare}
      stakes: {shape: beam, count: 6, delay: 0.12, life: 0.82, ground: true, ahead: 2.2, axis: up, from: circle, radius: 1.9, length: 1.1, spread: 8, swirl: 0.04, turbulence: 0.07, churn: 2, size: [0.09, 0.06, 0.06, 0.06, 0.06, 0], glow: 1.1,
        colors: ["#b070ff", "#9040f0", "#9040f0", "#9040f0", "#9040f080"]}
      main: {shape: flame, rate: 24, delay: 0.11, over: 0.7, ground: true, ahead: 2.2, axis: up, from: circle, radius: 1.8, speed: [0.4, 0.9], spread: 6, swirl: 0.04, trail: 0.3, life: [0.15, 0.24], size: [0.12, 0.36, 0.08], glow: 1.05,
        colors: ["#a860ff", "#8038e0", "#401880"]}
      sparks: {shape: streak, count: 40, delay: 0.1, ground: true, ahead: 2.2, axis: up, from: circle, radius: 1.8, speed: [2, 6], spread: 8, drag: 3, life: [0.08, 0.22], size: [0.035, 0.01], glow: 2.2, colors: ["#ffffff", "#b070ff", "#7030d000"]}
  sign.snare.charged:
    like: sign.snare
    life: 6s
    impact: 0.15
    shake: 0.3
    light: {lux: 2.4, radius: 8, life: 0.85, ahead: 3.2}
    emitters:
      soot: {life: 0.195, size: [1.2, 2]}
      glyph: {trace: 0.6, life: 0.195, size: [1, 1, 1, 1, 1, 1.5]}
      halo: {shape: ring, pattern: runes, follow: true, ahead: 0.3, lift: 0.15, life: 0.18, size: [2.2, 1.6, 1.45, 1.4, 1.35, 2.2], thickness: 0.2, spin: 0.25, glow: 1.3, colors: ["#b070ff00", "#b070ff", "#b070ff", "#f0e0ff", "#b070ff00"]}
      furrows: {shape: ribbon, count: 3, delay: 0.02, life: 0.15, ground: true, ahead: 3.2, lift: 0.06, axis: up, from: circle, radius: 2.8, swirl: 0.5, trail: 0.6, size: 0.12, glow: 1.4, colors: ["#b070ff00", "#c898ff", "#c898ff", "#ffffff"]}
      burn: {delay: 0.15, life: 0.07, stay: 7s, ahead: 3.2, size: [3, 6.6]}
      circle: {delay: 0.15, life: 0.83, ahead: 3.2, size: 5.6, thickness: 0.18}
      knot: {delay: 0.15, life: 0.81, ahead: 3.2, size: 4.2, thickness: 0.035}
      stakes: {count: 9, delay: 0.16, life: 0.78, ahead: 3.2, radius: 2.7, length: 2.4, spread: 0, turbulence: 0.12}
      lid: {shape: ring, pattern: runes, flat: true, axis: up, delay: 0.18, life: 0.76, ground: true, ahead: 3.2, lift: 2.4, size: 5.6, thickness: 0.12, spin: 0.04, glow: 1.2,
        colors: ["#ffffff", "#b070ff", "#9850f0", "#b070ff", "#9850f0", "#b070ff", "#9850f000"]}
      lashes: {shape: beam, count: 14, delay: 0.22, over: 0.66, life: 0.06, ground: true, ahead: 3.2, lift: 1, axis: up, from: circle, radius: 2.7, heading: in, length: 2.7, turbulence: 0.3, churn: 6, size: [0.08, 0.02], glow: 1.8,
        colors: ["#f0e0ff", "#b070ff", "#7030d000"]}
      main: {rate: 48, delay: 0.155, ahead: 3.2, radius: 2.65, speed: [0.5, 1.2], life: [0.1, 0.16], size: [0.12, 0.4, 0.08]}
      sparks: {count: 80, delay: 0.15, ahead: 3.2, radius: 2.7, speed: [3, 9], life: [0.06, 0.16]}

  # A hex that coils toward a mind three metres off, and circles it.
  sign.lull:
    family: sign
    bucket: hero
    envelope: hunter
    socket: off_hand
    released: true
    life: 3.2s
    impact: 0.125
    light: {lux: 1.6, radius: 5, color: "#70e8a8", life: 0.85, ahead: 2.2, lift: 0.5}
    emitters:
      soot: {count: 1, follow: true, ahead: 0.3, lift: 0.15, life: 0.21, speed: 0, vary: 0, size: [0.7, 1.25], colors: ["#061c1200", "#061c12", "#061c12", "#061c12", "#061c12", "#061c1200"]}
      glyph: {shape: glyph, trace: 0.5, follow: true, ahead: 0.3, lift: 0.15, life: 0.21, size: [0.75, 0.75, 0.75, 0.75, 1.1], thickness: 0.11, glow: 1.25,
        colors: ["#50e098", "#50e098", "#90f0c0", "#f0fff4", "#50e09800"],
        strokes: &lull [[-0.97, 0, -0.66, 0.3, -0.34, 0.48, 0, 0.54, 0.35, 0.47, 0.67, 0.28, 0.97, 0, 0.66, -0.28, 0.33, -0.45, 0, -0.5, -0.34, -0.45, -0.67, -0.27, -0.97, 0],
          [0.34, 0, 0.23, 0.22, 0.02, 0.29, -0.17, 0.21, -0.24, 0.03, -0.18, -0.13, -0.04, -0.2, 0.09, -0.15, 0.15, -0.04, 0.12, 0.06, 0.04, 0.1, -0.03, 0.08, -0.05, 0.02],
          [-0.5, -0.56, -0.62, -0.8],
          [0, -0.68, 0, -0.97],
          [0.5, -0.56, 0.63, -0.8]]}
      coils: {shape: ribbon, count: 3, delay: 0.125, life: 0.42, lift: 0.3, from: circle, radius: 0.34, speed: 4.2, drag: 1.1, swirl: 1.7, trail: 0.62, size: [0.08, 0.16, 0.13, 0.05], glow: 1.2, colors: ["#60e8a8", "#18b868", "#109858", "#10985800"]}
      main: {shape: smoke, rate: 24, delay: 0.125, over: 0.32, lift: 0.3, from: circle, radius: 0.22, speed: [3.6, 4.4], spread: 2, drag: 1.1, swirl: 1.2, life: [0.26, 0.34], size: [0.16, 0.6], glow: 0.25,
        colors: ["#389870", "#287858b0", "#20504080", "#20504000"]}
      motes: {shape: flare, count: 16, delay: 0.14, over: 0.25, lift: 0.3, from: circle, radius: 0.4, speed: [2, 4.5], spread: 3, drag: 1.3, swirl: 0.9, life: [0.25, 0.4], size: [0.03, 0.08, 0.02], glow: 1.8, colors: ["#d8ffe8", "#50e098"]}
      wreath: {shape: ribbon, count: 3, delay: 0.36, life: 0.6, ahead: 3, lift: 0.45, axis: up, from: circle, radius: 0.45, swirl: 0.9, trail: 0.36, size: 0.1, glow: 1.1, colors: ["#18b86800", "#30d080", "#18b868", "#18b868", "#10985800"]}
      ripples: {shape: ring, count: 3, delay: 0.36, over: 0.42, life: 0.24, ahead: 3, lift: 0.35, size: [1.7, 0.3], thickness: 0.14, glow: 1, colors: ["#18b86800", "#18b868", "#30d08000"]}
      mark: {shape: glyph, trace: 0.15, delay: 0.38, life: 0.6, ahead: 3, lift: 1.05, size: 0.8, thickness: 0.11, glow: 1.2, colors: ["#60e8a8", "#18b868", "#18b868", "#18b868", "#18b86800"], strokes: *lull}
  sign.lull.charged:
    like: sign.lull
    life: 4.5s
    impact: 0.2
    light: {lux: 2.6, radius: 7, life: 0.8}
    emitters:
      soot: {life: 0.26, size: [1.2, 2]}
      glyph: {trace: 0.6, life: 0.26, size: [1, 1, 1, 1, 1, 1.5]}
      halo: {shape: ring, pattern: runes, follow: true, ahead: 0.3, lift: 0.15, life: 0.24, size: [2.2, 1.6, 1.45, 1.4, 1.35, 2.2], thickness: 0.2, spin: 0.25, glow: 1.3, colors: ["#50e09800", "#50e098", "#50e098", "#e0fff0", "#50e09800"]}
      indrawn: {shape: smoke, count: 16, over: 0.1, follow: true, ahead: 0.3, lift: 0.15, from: shell, radius: 1.3, heading: in, speed: 2.6, spread: 0, swirl: 0.8, life: 0.11, size: [0.6, 0.12], glow: 0.35, colors: ["#24685000", "#38a87880", "#58d098"]}
      coils: {count: 3, delay: 0.2, life: 0.3, radius: 0.55, swirl: 1.5, size: [0.06, 0.16, 0.13, 0.05]}
      main: {rate: 48, delay: 0.2, over: 0.22, radius: 0.25, life: [0.19, 0.25], size: [0.12, 0.45]}
      motes: {count: 36, delay: 0.21, over: 0.2, radius: 0.65, life: [0.2, 0.32]}
      wreath: {count: 4, delay: 0.37, radius: 0.55, size: 0.1}
      ripples: {count: 5, delay: 0.37, over: 0.48, life: 0.18, size: [2.8, 0.3]}
      mark: {delay: 0.38, lift: 1.35, size: 1.2, thickness: 0.06}
      strings: {shape: ribbon, count: 3, delay: 0.38, life: 0.55, ground: true, ahead: 3, axis: up, from: circle, radius: 0.65, speed: 1.3, drag: 0.5, swirl: -0.9, trail: 0.9, size: 0.07, glow: 1.05, colors: ["#18b86800", "#18b868", "#109858", "#10985800"]}
      thrall: {shape: ring, pattern: runes, flat: true, axis: up, delay: 0.37, life: 0.6, ground: true, ahead: 3, lift: 0.03, size: [3, 2.2], thickness: 0.26, spin: -0.08, glow: 1.05, colors: ["#60e8a8", "#18b868", "#109858", "#109858", "#10985800"]}
