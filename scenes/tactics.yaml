# The tactics showcase. The script only gives orders: what the guards see, when the blows land and who is hurt are all
# simulated, and the slow motion is the showdown's own.
format: 1
title: The gun at Tollbrook
cell: tactics
duration: 45.5s
seed: 4

stage:
  reverb: farmland
  map: |
    ...................~~~......................
    .ffff..............~~~......................
    .ffff..............~~~......................
    .ffff..............~~~......................
    .ffff.............~~~~......................
    ..................~~~~......................
    ..................~~~~......................
    ..................~~~~......................
    ..................~~~~.......,,==,,,,,,,,...
    ....,,===,,,,,,..~~~~~.......,,==,,,,,,,,...
    ....,,===,,,,,,..~~~~........,,==,,,,,,,,...
    ....,,===,,,,,,...~~~..,,,,,,,,==,,,,,,,,,..
    ....,,===,,,,,,...~~~..,,,,,,,,==,,,,,,,,,..
    =================bBBBb======================
    =================bBBBb======================
    =================bBBBb======================
    .............,,...~~~...,,,,,,,,,,,,,,......
    .............,,...~~~...,,,,,,,,,,,,,,......
    .............,,...~~~...,,,,,,,,,,,,,,......
    .............,,...~~~...,,,,,,,,,,,,,,......
    .............,,..~~~~...,,,,,,,,,,,,TTT.....
    .............,,..~~~~.....,,,,,,,,,,TTT.....
    .wwwwwww.....,,..~~~................TTT.....
    .wwwwwww.....,,,,PPP,,,.....................
    .wwwwwww.....,,,,PPP,,,.............wwwwww..
    .wwwwwww.........~~~................wwwwww..
    .wwwwwww.........~~~....ffff........wwwwww..
    .wwwwwww.........~~~~...ffff........wwwwww..
    .wwwwwww.........~~~~...ffff........wwwwww..
    .................~~~~.......................
  legend:
    "=": {surface: lane}
    ",": {surface: trodden}
    w: {surface: wheat}
    f: {surface: furrows}
    "~": {surface: brook, height: -0.6, wall: true}
    b: {surface: setts, height: 0.2}
    B: {surface: brook, height: -0.6, above: [{from: 0.15, to: 0.4, surface: setts}]}
    P: {surface: brook, height: -0.6, above: [{from: -0.05, to: 0.1, surface: boards}]}
    T: {surface: trodden, above: [{from: 2.65, to: 2.8, surface: boards}]}
  props:
    # The farm.
    - {id: farmhouse, pos: [7.5, 7]}
    - {id: cottage, pos: [14.5, 3.6]}
    - {id: cabbages, pos: [3, 3]}
    - {id: village-well, pos: [12.6, 10]}
    - {id: woodpile, pos: [4.6, 10]}
    - {id: hay-cart, pos: [14.6, 7.6], facing: 20}
    - {id: apple-tree, pos: [1.6, 9.4]}
    - {id: poplar, pos: [8.5, 1.5]}
    - {id: poplar, pos: [10.6, 2.2], facing: 40}
    - {id: paling, pos: [1.8, 12.2]}
    - {id: paling, pos: [4.6, 12.2]}
    - {id: paling, pos: [10.6, 12.2]}
    - {id: field-wall, pos: [2.2, 16.6]}
    - {id: field-wall, pos: [5.2, 16.6], facing: 180}
    - {id: field-wall, pos: [8.2, 16.6]}
    - {id: field-wall, pos: [11.2, 16.6], facing: 180}
    - {id: haystack, pos: [10.4, 23.6]}
    - {id: haystack, pos: [9.4, 28.2], facing: 25}
    - {id: thicket, pos: [11.4, 19.9]}
    - {id: thicket, pos: [15.9, 18.3], facing: 70}
    - {id: thicket, pos: [1.4, 19.6], facing: 30}
    - {id: paling, pos: [2.5, 21.6]}
    - {id: paling, pos: [5.4, 21.6]}
    - {id: poppies, pos: [7.6, 20]}
    - {id: poppies, pos: [14.4, 27], facing: 60}
    - {id: scarecrow, pos: [4.6, 24.6], facing: 50}
    - {id: washing-line, pos: [2, 6.6], facing: 80}
    - {id: ewe, pos: [3.8, 20.2], facing: 30}
    - {id: ewe, pos: [5.6, 20.6], facing: 150}
    - {id: ewe, pos: [13, 28.6], facing: -20}
    # The brook and the lane.
    - {id: fingerpost, pos: [15.6, 12.4]}
    - {id: bridge-parapet, pos: [19.5, 12.9, 0]}
    - {id: bridge-parapet, pos: [19.5, 16.1, 0]}
    - {id: footbridge-rail, pos: [18.5, 23, 0]}
    - {id: footbridge-rail, pos: [18.5, 25, 0]}
    - {id: reeds, pos: [18.4, 18, -0.6]}
    - {id: reeds, pos: [20.4, 20.6, -0.6], facing: 90}
    - {id: reeds, pos: [17.4, 27.4, -0.6], facing: 40}
    - {id: reeds, pos: [21.4, 8.2, -0.6]}
    - {id: reeds, pos: [17.4, 9.6, -0.6], facing: 200}
    - {id: river-stones, pos: [18.6, 20.9, -0.7]}
    - {id: river-stones, pos: [20.2, 27.1, -0.6], facing: 120}
    - {id: river-stones, pos: [18.8, 6.9, -0.6], facing: 50}
    - {id: river-stones, pos: [20.5, 17.8, -0.7], facing: 200}
    - {id: telegraph-pole, pos: [2.9, 12.7]}
    - {id: telegraph-pole, pos: [12.9, 12.7]}
    - {id: telegraph-pole, pos: [22.9, 12.7], facing: -90}
    - {id: telegraph-pole, pos: [22.9, 2.7], facing: 90}
    # The checkpoint.
    - {id: toll-bar, pos: [23.8, 12.6], facing: 90}
    - {id: sentry-box, pos: [25, 12]}
    - {id: lookout-tower, pos: [37.5, 21.5, 0]}
    - {id: cottage, pos: [32.6, 5.6]}
    - {id: camp-flag, pos: [29, 11.2], facing: -30}
    - {id: ridge-tent, pos: [38.4, 7.6], facing: 90}
    - {id: ridge-tent, pos: [41.2, 18], facing: 90}
    - {id: ridge-tent, pos: [26, 8], facing: 90}
    - {id: camp-fire, pos: [36.4, 10.6]}
    - {id: army-lorry, pos: [30.6, 13.6], facing: 180}
    - {id: fuel-drums, pos: [34.2, 9]}
    - {id: fuel-drums, pos: [35.4, 12.2], facing: 70}
    - {id: map-table, pos: [27.2, 16.8]}
    - {id: shell-crates, pos: [33.9, 16.7], facing: 90}
    - {id: shell-crates, pos: [28.8, 8.8]}
    - {id: sandbag-wall, pos: [32.4, 22]}
    - {id: sandbag-wall, pos: [34.4, 21.4], facing: -35}
    - {id: sandbag-wall, pos: [23.6, 16.4]}
    - {id: field-wall, pos: [25.6, 22.3]}
    - {id: field-wall, pos: [28.6, 22.3], facing: 180}
    - {id: thicket, pos: [22.4, 19.6], facing: 20}
    - {id: thicket, pos: [30.8, 25.6]}
    - {id: thicket, pos: [21.8, 26.8], facing: 50}
    - {id: cabbages, pos: [26, 27.5]}
    - {id: poppies, pos: [33.6, 27.2], facing: 20}
    - {id: hedgerow, pos: [42.6, 26.4], facing: 90}
    - {id: hedgerow, pos: [41.8, 23], facing: 180}
    - {id: hedgerow, pos: [26, 3]}
    - {id: hedgerow, pos: [42.6, 10.6], facing: 90}
    - {id: apple-tree, pos: [28.2, 1.8], facing: 80}
    - {id: apple-tree, pos: [41.4, 3.2]}
    - {id: poplar, pos: [37.2, 2]}

