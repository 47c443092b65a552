format: 1

reactions:
  # Thunder comes from the sky. Placed where the bolt lands, it would be lost behind the walls between.
  thunder: {when: {event: gust, id: thunder}, after: 0.3s, sound: weather.thunder, placed: false}
  storm: {when: {event: gust, id: storm}, after: 50ms, sound: weather.thunderclap, placed: false}
  breeze: {when: {event: gust, id: breeze}, sound: weather.gust}
  flurry: {when: {event: gust, id: snow}, sound: weather.gust}

  rain-comes: {when: {event: weather, id: rain, result: started}, sound: weather.front, placed: false}
  snow-comes: {like: rain-comes, when: {event: weather, id: snow, result: started}}
  dust-comes: {like: rain-comes, when: {event: weather, id: dust, result: started}}
  fog-comes: {like: rain-comes, when: {event: weather, id: fog, result: started}}
  storm-comes: {like: rain-comes, when: {event: weather, id: storm, result: started}}
  flare-comes: {like: rain-comes, when: {event: weather, id: solar-flare, result: started}, sound: weather.surge}

sounds:
  # From far off: no crack, and peals that roll over one another.
  weather.thunder:
    caption: Thunder
    urgency: low
    category: other
    bus: ambience
    radius: 400
    priority: 70
    reverb: 0.3
    vary: 0.15
    patch:
      length: 4s
      stereo: true
      peak: -16dB
      layers:
        - &peals {wave: pink, attack: 70ms, decay: 1.6s, highpass: 50, lowpass: [1000, 420, 160], vary: 0.5, drive: 4dB,
           tremolo: {rate: 15, depth: 0.8, random: true}, repeat: {times: 8, over: 2.6s, scatter: 0.8, bunch: 1.5, fade: -16dB}}
        - &rumble {wave: brown, attack: 0.3s, hold: 0.6s, decay: 3.8s, highpass: 35, lowpass: [240, 80], gain: -4dB, tremolo: {rate: 5, depth: 0.7, random: true}}
  # From close by: the air tears, and then the same.
  weather.thunderclap:
    like: weather.thunder
    priority: 75
    vary: 0.1
    patch:
      variants: 2
      peak: -11dB
      drive: 4dB
      layers:
        - {hold: 8ms, decay: 0.16s, highpass: 500, lowpass: [10000, 2500], gain: 2dB, repeat: {times: 4, over: 0.2s, scatter: 0.8, fade: -6dB}}
        - {wave: crackle, pitch: [4000, 200], hold: 0.15s, decay: 1.3s, lowpass: [7000, 700], drive: 12dB, tremolo: {rate: 22, depth: 0.8, random: true}}
        - *peals
        - *rumble
  weather.gust:
    category: other
    bus: ambience
    radius: 40
    priority: 40
    reverb: 0.3
    vary: 0.12
    patch:
      length: 2.4s
      peak: -21dB
      layers:
        - {wave: pink, attack: 0.6s, hold: 0.4s, decay: 2s, glide: 2.2s, bandpass: [300, 950, 620, 280], q: 3, vibrato: {rate: 3, depth: 1.5, random: true}}
        - {attack: 0.7s, hold: 0.2s, decay: 1.6s, glide: 2.2s, bandpass: [800, 1500, 1150, 700], q: 28, gain: -9dB}
        - {wave: crackle, pitch: [60, 700, 40], attack: 0.7s, hold: 0.4s, decay: 1.6s, bandpass: 4200, gain: -9dB} # leaves
  # The air moves ahead of a change.
  weather.front:
    category: other
    bus: ambience
    priority: 70
    vary: 0.08
    patch:
      length: 3s
      stereo: true
      peak: -21dB
      layers:
        - {wave: pink, attack: 1s, hold: 0.3s, decay: 2.4s, glide: 2.6s, bandpass: [160, 620, 240], q: 1.8, pan: [-0.7, 0.7], vibrato: {rate: 2, depth: 1, random: true}}
        - {attack: 1.2s, decay: 2s, bandpass: [2500, 4500, 2200], gain: -17dB, pan: [-0.7, 0.7]}
  # A radio is swamped.
  weather.surge:
    like: weather.front
    patch:
      peak: -17dB
      layers:
        - {wave: saw, pitch: [37, 73.4], attack: 1s, hold: 0.3s, decay: 2.2s, glide: 1.2s, highpass: 60, lowpass: [200, 1600, 300], q: 4, gain: -3dB}
        - {wave: crackle, pitch: [40, 3000, 100], attack: 1s, hold: 0.3s, decay: 2.2s, bandpass: 3000}
        - {wave: sine, pitch: [4200, 500], at: 0.7s, attack: 0.2s, decay: 1.8s, gain: -14dB, pan: [0.7, -0.7]}

  # The beds of weathers. Rain has ambience.rain.
  weather.storm:
    category: ambience
    bus: ambience
    radius: 60
    priority: 95
    loop: true
    patch:
      length: 20s
      stereo: true
      peak: -22dB
      layers:
        - {wave: pink, swell: [0.5, 1, 0.4, 0.85, 0.45, 0.9, 0.5], highpass: 500, lowpass: 8000, gain: -4dB} # sheets of rain
        - {wave: crackle, pitch: 2200, swell: [0.6, 1, 0.5, 0.9, 0.5, 0.9, 0.6], bandpass: 3600, q: 0.6}
        - {wave: pink, swell: [0.3, 1, 0.2, 0.7, 0.3, 0.9, 0.3], bandpass: [200, 560, 220, 430, 250, 620, 200], q: 3, gain: -1dB,
           vibrato: {rate: 1.1, depth: 2, random: true}}
  weather.snow:
    like: weather.storm
    patch:
      peak: -22dB
      layers:
        - {wave: pink, swell: [0.4, 0.9, 0.3, 1, 0.5, 0.4], bandpass: [220, 420, 240, 520, 300, 220], q: 2.2, vibrato: {rate: 0.5, depth: 1.5, random: true}}
        - {swell: [0.05, 0.7, 0, 1, 0.2, 0.05], bandpass: [700, 1050, 720, 1300, 860, 700], q: 36, gain: -9dB, vibrato: {rate: 0.9, depth: 0.8, random: true}}
        - {wave: crackle, pitch: 70, highpass: 5000, gain: -12dB} # flakes on a hood
  weather.dust:
    like: weather.storm
    patch:
      peak: -23.5dB
      layers:
        - {wave: pink, swell: [0.5, 1, 0.45, 0.8, 0.4, 0.95, 0.5], bandpass: [320, 800, 360, 620, 300, 740, 320], q: 1.4, tremolo: {rate: 7, depth: 0.4, random: true}}
        - {wave: crackle, pitch: 6000, swell: [0.25, 1, 0.2, 0.7, 0.15, 0.9, 0.25], bandpass: 5200, gain: -3dB, tremolo: {rate: 3, depth: 0.5, random: true}} # grit
        - {wave: brown, highpass: 40, lowpass: 160, gain: -7dB, tremolo: {rate: 5, depth: 0.7, random: true}}
  weather.solar-flare:
    like: weather.storm
    patch:
      peak: -19.5dB
      layers:
        - {wave: pink, swell: [0.4, 1, 0.35, 0.8, 0.4], lowpass: [400, 1500, 350, 1000, 400], highpass: 60, comb: {pitch: 73.4, decay: 0.5s, tone: 2500}}
        - {wave: crackle, pitch: [40, 700, 30, 400, 40], bandpass: 3000, gain: -1dB, tremolo: {rate: 4, depth: 0.9, random: true}}
        - {wave: sine, pitch: [3800, 1300, 600], attack: 0.15s, decay: 2s, gain: -13dB, vary: 0.4, repeat: {times: 7, scatter: 0.9}} # whistlers
