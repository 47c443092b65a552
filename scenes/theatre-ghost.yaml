# A time trial round a container yard, against a ghost. The clock starts at the first arch, so press Tab in the first
# three seconds and go when you are ready: W and Shift to sprint, and the mouse to steer. Left alone, the script trails
# the ghost to the hairpin and takes it on the inside.
format: 1
title: Beat the ghost
cell: stealth
duration: 24s
seed: 4

theatre:
  ghost: ghosts/theatre-ghost.yaml
  race:
    start: {event: objective, id: line, result: done}
    splits:
      - {name: Chicane, when: {event: objective, id: chicane, result: done}}
      - {name: Hairpin, when: {event: objective, id: hairpin, result: done}}
      - {name: Quay, when: {event: objective, id: quay, result: done}}

stage:
  reverb: harbour
  map: |
    WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW###
    WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW###
    ,,,,,,,,,,,,,,,oo,,,,,,,,,,,,,,,,,,,,,,,,,,,,###
    .......==......oo............................###
    .......==......oo............................###
    .......==......oo............................###
    .......==.............rr.....................###
    .......==.............rr.....................###
    .......==.............rr.....................###
    ,,,,,,,,,,,,,,,,,,,,,,rr,,,,,,,,,,,,.........###
    BBBBBBrrrrrrOOOOOObbbbbbRRRRRRoooooo.........###
    BBBBBBrrrrrrOOOOOObbbbbbRRRRRRoooooo.........###
    ooooooRRRRRRbbbbbbBBBBBBrrrrrrbbbbbb.........###
    ooooooRRRRRRbbbbbbBBBBBBrrrrrrbbbbbb.........###
    ,,,,,,,,,,,,,,,,,oo,,,,,,,,,,,,,,,,,..........RR
    .......==........oo...........................RR
    .......==........oo...........................RR
    .......==........oo...........................RR
    .......==.....................................RR
    .......==.....................................RR
    .......==.......................................
    ,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,
    ,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,
  legend:
    ".": {surface: asphalt}
    ",": {surface: concrete}
    "=": {surface: metal}
    "#": {surface: brick, height: 5}
    W: {wall: true, surface: cladding, height: 7}
    r: {wall: true, surface: container.red, height: 2.6}
    b: {wall: true, surface: container.blue, height: 2.6}
    o: {wall: true, surface: container.ochre, height: 2.6}
    R: {wall: true, surface: container.red, height: 5.2}
    B: {wall: true, surface: container.blue, height: 5.2}
    O: {wall: true, surface: container.ochre, height: 5.2}
  ambient: 0.12
  lights:
    - {id: line, pos: [7.6, 6, 3.6], radius: 7, lux: 1.1, fixture: lamp.none, color: "#ffd9a0"}
    - {id: chicane, pos: [29.6, 6, 3.6], radius: 7, lux: 1.3, fixture: lamp.none, color: "#ff6aa8"}
    - {id: hairpin, pos: [39.5, 11.6, 3.6], radius: 7, lux: 1.3, fixture: lamp.none, color: "#ff6aa8"}
    - {id: quay, pos: [26.4, 18, 3.6], radius: 7, lux: 1.3, fixture: lamp.none, color: "#ff6aa8"}
    - {id: finish, pos: [8.4, 18, 3.6], radius: 8, lux: 1.4, fixture: lamp.none, color: "#ffd9a0"}
    - {id: bend, pos: [19.5, 2.5, 3.9], radius: 7, lux: 1.4, fixture: lamp.wall, facing: 90}
    - {id: corner, pos: [40, 2.5, 3.9], radius: 7, lux: 1.3, fixture: lamp.wall, facing: 90}
    - {id: berth, pos: [36, 20.6, 4.2], radius: 6.5, lux: 1.3, facing: -90}
    - {id: straight, pos: [18, 21, 4.2], radius: 6, lux: 1.2, facing: -90}
    - {id: paddock, pos: [2.5, 21, 4.2], radius: 7, lux: 1.2, facing: -90}
  props:
    - {id: trial.line, pos: [8, 6]}
    - {id: trial.arch, pos: [30, 6]}
    - {id: trial.arch, pos: [39.5, 12], facing: 90}
    - {id: trial.arch, pos: [26, 18], facing: 180}
    - {id: trial.line, pos: [8, 18], facing: 180}
    - {id: trial.arrows, pos: [15, 4.2], facing: 180}
    - {id: trial.arrows, pos: [45, 6], facing: 180}
    - {id: trial.arrows, pos: [39.5, 21.6], facing: -90}
    - {id: fence, pos: [39.5, 21.7], facing: 90}
    - {id: container.doors, pos: [36, 11, 0]}
    - {id: container.doors, pos: [36, 13, 0]}
    - {id: truck, pos: [37, 3.2]}
    - {id: forklift, pos: [44, 18.6], facing: 200}
    - {id: crates, pos: [12.6, 3]}
    - {id: crates, pos: [21, 14.9], facing: 90}
    - {id: barrels, pos: [25.2, 9.2], facing: 20}
    - {id: barrels, pos: [44, 9], facing: 160}
    - {id: pallets, pos: [25, 2.9], facing: 10}
    - {id: pallets, pos: [12, 14.8], facing: 80}
    - {id: barrier, pos: [2, 15], facing: 90}
    - {id: cone, pos: [14.4, 5.8]}
    - {id: cone, pos: [21.4, 6.3], facing: 30}
    - {id: cone, pos: [36.3, 9.8]}
    - {id: cone, pos: [36.3, 14.1], facing: 20}
    - {id: cone, pos: [19.5, 17.7]}
    - {id: grate, pos: [27, 8]}
    - {id: boat, pos: [24, 24.8, -0.8], facing: 180}
    - {id: shutter, pos: [27.5, 2, 0], facing: 90}
    - {id: sign, pos: [45, 11, 2.4], facing: 180}
    - {id: window.lit, pos: [10, 2, 5.2], facing: 90}
    - {id: window, pos: [14, 2, 5.2], facing: 90}
    - {id: window.lit, pos: [22, 2, 5.2], facing: 90}
    - {id: window.lit, pos: [33, 2, 5.2], facing: 90}
    - {id: window.lit, pos: [45, 4, 3.4], facing: 180}
    - {id: window.lit, pos: [45, 8, 3.4], facing: 180}
    - {id: pipes, pos: [12, 2, 3.9], facing: 90}
    - {id: pipes, pos: [33, 2, 3.9], facing: 90}
    - {id: bollard, pos: [6, 22.4]}
    - {id: bollard, pos: [14, 22.4]}
    - {id: bollard, pos: [22, 22.4]}
    - {id: bollard, pos: [30, 22.4]}

