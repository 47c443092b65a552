package presentation

import (
	"strings"
	"testing"
)

func TestABladeKeepsTheSoundsOfTheOneThatItIsLike(t *testing.T) {
	holds(t, load(t, `cell: arpg
duration: 5s
weapons: {brand: {like: sabre, on_hit: [fire, frost], on_hit_for: 2s}}
actors:
  - {id: ida, kind: duellist, pos: [14, 16], player: true}
  - {id: foe, kind: duellist, team: red, pos: [16, 16], facing: 180, passive: true}
script:
  - {at: 0s, do: equip, actor: ida, id: brand}
  - {at: 0s, do: unbuff, actor: foe, id: frost, for: 5s}
  - {at: 1s, do: attack, actor: ida, target: foe}
  - {at: 4s, do: unequip, actor: ida}
expect:
  - order: [{event: sound, id: sabre.draw}, {event: sound, id: sword.cut}, {event: sound, id: element.fire}, {event: sound, id: aura.gone}, {event: sound, id: blade.sheathe}]
  - {event: sound, id: sword.hit, result: started, count: 1}
  - {event: sound, id: status.pulse, result: started, count: 4}
  - {event: sound, id: staff.hit, count: 0}
  - {event: afflicted, id: frost, result: resisted, count: 1}
  - {event: sound, id: element.frost, count: 0}
`))
}

func TestAScenePreloadsOnlyTheEffectsSoundsThatItCanReach(t *testing.T) {
	wanted := map[string]bool{"aura.haste": true, "aura.gone": true, "status.pulse": true, "weather.dust": true, "weather.front": true}
	s := load(t, `{cell: stealth, duration: 1s, actors: [{id: a, pos: [2, 2]}],
script: [{at: 0s, do: buff, actor: a, id: haste}, {at: 0s, do: weather, id: dust}]}`)
	reach := s.reach()
	for _, id := range s.source.IDs("sounds") {
		switch family, _, _ := strings.Cut(id, "."); family {
		case "aura", "status", "element", "weather", "power", "sword", "blade", "sign":
			if reach.has("sounds", id) != wanted[id] {
				t.Errorf("reaching %s is %v", id, !wanted[id])
			}
		}
	}
}
