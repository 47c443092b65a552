title: Lights out
duration: 14s

stage:
  # A character is 1 m square: '#' is wall and '.' is floor. x runs right and y down, from the top left.
  map: |
    ######################
    #....cc.......b.b....#
    #.....c..............#
    #....................#
    #....................#
    #....................#
    #....................#
    ......................
    ......................
  legend:
    "c": {prop: crate}
    "b": {prop: barrel}
  ambient: 0.15      # lux; below 0.25 an actor counts as in the dark
  lights:
    - {id: lamp, pos: [10.5, 2.5], radius: 7, lux: 1.5}
    - {id: far-lamp, pos: [19.5, 1.5], radius: 7, lux: 1.2}

actors:
  - {id: mara, kind: operative, pos: [4.5, 4.5], player: true}
  - {id: guard, kind: guard, pos: [15.5, 4.5], passive: true}      # take out passive, and he thinks for himself

# The script gives orders. Light, ammunition and who sees whom are simulated.
script:
  - {at: 0s, do: music, id: stealth, layers: [bed, pulse]}
  - {at: 0.5s, do: move, actor: mara, to: [9, 4.5]}
  # A step can wait for something to happen. `v4preview trace FILE` shows all that does.
  - {when: {event: arrived, actor: mara}, do: bark, id: mara.lamp, actor: mara}
  - {at: 5s, do: fire, actor: mara, target: lamp}
  - {at: 6.5s, do: takedown, actor: mara, target: guard}
  - {when: {event: died, actor: guard}, do: slowmo, to: 0.25, in: 0.1s, hold: 1s, out: 0.4s}
  - {when: {event: died, actor: guard}, do: mark, name: takedown}      # try --at takedown-1s

# Bring your own sound, and play it with {at: 1s, do: sound, id: hum}:
# sounds:
#   hum: {file: hum.wav, gain: -6dB}

# What check verifies. `v4preview probe FILE --at 4s` lists every value.
expect:
  - {at: 4s, value: hud.light_gauge.state, is: lit}
  - {at: 6.5s, value: hud.light_gauge.state, is: dark}
  - {order: [{event: fired, actor: mara}, {event: died, actor: guard}]}
