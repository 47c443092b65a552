format: 1

# Pickups and the interface. Each weapon's jingle ends in a taste of its shot.
sounds:
  arcade.gem:
    category: pickup
    bus: ui
    priority: 85
    patch:
      length: 0.33s
      peak: -23dB
      layers:
        - {wave: square, pitch: 987.8, width: 0.25, hold: 30ms, decay: 30ms, lowpass: 8000, repeat: {times: 2, over: 90ms, notes: [0, 5]}}
        - {wave: square, pitch: 1975.5, width: 0.25, at: 90ms, hold: 25ms, decay: 0.44s, highpass: 60, lowpass: 8000, crush: {bits: 4}}
  arcade.power-up:
    category: pickup
    bus: ui
    priority: 85
    patch:
      length: 0.7s
      peak: -21.5dB
      layers:
        - {wave: square, pitch: 329.6, width: 0.25, hold: 40ms, decay: 50ms, lowpass: 7000, repeat: {times: 6, over: 0.33s, notes: [0, 3, 7, 12, 15, 19]}}
        - {wave: square, pitch: 1318.5, width: 0.25, at: 0.33s, hold: 60ms, decay: 0.51s, highpass: 60, lowpass: 7000, vibrato: {rate: 9, depth: 0.3},
           crush: {bits: 4}}
  arcade.take-scatter:
    category: pickup
    bus: ui
    priority: 85
    patch:
      length: 0.6s
      peak: -24.5dB
      layers:
        - {wave: square, pitch: 329.6, hold: 30ms, decay: 30ms, lowpass: 6000, repeat: {times: 9, over: 0.38s, notes: [0, 7, 12, 3, 10, 15, 7, 14, 19]}}
        - {at: 0.38s, hold: 20ms, decay: 0.37s, glide: 0.18s, highpass: 60, gain: -4dB, crush: {rate: [11000, 1400], bits: 4}}
  arcade.take-lance:
    category: pickup
    bus: ui
    priority: 85
    patch:
      length: 0.6s
      peak: -19.5dB
      layers:
        - {wave: square, pitch: 493.9, width: 0.125, hold: 35ms, decay: 30ms, lowpass: 8000, repeat: {times: 4, over: 0.22s, notes: [0, 5, 12, 17]}}
        - {wave: square, pitch: [659.3, 2637], width: 0.125, at: 0.22s, hold: 0.16s, decay: 0.41s, glide: 0.2s, highpass: 60, lowpass: 8000,
           vibrato: {rate: 30, depth: 1}, crush: {bits: 4}}
  arcade.take-comet:
    category: pickup
    bus: ui
    priority: 85
    patch:
      length: 0.75s
      peak: -22.5dB
      layers:
        - {wave: square, pitch: 164.8, width: 0.25, hold: 55ms, decay: 40ms, lowpass: 5000, repeat: {times: 4, over: 0.3s, notes: [0, 7, 10, 12]}}
        - {wave: square, pitch: [329.6, 987.8], at: 0.3s, hold: 0.15s, decay: 0.54s, glide: 0.26s, highpass: 60, lowpass: 5000, vibrato: {rate: 16, depth: 2},
           crush: {bits: 4}}
        - {at: 0.3s, attack: 0.12s, decay: 0.6s, glide: 0.38s, highpass: 60, gain: -9dB, crush: {rate: [900, 9000], bits: 4}}
  arcade.extra-life:
    category: pickup
    bus: ui
    priority: 85
    patch:
      length: 0.95s
      peak: -17.5dB
      layers:
        - {wave: square, pitch: 784, width: 0.25, hold: 55ms, decay: 60ms, lowpass: 8000, comb: {pitch: 6, decay: 0.38s, tone: 4000},
           repeat: {times: 8, over: 0.68s, notes: [0, 2, 7, 4, 9, 7, 14, 12]}}
        - {wave: triangle, pitch: 196, hold: 0.13s, decay: 60ms, gain: -3dB, crush: {bits: 4}, repeat: {times: 4, over: 0.68s, notes: [0, 4, 7, 12]}}
  arcade.heart:
    category: pickup
    bus: ui
    priority: 85
    patch:
      length: 0.7s
      peak: -20dB
      layers:
        - {wave: triangle, pitch: 392, hold: 50ms, decay: 0.13s, vibrato: {rate: 12, depth: 0.3}, crush: {bits: 4},
           comb: {pitch: 7, decay: 0.45s, tone: 4000}, repeat: {times: 4, over: 0.36s, notes: [0, 7, 4, 12]}}
  arcade.checkpoint:
    category: ui
    bus: ui
    priority: 90
    patch:
      length: 0.6s
      peak: -21.5dB
      layers:
        - {wave: triangle, pitch: 587.3, hold: 50ms, decay: 90ms, crush: {bits: 4}, repeat: {times: 3, over: 0.24s, notes: [0, 7, 12]}}
        - {wave: square, pitch: 1174.7, width: 0.125, at: 0.24s, hold: 80ms, decay: 0.56s, highpass: 60, lowpass: 7000, gain: -7dB,
           vibrato: {rate: 8, depth: 0.3}, crush: {bits: 4}}
  arcade.hurt:
    category: ui
    bus: ui
    priority: 90
    vary: 0.03
    patch:
      length: 0.27s
      variants: 2
      peak: -16dB
      layers:
        - {wave: square, pitch: [700, 150], hold: 0.13s, decay: 0.26s, glide: 0.24s, highpass: 60, lowpass: 5000, vary: 0.08, tremolo: {rate: 32, depth: 0.9},
           crush: {bits: 4}}
        - {decay: 0.29s, glide: 0.1s, highpass: 60, gain: -4dB, crush: {rate: [5000, 1500], bits: 3}}
  arcade.low-health:
    category: ui
    bus: ui
    priority: 90
    cooldown: 1.5s
    patch:
      length: 1.1s
      peak: -24dB
      layers:
        - {wave: square, pitch: 987.8, width: 0.25, at: 0.3s, hold: 55ms, decay: 10ms, lowpass: 6000,
           repeat: {times: 6, over: 0.9s, notes: [0, -6, 0], accents: [1, 1, 0]}}
  arcade.refused:
    category: ui
    bus: ui
    priority: 90
    cooldown: 0.25s
    patch:
      length: 0.2s
      peak: -25.5dB
      layers:
        - {wave: square, pitch: 82.4, width: 0.25, hold: 55ms, decay: 15ms, lowpass: 3000, repeat: {times: 2, over: 0.19s}}
  arcade.death:
    category: ui
    bus: ui
    priority: 90
    patch:
      length: 1.05s
      peak: -23dB
      layers:
        - {wave: square, pitch: 784, hold: 55ms, decay: 60ms, lowpass: 6000, repeat: {times: 6, over: 0.54s, notes: [0, -4, -7, -11, -16, -19]}}
        - {wave: square, pitch: [196, 98], at: 0.54s, hold: 0.12s, decay: 0.65s, highpass: 60, lowpass: 4000, vibrato: {rate: 14, depth: 1}, crush: {bits: 4}}
  arcade.respawn:
    category: ui
    bus: ui
    priority: 90
    patch:
      length: 0.55s
      peak: -23dB
      layers:
        - {wave: square, pitch: 164.8, width: 0.25, hold: 22ms, decay: 12ms, lowpass: 6000,
           repeat: {times: 14, over: 0.48s, notes: [0, 12, 3, 15, 7, 19, 12, 24, 15, 27, 19, 31, 24, 36]}}
  arcade.alarm:
    caption: Alarm
    urgency: high
    category: ui
    bus: ui
    priority: 90
    patch:
      length: 1.9s
      peak: -17.5dB
      layers:
        - {wave: square, pitch: [440, 700, 660], width: 0.25, hold: 0.42s, decay: 90ms, highpass: 60, lowpass: 5000, crush: {bits: 4},
           repeat: {times: 3, over: 1.9s}}
        - {wave: triangle, pitch: 55, attack: 0.2s, hold: 1.3s, decay: 0.68s, gain: -3dB, tremolo: {rate: 6, depth: 0.5}, crush: {bits: 4}}
  arcade.ambush:
    caption: Ambush
    urgency: high
    category: ui
    radius: 45
    reverb: 0.2
    vary: 0.03
    cooldown: 0.9s
    patch:
      length: 0.11s
      peak: -22.5dB
      layers:
        - {wave: square, pitch: 329.6, width: 0.125, hold: 22ms, decay: 16ms, lowpass: 5000, repeat: {times: 2, over: 90ms, notes: [0, 6]}}
  arcade.objective:
    category: ui
    bus: ui
    priority: 90
    patch:
      length: 0.35s
      peak: -23dB
      layers:
        - {wave: square, pitch: 659.3, width: 0.25, hold: 40ms, decay: 40ms, lowpass: 7000,
           repeat: {times: 4, over: 0.32s, notes: [0, 0, 7, 12], accents: [1, 0.6, 1, 1]}}
  arcade.complete:
    category: ui
    bus: ui
    priority: 90
    patch:
      length: 0.75s
      peak: -21dB
      layers:
        - {wave: square, pitch: 659.3, width: 0.25, hold: 50ms, decay: 0.11s, lowpass: 7000, comb: {pitch: 7, decay: 0.4s, tone: 4000},
           repeat: {times: 5, over: 0.45s, notes: [0, 3, 7, 10, 12]}}
  arcade.fanfare:
    category: ui
    bus: ui
    priority: 90
    patch:
      length: 1.85s
      peak: -16dB
      layers:
        - {wave: square, pitch: 329.6, width: 0.25, hold: 85ms, decay: 90ms, lowpass: 7000, repeat: {times: 6, over: 0.72s, notes: [0, 5, 7, 12, 10, 14]}}
        - {wave: square, pitch: 987.8, width: 0.25, at: 0.72s, hold: 0.42s, decay: 1.36s, highpass: 60, lowpass: 7000, vibrato: {rate: 6, depth: 0.25},
           crush: {bits: 4}}
        - {wave: square, pitch: 659.3, width: 0.125, at: 0.72s, hold: 0.4s, decay: 1.36s, highpass: 60, lowpass: 6000, gain: -4dB, crush: {bits: 4}}
        - {wave: triangle, pitch: 82.4, hold: 0.17s, decay: 70ms, crush: {bits: 4}, repeat: {times: 4, over: 0.96s, notes: [0, 7, 5, 12]}}
