format: 1

reactions:
  sights-up: {when: {event: sights, result: raised}, player: actor, sound: weapon.sights}
  sights-down: {when: {event: sights, result: lowered}, player: actor, sound: weapon.sights-down}
  grenade-pin: {when: {event: grenade, result: primed}, sound: grenade.pin}
  grenade-throw: {when: {event: grenade, result: thrown}, sound: grenade.throw}
  grenade-bounce: {when: {event: bounced, id: frag}, sound: grenade.bounce}
  breach-planted: {when: {event: breach, result: planted}, sound: breach.fuse}
  breach-blown: {when: {event: breach, result: blown}, sound: breach.blast, cue: breach.blast}
  breach-kicked: {when: {event: breach, result: kicked}, sound: breach.kick, cue: breach.kick}
  cover-taken: {when: {event: cover, result: taken}, sound: cloth.rustle}
  cover-left: {when: {event: cover, result: peeked}, sound: gear.rattle}
  dazed: {when: dazed, sound: tactical.dazed}
  gear-rattles: {when: footstep, cells: [tactical], player: actor, after: 50ms, sound: gear.rattle}
  flyby: {when: fired, cells: [tactical], player: target, chance: 0.4, sound: shot.flyby, placed: false}
  marker-hit: {when: {event: hit, id: kr7}, player: actor, sound: tactical.hit, placed: false}
  marker-head: {when: {event: fired, id: kr7, zone: head}, player: actor, sound: tactical.head-shot, placed: false}
  marker-kill: {when: {event: hit, id: kr7, health: 0}, player: actor, sound: tactical.kill, placed: false}
  marker-frag: {when: {event: hit, id: frag, health: 0}, player: actor, sound: tactical.kill, placed: false}

  # The interface.
  tactical.objective: {when: {event: objective, result: set}, cells: [tactical], sound: tactical.objective, placed: false, instead: objective-set}
  tactical.complete: {when: {event: objective, result: done}, cells: [tactical], sound: tactical.complete, placed: false, instead: objective-done}
  tactical.refused: {when: {event: order, result: refused}, player: actor, cells: [tactical], sound: tactical.refused, placed: false, instead: refused}
  tactical.spotted: {when: spotted, player: target, cells: [tactical], sound: tactical.contact, placed: false, instead: spotted-player}
  tactical.low-health: {when: hit, player: target, speaker: target, below: 0.35, cells: [tactical], sound: tactical.low-health, placed: false, instead: low-health}
  tactical.died: {when: died, player: actor, cells: [tactical], sound: tactical.died, placed: false, instead: player-died}
  tactical.hurt: {when: hit, cells: [tactical], player: target, sound: tactical.hurt, placed: false, instead: wound}
  tactical.unwarned: {when: noticed, cells: [tactical], instead: noticed-player} # its HUD shows no suspicion
  tactical.unrelieved: {when: lost, cells: [tactical], instead: lost-player}
