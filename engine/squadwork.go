package engine

import (
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// squadwork is a few specialists who act together, and the sentries that they watch.
func squadwork() family {
	return family{
		verbs:  []script.Action{&showdownVerb{}, &abilityVerb{}},
		orders: map[string]pursuit{"ability": (*World).useAbility},
		events: []trace.Spec{
			event("showdown", "A showdown changed phase.", wordField("result", "planning", "executing", "off")),
			event("planned", "An actor took an order to hold until the showdown is executed.", actorField(), targetField()),
			event("poised", "In a showdown, all who have a blow to deal are in place, and the first is about to start."),
			event("ability", "An actor began to wind up an ability, or let it go.", actorField(), targetField(), refField("id", "abilities"), wordField("result", "started", "used")),
			event("healed", "An actor mended the target. health is what that has now.", actorField(), targetField(), refField("id", "abilities"), numberField("health")),
		},
		controls: squadControls(),
		load:     loadAbilities,
		open:     func(w *World) { w.Showdown = Showdown{State: ShowdownOff, Since: LongAgo} },
		spawn:    func(_ *Scene, a *Actor) { a.Selected, a.poised = a.Player && len(a.Kind.Abilities) > 0, LongAgo },
		think:    (*World).sweep,
		drive:    (*World).perform,
		tick:     (*World).followShowdown,
	}
}

// squadTraits is its part of a Kind.
type squadTraits struct {
	Abilities []string `key:"abilities" ref:"abilities" help:"What it can do as a specialist; at most two."`
	Likeness
	Sweep     units.Angle `key:"sweep" range:"0..90" help:"Degrees that it looks to either side while calm at its post, or pausing on a patrol."`
	SweepTime units.Time  `key:"sweep_time" default:"8s" range:"1s..120s" help:"How long a look to both sides and back takes at its post."`
}

// Likeness is how a kind is shown as one of a party.
type Likeness struct {
	Portrait []Layer     `key:"portrait" help:"Its likeness on the HUD, from the back to the front; its icon if left out."`
	Tint     units.Color `key:"tint" default:"#f0e2b8" help:"The colour of its plans, on the HUD and on the ground."`
}

// Layer is one colour of a portrait.
type Layer struct {
	Icon  string      `key:"icon,required" ref:"icons" help:"Its shapes, within 50 of the middle."`
	Color units.Color `key:"color,required" help:"Their colour."`
}

// squadState is its part of an Actor.
type squadState struct {
	Kit       [MaxAbilities]Slot // one for each of its kind's abilities
	Deed      Deed               // the ability that it is using, or last used
	Route     []units.Vec        // while a showdown is planned, the corners that its first held order would walk
	PlannedAt units.Tick         // when it last took an order to hold
	Glance    units.Angle        // how far its sweep has turned it from the way that its feet point

	poised units.Tick // in a showdown, the last tick on which it stood ready to deal its blow
	lead   units.Tick // how long that would then have taken to land
}

// squadAffairs is its part of a World.
type squadAffairs struct {
	Showdown Showdown
}

// squadContent is its part of a Scene.
type squadContent struct {
	Abilities content.Table[Ability]
}

// sweep swings a calm guard's gaze from side to side. It takes one that has nothing else to think about.
func (w *World) sweep(a *Actor) (took bool) {
	if a.Kind.Sweep == 0 {
		return false
	}
	look := func(ahead units.Angle, gone, period units.Tick) {
		phase := units.Angle(int64(gone%period) * int64(2*units.HalfTurn) / int64(period))
		a.turn(ahead + units.Angle(phase.Reach(units.MM(a.Kind.Sweep)).Y))
		a.Glance = min(max((a.Facing-ahead).Wrapped(), -a.Kind.Sweep), a.Kind.Sweep)
	}
	m, o := &a.Mind, &a.Order
	switch calm := m.State == Calm && !a.Occupied() && len(a.Queue) == 0; {
	case calm && o.Verb == "" && m.duty == nil && a.Stance == m.poise:
		const stagger = 97 // ticks, so that neighbours are out of step
		look(m.watch, w.Tick+units.Tick(a.index*stagger), a.Kind.SweepTime.Ticks())
		return true
	case calm && o.Verb == "patrol" && w.Tick < o.until && o.pause >= units.TicksPerSecond:
		look(a.Course, w.Tick-(o.until-o.pause), o.pause)
	default:
		a.Glance = approach(a.Glance, 0, 2*units.Degree)
	}
	return false
}
