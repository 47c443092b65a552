format: 1

cues:
  # A spear of flame with a star of side jets, and a case thrown to the right.
  muzzle.flash:
    family: muzzle
    bucket: hero
    cooldown: 0.04s
    life: 0.9s
    shake: 0.3
    light: {lux: 2, radius: 9, color: "#ffdcaa", life: 0.4} # it outlasts the gap in a burst, which then glows and does not strobe
    emitters:
      core: {shape: flare, count: 1, life: 0.06, speed: 1, spread: 0, ahead: 0.05, size: [0.3, 0.16], colors: ["#fff6dc", "#ff9d3c80"], glow: 2}
      spear: {shape: flame, count: 3, life: [0.06, 0.08], from: line, length: 0.45, speed: [6, 7], spread: 3, drag: 9, ahead: 0, size: [0.36, 0.24], colors: ["#ffb040", "#ff7020"], glow: 1.5}
      jets: {shape: flame, count: 5, life: [0.06, 0.07], from: circle, radius: 0.05, heading: out, ahead: 0.04, speed: 4, spread: 8, drag: 14, size: [0.2, 0.15], colors: ["#ffb040", "#ff7020"], glow: 1.5}
      grains: {shape: streak, count: 7, life: [0.08, 0.22], speed: [6, 15], spread: 16, drag: 7, trail: 0.02, size: [0.02, 0.01], colors: ["#ffe9b0", "#ff8a2a"], glow: 3}
      smoke: {shape: smoke, count: 3, delay: 0.04, life: [0.4, 0.7], speed: [1, 3.4], spread: 10, drag: 5, gravity: -1.4, size: [0.1, 0.42], colors: ["#d8d8d8a0", "#b8b8b830"], glow: 0.15}
      case: {shape: chunk, count: 1, life: 1, ahead: -0.35, turn: [80, 105], speed: [1.8, 2.4], spread: 10, gravity: 9.8, bounce: 0.35, size: 0.04, colors: "#f0c050", glow: 0.4}
      tracer: {shape: tracer, life: 0.6, speed: 110, size: 0.035, colors: "#ffd9a0", glow: 2.5}
  # Hardly a flame: a needle of gas, a smoke ring, and a wisp that curls from the can.
  muzzle.suppressed:
    family: muzzle
    bucket: hero
    cooldown: 0.04s
    life: 0.9s
    shake: 0.16
    light: {lux: 1.6, radius: 4, color: "#ffd9a8", life: 0.09}
    emitters:
      core: {shape: flare, count: 1, life: 0.06, speed: 1, spread: 0, size: [0.17, 0.09], colors: ["#fff0d0", "#ffa04080"], glow: 2}
      needle: {shape: streak, count: 6, life: [0.1, 0.18], speed: [5, 12], spread: 5, drag: 12, trail: 0.12, size: [0.05, 0.02], colors: ["#dceaff", "#dceaffc0", "#9cc0ee00"], glow: 1}
      ring: {shape: ring, count: 2, over: 0.12, flat: true, life: 0.55, speed: [2, 3], drag: 4, size: [0.06, 0.42], pattern: solid, thickness: 0.2, colors: ["#dfe6eec0", "#c0c8d000"], glow: 0.45}
      wisp: {shape: smoke, count: 7, over: 0.25, life: [0.45, 0.7], speed: [0.3, 1.6], spread: 8, drag: 4, gravity: -1.6, turbulence: 0.04, size: [0.05, 0.24], colors: ["#dfe6eeb0", "#c0c8d020"], glow: 0.3}
      case: {shape: chunk, count: 1, life: 1, ahead: -0.24, turn: [85, 110], speed: [1.4, 1.9], spread: 10, gravity: 9.8, bounce: 0.35, size: 0.03, colors: "#f0c050", glow: 0.4}
      tracer: {shape: tracer, life: 0.5, speed: 90, size: 0.018, colors: "#d8e6ff", glow: 1}
