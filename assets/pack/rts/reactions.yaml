format: 1

reactions:
  war-wreck: {when: died, kinds: [mule, lancer, kestrel, anvil], cue: war.wreck, sound: war.wreck}
  war-shatter: {when: died, kinds: [grub, skitter, shrike, belcher], cue: war.shatter, sound: war.shatter}
  war-demolition: {when: died, kinds: [titan, matriarch, relay, spire], cue: war.demolition, sound: war.demolition}
  war-collapse: {when: died, kinds: [keep, foundry, hive], cue: war.collapse, sound: war.collapse}
  war-blaze: {when: died, kinds: [keep, foundry, hive], cue: war.blaze}
  war-mined: {when: mined, kinds: mule, cue: war.chips, sound: war.dig}
  war-delivered: {when: delivered, kinds: mule, cue: war.delivery, sound: war.deliver}
  war-groundwork: {when: {event: build, result: started}, body: machine, cue: war.groundwork, sound: war.groundwork}
  war-built: {when: {event: build, result: finished}, body: machine, cue: war.groundwork, sound: war.complete}
  war-queued: {when: {event: train, result: queued}, kinds: [keep, foundry], sound: war.queue, placed: false}
  war-trained: {when: {event: train, result: finished}, kinds: [keep, foundry], cue: war.rollout, sound: war.rollout}
  war-selected: {when: selected, body: machine, sound: war.select, placed: false}
  war-commanded: {when: commanded, kinds: [mule, lancer, kestrel, anvil, titan, keep, foundry], sound: war.order, placed: false}
  war-assault: {when: {event: commanded, id: assault}, body: machine, team: ours, sound: war.assault, placed: false, instead: war-commanded}
  war-harvest: {when: {event: commanded, id: harvest}, body: machine, team: ours, sound: war.harvest, placed: false, instead: war-commanded}
  war-rally: {when: {event: commanded, id: rally}, body: machine, team: ours, sound: war.rally, placed: false, instead: war-commanded}
  war-refused: {when: {event: order, result: refused}, kinds: [mule, lancer, kestrel, anvil, titan, keep, foundry], sound: war.refuse, placed: false, instead: refused}
  war-sighted: {when: sighted, sound: war.alarm, placed: false}
  war-attacked: {when: died, cells: [rts], team: ours, sound: war.attacked, placed: false, instead: player-died}
  war-site-lost: {when: {event: build, result: lost}, team: ours, sound: war.cancelled, placed: false}
  war-queue-lost: {when: {event: train, result: lost}, team: ours, sound: war.cancelled, placed: false}
  war-keep-failing: {when: hit, cells: [rts], player: target, speaker: target, below: 0.35, sound: war.attacked, placed: false, instead: low-health}
  war-objective: {when: {event: objective, result: set}, cells: [rts], sound: war.objective, placed: false, instead: objective-set}
  war-achieved: {when: {event: objective, result: done}, cells: [rts], sound: war.achieved, placed: false, instead: objective-done}
