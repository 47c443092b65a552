# The spoken barks. Their subtitles are in the pack's barks.yaml; docs/assets.md explains tunes.
speech:
  cast:
    # Guards are heard across the yard: thin, with a slap from the containers.
    guard:
      voice: rms
      pitch: 108
      pace: 1.08
      loudness: -15
      effects: &outdoors >-
        highpass 130 equalizer 280 1q -3 equalizer 2800 0.8q 6 treble 3 6000
        compand 0,0.07 6:-70,-70,-28,-26,0,-14 0 -90 0.004
        pad 0 0.4 echo 1 0.9 83 0.07 147 0.04 reverb 30 60 90 0 20 -10
    guard.shouting:
      voice: rms
      pitch: 138
      pace: 1.2
      loudness: -14.5
      effects: &shouted >-
        highpass 220 equalizer 900 1q 3 equalizer 2600 0.7q 9 gain -3
        compand 0,0.06 6:-70,-70,-28,-21,0,-11 0 -90 0.004 overdrive 7 0 gain -6
        pad 0 0.5 echo 1 0.9 83 0.1 191 0.07 reverb 40 60 100 0 20 -9
    sentry: {voice: awb, pitch: 124, pace: 0.95, loudness: -15.5, effects: *outdoors}
    sentry.shouting: {voice: awb, pitch: 160, pace: 1, loudness: -14.5, effects: *shouted}
    # Mara is close and dry. The slower speed lowers her formants.
    mara:
      voice: slt
      pitch: 162
      pace: 0.98
      loudness: -15
      effects: >-
        speed 0.97 rate 48000 highpass 110 equalizer 230 0.8q -5 equalizer 3200 0.7q 6 treble 5 6000
        compand 0,0.08 6:-70,-70,-26,-24,0,-12 0 -90 0.004 pad 0 0.1
    # Control is a radio: a key click, a narrow and overdriven band, hiss, and the squelch closing.
    control:
      voice: rms
      pitch: 92
      pace: 1.08
      loudness: -18
      effects: >-
        speed 0.95 rate 48000 highpass 340 equalizer 2000 1q 7
        compand 0,0.05 6:-70,-70,-30,-21,0,-12 0 -90 0.004 overdrive 7 0 gain -6 sinc -t 200 220-5400
      before:
        length: 0.11s
        peak: -21dB
        layers:
          - {decay: 15ms, bandpass: 1800}
          - {wave: sine, pitch: 1760, at: 15ms, attack: 3ms, hold: 35ms, decay: 20ms, gain: -5dB}
          - {bandpass: 1900, q: 1.5, lowpass: 3500, gain: -14dB}
      under:
        length: 2s
        peak: -38dB
        layers:
          - {bandpass: 1900, q: 1.2, lowpass: 3500, tremolo: {rate: 5, depth: 0.4, random: true}}
      after:
        length: 0.14s
        peak: -19dB
        layers:
          - {attack: 10ms, hold: 75ms, decay: 30ms, bandpass: 2200, q: 1.2, lowpass: 3800}
          - {at: 90ms, decay: 14ms, bandpass: 900, gain: -2dB}

  lines:
    guard.heard: {by: guard, say: "What was that noise?", tune: 5/7 6 4 7/8/-1}
    guard.noticed: {by: guard, say: "Hold on. Something moved.", tune: 3 5/-1 3/4 2 4/3/-3}
    guard.spotted: {by: guard.shouting, say: "Intruder! In the yard!", tune: 1 6/8~ 3/-1 2 2 6/7/-1~}
    guard.lost: {by: guard, say: "Where did she go?", tune: 5/8 6 4 7/6/-2}
    guard.calmed: {by: guard, say: "Just the rain I guess.", tune: 3 1 3/4/-1~ -2 -2/-4}
    guard.lamp: {by: guard, say: "What happened to that light?", tune: 4 6/8 5 3 2 6/5/-2}
    guard.hit: {by: guard.shouting, say: "I'm hit!", tune: 2/3 8/8/1~}
    guard.idle: {by: guard, say: "Four more hours of this rain.", tune: 3/5~ 3/2 3/4 1 -1 -1 1/0/-4}
    sentry.heard: {by: sentry, say: "I can hear footsteps.", tune: 1 2 3 6/7 0/-3}
    sentry.noticed: {by: sentry, say: "Is somebody over there?", tune: 0 3/4 3 2 0 0 1/3/8}
    sentry.spotted: {by: sentry.shouting, say: "There she is! Stop her!", tune: 5/7 4 4/0 6/8~ 3/-2}
    sentry.lost: {by: sentry, say: "She's gone. Search the yard.", tune: 2 5/5/-2 4/5 2 4/3/-3}
    sentry.calmed: {by: sentry, say: "Nothing. Must be the wind.", tune: 3/2 -2/-4 2/3 1 -1 1/0/-4}
    sentry.lamp: {by: sentry, say: "There goes another lamp.", tune: 3/4 2 0 4/6 2 0/-1/-4}
    sentry.hit: {by: sentry.shouting, say: "I'm under fire!", tune: 2 4/5 4 7/8/4 2/-2}
    sentry.idle: {by: sentry, say: "All quiet on the north pier.", tune: 2 3/5 2 0 -1 1/2 1/0/-4}
    mara.inside: {by: mara, say: "I'm inside the fence.", tune: 0 0 2/3 0 2/1/-3}
    mara.lamp: {by: mara, say: "That lamp has to go.", tune: 1 3/4/1 1 0 2/1/-3}
    mara.oops: {by: mara, say: "So much for quiet.", tune: 4/6~ 3 0 2/3/0 -2/-3}
    mara.down: {by: mara, say: "Sleep it off.", tune: 3/4~ 1 1/0/-3}
    mara.done: {by: mara, say: "Made it. Going inside.", tune: 3/4 0/-2 2/3 1 0 2/1/-3}
    mara.moving: {by: mara, say: "Time to move.", tune: 3/4 1 3/2/-3}
    control.brief: {by: control, say: "Get to the harbor office, and stay in the dark.", tune: 3/4 3 1 4/5 2 3/2~ -1/0 0 3/5 3 1 3/2/-4}
    control.warning: {by: control, say: "Wait. There's a guard ahead.", tune: 5/6/-1~ 2 1 4/5 1 2/1/-3}
    control.exit: {by: control, say: "Good work. The boat is waiting.", tune: 4 5/4/-1 0 3/4 1 2/3/0 -2/-4}
