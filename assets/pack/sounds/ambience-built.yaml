format: 1

# Places that people made, and weather on them. All are at -37 LUFS.
sounds:
  # From far to near: the wash, the patter, single drops, puddles, a gutter, and drips on sheet metal.
  ambience.rain:
    category: ambience
    bus: ambience
    radius: 60
    priority: 95
    loop: true
    patch:
      length: 23s
      stereo: true
      peak: -19.5dB
      layers:
        - {wave: pink, swell: [0.45, 1, 0.3, 0.8, 0.45], highpass: 380, lowpass: [5000, 7500, 4200, 6500, 5000], gain: -10dB,
           tremolo: {rate: 0.6, depth: 0.2, random: true}}
        - {wave: crackle, pitch: [900, 2000, 700, 1500, 900], swell: [0.6, 1, 0.45, 0.85, 0.6], bandpass: 4200, q: 0.6, gain: -2dB}
        - {decay: 10ms, bandpass: 2400, q: 2.5, gain: -1dB, vary: 1.1, repeat: {times: 900, scatter: 1}}
        - {wave: sine, pitch: [1500, 2300], attack: 1ms, decay: 30ms, gain: -12dB, vary: 0.8, repeat: {times: 120, scatter: 1}}
        - {wave: sine, pitch: [480, 820], attack: 3ms, decay: 50ms, gain: -15dB, vary: 0.6, pan: -0.7, repeat: {times: 210, scatter: 1}}
        - {wave: click, gain: -1dB, vary: 0.05, pan: 0.6, ring: {modes: [540, 1310, 2270], decay: 0.11s}, repeat: {times: 37, scatter: 0.5}}
        - {wave: click, gain: -5dB, vary: 0.05, pan: -0.3, ring: {modes: [310, 790, 1490], decay: 0.16s}, repeat: {times: 17, scatter: 0.7}}
  ambience.harbour:
    category: ambience
    bus: ambience
    radius: 60
    priority: 95
    loop: true
    patch:
      length: 29s
      stereo: true
      peak: -17.5dB
      room: {gain: -10dB, decay: 1.8s, size: 4, tone: 2000}
      layers:
        - {wave: saw, pitch: 31, highpass: 45, lowpass: 150, gain: -23dB, tremolo: {rate: 0.2, depth: 0.4, random: true}} # a ship's generator
        - {wave: pink, swell: [0.4, 0.8, 0.3, 1, 0.4], bandpass: [380, 620, 450, 760, 380], q: 2.5, gain: -12dB}
        # water on the quay
        - {wave: pink, attack: 0.45s, decay: 1.6s, bandpass: [280, 800, 1500], q: 1.3, gain: -1dB, vary: 0.4, tremolo: {rate: 11, depth: 0.7, random: true},
           repeat: {times: 13, scatter: 0.6}}
        - {wave: sine, pitch: [260, 470], attack: 6ms, decay: 0.11s, gain: -10dB, vary: 0.7, repeat: {times: 55, scatter: 1}}
        # a mooring
        - {wave: saw, pitch: [19, 38, 26], at: 2s, attack: 0.3s, hold: 0.3s, decay: 0.4s, bandpass: 520, q: 9, gain: -6dB, vary: 0.3,
           repeat: {times: 4, scatter: 0.6}}
        # a buoy
        - {wave: click, at: 6s, gain: -6dB, pan: 0.7, ring: {modes: [440, 442.2, 523.6, 880, 1188], decay: 3s},
           repeat: {times: 3, over: 4.4s, scatter: 0.3, fade: -8dB}}
        # a horn, far out
        - {wave: saw, pitch: 73.4, at: 16s, attack: 0.3s, hold: 1.9s, decay: 1.2s, lowpass: 420, gain: -9dB, pan: -0.6,
           repeat: {times: 2, over: 10ms, notes: [0, 7]}}
        # a chain
        - {at: 24s, decay: 5ms, gain: -12dB, vary: 0.3, pan: 0.3, ring: {modes: [900, 1750, 3100], decay: 90ms}, repeat: {times: 9, over: 1.1s, scatter: 1}}
  # A town with fighting a few streets away.
  ambience.street:
    category: ambience
    bus: ambience
    radius: 60
    priority: 95
    loop: true
    patch:
      length: 30s
      stereo: true
      peak: -15.5dB
      room: {gain: -5dB, decay: 1.7s, size: 4, tone: 1200}
      layers:
        - {wave: pink, swell: [0.4, 0.9, 0.35, 1, 0.4], highpass: 90, bandpass: [320, 640, 380, 820, 320], q: 1.3, gain: -12dB,
           vibrato: {rate: 0.5, depth: 2, random: true}}
        - {wave: crackle, pitch: [300, 3000, 200], at: 6s, attack: 1.5s, decay: 2.5s, bandpass: 4500, gain: -17dB, repeat: {times: 2, scatter: 0.3}} # dust
        # a machine gun
        - {wave: pink, at: 1.5s, decay: 80ms, highpass: 120, lowpass: 1000, gain: -2dB, pan: -0.7,
           repeat: {times: 16, over: 1.75s, accents: [1, 1, 1, 1, 1, 0, 0, 0]}}
        - {wave: pink, at: 12.5s, decay: 70ms, highpass: 150, lowpass: 800, gain: -5dB, pan: 0.6, repeat: {times: 11, over: 1.1s, scatter: 0.15}}
        - {wave: pink, decay: 90ms, bandpass: 700, gain: -3dB, vary: 0.5, repeat: {times: 13, scatter: 1}} # single shots
        - {wave: brown, at: 4s, attack: 15ms, decay: 1.9s, highpass: 40, lowpass: [340, 90], vary: 0.4, repeat: {times: 4, scatter: 0.7}} # shells
        # a dog
        - {wave: saw, pitch: [330, 480, 280], at: 9s, attack: 15ms, hold: 50ms, decay: 0.13s, highpass: 400, gain: -7dB, pan: 0.8,
           vibrato: {rate: 50, depth: 1.5, random: true}, ring: {modes: [620, 1150], decay: 12ms},
           repeat: {times: 7, over: 2.5s, scatter: 0.3, accents: [1, 1, 0, 0.8, 1, 0, 0.7]}}
        # a helicopter
        - {wave: pink, at: 17s, attack: 4.5s, decay: 7s, highpass: 60, lowpass: [260, 620, 220], gain: -7dB, pan: [-0.9, 0.9],
           tremolo: {rate: 17, depth: 0.9}}
        # a shutter
        - {at: 25s, decay: 8ms, gain: -15dB, vary: 0.06, pan: -0.4, ring: {modes: [240, 530, 910, 1480], decay: 0.22s},
           repeat: {times: 4, over: 2.6s, scatter: 0.7}}
  ambience.battlefield:
    category: ambience
    bus: ambience
    radius: 60
    priority: 95
    loop: true
    patch:
      length: 27s
      stereo: true
      peak: -17dB
      room: {gain: -3dB, decay: 2.4s, size: 4, tone: 900}
      layers:
        - {wave: brown, highpass: 40, lowpass: 220, gain: -12dB, tremolo: {rate: 1.5, depth: 0.6, random: true}}
        - {wave: pink, swell: [0.3, 1, 0.4, 0.3], bandpass: [400, 750, 350, 400], q: 2, gain: -18dB, pan: [0.5, -0.5, 0.5]}
        - {wave: brown, attack: 12ms, decay: 1.5s, highpass: 38, lowpass: [380, 80], gain: -2dB, vary: 0.5, repeat: {times: 17, scatter: 1}} # the barrage
        - {wave: pink, decay: 60ms, bandpass: 850, gain: -8dB, vary: 0.6, repeat: {times: 70, scatter: 1}} # rifles
        - {wave: pink, at: 3s, decay: 60ms, bandpass: 600, gain: -8dB, pan: 0.8,
           repeat: {times: 36, over: 4.2s, accents: [1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0]}}
        # a shell comes over
        - {wave: sine, pitch: [1900, 1500, 620], at: 12s, attack: 1.5s, hold: 0.2s, decay: 60ms, gain: -21dB, pan: [-0.8, 0.3],
           vibrato: {rate: 30, depth: 0.3, random: true}}
        - {wave: pink, at: 13.8s, hold: 20ms, decay: 1.5s, highpass: 45, lowpass: [2200, 140], drive: 5dB, pan: 0.4}
        # an aeroplane
        - {wave: saw, pitch: [82, 80, 69], at: 17s, attack: 3.5s, decay: 6s, lowpass: 500, gain: -17dB, pan: [0.9, -0.6], tremolo: {rate: 2.5, depth: 0.4}}
  # Night, a few floors above the road.
  ambience.city:
    category: ambience
    bus: ambience
    radius: 60
    priority: 95
    loop: true
    patch:
      length: 28s
      stereo: true
      peak: -17.5dB
      room: {gain: -7dB, decay: 1.5s, size: 3.5, tone: 2500}
      layers:
        - {wave: pink, highpass: 50, lowpass: 420, gain: -9dB, tremolo: {rate: 0.25, depth: 0.35, random: true}}
        - {wave: saw, pitch: 50, bandpass: 300, q: 2, gain: -25dB, pan: -0.5, tremolo: {rate: 0.4, depth: 0.3, random: true}} # a fan
        # cars pass
        - {wave: pink, at: 1s, attack: 2s, decay: 3.6s, bandpass: [500, 1300, 420], vary: 0.3, pan: [-0.9, 0.9], comb: {pitch: [500, 1500, 400], decay: 5ms},
           repeat: {times: 3, scatter: 0.6}}
        - {wave: pink, at: 6s, attack: 1.7s, decay: 3s, bandpass: [600, 1500, 450], gain: -4dB, vary: 0.3, pan: [0.9, -0.9], repeat: {times: 2, scatter: 0.6}}
        - {wave: saw, pitch: [62, 78, 95, 70, 84], at: 14s, attack: 2.2s, hold: 0.6s, decay: 3s, lowpass: 380, gain: -9dB, pan: [0.7, -0.7]} # a bus changes gear
        # a siren
        - {wave: triangle, pitch: [760, 740, 690], at: 18.5s, attack: 3.5s, decay: 5.5s, gain: -17dB, pan: [-0.8, -0.1], vibrato: {rate: 0.55, depth: 4}}
        # horns
        - {wave: saw, pitch: 392, at: 9s, attack: 10ms, hold: 0.17s, decay: 60ms, bandpass: 900, q: 2, gain: -15dB, pan: 0.7,
           repeat: {times: 4, over: 0.64s, notes: [0, 4, 0, 4], accents: [1, 1, 0.8, 0.8]}}
        # wheels over a drain
        - {at: 4s, decay: 14ms, lowpass: 900, gain: -10dB, pan: 0.4, ring: {modes: [110, 240, 430], decay: 0.11s}, repeat: {times: 2, over: 0.26s}}
  ambience.factory:
    category: ambience
    bus: ambience
    radius: 60
    priority: 95
    loop: true
    patch:
      length: 24s
      stereo: true
      peak: -16dB
      room: {gain: -3dB, decay: 1.7s, size: 2.5, tone: 3000}
      layers:
        - {wave: saw, pitch: 50, highpass: 90, lowpass: 520, gain: -21dB, tremolo: {rate: 0.5, depth: 0.3}} # motors
        - {wave: pink, highpass: 120, lowpass: 1500, gain: -17dB, tremolo: {rate: 4, depth: 0.4}}
        - {wave: sine, pitch: 1180, gain: -33dB, pan: 0.6, vibrato: {rate: 0.2, depth: 0.2, random: true}}
        - {decay: 22ms, lowpass: 1400, vary: 0.03, pan: -0.5, ring: {modes: [74, 131, 220, 390, 710], decay: 0.38s}, repeat: {times: 10}} # the press
        - {at: 0.65s, attack: 20ms, hold: 0.1s, decay: 0.45s, bandpass: [4300, 2900], gain: -13dB, pan: -0.4, repeat: {times: 10, over: 24s}} # and its valve
        # the conveyor
        - {decay: 5ms, gain: -7dB, vary: 0.12, pan: 0.6, ring: {modes: [620, 1340, 2500], decay: 45ms},
           repeat: {times: 108, scatter: 0.1, accents: [1, 0.4, 0.6]}}
        # a grinder
        - {at: 7s, attack: 0.4s, hold: 1.5s, decay: 0.9s, bandpass: [2400, 3300, 3100, 1500], q: 14, gain: -11dB, pan: 0.8,
           tremolo: {rate: 70, depth: 0.4, random: true}}
        # a hammer
        - {at: 17s, decay: 5ms, gain: -6dB, vary: 0.03, pan: -0.9, ring: {modes: [830, 1490, 2410, 3800], decay: 0.33s},
           repeat: {times: 5, over: 2.4s, scatter: 0.1}}
        - {wave: sine, pitch: 1000, at: 12.5s, attack: 5ms, hold: 0.26s, decay: 30ms, gain: -24dB, pan: 0.2, repeat: {times: 4, over: 2.6s}}
  # Aboard something in orbit.
  ambience.station:
    category: ambience
    bus: ambience
    radius: 60
    priority: 95
    loop: true
    patch:
      length: 26s
      stereo: true
      peak: -20dB
      room: {gain: -7dB, decay: 1.2s, size: 1.2, tone: 4000}
      layers:
        - {wave: sine, pitch: 65.4, gain: -22dB, fm: {ratio: 2, index: 2}, tremolo: {rate: 0.23, depth: 0.5}} # the reactor
        - {wave: sine, pitch: 196, gain: -28dB, pan: [-0.5, 0.5, -0.5], fm: {ratio: 1.005, index: 1}, tremolo: {rate: 0.35, depth: 0.7}}
        - {wave: pink, swell: [0.6, 1, 0.5, 0.6], highpass: 250, lowpass: [1100, 1900, 1000, 1100], gain: -11dB, comb: {pitch: 170, decay: 25ms}} # ducts
        - {wave: sine, pitch: 2600, at: 3s, hold: 22ms, decay: 10ms, gain: -17dB, vary: 0.7, pan: 0.7, repeat: {times: 18, over: 0.9s, scatter: 0.3}} # consoles
        - {wave: sine, pitch: 1900, at: 16.5s, hold: 18ms, decay: 10ms, gain: -17dB, vary: 0.9, pan: -0.7, repeat: {times: 26, over: 1.5s, scatter: 0.5}}
        - {wave: sine, pitch: 1046.5, attack: 3ms, decay: 0.5s, gain: -15dB, pan: 0.2, fm: {ratio: 2, index: 1, decay: 0.2s}, repeat: {times: 4}}
        - {at: 9s, attack: 60ms, hold: 0.25s, decay: 0.9s, bandpass: [5200, 1700], gain: -4dB, pan: -0.6} # an airlock
        - {at: 9.9s, decay: 16ms, gain: -3dB, pan: -0.6, ring: {modes: [95, 210, 470, 980], decay: 0.26s}}
        # the hull takes the strain
        - {wave: saw, pitch: [26, 41, 30], at: 20s, attack: 0.8s, hold: 0.7s, decay: 1.2s, highpass: 120, gain: -3dB, pan: [0.3, 0.8],
           vibrato: {rate: 5, depth: 1.5, random: true}, ring: {modes: [150, 290, 520], decay: 0.17s}}
