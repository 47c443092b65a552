package hud

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
)

// Foe is an actor whose health the HUD singles out. It keeps its last values while it fades.
type Foe struct {
	ID, Name string
	Actor    int // an index into Blips
	Health   Bar
	Posture  engine.Meter
	Shown    Tween // glides to 1 while there is such an actor, alive
}

// follow turns to the actor with an index, or to none for -1.
func (f *Foe) follow(w *engine.World, index int, now units.Time) {
	if index >= 0 && f.ID != w.Actors[index].ID {
		a := &w.Actors[index]
		*f = Foe{ID: a.ID, Name: a.Name, Actor: index}
		f.Health.set(a.Health, a.Kind.Health, longAgo)
	}
	if f.Shown.fade(index >= 0, now); f.ID != "" {
		a := &w.Actors[f.Actor]
		f.Health.set(a.Health, a.Kind.Health, now)
		f.Posture = a.Posture
	}
}

func (m *Model) updateFoes(w *engine.World, hero *engine.Actor, now units.Time) {
	boss := -1
	for i := 0; i < len(w.Scene.Roles) && boss < 0; i++ {
		if a := &w.Actors[i]; a.Boss && a.Alive() && !a.Dormant {
			boss = i
		}
	}
	m.Boss.follow(w, boss, now)
	m.Lock.follow(w, hero.Lock, now)
}

// active returns the zero Foe in place of one that is fading.
func (f Foe) active() Foe {
	if f.Shown.To == 0 {
		return Foe{}
	}
	return f
}
