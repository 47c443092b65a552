format: 1

# Each gun, and where its shot lands. The player's are bright, and whatever hurts is round and low.
sounds:
  arcade.pulse:
    category: weapon
    radius: 45
    priority: 65
    reverb: 0.2
    vary: 0.03
    vary_gain: 1dB
    patch:
      length: 0.14s
      variants: 5
      loose: 0.12
      peak: -16dB
      layers:
        - {wave: square, pitch: [1400, 420, 240], width: 0.25, hold: 25ms, decay: 0.19s, glide: 0.11s, highpass: 60, lowpass: 7000, vary: 0.2,
           crush: {bits: 4}}
        - {decay: 90ms, highpass: 60, gain: -7dB, vary: 0.3, crush: {rate: 12000, bits: 3}}
  arcade.scatter:
    category: weapon
    radius: 45
    priority: 65
    reverb: 0.2
    vary: 0.03
    vary_gain: 1dB
    patch:
      length: 0.21s
      variants: 4
      loose: 0.12
      peak: -14.5dB
      layers:
        - {wave: square, pitch: [700, 130], hold: 14ms, decay: 70ms, lowpass: 5000, vary: 0.15, repeat: {times: 3, over: 54ms, notes: [0, 4, -3]}}
        - {hold: 25ms, decay: 0.34s, glide: 0.18s, highpass: 60, gain: -1dB, vary: 0.25, crush: {rate: [11000, 1400], bits: 4}}
  arcade.lance:
    category: weapon
    radius: 45
    priority: 65
    reverb: 0.2
    vary: 0.03
    vary_gain: 1dB
    patch:
      length: 0.24s
      variants: 4
      loose: 0.12
      peak: -16dB
      layers:
        - {wave: square, pitch: [2800, 900, 380], width: 0.125, hold: 80ms, decay: 0.29s, glide: 0.21s, highpass: 60, lowpass: 8000, vary: 0.1,
           vibrato: {rate: 55, depth: 2.5}, crush: {bits: 4}}
        - {wave: triangle, pitch: [330, 110], hold: 30ms, decay: 0.27s, glide: 0.15s, gain: -4dB, vary: 0.1, crush: {bits: 4}}
  arcade.comet:
    category: weapon
    radius: 45
    priority: 65
    reverb: 0.2
    vary: 0.03
    vary_gain: 1dB
    patch:
      length: 0.31s
      variants: 4
      loose: 0.12
      peak: -14.5dB
      layers:
        - {wave: square, pitch: [110, 330], hold: 80ms, decay: 0.41s, glide: 0.26s, highpass: 60, lowpass: 3000, vary: 0.12, vibrato: {rate: 30, depth: 3},
           crush: {bits: 4}}
        - {attack: 20ms, decay: 0.54s, glide: 0.26s, highpass: 60, gain: -3dB, vary: 0.25, crush: {rate: [900, 7000], bits: 4}}
  arcade.bolt:
    caption: Enemy fires
    caption_of: enemies
    category: weapon
    radius: 45
    priority: 55
    reverb: 0.2
    vary: 0.03
    vary_gain: 1dB
    patch:
      length: 0.15s
      variants: 4
      loose: 0.12
      peak: -19dB
      layers:
        - {wave: triangle, pitch: [880, 260], hold: 40ms, decay: 0.19s, glide: 0.12s, vary: 0.25, crush: {bits: 4}}
        - {wave: square, pitch: [440, 130], decay: 0.11s, lowpass: 2500, gain: -10dB, vary: 0.12}
  arcade.orb:
    caption: Enemy fires
    caption_of: enemies
    category: weapon
    radius: 45
    priority: 55
    reverb: 0.2
    vary: 0.03
    vary_gain: 1dB
    patch:
      length: 0.27s
      variants: 3
      loose: 0.12
      peak: -20.5dB
      layers:
        - {wave: triangle, pitch: [220, 520, 180], hold: 90ms, decay: 0.31s, glide: 0.22s, vary: 0.1, vibrato: {rate: 24, depth: 3}, crush: {bits: 4}}
        - {decay: 0.2s, highpass: 60, gain: -10dB, crush: {rate: 1100, bits: 3}}
  arcade.ring:
    caption: Enemy fires
    caption_of: enemies
    category: weapon
    radius: 45
    priority: 55
    reverb: 0.2
    vary: 0.03
    vary_gain: 1dB
    patch:
      length: 0.28s
      variants: 2
      loose: 0.12
      peak: -17dB
      layers:
        - {wave: triangle, pitch: 330, hold: 25ms, decay: 60ms, vary: 0.05, crush: {bits: 4},
           repeat: {times: 6, over: 0.21s, fade: -8dB, notes: [0, 6, 12, 6, 0, -6]}}
        - {wave: square, pitch: 82, width: 0.25, decay: 0.28s, lowpass: 1200, gain: -7dB}
  arcade.spiral:
    caption: Enemy fires
    caption_of: enemies
    category: weapon
    radius: 45
    priority: 45
    reverb: 0.2
    vary: 0.03
    vary_gain: 1dB
    patch:
      length: 0.1s
      variants: 4
      loose: 0.12
      peak: -21.5dB
      layers:
        - {wave: triangle, pitch: [1250, 700], hold: 16ms, decay: 0.12s, glide: 70ms, vary: 0.3, crush: {bits: 4}}
  arcade.charge:
    caption: Weapon charges
    urgency: high
    caption_of: enemies
    category: weapon
    radius: 45
    priority: 55
    reverb: 0.2
    vary: 0.03
    vary_gain: 1dB
    patch:
      length: 0.5s
      peak: -27.5dB
      layers:
        - {wave: triangle, pitch: 220, hold: 22ms, decay: 14ms, crush: {bits: 4},
           repeat: {times: 12, over: 0.44s, fade: 14dB, notes: [0, 3, 6, 9, 12, 15, 18, 21, 24, 27, 30, 33]}}
  arcade.pulse-hit:
    category: impact
    radius: 45
    priority: 25
    reverb: 0.2
    vary: 0.08
    vary_gain: 2dB
    cooldown: 70ms
    patch:
      length: 60ms
      variants: 3
      loose: 0.2
      peak: -21dB
      layers:
        - {decay: 0.12s, glide: 40ms, highpass: 900, vary: 0.3, crush: {rate: [13000, 5000], bits: 3}}
  arcade.pellet-hit:
    category: impact
    radius: 45
    priority: 25
    reverb: 0.2
    vary: 0.08
    vary_gain: 2dB
    cooldown: 70ms
    patch:
      length: 70ms
      variants: 3
      loose: 0.2
      peak: -21dB
      layers:
        - {decay: 50ms, highpass: 1500, vary: 0.3, crush: {rate: 16000, bits: 2}, repeat: {times: 2, over: 50ms, scatter: 0.5}}
  arcade.lance-hit:
    category: impact
    radius: 45
    priority: 25
    reverb: 0.2
    vary: 0.08
    vary_gain: 2dB
    cooldown: 70ms
    patch:
      length: 0.1s
      variants: 3
      loose: 0.2
      peak: -19.5dB
      layers:
        - {wave: square, pitch: [3200, 1500], width: 0.125, decay: 0.2s, glide: 70ms, highpass: 60, vary: 0.2, vibrato: {rate: 90, depth: 5, random: true},
           crush: {bits: 3}}
  arcade.comet-hit:
    category: impact
    radius: 45
    priority: 45
    reverb: 0.2
    vary: 0.08
    vary_gain: 2dB
    patch:
      length: 0.3s
      variants: 3
      loose: 0.2
      peak: -15.5dB
      layers:
        - {hold: 30ms, decay: 0.51s, glide: 0.26s, highpass: 60, vary: 0.3, crush: {rate: [1200, 5000, 500], bits: 4}}
        - {wave: triangle, pitch: [260, 60], decay: 0.32s, glide: 0.14s, gain: -4dB, vary: 0.2, crush: {bits: 4}}
  arcade.bolt-hit:
    category: impact
    radius: 45
    priority: 25
    reverb: 0.2
    vary: 0.08
    vary_gain: 2dB
    cooldown: 70ms
    patch:
      length: 80ms
      variants: 3
      loose: 0.2
      peak: -23dB
      layers:
        - {wave: triangle, pitch: [420, 150], decay: 0.15s, glide: 50ms, vary: 0.25, crush: {bits: 3}}
  arcade.orb-hit:
    category: impact
    radius: 45
    priority: 25
    reverb: 0.2
    vary: 0.08
    vary_gain: 2dB
    cooldown: 70ms
    patch:
      length: 0.1s
      variants: 2
      loose: 0.2
      peak: -21dB
      layers:
        - {wave: triangle, pitch: [180, 560], decay: 0.24s, glide: 80ms, vary: 0.2, crush: {bits: 3}}
  arcade.spark-hit:
    category: impact
    radius: 45
    priority: 25
    reverb: 0.2
    vary: 0.08
    vary_gain: 2dB
    cooldown: 70ms
    patch:
      length: 60ms
      variants: 2
      loose: 0.2
      peak: -23.5dB
      layers:
        - {wave: triangle, pitch: [1500, 2400], decay: 0.1s, glide: 30ms, vary: 0.2, crush: {bits: 3}}
