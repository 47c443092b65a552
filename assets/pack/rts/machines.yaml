format: 1

# Hundreds of these are in view at once, so each is a few bold solids.
figures:
  mule:
    machine: {crowd: true, wreck: wreck.plate, linger: 6s}
    palette: &meridian {shell: "#c4ccd8", iron: "#2a3040", lamp: "#80f0ff", ore: "#40ffc0"}
    parts:
      - {shape: pole, sides: 3, at: [0, 0.26, 0.14], to: [0, 0.54, 0.14], size: [0.5, 1.15, 1], mirror: true, color: iron}
      - {at: [0.1, 0, 0.48], size: [0.8, 0.5, 0.5], turn: [0, 10, 0], profile: [1, [0.4, 0.7]], color: "#f0b020"}
      - {shape: prism, sides: 4, at: [-0.38, 0, 0.52], size: [0.62, 0.75, 0.45], profile: [0, 1], color: team}
      - {shape: pole, sides: 3, at: [0.15, 0.3, 0.6], to: [0.98, 0.16, 0.2], size: 0.22, profile: [1, 0], mirror: true, stride: 10, color: shell}
      - {shape: prism, sides: 4, at: [-0.38, 0, 0.95], size: [0.5, 0.5, 0.7], profile: [0.6, 1, 0], color: ore, glow: 1.1, when: carrying}
  lancer:
    machine: {crowd: true, pivot: [0, 0, 1], recoil: 0.16, tilt: 25, wreck: wreck.plate, linger: 5s}
    palette: *meridian
    parts:
      - {shape: pole, sides: 3, at: [0, 0.12, 0.82], to: [0, 0.3, 0], size: 0.32, profile: [1, 0], mirror: true, stride: 32, color: iron}
      - {bone: turret, shape: prism, sides: 4, at: [0, 0, 1], size: [0.56, 0.86, 0.8], turn: [0, 14, 0], profile: [0, 0.75, 1, 0], color: team}
      - {bone: barrel, shape: pole, sides: 3, at: [-0.3, 0.24, 1.08], to: [0.95, 0.16, 1.12], size: 0.24, profile: [1, 0], color: "#f0f4ff"}
  kestrel:
    machine: {crowd: true, pivot: [0, 0, 1.8], hover: 0.1, recoil: 0.2, tilt: 20, wreck: wreck.plate, linger: 5s}
    palette: *meridian
    parts:
      - {bone: turret, shape: prism, sides: 3, at: [-0.05, 0, 1.78], size: [1.1, 1.7, 0.12], turn: [180, 0, 0], profile: [1, 0.9], color: "#f0f4ff"}
      - {bone: barrel, at: [0.1, 0, 1.9], size: [1.1, 0.32, 0.24], profile: [1, [0.55, 0.6]], color: team}
      - {bone: turret, shape: prism, sides: 3, at: [-0.66, 0, 1.88], size: [0.26, 0.26, 0.45], turn: [0, -90, 0], profile: [1, 0], color: lamp, glow: 2.5}
  anvil:
    machine: {crowd: true, pivot: [-0.1, 0, 0.8], recoil: 0.35, tilt: 0, wreck: wreck.hulk, linger: 8s}
    palette: *meridian
    parts:
      - {at: [0, 0, 0.18], size: [1.5, 1.25, 0.34], profile: [[0.85, 1], 1], color: iron}
      - {at: [0, 0, 0.46], size: [1.4, 0.86, 0.26], profile: [1, [0.8, 0.9]], color: team-dark}
      - {bone: turret, at: [-0.12, 0, 0.76], size: [0.85, 0.78, 0.36], profile: [1, 0.72], color: shell}
      - {bone: barrel, shape: pole, sides: 4, at: [0.1, 0, 0.8], to: [1.15, 0, 1.45], size: 0.22, color: "#f0b020"}
  titan:
    scale: 1.25
    machine: {crowd: true, pivot: [0, 0, 3], recoil: 0.4, tilt: 25, wreck: wreck.giant, linger: 30s}
    palette: *meridian
    parts:
      - {shape: pole, sides: 4, at: [0, 0.75, 2.4], to: [0, 0.9, 0], size: 0.85, profile: [1.25, 0.6, 1], mirror: true, stride: 17, color: "#485068"}
      - {at: [0, 0, 2.3], size: [0.9, 1.3, 0.6], color: iron}
      - {bone: turret, at: [0, 0, 3.1], size: [1.9, 1.6, 1.2], bevel: 0.22, profile: [0.75, 1, 0.65], color: "#f0f4ff"}
      - {bone: turret, at: [0.8, 0, 3.3], size: [0.3, 0.8, 0.2], color: lamp, glow: 2.5}
      - {bone: turret, at: [-0.3, 0, 3.75], size: [0.9, 0.6, 0.2], color: "#f0b020"}
      - {bone: barrel, at: [0, 1.1, 3.15], size: [1.3, 0.6, 0.7], profile: [1, 0.75], mirror: true, color: team}
      - {bone: barrel, at: [1.2, 1.1, 3.05], size: [1.4, 0.26, 0.26], mirror: true, color: iron}

  grub:
    machine: {crowd: true, wreck: wreck.shard, linger: 6s}
    palette: &thorn {hide: "#2c1a2c", bone: "#d8b898", ember: "#ff7a30", ore: "#40ffc0"}
    parts:
      - {shape: prism, sides: 5, at: [0, 0, 0.25], size: [1.1, 0.75, 0.5], profile: [1, 0.45], color: team}
      - {shape: pole, sides: 3, at: [0.3, 0.25, 0.25], to: [0.8, 0.1, 0.1], size: 0.2, profile: [1, 0], mirror: true, stride: 15, color: bone}
      - {shape: prism, sides: 4, at: [-0.1, 0, 0.78], size: [0.5, 0.5, 0.7], profile: [0.6, 1, 0], color: ore, glow: 1.1, when: carrying}
  skitter:
    machine: {crowd: true, pivot: [0, 0, 0.6], recoil: 0.2, tilt: 25, wreck: wreck.shard, linger: 5s}
    palette: *thorn
    parts:
      - {shape: pole, sides: 3, at: [0, 0.1, 0.6], to: [0.25, 0.62, 0], size: 0.3, profile: [1, 0], mirror: true, stride: 34, color: hide}
      - {bone: turret, shape: prism, sides: 3, at: [0.05, 0, 0.72], size: [1.25, 0.9, 0.42], turn: [180, 0, 0], profile: [1, 0], color: team}
      - {bone: barrel, shape: pole, sides: 3, at: [-0.1, 0, 0.65], to: [-0.6, 0, 1.3], size: 0.32, profile: [1, 0], color: hide}
  shrike:
    machine: {crowd: true, pivot: [0, 0, 1.8], hover: 0.16, recoil: 0.2, tilt: 20, wreck: wreck.shard, linger: 5s}
    palette: *thorn
    parts:
      - {bone: turret, shape: pole, sides: 3, at: [-0.25, 0, 1.8], to: [0.55, 0.95, 1.95], size: [0.2, 0.7, 1], profile: [1, 0], mirror: true, color: team}
      - {bone: barrel, shape: pole, sides: 3, at: [0.2, 0, 1.9], to: [-1, 0, 1.9], size: 0.45, profile: [1, 0], color: hide}
      - {bone: barrel, shape: pole, sides: 3, at: [0.2, 0, 1.9], to: [0.6, 0, 1.85], size: 0.4, profile: [1, 0], color: ember, glow: 2}
  belcher:
    machine: {crowd: true, pivot: [0, 0, 0.8], recoil: 0.3, tilt: 0, wreck: wreck.husk, linger: 8s}
    palette: *thorn
    parts:
      - {shape: pole, sides: 3, at: [0.1, 0.3, 0.7], to: [0.55, 0.9, 0], size: 0.4, profile: [1, 0], mirror: true, stride: 22, color: bone}
      - {shape: prism, sides: 5, at: [-0.1, 0, 0.55], size: [1.6, 1.35, 0.7], profile: [1, 0.55], color: hide}
      - {bone: barrel, shape: prism, sides: 5, at: [0.05, 0, 1.1], size: [0.85, 0.85, 0.7], turn: [0, 22, 0], profile: [1, 0.55], color: team}
      - {bone: barrel, shape: prism, sides: 3, at: [0.22, 0, 1.52], size: [0.42, 0.42, 0.25], turn: [0, 22, 0], profile: [1, 0], color: "#ff60b0", glow: 2.5}
  matriarch:
    machine: {crowd: true, pivot: [0, 0, 2.4], recoil: 0.4, tilt: 25, wreck: wreck.carcass, linger: 30s}
    palette: *thorn
    parts:
      - {shape: pole, sides: 3, at: [0.4, 0.6, 2.4], to: [1.5, 1.7, 0], size: 0.8, profile: [0.7, 1, 0], mirror: true, stride: 12, color: hide}
      - {shape: pole, sides: 3, at: [-0.4, 0.6, 2.4], to: [-1.4, 1.7, 0], size: 0.8, profile: [0.7, 1, 0], mirror: true, stride: -12, color: hide}
      - {bone: turret, shape: prism, sides: 5, at: [-0.2, 0, 2.6], size: [3, 2.1, 1.4], turn: [180, 0, 0], profile: [0.4, 1, 0.35], color: team}
      - {bone: turret, shape: pole, sides: 3, at: [-0.2, 0.3, 3], to: [-1.5, 0.9, 4.5], size: 0.55, profile: [1, 0], mirror: true, color: bone}
      - {bone: turret, shape: pole, sides: 3, at: [0.2, 0, 3], to: [-0.5, 0, 4.7], size: 0.6, profile: [1, 0], color: hide}
      - {bone: barrel, shape: pole, sides: 3, at: [0.8, 0.5, 2.5], to: [2.4, 0.25, 2.2], size: 0.5, profile: [1, 0], mirror: true, color: bone}
      - {bone: barrel, shape: prism, sides: 4, at: [1.25, 0, 2.7], size: 0.55, profile: [0, 1, 0], color: ember, glow: 3}

