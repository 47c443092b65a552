format: 1
content: [cast.yaml, figures.yaml, hud.yaml, icons.yaml]

cells:
  arpg: {title: Action RPG, camera: orbit, look: temple, hud: arpg, controls: arpg, floor: snow, wall: lacquer}

cameras:
  orbit: {rig: follow, fov: 66, distance: 4.6, side: 0.2, lift: -0.15, pitch: 9, lag: 0.9s, lock: true}

looks:
  temple:
    zenith: "#4d6490"
    horizon: "#d9cdd2"
    cloud: "#f3e2dcb0"
    fog: 110
    skylight: "#9fb0d6"
    sun: {color: "#ffd2a0", power: 0.85, heading: -50, elevation: 22}
    lamp: "#ffb050"
    haze: 0.45
    snow: 0.6
    ground: snow
    scenery:
      pines: {model: pine, count: 90, distance: [3, 55], scale: [0.8, 1.7]}
      pagodas: {model: pagoda, count: 7, distance: [14, 48], scale: [0.9, 1.4], square: true}
      peaks: {model: peak, count: 24, distance: [170, 340], scale: [0.8, 1.9]}
    grade: {exposure: 1.45, contrast: 0.5, saturation: 1.08, shadows: "#080812", highlights: "#fff8f0", bloom: 0.4, threshold: 0.86, vignette: 0.35}

controls:
  arpg:
    mode: shoulder
    actions:
      forward: W
      back: S
      left: A
      right: D
