package render

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/render/internal/terrain"
)

// addSmallPatch is addPatch for a small feed, if the patch can go in whole and unclipped. One that covers the middle of no
// pixel is left out, and one of a few pixels takes a flash only at its corners.
func (r *Renderer) addSmallPatch(p *terrain.Patch, offset image.Point) (done bool) {
	const (
		hair   = 0.001 // as in addQuad
		slight = 24    // pixels of radius
	)
	l := &r.lens
	centre, flashed := l.local(p.Centre), r.dazzled(p.Centre, p.Radius)
	if !l.holds(centre, p.Radius) || flashed && p.Radius*l.focal > slight*centre.X {
		return false
	}
	var spots [4]spot
	sides, u, v := [...][2]float32{{-0.5 - hair, -0.5 - hair}, {0.5 + hair, -0.5 - hair}, {0.5 + hair, 0.5 + hair}, {-0.5 - hair, 0.5 + hair}}, l.turned(p.U), l.turned(p.V)
	for i := range spots {
		s, at := &spots[i], centre.Along(u, sides[i][0]).Along(v, sides[i][1])
		s.nearness = 1 / at.X
		s.x, s.y = l.middle[0]+at.Y*s.nearness*l.focal, l.middle[1]-at.Z*s.nearness*l.focal
	}
	if r.solid.covered(spots[:], []uint16{0, 1, 2, 3}) == 0 {
		return true
	}
	faces, deep := r.batchFor(r.weaveOf(p, l.focal/(centre.X-p.Radius))).quad(), r.deepFaces.quad()
	exposure, level := r.exposed(), storey(p.Origin.Z)
	for i := range spots {
		s, to, at := &spots[i], &faces[i], p.Centre.Along(p.U, sides[i][0]).Along(p.V, sides[i][1])
		var color geom.Vec
		if flashed {
			color = times(p.Faces[0].Albedo, r.flashOn(at, p.Normal)).Mul(r.graded.Exposure)
		}
		x, y := terrain.Flat(at, p.Normal)
		to.DstX, to.DstY, to.SrcX, to.SrcY = s.x, s.y, float32(offset.X), float32(offset.Y)
		to.ColorR, to.ColorG, to.ColorB, to.ColorA = color.X, color.Y, color.Z, exposure
		to.Custom0, to.Custom1, to.Custom2, to.Custom3 = s.nearness, level, x*s.nearness, y*s.nearness
		deep[i] = *to
	}
	return true
}

// quad appends one, and returns its vertices. They hold anything, and the caller must set all of each.
func (b *batch) quad() []ebiten.Vertex {
	i := uint32(len(b.vertices))
	b.vertices, b.indices = slices.Grow(b.vertices, 4)[:i+4], append(b.indices, i, i+1, i+2, i, i+2, i+3)
	return b.vertices[i:]
}