props:
  trial.arch: {model: trial.arch}
  trial.line: {model: trial.line}
  trial.arrows: {model: trial.arrows}
models:
  trial.arch:
    palette: {steel: "#2a3038", neon: "#ff4f98"}
    parts:
      - {at: [0, 3.1, 1.9], size: [0.3, 0.3, 3.8], mirror: true, color: steel}
      - {at: [0, 0, 3.9], size: [0.3, 6.5, 0.3], color: steel}
      - {at: [0, 2.92, 1.95], size: [0.12, 0.07, 3.4], mirror: true, color: neon, glow: 3}
      - {at: [0, 0, 3.7], size: [0.12, 5.9, 0.07], color: neon, glow: 3}
      - {at: [0, -2.5, 0.01], size: [0.12, 0.5, 0.02], repeat: [6, 1], step: [0, 1, 0], color: neon, glow: 1.2}
  trial.line:
    palette: {steel: "#2a3038", neon: "#ffc866", white: "#e8ecf0"}
    parts:
      - {at: [0, 3.1, 2.2], size: [0.3, 0.3, 4.4], mirror: true, color: steel}
      - {at: [0, 0, 4.1], size: [0.2, 6, 0.7], color: "#0c0e12"}
      - {at: [0, -2.8, 4.27], size: [0.24, 0.35, 0.35], repeat: [9, 1], step: [0, 0.7, 0], color: white, glow: 0.6}
      - {at: [0, -2.45, 3.92], size: [0.24, 0.35, 0.35], repeat: [8, 1], step: [0, 0.7, 0], color: white, glow: 0.6}
      - {at: [0, 2.92, 1.95], size: [0.12, 0.07, 3.4], mirror: true, color: neon, glow: 3}
      - {at: [0, 0, 3.68], size: [0.12, 5.9, 0.07], color: neon, glow: 3}
      - {at: [-0.25, -2.75, 0.01], size: [0.5, 0.5, 0.02], repeat: [6, 1], step: [0, 1, 0], color: white, glow: 0.15}
      - {at: [0.25, -2.25, 0.01], size: [0.5, 0.5, 0.02], repeat: [6, 1], step: [0, 1, 0], color: white, glow: 0.15}
  trial.arrows:
    palette: {neon: "#ffc866"}
    parts:
      - {at: [0.04, 0, 1.5], size: [0.08, 2.3, 0.9], color: "#10141a"}
      - {shape: pole, sides: 4, at: [0.1, -0.5, 1.8], to: [0.1, -0.85, 1.5], size: 0.11, repeat: [3, 1], step: [0, 0.66, 0], color: neon, glow: 2.5}
      - {shape: pole, sides: 4, at: [0.1, -0.5, 1.2], to: [0.1, -0.85, 1.5], size: 0.11, repeat: [3, 1], step: [0, 0.66, 0], color: neon, glow: 2.5}

