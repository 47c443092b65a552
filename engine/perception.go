package engine

import (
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
	clue      units.Vec // where that was
	Sees      bool      // the suspect, this tick
	stirredAt units.Tick

	heardAt  units.Tick
	searched units.Tick // when it last set out for the clue
	duty     *Order     `hash:"inline"` // its patrol, or nil; replaced, never written to
	post     units.Vec  // where it stands if it has none
	watch    units.Angle
	poise    Stance
}

func (w *World) perceive() {
	for i := range w.Actors {
		if a := &w.Actors[i]; a.Watches() && a.Alive() && a.Action != Held {
			w.look(a)
			w.listen(a)
			w.lookForBodies(a)
			w.forget(a)
		}
	}
	w.ripple()
	w.pastNoises[w.Tick%noiseMemory], w.noises = w.noises, nil
}

// plainness returns how much suspicion a tick's sight of an enemy raises: none if it is unseen, and otherwise
// enough for certainty in 2 s at the limit of sight and in 0.4 s at arm's length.
// To spare the costly tests in a crowd, it is also none if it would not exceed toBeat.
func (w *World) plainness(a, enemy *Actor, toBeat Meter) Meter {
	near, reach := w.Zones(a, enemy.Lux)
	if w.fools(enemy, a) {
		if reach = min(reach, a.Kind.Scrutiny); reach == 0 {
			return 0
		}
	}
	d := enemy.Pos.Sub(a.Pos)
	if !d.Within(reach) {
		return 0
	}
	const quickest, slowest = 24, 120 // ticks
	ticks := quickest + (slowest-quickest)*Meter(d.Ground())/Meter(max(reach, 1))
	rate := (Full + ticks - 1) / ticks
	if rate <= toBeat || !w.covers(a, enemy.Pos) {
		return 0
	}
	tracked := a.Mind.State == Alert && a.Mind.Sees && a.Mind.Suspect == enemy.index // ducking does not shake it off
	if enemy.Low() && !tracked && !w.showsLow(a, enemy.footing(), near) {
		return 0
	}
	if !w.Clear(a.Head(), enemy.Head()) && !w.Clear(a.Head(), enemy.Chest()) {
		return 0
	}
	return rate
}

func (w *World) look(a *Actor) {
	m := &a.Mind
	plainest, seen := Meter(0), -1
	if m.Sees && w.Actors[m.Suspect].Alive() {
		if plainest = w.plainness(a, &w.Actors[m.Suspect], 0); plainest > 0 {
			seen = m.Suspect
		}
	}
	const glanceEvery = 20 // ticks between looks for someone plainer than the one it is watching
	if seen < 0 || int(w.Tick)%glanceEvery == a.index%glanceEvery {
		for e := range w.enemiesNear(a, a.Kind.Sight) {
			if p := w.plainness(a, e, plainest); p > 0 {
				plainest, seen = p, e.index
			}
		}
	}
	if m.Sees = seen >= 0; !m.Sees {
		return
	}
	enemy := &w.Actors[seen]
	m.Suspect, m.clue, m.stirredAt = seen, enemy.footing(), w.Tick
	m.Suspicion.add(w.noticed(enemy, plainest))
	if m.State == Calm && m.Suspicion >= suspiciousFrom {
		w.become(a, Suspicious, "noticed")
	}
	if m.State != Alert && m.Suspicion == Full {
		if w.become(a, Alert, "spotted"); a.Kind.SoundsAlarm {
			w.raiseAlarm(a, m.clue)
		}
	}
}

func (w *World) forget(a *Actor) {
	m := &a.Mind
	switch quiet := w.Tick - m.stirredAt; {
	case m.Sees:
	case m.State == Alert && !w.Actors[m.Suspect].Alive():
		m.State, m.Suspicion = Suspicious, hearsayUpTo
	case m.State == Alert && quiet >= alertFor:
		m.Suspicion = hearsayUpTo
		w.become(a, Suspicious, "lost")
	case a.Order.Verb == "search" && a.Order.leg == walkingToClue: // it does not give up on the way
	case m.State == Suspicious && w.answersAlarm(a):
	case m.State == Calm, m.State == Suspicious && quiet >= warySince:
		if m.Suspicion.add(-Full / 600); m.Suspicion == 0 && m.State == Suspicious {
			w.become(a, Calm, "calmed")
		}
	}
}

func (w *World) become(a *Actor, state Awareness, event string) {
	a.Mind.State = state
	w.emit(trace.Entry{Event: event, Actor: a.ID, Target: w.Actors[a.Mind.Suspect].ID, At: a.Pos, Toward: a.Mind.clue})
}

// Watches reports whether the actor looks and listens for enemies.
func (a *Actor) Watches() bool { return a.Kind.Sight > 0 && !a.Player && !a.Off }
