package ink

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/hud/internal/prose"
	"github.com/v4preview/v4preview/internal/units"
)

// Type is how a line of text is set. Glyphs are made anew for each size, so a size should not be animated.
type Type struct {
	Font     string
	Size     float32
	Color    units.Color
	Tracking float32     // added between characters
	Align    float32     // the share of the line that lies left of its point
	Room     float32     // the width that a longer line is cut to, with an ellipsis; 0 for any
	Shadow   units.Color // beneath it; Vector and Pixel have their own
}

// In returns the type in another colour.
func (t Type) In(color units.Color) Type {
	t.Color = color
	return t
}

// Spaced returns the type with other tracking.
func (t Type) Spaced(tracking float32) Type {
	t.Tracking = tracking
	return t
}

// Centred returns the type centred on its point.
func (t Type) Centred() Type {
	t.Align = 0.5
	return t
}

// Right returns the type ending at its point.
func (t Type) Right() Type {
	t.Align = 1
	return t
}

// Fit returns the type cut to a width.
func (t Type) Fit(room float32) Type {
	t.Room = room
	return t
}

type stamp struct {
	image *ebiten.Image
	at    Pt
	color units.Color
}

// Measure returns the width that Text would give a line.
func (c *Canvas) Measure(line string, t Type) float32 {
	set := func(line string) float32 { return c.set(line, t.Font, t.Size*c.Scale, t.Tracking*c.Scale) / c.Scale }
	if t.Room == 0 {
		return set(line)
	}
	line = prose.Clean(prose.Shorten(line, int(4*t.Room/t.Size)+2)) // no row of characters is narrower
	width := set(line)
	for columns := prose.Columns(line); width > t.Room && columns > 1; {
		columns = max(min(columns-1, int(float32(columns)*t.Room/width)+1), 1)
		width = set(prose.Shorten(line, columns))
	}
	return width
}

// Text draws a line from a point on its baseline, and returns its width. Give users' text a Room.
func (c *Canvas) Text(line string, at Pt, t Type) float32 {
	width := c.Measure(line, t)
	origin := c.pixel(at.By(-width*t.Align, 0)).round()
	if shadow := t.Shadow.Fade(t.Color.A * c.Opacity); shadow.A > 0 {
		drop := whole(max(c.Scale*1.2, 1))
		for _, g := range c.glyphs {
			if !g.shadowed {
				c.stamps = append(c.stamps, stamp{g.image, origin.Add(g.at).round().By(drop, drop), shadow})
			}
		}
	}
	for _, g := range c.glyphs {
		c.stamps = append(c.stamps, stamp{g.image, origin.Add(g.at).round(), t.Color.Fade(c.Opacity)})
	}
	return width
}

func (t *typesetter) flushText(dst *ebiten.Image) {
	for _, s := range t.stamps {
		var op ebiten.DrawImageOptions
		op.GeoM.Translate(float64(s.at.X), float64(s.at.Y))
		op.ColorScale.Scale(s.color.R*s.color.A, s.color.G*s.color.A, s.color.B*s.color.A, s.color.A)
		dst.DrawImage(s.image, &op)
	}
	t.stamps = t.stamps[:0]
}
