package hud

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// Hero is the actor that the HUD follows: the player, else the first actor.
type Hero struct {
	Present                bool
	Name                   string
	Pos                    geom.Vec
	Facing                 float32 // radians
	Stance                 engine.Stance
	Health                 Bar
	Stamina, Will, Posture engine.Meter
	Lives                  Value[int]
	Hurt                   Moment  // when it last took a hit
	HurtFrom               float32 // the heading, in radians, toward whoever hurt it
}

func (h *Hero) update(w *engine.World, a *engine.Actor, now units.Time) {
	h.Present, h.Name, h.Stance = true, a.Name, a.Stance
	h.Pos, h.Facing = geom.Of(a.Pos), float32(a.Facing.Radians())
	h.Health.set(a.Health, a.Kind.Health, now)
	h.Stamina, h.Will, h.Posture = a.Stamina, a.Will, a.Posture
	h.Lives.Set(a.Lives, now)
	if a.HitAt == w.Tick {
		h.Hurt, h.HurtFrom = momentAt(now), float32((a.Blow + units.HalfTurn).Wrapped().Radians())
	}
}

func heroPanel() panel {
	return panel{bindings: []binding{
		whole("health.max", "The most hit points that the player can have.", mostWhole, func(m *Model) int { return m.Hero.Health.Max },
			func(m *Model, n int, _ units.Time) {
				m.Hero.Present, m.Hero.Health.Max = true, n
				m.Hero.Health.Lag = Tween{To: m.Hero.Health.Share()}
			}),
		whole("health", "The player's hit points.", mostWhole, func(m *Model) int { return m.Hero.Health.Points.Now },
			func(m *Model, n int, at units.Time) {
				m.Hero.Present = true
				m.Hero.Health.pin(n, at)
			}),
		text("name", "The player's name.", func(m *Model) string { return m.Hero.Name }, func(m *Model, name string, _ units.Time) { m.Hero.Present, m.Hero.Name = true, name }),
	}}
}
