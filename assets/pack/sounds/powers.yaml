format: 1

# Each has its cue's id and keeps its time, so a scene starts the two in the same tick.
sounds:
  # A whirl that tightens, a gap, and the collapse at 2.88 s.
  power.singularity:
    category: ability
    radius: 80
    priority: 75
    reverb: 0.7
    patch:
      length: 4s
      peak: -11dB
      drive: 4dB
      layers:
        - {wave: saw, pitch: [36, 48, 130], attack: 0.3s, hold: 2.4s, decay: 0.15s, swell: [0.5, 0.6, 1], highpass: 45, lowpass: [220, 500, 2600], q: 4, gain: -12dB}
        - {wave: pink, attack: 70ms, decay: 0.4s, glide: 0.2s, bandpass: [300, 700], q: 4, gain: -7dB,
           repeat: {times: 12, over: 2.6s, bunch: 0.6, fade: 9dB, notes: [0, 2, 4, 6, 8, 11, 14, 17, 20, 24, 28, 32]}}
        - {wave: pink, at: 2.88s, hold: 40ms, decay: 1.2s, glide: 0.6s, highpass: 40, lowpass: [6000, 500, 120], drive: 8dB}
        - {wave: sine, pitch: [160, 36], at: 2.88s, attack: 2ms, decay: 1.1s, glide: 0.3s, gain: -7dB}
  # It charges, and strikes at 0.25 s, 0.4 s and 0.56 s.
  power.chain:
    like: power.singularity
    patch:
      length: 1.5s
      peak: -11dB
      layers:
        - {wave: sine, pitch: [600, 3600], attack: 0.22s, decay: 40ms, gain: -16dB, fm: {ratio: 0.5, index: 1}}
        - {at: 0.25s, hold: 8ms, decay: 0.2s, highpass: 300, lowpass: [11000, 1500], repeat: {times: 3, over: 0.46s, fade: -4dB}}
        - {wave: saw, pitch: 82, at: 0.25s, hold: 0.65s, decay: 0.5s, highpass: 400, lowpass: 7000, drive: 10dB, gain: -9dB,
           vibrato: {rate: 36, depth: 2, random: true}, tremolo: {rate: 24, depth: 0.9, random: true}}
        - {wave: brown, at: 0.25s, attack: 2ms, decay: 0.7s, highpass: 45, lowpass: 300, gain: -4dB}
        - {wave: crackle, pitch: [900, 30], at: 0.3s, hold: 0.6s, decay: 0.7s, bandpass: 4200, gain: -7dB}
  # Six projectors light, the dome hums from 0.48 s, and it sheds its tiles at 3.32 s.
  power.barrier:
    like: power.singularity
    patch:
      length: 4s
      peak: -15dB
      drive: 0dB
      layers:
        - {wave: sine, pitch: 523.3, attack: 2ms, decay: 0.14s, gain: -7dB, fm: {ratio: 2, index: 1.5}, repeat: {times: 6, over: 0.45s, notes: [0, 2, 4, 6, 8, 10]}}
        - {wave: sine, pitch: [65.4, 261.6], at: 0.48s, attack: 5ms, decay: 0.9s, glide: 0.12s, fm: {ratio: 3, index: 5, decay: 0.8s}}
        - {wave: saw, pitch: 130.8, at: 0.48s, attack: 0.2s, hold: 2.6s, decay: 0.5s, bandpass: [500, 1100, 500, 1100, 500, 1100, 200], q: 3, gain: -7dB,
           tremolo: {rate: 6, depth: 0.3}, repeat: {times: 2, over: 20ms, notes: [0, 7.05]}}
        - {wave: click, at: 3.32s, gain: -3dB, ring: {modes: [2093, 3140, 5270], decay: 0.3s},
           repeat: {times: 10, over: 0.4s, fade: -9dB, notes: [6, 0, 4, -2, 2, -4, 0, -6, -2, -8]}}
  # Pips close in, and the beam burns from 1.4 s to 2.7 s.
  power.lance:
    like: power.singularity
    radius: 140
    patch:
      length: 4s
      peak: -13dB
      drive: 6dB
      layers:
        - {wave: sine, pitch: 1568, attack: 2ms, hold: 25ms, decay: 40ms, gain: -17dB, repeat: {times: 9, over: 1.35s, bunch: 0.6}}
        - {wave: pink, at: 0.5s, attack: 0.85s, decay: 60ms, bandpass: [500, 5000], q: 5, gain: -12dB}
        - {wave: pink, at: 1.4s, hold: 60ms, decay: 1.4s, glide: 0.7s, highpass: 40, lowpass: [9000, 700, 200], drive: 8dB}
        - {wave: saw, pitch: [110, 55, 52, 49], at: 1.4s, attack: 5ms, hold: 0.9s, decay: 0.8s, highpass: 90, lowpass: [5000, 1800, 300], gain: -7dB,
           comb: {pitch: [1400, 300], decay: 20ms}}
        - {wave: brown, at: 1.4s, attack: 20ms, hold: 0.7s, decay: 2.2s, highpass: 35, lowpass: 200, gain: -5dB}
        - {wave: crackle, pitch: [1200, 30], at: 1.5s, hold: 1s, decay: 1.8s, bandpass: 2600, gain: -11dB}
  # A blast winds down to one held note, a dial ticks, and at 3.04 s all of it falls.
  power.stasis:
    like: power.singularity
    patch:
      length: 4s
      peak: -15dB
      drive: 0dB
      layers:
        - {wave: pink, at: 0.32s, hold: 60ms, decay: 0.6s, glide: 0.3s, bandpass: [4000, 120], q: 2, drive: 6dB}
        - {wave: square, pitch: 196, attack: 2ms, decay: 90ms, lowpass: 2200, gain: -12dB, repeat: {times: 2, over: 0.32s, notes: [0, 12]}} # the cage
        - {wave: sine, pitch: 1568, at: 0.32s, attack: 0.2s, hold: 2.5s, decay: 60ms, highpass: 700, gain: -24dB, fm: {ratio: 1.002, index: 0.8}}
        - {wave: click, at: 0.7s, gain: -2dB, ring: {modes: [1250, 2900], decay: 60ms}, repeat: {times: 8, over: 2.34s, notes: [0, -3]}}
        - {wave: pink, at: 2.92s, attack: 0.12s, decay: 0.4s, glide: 0.14s, bandpass: [150, 2600], q: 2, drive: 4dB, gain: -2dB}
        - {decay: 8ms, at: 3.3s, gain: -3dB, vary: 0.8, ring: {modes: [480, 1130, 2300], decay: 90ms}, repeat: {times: 16, over: 0.55s, scatter: 1, fade: -12dB}}
