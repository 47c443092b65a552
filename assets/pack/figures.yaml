format: 1

# Bones, for a figure 1.8 m tall. The hips turn about a point 0.95 m up, and the chest 0.1 m above that. The shoulders
# are 0.39 m up the chest, and the head turns at 0.49. An upper arm is 0.29 m long, a forearm 0.27, a thigh 0.44 and
# a shin 0.43; the sole is 0.08 below the ankle.
figures:
  operative:
    palette: {suit: "#46546e", gear: "#232a3a", plate: "#5c7096", skin: "#c9987a", lens: "#5dff9c", hair: "#40281e"}
    parts:
      - {bone: hips, at: [0, 0, -0.01], size: [0.225, 0.34, 0.25], bevel: 0.3, profile: [[0.5, 0.4], 0.98, 0.95, 0.76], color: suit}
      - {bone: hips, at: [0, 0, 0.07], size: [0.215, 0.31, 0.05], bevel: 0.28, color: gear}
      - {bone: hips, at: [-0.12, 0.07, 0.04], size: [0.06, 0.1, 0.1], mirror: true, color: gear}
      - {bone: chest, at: [0, 0, 0.22], size: [0.22, 0.35, 0.46], bevel: 0.28, profile: [[0.76, 0.7], [0.84, 0.76], [1.05, 0.95], [1, 1], [0.6, 0.72]], color: suit}
      - {bone: chest, at: [0.085, 0, 0.25], size: [0.09, 0.24, 0.2], bevel: 0.25, profile: [0.8, 1, 0.85], color: gear}
      - {bone: chest, at: [-0.135, 0, 0.27], size: [0.1, 0.21, 0.27], bevel: 0.25, profile: [0.7, 1, 1, 0.8], color: gear}
      - {bone: chest, at: [-0.187, 0, 0.27], size: [0.012, 0.07, 0.012], repeat: [2, 1], step: [0, 0, 0.03], color: lens, glow: 2.2}
      - {bone: chest, at: [0, 0.095, 0.41], size: [0.2, 0.045, 0.06], mirror: true, profile: [1, [0.6, 1]], color: gear}
      - {bone: head, shape: prism, at: [0, 0, 0], size: [0.105, 0.105, 0.12], color: gear}
      - {bone: head, at: [0.06, 0, 0.135], size: [0.1, 0.145, 0.07], bevel: 0.3, color: skin}
      - {bone: head, shape: ball, sides: 8, at: [-0.012, 0, 0.155], size: [0.225, 0.195, 0.25], color: hair}
      - {bone: head, shape: pole, sides: 5, at: [-0.11, 0, 0.21], to: [-0.23, 0.02, -0.02], size: 0.075, profile: [0.6, 1, 0.8, 0.15], color: hair}
      - {bone: head, at: [0.02, 0, 0.06], size: [0.21, 0.185, 0.1], bevel: 0.3, profile: [0.62, 1], color: gear}
      - {bone: head, at: [0.118, 0, 0.115], size: [0.04, 0.045, 0.06], profile: [1, [0.2, 0.4]], color: gear}
      - {bone: head, at: [0.005, 0, 0.165], size: [0.24, 0.205, 0.035], bevel: 0.3, color: gear}
      - {bone: head, at: [0.105, 0, 0.165], size: [0.05, 0.135, 0.018], bevel: 0.3, color: lens, glow: 3}
      - {bone: upper-arm, shape: prism, at: [0, 0, -0.14], size: [0.115, 0.11, 0.33], profile: [0.72, 0.9, 1, 0.8], color: suit}
      - {bone: upper-arm, shape: ball, at: [0, 0.008, -0.02], size: [0.125, 0.115, 0.14], color: plate}
      - {bone: forearm, shape: prism, at: [0, 0, -0.125], size: [0.097, 0.09, 0.29], profile: [0.62, 0.85, 1, 0.8], color: suit}
      - {bone: forearm, shape: prism, at: [0, 0, -0.18], size: [0.095, 0.09, 0.11], profile: [0.8, 1], color: gear}
      - {bone: hand, at: [0, 0, -0.04], size: [0.08, 0.05, 0.095], bevel: 0.25, profile: [0.8, 1, 0.7], color: gear}
      - {bone: thigh, shape: prism, at: [0, 0, -0.185], size: [0.21, 0.19, 0.54], profile: [0.6, 0.8, 0.96, 1, 0.6], color: suit}
      - {bone: thigh, at: [0, 0.075, -0.2], size: [0.09, 0.04, 0.14], color: gear}
      - {bone: shin, shape: prism, at: [-0.005, 0, -0.2], size: [0.14, 0.125, 0.46], profile: [0.62, 0.7, 1, 0.85], color: suit}
      - {bone: shin, shape: ball, at: [0.035, 0, -0.01], size: [0.1, 0.105, 0.14], color: plate}
      - {bone: shin, shape: prism, at: [0, 0, -0.33], size: [0.115, 0.105, 0.2], profile: [0.85, 1], color: gear}
      - {bone: foot, at: [0.05, 0, -0.035], size: [0.245, 0.095, 0.09], bevel: 0.25, profile: [1, 1, [0.6, 0.8]], color: gear}
  guard:
    scale: 1.03
    palette: {coat: "#5d6254", gear: "#26292b", vest: "#a85622", band: "#b4bcb4", trousers: "#383e48", skin: "#9c7460", hat: "#2c3340"}
    parts:
      - {bone: hips, at: [0, 0, 0], size: [0.27, 0.39, 0.24], bevel: 0.25, profile: [0.85, 1, 0.88], color: coat}
      - &belt {bone: hips, at: [0, 0, 0.08], size: [0.265, 0.375, 0.055], bevel: 0.25, color: gear}
      - &chest {bone: chest, at: [0, 0, 0.22], size: [0.26, 0.42, 0.47], bevel: 0.25, profile: [[0.88, 0.8], [0.98, 0.88], [1.02, 1], [0.7, 0.86]], color: coat}
      - {bone: chest, at: [0, 0, 0.22], size: [0.295, 0.435, 0.35], bevel: 0.25, profile: [[0.9, 0.84], [1, 0.94], [0.94, 1]], color: vest}
      - {bone: chest, at: [0, 0, 0.19], size: [0.305, 0.425, 0.03], repeat: [2, 1], step: [0, 0, 0.075], bevel: 0.25, color: band, glow: 0.1}
      - {bone: chest, at: [0.14, -0.08, 0.35], size: [0.03, 0.025, 0.025], color: "#ff3a2a", glow: 2.5}
      - {bone: head, shape: prism, at: [-0.005, 0, 0], size: [0.17, 0.17, 0.11], profile: [1, 0.85], color: coat}
      - &head {bone: head, at: [0.015, 0, 0.135], size: [0.19, 0.165, 0.23], bevel: 0.2, profile: [[0.8, 0.58], [1, 0.92], 1, 1, 0.8], color: skin}
      - &eyes {bone: head, at: [0.11, 0.035, 0.148], size: [0.008, 0.03, 0.014], turn: [0, 0, -8], mirror: true, color: gear}
      - {bone: head, at: [0.112, 0, 0.125], size: [0.036, 0.028, 0.05], profile: [1, [0.1, 0.5]], color: skin}
      - {bone: head, at: [0.108, 0, 0.078], size: [0.008, 0.04, 0.008], color: "#54342c"}
      - {bone: head, shape: prism, sides: 8, at: [0.01, 0, 0.23], size: [0.225, 0.205, 0.11], profile: [0.92, 0.95, 1.15, 0.9], color: hat}
      - {bone: head, at: [0.125, 0, 0.18], size: [0.11, 0.16, 0.015], turn: [0, 14, 0], bevel: 0.3, color: gear}
      - &arm {bone: upper-arm, shape: prism, at: [0, 0.01, -0.125], size: [0.135, 0.125, 0.37], profile: [0.75, 0.92, 1, 1, 0.55], color: coat}
      - &forearm {bone: forearm, shape: prism, at: [0, 0, -0.12], size: [0.11, 0.1, 0.29], profile: [0.72, 0.9, 1, 0.8], color: coat}
      - &hand {bone: hand, at: [0, 0, -0.04], size: [0.088, 0.056, 0.1], bevel: 0.25, profile: [0.8, 1, 0.7], color: gear}
      - &thigh {bone: thigh, shape: prism, at: [0, 0, -0.22], size: [0.19, 0.18, 0.5], profile: [0.72, 0.92, 1], color: trousers}
      - {bone: thigh, shape: prism, at: [0, 0.005, -0.08], size: [0.245, 0.215, 0.26], profile: [1, 0.95], color: coat}
      - &shin {bone: shin, shape: prism, at: [0, 0, -0.13], size: [0.145, 0.135, 0.34], profile: [0.85, 1, 0.9], color: trousers}
      - &boot {bone: shin, shape: prism, at: [0, 0, -0.34], size: [0.125, 0.115, 0.2], color: gear}
      - &foot {bone: foot, at: [0.055, 0, -0.03], size: [0.27, 0.11, 0.1], bevel: 0.25, profile: [1, 1, [0.6, 0.8]], color: gear}
  # The operative in a guard's clothes keeps her hair and her goggles.
  guard.impostor:
    like: guard
    scale: 1
    with:
      - {bone: head, shape: ball, sides: 8, at: [-0.025, 0, 0.135], size: [0.2, 0.195, 0.2], color: "#40281e"}
      - {bone: head, shape: pole, sides: 5, at: [-0.11, 0, 0.16], to: [-0.23, 0.02, -0.07], size: 0.08, profile: [0.6, 1, 0.8, 0.15], color: "#40281e"}
      - {bone: head, at: [0.11, 0, 0.15], size: [0.03, 0.125, 0.016], color: "#5dff9c", glow: 2}
  guard.undressed:
    scale: 1.03
    palette: {shirt: "#7c868c", trousers: "#383e48", skin: "#9c7460", gear: "#26292b"}
    parts:
      - {bone: hips, at: [0, 0, 0], size: [0.25, 0.37, 0.24], bevel: 0.25, profile: [0.85, 1, 0.88], color: trousers}
      - {bone: chest, at: [0, 0, 0.22], size: [0.25, 0.4, 0.47], bevel: 0.25, profile: [[0.88, 0.8], [0.98, 0.88], [1.02, 1], [0.7, 0.86]], color: shirt}
      - {bone: head, shape: prism, at: [0, 0, 0], size: [0.11, 0.11, 0.12], color: skin}
      - *head
      - *eyes
      - {bone: head, shape: ball, sides: 8, at: [-0.01, 0, 0.17], size: [0.21, 0.19, 0.2], color: "#3a3028"}
      - {bone: upper-arm, shape: prism, at: [0, 0.01, -0.125], size: [0.12, 0.11, 0.37], profile: [0.75, 0.92, 1, 1, 0.55], color: skin}
      - {bone: forearm, shape: prism, at: [0, 0, -0.12], size: [0.095, 0.085, 0.29], profile: [0.66, 0.9, 1, 0.8], color: skin}
      - {bone: hand, at: [0, 0, -0.04], size: [0.08, 0.05, 0.1], bevel: 0.25, profile: [0.8, 1, 0.7], color: skin}
      - *thigh
      - *shin
      - *boot
      - *foot
  sentry:
    scale: 1.05
    palette: {coat: "#b89a2c", gear: "#24272a", trousers: "#30353c", skin: "#a87858"}
    parts:
      - *belt
      - *chest
      - {bone: hips, at: [0, 0, -0.17], size: [0.3, 0.41, 0.58], bevel: 0.25, profile: [1.25, 1.08, 0.82], color: coat}
      - {bone: chest, at: [0, 0, 0.36], size: [0.32, 0.54, 0.22], bevel: 0.3, profile: [1, 0.95, 0.5], color: coat}
      - {bone: chest, at: [0.135, -0.08, 0.22], size: [0.03, 0.025, 0.025], color: "#ff3a2a", glow: 2.5}
      - *head
      - *eyes
      - {bone: head, shape: prism, sides: 7, at: [-0.03, 0, 0.155], size: [0.25, 0.25, 0.33], profile: [0.85, 1, 0.9, 0.35], color: coat}
      - *arm
      - *forearm
      - *hand
      - *thigh
      - *shin
      - *boot
      - *foot
