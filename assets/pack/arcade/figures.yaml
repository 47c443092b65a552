format: 1

# These are seen some 40 pixels high, so their limbs are thick and their colours few.
figures:
  commando:
    scale: 1.03
    palette: {top: "#fff8e8", arms: "#d88448", face: "#e09050", legs: "#3888ff", gear: "#a05828", hair: "#ffd028", band: "#f82018"}
    parts:
      - {bone: hips, at: [0, 0, -0.01], size: [0.3, 0.38, 0.26], color: legs, glow: 0.25}
      - {bone: hips, at: [0, 0, 0.1], size: [0.33, 0.4, 0.08], color: gear, glow: 0.25}
      - {bone: chest, at: [0.01, 0, 0.24], size: [0.38, 0.46, 0.48], bevel: 0.22, profile: [0.75, 1, 0.9], color: top, glow: 0.25}
      - {bone: head, shape: ball, at: [0.03, 0, 0.14], size: [0.31, 0.27, 0.32], color: face, glow: 0.25}
      - {bone: upper-arm, shape: prism, sides: 5, at: [0, 0.03, -0.11], size: [0.21, 0.19, 0.38], profile: [0.7, 1, 0.8], color: arms, glow: 0.25}
      - {bone: forearm, shape: prism, sides: 5, at: [0, 0, -0.13], size: [0.16, 0.15, 0.3], profile: [0.8, 1], color: arms, glow: 0.25}
      - {bone: hand, at: [0, 0, -0.04], size: [0.13, 0.1, 0.13], color: gear, glow: 0.25}
      - {bone: thigh, shape: prism, sides: 5, at: [0, 0, -0.22], size: [0.28, 0.23, 0.52], profile: [0.8, 1], color: legs, glow: 0.25}
      - {bone: shin, shape: prism, sides: 5, at: [0, 0, -0.11], size: [0.22, 0.19, 0.3], color: legs, glow: 0.25}
      - {bone: shin, shape: prism, sides: 5, at: [0, 0, -0.33], size: [0.19, 0.17, 0.22], color: gear, glow: 0.25}
      - {bone: foot, at: [0.06, 0, -0.02], size: [0.32, 0.15, 0.13], profile: [1, [0.7, 0.9]], color: gear, glow: 0.25}
      - {bone: head, shape: prism, sides: 5, at: [-0.02, 0, 0.31], size: [0.34, 0.28, 0.16], rough: 0.2, profile: [1, 0.8], color: hair, glow: 0.25}
      - {bone: head, shape: prism, at: [0.02, 0, 0.22], size: [0.35, 0.31, 0.07], color: band, glow: 0.2}
      - {bone: head, shape: pole, sides: 4, at: [-0.13, 0, 0.22], to: [-0.6, 0, 0.24], size: 0.13, profile: [0.5, 1, 0.2], color: band, glow: 0.2}
      - {bone: head, shape: pole, sides: 4, at: [-0.13, 0, 0.2], to: [-0.48, 0, 0.02], size: 0.11, profile: [0.5, 1, 0.2], color: band, glow: 0.2}
      - {bone: head, at: [0.13, 0, 0.14], size: [0.1, 0.24, 0.05], bevel: 0.2, color: "#201828"}
      - {bone: head, at: [0.135, 0, 0.06], size: [0.03, 0.085, 0.018], turn: [0, 0, 8], color: top, glow: 0.25}
      - {bone: chest, at: [-0.22, 0, 0.25], size: [0.15, 0.3, 0.32], color: band}
  raider:
    scale: 1
    palette: {top: "#a040e8", arms: "#d8d0f0", face: "#d8d0f0", legs: "#6828b0", gear: "#302048", eye: "#ff3060"}
    parts:
      - {bone: hips, at: [0, 0, -0.01], size: [0.3, 0.38, 0.26], color: legs}
      - {bone: hips, at: [0, 0, 0.1], size: [0.33, 0.4, 0.08], color: gear}
      - {bone: chest, at: [0.01, 0, 0.24], size: [0.38, 0.46, 0.48], bevel: 0.22, profile: [0.75, 1, 0.9], color: top}
      - {bone: head, shape: ball, at: [0.03, 0, 0.14], size: [0.31, 0.27, 0.32], color: face}
      - {bone: upper-arm, shape: prism, sides: 5, at: [0, 0.03, -0.11], size: [0.21, 0.19, 0.38], profile: [0.7, 1, 0.8], color: arms}
      - {bone: forearm, shape: prism, sides: 5, at: [0, 0, -0.13], size: [0.16, 0.15, 0.3], profile: [0.8, 1], color: arms}
      - {bone: hand, at: [0, 0, -0.04], size: [0.13, 0.1, 0.13], color: gear}
      - {bone: thigh, shape: prism, sides: 5, at: [0, 0, -0.22], size: [0.28, 0.23, 0.52], profile: [0.8, 1], color: legs}
      - {bone: shin, shape: prism, sides: 5, at: [0, 0, -0.11], size: [0.22, 0.19, 0.3], color: legs}
      - {bone: shin, shape: prism, sides: 5, at: [0, 0, -0.33], size: [0.19, 0.17, 0.22], color: gear}
      - {bone: foot, at: [0.06, 0, -0.02], size: [0.32, 0.15, 0.13], profile: [1, [0.7, 0.9]], color: gear}
      - {bone: head, at: [0.12, 0, 0.14], size: [0.18, 0.28, 0.09], color: eye, glow: 2}
      - {bone: head, shape: pole, sides: 4, at: [0.04, 0, 0.24], to: [-0.26, 0, 0.52], size: 0.2, profile: [1, 0], color: eye}
      - {bone: upper-arm, shape: ball, sides: 5, at: [0, 0.04, 0.02], size: [0.3, 0.24, 0.24], color: top}
      - {bone: hand, shape: prism, sides: 3, at: [0, 0, -0.24], size: [0.13, 0.05, 0.32], profile: [0, 1], color: "#ffffff"}
  marksman:
    like: raider
    palette: {top: "#f03048", legs: "#901840", eye: "#ffe030"}
    with:
      - {bone: head, shape: prism, sides: 6, at: [0, 0, 0.32], size: [0.7, 0.7, 0.2], profile: [1, 0.1], color: top}
  springer:
    machine: {recoil: 0}
    palette: {hull: "#a040e8", dark: "#402868", steel: "#d8d0f0", eye: "#ff3060"}
    parts:
      - {shape: ball, sides: 7, at: [0, 0, 0.68], size: [1.15, 0.9, 0.8], turn: [0, -15, 0], color: hull}
      - {at: [0.34, 0, 0.56], size: [0.5, 0.7, 0.1], color: steel}
      - {shape: ball, sides: 5, at: [0.3, 0.3, 1.02], size: 0.32, mirror: true, color: "#ffe030", glow: 1.5}
      - {shape: pole, sides: 4, at: [-0.3, 0.45, 0.45], to: [-0.7, 0.5, 0.8], size: 0.3, mirror: true, color: steel}
      - {shape: pole, sides: 4, at: [-0.7, 0.5, 0.8], to: [-0.45, 0.5, 0.05], size: 0.18, mirror: true, color: dark}
      - {at: [-0.3, 0.5, 0.05], size: [0.55, 0.2, 0.1], mirror: true, color: steel}
      - {shape: pole, sides: 4, at: [0.25, 0.35, 0.45], to: [0.45, 0.38, 0], size: 0.16, mirror: true, color: dark}
  hornet:
    machine: {hover: 0.03}
    palette: {hull: "#a040e8", dark: "#402868", steel: "#d8d0f0", eye: "#ff3060"}
    parts:
      - {shape: ball, at: [0.1, 0, 0.48], size: [0.7, 0.5, 0.55], color: hull}
      - {shape: pole, at: [-0.15, 0, 0.45], to: [-0.9, 0, 0.1], size: 0.5, profile: [0.6, 1, 0.7, 0], color: "#ffc820"}
      - {shape: pole, at: [-0.42, 0, 0.33], to: [-0.53, 0, 0.27], size: 0.52, color: dark}
      - {shape: ball, sides: 5, at: [0.45, 0, 0.48], size: [0.34, 0.44, 0.32], color: eye, glow: 2}
      - {at: [0, 0, 0.82], size: [0.08, 0.08, 0.2], color: dark}
      - {at: [0, 0, 0.94], size: [1.4, 0.16, 0.07], spin: [1300, 0, 0], color: steel, glow: 0.4}
  pillbox:
    machine: {pivot: [0, 0, 1.25], tilt: 70, recoil: 0.25}
    palette: {hull: "#a040e8", dark: "#402868", steel: "#d8d0f0", eye: "#ff3060"}
    parts:
      - {bone: base, shape: prism, sides: 8, at: [0, 0, 0.4], size: [1.7, 1.4, 0.8], profile: [1, 0.75], color: dark}
      - {bone: base, shape: prism, sides: 8, at: [0, 0, 0.62], size: [1.46, 1.22, 0.14], color: "#ffc820"}
      - {bone: turret, shape: ball, sides: 8, at: [0, 0, 1.2], size: [1.25, 1.1, 1], color: hull}
      - {bone: turret, shape: ball, sides: 5, at: [0.1, 0.48, 1.25], size: 0.34, mirror: true, color: eye, glow: 2}
      - {bone: barrel, shape: pole, at: [0.3, 0, 1.25], to: [1.2, 0, 1.25], size: 0.3, profile: [1, 1, 1, 1.4], color: steel}
  capsule:
    machine: {hover: 0.03}
    parts:
      - {shape: pole, sides: 8, at: [-0.62, 0, 0.45], to: [0.62, 0, 0.45], size: 0.72, profile: [0.3, 1, 1, 0.3], color: "#f0f4ff", glow: 0.2}
      - {shape: pole, sides: 8, at: [-0.14, 0, 0.45], to: [0.14, 0, 0.45], size: 0.78, color: "#ff5020", glow: 0.8}
      - {shape: pole, sides: 4, at: [-0.1, 0.2, 0.7], to: [-0.8, 0.3, 1.2], size: [0.5, 0.1, 0.5], profile: [1, 0.8, 0], mirror: true, bob: [0.07, 5], color: "#ffd030", glow: 0.4}
  sun-idol: # it shows its face to the camera when it faces left
    machine: {recoil: 0, wreck: sun-idol.wreck, linger: 0s}
    palette: {gold: "#f0a820", ray: "#d04818", jade: "#10a090", dark: "#301838", eye: "#08b8a0"}
    parts:
      - {shape: prism, sides: 4, at: [0, 1.75, 2.2], size: [3, 0.2, 7.4], turn: [0, 0, 0], profile: [0, 1, 0], spin: [0, 22, 0], color: gold, glow: 0.25}
      - {shape: prism, sides: 4, at: [0, 1.75, 2.2], size: [3, 0.2, 7.4], turn: [0, 30, 0], profile: [0, 1, 0], spin: [0, 22, 0], color: ray, glow: 0.25}
      - {shape: prism, sides: 4, at: [0, 1.75, 2.2], size: [3, 0.2, 7.4], turn: [0, 60, 0], profile: [0, 1, 0], spin: [0, 22, 0], color: gold, glow: 0.25}
      - {shape: prism, sides: 4, at: [0, 1.75, 2.2], size: [3, 0.2, 7.4], turn: [0, 90, 0], profile: [0, 1, 0], spin: [0, 22, 0], color: ray, glow: 0.25}
      - {shape: prism, sides: 4, at: [0, 1.75, 2.2], size: [3, 0.2, 7.4], turn: [0, 120, 0], profile: [0, 1, 0], spin: [0, 22, 0], color: gold, glow: 0.25}
      - {shape: prism, sides: 4, at: [0, 1.75, 2.2], size: [3, 0.2, 7.4], turn: [0, 150, 0], profile: [0, 1, 0], spin: [0, 22, 0], color: ray, glow: 0.25}
      - {shape: prism, sides: 12, at: [0, 1.5, 2.2], size: [4.9, 4.9, 0.2], turn: [0, 0, 90], color: dark}
      - {shape: prism, sides: 12, at: [0, 1.35, 2.2], size: [4.5, 4.5, 0.2], turn: [0, 0, 90], color: jade}
      - {at: [0, 0.9, 2.1], size: [3.1, 1, 3.7], bevel: 0.22, profile: [0.66, 0.95, 1, 0.92], color: gold}
      - {at: [0, 0.7, 3.85], size: [3.3, 1.1, 0.5], bevel: 0.15, color: ray}
      - {at: [-1.1, 0.8, 4.45], size: [0.5, 0.5, 0.8], profile: [1, 0.3], repeat: [5, 1], step: [0.55, 0, 0], color: jade}
      - {shape: prism, sides: 4, at: [0, 0.12, 3.8], size: [0.75, 0.3, 0.9], profile: [0, 1, 0], color: eye, glow: 1.5}
      - {at: [-0.72, 0.38, 2.72], size: [1.05, 0.12, 0.58], turn: [0, 14, 0], color: dark}
      - {at: [-0.68, 0.3, 2.7], size: [0.66, 0.1, 0.26], turn: [0, 14, 0], color: eye, glow: 2.5}
      - {at: [-0.62, 0.24, 2.68], size: [0.18, 0.1, 0.2], color: "#ffffff", glow: 3}
      - {at: [-0.74, 0.28, 3.12], size: [1.3, 0.36, 0.26], turn: [0, 18, 0], color: ray}
      - {shape: prism, sides: 8, at: [-1.72, 0.7, 2.1], size: [0.85, 0.85, 0.4], turn: [0, 0, 90], color: gold}
      - {shape: prism, sides: 8, at: [-1.72, 0.48, 2.1], size: [0.45, 0.45, 0.1], turn: [0, 0, 90], color: jade}
      - {at: [-1, 0.38, 2], size: [0.16, 0.08, 0.6], color: jade}
      - {at: [-0.62, 0.28, 1.2], size: [0.26, 0.14, 0.6], profile: [0.1, 1], color: "#ffffff"}
      - {at: [0.72, 0.38, 2.72], size: [1.05, 0.12, 0.58], turn: [0, -14, 0], color: dark}
      - {at: [0.68, 0.3, 2.7], size: [0.66, 0.1, 0.26], turn: [0, -14, 0], color: eye, glow: 2.5}
      - {at: [0.62, 0.24, 2.68], size: [0.18, 0.1, 0.2], color: "#ffffff", glow: 3}
      - {at: [0.74, 0.28, 3.12], size: [1.3, 0.36, 0.26], turn: [0, -18, 0], color: ray}
      - {shape: prism, sides: 8, at: [1.72, 0.7, 2.1], size: [0.85, 0.85, 0.4], turn: [0, 0, 90], color: gold}
      - {shape: prism, sides: 8, at: [1.72, 0.48, 2.1], size: [0.45, 0.45, 0.1], turn: [0, 0, 90], color: jade}
      - {at: [1, 0.38, 2], size: [0.16, 0.08, 0.6], color: jade}
      - {at: [0.62, 0.28, 1.2], size: [0.26, 0.14, 0.6], profile: [0.1, 1], color: "#ffffff"}
      - {at: [0, 0.25, 2.25], size: [0.62, 0.5, 0.95], profile: [1, 0.35], color: gold}
      - {at: [0, 0.42, 1.08], size: [1.8, 0.14, 0.9], color: dark}
      - {at: [0, 0.6, 0.4], size: [2.1, 1, 0.55], profile: [0.7, 1], bob: [0.1, 1.2], color: ray}
      - {at: [-0.45, 0.36, 3.3], size: [0.09, 0.1, 0.9], turn: [0, 25, 0], when: hurt, color: "#ff4010", glow: 3}
      - {at: [1.1, 0.36, 1.6], size: [0.09, 0.1, 1.1], turn: [0, 35, 0], when: hurt, color: "#ff4010", glow: 3}
  idol-fist: # a hand that points, on a string of beads that runs behind the idol
    machine: {pivot: [0, 0, 0.75], tilt: 50, recoil: 0.3}
    palette: {gold: "#f0a820", ray: "#d04818", jade: "#10a090", dark: "#301838", eye: "#ff2090"}
    parts:
      - {bone: barrel, at: [-0.25, 0, 0.55], size: [0.8, 0.6, 1.15], bevel: 0.2, profile: [0.75, 1, 0.9], color: gold}
      - {bone: barrel, at: [0.25, 0, 0.42], size: [0.5, 0.66, 0.9], color: dark}
      - {bone: barrel, at: [0.3, 0, 0.03], size: [0.66, 0.9, 0.21], bevel: 0.2, repeat: [3, 1], step: [0.05, 0, 0.3], color: gold}
      - {bone: barrel, shape: pole, sides: 4, at: [0, 0, 0.96], to: [1.25, 0, 0.92], size: 0.42, profile: [1, 1, 0.8], color: gold}
      - {bone: barrel, shape: pole, sides: 4, at: [1.2, 0, 0.92], to: [1.5, 0, 0.9], size: 0.34, profile: [1, 0.2], color: eye, glow: 1.5}
      - {bone: barrel, shape: pole, sides: 4, at: [-0.35, 0, 1], to: [-0.1, 0, 1.7], size: 0.46, profile: [1, 0.9, 0.6], color: gold}
      - {bone: barrel, shape: pole, at: [-0.62, 0, 0.6], to: [-0.95, 0, 0.6], size: 1.15, profile: [0.85, 1], color: ray}
      - {bone: base, shape: prism, at: [-1.25, 0.3, 0.7], size: [0.62, 0.62, 0.3], turn: [0, 0, 90], repeat: [5, 1], step: [-0.66, 0.5, -0.08], color: jade, glow: 0.5}

