# The work of bench particles. It is love/main.lua's, in metres: a pixel of that is 2 cm, and its sizes come out the same.
# A tier keeps a tenth of its 64,000 for what actors wear, so that tenth is an aura's.
cell: stealth
duration: 12s
cells: {stealth: {look: clear}}
looks: {clear: {like: night, rain: 0}}
cameras: {wide: {rig: fixed, fov: 60, distance: 34, heading: -90, pitch: 0, lift: 10, lag: 0s}}
actors: [{id: wearer, kind: operative, pos: [16, 8]}]
cues:
  cloud:
    life: 15s
    emitters:
      motes:
        count: 57600
        over: 0.05
        life: [0.75, 1]
        from: box
        box: [20, 4, 8]
        lift: 14
        follow: true
        spread: 180
        speed: [0.2, 0.8]
        gravity: 0.4
        drag: 0.5
        shape: soft
        glow: 1
        colors: ["#ffe66680", "#ff661a66", "#4d1a9933"]
        size: [0.12, 0.24, 0.06]
        vary: 0
  worn: {like: cloud, emitters: {motes: {count: 6400}}}
auras:
  cloud: {flourish: worn, socket: feet}
script:
  - {at: 0s, do: camera, id: wide, pos: [16, 8, 0]}
  - {at: 0s, do: cue, id: cloud, pos: [16, 8, 0]}
  - {at: 0s, do: buff, actor: wearer, id: cloud}
