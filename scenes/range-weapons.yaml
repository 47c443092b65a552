# The weapon range. The script only aims and fires: each zone, score and trace comes from where the bullets go.
format: 1
title: Weapon range
cell: tactical
duration: 40s
seed: 3

trainers:
  weapon: {}

huds:
  weapon-range: # the cards take the top corners, to leave the lanes clear
    widgets:
      range_card: {anchor: top-right, offset: 0}
      recoil_card: {anchor: top-left}
      radar: {hidden: true}
      compass: {hidden: true}
      kill_feed: {hidden: true}

stage:
  reverb: street
  map: |
    ssssssssssssssssssssssssssssssssssssssssssss
    s,,,,,...................................bBB
    s,,,,,...................................bBB
    s,,,,,...................................bBB
    s,,,,,...................................bBB
    s,,,,,...................................bBB
    s,,,,,...................................bBB
    s,,,,,...................................bBB
    s,,,,,...................................bBB
    s,,,,,...................................bBB
    s,,,,,...................................bBB
    s,,,,,...................................bBB
    s,,,,,...................................bBB
    s,,,,,...................................bBB
    s,,,,,...................................bBB
    s,,,,,...................................bBB
    s,,,,,...................................bBB
    s,,,,,...................................bBB
    s,,,,,...................................bBB
    s,,,,,...................................bBB
    ssssssssssssssssssssssssssssssssssssssssssss
  legend:
    ",": {surface: street.paving}
    s: {wall: true, surface: street.teal, height: 2.6}
    b: {wall: true, surface: street.road, height: 1.6}
    B: {wall: true, surface: street.rose, height: 4.5}
  ambient: 1
  props:
    # The firing line is at x = 5, and the boards give the metres from it.
    - {id: range.lanes, pos: [5, 10.5]}
    - {id: range.canopy, pos: [5, 10.5]}
    - {id: range.board.10, pos: [15, 5.2], facing: 180}
    - {id: range.board.10, pos: [15, 15.8], facing: 180}
    - {id: range.board.20, pos: [25, 3.4, 1.3], facing: 180}
    - {id: range.board.20, pos: [25, 18, 1.3], facing: 180}
    - {id: range.board.30, pos: [35, 5.6, 1.9], facing: 180}
    - {id: range.board.30, pos: [35, 13.2, 1.9], facing: 180}
    - {id: range.screen, pos: [15.6, 12.9], facing: 180}
    - {id: street.bags, pos: [24.2, 6.5]}
    - {id: street.bags, pos: [40, 6]}
    - {id: street.bags, pos: [40, 10.5]}
    - {id: street.bags, pos: [40, 15]}
    - {id: street.tyres, pos: [13.6, 3]}
    - {id: street.tyres, pos: [21, 18.4]}
    - {id: street.tyres, pos: [37.6, 12.6]}
    - {id: street.wreck, pos: [30.5, 2.6], facing: 12}
    - {id: street.carrier, pos: [9.4, 18.6], facing: 2}
    - {id: street.heap, pos: [38.6, 18.4]}
    - {id: street.rubble, pos: [19, 7.4], facing: 40}
    - {id: street.rubble, pos: [29, 13.4], facing: 140}
    - {id: street.rubble, pos: [11, 14.4], facing: 240}
    - {id: barrels, pos: [19.6, 2.2]}
    - {id: crates, pos: [9, 2], facing: 10}
    - {id: crate, pos: [2, 15]}
    - {id: street.bunting, pos: [42, 10.5, 6.4]}
    - {id: range.flag, pos: [42.5, 4.6, 4.5], facing: 70}
    - {id: range.flag, pos: [42.5, 16.4, 4.5], facing: 60}
    - {id: street.tank, pos: [43, 1.6, 4.5]}
    - {id: street.dome, pos: [56, 0, 3]}
    - {id: street.belfry, pos: [54, 22, 0]}
    - {id: palm, pos: [26.6, 19.2], facing: -70}
    - {id: palm, pos: [38, 1.8], facing: 60}

props:
  range.lanes: {model: range.lanes}
  range.canopy: {model: range.canopy}
  range.screen: {model: range.screen, solid: [0.12, 2, 3], surface: range.screen}
  range.flag: {model: range.flag}
  range.board.10: {model: range.board.10}
  range.board.20: {model: range.board.20}
  range.board.30: {model: range.board.30}

