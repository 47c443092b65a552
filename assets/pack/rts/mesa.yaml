format: 1

materials:
  mesa.pan: {color: "#94784c", cell: 3.4, facets: true, vary: 0.24, stain: 0.55}
  mesa.top: {color: "#a88054", cell: 2.1, facets: true, vary: 0.14, stain: 0.3}
  mesa.cliff: {color: "#b06850", cell: [2.4, 0.55], facets: true, vary: 0.4, stain: 0.3}
  mesa.cap: {color: "#c08458", cell: 1.4, facets: true, vary: 0.2}
  mesa.ramp: {color: "#94785a", cell: 1.4, facets: true, vary: 0.14}
  mesa.riser: {color: "#d0a880", facets: true, vary: 0.1}
  mesa.plate: {color: "#78808f", cell: 1, seam: 0.5, vary: 0.08, stain: 0.3}

surfaces:
  mesa.pan: {like: dirt, material: mesa.pan, side: mesa.cliff}
  mesa.top: {like: dirt, material: mesa.top, side: mesa.cliff}
  mesa.butte: {like: rock, material: mesa.cap, side: mesa.cliff}
  mesa.ramp: {like: dirt, material: mesa.ramp, side: mesa.riser}
  mesa.plate: {like: metal, material: mesa.plate, side: mesa.plate}

props:
  mesa.crag: {model: mesa.crag, solid: [1.2, 1.2, 2], surface: rock, clear: true}
  mesa.scree: {model: mesa.scree, solid: [1, 1, 0.8], surface: rock, clear: true}
  mesa.hoodoo: {model: mesa.hoodoo, solid: [1.4, 1.4, 4], surface: rock, clear: true}
  mesa.crater: {model: mesa.crater}
  mesa.lichen: {model: mesa.lichen}
  mesa.pebbles: {model: mesa.pebbles}
  mesa.frond: {model: mesa.frond}
  mesa.parasol: {model: mesa.parasol, solid: [0.5, 0.5, 2], clear: true}
  mesa.geode: {model: mesa.geode, solid: [0.8, 0.8, 1.2], surface: rock, clear: true}
  mesa.ribs: {model: mesa.ribs, solid: [6, 3.4, 2], surface: rock, clear: true}
  mesa.crates: {model: mesa.crates, solid: [1.2, 1.2, 0.9], surface: metal, clear: true}

