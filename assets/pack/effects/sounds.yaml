format: 1

# What buffs and weapon elements sound like. The tuned ones are in B minor, as the arpg's are.
reactions:
  haste-comes: {when: {event: buff, id: haste, result: applied}, sound: aura.haste}
  shield-comes: {when: {event: buff, id: shield, result: applied}, sound: aura.shield}
  carnage-comes: {when: {event: buff, id: carnage, result: applied}, sound: aura.carnage}
  regeneration-comes: {when: {event: buff, id: regeneration, result: applied}, sound: aura.regeneration}
  curse-comes: {when: {event: buff, id: curse, result: applied}, sound: aura.curse}
  stoneskin-comes: {when: {event: buff, id: stoneskin, result: applied}, sound: aura.stoneskin}
  buff-expires: {when: {event: buff, result: expired}, sound: aura.gone}
  buff-removed: {when: {event: buff, result: removed}, sound: aura.gone}
  shield-absorbs: {when: {event: absorbed, id: shield}, sound: aura.shield.struck}
  stoneskin-absorbs: {when: {event: absorbed, id: stoneskin}, sound: aura.stoneskin.struck}
  buff-hurts: {when: {event: pulse, result: hurt}, sound: status.pulse}

  fire-strikes: {when: {event: afflicted, id: fire}, unless: {event: afflicted, result: resisted}, sound: element.fire}
  frost-strikes: {like: fire-strikes, when: {event: afflicted, id: frost}, sound: element.frost}
  shock-strikes: {like: fire-strikes, when: {event: afflicted, id: shock}, sound: element.shock}
  poison-strikes: {like: fire-strikes, when: {event: afflicted, id: poison}, sound: element.poison}
  bleed-strikes: {like: fire-strikes, when: {event: afflicted, id: bleed}, sound: element.bleed}

