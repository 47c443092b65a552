package engine

import (
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// fieldRadius is how far from its deposit a worker looks for another, once that is dug out.
const fieldRadius = 12 * units.Metre

func working(k *Kind) bool { return k.Carries > 0 && k.Speed > 0 }

type harvestVerb struct {
	company
	Target string `key:"target" ref:"actors" help:"The deposit; if left out they spread over those nearest to them."`
}

func (*harvestVerb) Verb() (name, help string) {
	return "harvest", "Has workers dig ore and carry it to their team's nearest depot, over and over."
}

func (v *harvestVerb) bind(b binder) {
	v.check(b, need{working, "needs both carries and speed"})
	b.needs(v.Where("target"), v.Target, "be harvested", need{func(k *Kind) bool { return k.Ore > 0 }, "has no ore"})
}

func (v *harvestVerb) apply(w *World, step *script.Step) {
	all, o := v.muster(w, step, working), v.order(step)
	if target := w.Actor(v.Target); target != nil {
		w.setOn(all, o, target, v.Queue)
		return
	}
	for _, a := range all {
		w.give(a, o, v.Queue)
	}
}

// nearestStructure returns the living structure with the least cost, which is its distance from a point and
// whatever extra adds; or nil. extra also says whether it counts at all.
func (w *World) nearestStructure(p units.Vec, extra func(*Actor) (units.MM, bool)) (found *Actor) {
	var least units.MM
	for _, i := range w.structures {
		s := &w.Actors[i]
		if !s.Alive() {
			continue
		}
		if cost, counts := extra(s); counts && (found == nil || cost+s.Pos.Sub(p).Ground() < least) {
			found, least = s, cost+s.Pos.Sub(p).Ground()
		}
	}
	return found
}

// pickDeposit counts each worker already on a deposit as 3 m further to go.
func (w *World) pickDeposit(about units.Vec, within units.MM) *Actor {
	return w.nearestStructure(about, func(s *Actor) (queue units.MM, counts bool) {
		if s.Ore == 0 || !s.Pos.Sub(about).Within(within) {
			return 0, false
		}
		for i := range w.Actors {
			if o := &w.Actors[i].Order; o.Verb == "harvest" && o.Target == s.index {
				queue += 3 * units.Metre
			}
		}
		return queue, true
	})
}

func (w *World) harvest(a *Actor) (done bool) {
	o := &a.Order
	if a.Ore > 0 {
		return w.haul(a)
	}
	if o.Target < 0 || !w.Actors[o.Target].Alive() {
		about, within := a.Pos, 1000*units.Metre
		if o.Target >= 0 {
			about, within = w.Actors[o.Target].Pos, fieldRadius
		}
		deposit := w.pickDeposit(about, within)
		if deposit == nil {
			return o.started || w.abandon(a, "there is no ore left within %g m of %s", within.Float(), w.Scene.spellGround(about))
		}
		o.Target, o.count, a.Path = deposit.index, 0, nil
	}
	deposit := &w.Actors[o.Target]
	if there, lost := w.callAt(a, deposit.footing(), deposit.Kind.Girth); !there {
		return lost
	}
	a.work(deposit.Chest())
	if o.count++; units.Tick(o.count).Time() < a.Kind.DigTime {
		return false
	}
	o.count, a.Ore = 0, min(a.Kind.Carries, deposit.Ore)
	if deposit.Ore -= a.Ore; deposit.Ore == 0 {
		deposit.Health, deposit.Lives, deposit.DiedAt = 0, 0, w.Tick
	}
	w.emit(trace.Entry{Event: "mined", Actor: a.ID, Target: deposit.ID, At: deposit.Chest(), Extra: []trace.Field{
		{Name: "ore", Value: trace.Int(a.Ore)}, {Name: "left", Value: trace.Int(deposit.Ore)},
	}})
	return false
}

// haul takes a load home. The order's leg counts trips: one that has made any just ends when there is no depot left.
func (w *World) haul(a *Actor) (done bool) {
	depot := w.nearestStructure(a.Pos, func(s *Actor) (units.MM, bool) { return 0, s.Kind.Depot && s.Team == a.Team && !s.Rising(w.Tick) })
	if depot == nil {
		return a.Order.leg > 0 || w.abandon(a, "the team %s has no depot to take %d ore to", a.Team, a.Ore)
	}
	if there, lost := w.callAt(a, depot.footing(), depot.Kind.Girth); !there {
		return lost
	}
	team := w.Team(a.Team)
	team.earn(w.apportion(a, economyKnob, a.Ore))
	team.Harvested += a.Ore
	w.emit(trace.Entry{Event: "delivered", Actor: a.ID, Target: depot.ID, At: a.Chest(), Extra: []trace.Field{{Name: "ore", Value: trace.Int(a.Ore)}}})
	a.Ore, a.Order.leg = 0, a.Order.leg+1
	return false
}

// callAt takes the actor one tick toward something round. If no path leads there it is lost, and its order is refused.
func (w *World) callAt(a *Actor, p units.Vec, girth units.MM) (there, lost bool) {
	if a.reaches(p, girth) {
		a.Path = nil
		return true, false
	}
	if (len(a.Path) == 0 || a.Path[len(a.Path)-1] != p) && !w.route(a, p) {
		return false, w.noPath(a, w.spell(p))
	}
	w.proceed(a)
	return false, false
}

// work turns the actor to what it is digging or building.
func (a *Actor) work(at units.Vec) {
	a.Working, a.Aim = true, at
	a.turn(a.bearing(at))
}
