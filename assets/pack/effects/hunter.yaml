format: 1

# Who casts the signs. An actor holds four charms, so another hand of them is {like: hunter, charms: [...]}.
kinds:
  hunter: {name: Hunter, figure: hunter, health: 120, steadfast: true, charms: [gale, cinder, ward, snare]}

figures:
  hunter:
    palette: {coat: "#5c4430", cape: "#34443c", leather: "#2a221e", brass: "#c8983c", skin: "#c89878", scarf: "#a83828", steel: "#b8c0c8"}
    parts:
      - {bone: hips, at: [0, 0, -0.02], size: [0.27, 0.37, 0.26], bevel: 0.28, profile: [1.1, 1, 0.85], color: coat}
      - {bone: hips, at: [0, 0, 0.08], size: [0.27, 0.36, 0.06], bevel: 0.25, color: leather}
      - {bone: hips, shape: prism, at: [0.13, 0.06, 0], size: [0.05, 0.05, 0.11], repeat: [2, 1], step: [-0.02, 0.07, 0], profile: [1, 1, 0.4], color: brass}
      - {bone: hips, at: [-0.19, 0, -0.3], size: [0.03, 0.38, 0.66], turn: [0, 10, 0], profile: [1.3, 0.85], color: coat}
      - {bone: chest, at: [0, 0, 0.22], size: [0.25, 0.39, 0.46], bevel: 0.25, profile: [[0.86, 0.76], [0.96, 0.86], [1.02, 1], [0.7, 0.86]], color: coat}
      - {bone: chest, at: [0, 0, 0.2], size: [0.275, 0.06, 0.48], turn: [0, 0, 34], color: leather}
      - {bone: chest, shape: prism, sides: 7, at: [-0.02, 0, 0.38], size: [0.38, 0.6, 0.26], profile: [1, 0.85, 0.4], color: cape}
      - {bone: chest, shape: pole, sides: 4, at: [-0.22, -0.2, -0.3], to: [-0.22, 0.16, 0.5], size: 0.06, color: steel}
      - {bone: chest, shape: pole, sides: 4, at: [-0.22, 0.16, 0.5], to: [-0.22, 0.27, 0.75], size: 0.04, color: leather}
      - {bone: chest, at: [-0.22, 0.165, 0.51], size: [0.04, 0.24, 0.03], turn: [0, 0, 24], color: brass}
      - {bone: head, shape: prism, at: [0.015, 0, 0.04], size: [0.21, 0.2, 0.14], color: scarf}
      - {bone: head, at: [0.015, 0, 0.135], size: [0.19, 0.165, 0.23], bevel: 0.2, profile: [[0.8, 0.58], [1, 0.92], 1, 1, 0.8], color: skin}
      - {bone: head, at: [0.108, 0.036, 0.15], size: [0.008, 0.036, 0.014], mirror: true, color: "#e8e0d4"}
      - {bone: head, at: [0.11, 0.034, 0.15], size: [0.008, 0.016, 0.015], mirror: true, color: leather}
      - {bone: head, at: [0.11, 0.037, 0.167], size: [0.014, 0.048, 0.01], turn: [0, 0, -10], mirror: true, color: leather}
      - {bone: head, shape: prism, sides: 7, at: [0.01, 0, 0.205], size: [0.48, 0.42, 0.025], turn: [0, 6, 0], color: leather}
      - {bone: head, shape: prism, sides: 7, at: [0.01, 0, 0.28], size: [0.27, 0.24, 0.15], profile: [1, 0.7], color: leather}
      - {bone: upper-arm, shape: prism, sides: 5, at: [0, 0.01, -0.135], size: [0.14, 0.13, 0.35], profile: [0.8, 1], color: coat}
      - {bone: forearm, shape: prism, sides: 5, at: [0, 0, -0.12], size: [0.115, 0.11, 0.28], profile: [0.7, 1], color: leather}
      - {bone: hand, at: [0, 0, -0.03], size: [0.085, 0.06, 0.1], color: skin}
      - {bone: thigh, shape: prism, sides: 5, at: [0, 0, -0.24], size: [0.18, 0.17, 0.46], profile: [0.8, 1], color: cape}
      - {bone: thigh, shape: prism, sides: 5, at: [-0.01, 0.02, -0.15], size: [0.26, 0.22, 0.4], profile: [1.1, 0.8], color: coat}
      - {bone: shin, shape: prism, sides: 5, at: [0, 0, -0.2], size: [0.16, 0.15, 0.46], profile: [0.7, 0.75, 0.85, 1.1], color: leather}
      - {bone: foot, at: [0.05, 0, -0.04], size: [0.26, 0.1, 0.09], profile: [1, [0.6, 0.8]], color: leather}