surfaces:
  range.screen: {like: metal, debris: debris.dent}

models:
  range.lanes:
    parts:
      - {at: [2.2, -4.5, 0.01], size: [2.2, 0.07, 0.02], repeat: [11, 4], step: [3, 0, 0], step2: [0, 3, 0], color: "#efe8d6"}
      - {at: [10, -4, 0.01], size: [0.25, 1, 0.02], repeat: [3, 9], step: [10, 0, 0], step2: [0, 1, 0], color: "#efe8d6"}
      - {at: [0.3, -5.5, 0.012], size: [0.2, 1, 0.02], repeat: [12, 1], step: [0, 1, 0], color: "#c8402c"}
  range.canopy:
    palette: {wood: "#7a5c3c", cloth: "#6c7048"}
    parts:
      - {at: [-3, -4.5, 1.5], size: [0.14, 0.14, 3], repeat: [2, 2], step: [4.2, 0, 0], step2: [0, 9, 0], color: wood}
      - {at: [-3, 0, 3], size: [0.14, 9.6, 0.16], repeat: [2, 1], step: [4.2, 0, 0], color: wood}
      - {at: [-0.7, -4.2, 3.1], size: [5.2, 0.8, 0.04], repeat: [8, 1], step: [0, 1.2, 0], color: cloth}
      - {at: [1.7, -1.5, 0.4], size: [1.2, 0.4, 0.8], repeat: [2, 1], step: [0, 3, 0], profile: [1, 0.9], color: "#b8a070"}
      - {at: [1.7, -1.5, 0.9], size: [0.5, 0.26, 0.22], repeat: [2, 1], step: [0, 3, 0], color: cloth}
  range.screen:
    parts:
      - {at: [0, 0, 1.6], size: [0.1, 2, 2.8], color: "#3a4046"}
      - {at: [0, 1.03, 1.55], size: [0.16, 0.1, 3.1], mirror: true, color: "#7a5c3c"}
      - {at: [0.05, 0, 0.6], size: [0.012, 1.96, 0.014], repeat: [8, 1], step: [0, 0, 0.32], color: "#7c848a"}
      - {at: [0.05, -0.64, 1.6], size: [0.012, 0.014, 2.8], repeat: [5, 1], step: [0, 0.32, 0], color: "#7c848a"}
  range.flag:
    parts:
      - {shape: pole, at: [0, 0, 0], to: [0, 0, 3.6], size: 0.1, color: "#d8d4c4"}
      - {at: [0.8, 0, 3.05], size: [1.6, 0.04, 0.9], turn: [0, 8, 0], color: "#c8302a"}
  range.board:
    palette: {ink: "#1c1e22"}
    parts:
      - {at: [0, 0, 2], size: [0.05, 1.15, 0.85], color: "#f0c040"}
      - {at: [-0.06, 0.4, 0.1], size: [0.08, 0.08, 4.2], mirror: true, color: "#7a5c3c"}
  range.board.10:
    like: range.board
    with:
      - {at: [0.035, 0.26, 2], size: [0.02, 0.075, 0.575], color: ink}
      - {at: [0.035, -0.15, 1.75], size: [0.02, 0.325, 0.075], repeat: [2, 1], step: [0, 0, 0.5], color: ink}
      - {at: [0.035, -0.025, 2], size: [0.02, 0.075, 0.5], color: ink}
      - {at: [0.035, -0.275, 2], size: [0.02, 0.075, 0.5], color: ink}
  range.board.20:
    like: range.board
    with:
      - {at: [0.035, 0.22, 1.75], size: [0.02, 0.325, 0.075], repeat: [3, 1], step: [0, 0, 0.25], color: ink}
      - {at: [0.035, 0.345, 1.88], size: [0.02, 0.075, 0.25], color: ink}
      - {at: [0.035, 0.095, 2.12], size: [0.02, 0.075, 0.25], color: ink}
      - {at: [0.035, -0.22, 1.75], size: [0.02, 0.325, 0.075], repeat: [2, 1], step: [0, 0, 0.5], color: ink}
      - {at: [0.035, -0.095, 2], size: [0.02, 0.075, 0.5], color: ink}
      - {at: [0.035, -0.345, 2], size: [0.02, 0.075, 0.5], color: ink}
  range.board.30:
    like: range.board
    with:
      - {at: [0.035, 0.22, 1.75], size: [0.02, 0.325, 0.075], repeat: [3, 1], step: [0, 0, 0.25], color: ink}
      - {at: [0.035, 0.095, 2], size: [0.02, 0.075, 0.5], color: ink}
      - {at: [0.035, -0.22, 1.75], size: [0.02, 0.325, 0.075], repeat: [2, 1], step: [0, 0, 0.5], color: ink}
      - {at: [0.035, -0.095, 2], size: [0.02, 0.075, 0.5], color: ink}
      - {at: [0.035, -0.345, 2], size: [0.02, 0.075, 0.5], color: ink}

