format: 1
content: [cast.yaml, figures.yaml, ground.yaml, farm.yaml, camp.yaml, effects.yaml, sounds.yaml, music.yaml, hud.yaml, icons.yaml, portraits.yaml, barks.yaml]

cells:
  tactics:
    title: Real-time tactics
    camera: isometric
    style: tactics
    look: diorama
    hud: tactics
    controls: tactics
    music: tactics
    floor: meadow
    wall: fieldstone
    blurb: Isometric. Three friends and one plan.
    accent: "#b9d36a"
    showcase: tactics
    thumbnail: thumbnail.jpg
    focus: 0.45
    tips:
      - In a showdown each specialist holds one order, and all are carried out together.
      - An ability step walks its actor until the mark is in range and in sight.
      - A specialist stands up to use an ability, and can be seen while it acts.

cameras:
  isometric: {rig: fixed, fov: 22, distance: 62, heading: -122, pitch: 38, lag: 0.8s}

looks:
  diorama: # a model on a table, under a low, warm light
    zenith: "#46688c"
    horizon: "#d8a878"
    cloud: "#f0d4b070"
    fog: 420
    skylight: "#7886b0"
    sun: {color: "#ffdaa2", power: 2.5, heading: 128, elevation: 31}
    rim: "#ffe0b060"
    ground: tabletop
    level: -2
    scenery:
      pencils: {model: desk.pencil, count: 7, distance: [5, 11], scale: 1}
      papers: {model: desk.papers, count: 6, distance: [1, 6], scale: 1}
      paints: {model: desk.paint-pot, count: 7, distance: [3, 12], scale: 1}
    cones: {calm: "#14d8a48c", wary: "#ffc41ea8", alert: "#ff2a1cb0"}
    grade: {exposure: 1.6, contrast: 0.45, saturation: 0.94, shadows: "#100a0e", highlights: "#fff4de", vignette: 0.42}

controls:
  tactics:
    mode: pointer
    left_hand: tactics.left
    right_hand: tactics.right
    actions:
      select: [MouseLeft]
      command: [MouseRight, PadA]
      ability1: [Q, PadX]
      ability2: [E, PadY]
      duck: [C, PadB]
      showdown: [Space, PadLT]
      execute: [Enter, PadRT]
      specialist1: ["1", PadLeft]
      specialist2: ["2", PadUp]
      specialist3: ["3", PadRight]
      next: [X, PadRB]
      queue: [Shift, PadLB]
      forward: [W, Up]
      back: [S, Down]
      left: [A, Left]
      right: [D, Right]
