format: 1

reactions:
  found: {when: found, line: noticed, sound: ui.noticed, placed: false}
  body-lifted: {when: {event: body, result: lifted}, sound: body.heave}
  body-dropped: {when: {event: body, result: dropped}, sound: body.lower}
  body-stripped: {when: {event: body, result: stripping}, sound: cloth.strip}
  body-stowed: {when: {event: body, result: stowing}, sound: bin.open}
  body-hidden: {when: {event: body, result: hidden}, sound: bin.slam, cue: bin.spray}
  camera-breaks: {when: died, kinds: [security-camera], sound: lamp.break, cue: debris.glass}
  switched: {when: switched, sound: panel.throw, cue: panel.arc}
  alarm-raised: {when: {event: alarm, result: raised}, sound: radio.squelch, placed: false}
  alarm-sounds: {when: {event: alarm, result: sounded}, sound: alarm.klaxon, placed: false}
  alarm-silenced: {when: {event: alarm, result: silenced}, sound: alarm.dies, placed: false}
  alarm-ended: {when: {event: alarm, result: ended}, sound: alarm.dies, placed: false}

cues:
  cloth.swirl:
    life: 0.8s
    emitters:
      mist: {count: 9, life: [0.5, 1], radius: 0.3, speed: [0.4, 1.2], spread: 180, drag: 3, size: [0.4, 1], colors: ["#8898b090", "#8898b040", "#8898b000"]}
      drops: {shape: streak, count: 36, life: [0.4, 0.9], radius: 0.3, speed: [1.2, 3.2], spread: 110, gravity: 8, drag: 1.5, size: [0.012, 0.006], colors: ["#e6f1ff", "#9cc0ee00"], glow: 0.6}
  bin.spray:
    life: 0.8s
    shake: 0.2
    emitters:
      drops: {shape: streak, count: 50, life: [0.4, 1], radius: 0.7, speed: [1, 2.8], spread: 50, gravity: 9.8, size: [0.014, 0.008], colors: ["#e6f1ff", "#9cc0ee00"], glow: 0.6}
  panel.arc:
    bucket: hero
    life: 0.7s
    light: {lux: 1.4, radius: 3, color: "#a8d8ff", life: 0.3}
    emitters:
      sparks: {shape: streak, count: 24, life: [0.3, 1], speed: [0.8, 2.6], spread: 80, gravity: 8, drag: 1.4, size: [0.016, 0.008], colors: ["#ffffff", "#9cd0ff", "#4080ff00"], glow: 3}

