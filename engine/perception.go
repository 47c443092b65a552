package engine

import (
	"slices"

	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// Awareness is how far a guard has been roused.
type Awareness string

// The states of a guard's mind.
const (
	Calm       Awareness = "calm"
	Suspicious Awareness = "suspicious"
	Alert      Awareness = "alert"
)

// The levels of suspicion at which a mind changes, and how long it stays roused.
const (
	suspiciousFrom = 30 * Full / 100
	hearsayUpTo    = 90 * Full / 100 // noise alone never makes a guard certain
	alertFor       = 6 * units.TicksPerSecond
	warySince      = 5 * units.TicksPerSecond
)

// Mind is what a guard believes.
type Mind struct {
	State     Awareness
	Suspicion Meter
	Suspect   int       // index of the actor behind the latest sight or sound, or -1
	Clue      units.Vec // where that was
	Sees      bool      // the suspect, this tick
	StirredAt units.Tick

	heardAt  units.Tick
	searched units.Tick // when it last set out for the clue
	duty     Order      // its patrol
	post     units.Vec  // where it stands if it has none
	watch    units.Angle
}

type noise struct {
	maker  int
	cause  string
	at     units.Vec
	radius units.MM
}

func (w *World) makeNoise(a *Actor, cause string, at units.Vec, radius units.MM) {
	a.Noise, a.NoiseAt = radius, w.Tick
	w.noises = append(slices.Clip(w.noises), noise{w.indexOf(a.ID), cause, at, radius})
}

// SightRange returns how far a kind sees an enemy under the given light: all of its sight if lit,
// 60% if dim and 20% if dark.
func (k *Kind) SightRange(lux units.Milli) units.MM {
	switch ExposureOf(lux) {
	case Dark:
		return k.Sight.Scale(200)
	case Dim:
		return k.Sight.Scale(600)
	}
	return k.Sight
}

func (w *World) perceive() {
	for i := range w.Actors {
		if a := &w.Actors[i]; a.Watches() && a.Alive() && a.Action != Held {
			w.look(a)
			w.listen(a)
			w.forget(a)
		}
	}
	w.noises = nil
}

// plainness returns how much suspicion a tick's sight of an enemy raises: none if it is unseen, and otherwise
// enough for certainty in 2 s at the limit of sight and in 0.4 s at arm's length.
func (w *World) plainness(a, enemy *Actor) Meter {
	reach := a.Kind.SightRange(enemy.Lux)
	switch {
	case a.Mind.State == Alert:
		reach = max(reach, a.Kind.SightRange(units.One/2))
	case enemy.Disguise != "" && enemy.Raise == 0 && enemy.Stance == Stand && enemy.Action != Grappling &&
		w.Scene.Kinds.Get(enemy.Disguise).Team == a.Team:
		return 0
	}
	d := enemy.Pos.Sub(a.Pos)
	if !d.Within(reach) || a.Facing.Apart(d.Heading()) > a.Kind.Cone {
		return 0
	}
	if !w.Clear(a.Head(), enemy.Head()) && !w.Clear(a.Head(), enemy.Chest()) {
		return 0
	}
	const quickest, slowest = 24, 120 // ticks
	ticks := quickest + (slowest-quickest)*Meter(d.Ground())/Meter(max(reach, 1))
	return (Full + ticks - 1) / ticks
}

func (w *World) look(a *Actor) {
	m := &a.Mind
	plainest, seen := Meter(0), -1
	for i := range w.Actors {
		// The cheap test comes first: in a crowd, this loop is most of a tick.
		if e := &w.Actors[i]; e.Pos.Sub(a.Pos).Within(a.Kind.Sight) && e.Alive() && e.Team != a.Team {
			if p := w.plainness(a, e); p > plainest {
				plainest, seen = p, i
			}
		}
	}
	if m.Sees = seen >= 0; !m.Sees {
		return
	}
	enemy := &w.Actors[seen]
	m.Suspect, m.Clue, m.StirredAt = seen, enemy.Pos, w.Tick
	m.Suspicion.add(plainest)
	if m.State == Calm && m.Suspicion >= suspiciousFrom {
		w.become(a, Suspicious, "noticed")
	}
	if m.State != Alert && m.Suspicion == Full {
		w.become(a, Alert, "spotted")
	}
}

func (w *World) listen(a *Actor) {
	const reportEvery = 4 * units.TicksPerSecond
	m := &a.Mind
	for _, n := range w.noises {
		maker, d := &w.Actors[n.maker], n.at.Sub(a.Pos)
		reach := n.radius.Scale(a.Kind.Hearing)
		if m.Sees || maker.Team == a.Team || !d.Within(reach) {
			continue
		}
		walls := w.Scene.Stage.Walls(a.Head(), n.at.Raised(StandHeight), w.Doors)
		if d.Length() > reach>>min(walls, 16) { // each wall halves the distance that a noise carries
			continue
		}
		m.Suspect, m.Clue, m.StirredAt = n.maker, n.at, w.Tick
		if m.State == Alert {
			continue
		}
		m.State, m.Suspicion = Suspicious, max(m.Suspicion, min(max(m.Suspicion+Full/10, suspiciousFrom), hearsayUpTo))
		if w.Tick-m.heardAt >= reportEvery {
			m.heardAt = w.Tick
			w.emit(trace.Entry{Event: "heard", Actor: a.ID, Target: maker.ID, ID: n.cause, At: a.Pos, Toward: n.at})
		}
	}
}

func (w *World) forget(a *Actor) {
	m := &a.Mind
	switch quiet := w.Tick - m.StirredAt; {
	case m.Sees:
	case m.State == Alert && (quiet >= alertFor || !w.Actors[m.Suspect].Alive()):
		m.Suspicion = hearsayUpTo
		w.become(a, Suspicious, "lost")
	case m.State == Calm, m.State == Suspicious && quiet >= warySince:
		if m.Suspicion.add(-Full / 600); m.Suspicion == 0 && m.State == Suspicious {
			w.become(a, Calm, "calmed")
		}
	}
}

func (w *World) become(a *Actor, state Awareness, event string) {
	a.Mind.State = state
	w.emit(trace.Entry{Event: event, Actor: a.ID, Target: w.Actors[a.Mind.Suspect].ID, At: a.Pos, Toward: a.Mind.Clue})
}

type disguiseVerb struct {
	Actor string `key:"actor,required" ref:"actors" help:"Who changes."`
	Kind  string `key:"kind" ref:"kinds" help:"The kind to pass for; left out, the disguise comes off."`
}

func (*disguiseVerb) Verb() (name, help string) {
	return "disguise", "Dresses the actor as another kind. That kind's team overlooks it while it stands upright with its weapon down."
}

func (v *disguiseVerb) apply(w *World, step *script.Step) {
	if a := w.living(v.Actor, step); a != nil {
		a.Disguise = v.Kind
		w.emit(trace.Entry{Event: "disguised", Actor: a.ID, ID: v.Kind, At: a.Pos})
	}
}

// living returns the actor that an instant step is for, or refuses the step and returns nil if it is dead.
func (w *World) living(id string, step *script.Step) *Actor {
	a := w.Actor(id)
	if !a.Alive() {
		verb, _ := step.Action.Verb()
		w.refuse(a, verb, step.Source(), "%s is dead", a.ID)
		return nil
	}
	return a
}
