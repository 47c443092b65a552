format: 1

materials:
  flagstone: {color: "#aab2c4", cell: [1.5, 1], stagger: 0.5, seam: 0.6, vary: 0.22, stain: 0.45}
  ashlar: {color: "#5e616e", cell: [1, 0.35], stagger: 0.5, seam: 0.6, vary: 0.25, stain: 0.3, trim: 0.5}
  vermilion: {color: "#9c261e", cell: [3, 3.2], seam: 0.6, vary: 0.08, stain: 0.45}

surfaces:
  flagstone: {like: concrete, step: step.flagstone, volume: 0.8, material: flagstone, side: ashlar}
  terrace: {like: snow, side: ashlar}
  vermilion: {like: concrete, material: snow, side: vermilion}

props:
  temple.hall: {model: temple.hall, solid: [7, 15, 5]}
  temple.gate: {model: temple.gate}
  temple.tower: {model: temple.tower, solid: [4, 4, 4]}
  temple.coping: {model: temple.coping}
  temple.balustrade: {model: temple.balustrade, solid: [0.3, 6, 1], clear: true}
  temple.lantern: {model: temple.lantern, solid: [0.6, 0.6, 1.2], clear: true, surface: concrete}
  temple.brazier: {model: temple.brazier, solid: [1, 1, 1.1], clear: true, surface: metal}
  temple.banner: {model: temple.banner}
  temple.lion: {model: temple.lion, solid: [2, 1.4, 3], surface: concrete}
  temple.bell: {model: temple.bell, solid: [1, 3, 2.5], clear: true}
  temple.pine: {model: temple.pine, solid: [0.5, 0.5, 2.4], clear: true}
  temple.maple: {model: temple.maple, solid: [0.5, 0.5, 2.4], clear: true}
  temple.drift: {model: temple.drift}
  temple.garland: {model: temple.garland}

