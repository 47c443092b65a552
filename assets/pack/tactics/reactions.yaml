format: 1

reactions:
  showdown-opens: {when: {event: showdown, result: planning}, sound: watch.stop, placed: false, slowmo: {id: showdown, hold: 7200s}}
  showdown-starts: {when: {event: showdown, result: executing}, sound: watch.start, placed: false, slowmo: {to: 1, in: 0.3s}}
  showdown-strikes: {when: poised, sound: slowmo.in, placed: false, slowmo: {id: showdown, to: 0.4, in: 0.3s, hold: 20s, out: 1s}}
  showdown-closes: {when: {event: showdown, result: "off"}, sound: slowmo.out, placed: false, slowmo: {to: 1, in: 0.7s}}
  order-held: {when: planned, sound: typewriter.line, placed: false}
  ability-starts: {when: {event: ability, result: started}, sound: cloth.rustle}
  knife-drawn: {when: {event: ability, id: thrown-knife, result: started}, sound: knife.draw, instead: ability-starts}
  stone-weighed: {when: {event: ability, id: thrown-stone, result: started}, sound: stone.weigh, instead: ability-starts}
  rifle-steadied: {when: {event: ability, id: long-shot, result: started}, sound: rifle.steady, instead: ability-starts}
  dressing-torn: {when: {event: ability, id: field-dressing, result: started}, sound: dressing.tear, instead: ability-starts}
  match-struck: {when: {event: ability, id: satchel-charge, result: started}, sound: satchel.light, instead: ability-starts}
  spade-hefted: {when: {event: ability, id: spade-blow, result: started}, sound: spade.heft, instead: ability-starts}
  knife-thrown: {when: {event: ability, id: thrown-knife, result: used}, sound: throw.whirr}
  stone-thrown: {when: {event: ability, id: thrown-stone, result: used}, sound: throw.swish}
  satchel-lit: {when: {event: ability, id: satchel-charge, result: used}, sound: satchel.fuse}
  satchel-lands: {when: {event: bounced, id: satchel-charge}, sound: satchel.thud}
  spade-lands: {when: {event: hit, id: spade-blow}, sound: spade.clang, cue: spade.rings}
  knife-lands: {when: {event: hit, id: thrown-knife}, cue: spade.rings}
  long-shot-lands: {when: {event: hit, id: long-shot}, cue: spade.rings}
  gun-ablaze: {when: died, kinds: [field-gun], after: 0.4s, cue: environment.blaze, cue_at: actor}
  gun-cooks-off: {when: died, kinds: [field-gun], after: 0.4s, cue: wreck.burns}
  dressing-tied: {when: {event: healed, id: field-dressing}, sound: dressing.tie, cue: dressing.mends}

  # The interface.
  tactics.objective: {when: {event: objective, result: set}, cells: [tactics], sound: tactics.objective, placed: false, instead: objective-set}
  tactics.complete: {when: {event: objective, result: done}, cells: [tactics], sound: tactics.complete, placed: false, instead: objective-done}
  tactics.refused: {when: {event: order, result: refused}, team: ours, cells: [tactics], sound: tactics.refused, placed: false, instead: refused}
  tactics.noticed: {when: noticed, speaker: target, team: ours, cells: [tactics], sound: tactics.noticed, placed: false, instead: noticed-player}
  tactics.spotted: {when: spotted, speaker: target, team: ours, cells: [tactics], sound: tactics.spotted, placed: false, instead: spotted-player}
  tactics.lost: {when: lost, speaker: target, team: ours, cells: [tactics], sound: tactics.lost, placed: false, instead: lost-player}
  tactics.low-health: {when: hit, speaker: target, team: ours, below: 0.35, cells: [tactics], sound: tactics.low-health, placed: false, instead: low-health}
  tactics.died: {when: died, team: ours, cells: [tactics], sound: tactics.died, placed: false, instead: player-died}
  tactics.select: {when: selected, cells: [tactics], sound: tactics.select, placed: false}
  tactics.order: {when: commanded, cells: [tactics], sound: tactics.order, placed: false}
  tactics.found: {when: found, cells: [tactics], sound: tactics.noticed, placed: false, instead: found}
