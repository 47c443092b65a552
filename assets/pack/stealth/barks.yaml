format: 1

# assets/sources/speech.yaml says how these are spoken.
barks:
  # Guard: bored of the night shift.
  guard.heard:
    {speaker: Guard, cooldown: 4s, priority: 62, radius: 70, variants: [
      {file: voice/guard.heard.ogg, text: "What was that noise?"},
      {file: voice/guard.heard.2.ogg, text: "Who's walking back there?"}]}
  guard.noticed:
    {speaker: Guard, cooldown: 4s, priority: 62, radius: 70, variants: [
      {file: voice/guard.noticed.ogg, text: "Hold on. Something moved."},
      {file: voice/guard.noticed.2.ogg, text: "Is someone there?"}]}
  guard.spotted:
    {speaker: Guard, cooldown: 6s, priority: 68, critical: true, radius: 70, variants: [
      {file: voice/guard.spotted.ogg, text: "Intruder! In the yard!"},
      {file: voice/guard.spotted.2.ogg, text: "I see her! Open fire!"}]}
  guard.lost:
    {file: voice/guard.lost.ogg, text: "Where did she go?", speaker: Guard, cooldown: 6s, priority: 62, radius: 70}
  guard.calmed:
    {speaker: Guard, cooldown: 8s, priority: 56, radius: 70, variants: [
      {file: voice/guard.calmed.ogg, text: "Just the rain, I guess."},
      {file: voice/guard.calmed.2.ogg, text: "I need more sleep."}]}
  guard.lamp:
    {file: voice/guard.lamp.ogg, text: "What happened to that light?", speaker: Guard, cooldown: 8s, priority: 62, radius: 70}
  guard.hit:
    {file: voice/guard.hit.ogg, text: "I'm hit!", speaker: Guard, cooldown: 2s, priority: 65, radius: 70}
  guard.reloading:
    {file: voice/guard.reloading.ogg, text: "I'm empty! Keep her there!", speaker: Guard, cooldown: 6s, priority: 68, critical: true, radius: 70}
  guard.found:
    {file: voice/guard.found.ogg, text: "Hey! There's a man down here!", speaker: Guard, cooldown: 6s, priority: 70, critical: true, radius: 70}
  guard.alarm:
    {file: voice/guard.alarm.ogg, text: "Sound the alarm! Everybody out!", speaker: Guard, cooldown: 10s, priority: 72, critical: true, radius: 70}
  guard.idle:
    {file: voice/guard.idle.ogg, text: "Four more hours of this rain.", speaker: Guard, cooldown: 20s, priority: 52, radius: 70}
  guard.bored:
    {file: voice/guard.bored.ogg, text: "They don't pay me enough for this.", speaker: Guard, cooldown: 20s, priority: 52, radius: 70}

  # Sentry: a worrier, up on the gantry.
  sentry.heard:
    {speaker: Sentry, cooldown: 4s, priority: 62, radius: 70, variants: [
      {file: voice/sentry.heard.ogg, text: "I can hear somebody."},
      {file: voice/sentry.heard.2.ogg, text: "Something is out there."}]}
  sentry.noticed:
    {file: voice/sentry.noticed.ogg, text: "Is somebody over there?", speaker: Sentry, cooldown: 4s, priority: 62, radius: 70}
  sentry.spotted:
    {file: voice/sentry.spotted.ogg, text: "There she is! Stop her!", speaker: Sentry, cooldown: 6s, priority: 68, critical: true, radius: 70}
  sentry.lost:
    {file: voice/sentry.lost.ogg, text: "She's gone. Keep looking.", speaker: Sentry, cooldown: 6s, priority: 62, radius: 70}
  sentry.calmed:
    {file: voice/sentry.calmed.ogg, text: "Nothing. Must be the wind.", speaker: Sentry, cooldown: 8s, priority: 56, radius: 70}
  sentry.lamp:
    {file: voice/sentry.lamp.ogg, text: "There goes another light.", speaker: Sentry, cooldown: 8s, priority: 62, radius: 70}
  sentry.hit:
    {file: voice/sentry.hit.ogg, text: "I'm under fire!", speaker: Sentry, cooldown: 2s, priority: 65, radius: 70}
  sentry.reloading:
    {file: voice/sentry.reloading.ogg, text: "I'm out! Give me a second!", speaker: Sentry, cooldown: 6s, priority: 68, critical: true, radius: 70}
  sentry.found:
    {file: voice/sentry.found.ogg, text: "There's a dead man here!", speaker: Sentry, cooldown: 6s, priority: 70, critical: true, radius: 70}
  sentry.alarm:
    {file: voice/sentry.alarm.ogg, text: "Emergency! Close the gates!", speaker: Sentry, cooldown: 10s, priority: 72, critical: true, radius: 70}
  sentry.idle:
    {file: voice/sentry.idle.ogg, text: "All quiet on the north pier.", speaker: Sentry, cooldown: 20s, priority: 52, radius: 70}
  sentry.bored:
    {file: voice/sentry.bored.ogg, text: "Even the rats have gone home.", speaker: Sentry, cooldown: 20s, priority: 52, radius: 70}

  # Mara: dry, and never raises her voice. Give a kind voice: mara.
  mara.inside:
    {file: voice/mara.inside.ogg, text: "I'm inside the fence.", speaker: Mara, cooldown: 5s}
  mara.lamp:
    {file: voice/mara.lamp.ogg, text: "That lamp has to go.", speaker: Mara, cooldown: 5s}
  mara.moving:
    {file: voice/mara.moving.ogg, text: "Time to move.", speaker: Mara, cooldown: 10s}
  mara.done:
    {file: voice/mara.done.ogg, text: "That's it. I'm going in.", speaker: Mara, cooldown: 5s}
  mara.blown:
    {speaker: Mara, cooldown: 12s, priority: 65, variants: [
      {file: voice/mara.blown.ogg, text: "So much for quiet."},
      {file: voice/mara.blown.2.ogg, text: "Well, now they know."}]}
  mara.takedown:
    {speaker: Mara, cooldown: 5s, priority: 62, variants: [
      {file: voice/mara.takedown.ogg, text: "Sleep it off."},
      {file: voice/mara.takedown.2.ogg, text: "Take the night off."}]}
  mara.disguised:
    {file: voice/mara.disguised.ogg, text: "Two sizes too big.", speaker: Mara, cooldown: 10s, priority: 56}
  mara.hidden:
    {file: voice/mara.hidden.ogg, text: "Out with the trash.", speaker: Mara, cooldown: 10s, priority: 56}
  mara.escaped:
    {file: voice/mara.escaped.ogg, text: "Better luck next time.", speaker: Mara, cooldown: 12s, priority: 56}
  mara.camera:
    {file: voice/mara.camera.ogg, text: "No pictures, please.", speaker: Mara, cooldown: 8s, priority: 56}
  mara.hurt:
    {file: voice/mara.hurt.ogg, text: "I can't take much more of this.", speaker: Mara, cooldown: 12s, priority: 65}
  mara.empty:
    {file: voice/mara.empty.ogg, text: "Out of bullets. Wonderful.", speaker: Mara, cooldown: 8s, priority: 62}

  # Control: her handler.
  control.brief:
    {file: voice/control.brief.ogg, text: "Get to the harbour office, and stay in the dark.", speaker: Control, cooldown: 10s, radio: true}
  control.warning:
    {file: voice/control.warning.ogg, text: "Wait. There's a guard ahead.", speaker: Control, cooldown: 5s, radio: true}
  control.exit:
    {file: voice/control.exit.ogg, text: "Good work. The boat is waiting.", speaker: Control, cooldown: 10s, radio: true}
  control.light:
    {file: voice/control.light.ogg, text: "You're in the light. Keep moving.", speaker: Control, cooldown: 10s, radio: true}
  control.camera:
    {file: voice/control.camera.ogg, text: "There's a camera on the door.", speaker: Control, cooldown: 10s, radio: true}
  control.hold:
    {file: voice/control.hold.ogg, text: "Stay down, and let him pass.", speaker: Control, cooldown: 10s, radio: true}
  control.go:
    {file: voice/control.go.ogg, text: "The way is clear. Go now.", speaker: Control, cooldown: 10s, radio: true}
  control.body:
    {file: voice/control.body.ogg, text: "Don't leave him where they can see him.", speaker: Control, cooldown: 10s, radio: true}
  control.alarm:
    {speaker: Control, cooldown: 20s, priority: 65, radio: true, variants: [
      {file: voice/control.alarm.ogg, text: "They're all awake now. Just walk."},
      {file: voice/control.alarm.2.ogg, text: "That's the alarm. Stay calm."}]}
  control.silenced:
    {file: voice/control.silenced.ogg, text: "The alarm is off. Nicely done.", speaker: Control, cooldown: 20s, priority: 62, radio: true}
  control.quiet:
    {file: voice/control.quiet.ogg, text: "They have stopped looking.", speaker: Control, cooldown: 20s, priority: 62, radio: true}
  control.dead:
    {file: voice/control.dead.ogg, text: "Answer me. Are you still there?", speaker: Control, cooldown: 10s, radio: true}

reactions:
  say-blown: {when: spotted, player: target, speaker: target, body: person, line: blown, after: 2.3s}
  say-escaped: {when: lost, speaker: target, line: escaped, after: 2s}
  say-takedown: {when: {event: died, id: takedown}, speaker: by, line: takedown, after: 0.9s}
  say-disguised: {when: disguised, line: disguised, after: 0.3s}
  say-hidden: {when: {event: body, result: stowing}, line: hidden, after: 0.4s}
  say-camera: {when: {event: switched, result: "off"}, line: camera}
  control-alarm: {when: {event: alarm, result: raised}, cells: [stealth], speaker: player, kinds: [infiltrator], bark: control.alarm, after: 3.2s}
  control-silenced: {when: {event: alarm, result: silenced}, cells: [stealth], speaker: player, kinds: [infiltrator], bark: control.silenced, after: 2.4s}
  control-quiet: {when: {event: alarm, result: ended}, cells: [stealth], speaker: player, kinds: [infiltrator], bark: control.quiet}
  control-dead: {when: died, cells: [stealth], player: actor, kinds: [infiltrator], bark: control.dead, after: 1s}
