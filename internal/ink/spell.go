package ink

import "cmp"

// Letter is how one glyph of a line is drawn: moved from its place, and with a pen.
type Letter struct {
	Moved Pt
	Pen   Pen
}

// Spell is Text with each glyph drawn as dress says, which is told its number and how far along the line it stands,
// from 0 to 1. The Type's colours are not used, and a Watch is told of the faintest letter's.
func (c *Canvas) Spell(text string, at Pt, t Type, dress func(i int, along float32) Letter) {
	l := c.line(text, &t)
	if l.apart == nil {
		for _, g := range l.glyphs {
			one := &line{serial: c.Serial()}
			one.add(g.sprite, g.at, g.shadowed)
			l.apart = append(l.apart, one)
		}
	}
	origin := c.pixel(at.By(-l.width/c.Scale*t.Align, 0)).round()
	var placed []glyph // if it is watched
	t.Color.A = 1
	for i, one := range l.apart {
		letter := dress(i, float32(one.bounds.Min.X+one.bounds.Max.X)/2/max(l.width, 1))
		moved := letter.Moved.Mul(c.Scale).round()
		if c.write(textMark, one, origin.Add(moved), letter.Pen) && c.Watch != nil {
			placed = append(placed, glyph{sprite: one.glyphs[0].sprite, at: one.glyphs[0].at.Add(moved)})
		}
		if letter.Pen.color.A <= t.Color.A {
			t.Color = letter.Pen.color
		}
	}
	if placed != nil {
		c.Watch(c.writing(l.text, t, placed, origin))
	}
}

// CapHeight returns how tall the capitals of a Type are.
func (c *Canvas) CapHeight(t Type) float32 {
	t.Room = 0
	return -float32(c.line("H", &t).strokes.Min.Y) / c.Scale
}

// LeastSize returns the size at which a built-in face is 18 high, from its ascenders to its descenders.
func (c *Canvas) LeastSize(font string) float32 {
	return cmp.Or(map[string]float32{Vector: 24, "typewriter": 21}[c.font(font).face], 20)
}

// Crisp returns a Type at the nearest size, no larger, at which a bitmap font's dots are whole pixels.
func (c *Canvas) Crisp(t Type) Type {
	if f := c.font(t.Font); f.own == nil && f.face == Pixel {
		if dots := int(t.Size * c.Scale / bitmapSize); dots >= 2 {
			t.Size = float32(dots*bitmapSize) / c.Scale
		}
	}
	return t
}
