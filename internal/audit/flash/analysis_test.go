package flash

import (
	"image"
	"image/color"
	"image/draw"
	"maps"
	"testing"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/darkroom"
	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/units"
)

// A window of the test pictures is 10 by 10, so a pixel is 1% of one, and nine are 1% of the picture.
var (
	testSize = image.Pt(30, 30)
	whole    = image.Rectangle{Max: testSize}
	black    = grey(0)
	white    = grey(255)
)

func grey(level uint8) color.NRGBA { return color.NRGBA{level, level, level, 255} }

// analyse takes so many frames at 60 a second, each painted on black.
func analyse(frames int, paint func(frame int, p *image.NRGBA)) *analysis {
	a := newAnalysis(testSize)
	for i := range frames {
		p := darkroom.NewPicture(testSize)
		paint(i, p)
		a.see(units.Tick(i).Time(), p)
	}
	return a
}

// fill colours the first so many pixels of a rectangle.
func fill(p *image.NRGBA, r image.Rectangle, pixels int, c color.NRGBA) {
	for i := range pixels {
		p.SetNRGBA(r.Min.X+i%r.Dx(), r.Min.Y+i/r.Dx(), c)
	}
}

// cycling takes the whole picture round some colours, a step every so many frames, until it has made so many.
func cycling(every, steps int, colours ...color.NRGBA) *analysis {
	return analyse(every*steps+70, func(i int, p *image.NRGBA) {
		draw.Draw(p, whole, image.NewUniform(colours[min(i/every, steps)%len(colours)]), image.Point{}, draw.Src)
	})
}

type verdict struct {
	result      finding.Result
	transitions int
}

func worst(a *analysis, check string) verdict {
	e := a.outcome(check)[0]
	return verdict{e.result, e.transitions}
}

func TestWorkedSequences(t *testing.T) {
	pass := func(n int) verdict { return verdict{finding.Passed, n} }
	warn := func(n int) verdict { return verdict{finding.Warned, n} }
	fail := func(n int) verdict { return verdict{finding.Failed, n} }
	part := func(r image.Rectangle, pixels int) *analysis {
		return analyse(45, func(i int, p *image.NRGBA) { fill(p, r, pixels, []color.NRGBA{black, white}[i/5%2]) })
	}
	patch := image.Rect(13, 7, 23, 17) // on no grid of windows
	// Each of these is 0.03 above the last.
	ramp := []color.NRGBA{black, grey(48), grey(69), grey(85), grey(97), grey(85), grey(69), grey(48)}
	for _, c := range []struct {
		name        string
		seen        *analysis
		wide, local verdict
	}{
		{"a still", cycling(5, 8, white), pass(0), pass(0)},
		{"3 transitions", cycling(5, 3, black, white), pass(3), pass(3)},
		{"4 transitions warn", cycling(5, 4, black, white), warn(4), pass(4)},
		{"3 flashes", cycling(5, 6, black, white), warn(6), pass(6)},
		{"3.5 flashes", cycling(5, 7, black, white), fail(7), fail(7)},
		{"4 flashes", cycling(5, 8, black, white), fail(8), fail(8)},
		{"a seventh transition just a second after the first", cycling(10, 12, black, white), warn(6), pass(6)},
		{"30 Hz", cycling(1, 90, black, white), fail(60), fail(60)},

		{"a change of 0.0999", cycling(5, 8, black, grey(89)), pass(0), pass(0)},
		{"a change of 0.1022", cycling(5, 8, black, grey(90)), fail(8), fail(8)},
		{"a darker side of 0.799", cycling(5, 8, grey(231), white), fail(8), fail(8)},
		{"a darker side of 0.807", cycling(5, 8, grey(232), white), pass(0), pass(0)},
		{"ramps of four frames to 0.12", cycling(1, 32, ramp...), fail(8), fail(8)},
		{"ramps of three frames to 0.09", cycling(1, 30, append(ramp[:4:4], ramp[6:]...)...), pass(0), pass(0)},
		{"one rise in steps is one transition", cycling(3, 4, black, grey(128), grey(170), grey(200), grey(225)), pass(1), pass(1)},

		{"24% of the picture", part(whole, 216), pass(0), fail(8)},
		{"26% of the picture", part(whole, 234), fail(8), fail(8)},
		{"24% of a window", part(patch, 24), pass(0), pass(0)},
		{"26% of a window", part(patch, 26), pass(0), fail(8)},
		{"a line across the picture is 20% of any window", part(whole, 60), pass(0), pass(0)},

		// None of these changes the luminance by as much as 0.05.
		{"red of 19.6", cycling(5, 8, black, color.NRGBA{70, 0, 0, 255}), pass(0), pass(0)},
		{"red of 20.2", cycling(5, 8, black, color.NRGBA{71, 0, 0, 255}), fail(8), fail(8)},
		{"R/(R+G+B) of 0.803", cycling(5, 8, black, color.NRGBA{128, 0, 65, 255}), fail(8), fail(8)},
		{"R/(R+G+B) of 0.798", cycling(5, 8, black, color.NRGBA{128, 0, 66, 255}), pass(0), pass(0)},
		{"blue is not red", cycling(5, 8, black, color.NRGBA{0, 0, 200, 255}), pass(0), pass(0)},
	} {
		if wide, local := worst(c.seen, wideCheck), worst(c.seen, localCheck); wide != c.wide || local != c.local {
			t.Errorf("%s: wide %v and local %v; want %v and %v", c.name, wide, local, c.wide, c.local)
		}
	}
}

