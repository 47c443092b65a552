package ink

// part is a filled outline, or a stroked path if it has a width.
type part struct {
	points []Pt
	width  float32
}

// parts returns the shapes of the icon with a name, or none if there is no such icon.
func (c *Canvas) parts(name string) []part {
	icon := c.Icons.Get(name)
	if icon == nil || c.icons[icon] != nil {
		return c.icons[icon]
	}
	for _, s := range icon.Shapes {
		p := part{width: s.Width}
		for _, at := range s.Points {
			p.points = append(p.points, Pt{at[0], at[1]})
		}
		if s.Radius > 0 && s.Width > 0 {
			p.points = Arc(p.points[0], s.Radius, s.From, s.To)
		} else if s.Radius > 0 {
			p.points = Circle(p.points[0], s.Radius)
		}
		c.icons[icon] = append(c.icons[icon], p)
	}
	return c.icons[icon]
}

// Icon draws an icon of a height about a point. Weapons are up to three times as wide as they are high.
func (c *Canvas) Icon(name string, centre Pt, height float32, pen Pen) {
	scale := height / 100
	pen.near, pen.run, pen.blur = pen.near.Sub(centre).Mul(1/scale), pen.run.Mul(1/scale), pen.blur/scale
	c.Within(centre, scale, 1, func() {
		for _, p := range c.parts(name) {
			if p.width > 0 {
				c.Line(p.width, pen, p.points...)
			} else {
				c.Fill(p.points, pen)
			}
		}
	})
}

// IconWidth returns the width of an icon of a height.
func (c *Canvas) IconWidth(name string, height float32) float32 {
	var reach float32
	for _, part := range c.parts(name) {
		for _, p := range part.points {
			reach = max(reach, p.X, -p.X)
		}
	}
	return 2 * reach * height / 100
}
