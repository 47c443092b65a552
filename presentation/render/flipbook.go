package render

import (
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/internal/particle"
)

// forward returns the share of its distance at which a cartoon is drawn, so that it is over whatever made it.
func forward(ahead float32) float32 {
	const metres = 1.2
	return 1 - min(metres/max(ahead, near), 0.25)
}

// addFlipbook draws the frame of a sprite that its age has come to, in flat colours.
func (r *Renderer) addFlipbook(p *particle.Particle) {
	e, at := p.Emitter, r.lens.local(p.Pos)
	if at.X < 0.2 || !r.lens.frames(at, p.Size*2) {
		return
	}
	frame, widest := &e.Frames[min(int(p.Spent*float32(len(e.Frames))), len(e.Frames)-1)], 0
	for i := range e.Frames {
		widest = max(widest, e.Frames[i].Columns)
	}
	f := upright(at)
	if way := r.lens.turned(p.Axis); e.Flat { // one that points left is mirrored, not upside down
		f.Y = geom.V(0, way.Y, way.Z).Unit()
		f.Z = geom.V(0, -f.Y.Z, f.Y.Y).Mul(1 - 2*float32(flag(f.Y.Y < 0)))
	}
	pixel, side, snaps := r.pixelAt(at), p.Size/float32(widest), r.terrain.Look.Pixels > 0
	round := func(metres float32) float32 { return geom.Floor(metres/pixel+0.5) * pixel }
	if snaps && geom.Abs(round(side)-side) < 0.3*side {
		side = round(side)
	}
	f = f.Rolled(p.Spin).Scaled(side)
	f.Origin = at.Along(f.Y, -float32(frame.Columns)/2).Along(f.Z, float32(frame.Rows)/2)
	if snaps {
		left, top := r.lens.middle[0]*pixel, r.lens.middle[1]*pixel
		f.Origin.Y, f.Origin.Z = round(f.Origin.Y+left)-left, round(f.Origin.Z+top)-top
	}
	nearer, alpha := forward(at.X), p.Color.A*r.clarity(p.Pos)
	for i := range frame.Blocks {
		b := &frame.Blocks[i]
		k := ink{display(e.Palette[b.Color]), 1}.times(alpha * e.Palette[b.Color].A)
		c := func(x, y int) corner {
			return k.at(f.Origin.Along(f.Y, float32(x)).Along(f.Z, -float32(y)).Mul(nearer), 0, 0)
		}
		r.paint(1, c(b.X, b.Y), c(b.X+b.Width, b.Y), c(b.X+b.Width, b.Y+b.Height), c(b.X, b.Y+b.Height))
	}
	r.rank(at.X * nearer)
}