# The cooldowns keep a buff on a crowd, or a shell's pellets, from adding up.
sounds:
  # A wheel spins up.
  aura.haste:
    category: ability
    radius: 30
    priority: 65
    reverb: 0.7
    cooldown: 50ms
    patch:
      length: 0.75s
      peak: -15dB
      layers:
        - {wave: pink, attack: 25ms, hold: 10ms, decay: 0.16s, glide: 70ms, bandpass: [700, 1300], q: 4,
           repeat: {times: 6, over: 0.45s, bunch: 0.7, notes: [0, 4, 8, 12, 16, 20]}}
        - {wave: triangle, pitch: [370, 740, 1480], attack: 0.3s, decay: 0.45s, glide: 0.36s, gain: -13dB, tremolo: {rate: 28, depth: 0.7}}
  # A bubble swells, and closes like a glass.
  aura.shield:
    like: aura.haste
    patch:
      length: 1s
      peak: -15.5dB
      layers:
        - {wave: sine, pitch: [123.5, 370], attack: 0.12s, decay: 0.6s, glide: 0.14s, gain: -5dB, fm: {ratio: 2, index: 2, decay: 0.5s}}
        - {wave: click, at: 0.13s, ring: {modes: [740, 744, 1109, 1976, 2960], decay: 1s, damping: 0.3}}
        - {wave: pink, attack: 0.12s, decay: 0.15s, bandpass: [500, 4000], glide: 0.14s, q: 2, gain: -7dB}
  # Two heartbeats under a snarl.
  aura.carnage:
    like: aura.haste
    patch:
      length: 0.9s
      peak: -17dB
      drive: 4dB
      layers:
        - {wave: sine, pitch: [120, 52], attack: 3ms, decay: 0.28s, glide: 90ms, drive: 8dB, gain: -6dB, repeat: {times: 2, over: 0.4s}}
        - {wave: saw, pitch: [46, 62, 55], attack: 0.12s, hold: 0.2s, decay: 0.6s, highpass: 200, bandpass: [400, 1100, 450], q: 2, drive: 8dB, gain: -3dB,
           vibrato: {rate: 24, depth: 2, random: true}}
        - {wave: crackle, pitch: [900, 80], attack: 0.1s, decay: 0.9s, bandpass: 2800, gain: -8dB}
  # A warm chord opens, and drops rise through it.
  aura.regeneration:
    like: aura.haste
    patch:
      length: 1.1s
      peak: -18dB
      layers:
        - {wave: triangle, pitch: 293.7, attack: 0.15s, decay: 1s, vibrato: {rate: 5, depth: 0.1}, repeat: {times: 3, over: 0.27s, notes: [0, 4, 7]}}
        - {wave: sine, pitch: [1050, 1175], at: 0.15s, attack: 4ms, decay: 0.2s, glide: 30ms, gain: -7dB,
           repeat: {times: 5, over: 0.55s, fade: -6dB, notes: [0, 4, 7, 9, 12]}}
  # A breath drawn in, and a tritone that sags.
  aura.curse:
    like: aura.haste
    patch:
      length: 1.2s
      peak: -15dB
      layers:
        - {wave: pink, attack: 0.2s, decay: 0.12s, glide: 0.22s, bandpass: [1200, 3400], q: 5, gain: -5dB}
        - {wave: saw, pitch: [246.9, 185], at: 0.16s, attack: 30ms, hold: 0.2s, decay: 0.9s, lowpass: [2400, 300], q: 3, vibrato: {rate: 6, depth: 0.4},
           repeat: {times: 2, over: 40ms, notes: [0, -6]}}
  # Slabs grind together, and lock.
  aura.stoneskin:
    like: aura.haste
    patch:
      length: 0.7s
      peak: -13dB
      drive: 4dB
      layers:
        - {wave: crackle, pitch: [200, 1100], attack: 0.2s, hold: 0.1s, decay: 0.15s, bandpass: [350, 800], gain: -3dB}
        - {decay: 12ms, gain: -5dB, vary: 0.5, ring: {modes: [620, 1010, 1730], decay: 50ms}, repeat: {times: 6, over: 0.32s, scatter: 0.6, fade: 6dB}}
        - {wave: pink, at: 0.34s, attack: 1ms, decay: 0.35s, highpass: 50, lowpass: [1500, 150], glide: 0.12s}
  aura.gone:
    category: ability
    radius: 20
    priority: 40
    reverb: 0.7
    vary: 0.03
    cooldown: 0.1s
    patch:
      length: 0.4s
      peak: -22dB
      layers:
        - {wave: pink, attack: 30ms, hold: 40ms, decay: 0.4s, glide: 0.3s, bandpass: [2800, 500], q: 3}
        - {wave: sine, pitch: [740, 370], attack: 15ms, decay: 0.4s, glide: 0.25s, gain: -9dB}
  aura.shield.struck:
    category: impact
    radius: 30
    priority: 55
    vary: 0.05
    vary_gain: 1.5dB
    cooldown: 30ms
    patch:
      length: 0.4s
      variants: 3
      peak: -15dB
      layers:
        - {decay: 4ms, vary: 0.05, ring: {modes: [740, 1109, 1976, 2960, 4430], decay: 0.45s, damping: 0.3}}
        - {wave: sine, pitch: [520, 185], attack: 1ms, decay: 0.3s, glide: 0.1s, gain: -6dB, vary: 0.1, tremolo: {rate: 32, depth: 0.8}}
  aura.stoneskin.struck:
    like: aura.shield.struck
    patch:
      length: 0.25s
      peak: -13dB
      drive: 5dB
      layers:
        - {decay: 10ms, vary: 0.25, ring: {modes: [620, 1010, 1730, 2900], decay: 80ms}}
        - {wave: crackle, pitch: [900, 60], attack: 5ms, decay: 0.3s, bandpass: 2400, gain: -6dB}
  # It comes twice a second, so it is dull and far under a blow.
  status.pulse:
    category: impact
    radius: 14
    priority: 25
    reverb: 0.3
    vary: 0.06
    vary_gain: 1.5dB
    cooldown: 0.1s
    patch:
      length: 0.17s
      variants: 2
      peak: -19dB
      layers:
        - {wave: pink, attack: 8ms, hold: 15ms, decay: 0.16s, bandpass: [900, 300], q: 2, vary: 0.2}
        - {wave: sine, pitch: [170, 90], attack: 5ms, decay: 0.14s, gain: -6dB}

  # An element rings on after the blow that carries it, which would hide its start.
  element.fire:
    category: impact
    radius: 30
    priority: 55
    vary: 0.06
    vary_gain: 1.5dB
    cooldown: 50ms
    patch:
      length: 0.75s
      variants: 2
      loose: 0.1
      peak: -17.5dB
      layers:
        - {wave: pink, attack: 50ms, hold: 0.12s, decay: 0.65s, glide: 0.5s, highpass: 90, lowpass: [500, 3000, 400], drive: 4dB,
           tremolo: {rate: 28, depth: 0.6, random: true}}
        - {wave: crackle, pitch: [600, 40], attack: 40ms, hold: 0.2s, decay: 0.7s, bandpass: 3000, gain: -3dB}
  element.frost:
    like: element.fire
    patch:
      length: 0.7s
      peak: -16dB
      layers:
        - {wave: crackle, pitch: [2500, 90], hold: 0.1s, decay: 0.45s, highpass: 2500, lowpass: 10000, gain: -2dB}
        - {wave: click, vary: 0.45, ring: {modes: [2960, 4610, 6900], decay: 0.35s}, repeat: {times: 9, over: 0.36s, scatter: 0.8, fade: -12dB}}
        - {wave: saw, pitch: [90, 30], at: 30ms, attack: 20ms, hold: 80ms, decay: 0.2s, bandpass: [1100, 1900], q: 6, gain: -5dB} # the ice creaks
  element.shock:
    like: element.fire
    patch:
      length: 0.5s
      peak: -15dB
      drive: 7dB
      layers:
        - {wave: saw, pitch: 104, hold: 0.2s, decay: 0.3s, highpass: 700, lowpass: 8000, drive: 10dB, vibrato: {rate: 40, depth: 2, random: true},
           tremolo: {rate: 26, depth: 0.95, random: true}}
        - {wave: square, pitch: [3400, 500], decay: 70ms, lowpass: 7000, gain: -6dB, vary: 0.4, repeat: {times: 4, over: 0.3s, scatter: 0.7, fade: -6dB}}
  element.poison:
    like: element.fire
    patch:
      length: 0.8s
      peak: -13dB
      layers:
        - {wave: sine, pitch: [280, 720], attack: 4ms, decay: 0.11s, glide: 60ms, vary: 0.7, repeat: {times: 12, over: 0.6s, scatter: 0.9, fade: -9dB}}
        - {attack: 60ms, hold: 0.12s, decay: 0.75s, bandpass: [6000, 3800], q: 2.5, gain: -7dB, tremolo: {rate: 60, depth: 0.6, random: true}}
  element.bleed:
    like: element.fire
    patch:
      length: 0.55s
      peak: -14dB
      layers:
        - {wave: pink, attack: 15ms, hold: 60ms, decay: 0.25s, glide: 0.18s, bandpass: [2600, 700], q: 3, tremolo: {rate: 75, depth: 0.9, random: true}}
        - {wave: pink, at: 0.2s, attack: 1ms, decay: 45ms, bandpass: [900, 1700], q: 5, gain: -4dB, vary: 0.5,
           repeat: {times: 5, over: 0.28s, scatter: 0.8, fade: -8dB}} # drops land
