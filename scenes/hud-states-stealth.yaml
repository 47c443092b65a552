# Every widget of the stealth HUD at its extremes, pinned over a corner of the pier.
format: 1
title: Stealth HUD states
cell: stealth
duration: 21s

stage:
  map: |
    WWWWWWWWWWWWWWWWWWWW
    ..........OOOOOO....
    ..........OOOOOO...#
    ...................#
    ...................#
    ...................#
    ...................#
    ...........rrrrrr..#
    ...........rrrrrr..#
    ,,,,,,,,,,,,,,,,,,,,
  legend:
    ".": {surface: asphalt}
    ",": {surface: concrete}
    "#": {surface: brick, height: 4.4}
    W: {wall: true, surface: cladding, height: 7}
    r: {wall: true, surface: container.red, height: 2.6}
    O: {wall: true, surface: container.ochre, height: 5.2}
  ambient: 0.07
  lights:
    - {pos: [12, 4, 4.2], radius: 6.5, lux: 1.5, facing: 90}
    - {pos: [18.5, 5.5, 2.8], radius: 4, lux: 0.8, fixture: lamp.wall, facing: 180, color: "#b0f0ff"}
  props:
    - {id: dumpster, pos: [8.2, 1.7], facing: 90}
    - {id: barrels, pos: [9.8, 7.8], facing: 20}
    - {id: cone, pos: [8.4, 6.9]}
    - {id: container.doors, pos: [11, 8, 0], facing: 180}
    - {id: window.lit, pos: [19, 4, 1.8], facing: 180}
    - {id: sign, pos: [19, 5.5, 3.7], facing: 180}
    - {id: bollard, pos: [7, 9.5]}

actors:
  - {id: mara, name: Mara, pos: [5.5, 4.8], player: true}

weapons:
  last-round: {like: suppressed-pistol, magazine: 1, reserve: 0}
  bottomless: {like: suppressed-pistol, magazine: 999999999, reserve: 999999999}
  wordy: {like: suppressed-pistol, name: Integrally suppressed match-grade pistol}

script:
  - {at: 0s, do: sound, id: ambience.rain}

  - {at: 0s, do: mark, name: empty}
  - {at: 0s, do: equip, actor: mara, id: last-round}
  - {at: 0s, do: fire, actor: mara, pos: [19, 4.8]}
  - {at: 0s, do: hud, pin: {light_gauge.lux: 0, noise: 0, health: 0, objective.state: none}}

  - {at: 3s, do: mark, name: half}
  - {at: 3s, do: equip, actor: mara, id: suppressed-pistol}
  - at: 3s
    do: hud
    pin: {light_gauge.lux: 0.45, noise: 5.2, health: 50, suspicion: 0.5, suspicion.guards: 2, suspicion.state: suspicious,
          disguise: guard, disguise.holds: true, disguise.seen: doubted, prompt: disguise, objective: Reach the harbour office, objective.state: active}
  - {at: 5s, do: hud, pin: {prompt.progress: 0.6, disguise.holds: false}}

  - {at: 7s, do: mark, name: full}
  - at: 7s
    do: hud
    pin: {light_gauge.lux: 1.5, noise: 16, health: 100, suspicion: 1, suspicion.guards: 16, suspicion.state: alert,
          disguise.seen: blown, alarm: true, alarm.seconds: 20, prompt.progress: 1}

  - {at: 10.5s, do: mark, name: digits}
  - {at: 10.5s, do: equip, actor: mara, id: bottomless}
  - at: 10.5s
    do: hud
    pin: {light_gauge.lux: 999999.999, noise: 999999.999, health: 999999999, suspicion.guards: 999999999,
          alarm.seconds: 999999999, objective.distance: 999999.999, prompt: switch, prompt.progress: 0}

  - {at: 14s, do: mark, name: names}
  - {at: 14s, do: hud, release: [light_gauge.lux, noise, health, suspicion, suspicion.guards, suspicion.state, objective.distance]}
  - at: 14s
    do: hud
    pin: {disguise.name: Deputy Harbour Master of the North Pier, disguise.holds: true, disguise.seen: overlooked, alarm: false, prompt: takedown,
          objective: Photograph the manifest in warehouse 12B}
  - {at: 14s, do: equip, actor: mara, id: wordy}

  - {at: 17.5s, do: mark, name: done}
  - {at: 17.5s, do: hud, pin: {name: Maravilla Okonkwo-Lindqvist de la Sierra, disguise: none, objective.state: done, prompt: none}}

expect:
  - {at: 1s, value: hud.light_gauge.fill, is: 0.2}
  - {at: 1s, value: hud.objective.state, is: none}
  - {at: 1s, value: hud.ammo, is: 0}
  - {at: 4s, value: hud.light_gauge.state, is: dim}
  - {at: 4s, value: hud.suspicion.guards, is: 2}
  - {at: 8s, value: hud.light_gauge.pulse, is: true}
  - {at: 8s, value: hud.suspicion, is: 1}
  - {at: 11s, value: hud.noise, is: 999999.999}
  - {at: 11s, value: hud.alarm.seconds, is: 999999999}
  - {at: 15s, value: hud.light_gauge.state, is: dark} # released
  - {at: 15s, value: hud.disguise.name, is: Deputy Harbour Master of the North Pier}
  - {at: 21s, value: hud.objective.state, is: done}
  - {from: 0s, to: 21s, value: actor.mara.health, is: 100} # pins leave the world alone
