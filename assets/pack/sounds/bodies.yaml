format: 1

# People, and what is done to them. Those of a takedown are mostly heard slowed, two octaves down, so they carry extra top.
sounds:
  takedown.grab:
    caption: Struggle
    category: ability
    radius: 16
    priority: 70
    reverb: 0.7
    vary: 0.02
    patch:
      length: 0.5s
      variants: 2
      loose: 0.1
      peak: -11.5dB
      layers:
        - {wave: pink, attack: 70ms, decay: 70ms, bandpass: [600, 2400], q: 1.4, gain: -7dB}
        - {wave: pink, at: 70ms, attack: 2ms, decay: 0.12s, bandpass: [900, 260], drive: 5dB}
        - {at: 75ms, attack: 15ms, hold: 0.12s, decay: 0.35s, bandpass: 2800, gain: -9dB, tremolo: {rate: 30, depth: 0.9, random: true}}
        - {wave: click, at: 90ms, gain: -15dB, vary: 0.4, ring: {modes: [2900, 5100], decay: 50ms}, repeat: {times: 4, over: 0.25s, scatter: 1}}
  takedown.strike:
    category: ability
    radius: 22
    priority: 70
    reverb: 0.7
    vary: 0.02
    patch:
      length: 0.26s
      variants: 3
      loose: 0.15
      peak: -9dB
      drive: 9dB
      layers:
        - {wave: sine, pitch: [240, 70], attack: 1ms, decay: 0.33s, glide: 80ms, gain: -6dB, vary: 0.25}
        - {wave: pink, hold: 6ms, decay: 0.14s, bandpass: [1400, 330], vary: 0.25}
        - {decay: 45ms, bandpass: 3600, gain: -4dB}
        - {wave: crackle, pitch: 1400, at: 8ms, decay: 0.14s, bandpass: 2400, q: 1.5, gain: -5dB}
  # The knees, the trunk, the limbs, and what was in the pockets.
  body.fall:
    caption: Body falls
    urgency: low
    category: impact
    radius: 22
    priority: 45
    vary: 0.08
    vary_gain: 2dB
    patch:
      length: 0.7s
      variants: 4
      loose: 0.2
      peak: -13.5dB
      drive: 3dB
      layers:
        - {wave: pink, attack: 3ms, decay: 0.13s, bandpass: [520, 200], gain: -5dB, vary: 0.2}
        - {wave: brown, at: 0.16s, attack: 3ms, decay: 0.24s, highpass: 45, lowpass: [260, 110], gain: -1dB}
        - {wave: pink, at: 0.16s, attack: 3ms, decay: 0.2s, bandpass: [750, 200], vary: 0.2}
        - {wave: pink, at: 0.3s, attack: 3ms, decay: 0.1s, bandpass: 450, gain: -8dB, vary: 0.5, repeat: {times: 2, over: 0.22s, scatter: 0.6, fade: -8dB}}
        - {attack: 0.15s, decay: 0.5s, bandpass: 2600, gain: -16dB, tremolo: {rate: 28, depth: 0.8, random: true}}
        - {at: 0.18s, decay: 4ms, gain: -11dB, vary: 0.4, ring: {modes: [1400, 2650, 4300], decay: 60ms},
           repeat: {times: 5, over: 0.35s, scatter: 1, fade: -12dB}}
  cloth.rustle:
    category: other
    bus: foley
    radius: 8
    priority: 25
    reverb: 0.5
    vary: 0.1
    vary_gain: 1.5dB
    patch:
      length: 0.55s
      variants: 4
      loose: 0.25
      peak: -24dB
      layers:
        - {wave: pink, attack: 0.11s, hold: 50ms, decay: 0.33s, bandpass: [1400, 3200, 1800], vary: 0.3, tremolo: {rate: 22, depth: 0.8, random: true}}
        - {wave: pink, attack: 90ms, decay: 0.3s, bandpass: 330, gain: -8dB}
        - {wave: crackle, pitch: 700, attack: 0.1s, decay: 0.33s, bandpass: 4200, gain: -8dB}
  # A coat is shaken out, shrugged on and zipped.
  cloth.change:
    category: ability
    bus: foley
    radius: 12
    priority: 70
    reverb: 0.7
    vary: 0.02
    patch:
      length: 0.75s
      peak: -16dB
      layers:
        - {wave: pink, attack: 50ms, decay: 0.11s, bandpass: [500, 1500], vary: 0.3, repeat: {times: 2, over: 0.26s}}
        - {wave: pink, at: 0.22s, attack: 90ms, decay: 0.3s, bandpass: 2400, gain: -7dB, tremolo: {rate: 26, depth: 0.8, random: true}}
        - {wave: saw, pitch: [110, 330], at: 0.48s, attack: 30ms, hold: 0.14s, decay: 40ms, bandpass: 3900, q: 2, gain: -7dB,
           vibrato: {rate: 40, depth: 2, random: true}}
  charm.cast:
    category: ability
    radius: 35
    priority: 70
    reverb: 0.7
    vary: 0.02
    patch:
      length: 1.2s
      peak: -13dB
      room: {gain: -10dB, decay: 1.1s, size: 2, tone: 7000}
      layers:
        - {wave: pink, attack: 0.2s, decay: 0.5s, glide: 0.3s, bandpass: [400, 3800], q: 2.5, gain: -4dB}
        - {wave: click, at: 0.19s, ring: {modes: [587, 590, 881, 1584, 2352, 3170], decay: 1.4s, damping: 0.6}}
        - {wave: sine, pitch: [147, 73], at: 0.18s, attack: 8ms, decay: 0.5s, glide: 0.15s, gain: -10dB}
        - {wave: sine, pitch: 4200, at: 0.2s, attack: 2ms, decay: 0.2s, gain: -15dB, vary: 0.7,
           repeat: {times: 20, over: 0.8s, scatter: 1, bunch: 1.5, fade: -16dB}}
