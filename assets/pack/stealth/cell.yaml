format: 1
content: [hud.yaml, icons.yaml, security.yaml, effects.yaml, sounds.yaml, barks.yaml, music.yaml]

cells:
  stealth:
    title: Stealth
    camera: shoulder
    style: stealth
    look: night
    hud: stealth
    controls: stealth
    music: stealth
    floor: concrete
    wall: concrete
    blurb: Over the shoulder. The dark is on your side.
    accent: "#62e0a0"
    showcase: stealth
    thumbnail: thumbnail.jpg
    focus: 0.56
    tips:
      - The script only gives orders. What the guards see and hear is simulated, so moving a lamp changes the story.
      - "A step with queue: true waits for the one before it: take down, carry, hide."
      - The light gauge reads the same lamps and walls that light the picture.

cameras:
  shoulder: {rig: follow, fov: 72, distance: 4, side: 0.85, lift: -0.12, pitch: 5, lag: 0.45s}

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
    grade: {exposure: 1.7, contrast: 0.35, saturation: 1.05, shadows: "#02050c", highlights: "#fff6e8", bloom: 0.9, threshold: 0.72, vignette: 0.5}

controls:
  stealth:
    mode: shoulder
    left_hand: stealth.left
    right_hand: stealth.right
    actions:
      forward: W
      back: S
      left: A
      right: D
      sprint: [Shift, PadLS]
      crouch: [C, PadB]
      prone: [Z, PadDown]
      aim: [MouseRight, PadLT]
      fire: [MouseLeft, PadRT]
      reload: [R, PadRB]
      takedown: [F, PadX]
      use: [E, PadA]
      carry: [Q, PadY]
