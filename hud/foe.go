package hud

import (
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
)

// mostPhases is how many of a boss's phases the HUD marks.
const mostPhases = 6

// Foe is an actor whose health the HUD singles out. It keeps its last values while it fades.
type Foe struct {
	ID, Name  string
	Title     string  // its kind's name
	Actor     int     // an index into Blips
	Top       float32 // its height in metres
	Health    Bar
	Posture   engine.Meter
	Staggered Value[bool]
	Phase     Value[int]
	Phases    int
	Ends      float32 // the share of its health at which this phase ends
	Slain     Moment
	Shown     Tween // glides to 1 while there is such an actor, alive
}

// follow turns to the actor with an index, or to none for -1.
func (f *Foe) follow(w *engine.World, index int, now units.Time) {
	changed := now
	if index >= 0 && f.ID != w.Actors[index].ID {
		a := &w.Actors[index]
		*f, changed = Foe{ID: a.ID, Name: a.Name, Actor: index}, longAgo
	}
	if f.Shown.fade(index >= 0, now); f.ID == "" {
		return
	}
	a := &w.Actors[f.Actor]
	f.Health.set(a.Health, a.Kind.Health, changed)
	f.Staggered.Set(a.Alive() && a.Action == engine.Staggered, changed)
	f.Title, f.Top, f.Posture = a.Kind.Name, float32(a.Top().Float()), a.Posture
	if f.Phase.Set(a.Bout.Changes+1, changed) {
		f.Phases, f.Ends = f.Phase.Now, 0
		for k := w.Scene.NextPhase(a.Kind); k != nil && f.Phases < mostPhases; k = w.Scene.NextPhase(k) {
			f.Phases, f.Ends = f.Phases+1, float32(a.Kind.BecomesAt.Float())
		}
	}
	if a.DiedAt == w.Tick {
		f.Slain = momentAt(now)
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
	for i := len(m.cast); i < len(w.Scene.Roles); i++ { // at the first tick only
		m.cast = append(m.cast, Foe{})
		m.cast[i].follow(w, i, longAgo)
	}
}

// active returns the zero Foe in place of one that is fading.
func (f Foe) active() Foe {
	if f.Shown.To == 0 {
		return Foe{}
	}
	return f
}

// pinned returns the foe for a pin to change: in view, and made up if there is none.
func (f *Foe) pinned(at units.Time) *Foe {
	if f.Top == 0 {
		f.Name, f.Top, f.Health, f.Phase.Now, f.Phases = "Boss", 1.8, Bar{Points: Value[int]{Now: 100}, Max: 100}, 1, 1
	}
	f.Shown.fade(true, at)
	f.Slain = Moment{}
	return f
}

func (m *Model) pinLock(id string, at units.Time) {
	i := slices.IndexFunc(m.cast, func(f Foe) bool { return f.ID == id })
	switch {
	case i < 0:
		m.Lock.Shown.fade(false, at)
	case m.Lock.ID != id:
		m.Lock = m.cast[i]
	default:
		m.Lock.pinned(at)
	}
}

func foeBindings() []binding {
	health := func(f *Foe, n int, at units.Time) { f.Health.pin(n, at) }
	return []binding{
		id("lock_on", "The actor that the player is locked on to, or none.", "actors", func(m *Model) string { return m.Lock.active().ID }, (*Model).pinLock),
		whole("lock_on.health", "That actor's hit points.", mostWhole, func(m *Model) int { return m.Lock.active().Health.Points.Now },
			func(m *Model, n int, at units.Time) { health(m.Lock.pinned(at), n, at) }),
		truth("lock_on.staggered", "Whether it is open to a finisher.", func(m *Model) bool { return m.Lock.active().Staggered.Now },
			func(m *Model, is bool, at units.Time) { m.Lock.pinned(at).Staggered.Set(is, at) }),
		whole("boss_health.max", "The most hit points that the first living boss can have, or 0.", mostWhole, func(m *Model) int { return m.Boss.active().Health.Max },
			func(m *Model, n int, at units.Time) {
				f := m.Boss.pinned(at)
				f.Health.Max = n
				f.Health.Lag = Tween{To: f.Health.Share()}
			}),
		whole("boss_health", "Its hit points, or 0.", mostWhole, func(m *Model) int { return m.Boss.active().Health.Points.Now },
			func(m *Model, n int, at units.Time) { health(m.Boss.pinned(at), n, at) }),
		text("boss_health.name", "Its name.", func(m *Model) string { return m.Boss.active().Name },
			func(m *Model, name string, at units.Time) { m.Boss.pinned(at).Name = name }),
		text("boss_health.title", "The name of its kind.", func(m *Model) string { return m.Boss.active().Title },
			func(m *Model, title string, at units.Time) { m.Boss.pinned(at).Title = title }),
		number("boss_health.posture", "Its posture, out of 100.", 100, func(m *Model) float64 { return m.Boss.active().Posture.Points() },
			func(m *Model, points float64, at units.Time) {
				m.Boss.pinned(at).Posture = engine.Meter(points*100 + 0.5)
			}),
		whole("boss_health.phase", "Its phase, from 1.", mostPhases, func(m *Model) int { return m.Boss.active().Phase.Now },
			func(m *Model, n int, at units.Time) {
				f := m.Boss.pinned(at)
				if f.Phase.Set(n, at); n >= f.Phases {
					f.Phases, f.Ends = n, 0
				}
			}),
	}
}
