package engine

import (
	"slices"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// MaxCharms is how many charms an actor can hold.
const MaxCharms = 4

// Charm is an entry of the charms section: a spell paid for in will.
type Charm struct {
	content.Entry
	Name     string     `key:"name" help:"Its name on the HUD; the id if left out."`
	Icon     string     `key:"icon" ref:"icons" default:"flame" help:"Its picture on the HUD."`
	Will     int        `key:"will" default:"25" range:"0..100" help:"The will that it costs, out of 100."`
	Cooldown units.Time `key:"cooldown" default:"6s" help:"The time before it can be cast again."`
	Heal     int        `key:"heal" range:"0..999999999" help:"The hit points that it gives the caster."`
	Damage   int        `key:"damage" range:"0..999999999" help:"The hit points that it takes from each enemy in reach."`
	Radius   units.MM   `key:"radius" default:"4" range:"0..100" help:"Its reach in metres."`
}

// Slots returns the ids of the charms that the kind can cast.
func (k *Kind) Slots() []string { return k.Charms[:min(len(k.Charms), MaxCharms)] }

type charmVerb struct {
	subject
	ID string `key:"id,required" ref:"charms" help:"Which of its charms."`
}

func (*charmVerb) Verb() (name, help string) { return "charm", "Casts a charm, spending will." }

func (v *charmVerb) bind(b binder) {
	if k := b.kind(v.Actor); k != nil && v.ID != "" && !slices.Contains(k.Slots(), v.ID) {
		b.Errorf(v.Where("id"), "the kind %s has no charm %q; %s", k.ID, v.ID, yamldoc.Suggest(v.ID, k.Slots()))
	}
}

func (v *charmVerb) apply(w *World, step *script.Step) {
	o, a := v.order(step), w.Actor(v.Actor)
	o.To, o.count = a.Pos, slices.Index(a.Kind.Slots(), v.ID)
	v.give(w, o)
}

func (w *World) cast(a *Actor) (done bool) {
	const gesture = 36 // ticks
	slot := a.Order.count
	charm := w.Scene.Charms.Get(a.Kind.Charms[slot])
	cost := Meter(charm.Will) * Full / 100
	switch {
	case a.Action == Reloading:
		return false
	case w.Tick < a.CharmReady[slot]:
		return w.abandon(a, "%s is ready again in %s", charm.ID, (a.CharmReady[slot] - w.Tick).Time())
	case a.Will < cost:
		return w.abandon(a, "%s takes %d will and %s has %g", charm.ID, charm.Will, a.ID, a.Will.Points())
	}
	a.Will -= cost
	a.CharmReady[slot] = w.Tick + charm.Cooldown.TicksUp()
	a.Health = min(a.Health+charm.Heal, a.Kind.Health)
	a.begin(Casting, w.Tick, gesture)
	w.emit(trace.Entry{Event: "cast", Actor: a.ID, ID: charm.ID, At: a.Chest()})
	for i := range w.Actors {
		e := &w.Actors[i]
		if charm.Damage > 0 && e.Alive() && e.Team != a.Team && e.Pos.Sub(a.Pos).Within(charm.Radius) && w.Clear(a.Chest(), e.Chest()) {
			w.hurt(e, a, charm.ID, charm.Damage, e.Chest())
		}
	}
	return true
}

type lockVerb struct {
	Actor  string `key:"actor,required" ref:"actors" help:"Who locks on."`
	Target string `key:"target" ref:"actors" help:"Who to lock on to; left out, the lock is released."`
}

func (*lockVerb) Verb() (name, help string) {
	return "lock", "Locks the actor on to a target until that dies. The orbit camera and the HUD follow the player's lock."
}

func (v *lockVerb) apply(w *World, step *script.Step) {
	a := w.living(v.Actor, step)
	switch target := w.indexOf(v.Target); {
	case a == nil:
	case target >= 0 && !w.Actors[target].Alive():
		w.refuse(a, "lock", step.Source(), "%s is already dead", v.Target)
	default:
		a.Lock = target
	}
}