models:
  temple.hall:
    palette: &temple {red: "#b8281e", gold: "#e6b040", timber: "#2a1618", eave: "#4a1614", tile: "#22262f", snow: "#e4ebf6", stone: "#737886", paper: "#ff9c44", lamp: "#ff4a24", bronze: "#4a4438", needle: "#1c3834"}
    parts:
      - {at: [-0.3, 0, 2.2], size: [6.4, 14.6, 4.4], color: timber}
      - {at: [2.92, -5.6, 1.85], size: [0.06, 1.9, 2.3], repeat: [2, 1], step: [0, 2.8, 0], mirror: true, color: paper, glow: 0.4}
      - {at: [2.97, -6.55, 1.85], size: [0.04, 0.07, 2.3], repeat: [11, 1], step: [0, 0.467, 0], mirror: true, color: timber}
      - {at: [2.97, 4.2, 1.45], size: [0.05, 4.8, 0.08], repeat: [2, 1], step: [0, 0, 0.8], mirror: true, color: timber}
      - {at: [2.95, 0.56, 1.65], size: [0.1, 1.08, 3.3], mirror: true, color: red}
      - {shape: prism, sides: 8, at: [3.03, 0, 1.8], size: [1.2, 1.2, 0.06], turn: [0, 90, 0], color: gold, glow: 0.25}
      - {shape: prism, at: [3.7, 1.4, 2.2], size: [0.5, 0.5, 4.4], repeat: [3, 1], step: [0, 2.8, 0], mirror: true, color: red}
      - {at: [3.7, 0, 3.85], size: [0.34, 15, 0.42], color: red}
      - {at: [3.88, 0, 3.85], size: [0.03, 14.6, 0.1], color: gold}
      - {shape: prism, at: [4.3, 2.8, 3.3], size: [0.5, 0.5, 0.66], repeat: [2, 1], step: [0, 2.8, 0], profile: [0.5, 1, 1, 0.5], mirror: true, color: lamp, glow: 2.2}
      - {at: [0, 0, 4.48], size: [10.3, 18.2, 0.44], profile: [[0.7, 0.83], 1], color: eave}
      - {at: [0, 0, 4.77], size: [10.6, 18.6, 0.14], color: tile}
      - {at: [0, 0, 5.59], size: [10.4, 18.4, 1.5], profile: [1, [0.76, 0.83], [0.6, 0.72], [0.5, 0.64]], color: snow}
      - {shape: pole, sides: 4, at: [-3.92, 7.92, 4.75], to: [-6.13, 10.1, 6.01], size: 0.76, profile: [1, 0.8, 0.1], mirror: true, color: gold}
      - {shape: pole, sides: 4, at: [3.92, 7.92, 4.75], to: [6.13, 10.1, 6.01], size: 0.76, profile: [1, 0.8, 0.1], mirror: true, color: gold}
      - {at: [0, 0, 7.1], size: [5, 11.4, 2], color: red}
      - {at: [2.52, 2.2, 7.05], size: [0.05, 1, 0.7], repeat: [2, 1], step: [0, 2.2, 0], mirror: true, color: paper, glow: 0.4}
      - {at: [2.6, 0, 7.05], size: [0.1, 1.9, 0.95], color: gold, glow: 0.2}
      - {at: [2.66, 0, 7.05], size: [0.04, 1.6, 0.68], color: timber}
      - {at: [0, 0, 7.98], size: [8.15, 14.5, 0.44], profile: [[0.7, 0.83], 1], color: eave}
      - {at: [0, 0, 8.27], size: [8.4, 14.8, 0.14], color: tile}
      - {at: [0, 0, 9.59], size: [8.23, 14.7, 2.5], profile: [1, [0.53, 0.8], [0.23, 0.67], [0.03, 0.58]], color: snow}
      - {shape: pole, sides: 4, at: [-3.11, 6.31, 8.25], to: [-4.86, 8.06, 9.24], size: 0.6, profile: [1, 0.8, 0.1], mirror: true, color: gold}
      - {shape: pole, sides: 4, at: [3.11, 6.31, 8.25], to: [4.86, 8.06, 9.24], size: 0.6, profile: [1, 0.8, 0.1], mirror: true, color: gold}
      - {at: [0, 0, 10.92], size: [0.3, 8.88, 0.34], color: tile}
      - {shape: pole, sides: 4, at: [0, 4.19, 10.8], to: [0, 4.64, 12.1], size: 0.66, profile: [1, 0.9, 0.1], mirror: true, color: gold}
  # Its way runs along x, 4 m wide.
  temple.gate:
    palette: *temple
    parts:
      - {shape: prism, sides: 8, at: [-0.9, 2.2, 2.5], size: [0.6, 0.6, 5], repeat: [2, 1], step: [1.8, 0, 0], mirror: true, color: red}
      - {shape: prism, at: [-0.9, 2.2, 0.25], size: [0.95, 0.95, 0.5], repeat: [2, 1], step: [1.8, 0, 0], profile: [1, 0.75], mirror: true, color: stone}
      - {at: [-0.9, 0, 4.1], size: [0.36, 6.2, 0.4], repeat: [2, 1], step: [1.8, 0, 0], color: red}
      - {at: [0, 0, 4.8], size: [2.2, 5.4, 0.5], color: timber}
      - {at: [0, 0, 4.4], size: [2.3, 1.3, 0.7], color: gold, glow: 0.2}
      - {shape: prism, at: [-1.3, 1.3, 3.5], size: [0.46, 0.46, 0.62], repeat: [2, 1], step: [2.6, 0, 0], profile: [0.5, 1, 1, 0.5], mirror: true, color: lamp, glow: 2.2}
      - {at: [0, 0, 4.98], size: [4.85, 8.82, 0.44], profile: [[0.7, 0.83], 1], color: eave}
      - {at: [0, 0, 5.27], size: [5, 9, 0.14], color: tile}
      - {at: [0, 0, 5.74], size: [4.9, 8.91, 0.8], profile: [1, [0.71, 0.76], [0.53, 0.6], [0.4, 0.5]], color: snow}
      - {shape: pole, sides: 4, at: [-1.85, 3.85, 5.25], to: [-2.89, 4.89, 5.82], size: 0.36, profile: [1, 0.8, 0.1], mirror: true, color: gold}
      - {shape: pole, sides: 4, at: [1.85, 3.85, 5.25], to: [2.89, 4.89, 5.82], size: 0.36, profile: [1, 0.8, 0.1], mirror: true, color: gold}
      - {at: [0, 0, 6.5], size: [1.8, 4.2, 1.1], color: red}
      - {at: [0, 0, 6.93], size: [3.78, 6.47, 0.44], profile: [[0.7, 0.82], 1], color: eave}
      - {at: [0, 0, 7.22], size: [3.9, 6.6, 0.14], color: tile}
      - {at: [0, 0, 7.89], size: [3.82, 6.53, 1.2], profile: [1, [0.54, 0.78], [0.24, 0.64], [0.04, 0.55]], color: snow}
      - {shape: pole, sides: 4, at: [-1.44, 2.79, 7.2], to: [-2.25, 3.6, 7.63], size: 0.28, profile: [1, 0.8, 0.1], mirror: true, color: gold}
      - {shape: pole, sides: 4, at: [1.44, 2.79, 7.2], to: [2.25, 3.6, 7.63], size: 0.28, profile: [1, 0.8, 0.1], mirror: true, color: gold}
      - {at: [0, 0, 8.57], size: [0.3, 3.93, 0.34], color: tile}
      - {shape: pole, sides: 4, at: [0, 1.71, 8.45], to: [0, 2.17, 9.16], size: 0.3, profile: [1, 0.9, 0.1], mirror: true, color: gold}
  temple.tower:
    palette: *temple
    parts:
      - {at: [0, 0, 0.4], size: [4.6, 4.6, 0.8], color: stone}
      - {at: [0, 0, 5.6], size: [3.6, 3.6, 10], profile: [1, 0.55], color: red}
      - {at: [0, 0, 2.2], size: [3.5, 0.9, 1.3], color: paper, glow: 0.4}
      - {at: [0, 0, 2.2], size: [0.9, 3.5, 1.3], color: paper, glow: 0.4}
      - {at: [0, 0, 5.6], size: [2.9, 0.7, 0.8], color: paper, glow: 0.4}
      - {at: [0, 0, 5.6], size: [0.7, 2.9, 0.8], color: paper, glow: 0.4}
      - {at: [0, 0, 3.68], size: [6.4, 6.47, 0.44], profile: [[0.7, 0.70], 1], color: eave}
      - {at: [0, 0, 3.97], size: [6.6, 6.6, 0.14], color: tile}
      - {at: [0, 0, 4.49], size: [6.47, 6.53, 0.9], profile: [1, [0.74, 0.74], [0.57, 0.57], [0.45, 0.45]], color: snow}
      - {shape: pole, sides: 4, at: [-2.44, 2.44, 3.95], to: [-3.81, 3.81, 4.72], size: 0.47, profile: [1, 0.8, 0.1], mirror: true, color: gold}
      - {shape: pole, sides: 4, at: [2.44, 2.44, 3.95], to: [3.81, 3.81, 4.72], size: 0.47, profile: [1, 0.8, 0.1], mirror: true, color: gold}
      - {at: [0, 0, 6.78], size: [5.43, 5.49, 0.44], profile: [[0.7, 0.70], 1], color: eave}
      - {at: [0, 0, 7.07], size: [5.6, 5.6, 0.14], color: tile}
      - {at: [0, 0, 7.54], size: [5.49, 5.54, 0.8], profile: [1, [0.73, 0.73], [0.55, 0.55], [0.43, 0.43]], color: snow}
      - {shape: pole, sides: 4, at: [-2.07, 2.07, 7.05], to: [-3.24, 3.24, 7.69], size: 0.4, profile: [1, 0.8, 0.1], mirror: true, color: gold}
      - {shape: pole, sides: 4, at: [2.07, 2.07, 7.05], to: [3.24, 3.24, 7.69], size: 0.4, profile: [1, 0.8, 0.1], mirror: true, color: gold}
      - {at: [0, 0, 9.78], size: [4.46, 4.51, 0.44], profile: [[0.7, 0.70], 1], color: eave}
      - {at: [0, 0, 10.07], size: [4.6, 4.6, 0.14], color: tile}
      - {at: [0, 0, 10.89], size: [4.51, 4.55, 1.5], profile: [1, [0.54, 0.54], [0.25, 0.25], [0.05, 0.05]], color: snow}
      - {shape: pole, sides: 4, at: [-1.7, 1.7, 10.05], to: [-2.66, 2.66, 10.6], size: 0.33, profile: [1, 0.8, 0.1], mirror: true, color: gold}
      - {shape: pole, sides: 4, at: [1.7, 1.7, 10.05], to: [2.66, 2.66, 10.6], size: 0.33, profile: [1, 0.8, 0.1], mirror: true, color: gold}
      - {shape: prism, sides: 5, at: [0, 0, 12.6], size: [0.45, 0.45, 2.4], profile: [0.5, 1, 0.3, 0.7, 0], color: gold}
  # The roof, post and plinth of 6 m of a wall 3.2 m high, placed on its top.
  temple.coping:
    palette: *temple
    parts:
      - {at: [0, 0, 0.08], size: [1.7, 6, 0.16], profile: [[0.7, 1], 1], color: tile}
      - {at: [0, 0, 0.4], size: [1.66, 6, 0.48], profile: [1, [0.4, 1], [0.08, 1]], color: snow}
      - {at: [0, 0, -0.25], size: [1.06, 6, 0.1], color: gold}
      - {at: [0, 0, -2.85], size: [1.14, 6, 0.7], color: stone}
      - {at: [0, 2.8, -1.4], size: [1.2, 0.4, 2.8], color: timber}
  temple.balustrade:
    palette: *temple
    parts:
      - {at: [0, -2.9, 0.5], size: [0.2, 0.2, 1], repeat: [5, 1], step: [0, 1.45, 0], color: red}
      - {at: [0, 0, 0.38], size: [0.1, 5.8, 0.1], repeat: [2, 1], step: [0, 0, 0.38], color: red}
      - {at: [0, 0, 0.84], size: [0.14, 5.8, 0.06], color: snow}
  # Its light goes 1.42 m up, with the fixture temple.wick.
  temple.lantern:
    palette: *temple
    parts:
      - {shape: prism, at: [0, 0, 0.6], size: [0.85, 0.85, 1.2], profile: [1, 0.45, 0.36, 0.4, 0.95], color: stone}
      - {at: [-0.2, 0.2, 1.42], size: [0.09, 0.09, 0.46], repeat: [2, 1], step: [0.4, 0, 0], mirror: true, color: stone}
      - {shape: prism, at: [0, 0, 1.69], size: [1.15, 1.15, 0.1], profile: [0.7, 1], color: stone}
      - {shape: prism, at: [0, 0, 1.96], size: [1.12, 1.12, 0.44], profile: [1, 0.5, 0.16, 0.1], color: snow}
  temple.wick:
    parts:
      - {size: [0.34, 0.34, 0.4], color: "#201814", lamp: true}
  # Its light goes 1.5 m up, with the fixture temple.coals.
  temple.brazier:
    palette: *temple
    parts:
      - {shape: pole, sides: 4, at: [0.3, 0.3, 0.7], to: [0.46, 0.46, 0], size: 0.17, profile: [1, 0.55], mirror: true, color: bronze}
      - {shape: pole, sides: 4, at: [-0.3, 0.3, 0.7], to: [-0.46, 0.46, 0], size: 0.17, profile: [1, 0.55], mirror: true, color: bronze}
      - {shape: prism, sides: 8, at: [0, 0, 0.86], size: [1.3, 1.3, 0.56], profile: [0.45, 0.95, 0.85], color: bronze}
      - {shape: prism, sides: 8, at: [0, 0, 1.16], size: [1.36, 1.36, 0.07], color: gold}
  temple.coals:
    parts:
      - {shape: prism, sides: 5, at: [0, 0, -0.2], size: [0.9, 0.9, 0.24], rough: 0.2, profile: [1, 0.3], color: "#201814", lamp: true}
  temple.banner:
    palette: *temple
    parts:
      - {shape: pole, sides: 4, to: [0, 0, 5.6], size: 0.12, color: timber}
      - {shape: pole, sides: 4, at: [0, 0, 5.6], to: [0, 0, 6.1], size: 0.2, profile: [0.4, 1, 0], color: gold}
      - {at: [0, 0.5, 5.3], size: [0.07, 1.2, 0.07], color: timber}
      - {at: [0.02, 0.56, 4.3], size: [0.02, 0.9, 2], turn: [0, -3, 0], color: red, glow: 0.12}
      - {at: [0.2, 0.56, 2.6], size: [0.02, 0.9, 1.45], turn: [0, -10, 0], profile: [0.05, 1, 1, 1], color: red, glow: 0.12}
      - {at: [0.01, 0.56, 4.5], size: [0.09, 0.42, 0.42], turn: [0, 0, 45], color: gold, glow: 0.2}
      - {at: [0.05, 0.56, 3.75], size: [0.08, 0.09, 0.6], color: gold, glow: 0.2}
  temple.lion:
    palette: *temple
    parts:
      - {at: [0, 0, 0.55], size: [2.1, 1.5, 1.1], profile: [1, 0.86, 0.86, 1], color: stone}
      - {at: [0, 0, 1.13], size: [2.05, 1.45, 0.08], color: snow}
      - {shape: pole, at: [-0.55, 0, 1.3], to: [0.3, 0, 2.45], size: 0.95, profile: [0.9, 0.9, 1.1], color: stone}
      - {shape: ball, sides: 5, at: [-0.35, 0.42, 1.5], size: [0.95, 0.45, 0.8], mirror: true, color: stone}
      - {shape: pole, sides: 5, at: [0.45, 0.3, 2.2], to: [0.68, 0.32, 1.15], size: 0.34, profile: [1.1, 0.8, 1.15], mirror: true, color: stone}
      - {shape: ball, sides: 7, at: [0.3, 0, 2.72], size: [1, 1.3, 1.3], rough: 0.1, color: stone}
      - {at: [0.85, 0, 2.8], size: [0.55, 0.6, 0.3], bevel: 0.2, color: stone}
      - {at: [0.8, 0, 2.45], size: [0.5, 0.5, 0.13], turn: [0, 18, 0], color: stone}
      - {at: [0.8, 0.2, 3.03], size: [0.1, 0.15, 0.08], mirror: true, color: gold, glow: 1}
      - {shape: prism, at: [0.25, 0, 3.38], size: [0.8, 0.95, 0.22], profile: [1, 0.4], color: snow}
      - {at: [0.68, 0, 1.98], size: [0.08, 0.62, 0.55], turn: [0, -8, 0], profile: [0.1, 1], color: red}
      - {shape: pole, sides: 4, at: [-0.8, 0, 1.4], to: [-0.8, 0, 2.7], size: 0.5, profile: [0.5, 1, 0], color: stone}
  temple.bell:
    palette: *temple
    parts:
      - {at: [0, 1.4, 1.7], size: [0.3, 0.3, 3.4], mirror: true, color: red}
      - {at: [0, 0, 3], size: [0.24, 3.6, 0.26], color: red}
      - {shape: prism, sides: 8, at: [0, 0, 2], size: [1.4, 1.4, 1.8], profile: [1, 0.86, 0.82, 0.75, 0.15], color: bronze}
      - {shape: prism, sides: 8, at: [0, 0, 1.45], size: [1.3, 1.3, 0.1], color: gold}
      - {at: [0, 0, 3.38], size: [2.52, 4.51, 0.44], profile: [[0.7, 0.83], 1], color: eave}
      - {at: [0, 0, 3.67], size: [2.6, 4.6, 0.14], color: tile}
      - {at: [0, 0, 4.14], size: [2.55, 4.55, 0.8], profile: [1, [0.54, 0.81], [0.25, 0.68], [0.05, 0.6]], color: snow}
      - {shape: pole, sides: 4, at: [-0.962, 1.96, 3.65], to: [-1.5, 2.5, 3.92], size: 0.19, profile: [1, 0.8, 0.1], mirror: true, color: gold}
      - {shape: pole, sides: 4, at: [0.962, 1.96, 3.65], to: [1.5, 2.5, 3.92], size: 0.19, profile: [1, 0.8, 0.1], mirror: true, color: gold}
      - {at: [0, 0, 4.62], size: [0.3, 3.06, 0.34], color: tile}
      - {shape: pole, sides: 4, at: [0, 1.28, 4.5], to: [0, 1.73, 5.04], size: 0.2, profile: [1, 0.9, 0.1], mirror: true, color: gold}
  temple.pine:
    palette: *temple
    parts:
      - {shape: pole, sides: 4, to: [0.5, 0.2, 2.8], size: 0.56, profile: [1.2, 0.75], color: timber}
      - {shape: pole, sides: 4, at: [0.5, 0.2, 2.7], to: [-0.2, 0, 6], size: 0.42, profile: [1, 0.4], color: timber}
      - {shape: pole, sides: 3, at: [0.45, 0.2, 2.6], to: [2.1, 0.5, 3.6], size: 0.26, color: timber}
      - {shape: pole, sides: 3, at: [0.2, 0.1, 3.8], to: [-1.5, -0.5, 4.5], size: 0.24, color: timber}
      - {shape: prism, sides: 5, at: [2, 0.5, 3.7], size: [3.2, 2.6, 0.9], turn: [10, 0, 0], rough: 0.13, profile: [0.6, 1, 0.62], color: needle}
      - {shape: prism, sides: 5, at: [2, 0.5, 4.26], size: [2.2, 1.8, 0.42], turn: [10, 0, 0], rough: 0.1, profile: [1, 0.3], color: snow}
      - {shape: prism, sides: 5, at: [-1.4, -0.5, 4.6], size: [3, 2.4, 0.9], turn: [50, 0, 0], rough: 0.13, profile: [0.6, 1, 0.62], color: needle}
      - {shape: prism, sides: 5, at: [-1.4, -0.5, 5.16], size: [2.1, 1.7, 0.42], turn: [50, 0, 0], rough: 0.1, profile: [1, 0.3], color: snow}
      - {shape: prism, sides: 5, at: [0, 0.1, 6], size: [3.4, 2.7, 0.9], turn: [-20, 0, 0], rough: 0.13, profile: [0.6, 1, 0.62], color: needle}
      - {shape: prism, sides: 5, at: [0, 0.1, 6.56], size: [2.4, 1.9, 0.42], turn: [-20, 0, 0], rough: 0.1, profile: [1, 0.3], color: snow}
  temple.maple: {like: temple.pine, palette: {needle: "#c02a1a"}}
  temple.fir:
    palette: *temple
    parts:
      - {shape: prism, sides: 5, at: [0, 0, 2.4], size: [3.4, 3.4, 4.8], profile: [1, 0.25], color: needle}
      - {shape: prism, sides: 5, at: [0, 0, 5.2], size: [2.5, 2.5, 3], turn: [36, 0, 0], profile: [1, 0.2], color: needle}
      - {shape: prism, sides: 5, at: [0, 0, 7], size: [1.4, 1.4, 2.2], profile: [1, 0], color: snow}
  # Two masts 30 m apart along y, and a rope of lanterns. A light with the fixture temple.globe hangs from its middle, 7.2 m above its base.
  temple.garland:
    palette: *temple
    parts:
      - {shape: pole, sides: 5, at: [0, 14.7, -0.2], to: [0, 14.7, 10.4], size: 0.3, profile: [1, 0.5], mirror: true, color: red}
      - {shape: pole, sides: 3, at: [0, 14.7, 10.2], to: [0, 7, 8.5], size: 0.05, mirror: true, color: timber}
      - {shape: pole, sides: 3, at: [0, 7, 8.5], to: [0, 0, 8], size: 0.05, mirror: true, color: timber}
      - {shape: prism, sides: 5, at: [0, 2.3, 7.86], size: [0.44, 0.44, 0.58], repeat: [3, 1], step: [0, 2.3, 0.165], profile: [0.5, 1, 1, 0.4], mirror: true, color: lamp, glow: 2}
      - {shape: prism, sides: 5, at: [0, 9.3, 8.7], size: [0.44, 0.44, 0.58], repeat: [2, 1], step: [0, 2.3, 0.51], profile: [0.5, 1, 1, 0.4], mirror: true, color: lamp, glow: 2}
  temple.globe:
    parts:
      - {shape: ball, sides: 8, size: [0.9, 0.9, 1], color: "#4a1614", lamp: true}
      - {shape: prism, at: [0, 0, 0.64], size: [0.6, 0.6, 0.32], profile: [1, 0.1], color: "#e6b040"}
  temple.drift:
    palette: *temple
    parts:
      - {shape: prism, sides: 7, at: [0, 0, 0.25], size: [4.6, 2.2, 0.7], rough: 0.08, profile: [1, 0.45], color: snow}
