package engine

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"
)

// thicket is a lit field with a guard at [10, 16], facing +x, whose near zone is 5 m.
const thicket = `
stage: {props: [{id: shrub, pos: [13, 18]}, {id: shrub, pos: [10.5, 15]}, {id: block, pos: [13, 14]}]}
props: {shrub: {model: lamp.post, conceals: 0.8}, block: {model: lamp.post, solid: [1, 1, 1.4], clear: false}}
kinds: {guard: {near_sight: 5}}
actors: [{id: p, pos: [%g, %g], stance: %s, player: true}, {id: g, kind: guard, pos: [10, 16], passive: true}]
`

func TestTwoZonesAndBushes(t *testing.T) {
	for _, c := range []struct {
		name   string
		x, y   float64
		stance Stance
		sees   bool
	}{
		{"prone at the edge of the near zone", 15, 16, Prone, true},
		{"crouched just beyond it", 15.1, 16, Crouch, false},
		{"upright just beyond it", 15.1, 16, Stand, true},
		{"sprinting at the edge of the far zone", 23, 16, Sprint, true},
		{"crouched in a bush", 13, 18.7, Crouch, false},
		{"crouched beside it", 13, 18.9, Crouch, true},
		{"upright in it", 13, 18, Stand, true},
		{"crouched in a bush at its feet", 10.9, 15.4, Crouch, true},
	} {
		r := start(t, fmt.Sprintf(thicket, c.x, c.y, c.stance)).to(0)
		equal(t, c.name, r.Actor("g").Mind.Sees, c.sees)
	}
}

func TestTallGrassConceals(t *testing.T) {
	const reeds = "legend: {'.': {surface: reeds}}}\nsurfaces: {reeds: {conceals: true}"
	equal(t, "seen crouched", watch(t, reeds, "[13, 16], stance: crouch", "").to(0).Actor("g").Mind.Sees, false)
	equal(t, "seen upright", watch(t, reeds, "[13, 16]", "").to(0).Actor("g").Mind.Sees, true)
}

func TestDuckingDoesNotShakeOffAnAlertGuard(t *testing.T) {
	duck := func(when string) bool {
		r := start(t, fmt.Sprintf(thicket, 18.0, 16.0, Stand)+"script: [{when: "+when+", do: stance, actor: p, stance: crouch}]")
		return r.to(3).Actor("g").Mind.Sees
	}
	equal(t, "seen after ducking when noticed", duck("noticed"), false)
	equal(t, "seen after ducking when spotted", duck("spotted"), true)
}

func TestWouldSeeAgreesWithPerception(t *testing.T) {
	scene := start(t, fmt.Sprintf(thicket, 1.0, 1.0, Stand)).Scene
	rapid.Check(t, func(t *rapid.T) {
		w := NewWorld(scene)
		p, g := w.Actor("p"), w.Actor("g")
		w.place(p, at(rapid.Float64Range(9, 24).Draw(t, "x"), rapid.Float64Range(12, 20).Draw(t, "y")))
		p.Stance = rapid.SampledFrom([]Stance{Stand, Crouch, Prone}).Draw(t, "stance")
		p.Eyes, _, _ = p.Stance.traits()
		w.measureLight()
		if would, does := w.WouldSee(g, p.Pos, p.Stance), w.plainness(g, p, 0) > 0; would != does {
			t.Fatalf("WouldSee = %v, but the guard sees: %v", would, does)
		}
	})
}

func TestTheTakedownControl(t *testing.T) {
	press := func(pos string) *run {
		r := start(t, "actors: [{id: p, pos: "+pos+", stance: crouch, player: true}, {id: g, kind: guard, pos: [10, 10]}]")
		for range 150 {
			r.StepWith(Input{Mode: FromShoulder, Held: []string{"takedown"}})
			r.log = append(r.log, r.Events...)
		}
		return r
	}
	press("[7.7, 10]").tells("control p taken", "order p takedown refused no unwary enemy is within 2.2 m of p")
	equal(t, "alive after a press from 2.1 m", press("[7.9, 10]").Actor("g").Alive(), false)
}
