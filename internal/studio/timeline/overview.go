package timeline

import (
	"fmt"
	"time"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/units"
)

// whole returns the view as it would be if it were fitted.
func (v view) whole() *view {
	v.fit()
	return &v
}

func (t *Timeline) plotTroubles() (places []float32) {
	all, whole := t.chart.refusals, t.view.whole()
	for i := 0; i < len(all); {
		places = append(places, whole.x(all[i].from))
		i = max(i+1, all.firstFrom(whole.timeAt(whole.x(all[i].from)+grain)))
	}
	return places
}

// runOverview draws the whole scene as a scroll bar, with its refusals and the playhead.
func (t *Timeline) runOverview(u *ui.Context, b ink.Box) {
	const leastThumb = 14
	u.Rect(b.TakeTop(1), ink.Flat(u.Rule))
	t.runStatus(u, b.TakeLeft(headerWidth))
	v, whole := &t.view, t.view.whole()
	from, to := whole.x(units.Time(v.from)), whole.x(units.Time(v.from+v.span))
	thumb := ink.B(from, b.Y, to-from, b.H).Centre(max(to-from+4, leastThumb), b.H-6)
	s, color := u.Area("Overview", b), u.Raised
	if s.Twice {
		v.fit()
	} else if s.Pressed {
		grip := (to - from) / 2
		if thumb.Pad(0, -3).Holds(u.Pointer) {
			grip = u.Pointer.X - from
		}
		t.drag = drag{button: "MouseLeft", move: func(x float32) { v.set(float64(whole.timeAt(x-grip)), v.span) }}
	}
	if v.zoomed {
		color = u.Hover.Mix(u.Bright, 0.14)
	}
	if s.Hovered || s.Held {
		color = color.Mix(u.Bright, 0.1)
	}
	u.Fill(thumb.Round(4), ink.Flat(color))
	for _, x := range t.plot.troubles {
		u.Rect(ink.B(x, b.Y, 0, b.H).Centre(2, 3), ink.Flat(u.Bad))
	}
	u.Rect(ink.B(whole.x(t.playhead()), b.Y, 0, b.H).Centre(2, b.H-4), ink.Flat(u.Accent))
}

// runStatus says how far a Survey has got, or what it left out, or else how much is in view.
func (t *Timeline) runStatus(u *ui.Context, b ink.Box) {
	s, words, text := t.session, ui.Small(u.Note), ink.B(b.X+ui.Margin, b.Y, b.W-ui.Margin-2, b.H)
	switch {
	case s.Surveying():
		u.Rect(b.Part(s.Progress.Share()), ink.Flat(u.Info.Fade(0.22)))
		u.Label(text, fmt.Sprintf("Surveying %d%%", int(100*s.Progress.Share())), words.In(u.Info))
		u.WakeIn(100 * time.Millisecond)
	case s.Survey.Omitted > 0:
		u.Glyph(ui.Warning, text.TakeLeft(17).At(0.3, 0.5), 12, u.Accent)
		u.Label(text, abbreviated(s.Survey.Omitted)+" left out", words.In(u.Accent))
		u.Tip(b, u.Area("Left out", b), "This scene logs more than the studio keeps, so its commonest entries are thinned evenly. The trace command lists every verdict.")
	case t.view.zoomed:
		u.Label(text, ui.Timecode(units.Time(t.view.span))+" in view", words.In(u.Faint))
	default:
		u.Label(text, "Whole scene", words.In(u.Faint))
	}
}
