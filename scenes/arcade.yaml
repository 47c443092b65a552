# A run through the jungle to a temple: three pickups of weapons, a life won and a life lost, and a boss in three waves.
# The script works only the hero. Everyone else wakes as he nears, and acts by itself.
format: 1
title: The Sun Idol
cell: arcade
duration: 53s
seed: 3

looks:
  jungle: {ground: jungle.river}

reactions: # nothing here bleeds or thuds
  wound: {enabled: false}
  fall: {enabled: false}

stage:
  reverb: jungle
  plane: side      # the map is the level as it is seen, and [x, y] is a place on it
  map: |
    ..................................................................................................................
    ..................................................................................................................
    ..................................................................................................................
    ..................................................................................................................
    ............................................................................................................TTTTTT
    ............................................................................................................TTTTTT
    ..............................f.....................................*......................................BTTTTTT
    ..........................=====.......................1.......*...........................................TTTTTTTT
    ............***.....................................____..............c..t..B............C................TTTTTTTT
    ...........=====.....f..c.b...............................P......*....TTTTTTTT........._____..............TTTTTTTT
    .f..................########....b.t..............c......f.TTT...TTT...TTTTTTTT............................TTTTTTTT
    ###.b..t.f.....f..b.########...####--------------TTTTTTTTTTTT...TTT...TTTTTTTT..c.f.P........B.........B..TTTTTTTT
    ############################...####..............TTTTTTTTTTTT...TTT...TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
    ############################~~~####~~~~~~~~~~~~~~TTTTTTTTTTTT~~~TTT~~~TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
  legend:
    "#": {surface: jungle.earth}
    "T": {surface: jungle.temple}
    "=": {surface: jungle.bough, ledge: true}
    "-": {surface: jungle.planks, ledge: true}
    "_": {surface: jungle.temple, ledge: true, height: 0.42}
    "~": {surface: jungle.river, deadly: true, height: 0}
    "f": {prop: jungle.fern}
    "b": {prop: jungle.bloom}
    "c": {prop: jungle.column}
    "t": {prop: jungle.totem}
    "B": {prop: jungle.brazier}
    "P": {prop: jungle.banner, checkpoint: true}
    "*": {pickup: gem}
    "1": {pickup: extra-life}
    "C": {pickup: comet}
  ambient: 1
  lights:
    - {id: wrath-1, pos: [87.5, 4.5, 2.2], radius: 7, lux: 2.2, fixture: lamp.none, color: "#30ffb0", on: false}
    - {id: wrath-2, pos: [93, 4.5, 2.2], radius: 7, lux: 2.2, fixture: lamp.none, color: "#30ffb0", on: false}
  props:
    - {id: jungle.gallery, pos: [86, 12, 3.4]}
    - {id: jungle.gallery, pos: [92, 12, 3.4]}
    - {id: jungle.gate, pos: [98, 12, 3.4]}
    - {id: jungle.gallery, pos: [110, 12, 3.4]}

actors:
  - {id: rook, name: Rook, kind: commando, pos: [5.5, 11.5], player: true}
  - {id: raider-1, kind: raider, pos: [17.5, 11.5], facing: 180}
  - {id: raider-2, kind: raider, pos: [19, 11.5], facing: 180}
  - {id: raider-3, kind: raider, pos: [23.5, 9.5], facing: 180}
  - {id: springer-1, kind: springer, pos: [27, 9.5], facing: 180}
  - {id: marksman-1, kind: marksman, pos: [29.5, 6.5], facing: 180}
  - {id: capsule-1, kind: capsule.scatter, pos: [45, 7.6], facing: 180}
  - {id: hornet-1, kind: hornet, pos: [53, 8.5], facing: 180}
  - {id: hornet-2, kind: hornet, pos: [55, 7.5], facing: 180}
  - {id: hornet-3, kind: hornet, pos: [57, 6.5], facing: 180}
  - {id: raider-4, kind: raider, pos: [53.5, 10.5], facing: 180}
  - {id: raider-5, kind: raider, pos: [55.5, 10.5], facing: 180}
  - {id: raider-6, kind: raider, pos: [57.2, 10.5], facing: 180}
  - {id: pillbox-1, kind: pillbox, pos: [59.5, 9.5], facing: 180}
  - {id: hornet-4, kind: hornet, pos: [70.5, 8.6], facing: 180}
  - {id: marksman-2, kind: marksman, pos: [75.5, 8.5], facing: 180}
  - {id: springer-2, kind: springer, pos: [77, 8.5], facing: 180}
  - {id: capsule-2, kind: capsule.lance, pos: [87, 6.4], facing: 180}
  - {id: idol, name: The Sun Idol, kind: sun-idol, pos: [99.5, 10.7], facing: 180, boss: true}
  - {id: high-fist, kind: idol-fist, pos: [95.5, 6.5], facing: 180, part_of: idol}
  - {id: low-fist, kind: idol-fist, pos: [95.5, 11.2], facing: 180, part_of: idol}

