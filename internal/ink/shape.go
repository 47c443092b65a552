package ink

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
	if c.stark.on {
		c.stark.firm(&pen, false)
		spread := whole(c.stark.spread)
		from, to = from.By(-spread, -spread), to.By(spread, spread)
	}
	c.rect(from, to, &pen)
}

// rect fills the pixels between two corners.
func (c *Canvas) rect(from, to Pt, pen *Pen) {
	m := c.draft(rectMark)
	m.at, m.to = from, to
	c.settle(c.dip(&m.tint, pen) && c.bound(m, from, to, 0))
}

// Fill fills an outline that does not cross itself.
func (c *Canvas) Fill(outline []Pt, pen Pen) { c.path(fillMark, outline, 0, &pen) }

// Line strokes a path.
func (c *Canvas) Line(width float32, pen Pen, path ...Pt) { c.path(lineMark, path, width, &pen) }

// Loop strokes an outline.
func (c *Canvas) Loop(outline []Pt, width float32, pen Pen) { c.path(loopMark, outline, width, &pen) }

// Disc fills a circle.
func (c *Canvas) Disc(centre Pt, radius float32, pen Pen) { c.Fill(Circle(centre, radius), pen) }

// path notes a shape made of points, and reports whether any of it will be seen.
func (c *Canvas) path(kind markKind, path []Pt, width float32, pen *Pen) bool {
	if c.stark.on {
		if c.stark.firm(pen, kind == lineMark || kind == loopMark); c.stark.spread > 0 {
			return c.silhouette(kind, path, width, pen)
		}
	}
	return c.trace(kind, path, width, pen)
}

// trace is path, whatever the contrast.
func (c *Canvas) trace(kind markKind, path []Pt, width float32, pen *Pen) bool {
	m, closed := c.draft(kind), kind != lineMark
	if !c.dip(&m.tint, pen) {
		return c.settle(false)
	}
	m.size, m.first = width*c.Scale, len(c.points)
	c.points = appendTrace(c.points, path, c.Origin, c.Scale, closed)
	m.end = len(c.points)
	points := c.points[m.first:]
	if len(points) < 2 || len(points) < 3 && (kind == fillMark || kind == chartMark) {
		return c.settle(false)
	}
	edge, mitre := max(m.size, 1)/2+0.5+m.tint.blur, float32(longestMitre)
	if edge > 4 { // wide enough to be worth a closer look
		mitre = 1.5 // the corner of an end
		for _, side := range c.mesh.mitres(points, closed) {
			mitre = max(mitre, side.Length())
		}
	}
	from, to := span(points)
	return c.settle(c.bound(m, from, to, edge*mitre))
}

// span returns the corners of the box about some points.
func span(points []Pt) (from, to Pt) {
	from, to = points[0], points[0]
	for _, p := range points[1:] {
		if p.X < from.X {
			from.X = p.X
		} else if p.X > to.X {
			to.X = p.X
		}
		if p.Y < from.Y {
			from.Y = p.Y
		} else if p.Y > to.Y {
			to.Y = p.Y
		}
	}
	return from, to
}
