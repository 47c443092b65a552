package engine

import (
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// A throw takes ThrowTicks, and the grenade leaves the hand after ReleaseTicks. The thrower can walk meanwhile.
const (
	ThrowTicks   units.Tick = 54
	ReleaseTicks units.Tick = 30
)

const longestThrow = 25 * units.Metre

// Throwing reports whether its hands are busy with a grenade at a tick.
func (a *Actor) Throwing(now units.Tick) bool { return now < a.ThrowEnds }

type grenadeVerb struct {
	subject
	Target string      `key:"target" ref:"actors" help:"The actor at whose feet it should come to rest."`
	Pos    stage.Point `key:"pos" help:"Where it should come to rest."`
	at     units.Vec
}

func (*grenadeVerb) Verb() (name, help string) {
	return "grenade", "Turns and throws one of the actor's grenades, up to 25 m, while it goes on with its orders."
}

func (v *grenadeVerb) bind(b binder) {
	exactlyOne(b, v.Origin, "target", "pos")
	v.notItself(b, v.Target)
	v.needs(b, "throw a grenade", need{func(k *Kind) bool { return k.Grenade != "" }, `has none; give it a line like "grenade: frag"`})
	v.at = b.scene.Stage.Locate(b.Decoder, v.Pos)
}

func (v *grenadeVerb) apply(w *World, step *script.Step) {
	o := v.order(step)
	o.To, o.Target = v.at, w.IndexOf(v.Target)
	v.alongside(w, o, (*World).lob)
}

func (w *World) lob(a *Actor, o *Order) {
	if o.Target >= 0 {
		o.To = w.Actors[o.Target].footing()
	}
	switch t, far := &a.training, o.To.Sub(a.Pos).Ground(); {
	case w.refusesDead(a, o):
	case a.Grenades == 0:
		w.refuse(a, o.Verb, o.source, "%s has no grenades left", a.ID)
	case far > longestThrow:
		w.refuse(a, o.Verb, o.source, "%s is %g m away, and a throw carries %g m", w.spell(o.To), far.Float(), longestThrow.Float())
	default:
		t.target, t.at, t.shots, t.lob, t.after, t.sights = -1, o.To, 0, true, 0, false
	}
}

// throwInTurn is a grenade order that has waited in the queue. In a showdown it turns, and waits for its moment.
func (w *World) throwInTurn(a *Actor) (done bool) {
	o := &a.Order
	if o.Target >= 0 {
		o.To = w.Actors[o.Target].footing()
	}
	if far := o.To.Sub(a.Pos).Ground(); w.timesBlow(a) && a.Grenades > 0 && far <= longestThrow {
		// The pin is pulled on the tick after the order.
		if a.turn(a.bearing(o.To)); a.Facing.Apart(a.bearing(o.To)) > units.Degree || w.bides(a, 1+ReleaseTicks+w.Scene.Missiles.Get(a.Kind.Grenade).flightTime(far)) {
			return false
		}
	}
	w.lob(a, o)
	return true
}

// pressGrenade throws at whatever the player is looking at.
func (w *World) pressGrenade(a *Actor) {
	switch {
	case a.Throwing(w.Tick):
	case a.Grenades == 0:
		w.refuse(a, "grenade", yamldoc.Pos{}, "%s has no grenades left", a.ID)
	default:
		at := w.sightline(a)
		if hit, found := w.Scene.Stage.Trace(a.Head(), at, w.Doors); found {
			at = hit.Pos
		}
		line := at.Sub(a.Head())
		a.Action = "" // a reload is dropped
		w.pullPin(a, a.Head().Add(line.Part(int64(min(line.Length(), longestThrow*3/4)), int64(max(line.Length(), 1)))))
	}
}

func (w *World) pullPin(a *Actor, at units.Vec) {
	a.Grenades--
	a.ThrowEnds, a.lobAt = w.Tick+ThrowTicks, at
	w.emit(trace.Entry{Event: "grenade", Actor: a.ID, ID: a.Kind.Grenade, Result: "primed", At: a.Chest()})
}

// release lets a grenade go, short of its mark by about as much as it will bounce on. The dying drop theirs.
func (w *World) release(a *Actor) {
	m, hand := w.Scene.Missiles.Get(a.Kind.Grenade), a.Pos.Raised(max(a.Eyes, StandHeight*9/10))
	if out := hand.Add(a.Facing.Reach(450)).Add((a.Facing - 90*units.Degree).Reach(150)); w.Clear(hand, out) {
		hand = out
	}
	way := a.lobAt.Sub(hand)
	to := hand.Add(way.Part(1000, 1000+int64(m.Bounce)*int64(m.Bounce)*14/10000))
	if to.Z = a.lobAt.Z; !a.Alive() {
		to = a.Pos
	}
	w.launch(a, m, nil, hand, to, -1)
	w.emit(trace.Entry{Event: "grenade", Actor: a.ID, ID: m.ID, Result: "thrown", At: hand})
}
