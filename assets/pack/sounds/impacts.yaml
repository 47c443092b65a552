format: 1

# A bullet meeting each material: the strike, the material's own note, and what falls afterwards.
sounds:
  impact.stone:
    category: impact
    radius: 32
    priority: 35
    vary: 0.08
    vary_gain: 2dB
    patch:
      length: 0.5s
      variants: 6
      loose: 0.2
      peak: -11.5dB
      drive: 6dB
      layers:
        - {decay: 26ms, highpass: 1400}
        - {wave: pink, decay: 85ms, bandpass: [1100, 380], gain: -1dB, vary: 0.35}
        - {at: 50ms, decay: 10ms, bandpass: 3300, q: 4, gain: -13dB, vary: 0.8, repeat: {times: 14, over: 0.34s, scatter: 1, bunch: 1.7, fade: -14dB}}
  impact.plaster:
    category: impact
    radius: 32
    priority: 35
    vary: 0.08
    vary_gain: 2dB
    patch:
      length: 0.5s
      variants: 6
      loose: 0.2
      peak: -13.5dB
      drive: 5dB
      layers:
        - {decay: 12ms, bandpass: 2200, gain: -3dB, vary: 0.3}
        - {wave: pink, attack: 1ms, decay: 0.11s, bandpass: [620, 260], q: 1.3, vary: 0.3}
        - {wave: crackle, pitch: [3000, 200], at: 30ms, attack: 50ms, decay: 0.48s, bandpass: [4200, 2600], gain: -12dB} # dust runs down the wall
        - {at: 0.17s, decay: 7ms, bandpass: 1300, q: 3, gain: -16dB, vary: 0.7, repeat: {times: 5, over: 0.24s, scatter: 1}}
  impact.tiles:
    category: impact
    radius: 32
    priority: 35
    vary: 0.08
    vary_gain: 2dB
    patch:
      length: 0.55s
      variants: 4
      loose: 0.2
      peak: -9dB
      layers:
        - {decay: 18ms, highpass: 2200, drive: 8dB}
        - {decay: 4ms, gain: -2dB, vary: 0.3, ring: {modes: [1720, 2950, 4480, 6300], decay: 90ms}}
        - {wave: click, at: 0.15s, gain: -9dB, vary: 0.6, ring: {modes: [2400, 4100], decay: 45ms},
           repeat: {times: 8, over: 0.3s, scatter: 1, bunch: 1.5, fade: -14dB}}
  impact.metal:
    category: impact
    radius: 40
    priority: 35
    vary: 0.08
    vary_gain: 2dB
    patch:
      length: 0.35s
      variants: 6
      loose: 0.2
      peak: -11dB
      layers:
        - {decay: 22ms, highpass: 1500, drive: 6dB, gain: -2dB}
        - {decay: 4ms, vary: 0.25, ring: {modes: [683, 1177, 1861, 2749, 3917, 5381, 7013], decay: 0.52s, damping: 0.4}}
        - {decay: 8ms, gain: -7dB, vary: 0.2, ring: {modes: [173, 281, 419], decay: 0.22s}}
  impact.sheet:
    category: impact
    radius: 40
    priority: 35
    vary: 0.08
    vary_gain: 2dB
    patch:
      length: 0.5s
      variants: 4
      loose: 0.2
      peak: -12.5dB
      layers:
        - {decay: 14ms, highpass: 1800, drive: 6dB, gain: -3dB}
        - {wave: pink, decay: 16ms, vary: 0.2, ring: {modes: [88, 139, 214, 327, 471, 702], decay: 0.62s, damping: 0.4}} # the hollow behind it
        - {at: 15ms, decay: 0.26s, bandpass: 1500, q: 2, gain: -11dB, tremolo: {rate: 47, depth: 0.9}}
  impact.wood:
    category: impact
    radius: 32
    priority: 35
    vary: 0.08
    vary_gain: 2dB
    patch:
      length: 0.2s
      variants: 6
      loose: 0.2
      peak: -12.5dB
      drive: 5dB
      layers:
        - {decay: 16ms, bandpass: 2400, gain: -3dB}
        - {decay: 8ms, vary: 0.3, ring: {modes: [236, 419, 677, 1093], decay: 0.13s, damping: 0.7}}
        - {wave: crackle, pitch: [1500, 150], at: 8ms, decay: 0.28s, bandpass: 2600, q: 1.5, gain: -6dB}
  impact.dirt:
    category: impact
    radius: 26
    priority: 35
    vary: 0.08
    vary_gain: 2dB
    patch:
      length: 0.27s
      variants: 6
      loose: 0.2
      peak: -14.5dB
      drive: 5dB
      layers:
        - {wave: brown, attack: 1ms, decay: 0.12s, highpass: 65, lowpass: [420, 140], gain: -2dB, vary: 0.3}
        - {wave: pink, decay: 70ms, bandpass: [1300, 500], vary: 0.3}
        - {wave: crackle, pitch: [1400, 120], at: 70ms, attack: 60ms, decay: 0.33s, bandpass: 1900, gain: -12dB}
  impact.gravel:
    category: impact
    radius: 32
    priority: 35
    vary: 0.08
    vary_gain: 2dB
    patch:
      length: 0.5s
      variants: 4
      loose: 0.2
      peak: -11.5dB
      layers:
        - {wave: pink, decay: 60ms, bandpass: [900, 400], drive: 6dB, gain: -2dB, vary: 0.3}
        - {decay: 8ms, bandpass: 2400, q: 4, vary: 0.9, repeat: {times: 36, over: 0.4s, scatter: 1, bunch: 2, fade: -18dB}}
  impact.sand:
    category: impact
    radius: 24
    priority: 35
    vary: 0.08
    vary_gain: 2dB
    patch:
      length: 0.33s
      variants: 4
      loose: 0.2
      peak: -16dB
      layers:
        - {wave: pink, attack: 2ms, decay: 90ms, bandpass: [520, 200], q: 1.4, drive: 5dB, vary: 0.3}
        - {at: 10ms, attack: 30ms, decay: 0.42s, bandpass: [5200, 3000], gain: -7dB, tremolo: {rate: 200, depth: 0.5, random: true}}
  impact.mud:
    category: impact
    radius: 24
    priority: 35
    vary: 0.08
    vary_gain: 2dB
    patch:
      length: 0.55s
      variants: 4
      loose: 0.2
      peak: -16dB
      layers:
        - {wave: pink, decay: 0.11s, bandpass: [1500, 280], q: 4, drive: 5dB, vary: 0.3}
        - {wave: sine, pitch: [150, 420], at: 25ms, attack: 3ms, decay: 70ms, gain: -8dB, vary: 0.4}
        - {wave: pink, at: 0.17s, decay: 28ms, bandpass: [1100, 600], q: 4, gain: -10dB, vary: 0.7, repeat: {times: 6, over: 0.24s, scatter: 1, fade: -10dB}}
  impact.snow:
    category: impact
    radius: 20
    priority: 35
    vary: 0.08
    vary_gain: 2dB
    patch:
      length: 0.29s
      variants: 4
      loose: 0.2
      peak: -13.5dB
      layers:
        - {wave: pink, attack: 3ms, decay: 0.1s, bandpass: [700, 250], vary: 0.3}
        - {wave: crackle, pitch: [4000, 500], attack: 6ms, decay: 0.13s, bandpass: 1500, q: 2, gain: -4dB}
        - {at: 30ms, attack: 50ms, decay: 0.33s, bandpass: 7000, gain: -19dB}
  impact.water:
    category: impact
    radius: 32
    priority: 35
    vary: 0.08
    vary_gain: 2dB
    patch:
      length: 0.75s
      variants: 4
      loose: 0.2
      peak: -15dB
      layers:
        - {decay: 25ms, bandpass: 2600, gain: -3dB}
        - {wave: sine, pitch: [240, 760], at: 18ms, attack: 4ms, decay: 0.12s, gain: -4dB, vary: 0.4}
        - {at: 40ms, attack: 50ms, decay: 0.38s, bandpass: [2200, 5000], gain: -6dB, tremolo: {rate: 60, depth: 0.85, random: true}}
        - {wave: sine, pitch: [1700, 2700], at: 0.22s, decay: 28ms, gain: -13dB, vary: 0.7, repeat: {times: 12, over: 0.33s, scatter: 1, fade: -12dB}}
  impact.cloth:
    category: impact
    radius: 20
    priority: 35
    vary: 0.08
    vary_gain: 2dB
    patch:
      length: 0.1s
      variants: 4
      loose: 0.2
      peak: -16dB
      layers:
        - {wave: pink, attack: 1ms, decay: 75ms, bandpass: [430, 220], drive: 6dB, vary: 0.3}
        - {wave: crackle, pitch: [3500, 900], decay: 90ms, bandpass: 2400, gain: -8dB}
  impact.glass:
    category: impact
    radius: 40
    priority: 35
    vary: 0.08
    vary_gain: 2dB
    patch:
      length: 0.8s
      variants: 4
      loose: 0.2
      peak: -11.5dB
      layers:
        - {decay: 0.11s, highpass: 3200, gain: -2dB, tremolo: {rate: 140, depth: 0.8, random: true}}
        - {wave: click, vary: 0.6, ring: {modes: [2870, 4630, 7190], decay: 0.17s}, repeat: {times: 9, over: 90ms, scatter: 1, bunch: 2, fade: -6dB}}
        - {wave: click, at: 0.22s, gain: -9dB, vary: 0.6, ring: {modes: [3910, 6370, 9110], decay: 80ms},
           repeat: {times: 14, over: 0.42s, scatter: 1, bunch: 1.6, fade: -16dB}}
  impact.ice:
    category: impact
    radius: 32
    priority: 35
    vary: 0.08
    vary_gain: 2dB
    patch:
      length: 0.6s
      variants: 4
      loose: 0.2
      peak: -15dB
      layers:
        - {decay: 20ms, highpass: 2000, drive: 6dB}
        - {wave: sine, pitch: [4200, 1100, 380], decay: 0.33s, gain: -7dB, vary: 0.4, repeat: {times: 3, over: 0.11s, scatter: 1, fade: -8dB}}
        - {wave: click, at: 90ms, gain: -12dB, vary: 0.6, ring: {modes: [3400, 5900], decay: 30ms},
           repeat: {times: 12, over: 0.36s, scatter: 1, bunch: 1.4, fade: -14dB}}
  impact.body:
    category: impact
    radius: 22
    priority: 45
    vary: 0.08
    vary_gain: 2dB
    patch:
      length: 0.15s
      variants: 6
      loose: 0.2
      peak: -13dB
      drive: 6dB
      layers:
        - {wave: brown, attack: 1ms, decay: 0.15s, highpass: 65, lowpass: [420, 150], gain: -4dB, vary: 0.3}
        - {wave: pink, decay: 80ms, bandpass: [1100, 330], q: 1.4, vary: 0.35}
        - {wave: crackle, pitch: 3000, attack: 4ms, decay: 0.12s, bandpass: 1900, gain: -9dB, vary: 0.3}
  # The whine of a bullet that leaves, tumbling.
  impact.ricochet:
    category: impact
    radius: 45
    priority: 30
    vary: 0.12
    vary_gain: 2dB
    cooldown: 0.7s
    patch:
      length: 0.5s
      variants: 5
      loose: 0.2
      peak: -22.5dB
      layers:
        - {attack: 12ms, decay: 0.62s, bandpass: [4700, 2600, 1700], q: 30, vary: 0.35, tremolo: {rate: 95, depth: 0.6}}
        - {wave: sine, pitch: [3900, 2300, 1500], attack: 8ms, decay: 0.52s, gain: -7dB, vary: 0.35, vibrato: {rate: 85, depth: 0.8}}