actors:
  - {id: mara, name: Mara, kind: trial.runner, pos: [3.5, 6.6], player: true}

kinds:
  trial.runner: {like: infiltrator, speed: 2.3, vigour: 60, ripples: false} # her breath lasts one clean lap

looks:
  night: {rain: 0.3}

huds:
  race.stealth: {widgets: {race_result: {anchor: top, offset: [0, 150]}}}
  stealth: # nobody is hiding
    widgets:
      threat_ring: {hidden: true}
      bow_tie: {hidden: true}
      alert_state: {hidden: true}
      cover_badge: {hidden: true}
      noise_dial: {hidden: true}
      sidearm: {hidden: true}
      breath: {widget: bar, bind: stamina, caption: Sprint, icon: sprint, figure: none, color: accent, anchor: bottom-right}

cameras:
  shoulder: {distance: 5.2, side: 0, lift: 0.55, pitch: 15, fov: 78, lag: 0.25s} # high enough to see the line ahead
  podium: {rig: fixed, fov: 60, distance: 4.6, heading: -6, pitch: -2, lift: 0.75, side: 0.5, orbit: 2.5, cutaway: false}

script:
  - {at: 0s, do: sound, id: ambience.rain, volume: 0.4}
  - {at: 0s, do: sound, id: ambience.harbour, volume: 0.75}
  - {at: 0s, do: music, id: rts, layers: [bed]}
  - {at: 0s, do: cue, id: environment.steam, for: 60s, pos: [27, 8, 0.1]}

  # The course: each gate gives the next.
  - {at: 0s, do: objective, as: line, text: The line starts the clock, pos: [11.4, 6], radius: 3.6}
  - {when: {event: objective, id: line, result: done}, do: objective, as: chicane, text: Through the chicane, pos: [33.4, 6], radius: 3.6}
  - {when: {event: objective, id: chicane, result: done}, do: objective, as: hairpin, text: Round the hairpin, pos: [39.3, 15.2], radius: 3.6}
  - {when: {event: objective, id: hairpin, result: done}, do: objective, as: quay, text: Along the quay, pos: [22.6, 18], radius: 3.6}
  - {when: {event: objective, id: quay, result: done}, do: objective, as: finish, text: Sprint for the finish, pos: [4.6, 18], radius: 3.6}
  - {when: {event: objective, id: line, result: done}, do: music, id: rts, layers: [bed, pulse, tension], fade: 0.4s}
  - {when: {event: objective, id: hairpin, result: done}, do: music, id: rts, fade: 1s}
  - {when: {event: objective, id: hairpin, result: done}, do: mark, name: hairpin}
  - {when: {event: objective, id: finish, result: done}, do: mark, name: finish}
  - {when: {event: objective, id: finish, result: done}, do: slowmo, to: 0.3, in: 0.1s, hold: 0.8s, out: 0.5s}
  - {when: {event: objective, id: finish, result: done}, do: sound, id: rhythm.finish}
  - {when: {event: objective, id: finish, result: done}, do: cue, id: debris.sparks, pos: [8, 15.1, 3.6]}
  - {when: {event: objective, id: finish, result: done}, do: cue, id: debris.sparks, pos: [8, 20.9, 3.6]}
  - {when: {event: objective, id: finish, result: done}, do: music, id: rts, layers: [bed, pulse], fade: 3s}

  # The script's own run, never faster than a player can sprint.
  - {at: 3s, do: move, actor: mara, stance: sprint, pace: 0.86, via: [[15, 7], [17.5, 6.8], [21.5, 5.2], [24.5, 5.2]], to: [30, 6.4]}
  - {at: 3s, do: move, actor: mara, queue: true, via: [[35.6, 8.6], [37.2, 10.4], [37.4, 13], [35.6, 15.2], [26, 18], [19, 18.7]], to: [7, 18.3]}
  - {at: 3s, do: move, actor: mara, queue: true, stance: stand, to: [5.2, 18.2]}
  - {when: {event: objective, id: finish, result: done}, after: 0.5s, do: camera, id: podium, blend: 0s}

expect:
  - {at: 1s, value: hud.race.state, is: waiting}
  - {from: 0s, to: 24s, value: hud.race.best, near: 10.183, within: 0.001} # the ghost's, found by running it
  - {at: 8s, value: hud.race.gap, above: 0.3}
  - {at: 13s, value: hud.race.gap, below: 0}
  - {at: 24s, value: hud.race.time, near: 9.983, within: 0.001}
  - {order: [{event: race, result: started}, {event: race, id: Chicane}, {event: race, id: Hairpin}, {event: race, id: Quay}, {event: race, result: won}]}
  - {event: order, result: refused, count: 0}
