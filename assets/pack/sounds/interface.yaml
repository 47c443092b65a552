format: 1

# What any cell hears unless it has its own. These are the stealth cell's, and are tuned to its D minor.
sounds:
  slowmo.in:
    category: other
    bus: ui
    priority: 90
    patch:
      length: 1.75s
      stereo: true
      peak: -14.5dB
      room: {gain: -8dB, decay: 1.5s, size: 2.5, tone: 2500}
      layers:
        - {wave: pink, attack: 0.12s, decay: 1.5s, glide: 0.9s, bandpass: [5000, 700, 160], q: 1.8}
        - {wave: sine, pitch: [147, 36.7], at: 60ms, attack: 30ms, hold: 0.2s, decay: 1.5s, glide: 0.7s, drive: 9dB, gain: -15dB}
        - {wave: saw, pitch: [294, 73.4], at: 60ms, attack: 60ms, decay: 1.3s, glide: 0.7s, lowpass: [2000, 200], gain: -9dB}
  slowmo.out:
    category: other
    bus: ui
    priority: 90
    patch:
      length: 0.8s
      stereo: true
      peak: -16.5dB
      room: {gain: -12dB, decay: 0.5s, size: 1.5}
      layers:
        - {wave: pink, attack: 0.38s, decay: 0.2s, glide: 0.45s, bandpass: [180, 700, 6000], q: 1.8}
        - {wave: sine, pitch: [40, 147], attack: 0.36s, decay: 0.14s, glide: 0.42s, drive: 9dB, gain: -17dB}
  ui.noticed:
    category: ui
    bus: ui
    priority: 90
    cooldown: 0.4s
    patch:
      length: 0.9s
      stereo: true
      peak: -19dB
      room: {gain: -7dB, decay: 0.9s, size: 1.6}
      layers:
        - {wave: triangle, pitch: 880, attack: 8ms, decay: 0.45s, gain: -3dB}
        - {wave: triangle, pitch: 932.3, at: 0.13s, attack: 8ms, decay: 0.9s, tremolo: {rate: 9, depth: 0.4}}
        - {wave: pink, attack: 0.13s, decay: 0.3s, bandpass: [1800, 3700], q: 6, gain: -12dB}
  ui.spotted:
    category: ui
    bus: ui
    priority: 90
    cooldown: 1s
    patch:
      length: 1.1s
      stereo: true
      peak: -15dB
      drive: 4dB
      room: {gain: -7dB, decay: 1.2s, size: 2}
      layers:
        - {wave: saw, pitch: 587.3, attack: 4ms, hold: 50ms, decay: 0.7s, lowpass: [7000, 900], gain: -3dB, repeat: {times: 3, over: 1ms, notes: [0, 1, 6]}}
        - {wave: saw, pitch: 73.4, attack: 4ms, hold: 60ms, decay: 0.9s, lowpass: [1500, 150], gain: -5dB}
        - {decay: 0.25s, highpass: 3000, gain: -9dB}
  ui.lost:
    category: ui
    bus: ui
    priority: 90
    cooldown: 1s
    patch:
      length: 1.05s
      stereo: true
      peak: -19.5dB
      room: {gain: -7dB, decay: 1s, size: 1.6}
      layers:
        - {wave: triangle, pitch: 466.2, attack: 30ms, decay: 0.7s, lowpass: 1800, repeat: {times: 2, over: 0.5s, notes: [0, -1]}}
        - {wave: pink, attack: 0.1s, decay: 0.7s, bandpass: [2600, 700], q: 5, gain: -12dB}
  ui.calmed:
    category: ui
    bus: ui
    priority: 90
    cooldown: 1s
    patch:
      length: 1.2s
      stereo: true
      peak: -27dB
      room: {gain: -6dB, decay: 1.1s, size: 1.6}
      layers:
        - {wave: sine, pitch: 440, attack: 60ms, decay: 0.9s, fm: {ratio: 2, index: 1, decay: 0.5s}, repeat: {times: 2, over: 0.56s, notes: [0, -7]}}
  ui.objective:
    category: ui
    bus: ui
    priority: 90
    patch:
      length: 0.85s
      stereo: true
      peak: -18dB
      room: {gain: -9dB, decay: 0.8s, size: 1.4}
      layers:
        - {wave: click, gain: -2dB, ring: {modes: [880, 2640], decay: 0.35s, damping: 1.2}}
        - {wave: click, at: 0.11s, ring: {modes: [1174.7, 3524.1], decay: 0.8s, damping: 1.2}}
  ui.complete:
    category: ui
    bus: ui
    priority: 90
    patch:
      length: 1.7s
      stereo: true
      peak: -17dB
      room: {gain: -7dB, decay: 1.3s, size: 1.8}
      layers:
        - {wave: triangle, pitch: 146.8, attack: 30ms, decay: 1.7s, gain: -5dB}
        - {wave: sine, pitch: 587.3, attack: 3ms, decay: 1.1s, fm: {ratio: 2, index: 1.2, decay: 0.7s},
           repeat: {times: 4, over: 0.48s, notes: [0, 7, 14, 12], accents: [0.9, 0.8, 0.5, 1]}}
  ui.ready:
    category: ui
    bus: ui
    priority: 90
    patch:
      length: 0.26s
      peak: -21.5dB
      room: {gain: -14dB, decay: 0.3s}
      layers:
        - {wave: sine, pitch: [1174.7, 1760], attack: 3ms, hold: 25ms, decay: 0.22s, glide: 35ms}
        - {decay: 6ms, bandpass: 4000, q: 2, gain: -12dB}
  ui.refused:
    category: ui
    bus: ui
    priority: 90
    cooldown: 0.25s
    patch:
      length: 0.2s
      peak: -25.5dB
      layers:
        - {wave: sine, pitch: 293.7, attack: 2ms, hold: 35ms, decay: 50ms, fm: {ratio: 1.5, index: 2}, repeat: {times: 2, over: 0.19s, notes: [0, -1]}}
  # A heartbeat, and the blood in the ears.
  ui.low-health:
    category: ui
    bus: ui
    priority: 90
    cooldown: 2.4s
    patch:
      length: 1.85s
      peak: -17dB
      layers:
        - {wave: sine, pitch: [130, 62], attack: 6ms, decay: 0.22s, glide: 70ms, drive: 14dB,
           repeat: {times: 8, over: 2.4s, accents: [1, 0.7, 0, 0, 0.8, 0.55, 0, 0]}}
        - {wave: pink, attack: 30ms, decay: 0.26s, bandpass: 320, q: 2, gain: -4dB, repeat: {times: 2, over: 2.4s}}
  ui.died:
    category: ui
    bus: ui
    priority: 90
    patch:
      length: 1.4s
      stereo: true
      peak: -14dB
      room: {gain: -6dB, decay: 1.4s, size: 2, tone: 2500}
      layers:
        - {wave: saw, pitch: [146.8, 73.4], attack: 10ms, decay: 1.5s, lowpass: [1600, 150], repeat: {times: 2, over: 1ms, notes: [0, 1]}}
        - {wave: pink, decay: 1.2s, bandpass: [2400, 200], q: 2, gain: -5dB}
  ui.control-taken:
    category: ui
    bus: ui
    priority: 90
    patch:
      length: 0.19s
      peak: -19dB
      layers:
        - {wave: sine, pitch: 880, attack: 2ms, decay: 0.11s, fm: {ratio: 1, index: 1, decay: 80ms}, repeat: {times: 2, over: 0.13s, notes: [0, 5]}}
  ui.control-returned:
    category: ui
    bus: ui
    priority: 90
    patch:
      length: 0.19s
      peak: -20dB
      layers:
        - {wave: sine, pitch: 1174.7, attack: 2ms, decay: 0.11s, fm: {ratio: 1, index: 1, decay: 80ms}, repeat: {times: 2, over: 0.13s, notes: [0, -5]}}
