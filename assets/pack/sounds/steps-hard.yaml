format: 1

# Footsteps on built ground. Each is a heel, the toe about 70 ms later, and what the ground does about it.
sounds:
  step.concrete:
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
      length: 0.18s
      variants: 6
      loose: 0.2
      peak: -12dB
      drive: 3dB
      layers:
        - {wave: pink, attack: 1ms, decay: 55ms, bandpass: [950, 480], q: 1.2, vary: 0.3} # heel
        - {wave: brown, attack: 2ms, decay: 70ms, highpass: 60, lowpass: 240, gain: -5dB, vary: 0.2}
        - {decay: 18ms, bandpass: 2900, gain: -7dB, vary: 0.4}
        - {wave: pink, at: 72ms, attack: 4ms, decay: 70ms, bandpass: 1400, gain: -5dB, vary: 0.4} # toe
        - {wave: crackle, pitch: 2500, at: 25ms, attack: 40ms, decay: 0.16s, bandpass: 4600, gain: -12dB, vary: 0.3} # grit
  step.asphalt:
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
      length: 0.2s
      variants: 8
      loose: 0.2
      peak: -14.5dB
      drive: 3dB
      layers:
        - {wave: pink, attack: 2ms, decay: 70ms, bandpass: [600, 300], vary: 0.3}
        - {wave: brown, attack: 3ms, decay: 80ms, highpass: 55, lowpass: 190, gain: -3dB, vary: 0.2}
        - {wave: pink, at: 80ms, attack: 8ms, decay: 80ms, bandpass: 900, gain: -7dB, vary: 0.4}
        - {wave: crackle, pitch: [5000, 900], attack: 20ms, hold: 60ms, decay: 0.17s, bandpass: 3200, gain: -7dB, vary: 0.4}
  step.tiles:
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
      length: 0.19s
      variants: 6
      loose: 0.2
      peak: -12dB
      layers:
        - {decay: 5ms, vary: 0.25, ring: {modes: [1180, 1930, 2870, 4300], decay: 45ms, damping: 0.3}}
        - {wave: pink, decay: 35ms, bandpass: 520, q: 1.5, gain: -5dB, vary: 0.3}
        - {at: 85ms, decay: 7ms, gain: -7dB, vary: 0.3, ring: {modes: [1500, 2450, 3700], decay: 35ms}}
        # the sole squeaks
        - {wave: sine, pitch: [2300, 3100, 2700], at: 0.1s, attack: 15ms, decay: 70ms, gain: -25dB, vary: 0.35, vibrato: {rate: 70, depth: 1, random: true}}
  step.stone:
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
      length: 0.19s
      variants: 6
      loose: 0.2
      peak: -12dB
      layers:
        - {decay: 7ms, vary: 0.35, ring: {modes: [410, 760, 1290, 2100], decay: 38ms, damping: 0.4}}
        - {wave: brown, attack: 1ms, decay: 60ms, highpass: 70, lowpass: 300, gain: -4dB}
        - {at: 40ms, attack: 45ms, decay: 0.11s, bandpass: [2200, 3400], q: 1.6, gain: -11dB, vary: 0.3, tremolo: {rate: 110, depth: 0.9, random: true}}
        - {at: 95ms, decay: 6ms, gain: -7dB, vary: 0.5, ring: {modes: [900, 1700, 2900], decay: 25ms}, repeat: {times: 2, over: 50ms, scatter: 1}}
  step.metal:
    caption: Footsteps
    urgency: low
    caption_of: enemies
    category: footstep
    bus: foley
    radius: 30
    priority: 20
    reverb: 0.6
    vary: 0.04
    vary_gain: 2dB
    patch:
      length: 0.32s
      variants: 8
      loose: 0.2
      peak: -12.5dB
      layers:
        - {wave: pink, attack: 1ms, decay: 50ms, bandpass: 700, gain: -5dB, vary: 0.3}
        - {decay: 14ms, lowpass: 900, gain: -3dB, vary: 0.15, ring: {modes: [96, 163, 241, 337], decay: 0.3s}}
        - {decay: 10ms, vary: 0.15, ring: {modes: [487, 733, 1091, 1523, 1987, 2693, 3511], decay: 0.48s, damping: 0.45}}
        # the plate rattles in its frame
        - {at: 70ms, decay: 5ms, gain: -6dB, vary: 0.1, ring: {modes: [1270, 2180, 3370, 4830], decay: 90ms},
           repeat: {times: 3, over: 0.1s, scatter: 0.7, fade: -14dB}}
  step.wood:
    caption: Footsteps
    urgency: low
    caption_of: enemies
    category: footstep
    bus: foley
    radius: 24
    priority: 20
    reverb: 0.6
    vary: 0.05
    vary_gain: 2dB
    patch:
      length: 0.2s
      variants: 6
      loose: 0.2
      peak: -12dB
      layers:
        - {decay: 14ms, lowpass: 1600, vary: 0.22, ring: {modes: [118, 197, 311, 463, 689], decay: 0.16s, damping: 0.6}}
        - {wave: pink, decay: 30ms, bandpass: 1300, gain: -7dB, vary: 0.3}
        - {at: 78ms, decay: 22ms, gain: -6dB, vary: 0.25, ring: {modes: [205, 371, 590, 1010], decay: 90ms}}
        # the board creaks
        - {wave: saw, pitch: [45, 110, 70], at: 60ms, attack: 50ms, decay: 0.15s, highpass: 500, gain: -19dB, vary: 0.5,
           ring: {modes: [640, 1130, 1790], decay: 30ms}}
  step.carpet:
    caption: Footsteps
    urgency: low
    caption_of: enemies
    category: footstep
    bus: foley
    radius: 14
    priority: 20
    reverb: 0.3
    vary: 0.05
    vary_gain: 2dB
    patch:
      length: 0.2s
      variants: 6
      loose: 0.2
      peak: -18.5dB
      layers:
        - {wave: brown, attack: 9ms, decay: 0.11s, highpass: 70, lowpass: 280, vary: 0.3}
        - {wave: pink, at: 85ms, attack: 14ms, decay: 90ms, bandpass: 380, gain: -4dB, vary: 0.3}
        - {wave: pink, at: 20ms, attack: 60ms, decay: 0.15s, bandpass: 1900, gain: -16dB, vary: 0.3, tremolo: {rate: 70, depth: 0.6, random: true}}
  step.glass:
    caption: Glass crunches
    urgency: low
    category: footstep
    bus: foley
    radius: 26
    priority: 20
    reverb: 0.6
    vary: 0.05
    vary_gain: 2dB
    patch:
      length: 0.4s
      variants: 6
      loose: 0.2
      peak: -14dB
      layers:
        - {wave: pink, attack: 1ms, decay: 50ms, bandpass: [750, 400], gain: -5dB, vary: 0.3}
        - {wave: crackle, pitch: [2600, 400], attack: 8ms, hold: 70ms, decay: 0.13s, bandpass: 4200, q: 2, drive: 8dB, gain: -3dB, vary: 0.3}
        - {wave: click, at: 4ms, vary: 0.55, ring: {modes: [3300, 5350, 7900], decay: 70ms}, repeat: {times: 9, over: 0.15s, scatter: 1, fade: -6dB}}
        - {wave: click, at: 0.14s, gain: -11dB, vary: 0.5, ring: {modes: [4700, 7600], decay: 0.11s}, repeat: {times: 3, over: 0.14s, scatter: 1}}
  step.ice:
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
      length: 0.27s
      variants: 6
      loose: 0.2
      peak: -12.5dB
      layers:
        - {decay: 6ms, gain: -2dB, vary: 0.3, ring: {modes: [620, 1480, 2650], decay: 40ms}}
        - {wave: brown, attack: 2ms, decay: 70ms, highpass: 70, lowpass: 260, gain: -6dB}
        - {at: 30ms, attack: 50ms, decay: 0.15s, bandpass: [5200, 7500], q: 1.5, gain: -10dB, vary: 0.2, tremolo: {rate: 130, depth: 0.7, random: true}}
        # a crack runs through the sheet
        - {wave: sine, pitch: [3400, 900, 520], at: 60ms, decay: 0.17s, gain: -13dB, vary: 0.5, repeat: {times: 2, over: 70ms, scatter: 1}}
