format: 1
content: [cast.yaml, figures.yaml, hud.yaml, icons.yaml]

cells:
  rts: {title: Real-time strategy, camera: overhead, look: mesa, hud: rts, controls: rts, floor: regolith, wall: rock}

cameras:
  overhead: {rig: fixed, fov: 46, distance: 30, heading: -90, pitch: 55, lag: 1.1s, sweep: 7}

looks:
  mesa:
    zenith: "#35285e"
    horizon: "#e39a78"
    cloud: "#f4b89c70"
    fog: 210
    skylight: "#8f8cc4"
    sun: {color: "#ffe0c0", power: 1.4, heading: 160, elevation: 33}
    lamp: "#7fe8ff"
    ground: regolith
    level: -0.03
    scenery:
      buttes: {model: butte, count: 26, distance: [7, 45], scale: [0.5, 1.3]}
      crystals: {model: crystals, count: 40, distance: [1.5, 24], scale: [0.6, 1.5]}
      far: {model: butte, count: 26, distance: [130, 300], scale: [4, 9]}
    grade: {exposure: 1.55, contrast: 0.45, saturation: 0.9, shadows: "#0c0818", bloom: 0.6, threshold: 0.8, vignette: 0.35}

controls:
  rts:
    mode: pointer
    actions:
      forward: W
      back: S
      left: A
      right: D
