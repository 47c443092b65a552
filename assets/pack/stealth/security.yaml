format: 1

# A camera needs a mount, and hangs with its back to a wall. A panel and a beacon have their backs to one too.
kinds:
  security-camera:
    name: Camera
    figure: security-camera
    team: red
    health: 1
    speed: 0
    girth: 0.35
    height: 0.5
    eyes: 0.25
    sight: 8
    cone: 18
    hearing: 0
    scrutiny: 4
    beam: true
    sounds_alarm: true
    sweep: 40

props:
  dumpster: {model: dumpster, lid: dumpster.lid, solid: [1.1, 1.9, 1.15], surface: metal, holds: 2}
  panel: {model: panel}
  beacon: {model: beacon, beacon: true}

figures:
  security-camera:
    machine: {wreck: security-camera.wreck}
    palette: {shell: "#d4d8d0", dark: "#22262a"}
    parts:
      - {bone: base, at: [-0.42, 0, 0.5], size: [0.05, 0.2, 0.3], color: dark}
      - {bone: base, shape: pole, at: [-0.42, 0, 0.52], to: [0.02, 0, 0.52], size: 0.06, color: dark}
      - {shape: pole, at: [0, 0, 0.54], to: [0, 0, 0.3], size: 0.08, color: dark}
      - {at: [0.05, 0, 0.23], size: [0.5, 0.2, 0.19], turn: [0, 26, 0], color: shell}
      - {at: [0.15, 0, 0.3], size: [0.62, 0.25, 0.03], turn: [0, 26, 0], color: shell}
      - {shape: pole, sides: 8, at: [0.25, 0, 0.132], to: [0.34, 0, 0.088], size: 0.15, color: dark}
      - {at: [-0.08, 0, 0.28], size: [0.04, 0.215, 0.04], color: "#ff3a2a", glow: 0.6}

models:
  security-camera.wreck:
    parts:
      - {at: [0.3, 0, 0.1], size: [0.46, 0.2, 0.19], turn: [30, 0, 70], color: "#8a8e88"}
      - {at: [0.75, 0.3, 0.02], size: [0.5, 0.25, 0.03], turn: [-40, 0, 0], color: "#a8aca4"}
      - {shape: pole, sides: 8, at: [0.5, 0.12, 0.08], to: [0.6, 0.18, 0.07], size: 0.15, color: "#22262a"}
  dumpster:
    palette: {paint: "#3f7458", rim: "#2a4c3c", dark: "#14171a", hollow: "#07090a"}
    parts:
      - {at: [0, 0, 0.5], size: [1.04, 1.84, 0.72], profile: [[0.86, 0.97], 1], color: paint}
      - {at: [0, 0, 0.875], size: [0.94, 1.74, 0.03], color: hollow}
      - {at: [-0.48, 0, 1], size: [0.09, 1.74, 0.28], color: hollow}
      - {at: [0.5, 0, 1], size: [0.05, 1.84, 0.29], color: paint}
      - {at: [0, 0.9, 1], size: [1.04, 0.05, 0.29], mirror: true, color: paint}
      - {at: [0, 0.85, 1], size: [0.94, 0.04, 0.27], mirror: true, color: hollow}
      - {at: [0.53, 0, 1.1], size: [0.07, 1.9, 0.08], color: rim}
      - {at: [0, 0.94, 0.78], size: [0.8, 0.09, 0.14], mirror: true, color: rim}
      - {at: [0.49, 0.62, 0.6], size: [0.06, 0.07, 0.92], turn: [0, 5, 0], mirror: true, color: rim}
      - {at: [0.515, 0, 0.72], size: [0.03, 0.5, 0.26], turn: [0, 5, 0], color: "#9c987c"}
      - {shape: pole, at: [-0.34, 0.68, 0.08], to: [-0.34, 0.76, 0.08], size: 0.16, repeat: [2, 1], step: [0.68, 0, 0], mirror: true, color: dark}
  dumpster.lid:
    parts:
      - {at: [0.56, 0, 0.025], size: [1.12, 1.9, 0.05], color: "#30363c"}
      - {at: [0.56, -0.66, 0.065], size: [0.92, 0.2, 0.04], repeat: [4, 1], step: [0, 0.44, 0], color: "#3e464e"}
  panel:
    parts:
      - {at: [0.07, 0, 1.4], size: [0.14, 0.5, 0.7], color: "#8c9498"}
      - {at: [0.145, 0, 1.66], size: [0.01, 0.44, 0.09], color: "#e0b030"}
      - {at: [0.145, -0.1, 1.47], size: [0.012, 0.2, 0.16], color: "#7fe0ff", glow: 1.2}
      - {at: [0.145, 0.13, 1.35], size: [0.012, 0.06, 0.4], color: "#14171a"}
      - {at: [0.19, 0.13, 1.36], size: [0.1, 0.14, 0.05], color: "#c83424"}
      - {at: [0.145, -0.16, 1.26], size: [0.015, 0.035, 0.035], repeat: [3, 2], step: [0, 0.06, 0], step2: [0, 0, -0.07], color: "#22262a"}
      - {shape: pole, at: [0.04, 0, 1.75], to: [0.04, 0, 3.1], size: 0.05, color: "#565c60"}
  beacon:
    parts:
      - {at: [-0.1, 0, -0.15], size: [0.42, 0.22, 0.06], color: "#22262a"}
      - {shape: prism, sides: 8, size: [0.2, 0.2, 0.25], profile: [1, 1, 0.6], color: "#b0241c", glow: 0.15}
