# A horde in the tactical cell. Reyes is only told to repel: who comes, where they take cover and who falls are simulated.
format: 1
title: "Horde: hold the well square"
cell: tactical
duration: 40s
seed: 3

stage:
  reverb: street
  map: |
    ssssssOOOOOOOOOwwwwwww,,,rrrrrrrWWWWWWWW
    ssssssOOOOOOOOOwwwwwww,,,rrrrrrrWWWWWWWW
    ssssssOOOOOOOOOwwwwwww,,,rrrrrrrWWWWWWWW
    ssssssOOOOOOOOOwwwwwww,,,rrrrrrrWWWWWWWW
    s,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,GG,,,,,t
    s,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,GG,,,,,t
    s...............................GG.....t
    s...............................gg.....t
    s...............................gg.....t
    s...............................gg.....t
    s...............................gg.....t
    s...............................gg.....t
    s...............................GG.....t
    s,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,GG,,,,,t
    s,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,GG,,,,,t
    ssssssrrrrrrrrrrTTTTTTTTTT,,,ooooooooooo
    ssssssrrrrrrrrrrTTTTTTTTTT,,,ooooooooooo
    ssssssrrrrrrrrrrTTTTTTTTTT,,,ooooooooooo
    ssssssrrrrrrrrrrTTTTTTTTTT,,,ooooooooooo
  legend:
    ",": {surface: street.paving}
    s: {wall: true, surface: street.stone, height: 5}
    w: {wall: true, surface: street.white, height: 7}
    W: {wall: true, surface: street.white, height: 10}
    o: {wall: true, surface: street.ochre, height: 7}
    O: {wall: true, surface: street.ochre, height: 10}
    r: {wall: true, surface: street.rose, height: 7}
    t: {wall: true, surface: street.teal, height: 7}
    T: {wall: true, surface: street.teal, height: 8}
    G: {wall: true, surface: street.stone, height: 7}
    g: {above: [{from: 4.8, to: 7, surface: street.stone}]}
  ambient: 1
  props:
    - {id: street.arch, pos: [33, 9.5, 4.8]}
    - {id: street.doorway, pos: [39, 9.5, 0], facing: 180}
    - {id: street.scar, pos: [32, 5.4, 2.2], facing: 180}
    - {id: street.window, pos: [32, 13.6, 3.6], facing: 180}
    - {id: street.shop, pos: [11, 4, 0], facing: 90}
    - {id: street.windows, pos: [11, 4, 4.2], facing: 90}
    - {id: street.doorway, pos: [16.5, 4, 0], facing: 90}
    - {id: street.window, pos: [19.8, 4, 1.2], facing: 90}
    - {id: street.balcony, pos: [18, 4, 3.7], facing: 90}
    - {id: street.cornice, pos: [18.5, 4, 6.8], facing: 90}
    - {id: street.shop.blue, pos: [28.5, 4, 0], facing: 90}
    - {id: street.windows.green, pos: [28.5, 4, 4.3], facing: 90}
    - {id: street.shop.blue, pos: [12, 15, 0], facing: -90}
    - {id: street.windows.green, pos: [12, 15, 4.3], facing: -90}
    - {id: street.shop, pos: [21, 15, 0], facing: -90}
    - {id: street.windows, pos: [21, 15, 4.8], facing: -90}
    - {id: street.jars, pos: [30.6, 14.4], facing: -90}
    - {id: street.doorway, pos: [1, 9.5, 0]}
    - {id: street.bunting, pos: [17, 9.5, 6.2], facing: 6}
    - {id: street.laundry, pos: [27, 9.5, 6.6], facing: -5}
    - {id: street.tank, pos: [27, 2.6, 7]}
    - {id: street.dome, pos: [44, 3, 5]}
    - {id: street.belfry, pos: [46, 15, 3]}
    - {id: street.plume, pos: [56, 6, 0]}
    - {id: street.carrier, pos: [4.2, 6.2], facing: 3}
    - {id: street.bags, pos: [11.6, 7.2]}
    - {id: street.bags, pos: [11.6, 12.4]}
    - {id: street.block, pos: [19.5, 6.4]}
    - {id: street.car.yellow, pos: [22.5, 13.2], facing: 184}
    - {id: street.wreck, pos: [28.4, 6], facing: 170}
    - {id: street.scorch, pos: [28.4, 6]}
    - {id: street.rubble, pos: [15, 10.6], facing: 70}
    - {id: street.rubble, pos: [25, 9], facing: 200}
    - {id: street.puddle, pos: [18.6, 9.8]}
    - {id: street.tyres, pos: [16, 14.2]}

