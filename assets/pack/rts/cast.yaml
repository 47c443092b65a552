format: 1

kinds:
  engineer:
    {name: Engineer, figure: engineer, health: 60, cost: 50, income: 5, supply: 2, builds: [engineer, soldier]}

  ore.seam: {name: Ore, figure: ore.seam, icon: ore, team: neutral, speed: 0, girth: 0.85, height: 1.6, ore: 900, vision: 0}

  # The Meridian Survey: square, pale and blue.
  mule:
    {name: Mule, figure: mule, voice: mule, engine: crawler, icon: unit.mule, troop: true, health: 60, speed: 4.2, girth: 0.42, height: 0.8, cost: 50, build_time: 2.5s,
     carries: 12, dig_time: 1.2s, builds: [relay, foundry]}
  lancer:
    {name: Lancer, figure: lancer, voice: pilot, engine: strider, icon: unit.lancer, troop: true, health: 150, speed: 3.4, girth: 0.42, height: 1.3, vision: 14, cost: 60, build_time: 1.5s,
     weapon: lancer.bolt, accuracy: 0.85, score: 10}
  kestrel:
    {name: Kestrel, figure: kestrel, voice: pilot, engine: skimmer, icon: unit.kestrel, troop: true, health: 90, speed: 5.5, girth: 0.55, height: 2.2, vision: 15, cost: 110, build_time: 2.5s,
     weapon: kestrel.rocket, score: 20}
  anvil:
    {name: Anvil, figure: anvil, voice: pilot, engine: tank.column, icon: unit.anvil, troop: true, health: 260, speed: 3, girth: 0.72, height: 1.2, vision: 12, cost: 180, build_time: 3.5s,
     weapon: anvil.shell, accuracy: 0.7, score: 30}
  titan:
    {name: Titan, figure: titan, voice: pilot, engine: walker.column, icon: unit.lancer, troop: true, health: 1800, speed: 3, girth: 1.25, height: 3.8, vision: 15, cost: 900, build_time: 12s,
     weapon: titan.lance, score: 150}
  keep:
    {name: Keep, figure: keep, icon: unit.keep, troop: true, health: 2500, speed: 0, girth: 2.8, height: 4, vision: 17, cost: 400, build_time: 12s,
     depot: true, supply: 80, builds: [mule]}
  relay: {name: Relay, figure: relay, icon: unit.relay, troop: true, health: 400, speed: 0, girth: 1.1, height: 3.6, vision: 12, cost: 100, supply: 20}
  foundry:
    {name: Foundry, figure: foundry, icon: unit.foundry, troop: true, health: 1200, speed: 0, girth: 2.2, height: 3, vision: 12, cost: 250, build_time: 6s,
     builds: [lancer, kestrel, anvil]}

  # The Thorn: pointed, dark and red.
  grub: {like: mule, name: Grub, figure: grub, voice: "", engine: swarm, team: red, builds: [spire]}
  skitter: {like: lancer, name: Skitter, figure: skitter, voice: "", engine: swarm, team: red, health: 115, height: 0.9, speed: 3.8, cost: 45, weapon: skitter.needle}
  shrike: {like: kestrel, name: Shrike, figure: shrike, voice: "", engine: swarm.winged, team: red, health: 80, weapon: shrike.barb}
  belcher: {like: anvil, name: Belcher, figure: belcher, voice: "", engine: swarm.heavy, team: red, health: 220, height: 1.5, weapon: belcher.glob}
  matriarch: {like: titan, name: Matriarch, figure: matriarch, voice: "", engine: swarm.heavy, team: red, health: 1300, girth: 1.5, height: 3.4, weapon: matriarch.scourge}
  hive: {like: keep, name: Hive, figure: hive, team: red, health: 1500, girth: 3, height: 5.5, supply: 200, builds: [grub, skitter, shrike, belcher]}
  spire: {like: relay, name: Spire, figure: spire, team: red, health: 450, supply: 0, weapon: shrike.barb}

weapons:
  lancer.bolt: {name: Bolt gun, damage: 10, range: 12.5, interval: 0.9s, length: 0.7, noise: 0, endless: true, missile: lancer.bolt, sound: war.bolt}
  kestrel.rocket: {like: lancer.bolt, name: Rocket pod, damage: 16, range: 14.5, interval: 1.9s, length: 0.4, missile: kestrel.rocket, sound: war.rocket}
  anvil.shell: {like: lancer.bolt, name: Howitzer, damage: 22, range: 19, interval: 2.7s, length: 1.1, missile: anvil.shell, sound: war.cannon, flash: war.muzzle}
  titan.lance: {like: lancer.bolt, name: Sun lance, damage: 30, range: 15, interval: 0.8s, length: 1.8, missile: titan.lance, sound: war.lance, flash: war.beam}
  skitter.needle: {like: lancer.bolt, name: Needler, damage: 5, range: 12, interval: 0.8s, length: 0.5, missile: skitter.needle, sound: war.needle}
  shrike.barb: {like: kestrel.rocket, name: Barb, damage: 14, missile: shrike.barb, sound: war.barb}
  belcher.glob: {like: anvil.shell, name: Bile mortar, damage: 15, length: 0.3, missile: belcher.glob, sound: war.belch, flash: war.belch}
  matriarch.scourge: {like: titan.lance, name: Scourge, damage: 26, length: 1.2, missile: matriarch.scourge, sound: war.scourge, flash: war.scourge}

missiles:
  lancer.bolt: {speed: 24, life: 0.7s, color: "#50c8ff", trail: 1.8, glow: 0.12, cue: war.spark, sound: war.bolt-hit}
  kestrel.rocket: {speed: 13, life: 1.5s, homing: true, color: "#fff0c8", glow: 0.13, wake: war.wake.rocket, cue: war.pop, sound: war.pop}
  anvil.shell: {speed: 13, life: 2s, gravity: 17, blast: 1.7, color: "#ffc060", glow: 0.17, wake: war.wake.shell, cue: war.shellburst, sound: war.shellburst}
  titan.lance: {speed: 32, life: 0.8s, blast: 1.2, color: "#90f0ff", trail: 5, glow: 0.26, cue: war.arc, sound: war.lance-hit}
  skitter.needle: {like: lancer.bolt, speed: 22, color: "#ff4830", trail: 1.4, cue: war.spark.red, sound: war.needle-hit}
  shrike.barb: {like: kestrel.rocket, speed: 12, color: "#ff7a30", wake: war.wake.barb, sound: war.barb-hit}
  belcher.glob: {like: anvil.shell, speed: 11, gravity: 13, color: "#ff3c90", glow: 0.24, wake: war.wake.glob, cue: war.bileburst, sound: war.bileburst}
  matriarch.scourge: {like: titan.lance, color: "#ff3860", cue: war.bileburst, sound: war.scourge-hit}
