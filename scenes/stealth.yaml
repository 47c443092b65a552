# The stealth showcase. The script only gives orders: what the guards and cameras see and hear, the alarm, the light
# on Mara and her ammunition are all simulated.
format: 1
title: Pier Nine, night
cell: stealth
duration: 56s
seed: 9

stage:
  reverb: harbour
  map: |
    WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW##########
    WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW##########
    ,,,,,,,,,rrrrrr,,,,,,GG,OOOOOO,,,,,,,,,,,#######
    ,,,,,,,,,rrrrrr,,,,,,GG,OOOOOO,,,,,,,,,,,#ttttt#
    .....................GG..................#ttttt#
    .....................GG.................a#ttttt#
    .BBBBBB..............GG.................aDttttt#
    .BBBBBB..............GG.................a#ttttt#
    ...................==HH=======...........#ttttt#
    ...................==HH=======...........#ttttt#
    ...................==HH=======.rrrrrr....#######
    oooooo.............==HH=======.rrrrrr...........
    oooooo...............GG.........................
    RR.........bbbbbb....GG...................RRRRRR
    RR,,,,,,,,,bbbbbb,,,,GG,,,,,,,,,,,,,,,,,,,RRRRRR
    RR,,,,,,,,,,,,,,,,,,,GG,,,,,,,,,,,,,,,,,,,,,,,,,
    RR,,,,,,,,,,,,,,,,,,,II,,,,,,,,,,,,,,,,,,,,,,,,,
    RR,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,
  legend:
    ".": {surface: asphalt}
    ",": {surface: concrete}
    "=": {surface: metal}
    "#": {surface: brick, height: 4.4}
    W: {wall: true, surface: cladding, height: 7}
    r: {wall: true, surface: container.red, height: 2.6}
    b: {wall: true, surface: container.blue, height: 2.6}
    o: {wall: true, surface: container.ochre, height: 2.6}
    R: {wall: true, surface: container.red, height: 5.2}
    B: {wall: true, surface: container.blue, height: 5.2}
    O: {wall: true, surface: container.ochre, height: 5.2}
    G: {surface: asphalt, above: [{from: 3.6, to: 3.95, surface: metal}]}
    H: {surface: metal, above: [{from: 3.6, to: 3.95, surface: metal}]}
    I: {wall: true, surface: metal, height: 3.95}
    t: {surface: tiles, above: [{from: 3.1, to: 4.1}]}
    a: {surface: asphalt, above: [{from: 2.75, to: 2.9, surface: metal}]}
    D: {surface: concrete, door: office, facing: 0}
  ambient: 0.07
  lights:
    - {id: gate, pos: [11.5, 7.6, 4.2], radius: 6, lux: 1.5, facing: 90}
    - {id: crossing, pos: [26.5, 7.6, 3.9], radius: 6.5, lux: 1.5, facing: 90}
    - {id: yard, pos: [33, 5.6, 4.2], radius: 6.5, lux: 1.4, facing: 90}
    - {id: quay, pos: [29, 15.6, 4.2], radius: 4, lux: 1.1, facing: -90}
    - {id: berth, pos: [37.5, 17.3, 4.2], radius: 6.5, lux: 1.2, facing: 90}
    - {id: shutter, pos: [17.5, 2.5, 3.9], radius: 4.5, lux: 0.9, fixture: lamp.wall, facing: 90, color: "#a8e6ff"}
    - {id: porch, pos: [40.5, 7.6, 2.4], radius: 4, lux: 0.62, fixture: lamp.wall, facing: 180, color: "#b0f0ff"}
    - {id: office, pos: [44, 6.5, 2.45], radius: 8, lux: 1.1, fixture: lamp.hanging, color: "#ffe2b0"}
  props:
    - {id: crates, pos: [18.6, 7.9]}
    - {id: crate, pos: [19, 12.4], facing: 12}
    - {id: crate, pos: [7.7, 6.4], facing: -8}
    - {id: barrels, pos: [7, 12.2], facing: 20}
    - {id: barrel, pos: [13.4, 5.2]}
    - {id: barrel, pos: [14.1, 4.7]}
    - {id: barrels, pos: [39, 2.9], facing: 160}
    - {id: pallets, pos: [9.6, 5.2], facing: 10}
    - {id: pallets, pos: [30.8, 2.9], facing: 80}
    - {id: forklift, pos: [16.2, 5], facing: 150}
    - {id: truck, pos: [34.6, 3.3]}
    - {id: barrier, pos: [25.2, 13], facing: 84}
    - {id: barrier, pos: [27.4, 13.1], facing: 93}
    - {id: cone, pos: [12.6, 11.6]}
    - {id: cone, pos: [13.7, 11.9], facing: 30}
    - {id: cone, pos: [24.4, 7]}
    - {id: grate, pos: [25, 5.4]}
    - {id: crates, pos: [40, 15.4], facing: 90}
    - {id: boat, pos: [38.5, 19.8, -0.8], facing: 180}
    - {id: dumpster, pos: [32.5, 9.4], facing: -90}
    - {id: dumpster, pos: [19.6, 2.7], facing: 90}
    - {id: panel, pos: [41, 8.05, 0], facing: 180}
    - {id: beacon, pos: [40.72, 8.3, 3.7], facing: 180}
    - {id: beacon, pos: [41.72, 14.2, 3.4], facing: 180}
    - {id: beacon, pos: [28.5, 4.28, 4], facing: 90}
    - {id: desk, pos: [46.2, 6.5], facing: 180}
    - {id: crate, pos: [45.9, 3.9]}
    - {id: shutter, pos: [17.5, 2, 0], facing: 90}
    - {id: window.lit, pos: [9, 2, 5.2], facing: 90}
    - {id: window, pos: [12, 2, 5.2], facing: 90}
    - {id: window.lit, pos: [15, 2, 5.2], facing: 90}
    - {id: window, pos: [19, 2, 5.2], facing: 90}
    - {id: window.lit, pos: [32, 2, 5.2], facing: 90}
    - {id: window.lit, pos: [35, 2, 5.2], facing: 90}
    - {id: window.lit, pos: [41, 9.6, 1.8], facing: 180}
    - {id: window, pos: [41, 3.6, 1.8], facing: 180}
    - {id: sign, pos: [41, 5.15, 1.85], facing: 180}
    - {id: vent, pos: [41, 9.8, 3.4], facing: 180}
    - {id: pipes, pos: [33, 2, 3.9], facing: 90}
    - {id: pipes, pos: [13, 2, 3.9], facing: 90}
    - {id: drainpipe, pos: [20.2, 2, 0], facing: 90}
    - {id: drainpipe, pos: [37.6, 2, 0], facing: 90}
    - {id: container.doors, pos: [31, 11, 0], facing: 180}
    - {id: container.doors, pos: [37, 11, 0]}
    - {id: container.doors, pos: [11, 14, 0], facing: 180}
    - {id: container.doors, pos: [9, 3, 0], facing: 180}
    - {id: container.doors, pos: [7, 7, 0]}
    - {id: railing, pos: [21.08, 3, 3.95]}
    - {id: railing, pos: [21.08, 5, 3.95]}
    - {id: railing, pos: [21.08, 7, 3.95]}
    - {id: railing, pos: [21.08, 9, 3.95]}
    - {id: railing, pos: [21.08, 11, 3.95]}
    - {id: railing, pos: [21.08, 13, 3.95]}
    - {id: railing, pos: [21.08, 15, 3.95]}
    - {id: bollard, pos: [8, 17.4]}
    - {id: bollard, pos: [16, 17.4]}
    - {id: bollard, pos: [25, 17.4]}
    - {id: bollard, pos: [33, 17.4]}
    - {id: bollard, pos: [41, 17.4]}

