package timeline_test

import (
	"fmt"
	"testing"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/input"
	"github.com/v4preview/v4preview/internal/studio/timeline"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

// BenchmarkPass times the panel alone, at rest and while the wheel zooms it, in scenes of few steps and of many.
func BenchmarkPass(b *testing.B) {
	for _, steps := range []int{200, 50_000} {
		d := open(b, fmt.Sprintf("cell: stealth\nduration: 100s\nscript: [{every: %dms, do: cue, id: debris.sparks, pos: [1, 1]}]\n", 100_000/steps))
		panel, u := timeline.New(d.Shell), d.UI
		for _, wheel := range []float32{0, 1} {
			b.Run(fmt.Sprintf("steps=%d/wheel=%g", steps, wheel), func(b *testing.B) {
				in := input.Reading{Cursor: ink.P(600, 480), Wheel: ink.P(0, wheel)}
				for b.Loop() {
					in.Wheel.Y = -in.Wheel.Y
					u.Pass(in, d.Size, func() { u.Layer("bench", ui.Desk, true, func() { panel.Run(u, ink.B(0, 454, 1280, 266)) }) })
				}
			})
		}
	}
}
