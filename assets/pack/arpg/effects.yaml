format: 1
content: [effects-charms.yaml, effects-pyre.yaml]

# Each outcome of a blow has a shape of its own: a hit is a cut, a block a brace, a parry a ring and a break a split seal.
cues:
  staff.hit:
    family: staff
    bucket: hero
    life: 0.7s
    shake: 0.3
    light: {lux: 0.7, radius: 4, color: "#ffc070", life: 0.25}
    emitters:
      cut: # three strokes that meet at the ends, so that it tapers
        shape: glyph
        life: 0.4
        ahead: 0.7
        trace: 0.12
        size: [1.6, 2.2]
        thickness: 0.07
        strokes:
          - [0.85, 0.65, 0.6, 0.39, 0.34, 0.15, 0.06, -0.08, -0.23, -0.29, -0.53, -0.48, -0.85, -0.65]
          - [0.85, 0.65, 0.62, 0.37, 0.36, 0.11, 0.09, -0.12, -0.2, -0.32, -0.52, -0.5, -0.85, -0.65]
          - [0.85, 0.65, 0.63, 0.34, 0.39, 0.07, 0.12, -0.16, -0.18, -0.36, -0.5, -0.52, -0.85, -0.65]
        colors: ["#140c18", "#140c18", "#140c18", "#140c1800"]
      edge: {shape: glyph, life: 0.26, ahead: 0.7, trace: 0.12, size: [1.6, 2.2], thickness: 0.022, strokes: [[0.95, 0.78, 0.34, 0.2, -0.25, -0.25, -0.95, -0.67, -0.23, -0.28, 0.36, 0.17, 0.95, 0.78]], colors: ["#fff0c0", "#ffb828", "#ff601800"], glow: 1.4}
      star: {shape: flare, count: 1, life: 0.1, ahead: 0.3, speed: 0, size: [0.5, 0.25], colors: ["#fff6dc", "#ffa03000"], glow: 2}
      ink: {shape: streak, count: 9, life: [0.3, 0.5], speed: [4, 8], spread: 80, gravity: 9, drag: 3, trail: 0.05, size: [0.13, 0.05], colors: &ink ["#140c18", "#140c18", "#140c1800"]}
      sparks: {shape: streak, count: 18, life: [0.4, 1], speed: [3, 8], spread: 75, gravity: 12, drag: 2.5, bounce: 0.35, size: [0.05, 0.022], colors: &gold ["#ffe8a0", "#ffb828", "#ff7814", "#d0300800"], glow: 1.4, trail: 0.04}
      crescent: {shape: ribbon, over: 0.001, life: 0.3, from: circle, radius: 0.8, ahead: 0.55, heading: out, speed: 2.5, drag: 6, swirl: 4.6, trail: 0.11, size: [0.16, 0.13, 0.08, 0.02], colors: ["#ffe090", "#ffb028", "#ff6018"], glow: 1.3}
  staff.hit.heavy:
    like: staff.hit
    life: 1s
    shake: 0.7
    light: {lux: 1.1, radius: 6}
    emitters:
      cut:
        life: 0.36
        size: [2.2, 3]
        strokes:
          - [0.85, 0.65, 0.6, 0.39, 0.34, 0.15, 0.06, -0.08, -0.23, -0.29, -0.53, -0.48, -0.85, -0.65]
          - [0.85, 0.65, 0.62, 0.37, 0.36, 0.11, 0.09, -0.12, -0.2, -0.32, -0.52, -0.5, -0.85, -0.65]
          - [0.85, 0.65, 0.63, 0.34, 0.39, 0.07, 0.12, -0.16, -0.18, -0.36, -0.5, -0.52, -0.85, -0.65]
          - [-0.85, 0.65, -0.6, 0.39, -0.34, 0.15, -0.06, -0.08, 0.23, -0.29, 0.53, -0.48, 0.85, -0.65]
          - [-0.85, 0.65, -0.62, 0.37, -0.36, 0.11, -0.09, -0.12, 0.2, -0.32, 0.52, -0.5, 0.85, -0.65]
          - [-0.85, 0.65, -0.63, 0.34, -0.39, 0.07, -0.12, -0.16, 0.18, -0.36, 0.5, -0.52, 0.85, -0.65]
      edge: {life: 0.24, size: [2.2, 3], strokes: [[0.95, 0.78, 0.34, 0.2, -0.25, -0.25, -0.95, -0.67, -0.23, -0.28, 0.36, 0.17, 0.95, 0.78], [-0.95, 0.78, -0.34, 0.2, 0.25, -0.25, 0.95, -0.67, 0.23, -0.28, -0.36, 0.17, -0.95, 0.78]]}
      star: {size: [0.8, 0.35]}
      ink: {count: 16, speed: [5, 10]}
      sparks: {count: 36, speed: [4, 11]}
      gust: {shape: ring, flat: true, life: 0.3, axis: up, ground: true, lift: 0.05, size: [1, 4], thickness: 0.2, colors: ["#ffffffc0", "#ffe8c000"], glow: 0.8}
      crescent: {count: 2, over: 0, life: 0.26, radius: 1.1, swirl: 3.8, size: [0.32, 0.28, 0.16, 0.02]}
  staff.wound: # the player's own, in vermilion
    family: staff
    bucket: hero
    life: 0.9s
    shake: 0.7
    light: {lux: 0.8, radius: 4, color: "#ff4030", life: 0.3}
    emitters:
      strokes: {shape: ribbon, count: 8, life: [0.25, 0.36], heading: back, speed: [9, 14], spread: 80, gravity: 9, drag: 3, trail: 0.2, size: [0.2, 0.15, 0.02], colors: "#c81018", glow: 0.8}
      drops: {shape: streak, count: 20, heading: back, speed: [2, 7], spread: 80, gravity: 12, drag: 1, vanish: true, size: [0.08, 0.04], colors: "#b81018", glow: 0.3}
      stain: {shape: decal, pattern: splat, count: 2, delay: 0.3, over: 0.2, life: 0.2, axis: up, ground: true, from: disc, radius: 0.5, ahead: -1, vary: 0.3, size: [0.2, 0.8], colors: "#a01018d0", stay: 8s}
  staff.block: # a guard that was up, but not in time: dull steel, and heels driven through the snow
    family: staff
    socket: chest
    life: 0.8s
    emitters:
      brace: {shape: glyph, life: 0.45, follow: true, size: [1.5, 2], thickness: 0.13, strokes: [[-0.45, 0.75, -0.8, 0.4, -0.8, -0.4, -0.45, -0.75], [0.45, 0.75, 0.8, 0.4, 0.8, -0.4, 0.45, -0.75]], colors: ["#d8e8ff", "#6890d8", "#4868b000"], glow: 1}
      guard: {shape: shell, pattern: hex, life: 0.4, follow: true, size: [1.5, 1.9], colors: ["#b0d0ff", "#6890d8", "#4868b000"], glow: 1}
      chips: {shape: shard, count: 14, ahead: 0.4, speed: [2, 5], spread: 85, gravity: 12, bounce: 0.3, size: [0.1, 0.05], colors: ["#d8e8ff", "#7088b8", "#7088b800"], glow: 0.7}
      skid: {shape: smoke, count: 5, over: 0.3, life: [0.4, 0.6], ground: true, lift: 0.12, radius: 0.2, speed: [1, 3], spread: 40, drag: 3, gravity: -1, size: [0.2, 0.55], colors: &powder ["#c8d4f0d0", "#a8b8e070"], glow: 0.1}
  staff.parry:
    family: staff
    bucket: hero
    life: 1.4s
    shake: 0.6
    light: {lux: 1.1, radius: 8, color: "#ffe2a8", life: 0.17}
    emitters:
      star: {shape: flare, count: 1, life: 0.08, speed: 0, size: [0.75, 0.2], colors: ["#ffffff", "#ffc05000"], glow: 2}
      peal: {shape: ring, life: 0.2, size: [0.9, 4], thickness: 0.13, colors: ["#fff6d8", "#ffc040", "#ff901800"], glow: 1.5}
      echo: {shape: ring, count: 2, delay: 0.02, over: 0.08, life: 0.2, size: [0.4, 2.5], thickness: 0.06, colors: ["#ffe090", "#ffb030", "#ff801000"], glow: 1.3}
      notches: {shape: ring, pattern: dashes, life: 0.24, size: [1, 2], thickness: 0.14, spin: 0.5, colors: ["#ffd060", "#ffa020", "#ff701000"], glow: 1.2}
      rays: {shape: streak, count: 14, life: [0.06, 0.12], from: shell, radius: 0.35, heading: out, speed: [18, 32], spread: 0, drag: 9, trail: 0.05, size: [0.08, 0.02], colors: ["#ffffff", "#ffd060"], glow: 1.6}
      sparks: {shape: streak, count: 70, life: [0.45, 1], radius: 0.25, speed: [3.5, 9], spread: 150, gravity: 13, drag: 1.3, bounce: 0.45, size: [0.05, 0.028], colors: *gold, glow: 1.4, trail: 0.045}
      gust: {shape: ring, flat: true, life: 0.3, ground: true, lift: 0.05, size: [1, 5.5], thickness: 0.22, colors: ["#ffffffc0", "#ffe8c000"], glow: 0.8}
  staff.break:
    family: staff
    bucket: hero
    life: 1.6s
    shake: 0.8
    light: {lux: 1.1, radius: 9, color: "#ff7838", life: 0.4}
    emitters:
      seal:
        shape: glyph
        life: 0.42
        size: [3.2, 4.8, 5, 5.1, 5.5]
        thickness: 0.075
        strokes:
          - [-0.1, 0.9, -0.95, 0.04, -0.14, -0.84, -0.22, -0.42, 0.02, -0.16, -0.2, 0.14, 0.03, 0.45, -0.1, 0.9]
          - [0.08, 0.84, 0.95, -0.04, 0.04, -0.92, -0.05, -0.48, 0.2, -0.2, -0.02, 0.1, 0.2, 0.42, 0.08, 0.84]
        colors: ["#ffb060", "#ff3818", "#f82818", "#f02818", "#c0101000"]
        glow: 1.3
      brush: {shape: ribbon, count: 3, life: 0.36, from: circle, radius: 1.2, lift: -0.7, heading: out, speed: 4, drag: 3, swirl: 2.6, wind: [0, 0, 1.6], trail: 0.18, size: [0.4, 0.34, 0.04], colors: "#140c18"}
      splinters: {shape: streak, count: 16, life: [0.08, 0.16], from: shell, radius: 0.8, heading: out, speed: [12, 22], spread: 0, drag: 7, trail: 0.07, size: [0.09, 0.02], colors: ["#ffe0a0", "#ff4020"], glow: 1.3}
      gilt: {shape: shard, count: 36, life: [0.6, 1], from: shell, radius: 0.8, heading: out, speed: [3.5, 8], spread: 25, gravity: 10, drag: 1.4, bounce: 0.3, vary: 0.6, size: [0.26, 0.12], colors: ["#ffc840", "#e89818", "#c87814", "#a0501000"], glow: 1}
      crack: {shape: decal, pattern: crack, life: 0.1, ground: true, size: [1.5, 3.4], colors: "#201828d0", stay: 6s}
      gust: {shape: ring, flat: true, life: 0.3, ground: true, lift: 0.05, size: [1.5, 7], thickness: 0.2, colors: ["#ff5030e0", "#e0201000"], glow: 1}
  staff.verdict:
    family: staff
    bucket: hero
    life: 1.6s
    shake: 1
    light: {lux: 0.9, radius: 11, color: "#ffd890", life: 0.4}
    emitters:
      star: {shape: flare, count: 1, life: 0.08, speed: 0, size: [1, 0.3], colors: ["#ffffff", "#ffb03000"], glow: 2}
      shaft: {shape: beam, life: 0.3, axis: up, ground: true, length: 12, size: [0.42, 0.16, 0.08, 0], colors: ["#ffd070", "#ffa020", "#ff7014"], glow: 1.4}
      hoops: {shape: ring, flat: true, count: 3, over: 0.12, life: 0.3, axis: up, lift: -0.8, speed: 9, drag: 2.5, size: [1, 3.6], thickness: 0.12, colors: ["#fff0c0", "#ffb030", "#ff701000"], glow: 1.3}
      coils: {shape: ribbon, count: 3, life: 0.5, axis: up, ground: true, from: circle, radius: 1.1, speed: 9, drag: 1.4, swirl: 2, trail: 0.25, size: [0.22, 0.14, 0.02], colors: ["#ffd860", "#ff9820"], glow: 1.2}
      brush: {shape: ribbon, count: 2, life: 0.45, axis: up, ground: true, from: circle, radius: 1.35, speed: 7, drag: 1.4, swirl: -1.6, trail: 0.28, size: [0.34, 0.24, 0.03], colors: "#140c18"}
      sparks: {shape: streak, count: 70, life: [0.4, 1], axis: up, radius: 0.5, speed: [4, 11], spread: 110, gravity: 12, drag: 1.4, bounce: 0.4, size: [0.045, 0.02], colors: *gold, glow: 1.4}
      leaf: {shape: shard, count: 36, over: 0.15, life: [0.6, 0.85], axis: up, radius: 0.6, speed: [4, 12], spread: 45, gravity: 3, drag: 3, turbulence: 0.3, size: 0.11, colors: ["#ffe890", "#f0a820", "#d0801800"], glow: 1}

  snow.kick:
    family: debris
    life: 0.9s
    emitters:
      powder: {shape: smoke, count: 5, over: 0.2, life: [0.5, 0.8], radius: 0.25, speed: [1.5, 4], spread: 40, drag: 3.5, gravity: 0.6, size: [0.25, 0.65], colors: *powder, glow: 0.1}
      clods: {shape: chunk, count: 12, radius: 0.2, speed: [2, 4.5], spread: 30, gravity: 11, size: 0.08, vary: 0.5, colors: "#e8f0ff", glow: 0.2}
      glitter: {shape: shard, count: 16, radius: 0.3, speed: [1.5, 5], spread: 45, drag: 3, gravity: 2, size: [0.035, 0.02], colors: ["#ffffff", "#c0d8ff00"], glow: 1}
  snow.quake:
    family: debris
    bucket: hero
    life: 1.5s
    shake: 1
    light: {lux: 0.5, radius: 7, color: "#ffb060", life: 0.25}
    emitters:
      skirt: {shape: smoke, count: 10, life: [0.3, 0.5], from: circle, radius: 0.7, lift: 0.1, heading: out, speed: [7, 11], spread: 8, drag: 3.6, gravity: -0.5, size: [0.3, 0.85], colors: *powder, glow: 0.1}
      jets: {shape: streak, count: 16, life: [0.2, 0.36], from: disc, radius: 0.8, speed: [9, 17], spread: 42, gravity: 12, drag: 3, trail: 0.12, size: [0.13, 0.04], colors: ["#f0f4ff", "#f0f4ff", "#d0dcf400"], glow: 0.4}
      flags: {shape: chunk, count: 7, life: [0.7, 1], from: disc, radius: 0.8, speed: [3.5, 7], spread: 42, gravity: 15, bounce: 0.25, vary: 0.5, size: 0.2, colors: "#686478"}
      clods: {shape: shard, count: 34, radius: 0.7, speed: [3, 9], spread: 50, gravity: 13, drag: 0.6, size: [0.11, 0.05], colors: ["#e4ebf6", "#e4ebf6", "#e4ebf600"], glow: 0.3}
      crack: {shape: decal, pattern: crack, life: 0.08, ground: true, size: [2, 3.6], colors: "#1c1424c8", stay: 7s}

  environment.flame: # a brazier's; ask for it for as long as it should burn
    family: environment
    bucket: background
    life: 5s
    period: 1s
    emitters:
      tongues: {shape: flame, rate: 14, life: [0.5, 0.8], from: disc, radius: 0.24, speed: [0.3, 0.7], spread: 10, gravity: -1.4, turbulence: 0.06, size: [0.4, 0.62, 0.2], colors: ["#ffa830", "#ff8020", "#e04010"], glow: 1.1}
      embers: {shape: streak, rate: 5, life: [0.7, 1], radius: 0.3, speed: [1.2, 2.4], spread: 20, gravity: -1, turbulence: 0.25, size: 0.025, colors: *gold, glow: 1.6}
