package presentation

import (
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// showImpact gives a bullet's impact the sound and the debris of its surface. The debris is aimed straight out of the
// face that was struck, so that it rises from a floor and its mark lies flat on a wall.
func (m *moment) showImpact(e *trace.Entry) {
	surface, struck := m.scene.Stage.Surfaces.Get(e.Get("surface").Text), *e
	struck.Toward = e.At.Add(m.outward(e.At, e.Toward.Sub(e.At)))
	m.show(&struck, surface.Impact, "", surface.Where(""))
	for _, cue := range surface.Debris {
		m.show(&struck, "", cue, surface.Where(""))
	}
}

// outward returns a metre of the normal of the face that a point lies on, on the side that back leads to. All of the
// stage's faces are square to its axes. On a very corner there may be no telling, and then it returns back.
func (m *moment) outward(on, back units.Vec) units.Vec {
	const probe, rounding = 20, 4 // mm
	side := func(n units.MM) units.MM { return max(-1, min(n, 1)) * units.Metre }
	for _, normal := range [...]units.Vec{{Z: side(back.Z)}, {X: side(back.X)}, {Y: side(back.Y)}} {
		step := normal.Part(probe, int64(units.Metre))
		if hit, met := m.scene.Stage.Trace(on.Add(step), on.Sub(step), m.world.Doors); met && step != (units.Vec{}) && hit.Pos.Sub(on).Length() <= rounding {
			return normal
		}
	}
	return back
}
