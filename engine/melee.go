package engine

import (
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// melee is fighting hand to hand, and casting.
func melee() family {
	return family{
		verbs:  []script.Action{&charmVerb{}, &lockVerb{}},
		orders: map[string]pursuit{"charm": (*World).cast},
		events: []trace.Spec{event("cast", "An actor cast a charm.", actorField(), refField("id", "charms"))},
		readings: []trace.Reading[*Actor]{
			numberReading("stamina", "Out of 100.", func(a *Actor) float64 { return a.Stamina.Points() }),
			numberReading("will", "Out of 100.", func(a *Actor) float64 { return a.Will.Points() }),
			numberReading("posture", "Out of 100; hits raise it.", func(a *Actor) float64 { return a.Posture.Points() }),
		},
		landed: func(_ *World, b *blow) {
			b.victim.Posture.add(Meter(int64(b.damage) * int64(Full) * 3 / 2 / int64(b.victim.Kind.Health)))
		},
	}
}

// meleeTraits is its part of a Kind.
type meleeTraits struct {
	Charms []string `key:"charms" ref:"charms" help:"The charms that it can cast; the first four count."`
}

// meleePart is its part of a Role.
type meleePart struct{}

// meleeState is its part of an Actor.
type meleeState struct{}

// meleeAffairs is its part of a World. Slices are replaced, never written to.
type meleeAffairs struct{}

// meleeContent is its part of a Scene.
type meleeContent struct{}

// recover runs the meters: sprinting spends stamina, and everything else returns with time.
func (a *Actor) recover(now units.Tick) {
	const postureHolds = 2 * units.TicksPerSecond
	if a.Stance != Sprint || !a.moving {
		a.Stamina.add(20)
	} else if a.Stamina.add(-14); a.Stamina == 0 {
		a.Stance = Stand
	}
	a.Will.add(3)
	if now-a.HitAt >= postureHolds {
		a.Posture.add(-25)
	}
}
