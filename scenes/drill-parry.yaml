# The parry trainer: one strike again and again, on a bar that shows its frames. Press Tab and parry with the right mouse
# button, or watch Suen be early, then late, and then find the green.
format: 1
title: "Training: the parry"
cell: arpg
duration: 34s
seed: 5

trainers:
  parry: {striker: tutor}

kinds:
  monk: {lives: 9, composure: 30}
  tutor: {like: warden, name: Master of the Yard, becomes: tutor, repertoire: [lesson], rest: 1.7s, engage: 20, stagger: 0s, composure: 20}

strikes:
  lesson: {like: glaive.return, startup: 28, active: 12, recovery: 34, damage: 8, posture: 12, knock: 0.5}

cameras:
  orbit: {distance: 7.2, lift: 0.05} # the Master's head stays under the bar

reactions:
  wound: {enabled: false} # the strike has its own sparks
  refused: &quiet {unless: {event: order, why: the player has the controls}} # that is the script's press, and not theirs
  arpg.refused: *quiet
  tutor-steps: {when: {event: footstep, actor: tutor}, sound: step.giant}

stage:
  reverb: temple
  map: |
    ######################WWWWWWWWW
    #.....................TTTTTTTTW
    #.....................TTTTTTTTW
    #.....................TTTTTTTTW
    #.....................TTTTTTTTW
    #.....................TTTTTTTTW
    #.....................TTTTTTTTW
    #..........++.........TTTTTTTTW
    #........++++++.......TTTTTTTTW
    #.......++++++++......12345555W
    #+++++++++++++++++++++12345555W
    #+++++++++++++++++++++12345555W
    #+++++++++++++++++++++12345555W
    #+++++++++++++++++++++12345555W
    #.......++++++++......12345555W
    #........++++++.......TTTTTTTTW
    #..........++.........TTTTTTTTW
    #.....................TTTTTTTTW
    #.....................TTTTTTTTW
    #.....................TTTTTTTTW
    #.....................TTTTTTTTW
    #.....................TTTTTTTTW
    #.....................TTTTTTTTW
    ######################WWWWWWWWW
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
    - {pos: [20.6, 8.6, 1.5], radius: 7, lux: 0.9, fixture: temple.coals}
    - {pos: [20.6, 15.4, 1.5], radius: 7, lux: 0.9, fixture: temple.coals}
    - {pos: [8, 1.8, 1.42], radius: 4.5, lux: 0.6, fixture: temple.wick}
    - {pos: [15, 1.8, 1.42], radius: 4.5, lux: 0.6, fixture: temple.wick}
    - {pos: [8, 22.2, 1.42], radius: 4.5, lux: 0.6, fixture: temple.wick}
    - {pos: [15, 22.2, 1.42], radius: 4.5, lux: 0.6, fixture: temple.wick}
    - {pos: [1.8, 12, 1.42], radius: 4.5, lux: 0.6, fixture: temple.wick}
    - {pos: [12, 12, 7.35], radius: 15, lux: 0.65, fixture: lamp.none, color: "#ffd0a0"}
  props:
    - {id: temple.hall, pos: [33, 12], facing: 180}
    - {id: temple.tower, pos: [27.5, 3], facing: 180}
    - {id: temple.bell, pos: [11.5, 21.8], facing: 90}
    - {id: temple.brazier, pos: [20.6, 8.6]}
    - {id: temple.brazier, pos: [20.6, 15.4]}
    - {id: temple.lion, pos: [20.9, 6.4], facing: 180}
    - {id: temple.lion, pos: [20.9, 17.6], facing: 180}
    - {id: temple.lantern, pos: [8, 1.8]}
    - {id: temple.lantern, pos: [15, 1.8]}
    - {id: temple.lantern, pos: [8, 22.2]}
    - {id: temple.lantern, pos: [15, 22.2]}
    - {id: temple.lantern, pos: [1.8, 12]}
    - {id: temple.banner, pos: [23, 7.6], facing: 180}
    - {id: temple.banner, pos: [23, 16.4], facing: 180}
    - {id: temple.banner, pos: [11.5, 1.3], facing: 90}
    - {id: temple.banner, pos: [18, 22.7], facing: -90}
    - {id: temple.banner, pos: [1.3, 8]}
    - {id: temple.banner, pos: [1.3, 16]}
    - {id: temple.coping, pos: [3, 0.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [3, 23.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [9, 0.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [9, 23.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [15, 0.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [15, 23.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [21, 0.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [21, 23.5, 3.2], facing: 90}
    - {id: temple.coping, pos: [0.5, 3, 3.2]}
    - {id: temple.coping, pos: [0.5, 9, 3.2]}
    - {id: temple.coping, pos: [0.5, 15, 3.2]}
    - {id: temple.coping, pos: [0.5, 21, 3.2]}
    - {id: temple.maple, pos: [24, 4], facing: 120}
    - {id: temple.maple, pos: [25, 20], facing: 200}
    - {id: temple.maple, pos: [3, 20.5], facing: -20}
    - {id: temple.pine, pos: [19, 2.4], facing: 40}
    - {id: temple.pine, pos: [3, 3], facing: -100}
    - {id: temple.drift, pos: [12, 1.4]}
    - {id: temple.drift, pos: [21.6, 20], facing: -90}

actors:
  - {id: suen, name: Suen, kind: monk, pos: [11, 12], player: true}
  - {id: tutor, kind: tutor, pos: [15.5, 12], facing: 180}

script:
  - {at: 0s, do: sound, id: ambience.summit}
  - {at: 0s, do: score}
  - {at: 0s, do: weather, id: breeze}
  - {at: 0s, do: cue, id: environment.flame, pos: [20.6, 8.6, 1.3], for: 35s}
  - {at: 0s, do: cue, id: environment.flame, pos: [20.6, 15.4, 1.3], for: 35s}
  - {at: 0s, do: sound, id: brazier.crackle, pos: [20, 12, 1]}
  - {at: 0.2s, do: sound, id: temple.gong, pos: [11.5, 21, 2]}
  - {at: 0s, do: lock, actor: suen, target: tutor}

  # A strike starts on frame 1, so a press 19 ticks after that is on frame 20.
  - {when: {event: parry_drill, result: started, attempt: 1}, after: 19t, do: parry, actor: suen}
  - {when: {event: parry_drill, result: started, attempt: 2}, after: 33t, do: parry, actor: suen}
  - {when: {event: parry_drill, result: started, attempt: 3}, after: 23t, do: parry, actor: suen}
  - {when: {event: parry_drill, result: started, attempt: 4}, after: 26t, do: parry, actor: suen}
  - {when: {event: parry_drill, result: started, attempt: 5}, after: 22t, do: parry, actor: suen}
  - {when: {event: parry_drill, result: started, attempt: 6}, after: 25t, do: parry, actor: suen}
  - {when: {event: parry_drill, result: started, attempt: 7}, after: 28t, do: parry, actor: suen}
  - {when: {event: parry_drill, result: started, attempt: 8}, after: 27t, do: parry, actor: suen}
  - {when: {event: parry_drill, result: started, attempt: 9}, after: 24t, do: parry, actor: suen}
  - {when: {event: parry_drill, result: started, attempt: 10}, after: 26t, do: parry, actor: suen}
  - {when: {event: parry_drill, result: started, attempt: 11}, after: 25t, do: parry, actor: suen}
  - {when: {event: parry_drill, result: started, attempt: 12}, after: 27t, do: parry, actor: suen}
  - {when: {event: parry_drill, result: early}, do: mark, name: early}
  - {when: {event: parry_drill, result: late}, do: mark, name: late}
  - {when: {event: parry_drill, result: parried}, do: mark, name: parried}

expect:
  - {event: order, count: 0}
  - order:
      - {event: parry_drill, result: early, frame: 20, frames: 4}
      - {event: parry_drill, result: late, frame: 34, frames: 4}
      - {event: parry_drill, result: parried, frame: 24, streak: 1}
      - {event: parry_drill, result: parried, streak: 2}
      - {event: parry_drill, result: early, frame: 23, frames: 1, streak: 0}
      - {event: parry_drill, result: parried, frame: 29}
      - {event: parry_drill, result: parried, streak: 5}
  - {event: hit, target: suen, count: 3}
  - {from: 3s, to: 34s, value: hud.parry_bar.from, is: 24}
  - {from: 3s, to: 34s, value: hud.parry_bar.to, is: 30}
