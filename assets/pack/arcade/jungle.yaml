format: 1

surfaces:
  jungle.earth: {like: grass, step: arcade.step, material: jungle.lawn, side: jungle.earth, fringe: fringe.grass, inlay: inlay.stones}
  jungle.temple: {like: concrete, step: arcade.step.stone, material: jungle.paving, side: jungle.masonry, fringe: fringe.frieze, inlay: inlay.glyph}
  jungle.bough: {like: jungle.earth, fringe: fringe.roots}
  jungle.planks: {like: wood, step: arcade.step.plank, material: jungle.planks, fringe: fringe.bridge}
  jungle.river: {like: water, material: jungle.river, side: jungle.river}

materials:
  jungle.lawn: {color: "#70c828", cell: 0.7, facets: true, vary: 0.25, stain: 0}
  jungle.earth: {color: "#844026", cell: [0.9, 0.55], facets: true, vary: 0.45, stain: 0.3}
  jungle.paving: {color: "#c09c58", cell: 1, vary: 0.2, stain: 0}
  jungle.masonry: {color: "#a06c38", cell: [1, 0.5], stagger: 0.5, seam: 1, vary: 0.5, stain: 0.35}
  jungle.planks: {color: "#a06830", cell: [0.33, 3], seam: 1, vary: 0.4}
  jungle.river: {color: "#1050b0", cell: [1.6, 1.4], facets: true, vary: 0.5, stain: 0.1}

props:
  jungle.fern: {model: jungle.fern}
  jungle.bloom: {model: jungle.bloom}
  jungle.column: {model: jungle.column}
  jungle.totem: {model: jungle.totem}
  jungle.brazier: {model: jungle.brazier}
  jungle.banner: {model: jungle.banner}
  jungle.gallery: {model: jungle.gallery}
  jungle.gate: {model: jungle.gate}

