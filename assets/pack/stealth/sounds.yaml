format: 1
content: [reactions.yaml]

sounds:
  # The weight comes off the ground, and lands on the shoulder a second later.
  body.heave:
    bus: foley
    radius: 12
    patch:
      length: 1.4s
      peak: -11dB
      layers:
        - {wave: pink, at: 0.25s, attack: 0.3s, decay: 0.7s, bandpass: [900, 2600, 1400], gain: -6dB, tremolo: {rate: 22, depth: 0.8, random: true}}
        - {wave: pink, at: 0.35s, attack: 0.15s, decay: 0.4s, bandpass: [300, 520], q: 1.5, gain: -8dB}
        - {wave: sine, pitch: [130, 60], glide: 80ms, at: 1s, attack: 4ms, decay: 0.2s, gain: -3dB}
        - {wave: pink, at: 1s, attack: 3ms, decay: 0.16s, bandpass: [700, 220]}
        - {decay: 4ms, at: 0.6s, gain: -14dB, vary: 0.4, ring: {modes: [1900, 3300, 5100], decay: 60ms}, repeat: {times: 6, over: 0.6s, scatter: 1}}
  body.lower:
    bus: foley
    radius: 14
    patch:
      length: 0.9s
      peak: -10dB
      layers:
        - {wave: pink, attack: 0.25s, decay: 0.4s, bandpass: [2400, 1100], gain: -9dB, tremolo: {rate: 24, depth: 0.8, random: true}}
        - {wave: sine, pitch: [115, 48], glide: 0.1s, at: 0.46s, attack: 4ms, decay: 0.24s, gain: -2dB}
        - {wave: pink, at: 0.46s, attack: 4ms, decay: 0.22s, bandpass: [650, 180]}
  cloth.strip:
    bus: foley
    radius: 10
    patch:
      length: 1.2s
      peak: -14dB
      layers:
        - {wave: saw, pitch: [140, 420, 260], at: 0.2s, attack: 30ms, hold: 0.2s, decay: 60ms, bandpass: 3800, q: 2, gain: -5dB}
        - {wave: pink, at: 0.1s, attack: 60ms, decay: 0.25s, bandpass: [1200, 2800], vary: 0.4, repeat: {times: 4, over: 0.8s, scatter: 0.4}}
        - {wave: click, at: 0.55s, gain: -8dB, ring: {modes: [2300, 3900], decay: 70ms}}
  bin.open:
    radius: 20
    patch:
      length: 1.4s
      peak: -9dB
      room: {gain: -14dB, decay: 0.5s}
      layers:
        - {wave: saw, pitch: [40, 110, 70], attack: 60ms, hold: 0.15s, decay: 0.15s, highpass: 500, gain: -10dB, ring: {modes: [520, 930, 1610], decay: 45ms}}
        - {wave: pink, at: 0.9s, attack: 3ms, decay: 60ms, ring: {modes: [68, 113, 187, 296], decay: 0.4s}}
        - {wave: crackle, pitch: [2200, 300], at: 0.88s, attack: 10ms, decay: 0.45s, bandpass: 2600, gain: -7dB}
  bin.slam:
    radius: 24
    patch:
      length: 0.9s
      peak: -6dB
      room: {gain: -11dB, decay: 0.6s, tone: 3000}
      layers:
        - {decay: 14ms, ring: {modes: [84, 151, 243, 410, 730], decay: 0.4s, damping: 0.6}, repeat: {times: 2, over: 0.24s, fade: -14dB}}
        - {wave: pink, decay: 70ms, bandpass: 1100, gain: -3dB}
  panel.throw:
    radius: 18
    patch:
      length: 1.3s
      peak: -7dB
      room: {gain: -13dB, decay: 0.5s}
      layers:
        - {decay: 9ms, ring: {modes: [128, 340, 910, 2150], decay: 0.14s}}
        - {wave: crackle, pitch: 2400, decay: 0.25s, highpass: 2500, gain: -8dB}
        - {wave: saw, pitch: [400, 45], attack: 10ms, decay: 1.2s, lowpass: [2400, 200], gain: -11dB}
  radio.squelch:
    bus: radio
    patch:
      length: 0.4s
      peak: -18dB
      layers:
        - {hold: 70ms, decay: 40ms, bandpass: 2200, q: 1.5, drive: 8dB, gain: -4dB}
        - {wave: square, pitch: 1174.7, at: 0.1s, attack: 2ms, hold: 50ms, decay: 20ms, lowpass: 3500, repeat: {times: 2, over: 0.2s}, gain: -6dB}
  alarm.klaxon:
    patch:
      length: 2.2s
      stereo: true
      peak: -15dB
      room: {gain: -4dB, decay: 1.6s, size: 3.5, tone: 2500}
      layers:
        - {wave: saw, pitch: [350, 540, 587], glide: 0.5s, attack: 50ms, hold: 0.55s, decay: 0.2s, bandpass: 1200, q: 1.6}
        - {wave: square, pitch: [352, 543, 591], glide: 0.5s, attack: 50ms, hold: 0.55s, decay: 0.2s, lowpass: 2000, gain: -9dB}
  alarm.dies:
    patch:
      length: 2.4s
      stereo: true
      peak: -19dB
      room: {gain: -4dB, decay: 1.6s, size: 3.5, tone: 2500}
      layers:
        - {wave: saw, pitch: [587, 290, 110], glide: 1.4s, attack: 60ms, hold: 0.3s, decay: 1.6s, bandpass: [1200, 400], q: 1.6}
