package timeline

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/deck"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/units"
)

func (t *Timeline) looping() bool { return t.session.View.Loop != deck.Span{} }

// loopBetween loops between two times in either order, and over a tick at the least.
func (t *Timeline) loopBetween(a, b units.Time) {
	from := max(min(a, b, t.view.length-units.TickLength), 0)
	t.loop = deck.Span{From: from, To: max(a, b, from+units.TickLength)}
	t.session.Deck.SetLoop(t.loop)
}

// loopIn keeps the loop's end if that is still ahead, and otherwise runs to the scene's.
func (t *Timeline) loopIn() {
	to := t.loop.To
	if to <= t.playhead() {
		to = t.view.length
	}
	t.loopBetween(t.playhead(), to)
}

func (t *Timeline) loopOut() {
	from := t.loop.From
	if from >= t.playhead() {
		from = 0
	}
	t.loopBetween(from, t.playhead())
}

func (t *Timeline) toggleLoop() {
	switch {
	case t.looping():
		t.session.Deck.SetLoop(deck.Span{})
	case t.loop == deck.Span{}:
		t.loopBetween(0, t.view.length)
	default:
		t.loopBetween(t.loop.From, t.loop.To)
	}
}

// sweepLoop draws a new loop from where the button went down, once the pointer has left there. A click moves the playhead.
func (t *Timeline) sweepLoop(u *ui.Context) {
	anchor, swept := t.snap(u.Pointer.X, u.In.Holds("Shift")), false
	t.dragTime(u, 0, func(to units.Time) {
		if gap := t.view.x(to) - t.view.x(anchor); swept || max(gap, -gap) > 3 {
			swept = true
			t.loopBetween(anchor, to)
		}
	}, func() {
		if !swept {
			t.seek(anchor)
		}
	})
}

// runLoop draws the loop's range, with a handle on the ruler outside each end.
func (t *Timeline) runLoop(u *ui.Context, field ink.Box) {
	if t.loop == (deck.Span{}) {
		return
	}
	const grip = 8
	loop, color := t.loop, u.Faint
	from, to := t.view.x(loop.From), t.view.x(min(loop.To, t.view.length))
	field.TakeTop(stripHeight)
	band := field.TakeTop(2 * scaleHeight)
	if t.looping() {
		color = u.Info
		u.Rect(ink.B(from, field.Y, to-from, field.H), ink.Flat(color.Fade(0.06)))
		u.Rect(ink.B(from, band.Y, to-from, band.H), ink.Flat(color.Fade(0.13)))
	}
	u.Rect(ink.B(from, band.Y, to-from, 2), ink.Flat(color))
	for _, end := range [...]struct {
		label   string
		x, side float32
		other   units.Time
	}{{"Loop's start", from, -1, loop.To}, {"Loop's end", to, 1, loop.From}} {
		handle := ink.B(end.x+(end.side-1)*grip/2, band.Y, grip, scaleHeight)
		s, pen := u.Area(end.label, handle.Pad(-2, 0)), ink.Flat(color)
		if s.Hovered || s.Held {
			pen, t.shell.Mouse.Shape = ink.Flat(u.Bright), ebiten.CursorShapeEWResize
		}
		u.Fill(handle.Round(2), pen)
		u.Rect(handle.Centre(2, 7), ink.Flat(u.Ground.Fade(0.7)))
		u.Rect(ink.B(end.x+(end.side-1)/2, band.Y, 1, band.H+field.H), ink.Flat(color.Fade(0.6)))
		if s.Pressed {
			held := u.Pointer.X - end.x
			t.dragTime(u, held, func(to units.Time) { t.loopBetween(end.other, to) }, nil)
		}
	}
}
