format: 1
content: [hud.yaml, icons.yaml]

cells:
  tactics: {title: Real-time tactics, camera: isometric, look: diorama, hud: tactics, controls: tactics, floor: grass, wall: brick}

cameras:
  isometric: {rig: fixed, fov: 20, distance: 62, heading: -135, pitch: 37, lag: 0.6s}

looks:
  diorama:
    zenith: "#7aa4c8"
    horizon: "#ecdcb4"
    fog: 260
    skylight: "#98a6bc"
    sun: {color: "#ffdfae", power: 1.45, heading: 125, elevation: 36}
    ground: grass
    level: -0.03
    scenery:
      oaks: {model: oak, count: 90, distance: [2.5, 26]}
      rocks: {model: boulder, count: 36, distance: [1.5, 20], scale: [0.4, 1.1]}
      barns: {model: barn, count: 5, distance: [8, 22], scale: 1, square: true}
      hills: {model: hill.green, count: 20, distance: [150, 300], scale: [0.8, 1.6]}
    grade: {exposure: 1.6, contrast: 0.4, saturation: 0.95, shadows: "#120d08", highlights: "#fff3da", vignette: 0.45}

controls:
  tactics:
    mode: pointer
    actions:
      forward: W
      back: S
      left: A
      right: D
