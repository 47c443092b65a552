format: 1

# Lamps, doors, fires and alarms.
sounds:
  # The bulb pops, the arc spits, and the glass reaches the ground half a second later.
  lamp.break:
    caption: Lamp shatters
    category: impact
    radius: 45
    priority: 60
    vary: 0.03
    patch:
      length: 1.4s
      variants: 2
      loose: 0.1
      peak: -9dB
      layers:
        - {wave: pink, decay: 90ms, bandpass: [1300, 300], drive: 10dB, gain: -2dB}
        - {hold: 8ms, decay: 0.3s, highpass: 3000, gain: -3dB, tremolo: {rate: 110, depth: 0.7, random: true}}
        - {wave: saw, pitch: 100, at: 20ms, hold: 0.16s, decay: 0.25s, highpass: 700, drive: 12dB, gain: -13dB, tremolo: {rate: 26, depth: 1, random: true}}
        - {wave: click, vary: 0.6, ring: {modes: [2870, 4630, 7190], decay: 0.16s}, repeat: {times: 12, over: 0.14s, scatter: 1, bunch: 2, fade: -8dB}}
        - {wave: click, at: 0.5s, gain: -7dB, vary: 0.7, ring: {modes: [3910, 6370, 9110], decay: 90ms},
           repeat: {times: 28, over: 0.8s, scatter: 1, bunch: 2, fade: -20dB}}
  lamp.switch:
    caption: Switch clicks
    urgency: low
    caption_of: others
    category: other
    radius: 16
    priority: 30
    vary: 0.03
    cooldown: 60ms
    patch:
      length: 0.18s
      variants: 2
      peak: -13dB
      layers:
        - {decay: 4ms, gain: -8dB, ring: {modes: [2100, 3450], decay: 25ms}}
        - {at: 30ms, decay: 8ms, vary: 0.08, ring: {modes: [190, 520, 1240, 2630, 4100], decay: 90ms}}
        - {wave: saw, pitch: 100, at: 35ms, decay: 0.25s, bandpass: 900, gain: -17dB}
  lamp.hum:
    category: other
    bus: ambience
    radius: 7
    priority: 60
    reverb: 0.4
    loop: true
    patch:
      length: 2s
      peak: -30.5dB
      layers:
        - {wave: sine, pitch: 100, gain: -14dB}
        - {wave: saw, pitch: 100, bandpass: 420, q: 1.5, gain: -3dB, tremolo: {rate: 1.5, depth: 0.25, random: true}}
        - {wave: saw, pitch: 100, bandpass: 3600, q: 1.2, gain: -3dB, tremolo: {rate: 9, depth: 0.6, random: true}}
  # A creak is a slow saw, one tooth for each slip of the hinge, ringing the door.
  door.open:
    caption: Door opens
    caption_of: others
    category: other
    radius: 22
    vary: 0.03
    patch:
      length: 1.2s
      variants: 2
      loose: 0.15
      peak: -9dB
      layers:
        - {decay: 7ms, gain: -6dB, ring: {modes: [780, 1490, 2560, 3920], decay: 70ms}}
        - {at: 0.11s, decay: 14ms, ring: {modes: [142, 263, 590, 1210, 2340], decay: 0.16s}}
        - {wave: saw, pitch: [28, 75, 130, 105, 150, 60], at: 0.22s, attack: 0.2s, hold: 0.35s, decay: 0.35s, highpass: 600, gain: -9dB, vary: 0.2,
           vibrato: {rate: 9, depth: 1.5, random: true}, tremolo: {rate: 11, depth: 0.6, random: true}, ring: {modes: [610, 1070, 1730, 2490], decay: 45ms}}
        - {wave: pink, at: 0.15s, attack: 0.3s, decay: 0.6s, bandpass: 320, gain: -19dB}
  door.close:
    caption: Door closes
    caption_of: others
    category: other
    radius: 28
    vary: 0.03
    patch:
      length: 0.37s
      variants: 2
      loose: 0.1
      peak: -9dB
      layers:
        - {wave: pink, attack: 0.12s, decay: 40ms, bandpass: 350, gain: -20dB}
        - {at: 0.11s, decay: 25ms, lowpass: 1200, gain: -2dB, vary: 0.08, ring: {modes: [71, 142, 209, 263, 415], decay: 0.3s}}
        - {wave: pink, at: 0.11s, decay: 90ms, bandpass: 700}
        - {at: 0.17s, decay: 7ms, gain: -3dB, ring: {modes: [780, 1490, 2560, 3920], decay: 80ms}}
  # Something big burns: the roar of the draught, spitting, and timber giving way.
  ambience.blaze:
    category: other
    bus: ambience
    radius: 14
    priority: 60
    reverb: 0.4
    loop: true
    patch:
      length: 9s
      peak: -14dB
      layers:
        - {wave: pink, highpass: 70, lowpass: 520, gain: -8dB, vibrato: {rate: 3, depth: 6, random: true}, tremolo: {rate: 6, depth: 0.6, random: true}}
        - {bandpass: 3800, gain: -23dB, tremolo: {rate: 13, depth: 0.85, random: true}}
        - {wave: crackle, pitch: 60, bandpass: 2600, q: 0.5, drive: 10dB, gain: -3dB}
        - {decay: 9ms, bandpass: 1500, q: 2, vary: 1.1, repeat: {times: 60, scatter: 1}}
        - {decay: 14ms, gain: -4dB, vary: 0.5, ring: {modes: [260, 590, 1100], decay: 70ms}, repeat: {times: 6, scatter: 1}}
  alarm:
    caption: Alarm
    urgency: high
    category: other
    radius: 90
    priority: 70
    loop: true
    patch:
      length: 1.25s
      peak: -17dB
      layers:
        - {wave: saw, pitch: [350, 540, 587], attack: 50ms, hold: 0.55s, decay: 0.2s, glide: 0.5s, bandpass: 1200, q: 1.6,
           comb: {pitch: 9, decay: 0.7s, tone: 2500}}
        - {wave: square, pitch: [352, 543, 591], attack: 50ms, hold: 0.55s, decay: 0.6s, glide: 0.5s, lowpass: 2000, gain: -9dB}
  thunder:
    caption: Thunder
    urgency: low
    category: other
    bus: ambience
    radius: 2000
    priority: 80
    vary: 0.1
    patch:
      length: 6s
      stereo: true
      peak: -12.5dB
      layers:
        - {wave: crackle, pitch: [3000, 300], attack: 50ms, decay: 1.8s, lowpass: [4000, 600], drive: 10dB, gain: -4dB,
           tremolo: {rate: 14, depth: 0.8, random: true}}
        - {wave: pink, at: 0.1s, attack: 0.16s, decay: 2.2s, highpass: 55, lowpass: [400, 1100, 350, 180], vary: 0.5,
           tremolo: {rate: 12, depth: 0.7, random: true}, repeat: {times: 9, over: 3.4s, scatter: 0.8, bunch: 1.7, fade: -18dB}}
        - {wave: brown, attack: 0.5s, hold: 0.9s, decay: 6s, highpass: 35, lowpass: [260, 90], gain: -4dB, tremolo: {rate: 4, depth: 0.7, random: true}}
