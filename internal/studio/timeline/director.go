package timeline

import (
	"fmt"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/survey"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/units"
)

const knobRow = 15

// directorLane plots the pressure, over a row for each knob of the band.
func directorLane() laneKind {
	return laneKind{name: "Director", glyph: fadersGlyph, color: 0xffc24d, events: []string{"director"}, pin: notchGlyph, graph: &graph{directorHeight, drawDirector}}
}

// graph is what a lane draws for itself, beneath its pins and refusals.
type graph struct {
	height func(s *survey.Survey, opened bool) float32 // the least
	draw   func(u *ui.Context, s *survey.Survey, v *view, b ink.Box)
}

func directorHeight(s *survey.Survey, opened bool) float32 {
	plot := float32(58)
	if opened {
		plot = 120
	}
	return plot + knobRow*float32(len(knobsOf(s)))
}

// knobsOf returns none for a scene of clips, whose verdicts are its sources'.
func knobsOf(s *survey.Survey) []engine.Knob {
	if d := s.Scene.Director(); d != nil {
		return d.Knobs
	}
	return nil
}

// stretch is a part of the view over which the Director stands the same.
type stretch struct {
	*survey.Pace
	from, to float32
}

// stretches returns those in sight, looking at every other unit of the width. Neighbours that are alike are one.
func stretches(s *survey.Survey, v *view, b ink.Box, alike func(p, q *survey.Pace) bool) (all []stretch) {
	const column = 2
	left, right := max(b.X, v.x(0)), min(b.X+b.W, v.x(s.Length))
	for x := left; x < right; x += column {
		p, to := s.PaceAt(v.timeAt(x+column/2)), min(x+column, right)
		if n := len(all); n > 0 && alike(all[n-1].Pace, p) {
			all[n-1].to = to
		} else {
			all = append(all, stretch{p, x, to})
		}
	}
	return all
}

func drawDirector(u *ui.Context, s *survey.Survey, v *view, b ink.Box) {
	if len(s.Paces) == 0 {
		return
	}
	knobs := knobsOf(s)
	tunings := stretches(s, v, b, func(p, q *survey.Pace) bool { return p.Level == q.Level && p.State == q.State })
	rows := b.TakeBottom(knobRow * float32(len(knobs)))
	drawPressure(u, s.Scene.Director(), stretches(s, v, b, func(p, q *survey.Pace) bool { return p.Terms == q.Terms }), b.Pad(0, 2))
	for i := range knobs {
		drawKnob(u, &knobs[i], tunings, rows.TakeTop(knobRow))
	}
	for _, t := range tunings {
		if span := ink.B(t.from, b.Y, t.to-t.from, b.H); t.State != engine.DirectorOn {
			u.Rect(span, ink.Flat(ui.RGB(0x9fd4ff).Fade(0.3)).Lined(0.7))
			if word := ui.Small(u.Note).In(u.Bright); u.Measure(string(t.State), word)+6 < span.W {
				foot := span.TakeBottom(textRow + 4)
				u.Rect(foot, ink.Flat(u.Ground.Fade(0.7)))
				u.Label(foot.Pad(3, 0), string(t.State), word)
			}
		}
	}
	from, to := v.sight()
	for i := s.Before(from); i < len(s.Entries) && s.Entries[i].Time <= to; i++ {
		switch e := &s.Entries[i]; {
		case e.Event != "director":
		case survey.Adverse(e): // its diamond and its label are red, as damage is
			u.Rect(ink.B(v.x(e.Time)-0.5, b.Y, 1, b.H), ink.Flat(u.Bad))
			u.Fill(ink.B(v.x(e.Time)-badge, b.Y+(b.H+knobRow*float32(len(knobs)))/2-9, 76, 18).Round(9), ink.Flat(u.Ground.Fade(0.85)))
		case e.Result == "eased" || e.Result == "hardened":
			at, point, color := ink.P(v.x(e.Time), b.Y+7), float32(-5), levelColor(1)
			if e.Result == "eased" {
				point, color = 5, levelColor(-1)
			}
			u.Rect(ink.B(at.X-0.5, at.Y, 1, b.H-7), ink.Flat(color))
			u.Fill([]ink.Pt{at.By(0, point), at.By(6, -point), at.By(-6, -point)}, ink.Flat(color))
		}
	}
}