models:
  sun-idol.wreck: # it lies behind the lane
    palette: {gold: "#d89420", ray: "#b03c18", jade: "#10a090", dark: "#301838"}
    parts:
      - {at: [1.3, 1.2, 0.8], size: [1.7, 0.5, 2.3], turn: [0, 22, 0], bevel: 0.2, rough: 0.08, color: gold}
      - {at: [1.45, 0.9, 1.1], size: [1.05, 0.12, 0.5], turn: [0, 10, 0], color: dark}
      - {at: [1.6, 0.85, 1.55], size: [1.3, 0.3, 0.26], turn: [0, 6, 0], color: ray}
      - {at: [-1.6, 1.2, 0.45], size: [2.2, 0.5, 1.5], turn: [0, -18, 0], bevel: 0.2, rough: 0.08, color: gold}
      - {at: [-1.6, 0.9, 0.5], size: [1.5, 0.12, 0.6], turn: [0, -18, 0], color: dark}
      - {at: [-2.05, 0.8, 0.45], size: [0.26, 0.12, 0.5], turn: [0, -18, 0], profile: [0.1, 1], repeat: [2, 1], step: [0.85, 0, 0.28], color: "#ffffff"}
      - {shape: prism, sides: 4, at: [2.9, 1.3, 0.7], size: [0.9, 0.2, 2], turn: [0, 35, 0], profile: [1, 0], color: ray}
      - {shape: prism, sides: 4, at: [-3.1, 1.3, 0.7], size: [0.9, 0.2, 2.2], turn: [0, -28, 0], profile: [1, 0], color: gold}
      - {at: [-0.3, 0.8, 0.2], size: [0.5, 0.4, 0.7], turn: [0, 50, 0], profile: [1, 0.3], repeat: [2, 1], step: [3.9, 0, 0], color: jade}
