# The strategy showcase. The script only selects and gives orders: the harvest, the supply, what the fog hides and who
# shoots whom are all simulated.
format: 1
title: The Glass Pan
cell: rts
duration: 57s
seed: 3

stage:
  reverb: mesa
  map: |
    #####################################%%%%%###########################################%%%###%%###
    #%%%%%%%%%#######%%#%%%%%%%###%%%%%%%%B..%%%%%%%####%%%%%###########%%%%%%%%%%%####%%%%%%%%%%%%#
    #%C.%%%A%%%###%%%%%%%%,,,%%%%%%%%%%,s....t%%%B%%%%%%%%%%%%%%%%%%##%%%A%%%%A..A%%%%%s..C..A..B.%#
    #%..C...,,%%%%,,,,q,,R,,,,,,,,,,,,,,.......C...%%%#########%%%B%%%A....C.......B..............%#
    #%%.....,,R,,,,,,,,,,,,,,,,R,,,F,,F,..........A%%###########%%%.C...f....f...................%%#
    #%%C...B,,,,,,,R,,,,,,R,,F,,,R,,,,,,B..........%%###########%%%....................f........C%%#
    #%%....,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,..........%%###########%%%C......g.......p........f......%%
    #%%...C,,,,,,R,,,,,,,,,,F,,,,,,,,,,,,,A.......C%%%##########%%%.............f....g...H....f..s%%
    #%B....,,,q,,,,,,,,,,,,,,,,q,,,,,,,,F,....f.....%%##########%%B.........H...............P.....%%
    #%.....,,,,,,,,,F,,,,,,,,,,,,,,,,q,,,,..f.......B%%########%%%................................%%
    #%.....t.,,,,,,,,,,,R,,,,,,,,,,,,,,,,,C...........%%####%%%%%A.................p.............C%#
    #%A......C,,,,R,,G,,,,,,,,,,,,,,,,,,,........l...C%%%%%%%%%%..................................%#
    #%.....f...,,,,,,,,,,,,,77777,,,,,,,,B..f..........s..s.%C....................................%#
    %%%s.....f.t,,,,,,,,,,,,66666,,,,,,,.........f..............................................B%%#
    #%%..f.......B..,,,,,,,,55555,,,,,C............p.............................................%%#
    #%%.............C.,,A.,,44444.A.......f...p.............r....................................%%#
    #%%A......f.......t...C.33333...............................................................t%%#
    #%%.........P...........22222..............f..f..L......H....................................%%#
    #%C......L........f.....11111...........p....................................................%%#
    #%..f...........................f............P..............................................B%%#
    #%..........p.f......r.............H..r.............P..................................L.....%%#
    #%B.....................................p....................................................%##
    #%......g..............P.....H...................H..f.......................................A%##
    #%%s........f.......f................f.................................................r.....%##
    #%%.............P..........................P.................................................%##
    ##%.B..t..C.............l.r.......P...........l..............l..............................B%##
    ##%%%%%%%%%...................g............f.............L...................................%##
    ##%%%####%%C...g......................g......f...................r...r.....................s%%##
    ##%#######%%.............g.................P..............r.............r....................%%#
    ##%#######%%C.f...................g...................................r.................f...B%%#
    ##%#######%%.....L...................................................................l....f..%%#
    ##%%######%%........f.f.L......p...........................o.................................%%#
    ##%%######%%C...............l............f.........o.....r..........................r.....A..%%#
    ##%%#####%%%......................H...f..........................r........................%%%%##
    ##%%%%%%%%%A............................................................................B%%%%%##
    ##%%%%%%%C...........l..................r..r..........................................f..%%##%##
    ##%%B..A...r.................H.......r...........................o.......................%%##%%#
    ##%........................r........................r.....r......................p......C%%##%%#
    ##%B...............g.....g.............r.................................................%####%#
    #%.......................................................o..L............................%%###%#
    #%C.........t..A..........................o........................................H..r.A%%###%#
    #%.......C..,,,,.A..C...........................................l.........................%%%#%#
    #%...C...,,,F,,,,,,,,,A..C.......................l..............................g.........C%%%%#
    #%C..,,R,,,,,,,,,,,,,,,,,,,,B.......................................................l..L....s%%#
    %%.,,,,,,,,,,,,,,,,,,,,,,R,,,..............L..................................................%#
    #%,,,,,,,,,,,,,,,,,,,,,,,,,,,,A..................o...............r...........................C%#
    #%,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,B...........................r.........g.f.........P.....g....%%#
    #%,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,.........r...........................................f.....t%%#
    #%,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,........................................p....P...............%#
    #%F,,,,,,,,,,,,,,,,,,,,,,,,,,7654321....r....................................................C%#
    #%,,,,,,,,,,,,,,,,,,,,,,,,,,,7654321..................r....P.....................B..C..s..B...%#
    #%,,,,,,,,,,,,,,,,,,,,,,,,,,,7654321....o.....................L...r.f.....C..A...,,,,,,,,,,,C.%#
    #%,,,,,,,,,,,,,,,,,,,,,,,,,,,7654321..............r.....................A.,,,,,,,,,,,,,,,,,,,,%#
    #%%,,,,,,,,,,,=============,,7654321.......................P............,,,,,,F,,,,G,,,q,,,,,%%#
    #%%,,,,,,,,,,,=============,,7654321..............................p...t,,,,q,,,,R,,,,,,,,,,,,%##
    #%%,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,.........................f..........,F,,,,,,,,,,,F,,R,,,,F%##
    ##%,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,B....................f.............C,,,,,,F,,,,,,,,,,,,,,,%%##
    ##%,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,................g.f..........P......,,,,,,,,F,,,,,,,,,,,,,%%##
    ##%,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,.................................1234567,,,,,,,,,,,,,,,,F,%%%#
    ##%,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,C...................f.......f.....1234567,,,q,,,,,,,,,F,,,,%%%#
    ##%,F,,,q,,,,,,,,,,,,,,,,,,,,,,,,..r............g........r.........1234567,,,,,,,,,,,F,,,,,,,%%#
    #%,,,,,,,,,,G,,,,,,,,,,,,,,,,,F,C..........f...............A.......1234567,,,,,,,,,,,,,,,,,,,%##
    #%,R,,,R,F,,,,,,,,,,,,,,,,,,,,,,...f...g................t..%%B..s..1234567,,F,,F,,,,,,,F,,,,,%##
    #%%,,,,,,,,,,,,,,,,,,,,,,,F,,,,B.....r...........f......%%%%%%%%%%.....,,,,,,,,,,,,F,,,,,,,,,%##
    #%%,,,,G,,,,,,F,,q,,,,,,,,,,,,,......................A.%%%######%%%A..A,,,,,,G,,,,,,,,,,,R,,,%##
    #%%F,q,,,,,,,,,,,,,R,,,,,,,,,A......r......P.........%%%#########%%....,,,,,,,,,,,,,,,,,,,,,,%##
    ##%,,,,,,,,,,,,,F,,,,,,,,,,,........................B%%###########%%B..,,,,,,,,,R,G,,,q,,,,q,%##
    %%%,,,,,,F,,,,,,,,,,,A..,t..........r.........B.....%%%###########%%..C,,,,,,,,,,,,,,,,,F,,,,%%%
    %%%A..A,,%,q,,R,,,,C...s.....B..t.....B....B..%%%t..%%%######%%##%%%....s,,,R,,,,,,,,,,,,,,,,%%%
    %%%%%%%%%%%%%%%%%%.....%..t..%%%%.A...%%B..%%%%%%%%%%%%%%%%%%%%%%%%%%%...,,,%%,R,q%%%%R,,,%%%%%%
    %%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%
    %%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%
  legend:
    "#": {height: 6.5}
    "%": {wall: true, height: 4.2}
    ",": &top {surface: mesa.top, height: 2.4}
    "=": {surface: mesa.plate, height: 2.4}
    "1": {surface: mesa.ramp, height: 0.3}
    "2": {surface: mesa.ramp, height: 0.6}
    "3": {surface: mesa.ramp, height: 0.9}
    "4": {surface: mesa.ramp, height: 1.2}
    "5": {surface: mesa.ramp, height: 1.5}
    "6": {surface: mesa.ramp, height: 1.8}
    "7": {surface: mesa.ramp, height: 2.1}
    A: {prop: mesa.crag}
    B: {prop: mesa.crag, facing: 100}
    C: {prop: mesa.crag, facing: 220}
    s: {prop: mesa.scree}
    t: {prop: mesa.scree, facing: 130}
    H: {prop: mesa.hoodoo, facing: 40}
    p: {prop: mesa.parasol}
    P: {prop: mesa.parasol, facing: 150}
    g: {prop: mesa.geode, facing: 70}
    o: {prop: mesa.crater, facing: 20}
    l: {prop: mesa.lichen}
    L: {prop: mesa.lichen, facing: 125}
    f: {prop: mesa.frond, facing: 30}
    r: {prop: mesa.pebbles, facing: 50}
    q: {<<: *top, prop: mesa.parasol, facing: 60}
    F: {<<: *top, prop: mesa.frond, facing: 80}
    G: {<<: *top, prop: mesa.geode}
    R: {<<: *top, prop: mesa.pebbles}
  ambient: 1
  lights:
    - {pos: [5.2, 53, 3.4], radius: 5.5, lux: 0.8, fixture: lamp.none}
    - {pos: [7.5, 47.8, 3.4], radius: 4.5, lux: 0.6, fixture: lamp.none}
  props:
    - {id: mesa.ribs, pos: [45, 25], facing: 20}
    - {id: mesa.ribs, pos: [60, 54], facing: -20}
    - {id: mesa.crates, pos: [13.5, 46.5], facing: 10}
    - {id: mesa.crates, pos: [12, 59.5], facing: -25}

