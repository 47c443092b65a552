format: 1

# Footsteps on loose, wet and growing ground, where the texture is most of the sound.
sounds:
  step.dirt:
    caption: Footsteps
    urgency: low
    caption_of: enemies
    category: footstep
    bus: foley
    radius: 20
    priority: 20
    reverb: 0.6
    vary: 0.07
    vary_gain: 2dB
    patch:
      length: 0.19s
      variants: 8
      loose: 0.2
      peak: -12dB
      layers:
        - {wave: brown, attack: 4ms, decay: 90ms, highpass: 55, lowpass: 200, gain: -2dB, vary: 0.25}
        - {wave: pink, attack: 4ms, decay: 90ms, bandpass: [520, 280], vary: 0.3}
        - {wave: pink, at: 85ms, attack: 10ms, decay: 80ms, bandpass: 750, gain: -8dB, vary: 0.4}
        - {wave: crackle, pitch: [3500, 500], attack: 20ms, hold: 70ms, decay: 0.19s, bandpass: 2000, gain: -5dB, vary: 0.35}
  step.gravel:
    caption: Footsteps
    urgency: low
    caption_of: enemies
    category: footstep
    bus: foley
    radius: 26
    priority: 20
    reverb: 0.6
    vary: 0.05
    vary_gain: 2dB
    patch:
      length: 0.36s
      variants: 6
      loose: 0.2
      peak: -12dB
      layers:
        - {wave: brown, attack: 5ms, decay: 80ms, highpass: 60, lowpass: 220, gain: -9dB}
        - {decay: 7ms, bandpass: 1900, q: 3, vary: 0.9, repeat: {times: 34, over: 90ms, scatter: 1, bunch: 1.3, fade: -5dB}}
        - {at: 105ms, decay: 6ms, bandpass: 2700, q: 3, gain: -2dB, vary: 0.8, repeat: {times: 30, over: 0.17s, scatter: 1, bunch: 1.6, fade: -16dB}}
        - {wave: crackle, pitch: [4000, 600], attack: 15ms, hold: 0.11s, decay: 0.15s, bandpass: 3800, gain: -8dB}
  step.sand:
    caption: Footsteps
    urgency: low
    caption_of: enemies
    category: footstep
    bus: foley
    radius: 16
    priority: 20
    reverb: 0.4
    vary: 0.05
    vary_gain: 2dB
    patch:
      length: 0.32s
      variants: 6
      loose: 0.2
      peak: -16dB
      layers:
        - {wave: brown, attack: 22ms, decay: 0.13s, highpass: 60, lowpass: 230, gain: -5dB, vary: 0.2}
        - {wave: pink, attack: 30ms, decay: 0.13s, bandpass: [800, 1300], q: 1.2, gain: -2dB, vary: 0.25, tremolo: {rate: 160, depth: 0.6, random: true}}
        - {at: 95ms, attack: 45ms, decay: 0.19s, bandpass: [3800, 6200], gain: -7dB, vary: 0.2, tremolo: {rate: 240, depth: 0.5, random: true}}
  step.mud:
    caption: Footsteps
    urgency: low
    caption_of: enemies
    category: footstep
    bus: foley
    radius: 20
    priority: 20
    reverb: 0.6
    vary: 0.05
    vary_gain: 2dB
    patch:
      length: 0.38s
      variants: 6
      loose: 0.2
      peak: -12dB
      layers:
        - {wave: brown, attack: 6ms, decay: 0.1s, highpass: 60, lowpass: 260, gain: -3dB}
        - {wave: pink, attack: 8ms, decay: 0.13s, bandpass: [900, 330], q: 5, vary: 0.35, tremolo: {rate: 60, depth: 0.8, random: true}}
        - {wave: crackle, pitch: [500, 1400], at: 0.12s, attack: 90ms, decay: 70ms, bandpass: [450, 1700], q: 6, gain: -2dB, vary: 0.3} # the boot is sucked free
        - {wave: sine, pitch: [280, 720], at: 215ms, attack: 3ms, decay: 45ms, gain: -10dB, vary: 0.6, repeat: {times: 2, over: 60ms, scatter: 1}}
  step.grass:
    caption: Footsteps
    urgency: low
    caption_of: enemies
    category: footstep
    bus: foley
    radius: 18
    priority: 20
    reverb: 0.4
    vary: 0.07
    vary_gain: 2dB
    patch:
      length: 0.32s
      variants: 6
      loose: 0.2
      peak: -17.5dB
      layers:
        - {wave: brown, attack: 8ms, decay: 0.1s, highpass: 60, lowpass: 260, gain: -3dB, vary: 0.2}
        - {wave: pink, attack: 35ms, decay: 0.13s, bandpass: [2200, 3800], gain: -4dB, vary: 0.3, tremolo: {rate: 45, depth: 0.7, random: true}}
        - {wave: pink, at: 0.1s, attack: 40ms, decay: 0.17s, bandpass: [3000, 5200], gain: -7dB, vary: 0.3, tremolo: {rate: 60, depth: 0.7, random: true}}
        - {wave: crackle, pitch: [1800, 300], attack: 25ms, hold: 60ms, decay: 0.24s, bandpass: 5000, gain: -5dB}
  step.straw:
    caption: Footsteps
    urgency: low
    caption_of: enemies
    category: footstep
    bus: foley
    radius: 20
    priority: 20
    reverb: 0.4
    vary: 0.05
    vary_gain: 2dB
    patch:
      length: 0.33s
      variants: 6
      loose: 0.2
      peak: -15dB
      layers:
        - {wave: brown, attack: 10ms, decay: 90ms, highpass: 60, lowpass: 240, gain: -9dB}
        - {attack: 70ms, hold: 60ms, decay: 0.24s, bandpass: [4200, 6500, 3600], gain: -5dB, vary: 0.25, tremolo: {rate: 32, depth: 0.85, random: true}}
        - {at: 15ms, decay: 4ms, vary: 0.7, ring: {modes: [1500, 3200], decay: 14ms}, repeat: {times: 9, over: 0.2s, scatter: 1, fade: -8dB}} # stalks snap
  step.snow:
    caption: Footsteps
    urgency: low
    caption_of: enemies
    category: footstep
    bus: foley
    radius: 18
    priority: 20
    reverb: 0.3
    vary: 0.07
    vary_gain: 2dB
    patch:
      length: 0.31s
      variants: 6
      loose: 0.2
      peak: -16dB
      layers:
        - {wave: brown, attack: 12ms, decay: 0.14s, highpass: 60, lowpass: 240, gain: -7dB}
        - {wave: crackle, pitch: [1600, 450], attack: 25ms, hold: 50ms, decay: 0.11s, bandpass: [650, 1050], q: 2.5, drive: 8dB, vary: 0.25}
        - {wave: crackle, pitch: [900, 2000], at: 115ms, attack: 25ms, hold: 25ms, decay: 0.1s, bandpass: [1000, 1500], q: 3.5, drive: 8dB, gain: -3dB,
           vary: 0.25}
        - {wave: crackle, pitch: [5000, 1200], attack: 20ms, hold: 0.1s, decay: 0.2s, bandpass: 3400, gain: -7dB}
  step.water:
    caption: Splashing
    urgency: low
    category: footstep
    bus: foley
    radius: 26
    priority: 20
    reverb: 0.6
    vary: 0.07
    vary_gain: 2dB
    patch:
      length: 0.5s
      variants: 6
      loose: 0.2
      peak: -14dB
      layers:
        - {wave: pink, attack: 3ms, decay: 90ms, bandpass: [350, 900], q: 1.4, gain: -3dB, vary: 0.3}
        - {at: 10ms, attack: 30ms, decay: 0.38s, bandpass: [1500, 4200], vary: 0.3, tremolo: {rate: 55, depth: 0.85, random: true}}
        - {wave: sine, pitch: [520, 900], at: 30ms, attack: 2ms, decay: 55ms, gain: -7dB, vary: 0.8, repeat: {times: 6, over: 0.2s, scatter: 1}}
        - {wave: sine, pitch: [2000, 3000], at: 0.1s, decay: 25ms, gain: -11dB, vary: 0.8, repeat: {times: 18, over: 0.3s, scatter: 1, fade: -14dB}}
