package engine

import (
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// blow is harm on its way to a victim.
type blow struct {
	victim, by *Actor
	cause      string // the id of a weapon, a charm or a missile, or a name in the table of causes
	damage     int
	at         units.Vec
	heading    units.Angle // along which it travels
	blast      bool        // it is an explosion's
	turned     bool        // a family has turned it aside, so nothing comes of it
}

// hurt lands a blow that comes straight from its dealer.
func (w *World) hurt(victim, by *Actor, cause string, damage int, at units.Vec) {
	w.land(blow{victim: victim, by: by, cause: cause, damage: damage, at: at, heading: victim.Pos.Sub(by.Pos).Heading()})
}

// land takes a blow's damage from its victim, unless that is ghostly or a family wards it off.
func (w *World) land(b blow) {
	victim := b.victim
	b.turned = victim.ghostly(w.Tick) || !victim.Alive()
	for _, f := range w.Scene.rules.families {
		if f.ward != nil && !b.turned {
			f.ward(w, &b)
		}
	}
	if b.turned {
		return
	}
	b.damage = min(b.damage, victim.Health)
	victim.Health -= b.damage
	victim.HitAt, victim.Blow, victim.Blasted = w.Tick, b.heading, b.blast
	w.emit(trace.Entry{
		Event: "hit", Actor: b.by.ID, Target: victim.ID, ID: b.cause, At: b.at, Toward: b.at.Add(b.heading.Reach(units.Metre)),
		Extra: []trace.Field{{Name: "damage", Value: trace.Int(b.damage)}, {Name: "health", Value: trace.Int(victim.Health)}},
	})
	if !victim.Alive() {
		w.kill(victim, b.by, b.cause)
	}
	for _, f := range w.Scene.rules.families {
		if f.landed != nil {
			f.landed(w, &b)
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
	if victim.Action == Grappling && w.Actors[victim.grip].Alive() {
		w.Actors[victim.grip].Action = ""
	}
	for i := range w.Actors {
		if w.Actors[i].Lock == victim.index {
			w.Actors[i].Lock = -1
		}
	}
	w.emit(trace.Entry{Event: "died", Actor: victim.ID, ID: cause, At: victim.Pos, Extra: []trace.Field{{Name: "by", Value: trace.Text(by.ID)}}})
	w.loseBuffs(victim)
}
