format: 1

figures:
  monk:
    holds: weapon.staff
    palette: {coat: "#b42a20", gear: "#e0ac3c", trousers: "#e6dcc6", skin: "#d0a078"}
    parts:
      - {bone: hips, at: [0, 0, -0.13], size: [0.28, 0.39, 0.5], bevel: 0.28, profile: [1.25, 1.08, 0.8], color: coat}
      - {bone: hips, at: [0, 0, 0.08], size: [0.265, 0.375, 0.055], bevel: 0.25, color: gear}
      - {bone: hips, at: [-0.17, 0.04, -0.18], size: [0.015, 0.07, 0.5], turn: [0, 12, -6], mirror: true, color: gear}
      - {bone: chest, at: [0, 0, 0.22], size: [0.26, 0.42, 0.47], bevel: 0.25, profile: [[0.88, 0.8], [0.98, 0.88], [1.02, 1], [0.7, 0.86]], color: coat}
      - {bone: chest, at: [0, 0, 0.23], size: [0.285, 0.1, 0.5], turn: [0, 0, -34], color: gear}
      - {bone: head, shape: prism, size: [0.11, 0.11, 0.12], color: skin}
      - {bone: head, shape: ball, sides: 8, at: [0.015, 0, 0.135], size: [0.21, 0.18, 0.245], color: skin}
      - {bone: head, shape: prism, sides: 10, at: [0, 0, 0.27], size: [0.6, 0.6, 0.15], profile: [1, 0.04], color: "#c8a464"}
      - {bone: upper-arm, shape: prism, at: [0, 0.01, -0.125], size: [0.135, 0.125, 0.37], profile: [0.75, 0.92, 1, 1, 0.55], color: coat}
      - {bone: forearm, shape: prism, at: [0, 0, -0.11], size: [0.17, 0.12, 0.27], profile: [1.1, 0.7], color: coat}
      - {bone: hand, at: [0, 0, -0.04], size: [0.08, 0.05, 0.1], bevel: 0.25, color: skin}
      - {bone: thigh, shape: prism, at: [0, 0, -0.22], size: [0.19, 0.18, 0.5], profile: [0.72, 0.92, 1], color: trousers}
      - {bone: shin, shape: prism, at: [0, 0, -0.13], size: [0.145, 0.135, 0.34], profile: [0.85, 1, 0.9], color: trousers}
      - {bone: shin, shape: prism, at: [0, 0, -0.34], size: [0.11, 0.1, 0.2], color: "#3a3030"}
      - {bone: foot, at: [0.05, 0, -0.04], size: [0.25, 0.1, 0.08], bevel: 0.25, profile: [1, [0.6, 0.8]], color: "#3a3030"}
  warden:
    scale: 1.16
    palette: {coat: "#34323c", gear: "#1c1a20", vest: "#7c1c1c", trousers: "#2a2830", skin: "#c8a040", hat: "#34323c"}
    parts:
      - {bone: hips, at: [0, 0, -0.08], size: [0.31, 0.43, 0.4], bevel: 0.2, profile: [1.25, 1.1, 0.85], color: vest}
      - {bone: hips, at: [0, 0, 0.08], size: [0.265, 0.375, 0.055], bevel: 0.25, color: gear}
      - {bone: chest, at: [0, 0, 0.22], size: [0.26, 0.42, 0.47], bevel: 0.25, profile: [[0.88, 0.8], [0.98, 0.88], [1.02, 1], [0.7, 0.86]], color: coat}
      - {bone: chest, at: [0, 0, 0.22], size: [0.295, 0.435, 0.35], bevel: 0.25, profile: [[0.9, 0.84], [1, 0.94], [0.94, 1]], color: vest}
      - {bone: chest, at: [-0.2, 0, -0.08], size: [0.03, 0.5, 1], turn: [0, 8, 0], profile: [1.25, 0.8], color: vest}
      - {bone: head, shape: prism, at: [-0.005, 0, 0], size: [0.17, 0.17, 0.11], profile: [1, 0.85], color: coat}
      - {bone: head, shape: ball, sides: 8, at: [0.015, 0, 0.135], size: [0.21, 0.18, 0.245], color: skin}
      - {bone: head, at: [0.11, 0, 0.15], size: [0.03, 0.12, 0.02], color: "#ff5030", glow: 4}
      - {bone: head, shape: prism, sides: 8, at: [-0.02, 0, 0.2], size: [0.28, 0.28, 0.2], profile: [1.1, 0.85, 0.4], color: hat}
      - {bone: head, shape: pole, sides: 4, at: [0.06, 0.06, 0.24], to: [0.1, 0.2, 0.5], size: 0.06, profile: [1, 0.1], mirror: true, color: skin}
      - {bone: upper-arm, shape: prism, at: [0, 0.01, -0.125], size: [0.135, 0.125, 0.37], profile: [0.75, 0.92, 1, 1, 0.55], color: coat}
      - {bone: upper-arm, at: [0, 0.05, -0.02], size: [0.24, 0.2, 0.18], turn: [0, 0, 18], bevel: 0.2, profile: [1, 0.6], color: skin}
      - {bone: forearm, shape: prism, at: [0, 0, -0.12], size: [0.11, 0.1, 0.29], profile: [0.72, 0.9, 1, 0.8], color: coat}
      - {bone: hand, at: [0, 0, -0.04], size: [0.088, 0.056, 0.1], bevel: 0.25, profile: [0.8, 1, 0.7], color: gear}
      - {bone: thigh, shape: prism, at: [0, 0, -0.22], size: [0.19, 0.18, 0.5], profile: [0.72, 0.92, 1], color: trousers}
      - {bone: shin, shape: prism, at: [0, 0, -0.13], size: [0.145, 0.135, 0.34], profile: [0.85, 1, 0.9], color: trousers}
      - {bone: shin, shape: prism, at: [0, 0, -0.34], size: [0.125, 0.115, 0.2], color: gear}
      - {bone: foot, at: [0.055, 0, -0.03], size: [0.27, 0.11, 0.1], bevel: 0.25, profile: [1, 1, [0.6, 0.8]], color: gear}