actors:
  - {id: keep, kind: keep, pos: [14, 54], player: true, group: 5}
  - {id: mules, kind: mule, pos: [7.6, 54.4], count: 4, facing: 180, columns: 2, spacing: 1.8}
  - {id: haulers, kind: mule, pos: [9.2, 49.8], count: 4, facing: -135, columns: 3, spacing: 1.7}
  - {id: mason, kind: mule, pos: [17.5, 57]}
  - {id: rigger, kind: mule, pos: [18.5, 55.8]}
  - {id: forge, kind: foundry, pos: [22, 49.5], facing: 90, group: 4}
  - {id: relay1, kind: relay, pos: [17, 47]}
  - {id: relay2, kind: relay, pos: [15.5, 60.5]}
  - {id: seam1, kind: ore.seam, pos: [5.2, 56], facing: 30}
  - {id: seam2, kind: ore.seam, pos: [4.4, 53], facing: 100}
  - {id: seam3, kind: ore.seam, pos: [5.2, 50], facing: 200}
  - {id: seam4, kind: ore.seam, pos: [7, 47.6], facing: -40}
  - {id: seam5, kind: ore.seam, pos: [9.8, 46.2], facing: 70}
  - {id: lancers, kind: lancer, pos: [44, 48], count: 80, facing: -40, columns: 16}
  - {id: anvils, kind: anvil, pos: [40, 52.5], count: 16, facing: -40, columns: 8, group: 2}
  - {id: kestrels, kind: kestrel, pos: [36, 39.5], count: 18, facing: -20, columns: 6, group: 3}
  - {id: titans, kind: titan, pos: [47.6, 45], count: 2, facing: -40, spacing: 9}

  - {id: hive, kind: hive, pos: [71, 25], facing: 140}
  - {id: grubs, kind: grub, pos: [75.5, 22], count: 4}
  - {id: seam6, kind: ore.seam, pos: [76, 17.5]}
  - {id: seam7, kind: ore.seam, pos: [79, 19.5], facing: 80}
  - {id: seam8, kind: ore.seam, pos: [80, 23], facing: 170}
  - {id: spire1, kind: spire, pos: [64.5, 22.5], facing: 140}
  - {id: spire2, kind: spire, pos: [73, 32], facing: 140}
  - {id: swarm, kind: skitter, pos: [66.5, 31], count: 36, facing: 140, columns: 9}
  - {id: left, kind: skitter, pos: [64, 16.5], count: 36, facing: 120, columns: 9}
  - {id: right, kind: skitter, pos: [72, 38], count: 36, facing: 170, columns: 9}
  - {id: shrikes, kind: shrike, pos: [70, 18], count: 20, facing: 140, columns: 5}
  - {id: belchers, kind: belcher, pos: [78, 30], count: 10, facing: 160, columns: 4}
  - {id: queen, kind: matriarch, pos: [63.5, 26], facing: 140}
  - {id: consort, kind: matriarch, pos: [67.5, 36], facing: 160}

