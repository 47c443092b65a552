format: 1

reactions:
  arcade.jump: {when: jumped, player: actor, sound: arcade.jump}
  arcade.drop: {when: {event: jumped, result: down}, player: actor, sound: arcade.drop, instead: arcade.jump}
  arcade.land: {when: landed, sound: arcade.land, cue: arcade.dust}
  arcade.pop: {when: {event: exploded, result: single}, sound: arcade.pop, cue: arcade.pop}
  arcade.boom: {when: {event: exploded, result: chain}, sound: arcade.chain, cue: arcade.boom}
  arcade.nova: {when: {event: exploded, result: last}, sound: arcade.boom, cue: arcade.nova}
  arcade.shatter: {when: {event: exploded, result: last}, kinds: [sun-idol], cue: arcade.shatter}
  arcade.wind-up: {when: {event: volley, result: winding}, sound: arcade.charge}
  arcade.volley: {when: {event: volley, result: fired}, sound: arcade.bolt}
  arcade.fan: {when: {event: volley, id: idol.fan, result: fired}, sound: arcade.orb, instead: arcade.volley}
  arcade.ring: {when: {event: volley, id: idol.ring, result: fired}, sound: arcade.ring, instead: arcade.volley}
  arcade.spiral: {when: {event: volley, id: idol.spiral, result: fired}, sound: arcade.spiral, instead: arcade.volley}
  arcade.ambush: {when: {event: woke, result: minion}, kinds: [marksman, pillbox], sound: arcade.ambush}
  arcade.alarm: {when: {event: woke, result: boss}, sound: arcade.alarm, placed: false}
  arcade.rage: {when: enraged, sound: arcade.roar, cue: arcade.hurt}
  arcade.prize: {when: collected, unless: {event: collected, id: gem}, sound: arcade.power-up, placed: false, cue: arcade.twinkle}
  arcade.scatter: {when: {event: collected, id: scatter}, sound: arcade.take-scatter, placed: false, instead: arcade.prize}
  arcade.lance: {when: {event: collected, id: lance}, sound: arcade.take-lance, placed: false, instead: arcade.prize}
  arcade.comet: {when: {event: collected, id: comet}, sound: arcade.take-comet, placed: false, instead: arcade.prize}
  arcade.extra-life: {when: {event: collected, id: extra-life}, sound: arcade.extra-life, placed: false, instead: arcade.prize}
  arcade.heart: {when: {event: collected, id: heart}, sound: arcade.heart, placed: false, instead: arcade.prize}
  arcade.gem: {when: {event: collected, id: gem}, sound: arcade.gem, placed: false, cue: arcade.twinkle}
  arcade.checkpoint: {when: checkpoint, sound: arcade.checkpoint, placed: false, cue: arcade.twinkle}
  arcade.splash: {when: {event: sank, surface: jungle.river}, sound: arcade.splash, cue: arcade.splash}
  arcade.clear: {when: cleared, stinger: victory, sound: arcade.fanfare, placed: false, cue: arcade.confetti}
  arcade.tick: {when: hit, speaker: target, kinds: [marksman, springer, pillbox, sun-idol, idol-fist], sound: arcade.tick}
  arcade.hurt: {when: hit, unless: {event: hit, id: fall}, speaker: target, kinds: [commando], sound: arcade.hurt, placed: false, cue: arcade.hurt}
  arcade.death: {when: died, kinds: [commando], sound: arcade.death, placed: false, instead: player-died}
  arcade.respawn: {when: respawned, kinds: [commando], sound: arcade.respawn, placed: false, cue: arcade.twinkle, cue_at: actor}
  arcade.torch: {when: light, unless: {event: light, result: broken}, cells: [arcade], sound: arcade.torch, instead: lamp-switches}

  # The interface.
  arcade.objective: {when: {event: objective, result: set}, cells: [arcade], sound: arcade.objective, placed: false, instead: objective-set}
  arcade.complete: {when: {event: objective, result: done}, cells: [arcade], sound: arcade.complete, placed: false, instead: objective-done}
  arcade.refused: {when: {event: order, result: refused}, player: actor, cells: [arcade], sound: arcade.refused, placed: false, instead: refused}
  arcade.low-health: {when: hit, player: target, speaker: target, below: 0.34, cells: [arcade], sound: arcade.low-health, placed: false, instead: low-health}