# Fringes and inlays are placed on the front of a tile, which faces +y.
models:
  fringe.grass:
    palette: {lime: "#84dc28", green: "#3ca028", dark: "#1c6828"}
    parts:
      - {at: [0, 0, -0.09], size: [1.08, 0.2, 0.2], color: lime}
      - {at: [0, 0, -0.25], size: [1.04, 0.12, 0.14], color: green}
      - {shape: prism, sides: 3, at: [-0.28, 0.04, -0.44], size: [0.42, 0.1, 0.3], profile: [0, 1.3], color: green}
      - {shape: prism, sides: 3, at: [0.22, 0.04, -0.5], size: [0.46, 0.1, 0.42], profile: [0, 1.3], color: dark}
  fringe.roots:
    palette: {lime: "#84dc28", green: "#3ca028", dark: "#1c6828"}
    parts:
      - {at: [0, 0, -0.07], size: [1.1, 0.2, 0.16], color: lime}
      - {shape: prism, sides: 3, at: [0.2, 0.06, -0.28], size: [0.4, 0.1, 0.3], profile: [0, 1.3], color: green}
      - {shape: prism, sides: 4, at: [-0.05, -0.3, -0.52], size: [1.3, 0.7, 0.46], profile: [0.3, 1], color: "#74401f"}
      - {at: [-0.3, 0.05, -0.55], size: [0.07, 0.05, 0.9], color: dark}
  fringe.frieze:
    parts:
      - {at: [0, 0, -0.07], size: [1.1, 0.24, 0.16], color: "#d0ac60"}
      - {at: [0, 0, -0.28], size: [1.02, 0.1, 0.26], color: "#12807c"}
      - {at: [-0.25, 0.05, -0.26], size: [0.24, 0.08, 0.14], repeat: [2, 1], step: [0.5, 0, 0], color: "#ffc830"}
  fringe.bridge:
    parts:
      - {shape: prism, sides: 6, at: [-0.33, 0, -0.15], size: [0.33, 0.33, 0.2], turn: [0, 0, 90], color: "#b87838", repeat: [3, 1], step: [0.33, 0, 0]}
      - {at: [0, -1.9, 0.5], size: [0.1, 0.1, 1], color: "#80502c"}
      - {at: [0, -1.85, 0.9], size: [1, 0.06, 0.07], color: "#e8c888"}
      - {at: [0, 0, -0.4], size: [1.02, 0.1, 0.12], color: "#603820"}
  inlay.stones:
    parts:
      - {shape: prism, sides: 5, at: [-0.1, 0.04, -0.15], size: [0.62, 0.42, 0.14], turn: [0, 0, 90], rough: 0.12, profile: [1, 0.6], color: "#c88c58"}
      - {shape: prism, sides: 5, at: [0.3, 0.04, -0.36], size: [0.3, 0.22, 0.14], turn: [0, 0, 90], rough: 0.12, profile: [1, 0.6], color: "#683828"}
  inlay.glyph:
    parts:
      - {at: [0, 0, -0.24], size: [0.92, 0.06, 0.44], color: "#603c24"}
      - {at: [-0.2, 0.03, -0.36], size: [0.32, 0.06, 0.1], repeat: [3, 1], step: [0.2, 0, 0.12], color: "#b08040"}
  jungle.fern:
    palette: {lime: "#84dc28", green: "#3ca028", dark: "#1c6828"}
    parts:
      - {shape: pole, sides: 4, at: [0, 0, 0], to: [-1.05, 0.1, 0.47], size: [0.3, 0.09, 0.3], profile: [0.25, 1, 0], color: dark}
      - {shape: pole, sides: 4, at: [0, 0.03, 0], to: [-0.64, 0.13, 0.95], size: [0.3, 0.09, 0.3], profile: [0.25, 1, 0], color: green}
      - {shape: pole, sides: 4, at: [0, 0.06, 0], to: [-0.06, 0.16, 1.15], size: [0.3, 0.09, 0.3], profile: [0.25, 1, 0], color: lime}
      - {shape: pole, sides: 4, at: [0, 0.09, 0], to: [0.57, 0.19, 1], size: [0.3, 0.09, 0.3], profile: [0.25, 1, 0], color: green}
      - {shape: pole, sides: 4, at: [0, 0.12, 0], to: [1.02, 0.22, 0.54], size: [0.3, 0.09, 0.3], profile: [0.25, 1, 0], color: dark}
  jungle.bloom:
    palette: {lime: "#84dc28", green: "#3ca028", dark: "#1c6828"}
    parts:
      - {shape: pole, sides: 4, at: [0, 0, 0], to: [-0.61, 0.1, 0.51], size: [0.3, 0.09, 0.3], profile: [0.25, 1, 0], color: green}
      - {shape: pole, sides: 4, at: [0, 0, 0], to: [0.66, 0.1, 0.46], size: [0.3, 0.09, 0.3], profile: [0.25, 1, 0], color: dark}
      - {at: [0, 0, 0.4], size: [0.07, 0.07, 0.8], color: green}
      - {shape: prism, sides: 5, at: [0, 0.08, 0.85], size: [0.5, 0.5, 0.1], turn: [0, 0, 90], color: "#ff8828"}
      - {shape: prism, sides: 5, at: [0, 0.16, 0.85], size: [0.16, 0.16, 0.1], turn: [0, 0, 90], color: "#fff060"}
  jungle.column:
    palette: {stone: "#8c8878", shade: "#585464", moss: "#3ca028", jade: "#18b8a0"}
    parts:
      - {at: [0, 0, 0.2], size: [1.1, 0.9, 0.4], color: shade}
      - {shape: prism, sides: 6, at: [0, 0, 0.85], size: [0.8, 0.7, 0.84], repeat: [3, 1], step: [0.02, 0, 0.9], color: stone}
      - {shape: prism, sides: 6, at: [0.05, 0, 3.3], size: [0.8, 0.7, 0.5], rough: 0.25, color: moss}
      - {at: [-0.2, 0.36, 2.6], size: [0.1, 0.06, 1.3], color: moss}
  jungle.totem:
    palette: {stone: "#8c8878", shade: "#585464", moss: "#3ca028", jade: "#18b8a0"}
    parts:
      - {at: [0, 0, 1], size: [1.3, 0.9, 2], profile: [1, 1, 0.85], color: stone}
      - {at: [0, 0.45, 1.52], size: [1.2, 0.2, 0.18], color: shade}
      - {at: [-0.3, 0.45, 1.3], size: [0.28, 0.08, 0.16], repeat: [2, 1], step: [0.6, 0, 0], color: jade, glow: 1}
      - {at: [0, 0.5, 1.05], size: [0.3, 0.2, 0.5], profile: [1, 0.5], color: stone}
      - {at: [0, 0.45, 0.5], size: [0.7, 0.08, 0.2], color: "#282030"}
      - {at: [0, 0, 2.05], size: [1.25, 0.95, 0.25], rough: 0.15, color: moss}
  jungle.brazier:
    palette: {stone: "#8c8878", shade: "#585464", moss: "#3ca028", jade: "#18b8a0"}
    parts:
      - {shape: prism, at: [0, 0, 0.7], size: [0.7, 0.7, 1.4], profile: [1, 0.4, 0.4, 1.2], color: shade}
      - {shape: prism, sides: 5, at: [0, 0, 1.8], size: [0.6, 0.5, 0.85], rough: 0.1, profile: [0.7, 1, 0], color: "#ff6010", glow: 2}
      - {shape: prism, sides: 4, at: [0, 0.22, 1.62], size: [0.32, 0.2, 0.46], profile: [0.8, 1, 0], color: "#ffe050", glow: 3}
  jungle.banner:
    parts:
      - {at: [0, 0, 1.3], size: [0.1, 0.1, 2.6], color: "#e8e0d0"}
      - {shape: ball, at: [0, 0, 2.7], size: 0.24, color: "#ffc830"}
      - {shape: pole, sides: 4, at: [0.05, 0, 2.2], to: [1.15, 0, 2.1], size: [0.9, 0.1, 0.9], profile: [1, 0], color: "#2890ff", glow: 0.3}
  jungle.gallery: # one bay of a temple wall, 6 m wide
    palette: &temple {wall: "#342850", pier: "#4c3c70", edge: "#68548c", jade: "#107878", leaf: "#185838"}
    parts:
      - {at: [0, 0, 0.3], size: [6, 0.6, 4.6], color: wall}
      - {at: [0, 0, 9], size: [6, 0.6, 4.4], color: wall}
      - {at: [0, 0.5, 11.2], size: [6, 0.8, 0.5], color: edge}
      - {at: [-1.5, 0.2, 11.9], size: [2, 0.6, 0.9], profile: [1, [0.4, 1]], repeat: [2, 1], step: [3, 0, 0], color: pier}
      - {at: [-3, 0, 4.6], size: [3.6, 0.6, 4.4], color: wall}
      - {at: [-1, 0, 6.3], size: [0.8, 0.58, 1], repeat: [2, 1], step: [2, 0, 0], color: wall}
      - {at: [-0.5, 0, 6.6], size: [0.4, 0.56, 0.5], repeat: [2, 1], step: [1, 0, 0], color: wall}
      - {at: [0, 0.1, 2.6], size: [2.8, 0.8, 0.22], color: edge}
      - {at: [-3, 0.5, 4.5], size: [1.3, 0.6, 13], color: pier}
      - {at: [-3, 0.6, 0.4], size: [1.7, 0.7, 0.8], repeat: [2, 1], step: [0, 0, 6.8], color: edge}
      - {at: [-3, 0.82, 2], size: [0.4, 0.06, 0.4], turn: [0, 45, 0], repeat: [4, 1], step: [0, 0, 1.2], color: jade, glow: 0.25}
      - {at: [0, 0.32, 7.9], size: [6, 0.1, 0.6], color: pier}
      - {at: [-1.6, 0.4, 7.9], size: [0.4, 0.06, 0.26], repeat: [5, 1], step: [0.8, 0, 0], color: jade, glow: 0.25}
      - {at: [-1.7, 0.32, 0.6], size: [1, 0.06, 0.4], repeat: [3, 2], step: [1.5, 0, 0], step2: [0.5, 0, 0.8], keep: 0.6, color: pier}
      - {at: [1.8, 0.5, 7], size: [0.12, 0.06, 4.5], color: leaf}
      - {shape: prism, sides: 3, at: [1.8, 0.55, 4.8], size: [0.5, 0.1, 0.55], profile: [0, 1], repeat: [4, 1], step: [0.03, 0, 0.9], color: leaf}
  jungle.gate: # it takes the place of two bays, standing where the first would
    palette: *temple
    parts:
      - {at: [3, 0, -0.7], size: [12, 0.6, 2.6], color: wall}
      - {at: [3, 0.1, 0.6], size: [9, 0.8, 0.22], color: edge}
      - {at: [3, 0, 9.9], size: [12, 0.6, 2.6], color: wall}
      - {at: [3, 0.5, 11.2], size: [12, 0.8, 0.5], color: edge}
      - {at: [3, 0.2, 12.3], size: [10, 0.6, 1.7], profile: [1, [0.4, 1]], color: pier}
      - {at: [-3, 0, 4.6], size: [3.6, 0.58, 8.2], color: wall}
      - {at: [-0.9, 0, 7.7], size: [1, 0.56, 3], repeat: [3, 1], step: [0.8, 0, 0.7], color: wall}
      - {at: [6.9, 0, 7.7], size: [1, 0.56, 3], repeat: [3, 1], step: [-0.8, 0, 0.7], color: wall}
      - {at: [9, 0, 4.6], size: [3.6, 0.54, 8.2], color: wall}
      - {at: [-3, 0.5, 4.5], size: [1.3, 0.6, 13], color: pier}
      - {at: [-3, 0.6, 0.4], size: [1.7, 0.7, 0.8], repeat: [2, 1], step: [0, 0, 6.8], color: edge}
      - {at: [-3, 0.82, 2], size: [0.4, 0.06, 0.4], turn: [0, 45, 0], repeat: [4, 1], step: [0, 0, 1.2], color: jade, glow: 0.25}
      - {at: [-1.3, 0.35, 3.4], size: [0.3, 0.2, 5.6], repeat: [2, 1], step: [8.6, 0, 0], color: edge}
      - {at: [0.6, 0.4, 7.2], size: [0.12, 0.06, 2], repeat: [2, 1], step: [4.4, 0, 0.5], color: leaf}
