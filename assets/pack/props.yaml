format: 1

# A prop for a wall has its back at its position, and faces away from the wall.
props:
  crate: {model: crate, solid: [0.96, 0.96, 0.96]}
  crates: {model: crates, solid: [1, 2, 1.9]}
  barrel: {model: barrel, solid: [0.56, 0.56, 0.92], surface: metal}
  barrels: {model: barrels, solid: [1.1, 1.2, 0.92], surface: metal}
  pallets: {model: pallets, solid: [1.2, 1, 0.6]}
  barrier: {model: barrier, solid: [0.5, 2, 0.85], surface: concrete}
  sandbags: {model: sandbags, solid: [0.5, 2, 0.8], surface: dirt}
  bollard: {model: bollard, solid: [0.3, 0.3, 0.6], clear: true}
  cone: {model: cone}
  grate: {model: grate}
  fence: {model: fence, solid: [0.1, 2, 2.3], clear: true}
  railing: {model: railing}
  truck: {model: truck, solid: [6.2, 2.3, 3], surface: metal}
  forklift: {model: forklift, solid: [2, 1.1, 1.2], surface: metal}
  boat: {model: boat}
  desk: {model: desk, solid: [0.8, 1.6, 0.75]}
  window: {model: window}
  window.lit: {model: window.lit}
  pipes: {model: pipes}
  drainpipe: {model: drainpipe}
  vent: {model: vent}
  shutter: {model: shutter}
  sign: {model: sign}
  banner: {model: banner}
  container.doors: {model: container.doors}
  boulder: {model: boulder, solid: [1.2, 1, 0.9], surface: rock}
  bush: {model: bush}
  oak: {model: oak, solid: [0.4, 0.4, 2.4]}
  pine: {model: pine, solid: [0.4, 0.4, 2.4]}
  palm: {model: palm, solid: [0.4, 0.4, 2.4]}
  crystals: {model: crystals, solid: [0.6, 0.9, 1.2], surface: rock}

