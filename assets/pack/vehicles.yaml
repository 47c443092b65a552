format: 1

# Where an engine has a low loop and a high one, their pitches keep them firing at one rate while one fades into the other.
vehicles:
  jeep:
    top: 24
    gears: 4
    spool: 0.4s
    layers:
      - {sound: engine.jeep.low, pitch: [0.65, 2], volume: [0.7, 0.8, 0.4, 0]}
      - {sound: engine.jeep.high, pitch: [0.39, 1.2], volume: [0, 0.3, 0.75, 1]}
      - {sound: engine.tyres, follows: speed, pitch: [0.5, 1.1], volume: [0, 1]}
  truck:
    top: 20
    gears: 5
    spool: 0.7s
    radius: 55
    layers:
      - {sound: engine.truck.low, pitch: [0.75, 2], volume: [0.7, 0.8, 0.4, 0]}
      - {sound: engine.truck.high, pitch: [0.45, 1.2], volume: [0, 0.3, 0.7, 1]}
      - {sound: engine.truck.turbo, pitch: [0.4, 1.5], volume: [0, 0.1, 0.5, 1]}
      - {sound: engine.tyres, follows: speed, pitch: [0.35, 0.8], volume: [0, 1.3]}
  tank:
    top: 9
    gears: 3
    spool: 0.7s
    radius: 60
    layers:
      - {sound: engine.tank.low, pitch: [0.8, 2], volume: [0.7, 0.8, 0.4, 0]}
      - {sound: engine.tank.high, pitch: [0.48, 1.2], volume: [0, 0.3, 0.7, 0.9]}
      - {sound: engine.tank.tracks, follows: speed, pitch: [0.55, 1.35], volume: [0, 0.8, 1]}
  motorbike:
    top: 34
    gears: 4
    spool: 0.25s
    radius: 50
    layers:
      - {sound: engine.motorbike.low, pitch: [0.9, 2, 2, 2], volume: [0.8, 0, 0, 0]}
      - {sound: engine.motorbike.high, pitch: [0.36, 0.8, 1.35, 1.9], volume: [0, 0.7, 0.85, 1]}
  sports-car:
    top: 60
    gears: 5
    spool: 0.25s
    radius: 60
    layers:
      - {sound: engine.sports-car.low, pitch: [0.625, 2, 2, 2], volume: [0.8, 0, 0, 0]}
      - {sound: engine.sports-car.high, pitch: [0.25, 1.9], volume: [0, 0.6, 0.8, 0.9]}
      - {sound: engine.tyres, follows: speed, pitch: [0.6, 1.8], volume: [0, 1.2]}
  steam-engine:
    top: 16
    spool: 1.5s
    radius: 70
    layers:
      - {sound: engine.steam.beats, pitch: [0.4, 2], volume: [0, 0.9, 1, 1, 1, 1]}
      - {sound: engine.steam.simmer, volume: [1, 0.4]}
      - {sound: engine.steam.rails, pitch: [0.4, 1.5], volume: [0, 0.4, 1]}
  walker:
    top: 4
    radius: 50
    layers:
      - {sound: engine.walker.hum, pitch: [0.8, 1.5], volume: [0.7, 1]}
      - {sound: engine.walker.legs, pitch: [0.6, 1.4], volume: [0, 0.9, 1, 1]}
  boat:
    top: 10
    spool: 1s
    radius: 50
    layers:
      - {sound: engine.boat.motor, pitch: [0.6, 2], volume: [0.8, 1]}
      - {sound: engine.boat.wash, pitch: [0.7, 1.2], volume: [0.1, 0.5, 1.2]}
  hovercraft:
    top: 22
    spool: 1s
    radius: 60
    layers:
      - {sound: engine.hovercraft.fans, pitch: [0.5, 1.7], volume: [0.35, 1.1]}
      - {sound: engine.hovercraft.skirt, pitch: [0.8, 1.3], volume: [0.6, 1]}
  helicopter:
    top: 50
    spool: 1.5s
    radius: 120
    layers:
      - {sound: engine.helicopter.rotor, pitch: [0.5, 0.95, 1.1, 1.2], volume: [0.4, 0.8, 0.9, 1]}
      - {sound: engine.helicopter.turbine, pitch: [0.6, 1.1, 1.3, 1.45], volume: [0.8, 1]}
  propeller-plane:
    top: 70
    spool: 0.8s
    radius: 120
    layers:
      - {sound: engine.plane.motor, pitch: [0.5, 2], volume: [0.6, 0.8]}
      - {sound: engine.plane.propeller, pitch: [0.5, 2], volume: [0.1, 0.5, 0.9]}
  jet:
    top: 200
    spool: 2s
    radius: 200
    layers:
      - {sound: engine.jet.whine, pitch: [0.45, 1.7], volume: [0.7, 1, 0.7]}
      - {sound: engine.jet.roar, pitch: [0.6, 1.3], volume: [0.12, 0.4, 1.1]}
