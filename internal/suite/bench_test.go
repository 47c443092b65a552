package suite

import (
	"testing"

	"github.com/v4preview/v4preview/internal/darkroom"
	"github.com/v4preview/v4preview/presentation"
)

// BenchmarkCheck loads and checks each showcase. Give -cpu 1 for the speed of one core.
func BenchmarkCheck(b *testing.B) {
	plan := Plan{Examiners: []Examiner{Expectations}, Load: func(t Target) (*presentation.Scene, error) {
		return presentation.Load(t.Name, presentation.Options{})
	}}
	for _, name := range []string{"tactical", "stealth", "tactics", "arpg", "rts", "arcade"} {
		b.Run(name, func(b *testing.B) {
			scene, err := plan.Load(Target{Name: name})
			if err != nil {
				b.Fatal(err)
			}
			length := scene.Outline().Length
			for b.Loop() {
				plan.Examine(b.Context(), &darkroom.Room{}, &Run{}, []Target{{Name: name}}, func(c *Case) {
					if c.Status() != Passed {
						b.Fatal(c.Summary)
					}
				})
			}
			b.ReportMetric(length.Seconds()*float64(b.N)/b.Elapsed().Seconds(), "x-real-time")
		})
	}
}