barks:
  adviser.trained: {cooldown: 60s} # once is enough, with a battle to report

cinematics:
  glass-pan:
    like: rivalry-post-match
    duration: 6.4s
    interactive: true
    mix: false
    chatter: true
    cast: {winner: "titans#2", loser: spire2}
    shots:
      - {at: 0s, rig: overhead.victory, pos: [67, 27], beat: field}
      - {at: 1.8s, framing: medium, subject: loser, target: winner, angle: 30, pitch: 12, distance: 13}
      - {at: 2.9s, framing: over-shoulder, subject: winner, target: loser, pitch: 14}
      - {at: 4s, framing: low, subject: winner, target: loser, angle: -55, pitch: -6, distance: 15, push: 0.15, orbit: 18, ease: out}
    animation: []
    titles:
      - {at: 0s, for: 1.8s, look: versus, text: The Keep, rival: The Hive}
      - {at: 4s, for: 2.4s, look: chapter, over: Victory, text: The Glass Pan is ours}
    audio:
      - {at: 0s, sound: cinema.whoosh.short, gain: -4dB}
      - {at: 2.8s, sound: sting.rivalry-post-match, gain: -2dB}
      - {at: 4s, sound: cinema.braam, gain: -5dB, for: 1.6s, fade_out: 0.8s}

