format: 1

# The recordings are rendered from assets/sources/speech.yaml. An actor whose voice is guard reacts with guard.*.
barks:
  guard.heard:
    {file: voice/guard.heard.ogg, speaker: Guard, text: "What was that noise?", cooldown: 4s, radius: 70}
  guard.noticed:
    {file: voice/guard.noticed.ogg, speaker: Guard, text: "Hold on. Something moved.", cooldown: 4s, radius: 70}
  guard.spotted:
    {file: voice/guard.spotted.ogg, speaker: Guard, text: "Intruder! In the yard!", cooldown: 6s, critical: true, radius: 70}
  guard.lost:
    {file: voice/guard.lost.ogg, speaker: Guard, text: "Where did she go?", cooldown: 6s, radius: 70}
  guard.calmed:
    {file: voice/guard.calmed.ogg, speaker: Guard, text: "Just the rain, I guess.", cooldown: 8s, radius: 70}
  guard.lamp:
    {file: voice/guard.lamp.ogg, speaker: Guard, text: "What happened to that light?", cooldown: 8s, radius: 70}
  guard.hit:
    {file: voice/guard.hit.ogg, speaker: Guard, text: "I'm hit!", cooldown: 2s, radius: 70}
  guard.idle:
    {file: voice/guard.idle.ogg, speaker: Guard, text: "Four more hours of this rain.", cooldown: 20s, radius: 70}

  sentry.heard:
    {file: voice/sentry.heard.ogg, speaker: Sentry, text: "I can hear footsteps.", cooldown: 4s, radius: 70}
  sentry.noticed:
    {file: voice/sentry.noticed.ogg, speaker: Sentry, text: "Is somebody over there?", cooldown: 4s, radius: 70}
  sentry.spotted:
    {file: voice/sentry.spotted.ogg, speaker: Sentry, text: "There she is! Stop her!", cooldown: 6s, critical: true, radius: 70}
  sentry.lost:
    {file: voice/sentry.lost.ogg, speaker: Sentry, text: "She's gone. Search the yard.", cooldown: 6s, radius: 70}
  sentry.calmed:
    {file: voice/sentry.calmed.ogg, speaker: Sentry, text: "Nothing. Must be the wind.", cooldown: 8s, radius: 70}
  sentry.lamp:
    {file: voice/sentry.lamp.ogg, speaker: Sentry, text: "There goes another lamp.", cooldown: 8s, radius: 70}
  sentry.hit:
    {file: voice/sentry.hit.ogg, speaker: Sentry, text: "I'm under fire!", cooldown: 2s, radius: 70}
  sentry.idle:
    {file: voice/sentry.idle.ogg, speaker: Sentry, text: "All quiet on the north pier.", cooldown: 20s, radius: 70}

  mara.inside:
    {file: voice/mara.inside.ogg, speaker: Mara, text: "I'm inside the fence.", cooldown: 5s}
  mara.lamp:
    {file: voice/mara.lamp.ogg, speaker: Mara, text: "That lamp has to go.", cooldown: 5s}
  mara.oops:
    {file: voice/mara.oops.ogg, speaker: Mara, text: "So much for quiet.", cooldown: 5s}
  mara.down:
    {file: voice/mara.down.ogg, speaker: Mara, text: "Sleep it off.", cooldown: 5s}
  mara.done:
    {file: voice/mara.done.ogg, speaker: Mara, text: "Made it. Going inside.", cooldown: 5s}
  mara.moving:
    {file: voice/mara.moving.ogg, speaker: Mara, text: "Time to move.", cooldown: 5s}

  control.brief:
    {file: voice/control.brief.ogg, speaker: Control, text: "Get to the harbour office, and stay in the dark.", cooldown: 10s}
  control.warning:
    {file: voice/control.warning.ogg, speaker: Control, text: "Wait. There's a guard ahead.", cooldown: 5s}
  control.exit:
    {file: voice/control.exit.ogg, speaker: Control, text: "Good work. The boat is waiting.", cooldown: 10s}
