format: 1

# What a fight lands on: wood on armour, steel on flesh, guards, and the ground.
sounds:
  staff.hit:
    category: impact
    radius: 30
    priority: 65
    vary: 0.08
    vary_gain: 2dB
    patch:
      length: 0.21s
      variants: 6
      loose: 0.2
      peak: -10.5dB
      drive: 6dB
      layers:
        - {wave: brown, attack: 1ms, decay: 0.12s, highpass: 60, lowpass: [420, 160], gain: -3dB, vary: 0.3}
        - {decay: 6ms, vary: 0.25, ring: {modes: [410, 790, 1370, 2210], decay: 0.21s, damping: 0.6}}
        - {decay: 30ms, bandpass: 2800, gain: -4dB, vary: 0.3}
        - {at: 25ms, decay: 3ms, gain: -14dB, vary: 0.3, ring: {modes: [2300, 3900], decay: 70ms}, repeat: {times: 3, over: 0.11s, scatter: 1}}
  staff.hit.heavy:
    category: impact
    radius: 40
    priority: 70
    vary: 0.08
    vary_gain: 2dB
    patch:
      length: 0.4s
      variants: 4
      loose: 0.2
      peak: -10dB
      drive: 9dB
      layers:
        - {wave: sine, pitch: [190, 52], attack: 1ms, decay: 0.3s, glide: 90ms, gain: -9dB, vary: 0.3}
        - {decay: 8ms, gain: -1dB, vary: 0.2, ring: {modes: [233, 487, 861, 1490, 2330], decay: 0.52s, damping: 0.5}}
        - {wave: pink, decay: 0.16s, bandpass: [2400, 400], vary: 0.2}
        - {at: 40ms, decay: 4ms, gain: -16dB, vary: 0.4, ring: {modes: [1700, 3100], decay: 90ms}, repeat: {times: 6, over: 0.26s, scatter: 1, fade: -8dB}}
  staff.hit.colossal:
    category: impact
    radius: 55
    priority: 75
    vary: 0.08
    vary_gain: 2dB
    patch:
      length: 0.7s
      variants: 2
      loose: 0.2
      peak: -11.5dB
      drive: 10dB
      layers:
        - {wave: pink, hold: 20ms, decay: 0.42s, highpass: 60, lowpass: [7000, 300]}
        - {decay: 10ms, gain: -1dB, vary: 0.1, ring: {modes: [147, 311, 523, 907, 1480, 2420], decay: 0.9s, damping: 0.4}}
        - {wave: crackle, pitch: [3000, 100], decay: 0.6s, bandpass: 2000, gain: -7dB}
  glaive.hit:
    category: impact
    radius: 40
    priority: 70
    vary: 0.08
    vary_gain: 2dB
    patch:
      length: 0.19s
      variants: 4
      loose: 0.2
      peak: -9.5dB
      drive: 7dB
      layers:
        - {attack: 4ms, decay: 0.13s, bandpass: [6200, 2300], q: 2, vary: 0.2}
        - {wave: pink, decay: 0.17s, bandpass: [900, 220], vary: 0.3}
        - {wave: brown, attack: 2ms, decay: 0.22s, highpass: 45, lowpass: 240, gain: -3dB}
        - {wave: crackle, pitch: [2500, 500], at: 15ms, decay: 0.2s, bandpass: 2100, gain: -7dB}
  staff.parry:
    caption: Blades clash
    category: impact
    radius: 60
    priority: 85
    reverb: 1.3
    vary: 0.03
    vary_gain: 2dB
    patch:
      length: 0.9s
      variants: 4
      loose: 0.2
      peak: -9dB
      layers:
        - {decay: 4ms, vary: 0.06, ring: {modes: [1180, 1187, 1790, 2640, 3970, 5230, 7100], decay: 1.2s, damping: 0.3}}
        - {decay: 50ms, highpass: 2500, drive: 8dB, gain: -2dB}
        - {wave: pink, decay: 0.11s, bandpass: [700, 200], gain: -4dB}
        - {wave: crackle, pitch: [1800, 100], decay: 0.32s, highpass: 5000, gain: -9dB}
  posture.break:
    caption: Guard breaks
    category: impact
    radius: 60
    priority: 85
    vary: 0.03
    vary_gain: 2dB
    patch:
      length: 0.85s
      variants: 2
      loose: 0.2
      peak: -11.5dB
      drive: 6dB
      layers:
        - {wave: pink, decay: 25ms, lowpass: 900, ring: {modes: [73, 117, 163, 221], decay: 0.8s}}
        - {wave: pink, decay: 0.26s, bandpass: [2600, 400], gain: -1dB}
        - {decay: 5ms, gain: -1dB, vary: 0.6, ring: {modes: [1900, 3100, 4700], decay: 0.25s},
           repeat: {times: 16, over: 0.6s, scatter: 1, bunch: 1.8, fade: -16dB}}
        - {wave: saw, pitch: [440, 110], attack: 5ms, decay: 0.8s, bandpass: 900, q: 2, gain: -12dB}
  dodge.roll:
    category: ability
    radius: 22
    priority: 55
    reverb: 0.7
    vary: 0.08
    patch:
      length: 0.6s
      variants: 3
      loose: 0.15
      peak: -15dB
      layers:
        - {wave: pink, attack: 60ms, decay: 0.3s, bandpass: [500, 1500], q: 1.2, gain: -3dB, vary: 0.2}
        - {wave: crackle, pitch: 1500, at: 0.14s, attack: 30ms, hold: 0.15s, decay: 0.3s, bandpass: 1800, gain: -2dB}
        - {wave: brown, at: 0.16s, attack: 6ms, decay: 0.17s, highpass: 55, lowpass: 240}
        - {wave: pink, at: 0.43s, attack: 3ms, decay: 70ms, bandpass: 600, gain: -6dB}
  ground.quake:
    caption: Ground quakes
    category: impact
    radius: 70
    priority: 75
    reverb: 0.7
    vary: 0.06
    vary_gain: 1dB
    patch:
      length: 1.05s
      variants: 3
      loose: 0.15
      peak: -11dB
      drive: 8dB
      layers:
        - {wave: sine, pitch: [120, 40], attack: 2ms, decay: 0.5s, glide: 0.14s, gain: -9dB, vary: 0.2}
        - {wave: pink, hold: 15ms, decay: 0.65s, highpass: 50, lowpass: [3600, 220], vary: 0.2}
        - {wave: crackle, pitch: [1400, 60], at: 30ms, decay: 1.1s, bandpass: 1100, gain: -5dB}
        - {at: 0.25s, decay: 14ms, gain: -16dB, vary: 0.7, ring: {modes: [420, 900], decay: 50ms},
           repeat: {times: 12, over: 0.7s, scatter: 1, bunch: 1.4, fade: -12dB}}
        - {at: 0.1s, attack: 0.15s, decay: 0.9s, bandpass: 6000, gain: -25dB}
