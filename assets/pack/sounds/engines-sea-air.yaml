format: 1

# The loops of the boats and aircraft in vehicles.yaml.
sounds:
  engine.boat.motor:
    category: engine
    priority: 55
    reverb: 0.4
    loop: true
    patch:
      length: 2.4s
      peak: -14.5dB
      layers:
        # a slow twin through a wet exhaust
        - {wave: click, drive: 6dB, ring: {modes: [74, 128, 215, 360], decay: 0.11s}, repeat: {times: 36, scatter: 0.05, accents: [1, 0.7]}}
        - {wave: pink, attack: 4ms, decay: 40ms, bandpass: 420, gain: -8dB, vary: 0.3, repeat: {times: 36, scatter: 0.05}}
        - {wave: sine, pitch: [170, 390], attack: 4ms, decay: 45ms, gain: -9dB, vary: 0.7, repeat: {times: 44, scatter: 1}}
        - {at: 20ms, decay: 4ms, gain: -17dB, vary: 0.1, ring: {modes: [1150, 1900], decay: 20ms}, repeat: {times: 36, over: 2.4s}}
  engine.boat.wash:
    category: engine
    priority: 55
    reverb: 0.4
    loop: true
    patch:
      length: 3.7s
      peak: -17.5dB
      layers:
        - {wave: pink, highpass: 200, bandpass: 1100, tremolo: {rate: 7, depth: 0.5, random: true}}
        - {attack: 0.12s, decay: 0.7s, bandpass: [2600, 4500], gain: -2dB, vary: 0.3, tremolo: {rate: 40, depth: 0.6, random: true},
           repeat: {times: 5, scatter: 0.6}}
        - {wave: brown, attack: 15ms, decay: 0.26s, highpass: 50, lowpass: 260, gain: -1dB, repeat: {times: 5, scatter: 0.6}}
  engine.helicopter.rotor:
    category: engine
    priority: 55
    reverb: 0.4
    loop: true
    patch:
      length: 2s
      peak: -8.5dB
      layers:
        - {wave: sine, pitch: [260, 60], decay: 45ms, glide: 14ms, drive: 5dB, repeat: {times: 36, accents: [1, 0.8, 0.92, 0.75]}} # blade slap
        - {wave: pink, decay: 28ms, highpass: 120, lowpass: [1800, 400], gain: -2dB, vary: 0.08, repeat: {times: 36, accents: [1, 0.8, 0.92, 0.75]}}
        - {wave: pink, attack: 22ms, decay: 45ms, bandpass: 1300, gain: -10dB, repeat: {times: 36}}
        - {wave: saw, pitch: 93, lowpass: 700, gain: -17dB, tremolo: {rate: 18, depth: 0.5}} # the tail rotor
  engine.helicopter.turbine:
    category: engine
    priority: 55
    reverb: 0.4
    loop: true
    patch:
      length: 1.5s
      peak: -28.5dB
      layers:
        - {wave: sine, pitch: 2900, gain: -5dB, vibrato: {rate: 7, depth: 0.05, random: true}}
        - {wave: sine, pitch: 1180, gain: -11dB, fm: {ratio: 2, index: 1}}
        - {bandpass: 4600, q: 1.5}
  engine.plane.motor:
    category: engine
    priority: 55
    reverb: 0.4
    loop: true
    patch:
      length: 2s
      peak: -16dB
      layers:
        # seven cylinders in a ring
        - {wave: click, drive: 10dB, ring: {modes: [105, 205, 350, 590], decay: 36ms},
           repeat: {times: 126, scatter: 0.05, accents: [1, 0.8, 0.95, 0.7, 0.9, 0.85, 0.65]}}
        - {wave: pink, decay: 14ms, bandpass: 1000, gain: -7dB, vary: 0.25, repeat: {times: 126, scatter: 0.1}}
  engine.plane.propeller:
    category: engine
    priority: 55
    reverb: 0.4
    loop: true
    patch:
      length: 2s
      peak: -11dB
      layers:
        - {wave: saw, pitch: 54, highpass: 90, lowpass: 1900, drive: 6dB, vibrato: {rate: 5, depth: 0.06, random: true}, comb: {pitch: 310, decay: 10ms}}
        - {wave: pink, bandpass: 800, gain: -7dB, tremolo: {rate: 54, depth: 0.9}}
  engine.jet.whine:
    category: engine
    priority: 55
    reverb: 0.4
    loop: true
    patch:
      length: 1.5s
      peak: -24dB
      layers:
        - {wave: sine, pitch: 2400, vibrato: {rate: 8, depth: 0.04, random: true}}
        - {wave: sine, pitch: 3730, gain: -6dB, vibrato: {rate: 9, depth: 0.05, random: true}}
        - {wave: saw, pitch: 150, bandpass: 1900, q: 1.5, gain: -1dB, vibrato: {rate: 6, depth: 0.05, random: true}} # the fan's buzz
        - {bandpass: 5200, q: 2, gain: -3dB}
  engine.jet.roar:
    category: engine
    priority: 55
    reverb: 0.4
    loop: true
    patch:
      length: 3.3s
      peak: -10dB
      layers:
        - {wave: pink, highpass: 70, lowpass: 2600, tremolo: {rate: 11, depth: 0.3, random: true}, comb: {pitch: [420, 520, 380, 420], decay: 6ms}}
        - {wave: brown, highpass: 35, lowpass: 160, gain: -3dB, tremolo: {rate: 16, depth: 0.5, random: true}}
        - {wave: crackle, pitch: 420, bandpass: 1100, drive: 10dB, gain: -7dB} # the exhaust tears
  engine.hovercraft.fans:
    category: engine
    priority: 55
    reverb: 0.4
    loop: true
    patch:
      length: 2s
      peak: -12dB
      layers:
        - {wave: saw, pitch: 118, bandpass: 520, q: 1.2, vibrato: {rate: 3, depth: 0.08, random: true}} # two ducted fans, not quite in step
        - {wave: saw, pitch: 121, bandpass: 840, q: 1.5, gain: -3dB, vibrato: {rate: 3, depth: 0.08, random: true}}
        - {bandpass: 2200, gain: -6dB, tremolo: {rate: 118, depth: 0.6}}
  engine.hovercraft.skirt:
    category: engine
    priority: 55
    reverb: 0.4
    loop: true
    patch:
      length: 2.9s
      peak: -15.5dB
      layers:
        - {wave: pink, highpass: 60, lowpass: 520, tremolo: {rate: 13, depth: 0.85, random: true}}
        - {bandpass: 3400, gain: -8dB, tremolo: {rate: 6, depth: 0.5, random: true}}
