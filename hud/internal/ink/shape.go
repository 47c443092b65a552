package ink

import "slices"

// Rect fills a box, on whole pixels and at least one each way. It ignores a pen's softness.
func (c *Canvas) Rect(b Box, pen Pen) {
	if b.W <= 0 || b.H <= 0 {
		return
	}
	from, to := c.pixel(b.At(0, 0)).round(), c.pixel(b.At(1, 1)).round()
	const thin = 8 // sides up to this long keep their length wherever they fall, so that rows of them look even
	size := Pt{b.W, b.H}.Mul(c.Scale).round()
	if b.W <= thin {
		to.X = from.X + max(size.X, 1)
	}
	if b.H <= thin {
		to.Y = from.Y + max(size.Y, 1)
	}
	first := uint32(len(c.vertices))
	for _, p := range [...]Pt{from, {to.X, from.Y}, to, {from.X, to.Y}} {
		c.vertex(p, &pen, 1)
	}
	c.quad(first, first+1, first+2, first+3)
}

// Fill fills an outline that does not cross itself.
func (c *Canvas) Fill(outline []Pt, pen Pen) {
	points := c.trace(outline, true)
	if len(points) < 3 {
		return
	}
	var area, perimeter float32
	for i, p := range points {
		next := points[(i+1)%len(points)]
		area += p.Sub(points[0]).cross(next.Sub(points[0])) / 2
		perimeter += next.Sub(p).Length()
	}
	if area < 0 {
		slices.Reverse(points)
		area = -area
	}
	inset := min(0.5, area/perimeter) // a sliver has less than half a pixel to give
	pen = pen.faded(inset * 2)
	first, n := uint32(len(c.vertices)), uint32(len(points))
	for i, side := range c.mitres(points, true) {
		c.vertex(points[i].Sub(side.Mul(inset)), &pen, 1)
		c.vertex(points[i].Add(side.Mul(0.5+pen.blur*c.Scale)), &pen, 0)
		here, next := first+2*uint32(i), first+2*((uint32(i)+1)%n)
		c.quad(here, next, next+1, here+1)
	}
	if !c.fan(points, first, &pen) {
		c.clipEars(points, first)
	}
}

// Line strokes a path.
func (c *Canvas) Line(width float32, pen Pen, path ...Pt) { c.stroke(path, false, width, pen) }

// Loop strokes an outline.
func (c *Canvas) Loop(outline []Pt, width float32, pen Pen) { c.stroke(outline, true, width, pen) }

// Disc fills a circle.
func (c *Canvas) Disc(centre Pt, radius float32, pen Pen) { c.Fill(Circle(centre, radius), pen) }

func (c *Canvas) stroke(path []Pt, closed bool, width float32, pen Pen) {
	points := c.trace(path, closed)
	if len(points) < 2 {
		return
	}
	if width *= c.Scale; width < 1 {
		pen, width = pen.faded(width), 1
	}
	core, edge := width/2-0.5, width/2+0.5+pen.blur*c.Scale
	first, last := uint32(len(c.vertices)), len(points)-1
	for i, side := range c.mitres(points, closed) {
		var tip Pt // an end is feathered along the path too
		if !closed && i == 0 {
			tip = Pt{side.Y, -side.X}.Mul(edge - core)
		} else if !closed && i == last {
			tip = Pt{-side.Y, side.X}.Mul(edge - core)
		}
		p := points[i]
		c.vertex(p.Add(side.Mul(edge)).Add(tip), &pen, 0)
		c.vertex(p.Add(side.Mul(core)), &pen, 1)
		c.vertex(p.Sub(side.Mul(core)), &pen, 1)
		c.vertex(p.Sub(side.Mul(edge)).Add(tip), &pen, 0)
		here, next := first+4*uint32(i), first+4*uint32((i+1)%len(points))
		if tip != (Pt{}) {
			c.quad(here, here+1, here+2, here+3)
		}
		for lane := uint32(0); lane < 3 && (closed || i < last); lane++ {
			if lane != 1 || core > 0 {
				c.quad(here+lane, next+lane, next+lane+1, here+lane+1)
			}
		}
	}
}

// trace returns a path in pixels, less the points that repeat their neighbour.
func (c *Canvas) trace(path []Pt, closed bool) []Pt {
	apart := func(a, b Pt) bool { return a.Sub(b).Dot(a.Sub(b)) > 0.01 }
	points := c.outline[:0]
	for _, p := range path {
		if p = c.pixel(p); len(points) == 0 || apart(p, points[len(points)-1]) {
			points = append(points, p)
		}
	}
	if closed && len(points) > 1 && !apart(points[0], points[len(points)-1]) {
		points = points[:len(points)-1]
	}
	c.outline = points
	return points
}

// mitres returns, for each point, the offset that moves both its edges one pixel to the left of the path:
// outward, for a clockwise outline.
func (c *Canvas) mitres(points []Pt, closed bool) []Pt {
	n := len(points)
	normal := func(edge int) Pt {
		if !closed {
			edge = min(max(edge, 0), n-2)
		}
		d := points[(edge+1)%n].Sub(points[(edge+n)%n])
		return Pt{d.Y, -d.X}.Mul(1 / d.Length())
	}
	c.sides = c.sides[:0]
	before := normal(-1)
	for i := range points {
		const sharpest = 0.25 // keeps a spike's mitre under three pixels
		after := normal(i)
		c.sides = append(c.sides, before.Add(after).Mul(1/max(1+before.Dot(after), sharpest)))
		before = after
	}
	return c.sides
}

// fan is clipEars made quick for a long outline that can all be seen from its middle, and reports whether it was one.
func (c *Canvas) fan(points []Pt, first uint32, pen *Pen) bool {
	n := uint32(len(points))
	if n <= 8 {
		return false
	}
	var middle Pt
	for _, p := range points {
		middle = middle.Add(p.Mul(1 / float32(n)))
	}
	for i := range n {
		if points[i].Sub(middle).cross(points[(i+1)%n].Sub(middle)) <= 0 {
			return false
		}
	}
	c.vertex(middle, pen, 1)
	for i := range n {
		c.indices = append(c.indices, first+2*n, first+2*i, first+2*((i+1)%n))
	}
	return true
}

// clipEars triangulates a clockwise outline whose point i is the vertex first + 2i.
func (c *Canvas) clipEars(points []Pt, first uint32) {
	left := make([]uint32, 0, 96)
	for i := range points {
		left = append(left, uint32(i))
	}
	for i, misses := 0, 0; len(left) > 2; {
		n := len(left)
		i %= n
		a, b, d := left[(i+n-1)%n], left[i], left[(i+1)%n]
		if misses < n && !isEar(points, left, points[a], points[b], points[d]) {
			i, misses = i+1, misses+1
			continue
		}
		c.indices = append(c.indices, first+2*a, first+2*b, first+2*d)
		left, i, misses = slices.Delete(left, i, i+1), i+1, 0
	}
}

func isEar(points []Pt, left []uint32, a, b, d Pt) bool {
	return b.Sub(a).cross(d.Sub(b)) > 0 && !slices.ContainsFunc(left, func(i uint32) bool {
		p := points[i]
		return p != a && p != b && p != d && b.Sub(a).cross(p.Sub(a)) >= 0 && d.Sub(b).cross(p.Sub(b)) >= 0 && a.Sub(d).cross(p.Sub(d)) >= 0
	})
}
