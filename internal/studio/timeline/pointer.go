package timeline

import (
	"fmt"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

// point outlines what is selected, pointed at or under the cursor. A press selects an item, and between them it scrubs.
func (t *Timeline) point(u *ui.Context, state ui.State, origin ink.Pt) {
	for i := range t.plot.lanes {
		l := &t.plot.lanes[i]
		for _, shapes := range [...][]shape{l.bars, l.pins, l.refusals} {
			for j := range shapes {
				if s := &shapes[j]; s.label != "" {
					area := u.Area(s.label, s.box.By(0, origin.Y))
					state.Hovered, state.Pressed = state.Hovered || area.Hovered, state.Pressed || area.Pressed
				}
			}
		}
	}
	for _, p := range t.picked {
		u.Loop(t.frameOf(p, origin).Round(3), 1.5, ink.Flat(u.Accent))
	}
	p, others := placed{t.cursor.lane, t.cursor.item}, 0
	if !state.Ringed {
		if p.item = nil; state.Hovered && t.drag.move == nil {
			p, others = t.under(u.Pointer.Sub(origin))
		}
	}
	if p.item == nil {
		if state.Pressed {
			t.scrub(u)
		}
		return
	}
	frame, tip := t.frameOf(p, origin), describe(p.entry)
	if state.Pressed {
		t.session.Select(p.entry)
	}
	if span := p.span; span != nil {
		tip += fmt.Sprintf("\n%s lasts %v, until %s", span.Part, span.To-span.From, ui.Timecode(span.To))
	}
	if others > 0 {
		tip += fmt.Sprintf("\nand %d more here: zoom in to part them", others)
	}
	if state.Ringed {
		u.Ring(frame, state)
	} else if p.entry != t.session.Selected {
		u.Loop(frame.Round(3), 1, ink.Flat(u.Bright))
	}
	if !state.Ringed {
		frame.X, frame.W = u.Pointer.X, 0
	}
	u.Tip(frame, state, tip)
}

// under returns the item at a point of the plot, and how many others its shape stands for. Refusals come first, then pins.
func (t *Timeline) under(at ink.Pt) (p placed, others int) {
	for i := range t.plot.lanes {
		l := &t.plot.lanes[i]
		for _, shapes := range [...][]shape{l.refusals, l.pins, l.bars} {
			nearest := float32(-grain)
			for _, s := range shapes {
				b := s.box
				if depth := min(at.X-b.X, b.X+b.W-at.X); depth > nearest && at.Y >= b.Y-1 && at.Y < b.Y+b.H+1 {
					nearest, p, others = depth, placed{i, s.items.nearest(t.view.timeAt(at.X))}, len(s.items)-1
				}
			}
			if p.item != nil {
				return p, others
			}
		}
	}
	return p, 0
}
