format: 1
content: [sounds-weapons.yaml, sounds-explosives.yaml, reactions.yaml]

# The interface is a soldier's kit: dry ticks, a radio's tones, and his own body.

sounds:
  tactical.hit:
    category: ui
    bus: ui
    priority: 90
    vary: 0.03
    cooldown: 50ms
    patch:
      length: 60ms
      variants: 3
      peak: -14dB
      layers:
        - {decay: 6ms, vary: 0.06, ring: {modes: [1900, 3300], decay: 35ms}}
        - {wave: pink, decay: 18ms, bandpass: 700, q: 2, gain: -6dB}
  tactical.head-shot:
    category: ui
    bus: ui
    priority: 90
    vary: 0.02
    patch:
      length: 0.29s
      peak: -15dB
      layers:
        - {wave: click, ring: {modes: [2640, 3960, 6320], decay: 0.35s}}
        - {decay: 20ms, highpass: 4000, gain: -8dB}
  tactical.kill:
    category: ui
    bus: ui
    priority: 90
    vary: 0.02
    patch:
      length: 0.14s
      variants: 2
      peak: -13.5dB
      layers:
        - {wave: triangle, pitch: [330, 160], decay: 0.15s, gain: -3dB}
        - {decay: 6ms, vary: 0.04, ring: {modes: [1250, 2500], decay: 60ms}, repeat: {times: 2, over: 90ms}}
  tactical.hurt:
    category: ui
    bus: ui
    priority: 90
    vary: 0.06
    cooldown: 0.15s
    patch:
      length: 0.24s
      variants: 4
      loose: 0.2
      peak: -16dB
      drive: 5dB
      layers:
        - {wave: brown, attack: 2ms, decay: 0.2s, highpass: 45, lowpass: [300, 110], vary: 0.2}
        - {wave: pink, decay: 50ms, bandpass: [800, 300], gain: -4dB, vary: 0.3}
        - {wave: sine, pitch: 3100, attack: 20ms, decay: 0.4s, gain: -36dB, vary: 0.1}
  # Two ragged breaths over a racing heart.
  tactical.low-health:
    category: ui
    bus: ui
    priority: 90
    cooldown: 2.6s
    patch:
      length: 2.2s
      peak: -19dB
      layers:
        - {wave: pink, attack: 0.23s, decay: 0.26s, highpass: 500, vary: 0.05, tremolo: {rate: 35, depth: 0.3, random: true},
           ring: {modes: [780, 1350, 2600], decay: 9ms}, repeat: {times: 4, over: 2.1s, notes: [2, -2], accents: [0.6, 1]}}
        - {wave: sine, pitch: [110, 55], attack: 5ms, decay: 0.16s, glide: 60ms, drive: 9dB, gain: -4dB,
           repeat: {times: 12, over: 2.1s, accents: [1, 0.65, 0]}}
  tactical.died:
    category: ui
    bus: ui
    priority: 90
    patch:
      length: 1.25s
      stereo: true
      peak: -16.5dB
      layers:
        - {wave: brown, attack: 3ms, decay: 0.9s, highpass: 40, lowpass: [700, 90], drive: 6dB}
        - {wave: sine, pitch: 3520, attack: 0.15s, hold: 0.5s, decay: 1.5s, gain: -27dB, vibrato: {rate: 0.8, depth: 0.1}}
  tactical.refused:
    category: ui
    bus: ui
    priority: 90
    cooldown: 0.25s
    patch:
      length: 0.13s
      peak: -13dB
      layers:
        - {decay: 9ms, vary: 0.05, ring: {modes: [280, 610, 1150], decay: 35ms}, repeat: {times: 2, over: 0.15s}}
  tactical.objective:
    category: ui
    bus: ui
    priority: 90
    patch:
      length: 0.45s
      peak: -27dB
      layers:
        - {hold: 45ms, decay: 25ms, bandpass: 1900, q: 1.5, drive: 8dB, gain: -7dB}
        - {wave: square, pitch: 1400, at: 80ms, attack: 1ms, hold: 45ms, decay: 10ms, bandpass: 1700, q: 2, repeat: {times: 3, over: 0.24s, notes: [0, 0, 5]}}
        - {at: 0.33s, hold: 25ms, decay: 50ms, bandpass: 2300, q: 1.5, drive: 8dB, gain: -9dB}
  tactical.complete:
    category: ui
    bus: ui
    priority: 90
    patch:
      length: 0.8s
      peak: -27dB
      layers:
        - {hold: 35ms, decay: 25ms, bandpass: 1900, q: 1.5, drive: 8dB, gain: -7dB}
        - {wave: square, pitch: 1050, at: 60ms, attack: 1ms, hold: 60ms, decay: 30ms, bandpass: 1600, q: 1.5,
           repeat: {times: 3, over: 0.3s, notes: [0, 5, 12]}}
        - {wave: square, pitch: 2100, at: 0.36s, attack: 1ms, hold: 0.15s, decay: 0.12s, bandpass: 1900, q: 1.5, gain: -2dB}
        - {at: 0.62s, hold: 25ms, decay: 60ms, bandpass: 2300, q: 1.5, drive: 8dB, gain: -9dB}
  tactical.contact:
    category: ui
    bus: ui
    priority: 90
    cooldown: 6s
    patch:
      length: 0.45s
      peak: -20.5dB
      layers:
        - {wave: brown, attack: 3ms, decay: 0.5s, highpass: 45, lowpass: [260, 90], drive: 6dB}
        - {decay: 0.26s, bandpass: [5200, 3000], q: 8, gain: -1dB, tremolo: {rate: 26, depth: 0.9}}
  # The ring that a breach leaves in the ears.
  tactical.dazed:
    caption: Ears ring
    urgency: low
    category: other
    radius: 20
    cooldown: 1s
    patch:
      length: 2s
      peak: -38.5dB
      layers:
        - {wave: sine, pitch: 3900, attack: 0.3s, hold: 0.5s, decay: 1.5s, vibrato: {rate: 1.5, depth: 0.1, random: true}}
        - {wave: sine, pitch: 3907, attack: 0.3s, hold: 0.5s, decay: 1.2s, gain: -4dB}
  gear.rattle:
    category: other
    bus: foley
    radius: 6
    priority: 15
    reverb: 0.5
    vary: 0.06
    vary_gain: 1.5dB
    patch:
      length: 0.19s
      variants: 6
      loose: 0.3
      peak: -20.5dB
      layers:
        - {wave: pink, attack: 30ms, decay: 0.13s, bandpass: 1900, gain: -3dB, vary: 0.4, tremolo: {rate: 50, depth: 0.8, random: true}}
        - {at: 30ms, decay: 3ms, vary: 0.4, ring: {modes: [1700, 2900, 4600], decay: 30ms}, repeat: {times: 3, over: 0.11s, scatter: 1}}
