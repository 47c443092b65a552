format: 1

# A village, built like a model. Buildings have their doors toward +y, and walls and hedges run along x.
props:
  farmhouse: {model: farmhouse, solid: [7, 4.4, 3.2], surface: plaster}
  cottage: {model: cottage, solid: [5, 4, 2.6], surface: plaster}
  field-wall: {model: field-wall, solid: [3, 0.5, 1.2], surface: fieldstone}
  hedgerow: {model: hedgerow, solid: [3, 0.9, 1.9], surface: grass}
  thicket: {model: thicket, conceals: 1}
  haystack: {model: haystack, solid: [1.7, 1.7, 2], surface: straw}
  hay-cart: {model: hay-cart, solid: [2.4, 1.4, 1.3]}
  apple-tree: {model: apple-tree, solid: [0.3, 0.3, 2], clear: true}
  poplar: {model: poplar, solid: [0.3, 0.3, 2], clear: true}
  paling: {model: paling, solid: [3, 0.1, 1], clear: true}
  village-well: {model: village-well, solid: [1.2, 1.2, 0.8], surface: fieldstone}
  woodpile: {model: woodpile, solid: [1.6, 0.9, 0.8]}
  scarecrow: {model: scarecrow}
  fingerpost: {model: fingerpost}
  ewe: {model: ewe, solid: [0.9, 0.6, 0.8], clear: true}
  washing-line: {model: washing-line}
  cabbages: {model: cabbages}
  reeds: {model: reeds}
  poppies: {model: poppies}
  river-stones: {model: river-stones}
  bridge-parapet: {model: bridge-parapet, solid: [5, 0.4, 0.95], surface: fieldstone}
  footbridge-rail: {model: footbridge-rail}
  telegraph-pole: {model: telegraph-pole, solid: [0.2, 0.2, 5], clear: true}

