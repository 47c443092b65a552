# One cinematic with every track. Its triggers set off the pyro, unbar the great door and bring the rain.
format: 1
title: The council trial
cell: arpg
duration: 30s
seed: 5

cells:
  arpg: {look: court, floor: court.stone, wall: court.stone}

stage:
  reverb: temple
  map: |
    .....######################
    .....#..22222222222...BBBB#
    .....#..22222222222.12BBBB#
    .....#..11111111111.12BBBB#
    .....#..11111111111..BBBBB#
    .....#...............BBBBB#
    .....#...............BBBBB#
    .....J...............BBBBB#
    +++++D++++++++++.....BBBBB#
    +++++D++++++++++.....BBBBB#
    .....J...............BBBBB#
    .....#...............BBBBB#
    .....#...............BBBBB#
    .....#..11111111111..BBBBB#
    .....#..11111111111.12BBBB#
    .....#..22222222222.12BBBB#
    .....#..22222222222...BBBB#
    .....######################
  legend:
    "#": {height: 5}
    J: {wall: true, height: 2} # low, so that no lintel cuts the tall door; the portal hides it
    D: {door: great-door, model: court.door, made_of: wood, locked: true, facing: 0}
    "+": {surface: carpet}
    "1": {height: 0.4}
    "2": {height: 0.8}
    B: {height: 1.2}
  ambient: 0.4
  lights:
    - {pos: [7.3, 6.2, 1.5], radius: 6.5, lux: 0.75, fixture: temple.coals}
    - {pos: [7.3, 11.8, 1.5], radius: 6.5, lux: 0.75, fixture: temple.coals}
    - {pos: [19.6, 4.4, 1.5], radius: 6.5, lux: 0.75, fixture: temple.coals}
    - {pos: [19.6, 13.6, 1.5], radius: 6.5, lux: 0.75, fixture: temple.coals}
    - {pos: [12.5, 5.8, 1.5], radius: 6.5, lux: 0.75, fixture: temple.coals}
    - {pos: [12.5, 12.2, 1.5], radius: 6.5, lux: 0.75, fixture: temple.coals}
    - {pos: [21, 9, 3.6], radius: 6.5, lux: 0.7, fixture: lamp.none, color: "#ffd0a0"}
    - {pos: [18.6, 8, 2.8], radius: 5, lux: 0.6, fixture: lamp.none, color: "#ffd8b0"}
    - {pos: [2.5, 9, 2.6], radius: 12, lux: 1.1, fixture: lamp.none, color: "#9cc4ff"}
  props:
    - {id: court.portal, pos: [5.5, 9, 0]}
    - {id: court.apse, pos: [25.7, 9], facing: 180}
    - {id: court.bench, pos: [21.75, 9], facing: 180}
    - {id: court.dock, pos: [16.6, 6.6]}
    - {id: court.seal, pos: [17.6, 9.4]}
    - {id: court.pot, pos: [20.3, 6.2]}
    - {id: court.pot, pos: [20.3, 11.8]}
    - {id: court.brazier, pos: [7.3, 6.2]}
    - {id: court.brazier, pos: [7.3, 11.8]}
    - {id: court.brazier, pos: [19.6, 4.4]}
    - {id: court.brazier, pos: [19.6, 13.6]}
    - {id: court.brazier, pos: [12.5, 5.8]}
    - {id: court.brazier, pos: [12.5, 12.2]}
    - {id: court.bay, pos: [10, 1, 0], facing: 90}
    - {id: court.bay, pos: [14, 1, 0], facing: 90}
    - {id: court.bay, pos: [18, 1, 0], facing: 90}
    - {id: court.bay, pos: [22, 1, 0], facing: 90}
    - {id: court.bay, pos: [10, 17, 0], facing: -90}
    - {id: court.bay, pos: [14, 17, 0], facing: -90}
    - {id: court.bay, pos: [18, 17, 0], facing: -90}
    - {id: court.bay, pos: [22, 17, 0], facing: -90}
    - {id: court.pew, pos: [13.5, 1.9], facing: 90}
    - {id: court.pew, pos: [13.5, 3.9], facing: 90}
    - {id: court.pew, pos: [13.5, 14.1], facing: 90}
    - {id: court.pew, pos: [13.5, 16.1], facing: 90}

