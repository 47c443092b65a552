format: 1

# Musicians, fans and moving lights. They are machines that dance: their parts bob and swing to the chart's beat.
kinds:
  band.singer: {figure: band.singer, speed: 0}
  band.guitarist: {figure: band.guitarist, speed: 0}
  band.bassist: {figure: band.bassist, speed: 0}
  band.keys: {figure: band.keys, speed: 0}
  band.pans: {figure: band.pans, speed: 0}
  band.drummer: {figure: band.drummer, speed: 0}
  fan.waving: {figure: fan.waving, speed: 0, girth: 0.25}
  fan.jumping: {figure: fan.jumping, speed: 0, girth: 0.25}
  fan.nodding: {figure: fan.nodding, speed: 0, girth: 0.25}
  rig.lasers: {figure: rig.lasers, speed: 0, girth: 0.05}
  rig.levels: {figure: rig.levels, speed: 0, girth: 0.05}

figures:
  band.singer:
    machine: {dances: true}
    scale: 1.12
    palette: {coat: "#c82878", shirt: "#c8c0b8", legs: "#2a2440", skin: "#b07a58", hair: "#2a1620", gear: "#1c1c24", paint: "#e03434", brass: "#e8b848", chrome: "#788494"}
    parts:
      - {shape: pole, at: [0, 0.19, 0.05], to: [0, 0.09, 0.98], size: 0.19, profile: [0.62, 0.75, 1], mirror: true, color: legs}
      - {at: [0.05, 0.2, 0.05], size: [0.27, 0.12, 0.1], bevel: 0.25, profile: [1, [0.6, 0.8]], mirror: true, color: gear}
      - {at: [0, 0, 1.17], size: [0.24, 0.42, 0.6], bevel: 0.28, profile: [0.92, 0.76, 0.95, 1, 0.66], bob: [0.035, 1], color: coat}
      - {at: [0.105, 0, 1.22], size: [0.05, 0.16, 0.42], profile: [[1, 0.5], 1], bob: [0.035, 1], color: shirt}
      - {shape: ball, sides: 8, at: [0.02, 0, 1.61], size: [0.22, 0.2, 0.27], bob: [0.055, 1], color: skin}
      - {shape: ball, sides: 7, at: [-0.04, 0, 1.68], size: [0.29, 0.29, 0.27], rough: 0.15, bob: [0.055, 1], color: hair}
      - {at: [0.115, 0, 1.63], size: [0.04, 0.18, 0.045], bob: [0.055, 1], color: gear}
    with:
      - {shape: pole, at: [0, 0.22, 1.4], to: [0.16, 0.32, 1.17], size: 0.11, bob: [0.035, 1], color: coat}
      - {shape: pole, at: [0.16, 0.32, 1.17], to: [0.26, 0.05, 1.44], size: 0.08, bob: [0.04, 1], color: skin}
      - {shape: ball, at: [0.22, 0.02, 1.51], size: 0.09, bob: [0.05, 1], color: chrome}
      - {shape: pole, at: [0, -0.2, 1.38], to: [0.07, -0.45, 1.75], size: 0.12, profile: [1, 0.95, 0.75], stride: 24, bob: [0.05, 1], color: coat}
      - {shape: pole, at: [0, -0.2, 1.38], to: [0.11, -0.59, 1.96], size: 0.11, profile: [0.5, 0.5, 0.5, 0.6, 0.6, 0.55, 1.1, 0.7], stride: 24, bob: [0.05, 1], color: skin}
      - {shape: pole, sides: 4, at: [0.45, 0.3, 0], to: [0.45, 0.3, 1.4], size: 0.03, color: chrome}
  band.guitarist:
    like: band.singer
    palette: {coat: "#3058c8", shirt: "#f0e8d8", skin: "#b88868", hair: "#a86820", paint: "#a82020"}
    with:
      - {shape: prism, sides: 8, at: [0.19, 0.12, 1], size: [0.4, 0.46, 0.07], turn: [0, 90, 0], bob: [0.035, 1], color: paint}
      - {shape: prism, sides: 8, at: [0.19, -0.08, 1.1], size: [0.29, 0.3, 0.07], turn: [0, 90, 0], bob: [0.035, 1], color: paint}
      - {shape: prism, sides: 6, at: [0.23, 0.1, 0.99], size: [0.2, 0.26, 0.02], turn: [0, 90, 0], bob: [0.035, 1], color: gear}
      - {shape: pole, sides: 4, at: [0.23, 0.12, 1], to: [0.25, -0.78, 1.45], size: 0.07, profile: [1, 1, 0.9, 0.9, 1.4], bob: [0.035, 1], color: brass}
      - {shape: pole, at: [0, -0.22, 1.4], to: [0.08, -0.42, 1.12], size: 0.11, bob: [0.035, 1], color: coat}
      - {shape: pole, at: [0.08, -0.42, 1.12], to: [0.28, -0.56, 1.34], size: 0.08, bob: [0.035, 1], color: skin}
      - {shape: pole, at: [0, 0.22, 1.4], to: [0.14, 0.38, 1.16], size: 0.11, bob: [0.035, 1], color: coat}
      - {shape: pole, at: [0.14, 0.38, 1.16], to: [0.29, 0.1, 1.04], size: 0.08, bob: [0.06, 2], color: skin}
  band.bassist:
    like: band.guitarist
    palette: {coat: "#28a078", shirt: "#202028", skin: "#7c5038", hair: "#181018", paint: "#a87838"}
  band.keys:
    like: band.singer
    palette: {coat: "#c08818", shirt: "#202028", skin: "#d8a080", hair: "#7030c0"}
    with:
      - {at: [0.52, 0, 0.95], size: [0.42, 1.4, 0.13], color: paint}
      - {at: [0.735, -0.55, 0.95], size: [0.02, 0.07, 0.04], repeat: [8, 1], step: [0, 0.157, 0], color: "#80f0ff", glow: 3}
      - {shape: pole, sides: 4, at: [0.52, 0.5, 0], to: [0.52, -0.45, 0.9], size: 0.05, mirror: true, color: chrome}
      - {shape: pole, at: [0, 0.22, 1.38], to: [0.44, 0.36, 1.1], size: 0.11, profile: [1, 0.9, 0.6], stride: 9, mirror: true, color: coat}
  band.pans:
    like: band.singer
    palette: {coat: "#f08028", shirt: "#f8f0d0", skin: "#7c5038", legs: "#8c8474"}
    with:
      - {shape: prism, sides: 10, at: [0.55, 0.36, 0.82], size: [0.62, 0.62, 0.28], turn: [0, -14, 0], mirror: true, color: chrome}
      - {shape: pole, sides: 4, at: [0.55, 0.72, 0], to: [0.55, 0.69, 1.05], size: 0.04, mirror: true, color: gear}
      - {shape: pole, at: [0, 0.22, 1.38], to: [0.52, 0.36, 1.12], size: 0.11, profile: [1, 0.8, 0.6, 0.2], stride: 20, mirror: true, color: skin}
  band.drummer:
    like: band.singer
    palette: {coat: "#d83830", shirt: "#f0e8d8", skin: "#c89068", hair: "#503020", paint: "#3050b0"}
    with:
      - {shape: prism, sides: 12, at: [0.8, 0, 0.42], size: [0.84, 0.84, 0.5], turn: [0, 90, 0], color: paint}
      - {shape: prism, sides: 12, at: [1.05, 0, 0.42], size: [0.72, 0.72, 0.03], turn: [0, 90, 0], color: "#948c80"}
      - {shape: prism, sides: 3, at: [1.07, 0, 0.42], size: [0.5, 0.5, 0.03], turn: [0, 90, 0], color: coat}
      - {shape: prism, sides: 10, at: [0.7, 0.24, 1], size: [0.38, 0.38, 0.24], turn: [0, -20, 0], mirror: true, color: paint}
      - {shape: prism, sides: 10, at: [0.4, 0.74, 0.62], size: [0.48, 0.48, 0.42], mirror: true, color: paint}
      - {shape: pole, sides: 3, at: [0.4, 0.74, 0], to: [0.4, 0.74, 0.45], size: 0.05, mirror: true, color: chrome}
      - {shape: pole, sides: 4, at: [0.65, 1, 0], to: [0.65, 0.9, 1.5], size: 0.03, mirror: true, color: chrome}
      - {shape: prism, sides: 10, at: [0.65, 0.9, 1.52], size: [0.62, 0.62, 0.06], profile: [1, 0.1], stride: 12, mirror: true, color: brass}
      - {shape: pole, at: [0, 0.22, 1.38], to: [0.66, 0.5, 1.55], size: 0.11, profile: [1, 0.8, 0.6, 0.2, 0.2], stride: 38, mirror: true, color: skin}

  fan.nodding:
    machine: {dances: true, crowd: true}
    scale: 0.96
    palette: {coat: "#34304c", skin: "#584050", hair: "#1c1628", light: "#ff58c8"}
    parts:
      - {shape: pole, sides: 4, at: [0, 0.16, 0], to: [0, 0.09, 0.95], size: 0.21, profile: [0.55, 1], mirror: true, color: hair}
      - {at: [0, 0, 1.15], size: [0.24, 0.46, 0.62], profile: [0.78, 0.8, 1, [0.7, 0.55]], bob: [0.04, 1], color: coat}
      - {shape: ball, sides: 7, at: [0.02, 0, 1.58], size: [0.26, 0.25, 0.28], bob: [0.06, 1], color: hair}
    with:
      - {shape: pole, sides: 4, at: [0, 0.22, 1.36], to: [0.12, 0.34, 0.85], size: 0.12, profile: [1, 0.6], stride: 25, bob: [0.04, 1], mirror: true, color: skin}
  fan.waving:
    like: fan.nodding
    scale: 0.9
    palette: {coat: "#40284c"}
    with:
      - {shape: pole, sides: 4, at: [0, -0.22, 1.36], to: [0.1, -0.33, 0.85], size: 0.12, profile: [1, 0.6], bob: [0.04, 1], color: skin}
      - {shape: pole, sides: 4, at: [0, 0.2, 1.35], to: [0.1, 0.36, 1.95], size: 0.11, profile: [1, 0.6], bob: [0.09, 1], color: skin}
      - {shape: pole, sides: 4, at: [0.1, 0.36, 1.93], to: [0.14, 0.3, 2.24], size: 0.045, stride: 35, bob: [0.09, 1], color: light, glow: 1.6}
  fan.jumping:
    like: fan.nodding
    scale: 0.93
    palette: {coat: "#243850", hair: "#30202c"}
    with:
      - {shape: pole, sides: 4, at: [0, 0.2, 1.32], to: [0.1, 0.4, 1.98], size: 0.11, profile: [1, 0.7, 0.5, 0.8], stride: 22, bob: [0.12, 1], mirror: true, color: skin}

  # Its beams sweep the way that it faces.
  rig.lasers:
    machine: {dances: true}
    palette: {beam: "#40e0ff"}
    parts:
      - {at: [0, 0, 0.12], size: [0.4, 0.3, 0.24], color: "#181820"}
      - {shape: pole, sides: 3, at: [0, 0, 0.2], to: [1, 0, 12], size: 0.035, stride: 12, color: beam, glow: 5}
      - {shape: pole, sides: 3, at: [0, 0, 0.2], to: [3.5, 0, 12], size: 0.035, stride: 16, color: beam, glow: 5}
      - {shape: pole, sides: 3, at: [0, 0, 0.2], to: [6, 0, 11], size: 0.035, stride: 20, color: beam, glow: 5}
  # Level meters, which rise out of the stage.
  rig.levels:
    machine: {dances: true}
    palette: {low: "#6038ff", middle: "#ff38b0", high: "#38d0ff"}
    parts:
      - {at: [0, 0.35, -0.6], size: [0.06, 0.5, 0.2], repeat: [11, 1], step: [0, 0, 0.3], bob: [0.55, 1], mirror: true, color: middle, glow: 0.5}
      - {at: [0, 1.05, -0.6], size: [0.06, 0.5, 0.2], repeat: [9, 1], step: [0, 0, 0.3], bob: [0.35, 2], mirror: true, color: low, glow: 0.9}
      - {at: [0, 1.75, -0.6], size: [0.06, 0.5, 0.2], repeat: [7, 1], step: [0, 0, 0.3], bob: [0.6, 0.5], mirror: true, color: high, glow: 0.45}
