# A horde in the stealth cell, which is evade-only. Where the searchers look and whether they see Mara are simulated.
format: 1
title: "Horde: the manhunt"
cell: stealth
duration: 40s
seed: 4

stage:
  reverb: harbour
  map: |
    WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
    ,,,,,,,,,,,,,,,,,,,,,,,,OOOOOO,,,,
    ,,,,,,,,,,,,,,,,,,,,,,,,OOOOOO,,,,
    RR................................
    RR......bbbbbb....................
    RR......bbbbbb....................
    RR...................rrrrrr.......
    RR...................rrrrrr.......
    RR................................
    RR................................
    BB................................
    BB.......oooooo...................
    BB.......oooooo..........BBBBBB...
    BB.......................BBBBBB...
    BB,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,
    BB,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,
    ,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,
  legend:
    ".": {surface: asphalt}
    ",": {surface: concrete}
    W: {wall: true, surface: cladding, height: 7}
    r: {wall: true, surface: container.red, height: 2.6}
    b: {wall: true, surface: container.blue, height: 2.6}
    o: {wall: true, surface: container.ochre, height: 2.6}
    R: {wall: true, surface: container.red, height: 5.2}
    B: {wall: true, surface: container.blue, height: 5.2}
    O: {wall: true, surface: container.ochre, height: 5.2}
  ambient: 0.08
  lights:
    - {pos: [18, 7.6, 4.2], radius: 6.5, lux: 1.5, facing: 90}
    - {pos: [29.5, 8.4, 4.2], radius: 6, lux: 1.4, facing: 90}
    - {pos: [19, 16.3, 4.2], radius: 5.5, lux: 1.1, facing: -90}
    - {pos: [17.5, 1.5, 3.9], radius: 4.5, lux: 0.9, fixture: lamp.wall, facing: 90, color: "#a8e6ff"}
    - {pos: [6, 1.5, 3.9], radius: 5, lux: 0.7, fixture: lamp.wall, facing: 90, color: "#a8e6ff"}
  props:
    - {id: crates, pos: [12.6, 8.6]}
    - {id: crate, pos: [5.5, 12.6], facing: 12}
    - {id: barrels, pos: [3.2, 4.4], facing: 20}
    - {id: barrel, pos: [15, 4.6]}
    - {id: pallets, pos: [22, 2.2], facing: 80}
    - {id: forklift, pos: [21.5, 12.4], facing: 150}
    - {id: cone, pos: [17, 10.6]}
    - {id: cone, pos: [18.1, 10.9], facing: 30}
    - {id: grate, pos: [20, 4.6]}
    - {id: dumpster, pos: [11, 1.7], facing: 90}
    - {id: boat, pos: [24, 18.8, -0.8], facing: 180}
    - {id: shutter, pos: [17.5, 1, 0], facing: 90}
    - {id: window.lit, pos: [9, 1, 5.2], facing: 90}
    - {id: window, pos: [12, 1, 5.2], facing: 90}
    - {id: window.lit, pos: [21, 1, 5.2], facing: 90}
    - {id: pipes, pos: [12, 1, 3.9], facing: 90}
    - {id: container.doors, pos: [21, 7, 0], facing: 180}
    - {id: container.doors, pos: [25, 13, 0], facing: 180}
    - {id: container.doors, pos: [9, 12, 0], facing: 180}
    - {id: container.doors, pos: [8, 5, 0], facing: 180}
    - {id: bollard, pos: [8, 16.4]}
    - {id: bollard, pos: [14, 16.4]}
    - {id: bollard, pos: [25, 16.4]}

actors:
  - {id: mara, name: Mara, kind: infiltrator, pos: [7, 9], player: true}

buffs:
  quarry: {} # only there for its aura

auras:
  quarry:
    decal: {color: "#62e0a0", radius: 0.7, rings: [0.85]}
    overlay: {color: "#62e0a0", rim: 1}

looks:
  night: {daylight: 2.7} # so that she can be made out from above

cameras:
  shoulder: {distance: 7.5, pitch: 30, side: 0.5, lift: 0.3}
  watch: {rig: fixed, fov: 50, distance: 22, heading: -4, pitch: 50, short: -2.6, lag: 0.8s} # high enough to see the beams between the stacks

hordes:
  manhunt: {endures: 15s} # there are many eyes

horde:
  waves: 2
  rate: 2.6
  spawning: 3s
  lasts: 14s
  breather: 3s
  elites: 0.2
  gates: [{pos: [27, 9.5]}, {pos: [24, 4]}, {pos: [24, 15]}]

script:
  - {at: 0s, do: sound, id: ambience.rain, volume: 0.75}
  - {at: 0s, do: sound, id: ambience.harbour, volume: 0.75}
  - {at: 0s, do: weather, id: rain}
  - {at: 0s, do: score}
  - {at: 0s, do: buff, actor: mara, id: quarry, for: 60s}
  - {at: 1.5s, do: camera, id: watch, blend: 2.5s}
  - {at: 0s, do: cue, id: environment.steam, for: 60s, pos: [20, 4.6, 0.1]}
  - {at: 0s, do: move, actor: mara, to: [13.5, 10.2], pace: 1.2}
  - {at: 3.6s, do: stance, actor: mara, stance: crouch}
  - {at: 7s, do: move, actor: mara, via: [[8.2, 10.3], [8.2, 13.7]], to: [11, 13.8], stance: crouch, pace: 1.3}
  - {when: {event: wave, result: cleared, wave: 1}, do: move, actor: mara, via: [[8.2, 13.7]], to: [7.2, 7.2], stance: stand, pace: 1.4}
  - {when: {event: wave, result: cleared, wave: 1}, do: move, actor: mara, to: [10.6, 7], stance: crouch, queue: true}
  - {when: {event: wave, result: started, wave: 2}, do: mark, name: last-wave}
  - {when: {event: wave, result: started, wave: 2}, after: 7s, do: move, actor: mara, via: [[7.2, 6.8], [7.2, 3.2]], to: [9.6, 3.2], stance: crouch, pace: 1.3}
  - {when: {event: horde, result: won}, after: 2.5s, do: bark, id: control.exit}

expect:
  - {event: wave, result: started, wave: 2, rate: 2.912, elites: 2} # 2.6 x 1.12
  - {event: spotted, target: mara}
  - {at: 39s, value: horde.objective, below: 1}
  - {event: fired, count: 0}
  - {event: hit, count: 0}
  - {event: horde, result: won, count: 1}
