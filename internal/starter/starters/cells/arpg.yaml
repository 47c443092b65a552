title: The lesson
duration: 14s

stage:
  # A character is 1 m square: '#' is wall and '.' is snow. x runs right and y down, from the top left.
  map: |
    ##########################
    #........................#
    #........................#
    #........................#
    #........................#
    #......++++++++++++......#
    #......++++++++++++......#
    #++++++++++++++++++++++++#
    #++++++++++++++++++++++++#
    #++++++++++++++++++++++++#
    #......++++++++++++......#
    #......++++++++++++......#
    #........................#
    #........................#
    #........................#
    #........................#
    ##########################
  legend:
    "+": {surface: flagstone}
    "#": {height: 2}
  ambient: 0.6
  props:
    - {id: temple.gate, pos: [22.5, 8.5]}
    - {id: temple.tower, pos: [21, 3.2], facing: 180}
    - {id: temple.maple, pos: [13, 2.5]}
    - {id: temple.pine, pos: [21, 14]}
    - {id: temple.brazier, pos: [17, 4.5]}
    - {id: temple.brazier, pos: [17, 12.5]}
  lights:
    - {pos: [17, 4.5, 1.5], radius: 7, lux: 0.9, fixture: temple.coals}
    - {pos: [17, 12.5, 1.5], radius: 7, lux: 0.9, fixture: temple.coals}

# A strike's start-up, active and recovery times are in frames, 60 a second.
strikes:
  drill: {startup: 28, active: 12, recovery: 34, reach: 3.6, lunge: 1.5, posture: 50, telegraph: glint, motion: slam}
kinds:      # a kind with a repertoire fights by itself
  tutor: {like: warden, repertoire: [drill]}

actors:
  - {id: suen, name: Suen, kind: monk, pos: [9, 8.5], player: true}
  - {id: tutor, name: The Tutor, kind: tutor, pos: [17, 8.5], facing: 180, boss: true}

# Steps hang on what happens, as a player's presses would. `v4preview trace FILE` shows all that does.
script:
  - {at: 0s, do: sound, id: ambience.summit}
  - {at: 0s, do: lock, actor: suen, target: tutor}
  # The window is 6 frames. Try 22t, and the parry is early.
  - {when: {event: windup, id: drill}, times: 3, after: 25t, do: parry, actor: suen}
  - {when: staggered, do: finisher, actor: suen, target: tutor}
  - {when: staggered, do: mark, name: break}      # try --at break-1s
  - {when: {event: finisher, result: finished}, do: charm, actor: suen, id: ember}
  - {when: cast, do: attack, actor: suen, target: tutor, hits: 3}

# What check verifies. `v4preview probe FILE --at 4s` lists every value.
expect:
  - {order: [{event: parry, result: parried}, {event: staggered, actor: tutor}, {event: finisher, result: finished}]}
  - {at: 14s, value: actor.suen.health, above: 0}
  - {event: order, result: refused, count: 0}
