# Walks the tactics HUD through its extremes, with pins. The world behind it only stands and watches.
format: 1
title: Tactics HUD states
cell: tactics
duration: 20s

stage:
  map: |
    ............................
    ............................
    ............................
    ............................
    ............................
    ......,,,,,,,,,,,,,,........
    ......,,,,,,,,,,,,,,........
    ============================
    ============================
    ============================
    ............................
    ............................
    ............................
    ............................
    ............................
    ..................wwwwwwww..
    ..................wwwwwwww..
    ..................wwwwwwww..
    ..................wwwwwwww..
    ............................
  legend: {"=": {surface: lane}, ",": {surface: trodden}, w: {surface: wheat}}
  props:
    - {id: cottage, pos: [9, 3]}
    - {id: ridge-tent, pos: [17, 3.6], facing: 90}
    - {id: army-lorry, pos: [21.5, 7.8], facing: 180}
    - {id: apple-tree, pos: [3.4, 4.4]}
    - {id: poplar, pos: [22, 2.5]}
    - {id: field-wall, pos: [10, 10.6]}
    - {id: field-wall, pos: [13, 10.6], facing: 180}
    - {id: haystack, pos: [5, 12]}
    - {id: thicket, pos: [17.4, 12]}
    - {id: poppies, pos: [14.6, 14.6]}

actors:
  - {id: wren, name: Wren, kind: knife-thrower, pos: [13.4, 11.6], stance: crouch, player: true}
  - {id: corvin, name: Corvin, kind: long-rifle, pos: [11.8, 11.6], stance: crouch}
  - {id: odo, name: Odo, kind: demolisher, pos: [10, 11.7], stance: crouch}
  - {id: sentry, name: the sentry, kind: fusilier, pos: [10.4, 6.8], facing: 70, passive: true}

script:
  - {at: 0s, do: sound, id: ambience.farmland}
  - {at: 0s, do: mark, name: idle}

  - {at: 2s, do: mark, name: empty}
  - {at: 2s, do: hud, pin: {party.health: 0, party.selected: 0}}
  - {at: 4s, do: mark, name: spent}
  - {at: 4s, do: hud, pin: {party.health: 1, party.charges: 0, party.hidden: 3, party.selected: 2}}

  - {at: 6.5s, do: mark, name: full}
  - {at: 6.5s, do: hud, release: [all]}
  - {at: 6.5s, do: hud, pin: {party: 5, command_queue: 5, showdown: planning}}
  - {at: 6.5s, do: objective, text: Cross the lane, pos: [14, 6]}

  - {at: 10s, do: mark, name: digits}
  - {at: 10s, do: hud, pin: {party.health: 999999999, party.charges: 999999999, command_queue: 99, command_queue.waiting: 97, showdown: executing}}

  - {at: 13.5s, do: mark, name: names}
  - {at: 13.5s, do: hud, pin: {party.name: Wilhelmina Ottoline Marchmont-Winterwood, command_queue.target: Quartermaster-General Maximilian Hawkley}}
  - {at: 13.5s, do: objective, text: Wait behind the wall until Quartermaster-General Hawkley has counted every last tin, pos: [13.4, 11.6]}

  - {at: 17s, do: mark, name: released}
  - {at: 17s, do: hud, release: [all]}

expect:
  - {at: 1s, value: hud.party, is: 3}
  - {at: 1s, value: hud.command_queue, is: 0}
  - {at: 3s, value: hud.party, is: 0}
  - {at: 5s, value: hud.party.charges, is: 0}
  - {at: 5s, value: hud.party.selected, is: 2}
  - {at: 8s, value: hud.party, is: 5}
  - {at: 8s, value: hud.command_queue.waiting, is: 5}
  - {at: 8s, value: hud.showdown, is: planning}
  - {at: 12s, value: hud.party.health, is: 999999999}
  - {at: 12s, value: hud.command_queue, is: 99}
  - {at: 15s, value: hud.party.name, is: Wilhelmina Ottoline Marchmont-Winterwood}
  - {at: 19s, value: hud.showdown, is: "off"}
  - {from: 0s, to: 20s, value: actor.wren.health, is: 80}
  - {event: order, count: 0}
