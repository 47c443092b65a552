# A novice who parries too soon. Her timing never changes: the Director widens her window until it is good enough.
format: 1
title: The Director eases a duel
cell: arpg
duration: 82s
seed: 3
director: {}

stage:
  reverb: temple
  map: |
    ##########################
    #........................#
    #........................#
    #........................#
    #........................#
    #........................#
    #........................#
    #........................#
    #........................#
    #++++++++++++++++++++++++#
    #++++++++++++++++++++++++#
    #++++++++++++++++++++++++#
    #++++++++++++++++++++++++#
    #........................#
    #........................#
    #........................#
    #........................#
    #........................#
    #........................#
    #........................#
    #........................#
    ##########################
  legend:
    "+": {surface: flagstone}
    "#": {height: 1.4}
  ambient: 0.6
  lights:
    - {pos: [23.4, 7.4, 1.5], radius: 7, lux: 0.9, fixture: temple.coals}
    - {pos: [23.4, 14.6, 1.5], radius: 7, lux: 0.9, fixture: temple.coals}
    - {pos: [2.4, 7.6, 1.42], radius: 4.5, lux: 0.6, fixture: temple.wick}
    - {pos: [2.4, 14.4, 1.42], radius: 4.5, lux: 0.6, fixture: temple.wick}
    - {id: lantern, pos: [13, 11, 7.35], radius: 15, lux: 0.6, fixture: lamp.none, color: "#ffd0a0"}
    - {id: wrath, pos: [13, 11, 7], radius: 15, lux: 0.8, fixture: lamp.none, color: "#ff5a38", on: false}
  props:
    - {id: temple.hall, pos: [32, 11, 0], facing: 180}
    - {id: temple.gate, pos: [-5, 11, 0]}
    - {id: temple.tower, pos: [20, -4, 0], facing: 180}
    - {id: temple.bell, pos: [13, 26, 0], facing: 90}
    - {id: temple.lion, pos: [23.8, 5], facing: 180}
    - {id: temple.lion, pos: [23.8, 17], facing: 180}
    - {id: temple.brazier, pos: [23.4, 7.4]}
    - {id: temple.brazier, pos: [23.4, 14.6]}
    - {id: temple.lantern, pos: [2.4, 7.6]}
    - {id: temple.lantern, pos: [2.4, 14.4]}
    - {id: temple.banner, pos: [6, 1.3], facing: 90}
    - {id: temple.banner, pos: [20, 1.3], facing: 90}
    - {id: temple.banner, pos: [5.5, 20.7], facing: -90}
    - {id: temple.banner, pos: [20.5, 20.7], facing: -90}
    - {id: temple.pine, pos: [11, -4, 0], facing: 10}
    - {id: temple.pine, pos: [2.5, 19.5], facing: -100}
    - {id: temple.maple, pos: [2.6, 2.6], facing: 120}
    - {id: temple.maple, pos: [23.6, 2.2], facing: 200}
    - {id: temple.maple, pos: [23.6, 19.8], facing: -60}
    - {id: temple.drift, pos: [11, 1.4]}
    - {id: temple.drift, pos: [16, 20.6], facing: 180}

actors:
  - {id: suen, name: Suen, kind: monk, pos: [14, 11], player: true}
  - {id: keeper, name: Orrun the Unsleeping, kind: warden, pos: [22, 11], facing: 180, boss: true}

kinds:
  monk: {lives: 9}
  warden: {repertoire: [glaive.cleave, glaive.reap], engage: 30, stagger: 0s, sight: 30, cone: 180} # he has eyes, so each of her returns is a detection

reactions:
  wound: {enabled: false}
  keeper-steps: {when: {event: footstep, actor: keeper}, sound: step.giant}

