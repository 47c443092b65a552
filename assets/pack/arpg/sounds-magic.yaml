format: 1

# Charms, finishers and the keeper's fire.
sounds:
  finisher.rise:
    category: ability
    radius: 50
    priority: 80
    reverb: 0.7
    patch:
      length: 1.05s
      peak: -15.5dB
      layers:
        - {wave: pink, attack: 0.8s, decay: 0.2s, bandpass: [250, 3200], q: 4}
        - {wave: saw, pitch: [123.5, 246.9], attack: 0.8s, decay: 0.2s, lowpass: [400, 3000], gain: -8dB, tremolo: {rate: 14, depth: 0.5}}
        - {wave: click, at: 0.1s, gain: -12dB, ring: {modes: [987.8, 2676.9], decay: 0.2s},
           repeat: {times: 8, over: 0.72s, bunch: 0.6, fade: 12dB, notes: [0, 3, 5, 7, 10, 12, 15, 17]}}
  # A ring of flame, with the charm's bell inside it.
  ember.nova:
    category: ability
    radius: 50
    priority: 70
    reverb: 0.7
    vary: 0.02
    patch:
      length: 1.1s
      peak: -15dB
      drive: 4dB
      layers:
        - {wave: pink, attack: 45ms, hold: 0.12s, decay: 1s, glide: 0.6s, highpass: 80, lowpass: [500, 4200, 400],
           tremolo: {rate: 27, depth: 0.6, random: true}}
        - {wave: brown, attack: 5ms, decay: 0.38s, highpass: 45, lowpass: 260, gain: -4dB}
        - {wave: crackle, pitch: [900, 40], attack: 60ms, decay: 1.3s, bandpass: 3200, gain: -6dB}
        - {wave: click, gain: -3dB, ring: {modes: [493.9, 740.8, 1338.5], decay: 1.5s}}
  tide.cast:
    category: ability
    radius: 45
    priority: 70
    reverb: 0.7
    vary: 0.02
    patch:
      length: 0.85s
      peak: -12.5dB
      layers:
        - {wave: pink, attack: 70ms, hold: 0.1s, decay: 0.62s, glide: 0.42s, bandpass: [500, 2600, 1200], q: 2, tremolo: {rate: 45, depth: 0.7, random: true},
           comb: {pitch: [300, 1500], decay: 14ms}}
        - {wave: sine, pitch: [500, 1000], attack: 2ms, decay: 50ms, gain: -6dB, vary: 0.9, repeat: {times: 22, over: 0.5s, scatter: 1, fade: -8dB}}
        - {wave: click, gain: -5dB, ring: {modes: [740, 1110, 2005.4], decay: 1.3s}}
  tide.burst:
    category: impact
    radius: 50
    priority: 70
    vary: 0.08
    vary_gain: 2dB
    patch:
      length: 0.8s
      variants: 2
      loose: 0.2
      peak: -9.5dB
      layers:
        - {wave: pink, decay: 0.24s, bandpass: [900, 200], drive: 6dB}
        - {attack: 8ms, decay: 0.62s, bandpass: [5200, 1500], gain: -2dB, tremolo: {rate: 60, depth: 0.8, random: true}}
        - {decay: 3ms, gain: -4dB, vary: 0.7, ring: {modes: [3300, 5100, 7400], decay: 0.2s},
           repeat: {times: 18, over: 0.6s, scatter: 1, bunch: 1.6, fade: -18dB}}
        - {wave: sine, pitch: [700, 1400], at: 0.12s, attack: 2ms, decay: 45ms, gain: -12dB, vary: 0.9,
           repeat: {times: 14, over: 0.55s, scatter: 1, fade: -10dB}}
  mend.chime:
    category: ability
    radius: 30
    priority: 70
    reverb: 0.7
    patch:
      length: 1.35s
      peak: -18dB
      room: {gain: -10dB, decay: 1s}
      layers:
        - {wave: click, ring: {modes: [740, 743, 2020.2], decay: 1.1s}, repeat: {times: 4, over: 0.44s, notes: [0, 5, 7, 12]}}
        - {wave: pink, attack: 0.35s, decay: 0.8s, bandpass: [1500, 4500], q: 3, gain: -15dB}
        - {wave: sine, pitch: 246.9, attack: 0.25s, decay: 1.2s, gain: -12dB, vibrato: {rate: 5, depth: 0.12}}
  pyre.burst:
    caption: Flames burst
    caption_of: enemies
    category: impact
    radius: 50
    priority: 65
    vary: 0.08
    vary_gain: 2dB
    patch:
      length: 0.75s
      variants: 2
      loose: 0.2
      peak: -11dB
      drive: 6dB
      layers:
        - {wave: pink, attack: 15ms, decay: 0.9s, highpass: 70, lowpass: [900, 3200, 350], vary: 0.2, tremolo: {rate: 24, depth: 0.6, random: true}}
        - {wave: brown, attack: 4ms, decay: 0.33s, highpass: 45, lowpass: 220, gain: -4dB}
        - {wave: crackle, pitch: [500, 30], decay: 1.2s, highpass: 1500, gain: -5dB}
  pyre.kindle:
    category: other
    radius: 30
    priority: 35
    vary: 0.1
    cooldown: 0.15s
    patch:
      length: 0.55s
      variants: 3
      loose: 0.2
      peak: -17.5dB
      layers:
        - {wave: pink, attack: 60ms, decay: 0.48s, bandpass: [220, 1100, 500], vary: 0.2, tremolo: {rate: 26, depth: 0.6, random: true}}
        - {wave: crackle, pitch: [300, 30], at: 40ms, decay: 0.5s, bandpass: 3000, gain: -6dB}
  pyre.snuff:
    category: other
    radius: 30
    priority: 35
    vary: 0.1
    cooldown: 0.15s
    patch:
      length: 0.26s
      variants: 2
      peak: -20.5dB
      layers:
        - {wave: pink, attack: 12ms, decay: 0.19s, bandpass: [800, 220], vary: 0.2}
        - {at: 30ms, attack: 30ms, decay: 0.33s, bandpass: 5200, gain: -15dB}
  pyre.gather:
    caption: Flames gather
    urgency: high
    category: ability
    radius: 70
    priority: 80
    reverb: 0.7
    patch:
      length: 1.85s
      peak: -13dB
      layers:
        - {wave: pink, attack: 1.55s, decay: 0.2s, highpass: 50, lowpass: [120, 1900], tremolo: {rate: 13, depth: 0.6}}
        - {wave: saw, pitch: [41, 82], attack: 1.55s, decay: 0.2s, lowpass: [150, 1100], gain: -5dB, vibrato: {rate: 14, depth: 1, random: true}}
        - {wave: crackle, pitch: [20, 1500], attack: 1.3s, hold: 0.25s, decay: 0.15s, bandpass: 2600, gain: -6dB}
  pyre.roar:
    caption: Roar
    urgency: high
    category: ability
    radius: 120
    priority: 85
    reverb: 0.7
    patch:
      length: 2.1s
      peak: -11.5dB
      drive: 9dB
      layers:
        - {wave: saw, pitch: [62, 96, 88, 52], attack: 60ms, hold: 0.9s, decay: 1.2s, highpass: 250, vibrato: {rate: 27, depth: 2.5, random: true},
           tremolo: {rate: 31, depth: 0.6, random: true}, ring: {modes: [420, 730, 1150, 2500], decay: 22ms, damping: 0.2}}
        - {wave: saw, pitch: [93, 146, 131, 75], attack: 90ms, hold: 0.8s, decay: 1.1s, bandpass: [500, 1100, 420], q: 3, gain: -4dB,
           vibrato: {rate: 19, depth: 2, random: true}}
        - {wave: pink, attack: 20ms, hold: 0.5s, decay: 1.7s, highpass: 60, lowpass: [4200, 400], gain: -5dB, tremolo: {rate: 20, depth: 0.5, random: true}}
        - {wave: sine, pitch: [110, 38], attack: 3ms, decay: 0.7s, glide: 0.2s, gain: -10dB}
        - {wave: crackle, pitch: [900, 30], decay: 2.4s, bandpass: 2800, gain: -12dB}
