package presentation

import "testing"

func TestAReactionCanSoundInsteadOfAnother(t *testing.T) {
	holds(t, load(t, `cell: stealth
duration: 3s
actors: [{id: mara, pos: [2, 2]}, {id: vic, pos: [2, 6]}]
reactions:
  any: {when: fired, sound: door.open, cue: debris.glass, after: 0.1s}
  hers: {when: {event: fired, actor: mara}, sound: door.close, instead: any}
script:
  - {at: 0s, do: fire, actor: mara, pos: [9, 2]}
  - {at: 1s, do: fire, actor: vic, pos: [9, 6]}
expect:
  - {event: sound, id: door.close, result: started, count: 1}
  - {event: sound, id: door.open, result: started, actor: mara, count: 0}
  - {event: sound, id: door.open, result: started, actor: vic, count: 1}
  - {event: cue, id: debris.glass, result: spawned, count: 2}
`))
}

func TestLockingOnAndOffIsHeardOnceEach(t *testing.T) {
	holds(t, load(t, `cell: arpg
duration: 3s
actors: [{id: hero, kind: monk, pos: [12, 16], player: true}, {id: foe, kind: warden, pos: [17, 16], passive: true}]
script:
  - {at: 0s, every: 0.5s, times: 2, do: lock, actor: hero, target: foe}
  - {at: 1s, every: 0.5s, times: 2, do: lock, actor: hero}
expect:
  - {event: locked, actor: hero, target: foe, result: "on", count: 1}
  - {event: locked, result: "off", count: 1}
  - {order: [{event: sound, id: arpg.lock}, {event: sound, id: arpg.unlock}]}
`))
}