script:
  - {at: 0s, do: sound, id: ambience.summit, as: dusk}
  - {at: 0s, do: sound, id: brazier.crackle, pos: [23, 11, 1], as: dusk}
  - {at: 0s, do: score, as: theme}
  - {at: 0s, do: cue, id: environment.flame, pos: [23.4, 7.4, 1.3], for: 83s}
  - {at: 0s, do: cue, id: environment.flame, pos: [23.4, 14.6, 1.3], for: 83s}
  - {at: 0s, do: objective, text: Defeat the Keeper, target: keeper}
  - {at: 0s, do: lock, actor: suen, target: keeper}
  - {at: 0.6s, do: bark, id: keeper.challenge, actor: keeper}
  - {when: respawned, times: 8, do: lock, actor: suen, target: keeper}
  - {when: {event: parry, id: glaive.return, result: parried}, times: 20, after: 10t, do: attack, actor: suen, target: keeper, hits: 2}

  # She meets the reap and its return 6 frames early and the cleave 7, which takes windows of 7 and 8. Hers is 6.
  - {when: {event: windup, id: glaive.reap}, times: 20, after: 34t, do: parry, actor: suen}
  - {when: {event: windup, id: glaive.return}, times: 20, after: 22t, do: parry, actor: suen}
  - {when: {event: windup, id: glaive.cleave}, times: 20, after: 39t, do: parry, actor: suen}
  - {when: {event: parry, id: glaive.cleave, result: parried}, times: 20, after: 12t, do: attack, actor: suen, target: keeper, hits: 3}
  - {when: {event: director, result: eased}, times: 2, do: mark, name: eased}
  - {when: {event: director, result: eased}, times: 2, do: sound, id: drill.on-time}
  - {when: {event: director, result: eased, level: -1}, do: label, actor: keeper, below: true, text: One step easier, detail: Her window is 7 frames, for: 3s}
  - {when: {event: director, result: eased, level: -2}, do: label, actor: keeper, below: true, text: Another step, detail: Her window is 8 frames, for: 3s}

  # The second step falls due in a scripted phase, and waits for its end.
  - {at: 55s, do: mark, name: phase}
  - {at: 55s, do: boss_phase, for: 7s}
  - {at: 55s, do: attack, actor: keeper, target: suen, strike: glaive.toll, hits: 2}
  - {when: {event: windup, id: glaive.toll}, times: 2, after: 58t, do: dodge, actor: suen, toward: left}
  - {at: 49.8s, do: charm, actor: suen, id: mend}
  - {at: 60.8s, do: charm, actor: suen, id: mend}
  - {at: 55s, do: sound, id: temple.gong, pos: [13, 21, 2]}
  - {at: 55s, do: light, id: wrath, on: true}
  - {at: 55s, do: light, id: lantern, on: false}
  - {when: {event: director, result: thawed}, do: light, id: wrath, on: false}
  - {when: {event: director, result: thawed}, do: light, id: lantern, on: true}

  # Pity asks for two more steps at once, and loses the two that she had.
  - {at: 75s, do: mark, name: rejected}
  - {at: 75s, do: retune, by: -2}
  - {when: {event: director, result: rejected}, do: sound, id: drill.late}
  - {when: {event: director, result: rejected}, do: label, actor: keeper, below: true, text: "Two at once: rejected", detail: Her window is 6 frames again, for: 3s}
  - {at: 80s, do: stop, name: theme, fade: 2s}
  - {at: 80s, do: stop, name: dusk, fade: 2s}

expect:
  - {from: 30s, to: 82s, value: director.pressure, above: 0.63}
  - {from: 0s, to: 30s, value: assist.parry_window, is: 6}
  - {from: 30s, to: 62s, value: assist.parry_window, is: 7}
  - {from: 55s, to: 62s, value: director.state, is: frozen}
  - {from: 62s, to: 75s, value: director.knob.boss_damage, is: 0.867}
  - {from: 75s, to: 82s, value: director.level, is: 0}
  - {event: died, count: 2} # both before the first step
  - {event: achievements, count: 0}
  - order:
      - {event: parry, id: glaive.reap, result: early}
      - {event: died, actor: suen}
      - {event: director, result: eased, level: -1}
      - {event: parry, id: glaive.reap, result: parried}
      - {event: director, result: eased, level: -2}
      - {event: parry, id: glaive.cleave, result: parried}
      - {event: director, result: rejected}
