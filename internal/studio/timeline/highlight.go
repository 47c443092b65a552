package timeline

import (
	"slices"

	"github.com/v4preview/v4preview/internal/highlight"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

const (
	highlightLane  = "Highlights"
	highlightColor = 0xffd166
	mistakeColor   = 0xff9a62
	flagSize       = 12
)

// highlightKind is the lane of the automatic markers.
func highlightKind() laneKind {
	return laneKind{name: highlightLane, glyph: starGlyph, color: highlightColor, events: []string{"highlight"}, flag: drawHighlight}
}

// drawHighlight draws the best of the plays that a shape stands for: a star if it scores, else a warning or a tick.
func drawHighlight(u *ui.Context, s shape) {
	best := slices.MaxFunc(s.items, func(a, b *item) int { return int(a.entry.Get("score").Number - b.entry.Get("score").Number) }).entry
	glyph, color := starGlyph, ui.RGB(highlightColor)
	switch {
	case best.Get("score").Number > 0:
	case best.Result == string(highlight.Mistake):
		glyph, color = ui.Warning, ui.RGB(mistakeColor)
	default:
		glyph, color = ui.Tick, u.Good
	}
	if s.box.W > grain { // a run of them
		u.Rect(s.box.Centre(s.box.W, 4), ink.Flat(color.Fade(0.5)))
	}
	u.Glyph(glyph, ink.P(s.box.X, s.box.Mid().Y), flagSize, color)
}

func starGlyph(s ui.Sketch) {
	s.Fill(8, 0.5, 10.2, 5.8, 15.8, 6.2, 11.5, 9.9, 12.8, 15.4, 8, 12.4, 3.2, 15.4, 4.5, 9.9, 0.2, 6.2, 5.8, 5.8)
}

// toHighlight selects the next automatic marker or the previous.
func (t *Timeline) toHighlight(way int) {
	if i := slices.IndexFunc(t.chart.lanes, func(l *lane) bool { return l.name == highlightLane }); i >= 0 {
		t.selectAlong(t.chart.lanes[i].all, way)
	} else {
		t.shell.Say("This scene has no highlights")
	}
}
