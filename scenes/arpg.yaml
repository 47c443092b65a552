# The action RPG showcase. The Keeper fights by himself; Suen's steps hang on his wind-ups, as a player's would.
format: 1
title: The Ninth Gate, dusk
cell: arpg
duration: 46s
seed: 3

stage:
  reverb: temple
  map: |
    .......###############################WWWWWWWWWW
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................123455555555555W
    .......#........................123455555555555W
    ++++++++++++++++++++++++++++++++123455555555555W
    ++++++++++++++++++++++++++++++++123455555555555W
    ++++++++++++++++++++++++++++++++123455555555555W
    ++++++++++++++++++++++++++++++++123455555555555W
    .......#........................123455555555555W
    .......#........................123455555555555W
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
    .......#........................TTTTTTTTTTTTTTTW
    .......###############################WWWWWWWWWW
  legend:
    "+": {surface: flagstone}
    "#": {height: 3.2}
    W: {wall: true, height: 4.6}
    T: {surface: terrace, height: 1.75}
    "1": {surface: flagstone, height: 0.35}
    "2": {surface: flagstone, height: 0.7}
    "3": {surface: flagstone, height: 1.05}
    "4": {surface: flagstone, height: 1.4}
    "5": {surface: flagstone, height: 1.75}
  ambient: 0.6
  lights:
    - {pos: [5.2, 12.6, 1.42], radius: 4.5, lux: 0.6, fixture: temple.wick}
    - {pos: [5.2, 19.4, 1.42], radius: 4.5, lux: 0.6, fixture: temple.wick}
    - {pos: [8.7, 9.5, 1.42], radius: 4.5, lux: 0.6, fixture: temple.wick}
    - {pos: [8.7, 22.5, 1.42], radius: 4.5, lux: 0.6, fixture: temple.wick}
    - {pos: [17, 1.8, 1.42], radius: 4.5, lux: 0.6, fixture: temple.wick}
    - {pos: [24, 1.8, 1.42], radius: 4.5, lux: 0.6, fixture: temple.wick}
    - {pos: [15, 30.2, 1.42], radius: 4.5, lux: 0.6, fixture: temple.wick}
    - {pos: [25, 30.2, 1.42], radius: 4.5, lux: 0.6, fixture: temple.wick}
    - {pos: [37.5, 11.5, 3.17], radius: 4.5, lux: 0.6, fixture: temple.wick}
    - {pos: [37.5, 20.5, 3.17], radius: 4.5, lux: 0.6, fixture: temple.wick}
    - {pos: [30.6, 13, 1.5], radius: 7, lux: 0.9, fixture: temple.coals}
    - {pos: [30.6, 19, 1.5], radius: 7, lux: 0.9, fixture: temple.coals}
    - {pos: [13, 2.6, 1.5], radius: 7, lux: 0.9, fixture: temple.coals}
    - {pos: [11.5, 29.2, 1.5], radius: 7, lux: 0.9, fixture: temple.coals}
    - {pos: [28.5, 2.6, 1.5], radius: 7, lux: 0.9, fixture: temple.coals}
    - {pos: [29, 29.2, 1.5], radius: 7, lux: 0.9, fixture: temple.coals}
    - {id: lantern, pos: [20.5, 16, 7.35], radius: 15, lux: 0.6, fixture: temple.globe, color: "#ffd0a0"}
    - {id: moon, pos: [20.5, 16, 9], radius: 17, lux: 0.58, fixture: lamp.none, color: "#9cc4ff", on: false}
    - {id: blaze1, pos: [30.6, 13, 1.9], radius: 6, lux: 1.1, fixture: lamp.none, color: "#ffa028", on: false}
    - {id: blaze2, pos: [30.6, 19, 1.9], radius: 6, lux: 1.1, fixture: lamp.none, color: "#ffa028", on: false}
    - {id: blaze3, pos: [13, 2.6, 1.9], radius: 6, lux: 1.1, fixture: lamp.none, color: "#ffa028", on: false}
    - {id: blaze4, pos: [11.5, 29.2, 1.9], radius: 6, lux: 1.1, fixture: lamp.none, color: "#ffa028", on: false}
    - {id: blaze5, pos: [28.5, 2.6, 1.9], radius: 6, lux: 1.1, fixture: lamp.none, color: "#ffa028", on: false}
    - {id: blaze6, pos: [29, 29.2, 1.9], radius: 6, lux: 1.1, fixture: lamp.none, color: "#ffa028", on: false}
  props:
    - {id: temple.hall, pos: [43, 16], facing: 180}
    - {id: temple.gate, pos: [7.5, 16]}
    - {id: temple.tower, pos: [38.5, 4], facing: 180}
    - {id: temple.tower, pos: [3, 5]}
    - {id: temple.bell, pos: [20, 29.8], facing: 90}
    - {id: temple.garland, pos: [20.5, 16, 0.15]} # off the floor, so that its rope throws no shadow
    - {id: temple.lion, pos: [30.9, 10.6], facing: 180}
    - {id: temple.lion, pos: [30.9, 21.4], facing: 180}
    - {id: temple.balustrade, pos: [32.2, 8.9]}
    - {id: temple.balustrade, pos: [32.2, 23.1]}
    - {id: temple.coping, pos: [11, 0.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [11, 31.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [17, 0.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [17, 31.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [23, 0.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [23, 31.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [29, 0.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [29, 31.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [35, 0.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [35, 31.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [7.5, 5, 3.2]}
    - {id: temple.coping, pos: [7.5, 11, 3.2]}
    - {id: temple.coping, pos: [7.5, 21, 3.2]}
    - {id: temple.coping, pos: [7.5, 27, 3.2]}
    - {id: temple.lantern, pos: [5.2, 12.6]}
    - {id: temple.lantern, pos: [5.2, 19.4]}
    - {id: temple.lantern, pos: [8.7, 9.5]}
    - {id: temple.lantern, pos: [8.7, 22.5]}
    - {id: temple.lantern, pos: [17, 1.8]}
    - {id: temple.lantern, pos: [24, 1.8]}
    - {id: temple.lantern, pos: [15, 30.2]}
    - {id: temple.lantern, pos: [25, 30.2]}
    - {id: temple.lantern, pos: [37.5, 11.5]}
    - {id: temple.lantern, pos: [37.5, 20.5]}
    - {id: temple.brazier, pos: [30.6, 13]}
    - {id: temple.brazier, pos: [30.6, 19]}
    - {id: temple.brazier, pos: [13, 2.6]}
    - {id: temple.brazier, pos: [11.5, 29.2]}
    - {id: temple.brazier, pos: [28.5, 2.6]}
    - {id: temple.brazier, pos: [29, 29.2]}
    - {id: temple.banner, pos: [33, 11.6], facing: 180}
    - {id: temple.banner, pos: [33, 21.3], facing: 180}
    - {id: temple.banner, pos: [8.3, 6.5]}
    - {id: temple.banner, pos: [8.3, 24.5]}
    - {id: temple.banner, pos: [15, 1.3], facing: 90}
    - {id: temple.banner, pos: [26.5, 1.3], facing: 90}
    - {id: temple.banner, pos: [27, 30.7], facing: -90}
    - {id: temple.banner, pos: [13, 30.7], facing: -90}
    - {id: temple.pine, pos: [9.5, 2.4], facing: 40}
    - {id: temple.maple, pos: [34, 5.5], facing: 120}
    - {id: temple.maple, pos: [35, 27], facing: 200}
    - {id: temple.pine, pos: [31, 26], facing: -100}
    - {id: temple.maple, pos: [4.5, 29], facing: -60}
    - {id: temple.maple, pos: [9, 27], facing: -20}
    - {id: temple.pine, pos: [21.8, 1.9], facing: 10}
    - {id: temple.drift, pos: [19, 1.4]}
    - {id: temple.drift, pos: [17, 30.6], facing: 3}
    - {id: temple.drift, pos: [23, 30.6], facing: 180}
    - {id: temple.drift, pos: [31.6, 7], facing: 90}
    - {id: temple.drift, pos: [31.6, 24], facing: -90}
    - {id: temple.drift, pos: [6.6, 9.5], facing: 90}
    - {id: temple.drift, pos: [6.6, 22.5], facing: 90}

actors:
  - {id: suen, name: Suen, kind: monk, pos: [3, 15.2], player: true}
  - {id: keeper, name: Orrun the Unsleeping, kind: warden, pos: [28.5, 16], facing: 180, boss: true}

kinds:
  monk: {lives: 9} # for whoever takes the controls

reactions:
  wound: {enabled: false} # each strike has its own sparks
  keeper-steps: {when: {event: footstep, actor: keeper}, sound: step.giant}

# A gust is wide enough to whirl round both fighters, or the keeper would hide it.
weathers:
  breeze: {far: [1.5, 3]}
cues:
  weather.gust:
    emitters:
      curls: {from: circle, radius: 2, swirl: 0.5}
      powder: {from: circle, radius: 2.2, swirl: 0.45}
      leaves: {from: circle, radius: 2.1, swirl: 0.4, count: 40, size: 0.17}
      skirt: null

cameras:
  summit: {rig: fixed, fov: 58, distance: 41, heading: -22, pitch: 10, lift: 0.5, orbit: 1.6, cutaway: false, hud: false}
  approach: {rig: fixed, fov: 72, distance: 7, heading: -9, pitch: -9, lift: 0.8, lag: 4s, cutaway: false, hud: false}
  kindling: {rig: follow, fov: 74, distance: 6.3, heading: 143, pitch: -10, lift: 0.4, side: 0.7, orbit: -3, roll: -3, lag: 1s, hud: false}
  parting: {rig: fixed, fov: 72, distance: 5.6, heading: -14, pitch: -9, lift: 0.9, orbit: 1.2, cutaway: false}

# Both are interactive, so that a player who has the controls keeps them.
cinematics:
  ninth-gate:
    like: boss-intro
    duration: 8.5s
    interactive: true
    cast: {boss: keeper}
    blend_out: 0.8s
    shots:
      - {at: 0s, rig: summit, pos: [24, 16], beat: arena}
      - {at: 2.4s, rig: approach, subject: hero}
      - {at: 4s, framing: low, subject: boss, target: hero, push: 0.16, orbit: 14, ease: out}
      - {at: 6.6s, framing: over-shoulder, subject: hero, target: boss}
      - {at: 7.6s, framing: action, subject: hero, target: boss}
    animation: [{at: 4.1s, role: boss, gesture: roar}]
    titles:
      - {at: 0.2s, for: 2.2s, look: chapter, over: The last watch, text: The Ninth Gate}
      - {at: 4.2s, for: 2.4s, look: boss, text: "{boss}", under: Keeper of the Ninth Gate}
    properties: [{at: 4.3s, shake: 0}, {at: 4.6s, shake: 0.25}, {at: 5.8s, shake: 0, ease: out}]
    audio: [{at: 2s, sound: cinema.reverse, gain: -4dB}, {at: 4s, sound: sting.boss-intro}]
  verdict:
    like: finisher
    duration: 208t
    interactive: true
    mix: false
    chatter: true
    cast: {victim: keeper}
    blend_out: 1.6s
    shots:
      - {at: 0s, framing: medium, subject: hero, target: victim, push: 0.2}
      - {at: 34t, framing: action, subject: hero, target: victim, orbit: -20, roll: 4}
      - {at: 1.5s, framing: full, subject: victim, target: hero, angle: -32, pitch: -6, push: 0.12}
    slowmo: [{at: 34t, to: 0.25, in: 0.2s, hold: 1.8s, out: 0.5s}]

script:
  - {at: 0s, do: sound, id: ambience.summit, as: dusk}
  - {at: 0s, do: score, as: theme}
  - {at: 0s, do: weather, id: breeze}
  - {at: 0s, do: cue, id: environment.flame, pos: [30.6, 13, 1.3], for: 47s}
  - {at: 0s, do: cue, id: environment.flame, pos: [30.6, 19, 1.3], for: 47s}
  - {at: 0s, do: cue, id: environment.flame, pos: [13, 2.6, 1.3], for: 47s}
  - {at: 0s, do: cue, id: environment.flame, pos: [11.5, 29.2, 1.3], for: 47s}
  - {at: 0s, do: cue, id: environment.flame, pos: [28.5, 2.6, 1.3], for: 47s}
  - {at: 0s, do: cue, id: environment.flame, pos: [29, 29.2, 1.3], for: 47s}
  - {at: 0s, do: sound, id: brazier.crackle, pos: [30, 16, 1], as: dusk}
  - {at: 0.2s, do: sound, id: temple.gong, pos: [20, 29, 2]}

  # Through the gate.
  - {at: 0s, do: cinematic, id: ninth-gate, as: opening}
  - {when: {event: control, result: taken}, do: stop, name: opening}
  - {at: 0s, do: move, actor: suen, to: [21.5, 15.6]}
  - {at: 8s, do: lock, actor: suen, target: keeper}
  - {at: 8.3s, do: mark, name: duel}
  - {at: 2.5s, do: bark, id: suen.arrive, actor: suen}
  - {at: 5.3s, do: bark, id: keeper.challenge, actor: keeper}
  - {at: 8.6s, do: bark, id: suen.answer, actor: suen}

  # The cleave lands on its frame 46, so a parry from frame 43 is inside the window of 6.
  - {when: {event: windup, id: glaive.cleave}, after: 43t, do: parry, actor: suen}
  - {when: {event: parry, result: parried}, do: mark, name: parry}
  - {when: {event: parry, result: parried}, do: slowmo, to: 0.15, hold: 0.5s, out: 0.3s}
  - {when: {event: parry, result: parried}, after: 12t, do: attack, actor: suen, target: keeper, hits: 3}

  # Too early for the reap, and in time for its return.
  - {when: {event: windup, id: glaive.reap}, after: 31t, do: parry, actor: suen}
  - {when: {event: parry, result: early}, do: mark, name: early}
  - {when: {event: windup, id: glaive.return}, after: 25t, do: parry, actor: suen}
  - {when: {event: parry, id: glaive.return, result: parried}, after: 14t, do: charm, actor: suen, id: ember}
  - {when: {event: cast, id: ember}, do: move, actor: suen, to: [20.5, 18], watch: keeper, pace: 0.7}

  # Nothing parries the toll. A roll, and a heavy blow while the glaive is in the snow.
  - {when: {event: windup, id: glaive.toll}, do: mark, name: toll}
  - {when: {event: windup, id: glaive.toll}, after: 58t, do: dodge, actor: suen, toward: left}
  - {when: {event: quake, id: glaive.toll}, after: 10t, do: attack, actor: suen, target: keeper, heavy: true}
  - {when: {event: quake, id: glaive.toll}, after: 10t, do: attack, actor: suen, target: keeper, hits: 3, queue: true}
  - {when: staggered, do: mark, name: break}
  - {when: {event: staggered, actor: keeper}, times: 2, do: slowmo, to: 0.25, hold: 0.6s, out: 0.3s}
  - {when: {event: staggered, actor: keeper}, times: 2, do: halt, actor: suen}
  - {when: {event: staggered, actor: keeper}, times: 2, after: 45t, do: finisher, actor: suen, target: keeper}

  # The second phase.
  - {when: {event: transform, result: started}, do: slowmo, to: 0.3, hold: 0.4s, out: 0.3s}
  - {when: {event: transform, result: started}, after: 50t, do: camera, id: kindling, actor: keeper}
  - {when: {event: transform, result: finished}, do: mark, name: kindled}
  - {when: {event: transform, result: finished}, do: light, id: lantern, on: false}
  - {when: {event: transform, result: finished}, do: light, id: moon, on: true}
  - {when: {event: transform, result: finished}, do: light, id: blaze1, on: true}
  - {when: {event: transform, result: finished}, do: light, id: blaze2, on: true}
  - {when: {event: transform, result: finished}, do: light, id: blaze3, on: true}
  - {when: {event: transform, result: finished}, do: light, id: blaze4, on: true}
  - {when: {event: transform, result: finished}, do: light, id: blaze5, on: true}
  - {when: {event: transform, result: finished}, do: light, id: blaze6, on: true}
  - {when: {event: transform, result: finished}, after: 80t, do: camera}
  - {when: {event: windup, id: pyre.fall}, do: mark, name: leap}
  - {when: {event: windup, id: pyre.fall}, after: 68t, do: dodge, actor: suen, toward: right}
  - {when: {event: quake, id: pyre.fall}, after: 14t, do: attack, actor: suen, target: keeper, hits: 4}

  # Too late for the wheel. She answers from afar, rolls through the fire, and mends.
  - {when: {event: windup, id: pyre.wheel}, after: 48t, do: parry, actor: suen}
  - {when: {event: parry, result: late}, do: mark, name: late}
  - {when: {event: parry, result: late}, after: 60t, do: charm, actor: suen, id: tide}
  - {when: {event: swing, id: pyre.wave}, after: 6t, do: dodge, actor: suen, toward: forward}
  - {when: {event: swing, id: pyre.wave}, after: 40t, do: charm, actor: suen, id: mend}
  - {when: {event: cast, id: mend}, do: buff, actor: suen, id: regeneration, for: 2.5s}
  - {when: {event: cast, id: tide}, do: mark, name: tide}

  # Three parries break him.
  - {when: {event: windup, id: pyre.reap}, after: 33t, do: parry, actor: suen}
  - {when: {event: windup, id: pyre.return}, after: 25t, do: parry, actor: suen}
  - {when: {event: windup, id: pyre.cleave}, after: 37t, do: parry, actor: suen}
  - {when: {event: finisher, fatal: true}, do: cinematic, id: verdict}
  - {when: {event: finisher, fatal: true}, after: 34t, do: mark, name: finisher}
  - {when: {event: died, actor: keeper}, after: 0.6s, do: cue, id: pyre.ashes, actor: keeper}
  - {when: {event: died, actor: keeper}, after: 0.4s, do: bark, id: keeper.dying, actor: keeper}
  - {when: {event: died, actor: keeper}, after: 3.3s, do: bark, id: suen.farewell, actor: suen}
  - {when: {event: died, actor: keeper}, after: 2.6s, do: camera, id: parting, pos: [18, 16]}
  - {when: {event: died, actor: keeper}, after: 3.9s, do: move, actor: suen, to: [19.5, 15.4], pace: 0.5}
  - {at: 44s, do: stop, name: dusk, fade: 2s}
  - {when: {event: died, actor: keeper}, do: stop, name: theme, fade: 2s}
  - {when: {event: died, actor: keeper}, after: 2.6s, do: light, id: lantern, on: true}
  - {when: {event: died, actor: keeper}, after: 2.6s, do: light, id: moon, on: false}
  - {when: {event: died, actor: keeper}, after: 2.6s, do: light, id: blaze1, on: false}
  - {when: {event: died, actor: keeper}, after: 2.6s, do: light, id: blaze2, on: false}
  - {when: {event: died, actor: keeper}, after: 2.6s, do: light, id: blaze3, on: false}
  - {when: {event: died, actor: keeper}, after: 2.6s, do: light, id: blaze4, on: false}
  - {when: {event: died, actor: keeper}, after: 2.6s, do: light, id: blaze5, on: false}
  - {when: {event: died, actor: keeper}, after: 2.6s, do: light, id: blaze6, on: false}

expect:
  - {order: [{event: state, id: combat}, {event: state, id: boss}, {event: stinger, id: victory, result: played}]}
  - {at: 2s, value: hud.lock_on, is: none}
  - {at: 9s, value: hud.lock_on, is: keeper}
  - {at: 9s, value: hud.boss_health, is: 1100}
  - {at: 10.3s, value: hud.damage.callout, is: Parried}
  - {at: 10.3s, value: hud.boss_health.posture, is: 30}
  - {at: 12s, value: hud.stamina, below: 75}
  - {at: 12s, value: hud.damage, is: 27}
  - {at: 12.7s, value: hud.health, is: 114}
  - {at: 12.7s, value: hud.posture, above: 24}
  - {at: 14.5s, value: hud.charms.ready, is: 2}
  - {at: 14.5s, value: hud.will, below: 80}
  - {at: 19.2s, value: hud.lock_on.staggered, is: true}
  - {at: 21s, value: hud.boss_health, is: 550} # the finisher stops at the end of the phase
  - {at: 23s, value: hud.boss_health.phase, is: 2}
  - {at: 23s, value: light.lantern.on, is: false}
  - {at: 31s, value: hud.health, is: 62}
  - {from: 37s, to: 46s, value: hud.health, is: 122} # 40 from the charm, and 20 from its buff
  - {at: 42s, value: hud.boss_health, is: 0}
  - {at: 42s, value: hud.lock_on, is: none}
  - {event: parry, result: parried, count: 5}
  - {event: parry, result: early, frames: 4, count: 1}
  - {event: parry, result: late, frames: 4, count: 1}
  - {event: dodge, result: evaded, count: 2}
  - {event: order, count: 0}
  - {event: cue, result: budget_exceeded, count: 0}
  - {order: [{event: cue, id: staff.parry, result: spawned}, {event: cue, id: staff.hit, result: spawned}, {event: cue, id: staff.block, result: spawned}, {event: cue, id: staff.break, result: spawned}]}
  - {order: [{event: windup, id: glaive.toll}, {event: bark, id: keeper.unblockable, result: played}, {event: quake, id: glaive.toll}]}
  - order:
      - {event: cast, id: ember}
      - {event: staggered, actor: keeper}
      - {event: transform, result: finished}
      - {event: hit, id: tide.lance}
      - {event: cast, id: mend}
      - {event: staggered, actor: keeper}
      - {event: died, actor: keeper, id: staff.verdict}

  # The cinematics play through, and hand the picture back.
  - order:
      - {event: cinematic, id: ninth-gate, result: started}
      - {event: shot, id: ninth-gate, kind: rig}
      - {event: shot, id: ninth-gate, kind: low}
      - {event: shot, id: ninth-gate, kind: over-shoulder}
      - {event: shot, id: ninth-gate, kind: action}
      - {event: cinematic, id: ninth-gate, result: finished}
  - order:
      - {event: cinematic, id: verdict, result: started}
      - {event: shot, id: verdict, kind: medium}
      - {event: shot, id: verdict, kind: action}
      - {event: shot, id: verdict, kind: full}
      - {event: cinematic, id: verdict, result: finished}
  - {at: 5s, value: cinematic.title, is: Orrun the Unsleeping}
  - {from: 9.5s, to: 38s, value: cinematic.hud, is: 1}
  - {at: 2352t, value: cinematic.flash, above: 0.25} # on the blow