models:
  crate:
    palette: {board: "#b8925c", frame: "#86643a"}
    parts:
      - {at: [0, 0, 0.47], size: 0.9, color: board}
      - {at: [-0.43, 0.43, 0.48], size: [0.1, 0.1, 0.96], repeat: [2, 1], step: [0.86, 0, 0], mirror: true, color: frame}
      - {at: [0, 0, 0.05], size: [0.945, 0.945, 0.1], repeat: [2, 1], step: [0, 0, 0.85], color: frame}
      - {at: [0, 0, 0.48], size: [0.93, 0.1, 1.1], turn: [0, 0, 45], color: frame}
      - {at: [0, 0, 0.48], size: [0.1, 0.93, 1.1], turn: [0, 45, 0], color: frame}
  crates:
    palette: {board: "#b8925c", frame: "#7c5e38", case: "#6c8c7a"}
    parts:
      - {at: [0, 0.5, 0.48], size: [0.92, 0.92, 0.94], mirror: true, color: board}
      - {at: [0, 0.5, 0.06], size: [0.97, 0.97, 0.1], repeat: [3, 1], step: [0, 0, 0.42], mirror: true, color: frame}
      - {at: [0, -0.1, 1.42], size: [0.9, 1.6, 0.92], turn: [4, 0, 0], bevel: 0.05, color: case}
      - {at: [0.03, -0.6, 1.42], size: [0.93, 0.07, 0.95], turn: [4, 0, 0], repeat: [2, 1], step: [-0.07, 1, 0], color: "#25292b"}
      - {at: [0, -0.1, 1.5], size: [0.915, 0.44, 0.26], turn: [4, 0, 0], color: "#e8e4d0"}
      - {at: [0, -0.1, 1.44], size: [0.925, 0.32, 0.03], turn: [4, 0, 0], repeat: [3, 1], step: [0, 0, 0.06], color: "#30363a"}
      - {at: [0, -0.1, 1.05], size: [0.94, 1.64, 0.05], turn: [4, 0, 0], repeat: [2, 1], step: [0, 0, 0.72], bevel: 0.05, color: "#a0b4a8"}
      - {at: [0, 0.22, 0.48], size: [0.93, 0.02, 0.9], repeat: [4, 1], step: [0, 0.19, 0], mirror: true, color: frame}
  barrel:
    palette: {drum: "#35608a"}
    parts:
      - {shape: prism, sides: 10, at: [0, 0, 0.45], size: [0.58, 0.58, 0.9], color: drum}
      - {shape: prism, sides: 10, at: [0, 0, 0.02], size: [0.61, 0.61, 0.035], repeat: [4, 1], step: [0, 0, 0.293], color: "#28425e"}
  barrels:
    parts:
      - {shape: prism, sides: 10, at: [-0.26, 0.31, 0.45], size: [0.58, 0.58, 0.9], mirror: true, color: "#9a3a2a"}
      - {shape: prism, sides: 10, at: [-0.26, 0.31, 0.3], size: [0.61, 0.61, 0.035], repeat: [3, 1], step: [0, 0, 0.3], mirror: true, color: "#5e261e"}
      - {shape: prism, sides: 10, at: [0.27, 0, 0.45], size: [0.58, 0.58, 0.9], color: "#b8982e"}
      - {shape: prism, sides: 10, at: [0.27, 0, 0.3], size: [0.61, 0.61, 0.035], repeat: [3, 1], step: [0, 0, 0.3], color: "#6e5a20"}
  pallets:
    parts:
      - {at: [0, -0.42, 0.13], size: [1.2, 0.15, 0.03], repeat: [5, 4], step: [0, 0.21, 0], step2: [0.015, 0.01, 0.15], color: "#a08660"}
      - {at: [-0.53, 0, 0.06], size: [0.1, 0.98, 0.115], repeat: [3, 4], step: [0.53, 0, 0], step2: [0.015, 0.01, 0.15], color: "#6c583c"}
  barrier:
    parts:
      - {at: [0, 0, 0.425], size: [0.56, 1.96, 0.85], profile: [1, [0.55, 1], [0.4, 1], [0.34, 1]], color: "#9a9a96"}
      - {at: [0, -0.7, 0.68], size: [0.23, 0.28, 0.2], repeat: [3, 1], step: [0, 0.7, 0], color: "#b83a2a"}
  sandbags:
    parts:
      - {at: [0, -0.66, 0.14], size: [0.5, 0.68, 0.28], bevel: 0.25, profile: [0.85, 1, 0.8], repeat: [3, 2], step: [0, 0.66, 0], step2: [0, 0, 0.52], color: "#b09c70"}
      - {at: [0, -0.33, 0.4], size: [0.5, 0.68, 0.28], bevel: 0.25, profile: [0.85, 1, 0.8], mirror: true, color: "#a08c62"}
  bollard:
    parts:
      - {shape: prism, sides: 8, at: [0, 0, 0.3], size: [0.34, 0.34, 0.6], profile: [1.3, 0.85, 0.75, 0.75, 1.25, 1], color: "#33383c"}
  cone:
    parts:
      - {at: [0, 0, 0.02], size: [0.36, 0.36, 0.04], color: "#b84a1c"}
      - {shape: prism, sides: 8, at: [0, 0, 0.32], size: [0.27, 0.27, 0.6], profile: [1, 0.16], color: "#e05a1e"}
      - {shape: prism, sides: 8, at: [0, 0, 0.38], size: [0.175, 0.175, 0.13], profile: [1, 0.72], color: "#e8e8e0", glow: 0.05}
  grate:
    parts:
      - {at: [0, 0, 0.005], size: [0.9, 0.9, 0.02], color: "#0c0e10"}
      - {at: [-0.42, 0, 0.015], size: [0.05, 0.9, 0.03], repeat: [8, 1], step: [0.12, 0, 0], color: "#7a8288"}
  fence:
    palette: {wire: "#69727a"}
    parts:
      - {at: [0, -1, 1.2], size: [0.07, 0.07, 2.4], color: wire}
      - {at: [0, 0, 0.2], size: [0.04, 2, 0.05], repeat: [2, 1], step: [0, 0, 1.8], color: wire}
      - {at: [0, -0.83, 1.2], size: [0.02, 0.028, 2.2], repeat: [11, 1], step: [0, 0.1667, 0], color: wire}
  railing:
    palette: {paint: "#b8982e"}
    parts:
      - {at: [0, -0.96, 0.5], size: [0.05, 0.05, 1], repeat: [3, 1], step: [0, 0.96, 0], color: paint}
      - {at: [0, 0, 0.55], size: [0.045, 2, 0.045], repeat: [2, 1], step: [0, 0, 0.45], color: paint}
  truck:
    palette: {cab: "#3d6a70", box: "#7c8896", dark: "#1d2024", glass: "#16222e"}
    parts:
      - {at: [-0.1, 0, 0.7], size: [6, 1.5, 0.3], color: dark}
      - {at: [-0.9, 0, 1.95], size: [4.3, 2.26, 2.1], color: box}
      - {at: [-0.9, 0, 1.2], size: [4.32, 2.28, 0.3], color: cab}
      - {shape: pole, sides: 12, at: [-0.88, -1.145, 2.2], to: [-0.88, 1.145, 2.2], size: 1.1, color: cab}
      - {at: [-0.88, 0, 2.02], size: [0.62, 2.31, 0.08], repeat: [3, 1], step: [0, 0, 0.18], turn: [0, -14, 0], color: "#e8e8dc"}
      - {at: [-3, 0, 1.95], size: [0.08, 2.3, 2.14], repeat: [4, 1], step: [1.41, 0, 0], color: "#7c8284"}
      - {at: [2.22, 0, 1.12], size: [1.7, 2.16, 1.05], bevel: 0.08, color: cab}
      - {at: [2.16, 0, 2], size: [1.55, 2.08, 0.72], bevel: 0.08, profile: [1, [0.86, 0.94]], color: glass}
      - {at: [2.14, 0, 2.42], size: [1.42, 2, 0.14], bevel: 0.08, profile: [1, 0.9], color: cab}
      - {at: [1.62, 0, 2], size: [0.5, 2.1, 0.74], color: cab}
      - {at: [3.08, 0, 0.62], size: [0.16, 2.2, 0.24], color: "#6a7074"}
      - {at: [3.07, 0, 1], size: [0.04, 1.1, 0.06], repeat: [4, 1], step: [0, 0, 0.12], color: dark}
      - {at: [3.06, 0.8, 0.95], size: [0.06, 0.26, 0.16], mirror: true, color: "#f0e8c8", glow: 0.25}
      - {at: [-3.06, 0.9, 0.8], size: [0.04, 0.24, 0.1], mirror: true, color: "#e02818", glow: 0.8}
      - {shape: pole, sides: 10, at: [-1.9, 0.78, 0.48], to: [-1.9, 1.12, 0.48], size: 0.98, repeat: [2, 1], step: [4, 0, 0], mirror: true, color: dark}
      - {shape: pole, sides: 8, at: [-1.9, 1, 0.48], to: [-1.9, 1.14, 0.48], size: 0.46, repeat: [2, 1], step: [4, 0, 0], mirror: true, color: "#8a9094"}
  forklift:
    palette: {body: "#d0a026", dark: "#212428"}
    parts:
      - {at: [-0.1, 0, 0.6], size: [1.7, 1.02, 0.66], bevel: 0.12, color: body}
      - {at: [-0.68, 0, 1.05], size: [0.54, 0.98, 0.3], bevel: 0.15, profile: [1, 0.8], color: body}
      - {at: [-0.28, 0, 1.2], size: [0.12, 0.5, 0.56], color: dark}
      - {at: [-0.5, 0.45, 1.5], size: [0.06, 0.06, 1.2], repeat: [2, 1], step: [1.05, 0, 0], mirror: true, color: dark}
      - {at: [0.02, 0, 2.12], size: [1.2, 1, 0.06], color: dark}
      - {at: [0.92, 0.3, 1.25], size: [0.12, 0.1, 2.3], mirror: true, color: "#3c4248"}
      - {at: [0.98, 0, 0.45], size: [0.06, 0.9, 0.1], repeat: [2, 1], step: [0, 0, 0.4], color: "#3c4248"}
      - {at: [1.5, 0.28, 0.1], size: [1.05, 0.11, 0.045], mirror: true, color: "#6c7278"}
      - {shape: pole, sides: 10, at: [-0.6, 0.36, 0.28], to: [-0.6, 0.57, 0.28], size: 0.58, repeat: [2, 1], step: [1.1, 0, 0], mirror: true, color: dark}
      - {shape: prism, at: [-0.4, 0.3, 2.21], size: 0.12, color: "#ff8a20", glow: 0.6}
  boat:
    palette: {hull: "#2e4a64", white: "#7c8c98", dark: "#1c2024"}
    parts:
      - {at: [-0.9, 0, 0.35], size: [6, 2.9, 1.5], bevel: 0.12, profile: [[0.92, 0.7], 1], color: hull}
      - {shape: prism, sides: 4, at: [1.45, 0, 0.44], size: [4.1, 4.1, 1.7], turn: [45, 0, 0], profile: [0.66, 1], color: hull}
      - {at: [-0.9, 0, 1.1], size: [6.1, 3, 0.12], bevel: 0.12, color: white}
      - {at: [-0.9, 0, 1.13], size: [5.7, 2.6, 0.1], bevel: 0.12, color: "#7c6244"}
      - {at: [0.4, 0, 2.05], size: [2.3, 1.8, 1.8], bevel: 0.12, profile: [1, 0.94], color: white}
      - {at: [-0.2, 0, 2.45], size: [0.46, 1.78, 0.46], repeat: [3, 1], step: [0.6, 0, 0], color: "#ffc478", glow: 1.1}
      - {at: [0.4, 0.36, 2.45], size: [2.26, 0.56, 0.46], mirror: true, color: "#ffc478", glow: 1.1}
      - {at: [0.4, 0, 3], size: [2.7, 2.1, 0.1], bevel: 0.12, color: "#a3402f"}
      - {shape: prism, sides: 8, at: [-1.3, 0, 2.3], size: [0.6, 0.5, 2.3], color: "#a3402f"}
      - {shape: pole, at: [0.6, 0, 3], to: [0.5, 0, 4.8], size: 0.07, color: white}
      - {shape: ball, at: [0.5, 0, 4.85], size: 0.15, color: "#ffffff", glow: 9}
      - {at: [1.2, 1.02, 3.12], size: 0.13, color: "#40ff80", glow: 6}
      - {at: [1.2, -1.02, 3.12], size: 0.13, color: "#ff3020", glow: 6}
      - {shape: pole, sides: 8, at: [-2.8, 1.35, 0.7], to: [-2.8, 1.6, 0.7], size: 0.6, repeat: [3, 1], step: [1.7, 0, 0], mirror: true, color: dark}
  desk:
    parts:
      - {at: [0, 0, 0.73], size: [0.8, 1.6, 0.05], color: "#8a6a44"}
      - {at: [0, 0.58, 0.35], size: [0.72, 0.4, 0.7], mirror: true, color: "#56605e"}
      - {at: [-0.15, 0.1, 1.02], size: [0.06, 0.56, 0.38], color: "#202428"}
      - {at: [-0.14, 0.1, 1.02], size: [0.06, 0.5, 0.32], color: "#7fe8c0", glow: 1.2}
      - {at: [-0.18, 0.1, 0.8], size: [0.1, 0.1, 0.12], color: "#202428"}
      - {at: [0.12, -0.45, 0.77], size: [0.3, 0.22, 0.03], turn: [18, 0, 0], color: "#e0dcc8"}
  window:
    palette: {frame: "#2b3136", pane: "#1c2c3c"}
    parts:
      - &frame {at: [0.02, 0, 0], size: [0.06, 1.5, 1.1], color: frame}
      - &sill {at: [0.06, 0, -0.59], size: [0.16, 1.64, 0.08], color: "#8a8c8a"}
      - {at: [0.03, -0.47, -0.255], size: [0.06, 0.42, 0.46], repeat: [3, 2], step: [0, 0.47, 0], step2: [0, 0, 0.51], color: pane, glow: 0.35}
  window.lit:
    palette: {frame: "#2b3136", pane: "#ffc478"}
    parts:
      - *frame
      - *sill
      - {at: [0.03, -0.47, -0.255], size: [0.06, 0.42, 0.46], repeat: [3, 2], step: [0, 0.47, 0], step2: [0, 0, 0.51], color: pane, glow: 0.5}
      - {at: [0.035, 0, 0.46], size: [0.06, 1.38, 0.045], repeat: [8, 1], step: [0, 0, -0.075], color: "#6a4a28", glow: 0.5}
  pipes:
    parts:
      - {shape: pole, at: [0.14, -2, 0], to: [0.14, 2, 0], size: 0.18, color: "#7a4a34"}
      - {shape: pole, at: [0.1, -2, 0.24], to: [0.1, 2, 0.24], size: 0.1, color: "#6c767c"}
      - {at: [0.1, -1.5, 0.09], size: [0.27, 0.06, 0.46], repeat: [3, 1], step: [0, 1.5, 0], color: "#2c3034"}
  drainpipe:
    parts:
      - {shape: pole, at: [0.1, 0, 0.2], to: [0.1, 0, 5], size: 0.13, color: "#464e54"}
      - {shape: pole, at: [0.1, 0, 0.24], to: [0.28, 0, 0.1], size: 0.13, color: "#464e54"}
      - {at: [0.08, 0, 1], size: [0.19, 0.19, 0.05], repeat: [3, 1], step: [0, 0, 1.6], color: "#2c3034"}
  vent:
    parts:
      - {at: [0.19, 0, 0], size: [0.38, 0.95, 0.66], color: "#a0a6a4"}
      - {shape: pole, sides: 10, at: [0.3, -0.14, 0], to: [0.39, -0.14, 0], size: 0.52, color: "#24282c"}
      - {at: [0.38, 0.31, -0.2], size: [0.03, 0.2, 0.03], repeat: [6, 1], step: [0, 0, 0.08], color: "#3c4246"}
  shutter:
    parts:
      - {at: [0.02, 0, 0.13], size: [0.08, 3, 0.24], profile: [1, [0.3, 1]], repeat: [12, 1], step: [0, 0, 0.25], color: "#7f8a8c"}
      - {at: [0.06, 1.58, 1.55], size: [0.16, 0.16, 3.1], mirror: true, color: "#c0a030"}
      - {at: [0.065, 1.58, 0.25], size: [0.165, 0.165, 0.2], repeat: [3, 1], step: [0, 0, 0.42], mirror: true, color: "#1e2022"}
      - {at: [0.16, 0, 3.25], size: [0.36, 3.4, 0.36], color: "#3c4448"}
  sign:
    palette: {neon: "#ff5a9c"}
    parts:
      - {at: [0.05, 0, 0], size: [0.1, 1.1, 1.2], bevel: 0.1, color: "#181e24"}
      - {at: [0.11, 0, 0], size: [0.04, 0.06, 0.76], color: neon, glow: 3}
      - {at: [0.11, 0, 0.22], size: [0.04, 0.4, 0.06], color: neon, glow: 3}
      - {at: [0.11, 0, 0.43], size: [0.04, 0.13, 0.13], turn: [0, 0, 45], color: neon, glow: 3}
      - {shape: pole, sides: 4, at: [0.11, 0, -0.41], to: [0.11, 0.25, -0.33], size: 0.075, mirror: true, color: neon, glow: 3}
      - {shape: pole, sides: 4, at: [0.11, 0.24, -0.34], to: [0.11, 0.38, -0.1], size: 0.075, mirror: true, color: neon, glow: 3}
  banner:
    parts:
      - {shape: pole, to: [0, 0, 3.8], size: 0.08, color: "#3a2a22"}
      - {at: [0, 0.42, 3.6], size: [0.05, 0.95, 0.05], color: "#3a2a22"}
      - {at: [0, 0.47, 2.5], size: [0.02, 0.7, 2.15], turn: [0, 2, 0], color: "#b4261c"}
      - {at: [0.01, 0.47, 2.85], size: [0.06, 0.32, 0.32], turn: [0, 0, 45], color: "#e0ac3c"}
  container.doors:
    palette: {bar: "#8c9294"}
    parts:
      - {at: [0.04, 0.2, 1.3], size: [0.04, 0.035, 2.4], repeat: [2, 1], step: [0, 0.42, 0], mirror: true, color: bar}
      - {at: [0.05, 0.3, 1], size: [0.04, 0.24, 0.04], repeat: [2, 1], step: [0, 0.42, 0.12], mirror: true, color: bar}
      - {at: [0.01, 0, 1.3], size: [0.03, 0.04, 2.5], color: "#17191b"}
      - {at: [0.02, 0.93, 1.3], size: [0.07, 0.14, 2.6], mirror: true, color: "#2e3236"}
      - {at: [0.01, -0.42, 1.95], size: [0.03, 0.3, 0.22], color: "#d0d0c4"}
