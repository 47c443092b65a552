format: 1

# An army is heard as its nearest few, and only while it moves.
vehicles:
  crawler: {top: 4.2, crowd: 2, radius: 30, gain: -6dB, layers: [{sound: engine.crawler.motor, pitch: [0.6, 1.3], volume: [0, 1]}]}
  strider: {top: 3.4, crowd: 2, gain: -5dB, layers: [{sound: engine.strider.legs, pitch: [0.7, 1.15], volume: [0, 1]}]}
  skimmer: {top: 5.5, crowd: 2, gain: -6dB, layers: [{sound: engine.skimmer.lift, pitch: [0.8, 1.5], volume: [0.15, 1]}]}
  swarm: {top: 3.8, crowd: 2, gain: -4dB, layers: [{sound: engine.swarm.legs, pitch: [0.7, 1.2], volume: [0, 1]}]}
  swarm.winged: {top: 5.5, crowd: 2, gain: -6dB, layers: [{sound: engine.swarm.wings, pitch: [0.85, 1.3], volume: [0.15, 1]}]}
  swarm.heavy: {top: 3, crowd: 1, gain: -2dB, layers: [{sound: engine.swarm.legs, pitch: [0.3, 0.5], volume: [0, 1]}]}
  tank.column:
    top: 6
    crowd: 2
    gain: -8dB
    layers:
      - {sound: engine.tank.low, pitch: [0.8, 2], volume: [0, 0.8, 1]}
      - {sound: engine.tank.tracks, pitch: [0.55, 1.35], volume: [0, 1, 1]}
  walker.column: {like: walker, crowd: 1, gain: -6dB}
