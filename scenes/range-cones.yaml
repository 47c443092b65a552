# The cone range. The script only walks Wren about: her score is measured on every tick.
format: 1
title: Cone range
cell: tactics
duration: 40s
seed: 2

trainers:
  cone: {watcher: umpire}

huds:
  cone-range: {widgets: {cone_card: {anchor: top-right}, order_slip: {hidden: true}}}

stage:
  reverb: farmland
  map: |
    ................................
    ................................
    ................................
    ................................
    .........,,,,,,,,,,,,...........
    .........,,,,,,,,,,,,,..........
    ......,,,,,,,,,,,,,,,,..........
    ......,,,,,,,,,,,,,,,,..........
    ......,,,,,,,,,,,,,,,,..........
    ......,,,,,,,,,,,,,,,,..........
    ======,,,,,,,,,,,,,,,,..........
    ======,,,,,,,,,,,,,,,,..........
    ......,,,,,,,,,,,,,,,,..........
    ......,,,,,,,,,,,,,,,,....wwwww.
    ......,,,,,,,,,,,,,,,,....wwwww.
    ......,,,,,,,,,,,,,,,,....wwwww.
    .ffff....,,,,,,,,,,,,,....wwwww.
    .ffff....,,,,,,,,,,,,.....wwwww.
    .ffff.....................wwwww.
    .ffff.....................wwwww.
    ..........................wwwww.
    ................................
  legend:
    "=": {surface: lane}
    ",": {surface: setts}
    w: {surface: wheat}
    f: {surface: furrows}
  props:
    # In the cone: tall cover, low cover and a bush.
    - {id: haystack, pos: [15.2, 7.8]}
    - {id: field-wall, pos: [15.6, 13.4], facing: 100}
    - {id: thicket, pos: [18.6, 10], facing: 40}
    # The post, and the farm about it.
    - {id: sentry-box, pos: [6.4, 8.8]}
    - {id: camp-flag, pos: [6.4, 13], facing: -30}
    - {id: ridge-tent, pos: [3.2, 7], facing: 90}
    - {id: map-table, pos: [3.4, 13.4]}
    - {id: shell-crates, pos: [8.6, 4.8]}
    - {id: fuel-drums, pos: [8.8, 15.1], facing: 70}
    - {id: cabbages, pos: [3, 18]}
    - {id: cottage, pos: [4.4, 2.2]}
    - {id: paling, pos: [11.5, 1.8]}
    - {id: paling, pos: [14.4, 1.8]}
    - {id: paling, pos: [17.3, 1.8]}
    - {id: hay-cart, pos: [22.6, 2.6], facing: 20}
    - {id: poplar, pos: [19.8, 0.8]}
    - {id: apple-tree, pos: [26.4, 3.4]}
    - {id: hedgerow, pos: [24.6, 7.4], facing: 90}
    - {id: ewe, pos: [27, 8.6], facing: 30}
    - {id: ewe, pos: [28.6, 10.2], facing: 150}
    - {id: scarecrow, pos: [28, 16], facing: 50}
    - {id: field-wall, pos: [9, 19.6]}
    - {id: field-wall, pos: [12, 19.6], facing: 180}
    - {id: poppies, pos: [16, 20]}
    - {id: poppies, pos: [23.6, 11.6], facing: 60}
    - {id: thicket, pos: [22.6, 19.6], facing: 70}
    - {id: woodpile, pos: [7, 16.6], facing: 20}

kinds:
  umpire: {like: fusilier, sight: 0, sweep: 0, lives: 99} # he only keeps score

actors:
  - {id: wren, name: Wren, kind: knife-thrower, pos: [22.6, 11.3], facing: 180, player: true}
  - {id: umpire, name: the umpire, kind: umpire, pos: [8.5, 11]}

cameras:
  yard: {like: isometric, fov: 23, heading: -104, pitch: 48}

music:
  tactics: {gain: 9dB} # there is no gunfire to make room for

