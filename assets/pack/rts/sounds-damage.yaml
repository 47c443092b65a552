format: 1

# Where the shots land, and what dies of them.
sounds:
  war.bolt-hit:
    category: impact
    radius: 42
    priority: 15
    vary: 0.15
    vary_gain: 2dB
    cooldown: 0.13s
    patch:
      length: 0.11s
      variants: 4
      loose: 0.2
      peak: -23dB
      layers:
        - {wave: crackle, pitch: [6000, 500], decay: 0.12s, bandpass: 3400, q: 2, vary: 0.4}
        - {wave: sine, pitch: [900, 300], decay: 45ms, gain: -7dB, vary: 0.4, fm: {ratio: 2.3, index: 3}}
  war.needle-hit:
    category: impact
    radius: 42
    priority: 15
    vary: 0.15
    vary_gain: 2dB
    cooldown: 0.14s
    patch:
      length: 70ms
      variants: 4
      loose: 0.2
      peak: -24dB
      layers:
        - {decay: 3ms, vary: 0.4, ring: {modes: [2100, 3500, 5600], decay: 60ms}}
  war.pop:
    category: impact
    radius: 48
    priority: 35
    vary: 0.15
    vary_gain: 2dB
    cooldown: 0.14s
    patch:
      length: 0.26s
      variants: 4
      loose: 0.2
      peak: -23.5dB
      drive: 6dB
      layers:
        - {wave: pink, decay: 0.3s, highpass: 90, lowpass: [5000, 500], vary: 0.3}
        - {decay: 16ms, highpass: 2000, gain: -4dB}
  war.barb-hit:
    category: impact
    radius: 48
    priority: 35
    vary: 0.15
    vary_gain: 2dB
    cooldown: 0.17s
    patch:
      length: 0.15s
      variants: 3
      loose: 0.2
      peak: -23.5dB
      layers:
        - {wave: pink, decay: 0.14s, bandpass: [2200, 500], q: 3, drive: 6dB, vary: 0.3}
        - {wave: crackle, pitch: [2500, 300], decay: 0.23s, bandpass: 4200, gain: -5dB}
  war.lance-hit:
    category: impact
    radius: 55
    priority: 35
    vary: 0.08
    vary_gain: 2dB
    cooldown: 0.2s
    patch:
      length: 0.33s
      variants: 3
      loose: 0.2
      peak: -16.5dB
      layers:
        - {wave: saw, pitch: 120, hold: 40ms, decay: 0.3s, highpass: 700, drive: 12dB, vary: 0.3, vibrato: {rate: 60, depth: 7, random: true},
           tremolo: {rate: 45, depth: 0.9, random: true}}
        - {wave: pink, decay: 0.2s, highpass: 70, lowpass: [2400, 260], gain: -2dB}
  war.scourge-hit:
    category: impact
    radius: 55
    priority: 35
    vary: 0.08
    vary_gain: 2dB
    cooldown: 0.2s
    patch:
      length: 0.36s
      variants: 3
      loose: 0.2
      peak: -22dB
      layers:
        - {attack: 10ms, decay: 0.48s, bandpass: [4600, 2600], gain: -4dB, tremolo: {rate: 55, depth: 0.8, random: true}}
        - {wave: pink, decay: 0.19s, bandpass: [900, 190], q: 3, drive: 6dB, vary: 0.3}
  war.shellburst:
    caption: Shells burst
    urgency: low
    category: impact
    radius: 65
    priority: 55
    reverb: 0.7
    vary: 0.13
    vary_gain: 3dB
    cooldown: 0.16s
    patch:
      length: 0.75s
      variants: 4
      loose: 0.15
      peak: -20.5dB
      drive: 9dB
      layers:
        - {wave: pink, hold: 12ms, decay: 0.85s, highpass: 55, lowpass: [3200, 400, 170], vary: 0.3}
        - {decay: 35ms, bandpass: 2400, gain: -3dB}
        - {wave: crackle, pitch: [900, 90], at: 80ms, attack: 60ms, decay: 0.75s, bandpass: 2200, gain: -11dB}
  war.bileburst:
    caption: Shells burst
    urgency: low
    category: impact
    radius: 60
    reverb: 0.7
    vary: 0.13
    vary_gain: 3dB
    cooldown: 0.18s
    patch:
      length: 0.55s
      variants: 4
      loose: 0.15
      peak: -21.5dB
      layers:
        - {wave: pink, decay: 0.33s, bandpass: [1100, 170], q: 2.5, drive: 7dB, vary: 0.3}
        - {wave: crackle, pitch: [5000, 700], attack: 30ms, decay: 0.75s, bandpass: 3600, gain: -5dB}
        - {wave: sine, pitch: [300, 640], at: 50ms, attack: 2ms, decay: 55ms, gain: -11dB, vary: 0.9,
           repeat: {times: 9, over: 0.42s, scatter: 1, fade: -10dB}}
  war.wreck:
    category: impact
    radius: 55
    vary: 0.14
    vary_gain: 2dB
    cooldown: 0.14s
    patch:
      length: 0.75s
      variants: 4
      loose: 0.2
      peak: -21dB
      layers:
        - {wave: pink, decay: 0.43s, highpass: 60, lowpass: [3000, 240], drive: 8dB, vary: 0.2}
        - {wave: sine, pitch: [700, 70], decay: 0.52s, gain: -13dB, vary: 0.3, fm: {ratio: 1.5, index: 3}}
        - {at: 40ms, decay: 8ms, gain: -4dB, vary: 0.4, ring: {modes: [520, 1310, 2240], decay: 0.2s},
           repeat: {times: 5, over: 0.45s, scatter: 1, fade: -12dB}}
  war.shatter:
    category: impact
    radius: 55
    vary: 0.16
    vary_gain: 2dB
    cooldown: 0.13s
    patch:
      length: 0.34s
      variants: 4
      loose: 0.2
      peak: -19dB
      layers:
        - {wave: pink, decay: 0.22s, highpass: 80, lowpass: [2600, 300], drive: 6dB}
        - {wave: saw, pitch: [1500, 1900, 300], attack: 8ms, decay: 0.34s, bandpass: 1700, gain: -5dB, vary: 0.35,
           vibrato: {rate: 48, depth: 2.5, random: true}}
        - {decay: 6ms, bandpass: 2400, q: 4, gain: -2dB, vary: 0.7, repeat: {times: 14, over: 0.3s, scatter: 1, bunch: 1.7, fade: -14dB}}
  war.demolition:
    caption: Explosion
    urgency: high
    category: impact
    radius: 110
    priority: 75
    reverb: 0.7
    vary: 0.06
    vary_gain: 1dB
    cooldown: 0.3s
    patch:
      length: 1.8s
      variants: 2
      loose: 0.15
      peak: -18dB
      drive: 9dB
      layers:
        - {wave: pink, hold: 25ms, decay: 2.1s, highpass: 45, lowpass: [4200, 420, 130]}
        - {wave: sine, pitch: [95, 34], decay: 0.9s, glide: 0.4s, gain: -11dB, vary: 0.15}
        - {wave: pink, at: 0.12s, decay: 0.33s, highpass: 70, lowpass: [5000, 500], gain: -4dB, vary: 0.4,
           repeat: {times: 4, over: 0.8s, scatter: 0.8, fade: -10dB}}
        - {wave: sine, pitch: [520, 45], decay: 1.5s, gain: -19dB, fm: {ratio: 1.41, index: 4}}
        - {wave: crackle, pitch: [700, 40], at: 0.2s, attack: 0.2s, decay: 2s, bandpass: 1800, gain: -12dB}
  # A building goes: the blast, its frame groaning, and the floors coming down.
  war.collapse:
    caption: Building collapses
    category: impact
    radius: 130
    priority: 80
    reverb: 0.7
    vary: 0.06
    vary_gain: 1dB
    cooldown: 0.3s
    patch:
      length: 3.45s
      peak: -15.5dB
      drive: 8dB
      layers:
        - {wave: pink, hold: 40ms, decay: 1.5s, highpass: 45, lowpass: [5000, 500, 150]}
        - {wave: saw, pitch: [75, 52, 61, 33], at: 0.4s, attack: 0.4s, hold: 0.5s, decay: 1.3s, highpass: 150, gain: -8dB,
           vibrato: {rate: 8, depth: 2, random: true}, ring: {modes: [230, 410, 690, 1130], decay: 90ms}}
        - {wave: pink, at: 0.7s, attack: 10ms, decay: 0.6s, highpass: 50, lowpass: [1500, 200], gain: -6dB, vary: 0.6,
           repeat: {times: 7, over: 1.7s, scatter: 0.8, fade: -9dB}}
        - {at: 0.6s, decay: 10ms, gain: -16dB, vary: 0.8, ring: {modes: [380, 900, 1650], decay: 0.13s},
           repeat: {times: 24, over: 2.3s, scatter: 1, bunch: 1.3, fade: -14dB}}
        - {wave: brown, attack: 0.3s, hold: 1.2s, decay: 2.4s, highpass: 35, lowpass: 170, gain: -9dB, tremolo: {rate: 6, depth: 0.6, random: true}}
