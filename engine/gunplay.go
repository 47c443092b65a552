package engine

import (
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// gunplay is shooting.
func gunplay() family {
	return family{
		verbs:  []script.Action{&fireVerb{}, &reloadVerb{}, &equipVerb{}},
		orders: map[string]pursuit{"fire": (*World).fire, "reload": (*World).reload},
		events: []trace.Spec{
			event("fired", "An actor shot. ammo is what is left in the magazine, and zone is where it struck an actor, if it did.",
				actorField(), refField("target", "actors|lights"), refField("id", "weapons"), numberField("ammo"), wordField("zone", zones()...)),
			event("impact", "An actor's bullet struck the stage.", actorField(), refField("surface", "surfaces")),
			event("empty", "An actor tried to shoot with no ammunition.", actorField(), refField("id", "weapons")),
			event("reload", "An actor began or finished reloading.", actorField(), refField("id", "weapons"), progressField()),
			event("equipped", "An actor took a weapon.", actorField(), refField("id", "weapons")),
		},
		readings: []trace.Reading[*Actor]{
			numberReading("ammo", "Rounds in its magazine.", func(a *Actor) float64 { return float64(a.Ammo) }),
			numberReading("reserve", "Spare rounds.", func(a *Actor) float64 { return float64(a.Reserve) }),
			numberReading("sights", "How far it is looking down its sights, from 0 to 1.", func(a *Actor) float64 { return a.Sights.Float() }),
			numberReading("climb", "The degrees by which recoil has lifted its aim.", func(a *Actor) float64 { return a.Recoil.Climb.Float() }),
			numberReading("drift", "The degrees by which recoil has pushed its aim to the right.", func(a *Actor) float64 { return a.Recoil.Drift.Float() }),
			numberReading("spread", "How many degrees its next shot may stray.", func(a *Actor) float64 { return a.Spread().Float() }),
		},
		controls: gunControls(),
		spawn:    func(s *Scene, a *Actor) { a.equip(s.Weapons.Get(a.Kind.Weapon)) },
		drive:    (*World).keepTrained,
		tick:     (*World).handleWeapons,
	}
}

// gunTraits is its part of a Kind.
type gunTraits struct {
	Weapon   string      `key:"weapon" ref:"weapons" help:"What it carries at the start."`
	Accuracy units.Milli `key:"accuracy" default:"1" range:"0..1" help:"The share of its shots at actors that fly true."`
}

// gunPart is its part of a Role.
type gunPart struct{}

// gunState is its part of an Actor.
type gunState struct {
	Sights units.Milli // how far it is looking down them
	Recoil Recoil

	burst    int        // shots since the recoil last began to settle
	sighting bool       // it wants its sights up, this tick
	trigger  units.Tick // a pull by the player waits until then for the weapon to be ready
}

// gunAffairs is its part of a World. Slices are replaced, never written to.
type gunAffairs struct{}

// gunContent is its part of a Scene.
type gunContent struct {
	armsAtLarge bool // weapons can be picked up, so anyone may come by one; set by the family that lays them out
}