actors:
  - {id: mara, name: Mara, kind: infiltrator, pos: [3.5, 9.5], player: true}
  - {id: guard, kind: guard, pos: [32.5, 7], facing: 0}
  - {id: sentry, kind: lookout, pos: [22, 4, 3.95], facing: 90, passive: true}
  - {id: flanker, kind: watchman, pos: [38.6, 14], facing: 40}
  - {id: finder, kind: watchman, pos: [42.8, 16.9], facing: 30}
  - {id: sergeant, kind: watchman, pos: [42.7, 6.9], facing: -30}
  - {id: corporal, kind: watchman, pos: [44.6, 4], facing: 0}
  - {id: crossing-camera, kind: security-camera, pos: [30.5, 10.4], mount: 2, facing: 180}
  - {id: porch-camera, kind: porch-camera, pos: [40.55, 2.9], mount: 2.3, facing: 108, panel: [40.9, 8.05]}

kinds:
  lookout: {like: sentry, hearing: 0.3, sight: 6} # hooded, in the rain
  watchman: {like: guard, hearing: 0.2} # beside an engine, or indoors
  porch-camera: {like: security-camera, sight: 7, sweep: 14, sweep_time: 5s, scrutiny: 4.9}

reactions:
  say-camera: {enabled: false} # the script has its own line for the panel
  control-alarm: {unless: {event: alarm, actor: porch-camera}} # which is silenced before Control could speak of it

