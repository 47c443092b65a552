format: 1

# After a score step, the music plays the layers that it gives for the highest of these that holds.
states:
  exploration: {priority: 0, always: true}
  tension: {priority: 20, hold: 12s}
  combat: {priority: 40, hold: 5s, snapshot: combat}
  boss: {priority: 50, snapshot: combat}
  cinematic: {priority: 60, snapshot: cinematic, rise: now}
  mind_palace: {priority: 80, snapshot: mind_palace, rise: now}

reactions:
  score.noticed: {when: noticed, team: theirs, trips: tension}
  score.heard: {when: heard, team: theirs, trips: tension}
  score.found: {when: found, team: theirs, trips: tension}
  score.lost: {when: lost, team: theirs, trips: tension}
  score.lamp: {when: {event: light, result: broken}, trips: tension}
  score.sighted: {when: sighted, trips: tension}
  score.showdown: {when: {event: showdown, result: planning}, trips: tension, stinger: plan}
  score.poised: {when: poised, trips: tension}
  score.charge: {when: {event: breach, result: planted}, trips: tension}

  # A silent kill is not combat, so in the cells of stealth only the enemy can begin it.
  score.spotted: {when: spotted, cells: [stealth, tactics], team: theirs, trips: combat}
  score.alarm: {when: {event: alarm, result: sounded}, trips: combat}
  score.under-fire: {when: fired, team: theirs, trips: combat}
  score.blows: {when: hit, cells: [tactical, arpg, rts, arcade], trips: combat}
  score.breach: {when: {event: breach, result: blown}, trips: combat, stinger: breach}
  score.windup: {when: windup, team: theirs, trips: combat}
  score.all-clear: {when: {event: alarm, result: silenced}, ends: combat}

  score.boss: {when: {event: woke, result: boss}, trips: boss}
  score.transforming: {when: {event: transform, result: started}, team: theirs, trips: combat, stinger: phase}
  score.transformed: {when: {event: transform, result: finished}, team: theirs, trips: boss}
  score.boss-falls: {when: {event: exploded, result: last}, kinds: [sun-idol], ends: [boss, combat]}

  # A stinger plays only if the music has a stinger of that name.
  score.defeat: {when: died, player: actor, cells: [tactical, stealth, tactics, arpg, arcade], stinger: defeat}
  score.takedown: {when: takedown, player: actor, stinger: takedown}
  score.execute: {when: {event: showdown, result: executing}, trips: tension, stinger: execute}
  score.break: {when: staggered, team: theirs, stinger: break}
  score.finisher: {when: {event: finisher, result: finished, fatal: true}, player: actor, ends: [boss, combat], stinger: victory}
  score.built: {when: {event: build, result: finished}, team: ours, stinger: built}
  score.base-won: {when: died, kinds: [keep, hive], team: theirs, stinger: victory}
  score.base-lost: {when: died, kinds: [keep, hive], team: ours, stinger: defeat}
  score.bonus: {when: {event: collected, id: extra-life}, stinger: bonus}