actors:
  - {id: ilse, name: Captain Ilse, kind: court.captain, pos: [3, 9], player: true}
  - {id: oren, name: Speaker Oren, kind: court.speaker, pos: [22.5, 9], facing: 180, passive: true}
  - {id: tarn, name: Tarn, kind: court.accused, pos: [16.7, 6.6], facing: 15, passive: true}
  - {id: c1, kind: court.councillor, pos: [22.5, 5.8], facing: 180, passive: true}
  - {id: c2, kind: court.elder, pos: [22.5, 7.4], facing: 180, passive: true}
  - {id: c3, kind: court.councillor, pos: [22.5, 10.6], facing: 180, passive: true}
  - {id: c4, kind: court.elder, pos: [22.5, 12.2], facing: 180, passive: true}
  - {id: jailer, kind: court.guard, pos: [14.6, 5.7], facing: 20, passive: true}
  - {id: g1, kind: court.guard, pos: [8.4, 7.3], facing: 60, passive: true}
  - {id: g2, kind: court.guard, pos: [8.4, 10.7], facing: -60, passive: true}
  - {id: n1, kind: court.citizen, pos: [10.2, 3.9], facing: 90, passive: true}
  - {id: n2, kind: court.citizen.green, pos: [11.3, 3.9], facing: 90, passive: true}
  - {id: n3, kind: court.citizen.grey, pos: [14.2, 3.9], facing: 90, passive: true}
  - {id: n4, kind: court.citizen, pos: [15.4, 3.9], facing: 90, passive: true}
  - {id: n5, kind: court.citizen.green, pos: [17.4, 3.9], facing: 90, passive: true}
  - {id: n6, kind: court.citizen.grey, pos: [9.4, 1.9], facing: 90, passive: true}
  - {id: n7, kind: court.citizen, pos: [13, 1.9], facing: 90, passive: true}
  - {id: n8, kind: court.citizen.green, pos: [16.4, 1.9], facing: 90, passive: true}
  - {id: s1, kind: court.citizen.green, pos: [17.0, 14.1], facing: -90, passive: true}
  - {id: s2, kind: court.citizen.grey, pos: [15.9, 14.1], facing: -90, passive: true}
  - {id: s3, kind: court.citizen, pos: [13.0, 14.1], facing: -90, passive: true}
  - {id: s4, kind: court.citizen.green, pos: [11.8, 14.1], facing: -90, passive: true}
  - {id: s5, kind: court.citizen.grey, pos: [9.8, 14.1], facing: -90, passive: true}
  - {id: s6, kind: court.citizen, pos: [17.8, 16.1], facing: -90, passive: true}
  - {id: s7, kind: court.citizen.green, pos: [14.2, 16.1], facing: -90, passive: true}
  - {id: s8, kind: court.citizen.grey, pos: [10.8, 16.1], facing: -90, passive: true}

cameras:
  rooftops: {rig: fixed, fov: 60, distance: 17, heading: 34, pitch: 30, lift: 0.6, orbit: -4, cutaway: false, hud: false}

reactions:
  refused: {enabled: false} # the captain's first try at the door is silent
  arpg.refused: {enabled: false}
  trigger.explosion: {sound: trial.pyro, placed: false}
  great-door: {when: {event: door, id: great-door}, sound: trial.door, instead: door-opens}
  gavel: {when: {event: trigger, name: gavel}, sound: trial.gavel, placed: false}

titles:
  heading: {like: chapter, size: 60} # clear of the captain in the doorway