# Near enough for the flash to reach the yard.
weathers:
  thunder: {far: [30, 38]}
cues:
  weather.lightning: {light: {lux: 7, lift: 20}}

cameras:
  pier: {rig: fixed, fov: 64, distance: 27, heading: -42, pitch: 4, lift: -1, side: 2, orbit: 1.2, lag: 8s, cutaway: false, hud: false}
  leaving: {rig: fixed, fov: 56, distance: 35, heading: -60, pitch: 7, lift: -0.6, side: 1, orbit: 1.2, lag: 2s, cutaway: false, hud: false}
  chores: {rig: fixed, fov: 62, distance: 4.5, heading: 152, pitch: 9, lift: 0.25, side: 0.7, orbit: 1.5, lag: 1s, cutaway: false}
  quayside: {rig: fixed, fov: 58, distance: 6.4, heading: -16, pitch: 9, lift: 0, side: 0, orbit: -1.5, cutaway: false}
  porch: {rig: fixed, fov: 72, distance: 5.2, heading: -30, pitch: 2, lift: 0.35, orbit: 1.2, cutaway: false}

# Both are interactive, so that a player who has the controls keeps them.
cinematics:
  pier-nine:
    like: campaign-opener
    duration: 7s
    interactive: true
    blend_out: 0s
    shots:
      - {at: 0s, rig: pier, subject: sentry, beat: establishing}
      - {at: 3.1s, framing: close-up, subject: hero, dissolve: 0.4s}
      - {at: 4.7s, framing: over-shoulder, subject: hero}
      - {at: 5.9s, framing: action, subject: hero, angle: 92, pitch: -3, distance: 3.5, lens: 24, orbit: 24}
    properties:
      - {at: 0s, fade: 1, exposure: 1.45}
      - {at: 0.7s, fade: 0, ease: out}
      - {at: 3.1s, exposure: 1.45}
      - {at: 3.5s, exposure: 2.4} # no lamp reaches her face
      - {at: 4.7s, exposure: 1.45, ease: step}
      - {at: 7s, exposure: 1}
    animation: [{at: 2.2s, role: hero, gesture: earpiece, for: 2.5s}]
    titles: [{at: 0.4s, for: 2.7s, look: chapter, over: "North harbour, 02:10", text: Pier Nine}]
    audio: [{at: 0s, sound: sting.campaign-opener, gain: -5dB}]
  silenced:
    like: takedown
    duration: 2.2s
    interactive: true
    mix: false
    chatter: true
    blend_out: 0s
    shots:
      - {at: 0s, framing: close-up, subject: victim, target: hero, distance: 2.8, fov: 56, push: -0.25} # room for him to sink
      - {at: 20t, framing: action, subject: hero, target: victim, angle: 106, pitch: -1, push: 0.15, orbit: -22}
      - {at: 1s, framing: low, subject: hero, target: victim}
    slowmo: [{at: 0s, to: 0.28, in: 0.25s, hold: 2.5s, out: 0.6s}]
    audio:
      - {at: 0s, sound: slowmo.in}
      - {at: 42t, sound: sting.takedown, gain: -4dB}
      - {at: 0.85s, sound: slowmo.out}

