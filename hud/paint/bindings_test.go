package paint

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/hudtest"
	"github.com/v4preview/v4preview/internal/units"
)

// For each binding that a HUD must show, some pin of it or of its fields changes the pixels.
func TestEachBindingChangesThePicture(t *testing.T) {
	e, extremes, run := newEasel(t, 640, 360), hudtest.NewPinner(t).Extremes(), hudtest.Start(t, hudtest.Skirmish)
	m := run.To(4.5)
	for id, bindings := range hudtest.Bindings() {
		l, now := run.Layouts.Get(id), run.Now()+units.Second
		before := e.shot(l, m, now)
		for _, binding := range append(bindings, "subtitle") {
			changes := func(pins []hud.Pin) bool {
				return strings.HasPrefix(pins[0].Binding+".", "hud."+binding+".") && slices.ContainsFunc(pins, func(p hud.Pin) bool {
					return !same(before, e.shot(l, hud.Pins{}.With(p, run.Now()).Over(m), now))
				})
			}
			if !slices.ContainsFunc(extremes, changes) {
				t.Errorf("%s looks the same however %s is pinned", id, binding)
			}
		}
	}
}

func TestBowTiePixels(t *testing.T) {
	e := newEasel(t, 1920, 1080)
	for _, c := range []struct {
		lux    string
		slats  int
		color  func(r, g, b uint8) bool
		pulses bool
	}{
		{"0.1", 4, func(r, g, b uint8) bool { return b > g && g > r && r > 110 }, false},
		{"0.4", 11, func(r, g, b uint8) bool { return r > 240 && g > 150 && g < 200 && b < 80 }, false},
		{"0.9", 20, func(r, g, b uint8) bool { return min(r, g, b) > 220 }, false},
		{"1", 20, func(r, g, b uint8) bool { return min(r, g, b) > 220 }, true},
	} {
		run := hudtest.Start(t, "cell: stealth\nduration: 1s\nstage: {map: '.', ambient: "+c.lux+"}\nactors: [{id: a, pos: [0.5, 0.5]}]")
		layout, m := only(run.Layouts.Get("stealth"), "bow_tie", "center"), run.To(0)
		picture := e.shot(layout, m, 0)
		for _, side := range []int{-1, 1} {
			for slat := range wingSlats {
				p := picture.RGBAAt(960+side*(wingRoot+3+6*slat), 540)
				if c.color(p.R, p.G, p.B) != (slat < c.slats) {
					t.Errorf("at %s lux, slat %d is %v; %d should be lit", c.lux, side*(slat+1), p, c.slats)
				}
			}
		}
		if pulses := !same(picture, e.shot(layout, m, pulsePeriod/2)); pulses != c.pulses {
			t.Errorf("at %s lux, pulsing is %v", c.lux, pulses)
		}
	}
}

func TestPointersTurnWithTheCamera(t *testing.T) {
	e, run := newEasel(t, 960, 540), hudtest.Start(t, hudtest.Skirmish)
	m := run.To(4) // the chief and the objective both lie along +x
	for _, name := range []string{"threat_ring", "waypoint"} {
		for degrees, region := range map[float32]image.Rectangle{
			-90: image.Rect(580, 190, 960, 330), 90: image.Rect(0, 190, 380, 330), 180: image.Rect(400, 340, 560, 540),
		} {
			e.Draw(e.dst, only(run.Layouts.Get("stealth"), name, "center"), m, e.view(m, run.Now(), degrees*fullTurn/360))
			if got := inked(e.take()); got.Empty() || !got.In(region) {
				t.Errorf("facing %v°, %s is at %v, outside %v", degrees, name, got, region)
			}
		}
	}
}