cinematics:
  trial:
    duration: 24.5s
    fps: 30
    binding: global
    cast: {speaker: oren, witness: ilse, accused: tarn}
    style: widescreen
    blend_out: 2s

    events:
      - {id: knock-1, frame: 21, event: gavel, tag: speaker}
      - {id: knock-2, frame: 38, event: gavel, tag: speaker}
      - {id: pyro, frame: 45, event: explosion, tag: left-pyro, pos: [20.3, 6.2, 0.9]}
      - {id: doors, frame: 90, event: door, tag: great-door, authority: true}
      - {id: storm, frame: 135, event: rain, value: 0.65}
      - {id: knock-3, at: 21.1s, event: gavel, tag: speaker}
      - {id: knock-4, at: 21.65s, event: gavel, tag: speaker}
      - {id: acquittal, at: 21.7s, event: verdict, text: not guilty, authority: true}

    shots:
      - at: 0s
        keys:
          - {at: 0s, pos: [11.2, 9.2, 1.3], look: [22, 8.5, 2.5], fov: 62}
          - {at: 2.7s, pos: [13, 9, 1.2], ease: linear}
      - at: 2.7s
        keys:
          - {at: 2.7s, pos: [15, 9, 0.7], look: [5.5, 9, 2], fov: 64}
          - {at: 6.3s, pos: [13.2, 9, 0.6], look: [5.5, 9, 1.7], ease: linear}
      - {at: 6.3s, framing: medium, subject: speaker, target: witness, angle: -38, pitch: -4, dolly: 0.5}
      - {at: 8.8s, framing: medium, subject: witness, target: speaker, angle: -10, pitch: -5, orbit: 6}
      - {at: 11.6s, framing: over-shoulder, subject: witness, target: speaker}
      - {at: 13.9s, framing: medium, subject: witness, target: speaker, angle: -19, distance: 3.3, orbit: 16, ease: ease}
      - {at: 16.8s, framing: close-up, subject: accused, target: witness, angle: -12, push: 0.12}
      - {at: 18.8s, framing: medium, subject: speaker, target: accused, angle: 10, pitch: 0, distance: 5, dolly: 1.6, dissolve: 0.7s}
      - {at: 21.9s, framing: establishing, pos: [17, 7.5, 1.3], angle: 50, pitch: 7, distance: 5.4, fov: 78, orbit: 24, crane: 0.4}

    animation:
      - {at: 0s, role: speaker, gesture: gavel}
      - {at: 1.55s, role: [c1, c2, accused, jailer, speaker, c3, c4], gesture: recoil, stagger: 0.05s}
      - {at: 1.6s, role: [n5, n4, n3, n8, s1, s2], gesture: shield-face, for: 1.6s, stagger: 0.07s}
      - {at: 3.2s, role: [g1, g2, n1, s5, n2, s4, n3, s3, n4, s2, n5, s1, n6, s8, n7, s7, n8, s6], look: witness, stagger: 0.06s}
      - {at: 3.4s, role: [speaker, c1, c2, c3, c4, jailer], look: witness, stagger: 0.1s}
      - {at: 5.6s, role: [g1, g2], gesture: salute, stagger: 0.12s}
      - {at: 6.6s, role: speaker, gesture: point, speed: 0.85}
      - {at: 8.6s, role: witness, look: speaker}
      - {at: 9s, role: witness, gesture: talk, for: 2.6s, weight: 0.8}
      - {at: 11.7s, role: speaker, gesture: shake-head}
      - {at: 11.7s, role: speaker, gesture: talk, for: 2.1s}
      - {at: 12s, role: c3, gesture: arms-crossed, for: 8s}
      - {at: 13.9s, role: witness, gesture: talk, for: 1.6s}
      - {at: 15.1s, role: witness, gesture: point, look: accused}
      - {at: 16.7s, role: accused, look: witness, in: 0.8s}
      - {at: 17.2s, role: accused, gesture: shake-head, weight: 0.5, speed: 0.8}
      - {at: 18.6s, role: speaker, look: c2, for: 1.3s, weight: 0.7}
      - {at: 18.6s, role: [c2, c3], look: speaker, for: 2.4s, stagger: 0.2s}
      - {at: 19.1s, role: [c2, c3, c1, c4], gesture: nod, stagger: 0.2s}
      - {at: 19.7s, role: speaker, look: accused}
      - {at: 20.4s, role: speaker, gesture: gavel}
      - {at: 21.8s, role: [n5, s1, n4, s2, n8, s6, n3, s3, n7, s7, n2, s4, n1, s5, n6, s8], gesture: cheer, upper: true, stagger: 0.06s}
      - {at: 22s, role: accused, gesture: bow, weight: 0.7}
      - {at: 22.2s, role: witness, gesture: salute}

    audio:
      - {at: 0s, music: arpg, layers: [bed, tension], keep: true}
      - {frame: 45, sound: cinema.sub-drop}
      - {at: 1.65s, sound: trial.gasp}
      - {at: 3.6s, sound: trial.murmur, gain: -4dB}
      - {at: 4.3s, sound: cinema.title-hit, gain: -4dB}
      - {at: 6.5s, bark: trial.speaker.order, role: speaker}
      - {at: 9.1s, bark: trial.witness.enter, role: witness}
      - {at: 11.8s, bark: trial.speaker.late, role: speaker}
      - {at: 14.1s, bark: trial.witness.proof, role: witness}
      - {at: 17.1s, bark: trial.accused.plea, role: accused}
      - {at: 19.9s, bark: trial.speaker.verdict, role: speaker}
      - {at: 21.7s, stinger: victory}
      - {at: 21.9s, sound: trial.murmur}

    slowmo:
      - {at: 22.5s, to: 0.5, in: 0.2s, hold: 0.6s, out: 0.4s}

    subtitles:
      - {at: 22.2s, for: 2s, text: "[The gallery cheers]"}

    titles:
      - {at: 4.2s, for: 2.1s, look: heading, over: The night of the verdict, text: The Council Trial}

    properties:
      - {at: 1.5s, shake: 0, exposure: 1, ease: step}
      - {at: 1.56s, shake: 0.6, exposure: 1.3}
      - {at: 2.4s, shake: 0, exposure: 1, ease: out}

