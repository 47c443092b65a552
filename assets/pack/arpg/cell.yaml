format: 1
content: [cast.yaml, figures.yaml, temple.yaml, effects.yaml, sounds.yaml, music.yaml, hud.yaml, icons.yaml, barks.yaml]

cells:
  arpg:
    title: Action RPG
    camera: orbit
    style: arpg
    look: temple
    hud: arpg
    controls: arpg
    music: arpg
    floor: snow
    wall: vermilion
    blurb: Locked on. Every giant has an opening.
    accent: "#ff7a5c"
    showcase: arpg
    thumbnail: thumbnail.jpg
    focus: 0.56
    tips:
      - A strike has start-up, active and recovery frames. Each frame is one tick, a sixtieth of a second.
      - "Hang a parry on a wind-up, and it stays in time when the fight changes: when: windup, after: 25t."
      - Any kind with a strike can fight like this, in any cell.

cameras:
  orbit: {rig: follow, fov: 68, distance: 6.5, lift: -0.3, pitch: 4, lag: 0.5s, lock: true, between: 0.3, swing: 42}

looks:
  temple:
    zenith: "#141a3c"
    horizon: "#74688e"
    cloud: "#f0906498"
    fog: 85
    skylight: "#5c80b8"
    daylight: 0.9
    sun: {color: "#ffab78", power: 0.7, heading: -62, elevation: 21}
    lamp: "#ffa848"
    haze: 0.35
    rim: "#a8d0ffe0"
    snow: 0.5
    ground: snow
    scenery:
      firs: {model: temple.fir, count: 38, distance: [3, 40], scale: [0.9, 1.7]}
      pagodas: {model: pagoda, count: 3, distance: [24, 60], scale: [1.1, 1.6], square: true}
      peaks: {model: peak, count: 13, distance: [110, 190], scale: [0.5, 1.1]}
    grade: {exposure: 1.5, contrast: 0.5, saturation: 1.05, shadows: "#04040c", highlights: "#fff6ec", bloom: 0.7, threshold: 0.7, vignette: 0.5}

controls:
  arpg:
    mode: shoulder
    left_hand: arpg.left
    right_hand: arpg.right
    actions:
      forward: W
      back: S
      left: A
      right: D
      attack: [MouseLeft, PadRB]
      heavy: [E, PadRT]
      parry: [MouseRight, PadLB]
      dodge: [Space, PadB]
      sprint: [Shift, PadLS]
      lock: [Q, MouseMiddle, PadRS]
      charm1: ["1", PadX]
      charm2: ["2", PadY]
      charm3: ["3", PadA]
      charm4: ["4", PadLT]