script:
  - {at: 0s, do: sound, id: ambience.jungle}
  - {at: 0s, do: score, as: theme}

  # The forest.
  - {at: 0s, do: mark, name: forest}
  - {at: 0.1s, do: bark, id: announcer.start}
  - {at: 0s, do: move, actor: rook, to: [7.5, 11.5]}
  - {at: 0.5s, do: autofire, actor: rook, for: 5.3s}
  - {at: 1.1s, do: jump, actor: rook, to: [11.8, 8.5]}
  - {at: 1.1s, do: move, actor: rook, to: [15.5, 8.5], queue: true}
  - {at: 1.1s, do: jump, actor: rook, to: [20.6, 9.5], queue: true}
  - {at: 4.6s, do: move, actor: rook, to: [33.5, 10.5]}

  # The bridge.
  - {at: 7s, do: autofire, actor: rook, for: 3s}
  - {at: 7.1s, do: move, actor: rook, to: [35.5, 10.5]}
  - {when: {event: died, actor: capsule-1}, after: 0.15s, do: move, actor: rook, to: [46, 10.5]}
  - {when: {event: collected, id: scatter}, do: mark, name: scatter}
  - {when: {event: collected, id: scatter}, after: 0.1s, do: autofire, actor: rook, aim: ahead, for: 3.6s}
  - {at: 10.7s, do: move, actor: rook, to: [51, 10.5]}
  - {at: 12.7s, do: jump, actor: rook, to: [53.5, 7.5]}
  - {at: 12.7s, do: move, actor: rook, to: [60.5, 9.5], queue: true}
  - {when: {event: collected, id: extra-life}, do: mark, name: extra-life}

  # The pillars. He turns on the hornet that stung him, and the marksman has a clear shot.
  - {at: 12.7s, do: jump, actor: rook, to: [64.6, 9.5], queue: true}
  - {at: 15.8s, do: autofire, actor: rook, target: hornet-4, for: 1s}
  - {when: {event: died, actor: rook}, do: mark, name: life-lost}
  - {when: {event: died, actor: rook}, do: slowmo, to: 0.3, in: 0.05s, hold: 0.6s, out: 0.3s}
  - {when: {event: respawned, actor: rook}, do: mark, name: respawn}
  - {when: {event: respawned, actor: rook}, after: 0.5s, do: autofire, actor: rook, for: 7s}
  - {when: {event: respawned, actor: rook}, after: 0.6s, do: move, actor: rook, to: [77.5, 8.5]}
  - {when: {event: died, actor: capsule-2}, after: 0.2s, do: move, actor: rook, to: [86.5, 11.5]}
  - {when: {event: collected, id: lance}, do: mark, name: lance}

  # The idol.
  - {when: {event: woke, actor: idol}, do: mark, name: boss}
  - {when: {event: woke, actor: idol}, after: 0.5s, do: camera, id: side.close, pos: [98, 8.3]}
  - {when: {event: woke, actor: idol}, after: 1.75s, do: camera}
  - {at: 27.2s, do: autofire, actor: rook, target: idol, for: 25s}
  - {when: {event: enraged, wave: 2}, do: camera, id: side.wide, blend: 1s}
  - {when: {event: enraged, wave: 3}, do: light, id: wrath-1, on: true}
  - {when: {event: enraged, wave: 3}, do: light, id: wrath-2, on: true}
  - {when: {event: enraged, wave: 3}, after: 2.2s, do: camera, blend: 2.5s}
  - {when: {event: volley, id: idol.ring}, do: mark, name: rings}
  - {when: {event: volley, id: idol.spiral}, do: mark, name: spiral}
  - {at: 28.6s, do: jump, actor: rook, to: [86.5, 11.5]}
  - {at: 29.7s, do: stance, actor: rook, stance: crouch}
  - {at: 30.6s, do: move, actor: rook, to: [89.5, 11.5]}
  - {at: 31.3s, do: move, actor: rook, to: [86.5, 11.5]}
  - {at: 32s, do: move, actor: rook, to: [89.5, 11.5]}
  - {at: 32.7s, do: move, actor: rook, to: [86.5, 11.5]}
  - {at: 33.4s, do: jump, actor: rook, to: [86.5, 11.5]}
  - {at: 34.4s, do: move, actor: rook, to: [89.5, 11.5]}
  - {at: 35.1s, do: move, actor: rook, to: [86.5, 11.5]}
  - {at: 35.8s, do: stance, actor: rook, stance: crouch}
  - {at: 36.6s, do: jump, actor: rook, to: [89.5, 8.5]}
  - {at: 37.4s, do: jump, actor: rook, to: [91.5, 8.5]}
  - {at: 38.8s, do: move, actor: rook, to: [87.5, 8.5]}
  - {at: 39.7s, do: jump, actor: rook, to: [89.5, 8.5]}
  - {at: 40.5s, do: move, actor: rook, to: [89.5, 11.5]}
  - {at: 41.1s, do: move, actor: rook, to: [88, 11.5]}
  - {at: 41.6s, do: stance, actor: rook, stance: crouch}
  - {at: 42.4s, do: move, actor: rook, to: [86.5, 11.5]}
  - {at: 42.9s, do: stance, actor: rook, stance: crouch}
  - {at: 43.7s, do: jump, actor: rook, to: [86.5, 11.5]}

  - {when: {event: died, actor: idol}, do: mark, name: blasts}
  - {when: {event: died, actor: idol}, after: 0.4s, do: camera, id: side.close, pos: [99, 8.4]}
  - {when: {event: exploded, actor: idol, result: last}, do: light, id: wrath-1, on: false}
  - {when: {event: exploded, actor: idol, result: last}, do: light, id: wrath-2, on: false}
  - {when: {event: exploded, actor: idol, result: last}, after: 0.15s, do: camera}
  - {when: {event: exploded, actor: idol, result: last}, do: slowmo, to: 0.35, in: 0.1s, hold: 0.9s, out: 0.5s}
  - {when: {event: exploded, actor: idol, result: last}, after: 0.2s, do: move, actor: rook, to: [95, 11.5]}
  - {when: cleared, do: mark, name: clear}
  - {when: cleared, do: stop, name: theme, fade: 2s}
  - {when: cleared, after: 0.9s, do: camera, id: side.close, pos: [97.6, 9.2]}
  - {when: cleared, after: 0.9s, do: cue, id: arcade.confetti, pos: [97, 12]}
  - {when: cleared, after: 1.05s, do: jump, actor: rook, height: 1.8}
  - {when: cleared, after: 1.9s, do: autofire, actor: rook, aim: up-ahead, for: 5s}