actors:
  - {id: wren, name: Wren, kind: knife-thrower, pos: [6.2, 17.7], stance: crouch, player: true}
  - {id: corvin, name: Corvin, kind: long-rifle, pos: [3, 17.7], stance: crouch}
  - {id: odo, name: Odo, kind: demolisher, pos: [4.6, 17.8], stance: crouch}
  - {id: patrol, name: the patrol, kind: fusilier, pos: [16, 15], facing: 180}
  - {id: sentry, name: the sentry, kind: fusilier, pos: [15.8, 23.4], facing: 200}
  - {id: lookout, name: the lookout, kind: lookout-fusilier, pos: [36.5, 21.6, 2.8], facing: 185}
  - {id: commandant, name: the commandant, kind: commandant, pos: [26.4, 18.2], facing: 85}
  - {id: gunner, name: the gunner, kind: fusilier, pos: [30.2, 19.4], facing: 135}
  - {id: loader, name: the loader, kind: fusilier, pos: [33.2, 20.3], facing: 20}
  - {id: gun, name: the gun, kind: field-gun, pos: [31.9, 18.3], facing: 175}

kinds:
  lookout-fusilier: {like: fusilier, sight: 11, near_sight: 1.5, cone: 20, sweep: 22}

cameras:
  table: {like: isometric, fov: 39, distance: 72, heading: -110, pitch: 31, orbit: -1.5, hud: false}
  close: {like: isometric, fov: 18.5}
  field: {like: isometric, fov: 24.5, heading: -114, pitch: 40, orbit: 0.25}
  strike: {like: isometric, fov: 20, heading: -104, pitch: 32, orbit: 0.8}
  parting: {like: isometric, fov: 40, distance: 17, heading: -62, pitch: 21, lift: 0.2, orbit: 1.4, hud: false}

