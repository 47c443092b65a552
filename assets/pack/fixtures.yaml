format: 1

# Lamps are built around their light, doors along +x from their hinge, and weapons along +x from their grip.
models:
  lamp.post:
    palette: {iron: "#3c4248"}
    parts:
      - {shape: pole, footing: true, at: [-0.9, 0, 0], to: [-0.9, 0, 0.05], size: 0.13, profile: [1, 0.6], color: iron}
      - {shape: prism, footing: true, at: [-0.9, 0, 0.35], size: [0.26, 0.26, 0.7], profile: [1.15, 1, 1, 0.6], color: iron}
      - {shape: pole, at: [-0.9, 0, 0.02], to: [-0.62, 0, 0.25], size: 0.07, color: iron}
      - {shape: pole, at: [-0.64, 0, 0.245], to: [-0.2, 0, 0.2], size: 0.07, color: iron}
      - {at: [0, 0, 0.16], size: [0.62, 0.3, 0.14], bevel: 0.25, profile: [1, 0.95, 0.6], color: iron}
      - {at: [0.03, 0, 0.05], size: [0.44, 0.22, 0.1], bevel: 0.25, profile: [0.6, 1], lamp: true}
  lamp.wall:
    palette: {iron: "#33383d"}
    parts:
      - {at: [-0.48, 0, 0.2], size: [0.05, 0.16, 0.3], color: iron}
      - {shape: pole, at: [-0.48, 0, 0.26], to: [0, 0, 0.22], size: 0.04, color: iron}
      - {shape: prism, sides: 10, at: [0, 0, 0.15], size: [0.44, 0.44, 0.16], profile: [1, 0.55, 0.2], color: iron}
      - {shape: ball, at: [0, 0, 0.04], size: 0.17, lamp: true}
  lamp.hanging:
    parts:
      - {shape: pole, sides: 4, at: [0, 0, 0.2], to: [0, 0, 0.7], size: 0.02, color: "#22262a"}
      - {shape: prism, sides: 10, at: [0, 0, 0.15], size: [0.5, 0.5, 0.18], profile: [1, 0.6, 0.15], color: "#2f4a42"}
      - {shape: ball, at: [0, 0, 0.04], size: 0.17, lamp: true}
  lamp.lantern:
    parts:
      - {shape: pole, footing: true, sides: 4, at: [-0.45, 0, 0], to: [-0.45, 0, 0.55], size: 0.12, color: "#5a1c16"}
      - {at: [-0.2, 0, 0.45], size: [0.75, 0.06, 0.07], color: "#5a1c16"}
      - {shape: prism, at: [0, 0, 0.33], size: [0.3, 0.3, 0.16], profile: [1, 0.15], color: "#c89a34"}
      - {shape: prism, sides: 8, size: [0.4, 0.4, 0.5], profile: [0.55, 1, 1, 0.55], lamp: true}
  lamp.none: {}

  door.steel:
    palette: {leaf: "#3f6a66", edge: "#27403f"}
    parts:
      - {at: [0.5, 0, 1.1], size: [0.98, 0.06, 2.18], color: leaf}
      - {at: [0.5, 0, 0.16], size: [0.9, 0.075, 0.26], color: "#8c9296"}
      - {at: [0.5, 0, 1.6], size: [0.44, 0.075, 0.54], color: edge}
      - {at: [0.5, 0, 1.6], size: [0.34, 0.085, 0.44], color: "#bfe6d2", glow: 0.5}
      - {at: [0.5, 0, 0.7], size: [0.6, 0.075, 0.03], repeat: [4, 1], step: [0, 0, -0.07], color: edge}
      - {at: [0.84, 0, 1.05], size: [0.16, 0.16, 0.035], color: "#c8ccd0"}
  door.wood:
    parts:
      - {at: [0.11, 0, 1.1], size: [0.185, 0.06, 2.18], repeat: [5, 1], step: [0.195, 0, 0], color: "#7a5230"}
      - {at: [0.5, 0, 0.45], size: [0.96, 0.09, 0.12], repeat: [2, 1], step: [0, 0, 1.3], color: "#3a322c"}
      - {at: [0.85, 0, 1.05], size: [0.06, 0.14, 0.14], color: "#b89a48"}

  weapon.pistol:
    palette: {steel: "#3a3e44", dark: "#1f2226"}
    parts:
      - {at: [0.055, 0, 0.058], size: [0.2, 0.032, 0.04], profile: [1, [1, 0.8]], color: steel}
      - {at: [-0.008, 0, -0.005], size: [0.046, 0.03, 0.115], turn: [0, 14, 0], bevel: 0.2, color: dark}
      - {at: [0.06, 0, 0.028], size: [0.13, 0.028, 0.022], color: dark}
      - {shape: pole, sides: 8, at: [0.15, 0, 0.06], to: [0.31, 0, 0.06], size: 0.042, color: dark}
      - {at: [-0.035, 0.009, 0.083], size: [0.008, 0.006, 0.009], mirror: true, color: "#70ff9a", glow: 0.8}
      - {at: [0.145, 0, 0.083], size: [0.008, 0.005, 0.009], color: "#70ff9a", glow: 0.8}
  weapon.rifle:
    palette: {steel: "#3c4044", dark: "#202326", furniture: "#57513f"}
    parts:
      - {at: [0.06, 0, 0.06], size: [0.3, 0.042, 0.07], color: steel}
      - {shape: pole, at: [0.2, 0, 0.065], to: [0.44, 0, 0.065], size: 0.058, color: furniture}
      - {shape: pole, at: [0.44, 0, 0.068], to: [0.62, 0, 0.068], size: 0.022, color: dark}
      - {at: [0.45, 0, 0.105], size: [0.02, 0.008, 0.06], color: dark}
      - {at: [0.12, 0, -0.04], size: [0.062, 0.026, 0.16], turn: [0, -12, 0], color: dark}
      - {at: [-0.015, 0, -0.01], size: [0.04, 0.03, 0.11], turn: [0, 18, 0], color: furniture}
      - {at: [-0.18, 0, 0.045], size: [0.2, 0.036, 0.085], profile: [[0.5, 1], 1], color: furniture}
      - {at: [0.1, 0, 0.1], size: [0.012, 0.024, 0.012], repeat: [9, 1], step: [0.024, 0, 0], color: dark}
      - {shape: pole, sides: 8, at: [0, 0, 0.125], to: [0.08, 0, 0.125], size: 0.042, color: dark}
  weapon.staff:
    parts:
      - {shape: pole, at: [-0.75, 0, 0], to: [1.05, 0, 0], size: 0.04, color: "#7a1c16"}
      - {shape: pole, at: [-0.85, 0, 0], to: [-0.65, 0, 0], size: 0.052, repeat: [2, 1], step: [1.8, 0, 0], color: "#e0b040"}
