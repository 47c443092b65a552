format: 1

figures:
  ore.seam:
    machine: {crowd: true, wreck: ore.stump}
    palette: {ore: "#30e8b0", deep: "#10a8a0", stone: "#3a2c48"}
    parts:
      - {shape: prism, sides: 5, at: [0, 0, 0.1], size: [2, 1.8, 0.3], profile: [1, 0.7], color: stone}
      - {shape: prism, sides: 4, at: [0, 0, 1], size: [0.8, 0.8, 2.1], turn: [20, 8, 0], profile: [0.7, 1, 0], color: ore, glow: 0.55}
      - {shape: prism, sides: 4, at: [0.1, 0.55, 0.55], size: [0.55, 0.55, 1.3], turn: [0, -8, 28], profile: [0.7, 1, 0], mirror: true, color: deep, glow: 0.6}
      - {shape: prism, sides: 4, at: [0.6, 0, 0.4], size: [0.45, 0.45, 1], turn: [10, 35, 0], profile: [0.7, 1, 0], color: ore, glow: 0.9}
  keep:
    machine: {wreck: ruin.square}
    palette: &meridian {shell: "#bcc4d2", iron: "#2a3040", steel: "#6a7488", lamp: "#80f0ff", hazard: "#ffc23d", fire: "#ff9030"}
    parts:
      - {shape: prism, sides: 8, at: [0, 0, 0.2], size: [6.2, 6.2, 0.4], profile: [1, 0.94], color: iron}
      - {shape: prism, sides: 8, at: [0, 0, 1.05], size: [5.2, 5.2, 1.3], profile: [1, 0.82], color: shell}
      - {at: [0, 2.3, 0.9], size: [1.5, 1.4, 1.5], profile: [1, [0.8, 0.55]], mirror: true, color: team}
      - {at: [-2.3, 0, 0.9], size: [1.4, 1.5, 1.5], profile: [1, [0.55, 0.8]], color: team}
      - {at: [2.3, 0, 0.85], size: [1.3, 2, 1.1], profile: [1, [0.8, 0.85]], color: steel}
      - {at: [2.9, 0, 0.75], size: [0.1, 1.3, 0.6], color: lamp, glow: 1.4}
      - {shape: prism, sides: 8, at: [0, 0, 1.82], size: [3.5, 3.5, 0.25], color: lamp, glow: 1.2}
      - {shape: prism, sides: 8, at: [0, 0, 2.35], size: [3.9, 3.9, 0.8], profile: [1, 0.62], color: team}
      - {shape: prism, sides: 6, at: [0, 0, 3], size: [1.5, 1.5, 0.6], profile: [1, 0.7], color: shell}
      - {at: [0, 0, 3.65], size: [0.18, 2, 0.6], turn: [0, -20, 0], profile: [[1, 0.5], 1], spin: [70, 0, 0], color: steel}
      - {shape: pole, sides: 3, at: [-1.2, 1, 2.4], to: [-1.2, 1, 4.6], size: 0.12, color: iron}
      - {at: [-1.2, 1, 4.65], size: 0.2, color: hazard, glow: 3}
  relay:
    machine: {wreck: wreck.hulk, linger: 30s}
    palette: *meridian
    parts:
      - {shape: prism, sides: 6, at: [0, 0, 0.18], size: [2.4, 2.4, 0.36], profile: [1, 0.85], color: iron}
      - {shape: prism, sides: 6, at: [0, 0, 0.7], size: [1.6, 1.6, 0.7], profile: [1, 0.6], color: team}
      - {at: [0, 0.55, 1.7], size: [0.5, 0.26, 2.2], turn: [0, 0, 7], profile: [1, 0.45], mirror: true, color: shell}
      - {shape: prism, sides: 4, at: [0, 0, 2.7], size: [0.8, 0.8, 1.4], profile: [0, 1, 0], spin: [80, 0, 0], bob: [0.12, 0.5], color: lamp, glow: 1.5}
  foundry:
    machine: {wreck: ruin.square}
    palette: *meridian
    parts:
      - {at: [0, 0, 0.15], size: [4.5, 4.5, 0.3], bevel: 0.18, color: iron}
      - {at: [-0.1, 0, 1.1], size: [3.2, 3.7, 1.6], profile: [1, [0.85, 0.8]], color: shell}
      - {at: [0.3, -0.95, 2.1], size: [1.9, 0.75, 0.5], profile: [1, [0.9, 0.2]], repeat: [3, 1], step: [0, 0.95, 0], color: team}
      - {at: [1.55, 0, 0.9], size: [0.8, 2.4, 1.25], profile: [1, [0.8, 0.9]], color: team}
      - {at: [1.93, 0, 0.72], size: [0.1, 1.7, 0.75], color: fire, glow: 1.6}
      - {at: [2.15, -0.8, 0.32], size: [0.22, 0.3, 0.05], repeat: [4, 1], step: [0, 0.53, 0], color: hazard}
      - {shape: prism, sides: 6, at: [-1.25, 0.9, 2.3], size: [0.75, 0.75, 1.9], profile: [1, 0.75], mirror: true, color: steel}
      - {shape: prism, sides: 6, at: [-1.25, 0.9, 3.27], size: [0.4, 0.4, 0.06], mirror: true, color: fire, glow: 2.5}
  hive:
    machine: {wreck: ruin.thorn}
    palette: &thorn {hide: "#2c1a2c", bone: "#d8b898", ember: "#ff7a30"}
    parts:
      - {shape: prism, sides: 7, at: [0, 0, 0.5], size: [6.6, 6.6, 1], profile: [1, 0.7], color: hide}
      - {shape: prism, sides: 7, at: [0, 0, 1.15], size: [4.2, 4.2, 0.35], color: ember, glow: 1.6}
      - {shape: prism, sides: 7, at: [0, 0, 2.5], size: [4.6, 4.6, 2.4], profile: [1, 0.85, 0.3], color: team}
      - {shape: pole, sides: 4, at: [1.9, 1.5, 0.2], to: [2.3, 1.9, 4.4], size: 1.4, profile: [1, 0.6, 0], mirror: true, color: hide}
      - {shape: pole, sides: 4, at: [-0.8, 2.3, 0.2], to: [-1, 2.8, 5.2], size: 1.4, profile: [1, 0.6, 0], mirror: true, color: hide}
      - {shape: pole, sides: 4, at: [-2.4, 0, 0.2], to: [-2.6, 0, 6.2], size: 1.5, profile: [1, 0.6, 0], color: hide}
      - {shape: pole, sides: 3, at: [2.4, 0.6, 0.5], to: [4, 0.9, 1.2], size: 0.6, profile: [1, 0], mirror: true, color: bone}
      - {shape: prism, sides: 5, at: [0, 0, 4.8], size: [1.4, 1.4, 1.9], profile: [0, 1, 0], spin: [-50, 0, 0], bob: [0.2, 0.4], color: ember, glow: 2.2}
  spire:
    machine: {pivot: [0, 0, 2.9], recoil: 0.25, wreck: wreck.husk, linger: 30s}
    palette: *thorn
    parts:
      - {shape: prism, sides: 5, at: [0, 0, 1.3], size: [2.3, 2.3, 2.6], profile: [1, 0.4, 0.22], color: hide}
      - {shape: pole, sides: 3, at: [0, 0.6, 0.3], to: [0, 1.4, 1.7], size: 0.5, profile: [1, 0], mirror: true, color: bone}
      - {bone: barrel, shape: prism, sides: 3, at: [0.1, 0, 2.95], size: [1.7, 1.2, 0.9], turn: [180, 0, 0], profile: [0.2, 1, 0], color: team}
      - {bone: barrel, shape: prism, sides: 4, at: [0.9, 0, 2.95], size: 0.4, profile: [0, 1, 0], color: ember, glow: 3}

