format: 1

reactions:
  swing-light: {when: {event: swing, weight: light}, sound: swing.light}
  swing-heavy: {when: swing, unless: {event: swing, weight: light}, sound: swing.heavy}
  windup-glint: {when: {event: windup, telegraph: glint}, sound: windup.glint}
  windup-unblockable: {when: {event: windup, telegraph: unblockable}, sound: windup.peril, placed: false}
  struck-light: {when: {event: struck, weight: light}, sound: staff.hit}
  struck-heavy: {when: {event: struck, weight: heavy}, sound: staff.hit.heavy}
  struck-colossal: {when: {event: struck, weight: colossal}, sound: staff.hit.colossal}
  quake: {when: quake, sound: ground.quake, cue: snow.quake}
  roll: {when: {event: dodge, result: started}, sound: dodge.roll, cue: snow.kick}
  parry-raised: {when: {event: parry, result: started}, sound: staff.guard}
  parried: {when: {event: parry, result: parried}, sound: staff.parry, cue: staff.parry}
  posture-broken: {when: staggered, sound: posture.break, cue: staff.break}
  finisher-begun: {when: {event: finisher, result: started}, sound: finisher.rise}
  finisher-landed: {when: {event: finisher, result: finished}, sound: temple.gong, cue: staff.verdict}
  transform-begun: {when: {event: transform, result: started}, sound: pyre.gather, cue: pyre.gather}
  transformed: {when: {event: transform, result: finished}, sound: pyre.roar, cue: pyre.eruption}
  cast-ember: {when: {event: cast, id: ember}, sound: ember.nova, cue: ember.nova, instead: cast}
  cast-mend: {when: {event: cast, id: mend}, sound: mend.chime, cue: mend.bloom, instead: cast}
  cast-tide: {when: {event: cast, id: tide}, sound: tide.cast, cue: tide.cast, instead: cast}
  struck-by-glaive: {when: {event: struck, weight: heavy}, kinds: [warden, warden.kindled], sound: glaive.hit, instead: struck-heavy}
  cut-light: {when: {event: struck, weight: light}, speaker: target, team: theirs, cue: staff.hit}
  cut-heavy: {when: {event: struck, weight: heavy}, speaker: target, team: theirs, cue: staff.hit.heavy} # a colossal one has its quake
  cut-ours: {when: struck, speaker: target, team: ours, cue: staff.wound}
  blocked: {when: {event: parry, result: early}, cue: staff.block}
  ember-catches: {when: {event: hit, id: ember}, cue: ember.cling, cue_at: target}
  pyre-blade: {when: windup, kinds: [warden.kindled], cue: pyre.blade}
  pyre-quake: {when: quake, kinds: [warden.kindled], cue: pyre.quake}
  brazier-lit: {when: {event: light, result: "on"}, cells: [arpg], sound: pyre.kindle, instead: lamp-switches}
  brazier-out: {when: {event: light, result: "off"}, cells: [arpg], sound: pyre.snuff, instead: lamp-switches}

  # Each built-in strike cuts the air in its own way.
  swing.staff.sweep: {when: {event: swing, id: staff.sweep}, sound: staff.sweep, instead: swing-light}
  swing.staff.return: {when: {event: swing, id: staff.return}, sound: staff.return, instead: swing-light}
  swing.staff.jab: {when: {event: swing, id: staff.jab}, sound: staff.jab, instead: swing-light}
  swing.staff.wheel: {when: {event: swing, id: staff.wheel}, sound: staff.wheel, instead: swing-heavy}
  swing.staff.crash: {when: {event: swing, id: staff.crash}, sound: staff.crash, instead: swing-heavy}
  swing.staff.verdict: {when: {event: swing, id: staff.verdict}, sound: staff.verdict, instead: swing-heavy}
  swing.glaive.cleave: {when: {event: swing, id: glaive.cleave}, sound: glaive.cleave, instead: swing-heavy}
  swing.glaive.reap: {when: {event: swing, id: glaive.reap}, sound: glaive.reap, instead: swing-heavy}
  swing.glaive.return: {when: {event: swing, id: glaive.return}, sound: glaive.return, instead: swing-heavy}
  swing.glaive.toll: {when: {event: swing, id: glaive.toll}, sound: glaive.toll, instead: swing-heavy}
  swing.pyre.fall: {when: {event: swing, id: pyre.fall}, sound: pyre.fall, instead: swing-heavy}
  swing.pyre.wave: {when: {event: swing, id: pyre.wave}, sound: pyre.wave, instead: swing-heavy}
  swing.pyre.wheel: {when: {event: swing, id: pyre.wheel}, sound: pyre.wheel, instead: swing-heavy}
  swing.pyre.reap: {when: {event: swing, id: pyre.reap}, sound: pyre.reap, instead: swing-heavy}
  swing.pyre.return: {when: {event: swing, id: pyre.return}, sound: pyre.return, instead: swing-heavy}
  swing.pyre.cleave: {when: {event: swing, id: pyre.cleave}, sound: pyre.cleave, instead: swing-heavy}

  # The interface.
  arpg.objective: {when: {event: objective, result: set}, cells: [arpg], sound: arpg.objective, placed: false, instead: objective-set}
  arpg.complete: {when: {event: objective, result: done}, cells: [arpg], sound: arpg.complete, placed: false, instead: objective-done}
  arpg.refused: {when: {event: order, result: refused}, player: actor, cells: [arpg], sound: arpg.refused, placed: false, instead: refused}
  arpg.low-health: {when: hit, player: target, speaker: target, below: 0.35, cells: [arpg], sound: arpg.low-health, placed: false, instead: low-health}
  arpg.died: {when: died, player: actor, cells: [arpg], sound: arpg.died, placed: false, instead: player-died}
  arpg.lock: {when: {event: locked, result: "on"}, player: actor, sound: arpg.lock, placed: false}
  arpg.unlock: {when: {event: locked, result: "off"}, player: actor, sound: arpg.unlock, placed: false}
  arpg.evaded: {when: {event: dodge, result: evaded}, player: actor, sound: arpg.evaded, placed: false}
  arpg.early: {when: {event: parry, result: early}, player: actor, sound: arpg.mistimed, placed: false}
  arpg.late: {when: {event: parry, result: late}, player: actor, sound: arpg.mistimed, placed: false}
  arpg.unblockable: {when: {event: parry, result: unblockable}, player: actor, sound: arpg.mistimed, placed: false}
