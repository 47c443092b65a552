# Walks each widget of the tactical HUD through its extremes. Every value is pinned; the world stands still.
format: 1
title: Tactical HUD states
cell: tactical
duration: 21s

stage:
  map: |
    wwwwwwwwwwwwrrrrrrrrroo
    s,,,,,,,,,,,,,,,,,,,,oo
    s....................oo
    s....................oo
    s....................oo
    s....................oo
    s....................oo
    s....................oo
    s,,,,,,,,,,,,,,,,,,,,oo
    tttttttttttttssssssssoo
  legend:
    ",": {surface: street.paving}
    s: {wall: true, surface: street.stone, height: 3}
    w: {wall: true, surface: street.white, height: 7}
    r: {wall: true, surface: street.rose, height: 7}
    o: {wall: true, surface: street.ochre, height: 7}
    t: {wall: true, surface: street.teal, height: 7}
  props:
    - {id: street.shop, pos: [9.5, 1, 0], facing: 90}
    - {id: street.windows, pos: [9, 1, 4.3], facing: 90}
    - {id: street.doorway, pos: [14.5, 1, 0], facing: 90}
    - {id: street.windows.green, pos: [16.5, 1, 4.3], facing: 90}
    - {id: street.shop.blue, pos: [10, 9, 0], facing: -90}
    - {id: street.doorway, pos: [21, 5, 0], facing: 180}
    - {id: street.balcony, pos: [21, 5, 3.8], facing: 180}
    - {id: street.stall, pos: [17, 8.2], facing: -90}
    - {id: street.car, pos: [16.5, 2.4], facing: 184}
    - {id: street.rubble, pos: [9, 5.5]}
    - {id: street.bunting, pos: [12, 5, 6.2], facing: 0}

actors:
  - {id: reyes, name: Reyes, kind: assaulter, pos: [2.5, 5], player: true}
  - {id: mate, name: Maximiliana Featherstonehaugh-Okonkwo Jr, kind: assaulter, pos: [9, 3.4]}

script:
  - {at: 0s, do: sound, id: ambience.street}
  - {at: 0s, do: mark, name: plain}
  - {at: 2s, do: mark, name: full}
  - {at: 2s, do: objective, text: Clear the street, pos: [20, 5]}
  - {at: 2s, do: hud, pin: {killfeed: 5, minimap.pings: 8, health.attackers: 8, crosshair.spread: 5, crosshair.marker: hit}}
  - {at: 5s, do: mark, name: low}
  - {at: 5s, do: hud, release: all, pin: {health: 12, ammo: 4, health.attackers: 1, crosshair.grenades: 2, crosshair.marker: head}}
  - {at: 8s, do: mark, name: reloading}
  - {at: 8s, do: hud, release: all, pin: {ammo: 0, ammo.reloading: true, crosshair.marker: kill, crosshair.breach: true}}
  - {at: 10s, do: mark, name: empty}
  - {at: 10s, do: hud, release: all, pin: {health: 1, ammo: 0, ammo.reserve: 0, ammo.grenades: 0, ammo.charges: 0, crosshair.spread: 0}}
  - {at: 12s, do: mark, name: dead}
  - {at: 12s, do: hud, pin: {health: 0, weapon: none}}
  - {at: 14s, do: mark, name: digits}
  - at: 14s
    do: hud
    release: all
    pin: {health: 999999999, ammo: 999999999, ammo.magazine: 999999999, ammo.reserve: 999999999, ammo.grenades: 999999999, ammo.charges: 999999999}
  - {at: 17s, do: mark, name: names}
  - {at: 17s, do: objective, text: Hold the crossroads until the convoy has passed the old fish market, pos: [20, 8]}
  - at: 17s
    do: hud
    release: all
    pin:
      name: Maximiliana Featherstonehaugh-Okonkwo Jr
      weapon.name: Experimental Long-Stroke Carbine Mark IV
      killfeed: 3
      killfeed.killer: Maximiliana Featherstonehaugh-Okonkwo Jr
      killfeed.victim: Wolfgang Wilhelm Montmorency-Wyndham III

expect:
  - {at: 1s, value: hud.killfeed, is: 0}
  - {at: 3s, value: hud.killfeed, is: 5}
  - {at: 3s, value: hud.minimap.pings, is: 8}
  - {at: 6s, value: hud.crosshair.marker, is: head}
  - {at: 6s, value: hud.killfeed, is: 0}
  - {at: 9s, value: hud.ammo.reloading, is: true}
  - {at: 11s, value: hud.ammo.reserve, is: 0}
  - {at: 13s, value: hud.weapon, is: none}
  - {at: 15s, value: hud.ammo, is: 999999999}
  - {at: 18s, value: hud.killfeed.victim, is: Wolfgang Wilhelm Montmorency-Wyndham III}
  - {at: 18s, value: hud.ammo, is: 30}
  - {from: 0s, to: 21s, value: actor.reyes.health, is: 100}
