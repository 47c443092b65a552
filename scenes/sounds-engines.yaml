# Each engine is run from idle to its top and back on the apron, and then four drive past.
format: 1
title: Sounds of engines
cell: stealth
duration: 124s

cells:
  stealth: {look: dust, camera: audition, hud: caption}
cameras:
  audition: {rig: fixed, fov: 58, distance: 10.5, heading: -118, pitch: 7, lift: 0.6, sweep: 14, listens: true, cutaway: false}
  near: {like: audition, fov: 46, distance: 9, lift: -0.3}
  roadside: {like: audition, fov: 74, distance: 17, heading: -90, pitch: 10, sweep: 4}
huds:
  caption:
    theme: field
    widgets:
      playing: {widget: label, bind: objective, caption: Now playing, anchor: bottom-left, width: 1080, style: {frame: fade}}
kinds:
  jeep: {figure: vehicle.jeep, height: 2, speed: 0}
  truck: {figure: vehicle.truck, height: 2, speed: 0}
  tank: {figure: vehicle.tank, height: 2, speed: 0}
  motorbike: {figure: vehicle.motorbike, height: 2, speed: 0}
  sports-car: {figure: vehicle.sports-car, height: 2, speed: 0}
  steam-engine: {figure: vehicle.steam-engine, height: 2, speed: 0}
  walker: {figure: vehicle.walker, height: 2, speed: 0}
  hovercraft: {figure: vehicle.hovercraft, height: 2, speed: 0}
  boat: {figure: vehicle.boat, height: 2, speed: 0}
  helicopter: {figure: vehicle.helicopter, height: 2, speed: 0}
  propeller-plane: {figure: vehicle.propeller-plane, height: 2, speed: 0}
  jet: {figure: vehicle.jet, height: 2, speed: 0}
  jeep.driven: {like: jeep, speed: 10, troop: true}
  motorbike.driven: {like: motorbike, speed: 12, troop: true}
  tank.driven: {like: tank, speed: 6, troop: true}
  sports-car.driven: {like: sports-car, speed: 12, troop: true}

stage:
  map: |
    ccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccwwwwwwwwwwwwcccccccccccccccccccccccccccccccccccccc
    ccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccwwwwwwwwwwwwcccccccccccccccccccccccccccccccccccccc
    ccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccwwwwwwwwwwwwcccccccccccccccccccccccccccccccccccccc
    ccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccwwwwwwwwwwwwcccccccccccccccccccccccccccccccccccccc
    ccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccwwwwwwwwwwwwcccccccccccccccccccccccccccccccccccccc
    ccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccwwwwwwwwwwwwcccccccccccccccccccccccccccccccccccccc
    ccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccwwwwwwwwwwwwcccccccccccccccccccccccccccccccccccccc
    ccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccwwwwwwwwwwwwcccccccccccccccccccccccccccccccccccccc
    ccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccwwwwwwwwwwwwcccccccccccccccccccccccccccccccccccccc
    ccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccwwwwwwwwwwwwcccccccccccccccccccccccccccccccccccccc
    ssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssss
    ssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssss
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    mmmaaammmaaammmaaammmaaammmaaammmaaammmaaammmaaammmaaammmaaammmaaammmaaammmaaammmaaammmaaammmaaammmaaammmaaammmaaammmaaammmaaammmaaammmaaamm
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    ssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssss
    ssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssss
  legend:
    c: {surface: concrete}
    w: {surface: water, height: -0.3}
    s: {surface: sand}
    a: {surface: asphalt}
    m: {surface: marking}
  props:
    - {id: barrels, pos: [13.5, 1]}
    - {id: crates, pos: [35.5, 1]}
    - {id: pallets, pos: [57.5, 1]}
    - {id: barrels, pos: [79.5, 1]}
    - {id: crates, pos: [112.5, 1]}
    - {id: pallets, pos: [123.5, 1]}
actors:
  - {id: marshal, pos: [68.5, 3], facing: 90, player: true}
  - {id: jeep, kind: jeep, pos: [8, 5], facing: 20}
  - {id: truck, kind: truck, pos: [19, 5], facing: 20}
  - {id: tank, kind: tank, pos: [30, 5], facing: 20}
  - {id: motorbike, kind: motorbike, pos: [41, 5], facing: 20}
  - {id: sports-car, kind: sports-car, pos: [52, 5], facing: 20}
  - {id: steam-engine, kind: steam-engine, pos: [63, 5], facing: 20}
  - {id: walker, kind: walker, pos: [74, 5], facing: 20}
  - {id: hovercraft, kind: hovercraft, pos: [85, 5], facing: 20}
  - {id: boat, kind: boat, pos: [96, 5], facing: 20}
  - {id: helicopter, kind: helicopter, pos: [107, 5], facing: 20}
  - {id: propeller-plane, kind: propeller-plane, pos: [118, 5], facing: 20}
  - {id: jet, kind: jet, pos: [129, 5], facing: 20}
  - {id: passing-jeep, kind: jeep.driven, pos: [16, 15.5], facing: 0}
  - {id: passing-motorbike, kind: motorbike.driven, pos: [137, 17.5], facing: 180}
  - {id: passing-tank, kind: tank.driven, pos: [8, 15.5], facing: 0}
  - {id: passing-sports-car, kind: sports-car.driven, pos: [137, 13.5], facing: 180}

