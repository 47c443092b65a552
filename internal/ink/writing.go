package ink

import (
	"image"
	"slices"

	"golang.org/x/image/vector"

	"github.com/v4preview/v4preview/internal/units"
)

// Writing is a line of text or an icon as it was drawn, for checks of legibility. Lengths are in pixels.
type Writing struct {
	Text    string
	Bounds  image.Rectangle // of the characters' bright strokes
	Size    float32
	Opacity float32
	Color   units.Color
	// Height is that of its type, from the top of the ascenders to the bottom of the descenders, whatever letters it has.
	Height   int
	Baseline int
	// Stencils returns how much of each pixel the strokes cover, without their outline or shadow, a glyph at a time.
	// A glyph that an edge cuts is left out.
	Stencils func() []*image.Alpha
}

func (c *Canvas) writing(text string, t Type, glyphs []glyph, origin Pt) Writing {
	w := Writing{Text: text, Size: t.Size * c.Scale, Opacity: t.Color.A * c.opacity() * (1 - c.veiled), Color: t.Color, Baseline: origin.point().Y}
	t.Font, t.Room = c.FontFor(text, t.Font), 0
	w.Height = c.line("Hbdlgpq", &t).strokes.Dy()
	for _, g := range glyphs {
		w.Bounds = w.Bounds.Union(g.sprite.bright.Add(origin.Add(g.at).point()))
	}
	screen := c.screen
	w.Stencils = func() (all []*image.Alpha) {
		for _, g := range glyphs {
			at := origin.Add(g.at).point()
			if !g.sprite.bright.Add(at).In(screen) {
				continue
			}
			stencil := image.NewAlpha(g.sprite.bounds.Add(at))
			for i := range stencil.Pix {
				stencil.Pix[i] = g.sprite.pixels[4*i]
			}
			all = append(all, stencil)
		}
		return all
	}
	return w
}

// emblem describes the mark of an icon that is made of shapes.
func (c *Canvas) emblem(name string, m *mark) Writing {
	ic, at, size, bounds := m.icon, m.at, m.size, m.bounds
	return Writing{
		Text: name, Bounds: bounds, Size: 100 * size, Height: int(100 * size), Color: m.tint.color,
		Opacity:  max(m.tint.color.A, m.tint.far.A) * (1 - c.veiled),
		Stencils: func() []*image.Alpha { return []*image.Alpha{ic.stencil(bounds, at, size)} },
	}
}

// Gauge is the Text of the Writing that stands for the filled part of a bar or a ring.
const Gauge = "gauge"

// SpotGauge tells Spot that a stroke along a path is the filled part of a gauge. It draws nothing, and passes over a mere sliver.
func (c *Canvas) SpotGauge(width float32, color units.Color, path ...Pt) {
	const shortest = 6
	if c.Spot == nil {
		return
	}
	var bounds image.Rectangle
	var length float32
	for i, p := range path {
		bounds, length = bounds.Union(c.Pixels(B(p.X, p.Y, 0, 0).Inset(-width/2))), length+p.Sub(path[max(i-1, 0)]).Length()
	}
	if bounds = bounds.Intersect(c.screen); length < shortest || bounds.Empty() {
		return
	}
	ic, origin, scale := &icon{strokes: []stroke{{points: slices.Clone(path), width: width}}}, c.Origin, c.Scale
	c.Spot(Writing{
		Text: Gauge, Bounds: bounds, Color: color, Opacity: color.A * c.opacity() * (1 - c.veiled),
		Stencils: func() []*image.Alpha { return []*image.Alpha{ic.stencil(bounds, origin, scale)} },
	})
}

// stencil rasterises an icon about a point, at a scale, but for the joints of its strokes.
func (ic *icon) stencil(bounds image.Rectangle, at Pt, size float32) *image.Alpha {
	stencil := image.NewAlpha(bounds)
	var r vector.Rasterizer
	fill := func(points ...Pt) {
		r.Reset(bounds.Dx(), bounds.Dy())
		to := r.MoveTo
		for _, p := range points {
			p = at.Add(p.Mul(size)).Sub(pt(bounds.Min))
			to(p.X, p.Y)
			to = r.LineTo
		}
		r.ClosePath()
		r.Draw(stencil, bounds, image.Opaque, image.Point{})
	}
	for _, s := range ic.strokes {
		if s.width == 0 {
			fill(s.points...)
			continue
		}
		for i := 1; i < len(s.points); i++ {
			a, b := s.points[i-1], s.points[i]
			if run := b.Sub(a); run != (Pt{}) {
				side := Pt{run.Y, -run.X}.Mul(s.width / 2 / run.Length())
				fill(a.Add(side), b.Add(side), b.Sub(side), a.Sub(side))
			}
		}
	}
	return stencil
}
