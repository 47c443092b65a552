format: 1

sounds:
  grenade.pin:
    caption: Grenade pin
    urgency: high
    caption_of: enemies
    category: weapon
    bus: foley
    radius: 14
    priority: 45
    reverb: 0.5
    vary: 0.04
    vary_gain: 1dB
    patch:
      length: 0.55s
      variants: 2
      peak: -20.5dB
      layers:
        - {at: 0.15s, attack: 40ms, decay: 30ms, bandpass: [3000, 5000], q: 4, gain: -6dB}
        - {wave: click, at: 0.22s, vary: 0.05, ring: {modes: [3140, 4720, 7310], decay: 0.35s}}
        - {at: 218ms, decay: 6ms, bandpass: 1500, gain: -4dB}
  grenade.throw:
    category: weapon
    bus: foley
    radius: 12
    priority: 45
    reverb: 0.5
    vary: 0.05
    vary_gain: 1dB
    patch:
      length: 0.37s
      variants: 2
      peak: -21.5dB
      layers:
        - {wave: pink, attack: 60ms, hold: 40ms, decay: 0.3s, glide: 0.22s, bandpass: [1400, 500], q: 1.5, vary: 0.2}
        - {wave: click, at: 50ms, gain: -5dB, vary: 0.1, tremolo: {rate: 30, depth: 0.5}, ring: {modes: [2100, 3900, 6100], decay: 0.2s}} # the lever flies off
  grenade.bounce:
    caption: Grenade bounces
    urgency: high
    category: impact
    radius: 25
    priority: 60
    vary: 0.08
    vary_gain: 2dB
    patch:
      length: 0.11s
      variants: 4
      loose: 0.2
      peak: -12.5dB
      layers:
        - {decay: 8ms, vary: 0.15, ring: {modes: [640, 1480, 2330, 3810], decay: 0.12s}}
        - {wave: pink, decay: 50ms, highpass: 80, lowpass: 700, gain: -5dB}
  # The crack, the fireball, the ground, splinters whistling away, and grit coming down.
  explosion.frag:
    caption: Explosion
    urgency: high
    category: impact
    radius: 160
    priority: 75
    reverb: 0.7
    vary: 0.06
    vary_gain: 1dB
    patch:
      length: 2s
      variants: 3
      loose: 0.15
      peak: -11.5dB
      drive: 11dB
      layers:
        - {hold: 4ms, decay: 55ms, highpass: 1500, gain: 1dB}
        - {wave: pink, hold: 35ms, decay: 0.8s, highpass: 70, lowpass: [8000, 900, 240], vary: 0.25}
        - {wave: sine, pitch: [120, 38], hold: 15ms, decay: 0.45s, glide: 0.2s, gain: -9dB, vary: 0.2}
        - {wave: pink, at: 80ms, attack: 0.1s, decay: 2.7s, highpass: 45, lowpass: [520, 150], gain: -10dB, tremolo: {rate: 9, depth: 0.7, random: true}}
        - {at: 30ms, attack: 10ms, decay: 0.38s, bandpass: [5200, 1900], q: 25, gain: -23dB, vary: 0.5, repeat: {times: 4, over: 0.16s, scatter: 1}}
        - {wave: crackle, pitch: [500, 20], at: 0.45s, attack: 0.25s, decay: 1.7s, bandpass: 2300, gain: -16dB}
        - {at: 0.6s, decay: 12ms, bandpass: 900, q: 3, gain: -22dB, vary: 0.9, repeat: {times: 16, over: 1.3s, scatter: 1, bunch: 1.4, fade: -12dB}}
  breach.fuse:
    caption: Charge beeps
    urgency: high
    category: weapon
    bus: foley
    radius: 18
    priority: 70
    reverb: 0.5
    vary_gain: 1dB
    patch:
      length: 3s
      peak: -18dB
      layers:
        - {wave: pink, at: 0.55s, decay: 70ms, highpass: 70, lowpass: 900, gain: 3dB}
        - {at: 0.6s, attack: 60ms, decay: 0.15s, bandpass: 3000, gain: -8dB, tremolo: {rate: 120, depth: 0.8, random: true}}
        - {wave: sine, pitch: 2350, at: 1s, attack: 1ms, hold: 40ms, decay: 30ms, gain: -7dB, repeat: {times: 3, over: 0.9s}}
        - {wave: sine, pitch: 2350, at: 2.25s, attack: 1ms, hold: 30ms, decay: 20ms, gain: -6dB, repeat: {times: 5, over: 0.65s}}
  # Sharper and shorter than a grenade, and then the door lands in pieces.
  breach.blast:
    caption: Explosion
    urgency: high
    category: impact
    radius: 120
    priority: 75
    reverb: 0.7
    vary: 0.06
    vary_gain: 1dB
    patch:
      length: 1.65s
      peak: -10dB
      drive: 11dB
      layers:
        - {hold: 6ms, decay: 70ms, highpass: 1800, gain: 2dB}
        - {wave: pink, hold: 25ms, decay: 0.56s, highpass: 80, lowpass: [9000, 1100, 260]}
        - {wave: sine, pitch: [150, 42], decay: 0.38s, glide: 0.14s, gain: -9dB}
        - {wave: crackle, pitch: [3500, 200], at: 10ms, decay: 0.5s, bandpass: 1700, q: 1.5, gain: -5dB}
        - {at: 0.26s, decay: 20ms, gain: -9dB, ring: {modes: [130, 290, 610, 1150], decay: 0.2s}}
        - {at: 0.34s, decay: 12ms, gain: -14dB, vary: 0.8, ring: {modes: [480, 1020], decay: 60ms},
           repeat: {times: 18, over: 1.2s, scatter: 0.9, bunch: 1.4, fade: -14dB}}
        - {wave: pink, at: 60ms, attack: 80ms, decay: 1.5s, highpass: 45, lowpass: [420, 140], gain: -15dB, tremolo: {rate: 10, depth: 0.6, random: true}}
  breach.kick:
    caption: Door kicked in
    category: impact
    radius: 35
    priority: 70
    vary: 0.08
    vary_gain: 2dB
    patch:
      length: 0.35s
      variants: 2
      loose: 0.2
      peak: -11dB
      drive: 6dB
      layers:
        - {wave: brown, decay: 0.17s, highpass: 45, lowpass: 260, gain: -2dB}
        - {decay: 25ms, vary: 0.1, ring: {modes: [150, 310, 680, 1270], decay: 0.18s}}
        - {wave: crackle, pitch: 900, decay: 0.25s, highpass: 1200, gain: -3dB}
        - {at: 40ms, decay: 4ms, gain: -10dB, ring: {modes: [2100, 3400, 5200], decay: 0.2s}}
        - {at: 0.17s, decay: 15ms, gain: -5dB, vary: 0.1, ring: {modes: [120, 270, 540], decay: 0.2s}}
