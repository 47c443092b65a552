# A walk over every kind of ground, with two shots into each, and last into a plaster wall and a container.
format: 1
title: Sounds of surfaces
cell: stealth
duration: 60s

cells:
  stealth: {look: dust, camera: audition, hud: caption}
cameras:
  audition: {rig: fixed, fov: 60, distance: 8.5, heading: -72, pitch: 11, lift: -0.4, lag: 0.35s}
huds:
  caption:
    theme: field
    widgets:
      playing: {widget: label, bind: objective, caption: Now playing, anchor: bottom-left, width: 620, scale: 1.2, style: {frame: fade}}
weapons:
  suppressed-pistol: {endless: true}
kinds:
  operative: {ripples: false}
reactions: # only the ground is to be heard
  casing: {enabled: false}
  ricochet: {enabled: false}

stage:
  map: |
    ccccccccaaaaatttttuuuuuwwwwwmmmmmxxxxxrrrrrvvvvvsssssdddddhhhhhgggggbbbbboooooiiiiinnnnnnnnnnn
    ccccccccaaaaatttttuuuuuwwwwwmmmmmxxxxxrrrrrvvvvvsssssdddddhhhhhgggggbbbbboooooiiiiinnnnnnnnnnn
    ccccccccaaaaatttttuuuuuwwwwwmmmmmxxxxxrrrrrvvvvvsssssdddddhhhhhgggggbbbbboooooiiiiinnnnnnPPnKK
    ccccccccaaaaatttttuuuuuwwwwwmmmmmxxxxxrrrrrvvvvvsssssdddddhhhhhgggggbbbbboooooiiiiinnnnnnnnnnn
    ccccccccaaaaatttttuuuuuwwwwwmmmmmxxxxxrrrrrvvvvvsssssdddddhhhhhgggggbbbbboooooiiiiinnnnnnnnnnn
    ccccccccaaaaatttttuuuuuwwwwwmmmmmxxxxxrrrrrvvvvvsssssdddddhhhhhgggggbbbbboooooiiiiinnnnnnnnnnn
    ccccccccaaaaatttttuuuuuwwwwwmmmmmxxxxxrrrrrvvvvvsssssdddddhhhhhgggggbbbbboooooiiiiinnnnnnnnnnn
    ccccccccaaaaatttttuuuuuwwwwwmmmmmxxxxxrrrrrvvvvvsssssdddddhhhhhgggggbbbbboooooiiiiinnnnnnnnnnn
    ccccccccaaaaatttttuuuuuwwwwwmmmmmxxxxxrrrrrvvvvvsssssdddddhhhhhgggggbbbbboooooiiiiinnnnnnnnnnn
    ccccccccaaaaatttttuuuuuwwwwwmmmmmxxxxxrrrrrvvvvvsssssdddddhhhhhgggggbbbbboooooiiiiinnnnnnnnnnn
    ccccccccaaaaatttttuuuuuwwwwwmmmmmxxxxxrrrrrvvvvvsssssdddddhhhhhgggggbbbbboooooiiiiinnnnnnnnnnn
    ccccccccaaaaatttttuuuuuwwwwwmmmmmxxxxxrrrrrvvvvvsssssdddddhhhhhgggggbbbbboooooiiiiinnnnnnnnnnn
  legend:
    "c": {surface: concrete}
    "a": {surface: asphalt}
    "t": {surface: tiles}
    "u": {surface: carpet}
    "w": {surface: wood}
    "m": {surface: metal}
    "x": {surface: glass}
    "r": {surface: rock}
    "v": {surface: gravel}
    "s": {surface: sand}
    "d": {surface: dirt}
    "h": {surface: straw}
    "g": {surface: grass}
    "b": {surface: mud}
    "o": {surface: water}
    "i": {surface: ice}
    "n": {surface: snow}
    "P": {wall: true, height: 2.5, surface: plaster}
    "K": {wall: true, height: 2.5, surface: container.red}
  props:
    - {id: barrier, pos: [5.5, 1.5], facing: 90}
    - {id: cone, pos: [10.5, 1.5], facing: 90}
    - {id: desk, pos: [15.5, 1.5], facing: 90}
    - {id: street.table, pos: [20.5, 1.5], facing: 90}
    - {id: crates, pos: [25.5, 1.5], facing: 90}
    - {id: barrels, pos: [30.5, 1.5], facing: 90}
    - {id: street.shelves, pos: [35.5, 1.5], facing: 90}
    - {id: boulder, pos: [40.5, 1.5], facing: 90}
    - {id: woodpile, pos: [45.5, 1.5], facing: 90}
    - {id: palm, pos: [50.5, 1.5], facing: 90}
    - {id: hay-cart, pos: [55.5, 1.5], facing: 90}
    - {id: haystack, pos: [60.5, 1.5], facing: 90}
    - {id: apple-tree, pos: [65.5, 1.5], facing: 90}
    - {id: paling, pos: [70.5, 1.5], facing: 90}
    - {id: reeds, pos: [75.5, 1.5], facing: 90}
    - {id: temple.drift, pos: [80.5, 1.5], facing: 90}
    - {id: pine, pos: [85.5, 1.5], facing: 90}
