package reload_test

import (
	"fmt"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/v4preview/v4preview/internal/studio/deck"
	"github.com/v4preview/v4preview/internal/studio/reload"
	"github.com/v4preview/v4preview/internal/studio/session"
	"github.com/v4preview/v4preview/internal/usage"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/render"
)

// BenchmarkMake times an edit to a cue, a sound and the HUD of a showcase, from reading the files until a show is ready
// at nine tenths of its length.
func BenchmarkMake(b *testing.B) {
	for _, name := range []string{"tactical", "stealth", "tactics", "arpg", "rts", "arcade"} {
		b.Run(name, func(b *testing.B) {
			order := session.Order{Name: filepath.Join(b.TempDir(), "mine.yaml")}
			save := func(n int) {
				write(b, order.Name, fmt.Sprintf(`extends: %s
cues: {debris.sparks: {cooldown: %dms}}
sounds: {mine: {patch: {length: %[2]dms, layers: [{wave: sine}]}}}
huds: {%[1]s: {subtitles: {style: {text: "#fff%03[2]d"}}}}
`, name, 100+n%800))
			}
			save(0)
			last := firstVersion(b, order)
			last.Scene.Preload()
			show := presentation.NewShow(last.Scene)
			show.Seek(last.Scene.Outline().Length * 9 / 10)
			view := func() deck.View { return deck.View{Frame: show.Frame(), Scene: last.Scene} }
			n, held, began := 0, usage.LiveMB(), usage.ProcessTime()
			for b.Loop() {
				n++
				save(n)
				next, err := reload.Make(b.Context(), last, order, view, render.Options{})
				if err != nil {
					b.Fatal(err)
				}
				next.Renderer.Succeed(last.Renderer, next.Scene)
				last = next.Version
			}
			b.ReportMetric((usage.ProcessTime()-began).Seconds()*1000/float64(n), "cpu-ms/op")
			b.ReportMetric(usage.LiveMB()-held, "MB-grown")
			runtime.KeepAlive(view)
		})
	}
}

func firstVersion(t testing.TB, o session.Order) (v session.Version) {
	t.Helper()
	var err error
	if v.Scene, err = presentation.Load(o.Name, o.Options); err == nil {
		v.Renderer, err = render.New(v.Scene)
	}
	if err != nil {
		t.Fatal(err)
	}
	return v
}
