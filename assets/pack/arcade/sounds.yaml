format: 1
content: [reactions.yaml]

# A sound chip's palette: squares, triangles and noise.
sounds:
  arcade.pulse:
    radius: 45
    vary: 0.04
    patch:
      length: 0.14s
      peak: -13dB
      layers:
        - {wave: square, pitch: [1300, 420, 240], hold: 25ms, decay: 110ms, lowpass: 4500}
        - {decay: 45ms, bandpass: 2400, gain: -6dB}
  arcade.scatter:
    radius: 45
    vary: 0.04
    patch:
      length: 0.24s
      peak: -10dB
      layers:
        - {wave: square, pitch: [620, 110], hold: 40ms, decay: 190ms, lowpass: 3000}
        - {hold: 20ms, decay: 190ms, lowpass: [6000, 700], gain: -1dB}
  arcade.lance:
    radius: 45
    vary: 0.04
    patch:
      length: 0.26s
      peak: -12dB
      layers:
        - {wave: saw, pitch: [2600, 900, 380], hold: 80ms, decay: 170ms, lowpass: 6000, tremolo: {rate: 55, depth: 0.6}}
        - {wave: triangle, pitch: [330, 110], hold: 30ms, decay: 160ms, gain: -3dB}
  arcade.comet:
    radius: 45
    vary: 0.04
    patch:
      length: 0.36s
      peak: -10dB
      layers:
        - {wave: square, pitch: [90, 260], hold: 80ms, decay: 240ms, lowpass: 1400}
        - {wave: pink, attack: 20ms, decay: 320ms, bandpass: [500, 2400], gain: -2dB}
  arcade.bolt:
    radius: 45
    vary: 0.04
    patch:
      length: 0.16s
      peak: -15dB
      layers:
        - {wave: triangle, pitch: [880, 260], hold: 40ms, decay: 110ms}
        - {wave: square, pitch: [440, 130], decay: 110ms, lowpass: 2000, gain: -8dB}
  arcade.charge:
    radius: 45
    patch:
      length: 0.5s
      peak: -22dB
      layers:
        - {wave: triangle, pitch: [220, 1100], attack: 0.36s, decay: 120ms, tremolo: {rate: 28, depth: 0.7}}
  arcade.step:
    bus: foley
    vary: 0.1
    patch:
      length: 0.06s
      peak: -24dB
      layers:
        - {wave: pink, decay: 45ms, bandpass: 700}
  arcade.jump:
    radius: 45
    patch:
      length: 0.2s
      peak: -16dB
      layers:
        - {wave: square, pitch: [190, 640], hold: 90ms, decay: 100ms, lowpass: 2600}
  arcade.land:
    bus: foley
    radius: 30
    patch:
      length: 0.12s
      peak: -13dB
      layers:
        - {wave: triangle, pitch: [170, 55], decay: 110ms}
        - {wave: pink, decay: 60ms, lowpass: 1400, gain: -4dB}
  arcade.tick:
    radius: 45
    vary: 0.04
    patch:
      length: 0.07s
      peak: -19dB
      layers:
        - {wave: square, pitch: [1900, 1500], hold: 15ms, decay: 50ms, lowpass: 6000}
  arcade.pop:
    radius: 45
    vary: 0.12
    patch:
      length: 0.55s
      peak: -8dB
      variants: 3
      drive: 6dB
      layers:
        - {hold: 50ms, decay: 480ms, lowpass: [5000, 900, 250], tremolo: {rate: 38, depth: 0.6, random: true}}
        - {wave: square, pitch: [190, 45], decay: 300ms, lowpass: 800, gain: -3dB}
  arcade.boom:
    radius: 70
    patch:
      length: 1.8s
      peak: -5dB
      drive: 8dB
      layers:
        - {hold: 0.25s, decay: 1.5s, lowpass: [6000, 700, 140], tremolo: {rate: 24, depth: 0.6, random: true}}
        - {wave: triangle, pitch: [130, 28], hold: 0.2s, decay: 1.2s}
  arcade.hurt:
    bus: ui
    patch:
      length: 0.3s
      peak: -10dB
      layers:
        - {wave: square, pitch: [700, 150], hold: 130ms, decay: 150ms, lowpass: 3500, tremolo: {rate: 32, depth: 0.9}}
        - {decay: 120ms, gain: -5dB}
  arcade.death:
    bus: ui
    patch:
      length: 1.1s
      peak: -11dB
      layers:
        - {wave: square, pitch: 784, hold: 60ms, decay: 110ms, lowpass: 5000}
        - {wave: square, pitch: 622, at: 90ms, hold: 60ms, decay: 110ms, lowpass: 5000}
        - {wave: square, pitch: 523, at: 180ms, hold: 60ms, decay: 110ms, lowpass: 5000}
        - {wave: square, pitch: 415, at: 270ms, hold: 60ms, decay: 110ms, lowpass: 5000}
        - {wave: square, pitch: 311, at: 360ms, hold: 60ms, decay: 110ms, lowpass: 5000}
        - {wave: square, pitch: 196, at: 450ms, hold: 60ms, decay: 440ms, lowpass: 5000}
  arcade.splash:
    radius: 45
    patch:
      length: 0.7s
      peak: -10dB
      layers:
        - {attack: 15ms, decay: 0.65s, bandpass: [700, 3200, 1400]}
        - {wave: sine, pitch: [140, 620], decay: 160ms, gain: -3dB}
  arcade.gem:
    bus: ui
    patch:
      length: 0.4s
      peak: -16dB
      layers:
        - {wave: square, pitch: 1319, hold: 35ms, decay: 70ms, lowpass: 5000}
        - {wave: square, pitch: 1976, at: 55ms, hold: 35ms, decay: 280ms, lowpass: 5000}
  arcade.power-up:
    bus: ui
    patch:
      length: 0.8s
      peak: -12dB
      layers:
        - {wave: square, pitch: 392, hold: 40ms, decay: 90ms, lowpass: 5000}
        - {wave: square, pitch: 523, at: 55ms, hold: 40ms, decay: 90ms, lowpass: 5000}
        - {wave: square, pitch: 659, at: 110ms, hold: 40ms, decay: 90ms, lowpass: 5000}
        - {wave: square, pitch: 784, at: 165ms, hold: 40ms, decay: 90ms, lowpass: 5000}
        - {wave: square, pitch: 1047, at: 220ms, hold: 40ms, decay: 90ms, lowpass: 5000}
        - {wave: square, pitch: 1319, at: 275ms, hold: 40ms, decay: 360ms, lowpass: 5000}
  arcade.checkpoint:
    bus: ui
    patch:
      length: 0.6s
      peak: -15dB
      layers:
        - {wave: triangle, pitch: 587, hold: 50ms, decay: 90ms, lowpass: 5000}
        - {wave: triangle, pitch: 880, at: 80ms, hold: 50ms, decay: 90ms, lowpass: 5000}
        - {wave: triangle, pitch: 1175, at: 160ms, hold: 50ms, decay: 360ms, lowpass: 5000}
  arcade.respawn:
    bus: ui
    patch:
      length: 0.6s
      peak: -15dB
      layers:
        - {wave: square, pitch: [160, 1500], hold: 0.4s, decay: 180ms, lowpass: 4000, tremolo: {rate: 18, depth: 0.9}}
  arcade.alarm:
    bus: ui
    patch:
      length: 2s
      peak: -14dB
      layers:
        - {wave: square, pitch: [440, 700, 660], hold: 0.42s, decay: 90ms, lowpass: 2600, repeat: {times: 3, over: 1.9s}}
        - {wave: saw, pitch: 55, attack: 0.2s, hold: 1.3s, decay: 0.4s, lowpass: 400, gain: -3dB}
  arcade.roar:
    radius: 70
    patch:
      length: 1s
      peak: -9dB
      drive: 8dB
      layers:
        - {wave: saw, pitch: [70, 130, 48], attack: 60ms, hold: 0.45s, decay: 0.45s, lowpass: 1300, tremolo: {rate: 26, depth: 0.8}}
        - {wave: pink, attack: 0.1s, decay: 0.85s, bandpass: [900, 300], gain: -5dB}
  arcade.fanfare:
    bus: ui
    patch:
      length: 2.2s
      peak: -11dB
      layers:
        - {wave: square, pitch: 440, hold: 85ms, decay: 120ms, lowpass: 5000}
        - {wave: square, pitch: 554, at: 120ms, hold: 85ms, decay: 120ms, lowpass: 5000}
        - {wave: square, pitch: 659, at: 240ms, hold: 85ms, decay: 120ms, lowpass: 5000}
        - {wave: square, pitch: 880, at: 360ms, hold: 85ms, decay: 120ms, lowpass: 5000}
        - {wave: square, pitch: 740, at: 480ms, hold: 85ms, decay: 120ms, lowpass: 5000}
        - {wave: square, pitch: 988, at: 600ms, hold: 85ms, decay: 120ms, lowpass: 5000}
        - {wave: square, pitch: 1109, at: 720ms, hold: 85ms, decay: 480ms, lowpass: 5000}
        - {wave: triangle, pitch: 220, at: 0.72s, hold: 0.5s, decay: 0.9s}
        - {wave: square, pitch: 880, at: 0.72s, hold: 0.4s, decay: 1s, lowpass: 3500, gain: -4dB}
  ambience.jungle:
    bus: ambience
    loop: true
    patch:
      length: 12s
      peak: -22dB
      stereo: true
      layers:
        - {wave: pink, highpass: 200, lowpass: 1600, gain: -9dB, tremolo: {rate: 0.3, depth: 0.3, random: true}}
        - {bandpass: 5200, q: 12, gain: -12dB, tremolo: {rate: 21, depth: 0.9}}
        - {wave: sine, pitch: [2100, 3300, 2500], attack: 10ms, decay: 0.18s, gain: -5dB, vary: 0.35, repeat: {times: 22, scatter: 1}}
        - {wave: triangle, pitch: [620, 980, 900], attack: 60ms, hold: 0.1s, decay: 0.3s, gain: -8dB, vary: 0.25, repeat: {times: 5, scatter: 0.8}}
