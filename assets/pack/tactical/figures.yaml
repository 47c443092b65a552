format: 1

# The squad is pale, helmeted and bulky; the irregulars are dark and lean, with red at the head.
figures:
  soldier:
    palette: {coat: "#68704c", gear: "#33322b", vest: "#8c7a54", pouch: "#6e5e40", trousers: "#5c6444", skin: "#c89870", hat: "#727450"}
    parts:
      - {bone: hips, at: [0, 0, 0], size: [0.27, 0.39, 0.24], bevel: 0.25, profile: [0.85, 1, 0.88], color: trousers}
      - {bone: hips, at: [0, 0, 0.08], size: [0.285, 0.4, 0.06], bevel: 0.25, color: gear}
      - {bone: hips, at: [-0.06, 0.2, 0.02], size: [0.13, 0.07, 0.15], mirror: true, color: pouch}
      - {bone: chest, at: [0, 0, 0.22], size: [0.25, 0.42, 0.47], bevel: 0.25, profile: [[0.88, 0.8], [1.02, 1], [0.7, 0.86]], color: coat}
      - {bone: chest, at: [0, 0, 0.23], size: [0.32, 0.39, 0.38], bevel: 0.2, profile: [[0.95, 0.95], 1, [0.85, 0.8]], color: vest}
      - {bone: chest, at: [0.175, -0.09, 0.14], size: [0.055, 0.078, 0.14], repeat: [3, 1], step: [0, 0.09, 0], color: pouch}
      - {bone: chest, at: [-0.22, 0, 0.24], size: [0.17, 0.28, 0.36], bevel: 0.2, profile: [0.9, 1, 0.8], color: pouch}
      - {bone: chest, at: [-0.31, 0, 0.17], size: [0.05, 0.2, 0.15], color: vest}
      - {bone: chest, at: [-0.3, 0, 0.33], size: [0.02, 0.13, 0.05], color: team, glow: 0.3}
      - {bone: chest, shape: pole, sides: 3, at: [-0.2, -0.16, 0.3], to: [-0.27, -0.19, 0.88], size: 0.018, color: gear}
      - {bone: head, shape: prism, at: [-0.015, 0, 0], size: [0.18, 0.18, 0.11], profile: [1, 0.85], color: coat}
      - {bone: head, at: [0.015, 0, 0.135], size: [0.19, 0.165, 0.23], bevel: 0.2, profile: [[0.8, 0.58], [1, 0.92], 1, 1, 0.8], color: skin}
      - {bone: head, at: [0.112, 0, 0.125], size: [0.036, 0.028, 0.05], profile: [1, [0.1, 0.5]], color: skin}
      - {bone: head, at: [0.108, 0, 0.078], size: [0.008, 0.04, 0.008], color: "#744838"}
      - {bone: head, at: [0.085, 0, 0.152], size: [0.07, 0.165, 0.042], bevel: 0.25, color: "#15181c"}
      - {bone: head, shape: prism, sides: 8, at: [-0.005, 0, 0.24], size: [0.28, 0.25, 0.13], profile: [1, 0.96, 0.8, 0.4], color: hat}
      - {bone: head, at: [-0.005, 0, 0.14], size: [0.085, 0.245, 0.095], color: gear}
      - {bone: head, at: [0.14, 0, 0.26], size: [0.06, 0.06, 0.07], turn: [0, -20, 0], color: gear}
      - {bone: upper-arm, shape: prism, at: [0, 0.01, -0.125], size: [0.14, 0.13, 0.37], profile: [0.75, 1, 1, 0.6], color: coat}
      - {bone: upper-arm, at: [0, 0.068, -0.06], size: [0.07, 0.02, 0.06], color: team}
      - {bone: forearm, shape: prism, at: [0, 0, -0.12], size: [0.115, 0.105, 0.29], profile: [0.72, 1, 0.85], color: coat}
      - {bone: hand, at: [0, 0, -0.04], size: [0.085, 0.058, 0.1], color: gear}
      - {bone: thigh, shape: prism, at: [0, 0, -0.22], size: [0.2, 0.19, 0.5], profile: [0.72, 0.95, 1], color: trousers}
      - {bone: shin, shape: prism, at: [0, 0, -0.13], size: [0.15, 0.14, 0.34], profile: [0.85, 1, 0.9], color: trousers}
      - {bone: shin, at: [0.065, 0, -0.03], size: [0.05, 0.11, 0.14], color: gear}
      - {bone: shin, shape: prism, at: [0, 0, -0.34], size: [0.125, 0.115, 0.2], color: pouch}
      - {bone: foot, at: [0.055, 0, -0.03], size: [0.27, 0.11, 0.1], profile: [1, 1, [0.6, 0.8]], color: pouch}
  irregular:
    palette: {coat: "#2c2f38", trousers: "#474a52", rig: "#6a4a2c", wrap: "#c0281e", skin: "#c4946c", boot: "#1c1c1e"}
    parts:
      - {bone: hips, at: [0, 0, -0.03], size: [0.27, 0.38, 0.32], bevel: 0.25, profile: [1.08, 0.95, 0.85], color: coat}
      - {bone: chest, at: [0, 0, 0.22], size: [0.25, 0.41, 0.47], bevel: 0.25, profile: [[0.88, 0.8], [1.02, 1], [0.7, 0.9]], color: coat}
      - {bone: chest, at: [0, 0, 0.23], size: [0.275, 0.075, 0.54], turn: [0, 0, 36], color: rig}
      - {bone: chest, at: [0.14, -0.08, 0.12], size: [0.05, 0.07, 0.13], repeat: [3, 1], step: [0, 0.08, 0], color: rig}
      - {bone: chest, shape: prism, at: [0.01, 0, 0.46], size: [0.3, 0.31, 0.11], profile: [1, 0.7], color: wrap}
      - {bone: chest, at: [-0.135, 0.05, 0.32], size: [0.03, 0.14, 0.28], turn: [0, 0, -12], profile: [[1, 0.3], 1], color: wrap}
      - {bone: head, shape: ball, sides: 6, at: [0.01, 0, 0.14], size: [0.235, 0.21, 0.27], color: wrap}
      - {bone: head, at: [0.09, 0, 0.155], size: [0.06, 0.13, 0.045], color: skin}
      - {bone: head, at: [0.1, 0, 0.158], size: [0.046, 0.1, 0.016], color: boot}
      - {bone: upper-arm, shape: prism, at: [0, 0.01, -0.125], size: [0.13, 0.12, 0.37], profile: [0.75, 1, 1, 0.55], color: coat}
      - {bone: upper-arm, shape: prism, at: [0, 0.01, -0.13], size: [0.14, 0.13, 0.07], color: wrap}
      - {bone: forearm, shape: prism, at: [0, 0, -0.12], size: [0.095, 0.088, 0.29], profile: [0.7, 1, 0.85], color: skin}
      - {bone: hand, at: [0, 0, -0.04], size: [0.08, 0.054, 0.1], color: boot}
      - {bone: thigh, shape: prism, at: [0, 0, -0.22], size: [0.19, 0.175, 0.5], profile: [0.75, 0.95, 1], color: trousers}
      - {bone: shin, shape: prism, at: [0, 0, -0.19], size: [0.145, 0.135, 0.46], profile: [0.7, 1, 0.95], color: trousers}
      - {bone: foot, at: [0.055, 0, -0.02], size: [0.26, 0.105, 0.12], profile: [1, 1, [0.55, 0.8]], color: boot}
  irregular.veteran:
    like: irregular
    palette: {coat: "#3c2a28", trousers: "#2a2c31", rig: "#1e1f22"}
    with:
      - {bone: head, shape: prism, sides: 8, at: [0, 0, 0.25], size: [0.28, 0.26, 0.12], profile: [1.05, 0.9, 0.5], color: rig}
      - {bone: chest, at: [0, 0, 0.25], size: [0.3, 0.34, 0.3], bevel: 0.2, color: rig}
