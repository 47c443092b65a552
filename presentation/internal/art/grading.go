package art

import (
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// Grading is an entry of the grades section.
type Grading struct {
	content.Entry
	Change
}

// Change is what a grade does to a picture that its look has already graded.
type Change struct {
	Exposure   float32     `key:"exposure" default:"1" range:"0.01..20" help:"Multiplies all light."`
	Contrast   float32     `key:"contrast" default:"1" range:"0.2..4" help:"The slope of the tones about the look's own middle grey, so that night stays readable."`
	Saturation float32     `key:"saturation" default:"1" range:"0..3" help:"0 is grey."`
	Reds       float32     `key:"reds" range:"0..1" help:"How much strong reds, such as blood and fire, keep their colour when the rest loses it."`
	Shadows    units.Color `key:"shadows" default:"#ffffff" help:"The hue of the dark tones. Its brightness does not count."`
	Highlights units.Color `key:"highlights" default:"#ffffff" help:"The hue of the light tones, likewise."`
	Edges      units.Color `key:"edges" default:"#00000000" help:"What the corners are stained with; alpha is how much."`
	Bloom      float32     `key:"bloom" range:"-4..4" help:"Added to the look's."`
	Vignette   float32     `key:"vignette" range:"-1..1" help:"Added to the look's."`
}

// Unchanged returns the Change that does nothing.
func Unchanged() Change {
	white := units.Color{R: 1, G: 1, B: 1, A: 1}
	return Change{Exposure: 1, Contrast: 1, Saturation: 1, Shadows: white, Highlights: white}
}

// With returns the change with a share of another on top. Their order does not matter.
func (c Change) With(other Change, share float32) Change {
	if share <= 0 {
		return c
	}
	tinted := func(a, b units.Color) units.Color {
		return units.Color{R: a.R * geom.Mix(1, b.R, share), G: a.G * geom.Mix(1, b.G, share), B: a.B * geom.Mix(1, b.B, share), A: 1}
	}
	c.Exposure *= geom.Mix(1, other.Exposure, share)
	c.Contrast *= geom.Mix(1, other.Contrast, share)
	c.Saturation *= geom.Mix(1, other.Saturation, share)
	c.Shadows, c.Highlights = tinted(c.Shadows, other.Shadows), tinted(c.Highlights, other.Highlights)
	if added := other.Edges.A * share; added > 0 {
		sum := added + c.Edges.A
		c.Edges = c.Edges.Mix(other.Edges, added/sum)
		c.Edges.A = min(sum, 1)
	}
	c.Reds, c.Bloom, c.Vignette = max(c.Reds, other.Reds*share), c.Bloom+other.Bloom*share, c.Vignette+other.Vignette*share
	return c
}