barks:
  umpire.middle: {speaker: Umpire, text: "Straight at me. Every step nearer costs you."}
  umpire.edge: {speaker: Umpire, text: "The same distance, but now the corner of my eye."}
  umpire.wall: {speaker: Umpire, text: "I can see over that wall. Get down."}
  umpire.sweep: {speaker: Umpire, text: "Now reach the drums while I look about."}
  umpire.done: {speaker: Umpire, text: "There you are. Well done."}

script:
  - {at: 0s, do: sound, id: ambience.farmland, as: air}
  - {at: 0s, do: music, id: tactics, layers: [bed, theme], as: theme}
  - {at: 0s, do: camera, id: yard, pos: [16.4, 11.4]}
  - {when: {event: control, result: taken}, times: 99, do: rescore}

  # Down the middle to half the reach, and round to the edge at that distance.
  - {at: 0.6s, do: bark, id: umpire.middle, actor: umpire}
  - {at: 1.6s, do: mark, name: distance}
  - {at: 1.6s, do: move, actor: wren, via: [[17.4, 11.2]], to: [14.5, 11], pace: 0.75}
  - {at: 7.6s, do: mark, name: angle}
  - {at: 7.6s, do: bark, id: umpire.edge, actor: umpire}
  - {at: 7.8s, do: move, actor: wren, via: [[14.36, 12.3], [14.01, 13.38]], to: [13.59, 14.18], pace: 0.5}

  # Behind the wall, which hides only someone low.
  - {at: 12s, do: move, actor: wren, via: [[14.6, 15.9], [16.2, 15.7]], to: [16.6, 13.7], pace: 0.8}
  - {at: 15s, do: bark, id: umpire.wall, actor: umpire}
  - {at: 17s, do: mark, name: cover}
  - {at: 17s, do: stance, actor: wren, stance: crouch}

  # From cover to cover, behind his gaze.
  - {at: 19.4s, do: bark, id: umpire.sweep, actor: umpire}
  - {at: 19.4s, do: objective, text: Reach the drums, pos: [10, 14.4]}
  - {at: 20s, do: mark, name: sweep}
  - {at: 20s, do: music, id: tactics, layers: [bed, theme, tension], sync: bar, as: theme}
  - {when: {event: objective, result: done}, do: stinger, id: victory}
  - {at: 20.4s, do: face, actor: umpire, facing: 16}
  - {at: 22.4s, do: face, actor: umpire, facing: -12}
  - {at: 24.4s, do: face, actor: umpire, facing: -34}
  - {at: 24.8s, do: move, actor: wren, via: [[16.2, 15.7]], to: [13, 16.4], pace: 0.8}
  - {at: 28s, do: face, actor: umpire, facing: 20}
  - {at: 30.4s, do: face, actor: umpire, facing: -14}
  - {at: 30.8s, do: move, actor: wren, to: [10, 14.4], pace: 0.6}
  - {when: {event: objective, result: done}, after: 0.8s, do: face, actor: umpire, facing: 42}
  - {when: {event: objective, result: done}, after: 1.2s, do: stance, actor: wren, stance: stand}
  - {when: {event: objective, result: done}, after: 1.2s, do: bark, id: umpire.done, actor: umpire}
  - {at: 38s, do: stop, name: air, fade: 2s}
  - {at: 38s, do: stop, name: theme, fade: 2s}

expect:
  - {at: 1s, value: hud.cone_range.state, is: outside}
  - {at: 7.5s, value: hud.cone_range.visibility, is: 0.75} # 6 m, and straight ahead
  - {at: 11.8s, value: hud.cone_range.distance_factor, near: 0.5, within: 0.01}
  - {at: 11.8s, value: hud.cone_range.visibility, near: 0.293, within: 0.005} # 6 m, and 32 degrees
  - {at: 16.8s, value: hud.cone_range.state, is: seen}
  - {from: 18s, to: 24s, value: hud.cone_range.visibility, is: 0}
  - {at: 18s, value: hud.cone_range.state, is: covered}
  - {event: objective, result: done, count: 1}
  - {event: order, count: 0}