models:
  ore.stump:
    parts:
      - {shape: prism, sides: 5, at: [0, 0, 0.06], size: [1.5, 1.3, 0.2], profile: [1, 0.7], color: "#3a2c48"}
  ruin.square:
    palette: &burnt {char: "#26222c", soot: "#4a3c40", ember: "#ff6a20"}
    parts:
      - {shape: prism, sides: 8, at: [0, 0, 0.12], size: [4.8, 4.8, 0.25], profile: [1, 0.9], color: char}
      - {at: [0.6, 1, 0.5], size: [1.8, 0.5, 1.3], turn: [25, 10, 20], mirror: true, color: soot}
      - {at: [-1, 0, 0.4], size: [1.3, 1.6, 0.7], turn: [10, 22, 0], color: team-dark}
      - {shape: prism, sides: 5, at: [0.3, 0, 0.35], size: [1.2, 1.2, 0.3], profile: [1, 0], color: ember, glow: 2}
  ruin.thorn:
    palette: *burnt
    parts:
      - {shape: prism, sides: 7, at: [0, 0, 0.3], size: [6.6, 6.6, 0.6], rough: 0.05, profile: [1, 0.7], color: char}
      - {shape: prism, sides: 7, at: [0, 0, 0.75], size: [3, 3, 0.4], rough: 0.1, profile: [1, 0.4], color: ember, glow: 1.6}
      - {shape: pole, sides: 4, at: [1.9, 1.5, 0.1], to: [3.6, 2.9, 1.8], size: 1.3, profile: [1, 0.4], mirror: true, color: char}
      - {shape: pole, sides: 4, at: [-0.8, 2.2, 0.1], to: [-1.4, 3.4, 2.6], size: 1.3, profile: [1, 0.6, 0], mirror: true, color: soot}
      - {shape: prism, sides: 3, at: [-1.6, 0, 1], size: [2, 2.4, 1.6], turn: [0, -25, 10], profile: [1, 0], color: team-dark}
