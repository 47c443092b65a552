format: 1

# The Meridian's guns are electric and the Thorn's are wet. Cooldowns keep a battle of hundreds to a few dozen voices.
sounds:
  war.bolt:
    caption: Gunfire
    caption_of: enemies
    category: weapon
    radius: 48
    reverb: 0.8
    vary: 0.1
    vary_gain: 3dB
    cooldown: 65ms
    patch:
      length: 0.21s
      variants: 6
      loose: 0.2
      peak: -24dB
      layers:
        - {wave: sine, pitch: [1900, 520, 260], hold: 15ms, decay: 0.22s, glide: 0.13s, vary: 0.3, fm: {ratio: 1.41, index: 3, decay: 0.16s}}
        - {decay: 22ms, bandpass: 3200, gain: -5dB, vary: 0.3}
        - {wave: brown, decay: 60ms, highpass: 90, lowpass: 400, gain: -7dB}
  war.needle:
    caption: Gunfire
    caption_of: enemies
    category: weapon
    radius: 48
    reverb: 0.8
    vary: 0.14
    vary_gain: 3dB
    cooldown: 70ms
    patch:
      length: 0.1s
      variants: 6
      loose: 0.2
      peak: -20.5dB
      layers:
        - {decay: 90ms, bandpass: [5600, 1700], q: 5, vary: 0.3}
        - {wave: crackle, pitch: [900, 250], decay: 0.11s, bandpass: 1400, q: 4, gain: -2dB, vary: 0.4}
  war.rocket:
    caption: Rockets
    caption_of: enemies
    category: weapon
    radius: 48
    reverb: 0.8
    vary: 0.1
    vary_gain: 3dB
    cooldown: 0.19s
    patch:
      length: 0.55s
      variants: 4
      loose: 0.2
      peak: -22dB
      layers:
        - {wave: pink, decay: 60ms, bandpass: [600, 250], drive: 6dB, gain: -2dB, vary: 0.2}
        - {at: 15ms, attack: 30ms, decay: 0.56s, bandpass: [1100, 3200], q: 1.3, vary: 0.2, tremolo: {rate: 70, depth: 0.5, random: true},
           comb: {pitch: [1500, 350], decay: 7ms}}
  war.barb:
    caption: Gunfire
    caption_of: enemies
    category: weapon
    radius: 48
    reverb: 0.8
    vary: 0.1
    vary_gain: 3dB
    cooldown: 0.21s
    patch:
      length: 0.45s
      variants: 4
      loose: 0.2
      peak: -20.5dB
      layers:
        - {wave: saw, pitch: [500, 1500, 1100], attack: 20ms, decay: 0.43s, bandpass: 1700, vary: 0.25, vibrato: {rate: 42, depth: 2},
           tremolo: {rate: 42, depth: 0.6}}
        - {attack: 10ms, decay: 0.28s, bandpass: [2500, 4200], gain: -7dB}
  war.cannon:
    caption: Cannon fire
    caption_of: enemies
    category: weapon
    radius: 60
    priority: 55
    reverb: 0.8
    vary: 0.1
    vary_gain: 3dB
    cooldown: 0.17s
    patch:
      length: 0.32s
      variants: 4
      loose: 0.2
      peak: -18dB
      drive: 9dB
      layers:
        - {decay: 20ms, highpass: 1600, gain: -2dB}
        - {wave: pink, hold: 10ms, decay: 0.36s, highpass: 60, lowpass: [4200, 300], vary: 0.25}
        - {wave: sine, pitch: [150, 48], decay: 0.24s, glide: 90ms, gain: -9dB, vary: 0.3}
        - {at: 0.23s, decay: 9ms, gain: -19dB, vary: 0.1, ring: {modes: [380, 870, 1540], decay: 0.1s}} # the breech
  war.belch:
    caption: Bile spits
    caption_of: enemies
    category: weapon
    radius: 55
    reverb: 0.8
    vary: 0.1
    vary_gain: 3dB
    cooldown: 0.19s
    patch:
      length: 0.37s
      variants: 4
      loose: 0.2
      peak: -17.5dB
      layers:
        - {wave: saw, pitch: [55, 150], attack: 15ms, decay: 0.28s, bandpass: [300, 1000], q: 4, vary: 0.3, vibrato: {rate: 32, depth: 4, random: true}}
        - {wave: pink, decay: 0.13s, bandpass: [260, 900], q: 4, gain: -2dB, vary: 0.3}
        - {wave: sine, pitch: [260, 620], at: 60ms, attack: 2ms, decay: 50ms, gain: -9dB, vary: 0.7, repeat: {times: 5, over: 0.22s, scatter: 1}}
  war.lance:
    caption: Beam sears
    caption_of: enemies
    category: weapon
    radius: 60
    priority: 60
    reverb: 0.8
    vary: 0.05
    vary_gain: 3dB
    cooldown: 0.2s
    patch:
      length: 0.5s
      variants: 3
      loose: 0.2
      peak: -20dB
      drive: 5dB
      layers:
        - {wave: saw, pitch: [1100, 170, 98], decay: 0.56s, lowpass: [8000, 600], q: 3, vary: 0.12, comb: {pitch: [2400, 300], decay: 10ms}}
        - {wave: sine, pitch: [130, 65], decay: 0.42s, gain: -6dB, vary: 0.1, fm: {ratio: 2.01, index: 5, decay: 0.4s}}
        - {wave: crackle, pitch: [3000, 200], decay: 0.38s, highpass: 3500, gain: -8dB}
  war.scourge:
    caption: Beam sears
    caption_of: enemies
    category: weapon
    radius: 60
    priority: 60
    reverb: 0.8
    vary: 0.06
    vary_gain: 3dB
    cooldown: 0.2s
    patch:
      length: 0.55s
      variants: 3
      loose: 0.2
      peak: -24.5dB
      drive: 7dB
      layers:
        - {wave: sine, pitch: [110, 420, 80], attack: 8ms, decay: 0.54s, bandpass: [500, 1900, 400], vary: 0.2, fm: {ratio: 0.73, index: 9},
           vibrato: {rate: 55, depth: 3, random: true}}
        - {attack: 25ms, decay: 90ms, bandpass: [1500, 6000], q: 2, gain: -5dB}
