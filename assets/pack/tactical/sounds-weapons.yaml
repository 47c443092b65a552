format: 1

# The squad's carbine is tight and bright, and the militia's rifle slow and hollow, so the ear can tell who is firing.
sounds:
  shot.kr7:
    caption: Gunfire
    caption_of: enemies
    category: weapon
    radius: 140
    priority: 80
    reverb: 1.3
    vary: 0.03
    vary_gain: 1dB
    patch:
      length: 0.5s
      variants: 8
      loose: 0.12
      peak: -14dB
      drive: 14dB
      layers:
        - {hold: 2ms, decay: 16ms, highpass: 3000, gain: 3dB}
        - {wave: pink, hold: 8ms, decay: 0.11s, highpass: 130, lowpass: [9500, 900], vary: 0.3}
        - {wave: sine, pitch: [210, 62], decay: 0.11s, glide: 45ms, gain: -8dB, vary: 0.3}
        - {decay: 10ms, gain: -7dB, vary: 0.25, ring: {modes: [230, 410, 660], decay: 60ms}}
        - {at: 44ms, decay: 6ms, gain: -10dB, vary: 0.06, ring: {modes: [1120, 2040, 3310, 4870], decay: 55ms}} # the bolt
        - {at: 50ms, decay: 15ms, gain: -25dB, vary: 0.04, comb: {pitch: 410, decay: 0.17s, tone: 5000}} # the buffer's spring
        - {wave: pink, at: 25ms, attack: 30ms, decay: 0.75s, bandpass: [1400, 380], gain: -19dB, tremolo: {rate: 15, depth: 0.6, random: true}}
  shot.militia-rifle:
    caption: Gunfire
    caption_of: enemies
    category: weapon
    radius: 140
    priority: 65
    reverb: 1.3
    vary: 0.05
    vary_gain: 1dB
    patch:
      length: 0.75s
      variants: 6
      loose: 0.12
      peak: -17.5dB
      drive: 12dB
      layers:
        - {hold: 1ms, decay: 16ms, highpass: 1800, gain: -3dB}
        - {wave: pink, hold: 18ms, decay: 0.17s, highpass: 110, lowpass: [4200, 420], vary: 0.3}
        - {decay: 16ms, gain: -3dB, vary: 0.2, ring: {modes: [165, 290, 470, 760], decay: 0.11s}}
        - {at: 66ms, decay: 11ms, gain: -12dB, vary: 0.08, ring: {modes: [560, 1010, 1790, 2830], decay: 80ms}} # a heavy carrier in a loose receiver
        - {wave: pink, at: 30ms, attack: 45ms, decay: 0.95s, highpass: 70, lowpass: [900, 260], gain: -16dB, tremolo: {rate: 10, depth: 0.7, random: true}}
  # A bullet that goes by the ear: its crack, then the air closing.
  shot.flyby:
    caption: Bullets whizz past
    category: impact
    radius: 32
    priority: 55
    vary: 0.12
    vary_gain: 2dB
    cooldown: 0.26s
    patch:
      length: 0.18s
      variants: 5
      loose: 0.2
      stereo: true
      peak: -18.5dB
      layers:
        - {decay: 7ms, highpass: 2500, gain: -1dB, pan: 0.5}
        - {attack: 28ms, decay: 0.17s, bandpass: [5200, 1300], q: 3, vary: 0.4, pan: [0.6, -0.6], comb: {pitch: [2200, 500], decay: 6ms}}
  weapon.rifle-reload:
    caption: Reloading
    caption_of: enemies
    category: weapon
    bus: foley
    radius: 16
    priority: 70
    reverb: 0.5
    vary: 0.02
    vary_gain: 1dB
    patch:
      length: 2s
      variants: 2
      peak: -13dB
      layers:
        - {wave: pink, attack: 0.12s, decay: 0.3s, bandpass: 1600, gain: -18dB, tremolo: {rate: 25, depth: 0.8, random: true}}
        - {at: 0.43s, decay: 4ms, gain: -8dB, ring: {modes: [2350, 3720, 5480], decay: 35ms}}
        - {at: 0.46s, attack: 40ms, decay: 0.18s, bandpass: [2600, 1400], q: 3, gain: -12dB, tremolo: {rate: 90, depth: 0.7, random: true}}
        - {wave: crackle, pitch: 2500, at: 0.75s, attack: 30ms, hold: 60ms, decay: 90ms, bandpass: 3000, gain: -15dB} # a pouch's flap
        - {wave: pink, at: 0.8s, attack: 0.12s, decay: 0.4s, bandpass: 1900, gain: -18dB, tremolo: {rate: 30, depth: 0.8, random: true}}
        - {at: 1.24s, attack: 90ms, decay: 50ms, bandpass: [1400, 2600], q: 3, gain: -13dB}
        - {at: 1.37s, decay: 14ms, gain: -1dB, vary: 0.06, ring: {modes: [380, 890, 1640, 2890, 4370], decay: 80ms}}
        - {at: 1.73s, decay: 10ms, vary: 0.06, ring: {modes: [620, 1310, 2470, 3950, 5600], decay: 0.11s}, repeat: {times: 2, over: 45ms}}
  # A steel magazine is rocked out and in, and the bolt is hauled back and let fly.
  weapon.militia-reload:
    caption: Reloading
    caption_of: enemies
    category: weapon
    bus: foley
    radius: 18
    priority: 45
    reverb: 0.5
    vary: 0.02
    vary_gain: 1dB
    patch:
      length: 2.15s
      peak: -13.5dB
      layers:
        - {at: 0.2s, decay: 9ms, gain: -5dB, ring: {modes: [690, 1420, 2380], decay: 70ms}, repeat: {times: 2, over: 0.17s}}
        - {wave: pink, at: 0.55s, attack: 0.13s, decay: 0.4s, bandpass: 1500, gain: -18dB, tremolo: {rate: 25, depth: 0.8, random: true}}
        - {at: 1.15s, decay: 6ms, gain: -9dB, ring: {modes: [980, 1900, 3100], decay: 50ms}}
        - {at: 1.3s, decay: 16ms, ring: {modes: [290, 640, 1210, 2150], decay: 0.11s}}
        - {at: 1.65s, attack: 0.11s, decay: 30ms, bandpass: [900, 2200], q: 4, gain: -8dB, tremolo: {rate: 85, depth: 0.8}}
        - {at: 1.86s, decay: 18ms, ring: {modes: [350, 760, 1380, 2470, 3900], decay: 0.15s}}
  weapon.sights:
    category: weapon
    bus: foley
    radius: 5
    priority: 45
    reverb: 0.5
    vary: 0.06
    vary_gain: 1dB
    patch:
      length: 0.22s
      variants: 3
      loose: 0.15
      peak: -24dB
      layers:
        - {wave: pink, attack: 70ms, decay: 0.16s, bandpass: [900, 2200], vary: 0.2, tremolo: {rate: 40, depth: 0.6, random: true}}
        - {at: 0.14s, decay: 4ms, gain: -5dB, vary: 0.1, ring: {modes: [1500, 2900], decay: 30ms}}
  weapon.sights-down:
    category: weapon
    bus: foley
    radius: 5
    priority: 45
    reverb: 0.5
    vary: 0.06
    vary_gain: 1dB
    patch:
      length: 0.21s
      variants: 3
      loose: 0.15
      peak: -27dB
      layers:
        - {decay: 3ms, gain: -7dB, vary: 0.1, ring: {modes: [1250, 2300], decay: 25ms}}
        - {wave: pink, attack: 35ms, decay: 0.2s, bandpass: [2000, 750], vary: 0.2, tremolo: {rate: 40, depth: 0.6, random: true}}
