package engine

import (
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// gunplay is shooting, grenades, breaching doors, and fighting from cover.
func gunplay() family {
	return family{
		verbs: []script.Action{&fireVerb{}, &aimVerb{}, &reloadVerb{}, &grenadeVerb{}, &breachVerb{}},
		orders: map[string]pursuit{
			"fire": (*World).fire, "aim": queued((*World).takeAim), "reload": (*World).reload, "grenade": (*World).throwInTurn,
			"breach": (*World).breach, "skirmish": (*World).skirmish, "follow": (*World).keepUp,
		},
		events: []trace.Spec{
			event("fired", "An actor shot. ammo is what is left in the magazine, and zone is where it struck an actor, if it did.",
				actorField(), refField("target", "actors|lights"), refField("id", "weapons"), numberField("ammo"), wordField("zone", zones()...)),
			event("impact", "An actor's bullet struck the stage.", actorField(), refField("surface", "surfaces")),
			event("empty", "An actor tried to shoot with no ammunition.", actorField(), refField("id", "weapons")),
			event("reload", "An actor began or finished reloading.", actorField(), refField("id", "weapons"), progressField()),
			event("sights", "An actor began to raise or to lower its sights.", actorField(), wordField("result", "raised", "lowered")),
			event("grenade", "An actor pulled a grenade's pin, or let it go.", actorField(), refField("id", "missiles"), wordField("result", "primed", "thrown")),
			event("breach", "An actor planted a charge on a door, or burst it open.", actorField(), refField("id", "doors"), wordField("result", "planted", "blown", "kicked")),
			event("dazed", "An actor's breach left the target unable to act for a while.", actorField(), targetField()),
			event("cover", "An actor reached cover that it chose, or came out of it to fire.", actorField(), wordField("result", "taken", "peeked")),
		},
		readings: []trace.Reading[*Actor]{
			numberReading("ammo", "Rounds in its magazine.", func(a *Actor) float64 { return float64(a.Ammo) }),
			numberReading("reserve", "Spare rounds.", func(a *Actor) float64 { return float64(a.Reserve) }),
			numberReading("grenades", "Grenades left.", func(a *Actor) float64 { return float64(a.Grenades) }),
			numberReading("sights", "How far it is looking down its sights, from 0 to 1.", func(a *Actor) float64 { return a.Sights.Float() }),
			numberReading("climb", "The degrees by which recoil has lifted its aim.", func(a *Actor) float64 { return a.Recoil.Climb.Float() }),
			numberReading("drift", "The degrees by which recoil has pushed its aim to the right.", func(a *Actor) float64 { return a.Recoil.Drift.Float() }),
			numberReading("spread", "How many degrees its next shot may stray.", func(a *Actor) float64 { return a.Spread().Float() }),
		},
		controls: gunControls(),
		spawn:    arm,
		think:    (*World).skirmisher,
		drive:    (*World).wield,
		landed:   (*World).returnFire,
		tick:     (*World).handleWeapons,
	}
}

// gunTraits is its part of a Kind.
type gunTraits struct {
	Weapon   string      `key:"weapon" ref:"weapons" help:"What it carries at the start."`
	OffHand  string      `key:"off_hand" ref:"weapons" help:"A melee weapon that it has in its other hand at the start."`
	Accuracy units.Milli `key:"accuracy" default:"1" range:"0..1" help:"The share of its shots at actors that fly true."`
	Grenade  string      `key:"grenade" ref:"missiles" help:"What it throws."`
	Grenades int         `key:"grenades" default:"2" range:"0..999999999" help:"How many of those it starts with."`
	Charges  int         `key:"charges" range:"0..999999999" help:"Its charges for breaching doors; with none left it kicks."`
	Charge   string      `key:"charge" ref:"models" default:"street.charge" help:"How one of them looks, fixed to a door that faces +x."`
	Cover    bool        `key:"cover" help:"With sight and a weapon, it fights from cover that it finds on the stage. On the player's team, it follows while the player has the controls."`
	Mend     int         `key:"mend" range:"0..999999999" help:"The hit points a second that it gets back, from 5 s after it was last hit."`
}

// gunState is its part of an Actor.
type gunState struct {
	Sights            units.Milli // how far it is looking down them
	Gaze              units.Angle // above the horizon
	Recoil            Recoil
	Burst             int    // shots since the recoil last began to settle
	Trail             Recoil `hash:"-"` // how far its weapon lags behind its turning, for the eye only
	Grenades, Charges int
	ThrowEnds         units.Tick // when its last throw is over

	training  training
	cover     cover
	lobAt     units.Vec
	vainPeeks int         // in a row, that found nobody
	sighting  bool        // it wants its sights up, this tick
	sighted   bool        // they were rising or up, last tick
	trigger   units.Tick  // a pull by the player waits until then for the weapon to be ready
	faced     units.Angle `hash:"-"` // last tick
}

// gunAffairs is its part of a World. Slices are replaced, never written to.
type gunAffairs struct {
	Breaches []Breach
}

// gunContent is its part of a Scene.
type gunContent struct {
	armsAtLarge bool // weapons can be picked up, so anyone may come by one; set by the family that lays them out
}

func arm(s *Scene, a *Actor) {
	a.hold(MainHand, s.Weapons.Get(a.Kind.Weapon))
	if a.Charges, a.faced = a.Kind.Charges, a.Facing; a.Kind.Grenade != "" {
		a.Grenades = a.Kind.Grenades
	}
}

func (w *World) handleWeapons() {
	for i := range w.Actors {
		a := &w.Actors[i]
		if w.Tick == a.ThrowEnds-ThrowTicks+ReleaseTicks {
			w.release(a)
		}
		w.moveSights(a)
		a.settle(w.Tick)
		a.mend(w.Tick)
		w.raiseHead(a)
	}
	w.pullTrigger()
	w.burstDoors()
}

func (a *Actor) mend(now units.Tick) {
	const after = 5 * units.TicksPerSecond
	if rested := int64(now - a.HitAt - after); a.Kind.Mend > 0 && rested >= 0 && a.Alive() {
		rate, phase := int64(a.Kind.Mend), rested%units.TicksPerSecond
		a.Health += min(int(rate*(phase+1)/units.TicksPerSecond-rate*phase/units.TicksPerSecond), a.Kind.Health-a.Health)
	}
}
