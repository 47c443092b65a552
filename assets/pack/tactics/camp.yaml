format: 1

# The checkpoint of an invented army, whose sign is a yellow lozenge on plum.
props:
  army-lorry: {model: army-lorry, solid: [5.2, 2.1, 2.6], surface: metal}
  ridge-tent: {model: ridge-tent, solid: [3.2, 2.2, 1.9], surface: dirt}
  sentry-box: {model: sentry-box, solid: [1.1, 1.1, 2.4]}
  toll-bar: {model: toll-bar}
  lookout-tower: {model: lookout-tower} # stands round a deck 3 m square and 2.8 m up
  map-table: {model: map-table, solid: [1.5, 0.9, 0.9]}
  sandbag-wall: {model: sandbag-wall, solid: [2.1, 0.5, 0.6], surface: dirt}
  shell-crates: {model: shell-crates, solid: [1.3, 1.2, 0.9]}
  fuel-drums: {model: fuel-drums, solid: [1.2, 1.2, 0.9], surface: metal}
  camp-fire: {model: camp-fire}
  camp-flag: {model: camp-flag}

models:
  army-lorry:
    palette: {paint: "#4e5664", canvas: "#b4a47c", dark: "#201e20", glass: "#1c2c38"}
    parts:
      - {at: [0, 0, 0.65], size: [5, 1.3, 0.25], color: dark}
      - {at: [-1, 0, 1.1], size: [3.2, 2.05, 0.65], color: paint}
      - {at: [-1, 0, 2.05], size: [3.15, 2, 1.25], profile: [1, 1, [1, 0.92], [1, 0.55]], color: canvas}
      - {at: [-2.5, 0, 2.06], size: [0.07, 2.1, 1.34], profile: [1, 1, [1, 0.92], [1, 0.55]], repeat: [3, 1], step: [1.5, 0, 0], color: "#8c7c58"}
      - {at: [-0.25, 0, 1.85], size: [0.7, 2.06, 0.6], color: "#52284a"}
      - {at: [-0.25, 0, 1.85], size: [0.32, 2.12, 0.32], turn: [0, 45, 0], color: "#f0c050"}
      - {at: [1.2, 0, 1.2], size: [1.1, 1.8, 0.85], color: paint}
      - {at: [1.2, 0, 1.88], size: [1.04, 1.72, 0.52], profile: [1, 0.9], color: glass}
      - {at: [1.18, 0, 2.2], size: [1.1, 1.72, 0.14], profile: [1, 0.85], color: paint}
      - {at: [2.15, 0, 1.15], size: [0.95, 1.05, 0.75], profile: [1, 1, [1, 0.7]], color: paint}
      - {at: [2.63, 0, 1.1], size: [0.04, 0.7, 0.55], color: dark}
      - {at: [2, 0.8, 1], size: [1.3, 0.42, 0.22], profile: [1, [0.6, 1]], mirror: true, color: paint}
      - {at: [2.6, 0.7, 1.22], size: 0.2, mirror: true, color: "#ffe8b0", glow: 0.5}
      - {shape: pole, sides: 8, at: [-1.5, 0.68, 0.44], to: [-1.5, 1.08, 0.44], size: 0.95, repeat: [2, 1], step: [3.5, 0, 0], mirror: true, color: dark}
      - {shape: pole, sides: 5, at: [-1.5, -1.12, 0.44], to: [-1.5, 1.12, 0.44], size: 0.4, repeat: [2, 1], step: [3.5, 0, 0], color: paint}
  ridge-tent:
    palette: {canvas: "#dccca0", rope: "#8a7650"}
    parts:
      - {at: [0, 0, 0.3], size: [3.2, 2.7, 0.6], profile: [1, [1, 0.94]], color: "#c0b088"}
      - {at: [0, 0, 1.4], size: [3.3, 2.9, 1.65], profile: [1, [1, 0.42], [1, 0]], color: canvas}
      - {at: [-1.69, 0, 0.85], size: [0.06, 1.1, 1.7], profile: [1, [1, 0]], repeat: [2, 1], step: [3.38, 0, 0], color: "#2e241c"}
      - {at: [0, 0, 2.23], size: [3.6, 0.1, 0.1], color: "#b02a20"}
      - {shape: pole, sides: 3, at: [-1.5, 1.4, 0.62], to: [-1.5, 2.1, 0], size: 0.05, repeat: [3, 1], step: [1.5, 0, 0], mirror: true, color: rope}
  sentry-box:
    parts:
      - {at: [0, 0, 0.22], size: [1.1, 1.1, 0.44], repeat: [3, 1], step: [0, 0, 0.88], color: "#c4281c"}
      - {at: [0, 0, 0.66], size: [1.1, 1.1, 0.44], repeat: [2, 1], step: [0, 0, 0.88], color: "#f0e8d8"}
      - {at: [0, 0.54, 1], size: [0.66, 0.06, 1.9], color: "#241c1a"}
      - {at: [0, 0, 2.5], size: [1.5, 1.5, 0.6], profile: [1, 0], color: "#464050"}
  toll-bar: # raised, so that anyone can pass under it
    parts:
      - {at: [0, 0, 0.55], size: [0.3, 0.3, 1.1], color: "#464050"}
      - {at: [-0.4, 0, 0.62], size: 0.42, turn: [0, -48, 0], color: "#2a2a30"}
      - {shape: pole, sides: 4, at: [0, 0, 1], to: [0.34, 0, 1.38], size: 0.18, repeat: [4, 1], step: [0.68, 0, 0.76], color: "#c4281c"}
      - {shape: pole, sides: 4, at: [0.34, 0, 1.38], to: [0.68, 0, 1.76], size: 0.18, repeat: [3, 1], step: [0.68, 0, 0.76], color: "#f0e8d8"}
  lookout-tower:
    palette: {post: "#5e422c", plank: "#94704a"}
    parts:
      - {at: [-1.45, 1.45, 1.85], size: [0.22, 0.22, 3.7], repeat: [2, 1], step: [2.9, 0, 0], mirror: true, color: post}
      - {shape: pole, sides: 4, at: [-1.45, 1.5, 0.2], to: [1.45, 1.5, 2.6], size: 0.15, mirror: true, color: plank}
      - {shape: pole, sides: 4, at: [1.45, 1.52, 0.2], to: [-1.45, 1.52, 2.6], size: 0.15, color: plank}
      - {at: [0, 1.5, 3.55], size: [3, 0.08, 0.14], mirror: true, color: plank}
      - {at: [-1.5, 0, 3.55], size: [0.08, 3, 0.14], repeat: [2, 1], step: [3, 0, 0], color: plank}
      - {shape: pole, sides: 4, at: [2.1, 0.3, 0], to: [1.55, 0.3, 3], size: 0.1, mirror: true, color: post}
      - {at: [2.02, 0, 0.45], size: [0.07, 0.6, 0.07], repeat: [5, 1], step: [-0.092, 0, 0.5], color: plank}
  map-table:
    parts:
      - {at: [0, 0, 0.84], size: [1.5, 0.9, 0.08], color: "#7a5434"}
      - {at: [-0.6, 0, 0.4], size: [0.08, 0.8, 0.8], profile: [1, [1, 0.4]], repeat: [2, 1], step: [1.2, 0, 0], color: "#54392a"}
      - {at: [-0.2, 0, 0.89], size: [0.8, 0.62, 0.02], turn: [9, 0, 0], color: "#f0e4c0"}
      - {at: [0.5, -0.1, 1.03], size: [0.32, 0.42, 0.3], color: "#3c4438"}
  sandbag-wall:
    parts:
      - {at: [-0.7, 0, 0.16], size: [0.72, 0.55, 0.32], profile: [1, 0.85], repeat: [3, 1], step: [0.7, 0, 0], color: "#b09c70"}
      - {at: [-0.35, 0, 0.46], size: [0.72, 0.5, 0.28], profile: [1, 0.8], repeat: [2, 1], step: [0.7, 0, 0], color: "#c8b484"}
  shell-crates:
    parts:
      - {at: [0, 0.31, 0.23], size: [1.3, 0.56, 0.46], mirror: true, color: "#5e6640"}
      - {at: [0, 0, 0.68], size: [1.25, 0.56, 0.44], turn: [14, 0, 0], color: "#747c4c"}
      - {at: [0, 0, 0.68], size: [0.2, 0.58, 0.46], turn: [14, 0, 0], color: "#e0c878"}
  fuel-drums:
    parts:
      - {shape: prism, sides: 8, at: [-0.27, 0.32, 0.45], size: [0.62, 0.62, 0.9], mirror: true, color: "#4e5664"}
      - {shape: prism, sides: 8, at: [0.3, 0, 0.45], size: [0.62, 0.62, 0.9], color: "#a8382a"}
  camp-fire:
    parts:
      - {shape: prism, sides: 7, at: [0, 0, 0.07], size: [1.1, 1.1, 0.14], profile: [1, 0.8], color: "#6a645c"}
      - {shape: prism, sides: 5, at: [0, 0, 0.32], size: [0.55, 0.55, 0.42], profile: [1, 0], color: "#ff7a20", glow: 2.5}
      - {shape: pole, sides: 5, at: [-0.7, 1.1, 0.17], to: [0.7, 1.2, 0.17], size: 0.36, color: "#6a4830"}
  camp-flag:
    parts:
      - {shape: prism, sides: 4, at: [0, 0, 2.3], size: [0.11, 0.11, 4.6], color: "#d8d0c0"}
      - {at: [0.75, 0, 4.05], size: [1.4, 0.04, 0.9], turn: [0, 5, 0], color: "#6a2c5c"}
      - {at: [0.75, 0, 4.05], size: [0.45, 0.09, 0.45], turn: [0, 50, 0], color: "#f0c050"}
