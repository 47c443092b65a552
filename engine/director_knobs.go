package engine

import (
	"fmt"

	"github.com/v4preview/v4preview/internal/units"
)

// leastParry is the frames under which no band can take the player's parry window.
const leastParry units.Tick = 6

// acting returns the Director, unless there is none or it is off.
func (w *World) acting() *Director {
	if state := w.Pacing.State; state == "" || state == DirectorOff {
		return nil
	}
	return w.Scene.Director()
}

// knob returns a knob's value, if the Director has hold of it.
func (w *World) knob(id knobID) (value units.Milli, held bool) {
	if d := w.acting(); d != nil && d.byID[id] != nil {
		return d.byID[id].At(w.Pacing.Level), true
	}
	return 0, false
}

// knobOn is knob for an actor: only the player's enemies are retuned.
func (w *World) knobOn(a *Actor, id knobID) (value units.Milli, held bool) {
	value, held = w.knob(id)
	return value, held && a.Team != w.Player().Team
}

// factor returns a knob that scales something of an actor's, which is One unless the Director has hold of it.
func (w *World) factor(a *Actor, id knobID) units.Milli {
	if value, held := w.knobOn(a, id); held {
		return value
	}
	return units.One
}

// SpawnPressure returns the factor by which the Director scales a horde's spawn rate: 1 at the fixed tuning or with no
// Director, and a third of the way to 0.75 or to 1.35 for each step.
func (w *World) SpawnPressure() units.Milli {
	if w.acting() == nil {
		return units.One
	}
	return (&Knob{Easiest: 750, Fixed: units.One, Hardest: 1350}).At(w.Pacing.Level)
}

func (w *World) accuracy(a *Actor) units.Milli {
	return units.Milli(w.factor(a, aimKnob).Of(int32(a.Kind.Accuracy)))
}

// reaction returns the ticks that an actor takes to fire, given those that it would take with no Director.
func (w *World) reaction(a *Actor, usual units.Tick) units.Tick {
	if ms, held := w.knobOn(a, reactionKnob); held {
		return (units.Time(ms) * units.Second / 1000).Ticks()
	}
	return usual
}

// Cone returns the half-angle of an actor's sight: its kind's, unless the Director has retuned it.
func (w *World) Cone(a *Actor) units.Angle {
	if half, held := w.knobOn(a, coneKnob); held && a.Kind.Speed > 0 {
		return units.Angle(half)
	}
	return a.Kind.Cone
}

// hastened returns the length of a wait of an actor's, once a knob has scaled how often it comes round.
func (w *World) hastened(a *Actor, id knobID, wait units.Tick) units.Tick {
	by := int64(w.factor(a, id))
	return units.Tick((int64(wait)*1000 + by/2) / by)
}

// walkPatrol is walk at the pace of the patrols knob.
func (w *World) walkPatrol(a *Actor) (arrived, barred bool) {
	pace := a.Order.pace
	a.Order.pace = units.Milli(w.factor(a, patrolsKnob).Of(int32(pace)))
	arrived, barred = w.walk(a)
	a.Order.pace = pace
	return arrived, barred
}

// bossMight scales the damage that an actor deals, if it is a boss or a part of one.
func (w *World) bossMight(a *Actor) units.Milli {
	if a.Boss || (a.whole > 0 && w.Actors[a.whole-1].Boss) {
		return w.factor(a, bossDamageKnob)
	}
	return units.One
}

// directedParry returns the player's window, given its kind's.
func (w *World) directedParry(window units.Tick) units.Tick {
	if frames, held := w.knob(parryKnob); held {
		return max(window+units.Tick(frames/1000), leastParry)
	}
	return window
}

// apportion scales a count of an actor's by a knob. What rounding leaves over is carried to the next.
func (w *World) apportion(a *Actor, id knobID, count int) int {
	by := w.factor(a, id)
	if by == units.One {
		return count
	}
	thousandths := int64(count)*int64(by) + int64(w.Pacing.owed[id])
	whole := (thousandths + 500) / 1000
	w.Pacing.owed[id] = units.Milli(thousandths - whole*1000)
	return int(whole)
}

// ration scales the uses of things that cannot be split, such as grenades, over all the enemy: each use costs 1 / the knob
// of them. It returns -1 if this one is to be lost unused, 1 if it is to be used and given back, and otherwise 0.
func (w *World) ration(a *Actor, id knobID) (extra int) {
	by, owed, result := w.factor(a, id), &w.Pacing.owed[id], "added"
	switch cost := units.One * units.One / by; {
	case by == units.One:
		return 0
	case by < units.One && *owed >= 500:
		*owed, extra, result = *owed-units.One, -1, "withheld"
	case *owed+cost-units.One < -500:
		*owed, extra = *owed+cost, 1
	default:
		*owed += cost - units.One
		return 0
	}
	d := w.Scene.Director()
	e := w.directorSays(result, fmt.Sprintf("%s stands at %g, so one is %s", d.byID[id].ID, by.Float(), result), d.Tunes.Where(d.byID[id].ID))
	e.Actor, e.ID = a.ID, d.byID[id].ID
	w.emit(e)
	return extra
}

// throwUnbidden has an actor throw a grenade of its own accord, if the Director lets it.
func (w *World) throwUnbidden(a *Actor, at units.Vec) {
	extra := w.ration(a, grenadesKnob)
	if a.Grenades += extra; extra >= 0 {
		w.pullPin(a, at)
	}
}

// admit wakes a dormant actor, unless it is a minion that the Director leaves out. One that it adds is a second life.
// Bosses, parts, the objective's target and whatever drops a pickup come as they are written.
func (w *World) admit(a *Actor) {
	extra := 0
	if !a.Boss && a.whole == 0 && a.Kind.Drops == "" && (!w.Objective.Set || w.Objective.target != a.index) {
		extra = w.ration(a, spawnsKnob)
	}
	if a.Lives += extra; extra < 0 {
		a.Health, a.DiedAt, a.Wrecked = 0, w.Tick, true
		return
	}
	w.wake(a)
}
