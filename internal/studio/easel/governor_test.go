package easel

import (
	"image"
	"math"
	"testing"
	"time"

	"pgregory.net/rapid"
)

// machine draws in a fixed time plus a time for each pixel of the world, and then waits for its display.
type machine struct {
	fixed, perMegapixel, refresh time.Duration
}

// run draws for a length of time, and returns how often the scale changed.
func (m machine) run(g *governor, size image.Point, length time.Duration) (changes int) {
	for g.fit(size); length > 0; {
		scale := g.scale()
		work := m.fixed + time.Duration(float64(m.perMegapixel)*scale*scale*float64(size.X*size.Y)/1e6)
		frame := (work/m.refresh + 1) * m.refresh
		g.record(frame)
		if length -= frame; g.scale() != scale {
			changes++
		}
	}
	return changes
}

func TestTheScaleSuitsTheMachine(t *testing.T) {
	const ms, hz60 = time.Millisecond, time.Second / 60
	hd, uhd := image.Pt(1280, 720), image.Pt(3840, 2160)
	for _, c := range []struct {
		name string
		machine
		size image.Point
		want float64
	}{
		{"a fast one supersamples", machine{2 * ms, ms, hz60}, hd, 2},
		{"one with a little to spare goes halfway", machine{2 * ms, 6 * ms, hz60}, hd, math.Sqrt2},
		{"one with none to spare comes back", machine{2 * ms, 12 * ms, hz60}, hd, 1},
		{"a 30 Hz display is not a slow machine", machine{2 * ms, ms, 2 * hz60}, hd, 1},
		{"a slow one gives up only what it must", machine{2 * ms, 50 * ms, ms}, hd, math.Sqrt2 / 2},
		{"a very slow one stops at 640x360", machine{50 * ms, 200 * ms, ms}, hd, 0.5},
		{"or at the renderer's least scale", machine{50 * ms, 200 * ms, ms}, uhd, 0.25},
		{"a small window is left alone", machine{50 * ms, 200 * ms, ms}, image.Pt(480, 270), 1},
	} {
		var g governor
		if c.run(&g, c.size, time.Minute); math.Abs(g.scale()-c.want) > 1e-9 {
			t.Errorf("%s: the scale is %.3f, want %.3f", c.name, g.scale(), c.want)
		}
	}
}

func TestAHitchChangesNothingAndALoadThatPassesIsForgotten(t *testing.T) {
	size, steady := image.Pt(1280, 720), machine{2 * time.Millisecond, 12 * time.Millisecond, time.Second / 60}
	var g governor
	steady.run(&g, size, 10*time.Second)
	g.record(2 * time.Second)
	if changes := steady.run(&g, size, 10*time.Second); changes != 0 || g.scale() != 1 {
		t.Errorf("after a hitch the scale changed %d times, to %v", changes, g.scale())
	}
	machine{time.Second / 10, 0, time.Millisecond}.run(&g, size, 10*time.Second)
	low := g.scale()
	if steady.run(&g, size, 10*time.Second); low != 0.5 || g.scale() != 1 {
		t.Errorf("the scale was %v under load and %v after it, want 0.5 and 1", low, g.scale())
	}
}

func TestTheScaleAlwaysSettles(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		micro := func(name string, least, most int) time.Duration {
			return time.Duration(rapid.IntRange(least, most).Draw(t, name)) * time.Microsecond
		}
		m := machine{micro("fixed", 0, 60000), micro("perMegapixel", 0, 100000), micro("refresh", 1000, 34000)}
		size := image.Pt(rapid.IntRange(1, 3840).Draw(t, "width"), rapid.IntRange(1, 2160).Draw(t, "height"))
		var g governor
		early, late := m.run(&g, size, 20*time.Second), m.run(&g, size, time.Minute)
		if early > 4 || late > 0 || g.scale() < 0.25 || g.scale() > 2 {
			t.Fatalf("the scale changed %d times and then %d more, to %v", early, late, g.scale())
		}
	})
}

func TestASlowMachineReachesItsRungWithinASecondOrSo(t *testing.T) {
	const ms = time.Millisecond
	for _, c := range []struct {
		machine
		size image.Point
		want float64
	}{
		{machine{10 * ms, 240 * ms, ms}, image.Pt(1280, 720), 0.5},
		{machine{2 * ms, 25 * ms, ms}, image.Pt(3840, 2160), math.Sqrt2 / 4},
		{machine{2 * ms, 36 * ms, ms}, image.Pt(1280, 720), math.Sqrt2 / 2}, // 28 frames a second is not enough
	} {
		var g governor
		c.run(&g, c.size, 1200*ms)
		if later := c.run(&g, c.size, time.Minute); later > 0 || math.Abs(g.scale()-c.want) > 1e-9 {
			t.Errorf("%v at %v: the scale changed %d more times, to %.3f; want %.3f", c.machine, c.size, later, g.scale(), c.want)
		}
	}
}
