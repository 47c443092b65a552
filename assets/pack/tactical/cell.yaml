format: 1
content: [cast.yaml, figures.yaml, hud.yaml]

cells:
  tactical: {title: Tactical shooter, camera: first-person, look: dust, hud: tactical, controls: tactical, floor: dirt, wall: plaster}

cameras:
  first-person: {rig: eyes, fov: 84}

looks:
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

controls:
  tactical:
    mode: eyes
    actions:
      forward: W
      back: S
      left: A
      right: D
