format: 1
content: [cast.yaml, figures.yaml, gear.yaml, jungle.yaml, backdrop.yaml, effects.yaml, sounds.yaml, hud.yaml, barks.yaml, music.yaml]

cells:
  arcade:
    title: Arcade
    camera: side
    style: arcade
    look: jungle
    hud: arcade
    controls: arcade
    music: arcade
    floor: turf
    wall: ruin
    blurb: Side on. Run, jump and never stop firing.
    accent: "#e58bff"
    showcase: arcade
    thumbnail: thumbnail.jpg
    focus: 0.54
    tips:
      - "With plane: side, the map is the level as it is seen, and a column with no floor is a pit."
      - Start with --set crt=true to see any cell as on a tube.

cameras:
  side: {rig: side, fov: 36, distance: 31, heading: -90, lift: 1.7, lag: 0.55s, lead: 2.5, arena: 5.5, listens: true}
  side.wide: {like: side, distance: 36, lift: 2.2, arena: 6.5}
  side.close: {like: side, distance: 19, lift: 0.9, lead: 1, arena: 0}

looks:
  jungle:
    zenith: "#0848f0"
    horizon: "#62d8e0"
    cloud: "#2890f400"
    fog: 120
    skylight: "#a8c4e0"
    sun: {color: "#fff0c0", power: 1.35, heading: 125, elevation: 42}
    rim: "#fff0c080"
    ground: turf
    level: -0.03
    pixels: 270
    shades: 20
    outline: "#100828f0"
    grade: {exposure: 1.6, contrast: 0.5, saturation: 1.15, shadows: "#060414", bloom: 0.15, threshold: 0.9, vignette: 0}
    scenery:
      palms: {model: palm, count: 50, distance: [2, 30], scale: [0.8, 1.5]}
      bushes: {model: bush, count: 60, distance: [1.5, 24], scale: [0.8, 2]}
      canopy: {model: oak, count: 40, distance: [24, 70], scale: [1.6, 3]}
    parallax:
      clouds: {models: [jungle.cloud], behind: 420, every: 95, height: [38, 72], scale: [0.7, 1.4], drift: -1.5}
      mountains: {models: [jungle.peak, jungle.karst], behind: 260, every: 42, scale: [0.7, 1.25], tint: "#90a8ff"}
      ruins: {models: [jungle.pyramid], behind: 120, every: 74, stray: 0.2, shift: 26, tint: "#e0d8ff"}
      forest: {models: [jungle.woods], behind: 84, every: 13, height: [-1.5, 0], scale: [1.3, 1.9], tint: "#68a8d8"}
      falls: {models: [jungle.falls], stream: jungle.spray, behind: 34, every: 52, stray: 0, shift: 45, tint: "#a0b0e8"}
      thicket: {models: [jungle.woods], behind: 44, every: 8, height: [-1.5, 0], scale: [0.9, 1.3], tint: "#5894b0"}
      palms: {models: [jungle.palm], behind: 21, every: 9.5, stray: 0.8, scale: [0.85, 1.25], tint: "#6c9cb8", sway: 0.8}
      trunks: {models: [jungle.giant], behind: 9, every: 19, stray: 0.3, shift: -3, tint: "#90a8c8"}
      brush: {models: [jungle.brush], behind: 5.5, every: 4.2, stray: 0.7, height: [-0.4, 0.3], scale: [0.85, 1.25], tint: "#6488b0"}
      leaves: {models: [jungle.fronds], behind: -9, every: 9, stray: 0.7, height: [0.1, 0.4], scale: [0.8, 1.1], tint: "#6888a8", sway: 2.5}

controls:
  arcade:
    mode: side
    left_hand: arcade.left
    right_hand: arcade.right
    actions:
      forward: [W, Up, PadUp]
      back: [S, Down, PadDown]
      left: [A, Left, PadLeft]
      right: [D, Right, PadRight]
      jump: [Space, K, Z, PadA]
      fire: [J, X, MouseLeft, PadX, PadRT]
