package render

import (
	"cmp"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/particle"
)

// forward returns the share of its distance at which a cartoon is drawn, so that it is over whatever made it.
func forward(ahead float32) float32 {
	const metres = 1.2
	return 1 - min(metres/max(ahead, near), 0.25)
}

// flipbooks is the pieces whose shape is sprite. They are drawn over all else that is translucent, from a sheet of their frames.
type flipbooks struct {
	batch
	sheet   target
	cells   map[*particle.Frame]image.Point
	showing []*particle.Particle
}

// The sheet is a square of cells, each with a clear pixel round it.
const (
	flipCell   = particle.LargestFrame + 2
	flipAcross = 15
)

// place returns where a frame is on the sheet, and puts it there if it must. It fails only if the sheet is full.
func (b *flipbooks) place(f *particle.Frame, palette []units.Color) (at image.Point, ok bool) {
	n := len(b.cells)
	if at, ok = b.cells[f]; ok || n == flipAcross*flipAcross {
		return at, ok
	}
	corner, pixels := image.Pt(n%flipAcross, n/flipAcross).Mul(flipCell), make([]byte, 4*flipCell*flipCell)
	for i, digit := range f.Pixels {
		if digit > 0 {
			c, texel := palette[digit-1], pixels[4*((i/f.Columns+1)*flipCell+i%f.Columns+1):]
			for j, level := range [...]float32{c.R, c.G, c.B, 1} {
				texel[j] = byte(level*c.A*255 + 0.5)
			}
		}
	}
	sheet := b.sheet.fit(image.Pt(flipAcross, flipAcross).Mul(flipCell))
	sheet.SubImage(image.Rect(0, 0, flipCell, flipCell).Add(corner)).(*ebiten.Image).WritePixels(pixels)
	b.cells[f] = corner.Add(image.Pt(1, 1))
	return b.cells[f], true
}

func (p *passes) flip(b *flipbooks, u uniforms) {
	p.triangles(p.world.Image, &b.batch, draw{"world_flipbook", blendOver(), u, [4]*ebiten.Image{p.depth.Image, b.sheet.Image}})
}

// addFlipbooks draws them from far to near.
func (r *Renderer) addFlipbooks() {
	b := &r.pieces.flipbooks
	b.reset(&r.lens)
	b.showing = b.showing[:0]
	for i := range r.field.Pieces {
		p := &r.field.Pieces[i]
		if at := r.lens.local(p.Pos); p.Emitter.Shape == particle.Sprite && p.Size > 0 && at.X > 0.2 && r.lens.frames(at, p.Size*2) {
			b.showing = append(b.showing, p)
		}
	}
	// What earlier pictures left on the sheet never keeps a frame out of this one.
	if b.cells == nil || len(b.cells)+len(b.showing) > flipAcross*flipAcross {
		b.cells = map[*particle.Frame]image.Point{}
	}
	slices.SortStableFunc(b.showing, func(p, q *particle.Particle) int { return cmp.Compare(q.Pos.Dot(r.lens.X), p.Pos.Dot(r.lens.X)) })
	for _, p := range b.showing {
		r.addFlipbook(p)
	}
}

// addFlipbook draws the frame of a sprite that its age has come to, in flat colours.
func (r *Renderer) addFlipbook(p *particle.Particle) {
	e, at := p.Emitter, r.lens.local(p.Pos)
	frame, widest := &e.Frames[min(int(p.Spent*float32(len(e.Frames))), len(e.Frames)-1)], 0
	for i := range e.Frames {
		widest = max(widest, e.Frames[i].Columns)
	}
	cell, ok := r.pieces.flipbooks.place(frame, e.Palette)
	if !ok {
		return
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
	c := func(x, y int) corner {
		on := f.Origin.Along(f.Y, float32(x)).Along(f.Z, -float32(y)).Mul(forward(at.X))
		return corner{at: on, alpha: p.Color.A * r.clarity(p.Pos), u: float32(cell.X + x), v: float32(cell.Y + y)}
	}
	r.pieces.flipbooks.add(style{}, c(0, 0), c(frame.Columns, 0), c(frame.Columns, frame.Rows), c(0, frame.Rows))
}
