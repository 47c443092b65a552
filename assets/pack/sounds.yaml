format: 1

# Every sound here is synthesised from its patch; docs/assets.md explains the fields.
sounds:
  # A step is a heel, then the sole about 60 ms later, then whatever the ground does.
  step.concrete:
    bus: foley
    radius: 22
    vary: 0.06
    patch:
      length: 0.34s
      variants: 5
      peak: -8dB
      drive: 4dB
      room: {gain: -17dB, decay: 0.35s, size: 1.2, tone: 3500}
      layers:
        - {wave: sine, pitch: [150, 70], attack: 2ms, decay: 70ms, gain: -6dB, vary: 0.15}
        - {wave: pink, attack: 1ms, decay: 70ms, bandpass: [900, 450], q: 1.1, vary: 0.3}
        - {decay: 22ms, bandpass: 2800, gain: -8dB, vary: 0.3}
        - {wave: pink, at: 45ms, attack: 6ms, decay: 90ms, bandpass: 1300, gain: -6dB, vary: 0.4, repeat: {over: 30ms, scatter: 1}}
        - {wave: crackle, pitch: 2500, at: 15ms, attack: 35ms, decay: 170ms, bandpass: 4500, gain: -13dB}
  step.asphalt:
    bus: foley
    radius: 22
    vary: 0.06
    patch:
      length: 0.34s
      variants: 5
      peak: -9dB
      drive: 4dB
      room: {gain: -20dB, decay: 0.3s, size: 1.6, tone: 3000}
      layers:
        - {wave: sine, pitch: [130, 62], attack: 2ms, decay: 80ms, gain: -5dB, vary: 0.15}
        - {wave: pink, attack: 2ms, decay: 80ms, bandpass: [650, 320], vary: 0.3}
        - {wave: pink, at: 50ms, attack: 8ms, decay: 100ms, bandpass: 1000, gain: -7dB, vary: 0.4, repeat: {over: 30ms, scatter: 1}}
        - {wave: crackle, pitch: [5000, 900], attack: 20ms, hold: 50ms, decay: 200ms, bandpass: 3200, gain: -8dB, vary: 0.3}
  step.metal:
    bus: foley
    radius: 30
    vary: 0.04
    patch:
      length: 0.6s
      variants: 5
      peak: -9dB
      room: {gain: -14dB, decay: 0.55s, tone: 4000}
      layers:
        - {wave: pink, attack: 1ms, decay: 60ms, bandpass: 700, gain: -4dB, vary: 0.3}
        - {decay: 14ms, lowpass: 900, gain: -3dB, vary: 0.12, ring: {modes: [96, 163, 241, 337], decay: 0.4s}}
        - {decay: 10ms, vary: 0.12, ring: {modes: [487, 733, 1091, 1523, 1987, 2693, 3511], decay: 0.5s, damping: 0.45}}
        - decay: 5ms
          at: 45ms
          gain: -8dB
          vary: 0.08
          ring: {modes: [1270, 2180, 3370, 4830], decay: 0.1s}
          repeat: {times: 3, over: 0.11s, scatter: 0.7, fade: -14dB}
  step.wood:
    bus: foley
    radius: 24
    vary: 0.06
    patch:
      length: 0.34s
      variants: 4
      peak: -7dB
      room: {gain: -16dB, decay: 0.3s, size: 0.6, tone: 2500}
      layers:
        - {decay: 14ms, lowpass: 1600, vary: 0.15, ring: {modes: [118, 197, 311, 463, 689], decay: 0.17s, damping: 0.6}}
        - {wave: pink, decay: 35ms, bandpass: 1300, gain: -6dB, vary: 0.3}
        - {at: 55ms, decay: 25ms, gain: -8dB, vary: 0.2, ring: {modes: [205, 371, 590, 1010], decay: 0.09s}, repeat: {over: 30ms, scatter: 1}}
        - {wave: pink, at: 40ms, attack: 25ms, decay: 0.12s, bandpass: 2600, gain: -22dB}
  step.grass:
    bus: foley
    radius: 18
    vary: 0.08
    patch:
      length: 0.36s
      variants: 4
      peak: -10dB
      layers:
        - {wave: brown, attack: 8ms, decay: 0.11s, highpass: 60, lowpass: 260, gain: -2dB}
        - {wave: pink, attack: 45ms, decay: 0.32s, bandpass: [2200, 4200], gain: -5dB, vary: 0.3, tremolo: {rate: 45, depth: 0.7, random: true}}
        - {wave: crackle, pitch: [1800, 300], attack: 25ms, hold: 60ms, decay: 0.3s, bandpass: 5000, gain: -4dB}
  step.snow:
    bus: foley
    radius: 18
    vary: 0.08
    patch:
      length: 0.38s
      variants: 4
      peak: -11dB
      layers:
        - {wave: brown, attack: 12ms, decay: 0.16s, highpass: 60, lowpass: 240, gain: -4dB}
        - {wave: crackle, pitch: [1600, 450], attack: 30ms, hold: 0.12s, decay: 0.2s, bandpass: [650, 1250], q: 2.5, drive: 8dB, vary: 0.25}
        - {wave: crackle, pitch: [5000, 1200], attack: 20ms, hold: 80ms, decay: 0.25s, bandpass: 3400, gain: -6dB}
  step.water:
    bus: foley
    radius: 26
    vary: 0.08
    patch:
      length: 0.55s
      variants: 4
      peak: -11dB
      layers:
        - {wave: pink, attack: 3ms, decay: 90ms, bandpass: [350, 900], q: 1.4, gain: -3dB, vary: 0.3}
        - {wave: white, at: 10ms, attack: 30ms, decay: 0.42s, bandpass: [1500, 4200], vary: 0.3, tremolo: {rate: 55, depth: 0.85, random: true}}
        - {wave: sine, pitch: [520, 900], at: 30ms, attack: 2ms, decay: 55ms, gain: -8dB, vary: 0.8, repeat: {times: 6, over: 0.2s, scatter: 1}}
        - {wave: sine, pitch: [2000, 3000], at: 0.1s, decay: 25ms, gain: -12dB, vary: 0.8, repeat: {times: 18, over: 0.33s, scatter: 1, fade: -14dB}}
  step.dirt:
    bus: foley
    radius: 20
    vary: 0.08
    patch:
      length: 0.32s
      variants: 4
      peak: -6dB
      layers:
        - {wave: sine, pitch: [115, 58], attack: 4ms, decay: 90ms, gain: -5dB, vary: 0.15}
        - {wave: pink, attack: 4ms, decay: 0.11s, bandpass: [480, 260], vary: 0.3}
        - {wave: crackle, pitch: [3500, 500], attack: 20ms, hold: 60ms, decay: 0.24s, bandpass: 2000, gain: -4dB, vary: 0.3}

  # A shot is a crack, a blast and a thump, driven together, then the action cycling and the walls answering.
  shot.suppressed:
    radius: 30
    vary: 0.04
    patch:
      length: 0.7s
      variants: 3
      peak: -5dB
      drive: 5dB
      room: {gain: -14dB, decay: 0.6s, size: 1.8, tone: 3000}
      layers:
        - {wave: sine, pitch: [260, 75], glide: 45ms, decay: 0.12s, gain: -4dB}
        - {wave: pink, attack: 1ms, hold: 8ms, decay: 0.13s, bandpass: [2200, 420], glide: 70ms, q: 1.5, vary: 0.15}
        - {attack: 2ms, decay: 0.17s, bandpass: [6500, 3200], gain: -11dB}
        - {at: 12ms, decay: 5ms, gain: -7dB, ring: {modes: [1850, 2930, 4410, 6120], decay: 50ms}}
        - {at: 68ms, decay: 7ms, gain: -6dB, ring: {modes: [1130, 2210, 3470, 5230], decay: 70ms}}
  shot.pistol:
    radius: 90
    vary: 0.04
    patch:
      length: 1.2s
      variants: 3
      peak: -3dB
      drive: 13dB
      room: {gain: -8dB, decay: 1.3s, size: 3, tone: 2600}
      layers:
        - {hold: 2ms, decay: 35ms, highpass: 1200}
        - {wave: pink, hold: 10ms, decay: 0.22s, highpass: 140, lowpass: [9000, 1100], vary: 0.2}
        - {wave: sine, pitch: [230, 62], glide: 50ms, decay: 0.16s, gain: -5dB}
        - {at: 60ms, decay: 6ms, gain: -20dB, ring: {modes: [1290, 2370, 3810], decay: 60ms}}
        - {wave: pink, at: 0.17s, attack: 5ms, decay: 0.25s, bandpass: 700, gain: -27dB, repeat: {times: 3, over: 0.5s, scatter: 0.5, fade: -16dB}}
  shot.rifle:
    radius: 120
    vary: 0.04
    patch:
      length: 1.3s
      variants: 4
      peak: -4dB
      drive: 14dB
      room: {gain: -9dB, decay: 1.5s, size: 3.6, tone: 2200}
      layers:
        - {hold: 2ms, decay: 25ms, highpass: 2200, gain: 2dB}
        - {wave: pink, hold: 14ms, decay: 0.2s, highpass: 90, lowpass: [8000, 600], vary: 0.2}
        - {wave: sine, pitch: [180, 48], glide: 55ms, decay: 0.19s, gain: -3dB}
        - {at: 48ms, decay: 8ms, gain: -17dB, ring: {modes: [870, 1630, 2710, 4190], decay: 70ms}}
        - {wave: brown, at: 0.12s, attack: 40ms, decay: 0.9s, highpass: 70, lowpass: 600, gain: -26dB, tremolo: {rate: 9, depth: 0.7, random: true}}

  # The catch, the magazine out, the next one in, and the slide back and home.
  weapon.reload:
    bus: foley
    radius: 14
    vary: 0.02
    patch:
      length: 1.4s
      peak: -7dB
      room: {gain: -20dB, decay: 0.25s, size: 0.6}
      layers:
        - {decay: 4ms, gain: -8dB, ring: {modes: [2350, 3720, 5480], decay: 35ms}}
        - {at: 60ms, attack: 50ms, decay: 0.18s, bandpass: [2600, 1500], q: 3, gain: -14dB, tremolo: {rate: 90, depth: 0.7, random: true}}
        - {wave: pink, at: 0.25s, attack: 0.12s, decay: 0.35s, bandpass: 1800, gain: -21dB, tremolo: {rate: 25, depth: 0.8, random: true}}
        - {at: 0.58s, attack: 80ms, decay: 50ms, bandpass: [1400, 2500], q: 3, gain: -13dB}
        - {at: 0.68s, decay: 14ms, gain: -2dB, ring: {modes: [410, 930, 1710, 2890, 4370], decay: 80ms}}
        - {at: 0.96s, attack: 60ms, decay: 60ms, bandpass: [1900, 3600], q: 3, gain: -10dB, tremolo: {rate: 140, depth: 0.7}}
        - {at: 1.03s, decay: 5ms, gain: -6dB, ring: {modes: [1850, 2930, 4410], decay: 45ms}}
        - {at: 1.13s, decay: 12ms, ring: {modes: [620, 1130, 2210, 3470, 5230], decay: 0.11s}}
  weapon.empty:
    bus: foley
    radius: 12
    vary: 0.03
    patch:
      length: 0.18s
      variants: 2
      peak: -8dB
      layers:
        - {decay: 4ms, gain: -13dB, ring: {modes: [3100, 4700], decay: 20ms}}
        - {at: 28ms, decay: 6ms, ring: {modes: [940, 1870, 3020, 4630, 6900], decay: 70ms}}
  weapon.draw:
    bus: foley
    radius: 12
    vary: 0.04
    patch:
      length: 0.55s
      variants: 2
      peak: -12dB
      layers:
        - {wave: pink, attack: 0.14s, decay: 0.25s, bandpass: [700, 2600], q: 1.3, gain: -3dB, tremolo: {rate: 50, depth: 0.6, random: true}}
        - {wave: pink, at: 0.26s, attack: 3ms, decay: 70ms, bandpass: 420, gain: -5dB}
        - {at: 0.29s, decay: 5ms, vary: 0.2, ring: {modes: [1640, 2780, 4290], decay: 60ms}, repeat: {times: 2, over: 0.16s}}

  impact.stone:
    radius: 30
    vary: 0.1
    patch:
      length: 0.55s
      variants: 3
      peak: -6dB
      drive: 6dB
      room: {gain: -16dB, decay: 0.45s, size: 1.5}
      layers:
        - {decay: 30ms, highpass: 1400}
        - {wave: pink, decay: 0.1s, bandpass: [1100, 380], gain: -1dB, vary: 0.3}
        - {at: 50ms, decay: 12ms, bandpass: 3300, q: 4, gain: -15dB, vary: 0.8, repeat: {times: 16, over: 0.4s, scatter: 1, bunch: 1.7, fade: -14dB}}
  impact.metal:
    radius: 40
    vary: 0.1
    patch:
      length: 0.75s
      variants: 3
      peak: -6dB
      room: {gain: -14dB, decay: 0.6s, size: 1.5}
      layers:
        - {decay: 25ms, highpass: 1500, drive: 6dB, gain: -2dB}
        - {decay: 4ms, vary: 0.2, ring: {modes: [683, 1177, 1861, 2749, 3917, 5381, 7013], decay: 0.6s, damping: 0.4}}
        - {decay: 8ms, gain: -7dB, vary: 0.2, ring: {modes: [173, 281, 419], decay: 0.25s}}
        - {at: 20ms, attack: 20ms, decay: 0.55s, bandpass: [4600, 1900], q: 30, gain: -13dB, vary: 0.3}
  impact.wood:
    radius: 30
    vary: 0.1
    patch:
      length: 0.35s
      variants: 3
      peak: -8dB
      drive: 5dB
      room: {gain: -17dB, decay: 0.3s}
      layers:
        - {decay: 18ms, bandpass: 2400, gain: -3dB}
        - {decay: 8ms, vary: 0.25, ring: {modes: [236, 419, 677, 1093], decay: 0.13s, damping: 0.7}}
        - {wave: crackle, pitch: [1500, 150], at: 8ms, decay: 0.3s, bandpass: 2600, q: 1.5, gain: -7dB}
  impact.body:
    radius: 22
    vary: 0.1
    patch:
      length: 0.28s
      variants: 3
      peak: -8dB
      drive: 6dB
      layers:
        - {wave: sine, pitch: [170, 58], glide: 60ms, attack: 1ms, decay: 0.16s, gain: -2dB}
        - {wave: pink, decay: 0.1s, bandpass: [950, 300], q: 1.2, vary: 0.3}
        - {wave: crackle, pitch: 3000, attack: 4ms, decay: 0.13s, bandpass: 1900, gain: -10dB}

  # The bulb pops, the arc spits, and the glass reaches the ground half a second later.
  lamp.break:
    radius: 45
    vary: 0.03
    patch:
      length: 1.7s
      variants: 2
      peak: -3dB
      room: {gain: -13dB, decay: 0.9s, size: 2, tone: 7000}
      layers:
        - {wave: pink, decay: 90ms, bandpass: [1300, 300], drive: 10dB, gain: -2dB}
        - {hold: 8ms, decay: 0.3s, highpass: 3000, gain: -3dB, tremolo: {rate: 110, depth: 0.7, random: true}}
        - {wave: saw, pitch: 100, at: 20ms, hold: 0.16s, decay: 0.25s, highpass: 700, drive: 12dB, gain: -15dB, tremolo: {rate: 26, depth: 1, random: true}}
        - {wave: click, vary: 0.6, ring: {modes: [2870, 4630, 7190], decay: 0.16s}, repeat: {times: 12, over: 0.14s, scatter: 1, bunch: 2, fade: -8dB}}
        - {wave: click, at: 0.5s, gain: -8dB, vary: 0.7, ring: {modes: [3910, 6370, 9110], decay: 90ms}, repeat: {times: 28, over: 0.9s, scatter: 1, bunch: 2, fade: -20dB}}
  lamp.switch:
    radius: 16
    vary: 0.03
    patch:
      length: 0.35s
      peak: -8dB
      room: {gain: -15dB, decay: 0.35s}
      layers:
        - {decay: 4ms, gain: -8dB, ring: {modes: [2100, 3450], decay: 25ms}}
        - {at: 30ms, decay: 8ms, ring: {modes: [190, 520, 1240, 2630, 4100], decay: 90ms}}
        - {wave: saw, pitch: 100, at: 35ms, decay: 0.25s, bandpass: 900, gain: -17dB}
  lamp.hum:
    bus: ambience
    radius: 7
    loop: true
    patch:
      length: 2s
      peak: -28dB
      layers:
        - {wave: sine, pitch: 100, gain: -11dB}
        - {wave: saw, pitch: 100, bandpass: 420, q: 1.5, gain: -3dB, tremolo: {rate: 1.5, depth: 0.25, random: true}}
        - {wave: saw, pitch: 100, bandpass: 3600, q: 1.2, gain: -7dB, tremolo: {rate: 9, depth: 0.6, random: true}}

  # A creak is a slow saw, one tooth for each slip of the hinge, ringing the door.
  door.open:
    radius: 22
    vary: 0.03
    patch:
      length: 1.25s
      peak: -5dB
      room: {gain: -12dB, decay: 0.6s, tone: 3500}
      layers:
        - {decay: 7ms, gain: -6dB, ring: {modes: [780, 1490, 2560, 3920], decay: 70ms}}
        - {at: 0.11s, decay: 14ms, ring: {modes: [142, 263, 590, 1210, 2340], decay: 0.16s}}
        - wave: saw
          pitch: [28, 75, 130, 105, 150, 60]
          at: 0.22s
          attack: 0.2s
          hold: 0.35s
          decay: 0.35s
          highpass: 600
          gain: -10dB
          tremolo: {rate: 11, depth: 0.6, random: true}
          ring: {modes: [610, 1070, 1730, 2490], decay: 45ms}
        - {wave: pink, at: 0.15s, attack: 0.3s, decay: 0.7s, bandpass: 320, gain: -19dB}
  door.close:
    radius: 28
    vary: 0.03
    patch:
      length: 0.85s
      peak: -4dB
      room: {gain: -11dB, decay: 0.7s, tone: 2500}
      layers:
        - {wave: pink, attack: 0.12s, decay: 40ms, bandpass: 350, gain: -20dB}
        - {at: 0.11s, decay: 25ms, lowpass: 1200, ring: {modes: [71, 142, 209, 263, 415], decay: 0.3s}}
        - {wave: pink, at: 0.11s, decay: 80ms, bandpass: 700, gain: -4dB}
        - {at: 0.17s, decay: 7ms, gain: -6dB, ring: {modes: [780, 1490, 2560, 3920], decay: 80ms}}

  # These three are mostly heard in slow motion, two octaves down, so they carry more top than usual.
  takedown.grab:
    radius: 16
    vary: 0.04
    patch:
      length: 0.55s
      variants: 2
      peak: -8dB
      layers:
        - {wave: pink, attack: 70ms, decay: 70ms, bandpass: [600, 2400], q: 1.4, gain: -7dB}
        - {wave: pink, at: 70ms, attack: 2ms, decay: 0.12s, bandpass: [900, 260], drive: 5dB}
        - {at: 75ms, attack: 15ms, hold: 0.12s, decay: 0.35s, bandpass: 2800, gain: -9dB, tremolo: {rate: 30, depth: 0.9, random: true}}
        - {wave: click, at: 90ms, gain: -15dB, vary: 0.4, ring: {modes: [2900, 5100], decay: 50ms}, repeat: {times: 4, over: 0.25s, scatter: 1}}
  takedown.strike:
    radius: 22
    vary: 0.04
    patch:
      length: 0.6s
      variants: 2
      peak: -4dB
      drive: 9dB
      room: {gain: -15dB, decay: 0.5s, size: 1.4, tone: 3000}
      layers:
        - {wave: sine, pitch: [240, 60], glide: 80ms, attack: 1ms, decay: 0.26s, gain: -2dB}
        - {wave: pink, hold: 6ms, decay: 0.14s, bandpass: [1400, 330], vary: 0.2}
        - {decay: 45ms, bandpass: 3600, gain: -4dB}
        - {wave: crackle, pitch: 1400, at: 8ms, decay: 0.14s, bandpass: 2400, q: 1.5, gain: -6dB}
  body.fall:
    radius: 22
    vary: 0.06
    patch:
      length: 0.85s
      variants: 2
      peak: -7dB
      drive: 3dB
      room: {gain: -17dB, decay: 0.4s, size: 1.4, tone: 2500}
      layers:
        - {wave: pink, attack: 3ms, decay: 0.13s, bandpass: [520, 200], gain: -5dB}
        - {wave: sine, pitch: [125, 50], glide: 0.1s, at: 0.16s, attack: 3ms, decay: 0.26s, gain: -2dB}
        - {wave: pink, at: 0.16s, attack: 3ms, decay: 0.22s, bandpass: [750, 180]}
        - {wave: pink, at: 0.3s, attack: 3ms, decay: 0.1s, bandpass: 450, gain: -9dB, vary: 0.5, repeat: {times: 2, over: 0.22s, scatter: 0.6, fade: -8dB}}
        - {attack: 0.15s, decay: 0.6s, bandpass: 2600, gain: -16dB, tremolo: {rate: 28, depth: 0.8, random: true}}
        - {decay: 4ms, at: 0.18s, gain: -13dB, vary: 0.4, ring: {modes: [1400, 2650, 4300], decay: 60ms}, repeat: {times: 5, over: 0.35s, scatter: 1, fade: -12dB}}
  cloth.rustle:
    bus: foley
    radius: 8
    vary: 0.1
    patch:
      length: 0.5s
      variants: 3
      peak: -18dB
      layers:
        - {wave: pink, attack: 0.12s, hold: 60ms, decay: 0.45s, bandpass: [1400, 3200, 1800], vary: 0.3, tremolo: {rate: 22, depth: 0.8, random: true}}
        - {wave: pink, attack: 90ms, decay: 0.35s, bandpass: 330, gain: -8dB}
        - {wave: crackle, pitch: 700, attack: 0.1s, decay: 0.4s, bandpass: 4200, gain: -8dB}

  charm.cast:
    radius: 35
    vary: 0.02
    patch:
      length: 1.8s
      peak: -7dB
      room: {gain: -6dB, decay: 1.5s, size: 2, tone: 7000}
      layers:
        - {wave: pink, attack: 0.2s, decay: 0.5s, bandpass: [400, 3800], glide: 0.3s, q: 2.5, gain: -4dB}
        - {wave: click, at: 0.19s, ring: {modes: [587, 590, 881, 1584, 2352, 3170], decay: 1.6s, damping: 0.6}}
        - {wave: sine, pitch: [147, 73], glide: 0.15s, at: 0.18s, attack: 8ms, decay: 0.6s, gain: -6dB}
        - {wave: sine, pitch: 4200, at: 0.2s, attack: 2ms, decay: 0.2s, gain: -15dB, vary: 0.7, repeat: {times: 20, over: 0.9s, scatter: 1, bunch: 1.5, fade: -16dB}}

  slowmo.in:
    bus: ui
    patch:
      length: 1.9s
      stereo: true
      peak: -9dB
      room: {gain: -8dB, decay: 1.5s, size: 2.5, tone: 2500}
      layers:
        - {wave: pink, attack: 0.12s, decay: 1.5s, bandpass: [5000, 700, 160], glide: 0.9s, q: 1.8}
        - {wave: sine, pitch: [147, 36.7], glide: 0.7s, at: 60ms, attack: 30ms, hold: 0.2s, decay: 1.5s, drive: 9dB, gain: -11dB}
        - {wave: saw, pitch: [294, 73.4], glide: 0.7s, at: 60ms, attack: 60ms, decay: 1.3s, lowpass: [2000, 200], gain: -9dB}
  slowmo.out:
    bus: ui
    patch:
      length: 0.9s
      stereo: true
      peak: -10dB
      room: {gain: -12dB, decay: 0.5s, size: 1.5}
      layers:
        - {wave: pink, attack: 0.38s, decay: 0.2s, bandpass: [180, 700, 6000], glide: 0.45s, q: 1.8}
        - {wave: sine, pitch: [40, 147], glide: 0.42s, attack: 0.36s, decay: 0.14s, drive: 9dB, gain: -15dB}

  # The interface is tuned to D minor, like the stealth music.
  ui.noticed:
    bus: ui
    patch:
      length: 1.1s
      stereo: true
      peak: -15dB
      room: {gain: -7dB, decay: 0.9s, size: 1.6}
      layers:
        - {wave: triangle, pitch: 880, attack: 8ms, decay: 0.45s, gain: -3dB}
        - {wave: triangle, pitch: 932.3, at: 0.13s, attack: 8ms, decay: 0.9s, tremolo: {rate: 9, depth: 0.4}}
        - {wave: pink, attack: 0.13s, decay: 0.3s, bandpass: [1800, 3700], q: 6, gain: -12dB}
  ui.spotted:
    bus: ui
    patch:
      length: 1.4s
      stereo: true
      peak: -11dB
      drive: 4dB
      room: {gain: -7dB, decay: 1.2s, size: 2}
      layers:
        - {wave: saw, pitch: 587.3, attack: 4ms, hold: 50ms, decay: 0.7s, lowpass: [7000, 900], gain: -4dB}
        - {wave: saw, pitch: 622.3, attack: 4ms, hold: 50ms, decay: 0.7s, lowpass: [7000, 900], gain: -5dB}
        - {wave: saw, pitch: 830.6, attack: 4ms, hold: 50ms, decay: 0.7s, lowpass: [7000, 900], gain: -6dB}
        - {wave: saw, pitch: 73.4, attack: 4ms, hold: 60ms, decay: 0.9s, lowpass: [1500, 150], gain: -1dB}
        - {decay: 0.25s, highpass: 3000, gain: -9dB}
  ui.objective:
    bus: ui
    patch:
      length: 1s
      stereo: true
      peak: -15dB
      room: {gain: -9dB, decay: 0.8s, size: 1.4}
      layers:
        - {wave: click, gain: -2dB, ring: {modes: [880, 2640], decay: 0.35s, damping: 1.2}}
        - {wave: click, at: 0.11s, ring: {modes: [1174.7, 3524], decay: 0.8s, damping: 1.2}}
  ui.complete:
    bus: ui
    patch:
      length: 2s
      stereo: true
      peak: -14dB
      room: {gain: -7dB, decay: 1.5s, size: 1.8}
      layers:
        - {wave: triangle, pitch: 146.8, attack: 30ms, decay: 2s, gain: -3dB}
        - {wave: triangle, pitch: 587.3, attack: 3ms, decay: 1.1s, gain: -2dB}
        - {wave: triangle, pitch: 880, at: 0.11s, attack: 3ms, decay: 1.2s, gain: -3dB}
        - {wave: sine, pitch: 1318.5, at: 0.22s, attack: 3ms, decay: 1.2s, gain: -7dB}
        - {wave: sine, pitch: 1174.7, at: 0.36s, attack: 3ms, decay: 1.7s, gain: -2dB}
  ui.ready:
    bus: ui
    patch:
      length: 0.4s
      peak: -17dB
      room: {gain: -14dB, decay: 0.3s}
      layers:
        - {wave: sine, pitch: [1174.7, 1760], glide: 35ms, attack: 3ms, hold: 25ms, decay: 0.22s}
        - {decay: 6ms, bandpass: 4000, q: 2, gain: -12dB}

  # From far to near: the wash, the patter, single drops, puddles, and drips on sheet metal.
  ambience.rain:
    bus: ambience
    radius: 60
    loop: true
    patch:
      length: 9s
      stereo: true
      peak: -16.5dB
      layers:
        - {wave: pink, highpass: 380, lowpass: 7500, gain: -12dB, tremolo: {rate: 0.45, depth: 0.3, random: true}}
        - {wave: crackle, pitch: 1400, bandpass: 4200, q: 0.6, gain: -2dB}
        - {decay: 10ms, bandpass: 2400, q: 2.5, gain: -2dB, vary: 1.1, repeat: {times: 420, scatter: 1}}
        - {wave: sine, pitch: [1500, 2300], attack: 1ms, decay: 30ms, gain: -13dB, vary: 0.8, repeat: {times: 50, scatter: 1}}
        - {wave: click, gain: -9dB, vary: 0.25, ring: {modes: [540, 1310, 2270], decay: 90ms}, repeat: {times: 21, scatter: 0.9}}
  # A ship's engine far off, wind, water on the quay, a mooring and a buoy's bell.
  ambience.harbour:
    bus: ambience
    radius: 60
    loop: true
    patch:
      length: 14s
      stereo: true
      peak: -19dB
      layers:
        - {wave: brown, highpass: 35, lowpass: 130, gain: -11dB, tremolo: {rate: 0.3, depth: 0.3, random: true}}
        - {wave: pink, bandpass: [380, 620, 450, 760, 380], q: 2.5, gain: -8dB, tremolo: {rate: 0.25, depth: 0.7, random: true}}
        - {wave: pink, attack: 0.45s, decay: 1.8s, bandpass: [280, 800, 1500], q: 1.3, vary: 0.4, tremolo: {rate: 11, depth: 0.7, random: true}, repeat: {times: 7, scatter: 0.6}}
        - {wave: sine, pitch: [260, 470], attack: 6ms, decay: 0.11s, gain: -13dB, vary: 0.7, repeat: {times: 30, scatter: 1}}
        - {wave: saw, pitch: [19, 38, 26], at: 2s, attack: 0.3s, hold: 0.3s, decay: 0.4s, bandpass: 520, q: 9, gain: -12dB, vary: 0.3, repeat: {times: 2, scatter: 0.5}}
        - {wave: click, at: 6s, gain: -12dB, ring: {modes: [440, 442, 523, 880, 1187], decay: 3.5s}, repeat: {times: 2, over: 3.4s, fade: -10dB}}
  thunder:
    bus: ambience
    radius: 2000
    vary: 0.1
    patch:
      length: 6s
      stereo: true
      peak: -6dB
      layers:
        - {wave: crackle, pitch: [3000, 300], attack: 50ms, decay: 1.8s, lowpass: [4000, 600], drive: 10dB, gain: -7dB, tremolo: {rate: 14, depth: 0.8, random: true}}
        - {wave: pink, at: 0.1s, attack: 0.16s, decay: 2.2s, highpass: 45, lowpass: [400, 900, 300, 160], vary: 0.5,
           tremolo: {rate: 12, depth: 0.7, random: true}, repeat: {times: 9, over: 3.4s, scatter: 0.8, bunch: 1.7, fade: -18dB}}
        - {wave: brown, attack: 0.5s, hold: 0.9s, decay: 7s, highpass: 28, lowpass: [260, 90], gain: -2dB, tremolo: {rate: 4, depth: 0.7, random: true}}
  alarm:
    radius: 90
    loop: true
    patch:
      length: 1.25s
      peak: -13dB
      room: {gain: -4dB, decay: 1.6s, size: 3.5, tone: 2500}
      layers:
        - {wave: saw, pitch: [350, 540, 587], glide: 0.5s, attack: 50ms, hold: 0.55s, decay: 0.2s, bandpass: 1200, q: 1.6}
        - {wave: square, pitch: [352, 543, 591], glide: 0.5s, attack: 50ms, hold: 0.55s, decay: 0.2s, lowpass: 2000, gain: -9dB}