# A delay is the impact of the sign's cue. Those that do no harm leave the rest to the script, by the event cast.
charms:
  gale: {name: Gale, icon: sign.gale, motion: trace, will: 15, cooldown: 2s, delay: 0.4s, damage: 20, radius: 5, arc: 60, color: "#9fd8f0"}
  cinder: {name: Cinder, icon: flame, motion: trace, will: 15, cooldown: 2s, delay: 0.4s, damage: 30, radius: 4, arc: 90, color: "#ff7a20"}
  ward: {name: Ward, icon: sign.ward, motion: trace, will: 15, cooldown: 4s, delay: 0.4s, color: "#ffb838"}
  snare: {name: Snare, icon: sign.snare, motion: trace, will: 15, cooldown: 4s, delay: 0.4s, color: "#b070ff"}
  lull: {name: Lull, icon: face, motion: trace, will: 15, cooldown: 4s, delay: 0.4s, color: "#50e098"}
  gale.charged: {like: gale, name: Gale II, will: 30, delay: 0.9s, damage: 50, radius: 8}
  cinder.charged: {like: cinder, name: Cinder II, will: 30, delay: 0.9s, damage: 70, radius: 6, arc: 120}
  ward.charged: {like: ward, name: Ward II, will: 30, delay: 0.9s}
  snare.charged: {like: snare, name: Snare II, will: 30, delay: 0.9s}
  lull.charged: {like: lull, name: Lull II, will: 30, delay: 0.9s}

icons:
  sign.gale:
    shapes:
      - line 8 -44,4 16,4 34,-6 38,-24 26,-38 10,-36 4,-22 14,-14
      - line 8 -34,24 14,24 26,32 22,44 10,44
      - line 8 -40,-16 -18,-16
  sign.ward:
    shapes:
      - line 8 -34,-30 -14,-32 0,-44 14,-32 34,-30 32,2 20,28 0,46 -20,28 -32,2 -34,-30
      - fill 0,-20 15,0 0,24 -15,0
  sign.snare:
    shapes:
      - line 7 -46,22 -32,8 0,2 32,8 46,22 32,36 0,42 -32,36 -46,22
      - fill -38,12 -33,-30 -26,8
      - fill -7,22 0,-46 7,22
      - fill 26,8 33,-30 38,12

reactions:
  trace.gale: {when: {event: casting, id: gale}, cue: sign.gale, sound: sign.trace}
  trace.cinder: {when: {event: casting, id: cinder}, cue: sign.cinder, sound: sign.trace}
  trace.ward: {when: {event: casting, id: ward}, cue: sign.ward, sound: sign.trace}
  trace.snare: {when: {event: casting, id: snare}, cue: sign.snare, sound: sign.trace}
  trace.lull: {when: {event: casting, id: lull}, cue: sign.lull, sound: sign.trace}
  trace.gale.charged: {when: {event: casting, id: gale.charged}, cue: sign.gale.charged, sound: sign.trace.charged}
  trace.cinder.charged: {when: {event: casting, id: cinder.charged}, cue: sign.cinder.charged, sound: sign.trace.charged}
  trace.ward.charged: {when: {event: casting, id: ward.charged}, cue: sign.ward.charged, sound: sign.trace.charged}
  trace.snare.charged: {when: {event: casting, id: snare.charged}, cue: sign.snare.charged, sound: sign.trace.charged}
  trace.lull.charged: {when: {event: casting, id: lull.charged}, cue: sign.lull.charged, sound: sign.trace.charged}
  cast.gale: {when: {event: cast, id: gale}, sound: sign.gale, instead: cast}
  cast.cinder: {when: {event: cast, id: cinder}, sound: sign.cinder, instead: cast}
  cast.ward: {when: {event: cast, id: ward}, sound: sign.ward, instead: cast}
  cast.snare: {when: {event: cast, id: snare}, sound: sign.snare, instead: cast}
  cast.lull: {when: {event: cast, id: lull}, sound: sign.lull, instead: cast}
  cast.gale.charged: {when: {event: cast, id: gale.charged}, sound: sign.gale.charged, instead: cast}
  cast.cinder.charged: {when: {event: cast, id: cinder.charged}, sound: sign.cinder.charged, instead: cast}
  cast.ward.charged: {when: {event: cast, id: ward.charged}, sound: sign.ward.charged, instead: cast}
  cast.snare.charged: {when: {event: cast, id: snare.charged}, sound: sign.snare.charged, instead: cast}
  cast.lull.charged: {when: {event: cast, id: lull.charged}, sound: sign.lull.charged, instead: cast}

