package engine

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
)

// A horde has no mind of its own. It tells each recruit where its quarry is, twice a second, and the recruit's kind
// does the rest: as a troop, a duellist, a guard or a runner in the lane.
const goadEvery = 30 // ticks

// boundEvery is how often one who fights from cover runs to a nearer place, so that no wave ends in a stalemate.
const boundEvery = 8 * goadEvery

// tendRecruits counts the horde, and sets each of it on.
func (w *World) tendRecruits() {
	h, prey := &w.Horde, make([]*Actor, 0, 64)
	for i, team := 0, w.Player().Team; i < len(w.Actors); i++ {
		if a := &w.Actors[i]; a.Recruit.Wave == 0 && a.Alive() && a.Team == team && a.Kind.Ore == 0 {
			prey = append(prey, a)
		}
	}
	h.Living, h.LivingElites, h.Intruders = 0, 0, 0
	for i := len(w.Scene.Roles); i < len(w.Actors); i++ {
		a := &w.Actors[i]
		if a.Recruit.Wave == 0 {
			continue
		}
		switch w.tendPlatformer(a); {
		case !a.Alive():
		case a.Recruit.Wave <= h.dismissed:
			w.withdraw(a)
		default:
			if h.Living++; a.Recruit.Elite {
				h.LivingElites++
			}
			if w.intrudes(a) {
				h.Intruders++
			}
			if h.Phase == Onset && len(prey) > 0 && (w.due(a, goadEvery) || w.Tick == a.wokeAt+1) {
				w.goad(a, prey)
			}
		}
	}
}

// countKill counts the death of one of the horde.
func (w *World) countKill(b *blow) {
	if !b.victim.Alive() && b.victim.Recruit.Wave > 0 {
		w.Horde.Kills++
	}
}

// intrudes reports whether a recruit stands in the objective, or is a searcher who has found the player.
func (w *World) intrudes(a *Actor) bool {
	if w.Scene.Evading() {
		return a.expects(w.Player())
	}
	o := w.Scene.Horde.Objective
	return o != nil && o.Actor == "" && a.Pos.Sub(o.At).Within(o.Radius) && magnitude(a.Pos.Z-o.At.Z) < stage.Headroom
}

func (w *World) goad(a *Actor, prey []*Actor) {
	quarry, o := cmp.Or(w.Defended(), w.Player()), w.Scene.Horde.Objective
	switch {
	case w.Scene.Evading():
		w.sendSearching(a)
		return
	case a.Order.binding() || a.Occupied():
		return
	case a.Recruit.Raider && o != nil && o.Actor == "":
		w.raid(a, o)
		return
	case !a.Recruit.Raider || !quarry.Alive():
		quarry = slices.MinFunc(prey, func(p, q *Actor) int { return cmp.Compare(p.Pos.Sub(a.Pos).Ground(), q.Pos.Sub(a.Pos).Ground()) })
	}
	switch a.restock(); {
	case a.Kind.Troop:
		w.setTroopOn(a, quarry)
	case len(a.Kind.Repertoire) > 0:
		a.Bout.Foe = quarry.index
	case w.Scene.Stage.Side:
		w.turnBack(a, quarry)
	case !a.Watches():
		w.send(a, quarry.footing()).own = true
	case a.Recruit.Raider && a.Weapon != nil && a.inRange(quarry) && quarry.Pos.Sub(a.Pos).Within(a.Kind.Sight) && w.Clear(a.shoulder(), quarry.Chest()):
		shots := a.decide("fire", Stand)
		shots.own, shots.Target, shots.count = false, quarry.index, burstSize // so that nobody plainer distracts it
	case a.Order.Verb == "skirmish" && w.due(a, boundEvery) && !quarry.Pos.Sub(a.Pos).Within(leash):
		w.bound(a, quarry)
	case !a.Mind.Sees:
		m := &a.Mind
		m.State, m.Suspicion, m.Suspect, m.clue, m.stirredAt = Alert, Full, quarry.index, quarry.footing(), w.Tick
	}
}

