package render

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/render/internal/marks"
)

// veil draws what is translucent. Smoke and flame double the cost of each pixel, so they are compiled in only where needed.
func (p *passes) veil(b *batch, u uniforms) {
	size := p.world.Bounds().Size()
	p.cutter.cut(b, float32(size.X*size.Y), func(part *batch) {
		p.variant.billows = part.billows
		p.triangles(p.world.Image, part, draw{"world_sprite", blendOver(), u, [4]*ebiten.Image{p.depth.Image}})
	})
	p.variant.billows = false
}

// cutter cuts a batch into parts, some of which have no smoke or flame.
type cutter struct {
	part  batch
	moved []uint32 // for each vertex of the whole, 1 more than its index in the part
}

// cut visits the parts in order. It sets a run of plain triangles apart only if it covers enough of a picture's pixels to
// pay for the draw calls.
func (c *cutter) cut(b *batch, pixels float32, visit func(*batch)) {
	const mostRuns, mostIndices, worthwhile = 2, 60000, 0.08
	done, from, runs, area := 0, 0, 0, float32(0)
	for i := 0; b.billows && i <= len(b.indices) && len(b.indices) < mostIndices && runs < mostRuns; i += 3 {
		if i < len(b.indices) {
			p, q, r := &b.vertices[b.indices[i]], &b.vertices[b.indices[i+1]], &b.vertices[b.indices[i+2]]
			if kind := shape(p.Custom1); kind != smoke && kind != flame {
				area += geom.Abs((q.DstX-p.DstX)*(r.DstY-p.DstY)-(r.DstX-p.DstX)*(q.DstY-p.DstY)) / 2
				continue
			}
		}
		if area > worthwhile*pixels {
			visit(c.take(b, done, from, true))
			visit(c.take(b, from, i, false))
			done, runs = i, runs+1
		}
		from, area = i+3, 0
	}
	if done > 0 {
		b = c.take(b, done, len(b.indices), true)
	}
	visit(b)
}

// take returns a range of a batch's indices with only their own vertices, since a draw call copies all that it is given.
func (c *cutter) take(b *batch, from, to int, billows bool) *batch {
	c.part.reset(b.lens)
	c.part.billows, c.moved = billows, append(c.moved[:0], make([]uint32, len(b.vertices))...)
	for _, i := range b.indices[from:to] {
		if c.moved[i] == 0 {
			c.part.vertices = append(c.part.vertices, b.vertices[i])
			c.moved[i] = uint32(len(c.part.vertices))
		}
		c.part.indices = append(c.part.indices, c.moved[i]-1)
	}
	return &c.part
}

// compileEffects draws a dot with the shaders that only effects need, and the patterns of decals.
func (p *passes) compileEffects(dot batch, u uniforms) {
	for cell := range marks.Cell(marks.Cells) {
		p.stamps.place(cell)
	}
	p.stain(&dot, u)
	p.flip(&flipbooks{batch: dot, sheet: p.stamps.target}, u)
	dot.billows, dot.vertices = true, slices.Clone(dot.vertices)
	dot.vertices[0].Custom1 = float32(smoke)
	p.veil(&dot, u)
}
