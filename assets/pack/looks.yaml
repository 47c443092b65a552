format: 1

looks:
  night:
    zenith: "#070d1c"
    horizon: "#263a54"
    cloud: "#41506acc"
    fog: 120
    skylight: "#7c98c8"
    daylight: 1.75
    sun: {color: "#9dbcf0", power: 0.75, heading: -35, elevation: 33}
    lamp: "#ffb862"
    haze: 1
    rim: "#6f9fe0"
    rain: 0.8
    wet: 1
    ground: water
    level: -0.8
    scenery:
      cranes: {model: crane, count: 9, distance: [24, 60], scale: [0.9, 1.25], square: true}
      ships: {model: ship, count: 4, distance: [34, 80], scale: [0.9, 1.3], square: true}
      towers: {model: tower, count: 40, distance: [230, 380], scale: [0.7, 1.5], square: true}
      blocks: {model: block, count: 50, distance: [170, 280], scale: [0.6, 1.2], square: true}
    grade: {exposure: 1.7, contrast: 0.35, saturation: 1.05, shadows: "#02050c", highlights: "#fff6e8", bloom: 0.9, threshold: 0.55, vignette: 0.5}
  dust:
    zenith: "#5f93c4"
    horizon: "#e6d7bb"
    cloud: "#fff8ec90"
    fog: 130
    skylight: "#a3aec2"
    sun: {color: "#ffe9c6", power: 1.35, heading: 50, elevation: 38}
    ground: dirt
    scenery:
      houses: {model: house.flat, count: 60, distance: [7, 50], scale: [0.9, 1.6], square: true}
      palms: {model: palm, count: 34, distance: [2.5, 36]}
      hills: {model: hill.sand, count: 22, distance: [170, 320], scale: [0.8, 1.8]}
    grade: {exposure: 1.55, contrast: 0.45, saturation: 0.92, shadows: "#0b0a0c", highlights: "#fff8ea", bloom: 0.3}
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
