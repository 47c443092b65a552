format: 1

reactions:
  swing-light: {when: {event: swing, weight: light}, sound: swing.light}
  swing-heavy: {when: swing, unless: {event: swing, weight: light}, sound: swing.heavy}
  windup-glint: {when: {event: windup, telegraph: glint}, sound: windup.glint}
  windup-unblockable: {when: {event: windup, telegraph: unblockable}, sound: windup.peril, placed: false}
  struck-light: {when: {event: struck, weight: light}, sound: staff.hit, cue: staff.hit}
  struck-heavy: {when: {event: struck, weight: heavy}, sound: staff.hit.heavy, cue: staff.hit.heavy}
  struck-colossal: {when: {event: struck, weight: colossal}, sound: staff.hit.heavy} # its quake has the effect
  quake: {when: quake, sound: ground.quake, cue: snow.quake}
  roll: {when: {event: dodge, result: started}, sound: dodge.roll, cue: snow.kick}
  parry-raised: {when: {event: parry, result: started}, sound: swing.light}
  parried: {when: {event: parry, result: parried}, sound: staff.parry, cue: staff.parry}
  posture-broken: {when: staggered, sound: posture.break, cue: staff.break}
  finisher-begun: {when: {event: finisher, result: started}, sound: finisher.rise}
  finisher-landed: {when: {event: finisher, result: finished}, sound: temple.gong, cue: staff.verdict}
  transform-begun: {when: {event: transform, result: started}, sound: pyre.gather, cue: pyre.gather}
  transformed: {when: {event: transform, result: finished}, sound: pyre.roar, cue: pyre.eruption}
  cast-ember: {when: {event: cast, id: ember}, sound: pyre.burst, cue: ember.nova}
  cast-mend: {when: {event: cast, id: mend}, sound: mend.chime, cue: mend.bloom}
  cast-tide: {when: {event: cast, id: tide}, sound: swing.heavy}
