format: 1
content: [sounds-weapons.yaml, sounds-damage.yaml, sounds-base.yaml, sounds-engines.yaml, vehicles.yaml, reactions.yaml]

# The console: glassy FM tones and data chatter, tuned to the music's C minor.

sounds:
  war.select:
    category: ui
    bus: ui
    priority: 90
    cooldown: 80ms
    patch:
      length: 0.16s
      peak: -19dB
      layers:
        - {wave: sine, pitch: 1046.5, attack: 1ms, decay: 0.11s, fm: {ratio: 3, index: 1.5, decay: 60ms}, repeat: {times: 2, over: 90ms, notes: [0, 7]}}
        - {wave: sine, pitch: 4200, hold: 6ms, decay: 4ms, gain: -18dB, vary: 0.6, repeat: {times: 5, over: 70ms}}
  war.order:
    category: ui
    bus: ui
    priority: 90
    cooldown: 80ms
    patch:
      length: 0.23s
      peak: -24.5dB
      layers:
        - {wave: sine, pitch: 784, attack: 1ms, hold: 20ms, decay: 70ms, fm: {ratio: 2, index: 2, decay: 90ms},
           repeat: {times: 3, over: 0.19s, notes: [0, 0, 5]}}
        - {hold: 25ms, decay: 20ms, bandpass: 2400, q: 2, gain: -15dB, crush: {rate: 7000, bits: 3}}
  war.assault:
    category: ui
    bus: ui
    priority: 90
    cooldown: 80ms
    patch:
      length: 0.38s
      peak: -16.5dB
      layers:
        - {wave: saw, pitch: 261.6, attack: 3ms, hold: 45ms, decay: 0.11s, lowpass: [4200, 700], q: 4, repeat: {times: 3, over: 0.23s, notes: [0, 7, 12]}}
        - {wave: sine, pitch: 1046.5, at: 0.15s, decay: 0.26s, gain: -7dB, fm: {ratio: 1.5, index: 3, decay: 0.2s}}
  war.harvest:
    category: ui
    bus: ui
    priority: 90
    cooldown: 80ms
    patch:
      length: 0.32s
      peak: -23dB
      layers:
        - {wave: sine, pitch: 622.3, attack: 1ms, decay: 0.17s, fm: {ratio: 3.5, index: 2, decay: 0.11s}, repeat: {times: 3, over: 0.21s, notes: [0, 4, 7]}}
  war.rally:
    category: ui
    bus: ui
    priority: 90
    cooldown: 80ms
    patch:
      length: 0.65s
      peak: -17dB
      layers:
        - {wave: sine, pitch: [1568, 2093], attack: 2ms, decay: 90ms, glide: 25ms, fm: {ratio: 0.5, index: 1, decay: 60ms},
           comb: {pitch: 9, decay: 0.9s, tone: 5000}}
  war.queue:
    category: ui
    bus: ui
    priority: 90
    vary: 0.01
    cooldown: 80ms
    patch:
      length: 0.1s
      peak: -16.5dB
      layers:
        - {wave: sine, pitch: 784, attack: 1ms, decay: 90ms, fm: {ratio: 1, index: 3, decay: 50ms}}
        - {decay: 4ms, bandpass: 4200, q: 3, gain: -8dB, vary: 0.2}
  war.refuse:
    category: ui
    bus: ui
    priority: 90
    cooldown: 0.2s
    patch:
      length: 0.29s
      peak: -25.5dB
      layers:
        - {wave: sine, pitch: 138.6, attack: 2ms, hold: 70ms, decay: 50ms, lowpass: 1900, fm: {ratio: 2.02, index: 5}, repeat: {times: 2, over: 0.28s}}
  war.cancelled:
    category: ui
    bus: ui
    priority: 90
    cooldown: 0.5s
    patch:
      length: 0.4s
      peak: -24dB
      layers:
        - {wave: sine, pitch: 392, attack: 2ms, hold: 40ms, decay: 0.12s, fm: {ratio: 1.41, index: 3, decay: 0.2s},
           repeat: {times: 3, over: 0.33s, notes: [0, -4, -7]}}
  war.alarm:
    caption: Enemy sighted
    urgency: high
    category: ui
    bus: ui
    priority: 90
    cooldown: 2s
    patch:
      length: 1.35s
      stereo: true
      peak: -16.5dB
      room: {gain: -11dB, decay: 0.7s}
      layers:
        - {wave: saw, pitch: [392, 523.3], attack: 20ms, hold: 0.17s, decay: 0.12s, glide: 0.12s, lowpass: 2300, q: 3, pan: -0.3,
           repeat: {times: 3, over: 0.9s}}
        - {wave: sine, pitch: 130.8, attack: 20ms, hold: 0.17s, decay: 0.15s, gain: -6dB, pan: 0.3, fm: {ratio: 1, index: 3}, repeat: {times: 3, over: 0.9s}}
  war.attacked:
    caption: Under attack
    urgency: high
    category: ui
    bus: ui
    priority: 90
    cooldown: 12s
    patch:
      length: 0.65s
      peak: -27dB
      layers:
        - {wave: sine, pitch: 622.3, attack: 2ms, hold: 70ms, decay: 70ms, fm: {ratio: 2, index: 2.5}, repeat: {times: 4, over: 0.56s, notes: [0, -3]}}
  war.objective:
    category: ui
    bus: ui
    priority: 90
    patch:
      length: 0.95s
      stereo: true
      peak: -21.5dB
      room: {gain: -10dB, decay: 0.7s}
      layers:
        - {wave: sine, pitch: 3200, hold: 9ms, decay: 5ms, gain: -13dB, vary: 0.8, repeat: {times: 12, over: 0.24s, scatter: 0.4}}
        - {wave: sine, pitch: 523.3, at: 0.22s, attack: 3ms, decay: 0.52s, fm: {ratio: 2, index: 2, decay: 0.3s},
           repeat: {times: 2, over: 0.24s, notes: [0, 7]}}
  war.achieved:
    category: ui
    bus: ui
    priority: 90
    patch:
      length: 1.25s
      stereo: true
      peak: -16.5dB
      room: {gain: -8dB, decay: 1.1s, size: 1.6}
      layers:
        - {wave: sine, pitch: 523.3, attack: 3ms, decay: 0.7s, fm: {ratio: 2, index: 2.5, decay: 0.4s},
           repeat: {times: 5, over: 0.45s, notes: [0, 7, 10, 14, 19]}}
        - {wave: saw, pitch: 130.8, attack: 0.15s, decay: 1.3s, lowpass: [300, 2200, 400], q: 3, gain: -7dB}