script:
  # Harvest and build
  - {at: 0s, do: fog}
  - {at: 0s, do: fund, ore: 440}
  - {at: 0s, do: fund, team: red, ore: 600}
  - {at: 0s, do: sound, id: ambience.mesa}
  - {at: 0s, do: score, as: theme}
  - {at: 0s, do: mark, name: harvest}
  - {at: 0s, do: harvest, actors: [mules, haulers, grubs]}
  - {at: 0s, do: camera, id: overhead.low, pos: [10.5, 52]}
  - {at: 0.6s, do: bark, id: adviser.welcome}
  - {at: 2.6s, do: camera, id: overhead.near, pos: [17, 54], blend: 2.2s}
  - {at: 4.4s, do: select, box: [[16, 55], [20.5, 58.6]]}
  - {at: 5s, do: mark, name: build}
  - {at: 5s, do: build, actor: rigger, id: relay, pos: [26.5, 56.5]}
  - {at: 5.4s, do: build, actor: mason, id: foundry, pos: [21.6, 57.6]}

  # Train
  - {at: 7s, do: select, group: 5}
  - {at: 7s, do: rally, to: [5.2, 50]}
  - {at: 7.4s, do: train, id: mule}
  - {at: 10.6s, do: mark, name: train}
  - {at: 10.6s, do: select, group: 4}
  - {at: 10.6s, do: camera, id: overhead.near, pos: [24, 52], blend: 3s}
  - {at: 11s, do: rally, to: [38, 56]}
  - {at: 11.4s, do: train, id: lancer, count: 2, group: 1}
  - {at: 13s, do: train, id: kestrel, group: 3}

  # Scout
  - {at: 14.5s, do: camera, pos: [43, 47], blend: 2.4s}
  - {at: 16.4s, do: mark, name: scout}
  - {at: 16.3s, do: bark, id: pilot.scout, actor: kestrels}
  - {at: 16.4s, do: select, group: 3}
  - {at: 16.8s, do: march, to: [55, 31]}
  - {at: 17s, do: camera, id: overhead.wide, pos: [52, 40.5], blend: 3s}
  - {at: 18.2s, do: select, actors: [lancers, titans], assign: 1}
  - {when: sighted, do: mark, name: contact}
  - {when: sighted, after: 0.9s, do: march, group: 3, to: [41, 36]}
  - {at: 19.8s, do: assault, team: red, to: [46, 45]}
  - {at: 19.8s, do: assault, team: red, to: [22, 53], queue: true} # should nobody stop them
  - {at: 20s, do: rally, actors: hive, to: [56, 36]}
  - {at: 20s, every: 4s, times: 5, do: train, actor: hive, id: skitter, count: 2}

  # Fight
  - {at: 21s, do: select, box: [[36, 39], [54, 57]]}
  - {at: 21.4s, do: assault, to: [66, 29]}
  - {at: 23.5s, do: assault, group: 3, to: [58, 28]}
  - {at: 26s, do: mark, name: battle}
  - {at: 32.6s, do: bark, id: pilot.line, actor: lancers}
  - {at: 27.4s, do: camera, id: overhead.flank, pos: [54, 38]}
  - {at: 27.7s, do: slowmo, to: 0.35, in: 0.3s, hold: 2.2s, out: 0.5s}
  - {at: 30.2s, do: camera, id: overhead.wide, pos: [55, 39]}
  - {at: 32s, do: train, id: anvil, count: 2, group: 2}
  - {at: 34s, do: train, id: lancer, count: 4, group: 1}

  # Break through
  - {at: 36s, do: mark, name: breakthrough}
  - {at: 35.6s, do: bark, id: pilot.push, actor: titans}
  - {at: 36s, do: select, actors: [lancers, titans, anvils, kestrels]}
  - {at: 36.4s, do: march, to: [60, 34]}
  - {at: 36.8s, do: camera, id: overhead.charge, pos: [55, 37]}
  - {at: 36.9s, do: camera, id: overhead.charge, pos: [60, 33], blend: 5s}
  - {at: 39.5s, do: assault, to: [66, 29]}
  - {at: 41s, do: camera, id: overhead.siege, pos: [60, 35]}
  - {at: 41s, do: train, id: kestrel, count: 4, group: 3}
  - {at: 44.5s, do: assault, target: hive}
  - {at: 44.4s, do: bark, id: pilot.hive, actor: anvils}
  - {at: 45.6s, do: camera, id: overhead.siege, pos: [65, 31], blend: 3s}
  - {when: {event: died, actor: hive}, do: mark, name: victory}
  - {when: {event: died, actor: hive}, after: 0.2s, do: stop, name: theme, fade: 2s}
  - {when: {event: died, actor: hive}, do: slowmo, to: 0.3, in: 0.1s, hold: 1.2s, out: 0.8s}
  - {when: {event: died, actor: hive}, after: 1s, do: cinematic, id: glass-pan}
  - {when: {event: died, actor: hive}, after: 2.6s, do: bark, id: adviser.vacant}