// send gives a recruit a move that nothing distracts it from.
func (w *World) send(a *Actor, to units.Vec) *Order {
	o := a.decide("move", Stand)
	if o.own, o.To, o.route = false, to, []units.Vec{to}; !a.Kind.Troop && !w.Scene.Stage.Side {
		o.pace = 1800
	}
	return o
}

// bound runs a recruit some way along the path to its quarry.
func (w *World) bound(a, quarry *Actor) {
	at, left := a.footing(), leash*3/4
	for _, corner := range w.Scene.Stage.NearPath(at, quarry.footing(), w.Doors) {
		leg := corner.Sub(at).Ground()
		if at, left = toward(at, corner, left), left-leg; left <= 0 {
			break
		}
	}
	w.send(a, w.onFloor(at))
}

// raid brings a recruit into a place. There it fights whoever comes near, as its kind does.
func (w *World) raid(a *Actor, o *Stake) {
	if w.intrudes(a) {
		a.Mind.post = a.footing()
		return
	}
	luck := seed.Seed(w.Scene.Seed).With(a.index).With(int(w.Tick))
	to := o.At.Add(units.Angle(luck.Below(int(2 * units.HalfTurn))).Reach(o.Radius / 2))
	if w.Scene.Stage.Side {
		to.Y = stage.Lane
	} else if to = w.onFloor(to); !w.open(o.At, to) {
		to = o.At
	}
	w.send(a, to)
}

// setTroopOn has a raider go straight for its quarry, and any other troop fight its way there.
func (w *World) setTroopOn(a, quarry *Actor) {
	const strayed = 3 * units.Metre
	switch o := &a.Order; {
	case a.Recruit.Raider && a.Weapon != nil:
		if o.Verb != "assault" || o.Target != quarry.index {
			a.decide("assault", "").Target = quarry.index
		}
	case o.Verb == "" || (a.foe < 0 && !quarry.Pos.Sub(o.To).Within(strayed)):
		a.decide("assault", "").To = quarry.footing()
	}
}

// turnBack keeps a recruit in the lane near its quarry: one that has run or flown past comes round, and one that would stand walks up.
func (w *World) turnBack(a, quarry *Actor) {
	const near = 7 * units.Metre
	switch gap := quarry.Pos.X - a.Pos.X; {
	case magnitude(gap) <= near:
	case a.Kind.Conduct == "still" || a.Kind.Conduct == "hoverer":
		to := a.Pos
		to.X += gap - approach(0, gap, near-units.Metre)
		to.Z = w.Scene.Stage.Support(stage.Body{Feet: to.Raised(stage.Headroom)}).Top
		w.send(a, to).own = true
	default:
		a.Facing = a.bearing(quarry.Pos)
	}
}

// sendSearching gives a searcher who has nothing to follow a new place to look: a raider where the player is now, and
// any other somewhere about there.
func (w *World) sendSearching(a *Actor) {
	const looksFor, about = 2 * units.TicksPerSecond, 9 * units.Metre
	m, o, p := &a.Mind, &a.Order, w.Player()
	if m.State == Alert || m.Sees || (o.Verb == "search" && (o.leg != lookingAround || w.Tick-o.until < looksFor)) {
		return
	}
	clue, luck := p.footing(), seed.Seed(w.Scene.Seed).With(a.index).With(int(w.Tick))
	if !a.Recruit.Raider {
		clue = w.onFloor(clue.Add(units.Angle(luck.Below(int(2 * units.HalfTurn))).Reach(about/2 + units.MM(luck.With(0).Below(int(about/2))))))
	}
	if w.Scene.Stage.Treads(clue) {
		m.State, m.Suspicion, m.Suspect, m.clue, m.stirredAt = Suspicious, max(m.Suspicion, suspiciousFrom), p.index, clue, w.Tick
	}
}

// withdraw takes a recruit whose wave is over back to where it came in, and off the stage.
func (w *World) withdraw(a *Actor) {
	const longest = 10 * units.TicksPerSecond
	a.Mind.State, a.Mind.Suspicion = Calm, 0
	switch gone := w.Tick - w.Horde.dismissedAt; {
	case a.Action == Held:
	case gone == 1 && a.Recruit.Wave == w.Horde.dismissed:
		w.send(a, a.home)
	case gone >= longest || !a.Order.binding():
		w.vanish(a)
	}
}
