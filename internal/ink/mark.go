package ink

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

type markKind uint8

const (
	rectMark   markKind = iota // from at to to
	fillMark                   // of its points
	lineMark                   // of its points, size wide
	loopMark                   // likewise
	chartMark                  // within its points
	photoMark                  // likewise, laid from at to to
	facetMark                  // from at, at a scale of size
	iconMark                   // about at, at a scale of size
	spriteMark                 // from at
	textMark                   // from at
	shadowMark                 // likewise
)

// mark is one thing to draw, in pixels. Noting one is cheap; making its triangles and filling them is not.
type mark struct {
	kind       markKind
	tint       tint
	bounds     image.Rectangle  // of every pixel that it can touch
	cut        *image.Rectangle // the clip, if it crosses that
	at, to     Pt
	size       float32
	first, end int // of its points
	icon       *icon
	sprite     *sprite
	line       *line
	chart      *Chart
	photo      *Photo
	facets     *Facets
}

// draft starts a mark, which settle then keeps or drops.
func (c *Canvas) draft(kind markKind) *mark {
	c.marks = append(c.marks, mark{})
	m := &c.marks[len(c.marks)-1]
	m.kind = kind
	return m
}

func (c *Canvas) settle(keep bool) bool {
	if !keep {
		c.marks = c.marks[:len(c.marks)-1]
	}
	return keep
}

// bound gives a mark the bounds of a box and a margin, and reports whether any of that is on the target.
func (c *Canvas) bound(m *mark, from, to Pt, margin float32) bool {
	from, to = from.By(-margin, -margin), to.By(margin, margin)
	low, high := pt(c.screen.Min), pt(c.screen.Max)
	if from.X < high.X && from.Y < high.Y && to.X > low.X && to.Y > low.Y { // not so for NaN
		m.bounds.Min = Pt{max(from.X, low.X), max(from.Y, low.Y)}.point()
		m.bounds.Max = Pt{min(to.X+0.999, high.X), min(to.Y+0.999, high.Y)}.point()
		if from.X < low.X || from.Y < low.Y || to.X > high.X || to.Y > high.Y {
			m.cut = c.clip
		}
		if c.Touch != nil {
			c.Touch(m.bounds)
		}
	}
	return !m.bounds.Empty()
}

// digest is a running hash.
type digest uint64

func (d digest) with(n uint64) digest {
	d = (d ^ digest(n)) * 0x9e3779b97f4a7c15
	return d ^ d>>29
}

func (d digest) pair(a, b float32) digest { return d.with(uint64(bits(a))<<32 | uint64(bits(b))) }

func bits(v float32) uint32 { return math.Float32bits(v) }

// digest sums up all that a mark's pixels depend on.
func (c *Canvas) digest(m *mark) digest {
	t := &m.tint
	d := digest(m.kind+1).pair(m.at.X, m.at.Y).pair(m.to.X, m.to.Y).pair(m.size, t.hides).
		pair(t.color.R, t.color.G).pair(t.color.B, t.color.A).pair(t.far.R, t.far.G).pair(t.far.B, t.far.A).
		pair(t.near.X, t.near.Y).pair(t.slope.X, t.slope.Y).pair(t.origin.X, t.origin.Y).pair(t.blur, t.soft).pair(t.grain, t.lines)
	for _, p := range c.points[m.first:m.end] {
		d = d.pair(p.X, p.Y)
	}
	if m.cut != nil {
		from, to := pt(m.bounds.Min), pt(m.bounds.Max)
		d = d.pair(from.X, from.Y).pair(to.X, to.Y)
	}
	switch m.kind {
	case chartMark:
		return m.chart.digest(d)
	case photoMark:
		return d.with(m.photo.serial)
	case facetMark:
		return m.facets.digest(d)
	case iconMark, spriteMark:
		return d.with(m.icon.serial)
	case textMark, shadowMark:
		return d.with(m.line.serial)
	default:
		return d
	}
}

// draw draws the marks that touch a target, which may be a part of an image.
func (c *Canvas) draw(whole *ebiten.Image) {
	within, dst := whole.Bounds(), whole
	// Parts are recycled, since Ebitengine would keep each for 60 frames, with a copy of the vertices that it was given.
	finish := func() {
		if c.submit(dst); dst != whole {
			dst.Recycle()
		}
	}
	for i := range c.marks {
		m := &c.marks[i]
		if !m.bounds.Overlaps(within) {
			continue
		}
		if m.cut != nil && m.cut.Intersect(within) != dst.Bounds() {
			finish()
			dst = whole.RecyclableSubImage(*m.cut)
		} else if dst != whole && !m.bounds.Intersect(within).In(dst.Bounds()) {
			finish()
			dst = whole
		}
		switch points := c.points[m.first:m.end]; m.kind {
		case rectMark:
			c.mesh.rect(m.at, m.to, &m.tint)
		case fillMark:
			c.mesh.fill(points, nil, m.tint)
		case lineMark, loopMark:
			c.mesh.stroke(points, m.kind == loopMark, m.size, m.tint)
		case chartMark:
			c.drawChart(dst, points, m)
		case photoMark:
			c.drawPhoto(dst, points, m)
		case facetMark:
			c.mesh.facets(m)
		case iconMark:
			c.drawIcon(m)
		case spriteMark:
			c.stamp(dst, m.sprite, m.at, &m.tint)
		case textMark, shadowMark:
			for _, g := range m.line.glyphs {
				if m.kind == textMark || !g.shadowed {
					c.stamp(dst, g.sprite, m.at.Add(g.at), &m.tint)
				}
			}
		}
	}
	finish()
}
