format: 1

# What the Meridian's and the Thorn's small machines run on.
sounds:
  engine.crawler.motor:
    category: engine
    priority: 55
    reverb: 0.4
    loop: true
    patch:
      length: 1.5s
      peak: -26dB
      layers:
        - {wave: sine, pitch: 140, fm: {ratio: 3, index: 2}, vibrato: {rate: 4, depth: 0.1, random: true}}
        - {wave: saw, pitch: 840, bandpass: 1700, q: 3, gain: -8dB, tremolo: {rate: 28, depth: 0.5}}
        - {decay: 4ms, gain: -3dB, vary: 0.3, ring: {modes: [520, 1300], decay: 25ms}, repeat: {times: 27, scatter: 0.5}}
  engine.strider.legs:
    category: engine
    priority: 55
    reverb: 0.4
    loop: true
    patch:
      length: 1.7s
      peak: -7.5dB
      layers:
        - {decay: 9ms, vary: 0.2, ring: {modes: [170, 390, 860], decay: 80ms}, repeat: {times: 10, scatter: 0.3}}
        - {wave: sine, pitch: [420, 900], attack: 40ms, decay: 70ms, gain: -9dB, vary: 0.25, fm: {ratio: 2, index: 2}, repeat: {times: 10, scatter: 0.3}}
  engine.skimmer.lift:
    category: engine
    priority: 55
    reverb: 0.4
    loop: true
    patch:
      length: 2s
      peak: -23dB
      layers:
        - {wave: sine, pitch: 196, fm: {ratio: 1.5, index: 1.6}, vibrato: {rate: 6, depth: 0.2}, tremolo: {rate: 12, depth: 0.4}}
        - {bandpass: 2400, q: 3, gain: -4dB, comb: {pitch: [600, 900, 600], decay: 8ms}}
  engine.swarm.legs:
    category: engine
    priority: 55
    reverb: 0.4
    loop: true
    patch:
      length: 2.1s
      peak: -8dB
      layers:
        - {decay: 3ms, vary: 0.6, ring: {modes: [1300, 2900], decay: 16ms}, repeat: {times: 80, scatter: 1}}
        - {wave: saw, pitch: 41, bandpass: 620, q: 4, gain: -7dB, vibrato: {rate: 6, depth: 4, random: true}, tremolo: {rate: 5, depth: 0.8, random: true}}
  engine.swarm.wings:
    category: engine
    priority: 55
    reverb: 0.4
    loop: true
    patch:
      length: 1.9s
      peak: -16dB
      layers:
        - {wave: saw, pitch: 165, bandpass: 1100, q: 1.5, vibrato: {rate: 9, depth: 0.5, random: true}, tremolo: {rate: 21, depth: 0.5}}
        - {wave: saw, pitch: 171, bandpass: 2400, q: 3, gain: -6dB, vibrato: {rate: 7, depth: 0.6, random: true}}