expect:
  - {order: [{event: state, id: combat}, {event: state, id: boss}, {event: stinger, id: victory, result: played}]}
  - {at: 1s, value: hud.marquee, is: start}
  - {at: 1.5s, value: actor.rook.airborne, is: true}
  - {at: 2.5s, value: hud.score, is: 950}            # two raiders and three gems
  - {at: 2.5s, value: actor.rook.z, is: 5}           # on the bough
  - {from: 0s, to: 8s, value: hud.weapon, is: pulse-gun}
  - {at: 10s, value: hud.weapon, is: scatter-gun}
  - {at: 13s, value: hud.health, is: 2}
  - {at: 14s, value: hud.lives, is: 4}
  - {at: 18s, value: hud.lives, is: 3}
  - {at: 20s, value: hud.weapon, is: pulse-gun}      # a death costs the weapon
  - {at: 19.5s, value: actor.rook.x, is: 58.5}       # the checkpoint
  - {at: 26s, value: hud.weapon, is: lance-gun}
  - {from: 0s, to: 26s, value: hud.boss_health, is: 0}
  - {at: 27s, value: hud.boss_health, above: 320}
  - {at: 27s, value: hud.marquee, is: warning}
  - {at: 40s, value: hud.boss_health, below: 170}
  - {at: 40s, value: hud.weapon, is: comet-gun}
  - {from: 20s, to: 53s, value: hud.health, is: 3}   # he dodges all that the idol fires
  - {at: 53s, value: hud.marquee, is: clear}
  - {at: 53s, value: hud.score, above: 44000}
  - {event: died, actor: rook, count: 1}
  - {event: exploded, actor: idol, count: 16}
  - {order: [{event: checkpoint}, {event: died, actor: rook}, {event: sank, actor: rook}, {event: respawned}, {event: woke, actor: idol}]}
  - {order: [{event: volley, id: idol.fan}, {event: volley, id: idol.ring}, {event: volley, id: idol.spiral}, {event: died, actor: idol}, {event: cleared}]}
  - {event: order, result: refused, count: 0}
  - {event: cue, result: budget_exceeded, count: 0}
  - {order: [{event: cue, id: arcade.spark, result: spawned}, {event: cue, id: arcade.pop, result: spawned}]}
  - {order: [{event: bark, id: announcer.scatter, result: played}, {event: bark, id: announcer.boss, result: played}, {event: bark, id: announcer.cleared, result: played}]}
