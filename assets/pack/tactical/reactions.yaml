format: 1

reactions:
  sights-up: {when: {event: sights, result: raised}, player: actor, sound: weapon.sights}
  grenade-pin: {when: {event: grenade, result: primed}, sound: grenade.pin}
  grenade-throw: {when: {event: grenade, result: thrown}, sound: grenade.throw}
  grenade-bounce: {when: {event: bounced, id: frag}, sound: grenade.bounce}
  breach-planted: {when: {event: breach, result: planted}, sound: breach.fuse}
  breach-blown: {when: {event: breach, result: blown}, sound: breach.blast, cue: breach.blast}
  breach-kicked: {when: {event: breach, result: kicked}, sound: breach.kick, cue: breach.kick}
  cover-taken: {when: {event: cover, result: taken}, sound: cloth.rustle}
  marker-hit: {when: {event: hit, id: kr7}, player: actor, sound: ui.hit, placed: false}
  marker-head: {when: {event: fired, id: kr7, zone: head}, player: actor, sound: ui.head-shot, placed: false}
  marker-kill: {when: {event: hit, id: kr7, health: 0}, player: actor, sound: ui.kill, placed: false}
  marker-frag: {when: {event: hit, id: frag, health: 0}, player: actor, sound: ui.kill, placed: false}
