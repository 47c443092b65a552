package engine

import (
	"fmt"

	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// A dodge and a parry, in frames, and what they cost.
const (
	dodgeFrames  = 38
	dodgeGhostly = 22 // from its start
	dodgeStamina = 18
	parryFrames  = 32
	parryStamina = 5
	lateParry    = 20 // a parry this soon after a blow is judged late, and is not made
)

type dodgeVerb struct {
	subject
	Toward string `key:"toward" oneof:"back|left|right|forward" default:"back" help:"Which way to roll, from the way that it faces."`
}

func (*dodgeVerb) Verb() (name, help string) {
	return "dodge", "Rolls for 38 frames and 18 stamina. Nothing hurts it in the first 22."
}

func (v *dodgeVerb) bind(b binder) {
	v.needs(b, "dodge", need{func(k *Kind) bool { return k.Dodge > 0 }, "has no dodge; give it one, like dodge: 3"})
}

func (v *dodgeVerb) apply(w *World, step *script.Step) {
	o := v.order(step)
	o.heading = map[string]units.Angle{"back": 180, "left": -90, "right": 90}[v.Toward] * units.Degree
	v.give(w, o)
}

func (w *World) rollAside(a *Actor) (done bool) {
	if a.Kind.Dodge == 0 {
		return w.abandon(a, "the kind %s has no dodge", a.Kind.ID)
	}
	if w.spend(a, "a dodge", dodgeStamina) {
		heading := w.pushed(a, a.Facing+a.Order.heading).Wrapped()
		w.makeMove(a, Move{Action: Dodging, Length: dodgeFrames, yields: dodgeFrames - 8, Heading: heading, Travel: a.Kind.Dodge, Arrives: dodgeFrames - 6})
		a.ghostUntil, a.Bout.Foe = max(a.ghostUntil, w.Tick+dodgeGhostly), a.Lock
		w.emit(trace.Entry{Event: "dodge", Actor: a.ID, Result: "started", At: a.Pos.Raised(100), Toward: a.Pos.Sub(heading.Reach(units.Metre)).Raised(900)})
	}
	return true
}

type parryVerb struct{ subject }

func (*parryVerb) Verb() (name, help string) {
	return "parry", "Turns aside a strike that lands within the kind's window, of which this tick is the first frame. It costs 5 stamina."
}

func (v *parryVerb) bind(b binder) {
	v.needs(b, "parry", need{func(k *Kind) bool { return k.Parry > 0 }, "has no parry window; give it one, like parry: 6"})
}

func (v *parryVerb) apply(w *World, step *script.Step) {
	a := w.Actor(v.Actor)
	if !v.Queue && w.parriedLate(a) {
		return
	}
	// It starts at once, so that frames count the same from a when step, which runs after the actors have moved.
	switch v.give(w, v.order(step)); {
	case a.Order.Verb != "parry":
	case a.InMove():
		w.cutShort(a)
	default:
		w.obey(a)
	}
}

func (w *World) raiseParry(a *Actor) (done bool) {
	const noticed = 8 * units.Metre
	if a.Kind.Parry == 0 {
		return w.abandon(a, "the kind %s has no parry window", a.Kind.ID)
	}
	if w.spend(a, "a parry", parryStamina) {
		w.turnToFoe(a, noticed)
		w.makeMove(a, Move{Action: Parrying, Length: parryFrames, yields: parryFrames - 8})
		w.emit(trace.Entry{Event: "parry", Actor: a.ID, Result: "started", At: a.Chest()})
	}
	return true
}

// parriedLate gives the verdict on a parry that comes just after its strike has landed, and reports whether this is one.
func (w *World) parriedLate(a *Actor) bool {
	b := &a.Bout
	late := w.Tick - b.struckAt
	if late > lateParry || !a.Alive() {
		return false
	}
	b.struckAt = LongAgo
	why := fmt.Sprintf("it began %s after the blow", frameCount(late))
	if late == 0 {
		why = "it began on the blow's own frame, but a when step runs after that frame's blows; make it 1 frame sooner"
	}
	w.emit(parryVerdict(a, &w.Actors[b.struckBy], b.struckWith, "late", late, why))
	w.pressedLate(a, late)
	return true
}

// judgeParry reports whether a defender turns aside a strike that has reached it, and gives the verdict if it tried to.
func (w *World) judgeParry(a, striker *Actor, s *Strike, at units.Vec) (parried bool) {
	const willGained, recoil, brace = 10, 30, 24
	ran, window := w.moveFrame(a), w.ParryWindow(a)
	timing := fmt.Sprintf("it began %s before the blow, and the window is %d", frameCount(ran), window)
	switch {
	case a.Action != Parrying:
		if window > 0 && !s.Unblockable() {
			a.Bout.struckAt, a.Bout.struckBy, a.Bout.struckWith = w.Tick, striker.index, s
		}
		return false
	case s.Unblockable():
		w.emit(parryVerdict(a, striker, s, "unblockable", ran, s.ID+" can only be dodged"))
		return false
	case ran >= window:
		w.emit(parryVerdict(a, striker, s, "early", ran-window+1, timing))
		return false
	}
	heading, e := striker.bearing(a.Pos), parryVerdict(a, striker, s, "parried", ran, timing)
	e.At = at.Sub(heading.Reach(100)).Raised(350)
	w.emit(e)
	a.Will.add(wholePoints(willGained))
	a.Posture, a.Bout.shakenAt, a.Bout.Foe = min(a.Posture+wholePoints(s.Posture)/3, Full-1), w.Tick, striker.index
	w.makeMove(a, Move{Action: Deflecting, Length: brace, yields: 8, Heading: heading, Travel: min(s.Knock/2, 500), Arrives: 12})
	w.makeMove(striker, Move{Action: Deflected, Length: recoil, yields: recoil * 2 / 3})
	w.unsettle(striker, wholePoints(s.Posture))
	return true
}

func parryVerdict(a, striker *Actor, s *Strike, result string, frames units.Tick, why string) trace.Entry {
	return trace.Entry{
		Event: "parry", Actor: a.ID, Target: striker.ID, ID: s.ID, Result: result, Why: why, At: a.Chest(),
		Extra: []trace.Field{{Name: "frames", Value: trace.Int(frames)}},
	}
}

func frameCount(n units.Tick) string {
	if n == 1 {
		return "1 frame"
	}
	return fmt.Sprintf("%d frames", n)
}

// shake is what a blow does besides its damage. One that is no strike adds posture by the share of health that it took, and half again.
func (w *World) shake(b *blow) {
	a, posture, knock := b.victim, Meter(int64(b.damage)*int64(Full)*3/2/int64(b.victim.Kind.Health)), units.MM(300)
	if s := b.by.Bout.Strike; s != nil && s.ID == b.cause {
		posture, knock = wholePoints(s.Posture), s.Knock
	}
	if len(a.Kind.Repertoire) > 0 && a.Bout.Foe < 0 && b.by.Team != a.Team {
		a.Bout.Foe = b.by.index
	}
	// Gunfire interrupts nobody, or a burst would hold a fighter helpless.
	if w.unsettle(a, posture); a.Alive() && !w.beginChange(a) && w.Scene.Weapons.Get(b.cause) == nil {
		w.knockBack(a, b.heading, knock)
	}
}

// unsettle raises an actor's posture, which may break.
func (w *World) unsettle(a *Actor, by Meter) {
	a.Posture.add(by)
	if a.Bout.shakenAt = w.Tick; a.Posture == Full && a.Kind.Stagger > 0 && a.Alive() && a.Action != Staggered && a.yielding() {
		length := a.Kind.Stagger.TicksUp()
		w.interrupt(a, Move{Action: Staggered, Length: length, yields: length})
		w.emit(trace.Entry{Event: "staggered", Actor: a.ID, At: a.Pos.Raised(a.Top() * 2 / 3)})
	}
}

// knockBack interrupts a fighter and drives it along a heading.
func (w *World) knockBack(a *Actor, heading units.Angle, by units.MM) {
	const floors, reel, tumble = 2 * units.Metre, 24, 62
	switch {
	case !a.Kind.Fights() || a.Kind.Steadfast || a.Action == Staggered || !a.yielding():
	case by >= floors:
		w.interrupt(a, Move{Action: Tumbling, Length: tumble, yields: tumble - 12, Heading: heading, Travel: by, Arrives: tumble - 20})
		a.ghostUntil = max(a.ghostUntil, w.Tick+tumble-12)
	default:
		w.interrupt(a, Move{Action: Reeling, Length: reel, yields: reel * 2 / 3, Heading: heading, Travel: by, Arrives: reel / 2})
	}
}

// yielding reports whether a blow can put the actor into a move: it is in none of another family's actions.
func (a *Actor) yielding() bool { return a.Action == "" || a.InMove() }

// interrupt forces a move on the actor. A combo ends there, and any other order is taken up again afterwards.
func (w *World) interrupt(a *Actor, m Move) {
	if w.makeMove(a, m); a.Order.Verb == "attack" && a.Order.leg > 0 {
		a.Order = Order{}
	}
	a.Order = a.Order.afresh()
}
