package ui

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/input"
	"github.com/v4preview/v4preview/internal/units"
)

func TestAListOfAMillionRows(t *testing.T) {
	var list List
	var chosen []int
	first, drawn := 0, 0
	r := newRig(t, Menu, func(u *Context) {
		drawn = 0
		pick := u.List(ink.B(0, 0, 200, 100), &list, Rows{Label: "list", Count: 1e6, Height: 10, Draw: func(i int, _ ink.Box, _ State) {
			if drawn++; drawn == 1 {
				first = i
			}
		}})
		if pick.Chosen {
			chosen = append(chosen, list.Cursor)
		}
		u.Control("after", ink.B(0, 100, 200, 20))
	})
	want(t, "rows drawn", drawn, 10)
	r.press("Down PadDown Enter PageDown PadA")
	want(t, "the first row once the cursor is on 12", first, 3)
	r.point(50, 50)
	r.pass(func(in *input.Reading) { in.Wheel.Y = -5 })
	r.click(50, 15)
	want(t, "chosen", fmt.Sprint(chosen), "[2 12 31]") // 5 notches are 27 rows
	r.down(195, 5)
	r.point(195, 700)
	r.up()
	want(t, "the first row with the bar dragged to its end", first, 1e6-10)
	r.press("Home")
	want(t, "the first row after Home", first, 0)
	r.press("End Down")
	want(t, "the focus past the end", r.focused().Label, "after")
}

func TestAField(t *testing.T) {
	for keys, text := range map[string]string{
		"a é c": "aéc", "a b Left c": "acb", "a b Home c End d": "cabd", "a b Backspace Backspace Backspace c": "c",
		"a b Left Left Delete": "b", "a . b c Ctrl+Backspace": "a.", "a b Ctrl+U q": "q", "a Right Left b": "ab",
	} {
		var f Field
		r := newRig(t, Menu, func(u *Context) {
			if u.Took("Q") {
				t.Error("a letter was taken from the field")
			}
			u.Field(ink.B(0, 0, 200, 26), "name", nil, &f)
			u.Control("beside", ink.B(210, 0, 50, 26))
		})
		r.press(keys)
		want(t, keys, f.Text, text)
	}
}

func TestAClickPlacesTheCaret(t *testing.T) {
	f := Field{Text: "mmmm"}
	r := newRig(t, Desk, func(u *Context) { u.Field(ink.B(0, 0, 200, 26), "name", nil, &f) })
	r.click(Gap+r.Measure("mm", r.Body)+2, 10)
	r.press("x Escape y")
	want(t, "the text", f.Text, "mmxmm")
}

func TestASliderKeepsToItsSteps(t *testing.T) {
	value := 0.0
	r := newRig(t, Menu, func(u *Context) {
		u.Slider(ink.B(93, 0, 214, 20), "gain", Range{Least: -1, Most: 1, Step: 0.1, Usual: 0.5}, &value) // its track is from 100 to 300
	})
	is := func(what, text string) {
		t.Helper()
		want(t, what, fmt.Sprint(value), text)
	}
	r.press("Right PadRight Right")
	is("three steps", "0.3")
	r.down(198, 10)
	is("just left of the middle", "0")
	r.point(-500, 300)
	is("dragged past the end", "-1")
	r.point(150, 10)
	r.press("Space")
	r.up()
	is("let go after another key was struck", "-0.5")
	r.press("Enter")
	is("confirmed", "0.5")
	r.wait(time.Second)
	r.click(120, 10)
	is("clicked", "-0.8")
	r.click(120, 10)
	is("clicked twice", "0.5")
}

func TestSwitchesChoicesAndTabs(t *testing.T) {
	on, choice, tab := false, 0, 0
	r := newRig(t, Menu, func(u *Context) {
		u.Switch(ink.B(0, 0, 200, 26), "switch", &on)
		u.Choice(ink.B(0, 30, 200, 26), "choice", []string{"x", "y", "z"}, &choice)
		u.Tabs(ink.B(0, 60, 200, 26), []string{"one", "two"}, &tab)
	})
	r.press("Right Right Down Left Down Shift+Tab Shift+Tab Shift+Tab Shift+Tab")
	want(t, "by keys", fmt.Sprint(on, choice), "true 2")
	r.click(10, 10)
	r.click(98, 40) // on the arrow that goes back
	r.click(80, 70)
	want(t, "by the mouse", fmt.Sprint(on, choice, tab), "false 1 1")
}

func TestWrappedLinesFitAndLoseNothing(t *testing.T) {
	r, random := newRig(t, Menu, func(*Context) {}), rand.New(rand.NewPCG(1, 2))
	for range 40 {
		var text strings.Builder
		for range random.IntN(12) {
			text.WriteString(strings.Repeat([]string{"i", "W", "é", "語"}[random.IntN(4)], 1+random.IntN(30)) + []string{" ", "  ", "\n"}[random.IntN(3)])
		}
		width := 20 + 200*random.Float32()
		lines := r.Wrap(text.String(), width, r.Body)
		for _, line := range lines {
			if r.Measure(line, r.Body) > width {
				t.Errorf("%q is wider than %v", line, width)
			}
		}
		bare := func(words ...string) string { return strings.Join(strings.Fields(strings.Join(words, " ")), "") }
		want(t, "the characters", bare(lines...), bare(text.String()))
	}
	lines := r.Wrap("one two three\n\nfour", r.Measure("one two", r.Body), r.Body)
	want(t, "the lines", strings.Join(lines, "|"), "one two|three||four")
	lines[0] = "changed"
	want(t, "a line that its caller changed", r.Wrap("one two three\n\nfour", r.Measure("one two", r.Body), r.Body)[0], "one two")
}

// The ratio is WCAG's.
func TestAllTextReadsOnEverySurface(t *testing.T) {
	luminance := func(c units.Color) (sum float64) {
		for i, v := range [...]float64{float64(c.R), float64(c.G), float64(c.B)} {
			linear := v / 12.92
			if v > 0.04045 {
				linear = math.Pow((v+0.055)/1.055, 2.4)
			}
			sum += linear * [...]float64{0.2126, 0.7152, 0.0722}[i]
		}
		return sum
	}
	theme := studioTheme()
	for _, surface := range []units.Color{theme.Ground, theme.Panel, theme.Raised} {
		for _, text := range []units.Color{theme.Bright, theme.Dim, theme.Faint, theme.Accent, theme.Good, theme.Bad, theme.Info} {
			if ratio := (luminance(text) + 0.05) / (luminance(surface) + 0.05); ratio < 4.5 {
				t.Errorf("%v on %v is %.2f:1", text, surface, ratio)
			}
		}
	}
}

func TestAUnitGrowsWithTheWindow(t *testing.T) {
	for size, scale := range map[image.Point]float32{{1280, 720}: 1, {1920, 1080}: 1.25, {3840, 2160}: 2.5, {5120, 1440}: 1.75, {640, 1000}: 0.5} {
		want(t, size.String(), scaleFor(size, 0), scale)
	}
	want(t, "twice the size at 1080 lines leaves 648 units", math.Round(float64(1080/scaleFor(image.Pt(1920, 1080), 2))), 648)
}

func TestTimecode(t *testing.T) {
	for time, text := range map[units.Time]string{-1: "0:00.00", 61999 * units.Millisecond: "1:01.99", 3725 * units.Second: "1:02:05.00"} {
		want(t, text, Timecode(time), text)
	}
}
