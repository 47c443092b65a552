package engine

import (
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// The legs of a skirmish.
const (
	seekingCover = iota
	runningToCover
	ducking
	peeking
)

const (
	leash     = 8 * units.Metre // from the player, beyond which a squadmate leaves a fight to follow
	patience  = 3               // peeks at nobody, after which it goes looking
	burstSize = 4
)

// skirmisher thinks for a kind that takes cover. When there is nobody to fight or to follow, it is a guard like any other.
func (w *World) skirmisher(a *Actor) (took bool) {
	if !a.Kind.Cover || !a.Watches() || a.Passive || a.Order.binding() || (a.Order.Verb == "" && len(a.Queue) > 0) {
		return false
	}
	m, leader := &a.Mind, w.leaderOf(a)
	if m.Sees {
		a.vainPeeks = 0
	}
	fighting := m.State != Calm && m.Suspect >= 0 && w.Actors[m.Suspect].Alive() && a.Weapon != nil && !a.spent() && a.vainPeeks < patience
	switch {
	case a.training.engaged() && leader == nil:
		a.Order, a.Path = Order{}, nil
	case leader != nil && (!fighting || !leader.Pos.Sub(a.Pos).Within(leash) || (a.Order.Verb == "follow" && len(a.Path) > 0)):
		if a.training = (training{}); a.Order.Verb != "follow" {
			a.decide("follow", Stand)
		}
	case fighting:
		if a.Order.Verb != "skirmish" {
			a.decide("skirmish", "")
		}
	case a.Order.Verb == "skirmish" || a.Order.Verb == "follow":
		a.Order, a.Path, m.post, m.watch, m.poise = Order{}, nil, a.footing(), a.Facing, a.Stance
	default:
		return a.Team == w.Player().Team && m.State != Calm // a squad holds its ground and does not go searching
	}
	return true
}

// returnFire alerts a kind that takes cover to whoever has hurt it, seen or not.
func (w *World) returnFire(b *blow) {
	a := b.victim
	if !a.Kind.Cover || !a.Watches() || !a.Alive() || a.Team == b.by.Team || a.Mind.Sees {
		return
	}
	m := &a.Mind
	if m.Suspect, m.clue, m.stirredAt, m.Suspicion, a.vainPeeks = b.by.index, b.by.footing(), w.Tick, Full, 0; m.State != Alert {
		w.become(a, Alert, "spotted")
	}
}

// leaderOf returns the player's actor while the player has hold of it, if it is alive and on the actor's team.
func (w *World) leaderOf(a *Actor) *Actor {
	if p := w.Player(); w.steered(p) && p.Alive() && p.Team == a.Team && a.Kind.Speed > 0 {
		return p
	}
	return nil
}

// keepUp brings a squadmate to within a few metres of its leader, and has it face the same way.
func (w *World) keepUp(a *Actor) (done bool) {
	const rethink, near = 30, 3 * units.Metre
	o, leader := &a.Order, w.Player()
	gap := leader.Pos.Sub(a.Pos).Ground()
	if gap <= near {
		a.Path = nil
	} else if w.Tick >= o.until && (len(a.Path) > 0 || gap > near+1500) {
		o.To, o.until = leader.footing(), w.Tick+rethink
		a.follow(w.Scene.Stage.NearPath(a.footing(), o.To, w.Doors))
	}
	if o.pace = 1100; gap > 2*near {
		o.pace = 2000
	}
	if arrived, barred := w.walk(a); arrived || barred {
		a.Path = nil
		a.turn(leader.Facing)
	}
	return false
}

// skirmish runs to cover, and there ducks and comes up to fire by turns. With no cover it kneels between bursts.
func (w *World) skirmish(a *Actor) (done bool) {
	o, c := &a.Order, &a.cover
	luck := w.Scene.LuckOf(a.Role).With(int(w.Tick))
	threat := a.Mind.clue.Raised(StandHeight)
	switch o.leg {
	case seekingCover:
		if *c = (cover{}); a.Kind.Speed > 0 {
			*c = w.findCover(a, a.footing(), threat)
		}
		if o.leg, o.To, o.pace = runningToCover, c.hide, 800; !c.found {
			c.hide, c.peek, a.Path = a.footing(), a.footing(), nil
			w.comeUp(a)
		} else if !c.hide.Sub(a.Pos).Within(1500) {
			a.Stance = Sprint
		}
	case runningToCover:
		if arrived, barred := w.walk(a); arrived || barred {
			w.emit(trace.Entry{Event: "cover", Actor: a.ID, Result: "taken", At: a.Pos})
			w.hunker(a, luck)
		}
	case ducking:
		a.turn(a.bearing(threat))
		if w.strafe(a); a.Ammo < burstSize && a.Action == "" && a.cannotReload() == "" {
			w.startReload(a)
		}
		switch {
		case w.Tick < o.until || a.Action != "" || a.Throwing(w.Tick):
		case !w.shields(c.hide, threat) && (c.found || luck.Below(3) == 0): // it has been outflanked, or may do better now
			o.leg = seekingCover
		case a.vainPeeks == 1 && a.Grenades > 0 && !threat.Sub(a.Pos).Within(leash) && threat.Sub(a.Pos).Within(longestThrow):
			a.vainPeeks++ // the enemy is keeping its head down
			w.throwUnbidden(a, a.Mind.clue)
		default:
			w.comeUp(a)
		}
	case peeking:
		w.peek(a, threat, luck)
	}
	return false
}

func (w *World) hunker(a *Actor, luck seed.Seed) {
	a.Stance, a.Order.leg, a.Order.until, a.Order.pace = Crouch, ducking, w.Tick+units.Tick(50+luck.Below(70)), 1400
	w.stepTo(a, a.cover.hide)
}

func (w *World) comeUp(a *Actor) {
	const reaction = 36
	a.Stance, a.Order.leg, a.Order.until, a.Order.count, a.Order.pace = Stand, peeking, w.Tick+w.reaction(a, reaction), burstSize, units.One
	if w.stepTo(a, a.cover.peek); a.cover.found {
		w.emit(trace.Entry{Event: "cover", Actor: a.ID, Result: "peeked", At: a.Pos})
	}
}

// stepTo sets a path between the two places of a cover, which are a clear step apart.
func (w *World) stepTo(a *Actor, p units.Vec) {
	if a.Path = nil; a.cover.hide != a.cover.peek && w.Scene.Stage.Sidestep(a.footing(), p, w.Doors) {
		a.Order.To = p
		a.follow([]units.Vec{p})
	}
}

// markOf returns who a burst is for: the plainest enemy, or every other time a player who has the controls and is in
// view, so that the squad does not draw all the fire.
func (w *World) markOf(a *Actor) int {
	p := w.Player()
	if seed.Seed(a.Order.until).With(a.index).Below(2) == 0 && w.steered(p) && p.Alive() && p.Team != a.Team &&
		p.Pos.Sub(a.Pos).Within(w.InWeather(a.Kind.Sight)) && w.Clear(a.shoulder(), p.Head()) {
		return p.index
	}
	return a.Mind.Suspect
}

// peek fires a burst at whoever the actor can see. A wound, or a second with nobody to shoot, sends it back down.
func (w *World) peek(a *Actor, threat units.Vec, luck seed.Seed) {
	const lingers = 20 // ticks after the burst
	o, m := &a.Order, &a.Mind
	mark := w.markOf(a)
	if a.aiming, a.Aim = true, threat; m.Sees {
		a.Aim = w.exposed(a, &w.Actors[mark], false)
	}
	a.turn(a.bearing(a.Aim))
	arrived, _ := w.strafe(a)
	switch wounded := w.Tick-a.HitAt == lingers && a.cover.found; {
	case wounded || a.Action == Reloading || (o.count == 0 && w.Tick-a.FiredAt >= lingers):
		w.hunker(a, luck)
	case w.Tick >= o.until+units.TicksPerSecond && (!m.Sees || !a.Aim.Sub(a.Pos).Within(a.Weapon.Range)):
		a.vainPeeks++
		w.hunker(a, luck)
	case arrived && m.Sees && o.count > 0 && w.Tick >= o.until && a.Raise == units.One && a.Aim.Sub(a.Pos).Within(a.Weapon.Range) &&
		a.Facing.Apart(a.bearing(a.Aim)) <= 4*units.Degree && w.discharge(a, a.Aim, mark):
		o.count--
	}
}
