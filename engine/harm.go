package engine

import (
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// hurt takes health from a victim. cause is the id of a weapon or a charm, or "takedown".
func (w *World) hurt(victim, by *Actor, cause string, damage int, at units.Vec) {
	damage = min(damage, victim.Health)
	victim.Health -= damage
	victim.HitAt, victim.Blow = w.Tick, victim.Pos.Sub(by.Pos).Heading()
	victim.Posture.add(Meter(int64(damage) * int64(Full) * 3 / 2 / int64(victim.Kind.Health)))
	w.emit(trace.Entry{
		Event: "hit", Actor: by.ID, Target: victim.ID, ID: cause, At: at, Toward: at.Add(victim.Blow.Reach(units.Metre)),
		Extra: []trace.Field{{Name: "damage", Value: trace.Int(damage)}, {Name: "health", Value: trace.Int(victim.Health)}},
	})
	if !victim.Alive() {
		w.kill(victim, by, cause)
		return
	}
	if m := &victim.Mind; victim.Watches() && by.Team != victim.Team && !m.Sees {
		m.Suspect, m.Clue, m.StirredAt = by.index, by.Pos, w.Tick
		if m.State != Alert {
			m.State, m.Suspicion = Suspicious, max(m.Suspicion, hearsayUpTo)
		}
	}
}

func (w *World) kill(victim, by *Actor, cause string) {
	victim.Lives--
	victim.DiedAt, victim.Speed, victim.Lock = w.Tick, 0, -1
	victim.Order, victim.Queue, victim.Path = Order{}, nil, nil
	victim.Mind.State, victim.Mind.Suspicion, victim.Mind.Sees = Calm, 0, false
	if by.Team != victim.Team {
		w.Team(by.Team).Score += victim.Kind.Score
	}
	if victim.Action == Grappling && w.Actors[victim.Grip].Alive() {
		w.Actors[victim.Grip].Action = ""
	}
	for i := range w.Actors {
		if w.Actors[i].Lock == victim.index {
			w.Actors[i].Lock = -1
		}
	}
	w.emit(trace.Entry{Event: "died", Actor: victim.ID, ID: cause, At: victim.Pos, Extra: []trace.Field{{Name: "by", Value: trace.Text(by.ID)}}})
}