models:
  farmhouse:
    palette: {wall: "#d8c8a4", beam: "#4e3424", roof: "#9a4a32", course: "#7a3828", stone: "#968a78", shutter: "#3c6a68", glass: "#ffc060"}
    parts:
      - {at: [0, 0, 0.35], size: [7.1, 4.5, 0.7], color: stone}
      - {at: [0, 0, 1.95], size: [7, 4.4, 2.5], color: wall}
      - {at: [0, 0, 4.15], size: [7, 4.4, 1.9], profile: [1, [1, 0]], color: wall}
      - {at: [0, 1.3, 4.1], size: [7.7, 3.5, 0.16], turn: [0, 0, 40.8], mirror: true, color: roof}
      - {at: [0, 0.55, 4.84], size: [7.72, 0.1, 0.08], repeat: [4, 1], step: [0, 0.62, -0.535], mirror: true, color: course}
      - {at: [0, 0, 5.26], size: [7.8, 0.3, 0.16], color: course}
      - {at: [-2, 0.5, 5.2], size: [0.8, 0.7, 1.7], color: stone}
      - {at: [-2, 0.5, 6.15], size: [0.4, 0.4, 0.3], color: beam}
      - {at: [-3.44, 0, 1.95], size: [0.16, 4.46, 2.5], repeat: [4, 1], step: [2.293, 0, 0], profile: [1, 1], color: beam}
      - {at: [3.51, 0, 1.9], size: [0.06, 4.1, 2.3], color: wall}
      - {at: [0, 2.22, 1.1], size: [1.1, 0.1, 2.1], color: shutter}
      - {at: [0, 2.55, 2.35], size: [1.7, 0.9, 0.1], turn: [0, 0, 22], color: roof}
      - {at: [-2.3, 2.2, 1.8], size: [1.5, 0.08, 1], repeat: [2, 1], step: [4.6, 0, 0], color: shutter}
      - {at: [-2.49, 2.22, 1.8], size: [0.3, 0.08, 0.86], repeat: [2, 2], step: [0.38, 0, 0], step2: [4.6, 0, 0], color: glass, glow: 0.5}
      - {at: [3.54, 0, 1.9], size: [0.06, 1.5, 1], color: shutter}
      - {at: [3.56, 0.19, 1.9], size: [0.06, 0.3, 0.86], mirror: true, color: glass, glow: 0.5}
      - {at: [3.52, 0, 3.85], size: [0.06, 0.6, 0.7], color: beam}
  cottage:
    palette: {wall: "#d8ccb8", beam: "#4e3424", roof: "#56607a", course: "#444c62", stone: "#968a78", shutter: "#9a3a28", glass: "#ffc060"}
    parts:
      - {at: [0, 0, 0.45], size: [5.1, 4.1, 0.9], color: stone}
      - {at: [0, 0, 1.75], size: [5, 4, 1.7], color: wall}
      - {at: [0, 0, 3.45], size: [5, 4, 1.7], profile: [1, [1, 0]], color: wall}
      - {at: [0, 1.18, 3.4], size: [5.6, 3.15, 0.16], turn: [0, 0, 40.4], mirror: true, color: roof}
      - {at: [0, 0.55, 4.03], size: [5.62, 0.1, 0.08], repeat: [4, 1], step: [0, 0.55, -0.468], mirror: true, color: course}
      - {at: [0, 0, 4.45], size: [5.7, 0.3, 0.16], color: course}
      - {at: [1.6, 0, 4.7], size: [0.7, 0.7, 1.1], color: stone}
      - {at: [-1.2, 2.04, 1], size: [1, 0.1, 2], color: shutter}
      - {at: [1.1, 2, 1.6], size: [1.5, 0.08, 0.9], color: shutter}
      - {at: [0.91, 2.02, 1.6], size: [0.3, 0.08, 0.76], repeat: [2, 1], step: [0.38, 0, 0], color: glass, glow: 0.5}
      - {at: [2.5, 0, 1.7], size: [0.08, 1.4, 0.9], color: shutter}
      - {at: [2.53, 0.19, 1.7], size: [0.06, 0.3, 0.76], mirror: true, color: glass, glow: 0.5}
  field-wall:
    parts:
      - {at: [0, 0, 0.52], size: [3, 0.56, 1.04], profile: [1, [1, 0.8]], color: "#7c7668"}
      - {at: [-1.2, 0, 1.12], size: [0.55, 0.54, 0.18], turn: [4, 2, 0], repeat: [3, 1], step: [1.2, 0, 0], color: "#b8ac94"}
      - {at: [-0.6, 0, 1.1], size: [0.58, 0.5, 0.16], turn: [-5, -3, 0], repeat: [2, 1], step: [1.2, 0, 0], color: "#a09480"}
      - {at: [-1.15, 0, 0.2], size: [0.5, 0.6, 0.26], repeat: [3, 2], step: [0.95, 0, 0.04], step2: [0.4, 0, 0.42], keep: 0.75, color: "#b0a48c"}
  hedgerow:
    parts:
      - {at: [0, 0, 0.75], size: [3.1, 1, 1.5], rough: 0.05, profile: [0.95, 1], color: "#3c5a2c"}
      - {shape: prism, sides: 5, at: [-1, 0, 1.65], size: [1.4, 1.15, 0.7], rough: 0.14, profile: [1, 0.55], repeat: [3, 1], step: [1, 0, 0], color: "#527034"}
  thicket:
    parts:
      - {shape: prism, sides: 6, at: [-0.25, -0.3, 0.4], size: [1.5, 1.35, 0.85], rough: 0.14, profile: [0.8, 1, 0.45], color: "#3e6a34"}
      - {shape: prism, sides: 5, at: [0.5, -0.15, 0.28], size: [0.95, 0.95, 0.6], rough: 0.14, profile: [1, 0.5], color: "#5c8438"}
      - {shape: prism, sides: 5, at: [-0.1, 0.5, 0.26], size: [1.2, 0.9, 0.56], rough: 0.14, profile: [1, 0.5], color: "#4c7a38"}
  haystack:
    parts:
      - {shape: prism, sides: 8, at: [0, 0, 0.65], size: [2.15, 2.15, 1.3], rough: 0.03, profile: [1, 0.95], color: "#a88438"}
      - {shape: prism, sides: 8, at: [0, 0, 1.75], size: [2.2, 2.2, 1.2], rough: 0.04, profile: [1, 0.74, 0.1], color: "#c09c48"}
      - {shape: prism, sides: 4, at: [0, 0, 2.5], size: [0.1, 0.1, 0.6], color: "#5c4230"}
  hay-cart:
    palette: {wood: "#8a5a34", dark: "#4a3222"}
    parts:
      - {at: [0, 0, 0.85], size: [2.4, 1.3, 0.5], profile: [0.9, 1], color: wood}
      - {shape: prism, sides: 6, at: [0, 0, 1.35], size: [2.5, 1.4, 0.6], rough: 0.08, profile: [1, 0.55], color: "#e0b850"}
      - {shape: pole, sides: 9, at: [-0.2, 0.68, 0.55], to: [-0.2, 0.78, 0.55], size: 1.12, mirror: true, color: dark}
      - {shape: pole, sides: 4, at: [1.1, 0.45, 0.7], to: [2.6, 0.35, 0.05], size: 0.1, mirror: true, color: wood}
  apple-tree:
    palette: {leaf: "#5c7c30", lit: "#8c9c3c"}
    parts:
      - {shape: prism, sides: 5, at: [0, 0, 1], size: [0.42, 0.42, 2], profile: [1, 0.6], color: "#54392a"}
      - {shape: ball, at: [0, 0, 2.9], size: [2.9, 2.9, 2.2], rough: 0.12, color: leaf}
      - {shape: prism, sides: 5, at: [-0.5, 0.8, 3.2], size: [1.9, 1.9, 1.5], rough: 0.12, profile: [0.6, 1, 0.45], color: lit}
  poplar:
    parts:
      - {shape: prism, sides: 4, at: [0, 0, 0.6], size: [0.34, 0.34, 1.2], color: "#54392a"}
      - {shape: prism, sides: 6, at: [0, 0, 3.7], size: [1.8, 1.8, 5.4], rough: 0.05, profile: [0.55, 1, 0.75, 0.1], color: "#c08a2c"}
  paling:
    parts:
      - {at: [-1.45, 0, 0.5], size: [0.13, 0.13, 1], repeat: [3, 1], step: [1.45, 0, 0], color: "#6a4c32"}
      - {at: [0, 0.07, 0.42], size: [3, 0.05, 0.11], repeat: [2, 1], step: [0, 0, 0.38], color: "#94704a"}
  village-well:
    parts:
      - {shape: prism, sides: 8, at: [0, 0, 0.4], size: [1.4, 1.4, 0.8], color: "#a09480"}
      - {shape: prism, sides: 8, at: [0, 0, 0.8], size: [0.95, 0.95, 0.02], color: "#16282e"}
      - {at: [0, 0.58, 1.3], size: [0.11, 0.11, 1.2], mirror: true, color: "#54392a"}
      - {at: [0, 0, 2.1], size: [1.3, 1.7, 0.55], profile: [1, [0, 1]], color: "#9a4a32"}
  woodpile:
    parts:
      - {shape: pole, sides: 5, at: [-0.6, -0.45, 0.18], to: [-0.6, 0.45, 0.18], size: 0.4, repeat: [4, 1], step: [0.4, 0, 0], color: "#9a6c40"}
      - {shape: pole, sides: 5, at: [-0.4, -0.42, 0.52], to: [-0.4, 0.48, 0.52], size: 0.4, repeat: [3, 1], step: [0.4, 0, 0], color: "#b88850"}
  scarecrow:
    parts:
      - {at: [0, 0, 0.9], size: [0.09, 0.09, 1.8], color: "#54392a"}
      - {at: [0, 0, 1.5], size: [0.18, 1.5, 0.18], turn: [0, 0, 8], color: "#6a7858"}
      - {at: [0, 0, 1.25], size: [0.26, 0.55, 0.7], profile: [1, 0.75], color: "#6a7858"}
      - {at: [0, 0, 1.78], size: 0.26, color: "#d8c490"}
      - {shape: prism, sides: 5, at: [0, 0, 2.02], size: [0.62, 0.62, 0.26], turn: [0, 8, 10], profile: [1, 0], color: "#54392a"}
  fingerpost:
    parts:
      - {at: [0, 0, 1.1], size: [0.12, 0.12, 2.2], color: "#54392a"}
      - {at: [0.3, 0.08, 1.95], size: [0.95, 0.05, 0.24], color: "#e0d4b8"}
      - {at: [-0.2, 0.2, 1.6], size: [0.85, 0.05, 0.24], turn: [-35, 0, 0], color: "#e0d4b8"}
  ewe:
    parts:
      - {shape: pole, at: [-0.5, 0, 0.58], to: [0.45, 0, 0.58], size: 0.68, profile: [0.7, 1, 0.8], color: "#e0d8c4"}
      - {at: [0.58, 0, 0.36], size: [0.4, 0.2, 0.22], turn: [0, 52, 0], color: "#302828"}
      - {at: [-0.28, 0.15, 0.16], size: [0.09, 0.09, 0.32], repeat: [2, 1], step: [0.52, 0, 0], mirror: true, color: "#302828"}
  washing-line:
    parts:
      - {at: [-1.6, 0, 0.95], size: [0.09, 0.09, 1.9], repeat: [2, 1], step: [3.2, 0, 0], color: "#54392a"}
      - {at: [0, 0, 1.82], size: [3.2, 0.03, 0.03], color: "#54392a"}
      - {at: [-0.8, 0.06, 1.3], size: [1.1, 0.03, 1.05], turn: [0, 0, -7], color: "#e8e0d0"}
      - {at: [0.3, 0.04, 1.47], size: [0.55, 0.03, 0.7], turn: [0, 0, -7], repeat: [2, 1], step: [0.72, 0, 0], color: "#7494b4"}
  cabbages:
    parts:
      - {shape: prism, sides: 5, at: [-1.5, -1.2, 0.13], size: [0.5, 0.5, 0.28], profile: [1, 0.5], repeat: [4, 4], step: [1, 0, 0], step2: [0, 0.8, 0], keep: 0.85, color: "#78a468"}
  reeds:
    parts:
      - {shape: prism, sides: 3, at: [-0.2, -0.25, 0.5], size: [0.14, 0.14, 1.2], turn: [0, 6, 5], profile: [1, 0], repeat: [2, 3], step: [0.3, 0.1, -0.1], step2: [0.06, 0.24, -0.06], color: "#7c9440"}
  poppies:
    parts:
      - {shape: prism, sides: 4, at: [-0.7, -0.5, 0.07], size: [0.17, 0.17, 0.14], profile: [0, 1], repeat: [4, 4], step: [0.47, 0.13, 0], step2: [-0.11, 0.36, 0], keep: 0.5, color: "#e85030", glow: 0.15}
  river-stones:
    parts:
      - {shape: prism, sides: 5, at: [0, 0, 0.25], size: [1.2, 0.95, 0.6], rough: 0.14, profile: [1, 0.55], color: "#9a9484"}
      - {shape: prism, sides: 5, at: [0.55, 0.5, 0.13], size: [0.6, 0.55, 0.36], profile: [1, 0.5], color: "#b0a894"}
  bridge-parapet:
    palette: {stone: "#847c6c", cap: "#a49a84"}
    parts:
      - {at: [0, 0, 0.45], size: [5, 0.4, 0.7], profile: [1, [0.96, 1]], color: stone}
      - {at: [0, 0, 0.88], size: [4.8, 0.5, 0.18], profile: [1, [0.55, 1]], color: cap}
      - {at: [-2.45, 0, 0.25], size: [0.6, 0.6, 1.8], repeat: [2, 1], step: [4.9, 0, 0], color: cap}
      - {at: [-1.7, 0, 0.28], size: [0.55, 0.45, 0.22], repeat: [4, 2], step: [1, 0, 0], step2: [0.45, 0, 0.32], keep: 0.7, color: cap}
      - {at: [-1.6, 0, -0.25], size: [1.5, 0.38, 0.72], profile: [[0.4, 1], [0.55, 1], 1], repeat: [2, 1], step: [3.2, 0, 0], color: stone}
  footbridge-rail:
    parts:
      - {at: [-1.6, 0, 0.15], size: [0.14, 0.14, 1.6], repeat: [3, 1], step: [1.6, 0, 0], color: "#5e422c"}
      - {at: [0, 0, 0.9], size: [3.6, 0.09, 0.09], color: "#94704a"}
  telegraph-pole: # its wires reach to the next, 10 m along x
    parts:
      - {shape: prism, sides: 5, at: [0, 0, 2.6], size: [0.22, 0.22, 5.2], profile: [1, 0.7], color: "#4e3828"}
      - {at: [0, 0, 4.8], size: [0.1, 1.3, 0.1], color: "#4e3828"}
      - {at: [0, 0.52, 4.93], size: [0.1, 0.1, 0.16], mirror: true, color: "#e8ecec"}
      - {shape: pole, sides: 3, at: [0, 0.52, 5], to: [3.3, 0.52, 4.65], size: 0.035, mirror: true, color: "#2a2420"}
      - {shape: pole, sides: 3, at: [3.3, 0.52, 4.65], to: [6.7, 0.52, 4.65], size: 0.035, mirror: true, color: "#2a2420"}
      - {shape: pole, sides: 3, at: [6.7, 0.52, 4.65], to: [10, 0.52, 5], size: 0.035, mirror: true, color: "#2a2420"}
