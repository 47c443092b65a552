format: 1

# A court in session, as in the scene council-trial.
sounds:
  # One knock of hardwood on its block.
  trial.gavel:
    caption: Gavel
    category: other
    radius: 50
    priority: 70
    reverb: 1.5
    vary: 0.02
    patch:
      length: 0.4s
      variants: 3
      peak: -7dB
      drive: 5dB
      layers:
        - {decay: 4ms, vary: 0.05, ring: {modes: [520, 870, 1390, 2240, 3350], decay: 0.11s}}
        - {wave: pink, decay: 12ms, gain: -4dB, vary: 0.05, ring: {modes: [132, 208, 305], decay: 0.22s}} # the bench
        - {decay: 14ms, bandpass: 3000, gain: -7dB}
  # Syllables on three vowels, from low voices and high, and their consonants.
  trial.murmur:
    caption: Crowd murmurs
    urgency: low
    category: other
    radius: 50
    patch:
      length: 4.2s
      variants: 2
      stereo: true
      peak: -19dB
      room: {gain: -3dB, decay: 0.9s, size: 1.5, tone: 2500}
      layers:
        - {wave: saw, pitch: [122, 104], attack: 50ms, hold: 70ms, decay: 0.2s, vary: 0.3, highpass: 200, lowpass: 2600, vibrato: &waver {rate: 14, depth: 0.9, random: true},
           ring: {modes: [520, 950, 2400], decay: 20ms}, repeat: {times: 46, over: 3.3s, scatter: 1, bunch: 1.2, fade: -10dB}}
        - {wave: saw, pitch: [108, 126], at: 0.1s, attack: 40ms, hold: 50ms, decay: 0.2s, vary: 0.3, highpass: 200, lowpass: 2600, vibrato: *waver, gain: -2dB,
           ring: {modes: [690, 1220, 2550], decay: 18ms}, repeat: {times: 40, over: 3.2s, scatter: 1, bunch: 1.2, fade: -10dB}}
        - {wave: saw, pitch: [225, 190], at: 0.05s, attack: 50ms, hold: 60ms, decay: 0.2s, vary: 0.25, highpass: 250, lowpass: 3000, vibrato: *waver, gain: -4dB,
           ring: {modes: [480, 1750, 2800], decay: 16ms}, repeat: {times: 36, over: 3.1s, scatter: 1, bunch: 1.2, fade: -10dB}}
        - {attack: 25ms, decay: 0.12s, vary: 0.5, bandpass: 4200, q: 2, gain: -19dB, repeat: {times: 26, over: 3.2s, scatter: 1, fade: -8dB}}
        - {wave: pink, attack: 0.4s, hold: 1.6s, decay: 2s, bandpass: 500, q: 1.2, tremolo: {rate: 6, depth: 0.5, random: true}, gain: -8dB}
  # Many breaths drawn at once, and an "oh" that falls.
  trial.gasp:
    caption: Crowd gasps
    urgency: low
    category: other
    radius: 50
    patch:
      length: 2s
      variants: 2
      stereo: true
      peak: -16dB
      room: {gain: -5dB, decay: 0.9s, size: 1.5, tone: 3500}
      layers:
        - {attack: 0.13s, hold: 60ms, decay: 0.3s, vary: 0.2, highpass: 500, lowpass: 6000, ring: {modes: [850, 1400, 2700, 3700], decay: 12ms, damping: 0},
           repeat: {times: 14, over: 0.22s, scatter: 1}}
        - {wave: saw, pitch: [150, 165, 112], at: 0.3s, attack: 0.15s, hold: 0.15s, decay: 0.8s, vary: 0.3, highpass: 200, lowpass: 2400, vibrato: *waver, gain: -4dB,
           ring: {modes: [520, 880, 2450], decay: 20ms}, repeat: {times: 12, over: 0.3s, scatter: 1}}
        - {wave: saw, pitch: [270, 300, 205], at: 0.25s, attack: 0.12s, hold: 0.1s, decay: 0.7s, vary: 0.25, highpass: 250, lowpass: 2800, vibrato: *waver, gain: -7dB,
           ring: {modes: [610, 1020, 2800], decay: 18ms}, repeat: {times: 9, over: 0.3s, scatter: 1}}
  # The bar is thrown, the hinges groan, and the leaves meet the wall at 1.7 s.
  trial.door:
    caption: Doors boom
    category: other
    radius: 60
    priority: 70
    reverb: 1.5
    patch:
      length: 3s
      peak: -8dB
      drive: 3dB
      layers:
        - {decay: 10ms, gain: -5dB, ring: {modes: [340, 725, 1260, 2130, 3300], decay: 0.3s}}
        - {wave: pink, at: 40ms, decay: 50ms, ring: {modes: [62, 104, 171, 283, 520], decay: 0.6s}}
        - {wave: saw, pitch: [17, 38, 66, 52, 74, 28], at: 0.2s, attack: 0.3s, hold: 0.9s, decay: 0.5s, highpass: 250, gain: -7dB,
           vibrato: {rate: 7, depth: 1.5, random: true}, tremolo: {rate: 9, depth: 0.6, random: true}, ring: {modes: [270, 455, 790, 1240, 1910], decay: 70ms}}
        - {wave: brown, at: 0.15s, attack: 0.6s, hold: 0.6s, decay: 0.8s, highpass: 40, lowpass: 220, gain: -10dB}
        - {wave: pink, at: 1.7s, decay: 60ms, gain: -2dB, ring: {modes: [55, 92, 149, 246, 430], decay: 0.9s}}
        - {at: 1.72s, decay: 5ms, gain: -15dB, vary: 0.2, ring: {modes: [1150, 1980, 3100], decay: 0.1s}, repeat: {times: 4, over: 0.3s, bunch: 0.7, fade: -12dB}}
  # A charge pops, a column of flame roars, and sparks come down.
  trial.pyro:
    caption: Explosion
    urgency: high
    category: other
    radius: 80
    priority: 75
    patch:
      length: 3s
      variants: 2
      peak: -8dB
      drive: 5dB
      layers:
        - {wave: pink, hold: 12ms, decay: 0.5s, glide: 0.2s, highpass: 50, lowpass: [9000, 400], drive: 8dB}
        - {wave: sine, pitch: [130, 44], attack: 2ms, decay: 0.7s, glide: 0.15s, gain: -7dB}
        - {wave: pink, attack: 90ms, hold: 0.45s, decay: 1.4s, highpass: 70, lowpass: [700, 2600, 900, 300], tremolo: {rate: 26, depth: 0.6, random: true}, gain: -4dB}
        - {attack: 60ms, hold: 0.4s, decay: 1.4s, bandpass: [7000, 4500], gain: -17dB}
        - {wave: crackle, pitch: [500, 140, 15], at: 0.2s, attack: 0.1s, hold: 1s, decay: 1.6s, bandpass: 3400, gain: -8dB}
