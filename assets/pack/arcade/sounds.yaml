format: 1
content: [sounds-shots.yaml, sounds-jingles.yaml, reactions.yaml]

# A sound chip's palette: pulses of three widths, a four-bit triangle, and noise whose clock sets its pitch.

sounds:
  arcade.step:
    caption: Footsteps
    urgency: low
    caption_of: enemies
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
      peak: -20.5dB
      layers:
        - {decay: 80ms, glide: 40ms, highpass: 60, vary: 0.4, crush: {rate: [1900, 900], bits: 4}}
        - {wave: triangle, pitch: [150, 80], decay: 60ms, glide: 30ms, gain: -5dB, vary: 0.2, crush: {bits: 4}}
  arcade.step.stone:
    caption: Footsteps
    urgency: low
    caption_of: enemies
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
      peak: -18dB
      layers:
        - {decay: 40ms, highpass: 500, vary: 0.3, crush: {rate: 7000, bits: 4}}
        - {wave: square, pitch: [420, 300], width: 0.125, decay: 26ms, gain: -6dB, vary: 0.25}
  arcade.step.plank:
    caption: Footsteps
    urgency: low
    caption_of: enemies
    category: footstep
    bus: foley
    radius: 22
    priority: 20
    reverb: 0.2
    vary: 0.05
    vary_gain: 2dB
    patch:
      length: 80ms
      variants: 4
      loose: 0.2
      peak: -21.5dB
      layers:
        - {wave: triangle, pitch: [300, 210], hold: 12ms, decay: 0.1s, glide: 60ms, vary: 0.3, crush: {bits: 4}}
        - {decay: 40ms, highpass: 60, gain: -7dB, vary: 0.3, crush: {rate: 3500, bits: 3}}
  arcade.jump:
    category: ability
    radius: 45
    priority: 70
    reverb: 0.2
    vary: 0.02
    patch:
      length: 0.2s
      variants: 2
      loose: 0.1
      peak: -18.5dB
      layers:
        - {wave: square, pitch: [190, 640], width: 0.25, hold: 90ms, decay: 0.17s, glide: 0.16s, highpass: 60, lowpass: 6000, vary: 0.04, crush: {bits: 4}}
  arcade.drop:
    category: ability
    radius: 45
    priority: 70
    reverb: 0.2
    vary: 0.02
    patch:
      length: 0.17s
      peak: -20.5dB
      layers:
        - {wave: square, pitch: [520, 170], width: 0.25, hold: 70ms, decay: 0.15s, glide: 0.14s, highpass: 60, lowpass: 5000, crush: {bits: 4}}
  arcade.land:
    category: footstep
    bus: foley
    radius: 30
    priority: 20
    reverb: 0.2
    vary: 0.05
    vary_gain: 2dB
    patch:
      length: 0.11s
      variants: 3
      loose: 0.2
      peak: -16.5dB
      layers:
        - {wave: triangle, pitch: [170, 55], decay: 0.2s, glide: 90ms, vary: 0.2, crush: {bits: 4}}
        - {decay: 0.12s, glide: 50ms, highpass: 60, gain: -4dB, vary: 0.3, crush: {rate: [2400, 600], bits: 4}}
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
      peak: -16dB
      layers:
        - {wave: square, pitch: [1900, 1500], width: 0.125, hold: 15ms, decay: 50ms, lowpass: 8000, vary: 0.12}
        - {decay: 60ms, highpass: 60, gain: -7dB, crush: {rate: 14000, bits: 2}}
  arcade.pop:
    category: impact
    radius: 45
    priority: 60
    reverb: 0.2
    vary: 0.1
    vary_gain: 1dB
    patch:
      length: 0.45s
      variants: 5
      loose: 0.15
      peak: -13dB
      layers:
        - {hold: 50ms, decay: 0.82s, glide: 0.41s, highpass: 60, lowpass: 7000, vary: 0.4, tremolo: {rate: 38, depth: 0.5, random: true},
           crush: {rate: [6000, 1300, 300], bits: 4}}
        - {wave: triangle, pitch: [190, 45], decay: 0.44s, glide: 0.2s, gain: -6dB, vary: 0.3, crush: {bits: 4}}
  arcade.chain:
    caption: Blasts
    category: impact
    radius: 60
    priority: 60
    reverb: 0.2
    vary: 0.12
    vary_gain: 1dB
    patch:
      length: 0.45s
      variants: 4
      loose: 0.15
      peak: -13dB
      layers:
        - {hold: 90ms, decay: 0.88s, glide: 0.48s, highpass: 60, lowpass: 6000, vary: 0.4, tremolo: {rate: 24, depth: 0.7, random: true},
           crush: {rate: [2600, 700, 160], bits: 4}}
        - {wave: square, pitch: [130, 38], decay: 0.33s, lowpass: 900, gain: -8dB, vary: 0.3}
  arcade.boom:
    caption: Explosion
    urgency: high
    category: impact
    radius: 70
    priority: 75
    reverb: 0.3
    vary: 0.06
    vary_gain: 1dB
    patch:
      length: 1.5s
      variants: 2
      loose: 0.15
      peak: -10.5dB
      layers:
        - {hold: 0.25s, decay: 2.1s, glide: 1.38s, highpass: 60, lowpass: 7000, vary: 0.2, tremolo: {rate: 22, depth: 0.6, random: true},
           crush: {rate: [7000, 900, 110], bits: 5}}
        - {at: 0.13s, hold: 30ms, decay: 0.51s, glide: 0.26s, highpass: 60, gain: -4dB, vary: 0.5, crush: {rate: [3500, 400], bits: 4},
           repeat: {times: 4, over: 0.7s, scatter: 0.5, fade: -9dB}}
        - {wave: triangle, pitch: [130, 32], hold: 0.15s, decay: 1.53s, glide: 0.82s, gain: -7dB, vary: 0.15, crush: {bits: 4}}
  arcade.splash:
    caption: Splashing
    urgency: low
    category: impact
    radius: 45
    priority: 60
    reverb: 0.2
    vary: 0.08
    vary_gain: 2dB
    patch:
      length: 0.5s
      peak: -14.5dB
      layers:
        - {attack: 15ms, decay: 1.02s, glide: 0.46s, highpass: 400, crush: {rate: [2500, 14000, 5000], bits: 4}}
        - {wave: triangle, pitch: [300, 900], decay: 0.12s, glide: 50ms, gain: -4dB, crush: {bits: 4},
           repeat: {times: 5, over: 0.38s, fade: -12dB, notes: [0, 5, 2, 9, 7]}}
  arcade.roar:
    caption: Roar
    urgency: high
    category: ability
    radius: 70
    priority: 70
    reverb: 0.3
    vary: 0.02
    patch:
      length: 0.9s
      peak: -13dB
      drive: 4dB
      layers:
        - {wave: square, pitch: [70, 130, 48], width: 0.125, attack: 60ms, hold: 0.45s, decay: 0.76s, glide: 0.85s, highpass: 60, lowpass: 4000,
           vibrato: {rate: 26, depth: 4}, crush: {rate: 5000, bits: 4}}
        - {attack: 0.1s, hold: 0.2s, decay: 1.1s, glide: 0.79s, highpass: 60, gain: -5dB, tremolo: {rate: 26, depth: 0.8},
           crush: {rate: [1800, 350], bits: 4}}
  arcade.torch:
    category: other
    radius: 45
    reverb: 0.2
    vary: 0.03
    cooldown: 0.15s
    patch:
      length: 0.3s
      peak: -19dB
      layers:
        - {attack: 50ms, decay: 0.51s, glide: 0.28s, highpass: 60, crush: {rate: [600, 4500, 1200], bits: 4}}