func TestFourSecondsOutOfFiveAtTheWarningLevelFail(t *testing.T) {
	// With a transition every 0.2 s there are four or five in a second, from the fourth until 0.4 s after the last.
	for steps, want := range map[int]finding.Result{21: finding.Warned, 22: finding.Failed} { // 3.8 s and 4 s
		seen := cycling(12, steps, black, white)
		if got := seen.outcome(wideCheck); len(got) != 1 || got[0].result != want || worst(seen, localCheck).result != finding.Passed {
			t.Errorf("%d transitions: got %+v, want %v", steps, got, want)
		}
	}
	f := cycling(12, 22, black, white).outcome(wideCheck)[0].finding(0)
	if want := "from 0.2s to 4.4s, the whole picture makes 4 to 6 transitions a second for 4s out of 5s (4s fail)"; f.Message != want {
		t.Errorf("got %q", f.Message)
	}
}

func TestBurstsAreReportedApartWithTheirPlaces(t *testing.T) {
	first, second := image.Rect(2, 3, 12, 13), image.Rect(19, 17, 29, 27)
	got := analyse(240, func(i int, p *image.NRGBA) {
		if i >= 30 && i < 60 && i/3%2 == 0 {
			fill(p, first, 100, white)
		} else if i >= 150 && i < 210 && i/3%2 == 0 {
			fill(p, second, 100, color.NRGBA{R: 128, A: 255})
		}
	}).outcome(localCheck)
	if len(got) != 2 || got[0].region != second || got[1].region != first {
		t.Fatalf("got %+v", got)
	}
	for i, want := range []string{
		"from 2.5s to 3.45s, 100% of a window makes 10 red flashes in a second (more than 3, over 25%, fail)",
		"from 0.5s to 0.95s, 100% of a window makes 5 flashes in a second (more than 3, over 25%, fail)",
	} {
		if f := got[i].finding(0); f.Message != want || f.At != f.From {
			t.Errorf("at %v: %q, want %q", f.At, f.Message, want)
		}
	}
}

func TestDetailThatMovesIsNotAFlash(t *testing.T) {
	scrolling := func(period int) verdict { // stripes, a pixel a frame
		return worst(analyse(130, func(i int, p *image.NRGBA) {
			for x := range testSize.X {
				if (i+x)%period < period/2 {
					fill(p, image.Rect(x, 0, x+1, testSize.Y), testSize.Y, white)
				}
			}
		}), localCheck)
	}
	if got := scrolling(10); got != (verdict{}) {
		t.Errorf("with one stripe to a window, as much of it goes dark as goes light; got %v", got)
	}
	if got := scrolling(16); got != (verdict{finding.Failed, 8}) {
		t.Errorf("broader ones light 80%% of it and then 20%%, at 3.75 Hz; got %v", got)
	}
}

func TestStripesThatChangePlacesFailThoughTheMeanIsSteady(t *testing.T) {
	seen := analyse(45, func(i int, p *image.NRGBA) {
		for x := i / 5 % 2; x < testSize.X; x += 2 {
			fill(p, image.Rect(x, 0, x+1, testSize.Y), testSize.Y, white)
		}
	})
	if wide, local := worst(seen, wideCheck), worst(seen, localCheck); wide != (verdict{}) || local != (verdict{finding.Failed, 8}) {
		t.Errorf("wide %v and local %v", wide, local)
	}
}

func TestLampsThatTakeTurnsDoNotCancel(t *testing.T) {
	seen := analyse(45, func(i int, p *image.NRGBA) { fill(p, image.Rect(0, 0, 6, 6).Add(image.Pt(9+i/5%2*6, 12)), 36, white) })
	if got := worst(seen, localCheck); got != (verdict{finding.Failed, 8}) {
		t.Errorf("got %v", got)
	}
}

func TestWindowsSumAsCounted(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, pixels := newWindows(image.Pt(9, 6)), rapid.SliceOfN(rapid.Int8Range(-1, 1), 54, 54).Draw(t, "pixels")
		sums := maps.Collect(w.sums(pixels))
		for corner, got := range sums {
			var want int32
			for i := range 3 * 2 {
				want += int32(pixels[corner+i/3*9+i%3])
			}
			if got != want || len(sums) != 7*5 {
				t.Fatalf("%v, of %d: got %d, want %d", w.at(corner), len(sums), got, want)
			}
		}
	})
}