sounds:
  # The weight comes off the ground, and lands on the shoulder a second later.
  body.heave:
    bus: foley
    radius: 12
    patch:
      length: 1.4s
      peak: -11dB
      layers:
        - {wave: pink, at: 0.25s, attack: 0.3s, decay: 0.7s, bandpass: [900, 2600, 1400], gain: -6dB, tremolo: {rate: 22, depth: 0.8, random: true}}
        - {wave: pink, at: 0.35s, attack: 0.15s, decay: 0.4s, bandpass: [300, 520], q: 1.5, gain: -8dB}
        - {wave: sine, pitch: [130, 60], glide: 80ms, at: 1s, attack: 4ms, decay: 0.2s, gain: -3dB}
        - {wave: pink, at: 1s, attack: 3ms, decay: 0.16s, bandpass: [700, 220]}
        - {decay: 4ms, at: 0.6s, gain: -14dB, vary: 0.4, ring: {modes: [1900, 3300, 5100], decay: 60ms}, repeat: {times: 6, over: 0.6s, scatter: 1}}
  body.lower:
    bus: foley
    radius: 14
    patch:
      length: 0.9s
      peak: -10dB
      layers:
        - {wave: pink, attack: 0.25s, decay: 0.4s, bandpass: [2400, 1100], gain: -9dB, tremolo: {rate: 24, depth: 0.8, random: true}}
        - {wave: sine, pitch: [115, 48], glide: 0.1s, at: 0.46s, attack: 4ms, decay: 0.24s, gain: -2dB}
        - {wave: pink, at: 0.46s, attack: 4ms, decay: 0.22s, bandpass: [650, 180]}
  cloth.strip:
    bus: foley
    radius: 10
    patch:
      length: 1.2s
      peak: -14dB
      layers:
        - {wave: saw, pitch: [140, 420, 260], at: 0.2s, attack: 30ms, hold: 0.2s, decay: 60ms, bandpass: 3800, q: 2, gain: -5dB}
        - {wave: pink, at: 0.1s, attack: 60ms, decay: 0.25s, bandpass: [1200, 2800], vary: 0.4, repeat: {times: 4, over: 0.8s, scatter: 0.4}}
        - {wave: click, at: 0.55s, gain: -8dB, ring: {modes: [2300, 3900], decay: 70ms}}
  bin.open:
    radius: 20
    patch:
      length: 1.4s
      peak: -9dB
      room: {gain: -14dB, decay: 0.5s}
      layers:
        - {wave: saw, pitch: [40, 110, 70], attack: 60ms, hold: 0.15s, decay: 0.15s, highpass: 500, gain: -10dB, ring: {modes: [520, 930, 1610], decay: 45ms}}
        - {wave: pink, at: 0.9s, attack: 3ms, decay: 60ms, ring: {modes: [68, 113, 187, 296], decay: 0.4s}}
        - {wave: crackle, pitch: [2200, 300], at: 0.88s, attack: 10ms, decay: 0.45s, bandpass: 2600, gain: -7dB}
  bin.slam:
    radius: 24
    patch:
      length: 0.9s
      peak: -6dB
      room: {gain: -11dB, decay: 0.6s, tone: 3000}
      layers:
        - {decay: 14ms, ring: {modes: [84, 151, 243, 410, 730], decay: 0.4s, damping: 0.6}, repeat: {times: 2, over: 0.24s, fade: -14dB}}
        - {wave: pink, decay: 70ms, bandpass: 1100, gain: -3dB}
  panel.throw:
    radius: 18
    patch:
      length: 1.3s
      peak: -7dB
      room: {gain: -13dB, decay: 0.5s}
      layers:
        - {decay: 9ms, ring: {modes: [128, 340, 910, 2150], decay: 0.14s}}
        - {wave: crackle, pitch: 2400, decay: 0.25s, highpass: 2500, gain: -8dB}
        - {wave: saw, pitch: [400, 45], attack: 10ms, decay: 1.2s, lowpass: [2400, 200], gain: -11dB}
  radio.squelch:
    bus: radio
    patch:
      length: 0.4s
      peak: -18dB
      layers:
        - {hold: 70ms, decay: 40ms, bandpass: 2200, q: 1.5, drive: 8dB, gain: -4dB}
        - {wave: square, pitch: 1174.7, at: 0.1s, attack: 2ms, hold: 50ms, decay: 20ms, lowpass: 3500, repeat: {times: 2, over: 0.2s}, gain: -6dB}
  alarm.klaxon:
    patch:
      length: 2.2s
      stereo: true
      peak: -15dB
      room: {gain: -4dB, decay: 1.6s, size: 3.5, tone: 2500}
      layers:
        - {wave: saw, pitch: [350, 540, 587], glide: 0.5s, attack: 50ms, hold: 0.55s, decay: 0.2s, bandpass: 1200, q: 1.6}
        - {wave: square, pitch: [352, 543, 591], glide: 0.5s, attack: 50ms, hold: 0.55s, decay: 0.2s, lowpass: 2000, gain: -9dB}
  alarm.dies:
    patch:
      length: 2.4s
      stereo: true
      peak: -19dB
      room: {gain: -4dB, decay: 1.6s, size: 3.5, tone: 2500}
      layers:
        - {wave: saw, pitch: [587, 290, 110], glide: 1.4s, attack: 60ms, hold: 0.3s, decay: 1.6s, bandpass: [1200, 400], q: 1.6}