script:
  - {at: 0s, do: mark, name: jeep}
  - {at: 0s, do: hud, pin: {objective: "Jeep, from idle to 24 m/s and back"}}
  - {at: 0s, do: camera, id: near, pos: [8, 6.5]}
  - {at: 0s, do: engine, id: jeep, actor: jeep, speed: 0, as: jeep}
  - {at: 1.2s, do: engine, id: jeep, actor: jeep, speed: 24, over: 3.8s}
  - {at: 5.7s, do: engine, id: jeep, actor: jeep, speed: 0, over: 1.6s}
  - {at: 8s, do: stop, name: jeep, fade: 0.5s}
  - {at: 8.5s, do: mark, name: truck}
  - {at: 8.5s, do: hud, pin: {objective: "Truck, from idle to 20 m/s and back"}}
  - {at: 8.5s, do: camera, pos: [19, 6.5], blend: 0.8s}
  - {at: 8.5s, do: engine, id: truck, actor: truck, speed: 0, as: truck}
  - {at: 9.7s, do: engine, id: truck, actor: truck, speed: 20, over: 3.8s}
  - {at: 14.2s, do: engine, id: truck, actor: truck, speed: 0, over: 1.6s}
  - {at: 16.5s, do: stop, name: truck, fade: 0.5s}
  - {at: 17s, do: mark, name: tank}
  - {at: 17s, do: hud, pin: {objective: "Tank, from idle to 9 m/s and back"}}
  - {at: 17s, do: camera, pos: [30, 6.5], blend: 0.8s}
  - {at: 17s, do: engine, id: tank, actor: tank, speed: 0, as: tank}
  - {at: 18.2s, do: engine, id: tank, actor: tank, speed: 9, over: 3.8s}
  - {at: 22.7s, do: engine, id: tank, actor: tank, speed: 0, over: 1.6s}
  - {at: 25s, do: stop, name: tank, fade: 0.5s}
  - {at: 25.5s, do: mark, name: motorbike}
  - {at: 25.5s, do: hud, pin: {objective: "Motorbike, from idle to 34 m/s and back"}}
  - {at: 25.5s, do: camera, id: near, pos: [41, 6.5], blend: 0.8s}
  - {at: 25.5s, do: engine, id: motorbike, actor: motorbike, speed: 0, as: motorbike}
  - {at: 26.7s, do: engine, id: motorbike, actor: motorbike, speed: 34, over: 3.8s}
  - {at: 31.2s, do: engine, id: motorbike, actor: motorbike, speed: 0, over: 1.6s}
  - {at: 33.5s, do: stop, name: motorbike, fade: 0.5s}
  - {at: 34s, do: mark, name: sports-car}
  - {at: 34s, do: hud, pin: {objective: "Sports car, from idle to 60 m/s and back"}}
  - {at: 34s, do: camera, id: near, pos: [52, 6.5], blend: 0.8s}
  - {at: 34s, do: engine, id: sports-car, actor: sports-car, speed: 0, as: sports-car}
  - {at: 35.2s, do: engine, id: sports-car, actor: sports-car, speed: 60, over: 3.8s}
  - {at: 39.7s, do: engine, id: sports-car, actor: sports-car, speed: 0, over: 1.6s}
  - {at: 42s, do: stop, name: sports-car, fade: 0.5s}
  - {at: 42.5s, do: mark, name: steam-engine}
  - {at: 42.5s, do: hud, pin: {objective: "Steam engine, from idle to 16 m/s and back"}}
  - {at: 42.5s, do: camera, pos: [63, 6.5], blend: 0.8s}
  - {at: 42.5s, do: engine, id: steam-engine, actor: steam-engine, speed: 0, as: steam-engine}
  - {at: 42.5s, every: 1.5s, times: 4, do: cue, id: chimney.smokes, pos: [64.9, 5.7, 3.3]}
  - {at: 43.7s, do: engine, id: steam-engine, actor: steam-engine, speed: 16, over: 3.8s}
  - {at: 48.2s, do: engine, id: steam-engine, actor: steam-engine, speed: 0, over: 1.6s}
  - {at: 50.5s, do: stop, name: steam-engine, fade: 0.5s}
  - {at: 51s, do: mark, name: walker}
  - {at: 51s, do: hud, pin: {objective: "Walker, from idle to 4 m/s and back"}}
  - {at: 51s, do: camera, pos: [74, 6.5], blend: 0.8s}
  - {at: 51s, do: engine, id: walker, actor: walker, speed: 0, as: walker}
  - {at: 52.2s, do: engine, id: walker, actor: walker, speed: 4, over: 3.8s}
  - {at: 56.7s, do: engine, id: walker, actor: walker, speed: 0, over: 1.6s}
  - {at: 59s, do: stop, name: walker, fade: 0.5s}
  - {at: 59.5s, do: mark, name: hovercraft}
  - {at: 59.5s, do: hud, pin: {objective: "Hovercraft, from idle to 22 m/s and back"}}
  - {at: 59.5s, do: camera, pos: [85, 6.5], blend: 0.8s}
  - {at: 59.5s, do: engine, id: hovercraft, actor: hovercraft, speed: 0, as: hovercraft}
  - {at: 60.7s, do: engine, id: hovercraft, actor: hovercraft, speed: 22, over: 3.8s}
  - {at: 65.2s, do: engine, id: hovercraft, actor: hovercraft, speed: 0, over: 1.6s}
  - {at: 67.5s, do: stop, name: hovercraft, fade: 0.5s}
  - {at: 68s, do: mark, name: boat}
  - {at: 68s, do: hud, pin: {objective: "Boat, from idle to 10 m/s and back"}}
  - {at: 68s, do: camera, pos: [96, 6.5], blend: 0.8s}
  - {at: 68s, do: engine, id: boat, actor: boat, speed: 0, as: boat}
  - {at: 69.2s, do: engine, id: boat, actor: boat, speed: 10, over: 3.8s}
  - {at: 73.7s, do: engine, id: boat, actor: boat, speed: 0, over: 1.6s}
  - {at: 76s, do: stop, name: boat, fade: 0.5s}
  - {at: 76.5s, do: mark, name: helicopter}
  - {at: 76.5s, do: hud, pin: {objective: "Helicopter, from idle to 50 m/s and back"}}
  - {at: 76.5s, do: camera, pos: [107, 6.5], blend: 0.8s}
  - {at: 76.5s, do: engine, id: helicopter, actor: helicopter, speed: 0, as: helicopter}
  - {at: 77.7s, do: engine, id: helicopter, actor: helicopter, speed: 50, over: 3.8s}
  - {at: 82.2s, do: engine, id: helicopter, actor: helicopter, speed: 0, over: 1.6s}
  - {at: 84.5s, do: stop, name: helicopter, fade: 0.5s}
  - {at: 85s, do: mark, name: propeller-plane}
  - {at: 85s, do: hud, pin: {objective: "Propeller plane, from idle to 70 m/s and back"}}
  - {at: 85s, do: camera, pos: [118, 6.5], blend: 0.8s}
  - {at: 85s, do: engine, id: propeller-plane, actor: propeller-plane, speed: 0, as: propeller-plane}
  - {at: 86.2s, do: engine, id: propeller-plane, actor: propeller-plane, speed: 70, over: 3.8s}
  - {at: 90.7s, do: engine, id: propeller-plane, actor: propeller-plane, speed: 0, over: 1.6s}
  - {at: 93s, do: stop, name: propeller-plane, fade: 0.5s}
  - {at: 93.5s, do: mark, name: jet}
  - {at: 93.5s, do: hud, pin: {objective: "Jet, from idle to 200 m/s and back"}}
  - {at: 93.5s, do: camera, pos: [129, 6.5], blend: 0.8s}
  - {at: 93.5s, do: engine, id: jet, actor: jet, speed: 0, as: jet}
  - {at: 94.7s, do: engine, id: jet, actor: jet, speed: 200, over: 3.8s}
  - {at: 99.2s, do: engine, id: jet, actor: jet, speed: 0, over: 1.6s}
  - {at: 101.5s, do: stop, name: jet, fade: 0.5s}

  # These follow their actors' own speed, and bend in pitch as they pass.
  - {at: 102s, do: mark, name: passing}
  - {at: 102s, do: hud, pin: {objective: Driving past}}
  - {at: 102s, do: camera, id: roadside, pos: [68, 12], blend: 1.2s}
  - {at: 101s, do: engine, id: jeep, actor: passing-jeep, as: passing}
  - {at: 101s, do: move, actor: passing-jeep, to: [128, 15.5], pace: 1.6}
  - {at: 105s, do: engine, id: motorbike, actor: passing-motorbike, as: passing}
  - {at: 105s, do: move, actor: passing-motorbike, to: [12, 17.5], pace: 2}
  - {at: 109.5s, do: engine, id: sports-car, actor: passing-sports-car, as: passing}
  - {at: 109.5s, do: move, actor: passing-sports-car, to: [3, 13.5], pace: 2}
  - {at: 112s, do: engine, id: tank, actor: passing-tank, as: passing}
  - {at: 112s, do: move, actor: passing-tank, to: [120, 15.5], pace: 1.4}
  - {at: 122.5s, do: stop, name: passing, fade: 1.5s}

expect:
  - {event: engine, result: started, count: 16}
  - {event: engine, result: changed, count: 24}
  - {event: engine, result: stopped, count: 16}
  - {event: arrived, actor: passing-sports-car, count: 1}
  - {event: sound, result: started, count: 0} # nothing but engines
