format: 1

# What looks scatter around a stage, and what materials strew on it.
models:
  tuft:
    parts:
      - {shape: prism, sides: 3, at: [0, 0, 0.1], size: [0.07, 0.07, 0.24], profile: [1, 0], color: "#8cab4c"}
      - {shape: prism, sides: 3, at: [0.02, 0.07, 0.08], size: [0.06, 0.06, 0.2], turn: [0, 8, 26], profile: [1, 0], mirror: true, color: "#6f9040"}
  fern:
    parts:
      - {shape: prism, sides: 3, at: [0, 0.16, 0.16], size: [0.14, 0.06, 0.5], turn: [0, 0, 48], profile: [0.2, 1, 0], mirror: true, color: "#3f9a30"}
      - {shape: prism, sides: 3, at: [0.12, 0, 0.2], size: [0.06, 0.14, 0.52], turn: [0, 32, 0], profile: [0.2, 1, 0], color: "#74c038"}
      - {shape: prism, sides: 3, at: [-0.14, 0, 0.17], size: [0.06, 0.14, 0.48], turn: [0, -42, 0], profile: [0.2, 1, 0], color: "#2f8030"}
  pebbles:
    parts:
      - {shape: prism, sides: 5, at: [0, 0, 0.025], size: [0.17, 0.13, 0.06], rough: 0.25, profile: [1, 0.55], color: "#97806a"}
      - {shape: prism, sides: 4, at: [0.18, 0.1, 0.015], size: [0.09, 0.08, 0.04], rough: 0.25, profile: [1, 0.5], color: "#85705e"}
  drift:
    parts:
      - {shape: prism, sides: 6, at: [0, 0, 0.04], size: [1, 0.6, 0.12], rough: 0.2, profile: [1, 0.35], color: "#e6edf6"}
  boulder:
    parts:
      - {shape: ball, at: [0, 0, 0.4], size: [1.5, 1.2, 1.3], rough: 0.2, color: "#8c8a82"}
      - {shape: ball, sides: 5, at: [0.7, 0.45, 0.15], size: [0.7, 0.6, 0.6], rough: 0.2, color: "#7d7b76"}
  bush:
    parts:
      - {shape: ball, at: [0, 0, 0.45], size: [1.4, 1.3, 1.2], rough: 0.18, color: "#3f8a34"}
      - {shape: ball, sides: 5, at: [0.3, 0.6, 0.3], size: 0.85, rough: 0.18, mirror: true, color: "#58a038"}
  oak:
    parts:
      - {shape: prism, sides: 5, at: [0, 0, 1.2], size: [0.42, 0.42, 2.4], profile: [1.3, 0.8, 0.7], color: "#5c4230"}
      - {shape: ball, sides: 7, at: [0, 0, 3.5], size: [3, 3, 2.7], rough: 0.14, color: "#5d8438"}
      - {shape: ball, at: [0.9, 0.6, 2.7], size: [2, 2, 1.7], rough: 0.14, color: "#4c7434"}
      - {shape: ball, at: [-0.8, -0.7, 2.9], size: [2.1, 2, 1.8], rough: 0.14, color: "#75963c"}
  pine:
    parts:
      - {shape: prism, sides: 5, at: [0, 0, 0.7], size: [0.3, 0.3, 1.4], color: "#46342c"}
      - {shape: prism, sides: 7, at: [0, 0, 2], size: [2.8, 2.8, 2], rough: 0.06, profile: [1, 0.3], color: "#2c4a44"}
      - {shape: prism, sides: 7, at: [0, 0, 3.3], size: [2.1, 2.1, 1.8], rough: 0.06, profile: [1, 0.25], color: "#3c5c54"}
      - {shape: prism, sides: 7, at: [0, 0, 4.7], size: [1.4, 1.4, 1.9], rough: 0.06, profile: [1, 0], color: "#d6e2ec"}
  palm:
    palette: {trunk: "#84684a", leaf: "#4f8c34", young: "#74a83c"}
    parts:
      - {shape: pole, sides: 5, to: [0.25, 0, 3], size: 0.34, profile: [1.2, 0.8], color: trunk}
      - {shape: pole, sides: 5, at: [0.24, 0, 2.9], to: [0.8, 0, 5.6], size: 0.27, profile: [1, 0.75], color: trunk}
      - {shape: pole, sides: 3, at: [0.8, 0, 5.6], to: [2.4, 1.3, 5], size: 0.6, profile: [0.2, 1, 0], mirror: true, color: leaf}
      - {shape: pole, sides: 3, at: [0.8, 0, 5.6], to: [-0.9, 1.2, 4.9], size: 0.6, profile: [0.2, 1, 0], mirror: true, color: leaf}
      - {shape: pole, sides: 3, at: [0.8, 0, 5.6], to: [0.7, 2, 5.9], size: 0.55, profile: [0.2, 1, 0], mirror: true, color: young}
      - {shape: pole, sides: 3, at: [0.8, 0, 5.6], to: [2.6, 0, 6.2], size: 0.55, profile: [0.2, 1, 0], color: young}
      - {shape: pole, sides: 3, at: [0.8, 0, 5.6], to: [-0.9, 0, 6.3], size: 0.55, profile: [0.2, 1, 0], color: young}
  hill.green:
    parts:
      - {shape: prism, sides: 8, at: [0, 0, 12], size: [150, 110, 30], rough: 0.12, profile: [1, 0.62, 0.15], color: "#4c7c48"}
  hill.sand:
    parts:
      - {shape: prism, sides: 8, at: [0, 0, 13], size: [170, 120, 32], rough: 0.14, profile: [1, 0.5, 0.08], color: "#a8845c"}
  peak:
    parts:
      - {shape: prism, sides: 7, at: [0, 0, 17], size: [130, 110, 40], rough: 0.1, profile: [1, 0.4], color: "#6a7690"}
      - {shape: prism, sides: 7, at: [0, 0, 52], size: [62, 54, 44], rough: 0.12, profile: [1, 0.5, 0], color: "#eef2fa"}
  butte:
    parts:
      - {shape: prism, sides: 7, at: [0, 0, 0.9], size: [11, 9, 2.2], rough: 0.1, profile: [1, 0.62], color: "#a05a42"}
      - {shape: prism, sides: 7, at: [0, 0, 3.4], size: [6.4, 5.2, 3.4], rough: 0.07, profile: [1, 0.85, 0.92], color: "#8c4a3c"}
      - {shape: prism, sides: 7, at: [0, 0, 5.2], size: [6.2, 5, 0.5], rough: 0.05, profile: [1, 0.9], color: "#cc8858"}
  crystals:
    parts:
      - {shape: prism, sides: 5, at: [0, 0, 0.7], size: [0.45, 0.45, 1.6], turn: [0, 8, 0], profile: [0.8, 1, 1, 0], color: "#48d8e8", glow: 0.6}
      - {shape: prism, sides: 5, at: [0.1, 0.4, 0.35], size: [0.3, 0.3, 1], turn: [0, -10, 30], profile: [0.8, 1, 1, 0], mirror: true, color: "#30a8d8", glow: 0.5}
  house.flat:
    palette: {wall: "#d6bc94", dark: "#3c342e"}
    parts:
      - {at: [0, 0, 2.7], size: [7, 6, 5.6], color: wall}
      - {at: [0, 0, 5.6], size: [7.3, 6.3, 0.3], color: "#e4d2b0"}
      - {at: [-1.5, 1, 6.6], size: [3, 3, 2], color: "#c8a880"}
      - {shape: prism, sides: 8, at: [2, -1.5, 6.4], size: [1.1, 1.1, 1.3], color: "#6c8a94"}
      - {at: [-2.2, 0, 1.6], size: [0.8, 6.06, 1.2], repeat: [3, 2], step: [2.2, 0, 0], step2: [0, 0, 2.5], color: dark}
      - {at: [0, 1.4, 1.6], size: [7.06, 0.8, 1.2], repeat: [2, 1], step: [0, 0, 2.5], mirror: true, color: dark}
      - {at: [4, 0, 2.6], size: [1.4, 4, 0.06], turn: [0, 16, 0], color: "#b0503a"}
  barn:
    parts:
      - {at: [0, 0, 1.5], size: [7, 4.6, 3.2], color: "#d8c8a4"}
      - {at: [0, 0, 4.1], size: [7.6, 5.4, 2.1], profile: [1, [1, 0]], color: "#a04e34"}
      - {at: [1.8, 0.6, 4.9], size: [0.6, 0.6, 1.6], color: "#84584a"}
      - {at: [-2.2, 0, 1.7], size: [0.8, 4.66, 1], repeat: [3, 1], step: [2.2, 0, 0], color: "#40382e"}
      - {at: [0, 0, 1.1], size: [7.06, 1.5, 2.3], color: "#5e4228"}
  pagoda:
    palette: {red: "#a8281e", roof: "#2e3440", snow: "#e8eef8", gold: "#e0ac3c"}
    parts:
      - {at: [0, 0, 0.4], size: [9, 9, 1], profile: [1, 0.92], color: "#8c8c94"}
      - {at: [0, 0, 2.6], size: [5.6, 5.6, 3.6], color: red}
      - {at: [0, 0, 6.4], size: [4.4, 4.4, 3], color: red}
      - {at: [0, 0, 9.7], size: [3.2, 3.2, 3], color: red}
      - {at: [0, 0, 4.1], size: [9, 9, 0.3], profile: [0.85, 1], color: roof}
      - {at: [0, 0, 4.9], size: [9, 9, 1.3], profile: [1, 0.65, 0.48], color: snow}
      - {at: [0, 0, 7.7], size: [7.2, 7.2, 0.3], profile: [0.85, 1], color: roof}
      - {at: [0, 0, 8.4], size: [7.2, 7.2, 1.1], profile: [1, 0.62, 0.44], color: snow}
      - {at: [0, 0, 10.9], size: [5.6, 5.6, 0.3], profile: [0.85, 1], color: roof}
      - {at: [0, 0, 12], size: [5.6, 5.6, 1.9], profile: [1, 0.4, 0.05], color: snow}
      - {shape: prism, at: [0, 0, 13.8], size: [0.4, 0.4, 2.4], profile: [0.5, 1, 0.4, 0.7, 0], color: gold}
      - {at: [0, 0, 2.3], size: [5.66, 1.2, 1.8], color: gold, glow: 0.7}
      - {at: [0, 0, 2.3], size: [1.2, 5.66, 1.8], color: gold, glow: 0.7}
      - {at: [0, 0, 6.5], size: [4.46, 0.9, 1], color: gold, glow: 0.7}
      - {at: [0, 0, 6.5], size: [0.9, 4.46, 1], color: gold, glow: 0.7}
  ziggurat:
    palette: {stone: "#a09c74"}
    parts:
      - {at: [0, 0, 2.5], size: [30, 30, 5], profile: [1, 0.92], color: stone}
      - {at: [0, 0, 7.5], size: [23, 23, 5], profile: [1, 0.9], color: stone}
      - {at: [0, 0, 12.5], size: [16, 16, 5], profile: [1, 0.88], color: stone}
      - {at: [0, 0, 17.5], size: [8, 8, 5], color: stone}
      - {at: [0, 0, 7.5], size: [33, 4, 15], profile: [1, [0.38, 1]], color: "#c0b888"}
      - {at: [0, 0, 7.5], size: [4, 33, 15], profile: [1, [1, 0.38]], color: "#c0b888"}
  crane:
    palette: {steel: "#5d6874", dark: "#333a44"}
    parts:
      - {at: [-5, 5, 11], size: [0.9, 0.9, 26], repeat: [2, 1], step: [10, 0, 0], mirror: true, color: steel}
      - {at: [0, 5, 9], size: [10, 0.7, 0.9], repeat: [2, 1], step: [0, 0, 14], mirror: true, color: steel}
      - {at: [-5, 0, 23], size: [0.8, 10, 1], repeat: [2, 1], step: [10, 0, 0], color: steel}
      - {shape: pole, sides: 4, at: [-5, 5, 9], to: [5, 5, 23], size: 0.55, mirror: true, color: steel}
      - {at: [7, 0, 24.4], size: [44, 2.2, 1.4], color: steel}
      - {shape: pole, sides: 4, at: [5, 4.5, 24], to: [2, 0, 36], size: 0.7, mirror: true, color: steel}
      - {shape: pole, sides: 4, at: [2, 0, 36], to: [26, 0, 25], size: 0.3, color: dark}
      - {shape: pole, sides: 4, at: [2, 0, 36], to: [-14, 0, 25], size: 0.3, color: dark}
      - {at: [-9, 0, 26.6], size: [7, 4.5, 3.2], color: dark}
      - {at: [13, 0, 22.6], size: [2.6, 2.2, 2.2], color: dark}
      - {at: [13, 0, 22.8], size: [2.7, 2.3, 0.7], color: "#ffd08a", glow: 1.5}
      - {shape: ball, sides: 4, at: [2, 0, 36.7], size: 0.7, repeat: [2, 1], step: [26.5, 0, -11], color: "#ff3020", glow: 14}
      - {at: [-4, 0, 23.5], size: [0.7, 0.7, 0.35], repeat: [4, 1], step: [9, 0, 0], color: "#ffc880", glow: 12}
      - {at: [0, 0, -0.4], size: [22, 18, 3.6], color: dark}
  ship:
    palette: {hull: "#2c333e", white: "#8c96a0"}
    parts:
      - {at: [0, 0, 2.5], size: [58, 11, 7], bevel: 0.3, profile: [0.88, 1], color: hull}
      - {at: [-20, 0, 11], size: [7, 9, 10], color: white}
      - {at: [-19.5, 0, 16.6], size: [5, 12, 1.8], color: white}
      - {at: [-19.5, 0, 16.7], size: [5.1, 10, 0.6], color: "#cfe8ff", glow: 1.6}
      - {at: [-22.4, 0, 8.5], size: [0.6, 9.1, 0.6], repeat: [4, 3], step: [1.6, 0, 0], step2: [0, 0, 2.4], keep: 0.6, color: "#ffd08a", glow: 3}
      - {shape: prism, at: [-25, 0, 13], size: [2.6, 2.6, 9], color: "#6a2c26"}
      - {at: [-11, 0, 7.3], size: [6, 9, 2.5], repeat: [6, 1], step: [6.3, 0, 0], color: "#33566e"}
      - {at: [-11, 0, 9.9], size: [6, 9, 2.5], repeat: [5, 1], step: [6.3, 0, 0], keep: 0.75, color: "#70402f"}
      - {at: [26, 0, 10], size: [0.25, 0.25, 8], color: white}
      - {shape: ball, sides: 4, at: [26, 0, 14.3], size: 0.6, color: "#ffffff", glow: 10}
  tower:
    parts:
      - {at: [0, 0, 22], size: [14, 14, 48], color: "#323a48"}
      - {at: [0, 0, 49], size: [8, 8, 6], color: "#323a48"}
      - {shape: ball, sides: 4, at: [0, 0, 53], size: 0.8, color: "#ff3020", glow: 12}
      - {at: [-4.8, 0, 12], size: [1.3, 14.3, 0.9], repeat: [5, 11], step: [2.4, 0, 0], step2: [0, 0, 3], keep: 0.17, color: "#ffcf90", glow: 1.8}
      - {at: [0, -4.8, 12], size: [14.3, 1.3, 0.9], repeat: [5, 11], step: [0, 2.4, 0], step2: [0, 0, 3], keep: 0.17, color: "#bfe0ff", glow: 1.4}
  block:
    parts:
      - {at: [0, 0, 8], size: [30, 16, 20], color: "#2c3440"}
      - {at: [8, 0, 20], size: [9, 10, 5], color: "#2c3440"}
      - {shape: prism, at: [-9, 2, 24], size: [1.8, 1.8, 14], profile: [1, 0.7], color: "#2c3440"}
      - {at: [-12, 0, 6], size: [1.4, 16.3, 0.9], repeat: [9, 4], step: [3, 0, 0], step2: [0, 0, 3], keep: 0.18, color: "#ffc078", glow: 1.8}
      - {at: [0, -6, 6], size: [30.3, 1.4, 0.9], repeat: [5, 4], step: [0, 3, 0], step2: [0, 0, 3], keep: 0.2, color: "#ffc078", glow: 1.8}
