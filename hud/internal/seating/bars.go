package seating

import (
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/ink"
)

// Between returns the plan in a band of its room, as a letterbox leaves one, measured from the band's top. The widgets keep their
// forms and their order, so that none jumps as the bars slide. They give up growth together, and then close in from above and below.
func (p *Plan) Between(top, height float32) *Plan {
	was := p.room.Safe.Y - p.lift
	height = min(height, was-top)
	by := height / was
	for _, s := range p.Widgets {
		by = max(by, 1/s.Growth)
	}
	next := *p
	next.Widgets = slices.Clone(p.Widgets)
	for i := range next.Widgets {
		s, down := &next.Widgets[i], float32(0.5)
		switch {
		case s.Anchor == "center": // it keeps to the middle of the picture
			s.Y -= top
			continue
		case strings.HasPrefix(s.Anchor, "top"):
			down = 0
		case strings.HasPrefix(s.Anchor, "bottom"):
			down = 1
		}
		across := s.X / max(p.room.Safe.X-s.W, 1)
		s.Box = ink.B(s.X+across*s.W*(1-by), s.Y*by+down*(height-was*by), s.W*by, s.H*by)
		s.Scale, s.Growth = s.Scale*by, s.Growth*by
	}
	return &next
}
