format: 1
content: [cast.yaml, figures.yaml, hud.yaml]

cells:
  arcade: {title: Arcade, camera: side, look: jungle, hud: arcade, controls: arcade, floor: turf, wall: ruin}

cameras:
  side: {rig: fixed, fov: 36, distance: 24, heading: -90, pitch: 7, lift: 0.9, lag: 0.35s}

looks:
  jungle:
    zenith: "#1f8fe0"
    horizon: "#8fd8cc"
    cloud: "#ffffffb0"
    fog: 105
    skylight: "#9cc0c8"
    sun: {color: "#fff4cc", power: 1.25, heading: 60, elevation: 48}
    ground: turf
    level: -0.03
    scenery:
      palms: {model: palm, count: 70, distance: [2, 30], scale: [0.8, 1.5]}
      bushes: {model: bush, count: 110, distance: [1.5, 24], scale: [0.8, 2]}
      canopy: {model: oak, count: 70, distance: [24, 70], scale: [1.6, 3]}
      ruins: {model: ziggurat, count: 7, distance: [45, 100], scale: [0.9, 1.5], square: true}
      hills: {model: hill.green, count: 26, distance: [150, 300], scale: [1, 2]}
    grade: {exposure: 1.6, contrast: 0.5, saturation: 1.08, shadows: "#041010", bloom: 0.25, vignette: 0.12}

controls:
  arcade:
    mode: side
    actions:
      forward: W
      back: S
      left: A
      right: D
