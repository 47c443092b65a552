format: 1
content: [reactions.yaml]

# This cell's interface is the common one, in sounds/interface.yaml.

sounds:
  # The weight comes off the ground, and lands on the shoulder a second later.
  body.heave:
    category: other
    bus: foley
    radius: 12
    priority: 45
    reverb: 0.5
    vary: 0.02
    vary_gain: 1.5dB
    patch:
      length: 1.25s
      peak: -11dB
      layers:
        - {wave: pink, at: 0.25s, attack: 0.3s, decay: 0.7s, bandpass: [900, 2600, 1400], gain: -6dB, tremolo: {rate: 22, depth: 0.8, random: true}}
        - {wave: pink, at: 0.35s, attack: 0.15s, decay: 0.4s, bandpass: [300, 520], q: 1.5, gain: -8dB}
        - {wave: brown, at: 1s, attack: 4ms, decay: 0.18s, highpass: 50, lowpass: 220, gain: -2dB}
        - {wave: pink, at: 1s, attack: 3ms, decay: 0.16s, bandpass: [700, 220]}
        - {at: 0.6s, decay: 4ms, gain: -12dB, vary: 0.4, ring: {modes: [1900, 3300, 5100], decay: 60ms}, repeat: {times: 6, over: 0.6s, scatter: 1}}
  body.lower:
    category: other
    bus: foley
    radius: 14
    priority: 45
    reverb: 0.5
    vary: 0.02
    vary_gain: 1.5dB
    patch:
      length: 0.75s
      peak: -13dB
      layers:
        - {wave: pink, attack: 0.25s, decay: 0.4s, bandpass: [2400, 1100], gain: -8dB, tremolo: {rate: 24, depth: 0.8, random: true}}
        - {wave: brown, at: 0.46s, attack: 4ms, decay: 0.22s, highpass: 45, lowpass: 200, gain: -2dB}
        - {wave: pink, at: 0.46s, attack: 4ms, decay: 0.22s, bandpass: [650, 180]}
  cloth.strip:
    category: other
    bus: foley
    radius: 10
    priority: 45
    reverb: 0.5
    vary: 0.06
    vary_gain: 1.5dB
    patch:
      length: 1.1s
      peak: -15.5dB
      layers:
        - {wave: saw, pitch: [140, 420, 260], at: 0.2s, attack: 30ms, hold: 0.2s, decay: 60ms, bandpass: 3800, q: 2, gain: -5dB,
           vibrato: {rate: 35, depth: 2, random: true}}
        - {wave: pink, at: 0.1s, attack: 60ms, decay: 0.25s, bandpass: [1200, 2800], vary: 0.4, repeat: {times: 4, over: 0.8s, scatter: 0.4}}
        - {wave: click, at: 0.55s, gain: -8dB, ring: {modes: [2300, 3900], decay: 70ms}}
  bin.open:
    category: other
    radius: 20
    vary: 0.03
    patch:
      length: 1.35s
      peak: -12dB
      layers:
        - {wave: saw, pitch: [40, 110, 70], attack: 60ms, hold: 0.15s, decay: 0.15s, highpass: 500, gain: -6dB, vibrato: {rate: 12, depth: 2, random: true},
           ring: {modes: [520, 930, 1610], decay: 45ms}}
        - {wave: pink, at: 0.9s, attack: 3ms, decay: 60ms, gain: -2dB, ring: {modes: [68, 113, 187, 296, 470], decay: 0.4s}}
        - {wave: crackle, pitch: [2200, 300], at: 0.88s, attack: 10ms, decay: 0.45s, bandpass: 2600, gain: -3dB}
  bin.slam:
    caption: Lid slams
    urgency: low
    category: other
    radius: 24
    vary: 0.03
    patch:
      length: 0.5s
      variants: 2
      peak: -9dB
      layers:
        - {decay: 14ms, vary: 0.08, ring: {modes: [84, 151, 243, 410, 730, 1210], decay: 0.45s, damping: 0.6}, repeat: {times: 2, over: 0.24s, fade: -14dB}}
        - {wave: pink, decay: 70ms, bandpass: 1100, gain: -1dB}
        - {at: 20ms, decay: 0.22s, bandpass: 2100, q: 2, gain: -15dB, tremolo: {rate: 38, depth: 0.9}}
  # The lever, the arc, and the supply running down.
  panel.throw:
    caption: Power cuts out
    category: other
    radius: 18
    priority: 65
    vary: 0.03
    patch:
      length: 0.85s
      peak: -9dB
      layers:
        - {decay: 9ms, ring: {modes: [128, 340, 910, 2150], decay: 0.14s}}
        - {wave: crackle, pitch: 2400, decay: 0.25s, highpass: 2500, gain: -6dB}
        - {wave: saw, pitch: [400, 45], attack: 10ms, decay: 1.2s, lowpass: [2400, 200], gain: -11dB}
  panel.restore:
    caption: Power returns
    category: other
    radius: 18
    priority: 65
    vary: 0.03
    patch:
      length: 0.95s
      peak: -9dB
      layers:
        - {decay: 9ms, ring: {modes: [150, 390, 1020, 2400], decay: 0.13s}}
        - {wave: saw, pitch: 100, at: 30ms, hold: 90ms, decay: 80ms, highpass: 900, drive: 10dB, gain: -10dB, tremolo: {rate: 40, depth: 1, random: true}}
        - {wave: saw, pitch: [50, 400], at: 0.1s, attack: 0.4s, decay: 0.5s, glide: 0.5s, lowpass: [300, 2400], gain: -12dB}
        - {wave: sine, pitch: 1760, at: 0.72s, attack: 2ms, hold: 50ms, decay: 60ms, gain: -17dB}
  # The lens cracks, the motor dies, and the housing drops.
  camera.break:
    caption: Camera shatters
    category: impact
    radius: 40
    priority: 60
    vary: 0.08
    vary_gain: 2dB
    patch:
      length: 1s
      peak: -9dB
      layers:
        - {decay: 7ms, ring: {modes: [540, 1210, 2300, 3900], decay: 90ms}}
        - {wave: click, gain: -4dB, vary: 0.5, ring: {modes: [3600, 5900], decay: 90ms}, repeat: {times: 7, over: 0.11s, scatter: 1}}
        - {wave: square, pitch: [1900, 140], at: 20ms, hold: 80ms, decay: 0.42s, bandpass: 1800, gain: -13dB, tremolo: {rate: 31, depth: 0.8, random: true},
           crush: {rate: [9000, 900], bits: 4}}
        - {at: 0.62s, decay: 9ms, gain: -4dB, vary: 0.25, ring: {modes: [430, 960, 1810], decay: 70ms},
           repeat: {times: 3, over: 0.33s, bunch: 0.7, fade: -13dB}}
  radio.squelch:
    caption: Radio crackles
    category: ui
    bus: radio
    priority: 90
    cooldown: 0.5s
    patch:
      length: 0.31s
      peak: -23dB
      layers:
        - {hold: 70ms, decay: 40ms, bandpass: 2200, q: 1.5, drive: 8dB, gain: -4dB}
        - {wave: square, pitch: 1174.7, at: 0.1s, attack: 2ms, hold: 50ms, decay: 20ms, lowpass: 3500, gain: -8dB, repeat: {times: 2, over: 0.2s}}
  alarm.klaxon:
    caption: Alarm
    urgency: high
    category: other
    radius: 24
    priority: 80
    patch:
      length: 1.8s
      stereo: true
      peak: -18dB
      room: {gain: -4dB, decay: 1.6s, size: 3.5, tone: 2500}
      layers:
        - {wave: saw, pitch: [350, 540, 587], attack: 50ms, hold: 0.55s, decay: 0.2s, glide: 0.5s, bandpass: 1200, q: 1.6}
        - {wave: square, pitch: [352, 543, 591], attack: 50ms, hold: 0.55s, decay: 0.2s, glide: 0.5s, lowpass: 2000, gain: -9dB}
  alarm.dies:
    caption: Alarm dies away
    category: other
    radius: 24
    priority: 80
    patch:
      length: 2s
      stereo: true
      peak: -20dB
      room: {gain: -4dB, decay: 1.6s, size: 3.5, tone: 2500}
      layers:
        - {wave: saw, pitch: [587, 290, 110], attack: 60ms, hold: 0.3s, decay: 1.6s, glide: 1.4s, bandpass: [1200, 400], q: 1.6}
  stealth.found:
    category: ui
    bus: ui
    priority: 90
    cooldown: 1s
    patch:
      length: 1.2s
      stereo: true
      peak: -14dB
      room: {gain: -6dB, decay: 1.1s, size: 2}
      layers:
        - {wave: saw, pitch: 220, attack: 0.12s, decay: 0.9s, lowpass: [500, 2600, 600], tremolo: {rate: 13, depth: 0.6},
           repeat: {times: 2, over: 1ms, notes: [0, 1]}}
        - {wave: click, at: 0.11s, gain: -4dB, ring: {modes: [1244.5, 3434.8], decay: 0.8s}}
  stealth.hurt:
    category: ui
    bus: ui
    priority: 90
    vary: 0.05
    cooldown: 0.2s
    patch:
      length: 0.26s
      variants: 3
      loose: 0.2
      peak: -9.5dB
      layers:
        - {wave: brown, attack: 2ms, decay: 0.22s, highpass: 45, lowpass: [240, 100]}
        # the earpiece drops out
        - {decay: 0.12s, bandpass: 2900, q: 2, gain: -4dB, tremolo: {rate: 50, depth: 1, random: true}, crush: {rate: [6000, 1500], bits: 3}}
