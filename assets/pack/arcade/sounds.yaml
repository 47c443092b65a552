format: 1
content: [sounds-shots.yaml, sounds-jingles.yaml, reactions.yaml]

# A sound chip's palette: pulses of three widths, a four-bit triangle, and noise whose clock sets its pitch.

sounds:
  arcade.step:
    category: footstep
    bus: foley
    radius: 22
    priority: 20
    reverb: 0.2
    vary: 0.05
    vary_gain: 2dB
    patch:
      length: 60ms
      variants: 4
      loose: 0.2
      peak: -19dB
      layers:
        - {decay: 50ms, vary: 0.4, crush: {rate: [1900, 900], bits: 4}}
        - {wave: triangle, pitch: [150, 80], decay: 35ms, gain: -5dB, vary: 0.2, crush: {bits: 4}}
  arcade.step.stone:
    category: footstep
    bus: foley
    radius: 22
    priority: 20
    reverb: 0.2
    vary: 0.05
    vary_gain: 2dB
    patch:
      length: 60ms
      variants: 4
      loose: 0.2
      peak: -17.5dB
      layers:
        - {decay: 26ms, highpass: 500, vary: 0.3, crush: {rate: 7000, bits: 4}}
        - {wave: square, pitch: [420, 300], width: 0.125, decay: 26ms, gain: -6dB, vary: 0.25}
  arcade.step.plank:
    category: footstep
    bus: foley
    radius: 22
    priority: 20
    reverb: 0.2
    vary: 0.05
    vary_gain: 2dB
    patch:
      length: 70ms
      variants: 4
      loose: 0.2
      peak: -21dB
      layers:
        - {wave: triangle, pitch: [300, 210], hold: 12ms, decay: 60ms, vary: 0.3, crush: {bits: 4}}
        - {decay: 16ms, gain: -7dB, vary: 0.3, crush: {rate: 3500, bits: 3}}
  arcade.jump:
    category: ability
    radius: 45
    priority: 70
    reverb: 0.2
    vary: 0.02
    patch:
      length: 0.17s
      variants: 2
      loose: 0.1
      peak: -20dB
      layers:
        - {wave: square, pitch: [190, 640], width: 0.25, hold: 90ms, decay: 0.1s, lowpass: 6000, vary: 0.04, crush: {bits: 4}}
  arcade.drop:
    category: ability
    radius: 45
    priority: 70
    reverb: 0.2
    vary: 0.02
    patch:
      length: 0.14s
      peak: -21dB
      layers:
        - {wave: square, pitch: [520, 170], width: 0.25, hold: 70ms, decay: 90ms, lowpass: 5000, crush: {bits: 4}}
  arcade.land:
    category: footstep
    bus: foley
    radius: 30
    priority: 20
    reverb: 0.2
    vary: 0.05
    vary_gain: 2dB
    patch:
      length: 70ms
      variants: 3
      loose: 0.2
      peak: -14.5dB
      layers:
        - {wave: triangle, pitch: [170, 55], decay: 0.12s, vary: 0.2, crush: {bits: 4}}
        - {decay: 70ms, gain: -4dB, vary: 0.3, crush: {rate: [2400, 600], bits: 4}}
  arcade.tick:
    category: impact
    radius: 45
    priority: 35
    reverb: 0.2
    vary: 0.04
    vary_gain: 2dB
    cooldown: 60ms
    patch:
      length: 80ms
      variants: 4
      loose: 0.2
      peak: -16.5dB
      layers:
        - {wave: square, pitch: [1900, 1500], width: 0.125, hold: 15ms, decay: 50ms, lowpass: 8000, vary: 0.12}
        - {decay: 20ms, gain: -7dB, crush: {rate: 14000, bits: 2}}
  arcade.pop:
    category: impact
    radius: 45
    priority: 60
    reverb: 0.2
    vary: 0.1
    vary_gain: 1dB
    patch:
      length: 0.26s
      variants: 5
      loose: 0.15
      peak: -13dB
      layers:
        - {hold: 50ms, decay: 0.48s, lowpass: 7000, vary: 0.4, tremolo: {rate: 38, depth: 0.5, random: true}, crush: {rate: [6000, 1300, 300], bits: 4}}
        - {wave: triangle, pitch: [190, 45], decay: 0.26s, gain: -6dB, vary: 0.3, crush: {bits: 4}}
  arcade.chain:
    category: impact
    radius: 60
    priority: 60
    reverb: 0.2
    vary: 0.12
    vary_gain: 1dB
    patch:
      length: 0.3s
      variants: 4
      loose: 0.15
      peak: -14dB
      layers:
        - {hold: 90ms, decay: 0.52s, lowpass: 6000, vary: 0.4, tremolo: {rate: 24, depth: 0.7, random: true}, crush: {rate: [2600, 700, 160], bits: 4}}
        - {wave: square, pitch: [130, 38], decay: 0.33s, lowpass: 900, gain: -8dB, vary: 0.3}
  arcade.boom:
    category: impact
    radius: 70
    priority: 75
    reverb: 0.3
    vary: 0.06
    vary_gain: 1dB
    patch:
      length: 1.2s
      variants: 2
      loose: 0.15
      peak: -11.5dB
      layers:
        - {hold: 0.25s, decay: 1.5s, lowpass: 7000, vary: 0.2, tremolo: {rate: 22, depth: 0.6, random: true}, crush: {rate: [7000, 900, 110], bits: 5}}
        - {at: 0.13s, hold: 30ms, decay: 0.3s, gain: -4dB, vary: 0.5, crush: {rate: [3500, 400], bits: 4},
           repeat: {times: 4, over: 0.7s, scatter: 0.5, fade: -9dB}}
        - {wave: triangle, pitch: [130, 32], hold: 0.15s, decay: 0.9s, gain: -7dB, vary: 0.15, crush: {bits: 4}}
  arcade.splash:
    category: impact
    radius: 45
    priority: 60
    reverb: 0.2
    vary: 0.08
    vary_gain: 2dB
    patch:
      length: 0.38s
      peak: -13.5dB
      layers:
        - {attack: 15ms, decay: 0.6s, highpass: 400, crush: {rate: [2500, 14000, 5000], bits: 4}}
        - {wave: triangle, pitch: [300, 900], decay: 70ms, gain: -4dB, crush: {bits: 4}, repeat: {times: 5, over: 0.38s, fade: -12dB, notes: [0, 5, 2, 9, 7]}}
  arcade.roar:
    category: ability
    radius: 70
    priority: 70
    reverb: 0.3
    vary: 0.02
    patch:
      length: 0.75s
      peak: -13.5dB
      drive: 4dB
      layers:
        - {wave: square, pitch: [70, 130, 48], width: 0.125, attack: 60ms, hold: 0.45s, decay: 0.45s, lowpass: 4000, vibrato: {rate: 26, depth: 4},
           crush: {rate: 5000, bits: 4}}
        - {attack: 0.1s, hold: 0.2s, decay: 0.65s, gain: -5dB, tremolo: {rate: 26, depth: 0.8}, crush: {rate: [1800, 350], bits: 4}}
  arcade.torch:
    category: other
    radius: 45
    reverb: 0.2
    vary: 0.03
    cooldown: 0.15s
    patch:
      length: 0.21s
      peak: -22.5dB
      layers:
        - {attack: 50ms, decay: 0.3s, crush: {rate: [600, 4500, 1200], bits: 4}}
