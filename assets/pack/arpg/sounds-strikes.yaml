format: 1

# The air that each strike cuts. A staff is a hollow whoop, a glaive is lower and sings, and a burning one flaps and roars.
sounds:
  # These two are for strikes that have none of their own.
  swing.light:
    category: weapon
    radius: 25
    priority: 60
    reverb: 0.6
    vary: 0.06
    vary_gain: 1.5dB
    patch:
      length: 0.3s
      variants: 3
      loose: 0.12
      peak: -15.5dB
      layers:
        - {wave: pink, attack: 35ms, hold: 30ms, decay: 0.24s, glide: 0.16s, bandpass: [700, 1700, 450], q: 3, vary: 0.2}
  swing.heavy:
    category: weapon
    radius: 40
    priority: 60
    reverb: 0.6
    vary: 0.06
    vary_gain: 1.5dB
    patch:
      length: 0.55s
      variants: 3
      loose: 0.12
      peak: -13dB
      layers:
        - {wave: pink, attack: 50ms, hold: 70ms, decay: 0.48s, glide: 0.31s, bandpass: [320, 900, 160], q: 2.5, vary: 0.2}
        - {wave: brown, attack: 40ms, decay: 0.35s, highpass: 40, lowpass: 200, gain: -7dB}
  staff.sweep:
    category: weapon
    radius: 35
    priority: 60
    reverb: 0.6
    vary: 0.06
    vary_gain: 1.5dB
    patch:
      length: 0.28s
      variants: 3
      loose: 0.12
      peak: -15dB
      layers:
        - {wave: pink, attack: 45ms, hold: 30ms, decay: 0.21s, glide: 0.16s, bandpass: [520, 1500, 620], q: 5, vary: 0.15}
        - {attack: 35ms, decay: 0.13s, bandpass: 3400, gain: -17dB}
  staff.return:
    category: weapon
    radius: 35
    priority: 60
    reverb: 0.6
    vary: 0.06
    vary_gain: 1.5dB
    patch:
      length: 0.29s
      variants: 3
      loose: 0.12
      peak: -16.5dB
      layers:
        - {wave: pink, attack: 35ms, hold: 30ms, decay: 0.23s, glide: 0.16s, bandpass: [1700, 950, 380], q: 5, vary: 0.15}
        - {wave: pink, decay: 0.11s, bandpass: 2300, gain: -15dB, tremolo: {rate: 60, depth: 0.8, random: true}}
  staff.jab:
    category: weapon
    radius: 35
    priority: 60
    reverb: 0.6
    vary: 0.06
    vary_gain: 1.5dB
    patch:
      length: 0.17s
      variants: 3
      loose: 0.12
      peak: -13.5dB
      layers:
        - {wave: pink, attack: 22ms, hold: 20ms, decay: 0.12s, glide: 90ms, bandpass: [900, 2900], q: 3, vary: 0.15}
        - {wave: pink, at: 30ms, decay: 45ms, bandpass: 420, gain: -6dB} # the sleeve snaps
  staff.wheel:
    category: weapon
    radius: 35
    priority: 60
    reverb: 0.6
    vary: 0.06
    vary_gain: 1.5dB
    patch:
      length: 0.5s
      variants: 2
      loose: 0.12
      peak: -14.5dB
      layers:
        - {wave: pink, attack: 55ms, hold: 20ms, decay: 0.17s, glide: 0.14s, bandpass: [480, 1350, 560], q: 5, vary: 0.1,
           repeat: {times: 3, over: 0.33s, fade: 5dB, notes: [0, 2, 4]}}
  staff.crash:
    category: weapon
    radius: 35
    priority: 60
    reverb: 0.6
    vary: 0.06
    vary_gain: 1.5dB
    patch:
      length: 0.45s
      variants: 2
      loose: 0.12
      peak: -13dB
      layers:
        - {wave: pink, attack: 40ms, hold: 50ms, decay: 0.33s, glide: 0.22s, bandpass: [1900, 620, 190], q: 4, vary: 0.12}
        - {wave: brown, attack: 40ms, decay: 0.22s, highpass: 45, lowpass: 240, gain: -7dB}
  staff.verdict:
    category: weapon
    radius: 35
    priority: 60
    reverb: 0.6
    vary: 0.02
    vary_gain: 1.5dB
    patch:
      length: 0.5s
      peak: -14dB
      layers:
        - {wave: pink, attack: 35ms, hold: 70ms, decay: 0.52s, glide: 0.31s, bandpass: [3400, 900, 160], q: 3, comb: {pitch: [1800, 200], decay: 12ms}}
        - {wave: sine, pitch: [987.8, 246.9], attack: 20ms, decay: 0.45s, gain: -13dB, fm: {ratio: 1.5, index: 2, decay: 0.3s}}
  staff.guard:
    category: weapon
    radius: 25
    priority: 60
    reverb: 0.6
    vary: 0.06
    vary_gain: 1.5dB
    patch:
      length: 0.15s
      variants: 3
      loose: 0.12
      peak: -17.5dB
      layers:
        - {wave: pink, attack: 20ms, hold: 20ms, decay: 0.11s, glide: 80ms, bandpass: [1100, 2100], q: 2, vary: 0.2}
        - {at: 45ms, decay: 4ms, gain: -5dB, vary: 0.15, ring: {modes: [610, 1340], decay: 45ms}}
  glaive.cleave:
    category: weapon
    radius: 40
    priority: 60
    reverb: 0.6
    vary: 0.06
    vary_gain: 1.5dB
    patch:
      length: 0.55s
      variants: 2
      loose: 0.12
      peak: -13dB
      layers:
        - {wave: pink, attack: 45ms, hold: 60ms, decay: 0.43s, glide: 0.28s, bandpass: [1300, 430, 130], q: 3, vary: 0.12}
        - {attack: 35ms, decay: 0.22s, gain: -12dB, vary: 0.03, ring: {modes: [1870, 2790, 4310], decay: 0.38s}}
  glaive.reap:
    category: weapon
    radius: 40
    priority: 60
    reverb: 0.6
    vary: 0.06
    vary_gain: 1.5dB
    patch:
      length: 0.55s
      variants: 2
      loose: 0.12
      peak: -12dB
      layers:
        - {wave: pink, attack: 70ms, hold: 60ms, decay: 0.43s, glide: 0.3s, bandpass: [240, 820, 260], q: 3.5, vary: 0.12}
        - {attack: 70ms, hold: 50ms, decay: 0.38s, glide: 0.27s, bandpass: [2500, 3300, 2100], q: 28, gain: -9dB, vary: 0.05}
  glaive.return:
    category: weapon
    radius: 40
    priority: 60
    reverb: 0.6
    vary: 0.06
    vary_gain: 1.5dB
    patch:
      length: 0.5s
      variants: 2
      loose: 0.12
      peak: -13dB
      layers:
        - {wave: pink, attack: 55ms, hold: 60ms, decay: 0.4s, glide: 0.28s, bandpass: [950, 520, 190], q: 3.5, vary: 0.12}
        - {attack: 50ms, hold: 60ms, decay: 0.42s, glide: 0.28s, bandpass: [3500, 1900], q: 28, gain: -9dB, vary: 0.05}
  glaive.toll:
    category: weapon
    radius: 50
    priority: 60
    reverb: 0.6
    vary: 0.06
    vary_gain: 1.5dB
    patch:
      length: 0.65s
      peak: -15.5dB
      layers:
        - {wave: pink, attack: 35ms, hold: 80ms, decay: 0.56s, glide: 0.34s, bandpass: [900, 240, 90], q: 2.5, drive: 5dB}
        - {decay: 5ms, gain: -8dB, vary: 0.3, ring: {modes: [1240, 2130, 3350], decay: 0.14s}, repeat: {times: 6, over: 0.2s, scatter: 1}} # the rings on its haft
  pyre.reap:
    category: weapon
    radius: 40
    priority: 60
    reverb: 0.6
    vary: 0.06
    vary_gain: 1.5dB
    patch:
      length: 0.65s
      variants: 2
      loose: 0.12
      peak: -15dB
      layers:
        - {wave: pink, attack: 70ms, hold: 70ms, decay: 0.52s, glide: 0.35s, bandpass: [260, 1100, 300], q: 1.6, drive: 6dB, vary: 0.12,
           tremolo: {rate: 34, depth: 0.7, random: true}}
        - {wave: crackle, pitch: [900, 90], attack: 40ms, decay: 0.65s, bandpass: 3200, gain: -6dB}
  pyre.return:
    category: weapon
    radius: 40
    priority: 60
    reverb: 0.6
    vary: 0.06
    vary_gain: 1.5dB
    patch:
      length: 0.55s
      variants: 2
      loose: 0.12
      peak: -14dB
      layers:
        - {wave: pink, attack: 55ms, hold: 70ms, decay: 0.48s, glide: 0.32s, bandpass: [1300, 620, 210], q: 1.6, drive: 6dB, vary: 0.12,
           tremolo: {rate: 29, depth: 0.7, random: true}}
        - {wave: crackle, pitch: [1200, 90], attack: 30ms, decay: 0.65s, bandpass: 2600, gain: -6dB}
  pyre.cleave:
    category: weapon
    radius: 40
    priority: 60
    reverb: 0.6
    vary: 0.06
    vary_gain: 1.5dB
    patch:
      length: 0.65s
      variants: 2
      loose: 0.12
      peak: -13.5dB
      layers:
        - {wave: pink, attack: 40ms, hold: 80ms, decay: 0.56s, glide: 0.34s, bandpass: [2300, 520, 140], q: 1.5, drive: 8dB, vary: 0.12,
           tremolo: {rate: 42, depth: 0.7, random: true}}
        - {attack: 30ms, hold: 60ms, decay: 0.45s, glide: 0.27s, bandpass: [6000, 2500], gain: -12dB}
  pyre.wheel:
    category: weapon
    radius: 45
    priority: 60
    reverb: 0.6
    vary: 0.06
    vary_gain: 1.5dB
    patch:
      length: 0.75s
      peak: -15.5dB
      layers:
        - {wave: pink, attack: 90ms, hold: 50ms, decay: 0.33s, glide: 0.27s, bandpass: [280, 1200, 330], q: 1.8, drive: 6dB,
           tremolo: {rate: 36, depth: 0.7, random: true}, repeat: {times: 3, over: 0.45s, fade: 3dB}}
        - {wave: crackle, pitch: [700, 80], attack: 0.2s, decay: 0.9s, bandpass: 3000, gain: -6dB}
  pyre.wave:
    category: weapon
    radius: 45
    priority: 60
    reverb: 0.6
    vary: 0.06
    vary_gain: 1.5dB
    patch:
      length: 0.8s
      peak: -15.5dB
      layers:
        - {wave: pink, attack: 50ms, hold: 0.15s, decay: 0.75s, glide: 0.5s, bandpass: [500, 1800, 700], drive: 5dB,
           tremolo: {rate: 31, depth: 0.6, random: true}, comb: {pitch: [900, 140], decay: 14ms}}
        - {wave: saw, pitch: [140, 70], attack: 40ms, decay: 0.7s, lowpass: 700, gain: -10dB, vibrato: {rate: 23, depth: 2, random: true}}
  pyre.fall:
    category: weapon
    radius: 55
    priority: 60
    reverb: 0.6
    vary: 0.06
    vary_gain: 1.5dB
    patch:
      length: 0.7s
      peak: -14dB
      layers:
        - {wave: pink, attack: 30ms, hold: 90ms, decay: 0.6s, glide: 0.36s, bandpass: [3200, 700, 110], q: 2, drive: 9dB,
           tremolo: {rate: 48, depth: 0.6, random: true}}
        - {wave: saw, pitch: [330, 55], attack: 20ms, decay: 0.52s, lowpass: 1400, gain: -7dB, vibrato: {rate: 30, depth: 2, random: true}}
