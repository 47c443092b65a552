# Walks each widget of the arcade HUD through its extremes.
format: 1
title: Arcade HUD states
cell: arcade
duration: 21s

looks:
  jungle: {ground: jungle.river}

weapons:
  long-gun: {like: lance-gun, name: Experimental Twin-Coil Plasma Lance Mk X}
  deep-gun: {like: scatter-gun, name: Experimental Belt-Fed Scatter Cannon Mk9, endless: false, magazine: 999999999}
  last-round: {like: comet-gun, endless: false, magazine: 1, reserve: 0}

stage:
  plane: side
  map: |
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ...................===........
    .....................f...c.t..
    ..f..b..t...f...b.......TTTTTT
    ########################TTTTTT
    ########################TTTTTT
  legend:
    "#": {surface: jungle.earth}
    "T": {surface: jungle.temple}
    "=": {surface: jungle.bough, ledge: true}
    "f": {prop: jungle.fern}
    "b": {prop: jungle.bloom}
    "c": {prop: jungle.column}
    "t": {prop: jungle.totem}

actors:
  - {id: rook, name: Rook, kind: commando, pos: [10.5, 8.5], player: true}

script:
  - {at: 0s, do: mark, name: plain}

  - {at: 3s, do: mark, name: empty}
  - {at: 3s, do: equip, actor: rook, id: last-round}
  - {at: 3.1s, do: autofire, actor: rook, aim: ahead, for: 0.1s}
  - {at: 3s, do: hud, pin: {lives: 0, health: 0, boss_health.max: 340, boss_health: 1, boss_health.name: The Sun Idol, marquee: over, marquee.line: ""}}

  - {at: 6s, do: mark, name: full}
  - {at: 6s, do: equip, actor: rook, id: scatter-gun}
  - {at: 6s, do: hud, pin: {score: 9999999, lives: 4, health.max: 5, health: 5, boss_health: 340, marquee: warning, marquee.line: The Sun Idol, bonuses: 8}}

  - {at: 9s, do: mark, name: many}
  - {at: 9s, do: hud, pin: {lives: 99, health.max: 100, health: 45, boss_health: 120, marquee: none, bonuses: 2, bonuses.text: "20000"}}

  - {at: 12s, do: mark, name: nine-digits}
  - {at: 12s, do: equip, actor: rook, id: deep-gun}
  - at: 12s
    do: hud
    pin:
      {score: 999999999, lives: 999999999, health: 999999999, boss_health.max: 999999999, boss_health: 999999999, marquee: clear, marquee.line: Bonus 999999999, bonuses.text: "999999999"}

  - {at: 16s, do: mark, name: long-names}
  - {at: 16s, do: equip, actor: rook, id: long-gun}
  - at: 16s
    do: hud
    pin:
      name: Sergeant Maximiliana Rookwood-Vasconcelo
      boss_health.name: The Undying Sun Idol of the Nine Rapids!
      marquee: warning
      marquee.line: The Undying Sun Idol of the Nine Rapids!
      bonuses.text: Experimental Twin-Coil Plasma Lance Mk X

expect:
  - {at: 1s, value: hud.marquee, is: start}
  - {at: 2.5s, value: hud.score, is: 0}
  - {at: 5s, value: hud.lives, is: 0}
  - {at: 5s, value: hud.ammo, is: 0}
  - {at: 5s, value: hud.boss_health, is: 1}
  - {at: 8s, value: hud.bonuses, is: 8}
  - {at: 8s, value: hud.weapon, is: scatter-gun}
  - {at: 11s, value: hud.lives, is: 99}
  - {at: 15s, value: hud.score, is: 999999999}
  - {at: 15s, value: hud.ammo, is: 999999999}
  - {at: 20s, value: hud.weapon, is: long-gun}
  - {at: 20s, value: hud.name, is: Sergeant Maximiliana Rookwood-Vasconcelo}
  - {event: order, result: refused, count: 0}
