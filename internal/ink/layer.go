package ink

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/units"
)

// layer keeps the pixels of the last call to Keep, and for each square tile a digest of the marks that touched it.
type layer struct {
	pixels        *ebiten.Image
	side, columns int      // of a tile, and of tiles
	had, has      []digest // of the pixels, and of the marks gathered; 0 for a tile that nothing touches
	none          []digest // all 0
	stale         []image.Rectangle
}

// Keep runs draw, and puts what that draws on the target by way of a layer which outlasts the call: only the parts
// whose marks differ from the last call's are drawn again. The result is the same whatever that call drew.
func (c *Canvas) Keep(draw func()) { c.KeepFaded(1, draw) }

// KeepFaded is Keep at an opacity, which applies to the finished layer: no mark shows through another.
func (c *Canvas) KeepFaded(opacity float32, draw func()) {
	c.Flush()
	c.veiled = 1 - opacity
	if c.gather(draw); !c.Dry {
		c.lay(c.dst, opacity)
	}
	c.veiled = 0
	c.marks, c.points = c.marks[:0], c.points[:0]
}

// Keeping reports whether it is called within Keep.
func (c *Canvas) Keeping() bool { return c.keeping }

// Gather is the first half of Keep, for a target with these bounds, and needs no display. It reports whether the layer
// would differ from the one last laid. What was gathered before is dropped.
func (c *Canvas) Gather(bounds image.Rectangle, draw func()) (changed bool) {
	c.begin(nil, bounds)
	c.marks, c.points = c.marks[:0], c.points[:0]
	c.gather(draw)
	return !slices.Equal(c.layer.has, c.layer.had)
}

// Lay is the second half: it puts what was last gathered on a target, and may be called again.
func (c *Canvas) Lay(dst *ebiten.Image) { c.lay(dst, 1) }

func (c *Canvas) gather(draw func()) {
	c.keeping = true
	draw()
	c.Flush()
	c.keeping = false

	c.layer.fit(c.screen)
	for i := range c.marks {
		c.layer.note(c.marks[i].bounds, c.digest(&c.marks[i]))
	}
}

func (c *Canvas) lay(dst *ebiten.Image, opacity float32) {
	l := &c.layer
	l.findStale()
	for _, r := range l.stale {
		c.mesh.rect(pt(r.Min), pt(r.Max), &tint{})
	}
	c.copy(l.pixels, nil, ebiten.BlendCopy)
	for _, r := range l.stale {
		part := l.pixels.RecyclableSubImage(r)
		c.draw(part)
		part.Recycle()
	}
	copy(l.had, l.has)

	faded := tint{color: units.Color{A: opacity}, hides: 1}
	l.runs(l.none, func(r image.Rectangle) { c.mesh.rect(pt(r.Min), pt(r.Max), &faded) })
	c.copy(dst, l.pixels, ebiten.BlendSourceOver)
}

// copy draws the mesh with the pixels that lie at the same places in a source; with none, they are transparent.
func (c *Canvas) copy(dst, src *ebiten.Image, blend ebiten.Blend) {
	shader := c.copies
	if src == nil {
		shader = c.clears
	}
	c.send(dst, shader, &ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{src}, Blend: blend})
}

// fit starts a frame for a target, afresh if the last was of another size.
func (l *layer) fit(screen image.Rectangle) {
	if l.pixels != nil && l.pixels.Bounds() == screen {
		clear(l.has)
		return
	}
	if l.pixels != nil {
		l.pixels.Deallocate()
	}
	l.pixels = ebiten.NewImageWithOptions(screen, &ebiten.NewImageOptions{Unmanaged: true})
	l.side = 16 * max(screen.Dy()/720, 1)
	l.columns = (screen.Dx() + l.side - 1) / l.side
	tiles := l.columns * ((screen.Dy() + l.side - 1) / l.side)
	l.had, l.has, l.none = make([]digest, tiles), make([]digest, tiles), make([]digest, tiles)
}

func (l *layer) note(bounds image.Rectangle, d digest) {
	bounds = bounds.Sub(l.pixels.Bounds().Min)
	from, to := bounds.Min.Div(l.side), bounds.Max.Sub(image.Pt(1, 1)).Div(l.side)
	for y := from.Y; y <= to.Y; y++ {
		row := l.has[y*l.columns:][from.X : to.X+1]
		for x := range row {
			row[x] = row[x].with(uint64(d)) | 1
		}
	}
}

// runs calls found with the pixels of each unbroken row of tiles whose digests differ from some others.
func (l *layer) runs(others []digest, found func(image.Rectangle)) {
	screen := l.pixels.Bounds()
	for y := range len(l.has) / l.columns {
		row, other := l.has[y*l.columns:][:l.columns], others[y*l.columns:][:l.columns]
		for x := 0; x < len(row); x++ {
			if row[x] == other[x] {
				continue
			}
			from := x
			for x < len(row) && row[x] != other[x] {
				x++
			}
			found(image.Rect(from*l.side, y*l.side, x*l.side, (y+1)*l.side).Add(screen.Min).Intersect(screen))
		}
	}
}

// findStale covers the tiles that have changed with a few rectangles that do not overlap. Each costs a draw call.
func (l *layer) findStale() {
	const most = 5
	l.stale = l.stale[:0]
	l.runs(l.had, l.absorb)
	area := func(r image.Rectangle) int { return r.Dx() * r.Dy() }
	for len(l.stale) > most {
		var best image.Rectangle
		least := -1
		for i, a := range l.stale {
			for _, b := range l.stale[:i] {
				if waste := area(a.Union(b)) - area(a) - area(b); least < 0 || waste < least {
					best, least = a.Union(b), waste
				}
			}
		}
		l.absorb(best)
	}
}

// absorb adds a stale rectangle, joined with all that it touches.
func (l *layer) absorb(r image.Rectangle) {
	for {
		i := slices.IndexFunc(l.stale, r.Inset(-1).Overlaps)
		if i < 0 {
			l.stale = append(l.stale, r)
			return
		}
		r, l.stale = r.Union(l.stale[i]), slices.Delete(l.stale, i, i+1)
	}
}
