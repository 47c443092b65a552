package engine

import (
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// The course of a change of phase, in frames.
const (
	TransformChange units.Tick = 100
	TransformLength units.Tick = 190
)

// NextPhase returns the kind that another becomes, or nil. A kind that is like its earlier phase names itself, and is the last.
func (s *Scene) NextPhase(k *Kind) *Kind {
	if k.Becomes == k.ID {
		return nil
	}
	return s.Kinds.Get(k.Becomes)
}

func checkPhases(src *content.Source, s *Scene) {
	for _, id := range s.Kinds.IDs {
		k := s.Kinds.Get(id)
		switch next := s.NextPhase(k); {
		case next == nil:
		case next.Health != k.Health:
			src.Errorf(k.Where("becomes"), "%s has %d health and %s has %d; phases share one bar, so make them the same", id, k.Health, next.ID, next.Health)
		case s.NextPhase(next) != nil && next.BecomesAt >= k.BecomesAt:
			src.Errorf(k.Where("becomes"), "%s begins at %g of its health, so its own becomes_at must be less, not %g", next.ID, k.BecomesAt.Float(), next.BecomesAt.Float())
		}
	}
}

// phaseFloor returns the health at which the actor's phase ends, or 0 in its last.
func (w *World) phaseFloor(a *Actor) int {
	if a.Kind.Becomes == "" || w.Scene.NextPhase(a.Kind) == nil {
		return 0
	}
	return max(int(int64(a.Kind.Health)*int64(a.Kind.BecomesAt)/1000), 1)
}

// holdPhase keeps a blow from carrying its victim past the end of its phase.
func holdPhase(w *World, b *blow) {
	if floor := w.phaseFloor(b.victim); floor > 0 {
		b.damage = min(b.damage, max(b.victim.Health-floor, 0))
	}
}

// beginChange starts an actor's next phase, if its health has come down to it.
func (w *World) beginChange(a *Actor) (began bool) {
	if a.Health > w.phaseFloor(a) {
		return false
	}
	w.interrupt(a, Move{Action: Transforming, Length: TransformLength, yields: TransformLength})
	a.ghostUntil, a.Posture = a.ActionTo, 0
	if a.Order.own {
		a.Order = Order{}
	}
	w.emit(trace.Entry{Event: "transform", Actor: a.ID, ID: a.Kind.Becomes, Result: "started", At: a.Pos.Raised(a.Top() / 2)})
	return true
}

// enterPhase makes the actor its next kind, and throws back the enemies that stand near.
func (w *World) enterPhase(a *Actor) {
	const reach, thrown = 5 * units.Metre, 3500
	role := *a.Role
	if role.Kind = w.Scene.NextPhase(a.Kind); role.firstPhase == nil {
		role.firstPhase = a.Role
	}
	a.Role, a.Bout.turn, a.Bout.Changes, a.Bout.changedAt = &role, 0, a.Bout.Changes+1, w.Tick
	w.emit(trace.Entry{Event: "transform", Actor: a.ID, ID: a.Kind.ID, Result: "finished", At: a.Pos.Raised(a.Top() / 2)})
	for e := range w.enemiesNear(a, reach) {
		if !e.ghostly(w.Tick) {
			w.knockBack(e, a.bearing(e.Pos), thrown)
		}
	}
}

// chooseStrike gives an actor with a repertoire its own orders: it stalks its foe, then strikes, by turns.
func (w *World) chooseStrike(a *Actor) (took bool) {
	if len(a.Kind.Repertoire) == 0 {
		return false
	}
	if a.Passive || a.Order.binding() || len(a.Queue) > 0 || a.Occupied() || (a.Order.own && a.Order.Verb == "attack") {
		return true
	}
	b := &a.Bout
	if w.foeOf(a) == nil {
		b.Foe = w.nearestFoe(a, a.Kind.Engage)
	}
	switch foe := w.foeOf(a); {
	case foe == nil:
		if a.Order.Verb == "stalk" {
			a.Order = Order{}
		}
	case a.Order.Verb != "stalk":
		luck, rest := w.Scene.LuckOf(a.Role).With(b.bouts), a.Kind.Rest.Ticks()
		o := a.decide("stalk", Stand)
		o.Target, o.until, o.heading = b.Foe, w.Tick+rest*3/4+units.Tick(luck.Below(int(rest/2)+1)), units.Angle(luck.With(0).Below(2)*180-90)*units.Degree
	case w.Tick >= a.Order.until:
		s := w.fromRepertoire(a, foe)
		o := a.decide("attack", Stand)
		o.Target, o.id, o.count = b.Foe, s.ID, w.comboLength(s)
		b.bouts++
	}
	return true
}

// fromRepertoire returns the next strike in the actor's list that reaches its foe from here; or, if none does, simply the next.
func (w *World) fromRepertoire(a, foe *Actor) *Strike {
	list, gap, chosen := a.Kind.Repertoire, a.gapTo(foe), a.Bout.turn
	for i := range list {
		if s := w.Scene.Strikes.Get(list[(chosen+i)%len(list)]); gap >= s.Nearest && gap <= s.span(w.Scene)+2*units.Metre {
			chosen += i
			break
		}
	}
	a.Bout.turn = (chosen + 1) % len(list)
	return w.Scene.Strikes.Get(list[chosen%len(list)])
}

// comboLength counts the strikes that follow from one, and that one. A combo that loops ends after 8.
func (w *World) comboLength(s *Strike) (n int) {
	for ; s != nil && n < 8; s = w.Scene.Strikes.Get(s.Next) {
		n++
	}
	return n
}

// stalk keeps the actor facing its foe: it advances until its next strike would reach, and then circles.
func (w *World) stalk(a *Actor) (done bool) {
	const near = 4 * units.Metre
	foe, list := &w.Actors[a.Order.Target], a.Kind.Repertoire
	if len(list) == 0 || !foe.Alive() {
		return true
	}
	heading := a.bearing(foe.Pos)
	switch a.turn(heading); {
	case a.Kind.Speed == 0:
	case a.gapTo(foe) > max(near, w.Scene.Strikes.Get(list[a.Bout.turn%len(list)]).span(w.Scene)-units.Metre):
		w.stride(a, heading, a.walkingSpeed())
	default:
		w.stride(a, heading+a.Order.heading, max(a.walkingSpeed()*2/5, 1))
	}
	return false
}
