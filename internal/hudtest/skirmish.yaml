cell: tactical
duration: 20s
kinds:
  hero: {health: 140, weapon: rifle, lives: 3, charms: [heal, burn]}
  picket: {team: red, health: 20, sight: 13, score: 100}
  chief: {team: red, health: 600, sight: 18, weapon: rifle}
  recruit: {name: Recruit, cost: 50, build_time: 4s}
  bunker: {name: Bunker, cost: 500, speed: 0}
  miner: {income: 5, supply: 2, builds: [recruit, bunker]}
weapons:
  rifle: {name: Rifle, damage: 10, interval: 0.1s, magazine: 30, reserve: 90, reload: 2s}
charms:
  heal: {name: Heal, icon: leaf, will: 90, heal: 10}
  burn: {name: Burn, will: 25, cooldown: 5s}
stage:
  map: |
    ####################
    #..................#
    #..##..............#
    #..................#
    #..................#
    #..................#
    #..................#
    ####################
  ambient: 1
actors:
  - {id: otto, name: Otto, kind: miner, pos: [1.5, 6.5], panel: [6.5, 5.5], group: 2}
  - {id: kade, name: Kade, kind: hero, pos: [6.5, 4.5], player: true, group: 1}
  - {id: wren, name: Wren, kind: recruit, pos: [6.5, 1.5], group: 1}
  - {id: picket, name: Picket, kind: picket, pos: [12.5, 5.5], passive: true}
  - {id: chief, name: The Chief, kind: chief, pos: [16.5, 4.5], facing: 180, boss: true, passive: true}
script:
  - {at: 0.2s, do: objective, text: Take the pass, pos: [18.5, 4.5]}
  - {at: 0.2s, do: lock, actor: kade, target: chief}
  - {at: 0.3s, do: fire, actor: kade, target: picket, shots: 2}
  - {at: 1s, do: build, actor: otto, id: recruit, pos: [2.5, 6.5]}
  - {at: 1.5s, do: fire, actor: kade, target: chief, shots: 3}
  - {at: 2.5s, do: charm, actor: kade, id: burn}
  - {at: 2.5s, do: fire, actor: chief, target: kade, shots: 4}
  - {at: 3.4s, do: disguise, actor: kade, kind: picket}
  - {at: 3.5s, do: showdown}
  - {at: 3.5s, do: move, actor: wren, to: [9.5, 1.5]}
  - {at: 3.5s, do: move, actor: wren, to: [9.5, 2.5], queue: true}
  - {at: 3.5s, do: reload, actor: kade}
  - {at: 6s, do: showdown, state: execute}
  - {at: 6.2s, do: alarm, actor: chief}
  - {at: 10s, do: fire, actor: kade, target: chief, shots: 60}