script:
  - {at: 0s, do: sound, id: ambience.rain, volume: 0.75, as: night}
  - {at: 0s, do: sound, id: ambience.harbour, volume: 0.75, as: night}
  - {at: 0s, do: weather, id: thunder, fade: 6.3s}
  - {at: 0s, do: score, as: theme}
  - {at: 0s, do: sound, id: lamp.hum, pos: [11.5, 7.6, 2]}
  - {at: 0s, do: sound, id: lamp.hum, pos: [26.5, 7.6, 2], as: hum}
  - {at: 0s, do: patrol, actor: sentry, route: [[22, 14, 3.95], [22, 4, 3.95]], pause: 3s}
  - {at: 0s, do: move, actor: guard, to: [38.6, 8.7], pace: 0.4}
  - {at: 14s, do: move, actor: guard, to: [36.6, 8.2], pace: 0.4}
  - {at: 0s, do: cue, id: environment.steam, for: 60s, pos: [25, 5.4, 0.1]}
  - {at: 0s, do: cinematic, id: pier-nine, as: opening}
  - {when: {event: control, result: taken}, do: stop, name: opening}
  - {at: 0.5s, do: bark, id: control.brief}
  - {at: 3.9s, do: objective, text: Reach the harbour office, pos: [43, 6.5]}
  - {at: 3.4s, do: bark, id: mara.inside, actor: mara}

  # Through the light at the gate, and into the shadow of the crates.
  - {at: 3s, do: move, actor: mara, to: [9, 9.3]}
  - {at: 3s, do: move, actor: mara, to: [17.8, 9.6], stance: crouch, pace: 1.15, queue: true, as: cover}
  - {at: 8.6s, do: mark, name: light}
  - {at: 8.2s, do: bark, id: control.light}
  - {at: 11.5s, do: bark, id: control.warning}

  # The lamp over the crossing.
  - {when: {event: arrived, id: cover}, do: mark, name: shadow}
  - {at: 14.2s, do: bark, id: mara.lamp, actor: mara}
  - {at: 14.6s, do: fire, actor: mara, target: crossing, aim: 1.6s}
  - {when: {event: light, result: broken}, do: mark, name: lamp}
  - {when: {event: light, result: broken}, do: stop, name: hum}
  - {at: 17.2s, do: bark, id: sentry.lamp, actor: sentry}
  - {when: {event: light, result: broken}, after: 0.5s, do: fire, actor: mara, target: crossing-camera, aim: 0.6s}

  # A sprint over steel plates carries 13 m.
  - {at: 18.8s, do: bark, id: mara.moving, actor: mara}
  - {at: 19s, do: mark, name: sprint}
  - {at: 19s, do: move, actor: mara, to: [29.6, 7.9], stance: sprint}
  - {at: 19s, do: stance, actor: mara, stance: crouch, queue: true}
  - {when: {event: spotted, actor: guard}, do: mark, name: spotted}

  # Round the container, through the man who comes to cut her off, and back from behind.
  - {when: {event: fired, actor: guard}, after: 0.3s, do: move, actor: mara, via: [[29.3, 11]], to: [29.9, 13.2], stance: sprint, as: hidden}
  - {when: {event: fired, actor: guard}, do: move, actor: flanker, to: [33.4, 15.3], pace: 1.55}
  - {when: {event: arrived, id: hidden}, do: fire, actor: mara, target: flanker, shots: 2}
  - {when: {event: arrived, id: hidden}, do: move, actor: guard, to: [29.5, 7.9], pace: 0.13}
  - {when: {event: died, actor: flanker}, after: 0.2s, do: move, actor: mara, to: [37.4, 12.7], stance: sprint}
  - {when: {event: died, actor: flanker}, after: 0.2s, do: move, actor: mara, via: [[37.9, 10.4]], to: [36.4, 8.7], stance: crouch, pace: 1.5, queue: true, as: behind}
  - {when: {event: died, actor: flanker}, after: 0.8s, do: bark, id: mara.moving, actor: mara} # only if its cooldown allows
  - {when: {event: arrived, id: behind}, do: takedown, actor: mara, target: guard}
  - {when: takedown, do: mark, name: takedown}
  - {when: takedown, do: cinematic, id: silenced, cast: {victim: event.target}}

  # His coat for her, and the dumpster for him.
  - {when: {event: died, actor: guard}, after: 1s, do: disguise, actor: mara, from: guard}
  - {when: {event: died, actor: guard}, after: 1s, do: carry, actor: mara, target: guard, queue: true}
  - {when: {event: died, actor: guard}, after: 1s, do: hide, actor: mara, queue: true}
  - {when: {event: died, actor: guard}, after: 1s, do: camera, id: chores}
  - {when: disguised, do: mark, name: disguise}
  - {when: {event: body, result: stowing}, do: mark, name: hide}

  # The other body is still lying in the light.
  - {when: {event: body, result: stowing}, after: 0.9s, do: patrol, actor: finder, route: [[31, 16.8], [42.8, 16.9]], pace: 1}
  - {when: {event: body, result: hidden}, after: 0.4s, do: camera, id: quayside, pos: [36, 15.4]}
  - {when: found, do: mark, name: found}
  - {when: {event: alarm, result: raised}, do: mark, name: alarm}
  - {when: {event: alarm, result: raised}, after: 0.7s, do: camera}

  # The office empties, and the guards run past her. The camera looks closer.
  - {when: {event: body, result: hidden}, after: 0.6s, do: move, actor: mara, to: [34.2, 6.6]}
  - {when: {event: body, result: hidden}, after: 0.6s, do: face, actor: mara, facing: 5, queue: true}
  - {when: {event: alarm, result: raised}, after: 0.9s, do: move, actor: mara, to: [38, 6.9], pace: 0.8, as: porch}
  - {when: {event: arrived, id: porch}, after: 0.4s, do: camera, id: porch, pos: [40.4, 6.9]}
  - {when: {event: arrived, id: porch}, do: switch, actor: mara, target: porch-camera}
  - {when: switched, do: mark, name: panel}
  - {when: switched, do: move, actor: mara, via: [[40.2, 6.5]], to: [43.4, 6.2], pace: 1.3}
  - {when: switched, after: 0.9s, do: bark, id: mara.done, actor: mara}
  - {when: switched, after: 0.5s, do: sound, id: thunder}
  - {when: {event: objective, result: done}, do: mark, name: office}
  - {when: {event: objective, result: done}, do: door, id: office, state: locked}
  - {when: {event: objective, result: done}, after: 1s, do: camera, id: leaving}
  - {when: {event: objective, result: done}, after: 1.1s, do: bark, id: control.exit}
  - {when: {event: objective, result: done}, do: stinger, id: victory}
  - {when: {event: objective, result: done}, do: stop, name: theme, fade: 2s}
  - {at: 54s, do: stop, name: night, fade: 2s}

