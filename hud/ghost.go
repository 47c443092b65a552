package hud

import (
	"cmp"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/race"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

func ghostPanel() panel {
	const longest = 7200 // seconds
	ticks := func(name, help string, of func(*Race) *units.Tick) binding {
		return number(name, help, longest, func(m *Model) float64 { return of(&m.Race).Time().Seconds() },
			func(m *Model, seconds float64, _ units.Time) { *of(&m.Race) = units.FromSeconds(seconds).Ticks() })
	}
	return panel{
		widgets: []Widget{
			widget("race_clock", 380, 276, "A run's clock, how far it is ahead of the ghost or behind, its splits, and the verified best time.", "race").compact(380, 150),
			widget("race_result", 620, 190, "How a run ended, for six seconds.", "race").showy(),
			widget("ghost_tag", 0, 0, "The ghost's name over its head, or an arrow toward it.", "race"),
		},
		bindings: []binding{
			text("race.state", "How the race stands. With no ghost, a run ends as finished.",
				func(m *Model) string { return cmp.Or(string(m.Race.State.Now), trace.None) },
				func(m *Model, state string, at units.Time) {
					if state == trace.None {
						state = ""
					}
					m.Race.State.Set(race.State(state), at)
				},
				trace.None, string(race.Waiting), string(race.Running), string(race.Finished), string(race.Won), string(race.Tied), string(race.Lost)),
			ticks("race.time", "The run's clock, in seconds of world time.", func(r *Race) *units.Tick { return &r.Clock }),
			ticks("race.best", "The ghost's verified time; 0 with no ghost.", func(r *Race) *units.Tick { return &r.Best }),
			number("race.gap", "The seconds by which the run is behind the ghost; negative if it is ahead.", longest, func(m *Model) float64 { return m.Race.Gap.Time().Seconds() }, nil),
			text("race.ghost", "The name on the ghost's tag.", func(m *Model) string { return m.Race.Ghost }, func(m *Model, name string, _ units.Time) { m.Race.Ghost = name }),
		},
	}
}

// ghostView is its part of a Model.
type ghostView struct{ Race Race }

// Race is a timed run, and the ghost that it is held against.
type Race struct {
	State            Value[race.State] // "" if the scene has no race
	Clock, Best, Gap units.Tick        // Best is 0 with no ghost, and Gap is negative when ahead of it
	Lag              Tween             // the Gap in ticks, gliding
	Next             Value[int]        // the index of the split ahead
	Splits           []Split           // the finish is the last

	Ghost    string   // its name
	Head     geom.Vec // the top of it
	Presence float32  // from 0 to 1
}

// Split is a gate of a race.
type Split struct {
	Name          string
	Own, Best     units.Tick // the run's clock there, and the ghost's
	Passed, Raced bool       // whether each has one
}

// Time reads a run's standing at a tick and its show time. With shown, the ghost is seen.
func (v *Race) Time(r *race.Race, s *race.Standing, tick units.Tick, now units.Time, shown bool) {
	v.State.Set(r.State(s), now)
	v.Clock, v.Gap = s.Clock, s.Gap
	v.Lag.Set(float32(s.Gap), now, 0.3)
	g := r.Ghost
	if v.Next.Set(s.Next, now) || v.Splits == nil {
		v.Splits = make([]Split, len(r.Gates))
		for i := range v.Splits {
			split := &v.Splits[i]
			split.Name = r.Gates[i].Name
			if split.Own, split.Passed = s.At(i); g != nil {
				split.Best, split.Raced = g.At(i)
			}
		}
	}
	if g == nil {
		return
	}
	its := g.Tick(&s.Run, tick)
	if v.Best, v.Ghost, v.Head = g.Clock, g.Name, g.Head(its); shown {
		v.Presence = g.Presence(float32(its))
	}
}
