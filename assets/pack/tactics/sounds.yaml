format: 1
content: [sounds-abilities.yaml, reactions.yaml]

# The interface is a staff officer's desk: a pocket watch, a typewriter, a pencil, pins, a stamp, and a fiddle plucked.

sounds:
  watch.stop:
    category: ui
    bus: ui
    priority: 90
    patch:
      length: 1.1s
      peak: -9dB
      room: {gain: -10dB, decay: 1.1s, size: 2}
      layers:
        - {decay: 4ms, ring: {modes: [1900, 3100, 4700], decay: 60ms}, repeat: {times: 2, over: 0.14s}}
        - {attack: 2ms, decay: 12ms, highpass: 70, lowpass: 600, gain: -1dB, comb: {pitch: 73.4, decay: 1.1s, tone: 1500}}
        # the balance wheel runs down
        - {at: 0.16s, decay: 3ms, gain: -9dB, ring: {modes: [2300, 3900], decay: 30ms}, repeat: {times: 5, over: 0.9s, bunch: 1.7, fade: -12dB}}
  watch.ticks:
    category: ui
    bus: ui
    priority: 90
    loop: true
    patch:
      length: 1s
      peak: -13.5dB
      layers:
        - {decay: 3ms, ring: {modes: [2300, 3900, 5200], decay: 35ms}, repeat: {times: 2}}
        - {at: 0.25s, decay: 3ms, gain: -4dB, ring: {modes: [1750, 3100, 4400], decay: 35ms}, repeat: {times: 2, over: 1s}}
  watch.start:
    category: ui
    bus: ui
    priority: 90
    patch:
      length: 0.85s
      peak: -10dB
      room: {gain: -12dB, decay: 0.9s}
      layers:
        - {decay: 4ms, ring: {modes: [1700, 2900, 4300], decay: 70ms}}
        - {wave: click, at: 40ms, gain: -5dB, ring: {modes: [1760, 2640, 4734.4], decay: 1s}}
        - {wave: pink, decay: 90ms, bandpass: 1500, gain: -5dB, repeat: {times: 9, over: 0.4s, fade: -8dB}}
  typewriter.line:
    category: ui
    bus: ui
    priority: 90
    vary: 0.04
    patch:
      length: 0.6s
      variants: 3
      loose: 0.15
      peak: -10dB
      layers:
        - {decay: 9ms, vary: 0.15, ring: {modes: [620, 1480, 2700, 4100], decay: 40ms}, repeat: {times: 5, over: 0.36s, scatter: 0.5}}
        - {wave: pink, decay: 30ms, highpass: 90, lowpass: 500, gain: -5dB, repeat: {times: 5, over: 0.36s}}
        - {wave: click, at: 0.4s, gain: -14dB, ring: {modes: [2790, 6100], decay: 0.3s}}
  tactics.select:
    category: ui
    bus: ui
    priority: 90
    vary: 0.05
    cooldown: 80ms
    patch:
      length: 0.1s
      variants: 4
      loose: 0.2
      peak: -10dB
      layers:
        - {decay: 5ms, vary: 0.12, ring: {modes: [520, 1140, 2050], decay: 55ms}} # a wooden piece is set down
        - {wave: pink, at: 8ms, attack: 15ms, decay: 70ms, bandpass: 3400, gain: -13dB}
  tactics.order:
    category: ui
    bus: ui
    priority: 90
    vary: 0.05
    cooldown: 80ms
    patch:
      length: 0.18s
      variants: 4
      loose: 0.2
      peak: -16.5dB
      layers:
        # a pencil's tick
        - {attack: 12ms, decay: 45ms, bandpass: [2600, 4200], q: 2, vary: 0.2, tremolo: {rate: 260, depth: 0.6, random: true},
           repeat: {times: 2, over: 0.15s, scatter: 0.2, accents: [0.7, 1]}}
  tactics.refused:
    category: ui
    bus: ui
    priority: 90
    cooldown: 0.25s
    patch:
      length: 0.25s
      peak: -9dB
      layers:
        - {decay: 9ms, highpass: 140, lowpass: 1000, comb: {pitch: 155.6, decay: 0.16s, tone: 1600}, repeat: {times: 2, over: 0.22s, notes: [0, -1]}}
  # A sheet is drawn across the desk and pinned.
  tactics.objective:
    category: ui
    bus: ui
    priority: 90
    patch:
      length: 0.65s
      peak: -13dB
      layers:
        - {wave: pink, attack: 0.11s, decay: 0.17s, bandpass: [1800, 4600], gain: -3dB, tremolo: {rate: 70, depth: 0.7, random: true}}
        - {at: 0.27s, decay: 5ms, ring: {modes: [840, 1900, 3300], decay: 45ms}}
        - {at: 0.28s, decay: 6ms, highpass: 250, lowpass: 2600, gain: -2dB, comb: {pitch: 440, decay: 0.6s, tone: 5000}}
  # The stamp comes down.
  tactics.complete:
    category: ui
    bus: ui
    priority: 90
    patch:
      length: 0.9s
      peak: -10dB
      drive: 6dB
      room: {gain: -12dB, decay: 0.7s}
      layers:
        - {decay: 16ms, lowpass: 1800, ring: {modes: [130, 240, 410, 760], decay: 0.11s}}
        - {at: 0.13s, decay: 7ms, highpass: 250, lowpass: 2600, gain: -3dB, comb: {pitch: 293.7, decay: 0.9s, tone: 5000},
           repeat: {times: 4, over: 0.4s, notes: [0, 7, 12, 19]}}
  tactics.noticed:
    category: ui
    bus: ui
    priority: 90
    cooldown: 0.4s
    patch:
      length: 0.45s
      peak: -13dB
      room: {gain: -12dB, decay: 0.5s}
      layers:
        - {decay: 6ms, highpass: 250, lowpass: 2600, comb: {pitch: 440, decay: 0.38s, tone: 5000}, repeat: {times: 2, over: 0.24s, notes: [0, 1]}}
  tactics.lost:
    category: ui
    bus: ui
    priority: 90
    cooldown: 1s
    patch:
      length: 0.7s
      peak: -12dB
      room: {gain: -12dB, decay: 0.5s}
      layers:
        - {decay: 7ms, highpass: 250, lowpass: 2600, comb: {pitch: 440, decay: 0.45s, tone: 3500}, repeat: {times: 3, over: 0.54s, notes: [0, -2, -7]}}
  # A sentry's whistle, with a pea in it.
  tactics.spotted:
    category: ui
    bus: ui
    priority: 90
    cooldown: 1.5s
    patch:
      length: 1.1s
      peak: -19dB
      room: {gain: -10dB, decay: 0.7s, size: 3}
      layers:
        - {wave: sine, pitch: [2500, 2750, 2700], attack: 12ms, hold: 80ms, decay: 50ms, glide: 60ms, vibrato: {rate: 38, depth: 1.1},
           tremolo: {rate: 38, depth: 0.5}}
        - {wave: sine, pitch: [2500, 2780, 2720], at: 0.19s, attack: 12ms, hold: 0.33s, decay: 0.11s, glide: 80ms, vibrato: {rate: 41, depth: 1.1},
           tremolo: {rate: 41, depth: 0.5}}
        - {attack: 12ms, hold: 0.6s, decay: 0.1s, bandpass: 2750, q: 4, gain: -15dB}
  tactics.low-health:
    category: ui
    bus: ui
    priority: 90
    cooldown: 2.4s
    patch:
      length: 0.95s
      peak: -12.5dB
      room: {gain: -12dB, decay: 0.6s}
      layers:
        - {wave: saw, pitch: 146.8, attack: 80ms, hold: 0.38s, decay: 0.45s, bandpass: 620, q: 1.3, vibrato: {rate: 6, depth: 0.25},
           tremolo: {rate: 12, depth: 0.7}, repeat: {times: 2, over: 1ms, notes: [0, 6]}}
  tactics.died:
    category: ui
    bus: ui
    priority: 90
    patch:
      length: 1.3s
      peak: -9.5dB
      room: {gain: -10dB, decay: 0.9s}
      layers:
        - {decay: 70ms, bandpass: 2600, gain: -6dB, tremolo: {rate: 90, depth: 0.5}, repeat: {times: 10, over: 0.42s, fade: 8dB}} # a muffled drum
        - {at: 0.44s, decay: 12ms, highpass: 70, lowpass: 700, comb: {pitch: 73.4, decay: 1.2s, tone: 1400}}