expect:
  - {order: [{event: state, id: tension}, {event: state, id: combat}, {event: stinger, id: victory, result: played}]}
  - {event: order, result: refused, count: 0}
  - {event: cue, result: budget_exceeded, count: 0}
  - {order: [{event: cue, id: war.wake.rocket, result: spawned}, {event: cue, id: war.beam, result: spawned}, {event: cue, id: war.shellburst, result: spawned}]}
  - {event: bark, id: adviser.sighted, result: played, count: 1}
  - {event: bark, id: adviser.attacked, count: 0}
  - order:
      - {event: mined, actor: mules}
      - {event: delivered, actor: mules, target: keep}
      - {event: build, id: relay, result: finished}
      - {event: train, id: lancer, result: finished}
      - {event: sighted}
      - {event: burst, id: anvil.shell}
      - {event: died, actor: hive}

  # The harvest pays for the buildings, and the relay lifts the supply.
  - {at: 0s, value: hud.resources, is: 440}
  - {at: 5s, value: hud.resources, above: 500}
  - {at: 7s, value: hud.resources, below: 260}
  - {at: 14s, value: hud.resources.income, above: 20}
  - {at: 14s, value: hud.resources.workers, is: 11}
  - {at: 4.5s, value: hud.selection, is: 2}
  - {at: 8s, value: hud.build_menu.building, is: 3}
  - {at: 8s, value: hud.build_menu.affordable, below: 6}
  - {at: 10s, value: hud.resources.limit, is: 130}
  - {at: 11s, value: hud.resources.limit, is: 150}
  - {at: 12s, value: hud.build_menu.queued, is: 2}
  - {at: 12s, value: hud.groups, is: 4}
  - {at: 13s, value: hud.groups, is: 5}

  # The fog hides the enemy until the scouts reach it.
  - {from: 0s, to: 18s, value: hud.minimap.enemies, is: 0}
  - {at: 16s, value: hud.minimap.explored, below: 36}
  - {at: 30s, value: actor.hive.unseen, is: true}
  - {at: 52s, value: hud.minimap.explored, above: 44}

  # More than 200 are alive and shooting at once.
  - {from: 26s, to: 28s, value: hud.minimap.fighting, above: 200}
  - {at: 26s, value: hud.minimap.enemies, above: 100}
  - {at: 26s, value: hud.selection.activity, is: fighting}
  - {at: 53s, value: hud.minimap.enemies, below: 20}
  - {at: 53s, value: hud.resources.supply, below: 110}

  # The post-match plays through.
  - order:
      - {event: cinematic, id: glass-pan, result: started}
      - {event: shot, id: glass-pan, kind: rig}
      - {event: shot, id: glass-pan, kind: medium}
      - {event: shot, id: glass-pan, kind: over-shoulder}
      - {event: shot, id: glass-pan, kind: low}
      - {event: cinematic, id: glass-pan, result: finished}
  - {order: [{event: shot, kind: medium}, {event: died, actor: spire2}, {event: shot, kind: over-shoulder}]} # the last spire falls in its own shot
  - {at: 56s, value: cinematic.title, is: The Glass Pan is ours}
