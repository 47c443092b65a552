package timeline

import (
	"fmt"
	"strings"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/units"
)

// labelGap returns the least distance between two of a ruler's figures, which are longer late in a long scene.
func (v *view) labelGap() float32 {
	const digit = 6.6
	return 16 + digit*float32(len(ui.Timecode(v.length)))
}

// notch is a line on a ruler. A minor one has no text.
type notch struct {
	x    float32
	text string
}

// spacing is the time between a ruler's figures, and how many parts that has.
type spacing struct {
	major units.Time
	parts units.Time
}

// spacingFor returns the finest that is no shorter than a time: one of some below a second, or else a round one.
func spacingFor(least units.Time, fine ...spacing) spacing {
	const s, m = units.Second, 60 * units.Second
	all := append(fine, []spacing{{s / 2, 5}, {s, 4}, {2 * s, 4}, {5 * s, 5}, {10 * s, 5}, {15 * s, 3}, {30 * s, 6},
		{m, 4}, {2 * m, 4}, {5 * m, 5}, {10 * m, 5}, {15 * m, 3}, {30 * m, 6}, {60 * m, 4}}...)
	for _, one := range all {
		if one.major >= least {
			return one
		}
	}
	return spacing{(least/(60*m) + 1) * 60 * m, 1}
}

// figure writes a time with no more places than a spacing needs.
func (s spacing) figure(t units.Time) string {
	if s.major < units.Second {
		return ui.Timecode(t)
	}
	return strings.TrimSuffix(ui.Timecode(t), ".00")
}

func (v *view) showNotches() (all []notch) {
	const ms = units.Millisecond
	s := spacingFor(units.Time(v.span*float64(v.labelGap()/v.width)), spacing{20 * ms, 2}, spacing{50 * ms, 5}, spacing{100 * ms, 5}, spacing{200 * ms, 4})
	from, to := v.sight()
	for t := max(from, 0) / s.major * s.major; t <= min(to, v.length); t += s.major / s.parts {
		if all = append(all, notch{x: v.x(t)}); t%s.major == 0 {
			all[len(all)-1].text = s.figure(t)
		}
	}
	return all
}

// worldNotches are at round world times, so they spread out in slow motion. Close up they count ticks.
func (t *Timeline) worldNotches() (all []notch) {
	const tick = units.TickLength
	v, survey := &t.view, t.chart.survey
	from, to := v.sight()
	first, last := survey.TickAt(from).Time(), survey.TickAt(to).Time()
	s := spacingFor((last-first)*units.Time(v.labelGap())/units.Time(v.width+2*gutter), spacing{tick, 1}, spacing{2 * tick, 2}, spacing{5 * tick, 5}, spacing{10 * tick, 5})
	free := v.left - 2*v.width
	for world := first / s.major * s.major; world <= last; world += s.major / s.parts {
		n := notch{x: v.x(survey.ShowTime(world.Ticks()))}
		if world%s.major == 0 && n.x >= free {
			if n.text, free = s.figure(world), n.x+v.labelGap()*0.85; s.major < units.Second {
				n.text = fmt.Sprint(world.Ticks(), "t")
			}
		}
		all = append(all, n)
	}
	return all
}

// runRuler draws the markers' strip, and under it both clocks.
func (t *Timeline) runRuler(u *ui.Context, b ink.Box) {
	u.Rect(b.TakeBottom(1), ink.Flat(u.Rule))
	names, words := b.TakeLeft(headerWidth), ui.Small(u.Note).In(u.Faint)
	u.Rect(names.TakeRight(1), ink.Flat(u.Rule))
	t.runMarkerButtons(u, ink.B(names.X, names.Y, names.W, stripHeight))
	names.TakeLeft(ui.Margin)
	u.Label(names.TakeTop(stripHeight), "Markers", words)
	u.Label(names.TakeTop(scaleHeight), "Show time", words)
	u.Label(names, "World time", words)
	u.Clip(b, func() {
		u.Rect(b, ink.Flat(u.Panel))
		strip := b.TakeTop(stripHeight)
		u.Rect(b, ink.Flat(u.Raised))
		if u.Area("Markers' strip", strip).Pressed {
			t.sweepLoop(u)
		}
		if u.Area("Ruler", b).Pressed {
			t.scrub(u)
		}
		show := b.TakeTop(scaleHeight)
		for _, slow := range t.plot.slowed {
			u.Rect(ink.B(slow.X, b.Y, slow.W, b.H), ink.Flat(ui.RGB(slowColor).Fade(0.2)))
		}
		t.drawPlayed(u, strip)
		drawScale(u, show, t.plot.show, u.Dim, 1)
		drawScale(u, b, t.plot.world, u.Faint, 0)
		t.runFlags(u, strip)
	})
}

// drawScale draws notches from the top of a row at an edge of 0, or from the bottom at 1, so that the two clocks' meet.
func drawScale(u *ui.Context, b ink.Box, notches []notch, color units.Color, edge float32) {
	for _, n := range notches {
		length, strength := float32(2), float32(0.45)
		if n.text != "" {
			length, strength = b.H-4, 0.7
			if words := ui.Small(u.Code).In(color); n.x >= b.X && n.x+4+u.Measure(n.text, words) <= b.X+b.W {
				u.Text(n.text, ink.P(n.x+4, b.Y+12-edge), words)
			}
		}
		u.Rect(ink.B(n.x-0.5, b.Y+(b.H-length)*edge, 1, length), ink.Flat(color.Fade(strength)))
	}
}

// drawPlayed marks the stretches in which a player had the controls.
func (t *Timeline) drawPlayed(u *ui.Context, strip ink.Box) {
	for _, played := range t.plot.played {
		b := ink.B(played.X, strip.Y+1, played.W, strip.H-1).Meet(strip)
		u.Rect(b, ink.Flat(u.Good.Fade(0.14)))
		u.Rect(ink.B(b.X, b.Y+b.H-2, b.W, 2), ink.Flat(u.Good))
		const width = 60
		words, free := ink.B(b.X+4, b.Y-1, width, b.H), b.W > width+4
		for _, f := range t.plot.flags {
			free = free && f.box.By(0, strip.Y).Meet(words).W == 0
		}
		if free {
			u.Glyph(ui.Gamepad, words.TakeLeft(18).At(0.4, 0.5), 14, u.Good)
			u.Label(words, "Played", ui.Small(u.Note).In(u.Good))
		}
	}
}
