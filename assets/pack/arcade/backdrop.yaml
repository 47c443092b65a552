format: 1

# The layers of the jungle. They are seen from +y, so they are built shallow.
models:
  jungle.cloud:
    palette: {white: "#b8bcc0", shade: "#5878a0"}
    parts:
      - {shape: prism, sides: 10, at: [0, 0, 0], size: [62, 8, 0.1], turn: [0, 0, 90], color: shade, glow: 9}
      - {shape: prism, sides: 10, at: [-15, 1, 3.5], size: [20, 11, 0.1], turn: [0, 0, 90], color: white, glow: 12}
      - {shape: prism, sides: 10, at: [0, 2, 6], size: [24, 17, 0.1], turn: [0, 0, 90], color: white, glow: 12}
      - {shape: prism, sides: 10, at: [15, 1, 3.5], size: [20, 10, 0.1], turn: [0, 0, 90], color: white, glow: 12}
  jungle.peak:
    parts:
      - {shape: prism, sides: 6, at: [0, 0, 21], size: [86, 40, 44], rough: 0.1, profile: [1, 0.55, 0.06], color: "#3040a8", glow: 0.7}
      - {shape: prism, sides: 5, at: [28, 14, 13], size: [52, 26, 28], rough: 0.12, profile: [1, 0.5, 0.05], color: "#284898", glow: 0.6}
  jungle.karst:
    parts:
      - {shape: prism, sides: 6, at: [0, 0, 19], size: [24, 16.8, 40], rough: 0.09, profile: [1.2, 0.85, 0.7, 0.3], color: "#205090", glow: 0.6}
      - {shape: prism, sides: 6, at: [19, 8, 12.5], size: [20, 14, 27], rough: 0.09, profile: [1.2, 0.85, 0.7, 0.3], color: "#205090", glow: 0.6}
      - {shape: prism, sides: 6, at: [-17, 10, 9], size: [22, 15.4, 20], rough: 0.09, profile: [1.2, 0.85, 0.7, 0.3], color: "#205090", glow: 0.6}
  jungle.pyramid:
    palette: {stone: "#c89860", shade: "#605060", stair: "#f0d098"}
    parts:
      - {at: [0, 0, 1.5], size: [38, 16, 3.1], profile: [1, 0.93], color: stone}
      - {at: [0, 0, 4.6], size: [32, 14, 3.1], profile: [1, 0.93], color: stone}
      - {at: [0, 0, 7.7], size: [26, 12, 3.1], profile: [1, 0.93], color: stone}
      - {at: [0, 0, 10.8], size: [20, 10, 3.1], profile: [1, 0.93], color: stone}
      - {at: [0, 0, 13.9], size: [14, 8, 3.1], profile: [1, 0.93], color: stone}
      - {at: [0, 0, 2.95], size: [36.4, 15.6, 0.45], color: shade}
      - {at: [0, 0, 6.05], size: [30.8, 13.7, 0.45], color: shade}
      - {at: [0, 0, 9.15], size: [25.2, 11.8, 0.45], color: shade}
      - {at: [0, 0, 12.25], size: [19.6, 9.9, 0.45], color: shade}
      - {at: [0, 0, 15.35], size: [14, 8, 0.45], color: shade}
      - {at: [0, 0, 7.7], size: [5, 19, 15.4], profile: [1, [0.8, 0.45]], color: stair}
      - {at: [0, 0, 17.6], size: [8, 6, 4.4], color: stone}
      - {at: [0, 3, 17.1], size: [2.4, 0.6, 3.2], color: "#201838"}
      - {at: [0, 0, 20.8], size: [9.6, 7, 2], profile: [1, 0.55], color: "#ffb020", glow: 0.4}
  jungle.woods:
    palette: {dark: "#14603c", mid: "#22903c", lit: "#58c030"}
    parts:
      - {shape: prism, sides: 7, at: [0, 0, 1.5], size: [11, 6, 2.7], turn: [0, 0, 90], rough: 0.12, profile: [1, 0.5], color: dark}
      - {shape: prism, sides: 7, at: [-2.8, 0.9, 3.6], size: [5.4, 3.8, 1.71], turn: [0, 0, 90], rough: 0.12, profile: [1, 0.5], color: mid}
      - {shape: prism, sides: 7, at: [2.2, 0.6, 4.4], size: [5.6, 4.2, 1.89], turn: [0, 0, 90], rough: 0.12, profile: [1, 0.5], color: mid}
      - {shape: prism, sides: 7, at: [0, 2, 2.2], size: [5, 3.6, 1.62], turn: [0, 0, 90], rough: 0.12, profile: [1, 0.5], color: mid}
      - {shape: prism, sides: 6, at: [1.6, 1.8, 5.1], size: [3.2, 2.1, 0.95], turn: [0, 0, 90], rough: 0.12, profile: [1, 0.5], color: lit}
      - {shape: prism, sides: 6, at: [4, 1.8, 2], size: [4, 3, 1.35], turn: [0, 0, 90], rough: 0.12, profile: [1, 0.5], color: dark}
  jungle.palm:
    palette: {dark: "#14603c", mid: "#22903c", lit: "#58c030", trunk: "#7a5c48"}
    parts:
      - {shape: pole, sides: 4, at: [0, 0, -0.5], to: [0.5, 0, 4.5], size: 0.62, profile: [1.2, 0.8], color: trunk}
      - {shape: pole, sides: 4, at: [0.49, 0, 4.4], to: [1.6, 0, 8.4], size: 0.5, profile: [1, 0.7], color: trunk}
      - {shape: pole, sides: 4, at: [1.6, 0.3, 8.4], to: [-0.2, 0.3, 8.15], size: [1, 0.3, 1], profile: [0.25, 1], color: dark}
      - {shape: pole, sides: 4, at: [-0.12, 0.3, 8.24], to: [-1.34, 0.3, 6.74], size: [1, 0.3, 1], profile: [1, 0], color: dark}
      - {shape: pole, sides: 4, at: [1.6, 0.35, 8.4], to: [0, 0.35, 9.25], size: [1, 0.3, 1], profile: [0.25, 1], color: mid}
      - {shape: pole, sides: 4, at: [0.11, 0.35, 9.28], to: [-1.76, 0.35, 8.78], size: [1, 0.3, 1], profile: [1, 0], color: mid}
      - {shape: pole, sides: 4, at: [1.6, 0.4, 8.4], to: [0.86, 0.4, 10.06], size: [1, 0.3, 1], profile: [0.25, 1], color: lit}
      - {shape: pole, sides: 4, at: [0.97, 0.4, 10.01], to: [-0.81, 0.4, 10.77], size: [1, 0.3, 1], profile: [1, 0], color: lit}
      - {shape: pole, sides: 4, at: [1.6, 0.45, 8.4], to: [2.22, 0.45, 10.11], size: [1, 0.3, 1], profile: [0.25, 1], color: lit}
      - {shape: pole, sides: 4, at: [2.11, 0.45, 10.05], to: [3.84, 0.45, 10.93], size: [1, 0.3, 1], profile: [1, 0], color: lit}
      - {shape: pole, sides: 4, at: [1.6, 0.5, 8.4], to: [3.14, 0.5, 9.36], size: [1, 0.3, 1], profile: [0.25, 1], color: mid}
      - {shape: pole, sides: 4, at: [3.02, 0.5, 9.38], to: [4.92, 0.5, 9.02], size: [1, 0.3, 1], profile: [1, 0], color: mid}
      - {shape: pole, sides: 4, at: [1.6, 0.55, 8.4], to: [3.41, 0.55, 8.21], size: [1, 0.3, 1], profile: [0.25, 1], color: dark}
      - {shape: pole, sides: 4, at: [3.33, 0.55, 8.3], to: [4.6, 0.55, 6.84], size: [1, 0.3, 1], profile: [1, 0], color: dark}
  jungle.giant:
    palette: {dark: "#14603c", mid: "#22903c", lit: "#58c030", bark: "#5c4048"}
    parts:
      - {shape: prism, sides: 6, at: [0, 0, 7.5], size: [1.9, 1.7, 16], rough: 0.05, profile: [1.7, 1, 0.9, 0.85, 1], color: bark}
      - {shape: pole, sides: 4, at: [0, 0, 8.8], to: [4.2, 0, 12], size: 0.9, profile: [1, 0.5], color: bark}
      - {shape: pole, sides: 4, at: [0, 0, 9.8], to: [-3.6, 0, 12.4], size: 0.8, profile: [1, 0.5], color: bark}
      - {shape: prism, sides: 7, at: [0, 0, 14.6], size: [15, 5.6, 2.52], turn: [0, 0, 90], rough: 0.12, profile: [1, 0.5], color: dark}
      - {shape: prism, sides: 7, at: [4.4, 0.8, 12.2], size: [5.6, 2.8, 1.26], turn: [0, 0, 90], rough: 0.12, profile: [1, 0.5], color: mid}
      - {shape: prism, sides: 7, at: [-4, 0.8, 12.4], size: [5.2, 2.6, 1.17], turn: [0, 0, 90], rough: 0.12, profile: [1, 0.5], color: mid}
      - {shape: prism, sides: 7, at: [0.2, 1.4, 12.9], size: [5, 2.6, 1.17], turn: [0, 0, 90], rough: 0.12, profile: [1, 0.5], color: mid}
      - {shape: prism, sides: 7, at: [3.6, 1.5, 12.7], size: [3, 1.5, 0.68], turn: [0, 0, 90], rough: 0.12, profile: [1, 0.5], color: lit}
      - {shape: prism, sides: 7, at: [-4.6, 1.5, 12.9], size: [2.8, 1.4, 0.63], turn: [0, 0, 90], rough: 0.12, profile: [1, 0.5], color: lit}
      - {shape: prism, sides: 7, at: [7.2, 0, 13], size: [4, 2.4, 1.08], turn: [0, 0, 90], rough: 0.12, profile: [1, 0.5], color: dark}
      - {at: [2.4, 0.4, 9.8], size: [0.11, 0.1, 3.6], color: mid}
      - {shape: prism, sides: 3, at: [2.4, 0.5, 8], size: [0.42, 0.2, 0.5], profile: [0, 1], repeat: [2, 1], step: [0.06, 0, 0.9], color: mid}
      - {at: [3.5, 0.4, 10.5], size: [0.11, 0.1, 2.2], color: mid}
      - {shape: prism, sides: 3, at: [3.5, 0.5, 9.4], size: [0.42, 0.2, 0.5], profile: [0, 1], repeat: [2, 1], step: [0.06, 0, 0.9], color: mid}
      - {at: [5.6, 0.4, 10.1], size: [0.11, 0.1, 3], color: mid}
      - {shape: prism, sides: 3, at: [5.6, 0.5, 8.6], size: [0.42, 0.2, 0.5], profile: [0, 1], repeat: [2, 1], step: [0.06, 0, 0.9], color: mid}
      - {at: [-2.5, 0.4, 10.3], size: [0.11, 0.1, 2.6], color: mid}
      - {shape: prism, sides: 3, at: [-2.5, 0.5, 9], size: [0.42, 0.2, 0.5], profile: [0, 1], repeat: [2, 1], step: [0.06, 0, 0.9], color: mid}
      - {at: [-4.9, 0.4, 9.7], size: [0.11, 0.1, 3.8], color: mid}
      - {shape: prism, sides: 3, at: [-4.9, 0.5, 7.8], size: [0.42, 0.2, 0.5], profile: [0, 1], repeat: [2, 1], step: [0.06, 0, 0.9], color: mid}
      - {at: [0, 0.8, 3.5], size: [2, 0.2, 0.2], turn: [0, -35, 0], repeat: [4, 1], step: [0, -0.03, 1.7], color: dark}
  jungle.brush:
    palette: {dark: "#14603c", mid: "#22903c", lit: "#58c030"}
    parts:
      - {shape: prism, sides: 7, at: [0, 0, 0.1], size: [6.2, 5.8, 1.62], turn: [0, 0, 90], rough: 0.12, profile: [1, 0.5], color: dark}
      - {shape: pole, sides: 4, at: [-0.4, 0.9, 1], to: [-2.96, 1, 2.36], size: [0.95, 0.28, 0.95], profile: [0.25, 1, 0], color: mid}
      - {shape: pole, sides: 4, at: [-0.2, 0.95, 1], to: [-1.82, 1.05, 3.4], size: [0.95, 0.28, 0.95], profile: [0.25, 1, 0], color: lit}
      - {shape: pole, sides: 4, at: [0, 1, 1], to: [-0.4, 1.1, 3.87], size: [0.95, 0.28, 0.95], profile: [0.25, 1, 0], color: mid}
      - {shape: pole, sides: 4, at: [0.2, 1.05, 1], to: [1.19, 1.15, 3.73], size: [0.95, 0.28, 0.95], profile: [0.25, 1, 0], color: mid}
      - {shape: pole, sides: 4, at: [0.4, 1.1, 1], to: [2.62, 1.2, 2.86], size: [0.95, 0.28, 0.95], profile: [0.25, 1, 0], color: lit}
  jungle.fronds:
    palette: {dark: "#14603c", mid: "#22903c", lit: "#58c030"}
    parts:
      - {shape: pole, sides: 4, at: [0, 0, 0], to: [-0.78, 0, 0.28], size: [0.42, 0.13, 0.42], profile: [0.25, 1], color: dark}
      - {shape: pole, sides: 4, at: [-0.73, 0, 0.3], to: [-1.53, 0, -0.04], size: [0.42, 0.13, 0.42], profile: [1, 0], color: dark}
      - {shape: pole, sides: 4, at: [0, 0.06, 0], to: [-0.66, 0.06, 0.74], size: [0.42, 0.13, 0.42], profile: [0.25, 1], color: mid}
      - {shape: pole, sides: 4, at: [-0.61, 0.06, 0.73], to: [-1.65, 0.06, 0.82], size: [0.42, 0.13, 0.42], profile: [1, 0], color: mid}
      - {shape: pole, sides: 4, at: [0, 0.12, 0], to: [-0.17, 0.12, 0.81], size: [0.42, 0.13, 0.42], profile: [0.25, 1], color: dark}
      - {shape: pole, sides: 4, at: [-0.13, 0.12, 0.78], to: [-0.85, 0.12, 1.28], size: [0.42, 0.13, 0.42], profile: [1, 0], color: dark}
      - {shape: pole, sides: 4, at: [0, 0.18, 0], to: [0.43, 0.18, 0.89], size: [0.42, 0.13, 0.42], profile: [0.25, 1], color: mid}
      - {shape: pole, sides: 4, at: [0.39, 0.18, 0.87], to: [1.36, 0.18, 1.25], size: [0.42, 0.13, 0.42], profile: [1, 0], color: mid}
      - {shape: pole, sides: 4, at: [0, 0.24, 0], to: [0.71, 0.24, 0.41], size: [0.42, 0.13, 0.42], profile: [0.25, 1], color: dark}
      - {shape: pole, sides: 4, at: [0.67, 0.24, 0.42], to: [1.52, 0.24, 0.23], size: [0.42, 0.13, 0.42], profile: [1, 0], color: dark}
  jungle.falls:
    palette: {dark: "#14603c", mid: "#22903c", lit: "#58c030", rock: "#605888", water: "#2888e8", foam: "#e8f8ff"}
    parts:
      - {shape: prism, sides: 6, at: [-4.6, 0, 6.4], size: [5, 4, 13.4], rough: 0.07, profile: [1.15, 0.95, 0.9], color: rock}
      - {shape: prism, sides: 6, at: [4.7, 0, 6.1], size: [5.2, 4, 12.8], rough: 0.07, profile: [1.15, 0.95, 0.9], color: rock}
      - {shape: prism, sides: 6, at: [-8.2, 0.5, 4.45], size: [5, 4, 9.5], rough: 0.07, profile: [1.15, 0.95, 0.9], color: rock}
      - {shape: prism, sides: 6, at: [8.4, 0.5, 3.7], size: [5.4, 4, 8], rough: 0.07, profile: [1.15, 0.95, 0.9], color: rock}
      - {at: [0, 0, 6], size: [5.6, 1, 12], color: water, glow: 0.7}
      - {at: [-1.7, 0.55, 6], size: [0.7, 0.1, 12], repeat: [3, 1], step: [1.7, 0, 0], color: "#60c0f8", glow: 0.9}
      - {at: [0, 0.6, 11.9], size: [5.4, 0.4, 0.4], color: foam, glow: 1.5}
      - {shape: prism, sides: 7, at: [-4.8, 1.6, 13.2], size: [5.6, 2.4, 1.08], turn: [0, 0, 90], rough: 0.12, profile: [1, 0.5], color: mid}
      - {shape: prism, sides: 7, at: [4.9, 1.6, 12.6], size: [5.8, 2.4, 1.08], turn: [0, 0, 90], rough: 0.12, profile: [1, 0.5], color: mid}
      - {shape: prism, sides: 7, at: [-8.4, 1.6, 9.3], size: [5, 2.2, 0.99], turn: [0, 0, 90], rough: 0.12, profile: [1, 0.5], color: mid}
      - {shape: prism, sides: 7, at: [8.6, 1.6, 7.9], size: [5.4, 2.2, 0.99], turn: [0, 0, 90], rough: 0.12, profile: [1, 0.5], color: mid}
      - {shape: prism, sides: 7, at: [-5.4, 1.6, 14], size: [3, 1.6, 0.72], turn: [0, 0, 90], rough: 0.12, profile: [1, 0.5], color: lit}
      - {shape: prism, sides: 7, at: [5.4, 1.6, 13.4], size: [3, 1.6, 0.72], turn: [0, 0, 90], rough: 0.12, profile: [1, 0.5], color: lit}
      - {shape: prism, sides: 7, at: [-2.4, 2.4, 0.5], size: [2.6, 2.6, 0.1], turn: [0, 0, 90], color: foam, glow: 1.5, repeat: [4, 1], step: [1.6, 0.02, 0]}
  jungle.spray:
    parts:
      - {at: [-2.2, 0.75, 11.2], size: [0.2, 0.05, 0.9], color: "#e8f8ff", glow: 1.5}
      - {at: [-1.8, 0.75, 4.3], size: [0.2, 0.05, 1.3], color: "#e8f8ff", glow: 1.5}
      - {at: [-1.4, 0.75, 8.5], size: [0.2, 0.05, 0.9], color: "#e8f8ff", glow: 1.5}
      - {at: [-1, 0.75, 1.6], size: [0.2, 0.05, 1.6], color: "#e8f8ff", glow: 1.5}
      - {at: [-0.6, 0.75, 5.9], size: [0.2, 0.05, 1.3], color: "#e8f8ff", glow: 1.5}
      - {at: [-0.2, 0.75, 10.1], size: [0.2, 0.05, 1.3], color: "#e8f8ff", glow: 1.5}
      - {at: [0.2, 0.75, 3.2], size: [0.2, 0.05, 0.9], color: "#e8f8ff", glow: 1.5}
      - {at: [0.6, 0.75, 7.5], size: [0.2, 0.05, 0.9], color: "#e8f8ff", glow: 1.5}
      - {at: [1, 0.75, 0.5], size: [0.2, 0.05, 0.9], color: "#e8f8ff", glow: 1.5}
      - {at: [1.4, 0.75, 4.8], size: [0.2, 0.05, 0.9], color: "#e8f8ff", glow: 1.5}
      - {at: [1.8, 0.75, 9.1], size: [0.2, 0.05, 1.3], color: "#e8f8ff", glow: 1.5}
      - {at: [2.2, 0.75, 2.1], size: [0.2, 0.05, 1.6], color: "#e8f8ff", glow: 1.5}
