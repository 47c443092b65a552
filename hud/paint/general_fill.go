package paint

import (
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
)

// fills returns the colours of a bar or a ring: what is full, what was last lost, and what is empty.
func (g *general) fills() (full, lost, empty units.Color) {
	t := g.theme
	switch {
	case g.inked:
		full = g.color(t.Ally)
		return full, t.Warning, t.Text.Fade(0.16)
	case t.Frame == "glass":
		full = g.color(t.Text)
	default:
		full = g.color(t.Accent)
	}
	if lost = t.Danger; full.R > 1.6*full.G { // red would not show beside red
		lost = t.Text
	}
	return full, lost, t.Panel.Mix(full, 0.24).Fade(0.8)
}

func (g *general) bar() {
	full, lost, empty := g.fills()
	room := g.card(full)
	trough := ink.B(room.X, room.H/2-8, room.W, 14)
	if g.readout.Captioned() || g.readout.Figure != "none" {
		trough.Y = 54
		share := float32(1)
		if g.look.Caption != "" {
			share = 0.6
		}
		width := g.value(ink.P(room.X+room.W, 43), 1, room.W*share, 30, g.theme.Text)
		g.Text(caps(g.look.Caption), ink.P(room.X, 42), g.captionType(20).Fit(max(room.W-width-14, 1)))
	}
	parts := max(g.readout.Segments, 1)
	fill, lag := g.tween(g.reading.Fill)*float32(parts), g.tween(g.reading.Lag)*float32(parts)
	g.spotBar(trough, fill/float32(parts), full)
	g.Rect(trough.Inset(-2), ink.Flat(g.rim()))
	for i := range parts {
		cell := trough.Cell(i, parts, min(3, trough.W/float32(parts)/3))
		g.Rect(cell, ink.Flat(empty))
		g.Rect(cell.Part(lag-float32(i)), ink.Flat(lost))
		filled := cell.Part(fill - float32(i))
		g.Rect(filled, ink.Down(cell, lighter(full, g.sheen), darker(full, g.sheen/2)).Lined(g.lines))
		if filled.H = 3; g.theme.Frame == "pixel" {
			g.Rect(filled, ink.Flat(white(0.55)))
			g.Rect(filled.By(0, cell.H-3), ink.Flat(black(0.35)))
		}
	}
}

// rim returns the colour that edges a trough.
func (g *general) rim() units.Color {
	if g.inked {
		return g.theme.Text.Fade(0.14)
	}
	return darker(g.theme.Panel, 0.5).Fade(0.6)
}

func (g *general) ring() {
	const outer, radius, width = 79, 59, 11
	centre := ink.P(g.box.W/2, outer+1)
	full, lost, empty := g.fills()
	if g.dial != nil {
		g.dial(g.frame, centre, outer)
	}
	parts, gap := max(g.readout.Segments, 1), float32(0)
	if parts > 1 {
		gap = min(0.035, 1/float32(parts))
	}
	sweep := fullTurn / float32(parts)
	fill, lag := g.tween(g.reading.Fill)*float32(parts), g.tween(g.reading.Lag)*float32(parts)
	if g.Spot != nil && fill > 0 {
		g.SpotGauge(width, full, ink.Arc(centre, radius, 0, sweep*min(fill, float32(parts)))...)
	}
	g.Loop(ink.Circle(centre, radius), width+4, ink.Flat(g.rim()))
	for i := range parts {
		arc := func(share float32, pen ink.Pen) {
			if from := sweep*float32(i) + gap; share > 0 {
				g.Line(width, pen, ink.Arc(centre, radius, from, from+(sweep-2*gap)*min(share, 1))...)
			}
		}
		if fill-float32(i) < 1 {
			arc(1, ink.Flat(empty))
		}
		if lag > fill {
			arc(lag-float32(i), ink.Flat(lost))
		}
		arc(fill-float32(i), ink.Ramp(centre.By(0, -radius), lighter(full, g.sheen), centre.By(0, radius), darker(full, g.sheen/2)).Lined(g.lines))
	}
	switch {
	case g.look.Icon == "":
		g.value(centre.By(0, 12), 0.5, 94, 38, g.theme.Text)
	case g.readout.Figure == "none":
		g.emblem(ink.B(centre.X-32, centre.Y-30, 64, 60), full)
	default:
		g.emblem(ink.B(centre.X-26, centre.Y-38, 52, 32), full)
		g.value(centre.By(0, 26), 0.5, 82, 30, g.theme.Text)
	}
	g.tag()
}
