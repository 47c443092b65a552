format: 1
content: [sounds-strikes.yaml, sounds-blows.yaml, sounds-magic.yaml, reactions.yaml]

# The interface is the temple's: bowls, bells, wood blocks and a great drum, tuned to the music's B minor.

sounds:
  arpg.lock:
    category: ui
    bus: ui
    priority: 90
    patch:
      length: 0.5s
      peak: -19dB
      room: {gain: -12dB, decay: 0.5s}
      layers:
        - {decay: 3ms, gain: -3dB, ring: {modes: [1180, 2750], decay: 45ms}}
        - {wave: click, at: 45ms, ring: {modes: [1480, 4010.8], decay: 0.52s}}
  arpg.unlock:
    category: ui
    bus: ui
    priority: 90
    patch:
      length: 0.21s
      peak: -16dB
      layers:
        - {decay: 4ms, ring: {modes: [880, 2050], decay: 45ms}}
        - {wave: click, at: 40ms, gain: -7dB, ring: {modes: [987.8, 2676.9], decay: 0.2s}}
  arpg.refused:
    category: ui
    bus: ui
    priority: 90
    cooldown: 0.25s
    patch:
      length: 0.15s
      peak: -13dB
      layers:
        - {decay: 7ms, ring: {modes: [390, 930], decay: 60ms}, repeat: {times: 2, over: 0.17s, notes: [0, -2]}}
  # A blade meets a guard that was raised too soon or too late.
  arpg.mistimed:
    category: ui
    bus: ui
    priority: 90
    vary: 0.03
    patch:
      length: 0.13s
      variants: 2
      peak: -13dB
      layers:
        - {decay: 9ms, vary: 0.05, ring: {modes: [466, 494, 1130, 1720], decay: 0.14s}}
        - {decay: 0.13s, bandpass: [3200, 1500], q: 3, gain: -8dB, tremolo: {rate: 80, depth: 0.8, random: true}}
  arpg.evaded:
    category: ui
    bus: ui
    priority: 90
    cooldown: 0.3s
    patch:
      length: 0.65s
      stereo: true
      peak: -17dB
      room: {gain: -8dB, decay: 0.7s, size: 2, tone: 9000}
      layers:
        - {attack: 60ms, decay: 0.38s, bandpass: [2500, 7500], q: 4, pan: [-0.6, 0.6]}
        - {wave: click, at: 50ms, gain: -6dB, ring: {modes: [1975.5, 2963.2], decay: 0.6s}}
  arpg.low-health:
    category: ui
    bus: ui
    priority: 90
    cooldown: 2.6s
    patch:
      length: 2.1s
      peak: -9.5dB
      room: {gain: -10dB, decay: 0.9s, size: 2, tone: 1500}
      layers:
        - {decay: 18ms, lowpass: 700, ring: {modes: [61.7, 98.1, 132, 163.5, 216], decay: 0.42s}, repeat: {times: 8, over: 2.2s, accents: [1, 0.6, 0, 0]}}
  arpg.died:
    category: ui
    bus: ui
    priority: 90
    patch:
      length: 1.95s
      stereo: true
      peak: -14dB
      room: {gain: -6dB, decay: 1.8s, size: 3, tone: 2500}
      layers:
        - {decay: 20ms, lowpass: 1500, ring: {modes: [61.7, 62.9, 148.1, 185.7, 259.1, 364], decay: 2.6s, damping: 0.4}}
        - {wave: saw, pitch: [370, 349.2, 246.9], attack: 0.2s, decay: 1.9s, bandpass: 1100, q: 2, gain: -9dB, vibrato: {rate: 5.5, depth: 0.35}}
  arpg.objective:
    category: ui
    bus: ui
    priority: 90
    patch:
      length: 0.95s
      stereo: true
      peak: -10dB
      room: {gain: -9dB, decay: 1s, size: 2}
      layers:
        - {decay: 5ms, highpass: 250, lowpass: 2600, comb: {pitch: 246.9, decay: 1.1s, tone: 7000}, repeat: {times: 3, over: 0.21s, notes: [0, 7, 12]}}
  arpg.complete:
    category: ui
    bus: ui
    priority: 90
    patch:
      length: 2.25s
      stereo: true
      peak: -18.5dB
      room: {gain: -7dB, decay: 1.4s, size: 2}
      layers:
        - {decay: 5ms, highpass: 250, lowpass: 2600, comb: {pitch: 246.9, decay: 1s, tone: 7000},
           repeat: {times: 6, over: 0.48s, notes: [0, 3, 5, 7, 10, 12]}}
        - {wave: click, at: 0.48s, gain: -2dB, ring: {modes: [493.9, 496.9, 1338.5, 2518.9], decay: 2s}}
  windup.glint:
    caption: Blade rings
    urgency: high
    caption_of: enemies
    category: ability
    radius: 40
    priority: 80
    reverb: 0.7
    vary: 0.03
    patch:
      length: 0.7s
      variants: 2
      peak: -18.5dB
      layers:
        - {attack: 0.25s, decay: 0.2s, highpass: 2500, vary: 0.02, ring: {modes: [2630, 3950, 5410], decay: 0.5s}}
        - {wave: crackle, pitch: 160, attack: 30ms, decay: 0.4s, bandpass: 1300, q: 2, gain: -4dB}
  windup.peril:
    caption: Warning chime
    urgency: high
    caption_of: enemies
    category: ui
    bus: ui
    priority: 90
    patch:
      length: 0.9s
      peak: -10dB
      room: {gain: -9dB, decay: 1s, size: 2}
      layers:
        - {decay: 16ms, lowpass: 900, drive: 8dB, gain: -3dB, ring: {modes: [61.7, 98.1, 132, 178.9, 253], decay: 0.6s}}
        - {wave: click, ring: {modes: [523.3, 554.7, 784.9, 1109.4, 1569.9], decay: 1.1s, damping: 0.4}}
  temple.gong:
    caption: Gong
    urgency: low
    category: other
    radius: 120
    priority: 80
    reverb: 0.7
    patch:
      length: 5s
      peak: -11dB
      layers:
        - {decay: 20ms, lowpass: 2400, ring: {modes: [61.7, 62.4, 124, 170.9, 232.6, 296.2, 391.8, 512.1], decay: 6s, damping: 0.25}}
        # the upper modes bloom after the blow
        - {wave: pink, attack: 0.2s, decay: 0.5s, highpass: 300, gain: -1dB,
           ring: {modes: [523, 611, 823, 1047, 1290, 1660, 2130], decay: 4.6s, damping: 0.4}}
        - {attack: 0.45s, decay: 3.2s, bandpass: [1800, 3400, 1700], q: 4, gain: -11dB, tremolo: {rate: 7, depth: 0.4, random: true}}
  brazier.crackle:
    category: other
    bus: ambience
    radius: 12
    priority: 60
    reverb: 0.4
    loop: true
    patch:
      length: 7s
      peak: -15dB
      layers:
        - {decay: 7ms, bandpass: 2300, q: 2, vary: 1, repeat: {times: 55, scatter: 1}}
        - {wave: crackle, pitch: 35, highpass: 1500, drive: 10dB, gain: -5dB}
        - {wave: pink, highpass: 90, lowpass: 460, gain: -13dB, vibrato: {rate: 4, depth: 5, random: true}, tremolo: {rate: 7, depth: 0.6, random: true}}
  # Snow blown thin over paving.
  step.flagstone:
    caption: Footsteps
    urgency: low
    caption_of: enemies
    category: footstep
    bus: foley
    radius: 22
    priority: 20
    reverb: 0.6
    vary: 0.05
    vary_gain: 2dB
    patch:
      length: 0.24s
      variants: 6
      loose: 0.2
      peak: -17.5dB
      layers:
        - {decay: 7ms, gain: -2dB, vary: 0.3, ring: {modes: [380, 720, 1240], decay: 35ms}}
        - {wave: brown, attack: 3ms, decay: 80ms, highpass: 60, lowpass: 240, gain: -5dB}
        - {wave: crackle, pitch: [2200, 700], at: 10ms, attack: 20ms, hold: 70ms, decay: 0.13s, bandpass: [1100, 1700], q: 2, drive: 6dB, vary: 0.3}
        - {wave: pink, at: 90ms, attack: 5ms, decay: 60ms, bandpass: 1200, gain: -8dB, vary: 0.3}
  step.giant:
    caption: Heavy footsteps
    urgency: low
    caption_of: enemies
    category: footstep
    bus: foley
    radius: 35
    priority: 40
    reverb: 0.6
    vary: 0.05
    vary_gain: 2dB
    patch:
      length: 0.31s
      variants: 5
      loose: 0.2
      peak: -12dB
      layers:
        - {decay: 22ms, lowpass: 700, drive: 6dB, gain: -3dB, vary: 0.2, ring: {modes: [62, 104, 161, 247, 390], decay: 0.28s}}
        - {wave: pink, attack: 2ms, decay: 0.13s, bandpass: [520, 240], gain: -2dB, vary: 0.2}
        - {wave: crackle, pitch: [1500, 300], attack: 10ms, decay: 0.26s, bandpass: 900, q: 1.5, gain: -2dB}
        - {at: 25ms, decay: 4ms, gain: -4dB, vary: 0.3, ring: {modes: [1300, 2150, 3400], decay: 0.12s}, repeat: {times: 5, over: 0.17s, scatter: 1}}
