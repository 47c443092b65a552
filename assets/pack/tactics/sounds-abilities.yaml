format: 1

# Each ability has a sound as it is readied, and one as it is let go. They carry far, since the camera stands well back.
sounds:
  # A bolt action: one big report, and the bolt worked by hand.
  shot.service-rifle:
    caption: Gunfire
    caption_of: enemies
    category: weapon
    radius: 120
    priority: 65
    reverb: 1.3
    vary: 0.03
    vary_gain: 1dB
    patch:
      length: 0.9s
      variants: 4
      loose: 0.06
      peak: -10dB
      drive: 12dB
      layers:
        - {hold: 2ms, decay: 26ms, highpass: 1900, gain: 1dB}
        - {wave: pink, hold: 16ms, decay: 0.23s, highpass: 90, lowpass: [7000, 520], vary: 0.25}
        - {wave: sine, pitch: [165, 52], decay: 0.15s, glide: 60ms, gain: -9dB, vary: 0.25}
        - {wave: pink, at: 30ms, attack: 40ms, decay: 1.1s, highpass: 70, lowpass: [1100, 280], gain: -16dB, tremolo: {rate: 11, depth: 0.7, random: true}}
        - {at: 0.43s, decay: 8ms, gain: -15dB, vary: 0.1, ring: {modes: [760, 1490, 2580], decay: 60ms}, repeat: {times: 4, over: 0.36s, scatter: 0.25}}
  shot.long:
    caption: Sniper shot
    caption_of: enemies
    category: weapon
    radius: 120
    priority: 75
    reverb: 1.3
    vary: 0.03
    vary_gain: 1dB
    patch:
      length: 1.3s
      variants: 3
      loose: 0.12
      peak: -9dB
      drive: 13dB
      layers:
        - {hold: 3ms, decay: 18ms, highpass: 3200, gain: 4dB}
        - {wave: pink, hold: 10ms, decay: 0.26s, highpass: 110, lowpass: [10000, 700], vary: 0.2}
        - {wave: sine, pitch: [190, 48], decay: 0.17s, glide: 70ms, gain: -9dB, vary: 0.2}
        - {at: 8ms, decay: 0.42s, bandpass: [3600, 900], q: 2, gain: -15dB, comb: {pitch: [1400, 250], decay: 8ms}} # the bullet tears away
        - {wave: pink, at: 60ms, attack: 90ms, decay: 1.8s, highpass: 70, lowpass: [1200, 240], gain: -15dB, tremolo: {rate: 7, depth: 0.75, random: true}}
  # The bolt opens, five rounds are thumbed off a clip, and it closes.
  weapon.clip-reload:
    caption: Reloading
    caption_of: enemies
    category: weapon
    bus: foley
    radius: 40
    priority: 45
    reverb: 0.5
    vary: 0.02
    vary_gain: 1dB
    patch:
      length: 2.1s
      peak: -9.5dB
      layers:
        - {at: 0.1s, decay: 8ms, gain: -3dB, vary: 0.1, ring: {modes: [760, 1490, 2580], decay: 60ms}, repeat: {times: 2, over: 0.28s}}
        - {wave: pink, at: 0.45s, attack: 0.1s, decay: 0.3s, bandpass: 1700, gain: -18dB, tremolo: {rate: 25, depth: 0.8, random: true}}
        - {at: 0.95s, decay: 4ms, gain: -6dB, vary: 0.1, ring: {modes: [1650, 2900, 4400], decay: 35ms}, repeat: {times: 5, over: 0.33s, scatter: 0.2}}
        - {wave: click, at: 1.4s, gain: -12dB, ring: {modes: [3700, 5900], decay: 0.16s}}
        - {at: 1.7s, decay: 11ms, vary: 0.1, ring: {modes: [590, 1210, 2240, 3600], decay: 90ms}, repeat: {times: 2, over: 0.3s}}
  knife.draw:
    category: ability
    bus: foley
    radius: 40
    priority: 70
    reverb: 0.7
    vary: 0.02
    patch:
      length: 0.45s
      peak: -20.5dB
      layers:
        - {attack: 0.11s, decay: 60ms, bandpass: [3600, 6400], q: 3, gain: -3dB}
        - {attack: 0.11s, decay: 20ms, highpass: 3000, ring: {modes: [4150, 6230, 8400], decay: 0.42s}}
  throw.whirr:
    category: ability
    radius: 40
    priority: 70
    reverb: 0.7
    vary: 0.02
    patch:
      length: 0.35s
      peak: -15dB
      layers:
        - {wave: pink, attack: 30ms, hold: 0.15s, decay: 0.2s, bandpass: [2800, 1500], q: 3, tremolo: {rate: 24, depth: 0.9}}
        - {wave: click, gain: -12dB, ring: {modes: [3400, 5300], decay: 0.35s}}
  knife.strike:
    caption: Knife strikes
    category: impact
    radius: 45
    priority: 65
    vary: 0.08
    vary_gain: 2dB
    patch:
      length: 0.23s
      variants: 2
      loose: 0.2
      peak: -9dB
      drive: 8dB
      layers:
        - {wave: pink, decay: 55ms, bandpass: [1200, 380], drive: 6dB, vary: 0.2}
        - {decay: 25ms, highpass: 3000, gain: -7dB}
        - {wave: saw, pitch: [62, 54], at: 12ms, decay: 0.3s, bandpass: 900, q: 3, gain: -11dB, vary: 0.1, tremolo: {rate: 27, depth: 0.7}} # the handle quivers
  stone.weigh:
    category: ability
    bus: foley
    radius: 40
    priority: 70
    reverb: 0.7
    vary: 0.02
    patch:
      length: 0.28s
      peak: -12.5dB
      layers:
        - {decay: 6ms, vary: 0.3, ring: {modes: [1150, 2050, 3300], decay: 25ms}, repeat: {times: 3, over: 0.26s, scatter: 0.6}}
        - {wave: pink, attack: 60ms, decay: 0.2s, bandpass: 1700, gain: -9dB, tremolo: {rate: 30, depth: 0.8, random: true}}
  throw.swish:
    category: ability
    bus: foley
    radius: 40
    priority: 70
    reverb: 0.7
    vary: 0.06
    patch:
      length: 0.31s
      variants: 2
      peak: -15.5dB
      layers:
        - {wave: pink, attack: 50ms, hold: 40ms, decay: 0.25s, glide: 0.2s, bandpass: [700, 2400, 1100], q: 2, vary: 0.15}
  stone.clatter:
    caption: Stone clatters
    category: impact
    radius: 40
    priority: 65
    vary: 0.08
    vary_gain: 2dB
    patch:
      length: 0.5s
      variants: 3
      loose: 0.2
      peak: -10dB
      drive: 8dB
      layers:
        - {decay: 8ms, vary: 0.25, ring: {modes: [780, 1330, 2150], decay: 50ms}, repeat: {times: 5, over: 0.48s, scatter: 0.15, bunch: 0.65, fade: -14dB}}
        - {wave: pink, decay: 80ms, highpass: 70, lowpass: 500, gain: -4dB}
  # The bolt is eased shut, and a breath is held.
  rifle.steady:
    category: ability
    bus: foley
    radius: 40
    priority: 70
    reverb: 0.7
    vary: 0.02
    patch:
      length: 0.85s
      peak: -10.5dB
      layers:
        - {decay: 6ms, vary: 0.08, ring: {modes: [820, 1560, 2700], decay: 50ms}, repeat: {times: 2, over: 0.26s}}
        - {wave: pink, at: 0.33s, attack: 0.3s, decay: 0.15s, highpass: 600, gain: -12dB, ring: {modes: [900, 1500, 2700], decay: 8ms}}
  dressing.tear:
    category: ability
    bus: foley
    radius: 40
    priority: 70
    reverb: 0.7
    vary: 0.02
    patch:
      length: 1.45s
      peak: -18dB
      layers:
        - {wave: crackle, pitch: [700, 2800], attack: 50ms, hold: 0.23s, decay: 70ms, bandpass: [2200, 3400], drive: 6dB}
        - {wave: pink, at: 0.52s, attack: 90ms, decay: 0.2s, bandpass: [1500, 2600], gain: -7dB, vary: 0.3, tremolo: {rate: 30, depth: 0.6, random: true},
           repeat: {times: 3, over: 0.8s, scatter: 0.2}}
  dressing.tie:
    category: ability
    bus: foley
    radius: 40
    priority: 70
    reverb: 0.7
    vary: 0.02
    patch:
      length: 0.55s
      peak: -10dB
      layers:
        - {wave: crackle, pitch: [900, 3000], attack: 30ms, hold: 0.12s, decay: 80ms, bandpass: 2600, gain: -2dB}
        - {at: 0.2s, decay: 6ms, highpass: 250, lowpass: 2600, comb: {pitch: 587.3, decay: 0.6s, tone: 6000}, repeat: {times: 2, over: 0.24s, notes: [0, 7]}}
  # A match is struck.
  satchel.light:
    category: ability
    bus: foley
    radius: 40
    priority: 70
    reverb: 0.7
    vary: 0.02
    patch:
      length: 0.45s
      peak: -16.5dB
      layers:
        - {wave: crackle, pitch: 3000, attack: 40ms, decay: 50ms, bandpass: 3200, drive: 8dB}
        - {wave: pink, at: 80ms, attack: 35ms, decay: 0.38s, bandpass: [2400, 900], gain: -4dB, tremolo: {rate: 40, depth: 0.5, random: true}}
  satchel.fuse:
    caption: Fuse burns
    urgency: high
    category: ability
    radius: 40
    priority: 70
    reverb: 0.7
    vary: 0.02
    patch:
      length: 1.3s
      peak: -15.5dB
      layers:
        - {attack: 30ms, hold: 1s, decay: 0.2s, bandpass: 5200, gain: -3dB, vibrato: {rate: 25, depth: 3, random: true},
           tremolo: {rate: 40, depth: 0.7, random: true}}
        - {wave: crackle, pitch: 300, hold: 1s, decay: 0.2s, bandpass: 3000}
  satchel.thud:
    category: impact
    radius: 40
    priority: 35
    vary: 0.08
    vary_gain: 2dB
    cooldown: 0.2s
    patch:
      length: 0.13s
      variants: 2
      loose: 0.2
      peak: -9dB
      layers:
        - {wave: pink, attack: 2ms, decay: 0.12s, bandpass: [380, 170], vary: 0.2}
        - {at: 15ms, decay: 3ms, gain: -12dB, vary: 0.2, ring: {modes: [2100, 3500], decay: 50ms}, repeat: {times: 2, over: 70ms, scatter: 1}}
  # Slow powder: a thump and a long roll, with clods and ironwork falling.
  satchel.blast:
    caption: Explosion
    urgency: high
    category: impact
    radius: 150
    priority: 75
    reverb: 0.7
    vary: 0.06
    vary_gain: 1dB
    patch:
      length: 2.25s
      peak: -10.5dB
      drive: 11dB
      layers:
        - {hold: 3ms, decay: 40ms, highpass: 1500, gain: -3dB}
        - {wave: pink, attack: 4ms, hold: 50ms, decay: 1s, highpass: 60, lowpass: [6000, 700, 220]}
        - {wave: sine, pitch: [105, 36], decay: 0.6s, glide: 0.3s, gain: -9dB}
        - {wave: pink, attack: 0.12s, decay: 2.5s, highpass: 45, lowpass: [600, 140], gain: -11dB, tremolo: {rate: 7, depth: 0.7, random: true}}
        - {wave: pink, at: 0.55s, decay: 60ms, bandpass: 420, q: 2, gain: -17dB, vary: 0.9,
           repeat: {times: 20, over: 1.5s, scatter: 1, bunch: 1.3, fade: -12dB}}
        - {at: 0.7s, decay: 6ms, gain: -21dB, vary: 0.6, ring: {modes: [480, 1130, 1970], decay: 0.26s}, repeat: {times: 4, over: 0.9s, scatter: 1}}
        - {wave: crackle, pitch: [500, 30], at: 0.4s, attack: 0.2s, decay: 1.9s, bandpass: 1800, gain: -16dB}
  spade.heft:
    category: ability
    bus: foley
    radius: 40
    priority: 70
    reverb: 0.7
    vary: 0.02
    patch:
      length: 0.6s
      peak: -17dB
      layers:
        - {decay: 5ms, gain: -9dB, ring: {modes: [392, 1040, 2590], decay: 0.16s}}
        - {wave: pink, at: 0.23s, attack: 0.19s, decay: 0.12s, bandpass: [300, 1000], q: 2}
  spade.clang:
    caption: Spade clangs
    category: impact
    radius: 45
    priority: 65
    vary: 0.04
    vary_gain: 2dB
    patch:
      length: 0.55s
      variants: 2
      loose: 0.2
      peak: -9dB
      layers:
        - {decay: 8ms, ring: {modes: [392, 655, 1040, 1710, 2590], decay: 0.7s, damping: 0.5}}
        - {wave: pink, decay: 90ms, bandpass: [700, 200], drive: 6dB, gain: -2dB}
