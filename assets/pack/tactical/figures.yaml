format: 1

figures:
  soldier:
    palette: {coat: "#7f7c58", gear: "#3a382c", vest: "#5c5c3e", trousers: "#74704e", skin: "#c89870", hat: "#566044"}
    parts:
      - {bone: hips, at: [0, 0, 0], size: [0.27, 0.39, 0.24], bevel: 0.25, profile: [0.85, 1, 0.88], color: coat}
      - {bone: hips, at: [0, 0, 0.08], size: [0.265, 0.375, 0.055], bevel: 0.25, color: gear}
      - {bone: chest, at: [0, 0, 0.22], size: [0.26, 0.42, 0.47], bevel: 0.25, profile: [[0.88, 0.8], [0.98, 0.88], [1.02, 1], [0.7, 0.86]], color: coat}
      - {bone: chest, at: [0, 0, 0.22], size: [0.295, 0.435, 0.35], bevel: 0.25, profile: [[0.9, 0.84], [1, 0.94], [0.94, 1]], color: vest}
      - {bone: chest, at: [0.155, -0.09, 0.15], size: [0.05, 0.075, 0.12], repeat: [3, 1], step: [0, 0.09, 0], color: gear}
      - {bone: chest, at: [-0.21, 0, 0.24], size: [0.18, 0.3, 0.36], bevel: 0.2, profile: [0.9, 1, 0.85], color: vest}
      - {bone: chest, shape: pole, at: [-0.2, -0.2, 0.46], to: [-0.2, 0.2, 0.46], size: 0.13, color: gear}
      - {bone: head, shape: prism, at: [-0.005, 0, 0], size: [0.17, 0.17, 0.11], profile: [1, 0.85], color: coat}
      - {bone: head, shape: ball, sides: 8, at: [0.015, 0, 0.135], size: [0.21, 0.18, 0.245], color: skin}
      - {bone: head, at: [0.1, 0, 0.15], size: [0.03, 0.115, 0.022], color: gear}
      - {bone: head, shape: prism, sides: 8, at: [0, 0, 0.225], size: [0.27, 0.245, 0.14], profile: [1, 0.92, 0.78, 0.4], color: hat}
      - {bone: upper-arm, shape: prism, at: [0, 0.01, -0.125], size: [0.135, 0.125, 0.37], profile: [0.75, 0.92, 1, 1, 0.55], color: coat}
      - {bone: forearm, shape: prism, at: [0, 0, -0.12], size: [0.11, 0.1, 0.29], profile: [0.72, 0.9, 1, 0.8], color: coat}
      - {bone: hand, at: [0, 0, -0.04], size: [0.088, 0.056, 0.1], bevel: 0.25, profile: [0.8, 1, 0.7], color: gear}
      - {bone: thigh, shape: prism, at: [0, 0, -0.22], size: [0.19, 0.18, 0.5], profile: [0.72, 0.92, 1], color: trousers}
      - {bone: shin, shape: prism, at: [0, 0, -0.13], size: [0.145, 0.135, 0.34], profile: [0.85, 1, 0.9], color: trousers}
      - {bone: shin, shape: prism, at: [0, 0, -0.34], size: [0.125, 0.115, 0.2], color: gear}
      - {bone: foot, at: [0.055, 0, -0.03], size: [0.27, 0.11, 0.1], bevel: 0.25, profile: [1, 1, [0.6, 0.8]], color: gear}
