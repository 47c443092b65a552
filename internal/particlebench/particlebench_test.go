package particlebench

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/presentation"
)

// variations are the workload with other emitters, as pairs of old and new text.
var variations = []struct {
	name    string
	changes []string
}{
	{"workload", nil},
	{"lit", []string{"glow: 1", "glow: 0"}},
	{"smoke", []string{"glow: 1", "glow: 0", "shape: soft", "shape: smoke"}},
	{"flame", []string{"shape: soft", "shape: flame"}},
	{"streak", []string{"shape: soft", "shape: streak"}},
	{"shard", []string{"shape: soft", "shape: shard"}},
	{"everything", []string{"vary: 0", "swirl: 0.01\n        turbulence: 0.3\n        bounce: 0.3\n        radius: 0.2\n        heading: out", "gravity: 0.4", "gravity: 0.1", "[0.2, 0.8]", "0.2"}},
}

func vary(t testing.TB, changes []string) *rehearsal {
	t.Helper()
	text, err := workload.ReadFile("scene.yaml")
	if err != nil {
		t.Fatal(err)
	}
	name := filepath.Join(t.TempDir(), "scene.yaml")
	if err := os.WriteFile(name, []byte(strings.NewReplacer(changes...).Replace(string(text))), 0o600); err != nil {
		t.Fatal(err)
	}
	r, err := load(name, MostTurns)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestAllAreDrawnWithNoAllocation(t *testing.T) {
	r := vary(t, nil)
	if r.turn(5); r.fewest != particles || r.allocations > 0 {
		t.Errorf("%d were drawn, with %d allocations", r.fewest, r.allocations)
	}
}

// BenchmarkParticles is the product's side of bench particles, and the same with other shapes and motions.
func BenchmarkParticles(b *testing.B) {
	for _, v := range variations {
		b.Run(v.name, func(b *testing.B) {
			r := vary(b, v.changes)
			for b.Loop() {
				if r.turn(turn / 4); r.show.Time() >= start+MostTurns*presentation.Second {
					r.show.Seek(start)
				}
			}
			got := r.result()
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(got.Evaluate, "ns/evaluate")
			b.ReportMetric(got.Fill, "ns/fill")
			b.ReportMetric(got.Sort, "ns/sort")
			b.ReportMetric(got.Frame, "ms/frame")
			b.ReportMetric(float64(got.Particles), "drawn")
		})
	}
}
