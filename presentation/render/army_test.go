package render

import (
	"testing"

	"github.com/v4preview/v4preview/internal/units"
)

// BenchmarkBattle gathers the lean picture of the rts showcase at the height of its battle.
func BenchmarkBattle(b *testing.B) {
	v, triangles := view(b, "rts", 640), 0
	v.Seek(27 * units.Second)
	for b.Loop() {
		v.gather(v.Frame(), v.target.Bounds().Size(), true)
		triangles = (len(v.solid.large.indices) + len(v.solid.specks.indices) + len(v.shade.indices) + len(v.veil.indices) + len(v.decals.indices)) / 3
		for i := range v.weaves {
			triangles += len(v.weaves[i].indices) / 3
		}
	}
	b.ReportMetric(float64(triangles), "triangles")
}
