format: 1

cues:
  muzzle.bolt-rifle:
    like: muzzle.flash
    life: 0.9s
    shake: 0.12
    light: {lux: 2.5, radius: 5, life: 0.14}
    emitters:
      core: {life: [0.08, 0.11], size: [1.1, 0.5]}
      smoke: {size: [0.2, 1], colors: ["#f0ece0a0", "#d8d4c800"]}
      tracer: {speed: 150, size: 0.11}
  stone.lands:
    life: 1s
    emitters:
      puff: {count: 8, speed: [1, 2.4], spread: 80, drag: 4, size: [0.25, 0.9], colors: ["#f0e0b8c0", "#e0d0a800"]}
      ripple: {shape: streak, count: 22, life: [0.4, 0.45], speed: [7, 7.5], spread: 90, drag: 4, size: [0.06, 0.02], colors: ["#fff4d8", "#fff4d800"], glow: 1}
  satchel.blast:
    bucket: hero
    life: 3s
    shake: 0.8
    light: {lux: 9, radius: 11, color: "#ffa850", life: 0.3}
    emitters:
      flash: {shape: flare, count: 1, life: 0.045, speed: 0, size: [8, 3], colors: ["#fff0c0", "#ff9d3c00"], glow: 1.5}
      smoke: {count: 14, over: 0.12, life: [0.5, 0.88], radius: 0.7, speed: [2, 7], spread: 40, drag: 2, gravity: -1, size: [1.2, 2.8], colors: ["#30282400", "#302824f0", "#4a403ab0", "#6a605800"]}
      glare: {count: 3, life: [0.14, 0.22], speed: [1, 3], spread: 30, size: [3, 4.5], colors: ["#ff701090", "#e0400850", "#80200000"], glow: 0.8}
      fire: {shape: shard, count: 70, over: 0.04, life: [0.12, 0.3], radius: 0.4, speed: [3, 17], spread: 62, drag: 4.5, gravity: -4, size: [1.1, 0.15], colors: ["#ffc830", "#ff7010", "#d82808", "#401410"], glow: 0.4}
      sparks: {shape: streak, count: 60, life: [0.15, 0.45], speed: [7, 18], spread: 75, gravity: 12, drag: 1.4, size: [0.08, 0.03], colors: ["#fff8e0", "#ffb040", "#ff501000"], glow: 3}
      clods: {shape: shard, count: 36, life: [0.35, 0.6], speed: [4, 11], spread: 55, gravity: 14, drag: 0.6, bounce: 0.25, size: 0.22, colors: ["#3a2c20", "#3a2c20", "#3a2c2000"]}
  wreck.burns:
    bucket: background
    life: 6s
    emitters:
      smoke: {count: 14, over: 0.55, life: [0.35, 0.45], radius: 0.3, speed: [1, 1.7], spread: 12, size: [0.6, 1.9], colors: ["#2c262400", "#2c262418", "#2c2624b0", "#4a444070", "#5a545000"]}
      flames: {shape: shard, count: 90, over: 0.85, life: [0.08, 0.14], radius: 0.5, speed: [1.4, 2.8], spread: 14, size: [0.75, 0.12], colors: ["#ffd060", "#ff7018", "#c02800"], glow: 0.55}
  chimney.smokes:
    bucket: background
    life: 9s
    emitters:
      smoke: {count: 12, over: 0.55, life: [0.35, 0.45], speed: [0.5, 0.8], spread: 14, size: [0.35, 1.4], colors: ["#f0e8dc00", "#f0e8dc90", "#f0e8dc00"]}
  spade.rings:
    life: 0.7s
    shake: 0.2
    emitters:
      star: {shape: flare, count: 1, life: 0.25, speed: 0, size: [1.5, 0.6], colors: ["#fff8e0", "#ffd07000"], glow: 2}
      sparks: {shape: streak, count: 16, life: [0.3, 0.7], speed: [3, 6], spread: 180, drag: 4, size: [0.06, 0.02], colors: ["#fff8e0", "#ffc04000"], glow: 2}
  dressing.mends:
    life: 1.4s
    emitters:
      motes: {shape: flare, count: 14, over: 0.4, life: [0.4, 0.6], radius: 0.45, speed: [0.8, 1.6], spread: 12, size: [0.45, 0.1], colors: ["#e8ffd8", "#70e06000"], glow: 1.5}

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
