format: 1

# The loops of vehicles.yaml. A piston engine is one strike for each firing, with the cylinders' unevenness as accents.
sounds:
  engine.jeep.low:
    category: engine
    priority: 55
    reverb: 0.4
    loop: true
    patch:
      length: 2s
      peak: -17dB
      layers:
        - {wave: click, drive: 4dB, ring: {modes: [92, 185, 310, 540], decay: 45ms}, repeat: {times: 80, scatter: 0.07, accents: [1, 0.7, 0.9, 0.6]}}
        - {wave: pink, decay: 16ms, bandpass: 520, gain: -8dB, vary: 0.2, repeat: {times: 80, scatter: 0.07}}
        - {at: 6ms, decay: 4ms, gain: -15dB, vary: 0.15, ring: {modes: [1900, 3100], decay: 14ms}, repeat: {times: 80, over: 2s, scatter: 0.2}} # tappets
  engine.jeep.high:
    category: engine
    priority: 55
    reverb: 0.4
    loop: true
    patch:
      length: 1.8s
      peak: -14.5dB
      layers:
        - {wave: click, drive: 8dB, ring: {modes: [133, 250, 420, 690, 1150], decay: 28ms}, repeat: {times: 120, scatter: 0.05, accents: [1, 0.7, 0.9, 0.6]}}
        - {wave: pink, decay: 13ms, bandpass: 1200, gain: -3dB, vary: 0.2, repeat: {times: 120, scatter: 0.05}}
        - {wave: saw, pitch: 400, bandpass: 1600, q: 2, gain: -24dB, vibrato: {rate: 3, depth: 0.1, random: true}}
  engine.truck.low:
    category: engine
    priority: 55
    reverb: 0.4
    loop: true
    patch:
      length: 2s
      peak: -15dB
      layers:
        - {wave: click, drive: 5dB, ring: {modes: [58, 112, 178, 300], decay: 70ms},
           repeat: {times: 78, scatter: 0.05, accents: [1, 0.85, 0.95, 0.7, 0.9, 0.8]}}
        # diesel knock
        - {at: 4ms, decay: 5ms, gain: -6dB, vary: 0.08, ring: {modes: [820, 1380, 2150, 3300], decay: 22ms}, repeat: {times: 78, over: 2s, scatter: 0.15}}
  engine.truck.high:
    category: engine
    priority: 55
    reverb: 0.4
    loop: true
    patch:
      length: 1.8s
      peak: -15dB
      layers:
        - {wave: click, drive: 9dB, ring: {modes: [65, 130, 215, 370, 610], decay: 45ms},
           repeat: {times: 117, scatter: 0.04, accents: [1, 0.85, 0.95, 0.7, 0.9, 0.8]}}
        - {decay: 10ms, bandpass: 1400, gain: -2dB, vary: 0.2, repeat: {times: 117, scatter: 0.1}}
  engine.truck.turbo:
    category: engine
    priority: 55
    reverb: 0.4
    loop: true
    patch:
      length: 1.5s
      peak: -35.5dB
      layers:
        - {wave: sine, pitch: 3000, vibrato: {rate: 6, depth: 0.08, random: true}}
        - {bandpass: 3000, q: 9, gain: -2dB}
  engine.tank.low:
    category: engine
    priority: 55
    reverb: 0.4
    loop: true
    patch:
      length: 2s
      peak: -13dB
      layers:
        - {wave: click, drive: 7dB, ring: {modes: [46, 83, 139, 230], decay: 90ms},
           repeat: {times: 60, scatter: 0.08, accents: [1, 0.6, 0.85, 0.55, 0.95, 0.7]}}
        - {wave: pink, decay: 22ms, bandpass: 520, gain: -4dB, vary: 0.25, repeat: {times: 60, scatter: 0.1}}
  engine.tank.high:
    category: engine
    priority: 55
    reverb: 0.4
    loop: true
    patch:
      length: 1.8s
      peak: -13dB
      layers:
        - {wave: click, drive: 13dB, ring: {modes: [75, 146, 240, 410], decay: 50ms},
           repeat: {times: 90, scatter: 0.05, accents: [1, 0.6, 0.85, 0.55, 0.95, 0.7]}}
        - {wave: pink, decay: 17ms, bandpass: 700, drive: 8dB, gain: -4dB, vary: 0.2, repeat: {times: 90, scatter: 0.1}}
        - {wave: saw, pitch: 620, bandpass: 1240, q: 3, gain: -25dB, vibrato: {rate: 4, depth: 0.1, random: true}} # the cooling fan
  engine.tank.tracks:
    category: engine
    priority: 55
    reverb: 0.4
    loop: true
    patch:
      length: 2.6s
      peak: -9.5dB
      layers:
        - {decay: 7ms, vary: 0.18, ring: {modes: [340, 720, 1290, 2150], decay: 70ms}, repeat: {times: 39, scatter: 0.3, accents: [1, 0.6, 0.8]}} # links
        - {wave: brown, decay: 45ms, highpass: 45, lowpass: 200, gain: -5dB, repeat: {times: 39, scatter: 0.2}}
        # sprockets squeal
        - {wave: sine, pitch: [2300, 2900, 2500], attack: 60ms, hold: 60ms, decay: 0.15s, gain: -15dB, vary: 0.35,
           vibrato: {rate: 35, depth: 0.7, random: true}, repeat: {times: 8, scatter: 1}}
  engine.motorbike.low:
    category: engine
    priority: 55
    reverb: 0.4
    loop: true
    patch:
      length: 2s
      peak: -13dB
      layers:
        # a twin: two beats and a gap
        - {wave: click, drive: 9dB, ring: {modes: [105, 190, 340, 610, 1050], decay: 55ms}, repeat: {times: 80, scatter: 0.03, accents: [1, 0.8, 0, 0, 0]}}
        - {wave: pink, decay: 14ms, highpass: 150, lowpass: 1800, gain: -7dB, vary: 0.1, repeat: {times: 80, scatter: 0.03, accents: [1, 0.8, 0, 0, 0]}}
        - {decay: 3ms, gain: -17dB, vary: 0.1, ring: {modes: [2600, 4200], decay: 12ms}, repeat: {times: 32, scatter: 0.2}}
  engine.motorbike.high:
    category: engine
    priority: 55
    reverb: 0.4
    loop: true
    patch:
      length: 2.5s
      peak: -14.5dB
      layers:
        - {wave: click, drive: 15dB, ring: {modes: [150, 300, 520, 880, 1500, 2400], decay: 32ms, damping: 0.4},
           repeat: {times: 200, scatter: 0.02, accents: [1, 0.8, 0, 0.3]}}
        - {wave: pink, decay: 8ms, bandpass: 1600, gain: -11dB, vary: 0.1, repeat: {times: 200, scatter: 0.02, accents: [1, 0.8, 0, 0]}}
        - {wave: saw, pitch: 400, bandpass: 1600, q: 2, gain: -22dB, vibrato: {rate: 5, depth: 0.08, random: true}} # the gears
  engine.sports-car.low:
    category: engine
    priority: 55
    reverb: 0.4
    loop: true
    patch:
      length: 2s
      peak: -19dB
      layers:
        - {wave: click, drive: 7dB, ring: {modes: [120, 235, 390, 640], decay: 34ms},
           repeat: {times: 192, scatter: 0.03, accents: [1, 0.55, 0.9, 0.75, 0.5, 1, 0.6, 0.8]}}
        - {wave: pink, decay: 9ms, bandpass: 700, gain: -9dB, vary: 0.2, repeat: {times: 192, scatter: 0.05}}
  engine.sports-car.high:
    category: engine
    priority: 55
    reverb: 0.4
    loop: true
    patch:
      length: 1.5s
      peak: -16dB
      layers:
        - {wave: click, drive: 14dB, ring: {modes: [240, 480, 790, 1250, 2100, 3200], decay: 13ms, damping: 0.3},
           repeat: {times: 360, scatter: 0.02, accents: [1, 0.7, 0.9, 0.8, 0.65, 1, 0.7, 0.85]}}
        - {decay: 5ms, bandpass: 2600, gain: -11dB, vary: 0.2, repeat: {times: 360, scatter: 0.05}}
        - {wave: saw, pitch: 240, lowpass: 2400, gain: -9dB, vibrato: {rate: 9, depth: 0.06, random: true}}
  engine.tyres:
    category: engine
    priority: 55
    reverb: 0.4
    loop: true
    patch:
      length: 2.3s
      peak: -23dB
      layers:
        - {wave: pink, highpass: 90, bandpass: 750, tremolo: {rate: 9, depth: 0.3, random: true}}
        - {wave: crackle, pitch: 500, bandpass: 2400, gain: -7dB}
  # Four beats to a turn of the wheels, the first the hardest.
  engine.steam.beats:
    category: engine
    priority: 55
    reverb: 0.4
    loop: true
    patch:
      length: 2.4s
      peak: -9.5dB
      layers:
        - {wave: pink, attack: 9ms, hold: 25ms, decay: 0.21s, bandpass: [620, 380], drive: 4dB, vary: 0.08, comb: {pitch: 150, decay: 30ms},
           repeat: {times: 12, scatter: 0.04, accents: [1, 0.6, 0.8, 0.55]}}
        - {attack: 12ms, decay: 0.17s, bandpass: 3400, gain: -8dB, repeat: {times: 12, scatter: 0.04, accents: [1, 0.6, 0.8, 0.55]}}
        - {at: 0.11s, decay: 9ms, gain: -9dB, vary: 0.05, ring: {modes: [210, 470, 930], decay: 90ms}, repeat: {times: 6, over: 2.4s}} # the rods knock
  engine.steam.simmer:
    category: engine
    priority: 55
    reverb: 0.4
    loop: true
    patch:
      length: 3s
      peak: -20.5dB
      layers:
        - {bandpass: 5200, gain: -5dB, tremolo: {rate: 5, depth: 0.3, random: true}}
        - {wave: pink, highpass: 60, lowpass: 260, tremolo: {rate: 9, depth: 0.5, random: true}}
        - {wave: pink, attack: 60ms, decay: 0.26s, bandpass: [900, 500], q: 3, repeat: {times: 4, accents: [1, 0.6]}} # the pump
  engine.steam.rails:
    category: engine
    priority: 55
    reverb: 0.4
    loop: true
    patch:
      length: 2s
      peak: -11.5dB
      layers:
        - {decay: 10ms, vary: 0.08, ring: {modes: [150, 330, 690, 1310], decay: 90ms}, repeat: {times: 16, accents: [1, 0.8, 0, 0.9, 0.7, 0, 0, 0]}}
        - {wave: pink, highpass: 60, lowpass: 500, gain: -7dB, tremolo: {rate: 8, depth: 0.3}}
  engine.walker.hum:
    category: engine
    priority: 55
    reverb: 0.4
    loop: true
    patch:
      length: 2s
      peak: -26dB
      layers:
        - {wave: sine, pitch: 55, fm: {ratio: 2, index: 2.2}, tremolo: {rate: 4, depth: 0.3}}
        - {wave: sine, pitch: 880, gain: -21dB, fm: {ratio: 0.5, index: 1}, vibrato: {rate: 2, depth: 0.1}}
  # Each leg whines up, lands, and sighs.
  engine.walker.legs:
    category: engine
    priority: 55
    reverb: 0.4
    loop: true
    patch:
      length: 2.8s
      peak: -9dB
      layers:
        - {wave: sine, pitch: [190, 520, 430], attack: 0.15s, hold: 0.13s, decay: 90ms, gain: -11dB, vary: 0.08, fm: {ratio: 3.02, index: 2.5},
           repeat: {times: 4, notes: [0, -2]}}
        - {wave: pink, at: 0.39s, decay: 22ms, lowpass: 900, drive: 6dB, vary: 0.06, ring: {modes: [56, 104, 187, 340, 720], decay: 0.3s},
           repeat: {times: 4, over: 2.8s}}
        - {at: 395ms, decay: 6ms, gain: -7dB, vary: 0.15, ring: {modes: [880, 1640, 2900], decay: 0.11s}, repeat: {times: 4, over: 2.8s}}
        - {at: 0.47s, attack: 20ms, decay: 0.22s, bandpass: [4600, 2600], gain: -15dB, repeat: {times: 4, over: 2.8s}}
