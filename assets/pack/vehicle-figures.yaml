# A body for each engine in vehicles.yaml. A kind makes a vehicle of the two: {figure: vehicle.jeep, engine: jeep, height: 2}.
format: 1

figures:
  vehicle.jeep:
    machine: {}
    palette: &paints {olive: "#5c6c3c", blue: "#34688c", red: "#b83424", ochre: "#d89c2c", pale: "#c4c8cc", dark: "#22262a", glass: "#24404c", lamp: "#fff0c0"}
    parts:
      - {at: [0, 0, 0.75], size: [3.4, 1.5, 0.55], color: olive}
      - {at: [1.1, 0, 1.1], size: [1.2, 1.3, 0.25], profile: [1, 0.9], color: olive}
      - {at: [0.45, 0, 1.45], size: [0.08, 1.4, 0.6], turn: [0, -12, 0], color: glass}
      - {at: [-0.3, 0.35, 1.2], size: [0.2, 0.5, 0.6], mirror: true, color: dark}
      - {shape: pole, sides: 8, at: [-1.7, 0, 1], to: [-1.95, 0, 1], size: 0.75, color: dark}
      - {shape: pole, sides: 10, at: [-1.1, 0.6, 0.4], to: [-1.1, 0.9, 0.4], size: 0.8, repeat: [2, 1], step: [2.2, 0, 0], mirror: true, color: dark}
      - {shape: pole, sides: 6, at: [-1.1, 0.85, 0.4], to: [-1.1, 0.93, 0.4], size: 0.4, repeat: [2, 1], step: [2.2, 0, 0], mirror: true, color: olive}
      - {at: [1.7, 0.52, 0.88], size: [0.06, 0.2, 0.2], mirror: true, glow: 1.2, color: lamp}
      - {at: [1.7, -0.27, 0.82], size: [0.04, 0.07, 0.34], repeat: [5, 1], step: [0, 0.135, 0], color: dark}
      - {at: [1.8, 0, 0.52], size: [0.16, 1.7, 0.14], color: dark}
      - {at: [-1.1, 0.8, 0.88], size: [1.1, 0.3, 0.08], repeat: [2, 1], step: [2.2, 0, 0], mirror: true, color: olive}
      - {shape: pole, sides: 3, at: [-1.55, -0.65, 1], to: [-1.8, -0.65, 2.5], size: 0.03, color: dark}
  vehicle.truck:
    machine: {}
    palette: *paints
    parts:
      - {at: [0, 0, 0.7], size: [6, 1.5, 0.3], color: dark}
      - {at: [-0.9, 0, 1.9], size: [4.2, 2.2, 2.1], profile: [1, 1, 1, [1, 0.8]], color: pale}
      - {at: [2.2, 0, 1.15], size: [1.7, 2.1, 1.1], bevel: 0.1, color: blue}
      - {at: [2.1, 0, 2], size: [1.4, 2, 0.7], profile: [1, 0.88], color: glass}
      - {at: [2.1, 0, 2.4], size: [1.3, 1.8, 0.12], color: blue}
      - {shape: pole, sides: 10, at: [-2.2, 0.8, 0.5], to: [-2.2, 1.1, 0.5], size: 1, repeat: [2, 1], step: [1.1, 0, 0], mirror: true, color: dark}
      - {shape: pole, sides: 10, at: [2.1, 0.8, 0.5], to: [2.1, 1.1, 0.5], size: 1, mirror: true, color: dark}
      - {shape: pole, sides: 6, at: [-2.2, 1.05, 0.5], to: [-2.2, 1.13, 0.5], size: 0.5, repeat: [2, 1], step: [1.1, 0, 0], mirror: true, color: pale}
      - {shape: pole, sides: 6, at: [2.1, 1.05, 0.5], to: [2.1, 1.13, 0.5], size: 0.5, mirror: true, color: pale}
      - {at: [3.05, 0.7, 1.05], size: [0.06, 0.28, 0.2], mirror: true, glow: 1.2, color: lamp}
      - {at: [3.05, 0, 1], size: [0.05, 0.9, 0.08], repeat: [4, 1], step: [0, 0, 0.15], color: dark}
      - {at: [3.1, 0, 0.65], size: [0.2, 2.15, 0.22], color: pale}
      - {at: [-0.9, 0, 1.5], size: [4.22, 2.24, 0.3], color: red}
      - {shape: pole, at: [1.3, 0.95, 0.9], to: [1.3, 0.95, 3.1], size: 0.15, color: dark}
  vehicle.tank:
    machine: {}
    palette: *paints
    parts:
      - {at: [0, 0, 1], size: [5, 2.2, 0.8], profile: [1, [0.82, 0.95]], color: olive}
      - {at: [0, 1.25, 0.5], size: [5.2, 0.6, 0.95], profile: [[0.78, 1], 1, [0.95, 1]], mirror: true, color: dark}
      - {shape: pole, sides: 8, at: [-1.6, 1.4, 0.42], to: [-1.6, 1.6, 0.42], size: 0.62, repeat: [5, 1], step: [0.8, 0, 0], mirror: true, color: olive}
      - {at: [-0.2, 0, 1.75], size: [2.4, 1.9, 0.7], bevel: 0.25, profile: [1, 0.8], color: olive}
      - {shape: pole, sides: 8, at: [0.8, 0, 1.8], to: [4, 0, 1.95], size: 0.2, color: dark}
      - {shape: prism, sides: 8, at: [-0.5, 0.35, 2.2], size: [0.7, 0.7, 0.22], color: olive}
      - {shape: pole, sides: 8, at: [3.7, 0, 1.936], to: [4.1, 0, 1.955], size: 0.3, color: olive}
      - {at: [0, 1.27, 1.02], size: [5.1, 0.7, 0.1], mirror: true, color: olive}
      - {at: [2.3, 0.75, 1.2], size: [0.14, 0.2, 0.16], mirror: true, glow: 1.2, color: lamp}
      - {shape: pole, sides: 3, at: [-1, -0.5, 2], to: [-1.3, -0.5, 3.6], size: 0.03, color: dark}
  vehicle.motorbike:
    machine: {}
    palette: *paints
    parts:
      - {shape: pole, sides: 10, at: [-0.75, -0.08, 0.36], to: [-0.75, 0.08, 0.36], size: 0.72, repeat: [2, 1], step: [1.5, 0, 0], color: dark}
      - {at: [0, 0, 0.5], size: [0.6, 0.35, 0.4], color: pale}
      - {at: [0.2, 0, 0.87], size: [0.6, 0.34, 0.26], bevel: 0.25, profile: [1, 0.7], color: red}
      - {at: [-0.45, 0, 0.84], size: [0.75, 0.28, 0.12], color: dark}
      - {shape: pole, sides: 8, at: [0.75, 0.1, 0.36], to: [0.45, 0.1, 1.15], size: 0.06, mirror: true, color: pale}
      - {shape: pole, sides: 8, at: [0.45, -0.4, 1.15], to: [0.45, 0.4, 1.15], size: 0.05, color: dark}
      - {shape: pole, sides: 8, at: [0, 0.22, 0.35], to: [-1, 0.22, 0.45], size: 0.1, mirror: true, color: pale}
      - {shape: pole, sides: 6, at: [-0.75, 0.03, 0.36], to: [-0.75, 0.11, 0.36], size: 0.4, repeat: [2, 1], step: [1.5, 0, 0], mirror: true, color: pale}
      - {at: [0.62, 0, 1], size: [0.12, 0.18, 0.18], glow: 1.2, color: lamp}
      - {at: [-0.75, 0, 0.77], size: [0.6, 0.2, 0.05], repeat: [2, 1], step: [1.5, 0, 0], color: red}
  vehicle.sports-car:
    machine: {}
    palette: *paints
    parts:
      - {at: [0, 0, 0.5], size: [4.3, 1.8, 0.5], bevel: 0.15, profile: [1, [0.92, 0.95]], color: red}
      - {at: [-0.3, 0, 0.95], size: [2.4, 1.5, 0.42], profile: [1, [0.45, 0.8]], color: glass}
      - {at: [-1.95, 0, 1.08], size: [0.4, 1.7, 0.06], color: dark}
      - {at: [-1.9, 0.55, 0.9], size: [0.2, 0.06, 0.34], mirror: true, color: dark}
      - {shape: pole, sides: 10, at: [-1.3, 0.68, 0.36], to: [-1.3, 0.98, 0.36], size: 0.72, repeat: [2, 1], step: [2.65, 0, 0], mirror: true, color: dark}
      - {shape: pole, sides: 6, at: [-1.3, 0.93, 0.36], to: [-1.3, 1.01, 0.36], size: 0.46, repeat: [2, 1], step: [2.65, 0, 0], mirror: true, color: pale}
      - {at: [2, 0.45, 0.66], size: [0.14, 0.34, 0.08], mirror: true, glow: 1.2, color: lamp}
      - {at: [2.12, 0, 0.38], size: [0.08, 1, 0.16], color: dark}
      - {at: [-0.3, 0, 1.17], size: [1.1, 1.2, 0.04], color: red}
      - {at: [1.42, 0.14, 0.755], size: [1.05, 0.16, 0.02], mirror: true, color: pale}
  vehicle.steam-engine:
    machine: {}
    palette: *paints
    parts:
      - {shape: pole, sides: 8, at: [-1, 0, 1.7], to: [2.4, 0, 1.7], size: 1.4, color: olive}
      - {shape: pole, sides: 8, at: [2, 0, 2.2], to: [2, 0, 3.3], size: 0.4, profile: [1, 1, 1.5], color: dark}
      - {shape: pole, sides: 8, at: [0.6, 0, 2.2], to: [0.6, 0, 2.75], size: 0.55, color: ochre}
      - {at: [-1.7, 0, 1.95], size: [1.5, 1.8, 1.9], color: red}
      - {at: [-1.7, 0, 2.4], size: [0.8, 1.84, 0.55], color: glass}
      - {at: [-1.7, 0, 2.98], size: [1.9, 2, 0.15], color: dark}
      - {at: [0, 0, 0.9], size: [5.2, 1.3, 0.25], color: red}
      - {shape: pole, sides: 10, at: [-1.5, 0.7, 0.65], to: [-1.5, 0.85, 0.65], size: 1.3, repeat: [3, 1], step: [1.5, 0, 0], mirror: true, color: dark}
      - {shape: pole, sides: 6, at: [-1.5, 0.8, 0.65], to: [-1.5, 0.88, 0.65], size: 1, repeat: [3, 1], step: [1.5, 0, 0], mirror: true, color: red}
      - {at: [0, 0.92, 0.5], size: [3.2, 0.05, 0.1], bob: [0.12, 2], mirror: true, color: pale}
      - {shape: pole, sides: 8, at: [-0.4, 0, 1.7], to: [-0.3, 0, 1.7], size: 1.46, repeat: [3, 1], step: [0.9, 0, 0], color: ochre}
      - {shape: pole, sides: 8, at: [2.4, 0, 1.7], to: [2.55, 0, 1.7], size: 1.2, color: dark}
      - {at: [2.55, 0, 2.3], size: 0.26, glow: 1.2, color: lamp}
      - {at: [2.7, 0, 0.5], size: [0.8, 1.5, 0.7], profile: [1, [0.2, 0.85]], color: red}
  vehicle.walker:
    machine: {}
    palette: *paints
    parts:
      - {at: [0, 0, 3], size: [2, 1.7, 1.3], bevel: 0.2, profile: [0.7, 1, 0.8], color: ochre}
      - {at: [0.9, 0, 3.1], size: [0.3, 1, 0.35], color: glass}
      - {shape: pole, sides: 8, at: [0, 0.95, 2.7], to: [-0.6, 1.05, 1.4], size: 0.45, mirror: true, color: pale}
      - {shape: pole, sides: 8, at: [-0.6, 1.05, 1.4], to: [0, 1.05, 0.15], size: 0.3, mirror: true, color: dark}
      - {at: [0.15, 1.05, 0.1], size: [1.2, 0.6, 0.2], mirror: true, color: ochre}
      - {shape: ball, at: [-0.6, 1.05, 1.4], size: 0.62, mirror: true, color: ochre}
      - {shape: pole, sides: 8, at: [0, 0.7, 2.7], to: [0, 1.25, 2.7], size: 0.75, mirror: true, color: dark}
      - {at: [0.85, 0.3, 2.7], size: [0.14, 0.2, 0.12], mirror: true, glow: 1.2, color: lamp}
      - {shape: pole, sides: 3, at: [-0.5, -0.4, 3.6], to: [-0.6, -0.4, 4.6], size: 0.04, color: dark}
  vehicle.hovercraft:
    machine: {}
    palette: *paints
    parts:
      - {at: [0, 0, 0.35], size: [5.4, 3, 0.7], bevel: 0.3, profile: [0.9, 1, 0.9], color: dark}
      - {at: [0, 0, 0.8], size: [4.6, 2.4, 0.25], bevel: 0.25, color: ochre}
      - {at: [0.7, 0, 1.3], size: [2, 1.6, 0.8], profile: [1, [0.7, 0.85]], color: glass}
      - {at: [0.7, 0, 1.74], size: [1.5, 1.4, 0.1], color: pale}
      - {shape: pole, sides: 8, at: [-2, 0.65, 1.55], to: [-1.5, 0.65, 1.55], size: 1.2, mirror: true, color: red}
      - {shape: pole, sides: 8, at: [-1.55, 0.65, 1.55], to: [-1.48, 0.65, 1.55], size: 1, mirror: true, color: dark}
      - {at: [-1.45, 0.65, 1.55], size: [0.04, 0.9, 0.14], spin: [0, 0, 900], mirror: true, color: pale}
      - {at: [1.3, 0.4, 1.85], size: [0.12, 0.22, 0.12], mirror: true, glow: 1.2, color: lamp}
  vehicle.boat:
    machine: {}
    palette: *paints
    parts:
      - {at: [-0.6, 0, 0.4], size: [4, 2.2, 1], profile: [[0.92, 0.7], 1], color: blue}
      - {shape: prism, sides: 4, at: [1.4, 0, 0.4], size: [2.2, 2.2, 1], turn: [45, 0, 0], profile: [0.7, 1], color: blue}
      - {at: [0, 0, 1.5], size: [1.7, 1.4, 1.2], color: pale}
      - {at: [0, 0, 1.7], size: [1.74, 1.44, 0.4], color: glass}
      - {at: [0, 0, 2.15], size: [2, 1.7, 0.1], color: red}
      - {shape: pole, sides: 8, at: [-1.4, 0, 0.9], to: [-1.4, 0, 2.4], size: 0.4, color: red}
      - {at: [-0.6, 0, 0.92], size: [3.9, 2.1, 0.06], color: ochre}
      - {shape: pole, sides: 8, at: [-1.9, 1, 0.55], to: [-1.9, 1.2, 0.55], size: 0.5, repeat: [3, 1], step: [1.2, 0, 0], mirror: true, color: dark}
      - {shape: pole, sides: 4, at: [0.3, 0, 2.2], to: [0.3, 0, 3.3], size: 0.06, color: pale}
      - {at: [0.3, 0, 3.35], size: 0.14, glow: 1.2, color: lamp}
  vehicle.helicopter:
    machine: {}
    palette: *paints
    parts:
      - {at: [0.3, 0, 1.3], size: [3, 1.5, 1.5], bevel: 0.3, profile: [0.7, 1, 0.7], color: blue}
      - {at: [1.4, 0, 1.5], size: [1, 1.2, 0.7], bevel: 0.3, profile: [1, 0.6], color: glass}
      - {shape: pole, sides: 8, at: [-1, 0, 1.5], to: [-4.4, 0, 1.8], size: 0.5, profile: [1, 0.35], color: blue}
      - {at: [-4.3, 0, 2.1], size: [0.5, 0.08, 1], color: red}
      - {shape: pole, sides: 8, at: [-1, 0.8, 0.06], to: [1.7, 0.8, 0.06], size: 0.1, mirror: true, color: dark}
      - {shape: pole, sides: 8, at: [0.3, 0.8, 0.06], to: [0.3, 0.4, 0.7], size: 0.1, mirror: true, color: dark}
      - {shape: pole, sides: 8, at: [0, 0, 2], to: [0, 0, 2.5], size: 0.2, color: dark}
      - {at: [0, 0, 2.5], size: [8, 0.3, 0.05], spin: [1000, 0, 0], color: dark}
      - {at: [0.3, 0, 1.5], size: [0.9, 1.46, 0.45], color: glass}
      - {at: [-0.3, 0, 2.1], size: [1.5, 0.7, 0.35], bevel: 0.25, profile: [1, 0.7], color: pale}
      - {at: [-4.3, 0.12, 2], size: [1.3, 0.04, 0.12], spin: [0, 1500, 0], color: dark}
      - {at: [0, 0, 2.5], size: [0.3, 8, 0.05], spin: [1000, 0, 0], color: dark}
  vehicle.propeller-plane:
    machine: {}
    palette: *paints
    parts:
      - {shape: pole, sides: 8, at: [2.2, 0, 1.4], to: [-3.4, 0, 1.1], size: 1.2, profile: [1, 1, 0.7, 0.2], color: ochre}
      - {at: [0.8, 0, 1.05], size: [1.5, 8, 0.14], bevel: 0.2, color: pale}
      - {at: [-3, 0, 1.2], size: [0.8, 2.6, 0.08], color: pale}
      - {at: [-3.1, 0, 1.65], size: [0.9, 0.08, 1], profile: [1, [0.5, 1]], color: red}
      - {at: [0.3, 0, 2.05], size: [1.3, 0.6, 0.4], profile: [1, 0.6], color: glass}
      - {at: [2.3, 0, 1.4], size: [0.06, 2.3, 0.2], spin: [0, 0, 1300], color: dark}
      - {shape: pole, sides: 8, at: [1.2, 1, 1], to: [1.2, 1, 0.3], size: 0.12, mirror: true, color: dark}
      - {shape: pole, sides: 10, at: [1.2, 0.95, 0.3], to: [1.2, 1.15, 0.3], size: 0.6, mirror: true, color: dark}
      - {shape: pole, sides: 8, at: [2.2, 0, 1.4], to: [2.75, 0, 1.4], size: 0.45, profile: [1, 0.8, 0], color: red}
      - {at: [0.8, 2.9, 1.05], size: [1.52, 0.5, 0.16], mirror: true, color: red}
      - {shape: pole, sides: 4, at: [-3, 0, 1.1], to: [-3.1, 0, 0], size: 0.1, color: dark}
  vehicle.jet:
    machine: {}
    palette: *paints
    parts:
      - {shape: pole, sides: 8, at: [-3.2, 0, 1.4], to: [4.2, 0, 1.4], size: 1.2, profile: [0.75, 1, 1, 0.8, 0], color: pale}
      - {shape: prism, sides: 3, at: [-1, 0, 1.25], size: [6, 7, 0.14], color: pale}
      - {at: [-2.5, 0, 2.5], size: [1.7, 0.1, 1.5], profile: [1, [0.35, 1]], color: red}
      - {at: [1.5, 0, 2.05], size: [1.8, 0.6, 0.45], profile: [1, 0.5], color: glass}
      - {shape: pole, sides: 8, at: [-3.5, 0, 1.4], to: [-3.2, 0, 1.4], size: 0.7, glow: 2, color: ochre}
      - {shape: pole, sides: 8, at: [-1, 0.9, 1.2], to: [-1, 0.9, 0.3], size: 0.14, mirror: true, color: dark}
      - {shape: pole, sides: 8, at: [2, 0, 1], to: [2, 0, 0], size: 0.2, color: dark}
      - {shape: pole, sides: 10, at: [-1, 0.85, 0.3], to: [-1, 1.05, 0.3], size: 0.6, mirror: true, color: dark}
      - {at: [0.3, 0.68, 1.5], size: [1.8, 0.4, 0.45], mirror: true, color: red}
      - {at: [1.2, 0.68, 1.5], size: [0.04, 0.32, 0.36], mirror: true, color: dark}
      - {shape: pole, sides: 10, at: [2, -0.14, 0.25], to: [2, 0.14, 0.25], size: 0.5, color: dark}
