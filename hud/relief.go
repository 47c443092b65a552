package hud

import (
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
)

// Relief is the lie of the land, tile by tile and row by row. It is not changed once made.
type Relief struct {
	Width, Depth int
	Heights      []uint8 // from 0 at the lowest to 255 at the highest
	Edges        []bool  // it is at the foot of a cliff, or holds something solid
}

func reliefOf(s *stage.Stage) *Relief {
	r := &Relief{s.Width, s.Depth, make([]uint8, s.Width*s.Depth), make([]bool, s.Width*s.Depth)}
	top := func(x, y int) units.MM {
		spans := s.Tile(min(max(x, 0), s.Width-1), min(max(y, 0), s.Depth-1)).Spans
		return spans[len(spans)-1].Top
	}
	lowest, highest := stage.Sky, stage.Bedrock
	for i := range r.Heights {
		lowest, highest = min(lowest, top(i%s.Width, i/s.Width)), max(highest, top(i%s.Width, i/s.Width))
	}
	for i := range r.Heights {
		x, y := i%s.Width, i/s.Width
		r.Heights[i] = uint8((top(x, y) - lowest) * 255 / max(highest-lowest, 3*units.Metre))
		r.Edges[i] = len(s.Tile(x, y).Boxes) > 0 || max(top(x-1, y), top(x+1, y), top(x, y-1), top(x, y+1))-top(x, y) > stage.StepHeight
	}
	return r
}
