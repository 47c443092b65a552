format: 1

# What follows from the engine's events. Footsteps, shots and impacts take theirs from the surface or weapon.
reactions:
  noticed-player: {when: noticed, player: target, sound: ui.noticed, placed: false}
  spotted-player: {when: spotted, player: target, sound: ui.spotted, placed: false}
  empty: {when: empty, sound: weapon.empty}
  equipped: {when: equipped, sound: weapon.draw}
  unequipped: {when: unequipped, sound: weapon.draw}
  grab: {when: takedown, sound: takedown.grab}
  strike: {when: {event: hit, id: takedown}, sound: takedown.strike, cue: blow.strike}
  wound: {when: hit, unless: {event: hit, id: takedown}, sound: impact.body, cue: blood.hit, speaker: target, body: person}
  fall: {when: died, sound: body.fall, body: person}
  bleed-out: {when: died, unless: {event: died, id: takedown}, cells: [tactical, stealth, tactics], body: person, after: 0.9s, cue: blood.pool}
  cast: {when: cast, sound: charm.cast}
  disguise: {when: disguised, sound: cloth.change, cue: cloth.swirl}
  door-opens: {when: {event: door, result: opened}, sound: door.open}
  door-closes: {when: {event: door, result: closed}, sound: door.close}
  lamp-breaks: {when: {event: light, result: broken}, sound: lamp.break, cue: debris.glass}
  lamp-shorts: {when: {event: light, result: broken}, cue: lamp.arc}
  lamp-switches: {when: light, unless: {event: light, result: broken}, sound: lamp.switch}
  objective-set: {when: {event: objective, result: set}, sound: ui.objective, placed: false}
  objective-done: {when: {event: objective, result: done}, sound: ui.complete, placed: false}
  built: {when: {event: build, result: finished}, sound: ui.ready, placed: false, body: person}
  ricochet: {when: impact, unless: {event: impact, surface: water}, cells: [tactical, stealth], chance: 0.12, sound: impact.ricochet}
  casing: {when: fired, cells: [tactical, stealth], player: actor, after: 0.45s, sound: weapon.casing}

  # The interface of any cell that gives nothing instead.
  lost-player: {when: lost, player: target, sound: ui.lost, placed: false}
  calmed-player: {when: calmed, team: theirs, cells: [stealth], sound: ui.calmed, placed: false}
  refused: {when: {event: order, result: refused}, player: actor, sound: ui.refused, placed: false}
  low-health: {when: hit, player: target, speaker: target, below: 0.35, sound: ui.low-health, placed: false}
  player-died: {when: died, player: actor, sound: ui.died, placed: false}
  control-taken: {when: {event: control, result: taken}, sound: ui.control-taken, placed: false}
  control-returned: {when: {event: control, result: returned}, sound: ui.control-returned, placed: false}
