package engine

import (
	"strings"
	"testing"
)

// outfitted has a duellist within reach of a victim with 1,000 hit points, and a gunman 6 m from it.
const outfitted = `
kinds: {post: {team: red, health: 1000}}
weapons:
  burning: {like: longsword, on_hit: [fire]}
  cruel: {like: dirk, on_hit: [bleed, fire], on_hit_for: 5s}
  slow: {like: longsword, on_hit: [fire], draw: 1s}
  icy: {like: pistol, on_hit: [frost], draw: 0.5s}
actors:
  - {id: a, kind: duellist, pos: [10, 10]}
  - {id: v, kind: post, pos: [11.5, 10]}
  - {id: g, kind: operative, pos: [11.5, 16], facing: -90}
script:
`

func afflictions(r *run) string {
	var all []string
	for _, e := range r.events("afflicted") {
		all = append(all, e.ID+" "+e.Result)
	}
	return strings.Join(all, ", ")
}

func TestEachStatusTakesItsToll(t *testing.T) {
	// The cut takes 20, and the status three seconds' worth. Shock's six pulses of 1 round back to 1.
	for status, lost := range map[string]int{"fire": 20 + 30, "bleed": 20 + 18, "poison": 20 + 12, "shock": 20 + 6, "frost": 20} {
		r := start(t, strings.Replace(outfitted, "[fire]", "["+status+"]", 1)+"  - {at: 0s, do: equip, actor: a, id: burning}\n  - {at: 0s, do: attack, actor: a}")
		hit := r.until("afflicted")
		equal(t, status+" lasts", r.Actor("v").Conditions[0].Until-hit.Tick, 180)
		equal(t, status+" leaves", r.to(4).Actor("v").Health, 1000-lost)
	}
}

func TestAStrikeCarriesBothHandsStatusesOnceEach(t *testing.T) {
	r := start(t, outfitted+`
  - {at: 0s, do: equip, actor: a, id: burning}
  - {at: 0s, do: equip, actor: a, id: cruel, slot: off_hand}
  - {at: 0s, do: attack, actor: a}`)
	hit := r.until("hit")
	equal(t, "statuses", afflictions(r), "fire applied, bleed applied")
	equal(t, "the longer of fire's two times", r.Actor("v").Conditions[0].Until-hit.Tick, 300)
}

func TestAWeaponGrantsNothingUndrawnOrUnequipped(t *testing.T) {
	r := start(t, outfitted+`
  - {at: 0s, do: equip, actor: a, id: slow}
  - {at: 0s, every: 2s, times: 3, do: attack, actor: a}
  - {at: 3.5s, times: 2, every: 1t, do: unequip, actor: a}`)
	equal(t, "while it is being drawn", afflictions(r.to(1)), "")
	equal(t, "once it is out", afflictions(r.to(3)), "fire applied")
	equal(t, "bare-handed", afflictions(r.to(5)), "fire applied")
	equal(t, "hits", len(r.events("hit")), 3)
	equal(t, "the second unequip", r.events("order")[0].Why, "a has no weapon equipped in its main_hand")
}

func TestAGunFiresOnceDrawnAndCarriesOnlyItsOwnStatuses(t *testing.T) {
	r := start(t, outfitted+`
  - {at: 0s, do: equip, actor: g, id: icy}
  - {at: 0s, do: equip, actor: g, id: cruel, slot: off_hand}
  - {at: 0s, do: fire, actor: g, target: v}`)
	equal(t, "the shot's tick", r.until("fired").Tick, 30)
	equal(t, "statuses", afflictions(r), "frost applied")
}

func TestAStatusCanBeResistedOrComeTooLate(t *testing.T) {
	const attack = "  - {at: 0s, do: equip, actor: a, id: burning}\n  - {at: 0s, do: attack, actor: a}\n"
	for want, scene := range map[string]string{
		"fire resisted": outfitted + attack + "  - {at: 0s, do: unbuff, actor: v, id: fire, for: 5s}",
		"fire fatal":    strings.Replace(outfitted, "1000", "20", 1) + attack,
	} {
		r := start(t, scene).to(1)
		equal(t, "result", afflictions(r), want)
		equal(t, want+": buffs", len(r.Actor("v").Conditions), 0)
	}
}

func TestEquipmentIsInTheHash(t *testing.T) {
	seen := map[string]string{}
	for _, step := range []string{"note, name: n", "equip, actor: a, id: burning", "equip, actor: a, id: burning, slot: off_hand", "unequip, actor: a"} {
		hash := start(t, outfitted+"  - {at: 0s, do: "+step+"}").to(0.1).Hash()
		if other, same := seen[hash]; same {
			t.Errorf("%q and %q give one hash", step, other)
		}
		seen[hash] = step
	}
}

func TestAFighterFromCoverStandsDownWhenDisarmed(t *testing.T) {
	r := start(t, `
kinds: {post: {health: 100000}}
actors: [{id: v, kind: post, pos: [10, 10]}, {id: g, kind: irregular, pos: [16, 10], facing: 180}]
script: [{when: fired, do: unequip, actor: g}]`)
	equal(t, "shots", len(r.to(8).events("fired")), 1)
}

func TestATroopMarchesOnWhenDisarmed(t *testing.T) {
	r := start(t, `
kinds: {post: {team: red, health: 100000}}
actors: [{id: g, kind: lancer, pos: [10, 10]}, {id: v, kind: post, pos: [16, 10]}]
script: [{when: fired, do: unequip, actor: g}, {when: fired, do: move, actor: g, to: [10, 14]}]`)
	r.until("arrived")
	equal(t, "shots", len(r.events("fired")), 1)
}
