package timeline

import (
	"time"

	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/units"
)

// drag is what a held button of the mouse is doing. The zero drag is none.
type drag struct {
	button string
	move   func(x float32)
	end    func() // may be nil
}

func (t *Timeline) continueDrag(u *ui.Context) {
	switch d := t.drag; {
	case d.move == nil:
	case u.Live() && u.In.Holds(d.button):
		d.move(u.Pointer.X)
	default:
		if t.drag = (drag{}); d.end != nil {
			d.end()
		}
	}
}

// dragTime has the left button give a time, now and whenever that changes: that of a point so far left of the pointer.
// Past either edge, the view rolls on.
func (t *Timeline) dragTime(u *ui.Context, offset float32, give func(units.Time), end func()) {
	last, moved := units.Time(-1), u.In.Now
	t.drag = drag{button: "MouseLeft", end: end, move: func(x float32) {
		const rollPerSecond = 10 // times the distance past the edge
		x -= offset
		inside := min(max(x, t.view.left), t.view.left+t.view.width)
		if x != inside {
			t.view.pan((x - inside) * rollPerSecond * float32(min(u.In.Now.Sub(moved).Seconds(), 0.1)))
			u.WakeIn(time.Second / 60)
		}
		moved = u.In.Now
		if at := t.snap(inside, u.In.Holds("Shift")); at != last {
			last = at
			give(at)
		}
	}}
	t.drag.move(u.Pointer.X)
}

// snap returns the time of a marker that is close to a place on the screen, or else that of the nearest tick.
// A free one is exactly where it is.
func (t *Timeline) snap(x float32, free bool) units.Time {
	at, nearest := min(max(t.view.timeAt(x), 0), t.view.length), float32(5)
	if free {
		return at
	}
	if s := t.chart.survey; s != nil {
		tick := s.TickAt(at)
		if before, after := s.ShowTime(tick), s.ShowTime(tick+1); at-before < after-at {
			at = before
		} else {
			at = after
		}
	}
	for _, f := range t.plot.flags {
		if gap := max(f.box.X-x, x-f.box.X); gap < nearest {
			at, nearest = f.time, gap
		}
	}
	return at
}

// scrub has the playhead follow the pointer. The show waits while it is held.
func (t *Timeline) scrub(u *ui.Context) {
	var resume func()
	if t.playing() {
		resume = t.session.Deck.Play
	}
	t.session.Deck.Pause()
	t.dragTime(u, 0, t.seek, resume)
}
