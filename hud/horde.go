package hud

import (
	"cmp"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

func hordePanel() panel {
	return panel{
		widgets: []Widget{
			widget("wave_mark", 0, 0, "A pin over a horde's objective, and the edge of one that is a place.", "wave.objective"),
			widget("wave_card", 400, 164, "A horde's wave in a ring that empties with it, the remaining and their elites or the breather's countdown, and what is left of the objective.", "wave").compact(270, 150),
			widget("wave_rate", 330, 196, "For designers: the wave's spawn rate, over each of its factors.", "wave.rate").compact(270, 56),
			widget("wave_banner", 484, 124, "Announces each wave and its end, and the horde's outcome.", "wave.state").compact(400, 104).showy(),
		},
		bindings: waveBindings(),
	}
}

// hordeView is its part of a Model.
type hordeView struct {
	Waves Waves
}

// Waves is a horde's progress. With no Phase there is no horde.
type Waves struct {
	Phase           Value[engine.HordePhase]
	Variant         string // its name
	Evade           bool
	Number          Value[int]
	Total           int
	Began           Moment // when the phase or the wave last changed
	Muster          engine.Muster
	Remaining       Value[int]
	Elites          Value[int]
	Left            Tween   // the share of the wave that remains
	Seconds, Length float32 // left of the phase, and in all of it; 0 if time does not end it

	Stake     string // the objective's name; "" if there is none
	Integrity Bar    // in hundredths
	Intruders Value[int]
	Pos       geom.Vec // the objective's floor
	Top       float32  // its height, if it is an actor
	Radius    float32  // or its radius, if it is a place
}

func (m *Model) updateHorde(t tick) {
	h, v, plan, variant := &t.w.Horde, &m.Waves, t.w.Scene.Horde, t.w.Scene.Variant
	if variant == nil {
		return
	}
	if phase, wave := v.Phase.Set(h.Phase, t.changed), v.Number.Set(h.Wave, t.changed); phase || wave {
		v.Began = momentAt(t.now)
	}
	v.Variant, v.Evade, v.Total, v.Muster = cmp.Or(variant.Name, variant.ID), variant.Evade, plan.Waves, h.Muster
	v.Remaining.Set(h.Remaining(), t.changed)
	v.Elites.Set(h.RemainingElites(), t.changed)
	v.Left.Set(float32(h.Remaining())/float32(max(h.Muster.Count, 1)), t.changed, 0.3)
	v.Seconds, v.Length = float32(max(h.Until-t.w.Tick, 0).Time().Seconds()), float32(max(h.Until-h.Since, 0).Time().Seconds())
	v.Integrity.set(int(h.Integrity+9)/10, 100, t.changed)
	v.Intruders.Set(h.Intruders, t.changed)
	switch o, defended := plan.Objective, t.w.Defended(); {
	case v.Evade:
		v.Stake = "Cover"
	case defended != nil:
		v.Stake, v.Pos, v.Top = o.Name, geom.Of(defended.Pos), float32(defended.Top().Float())
	case o != nil:
		v.Stake, v.Pos, v.Radius = o.Name, geom.Of(o.At), float32(o.Radius.Float())
	}
}

// pinned returns the waves for a pin to change: made up, if there is no horde.
func (v *Waves) pinned() *Waves {
	if v.Phase.Now == "" {
		v.Phase.Now, v.Number.Now, v.Total, v.Variant = engine.Onset, 1, 1, "Horde"
		v.Muster.Pace = engine.Pace{Base: units.One, Wave: units.One, Players: units.One, Pressure: units.One, Variant: units.One}
	}
	return v
}

func waveBindings() []binding {
	const mostWaves, longest = 500, 7200
	return []binding{
		whole("wave", "A horde's wave, from 1; in a breather, the one to come.", mostWaves, func(m *Model) int { return m.Waves.Number.Now },
			func(m *Model, n int, at units.Time) {
				v := m.Waves.pinned()
				v.Number.Set(n, at)
				v.Total = max(v.Total, n)
			}),
		text("wave.state", "How far the horde has got.", func(m *Model) string { return cmp.Or(string(m.Waves.Phase.Now), trace.None) },
			func(m *Model, state string, at units.Time) {
				if v := m.Waves.pinned(); state == trace.None {
					*v = Waves{}
				} else {
					v.Phase.Now, v.Began = engine.HordePhase(state), momentAt(at)
				}
			}, trace.None, string(engine.Breather), string(engine.Onset), string(engine.Won), string(engine.Lost)),
		whole("wave.remaining", "How many of the wave are alive or still to come.", mostWhole, func(m *Model) int { return m.Waves.Remaining.Now },
			func(m *Model, n int, at units.Time) {
				v := m.Waves.pinned()
				v.Remaining.Set(n, at)
				v.Left = Tween{To: float32(n) / float32(max(v.Muster.Count, n, 1))}
			}),
		whole("wave.elites", "How many of those are elites.", mostWhole, func(m *Model) int { return m.Waves.Elites.Now },
			func(m *Model, n int, at units.Time) { m.Waves.pinned().Elites.Set(n, at) }),
		whole("wave.countdown", "The seconds left of a breather, or of a wave that has a limit, rounded up.", longest, func(m *Model) int { return m.Waves.Countdown() },
			func(m *Model, n int, _ units.Time) {
				v := m.Waves.pinned()
				v.Seconds, v.Length = float32(n), max(v.Length, float32(n))
			}),
		whole("wave.objective", "What is left of the objective, or with evade of the player's cover, out of 100.", 100, func(m *Model) int { return m.Waves.Integrity.Points.Now },
			func(m *Model, n int, at units.Time) {
				v := m.Waves.pinned()
				v.Stake = cmp.Or(v.Stake, "Objective")
				v.Integrity.set(n, 100, at)
			}),
		number("wave.rate", "The wave's spawn rate, in enemies a second.", mostThousandths, func(m *Model) float64 { return m.Waves.Muster.Rate().Float() }, nil),
	}
}

// Countdown returns the Seconds, rounded up.
func (v *Waves) Countdown() int { return int(-geom.Floor(-v.Seconds)) }