expect:
  - {order: [{event: state, id: tension}, {event: state, id: combat}, {event: state, id: exploration}, {event: state, id: combat}, {event: stinger, id: victory, result: played}]}
  - {at: 2s, value: hud.light_gauge.state, is: dark}
  - {at: 8.6s, value: hud.light_gauge.state, is: lit}
  - {at: 8.6s, value: hud.light_gauge.pulse, is: true}
  - {from: 13s, to: 20.5s, value: hud.light_gauge.state, is: dark} # the crossing, with its lamp out
  - {at: 22s, value: hud.light_gauge.state, is: dim}
  - {at: 17s, value: light.crossing.on, is: false}
  - {at: 17s, value: actor.mara.ammo, is: 7}
  - {at: 18s, value: actor.crossing-camera.state, is: dead}
  - {from: 0s, to: 19s, value: actor.guard.state, is: calm}
  - {at: 15s, value: hud.noise, is: 0}
  - {at: 20.8s, value: hud.noise, above: 12}
  - {at: 21s, value: mix.music.duck_db, is: -7}
  - {at: 22.5s, value: mix.sfx.duck_db, is: -5}
  - {at: 25s, value: music.volume, is: 1}
  - {at: 30.5s, value: hud.prompt, is: takedown}
  - {at: 31.2s, value: time.dilation, is: 0.28}
  - {at: 34.5s, value: hud.disguise, is: guard}
  - {at: 36.5s, value: actor.guard.body, is: carried}
  - {at: 36.5s, value: hud.disguise.holds, is: false}
  - {from: 39s, to: 56s, value: actor.guard.body, is: hidden}
  - {from: 39s, to: 48s, value: hud.disguise.holds, is: true}
  - {from: 43s, to: 49s, value: hud.alarm, is: true}
  - {at: 47.6s, value: hud.disguise.seen, is: doubted}
  - {at: 49s, value: hud.disguise.seen, is: blown}
  - {at: 50s, value: actor.porch-camera.off, is: true}
  - {at: 50s, value: hud.alarm, is: false}
  - {event: cue, result: budget_exceeded, count: 0}
  - order:
      - {event: cue, id: muzzle.suppressed, result: spawned}
      - {event: cue, id: debris.glass, result: spawned}
      - {event: cue, id: muzzle.flash, result: spawned}
      - {event: cue, id: debris.sparks, result: spawned}
  - {event: bark, id: guard.found, actor: finder, result: played, count: 1}
  - {event: order, count: 0}
  - {event: died, count: 3}
  - {event: found, count: 1}
  - {event: spotted, count: 2} # by the guard and the porch camera: nobody else sees through the disguise
  - order:
      - {event: light, id: crossing, result: broken}
      - {event: heard, actor: guard, id: footstep}
      - {event: bark, id: guard.heard, result: played}
      - {event: spotted, target: mara}
      - {event: takedown, target: guard}
      - {event: slowmo, result: started}
      - {event: died, actor: guard}
      - {event: disguised, actor: mara}
      - {event: body, target: guard, result: hidden}
      - {event: found, actor: finder, target: flanker}
      - {event: alarm, actor: finder, result: raised}
      - {event: door, actor: sergeant, result: opened}
      - {event: alarm, actor: porch-camera, result: raised}
      - {event: alarm, actor: mara, result: silenced}
      - {event: objective, result: done}

  # The cinematics play through, and hand the picture back.
  - order:
      - {event: cinematic, id: pier-nine, result: started}
      - {event: shot, id: pier-nine, kind: rig}
      - {event: shot, id: pier-nine, kind: close-up}
      - {event: shot, id: pier-nine, kind: over-shoulder}
      - {event: shot, id: pier-nine, kind: action}
      - {event: cinematic, id: pier-nine, result: finished}
  - order:
      - {event: cinematic, id: silenced, result: started}
      - {event: shot, id: silenced, kind: close-up}
      - {event: shot, id: silenced, kind: action}
      - {event: shot, id: silenced, kind: low}
      - {event: cinematic, id: silenced, result: finished}
  - {at: 2s, value: cinematic.title, is: Pier Nine}
  - {from: 8s, to: 30.7s, value: cinematic.hud, is: 1}
  - {at: 1887t, value: camera.shot, is: action} # the blow
