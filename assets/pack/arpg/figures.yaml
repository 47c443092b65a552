format: 1

figures:
  monk:
    holds: staff.pilgrim
    palette: {robe: "#d4362a", shade: "#8e1f1c", gold: "#f0b83c", cloth: "#efe4cc", skin: "#d8a47a", dark: "#2c2428", straw: "#d9b468"}
    parts:
      - {bone: hips, at: [0, 0, -0.02], size: [0.27, 0.37, 0.26], bevel: 0.28, profile: [1.12, 1, 0.85], color: robe}
      - {bone: hips, at: [0, 0, 0.09], size: [0.26, 0.35, 0.09], bevel: 0.25, color: dark}
      - {bone: hips, at: [-0.19, 0.05, -0.17], size: [0.015, 0.08, 0.56], turn: [0, 14, -8], profile: [1.2, 0.6], mirror: true, color: gold}
      - {bone: hips, shape: prism, at: [-0.06, -0.22, -0.04], size: [0.11, 0.11, 0.22], profile: [0.6, 1, 0.45, 0.7, 0.2], color: straw}
      - {bone: chest, at: [0, 0, 0.22], size: [0.25, 0.4, 0.46], bevel: 0.25, profile: [[0.86, 0.76], [0.96, 0.86], [1.02, 1], [0.7, 0.86]], color: robe}
      - {bone: chest, at: [0, 0, 0.22], size: [0.275, 0.09, 0.52], turn: [0, 0, -34], color: gold}
      - {bone: chest, shape: prism, sides: 7, at: [-0.01, 0, 0.42], size: [0.33, 0.5, 0.17], profile: [1, 0.9, 0.45], color: cloth}
      - {bone: head, shape: prism, size: [0.13, 0.13, 0.14], color: cloth}
      - {bone: head, at: [0.015, 0, 0.135], size: [0.19, 0.165, 0.23], bevel: 0.2, profile: [[0.8, 0.58], [1, 0.92], 1, 1, 0.8], color: skin}
      - {bone: head, at: [0.108, 0.036, 0.15], size: [0.008, 0.036, 0.014], mirror: true, color: "#e8e0d4"}
      - {bone: head, at: [0.11, 0.034, 0.15], size: [0.008, 0.016, 0.015], mirror: true, color: dark}
      - {bone: head, at: [0.11, 0.037, 0.167], size: [0.014, 0.048, 0.01], turn: [0, 0, -10], mirror: true, color: dark}
      - {bone: head, at: [0.112, 0, 0.125], size: [0.036, 0.028, 0.05], profile: [1, [0.1, 0.5]], color: skin}
      - {bone: head, at: [0.108, 0, 0.078], size: [0.008, 0.04, 0.008], color: "#a04840"}
      - {bone: head, at: [-0.03, 0, 0.14], size: [0.16, 0.18, 0.15], bevel: 0.25, color: dark}
      - {bone: head, shape: pole, sides: 4, at: [-0.09, 0, 0.15], to: [-0.2, 0, -0.2], size: 0.07, profile: [1, 0.9, 0.2], color: dark}
      - {bone: head, shape: prism, sides: 10, at: [0, 0, 0.275], size: [0.62, 0.62, 0.16], profile: [1, 0.42, 0.04], color: straw}
      - {bone: head, shape: prism, sides: 10, at: [0, 0, 0.19], size: [0.63, 0.63, 0.014], color: shade}
      - {bone: upper-arm, shape: prism, sides: 5, at: [0, 0.01, -0.135], size: [0.17, 0.15, 0.37], profile: [1.15, 0.95, 0.6], color: robe}
      - {bone: forearm, shape: prism, sides: 5, at: [0, 0, -0.12], size: [0.1, 0.095, 0.28], profile: [0.72, 1], color: cloth}
      - {bone: hand, at: [0, 0, -0.015], size: [0.085, 0.07, 0.1], color: skin}
      - {bone: thigh, shape: prism, sides: 5, at: [0, 0, -0.24], size: [0.19, 0.18, 0.46], profile: [0.95, 1], color: dark}
      - {bone: thigh, shape: prism, sides: 5, at: [0, 0.015, -0.15], size: [0.27, 0.24, 0.4], profile: [1.15, 0.8], color: robe}
      - {bone: shin, shape: prism, sides: 5, at: [0, 0, -0.06], size: [0.19, 0.18, 0.24], profile: [0.65, 1, 0.85], color: dark}
      - {bone: shin, shape: prism, sides: 5, at: [0, 0, -0.3], size: [0.12, 0.11, 0.28], profile: [0.8, 1], color: cloth}
      - {bone: foot, at: [0.05, 0, -0.04], size: [0.25, 0.1, 0.08], profile: [1, [0.6, 0.8]], color: dark}
  warden:
    scale: 1.9
    holds: glaive.bronze
    palette: {plate: "#6a84a4", cord: "#232838", lacquer: "#1f8c8c", gold: "#d9a63c", mask: "#2a1a1c", eye: "#58c8ff", mane: "#e8ecf4", seam: "#f0ead8"}
    parts:
      - {bone: hips, at: [0, 0, -0.02], size: [0.32, 0.42, 0.26], bevel: 0.25, color: cord}
      - {bone: hips, at: [0, 0, 0.09], size: [0.35, 0.45, 0.08], bevel: 0.25, color: gold}
      - {bone: hips, shape: ball, sides: 5, at: [0.18, 0, 0.07], size: [0.08, 0.17, 0.17], color: gold}
      - {bone: hips, at: [0.2, 0, -0.24], size: [0.02, 0.17, 0.56], turn: [0, -7, 0], profile: [0.1, 1, 1, 1], color: lacquer}
      - {bone: hips, at: [-0.24, 0, -0.26], size: [0.03, 0.42, 0.68], turn: [0, 12, 0], profile: [1.3, 0.85], color: lacquer}
      - {bone: chest, at: [0, 0, 0.22], size: [0.36, 0.52, 0.48], bevel: 0.25, profile: [[0.78, 0.68], [0.92, 0.82], [1.05, 1], [0.72, 0.9]], color: plate}
      - {bone: chest, shape: prism, sides: 8, at: [0.185, 0, 0.27], size: [0.2, 0.2, 0.04], turn: [0, 90, 0], color: gold}
      - {bone: chest, shape: prism, sides: 8, at: [0.2, 0, 0.27], size: [0.11, 0.11, 0.03], turn: [0, 90, 0], color: eye, glow: 1.2}
      - {bone: chest, shape: pole, sides: 3, at: [-0.19, 0.07, 0.15], to: [-0.3, 0.27, 1], size: 0.025, mirror: true, color: gold}
      - {bone: chest, at: [-0.3, 0.33, 0.76], size: [0.012, 0.17, 0.4], turn: [0, -7, 13], profile: [0.2, 1, 1], mirror: true, color: lacquer}
      - {bone: head, shape: prism, sides: 7, at: [-0.08, 0, 0.02], size: [0.3, 0.36, 0.36], rough: 0.12, profile: [1.1, 1, 0.55], color: mane}
      - {bone: head, at: [0.06, 0, 0.11], size: [0.16, 0.16, 0.22], bevel: 0.3, profile: [0.55, 1, 1], color: mask}
      - {bone: head, at: [0.138, 0.038, 0.14], size: [0.02, 0.052, 0.016], turn: [0, 0, -20], mirror: true, color: eye, glow: 5}
      - {bone: head, shape: pole, sides: 3, at: [0.125, 0.035, 0.03], to: [0.16, 0.055, 0.105], size: 0.03, profile: [1, 0], mirror: true, color: seam}
      - {bone: head, shape: prism, sides: 8, at: [0, 0, 0.245], size: [0.34, 0.36, 0.15], profile: [1, 0.66, 0.55, 0.2], color: plate}
      - {bone: head, shape: pole, sides: 4, at: [0.12, 0.02, 0.22], to: [0.15, 0.2, 0.33], size: 0.055, mirror: true, color: gold}
      - {bone: head, shape: pole, sides: 4, at: [0.15, 0.19, 0.315], to: [0.13, 0.16, 0.58], size: 0.055, profile: [1, 0.05], mirror: true, color: gold}
      - {bone: upper-arm, shape: prism, sides: 5, at: [0, 0.01, -0.14], size: [0.16, 0.15, 0.33], color: cord}
      - {bone: upper-arm, at: [0, 0.09, 0.02], size: [0.29, 0.24, 0.1], turn: [0, 0, 26], repeat: [2, 1], step: [0, 0.04, -0.09], profile: [1, 0.6], color: plate}
      - {bone: upper-arm, at: [0, 0.115, -0.125], size: [0.3, 0.25, 0.022], turn: [0, 0, 26], color: gold}
      - {bone: forearm, shape: prism, sides: 5, at: [0, 0, -0.11], size: [0.16, 0.15, 0.28], profile: [0.65, 0.85, 1], color: plate}
      - {bone: hand, at: [0, 0, -0.015], size: [0.11, 0.09, 0.11], color: gold}
      - {bone: thigh, shape: prism, sides: 5, at: [0, 0, -0.22], size: [0.23, 0.22, 0.48], profile: [0.85, 1], color: cord}
      - {bone: thigh, at: [0.01, 0.06, -0.12], size: [0.28, 0.2, 0.34], turn: [0, 0, -10], profile: [1.1, 0.85], color: plate}
      - {bone: thigh, at: [0.01, 0.09, -0.29], size: [0.315, 0.225, 0.025], turn: [0, 0, -10], color: gold}
      - {bone: shin, shape: prism, sides: 5, at: [0.01, 0, -0.19], size: [0.23, 0.21, 0.48], profile: [0.7, 0.8, 1, 0.9], color: plate}
      - {bone: shin, shape: pole, sides: 4, at: [0.09, 0, -0.1], to: [0.14, 0, 0.1], size: 0.16, profile: [0.5, 1, 0], color: gold}
      - {bone: foot, at: [0.055, 0, -0.03], size: [0.29, 0.14, 0.1], profile: [1, [0.6, 0.8]], color: cord}
  warden.kindled:
    like: warden
    holds: glaive.kindled
    palette: {plate: "#363c50", cord: "#14161e", lacquer: "#d8d0c0", gold: "#e8b040", mask: "#8c1812", eye: "#ffc050", mane: "#301414", seam: "#ffd060", fire: "#ff5a14"}
    with:
      - {bone: chest, shape: pole, sides: 3, at: [-0.24, 0, 1.06], to: [-0.24, 0.24, 0.98], size: 0.04, mirror: true, color: eye, glow: 3}
      - {bone: chest, shape: pole, sides: 3, at: [-0.24, 0.24, 0.98], to: [-0.24, 0.4, 0.78], size: 0.04, mirror: true, color: eye, glow: 3}
      - {bone: chest, shape: pole, sides: 3, at: [-0.24, 0.4, 0.78], to: [-0.24, 0.4, 0.52], size: 0.04, mirror: true, color: eye, glow: 3}
      - {bone: chest, shape: pole, sides: 3, at: [-0.24, 0, 1.05], to: [-0.24, 0, 1.32], size: 0.1, profile: [1, 0], color: fire, glow: 3}
      - {bone: chest, shape: pole, sides: 3, at: [-0.24, 0.24, 0.98], to: [-0.24, 0.37, 1.2], size: 0.09, profile: [1, 0], mirror: true, color: fire, glow: 3}
      - {bone: chest, shape: pole, sides: 3, at: [-0.24, 0.4, 0.78], to: [-0.24, 0.64, 0.9], size: 0.09, profile: [1, 0], mirror: true, color: fire, glow: 3}
      - {bone: chest, at: [0, 0, 0.07], size: [0.318, 0.4, 0.016], bevel: 0.25, color: fire, glow: 3}
      - {bone: chest, at: [0, 0, 0.15], size: [0.345, 0.44, 0.016], bevel: 0.25, color: fire, glow: 3}
      - {bone: head, shape: prism, sides: 5, at: [-0.14, 0, 0.28], size: [0.22, 0.26, 0.42], turn: [0, -28, 0], rough: 0.15, profile: [0.8, 1, 0], color: fire, glow: 2.4}
      - {bone: forearm, shape: prism, sides: 5, at: [0, 0, -0.1], size: [0.155, 0.145, 0.03], color: fire, glow: 3}
      - {bone: shin, at: [0.09, 0, -0.14], size: [0.03, 0.025, 0.3], color: fire, glow: 3}

