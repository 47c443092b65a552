package mixbench

import (
	"testing"

	"github.com/v4preview/v4preview/presentation"
)

// BenchmarkWorkload is the product's side of bench mixer, for profiling.
func BenchmarkWorkload(b *testing.B) {
	const voices = 256
	scene, err := load(voices)
	if err != nil {
		b.Fatal(err)
	}
	out := make([]float32, 2*seconds*presentation.Second)
	for b.Loop() {
		presentation.NewShow(scene).Read(out)
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N*voices*seconds)/float64(presentation.Second), "ns/voice-frame")
}
