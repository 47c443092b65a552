package render

import (
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/usage"
)

// BenchmarkHorde times, in this thread's processor time, each tick of a horde of 500 with its sound and its HUD's model, and
// the gathering of its picture at 1280x720.
func BenchmarkHorde(b *testing.B) {
	const from = 8 * units.Second
	for _, scene := range []string{"horde-500", "horde-500-people"} {
		b.Run(scene, func(b *testing.B) {
			runtime.LockOSThread()
			defer runtime.UnlockOSThread()
			v := view(b, "testdata/"+scene+".yaml", 1280)
			v.scene.Preload() // as the window does
			v.Seek(from)
			v.Prepare(v.Frame(), Options{Scale: 1})
			var ticks, pictures, both []time.Duration
			var samples []float32
			for b.Loop() {
				if v.Ended() {
					v.Seek(from)
				}
				began := usage.ThreadTime()
				samples = v.Advance(samples[:0])
				stepped := usage.ThreadTime()
				v.gather(v.Frame(), v.target.Bounds().Size(), false)
				ended := usage.ThreadTime()
				ticks, pictures, both = append(ticks, stepped-began), append(pictures, ended-stepped), append(both, ended-began)
				if w, _ := v.Frame().Worlds(); w.Horde.Living < 480 {
					b.Fatalf("only %d are alive at %s", w.Horde.Living, v.Time())
				}
			}
			for name, times := range map[string][]time.Duration{"tick": ticks, "picture": pictures, "both": both} {
				slices.Sort(times)
				b.ReportMetric(times[len(times)/2].Seconds()*1000, name+"-ms-median")
				b.ReportMetric(times[len(times)*99/100].Seconds()*1000, name+"-ms-p99")
			}
		})
	}
}