actors:
  - {id: mara, pos: [2.5, 8.5], player: true}

script:
  - {at: 0.3s, do: move, actor: mara, to: [90.5, 8.5]}
  - {when: {event: footstep, surface: concrete}, do: mark, name: concrete}
  - {when: {event: footstep, surface: concrete}, do: hud, pin: {objective: Concrete}}
  - {when: {event: footstep, surface: concrete}, after: 1.6s, do: fire, actor: mara, pos: [7.5, 4.5, 0], shots: 2, moving: true}
  - {when: {event: footstep, surface: asphalt}, do: mark, name: asphalt}
  - {when: {event: footstep, surface: asphalt}, do: hud, pin: {objective: Asphalt}}
  - {when: {event: footstep, surface: asphalt}, after: 1.6s, do: fire, actor: mara, pos: [12.5, 4.5, 0], shots: 2, moving: true}
  - {when: {event: footstep, surface: tiles}, do: mark, name: tiles}
  - {when: {event: footstep, surface: tiles}, do: hud, pin: {objective: Tiles}}
  - {when: {event: footstep, surface: tiles}, after: 1.6s, do: fire, actor: mara, pos: [17.5, 4.5, 0], shots: 2, moving: true}
  - {when: {event: footstep, surface: carpet}, do: mark, name: carpet}
  - {when: {event: footstep, surface: carpet}, do: hud, pin: {objective: Carpet}}
  - {when: {event: footstep, surface: carpet}, after: 1.6s, do: fire, actor: mara, pos: [22.5, 4.5, 0], shots: 2, moving: true}
  - {when: {event: footstep, surface: wood}, do: mark, name: wood}
  - {when: {event: footstep, surface: wood}, do: hud, pin: {objective: Wood}}
  - {when: {event: footstep, surface: wood}, after: 1.6s, do: fire, actor: mara, pos: [27.5, 4.5, 0], shots: 2, moving: true}
  - {when: {event: footstep, surface: metal}, do: mark, name: metal}
  - {when: {event: footstep, surface: metal}, do: hud, pin: {objective: Metal}}
  - {when: {event: footstep, surface: metal}, after: 1.6s, do: fire, actor: mara, pos: [32.5, 4.5, 0], shots: 2, moving: true}
  - {when: {event: footstep, surface: glass}, do: mark, name: glass}
  - {when: {event: footstep, surface: glass}, do: hud, pin: {objective: Glass}}
  - {when: {event: footstep, surface: glass}, after: 1.6s, do: fire, actor: mara, pos: [37.5, 4.5, 0], shots: 2, moving: true}
  - {when: {event: footstep, surface: rock}, do: mark, name: rock}
  - {when: {event: footstep, surface: rock}, do: hud, pin: {objective: Rock}}
  - {when: {event: footstep, surface: rock}, after: 1.6s, do: fire, actor: mara, pos: [42.5, 4.5, 0], shots: 2, moving: true}
  - {when: {event: footstep, surface: gravel}, do: mark, name: gravel}
  - {when: {event: footstep, surface: gravel}, do: hud, pin: {objective: Gravel}}
  - {when: {event: footstep, surface: gravel}, after: 1.6s, do: fire, actor: mara, pos: [47.5, 4.5, 0], shots: 2, moving: true}
  - {when: {event: footstep, surface: sand}, do: mark, name: sand}
  - {when: {event: footstep, surface: sand}, do: hud, pin: {objective: Sand}}
  - {when: {event: footstep, surface: sand}, after: 1.6s, do: fire, actor: mara, pos: [52.5, 4.5, 0], shots: 2, moving: true}
  - {when: {event: footstep, surface: dirt}, do: mark, name: dirt}
  - {when: {event: footstep, surface: dirt}, do: hud, pin: {objective: Dirt}}
  - {when: {event: footstep, surface: dirt}, after: 1.6s, do: fire, actor: mara, pos: [57.5, 4.5, 0], shots: 2, moving: true}
  - {when: {event: footstep, surface: straw}, do: mark, name: straw}
  - {when: {event: footstep, surface: straw}, do: hud, pin: {objective: Straw}}
  - {when: {event: footstep, surface: straw}, after: 1.6s, do: fire, actor: mara, pos: [62.5, 4.5, 0], shots: 2, moving: true}
  - {when: {event: footstep, surface: grass}, do: mark, name: grass}
  - {when: {event: footstep, surface: grass}, do: hud, pin: {objective: Grass}}
  - {when: {event: footstep, surface: grass}, after: 1.6s, do: fire, actor: mara, pos: [67.5, 4.5, 0], shots: 2, moving: true}
  - {when: {event: footstep, surface: mud}, do: mark, name: mud}
  - {when: {event: footstep, surface: mud}, do: hud, pin: {objective: Mud}}
  - {when: {event: footstep, surface: mud}, after: 1.6s, do: fire, actor: mara, pos: [72.5, 4.5, 0], shots: 2, moving: true}
  - {when: {event: footstep, surface: water}, do: mark, name: water}
  - {when: {event: footstep, surface: water}, do: hud, pin: {objective: Water}}
  - {when: {event: footstep, surface: water}, after: 1.6s, do: fire, actor: mara, pos: [77.5, 4.5, 0], shots: 2, moving: true}
  - {when: {event: footstep, surface: ice}, do: mark, name: ice}
  - {when: {event: footstep, surface: ice}, do: hud, pin: {objective: Ice}}
  - {when: {event: footstep, surface: ice}, after: 1.6s, do: fire, actor: mara, pos: [82.5, 4.5, 0], shots: 2, moving: true}
  - {when: {event: footstep, surface: snow}, do: mark, name: snow}
  - {when: {event: footstep, surface: snow}, do: hud, pin: {objective: Snow}}
  - {when: {event: footstep, surface: snow}, after: 1.6s, do: fire, actor: mara, pos: [87.5, 4.5, 0], shots: 2, moving: true}
  - {when: arrived, do: mark, name: walls}
  - {when: arrived, do: hud, pin: {objective: Plaster and sheet steel}}
  - {when: arrived, do: fire, actor: mara, pos: [90, 2.5], shots: 3}
  - {when: arrived, after: 1.6s, do: fire, actor: mara, pos: [93, 2.5], shots: 3}

expect:
  - order:
      - {event: sound, id: step.concrete}
      - {event: sound, id: step.asphalt}
      - {event: sound, id: step.tiles}
      - {event: sound, id: step.carpet}
      - {event: sound, id: step.wood}
      - {event: sound, id: step.metal}
      - {event: sound, id: step.glass}
      - {event: sound, id: step.stone}
      - {event: sound, id: step.gravel}
      - {event: sound, id: step.sand}
      - {event: sound, id: step.dirt}
      - {event: sound, id: step.straw}
      - {event: sound, id: step.grass}
      - {event: sound, id: step.mud}
      - {event: sound, id: step.water}
      - {event: sound, id: step.ice}
      - {event: sound, id: step.snow}
  - {event: sound, id: impact.cloth, result: started, count: 2}
  - {event: sound, id: impact.glass, result: started, count: 2}
  - {event: sound, id: impact.water, result: started, count: 2}
  - {event: sound, id: impact.snow, result: started, count: 2}
  - {event: sound, id: impact.plaster, result: started, count: 3}
  - {event: sound, id: impact.sheet, result: started, count: 3}
