package engine

import (
	"strconv"

	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

const (
	pressWaits = 20 // ticks for which a press is kept while the actor is in a move
	lockRange  = 30 * units.Metre
)

func meleeControls() []Control {
	controls := []Control{
		{Name: "lock", Help: "Lock on", press: (*World).toggleLock},
		{Name: "attack", Help: "Attack", press: (*World).pressLight},
		{Name: "heavy", Help: "Heavy attack", press: func(w *World, a *Actor) {
			if a.Kind.Heavy == "" {
				w.refuse(a, "attack", yamldoc.Pos{}, "the kind %s has no heavy strike", a.Kind.ID)
				return
			}
			w.bufferPress(a, "attack").id = a.Kind.Heavy
		}},
		{Name: "dodge", Help: "Dodge", press: func(w *World, a *Actor) { w.bufferPress(a, "dodge").heading = units.HalfTurn }},
		{Name: "parry", Help: "Parry", press: func(w *World, a *Actor) {
			if !w.parriedLate(a) {
				w.bufferPress(a, "parry")
			}
		}},
	}
	for slot := range MaxCharms {
		controls = append(controls, Control{Name: "charm" + strconv.Itoa(slot+1), Help: "Charms", press: func(w *World, a *Actor) {
			if slot >= len(a.Kind.Slots()) {
				w.refuse(a, "charm", yamldoc.Pos{}, "%s has no charm in slot %d", a.ID, slot+1)
				return
			}
			w.bufferPress(a, "charm").count = slot
		}})
	}
	return controls
}

// bufferPress makes a press the actor's order, which waits a little for its present move to yield.
func (w *World) bufferPress(a *Actor, verb string) *Order {
	if !a.Alive() {
		return &Order{}
	}
	a.Order, a.Queue, a.Path = newOrder(verb), nil, nil
	a.Order.until = w.Tick + pressWaits
	return &a.Order
}

// pressLight attacks, or finishes an enemy that is staggered and near.
func (w *World) pressLight(a *Actor) {
	o := w.bufferPress(a, "attack")
	if s := w.Scene.Strikes.Get(a.Kind.Finisher); s != nil && (a.Bout.Strike != s || !a.InMove()) {
		if foe := w.turnToFoe(a, s.span(w.Scene)); foe != nil && foe.Action == Staggered && w.inSpan(a, foe, s) {
			o.Verb, o.Target = "finisher", foe.index
		}
	}
}

// pushed returns the way that the player is pushing the actor, if any, or else another heading.
func (w *World) pushed(a *Actor, otherwise units.Angle) units.Angle {
	if w.steered(a) && w.Hands.Move != (units.Vec{}) {
		return w.Hands.Move.Heading()
	}
	return otherwise
}

func (w *World) toggleLock(a *Actor) {
	if a.Lock >= 0 || !a.Alive() {
		w.lock(a, -1)
	} else if w.lock(a, w.nearestFoe(a, lockRange)); a.Lock < 0 {
		w.refuse(a, "lock", yamldoc.Pos{}, "no enemy is in sight within %g m", lockRange.Float())
	}
}

// lock locks an actor on to another, or with -1 releases it.
func (w *World) lock(a *Actor, target int) {
	if a.Lock == target {
		return
	}
	result := "on"
	if a.Lock = target; target < 0 {
		result = "off"
	}
	w.emit(trace.Entry{Event: "locked", Actor: a.ID, Target: w.idOf(target), Result: result, At: a.Pos})
}

type lockVerb struct {
	yamldoc.Origin
	Actor  string `key:"actor,required" ref:"actors" help:"Who locks on."`
	Target string `key:"target" ref:"actors" help:"Who to lock on to; left out, the lock is released."`
}

func (*lockVerb) Verb() (name, help string) {
	return "lock", "Locks the actor on to a target until that dies. The orbit camera and the HUD follow the player's lock."
}

func (v *lockVerb) doer() string { return v.Actor }

func (v *lockVerb) bind(b binder) {
	notItself(b, v.Origin, v.Actor, v.Target)
	b.needs(v.Where("actor"), v.Actor, "lock on", need{func(k *Kind) bool { return k.wields() || k.Fights() }, "is no person, and has no weapon or strike"})
}

func (v *lockVerb) apply(w *World, step *script.Step) {
	o := subject{}.order(step)
	o.Target = w.IndexOf(v.Target)
	if a := w.living(v.Actor, step); a != nil && !w.refusesDead(a, &o) {
		w.lock(a, o.Target)
	}
}
