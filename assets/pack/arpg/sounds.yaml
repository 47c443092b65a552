format: 1
content: [reactions.yaml]

sounds:
  swing.light:
    radius: 25
    vary: 0.12
    patch:
      length: 0.35s
      variants: 3
      peak: -11dB
      layers:
        - {wave: pink, attack: 35ms, decay: 0.26s, bandpass: [700, 1700, 450], q: 3, vary: 0.2}
  swing.heavy:
    radius: 40
    vary: 0.08
    patch:
      length: 0.7s
      variants: 2
      peak: -7dB
      layers:
        - {wave: pink, attack: 50ms, decay: 0.55s, bandpass: [320, 900, 160], q: 2.5, vary: 0.2}
        - {wave: brown, attack: 40ms, decay: 0.4s, lowpass: 200, gain: -5dB, highpass: 30}
  windup.glint:
    radius: 40
    vary: 0.04
    patch:
      length: 0.9s
      peak: -15dB
      room: {gain: -10dB, decay: 0.7s}
      layers:
        - {attack: 0.25s, decay: 0.2s, highpass: 2500, ring: {modes: [2630, 3950, 5410], decay: 0.5s}}
        - {wave: crackle, pitch: 160, attack: 30ms, decay: 0.4s, bandpass: 1300, q: 2, gain: -6dB}
  windup.peril:
    bus: ui
    patch:
      length: 1.3s
      peak: -9dB
      room: {gain: -9dB, decay: 1s, size: 2}
      layers:
        - {wave: sine, pitch: [150, 62], glide: 0.1s, attack: 2ms, decay: 0.7s, drive: 8dB}
        - {wave: click, gain: -4dB, ring: {modes: [622, 659, 932, 1319, 1865], decay: 1.1s, damping: 0.4}}
  staff.hit:
    radius: 30
    vary: 0.1
    patch:
      length: 0.5s
      variants: 3
      peak: -7dB
      drive: 6dB
      room: {gain: -15dB, decay: 0.5s, size: 1.6}
      layers:
        - {wave: sine, pitch: [260, 85], glide: 50ms, attack: 1ms, decay: 0.16s}
        - {decay: 6ms, vary: 0.2, gain: -2dB, ring: {modes: [410, 790, 1370, 2210], decay: 0.25s, damping: 0.6}}
        - {decay: 30ms, bandpass: 2800, gain: -5dB}
  staff.hit.heavy:
    radius: 40
    vary: 0.06
    patch:
      length: 0.9s
      variants: 2
      peak: -5dB
      drive: 9dB
      room: {gain: -12dB, decay: 0.8s, size: 2}
      layers:
        - {wave: sine, pitch: [190, 48], glide: 90ms, attack: 1ms, decay: 0.45s}
        - {decay: 8ms, vary: 0.15, gain: -4dB, ring: {modes: [233, 487, 861, 1490, 2330], decay: 0.55s, damping: 0.5}}
        - {wave: pink, decay: 0.14s, bandpass: [2400, 500], gain: -2dB}
  staff.parry:
    radius: 60
    vary: 0.04
    patch:
      length: 1.6s
      variants: 2
      peak: -4dB
      room: {gain: -9dB, decay: 1.3s, size: 2.2}
      layers:
        - {decay: 4ms, vary: 0.05, ring: {modes: [1180, 1187, 1790, 2640, 3970, 5230, 7100], decay: 1.4s, damping: 0.3}}
        - {decay: 50ms, highpass: 2500, drive: 8dB, gain: -3dB}
        - {wave: sine, pitch: [300, 90], glide: 50ms, attack: 1ms, decay: 0.2s, gain: -5dB}
  posture.break:
    radius: 60
    patch:
      length: 2s
      peak: -5dB
      drive: 5dB
      room: {gain: -8dB, decay: 1.6s, size: 2.5}
      layers:
        - {wave: sine, pitch: [170, 42], glide: 0.25s, attack: 2ms, decay: 1.1s}
        - {decay: 5ms, vary: 0.6, gain: -5dB, ring: {modes: [1900, 3100, 4700], decay: 0.25s}, repeat: {times: 14, over: 0.6s, scatter: 1, bunch: 1.8, fade: -16dB}}
  dodge.roll:
    radius: 22
    vary: 0.1
    patch:
      length: 0.7s
      variants: 2
      peak: -12dB
      layers:
        - {wave: pink, attack: 60ms, decay: 0.3s, bandpass: [500, 1500], q: 1.2, gain: -3dB}
        - {wave: crackle, pitch: 1500, at: 0.14s, attack: 30ms, hold: 0.15s, decay: 0.3s, bandpass: 1800, gain: -3dB}
        - {wave: sine, pitch: [120, 60], at: 0.16s, attack: 6ms, decay: 0.18s}
  ground.quake:
    radius: 70
    vary: 0.06
    patch:
      length: 1.7s
      peak: -4dB
      drive: 8dB
      room: {gain: -12dB, decay: 1.2s, size: 2.5, tone: 2000}
      layers:
        - {wave: sine, pitch: [120, 36], glide: 0.14s, attack: 2ms, decay: 0.9s}
        - {wave: pink, decay: 0.5s, lowpass: [3000, 200], gain: -2dB, highpass: 30}
        - {wave: crackle, pitch: [1400, 60], at: 50ms, decay: 1.4s, bandpass: 1300, gain: -10dB}
  step.giant:
    bus: foley
    radius: 35
    vary: 0.08
    patch:
      length: 0.5s
      variants: 2
      peak: -11dB
      layers:
        - {wave: sine, pitch: [95, 42], glide: 70ms, attack: 3ms, decay: 0.35s}
        - {decay: 4ms, at: 20ms, vary: 0.3, gain: -15dB, ring: {modes: [1300, 2150, 3400], decay: 0.12s}, repeat: {times: 4, over: 0.14s, scatter: 1}}
  finisher.rise:
    radius: 50
    patch:
      length: 1.2s
      peak: -10dB
      layers:
        - {wave: pink, attack: 0.8s, decay: 0.2s, bandpass: [250, 3200], q: 4}
        - {wave: triangle, pitch: [147, 294], attack: 0.8s, decay: 0.2s, gain: -9dB}
  temple.gong:
    radius: 120
    patch:
      length: 5s
      peak: -6dB
      room: {gain: -9dB, decay: 2.5s, size: 3}
      layers:
        - {wave: pink, decay: 25ms, lowpass: 1800, ring: {modes: [73.4, 74.3, 147.8, 203, 277, 352, 466, 611, 823], decay: 5s, damping: 0.45}}
        - {attack: 0.25s, decay: 2.5s, bandpass: [1400, 2600, 1500], q: 5, gain: -20dB}
  mend.chime:
    radius: 30
    patch:
      length: 2s
      peak: -12dB
      room: {gain: -6dB, decay: 1.5s}
      layers:
        - {wave: click, ring: {modes: [880, 2400], decay: 1.2s}}
        - {wave: click, at: 0.12s, ring: {modes: [1175, 3200], decay: 1.2s}}
        - {wave: click, at: 0.24s, ring: {modes: [1760, 4800], decay: 1.4s}}
  tide.burst:
    radius: 50
    patch:
      length: 1.2s
      peak: -6dB
      room: {gain: -10dB, decay: 0.9s}
      layers:
        - {wave: sine, pitch: [220, 70], glide: 80ms, attack: 1ms, decay: 0.3s}
        - {decay: 0.4s, bandpass: [6000, 1500], gain: -4dB}
        - {decay: 3ms, vary: 0.7, gain: -5dB, ring: {modes: [3300, 5100, 7400], decay: 0.2s}, repeat: {times: 18, over: 0.7s, scatter: 1, bunch: 1.6, fade: -18dB}}
  pyre.burst:
    radius: 50
    vary: 0.06
    patch:
      length: 1.3s
      peak: -6dB
      drive: 6dB
      layers:
        - {wave: pink, attack: 25ms, decay: 1.1s, lowpass: [900, 2600, 300], tremolo: {rate: 24, depth: 0.5, random: true}}
        - {wave: sine, pitch: [110, 45], glide: 0.15s, attack: 5ms, decay: 0.5s, gain: -3dB}
        - {wave: crackle, pitch: [300, 30], decay: 1.6s, highpass: 1500, gain: -9dB}
  pyre.gather:
    radius: 70
    patch:
      length: 1.9s
      peak: -8dB
      layers:
        - {wave: brown, attack: 1.55s, decay: 0.2s, lowpass: [90, 700], tremolo: {rate: 13, depth: 0.6}, highpass: 30}
        - {wave: saw, pitch: [41, 82], attack: 1.55s, decay: 0.2s, lowpass: [150, 900], gain: -5dB}
  pyre.roar:
    radius: 120
    patch:
      length: 3s
      peak: -4dB
      drive: 10dB
      room: {gain: -8dB, decay: 1.8s, size: 3, tone: 2500}
      layers:
        - {wave: saw, pitch: [62, 96, 88, 52], attack: 60ms, hold: 0.9s, decay: 1.2s, bandpass: [380, 760, 640, 280], q: 2.5, tremolo: {rate: 31, depth: 0.7, random: true}}
        - {wave: pink, attack: 20ms, hold: 0.5s, decay: 1.8s, lowpass: [2600, 300], gain: -4dB, highpass: 30}
        - {wave: sine, pitch: [110, 34], glide: 0.2s, attack: 3ms, decay: 1.2s, gain: -2dB}
  brazier.crackle:
    bus: ambience
    radius: 12
    loop: true
    patch:
      length: 5s
      peak: -16dB
      layers:
        - {wave: crackle, pitch: 22, highpass: 900}
        - {wave: brown, highpass: 60, lowpass: 420, gain: -8dB, tremolo: {rate: 7, depth: 0.6, random: true}}
  ambience.summit:
    bus: ambience
    radius: 60
    loop: true
    patch:
      length: 12s
      stereo: true
      peak: -16dB
      layers:
        - {wave: pink, bandpass: [320, 640, 420, 860, 320], q: 3.5, tremolo: {rate: 0.3, depth: 0.7, random: true}}
        - {wave: brown, highpass: 40, lowpass: 160, gain: -7dB, tremolo: {rate: 0.2, depth: 0.5, random: true}}
        - {wave: click, vary: 0.4, gain: -15dB, ring: {modes: [1760, 4700], decay: 2s}, repeat: {times: 7, scatter: 1}}
