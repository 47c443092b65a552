format: 1

sounds:
  # The first two have no pitch, so they suit any key.
  rhythm.hit:
    bus: ui
    category: ui
    vary: 0.03
    patch:
      length: 0.14s
      variants: 4
      peak: -22dB
      layers:
        - {decay: 14ms, bandpass: [3800, 2600], q: 1.5, gain: -3dB}
        - {decay: 6ms, highpass: 4000, ring: {modes: [5230, 6910, 8470, 10900], decay: 0.11s}}
  rhythm.miss:
    bus: ui
    category: ui
    vary: 0.08
    patch:
      length: 0.26s
      variants: 4
      peak: -15dB
      layers:
        - {wave: saw, pitch: [230, 70], decay: 0.24s, lowpass: [2200, 300], q: 2}
        - {wave: pink, attack: 12ms, decay: 0.16s, bandpass: [2400, 500], q: 3, gain: -3dB}
  rhythm.finish:
    bus: ui
    category: ui
    patch:
      length: 4.5s
      stereo: true
      peak: -13dB
      room: {gain: -10dB, decay: 1.2s}
      layers:
        - {wave: pink, attack: 0.25s, decay: 0.5s, bandpass: [600, 5000], q: 1.5, gain: -10dB}                   # the card slides in
        - {wave: crackle, pitch: [260, 420, 300, 120], attack: 0.4s, hold: 1.2s, decay: 2.6s, bandpass: 1700, q: 0.9}   # applause
        - {wave: pink, attack: 0.5s, hold: 0.8s, decay: 2.8s, bandpass: [700, 1100, 800], q: 1.6, gain: -9dB}    # and a cheer
        - {at: 1.2s, wave: sine, pitch: [150, 50], decay: 0.4s, gain: -4dB}                                      # the rank lands
