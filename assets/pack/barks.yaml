format: 1

barks:
  guard.heard: {speaker: Guard, text: "Who's out there?", cooldown: 4s}
  guard.noticed: {speaker: Guard, text: "Hold on. Something moved.", cooldown: 4s}
  guard.spotted: {speaker: Guard, text: "Intruder! In the yard!", cooldown: 6s, critical: true}
  guard.lost: {speaker: Guard, text: "Where did she go?", cooldown: 6s}
  guard.calmed: {speaker: Guard, text: "Just the rain, I guess.", cooldown: 8s}
  guard.lamp: {speaker: Guard, text: "What happened to that light?", cooldown: 8s}
  guard.hit: {speaker: Guard, text: "I'm hit!", cooldown: 2s}
  guard.idle: {speaker: Guard, text: "Four more hours of this rain.", cooldown: 20s}
  sentry.heard: {speaker: Sentry, text: "I heard that. Come on out.", cooldown: 4s}
  sentry.noticed: {speaker: Sentry, text: "Is somebody over there?", cooldown: 4s}
  sentry.spotted: {speaker: Sentry, text: "There she is! Stop her!", cooldown: 6s, critical: true}
  sentry.lost: {speaker: Sentry, text: "Lost her. Check the crates.", cooldown: 6s}
  sentry.calmed: {speaker: Sentry, text: "Nothing. Only the gulls.", cooldown: 8s}
  sentry.lamp: {speaker: Sentry, text: "There goes another lamp.", cooldown: 8s}
  sentry.hit: {speaker: Sentry, text: "Taking fire!", cooldown: 2s}
  sentry.idle: {speaker: Sentry, text: "All quiet on the north pier.", cooldown: 20s}
  mara.inside: {speaker: Mara, text: "I'm inside the fence.", cooldown: 5s}
  mara.lamp: {speaker: Mara, text: "That lamp has to go.", cooldown: 5s}
  mara.oops: {speaker: Mara, text: "So much for quiet.", cooldown: 5s}
  mara.down: {speaker: Mara, text: "Sleep it off.", cooldown: 5s}
  mara.done: {speaker: Mara, text: "At the office. Going in.", cooldown: 5s}
  mara.moving: {speaker: Mara, text: "Moving now.", cooldown: 5s}
  control.brief: {speaker: Control, text: "The ledger is in the harbour office. Stay out of the light.", cooldown: 10s}
  control.warning: {speaker: Control, text: "Careful. Guard ahead.", cooldown: 5s}
  control.exit: {speaker: Control, text: "Good work. The boat is waiting.", cooldown: 10s}