kinds:
  trainee: {like: assaulter, accuracy: 1}
  range-dummy: {like: range-target, health: 999999} # it stands up to a whole burst

weapons:
  kr7: {reserve: 300}

actors:
  - {id: reyes, name: Reyes, kind: trainee, pos: [4.7, 10.5], player: true}
  - {id: near, kind: range-target, pos: [15, 10.3], facing: 180}
  - {id: left, kind: range-target, pos: [15, 7.2], facing: 180}
  - {id: middle, kind: range-target, pos: [25, 8.6], facing: 180}
  - {id: bagged, kind: range-target, pos: [25, 6.3], facing: 180}
  - {id: far, kind: range-target, pos: [35, 11.9], facing: 180}
  - {id: dummy, kind: range-dummy, pos: [15, 12.5], facing: 180}

barks:
  master.zones: {speaker: Range, text: "Range is live. Head, torso, arm, leg."}
  master.spray: {speaker: Range, text: "Twelve rounds. Let it climb."}
  master.hold: {speaker: Range, text: "That is the ghost. Now pull down against it."}
  master.far: {speaker: Range, text: "Good. Now every target, near to far."}
  master.done: {speaker: Range, text: "Five for five. Cease fire."}

script:
  - {at: 0s, do: sound, id: ambience.street, as: air}
  - {at: 0s, do: music, id: tactical, layers: [bed, theme], as: theme}
  - {when: {event: control, result: taken}, times: 99, do: rescore}

  # One shot to each zone.
  - {at: 0.6s, do: bark, id: master.zones}
  - {at: 2.4s, do: mark, name: zones}
  - {at: 2.4s, do: aim, actor: reyes, pos: [15, 10.3, 1.67], sights: true}
  - {at: 3.6s, do: fire, actor: reyes, pos: [15, 10.3, 1.67], moving: true}
  - {at: 4.4s, do: aim, actor: reyes, pos: [15, 7.2, 1.2], sights: true}
  - {at: 5.6s, do: fire, actor: reyes, pos: [15, 7.2, 1.2], moving: true}
  - {at: 6.4s, do: aim, actor: reyes, pos: [15, 10.55, 1.2], sights: true}
  - {at: 7.6s, do: fire, actor: reyes, pos: [15, 10.55, 1.2], moving: true}
  - {at: 8.2s, do: aim, actor: reyes, pos: [15, 10.2, 0.5], sights: true}
  - {at: 9.2s, do: fire, actor: reyes, pos: [15, 10.2, 0.5], moving: true}
  - {at: 10.2s, do: aim, actor: reyes, pos: [15, 12, 1.25]}

  # A burst that is left to climb, and one that is held down: each kick is answered on the next tick.
  - {at: 11s, do: bark, id: master.spray}
  - {at: 12.6s, do: aim, actor: reyes, pos: [15, 12.5, 1.25], sights: true}
  - {at: 14s, do: mark, name: ghost}
  - {at: 14s, do: fire, actor: reyes, pos: [15, 12.5, 1.25], shots: 12, moving: true}
  - {at: 16.6s, do: bark, id: master.hold}
  - {at: 17.6s, do: reload, actor: reyes, moving: true}
  - {at: 21.6s, do: mark, name: held}
  - {at: 1296t, do: fire, actor: reyes, pos: [15, 12.50, 1.25], moving: true}
  - {at: 1297t, do: aim, actor: reyes, pos: [15, 12.48, 1.18], sights: true}
  - {at: 1302t, do: fire, actor: reyes, pos: [15, 12.48, 1.18], moving: true}
  - {at: 1303t, do: aim, actor: reyes, pos: [15, 12.47, 1.11], sights: true}
  - {at: 1308t, do: fire, actor: reyes, pos: [15, 12.47, 1.11], moving: true}
  - {at: 1309t, do: aim, actor: reyes, pos: [15, 12.47, 1.01], sights: true}
  - {at: 1314t, do: fire, actor: reyes, pos: [15, 12.47, 1.01], moving: true}
  - {at: 1315t, do: aim, actor: reyes, pos: [15, 12.48, 0.91], sights: true}
  - {at: 1320t, do: fire, actor: reyes, pos: [15, 12.48, 0.91], moving: true}
  - {at: 1321t, do: aim, actor: reyes, pos: [15, 12.50, 0.81], sights: true}
  - {at: 1326t, do: fire, actor: reyes, pos: [15, 12.50, 0.81], moving: true}
  - {at: 1327t, do: aim, actor: reyes, pos: [15, 12.53, 0.73], sights: true}
  - {at: 1332t, do: fire, actor: reyes, pos: [15, 12.53, 0.73], moving: true}
  - {at: 1333t, do: aim, actor: reyes, pos: [15, 12.55, 0.66], sights: true}
  - {at: 1338t, do: fire, actor: reyes, pos: [15, 12.55, 0.66], moving: true}
  - {at: 1339t, do: aim, actor: reyes, pos: [15, 12.56, 0.57], sights: true}
  - {at: 1344t, do: fire, actor: reyes, pos: [15, 12.56, 0.57], moving: true}
  - {at: 1345t, do: aim, actor: reyes, pos: [15, 12.56, 0.46], sights: true}
  - {at: 1350t, do: fire, actor: reyes, pos: [15, 12.56, 0.46], moving: true}
  - {at: 1351t, do: aim, actor: reyes, pos: [15, 12.55, 0.36], sights: true}
  - {at: 1356t, do: fire, actor: reyes, pos: [15, 12.55, 0.36], moving: true}
  - {at: 1357t, do: aim, actor: reyes, pos: [15, 12.53, 0.26], sights: true}
  - {at: 1362t, do: fire, actor: reyes, pos: [15, 12.53, 0.26], moving: true}
  - {at: 22.75s, do: aim, actor: reyes, pos: [15, 12.5, 1.25], sights: true}

  # Every target.
  - {at: 25s, do: aim, actor: reyes, pos: [15, 9.5]}
  - {at: 25s, do: bark, id: master.far}
  - {at: 25s, do: music, id: tactical, layers: [bed, theme, march, drums], sync: bar, as: theme}
  - {at: 27s, do: mark, name: run}
  - {at: 27s, do: aim, actor: reyes, target: near, sights: true}
  - {at: 27.6s, do: fire, actor: reyes, target: near, head: true, moving: true}
  - {at: 28.4s, do: fire, actor: reyes, target: left, head: true, aim: 0.8s, moving: true}
  - {at: 29.8s, do: fire, actor: reyes, target: bagged, head: true, aim: 0.8s, shots: 2, burst: 1, moving: true}
  - {at: 31.6s, do: fire, actor: reyes, target: middle, aim: 0.8s, shots: 2, burst: 1, moving: true}
  - {at: 33.4s, do: fire, actor: reyes, target: far, aim: 0.9s, shots: 2, burst: 1, moving: true}
  - {at: 35.6s, do: aim, actor: reyes, pos: [35, 10.5]}
  - {at: 35.8s, do: bark, id: master.done}
  - {at: 36.4s, do: reload, actor: reyes, moving: true}
  - {at: 38s, do: stop, name: air, fade: 2s}
  - {at: 38s, do: stop, name: theme, fade: 2s}

expect:
  - order:
      - {event: scored, zone: head, points: 200}
      - {event: scored, zone: torso, points: 100}
      - {event: scored, zone: arms, points: 75}
      - {event: scored, zone: legs, points: 65, score: 440}
      - {event: respawned, actor: near}
      - {event: recoil, shots: 12, seconds: 1.1, climb: 6, drift: 0.473}
  - {at: 10s, value: hud.weapon_range.accuracy, is: 1}
  - {at: 16s, value: hud.weapon_range.accuracy, below: 0.8}
  - {at: 16s, value: hud.recoil.control, below: 0.05}
  - {at: 24s, value: hud.recoil.control, above: 0.85}
  - {event: died, count: 8}
  - {event: order, count: 0}
