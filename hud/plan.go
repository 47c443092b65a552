package hud

import "github.com/v4preview/v4preview/internal/stage"

// Ground is what a minimap shows of a tile.
type Ground uint8

// The kinds of Ground.
const (
	Floor Ground = iota
	Cover        // a solid prop, a ledge or a bridge
	Wall
)

// Plan is the stage from above. It is not changed once made.
type Plan struct {
	Width, Depth int
	Tiles        []Ground // row by row
}

func planOf(s *stage.Stage) *Plan {
	p := &Plan{s.Width, s.Depth, make([]Ground, s.Width*s.Depth)}
	for i := range p.Tiles {
		t := s.Tile(i%s.Width, i/s.Width)
		switch {
		case t.Wall:
			p.Tiles[i] = Wall
		case len(t.Boxes) > 0 || t.Spans[len(t.Spans)-1].Top > stage.StepHeight:
			p.Tiles[i] = Cover
		}
	}
	return p
}
