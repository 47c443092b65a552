package render

import (
	"bytes"
	"runtime"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/feed"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/usage"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/render/internal/terrain"
)

func planOf(layout string, rigs ...string) *feed.Plan {
	l := feed.Lineup{Layout: layout}
	for _, rig := range rigs {
		l.Feeds = append(l.Feeds, feed.Parse(rig))
	}
	return &feed.Plan{Lineups: []feed.Lineup{l}}
}

func TestAFeedsPictureDependsOnNoOtherFeed(t *testing.T) {
	v := view(t, "cell: tactical\nduration: 1s\nactors: [{id: mara, pos: [8, 8], player: true}]\n", 160)
	half := func(plan *feed.Plan, lower int) []byte {
		pixels := v.picture(v.Frame().Watched(plan), Options{HideHUD: true}).Pix
		return pixels[lower*len(pixels)/2:][:len(pixels)/2]
	}
	plain, one, other := half(nil, 0), planOf(feed.Grid, "map", "rail", "follow", "free"), planOf(feed.Grid, "free", "game", "follow", "free")
	if !bytes.Equal(half(one, 1), half(other, 1)) || bytes.Equal(half(one, 0), half(other, 0)) {
		t.Error("changing the upper feeds should change the upper half of the picture, and only that")
	}
	if bytes.Equal(half(planOf(feed.Insets, "game", "map"), 0), plain) || !bytes.Equal(half(nil, 0), plain) {
		t.Error("an inset should show, and leave nothing behind")
	}
}

func TestSmallFeedsShareParticlesAndLightWithoutChangingThePicture(t *testing.T) {
	v := view(t, "tactical", 320)
	v.Seek(units.Second)
	lower := func(rigs ...string) []byte {
		pixels := v.picture(v.Frame().Watched(planOf(feed.Grid, rigs...)), Options{Scale: 0.5, HideHUD: true}).Pix
		return pixels[len(pixels)/2:]
	}
	// The game's own camera is first-person here, so the particles that it leaves are no use to the next feed.
	afresh := lower("game", "game", "follow", "rail")
	if !bytes.Equal(afresh, lower("map", "objective", "follow", "rail")) || len(v.feeds.effects.runs) == 0 {
		t.Errorf("the lower feeds should be the same with the %d runs that the upper ones kept", len(v.feeds.effects.runs))
	}
}

func TestAToneIsDisplayedAsItsLightIs(t *testing.T) {
	var d developer
	for _, exposed := range []float32{0.5, 1, 2} {
		d.expose(exposed)
		for light := float32(0.001); light < 30; light *= 1.3 {
			if got, want := d.show(toneOf(geom.V(light, 0, 0))).X, terrain.Tone(light*exposed); geom.Abs(got-want) > 1.5/255 {
				t.Errorf("light of %g at an exposure of %g shows as %g, want %g", light, exposed, got, want)
			}
		}
	}
}

// BenchmarkFeeds draws the same frames of each showcase at 1280x720, as one feed and then as a grid of four, and reports
// the drawing thread's processor time for each. That leaves out the driver. One feed is either the scene's own
// camera with its HUD, or the mean of the four rigs alone.
func BenchmarkFeeds(b *testing.B) {
	rigs := []string{feed.Follow, feed.Map, feed.Objective, feed.Rail}
	for _, cell := range cells() {
		b.Run(cell, func(b *testing.B) {
			v, o, probe, frames := view(b, cell, 1280), Options{Scale: 0.5}, ebiten.NewImage(1, 1), []presentation.Frame(nil)
			for v.Prepare(v.Frame(), o); !v.Ended(); v.Seek(v.Time() + 6*units.Second) {
				frames = append(frames, v.Frame())
			}
			draw := func(f presentation.Frame, plan *feed.Plan) (spent time.Duration) {
				for range 2 { // the first bakes what has changed since the last frame, and makes the images
					began := usage.ThreadTime()
					v.Draw(v.target, f.Watched(plan), o)
					spent = usage.ThreadTime() - began
					probe.DrawImage(v.target, nil)
					probe.At(0, 0)
				}
				return spent
			}
			runtime.LockOSThread()
			defer runtime.UnlockOSThread()
			var own, one, four time.Duration
			for b.Loop() {
				for _, f := range frames {
					own, four = own+draw(f, nil), four+draw(f, planOf(feed.Grid, rigs...))
					for _, rig := range rigs {
						one += draw(f, planOf(feed.Grid, rig)) / time.Duration(len(rigs))
					}
				}
			}
			for name, spent := range map[string]time.Duration{"own-ms": own, "one-ms": one, "four-ms": four} {
				b.ReportMetric(spent.Seconds()*1000/float64(b.N*len(frames)), name)
			}
			b.ReportMetric(float64(four)/float64(one), "four/one")
			b.ReportMetric(float64(four)/float64(own), "four/own")
		})
	}
}
