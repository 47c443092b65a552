format: 1
content: [cast.yaml, figures.yaml, machines.yaml, buildings.yaml, mesa.yaml, effects.yaml, sounds.yaml, hud.yaml, icons.yaml, barks.yaml, music.yaml]

cells:
  rts:
    title: Real-time strategy
    camera: overhead
    style: rts
    look: mesa
    hud: rts
    controls: rts
    music: rts
    floor: mesa.pan
    wall: mesa.butte
    blurb: From above. Bring an army.
    accent: "#62bdff"
    showcase: rts
    thumbnail: thumbnail.jpg
    focus: 0.6
    tips:
      - "An actor with a count is a block that stands in ranks: wing, wing#2 and so on."
      - The script only selects and gives orders. The harvest, the fog and who shoots whom are simulated.

cameras:
  overhead: {rig: fixed, fov: 46, distance: 44, heading: -90, pitch: 52, lag: 1.1s, sweep: 6, short: 2.4, cutaway: false, listens: true}
  overhead.near: {like: overhead, distance: 37, pitch: 48, short: 1.8}
  overhead.wide: {like: overhead, distance: 53, heading: -112, short: 3.4}
  overhead.low: {like: overhead, fov: 60, distance: 19, pitch: 9, lift: 2, heading: -98, short: 0, sweep: 0, orbit: -3, hud: false}
  overhead.flank: {like: overhead.low, distance: 27, pitch: 13, lift: 1.6, heading: -138, orbit: 4}
  overhead.charge: {like: overhead.low, distance: 24, pitch: 11, lift: 2.6, heading: -62, orbit: -2}
  overhead.victory: {like: overhead.low, distance: 30, pitch: 9, lift: 3.2, heading: -72, orbit: 3}
  overhead.siege: {like: overhead, distance: 43, pitch: 36, heading: -128, short: 3, sweep: 0, orbit: -2}

looks:
  mesa:
    zenith: "#28307c"
    horizon: "#f09878"
    cloud: "#f0a08860"
    fog: 300
    skylight: "#7080c8"
    sun: {color: "#ffdcb4", power: 1.55, heading: 150, elevation: 36}
    lamp: "#5fffd8"
    haze: 0
    rim: "#b0c8ff60"
    ground: mesa.pan
    level: -0.03
    scenery:
      buttes: {model: mesa.stack, count: 8, distance: [8, 40], scale: [0.7, 1.3]}
      far: {model: mesa.stack, count: 9, distance: [90, 260], scale: [2.5, 6]}
      moons: {model: mesa.moon, count: 4, distance: [330, 340], scale: [26, 30]}
    grade: {exposure: 1.55, contrast: 0.45, saturation: 1, shadows: "#0a1230", bloom: 0.7, threshold: 0.8, vignette: 0.2}

controls:
  rts:
    mode: pointer
    left_hand: rts.left
    right_hand: rts.right
    actions:
      forward: [W, Up]
      back: [S, Down]
      left: [A, Left]
      right: [D, Right]
      select: [MouseLeft, PadA]
      command: [MouseRight, PadB]
      assault: [F, PadX]
      stop: [G, PadLS]
      army: [Q, PadY]
      queue: [Shift, PadLB]
      assign: [Control, PadRB]
      group1: ["1", PadUp]
      group2: ["2", PadRight]
      group3: ["3", PadDown]
      group4: ["4", PadLeft]
      group5: ["5"]
      group6: ["6"]
      group7: ["7"]
      group8: ["8"]
      group9: ["9"]
      build1: Z
      build2: X
      build3: C
      build4: V
      build5: B
      build6: N
