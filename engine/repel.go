package engine

import (
	"slices"

	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// defender is an actor that the script has told to fight whoever comes, since it cannot name a horde's.
type defender struct {
	actor int // an index into Actors
	reach units.MM
}

type repelVerb struct {
	yamldoc.Origin
	Actor string   `key:"actor,required" ref:"actors" help:"Who fights."`
	Reach units.MM `key:"reach" default:"20" range:"0..200" help:"It takes on enemies within so many metres; 0 stands it down."`
}

func (*repelVerb) Verb() (name, help string) {
	return "repel", "From now on the actor fights the nearest enemy with whatever it has: its weapon, grenades, abilities, strikes, parries and charms. " +
		"The script can still move it, and the player can take it over."
}

func (v *repelVerb) bind(b binder) {
	b.needs(v.Where("actor"), v.Actor, "repel anyone", need{
		func(k *Kind) bool { return !k.Troop && (k.Weapon != "" || k.Light != "" || len(k.Abilities) > 0) },
		"has no weapon, light strike or ability, or is a troop, which fights by itself",
	})
}

func (v *repelVerb) apply(w *World, step *script.Step) {
	if a := w.living(v.Actor, step); a != nil {
		if w.defenders = slices.DeleteFunc(slices.Clone(w.defenders), func(d defender) bool { return d.actor == a.index }); v.Reach > 0 {
			w.defenders = append(w.defenders, defender{a.index, v.Reach})
		}
	}
}

func (w *World) repel() {
	const thinkEvery = 6 // ticks; a parry cannot wait so long
	for _, d := range w.defenders {
		switch a := &w.Actors[d.actor]; {
		case !a.Alive() || w.Controlled(a) || w.planning(a):
		case a.Kind.Light != "" && !w.Scene.Stage.Side:
			w.fence(a, d.reach)
		case !w.due(a, thinkEvery):
		case w.Scene.Stage.Side:
			w.holdLane(a, d.reach)
		case !w.useKit(a, d.reach) && a.Weapon != nil:
			w.holdLine(a, d.reach)
		}
	}
}

// crowdAbout counts an actor's enemies within a distance of a point.
func (w *World) crowdAbout(a *Actor, p units.Vec, r units.MM) (n int) {
	for range w.enemiesAbout(p, a, r) {
		n++
	}
	return n
}

// holdLine shoots in bursts, reloads in a lull, and throws a grenade at a knot of enemies who are far enough off.
func (w *World) holdLine(a *Actor, reach units.MM) {
	const knot, pointBlank, reaction = 3, 8 * units.Metre, 10
	t, foe := &a.training, w.nearestFoe(a, min(reach, a.Weapon.Range-units.Metre))
	switch {
	case t.lob || a.Throwing(w.Tick) || a.spent() || (t.shots > 0 && t.target >= 0 && w.Clear(a.Head(), w.Actors[t.target].Head())):
	case foe < 0:
		if t.shots, t.target, t.sights = 0, -1, false; a.Ammo*2 < a.Weapon.Magazine && a.Action == "" && a.cannotReload() == "" {
			w.startReload(a)
		}
	default:
		e := &w.Actors[foe]
		far := !e.Pos.Sub(a.Pos).Within(pointBlank)
		*t = training{held: true, sights: far && a.Weapon.Zoom > units.One && a.Action == "", target: foe, at: e.Chest(), shots: burstSize, after: w.Tick + reaction}
		if m := w.Scene.Missiles.Get(a.Kind.Grenade); m != nil && a.Grenades > 0 && far && e.Pos.Sub(a.Pos).Within(longestThrow) &&
			w.Tick-a.ThrowEnds > m.Life.Ticks() && w.crowdAbout(a, e.Pos, m.Blast) >= knot {
			*t = training{held: true, lob: true, target: -1, at: e.footing()}
		}
	}
}

// useKit starts the first of a specialist's abilities that would do some good from where it stands, and reports whether it is busy with one.
func (w *World) useKit(a *Actor, reach units.MM) (busy bool) {
	if a.Order.Verb == "ability" || a.Occupied() {
		return true
	}
	foe := w.nearestFoe(a, reach)
	for _, id := range a.Kind.Abilities {
		ability, o := w.Scene.Abilities.Get(id), newOrder("ability")
		m := w.Scene.Missiles.Get(ability.Missile)
		switch o.own, o.id = true, id; {
		case a.Order.binding():
			return false
		case ability.Heal > 0 && a.Health*2 < a.Kind.Health:
			o.Target, o.To = a.index, a.footing()
		case foe < 0 || (ability.Damage == 0 && (m == nil || m.Damage == 0)):
			continue
		case ability.On == AtEnemy:
			o.Target, o.To = foe, w.Actors[foe].footing()
		case w.Actors[foe].Pos.Sub(a.Pos).Within(m.Blast + units.Metre):
			continue
		default:
			o.To = w.Actors[foe].footing()
		}
		if w.hindrance(a, &o) == "" && w.Reaches(ability, a.footing(), o.To) {
			a.Order, a.Path, a.training = o, nil, training{}
			return true
		}
	}
	return false
}

// fence meets a strike that is about to land, and otherwise presses the nearest enemy while its stamina lasts.
func (w *World) fence(a *Actor, reach units.MM) {
	const breath, combo = 35, 2
	if a.Order.binding() || w.forestall(a) || a.Order.Verb != "" || a.Occupied() {
		return
	}
	foe := w.nearestFoe(a, reach)
	if foe < 0 {
		return
	}
	w.lock(a, foe)
	for slot, id := range a.Kind.Slots() {
		c := w.Scene.Charms.Get(id)
		useful := (c.Heal > 0 && a.Health*2 < a.Kind.Health) || (c.Damage > 0 && w.crowdAbout(a, a.Pos, c.Radius) > 2)
		if useful && w.Tick >= a.CharmReady[slot] && a.Will >= wholePoints(c.Will) {
			o := a.decide("charm", "")
			o.To, o.count = a.Pos, slot
			return
		}
	}
	switch e := &w.Actors[foe]; {
	case e.Action == Staggered && a.Kind.Finisher != "":
		a.decide("finisher", "").Target = foe
	case a.Stamina >= wholePoints(breath):
		o := a.decide("attack", "")
		o.Target, o.count = foe, combo
	}
}

// forestall parries or dodges a strike that is a few frames from the actor, and reports whether it has.
func (w *World) forestall(a *Actor) bool {
	const near, early = 6 * units.Metre, 4
	for e := range w.enemiesNear(a, near) {
		s := e.Bout.Strike
		if e.Action != Striking || e.Bout.Foe != a.index || w.moveFrame(e) != s.Startup-early || e.gapTo(a) > s.Reach+s.Blast+units.Metre {
			continue
		}
		if a.Kind.Parry > 0 && !s.Unblockable() {
			a.decide("parry", "").Target = e.index
		} else {
			a.decide("dodge", "").heading = 90 * units.Degree
		}
		return true
	}
	return false
}

// holdLane fires at the nearest enemy, one that lines up for choice, and jumps what is about to hit.
func (w *World) holdLane(a *Actor, reach units.MM) {
	const holds, askew, brink = 10, 4 * units.Metre, 1800
	least, threatened := reach+askew, false
	for e := range w.enemiesNear(a, reach) {
		gap := e.Pos.Sub(a.Pos).Ground()
		threatened = threatened || (gap < brink && e.Kind.Touch > 0 && e.Pos.Z < a.Pos.Z+a.Top()/2)
		if _, _, inLine := a.octant(e); !inLine {
			gap += askew
		}
		if gap < least && !e.Dormant {
			least, a.autofire = gap, autofire{until: w.Tick + holds, target: e.index + 1}
		}
	}
	for i := range w.Flights {
		f := &w.Flights[i]
		threatened = threatened || (w.Actors[f.Owner].Team != a.Team && a.touches(f.Pos, brink) && f.Pos.Z < a.Pos.Z+a.Top())
	}
	if threatened && !a.Leap.Aloft && a.Kind.Jump > 0 {
		w.spring(a, a.Kind.Jump)
	}
}
