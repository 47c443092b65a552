format: 1

reactions:
  showdown-opens: {when: {event: showdown, result: planning}, sound: watch.stop, placed: false, slowmo: {to: 0.2, in: 0.35s, hold: 7200s}}
  showdown-starts: {when: {event: showdown, result: executing}, sound: watch.start, placed: false, slowmo: {to: 1, in: 0.3s}}
  showdown-strikes: {when: poised, sound: slowmo.in, placed: false, slowmo: {to: 0.4, in: 0.3s, hold: 20s, out: 1s}}
  showdown-closes: {when: {event: showdown, result: "off"}, sound: slowmo.out, placed: false, slowmo: {to: 1, in: 0.7s}}
  order-held: {when: planned, sound: typewriter.line, placed: false}
  ability-starts: {when: {event: ability, result: started}, sound: cloth.rustle}
  knife-thrown: {when: {event: ability, id: thrown-knife, result: used}, sound: throw.whirr}
  stone-thrown: {when: {event: ability, id: thrown-stone, result: used}, sound: throw.swish}
  satchel-lit: {when: {event: ability, id: satchel-charge, result: used}, sound: satchel.fuse}
  spade-lands: {when: {event: hit, id: spade-blow}, sound: spade.clang, cue: spade.rings}
  knife-lands: {when: {event: hit, id: thrown-knife}, cue: spade.rings}
  long-shot-lands: {when: {event: hit, id: long-shot}, cue: spade.rings}
  dressing-tied: {when: {event: healed, id: field-dressing}, sound: dressing.tie, cue: dressing.mends}
