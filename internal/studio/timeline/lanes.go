package timeline

import (
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/survey"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

// drawn is all that the lanes' marks rest on.
type drawn struct {
	plotted
	origin ink.Pt
}

// runLanes draws the plot's lanes with their headers, and answers the mouse and the keys on them.
func (t *Timeline) runLanes(u *ui.Context, b ink.Box) {
	field := ink.B(b.X+headerWidth, b.Y, b.W-headerWidth, b.H)
	state := u.Control("Lanes", field)
	if state.Focused {
		t.steerCursor(u, state)
	} else {
		t.cursor.item = nil
	}
	u.Scroll(b, "Lanes", &t.scroll, t.plot.height, func(content ink.Box) {
		for i := range t.plot.lanes {
			l := &t.plot.lanes[i]
			t.runHeader(u, ink.B(b.X, content.Y+l.box.Y, headerWidth, l.box.H), l, state.Ringed && t.cursor.lane == i)
			u.Rect(ink.B(b.X, content.Y+l.box.Y+l.box.H, b.W, 1), ink.Flat(u.Raised))
		}
		u.Rect(ink.B(field.X-1, b.Y, 1, b.H), ink.Flat(u.Rule))
		u.Clip(field, func() {
			for _, n := range t.plot.show {
				if n.text != "" {
					u.Rect(ink.B(n.x-0.5, b.Y, 1, b.H), ink.Flat(u.Panel))
				}
			}
			origin := ink.P(0, content.Y)
			t.drawn.Run(u, drawn{t.plot.plotted, origin}, func() { u.Within(origin, 1, 1, func() { t.drawLanes(u) }) })
			t.point(u, state, origin)
		})
	})
}

func (t *Timeline) runHeader(u *ui.Context, b ink.Box, l *plottedLane, focused bool) {
	s, color, words := u.Area(l.name+" lane", b), ui.RGB(l.color), u.Note
	if s.Clicked {
		t.toggleOpened(l.name)
	}
	if u.Tip(b, s, "Click to give this lane room for its labels, or to take that back"); s.Hovered || focused || t.opened == l.name {
		words = words.In(u.Bright)
		u.Rect(b, ink.Flat(u.Raised))
	} else if len(l.all) == 0 {
		color, words = color.Fade(0.45), words.In(u.Faint)
	}
	if focused {
		u.Rect(ink.B(b.X, b.Y, 3, b.H), ink.Flat(u.Accent))
	}
	b = b.Pad(ui.Gap, 0)
	u.Glyph(l.glyph, b.TakeLeft(22).At(0.45, 0.5), 13, color)
	if l.count != "" {
		figures := ui.Small(u.Code).In(u.Bad).Right()
		b.TakeRight(u.Label(b, l.count, figures) + 1)
		u.Fill(ink.Diamond(b.TakeRight(10).Mid(), 3.5), ink.Flat(u.Bad))
	}
	u.Label(b, l.name, words)
}

func (t *Timeline) toggleOpened(name string) {
	if t.opened == name {
		name = ""
	}
	t.opened = name
}

// drawLanes draws refusals last, over the labels too, so that nothing hides one.
func (t *Timeline) drawLanes(u *ui.Context) {
	for i := range t.plot.lanes {
		l := &t.plot.lanes[i]
		if len(l.all) == 0 && t.chart.survey != nil {
			u.Label(l.box.Pad(gutter+4, 0), l.none, ui.Small(u.Note).In(u.Faint))
		}
		if l.graph != nil {
			l.graph.draw(u, t.chart.survey, &t.view, l.box)
		}
		for i := range l.bars {
			l.drawBar(u, &l.bars[i])
		}
		color := ui.RGB(l.color)
		for _, s := range l.pins {
			switch {
			case l.flag != nil:
				l.flag(u, s)
			case l.pin != nil:
				u.Glyph(l.pin, ink.P(s.box.X, l.box.Y+l.box.H-6), 12, color.Mix(u.Bright, 0.55))
			default: // the longer a run of them, the fainter
				u.Rect(ink.B(s.box.X-1, s.box.Y+1, s.box.W+1, s.box.H-2), ink.Flat(color.Fade(max(1.02-s.box.W/30, 0.45))))
			}
		}
		for _, c := range l.captions {
			if c.plated {
				u.Rect(c.box.Centre(c.box.W+4, textRow), ink.Flat(u.Ground.Fade(0.7)))
			}
			u.Label(c.box, c.text, ui.Small(u.Note).In(c.color))
		}
	}
	u.Flush()
	for i := range t.plot.lanes {
		drawRefusals(u, t.plot.lanes[i].refusals)
	}
}

func (l *plottedLane) drawBar(u *ui.Context, s *shape) {
	color, b := ui.RGB(l.color), s.box
	if survey.Adverse(s.items[0].entry) {
		color = u.Bad
	}
	tint := func(share float32) ink.Pen { return ink.Flat(u.Ground.Mix(color, share)) }
	switch {
	case l.quiet && !survey.Adverse(s.items[0].entry):
		u.Rect(b, tint(0.2))
		return
	case b.W <= 2*grain && len(s.items) > 1, b.W <= grain:
		u.Rect(b, tint(0.7))
		return
	case len(s.items) > 1:
		u.Rect(b, tint(0.45))
		return
	case s.curve != nil && b.H < grain: // too thin to show much of a shape
		u.Rect(b, tint(0.3))
		u.Fill(s.curve, tint(0.7))
		return
	case s.curve != nil:
		u.Rect(b, tint(0.14))
		u.Fill(s.curve, tint(0.42))
		if b.H >= 2*textRow {
			u.Line(1, tint(0.9), s.curve[1:len(s.curve)-1]...)
		}
	case b.H < textRow:
		u.Rect(b, tint(0.42))
	default:
		u.Rect(b, tint(0.3))
	}
	if it := s.items[0]; it.until < it.span.To { // it runs on beneath another
		end := b.TakeRight(min(b.W/2, 14))
		u.Rect(end, ink.Across(end, u.Ground.Fade(0), u.Ground))
	}
	u.Rect(b.TakeLeft(1.5), ink.Flat(color))
}

// drawRefusals draws each as a diamond with a cross. In a crowd they are small and plain, on a dark band.
func drawRefusals(u *ui.Context, all []shape) {
	crowded := func(i int) bool {
		return i > 0 && all[i].box.X-all[i-1].box.X < badge && i+1 < len(all) && all[i+1].box.X-all[i].box.X < badge
	}
	dark, red := ink.Flat(u.Ground), ink.Flat(u.Bad)
	for i := 0; i < len(all); i++ {
		band := all[i].box.Centre(badge, badge-1)
		for ; crowded(i); i++ {
			band.W = all[i].box.X + badge - band.X
		}
		if band.W > badge {
			u.Rect(band, dark)
		}
	}
	for i, s := range all {
		at := s.box.Mid()
		if crowded(i) {
			u.Fill(ink.Diamond(at, 4), red)
			continue
		}
		u.Fill(ink.Diamond(at, 8.2), dark)
		u.Fill(ink.Diamond(at, 6.8), red)
		u.Line(1.4, dark, at.By(-2.1, -2.1), at.By(2.1, 2.1))
		u.Line(1.4, dark, at.By(2.1, -2.1), at.By(-2.1, 2.1))
	}
}
