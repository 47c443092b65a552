format: 1

reactions:
  arcade.jump: {when: jumped, player: actor, sound: arcade.jump}
  arcade.land: {when: landed, sound: arcade.land, cue: arcade.dust}
  arcade.pop: {when: {event: exploded, result: single}, sound: arcade.pop, cue: arcade.pop}
  arcade.boom: {when: {event: exploded, result: chain}, sound: arcade.pop, cue: arcade.boom}
  arcade.nova: {when: {event: exploded, result: last}, sound: arcade.boom, cue: arcade.nova}
  arcade.shatter: {when: {event: exploded, result: last}, kinds: [sun-idol], cue: arcade.shatter}
  arcade.wind-up: {when: {event: volley, result: winding}, sound: arcade.charge}
  arcade.volley: {when: {event: volley, result: fired}, sound: arcade.bolt}
  arcade.alarm: {when: {event: woke, result: boss}, sound: arcade.alarm, placed: false}
  arcade.rage: {when: enraged, sound: arcade.roar, cue: arcade.hurt}
  arcade.prize: {when: collected, unless: {event: collected, id: gem}, sound: arcade.power-up, placed: false, cue: arcade.twinkle}
  arcade.gem: {when: {event: collected, id: gem}, sound: arcade.gem, placed: false, cue: arcade.twinkle}
  arcade.checkpoint: {when: checkpoint, sound: arcade.checkpoint, placed: false, cue: arcade.twinkle}
  arcade.splash: {when: {event: sank, surface: jungle.river}, sound: arcade.splash, cue: arcade.splash}
  arcade.clear: {when: cleared, sound: arcade.fanfare, placed: false, cue: arcade.confetti}
  arcade.tick: {when: hit, speaker: target, kinds: [marksman, springer, pillbox, sun-idol, idol-fist], sound: arcade.tick}
  arcade.hurt: {when: hit, unless: {event: hit, id: fall}, speaker: target, kinds: [commando], sound: arcade.hurt, placed: false, cue: arcade.hurt}
  arcade.death: {when: died, kinds: [commando], sound: arcade.death, placed: false}
  arcade.respawn: {when: respawned, kinds: [commando], sound: arcade.respawn, placed: false}