cinematics:
  tollbrook:
    like: campaign-opener
    duration: 6s
    interactive: true
    blend_out: 1s
    shots:
      - {at: 0s, rig: table, pos: [22, 16.5], beat: establishing}
      - {at: 2.4s, framing: close-up, subject: corvin, angle: -58, pitch: 8}
      - {at: 3.6s, framing: over-shoulder, subject: hero, target: patrol, pitch: 20, fov: 58, truck: -0.6}
      - {at: 4.8s, framing: action, subject: hero, target: patrol, angle: 150, pitch: 26, orbit: 14}
    animation: []
    titles: [{at: 0.3s, for: 2.1s, look: chapter, over: Operation Tollgate, text: The gun at Tollbrook}]
    audio: [{at: 0s, sound: sting.campaign-opener, gain: -5dB}]

script:
  - {at: 0s, do: sound, id: ambience.farmland, as: evening}
  - {at: 0s, do: score, as: theme}
  - {at: 0s, do: cue, id: chimney.smokes, for: 60s, pos: [5.5, 7.5, 6.3]}
  - {at: 0s, do: patrol, actor: patrol, route: [[3, 15], [15, 14.6]], pause: 3s, pace: 0.9}
  - {at: 0s, do: camera, id: close, pos: [9.4, 16.8]}
  - {at: 0s, do: cinematic, id: tollbrook, as: opening}
  - {when: {event: control, result: taken}, do: stop, name: opening}
  - {at: 3.2s, do: objective, text: Silence the gun at Tollbrook bridge, target: gun}
  - {at: 0.4s, do: bark, id: corvin.gun, actor: corvin}

  # Along the wall, under the nose of the patrol.
  - {at: 3s, do: mark, name: wall}
  - {at: 3s, do: move, actor: wren, via: [[10.4, 17.7]], to: [11.4, 19.9]}
  - {at: 4s, do: move, actor: odo, to: [12.4, 17.8]}
  - {at: 4.6s, do: move, actor: corvin, to: [10.2, 17.7]}
  - {at: 3.9s, do: bark, id: wren.wall, actor: wren}
  - {at: 5.7s, do: bark, id: odo.quiet, actor: odo}

  # A stone turns the sentry at the footbridge.
  - {at: 5.6s, do: camera, id: close, pos: [13.8, 23], blend: 2.4s}
  - {at: 7.8s, do: mark, name: stone}
  - {at: 7.8s, do: ability, actor: wren, id: thrown-stone, pos: [15.8, 26.4]}
  - {at: 8.8s, do: select, actors: [odo]}
  - {at: 9s, do: ability, actor: odo, id: spade-blow, target: sentry}
  - {at: 11.1s, do: bark, id: corvin.yours, actor: corvin}
  - {when: {event: hit, id: spade-blow}, do: mark, name: spade}

  # Over the brook, and low through the far zones.
  - {at: 12.4s, do: select, actors: [wren, corvin]}
  - {at: 12.8s, do: move, actor: wren, to: [22.2, 23.6]}
  - {at: 12.8s, do: move, actor: corvin, to: [21.2, 24.6]}
  - {at: 13.5s, do: move, actor: odo, to: [24.6, 25.2]}
  - {at: 14s, do: camera, id: field, pos: [27.6, 20.8], blend: 6s}
  - {at: 17s, do: mark, name: brook}
  - {at: 15.2s, do: bark, id: corvin.brook, actor: corvin}

  # One order each.
  - {at: 19.2s, do: bark, id: wren.plan, actor: wren}
  - {at: 20.4s, do: showdown}
  - {at: 20.55s, do: select, actors: [wren]}
  - {at: 20.65s, do: ability, actor: wren, id: thrown-knife, target: commandant, from: [22.4, 19.6]}
  - {at: 20.85s, do: select, actors: [corvin]}
  - {at: 20.95s, do: ability, actor: corvin, id: long-shot, target: lookout, from: [26.6, 23.2]}
  - {at: 21.15s, do: select, actors: [odo]}
  - {at: 21.25s, do: ability, actor: odo, id: satchel-charge, pos: [31.7, 20.2], from: [30.8, 25.6]}
  - {at: 21.5s, do: mark, name: plan}
  - {at: 21.65s, do: showdown, state: execute}
  - {at: 22s, do: mark, name: execute}
  - {at: 23.6s, do: bark, id: wren.now, actor: wren}
  - {at: 22.4s, do: camera, id: strike, pos: [29.4, 20.6], blend: 3s}
  - {when: {event: burst, id: satchel-charge}, do: mark, name: blows}

  # The patrol comes running, and catches Wren in the open.
  - {when: {event: died, actor: gun}, do: move, actor: patrol, to: [23.2, 14.6], stance: sprint}
  - {when: {event: died, actor: gun}, do: face, actor: patrol, to: [25.2, 18.4], queue: true}
  - {at: 28.4s, do: select, actors: [wren]}
  - {when: {event: died, actor: gun}, after: 1.6s, do: objective, text: Take the commandant's map, pos: [26, 17.1], radius: 0.5}
  - {at: 28.4s, do: move, actor: wren, to: [24.6, 18.4], stance: stand, pace: 0.7}
  - {at: 28.4s, do: camera, id: close, pos: [24.4, 18.4], blend: 2.4s}
  - {when: {event: died, actor: patrol}, do: move, actor: odo, to: [27.5, 24.7], stance: stand, pace: 0.5}
  - {when: {event: hit, target: wren}, do: mark, name: wound}
  - {when: {event: hit, target: wren}, do: select, actors: [corvin]}
  - {when: {event: hit, target: wren}, after: 0.2s, do: ability, actor: corvin, id: long-shot, target: patrol}
  - {when: {event: died, actor: patrol}, do: stance, actor: wren, stance: crouch}
  - {when: {event: died, actor: patrol}, after: 0.3s, do: ability, actor: corvin, id: field-dressing, target: wren, stance: sprint}
  - {when: healed, do: mark, name: dressing}
  - {when: healed, after: 0.5s, do: select, actors: [wren]}
  - {when: healed, after: 0.5s, do: move, actor: wren, to: [26, 17.1], stance: stand}
  - {when: healed, after: 1s, do: move, actor: corvin, via: [[23.4, 22]], to: [25, 23.5], stance: stand}
  - {when: healed, after: 1s, do: face, actor: corvin, facing: 105, queue: true}
  - {when: healed, after: 2s, do: face, actor: odo, facing: 135}
  - {when: healed, after: 2.8s, do: move, actor: wren, via: [[24.6, 18.6], [23.4, 22.4], [24.4, 24.4]], to: [26.1, 24.4], stance: sprint, pace: 0.8}
  - {when: healed, after: 2.8s, do: stance, actor: wren, stance: stand, queue: true}
  - {when: healed, after: 2.8s, do: face, actor: wren, facing: 120, queue: true}
  - {when: healed, after: 3s, do: select, actors: []}
  - {when: healed, after: 2.6s, do: camera, id: parting, pos: [27.8, 22.2], blend: 3s}
  - {when: healed, after: 3.5s, do: bark, id: wren.map, actor: wren}
  - {when: healed, after: 5.9s, do: bark, id: odo.supper, actor: odo}
  - {at: 43.5s, do: mark, name: parting}
  - {at: 39s, do: stinger, id: victory}
  - {at: 39s, do: stop, name: theme, fade: 2s}
  - {at: 43.2s, do: stop, name: evening, fade: 2s}

expect:
  - {order: [{event: state, id: tension}, {event: state, id: combat}, {event: stinger, id: victory, result: played}]}
  - {at: 1s, value: hud.party, is: 3}
  - {from: 0s, to: 27s, value: actor.patrol.state, is: calm}
  - {from: 0s, to: 9s, value: actor.sentry.state, is: calm}
  - {at: 5s, value: hud.command_queue, is: 3}
  - {at: 7.5s, value: hud.party.hidden, is: 1}
  - {at: 10s, value: actor.sentry.state, is: suspicious}
  - {at: 10s, value: hud.party.selected, is: 3}
  - {from: 0s, to: 25s, value: actor.commandant.suspicion, is: 0}
  - {at: 21.5s, value: hud.showdown, is: planning}
  - {at: 21.5s, value: hud.command_queue.waiting, is: 3}
  - {at: 21.5s, value: time.dilation, is: 0.2}
  - {at: 23s, value: hud.showdown, is: executing}
  - {at: 27s, value: time.dilation, is: 0.4}
  - {at: 27.1s, value: actor.commandant.health, is: 60} # all five fall together
  - {at: 27.1s, value: actor.lookout.health, is: 60}
  - {at: 27.1s, value: actor.gun.health, is: 150}
  - {at: 27.3s, value: actor.commandant.state, is: dead}
  - {at: 27.3s, value: actor.lookout.state, is: dead}
  - {at: 27.3s, value: actor.gun.state, is: dead}
  - {at: 29s, value: hud.showdown, is: "off"}
  - {at: 25s, value: hud.party.charges, is: 2}
  - {at: 29s, value: hud.party.charges, is: 1}
  - {at: 34s, value: hud.party.health, below: 60}
  - {at: 40s, value: hud.party.health, is: 80}
  - {event: spotted, count: 1}
  - {event: died, count: 7}
  - {event: objective, result: done, count: 2}
  - {event: order, count: 0}
  - {event: cue, result: budget_exceeded, count: 0}
  - order:
      - {event: cue, id: satchel.blast, result: spawned}
      - {event: cue, id: environment.blaze, result: spawned}
      - {event: cue, id: muzzle.bolt-rifle, result: spawned}
  - {order: [{event: bark, id: wren.planned, result: played}, {event: bark, id: corvin.planned, result: played}, {event: bark, id: odo.planned, result: played}]}
  - order:
      - {event: heard, actor: sentry, id: burst}
      - {event: died, actor: sentry, id: spade-blow}
      - {event: showdown, result: executing}
      - {event: ability, id: satchel-charge, result: started}
      - {event: ability, id: long-shot, result: started}
      - {event: ability, id: thrown-knife, result: started}
      - {event: hit, target: wren}
      - {event: healed, target: wren}

  # The cinematics play through, and hand the picture back.
  - order:
      - {event: cinematic, id: tollbrook, result: started}
      - {event: shot, id: tollbrook, kind: rig}
      - {event: shot, id: tollbrook, kind: close-up}
      - {event: shot, id: tollbrook, kind: over-shoulder}
      - {event: shot, id: tollbrook, kind: action}
      - {event: cinematic, id: tollbrook, result: finished}
  - {at: 2s, value: cinematic.title, is: The gun at Tollbrook}
  - {from: 7s, to: 45s, value: cinematic.hud, is: 1}
