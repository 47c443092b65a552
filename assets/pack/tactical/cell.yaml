format: 1
content: [cast.yaml, figures.yaml, weapons.yaml, street.yaml, effects.yaml, sounds.yaml, music.yaml, icons.yaml, hud.yaml, barks.yaml]

cells:
  tactical:
    title: Tactical shooter
    camera: first-person
    style: tactical
    look: dust
    hud: tactical
    controls: tactical
    music: tactical
    floor: street.road
    wall: street.white
    blurb: First person. Take the street door by door.
    accent: "#f2c879"
    showcase: tactical
    thumbnail: thumbnail.jpg
    focus: 0.55
    tips:
      - A shot to the head does twice the damage of one to the torso, and one to the legs 0.65 times.
      - Down the sights a weapon has a fifth of its spread. Walking doubles it.
      - "A step with moving: true occupies only the hands, so a move goes on under it."

cameras:
  first-person: {rig: eyes, fov: 80, lag: 0.2s}

looks:
  dust:
    zenith: "#5c8cb4"
    horizon: "#e4cca2"
    cloud: "#fff4e070"
    fog: 95
    skylight: "#808aa4"
    sun: {color: "#ffe2b4", power: 1.75, heading: 128, elevation: 44}
    rim: "#ffe8c060"
    ground: dirt
    scenery:
      houses: {model: house.flat, count: 18, distance: [9, 40], scale: [1, 1.7], square: true}
      palms: {model: palm, count: 10, distance: [2.5, 20], scale: [1.2, 2]}
      hills: {model: hill.sand, count: 16, distance: [170, 320], scale: [0.8, 1.8]}
    grade: {exposure: 1.5, contrast: 0.5, saturation: 0.8, shadows: "#07080e", highlights: "#fff6e4", bloom: 0.3, vignette: 0.3}

controls:
  tactical:
    mode: eyes
    left_hand: tactical.left
    right_hand: tactical.right
    actions:
      forward: W
      back: S
      left: A
      right: D
      fire: [MouseLeft, PadRT]
      aim: [MouseRight, PadLT]
      reload: [R, PadX]
      grenade: [G, PadRB]
      breach: [F, PadY]
      sprint: [Shift, PadLS]
      crouch: [C, PadB]
      prone: [Z, PadDown]
