package ink

import (
	"github.com/v4preview/v4preview/internal/prose"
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

	swept units.Color
	sweep float32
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

// Swept returns the type in another colour for a distance from the start of its line. The glyph there has both.
func (t Type) Swept(color units.Color, distance float32) Type {
	t.swept, t.sweep = color, distance
	return t
}

// Measure returns the width that Text would give a line.
func (c *Canvas) Measure(text string, t Type) float32 { return c.line(text, &t).width / c.Scale }

// Text draws a line from a point on its baseline, and returns its width. Give users' text a Room.
func (c *Canvas) Text(text string, at Pt, t Type) float32 {
	l := c.line(text, &t)
	width := l.width / c.Scale
	origin := c.pixel(at.By(-width*t.Align, 0)).round()
	if c.stark.on && !c.underlay(l, origin, &t) {
		return width
	}
	if l.needsShadow {
		drop := whole(max(c.Scale*1.2, 1))
		c.write(shadowMark, l, origin.By(drop, drop), Flat(t.Shadow.Fade(t.Color.A)))
	}
	pen := Flat(t.Color)
	if edge := at.By(t.sweep-width*t.Align, 0); t.sweep > 0 {
		pen = Ramp(edge.By(-t.Size/3, 0), t.swept, edge.By(t.Size/3, 0), t.Color)
	}
	if c.write(textMark, l, origin, pen) && c.Watch != nil {
		c.Watch(c.writing(l.text, t, l.glyphs, origin))
	}
	return width
}

// write holds a line back until Flush, and reports whether any of it will be seen.
func (c *Canvas) write(kind markKind, l *line, origin Pt, pen Pen) bool {
	m := mark{kind: kind, line: l, at: origin}
	if len(l.glyphs) == 0 || !c.dip(&m.tint, &pen) || !c.bound(&m, origin.Add(pt(l.bounds.Min)), origin.Add(pt(l.bounds.Max)), 0) {
		return false
	}
	c.words = append(c.words, m)
	return true
}

// line returns a text as it is set at the canvas's scale, which it does only the first time.
func (c *Canvas) line(text string, t *Type) *line {
	size, tracking, room := t.Size*c.Scale, t.Tracking*c.Scale, t.Room*c.Scale
	key := lineKey{text, c.font(t.Font), [...]uint32{bits(size), bits(tracking), bits(room)}}
	if l := c.lines[key]; l != nil {
		return l
	}
	set := func(text string) *line { return c.set(text, key.font, size, tracking) }
	if room != 0 {
		text = prose.Clean(prose.Shorten(text, int(4*room/size)+2)) // no row of characters is narrower
	}
	l := set(text)
	for columns := prose.Columns(text); room != 0 && l.width > room && columns > 1; {
		columns = max(min(columns-1, int(float32(columns)*room/l.width)+1), 1)
		l = set(prose.Shorten(text, columns))
	}
	l.serial = c.Serial()
	remember(c.lines, key, l)
	return l
}
