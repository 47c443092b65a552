format: 1

reactions:
  found: {when: found, sound: stealth.found, placed: false}
  body-lifted: {when: {event: body, result: lifted}, sound: body.heave}
  body-dropped: {when: {event: body, result: dropped}, sound: body.lower}
  body-stripped: {when: {event: body, result: stripping}, sound: cloth.strip}
  body-stowed: {when: {event: body, result: stowing}, sound: bin.open}
  body-hidden: {when: {event: body, result: hidden}, sound: bin.slam, cue: bin.spray}
  camera-breaks: {when: died, kinds: [security-camera], sound: camera.break, cue: debris.glass}
  camera-shorts: {when: died, kinds: [security-camera], cue: panel.arc}
  switched: {when: switched, sound: panel.throw, cue: panel.arc}
  switched-on: {when: {event: switched, result: "on"}, sound: panel.restore, instead: switched}
  alarm-raised: {when: {event: alarm, result: raised}, sound: radio.squelch, placed: false}
  alarm-sounds: {when: {event: alarm, result: sounded}, sound: alarm.klaxon, placed: false}
  alarm-silenced: {when: {event: alarm, result: silenced}, sound: alarm.dies, placed: false}
  alarm-ended: {when: {event: alarm, result: ended}, sound: alarm.dies, placed: false}
  stealth.hurt: {when: hit, cells: [stealth], player: target, sound: stealth.hurt, placed: false}
