format: 1

# A sword's strikes are thinner and higher than a staff's, and its edge sings.
reactions:
  swing.sword.cut: {when: {event: swing, id: sword.cut}, sound: sword.cut, instead: swing-light}
  swing.sword.return: {when: {event: swing, id: sword.return}, sound: sword.return, instead: swing-light}
  swing.sword.thrust: {when: {event: swing, id: sword.thrust}, sound: sword.thrust, instead: swing-light}
  swing.sword.fall: {when: {event: swing, id: sword.fall}, sound: sword.fall, instead: swing-heavy}
  struck.sword.cut: {when: {event: struck, id: sword.cut}, sound: sword.hit, instead: struck-light}
  struck.sword.return: {like: struck.sword.cut, when: {event: struck, id: sword.return}}
  struck.sword.thrust: {like: struck.sword.cut, when: {event: struck, id: sword.thrust}}
  struck.sword.fall: {when: {event: struck, id: sword.fall}, sound: glaive.hit, instead: struck-heavy}

sounds:
  sword.cut:
    category: weapon
    radius: 35
    priority: 60
    reverb: 0.6
    vary: 0.06
    vary_gain: 1.5dB
    patch:
      length: 0.28s
      variants: 3
      loose: 0.12
      peak: -15dB
      layers:
        - {wave: pink, attack: 40ms, hold: 25ms, decay: 0.2s, glide: 0.15s, bandpass: [900, 2800, 1000], q: 4, vary: 0.12}
        - {attack: 40ms, hold: 20ms, decay: 0.24s, glide: 0.18s, bandpass: [4300, 5200, 3900], q: 30, gain: -8dB, vary: 0.05}
  sword.return:
    like: sword.cut
    patch:
      layers:
        - {wave: pink, attack: 30ms, hold: 30ms, decay: 0.21s, glide: 0.16s, bandpass: [3000, 1700, 700], q: 4, vary: 0.12}
        - {attack: 30ms, hold: 25ms, decay: 0.24s, glide: 0.18s, bandpass: [5600, 3500], q: 30, gain: -8dB, vary: 0.05}
  sword.thrust:
    like: sword.cut
    patch:
      length: 0.25s
      peak: -13.5dB
      layers:
        - {wave: pink, attack: 45ms, hold: 15ms, decay: 0.1s, glide: 80ms, bandpass: [1200, 4200], q: 3, vary: 0.12}
        - {at: 50ms, decay: 6ms, gain: -10dB, vary: 0.03, ring: {modes: [3120, 4870, 6650], decay: 0.22s}} # the point quivers
  sword.fall:
    like: sword.cut
    radius: 40
    patch:
      length: 0.45s
      variants: 2
      peak: -13.5dB
      layers:
        - {wave: pink, attack: 45ms, hold: 55ms, decay: 0.36s, glide: 0.24s, bandpass: [2800, 1000, 280], q: 3.5, vary: 0.1}
        - {attack: 40ms, hold: 50ms, decay: 0.38s, glide: 0.26s, bandpass: [4800, 2400], q: 30, gain: -8dB, vary: 0.05}
        - {wave: brown, attack: 45ms, decay: 0.25s, highpass: 50, lowpass: 260, gain: -9dB}
  sword.hit:
    category: impact
    radius: 30
    priority: 65
    vary: 0.06
    vary_gain: 2dB
    patch:
      length: 0.25s
      variants: 4
      loose: 0.2
      peak: -13dB
      drive: 6dB
      layers:
        - {attack: 2ms, decay: 0.12s, bandpass: [7000, 2800], q: 2, vary: 0.2}
        - {wave: pink, decay: 0.12s, bandpass: [1100, 320], gain: -2dB, vary: 0.3}
        - {decay: 4ms, gain: -6dB, vary: 0.08, ring: {modes: [1730, 3120, 4870], decay: 0.28s}}

  # Steel scrapes out of a scabbard and rings free. The shorter the blade, the sooner and the higher.
  longsword.draw:
    caption: Blade drawn
    caption_of: enemies
    category: weapon
    bus: foley
    radius: 16
    priority: 45
    reverb: 0.6
    vary: 0.02
    vary_gain: 1dB
    patch:
      length: 0.95s
      peak: -18dB
      layers:
        - {attack: 0.2s, hold: 70ms, decay: 80ms, bandpass: [2200, 5600], q: 3, comb: {pitch: [900, 1700], decay: 15ms}}
        - {at: 0.26s, decay: 12ms, gain: -2dB, ring: {modes: [1730, 1737, 3120, 4870, 6650], decay: 0.85s, damping: 0.3}}
  sabre.draw:
    like: longsword.draw
    patch:
      length: 0.8s
      layers:
        - {attack: 0.13s, hold: 60ms, decay: 80ms, bandpass: [2800, 7000, 5200], q: 4, comb: {pitch: [1200, 2300], decay: 15ms}}
        - {at: 0.18s, decay: 12ms, gain: -2dB, ring: {modes: [2290, 2301, 3980, 5930, 7800], decay: 0.75s, damping: 0.3}}
  dirk.draw:
    like: longsword.draw
    patch:
      length: 0.4s
      layers:
        - {attack: 60ms, hold: 30ms, decay: 50ms, bandpass: [3600, 7400], q: 3}
        - {at: 85ms, decay: 6ms, gain: -4dB, ring: {modes: [3870, 6240, 8900], decay: 0.35s}}
  # It slides home, and the guard meets the throat.
  blade.sheathe:
    like: longsword.draw
    patch:
      length: 0.45s
      peak: -16dB
      layers:
        - {attack: 50ms, hold: 0.17s, decay: 0.1s, bandpass: [5000, 1800], q: 3, gain: -6dB, comb: {pitch: [1600, 800], decay: 15ms}}
        - {at: 0.27s, decay: 6ms, ring: {modes: [520, 1180, 2350, 3900], decay: 0.13s}}
