# How the barks are spoken. Their words are in the pack; docs/barks.md explains the rest.
speech:
  loudness: -20.5
  talking: >-
    highpass 80 equalizer 280 1q -3 equalizer 2400 0.8q 3
    compand 0,0.07 6:-70,-70,-28,-26,0,-14 0 -90 0.004
  # A raised voice has less chest and more edge.
  shouting: >-
    highpass 170 equalizer 900 1q 2 equalizer 2200 0.8q 5 gain -3
    compand 0,0.06 6:-70,-70,-28,-22,0,-11 0 -90 0.004 overdrive 4 0 gain -6
  spelling: {harbour: harbor}

  # slt is dark and awb a little dull, so they get presence, which would only sharpen the hiss of rms.
  cast:
    guard: {voice: rms, pitch: 112, formant: 1.02, pace: 1.08}
    sentry: {voice: awb, pitch: 128, pace: 0.92, effects: &clear treble 5 3500}
    mara: {voice: slt, pitch: 158, formant: 0.96, pace: 0.96, range: 0.8, shout: 0, effects: &bright bass -6 300 treble 7 3000}
    control: {voice: rms, pitch: 88, formant: 0.96, pace: 1.1, range: 0.8, shout: 0}

    reyes: {voice: awb, pitch: 106, formant: 0.99, pace: 0.96, range: 0.8, effects: *clear}
    lind: {voice: slt, pitch: 190, formant: 1.01, pace: 1.02, shout: 2, effects: *bright}
    okafor: {voice: rms, pitch: 78, formant: 0.95, pace: 1.05, range: 0.9}
    irregular: {voice: kal16, pitch: 132, formant: 1.04, range: 1.1, pace: 0.9, shout: 3}

    wren: {voice: slt, pitch: 202, formant: 1.01, pace: 0.92, range: 1.1, shout: 1.5, effects: *bright}
    corvin: {voice: awb, pitch: 90, formant: 0.95, pace: 0.86, effects: treble 4 3500 tremolo 6.5 14} # the quaver of age
    odo: {voice: rms, pitch: 98, formant: 0.96, pace: 1.05, range: 1.5, effects: bass 3 200}
    fusilier: {voice: awb, pitch: 152, formant: 1.06, pace: 0.95, range: 1.2, shout: 3, effects: *clear}

    suen: {voice: slt, pitch: 172, pace: 0.9, range: 0.7, shout: 3, effects: *bright}
    keeper: {voice: rms, pitch: 66, formant: 0.95, pace: 0.92, shout: 3, effects: bass 5 140}

    adviser: {voice: slt, pitch: 186, pace: 0.94, range: 0.35, shout: 0, effects: *bright}
    pilot: {voice: kal16, pitch: 100, pace: 0.9, range: 0.9}
    mule: {voice: rms, pitch: 150, formant: 1.07, range: 0, shout: 0, effects: tremolo 50 35} # one note, with a buzz

    announcer: {voice: rms, pitch: 128, formant: 0.97, pace: 0.98, range: 1.6, shout: 0, effects: equalizer 1800 0.8q 4 overdrive 8 0 gain -9}

    trial.speaker: {voice: rms, pitch: 82, formant: 0.95, pace: 1.02, range: 1.2, shout: 4, effects: bass 2 160 tremolo 6 10}
    trial.witness: {voice: slt, pitch: 178, formant: 0.98, pace: 0.96, range: 1.1, shout: 2, effects: *bright}
    trial.accused: {voice: awb, pitch: 116, formant: 1.03, pace: 0.86, range: 0.7, shout: 0, effects: *clear}
    director: {voice: rms, pitch: 102, pace: 1.06, range: 1.1, shout: 0}

  lines:
    announcer.over: {tune: 2/3/1~ 1/0~ -3/-5~}
    announcer.start: {tune: 3/4 5/5/0~ 3 6/7 2/-1~}
    control.brief: {tune: 3/4 3 1 4/5 2 3/2~ -1/0 0 3/5 3 1 3/2/-4}
    control.exit: {tune: 4 5/4/-1 0 3/4 1 2/3/0 -2/-4}
    control.warning: {tune: 5/6/-1~ 2 1 4/5 1 2/1/-3}
    fusilier.hit: {shout: true}
    fusilier.reloading: {shout: true}
    guard.calmed: {tune: 3 1 3/4/-1~ -2 -2/-4}
    guard.heard: {tune: 5/7 6 4 7/8/-1}
    guard.hit: {shout: true, tune: 2/3 8/8/1~}
    guard.idle: {tune: 3/5~ 3/2 3/4 1 -1 -1 1/0/-4}
    guard.lamp: {tune: 4 6/8 5 3 2 6/5/-2}
    guard.lost: {tune: 5/8 6 4 7/6/-2}
    guard.noticed: {tune: 3 5/-1 3/4 2 4/3/-3}
    guard.spotted: {tune: 1 6/8~ 3/-1 2 2 6/7/-1~}
    irregular.casualty: {shout: true}
    irregular.casualty.2: {shout: true}
    irregular.dazed: {shout: true}
    irregular.hit: {shout: true}
    irregular.reloading: {shout: true}
    keeper.dying: {tune: 1 3/4/0~ 1 0 1/0/-4~~}
    keeper.kindled: {tune: 1 3/4 2 5/6 5/7/-1~~}
    keeper.wave: {shout: true}
    keeper.wave.2: {shout: true}
    lind.hit: {shout: true}
    lind.hit.2: {shout: true}
    mara.blown: {tune: 4/6~ 3 0 2/3/0 -2/-3}
    mara.inside: {tune: 0 0 2/3 0 2/1/-3}
    mara.lamp: {tune: 1 3/4/1 1 0 2/1/-3}
    mara.moving: {tune: 3/4 1 3/2/-3}
    mara.takedown: {tune: 3/4~ 1 1/0/-3}
    odo.blast: {tune: 1 5/6/2~ 0 2/2 -2/-3}
    odo.quiet: {tune: 1 6/7/2~ 0 -1 0/0 -2/-3}
    okafor.after: {tune: 1 5/6/2 1 0 1/2 0 0/-1/-4}
    okafor.hit: {shout: true}
    sentry.calmed: {tune: 3/2 -2/-4 2/3 1 -1 1/0/-4}
    sentry.hit: {shout: true, tune: 2 4/5 4 7/8/4 2/-2}
    sentry.idle: {tune: 2 3/5 2 0 -1 1/2 1/0/-4}
    sentry.lamp: {tune: 3/4 2 0 4/6 2 0/-1/-4}
    sentry.noticed: {tune: 0 3/4 3 2 0 0 1/3/8}
    sentry.spotted: {tune: 5/7 4 4/0 6/8~ 3/-2}
    suen.ember: {shout: true}
    suen.finisher: {shout: true}
    suen.tide: {shout: true}
    trial.accused.plea: {tune: 1 1 3/4 1 1/0/-4~}
    trial.speaker.late: {tune: 0 3/4 2 1 3/2 -1 -2 -2/-4}
    trial.speaker.order: {shout: true, tune: 5/6~ 1/-2 3/4 4/5 3 2 1 3/3/-3}
    trial.speaker.verdict: {tune: 1/2~ 3/4/0~ -2/-4}
    trial.witness.enter: {shout: true, tune: 0 4/5 3 1 1 3/4/1 0 2/3 1 3/3/-3}
    trial.witness.proof: {tune: 1 3/4 2 4/5 0/-3 2 4/5 2 1 3/4/-3~}
