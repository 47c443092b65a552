package engine

import (
	"slices"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// MaxCharms is how many charms an actor can hold.
const MaxCharms = 4

// Charm is an entry of the charms section: a spell paid for in will.
type Charm struct {
	content.Entry
	Name     string      `key:"name" help:"Its name on the HUD; the id if left out."`
	Icon     string      `key:"icon" ref:"icons" default:"flame" help:"Its picture on the HUD."`
	Will     int         `key:"will" default:"25" range:"0..100" help:"The will that it costs, out of 100."`
	Cooldown units.Time  `key:"cooldown" default:"6s" help:"The time before it can be cast again."`
	Heal     int         `key:"heal" range:"0..999999999" help:"The hit points that it gives the caster."`
	Damage   int         `key:"damage" range:"0..999999999" help:"The hit points that it takes from each enemy in reach."`
	Radius   units.MM    `key:"radius" default:"4" range:"0..100" help:"Its reach in metres."`
	Arc      units.Angle `key:"arc" default:"360" range:"1..360" help:"The degrees that its reach covers, about the way that the caster faces."`
	Missile  string      `key:"missile" ref:"missiles" help:"What it throws at the caster's lock, or the nearest enemy."`
	Delay    units.Time  `key:"delay" range:"0s..10s" help:"How long after the cast begins it takes effect. A blow in that time wastes it."`
	Motion   string      `key:"motion" oneof:"pray|hurl|plant|trace" default:"pray" help:"How the body casts it. One that is traced, with the off hand, has no circle on the ground."`
	Color    units.Color `key:"color" default:"#ffc060" help:"The colour of its circle on the ground, and of its slot on the HUD."`
}

// Slots returns the ids of the charms that the kind can cast.
func (k *Kind) Slots() []string { return k.Charms[:min(len(k.Charms), MaxCharms)] }

type charmVerb struct {
	subject
	ID string `key:"id,required" ref:"charms" help:"Which of its charms."`
}

func (*charmVerb) Verb() (name, help string) { return "charm", "Casts a charm, spending will." }

func (v *charmVerb) bind(b binder) {
	if k := b.kind(v.Actor); k != nil {
		b.needs(v.Where("id"), v.Actor, "cast "+v.ID, listed("charms", k.Slots(), v.ID))
	}
}

func (v *charmVerb) apply(w *World, step *script.Step) {
	o, a := v.order(step), w.Actor(v.Actor)
	if o.To, o.count = a.Pos, slices.Index(a.Kind.Slots(), v.ID); o.count < 0 {
		w.refuse(a, o.Verb, o.source, "%s has become a %s, which has no charm %s", a.ID, a.Kind.ID, v.ID)
		return
	}
	v.give(w, o)
}

func (w *World) cast(a *Actor) (done bool) {
	const gesture = 36 // ticks after it takes effect
	slot := a.Order.count
	if slot >= len(a.Kind.Charms) {
		return w.abandon(a, "%s has no charm in slot %d", a.ID, slot+1)
	}
	charm := w.Scene.Charms.Get(a.Kind.Charms[slot])
	cost := wholePoints(charm.Will)
	switch {
	case a.Action == Reloading:
		return false
	case w.Tick < a.CharmReady[slot]:
		return w.abandon(a, "%s is ready again in %s", charm.ID, (a.CharmReady[slot] - w.Tick).Time())
	case charm.Heal > 0 && charm.Damage == 0 && charm.Missile == "" && a.Health == a.Kind.Health:
		return w.abandon(a, "%s has all %d hit points", a.ID, a.Health)
	case a.Will < cost:
		return w.abandon(a, "%s takes %d will and %s has %g", charm.ID, charm.Will, a.ID, a.Will.Points())
	}
	a.Will -= cost
	a.CharmReady[slot] = w.Tick + charm.Cooldown.TicksUp()
	length := charm.Delay.TicksUp() + gesture
	w.turnToFoe(a, lockRange)
	w.emit(trace.Entry{Event: "casting", Actor: a.ID, ID: charm.ID, At: a.Chest()})
	if w.makeMove(a, Move{Action: Casting, Charm: charm, Length: length, yields: length - gesture/3}); charm.Delay == 0 {
		w.releaseCharm(a)
	}
	return true
}

// releaseCharm has the charm that the actor is casting take effect.
func (w *World) releaseCharm(a *Actor) {
	charm := a.Bout.Charm
	a.Health = min(a.Health+charm.Heal, a.Kind.Health)
	w.emit(trace.Entry{Event: "cast", Actor: a.ID, ID: charm.ID, At: a.Chest()})
	if m := w.Scene.Missiles.Get(charm.Missile); m != nil {
		w.hurl(a, m)
	}
	for i := range w.Actors {
		e := &w.Actors[i]
		if charm.Damage > 0 && e.Alive() && e.Team != a.Team && e.Pos.Sub(a.Pos).Within(charm.Radius) &&
			a.Facing.Apart(a.bearing(e.Pos)) <= charm.Arc/2 && w.Clear(a.Chest(), e.Chest()) {
			w.hurt(e, a, charm.ID, charm.Damage, e.Chest())
		}
	}
}
