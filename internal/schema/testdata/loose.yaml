# Unusual ways of writing that the loader accepts.
Cell: Stealth
duration: 0:05
seed: "7"
title: 1984
content:
stage:
settings: {subtitles: Off, mute: Music, tap_latency: -40 ms, Spatial: Binaural}
actors:
  - &hero {id: 1, pos: [2m, "2.5"], player: yes}
  - {<<: *hero, id: b, pos: [4, 4, 0], player: no}
  - {ID: c, Pos: [6, 6]}
script:
  - &walk {at: .5, do: MOVE, actor: 1, to: [3, 3], stance: Crouch}
  - {<<: *walk, at: 90T}
  - {At: 250 MS, Do: mark, Name: start}
  - {when: gong, do: mark, name: rung}
  - {when: {Event: arrived, actor: 1}, do: mark, name: there}
  - {at: 1s, do: hud, pin: {hud.health: 5, Ammo.Reserve: 0}, release: all}
expect:
  - {at: 1s, value: Actor.b.X, above: 0}
  - {at: 1s, value: cinematic.state, is: IDLE}
  - {event: trigger, value: 3, count: 0}
  - {event: gong, tag: left, count: 0}
  - {Event: cue, result: spawned, count: 0}
cues:
  debris.sparks:
  mine: {like: debris.sparks, light: null, socket: ~, emitters: {gone: null}}
barks:
  reyes.advance: {text: True, gain: +3 db}
cinematics:
  mine:
    duration: 1s
    cast:
    events: [{id: a, frame: 1, event: gong, tag: left}]
huds:
  base: {like: stealth, widgets: {fuel: {widget: Bar, bind: health, max: 100}, ring: {widget: bar, bind: health, width: 300}}}
  mine: {like: base, widgets: {fuel: {segments: 4, offset: 10}, Bow_Tie: {hidden: true}}}
controls:
  stealth: {actions: {fire: 9, reload: []}}
