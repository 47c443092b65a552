package ink

import (
	"image"
	"slices"

	"github.com/v4preview/v4preview/hud"
)

// stroke is a filled outline, or a stroked path if it has a width.
type stroke struct {
	points []Pt
	width  float32
	ears   []uint32 // the triangles of an outline, which is clockwise
}

// icon is an entry made ready to draw, in a box 100 high about 0,0.
type icon struct {
	*hud.Icon
	serial   uint64
	strokes  []stroke
	from, to Pt            // the box about their points
	widest   float32       // of their widths
	size     Pt            // as widgets should reckon it
	halves   []*image.RGBA // of a picture: itself, and then each at half the size of the last
}

// icon returns the icon with a name, or nil.
func (c *Canvas) icon(name string) *icon {
	entry := c.Icons.Get(name)
	if entry == nil || c.icons[entry] != nil {
		return c.icons[entry]
	}
	ic := &icon{Icon: entry, serial: c.Serial()}
	for _, s := range entry.Shapes {
		p := stroke{width: s.Width}
		for _, at := range s.Points {
			p.points = append(p.points, Pt{at[0], at[1]})
		}
		if s.Radius > 0 && s.Width > 0 {
			p.points = Arc(p.points[0], s.Radius, s.From, s.To)
		} else if s.Radius > 0 {
			p.points = Circle(p.points[0], s.Radius)
		}
		if s.Width == 0 {
			if area, _ := extent(p.points); area < 0 {
				slices.Reverse(p.points)
			}
			p.ears = appendEars(nil, p.points)
		}
		ic.from, ic.to = span(append([]Pt{ic.from, ic.to}, p.points...))
		ic.strokes, ic.widest = append(ic.strokes, p), max(ic.widest, s.Width)
	}
	ic.size = Pt{2 * max(-ic.from.X, ic.to.X), 100}
	if entry.Picture != nil {
		room := Pt{300, 100}
		if len(entry.Shapes) > 0 {
			room.X = max(ic.size.X, 100) // that widgets have left for the icon that it replaces
		}
		size := pt(entry.Picture.Size)
		ic.size = size.Mul(min(room.X/size.X, room.Y/size.Y))
	}
	remember(c.icons, entry, ic)
	return ic
}

// Icon draws an icon of a height about a point. Weapons are up to three times as wide as they are high.
func (c *Canvas) Icon(name string, centre Pt, height float32, pen Pen) {
	ic := c.icon(name)
	if ic == nil || height <= 0 {
		return
	}
	if c.stark.spread > 0 {
		half := ic.size.By(ic.widest, 0).Mul(height / 200 * c.Scale)
		c.cushion(c.pixel(centre).Sub(half), c.pixel(centre).Add(half))
		return
	}
	if c.stark.on {
		c.stark.brighten(&pen)
	}
	m := c.draft(iconMark)
	m.icon, m.at, m.size = ic, c.pixel(centre), height/100*c.Scale
	switch {
	case !c.dip(&m.tint, &pen):
		c.settle(false)
	case ic.Picture != nil:
		c.settle(c.placePicture(m))
	default:
		edge := max(ic.widest*m.size, 1)/2 + 0.5 + m.tint.blur
		if c.settle(c.bound(m, m.at.Add(ic.from.Mul(m.size)), m.at.Add(ic.to.Mul(m.size)), edge*longestMitre)) && c.Spot != nil && pen.blur == 0 {
			c.Spot(c.emblem(name, m))
		}
	}
}

// IconIn draws an icon as large as fits in a box.
func (c *Canvas) IconIn(name string, b Box, pen Pen) {
	if ic := c.icon(name); ic != nil {
		size := ic.size
		if ic.Picture == nil {
			size = Pt{size.X, max(2*max(-ic.from.Y, ic.to.Y), 100-ic.widest)}.By(ic.widest, ic.widest)
		}
		c.Icon(name, b.Mid(), 100*min(b.W/size.X, b.H/size.Y), pen)
	}
}

// IconWidth returns the width of an icon of a height.
func (c *Canvas) IconWidth(name string, height float32) float32 {
	if ic := c.icon(name); ic != nil {
		return ic.size.X * height / 100
	}
	return 0
}

func (c *Canvas) drawIcon(m *mark) {
	for _, s := range m.icon.strokes {
		c.outline = appendTrace(c.outline[:0], s.points, m.at, m.size, s.width == 0)
		switch n := len(c.outline); {
		case s.width > 0 && n >= 2:
			c.mesh.stroke(c.outline, false, s.width*m.size, m.tint)
		case s.width == 0 && n == len(s.points):
			c.mesh.fill(c.outline, s.ears, m.tint)
		case s.width == 0 && n >= 3: // so small that some points have run together
			c.mesh.fill(c.outline, nil, m.tint)
		}
	}
}
