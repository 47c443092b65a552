package presentation

import (
	"fmt"
	"math"
	"strings"
	"testing"
)

func TestEachSignIsCastByItsCharmAndLandsWithIt(t *testing.T) {
	var kinds, actors, script, expect strings.Builder
	var ids []string
	for _, sign := range []string{"gale", "cinder", "ward", "snare", "lull"} {
		ids = append(ids, sign, sign+".charged")
	}
	for i, id := range ids {
		fmt.Fprintf(&kinds, "k%d: {like: hunter, charms: [%s]}, ", i, id)
		fmt.Fprintf(&actors, "{id: a%d, kind: k%[1]d, pos: [4, %d]}, ", i, 2+2*i)
		fmt.Fprintf(&script, "{at: 0s, do: charm, actor: a%d, id: %s}, ", i, id)
		fmt.Fprintf(&expect, "{order: [{event: casting, id: %s}, {event: cue, id: sign.%[1]s, result: spawned, actor: a%d}, {event: cast, id: %[1]s}]}, ", id, i)
	}
	s := load(t, fmt.Sprintf("{cell: arpg, duration: 1s, kinds: {%s}, actors: [%s], script: [%s], expect: [%s]}", &kinds, &actors, &script, &expect))
	holds(t, s)
	for _, id := range ids {
		cue, delay := s.effects.Cue("sign."+id), s.Charms.Get(id).Delay
		if impact := float64(cue.Impact) * cue.Life.Seconds(); math.Abs(impact-delay.Seconds()) > 0.001 {
			t.Errorf("%s takes effect after %v, and its cue after %g s", id, delay, impact)
		}
	}
}

func TestACharmWithAnArcSparesThoseOutsideIt(t *testing.T) {
	holds(t, load(t, `cell: arpg
duration: 1s
kinds: {dummy: {team: red}}
actors:
  - {id: me, kind: hunter, pos: [10, 10], facing: 0}
  - {id: ahead, kind: dummy, pos: [12, 10]}
  - {id: within, kind: dummy, pos: [14, 12]} # 27 degrees off, of the 30 to a side
  - {id: beside, kind: dummy, pos: [13, 8]} # 34
  - {id: behind, kind: dummy, pos: [7, 10]}
script: [{at: 0s, do: charm, actor: me, id: gale}]
expect:
  - {event: hit, target: ahead, count: 1}
  - {event: hit, target: within, count: 1}
  - {event: hit, count: 2}
`))
}

func TestAVehicleTakesOnEachStageOfDamageOnce(t *testing.T) {
	holds(t, load(t, `cell: stealth
duration: 3s
kinds: {vehicle.jeep: {team: red}}
weapons: {suppressed-pistol: {damage: 35}}
actors:
  - {id: ann, pos: [2, 2]}
  - {id: bob, pos: [2, 9]}
  - {id: one, kind: vehicle.jeep, pos: [8, 2]}
  - {id: two, kind: vehicle.jeep, pos: [8, 9]}
script:
  - {at: 0s, every: 0.35s, times: 8, do: fire, actor: ann, target: one, aim: 0s} # leaves 20 of 300
  - {at: 0s, every: 0.35s, times: 4, do: fire, actor: bob, target: two, aim: 0s} # leaves 160
expect:
  - {event: hit, count: 12}
  - {event: cue, id: vehicle.smoking, actor: one, count: 1}
  - {event: cue, id: vehicle.smoking, actor: two, count: 1}
  - {event: cue, id: vehicle.sparking, count: 1}
  - {event: cue, id: vehicle.burning, count: 1}
  - {order: [{event: cue, id: vehicle.smoking}, {event: cue, id: vehicle.sparking}, {event: cue, id: vehicle.burning}]}
`))
}

func TestAWastedCharmsEffectGoesWithIt(t *testing.T) {
	holds(t, load(t, `cell: arpg
duration: 2s
kinds: {hunter: {charms: [gale.charged]}}
buffs: {doom: {damage: 1000}}
actors: [{id: calm, kind: hunter, pos: [4, 4]}, {id: doomed, kind: hunter, pos: [20, 20]}]
reactions: {wound: {enabled: false}, bleed-out: {enabled: false}}
script:
  - {at: 0s, do: charm, actor: calm, id: gale.charged}
  - {at: 0s, do: charm, actor: doomed, id: gale.charged}
  - {at: 0s, do: buff, actor: doomed, id: doom}
expect:
  - {event: cast, count: 1}
  - {to: 0.6s, value: vfx.hero.active, is: 2}
  - {from: 0.65s, to: 2s, value: vfx.hero.active, is: 1}
`))
}