models:
  mesa.stack:
    palette: &stone {dark: "#6e3c44", red: "#94524a", cap: "#b98d5c"}
    parts:
      - {shape: prism, sides: 6, at: [0, 0, 3], size: [10, 8.4, 6.4], rough: 0.06, profile: [1, 0.62, 0.56], color: red}
      - {shape: prism, sides: 6, at: [0, 0, 6.3], size: [6.2, 5.2, 0.7], profile: [1, 0.9], color: cap}
  mesa.moon:
    parts:
      - {shape: ball, sides: 16, at: [0, 0, 1.5], size: 1.7, color: "#c0d8ff", glow: 1.4}
  mesa.crag:
    palette: *stone
    parts:
      - {shape: prism, sides: 5, at: [0, 0, 1.45], size: [3, 2.5, 3.1], turn: [0, 3, -4], profile: [1, 0.62], color: red}
  mesa.scree:
    palette: *stone
    parts:
      - {shape: prism, sides: 5, at: [0, 0, 0.6], size: [2.3, 1.8, 1.5], turn: [0, 8, 6], profile: [1, 0.5], color: dark}
  mesa.hoodoo:
    palette: *stone
    parts:
      - {shape: prism, sides: 5, at: [0, 0, 2], size: [2.2, 2, 4.2], turn: [0, 4, 0], profile: [1, 0.55, 0.36], color: red}
      - {shape: prism, sides: 5, at: [0.15, 0, 4.3], size: [2.1, 1.8, 0.6], turn: [30, 8, 0], profile: [0.7, 1, 0.75], color: cap}
  mesa.crater:
    palette: {bed: "#6c5440", rim: "#a88c60"}
    parts:
      - {shape: prism, sides: 9, at: [0, 0, 0.01], size: [3.7, 3.7, 0.05], color: bed}
      - {at: [1.56, 0.90, 0.21], size: [0.95, 2.3, 0.42], turn: [30, 0, 0], profile: [1, [0, 0.62]], mirror: true, color: rim}
      - {at: [0.00, 1.80, 0.15], size: [0.95, 2.3, 0.30], turn: [90, 0, 0], profile: [1, [0, 0.62]], mirror: true, color: rim}
      - {at: [-1.56, 0.90, 0.18], size: [0.95, 2.3, 0.36], turn: [150, 0, 0], profile: [1, [0, 0.62]], mirror: true, color: rim}
  mesa.lichen:
    parts:
      - {shape: prism, sides: 7, at: [0, 0, 0.01], size: [2.6, 1.9, 0.05], color: "#5c8468"}
      - {shape: prism, sides: 6, at: [1.5, 1.3, 0.01], size: [1.2, 1, 0.05], color: "#48907c"}
  mesa.pebbles:
    palette: *stone
    parts:
      - {shape: prism, sides: 4, at: [0, 0, 0.14], size: [0.8, 0.6, 0.34], turn: [0, 10, 0], profile: [1, 0.4], color: dark}
      - {shape: prism, sides: 3, at: [0.6, 0.4, 0.1], size: [0.45, 0.4, 0.25], profile: [1, 0], color: red}
  mesa.frond:
    palette: {leaf: "#a83c98", tip: "#ffb0f0"}
    parts:
      - {shape: pole, sides: 3, at: [0, 0, 0], to: [0.5, 0.55, 1], size: 0.36, profile: [1, 0], mirror: true, color: leaf}
      - {shape: pole, sides: 3, at: [0, 0, 0], to: [-0.7, 0.1, 0.9], size: 0.36, profile: [1, 0], color: leaf}
      - {shape: prism, sides: 3, at: [0, 0, 0.75], size: [0.3, 0.3, 1.5], profile: [1, 0], color: tip, glow: 0.5}
  mesa.parasol:
    palette: {stalk: "#d8c0c8", cap: "#5c3894", gill: "#ff90e0"}
    parts:
      - {shape: pole, sides: 4, at: [0, 0, 0], to: [0.3, 0, 2.3], size: 0.42, profile: [1, 0.5], color: stalk}
      - {shape: prism, sides: 7, at: [0.33, 0, 2.5], size: [2.3, 2.3, 0.55], turn: [0, 10, 0], profile: [1, 0.3], color: cap}
      - {shape: prism, sides: 4, at: [0.4, 0, 2.9], size: [0.45, 0.45, 0.3], profile: [1, 0], color: gill, glow: 1.6}
      - {shape: pole, sides: 3, at: [-0.2, 0.3, 0], to: [-0.7, 0.8, 1.2], size: 0.26, color: stalk}
      - {shape: prism, sides: 6, at: [-0.72, 0.82, 1.35], size: [1.2, 1.2, 0.4], turn: [0, -12, 10], profile: [1, 0], color: gill, glow: 0.25}
  mesa.geode:
    parts:
      - {shape: prism, sides: 4, at: [0, 0, 0.9], size: [0.75, 0.75, 2], turn: [0, 12, 0], profile: [0.7, 1, 0], color: "#a070ff", glow: 0.8}
      - {shape: prism, sides: 4, at: [-0.2, 0.45, 0.45], size: [0.5, 0.5, 1.2], turn: [0, -15, 30], profile: [0.7, 1, 0], mirror: true, color: "#7050e0", glow: 0.6}
  mesa.ribs:
    palette: {bone: "#b8a890"}
    parts:
      - {shape: pole, sides: 4, at: [-3.4, 0, 0.1], to: [3, 0, 0.3], size: 0.6, profile: [0.3, 1], color: bone}
      - {shape: pole, sides: 3, at: [-2, 0.2, 0.1], to: [-2, 1.7, 1.2], size: 0.45, repeat: [4, 1], step: [1.3, 0, 0], mirror: true, color: bone}
      - {shape: pole, sides: 3, at: [-2, 1.7, 1.1], to: [-1.8, 1.1, 3], size: 0.45, profile: [1, 0], repeat: [4, 1], step: [1.3, 0, 0], mirror: true, color: bone}
  mesa.crates:
    parts:
      - {shape: prism, sides: 5, at: [0.1, 0.3, 0.5], size: [0.7, 0.7, 1], color: "#c85828"}
      - {shape: pole, sides: 5, at: [-0.55, -0.3, 0.3], to: [0.45, -0.45, 0.3], size: 0.66, color: "#8892a8"}
