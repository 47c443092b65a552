# Each widget of the action RPG's HUD at its extremes, by pins, in a corner of the temple.
format: 1
title: Action RPG HUD states
cell: arpg
duration: 20s

stage:
  map: |
    ..................TTTTTTTTTTTTTT
    ..................TTTTTTTTTTTTTT
    ..................TTTTTTTTTTTTTT
    ..................TTTTTTTTTTTTTT
    ..................TTTTTTTTTTTTTT
    ..................TTTTTTTTTTTTTT
    ..................TTTTTTTTTTTTTT
    +++++++++++++++++1TTTTTTTTTTTTTT
    +++++++++++++++++1TTTTTTTTTTTTTT
    +++++++++++++++++1TTTTTTTTTTTTTT
    +++++++++++++++++1TTTTTTTTTTTTTT
    ..................TTTTTTTTTTTTTT
    ..................TTTTTTTTTTTTTT
    ..................TTTTTTTTTTTTTT
    ..................TTTTTTTTTTTTTT
    ..................TTTTTTTTTTTTTT
    ..................TTTTTTTTTTTTTT
    ..................TTTTTTTTTTTTTT
  legend:
    "+": {surface: flagstone}
    "1": {surface: flagstone, height: 0.4}
    T: {surface: terrace, height: 0.8}
  ambient: 0.6
  lights:
    - {pos: [16.5, 5.5, 1.42], radius: 5, lux: 0.6, fixture: temple.wick}
    - {pos: [16.5, 12.5, 1.42], radius: 5, lux: 0.6, fixture: temple.wick}
    - {pos: [6, 11, 7], radius: 14, lux: 0.6, fixture: lamp.none, color: "#ffd0a0"}
  props:
    - {id: temple.hall, pos: [26, 9], facing: 180}
    - {id: temple.lantern, pos: [16.5, 5.5]}
    - {id: temple.lantern, pos: [16.5, 12.5]}
    - {id: temple.lion, pos: [16.5, 3], facing: 180}
    - {id: temple.maple, pos: [12, 1], facing: 120}
    - {id: temple.banner, pos: [14, 1], facing: 120}

actors:
  - {id: suen, name: Suen, kind: monk, pos: [8, 9], player: true}
  - {id: keeper, name: Orrun the Unsleeping, kind: warden, pos: [12, 9], facing: 180, boss: true, passive: true}

script:
  - {at: 0s, do: sound, id: ambience.summit}
  - {at: 0s, do: lock, actor: suen, target: keeper}
  - {at: 2s, do: mark, name: empty}
  - at: 2s
    do: hud
    pin: {health: 0, stamina: 0, will: 0, posture: 0, charms: 0, lock_on: none, boss_health: 0, boss_health.posture: 0, boss_health.phase: 2}
  - {at: 5.5s, do: mark, name: full}
  - at: 5.5s
    do: hud
    pin:
      {health: 140, stamina: 100, will: 100, posture: 100, charms: 4, charms.ready: 4, lock_on: keeper, lock_on.staggered: true,
       boss_health: 1100, boss_health.posture: 100, boss_health.phase: 1, damage: 330, damage.callout: Posture broken}
  - {at: 9s, do: mark, name: digits}
  - at: 9s
    do: hud
    pin:
      {health.max: 999999999, health: 999999999, stamina: 9, will: 50, posture: 55, charms.ready: 2, charms.wait: 3600, lock_on.health: 999999999,
       lock_on.staggered: false, boss_health.max: 999999999, boss_health: 123456789, boss_health.posture: 60, boss_health.phase: 6, damage: 999999999}
  - {at: 12.5s, do: mark, name: names}
  - at: 12.5s
    do: hud
    pin:
      boss_health.name: Orrun Who Keeps the Ninth Gate in Winter
      boss_health.title: Warden of the Furnace Under the Mountain
      charms.name: The Nine Embers of the Patient Lamplight
      damage.callout: A parry too late by forty frames or more
  - {at: 16s, do: mark, name: released}
  - {at: 16s, do: hud, release: all}

expect:
  - {at: 3s, value: hud.health, is: 0}
  - {at: 3s, value: hud.charms, is: 0}
  - {at: 3s, value: hud.lock_on, is: none}
  - {at: 7s, value: hud.posture, is: 100}
  - {at: 7s, value: hud.charms.ready, is: 4}
  - {at: 7s, value: hud.lock_on.staggered, is: true}
  - {at: 10s, value: hud.health, is: 999999999}
  - {at: 10s, value: hud.boss_health, is: 123456789}
  - {at: 10s, value: hud.damage, is: 999999999}
  - {at: 14s, value: hud.boss_health.name, is: Orrun Who Keeps the Ninth Gate in Winter}
  - {at: 17s, value: hud.boss_health, is: 1100}
  - {from: 0s, to: 20s, value: actor.suen.health, is: 140}