commentary:
  trial:
    title: Three triggers
    campaign: tactics
    cinematic: trial
    lines:
      - {bark: director.trial-1}
      - {bark: director.trial-2}
      - {at: 21.2s, bark: director.trial-3}

script:
  - {at: 0s, do: cue, id: environment.flame, pos: [7.3, 6.2, 1.3], for: 31s}
  - {at: 0s, do: cue, id: environment.flame, pos: [7.3, 11.8, 1.3], for: 31s}
  - {at: 0s, do: cue, id: environment.flame, pos: [19.6, 4.4, 1.3], for: 31s}
  - {at: 0s, do: cue, id: environment.flame, pos: [19.6, 13.6, 1.3], for: 31s}
  - {at: 0s, do: cue, id: environment.flame, pos: [12.5, 5.8, 1.3], for: 31s}
  - {at: 0s, do: cue, id: environment.flame, pos: [12.5, 12.2, 1.3], for: 31s}
  - {at: 0s, do: sound, id: ambience.summit, as: night}
  - {at: 0s, do: sound, id: brazier.crackle, as: night}
  - {at: 0s, do: sound, id: trial.murmur}
  - {at: 0s, do: camera, id: rooftops, pos: [18, 9]}
  - {at: 0.5s, do: move, actor: ilse, to: [16.6, 9.4]} # refused: the door is barred
  - {at: 2.5s, do: cinematic, id: trial}
  - {at: 2.5s, do: mark, name: trial}
  - {at: 3s, do: camera} # the one to blend back to

  - {when: explosion, do: mark, name: pyro}
  - {when: {event: trigger, id: doors}, do: mark, name: door}
  - {when: {event: trigger, id: doors}, after: 0.7s, do: move, actor: ilse, to: [16.6, 9.4], pace: 0.72}
  - {when: {event: trigger, id: storm}, do: mark, name: rain}
  - {when: {event: arrived, actor: ilse}, do: mark, name: plea}

  # The verdict is no built-in event: these steps give it its meaning.
  - {when: verdict, do: mark, name: verdict}
  - {when: verdict, after: 0.2s, do: cue, id: gig.fountain, pos: [20.3, 6.2, 0.7]}
  - {when: verdict, after: 0.2s, do: cue, id: gig.fountain, pos: [20.3, 11.8, 0.7]}
  - {when: verdict, after: 0.4s, do: move, actor: jailer, to: [15.1, 6.2], pace: 0.4}
  - {when: {event: cinematic, result: finished}, do: move, actor: tarn, to: [16.9, 8.2], via: [[15.7, 6.9], [15.8, 7.8]], pace: 0.8}
  - {at: 28s, do: music, id: arpg, layers: [], fade: 2s}
  - {at: 28.5s, do: stop, name: night, fade: 1.5s}

expect:
  # The reference track. The cinematic starts on tick 150, and a frame is two ticks.
  - {event: trigger, name: explosion, frame: 45, tag: left-pyro, tick: 240, count: 1}
  - {event: trigger, name: door, frame: 90, authority: true, tick: 330, count: 1}
  - {event: trigger, name: rain, frame: 135, tick: 420, count: 1}
  - {event: cue, id: explosion.frag, result: spawned, tick: 240, count: 1}
  - {event: sound, id: trial.pyro, result: started, tick: 240, count: 1}
  - {from: 0s, to: 419t, value: weather.strength, is: 0}
  - {from: 10s, to: 30s, value: weather.strength, is: 0.65}
  - {at: 420t, value: weather.id, is: rain}

  # The door really opens: the same order is refused before it, and carried out after.
  - {order: [{event: order, actor: ilse, result: refused}, {event: door, id: great-door, result: opened, tick: 330}, {event: arrived, actor: ilse}]}
  - {event: order, count: 1}
  - {from: 0s, to: 330t, value: actor.ilse.x, below: 5}
  - {at: 16s, value: actor.ilse.x, above: 16}

  - {from: 2.5s, to: 27s, value: cinematic.state, is: playing}
  - {at: 27s, value: cinematic.state, is: finished}
  - {event: shot, result: cut, count: 8}
  - {event: shot, result: dissolve, count: 1}
  - {event: bark, result: played, count: 6}
  - {at: 10s, value: mix.music.duck_db, below: -8}
  - {event: sound, id: trial.gavel, result: started, count: 4}
  - {order: [{event: bark, id: trial.speaker.verdict}, {event: trigger, name: verdict, text: not guilty}, {event: cue, id: gig.fountain, result: spawned}, {event: arrived, actor: tarn}]}
  - {at: 25.25s, value: time.dilation, is: 0.5}
  - {event: commentary, result: locked}
  - {event: cue, result: budget_exceeded, count: 0}
