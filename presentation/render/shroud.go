package render

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
)

// The shares of its light that are left to ground which has never been seen, and to that which is not seen now.
const (
	unexploredLight = 0.17
	exploredLight   = 0.4
)

// shroud is the fog of war for one picture: the light left at each point of the engine's grid.
type shroud struct {
	columns, rows int
	light         []float32
}

// readShroud takes in the fog of war for this picture. It trails the engine by one survey, and so moves smoothly.
func (r *Renderer) readShroud() {
	from, s := &r.now.Shroud, &r.shroud
	s.columns, s.rows, s.light = from.Columns, from.Rows, s.light[:0]
	if r.camera.Unveiled == 1 {
		s.columns = 0
	}
	onward := geom.Clamp((float32(r.now.Tick-from.Since) + r.alpha) / float32(engine.ShroudPeriod))
	level := func(before, now byte) float32 {
		share := geom.Mix(float32(before), float32(now), onward) / 255
		return share * share // light is linear, and the eye is not
	}
	for i := range s.columns * s.rows {
		seen, explored := level(from.Before.Seen[i], from.Now.Seen[i]), level(from.Before.Explored[i], from.Now.Explored[i])
		s.light = append(s.light, geom.Mix(unexploredLight+explored*(exploredLight-unexploredLight)+seen*(1-exploredLight), 1, r.camera.Unveiled))
	}
}

// revealed returns the share of its light that the fog of war leaves to a point. What is just off the stage is never
// explored, but the skyline is in full light.
func (r *Renderer) revealed(p geom.Vec) float32 {
	const perMetre = 1000 / float32(engine.ShroudPitch)
	s := &r.shroud
	if s.columns == 0 {
		return 1
	}
	x, y := p.X*perMetre, p.Y*perMetre
	if x <= 0 || y <= 0 || p.X >= float32(r.scene.Stage.Width) || p.Y >= float32(r.scene.Stage.Depth) {
		beyond := max(-p.X, -p.Y, p.X-float32(r.scene.Stage.Width), p.Y-float32(r.scene.Stage.Depth))
		return geom.Mix(unexploredLight, 1, max(geom.Smooth(0, 80, beyond), r.camera.Unveiled))
	}
	column, row := min(int(x), s.columns-2), min(int(y), s.rows-2)
	i, u := row*s.columns+column, x-float32(column)
	return geom.Mix(geom.Mix(s.light[i], s.light[i+1], u), geom.Mix(s.light[i+s.columns], s.light[i+s.columns+1], u), y-float32(row))
}
