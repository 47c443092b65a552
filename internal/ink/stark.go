package ink

import (
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/vision"
)

// Stark is how to draw in high contrast.
type Stark struct {
	Plate   units.Color // dark and opaque
	Rim     float32     // how far that reaches beyond what is drawn
	Keyline units.Color // about the whole
	Width   float32     // of that; 0 for none
}

// starkness is the state of DrawStark. While spread is not 0, marks are laid as silhouettes that many pixels larger.
type starkness struct {
	on     bool
	plate  units.Color
	spread float32
	color  units.Color
}

// StarkText is the contrast that text is brought to. It is above WCAG's 7, since thin strokes do not fill their pixels.
const StarkText = 9

// DrawStark draws in high contrast: over a solid silhouette of itself, with no glow, grain or soft edge, with all that is dark
// as solid plate, and with text opaque and bright on that. Text in the plate's own colour is left as it is, for key caps.
// It calls draw several times.
func (c *Canvas) DrawStark(s Stark, draw func()) {
	outer := c.stark
	if s.Width > 0 {
		c.stark = starkness{true, s.Plate, (s.Rim + s.Width) * c.Scale, s.Keyline}
		draw()
	}
	c.stark = starkness{true, s.Plate, s.Rim * c.Scale, s.Plate}
	draw()
	c.stark.spread = 0
	draw()
	c.stark = outer
}

// opacity is the canvas's. In high contrast nothing rests half faded.
func (c *Canvas) opacity() float32 {
	if c.stark.on {
		return min(2*c.Opacity, 1)
	}
	return c.Opacity
}

// alphas returns the least and the greatest of a pen's.
func (p *Pen) alphas() (least, most float32) {
	if p.run == (Pt{}) {
		return p.color.A, p.color.A
	}
	return min(p.color.A, p.far.A), max(p.color.A, p.far.A)
}

// faint is the alpha below which a shape is a tint on something else.
const faint = 0.3

func dark(c units.Color) bool { return max(c.R, c.G, c.B) < 0.22 }

// firm turns a shape's pen into the one for this pass, which may draw nothing.
func (s *starkness) firm(p *Pen, stroked bool) {
	least, most := p.alphas()
	switch shade := dark(p.color) && (p.run == Pt{} || dark(p.far)); {
	case p.adds, shade && most < faint, s.spread > 0 && (most < faint/3 || stroked && least < 2*faint):
		*p = Pen{}
	case s.spread > 0:
		*p = Flat(s.color)
	case shade:
		*p = Flat(s.plate)
	case stroked:
		p.color.A, p.far.A = 1.6*p.color.A, 1.6*p.far.A
	}
	p.blur, p.grain, p.lines = 0, 0, 0
}

// silhouette lays the pass's colour under a path, and reports false, so that the path itself is left for the last pass.
func (c *Canvas) silhouette(kind markKind, path []Pt, width float32, pen *Pen) bool {
	spread := c.stark.spread / c.Scale
	switch n := len(path); {
	case n < 2:
	case kind == lineMark:
		beyond := func(end, inner Pt) Pt {
			return end.Add(end.Sub(inner).Mul(spread / max(end.Sub(inner).Length(), 0.01)))
		}
		longer := append(make([]Pt, 0, 32), path...)
		longer[0], longer[n-1] = beyond(path[0], path[1]), beyond(path[n-1], path[n-2])
		c.trace(lineMark, longer, width+2*spread, pen)
	case kind == loopMark:
		c.trace(loopMark, path, width+2*spread, pen)
	default:
		c.trace(fillMark, path, 0, pen)
		c.trace(loopMark, path, 2*spread, pen)
	}
	return false
}

// cushion lays the pass's colour under the pixels between two corners.
func (c *Canvas) cushion(from, to Pt) {
	from, to = from.Sub(c.Origin).Mul(1/c.Scale), to.Sub(c.Origin).Mul(1/c.Scale)
	spread, pen := c.stark.spread/c.Scale, Flat(c.stark.color)
	c.trace(fillMark, B(from.X, from.Y, to.X-from.X, to.Y-from.Y).Inset(-spread).Round(spread+1), 0, &pen)
}

// underlay puts plate beneath a line of text and brightens its type. It reports whether the text is drawn in this pass.
func (c *Canvas) underlay(l *line, origin Pt, t *Type) bool {
	s := &c.stark
	if t.Color.A < 0.1 || l.strokes.Empty() {
		return false
	}
	margin := max(2*c.Scale, 2)
	from, to := origin.Add(pt(l.strokes.Min)).By(-margin, -margin), origin.Add(pt(l.strokes.Max)).By(margin, margin)
	if s.spread > 0 {
		c.cushion(from, to)
		return false
	}
	if t.Color.A, t.swept.A = 1, 1; t.Color != s.plate {
		t.Color, t.swept = vision.Brightened(t.Color, s.plate, StarkText), vision.Brightened(t.swept, s.plate, StarkText)
		pen := Flat(s.plate)
		c.rect(from.round(), to.round(), &pen)
	}
	return true
}

// brighten turns an icon's pen into the one for the last pass. A dark icon is a shadow, or lies on a bright shape.
func (s *starkness) brighten(p *Pen) {
	if _, most := p.alphas(); most >= faint && !p.adds && !dark(p.color) {
		p.color, p.far = vision.Brightened(p.color, s.plate, StarkText), vision.Brightened(p.far, s.plate, StarkText)
		return
	}
	s.firm(p, false)
}

// Artwork runs draw, which keeps its own colours in high contrast. It must lie on a shape, since it has no silhouette.
func (c *Canvas) Artwork(draw func()) {
	if outer := c.stark; outer.spread == 0 {
		c.stark = starkness{}
		draw()
		c.stark = outer
	}
}
