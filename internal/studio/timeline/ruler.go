package timeline

import (
	"fmt"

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

func (v *view) showNotches() (all []notch) {
	const ms = units.Millisecond
	s := ui.SpacingFor(units.Time(v.span*float64(v.labelGap()/v.width)),
		ui.Spacing{Major: 20 * ms, Parts: 2}, ui.Spacing{Major: 50 * ms, Parts: 5}, ui.Spacing{Major: 100 * ms, Parts: 5}, ui.Spacing{Major: 200 * ms, Parts: 4})
	from, to := v.sight()
	for t := max(from, 0) / s.Major * s.Major; t <= min(to, v.length); t += s.Major / s.Parts {
		if all = append(all, notch{x: v.x(t)}); t%s.Major == 0 {
			all[len(all)-1].text = s.Figure(t)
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
	s := ui.SpacingFor((last-first)*units.Time(v.labelGap())/units.Time(v.width+2*gutter),
		ui.Spacing{Major: tick, Parts: 1}, ui.Spacing{Major: 2 * tick, Parts: 2}, ui.Spacing{Major: 5 * tick, Parts: 5}, ui.Spacing{Major: 10 * tick, Parts: 5})
	free := v.left - 2*v.width
	for world := first / s.Major * s.Major; world <= last; world += s.Major / s.Parts {
		n := notch{x: v.x(survey.ShowTime(world.Ticks()))}
		if world%s.Major == 0 && n.x >= free {
			if n.text, free = s.Figure(world), n.x+v.labelGap()*0.85; s.Major < units.Second {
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
