package engine

import (
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// bossEntrance is how long a boss and its parts hold their fire after waking.
const bossEntrance units.Tick = 90

// stir wakes a dormant actor once the player is near, or what it is part of has woken.
func (w *World) stir(a *Actor) {
	if a.whole > 0 && w.Actors[a.whole-1].Dormant {
		return
	}
	if p := w.Player(); a.whole > 0 || (p.Alive() && p.Pos.Sub(a.Pos).Length() <= a.Kind.Wakes) {
		w.admit(a)
	}
}

func (w *World) wake(a *Actor) {
	a.Dormant, a.ghostUntil, a.wokeAt = false, 0, w.Tick
	rank := "minion"
	if a.Boss {
		rank = "boss"
	}
	if a.Boss || a.whole > 0 {
		a.Salvo.restUntil = w.Tick + bossEntrance
	}
	w.emit(trace.Entry{Event: "woke", Actor: a.ID, Result: rank, At: a.Chest()})
}

// quarry returns the player, if that is a living enemy of the actor.
func (w *World) quarry(a *Actor) *Actor {
	if p := w.Player(); p.Alive() && p.Team != a.Team {
		return p
	}
	return nil
}

// behave is what an actor in the lane does by itself.
func (w *World) behave(a *Actor) {
	k, l, p := a.Kind, &a.Leap, w.quarry(a)
	settingOut := w.Tick-a.wokeAt <= 1
	if p != nil && !l.Aloft && (settingOut || (k.Conduct != "runner" && k.Conduct != "flyer")) && a.whole == 0 && !a.Boss {
		a.Facing = a.bearing(p.Pos)
	}
	switch k.Conduct {
	case "runner":
		if _, why := w.runTo(a, a.Pos.Add(units.Vec{X: a.way() * 20 * units.Metre}), a.walkingSpeed()); why != "" {
			a.Facing = (a.Facing + units.HalfTurn).Wrapped()
		}
	case "hopper":
		if p != nil && !l.Aloft && k.Jump > 0 && (w.Tick-max(l.LandedAt, a.wokeAt)).Time() >= k.Period {
			if _, safe := w.rehearse(a, k.Jump, a.Pos.X+a.way()*20*units.Metre, a.walkingSpeed()); safe {
				l.limit = a.walkingSpeed()
			}
			w.spring(a, k.Jump)
		}
		a.runAt(a.way() * l.limit)
	case "flyer":
		w.weave(a)
		const beyond = 30 * units.Metre // the stage's end, where it stops
		if x := a.Pos.X + a.way()*units.Metre; x > -beyond && x < units.MM(w.Scene.Stage.Width)*units.Metre+beyond {
			a.runAt(a.way() * a.walkingSpeed())
		}
	case "hoverer":
		w.weave(a)
	}
}

// weave moves the actor a tick along a figure of eight.
func (w *World) weave(a *Actor) {
	k := a.Kind
	offset := func(t units.Tick) units.Vec {
		period := int64(k.Period.Ticks())
		turn := units.Angle(int64(max(t-a.wokeAt-1, 0)) % (2 * period) * int64(units.HalfTurn) / period)
		return units.Vec{X: turn.Reach(k.Weave[0]).Y, Z: (2 * turn).Reach(k.Weave[1]).Y}
	}
	a.Pos = a.Pos.Add(offset(w.Tick + 1)).Sub(offset(w.Tick))
}

// brush hurts a player who touches the actor.
func (w *World) brush(a *Actor) {
	p := w.quarry(a)
	if a.Kind.Touch == 0 || p == nil || p.ghostly(w.Tick) || !p.Pos.Sub(a.Pos).Within(a.Kind.Girth+p.Kind.Girth) {
		return
	}
	if p.Pos.Z < a.Pos.Z+a.Top() && a.Pos.Z < p.Pos.Z+p.Top() {
		w.hurt(p, a, causeTouch, a.Kind.Touch, p.Chest())
	}
}
