format: 1

# Work: digging, building and turning out troops.
sounds:
  war.dig:
    category: other
    bus: foley
    radius: 34
    priority: 25
    reverb: 0.5
    vary: 0.1
    vary_gain: 1.5dB
    cooldown: 0.15s
    patch:
      length: 0.3s
      variants: 5
      loose: 0.25
      peak: -24dB
      layers:
        - {decay: 5ms, vary: 0.25, ring: {modes: [1870, 2930, 4410], decay: 0.3s}, repeat: {times: 2, over: 90ms}}
        - {wave: sine, pitch: [310, 390], attack: 20ms, hold: 70ms, decay: 0.11s, gain: -9dB, vary: 0.15, fm: {ratio: 3.1, index: 4},
           tremolo: {rate: 48, depth: 0.7}}
        - {wave: crackle, pitch: 2500, decay: 0.2s, bandpass: 1500, gain: -3dB}
  war.deliver:
    category: pickup
    bus: foley
    radius: 34
    priority: 25
    reverb: 0.5
    vary_gain: 1.5dB
    cooldown: 0.15s
    patch:
      length: 0.32s
      variants: 3
      loose: 0.2
      peak: -25.5dB
      layers:
        - {decay: 6ms, bandpass: 1500, q: 3, gain: -3dB, vary: 0.7, repeat: {times: 9, over: 0.13s, scatter: 1}}
        - {wave: sine, pitch: 784, at: 70ms, attack: 1ms, decay: 0.19s, fm: {ratio: 3.5, index: 1.2, decay: 90ms},
           repeat: {times: 2, over: 0.12s, notes: [0, 5]}}
  war.groundwork:
    category: ability
    radius: 50
    priority: 55
    reverb: 0.7
    vary: 0.02
    cooldown: 0.2s
    patch:
      length: 2.65s
      peak: -15dB
      layers:
        - {wave: pink, decay: 25ms, lowpass: 700, drive: 6dB, ring: {modes: [62, 110, 190], decay: 0.4s}}
        - {wave: sine, pitch: [70, 150], attack: 0.4s, hold: 1.4s, decay: 0.8s, lowpass: 1400, gain: -13dB, fm: {ratio: 3, index: 4},
           tremolo: {rate: 14, depth: 0.4}}
        - {at: 0.3s, decay: 6ms, gain: -5dB, vary: 0.15, ring: {modes: [640, 1490, 2380], decay: 0.15s}, repeat: {times: 9, over: 2.2s, scatter: 0.4}}
        # welding
        - {wave: crackle, pitch: 2500, at: 0.5s, attack: 20ms, hold: 0.16s, decay: 60ms, bandpass: 4200, gain: -11dB,
           repeat: {times: 3, over: 1.9s, scatter: 0.6}}
  war.complete:
    caption: Building complete
    urgency: low
    category: ability
    radius: 70
    priority: 70
    reverb: 0.7
    cooldown: 0.2s
    patch:
      length: 1.05s
      peak: -19.5dB
      layers:
        - {wave: saw, pitch: [130.8, 523.3], attack: 0.25s, decay: 0.15s, lowpass: [400, 3000], q: 3, gain: -6dB}
        - {at: 0.23s, decay: 12ms, gain: -3dB, ring: {modes: [140, 330, 720], decay: 0.15s}}
        - {wave: sine, pitch: 523.3, at: 0.26s, attack: 2ms, decay: 0.62s, fm: {ratio: 2, index: 2, decay: 0.3s},
           repeat: {times: 3, over: 0.3s, notes: [0, 7, 12]}}
  war.rollout:
    category: other
    radius: 45
    vary: 0.03
    cooldown: 0.2s
    patch:
      length: 0.36s
      variants: 2
      loose: 0.15
      peak: -18.5dB
      layers:
        - {attack: 15ms, decay: 0.38s, bandpass: [4200, 1800], gain: -4dB}
        - {wave: sine, pitch: [180, 420], attack: 30ms, decay: 0.35s, gain: -3dB, vary: 0.1, fm: {ratio: 2, index: 3}}
        - {at: 0.26s, decay: 9ms, gain: -4dB, vary: 0.1, ring: {modes: [210, 520, 1100], decay: 90ms}}