// drawPressure lays the four terms one on another, under the deadband.
func drawPressure(u *ui.Context, d *engine.Director, all []stretch, b ink.Box) {
	colors, good := [...]units.Color{ui.RGB(0xff6b5e), ui.RGB(0xc9b8ff), ui.RGB(0xffc24d), ui.RGB(0x62b8ff)}, ui.RGB(0x62d493)
	y := func(pressure units.Milli) float32 {
		return b.Y + b.H*(1-float32(min(max(pressure, 0), units.One).Float()))
	}
	var crest []ink.Pt
	for _, s := range all {
		var sum units.Milli
		left, right := u.Snap(ink.P(s.from, 0)).X, u.Snap(ink.P(s.to, 0)).X // or thin columns would leave gaps
		for i, term := range s.Terms {
			u.Rect(ink.B(left, y(sum+term), right-left, y(sum)-y(sum+term)), ink.Flat(u.Ground.Mix(colors[i], 0.5)))
			sum += term
		}
		crest = append(crest, ink.P(s.from, y(sum)), ink.P(s.to-0.5, y(sum)))
	}
	top, bottom := y(d.Target+d.Deadband), y(d.Target-d.Deadband)
	u.Rect(ink.B(b.X, top, b.W, bottom-top), ink.Flat(good.Fade(0.25)))
	u.Rect(ink.B(b.X, y(d.Target)-0.5, b.W, 1), ink.Flat(good))
	u.Line(1.5, ink.Flat(u.Bright), crest...)

	key := b.TakeTop(textRow).Pad(gutter+4, 0)
	names := [...]string{"damage", "deaths", "detections", "objective", fmt.Sprintf("target %g ± %g", d.Target.Float(), d.Deadband.Float())}
	for i, color := range append(colors[:], good) {
		u.Rect(key.TakeLeft(10).Centre(6, 6), ink.Flat(color))
		key.TakeLeft(u.Label(key, names[i], ui.Small(u.Note).In(u.Dim)) + 8)
	}
}

// drawKnob fills a row from its middle, which is the fixed tuning, up toward the band's hard edge or down toward its easy one.
func drawKnob(u *ui.Context, k *engine.Knob, tunings []stretch, row ink.Box) {
	u.Rect(row.TakeTop(1), ink.Flat(u.Raised))
	middle, labelled := row.Mid().Y, ""
	for _, t := range tunings {
		if t.State == engine.DirectorOff {
			continue
		}
		y, color := middle-row.H/2*float32(t.Level)/engine.StepsToEdge, levelColor(t.Level)
		words := joined(k.ID, fmt.Sprint(k.At(t.Level).Float()), k.Unit)
		if k.Unit == "frames" {
			words = fmt.Sprint(k.ID, " ", t.Parry, " frames")
		}
		span, style := ink.B(t.from, row.Y, t.to-t.from, row.H), ui.Small(u.Note).In(u.Bright.Mix(u.Dim, 0.5))
		if words != labelled && u.Measure(words, style)+12 < span.W {
			span.TakeLeft(u.Label(span.Pad(6, 0), words, style) + 12)
			labelled = words
		}
		u.Rect(ink.B(span.X, min(y, middle), span.W, max(y-middle, middle-y)), ink.Flat(color.Fade(0.4)))
		u.Rect(ink.B(span.X, y-0.75, span.W, 1.5), ink.Flat(color))
	}
}

func levelColor(level int) units.Color {
	switch {
	case level < 0:
		return ui.RGB(0x62d493)
	case level > 0:
		return ui.RGB(0xffa24d)
	}
	return ui.RGB(0x7a869c)
}

func fadersGlyph(s ui.Sketch) {
	for i, knob := range [...]float32{9, 3, 6.5} {
		x := 3 + 5*float32(i)
		s.Line(x, 2, x, 14)
		s.Bar(x-2, knob, 4, 3)
	}
}
