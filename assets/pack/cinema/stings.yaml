format: 1

# Sound for titles and cuts. It is on the ui bus, which slow motion, the snapshots and the ducks all leave alone.
# One that leads up to a cut says when it arrives: start it that long before.
sounds:
  # Left to right, passing at 0.25 s.
  cinema.whoosh.short:
    bus: ui
    category: other
    priority: 90
    vary: 0.04
    patch:
      length: 0.9s
      variants: 3
      stereo: true
      peak: -11dB
      room: {gain: -14dB, decay: 0.6s, size: 2}
      layers:
        - {wave: pink, attack: 0.25s, decay: 0.4s, glide: 0.5s, bandpass: [400, 2800, 600], q: 1.8, pan: [-0.8, 0.4, 0.9], vary: 0.15}
        - {attack: 0.24s, decay: 0.22s, glide: 0.46s, bandpass: [3000, 8000, 4000], q: 1.2, pan: [-0.8, 0.8], gain: -11dB}
        - {wave: brown, at: 0.08s, attack: 0.18s, decay: 0.45s, highpass: 55, lowpass: [200, 420, 120], gain: -4dB}
  # Right to left, passing at 1 s.
  cinema.whoosh.long:
    bus: ui
    category: other
    priority: 90
    vary: 0.03
    patch:
      length: 2.6s
      variants: 2
      stereo: true
      peak: -13dB
      room: {gain: -12dB, decay: 1.2s, size: 2.5}
      layers:
        - {wave: pink, attack: 1s, decay: 1.3s, glide: 2s, bandpass: [180, 500, 2200, 500, 200], q: 1.5, pan: [0.8, -0.2, -0.9], vary: 0.1}
        - {attack: 1s, decay: 0.8s, glide: 1.8s, highpass: 1500, lowpass: [2500, 9000, 2500], comb: {pitch: [300, 900, 250], decay: 15ms}, pan: [0.9, -0.9], gain: -11dB}
        - {wave: brown, at: 0.3s, attack: 0.75s, decay: 1.3s, highpass: 40, lowpass: 190, tremolo: {rate: 17, depth: 0.4}, gain: -2dB}
  # Arrives at 4 s, and stops there.
  cinema.riser:
    bus: ui
    category: other
    priority: 90
    patch:
      length: 4.4s
      stereo: true
      peak: -13dB
      room: {gain: -16dB, decay: 0.4s}
      layers:
        - {wave: pink, attack: 0.5s, hold: 3.48s, decay: 80ms, swell: [0.1, 0.16, 0.28, 0.5, 1], bandpass: [250, 600, 1800, 7000], q: 2}
        - {wave: saw, pitch: [73, 110, 220, 587], attack: 0.5s, hold: 3.48s, decay: 60ms, swell: [0.2, 0.3, 0.5, 1], highpass: 120, lowpass: [500, 5000], pan: -0.5, gain: -13dB}
        - {wave: saw, pitch: [111, 166, 333, 890], attack: 0.5s, hold: 3.48s, decay: 60ms, swell: [0.1, 0.25, 0.5, 1], highpass: 120, lowpass: [500, 5000], pan: 0.5, gain: -14dB}
        - {wave: pink, attack: 2ms, decay: 0.16s, highpass: 60, lowpass: 500, gain: -3dB, repeat: {times: 26, over: 3.9s, bunch: 0.55, fade: 14dB}}
  cinema.sub-drop:
    bus: ui
    category: other
    priority: 90
    patch:
      length: 2.6s
      peak: -16dB
      layers:
        - {wave: sine, pitch: [110, 58, 40, 30], attack: 4ms, hold: 0.5s, decay: 2s, glide: 1.6s, drive: 5dB} # the drive carries it on small loudspeakers
        - {wave: pink, attack: 2ms, decay: 0.5s, highpass: 50, lowpass: [1200, 120], gain: -7dB}
  # On D, the key of the tour's music.
  cinema.braam:
    bus: ui
    category: other
    priority: 90
    patch:
      length: 4.2s
      stereo: true
      peak: -10dB
      drive: 5dB
      room: {gain: -8dB, decay: 2.2s, size: 3, tone: 2500}
      layers:
        - {wave: square, pitch: 36.7, attack: 20ms, hold: 1.1s, decay: 2.4s, highpass: 35, lowpass: [900, 1800, 900, 450, 250, 150], q: 2, drive: 8dB}
        - {wave: saw, pitch: 73.1, attack: 30ms, hold: 1s, decay: 2.2s, highpass: 60, lowpass: [1100, 2800, 1200, 500, 250, 200], q: 2.5, pan: -0.6, gain: -3dB}
        - {wave: saw, pitch: 73.8, attack: 35ms, hold: 1s, decay: 2.2s, highpass: 60, lowpass: [1000, 2500, 1300, 500, 250, 200], q: 2.5, pan: 0.6, gain: -3dB}
        - {wave: saw, pitch: 110, attack: 60ms, hold: 0.8s, decay: 2s, bandpass: [500, 1100, 600, 300], q: 2, vibrato: {rate: 28, depth: 0.3, random: true}, gain: -6dB}
        - {wave: pink, attack: 1ms, decay: 0.5s, highpass: 45, lowpass: [4000, 200], glide: 0.25s}
  cinema.title-hit:
    bus: ui
    category: other
    priority: 90
    patch:
      length: 4s
      stereo: true
      peak: -9dB
      drive: 4dB
      room: {gain: -7dB, decay: 2.8s, size: 3, tone: 3500}
      layers:
        - {wave: pink, hold: 15ms, decay: 0.9s, glide: 0.4s, highpass: 45, lowpass: [9000, 900, 200], drive: 6dB}
        - {wave: sine, pitch: [140, 52, 37], attack: 1ms, decay: 2.4s, glide: 0.35s, gain: -4dB}
        - {wave: pink, decay: 20ms, gain: -5dB, ring: {modes: [147, 233, 391, 587, 946, 1470, 2310, 3620], decay: 2s}}
        - {attack: 2ms, decay: 2.6s, highpass: 4500, lowpass: [12000, 6000], gain: -18dB}
  # Open fifths, high and soft, for a title that fades in.
  cinema.shimmer:
    bus: ui
    category: other
    priority: 90
    patch:
      length: 4s
      stereo: true
      peak: -21dB
      room: {gain: -2dB, decay: 2.4s, size: 2, tone: 9000}
      layers:
        - {wave: sine, pitch: 1174.7, attack: 25ms, decay: 1.5s, fm: {ratio: 2, index: 0.5, decay: 0.5s}, repeat: {times: 9, over: 1.2s, scatter: 0.3, fade: -12dB, notes: [0, 7, 12, 19, 24, 12, 19, 24, 31]}}
        - {attack: 0.5s, decay: 2.4s, gain: -6dB, ring: {modes: [2349, 3520, 4699, 7040], decay: 0.6s, damping: 0}}
        - {attack: 0.4s, decay: 2s, bandpass: [5000, 10000], q: 1.5, gain: -13dB}
  # A cymbal and a room played backwards. Arrives at 2 s, and stops there.
  cinema.reverse:
    bus: ui
    category: other
    priority: 90
    patch:
      length: 2.1s
      stereo: true
      peak: -12dB
      layers:
        - {attack: 0.2s, hold: 1.79s, decay: 30ms, swell: [0.03, 0.06, 0.11, 0.22, 0.45, 1], highpass: 2200, lowpass: [3000, 12000], gain: -4dB}
        - {attack: 0.2s, hold: 1.75s, decay: 20ms, swell: [0.05, 0.1, 0.2, 0.45, 1], gain: -6dB, ring: {modes: [587, 946, 1470, 2310, 3620, 5170], decay: 0.12s, damping: 0}}
        - {wave: pink, attack: 0.2s, hold: 1.79s, decay: 30ms, swell: [0.06, 0.12, 0.25, 0.5, 1], highpass: 50, lowpass: [150, 300, 1400]}

  # One for each template. They are drums, metal and air, so they sit over music in any key. Each strikes as it starts.
  # A far drum, its answer, and air that opens out.
  sting.campaign-opener:
    bus: ui
    category: other
    priority: 90
    patch:
      length: 5s
      stereo: true
      peak: -7dB
      room: {gain: -5dB, decay: 3s, size: 3.5, tone: 3000}
      layers:
        - {wave: pink, decay: 60ms, lowpass: 1500, ring: {modes: [58, 93, 131, 177, 260], decay: 1.4s}, repeat: {times: 4, over: 1s, accents: [1, 0, 0.4, 0.7]}}
        - {wave: pink, decay: 0.3s, highpass: 90, lowpass: [3500, 300], gain: -4dB, repeat: {times: 4, over: 1s, accents: [1, 0, 0.4, 0.7]}}
        - {wave: sine, pitch: [90, 38], attack: 3ms, decay: 2.2s, glide: 0.5s, gain: -7dB}
        - {wave: pink, at: 0.3s, attack: 1.4s, decay: 2.8s, bandpass: [400, 2600, 5200], q: 1.4, pan: [-0.6, 0.6], gain: -11dB}
  # Two blows on a great gong, and a growl that slides between the keys.
  sting.boss-intro:
    bus: ui
    category: other
    priority: 90
    patch:
      length: 4.5s
      stereo: true
      peak: -11dB
      drive: 5dB
      room: {gain: -8dB, decay: 2.4s, size: 3, tone: 2500}
      layers:
        - {wave: pink, hold: 15ms, decay: 0.7s, glide: 0.3s, highpass: 45, lowpass: [5000, 180], drive: 6dB, repeat: {times: 2, over: 0.7s, accents: [0.8, 1]}}
        - {wave: pink, decay: 30ms, gain: -4dB, ring: {modes: [67, 109, 158, 229, 311, 463, 701, 1090], decay: 3.2s}, repeat: {times: 2, over: 0.7s, notes: [2, 0]}}
        - {wave: square, pitch: [52, 44, 31], at: 0.35s, attack: 0.1s, hold: 1s, decay: 2s, highpass: 50, lowpass: [500, 1500, 500, 160], q: 3, drive: 9dB, gain: -6dB,
           vibrato: {rate: 22, depth: 1.5, random: true}}
        - {at: 0.35s, attack: 0.7s, decay: 2.4s, gain: -17dB, ring: {modes: [1730, 1840, 2590, 2770, 4120], decay: 0.5s}}
  # Steel, a blow, and the floor falling away.
  sting.finisher:
    bus: ui
    category: other
    priority: 90
    patch:
      length: 3.2s
      stereo: true
      peak: -10dB
      drive: 4dB
      room: {gain: -9dB, decay: 2s, size: 2.5}
      layers:
        - {attack: 3ms, decay: 0.3s, bandpass: [2500, 9000], q: 2.5, glide: 0.15s, pan: [-0.7, 0.7], gain: -3dB}
        - {decay: 8ms, gain: -9dB, ring: {modes: [2140, 3310, 4870, 6720, 8930], decay: 2s}}
        - {wave: pink, hold: 20ms, decay: 0.8s, glide: 0.3s, highpass: 45, lowpass: [7000, 600, 160], drive: 8dB}
        - {wave: sine, pitch: [150, 55, 38, 30], attack: 2ms, hold: 0.2s, decay: 2.2s, glide: 1.1s, gain: -7dB}
  # A muffled blow, a breath, and one heartbeat.
  sting.takedown:
    bus: ui
    category: other
    priority: 90
    patch:
      length: 2.2s
      stereo: true
      peak: -9dB
      room: {gain: -12dB, decay: 1.2s, tone: 2000}
      layers:
        - {wave: pink, attack: 2ms, decay: 0.35s, glide: 0.15s, highpass: 60, lowpass: [2600, 220], drive: 5dB}
        - {wave: sine, pitch: [120, 42], attack: 2ms, decay: 0.8s, glide: 0.2s, gain: -4dB}
        - {wave: pink, attack: 60ms, decay: 1.3s, bandpass: [5200, 700], q: 3, pan: [0.5, -0.5], gain: -8dB}
        - {wave: sine, pitch: [95, 48], at: 0.8s, attack: 5ms, decay: 0.3s, glide: 70ms, drive: 4dB, gain: -6dB, repeat: {times: 2, over: 0.44s, accents: [1, 0.7]}}
  # A drum to either side, a roll between them, and both together at 1.2 s.
  sting.rivalry-post-match:
    bus: ui
    category: other
    priority: 90
    patch:
      length: 4s
      stereo: true
      peak: -10dB
      drive: 3dB
      room: {gain: -8dB, decay: 2s, size: 3}
      layers:
        - {wave: pink, decay: 90ms, lowpass: 3000, pan: -0.7, gain: -3dB, ring: {modes: [98, 156, 214, 330, 610], decay: 0.5s}}
        - {wave: pink, at: 0.3s, decay: 90ms, lowpass: 3000, pan: 0.7, gain: -3dB, ring: {modes: [79, 126, 173, 270, 520], decay: 0.5s}}
        - {decay: 0.12s, bandpass: 1400, gain: -7dB, repeat: {times: 2, over: 0.6s}}
        - {at: 0.6s, decay: 0.11s, bandpass: 2600, q: 0.6, gain: -9dB, repeat: {times: 12, over: 0.6s, fade: 12dB, accents: [1, 0.8]}}
        - {wave: pink, at: 1.2s, hold: 10ms, decay: 0.7s, glide: 0.3s, highpass: 45, lowpass: [6000, 200], drive: 5dB}
        - {wave: sine, pitch: [130, 44], at: 1.2s, attack: 2ms, decay: 1.4s, glide: 0.2s, gain: -5dB}
        - {at: 1.2s, attack: 2ms, decay: 2.4s, highpass: 3500, lowpass: [12000, 6000], gain: -12dB}