models:
  wreck.plate:
    palette: &burnt {char: "#26222c", soot: "#4a3838", ember: "#ff6a20"}
    parts:
      - {at: [0, 0, 0.1], size: [0.7, 0.6, 0.34], turn: [20, 18, 12], profile: [1, 0.7], color: char}
      - {shape: prism, sides: 3, at: [0.35, 0.4, 0.06], size: [0.45, 0.35, 0.2], turn: [50, 0, 15], profile: [1, 0], color: team-dark}
  wreck.shard:
    palette: *burnt
    parts:
      - {shape: prism, sides: 3, at: [0, 0, 0.18], size: [1, 0.7, 0.45], turn: [0, 15, 25], profile: [1, 0], color: char}
      - {shape: pole, sides: 3, at: [0.1, 0.2, 0], to: [0.5, 0.6, 0.45], size: 0.26, profile: [1, 0], color: team-dark}
  wreck.hulk:
    palette: *burnt
    parts:
      - {at: [0, 0, 0.2], size: [1.45, 1.15, 0.45], turn: [0, 6, 9], profile: [1, 0.75], color: char}
      - {at: [-0.7, 0.7, 0.15], size: [0.7, 0.6, 0.35], turn: [35, 20, 0], color: team-dark}
      - {shape: prism, sides: 3, at: [0, 0, 0.5], size: [0.5, 0.5, 0.2], profile: [1, 0], color: ember, glow: 1.5}
  wreck.husk:
    palette: *burnt
    parts:
      - {shape: prism, sides: 5, at: [0, 0, 0.2], size: [1.5, 1.3, 0.5], turn: [0, 8, 12], profile: [1, 0.6], color: char}
      - {shape: prism, sides: 3, at: [0.05, 0.05, 0.52], size: [0.5, 0.5, 0.2], profile: [1, 0], color: "#ff3c90", glow: 1.2}
  wreck.giant:
    palette: *burnt
    parts:
      - {at: [0, 0, 0.4], size: [1.9, 1.6, 1.1], bevel: 0.22, turn: [0, 28, 15], profile: [1, 0.65], color: team-dark}
      - {shape: pole, sides: 4, at: [-0.6, 0.5, 0.3], to: [-2.4, 1.2, 0.2], size: 0.7, mirror: true, color: char}
      - {shape: prism, sides: 4, at: [-0.3, 0, 1], size: [0.7, 0.7, 0.4], profile: [1, 0], color: ember, glow: 2}
  wreck.carcass:
    palette: *burnt
    parts:
      - {shape: prism, sides: 5, at: [0, 0, 0.4], size: [2.8, 2, 1], turn: [0, 10, 14], profile: [1, 0.4], color: char}
      - {shape: pole, sides: 3, at: [0.3, 0.7, 0.1], to: [1.2, 1.5, 1.8], size: 0.65, profile: [1, 0], mirror: true, color: team-dark}
      - {shape: prism, sides: 4, at: [0, 0, 1], size: [0.7, 0.7, 0.4], profile: [1, 0], color: ember, glow: 2}
