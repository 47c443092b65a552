package hud

import (
	"cmp"
	"math"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// ConeRange is the live score of the cone range.
type ConeRange struct {
	engine.ConeScore
	Rules            *engine.ConeRange // nil if the scene has none
	Watched          bool              // the watcher lives
	Watcher, Trainee geom.Vec          // their feet
	Seen             Tween             // 1 while the trainee is
}

func (c *ConeRange) update(t tick, rules *engine.ConeRange) {
	watcher := t.w.Actor(rules.Watcher)
	c.ConeScore, c.Rules, c.Watched = t.w.ConeScore, rules, watcher.Alive()
	c.Watcher, c.Trainee = geom.Of(watcher.Pos), geom.Of(t.w.Actor(rules.Actor).Pos)
	c.Seen.fade(c.State == engine.SeenInCone, t.changed)
}

func coneRangeBindings() []binding {
	factor := func(name, help string, of func(*ConeRange) *units.Milli) binding {
		return number("cone_range."+name, help, 1, func(m *Model) float64 { return of(&m.ConeRange).Float() },
			func(m *Model, n float64, _ units.Time) { *of(&m.ConeRange) = units.Milli(n*1000 + 0.5) })
	}
	return []binding{
		text("cone_range.state", "Where the trainee is on the cone range: outside the cone, inside but covered, or seen.",
			func(m *Model) string { return string(cmp.Or(m.ConeRange.State, engine.OutsideCone)) },
			func(m *Model, word string, at units.Time) {
				m.ConeRange.State = engine.ConeState(word)
				m.ConeRange.Seen.fade(m.ConeRange.State == engine.SeenInCone, at)
			}, string(engine.OutsideCone), string(engine.CoveredInCone), string(engine.SeenInCone)),
		factor("visibility", "Its score, from 0 to 1; 0 unless it is seen.", func(c *ConeRange) *units.Milli { return &c.Visibility }),
		factor("peak", "Its greatest score since it last came into view.", func(c *ConeRange) *units.Milli { return &c.Peak }),
		factor("distance_factor", "1 at the watcher, falling to 0 at the cone's reach.", func(c *ConeRange) *units.Milli { return &c.ByDistance }),
		factor("angle_factor", "1 in the middle of the cone, falling to 0 at its edge.", func(c *ConeRange) *units.Milli { return &c.ByAngle }),
		number("cone_range.distance", "The metres from the watcher, along the ground.", 1000, func(m *Model) float64 { return m.ConeRange.Distance.Float() }, nil),
		number("cone_range.angle", "The degrees from the middle of the cone, to either side.", 180, func(m *Model) float64 { return math.Abs(m.ConeRange.Angle.Float()) }, nil),
	}
}