# A fighter holds a shaft that lies along x, with its middle at the origin and any edge downward.
models:
  staff.pilgrim:
    parts:
      - {shape: pole, sides: 5, at: [-1, 0, 0], to: [1, 0, 0], size: 0.06, color: "#e8d8a8", glow: 0.2}
      - {shape: pole, at: [-1.06, 0, 0], to: [-0.8, 0, 0], size: 0.07, profile: [1.15, 0.9, 1], color: "#f0b83c", glow: 0.35}
      - {shape: pole, at: [1.06, 0, 0], to: [0.74, 0, 0], size: 0.075, profile: [1.15, 0.9, 1], color: "#f0b83c", glow: 0.35}
  glaive.bronze:
    palette: {shaft: "#1b1c24", gold: "#d9a63c", blade: "#c4d2e4", tassel: "#1f8c8c"}
    parts:
      - {shape: pole, sides: 5, at: [-0.95, 0, 0], to: [0.62, 0, 0], size: 0.045, color: shaft}
      - {shape: pole, sides: 4, at: [-0.9, 0, 0], to: [-1.08, 0, 0], size: 0.08, profile: [0.6, 1, 0], color: gold}
      - {shape: pole, at: [0.46, 0, 0], to: [0.62, 0, 0], size: 0.13, profile: [0.4, 0.7, 1], color: gold}
      - {shape: pole, sides: 5, at: [0.48, 0, 0], to: [0.28, 0, 0], size: 0.13, profile: [0.4, 1], color: tassel}
      - {shape: prism, sides: 4, at: [0.79, 0, -0.035], size: [0.24, 0.04, 0.38], turn: [0, 95, 0], profile: [0.6, 0.95, 1.15], color: blade, glow: 0.15}
      - {shape: prism, sides: 4, at: [1.1, 0, 0], size: [0.28, 0.04, 0.36], turn: [0, 70, 0], profile: [1, 0.75, 0], color: blade, glow: 0.15}
  glaive.kindled:
    like: glaive.bronze
    palette: {gold: "#e8942c", blade: "#ff7a28", tassel: "#b01c14"}
    with:
      - {shape: prism, sides: 4, at: [0.8, 0, -0.07], size: [0.27, 0.045, 0.38], turn: [0, 97, 0], profile: [0.6, 0.95, 1.15], color: "#ff5a14", glow: 2.2}
      - {shape: prism, sides: 4, at: [1.13, 0, -0.03], size: [0.31, 0.045, 0.42], turn: [0, 68, 0], profile: [1, 0.75, 0], color: "#ff7a20", glow: 2.2}
  pyre.crescent:
    parts:
      - {shape: pole, sides: 3, at: [0.3, 0, 0], to: [0.05, 0.8, 0], size: 0.3, profile: [1, 0.7], mirror: true, color: "#ffb040", glow: 4}
      - {shape: pole, sides: 3, at: [0.07, 0.76, 0], to: [-0.7, 1.4, 0], size: 0.22, profile: [1, 0], mirror: true, color: "#ff5a14", glow: 4}
  tide.lance:
    parts:
      - {shape: pole, sides: 4, at: [-0.9, 0, 0], to: [0.6, 0, 0], size: 0.26, profile: [0, 0.5, 1, 0], color: "#9fe2ff", glow: 2.5}