sounds:
  # Chalk on slate.
  sign.trace:
    category: ability
    radius: 20
    priority: 60
    vary: 0.06
    patch:
      length: 0.4s
      peak: -23dB
      layers:
        - {wave: pink, attack: 0.1s, hold: 0.15s, decay: 0.15s, bandpass: [1800, 4200, 2400], q: 4, tremolo: {rate: 14, depth: 0.8}}
  # The same, for as long as a charged sign takes, while its power gathers.
  sign.trace.charged:
    like: sign.trace
    vary: 0
    patch:
      length: 0.95s
      peak: -19dB
      layers:
        - {wave: pink, attack: 0.1s, hold: 0.6s, decay: 0.2s, bandpass: [1800, 4200, 2400, 3800, 2000, 4600], q: 4, tremolo: {rate: 14, depth: 0.8}}
        - {wave: saw, pitch: [62, 123.5], attack: 0.8s, decay: 0.15s, highpass: 90, lowpass: [250, 1500], q: 3, gain: -4dB}
  sign.gale:
    category: ability
    radius: 45
    priority: 70
    reverb: 0.7
    vary: 0.03
    patch:
      length: 0.8s
      peak: -16.5dB
      layers:
        - &gust {wave: pink, attack: 12ms, hold: 0.1s, decay: 0.7s, glide: 0.5s, bandpass: [2200, 700, 280], q: 2.5, drive: 4dB}
        - &whistle {attack: 60ms, hold: 0.1s, decay: 0.65s, glide: 0.6s, bandpass: [2400, 900], q: 26, gain: -6dB}
        - &shove {wave: sine, pitch: [130, 50], attack: 3ms, decay: 0.3s, glide: 0.15s, gain: -8dB}
  sign.cinder:
    like: sign.gale
    patch:
      length: 1.1s
      peak: -12.5dB
      layers:
        - &blaze {wave: pink, attack: 30ms, hold: 0.35s, decay: 0.8s, highpass: 80, lowpass: [900, 3600, 500], tremolo: {rate: 23, depth: 0.6, random: true}}
        - &crackle {wave: crackle, pitch: [700, 30], attack: 80ms, hold: 0.3s, decay: 1s, bandpass: 2900, gain: -2dB}
  sign.ward:
    like: sign.gale
    patch:
      length: 1.3s
      peak: -14dB
      layers:
        - &bowl {wave: click, ring: {modes: [220, 222, 330.5, 596, 1130, 1790], decay: 1.6s, damping: 0.25}}
        - &breath {wave: pink, attack: 60ms, decay: 0.5s, bandpass: [400, 1800], q: 3, gain: -8dB}
  sign.snare:
    like: sign.gale
    patch:
      length: 1s
      peak: -13dB
      layers:
        - &stakes {wave: click, ring: {modes: [311, 440, 1245], decay: 0.35s}, repeat: {times: 6, over: 0.3s, notes: [0, 6, 1, 7, 0, 6]}}
        - &drone {wave: saw, pitch: 78, attack: 60ms, decay: 1s, lowpass: [900, 200], gain: -6dB}
  sign.lull:
    like: sign.gale
    patch:
      length: 1.3s
      peak: -19dB
      layers:
        - &croon {wave: sine, pitch: [660, 523, 392], attack: 0.2s, hold: 0.3s, decay: 0.9s, vibrato: {rate: 5, depth: 0.5}}
        - &whisper {wave: pink, attack: 0.3s, decay: 0.9s, bandpass: [3600, 1400], q: 5, gain: -1dB, tremolo: {rate: 6, depth: 0.8}}

  # A charged sign is the plain one, and a second gesture that outlasts it.
  sign.gale.charged:
    like: sign.gale
    patch:
      length: 1.5s
      peak: -9.5dB
      layers:
        - *gust
        - *whistle
        - *shove
        - &weight {wave: brown, attack: 5ms, decay: 1.1s, highpass: 40, lowpass: [420, 110], gain: -5dB}
        - {wave: pink, at: 0.15s, attack: 0.2s, hold: 0.2s, decay: 1.1s, bandpass: [400, 1100, 240], q: 4, gain: -3dB, tremolo: {rate: 9, depth: 0.6}}
  sign.cinder.charged:
    like: sign.cinder
    patch:
      length: 1.7s
      peak: -9.5dB
      layers:
        - *blaze
        - *weight
        - {wave: pink, at: 0.3s, attack: 0.2s, hold: 0.3s, decay: 1s, bandpass: [500, 1400, 300], gain: -2dB, tremolo: {rate: 31, depth: 0.7, random: true}}
        - {wave: crackle, pitch: [900, 30], attack: 80ms, hold: 0.8s, decay: 1s, bandpass: 2900, gain: -2dB}
  sign.ward.charged:
    like: sign.ward
    patch:
      length: 2s
      peak: -11dB
      layers:
        - *bowl
        - *breath
        - {wave: click, at: 0.12s, ring: {modes: [110, 111.5, 165, 440, 880, 1320], decay: 2.4s, damping: 0.2}}
  sign.snare.charged:
    like: sign.snare
    patch:
      length: 1.6s
      peak: -11dB
      layers:
        - *stakes
        - *drone
        - {wave: click, at: 0.3s, ring: {modes: [155.5, 220, 622, 1760], decay: 0.7s}, repeat: {times: 6, over: 0.5s, notes: [0, 6, 1, 7, 0, 6]}}
  sign.lull.charged:
    like: sign.lull
    patch:
      length: 1.9s
      peak: -15dB
      layers:
        - *croon
        - *whisper
        - {wave: triangle, pitch: [440, 349, 262], at: 0.3s, attack: 0.3s, hold: 0.4s, decay: 1.1s, gain: -2dB, vibrato: {rate: 4, depth: 0.5}}