actors:
  - {id: reyes, name: Reyes, kind: point, pos: [7, 9.7], player: true}
  - {id: okafor, name: Okafor, kind: support, pos: [10.4, 12.4]}
  - {id: lind, name: Lind, kind: spotter, pos: [10.4, 7.1]}

kinds:
  point: {like: assaulter, accuracy: 0.8, health: 200}
  support: {like: assaulter, accuracy: 0.2, health: 240, grenades: 0, sight: 18, voice: okafor}
  spotter: {like: support, voice: lind}
  horde.rifleman: {health: 20, accuracy: 0.08} # many and frail
  horde.rusher: {speed: 2.6, sight: 7, accuracy: 0.25} # they hold their fire until they are close

weapons:
  kr7: {magazine: 60, reserve: 240, reload: 1.6s}
  militia-rifle: {damage: 5}

looks:
  dust: {sun: {heading: 163}} # down the street, in their faces

cues:
  environment.blaze: {light: {lux: 0}} # lost at noon
  muzzle.incoming: {cooldown: 0.5s, light: {lux: 0}} # so many, so close, would flicker

buses: # a crowd is loud
  music: {gain: -1.5dB}
  sfx: {gain: -2dB}

horde:
  waves: 2
  rate: 2.8
  players: 3
  spawning: 5s
  breather: 3s
  elites: 0.08
  gates: [{pos: [34, 9.5], spread: 2}, {pos: [30.5, 13], spread: 1.5}, {pos: [23.5, 1.5]}]
  objective: {name: The square, pos: [15, 9.6], radius: 2.5}

script:
  - {at: 0s, do: sound, id: ambience.street}
  - {at: 0s, do: score}
  - {at: 0s, do: cue, id: environment.blaze, for: 60s, pos: [27.2, 6.2, 1]}
  - {at: 0s, do: sound, id: ambience.blaze, pos: [27.2, 6.2, 1]}
  - {at: 0.3s, do: bark, id: okafor.street, actor: okafor}
  - {at: 0s, do: move, actor: reyes, to: [10.8, 9.7], pace: 0.7}
  # He lobs a grenade as each wave bunches, fires from the hip while it closes, and then picks off the rest.
  - {when: {event: wave, result: started}, times: 2, after: 3s, do: repel, actor: reyes, reach: 16}
  - {when: {event: wave, result: started}, times: 2, after: 3.6s, do: repel, actor: reyes, reach: 8}
  - {when: {event: wave, result: started}, times: 2, after: 10s, do: repel, actor: reyes, reach: 24}
  - {when: {event: wave, result: cleared}, do: repel, actor: reyes, reach: 0}
  - {when: {event: wave, result: cleared}, after: 0.6s, do: aim, actor: reyes, pos: [33, 9.5]}
  - {when: {event: wave, result: started, wave: 2}, do: mark, name: last-wave}
  - {when: {event: horde, result: won}, after: 0.8s, do: aim, actor: reyes, pos: [33, 9.5, 1.2]}
  - {when: {event: horde, result: won}, after: 1.6s, do: bark, id: okafor.after, actor: okafor}

expect:
  - {event: wave, result: started, wave: 1, rate: 3.808} # 2.8 x 1.36
  - {event: wave, result: started, wave: 2, rate: 4.265, elites: 2} # and x 1.12
  - {at: 39s, value: horde.kills, is: 42}
  - {event: hit, id: militia-rifle}
  - {event: horde, result: won, count: 1}
