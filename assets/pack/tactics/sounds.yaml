format: 1
content: [reactions.yaml]

sounds:
  ambience.farmland: # a breeze, a brook, crickets and two birds
    bus: ambience
    loop: true
    patch:
      length: 13s
      stereo: true
      peak: -11dB
      layers:
        - {wave: pink, bandpass: [420, 700, 500, 820, 420], gain: -3dB, tremolo: {rate: 0.3, depth: 0.6, random: true}}
        - {wave: pink, bandpass: 1900, q: 1.2, gain: -9dB, tremolo: {rate: 17, depth: 0.7, random: true}}
        - {wave: sine, pitch: [600, 1100], attack: 4ms, decay: 60ms, gain: -17dB, vary: 0.7, repeat: {times: 110, scatter: 1}}
        - {wave: sine, pitch: 4300, attack: 40ms, hold: 0.2s, decay: 60ms, gain: -23dB, tremolo: {rate: 31, depth: 1}, repeat: {times: 17, scatter: 0.2}}
        - {wave: sine, pitch: [2600, 3700, 2900], at: 1.5s, attack: 10ms, decay: 0.16s, gain: -7dB, vary: 0.15, repeat: {times: 6, over: 1s, scatter: 0.3}}
        - {wave: sine, pitch: [3300, 2200], at: 8s, attack: 20ms, decay: 0.35s, gain: -9dB, vary: 0.1, repeat: {times: 3, over: 1.2s}}
  watch.stop:
    bus: ui
    patch:
      length: 1.6s
      peak: -7dB
      room: {gain: -10dB, decay: 1.3s, size: 2}
      layers:
        - {decay: 4ms, ring: {modes: [1900, 3100, 4700], decay: 60ms}, repeat: {times: 2, over: 0.14s}}
        - {wave: sine, pitch: [130, 55], attack: 8ms, decay: 1.2s, gain: -2dB}
  watch.ticks:
    bus: ui
    loop: true
    patch:
      length: 1s
      peak: -15dB
      layers:
        - {decay: 3ms, ring: {modes: [2300, 3900, 5200], decay: 35ms}, repeat: {times: 2}}
        - {at: 0.25s, decay: 3ms, gain: -4dB, ring: {modes: [1750, 3100, 4400], decay: 35ms}, repeat: {times: 2, over: 1s}}
  watch.start:
    bus: ui
    patch:
      length: 1.4s
      peak: -7dB
      room: {gain: -12dB, decay: 0.9s}
      layers:
        - {decay: 4ms, ring: {modes: [1700, 2900, 4300], decay: 70ms}}
        - {wave: click, at: 40ms, gain: -3dB, ring: {modes: [1568, 2352, 4210], decay: 1.1s}}
        - {wave: pink, decay: 90ms, bandpass: 1500, gain: -6dB, repeat: {times: 9, over: 0.4s, fade: -8dB}}
  typewriter.line:
    bus: ui
    vary: 0.05
    patch:
      length: 0.6s
      variants: 3
      peak: -9dB
      layers:
        - {decay: 9ms, vary: 0.15, ring: {modes: [620, 1480, 2700, 4100], decay: 40ms}, repeat: {times: 5, over: 0.36s, scatter: 0.5}}
        - {wave: pink, decay: 30ms, lowpass: 500, gain: -5dB, repeat: {times: 5, over: 0.36s}}
  throw.swish:
    bus: foley
    radius: 40
    patch:
      length: 0.4s
      peak: -10dB
      layers: [{wave: pink, attack: 50ms, decay: 0.25s, bandpass: [700, 2400, 1100], q: 2}]
  throw.whirr:
    radius: 40
    patch:
      length: 0.5s
      peak: -8dB
      layers:
        - {wave: pink, attack: 30ms, hold: 0.15s, decay: 0.2s, bandpass: [2800, 1500], q: 3, tremolo: {rate: 24, depth: 0.9}}
        - {wave: click, gain: -12dB, ring: {modes: [3400, 5300], decay: 0.35s}}
  stone.clatter:
    radius: 40
    patch:
      length: 0.7s
      peak: -6dB
      layers:
        - {decay: 8ms, vary: 0.25, ring: {modes: [780, 1330, 2150], decay: 50ms}, repeat: {times: 4, over: 0.45s, fade: -14dB}}
        - {wave: pink, decay: 80ms, lowpass: 500, gain: -4dB}
  spade.clang:
    radius: 45
    patch:
      length: 1s
      peak: -6dB
      layers:
        - {decay: 8ms, ring: {modes: [392, 655, 1040, 1710, 2590], decay: 0.7s, damping: 0.5}}
        - {wave: sine, pitch: [160, 70], decay: 0.14s, gain: -2dB}
  satchel.fuse:
    radius: 40
    patch:
      length: 1.3s
      peak: -12dB
      layers:
        - {attack: 30ms, hold: 1s, decay: 0.2s, bandpass: 5200, tremolo: {rate: 40, depth: 0.6, random: true}}
        - {wave: crackle, pitch: 300, hold: 1s, decay: 0.2s, bandpass: 3000}
  satchel.blast:
    radius: 150
    patch:
      length: 3s
      peak: -5dB
      drive: 12dB
      room: {gain: -9dB, decay: 2.2s, size: 4, tone: 1500}
      layers:
        - {wave: pink, hold: 30ms, decay: 0.8s, lowpass: [7000, 300]}
        - {wave: sine, pitch: [120, 38], glide: 0.3s, decay: 0.9s}
        - {wave: brown, attack: 60ms, decay: 2.4s, highpass: 40, lowpass: 400, gain: -9dB, tremolo: {rate: 9, depth: 0.6, random: true}}
        - {wave: crackle, pitch: [500, 30], at: 0.4s, attack: 0.2s, decay: 1.9s, bandpass: 1800, gain: -16dB}
  shot.long:
    like: shot.rifle
    patch: {length: 2s, variants: 2, room: {gain: -6dB, decay: 2.2s, size: 4}}
  dressing.tie:
    bus: foley
    radius: 40
    patch:
      length: 1s
      peak: -9dB
      layers:
        - {wave: crackle, pitch: [900, 3000], attack: 30ms, hold: 0.15s, decay: 80ms, bandpass: 2600}
        - {wave: triangle, pitch: 784, at: 0.2s, attack: 8ms, decay: 0.5s, gain: -9dB}
        - {wave: triangle, pitch: 1175, at: 0.32s, attack: 8ms, decay: 0.6s, gain: -9dB}
