format: 1

# Open country. Each is a bed, slow motion within it, and events, at -37 LUFS. Their lengths differ, so two together seldom line up.
sounds:
  ambience.farmland:
    category: ambience
    bus: ambience
    radius: 60
    priority: 95
    loop: true
    patch:
      length: 29s
      stereo: true
      peak: -22dB
      room: {gain: -11dB, decay: 0.9s, size: 3, tone: 4000}
      layers:
        # a breeze
        - {wave: pink, swell: [0.35, 0.8, 0.4, 1, 0.5, 0.35], highpass: 140, bandpass: [380, 700, 450, 900, 520, 380], gain: -9dB,
           vibrato: {rate: 0.4, depth: 2, random: true}}
        - {swell: [0.1, 0.7, 0.15, 1, 0.3, 0.1], bandpass: 4200, gain: -13dB, tremolo: {rate: 9, depth: 0.6, random: true}} # leaves, in the same gusts
        - {wave: sine, pitch: [620, 1150], attack: 4ms, decay: 45ms, gain: -12dB, vary: 0.8, pan: -0.6, repeat: {times: 330, scatter: 1}} # the brook
        # a cricket
        - {wave: sine, pitch: 4500, attack: 30ms, hold: 0.17s, decay: 50ms, gain: -24dB, pan: 0.7, tremolo: {rate: 31, depth: 1},
           repeat: {times: 37, scatter: 0.15}}
        # a blackbird
        - {wave: sine, pitch: [2100, 2700, 2300, 3100, 2000, 2900, 2500, 3600, 3300], attack: 60ms, hold: 0.9s, decay: 0.25s, gain: -10dB, vary: 0.15,
           vibrato: {rate: 13, depth: 1.2, random: true}, tremolo: {rate: 6.5, depth: 1}, repeat: {times: 5, scatter: 0.7}}
        # a finch
        - {wave: sine, pitch: [5200, 3600], at: 3s, attack: 8ms, decay: 0.11s, gain: -6dB, pan: -0.8,
           repeat: {times: 9, over: 1.3s, notes: [0, 0, -1, -1, -2, -2, -4, -5, 2]}}
        # a dove
        - {wave: sine, pitch: [500, 520, 470], at: 11s, attack: 50ms, hold: 0.13s, decay: 0.16s, gain: -14dB, pan: 0.5,
           repeat: {times: 10, over: 3.6s, accents: [0.7, 1, 0.6, 0, 0]}}
        # a ewe
        - {wave: saw, pitch: [250, 300, 270, 240], at: 7s, attack: 70ms, hold: 0.43s, decay: 0.25s, highpass: 500, gain: -6dB, vary: 0.12,
           vibrato: {rate: 8, depth: 0.6}, tremolo: {rate: 8, depth: 0.6}, ring: {modes: [720, 1650, 2600], decay: 14ms}, repeat: {times: 2, scatter: 0.5}}
        # the church
        - {wave: click, at: 19s, gain: -5dB, pan: -0.3, ring: {modes: [196, 392, 466.5, 588, 784, 1019.2], decay: 2.6s}, repeat: {times: 2, over: 4.6s}}
  ambience.forest:
    category: ambience
    bus: ambience
    radius: 60
    priority: 95
    loop: true
    patch:
      length: 27s
      stereo: true
      peak: -21dB
      room: {gain: -6dB, decay: 1.4s, size: 3, tone: 3500}
      layers:
        # wind in the crowns
        - {wave: pink, swell: [0.25, 0.8, 0.3, 0.5, 1, 0.25], highpass: 200, bandpass: [700, 1500, 800, 1100, 2000, 700], gain: -8dB,
           tremolo: {rate: 5, depth: 0.25, random: true}}
        - {wave: brown, highpass: 50, lowpass: 200, gain: -19dB, pan: 0}
        # warblers
        - {wave: sine, pitch: [3900, 3300, 4400, 3000, 4100, 2700], attack: 0.1s, hold: 1.1s, decay: 0.3s, gain: -9dB, vary: 0.25,
           tremolo: {rate: 11, depth: 1}, repeat: {times: 6, scatter: 0.8}}
        - {wave: sine, pitch: [6800, 5600], attack: 6ms, decay: 70ms, gain: -15dB, vary: 0.2, repeat: {times: 34, scatter: 1}}
        # a cuckoo
        - {wave: sine, pitch: 730, at: 5s, attack: 30ms, hold: 0.11s, decay: 0.17s, gain: -11dB, pan: 0.7,
           repeat: {times: 12, over: 4.2s, notes: [0, -4, 0, 0], accents: [1, 0.8, 0, 0]}}
        # a woodpecker
        - {at: 13s, decay: 3ms, gain: -1dB, pan: -0.7, ring: {modes: [840, 1390], decay: 28ms}, repeat: {times: 17, over: 0.9s, bunch: 0.9, fade: -12dB}}
        - {at: 22.5s, decay: 3ms, gain: -6dB, pan: 0.4, ring: {modes: [1010, 1620], decay: 28ms}, repeat: {times: 14, over: 0.76s, bunch: 0.9, fade: -12dB}}
        # a trunk creaks
        - {wave: saw, pitch: [22, 48, 35, 60, 25], at: 2s, attack: 0.5s, hold: 0.5s, decay: 0.5s, highpass: 400, gain: -8dB, vary: 0.3,
           vibrato: {rate: 7, depth: 2, random: true}, ring: {modes: [430, 790, 1240], decay: 40ms}, repeat: {times: 2, scatter: 0.7}}
        - {decay: 8ms, gain: -9dB, vary: 0.6, ring: {modes: [900, 2100], decay: 25ms}, repeat: {times: 9, scatter: 1}} # twigs
  ambience.marsh:
    category: ambience
    bus: ambience
    radius: 60
    priority: 95
    loop: true
    patch:
      length: 23s
      stereo: true
      peak: -16dB
      room: {gain: -8dB, decay: 1.1s, size: 3, tone: 3500}
      layers:
        - {wave: pink, swell: [0.4, 1, 0.3, 0.4], bandpass: [900, 1500, 700, 900], gain: -16dB, tremolo: {rate: 7, depth: 0.4, random: true}} # reeds
        - {wave: sine, pitch: 4700, gain: -25dB, pan: -0.6, vibrato: {rate: 0.3, depth: 0.15, random: true}, tremolo: {rate: 43, depth: 1}} # crickets
        - {wave: sine, pitch: 3850, attack: 30ms, hold: 0.11s, decay: 40ms, gain: -18dB, pan: 0.6, tremolo: {rate: 52, depth: 1},
           repeat: {times: 52, scatter: 0.1}}
        # frogs
        - {wave: saw, pitch: [34, 46], attack: 60ms, hold: 0.19s, decay: 70ms, highpass: 400, vary: 0.25, ring: {modes: [480, 1150, 1900], decay: 22ms},
           repeat: {times: 26, scatter: 1}}
        # a bullfrog
        - {wave: saw, pitch: [88, 96, 82], at: 2s, attack: 90ms, hold: 0.26s, decay: 0.14s, bandpass: 260, q: 3, gain: -6dB, pan: -0.4,
           repeat: {times: 16, accents: [0.7, 1, 0.9, 0, 0, 0, 0, 0]}}
        - {wave: sine, pitch: [2500, 3000], attack: 25ms, hold: 50ms, decay: 50ms, gain: -16dB, vary: 0.12, repeat: {times: 36, scatter: 1}} # peepers
        # an owl
        - {wave: sine, pitch: [400, 440, 390], at: 9s, attack: 70ms, hold: 0.22s, decay: 0.35s, gain: -7dB, pan: 0.8, vibrato: {rate: 9, depth: 0.3},
           repeat: {times: 5, over: 2.6s, accents: [1, 0, 0.4, 0.7, 1]}}
        - {wave: sine, pitch: [260, 760], attack: 3ms, decay: 0.11s, gain: -8dB, vary: 0.5, repeat: {times: 6, scatter: 1}}
  ambience.jungle:
    category: ambience
    bus: ambience
    radius: 60
    priority: 95
    loop: true
    patch:
      length: 26s
      stereo: true
      peak: -19.5dB
      room: {gain: -8dB, decay: 1s, size: 2.5, tone: 5000}
      layers:
        - {wave: pink, highpass: 250, lowpass: 1700, gain: -18dB, tremolo: {rate: 0.3, depth: 0.4, random: true}} # the falls
        - {swell: [0.1, 1, 0.15, 0.7, 0.1], bandpass: [5200, 5700, 5000, 5600, 5200], q: 14, gain: -11dB, pan: 0.5, tremolo: {rate: 62, depth: 0.9}} # cicadas
        - {swell: [0.8, 0.1, 0.2, 1, 0.3, 0.8], bandpass: 7600, q: 20, gain: -17dB, pan: -0.6, tremolo: {rate: 23, depth: 1}}
        # a whistler
        - {wave: sine, pitch: [1100, 1250, 2700, 1500], attack: 0.2s, hold: 0.16s, decay: 0.16s, gain: -5dB, vary: 0.12, repeat: {times: 5, scatter: 0.8}}
        - {wave: sine, pitch: [2100, 3300, 2500], attack: 10ms, decay: 0.15s, gain: -8dB, vary: 0.45, repeat: {times: 38, scatter: 1}}
        # a parrot
        - {wave: saw, pitch: [820, 1150, 760], at: 4s, attack: 25ms, hold: 0.13s, decay: 0.11s, bandpass: 2100, q: 2, gain: -6dB, vary: 0.15,
           vibrato: {rate: 60, depth: 2, random: true}, repeat: {times: 18, accents: [1, 0.8, 0, 0, 0, 0, 0, 0, 0]}}
        # an ape
        - {wave: sine, pitch: [380, 820], at: 9.5s, attack: 90ms, hold: 60ms, decay: 80ms, gain: -7dB, pan: -0.7, fm: {ratio: 1, index: 0.8},
           repeat: {times: 9, over: 2.7s, bunch: 0.8, fade: -5dB, notes: [0, 1, 2, 3, 5, 6, 7, 5, 2]}}
        - {wave: triangle, pitch: [1500, 1350], at: 18s, attack: 5ms, hold: 30ms, decay: 40ms, gain: -10dB, pan: 0.7,
           repeat: {times: 14, over: 1.5s, bunch: 1.3, fade: -8dB}}
        - {wave: saw, pitch: [45, 60], attack: 30ms, hold: 90ms, decay: 50ms, highpass: 700, gain: -9dB, vary: 0.3, ring: {modes: [900, 2100], decay: 18ms},
           repeat: {times: 14, scatter: 1}}
  ambience.summit:
    category: ambience
    bus: ambience
    radius: 60
    priority: 95
    loop: true
    patch:
      length: 28s
      stereo: true
      peak: -21dB
      room: {gain: -10dB, decay: 1.8s, size: 4, tone: 3000}
      layers:
        # gusts
        - {wave: pink, swell: [0.3, 0.8, 0.35, 0.5, 1, 0.3, 0.6, 0.3], bandpass: [260, 560, 330, 420, 820, 300, 480, 260], q: 2.5, gain: -1dB,
           vibrato: {rate: 0.7, depth: 1.5, random: true}}
        # they whistle round a corner
        - {swell: [0, 0.7, 0.05, 0.2, 1, 0, 0.35, 0], bandpass: [620, 1150, 700, 900, 1580, 660, 980, 620], q: 32, gain: -8dB, pan: [-0.5, 0.5, -0.5],
           vibrato: {rate: 1.3, depth: 0.7, random: true}}
        - {swell: [0, 0.5, 0.05, 0.15, 1, 0.05, 0.3, 0], highpass: 4500, gain: -17dB, tremolo: {rate: 14, depth: 0.6, random: true}} # and lift the snow
        # a banner
        - {wave: pink, at: 3.2s, attack: 0.5s, hold: 0.9s, decay: 1.4s, bandpass: 520, gain: -6dB, pan: 0.6, tremolo: {rate: 9, depth: 0.95},
           repeat: {times: 2, over: 23s}}
        # wind chimes
        - {wave: click, at: 3.5s, gain: -4dB, pan: 0.4, ring: {modes: [987.8, 2726.3], decay: 2s},
           repeat: {times: 6, over: 2.6s, scatter: 1, notes: [0, 7, 3, 10, 5, 12]}}
        - {wave: click, at: 15s, gain: -2dB, pan: 0.4, ring: {modes: [987.8, 2726.3], decay: 2s},
           repeat: {times: 10, over: 3.8s, scatter: 1, notes: [7, 0, 10, 12, 3, 5, 15]}}
        # a raven
        - {wave: saw, pitch: [480, 560, 430], at: 22s, attack: 30ms, hold: 0.13s, decay: 0.15s, highpass: 700, gain: -7dB, pan: -0.7,
           vibrato: {rate: 45, depth: 1.5, random: true}, ring: {modes: [1150, 1750], decay: 10ms}, repeat: {times: 3, over: 1.5s, scatter: 0.2}}
        # a bell across the valley
        - {wave: pink, at: 9s, decay: 20ms, lowpass: 900, gain: -10dB, pan: -0.2, ring: {modes: [123.5, 124.7, 296.4, 506.3], decay: 4.2s}}
  ambience.shore:
    category: ambience
    bus: ambience
    radius: 60
    priority: 95
    loop: true
    patch:
      length: 30s
      stereo: true
      peak: -18dB
      layers:
        - {wave: pink, highpass: 50, lowpass: 1400, gain: -14dB, tremolo: {rate: 0.2, depth: 0.4, random: true}}
        # breakers
        - {wave: pink, attack: 1.9s, hold: 0.7s, decay: 6s, highpass: 70, lowpass: [260, 500, 3200, 1500, 700], vary: 0.3,
           tremolo: {rate: 6, depth: 0.3, random: true}, repeat: {times: 4, scatter: 0.35}}
        # foam runs up the sand
        - {at: 2.2s, attack: 0.7s, hold: 1.4s, decay: 6s, bandpass: [2600, 6200], gain: -9dB, tremolo: {rate: 38, depth: 0.5, random: true},
           repeat: {times: 4, over: 30s, scatter: 0.3}}
        # shingle rolls back
        - {wave: crackle, pitch: [300, 2200, 200], at: 4.2s, attack: 1.1s, decay: 2.8s, bandpass: 2300, q: 1.5, gain: -11dB,
           repeat: {times: 4, over: 30s, scatter: 0.3}}
        # gulls
        - {wave: saw, pitch: [1150, 1600, 1250, 950], at: 6s, attack: 40ms, hold: 0.12s, decay: 0.22s, bandpass: 2300, q: 2.5, gain: -13dB, vary: 0.08,
           pan: 0.6, repeat: {times: 5, over: 2s, scatter: 0.2, fade: -7dB}}
        - {wave: saw, pitch: [900, 1450, 1350, 820], at: 20s, attack: 60ms, hold: 0.3s, decay: 0.35s, bandpass: 2000, q: 2.5, gain: -15dB, vary: 0.1,
           pan: -0.7, repeat: {times: 3, over: 2.7s, scatter: 0.3}}
  ambience.mesa:
    category: ambience
    bus: ambience
    radius: 60
    priority: 95
    loop: true
    patch:
      length: 29s
      stereo: true
      peak: -23dB
      room: {gain: -7dB, decay: 2.2s, size: 4, tone: 2500}
      layers:
        - {wave: pink, swell: [0.35, 0.8, 0.3, 1, 0.45, 0.35], bandpass: [240, 520, 300, 700, 380, 240], q: 1.8, gain: -4dB,
           vibrato: {rate: 0.5, depth: 2, random: true}}
        # wind sounds a hollow spire
        - {swell: [0.2, 1, 0.1, 0.3, 0.9, 0.2], lowpass: 900, gain: -10dB, pan: [-0.6, 0.2, -0.6], comb: {pitch: 130.8, decay: 0.26s, tone: 1800}}
        - {wave: sine, pitch: 65.4, gain: -28dB, fm: {ratio: 1.5, index: 1}, tremolo: {rate: 0.14, depth: 0.8}}
        # sand blows by
        - {wave: crackle, pitch: [600, 4000, 500], at: 4s, attack: 1.8s, decay: 3s, bandpass: 5200, gain: -8dB, pan: [-0.9, 0.9],
           repeat: {times: 2, scatter: 0.4}}
        # something large calls
        - {wave: sine, pitch: [210, 470, 390, 150], at: 8s, attack: 0.7s, hold: 0.7s, decay: 1.3s, gain: -10dB, vary: 0.3, fm: {ratio: 1.51, index: 1.6},
           vibrato: {rate: 5, depth: 0.5}, repeat: {times: 2, scatter: 0.5}}
        # and small things answer
        - {wave: sine, pitch: [2600, 1500, 2900], attack: 20ms, hold: 0.24s, decay: 0.2s, gain: -16dB, vary: 0.5, fm: {ratio: 0.37, index: 2},
           tremolo: {rate: 27, depth: 1}, repeat: {times: 8, scatter: 1}}
        # crystals tick in the heat
        - {wave: click, gain: -13dB, vary: 0.05, ring: {modes: [1046.5, 1053.8, 2427.9], decay: 2.2s},
           repeat: {times: 6, scatter: 1, notes: [0, 7, 10, 14, 5]}}
        - {wave: brown, at: 17s, attack: 0.9s, decay: 3.5s, highpass: 35, lowpass: 170, gain: -6dB, tremolo: {rate: 8, depth: 0.7, random: true}}
  ambience.cave:
    category: ambience
    bus: ambience
    radius: 60
    priority: 95
    loop: true
    patch:
      length: 25s
      stereo: true
      peak: -16.5dB
      room: {gain: 2dB, decay: 2.8s, size: 2.2, tone: 4500}
      layers:
        # air moves in the passages
        - {wave: pink, swell: [0.5, 1, 0.4, 0.8, 0.5], highpass: 45, lowpass: 400, gain: -15dB, comb: {pitch: 58, decay: 0.3s, tone: 600}}
        - {wave: sine, pitch: [900, 1900], attack: 2ms, decay: 28ms, gain: -18dB, vary: 0.8, pan: 0.7, repeat: {times: 260, scatter: 1}} # a trickle
        # three drips, each keeping its own time
        - {wave: sine, pitch: [1050, 1900], attack: 1ms, decay: 60ms, vary: 0.06, pan: -0.5, repeat: {times: 13, scatter: 0.15}}
        - {wave: sine, pitch: [620, 1150], at: 0.7s, attack: 1ms, decay: 90ms, gain: -3dB, vary: 0.06, pan: 0.3, repeat: {times: 7, scatter: 0.25}}
        - {wave: sine, pitch: [1900, 3100], at: 1.3s, attack: 1ms, decay: 35ms, gain: -7dB, vary: 0.1, pan: 0.9, repeat: {times: 19, scatter: 0.4}}
        # a stone falls
        - {at: 15s, decay: 7ms, gain: -2dB, vary: 0.4, pan: -0.8, ring: {modes: [620, 1250, 2100], decay: 35ms},
           repeat: {times: 9, over: 1.5s, scatter: 0.6, bunch: 0.7, fade: -14dB}}
        - {wave: sine, pitch: [8200, 5600], at: 7s, attack: 3ms, decay: 30ms, gain: -14dB, vary: 0.2, repeat: {times: 16, over: 1.4s, scatter: 0.8}} # bats
        - {wave: pink, at: 7s, attack: 0.4s, decay: 1.4s, bandpass: 700, gain: -14dB, pan: [0.8, -0.8], tremolo: {rate: 14, depth: 1}}
