format: 1

# After a score step, the music plays the layers that it gives for the highest of these that holds.
states:
  exploration: {priority: 0, always: true}
  tension: {priority: 20, hold: 8s}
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
  score.showdown: {when: {event: showdown, result: planning}, trips: tension}
  score.poised: {when: poised, trips: tension}
  score.charge: {when: {event: breach, result: planted}, trips: tension}

  # A silent kill is not combat, so in the cells of stealth only the enemy can begin it.
  score.spotted: {when: spotted, cells: [stealth, tactics], team: theirs, trips: combat}
  score.alarm: {when: {event: alarm, result: sounded}, trips: combat}
  score.under-fire: {when: fired, team: theirs, trips: combat}
  score.blows: {when: hit, cells: [tactical, arpg, rts, arcade], trips: combat}
  score.breach: {when: {event: breach, result: blown}, trips: combat}
  score.windup: {when: windup, team: theirs, trips: combat}
  score.all-clear: {when: {event: alarm, result: silenced}, ends: combat}

  score.boss: {when: {event: woke, result: boss}, trips: boss}
  score.transformed: {when: {event: transform, result: started}, team: theirs, trips: boss}
  score.boss-falls: {when: {event: exploded, result: last}, ends: [boss, combat]}
