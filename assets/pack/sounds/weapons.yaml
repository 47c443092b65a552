format: 1

# A shot is a crack, a blast and a thump, driven together, then the action cycling and the air settling. The stage adds its echoes.
sounds:
  shot.suppressed:
    caption: Muffled shot
    caption_of: enemies
    category: weapon
    radius: 30
    priority: 75
    reverb: 0.7
    vary: 0.03
    vary_gain: 1dB
    patch:
      length: 0.16s
      variants: 5
      loose: 0.12
      peak: -10dB
      drive: 5dB
      layers:
        - {wave: sine, pitch: [260, 80], decay: 90ms, glide: 45ms, gain: -10dB, vary: 0.25}
        - {wave: pink, attack: 1ms, hold: 8ms, decay: 0.12s, glide: 70ms, bandpass: [2200, 420], q: 1.5, vary: 0.25}
        - {attack: 2ms, decay: 0.19s, bandpass: [6500, 3200], gain: -11dB, vary: 0.2} # gas leaves the can
        - {at: 14ms, decay: 5ms, gain: -7dB, vary: 0.05, ring: {modes: [1850, 2930, 4410, 6120], decay: 50ms}} # the slide back
        - {at: 74ms, decay: 7ms, gain: -4dB, vary: 0.05, ring: {modes: [1130, 2210, 3470, 5230], decay: 70ms}} # and home
  shot.pistol:
    caption: Gunfire
    caption_of: enemies
    category: weapon
    radius: 90
    priority: 65
    reverb: 1.3
    vary: 0.03
    vary_gain: 1dB
    patch:
      length: 0.55s
      variants: 5
      loose: 0.12
      peak: -8dB
      drive: 12dB
      layers:
        - {hold: 1ms, decay: 28ms, highpass: 1500, gain: 1dB}
        - {wave: pink, hold: 7ms, decay: 0.15s, highpass: 200, lowpass: [9000, 1300], vary: 0.3}
        - {decay: 12ms, gain: -5dB, vary: 0.2, ring: {modes: [310, 540, 890], decay: 70ms}}
        - {wave: sine, pitch: [250, 80], decay: 90ms, glide: 40ms, gain: -11dB, vary: 0.25}
        - {at: 72ms, decay: 6ms, gain: -13dB, vary: 0.05, ring: {modes: [1290, 2370, 3810], decay: 60ms}}
        - {wave: pink, at: 20ms, attack: 25ms, decay: 0.75s, bandpass: [1100, 450], gain: -18dB, tremolo: {rate: 17, depth: 0.6, random: true}}
  shot.rifle:
    caption: Gunfire
    caption_of: enemies
    category: weapon
    radius: 120
    priority: 65
    reverb: 1.3
    vary: 0.03
    vary_gain: 1dB
    patch:
      length: 0.55s
      variants: 6
      loose: 0.12
      peak: -9dB
      drive: 13dB
      layers:
        - {hold: 2ms, decay: 22ms, highpass: 2200, gain: 2dB}
        - {wave: pink, hold: 12ms, decay: 0.17s, highpass: 100, lowpass: [8000, 650], vary: 0.3}
        - {wave: sine, pitch: [180, 55], decay: 0.13s, glide: 55ms, gain: -9dB, vary: 0.3}
        - {at: 58ms, decay: 8ms, gain: -13dB, vary: 0.06, ring: {modes: [870, 1630, 2710, 4190], decay: 70ms}}
        - {wave: pink, at: 30ms, attack: 35ms, decay: 0.95s, highpass: 80, lowpass: [1300, 350], gain: -17dB, tremolo: {rate: 12, depth: 0.7, random: true}}
  # The catch, the magazine out, the next one in, and the slide back and home.
  weapon.reload:
    caption: Reloading
    caption_of: enemies
    category: weapon
    bus: foley
    radius: 14
    priority: 45
    reverb: 0.5
    vary: 0.02
    vary_gain: 1dB
    patch:
      length: 1.35s
      variants: 2
      peak: -12.5dB
      layers:
        - {decay: 4ms, gain: -8dB, ring: {modes: [2350, 3720, 5480], decay: 35ms}}
        - {at: 60ms, attack: 50ms, decay: 0.18s, bandpass: [2600, 1500], q: 3, gain: -14dB, tremolo: {rate: 90, depth: 0.7, random: true}}
        - {wave: pink, at: 0.25s, attack: 0.12s, decay: 0.35s, bandpass: 1800, gain: -21dB, tremolo: {rate: 25, depth: 0.8, random: true}}
        - {at: 0.58s, attack: 80ms, decay: 50ms, bandpass: [1400, 2500], q: 3, gain: -13dB}
        - {at: 0.68s, decay: 14ms, gain: -2dB, vary: 0.06, ring: {modes: [410, 930, 1710, 2890, 4370], decay: 80ms}}
        - {at: 0.96s, attack: 60ms, decay: 60ms, bandpass: [1900, 3600], q: 3, gain: -10dB, tremolo: {rate: 140, depth: 0.7}}
        - {at: 1.03s, decay: 5ms, gain: -6dB, ring: {modes: [1850, 2930, 4410], decay: 45ms}}
        - {at: 1.13s, decay: 12ms, vary: 0.06, ring: {modes: [620, 1130, 2210, 3470, 5230], decay: 0.11s}}
  # The empty magazine clatters on the ground, and the charging handle is run.
  weapon.carbine-reload:
    caption: Reloading
    caption_of: enemies
    category: weapon
    bus: foley
    radius: 16
    priority: 45
    reverb: 0.5
    vary: 0.02
    vary_gain: 1dB
    patch:
      length: 1.95s
      peak: -11.5dB
      layers:
        - {at: 50ms, decay: 4ms, gain: -8dB, ring: {modes: [2100, 3500, 5200], decay: 35ms}}
        - {at: 90ms, attack: 30ms, decay: 0.14s, bandpass: [2300, 1200], q: 3, gain: -13dB, tremolo: {rate: 90, depth: 0.7, random: true}}
        - {at: 0.48s, decay: 7ms, gain: -8dB, vary: 0.2, ring: {modes: [720, 1370, 2240], decay: 60ms},
           repeat: {times: 3, over: 0.26s, bunch: 0.7, fade: -14dB}}
        - {wave: pink, at: 0.5s, attack: 0.15s, decay: 0.35s, bandpass: 1700, gain: -20dB, tremolo: {rate: 25, depth: 0.8, random: true}}
        - {at: 1.1s, decay: 16ms, gain: -1dB, ring: {modes: [340, 810, 1520, 2700], decay: 80ms}}
        - {at: 1.48s, attack: 90ms, decay: 40ms, bandpass: [1500, 3300], q: 3, gain: -10dB, tremolo: {rate: 120, depth: 0.8}}
        - {at: 1.69s, decay: 13ms, ring: {modes: [540, 1040, 1930, 3200, 4900], decay: 0.12s}}
  weapon.empty:
    caption: Empty gun clicks
    category: weapon
    bus: foley
    radius: 12
    priority: 70
    reverb: 0.5
    vary: 0.02
    vary_gain: 1dB
    patch:
      length: 0.11s
      variants: 3
      peak: -11dB
      layers:
        - {decay: 4ms, gain: -13dB, ring: {modes: [3100, 4700], decay: 20ms}}
        - {at: 28ms, decay: 6ms, vary: 0.08, ring: {modes: [940, 1870, 3020, 4630, 6900], decay: 70ms}}
  weapon.draw:
    category: weapon
    bus: foley
    radius: 12
    priority: 45
    reverb: 0.5
    vary: 0.02
    vary_gain: 1dB
    patch:
      length: 0.5s
      variants: 2
      loose: 0.15
      peak: -17dB
      layers:
        - {wave: pink, attack: 0.14s, decay: 0.25s, bandpass: [700, 2600], q: 1.3, gain: -3dB, tremolo: {rate: 50, depth: 0.6, random: true}}
        - {wave: pink, at: 0.26s, attack: 3ms, decay: 70ms, bandpass: 420, gain: -5dB}
        - {at: 0.29s, decay: 5ms, vary: 0.2, ring: {modes: [1640, 2780, 4290], decay: 60ms}, repeat: {times: 2, over: 0.16s}}
  # A spent case bounces and rolls.
  weapon.casing:
    category: weapon
    bus: foley
    radius: 10
    priority: 10
    reverb: 0.6
    vary: 0.08
    vary_gain: 3dB
    cooldown: 0.14s
    patch:
      length: 0.5s
      variants: 6
      loose: 0.25
      peak: -23.5dB
      layers:
        - {wave: click, vary: 0.16, ring: {modes: [4300, 6950, 9800], decay: 0.13s, damping: 0.3},
           repeat: {times: 4, over: 0.33s, scatter: 0.35, bunch: 0.7, fade: -15dB}}
