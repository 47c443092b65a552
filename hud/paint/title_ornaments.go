package paint

import (
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
)

// fading fills a box with a colour that is strongest where the title is aligned, and dies away from there.
func (t *titler) fading(b ink.Box, color units.Color, solid, lines float32) {
	left, right := b.W*t.align*(1-solid), b.W*(1-t.align)*(1-solid)
	head, tail := ink.B(b.X, b.Y, left, b.H), ink.B(b.X+b.W-right, b.Y, right, b.H)
	t.Rect(head, ink.Across(head, color.Fade(0), color).Lined(lines))
	t.Rect(ink.B(b.X+left, b.Y, b.W-left-right, b.H), ink.Flat(color).Lined(lines))
	t.Rect(tail, ink.Across(tail, color, color.Fade(0)).Lined(lines))
}

// ruleTicked is a sight's scale.
func ruleTicked(t *titler, b ink.Box) {
	const ticks = 24
	t.Rect(ink.B(b.X, b.Y-1, b.W, 2), ink.Flat(t.color.Fade(0.85)))
	for i := range ticks + 1 {
		height := float32(5)
		if i%6 == 0 {
			height = 10
		}
		t.Rect(ink.B(b.X+(b.W-2)*float32(i)/ticks, b.Y-height, 2, height), ink.Flat(t.color.Fade(0.6)))
	}
	t.Rect(t.spread(ink.B(b.X, b.Y-2, b.W, 5), 1.0/6), ink.Flat(t.trim))
}

// ruleTrace is a scope's line, with one pulse on it.
func ruleTrace(t *titler, b ink.Box) {
	pulse, wide := b.At(0.78-0.56*t.align*t.align*t.align, 0), min(b.W/80, 7)
	path := []ink.Pt{b.At(0, 0), pulse.By(-4*wide, 0), pulse.By(-2*wide, -13), pulse.By(wide, 13), pulse.By(3*wide, 0), b.At(1, 0)}
	t.Line(2, ink.Flat(t.trim.Fade(0.2)).Glow(14), b.At(0, 0), b.At(1, 0))
	t.Line(2.5, ink.Flat(t.trim), path...)
	t.Disc(b.At(1, 0), 4.5, ink.Flat(t.color).Glow(7))
}

func ruleDouble(t *titler, b ink.Box) {
	t.Rect(ink.B(b.X, b.Y-5, b.W, 5), ink.Across(b, lighter(t.trim, 0.25), t.trim).Grain(0.3))
	t.Rect(ink.B(b.X, b.Y+4, b.W, 1.5), ink.Flat(lighter(t.trim, 0.25)))
}

func ruleTapered(t *titler, b ink.Box) {
	boss := b.At(t.align, 0).By((0.5-t.align)*20, 0)
	for _, end := range [...]ink.Pt{b.At(0, 0), b.At(1, 0)} {
		if run := end.X - boss.X; run*run > 900 {
			start := boss.By(min(max(run, -20), 20), 0)
			t.Fill([]ink.Pt{start.By(0, -2.5), end, start.By(0, 2.5)}, ink.Ramp(start, lighter(t.trim, 0.35), end, t.trim))
		}
	}
	t.Fill(ink.Diamond(boss, 6), ink.Flat(t.theme.Danger))
	t.Loop(ink.Diamond(boss, 11), 2, ink.Flat(lighter(t.trim, 0.3)))
}

func ruleSegmented(t *titler, b ink.Box) {
	const segments = 5
	t.Line(2, ink.Flat(t.trim.Fade(0.25)).Glow(16), b.At(0, 0), b.At(1, 0))
	t.Rect(ink.B(b.X, b.Y-4, b.W, 2), ink.Flat(t.trim))
	strip := t.spread(ink.B(b.X, b.Y+1, b.W, 7), 0.36)
	for i := range segments {
		t.Fill(slanted(strip.Cell(i, segments, strip.W/40), 0.8), ink.Flat(lighter(t.trim, 0.3)))
	}
}

func ruleDotted(t *titler, b ink.Box) {
	const pitch = 18
	colors, n := [...]units.Color{t.theme.Danger, t.trim, t.theme.Good, t.theme.Ally}, int(b.W/pitch)
	for i := range n {
		dot := ink.B(b.X+(b.W-float32(n)*pitch)*t.align+float32(i)*pitch, b.Y, 12, 8)
		t.Rect(dot.By(3, 3), ink.Flat(t.theme.Panel))
		t.Rect(dot, ink.Flat(colors[(i/3+int(t.Age*4))%len(colors)]))
	}
}

func flankBracket(t *titler, side, height float32) {
	for _, way := range [...]float32{-1, 1} {
		corner := ink.P(side*22, way*(height/2+12))
		t.Line(3, ink.Flat(t.trim), corner.By(-side*22, 0), corner, corner.By(0, -way*22))
	}
}

func flankSight(t *titler, side, _ float32) {
	at := ink.P(side*20, 0)
	t.Loop(ink.Circle(at, 11), 2, ink.Flat(t.trim))
	t.Disc(at, 3, ink.Flat(t.trim).Glow(8))
	for i := range 4 {
		angle := fullTurn * float32(i) / 4
		t.Line(2, ink.Flat(t.trim), at.Add(ink.Dial(angle, 11)), at.Add(ink.Dial(angle, 18)))
	}
}

func flankStar(t *titler, side, _ float32) {
	points := make([]ink.Pt, 10)
	for i := range points {
		points[i] = ink.Dial(fullTurn*float32(i)/10, 21-12.5*float32(i%2)).By(side*17, 0)
	}
	t.Fill(points, ink.Ramp(ink.P(0, -20), lighter(t.trim, 0.4), ink.P(0, 20), t.trim))
}

func flankLozenge(t *titler, side, _ float32) {
	gold := ink.Flat(lighter(t.trim, 0.2))
	t.Loop(ink.Diamond(ink.P(side*12, 0), 13), 2, gold)
	t.Fill(ink.Diamond(ink.P(side*12, 0), 6), ink.Flat(t.theme.Danger))
	t.Fill(ink.Diamond(ink.P(side*33, 0), 5), gold)
}

func flankChevrons(t *titler, side, height float32) {
	half := min(height*0.36, 34)
	for i := range 3 {
		x := side * float32(i) * 12
		t.Line(5, ink.Flat(t.trim.Fade(1-0.3*float32(i))), ink.P(x+side*13, -half), ink.P(x, 0), ink.P(x+side*13, half))
	}
}

func flankArrow(t *titler, side, _ float32) {
	for i := range 4 {
		height := 10 + 16*float32(i)
		column := ink.B(side*(6+8*float32(i))-4, -height/2, 8.5, height)
		t.Rect(column.By(0, 5), ink.Flat(t.theme.Panel))
		t.Rect(column, ink.Flat(t.theme.Ally))
	}
}

func bandSmoked(t *titler, b ink.Box) {
	t.fading(b, t.dark().Fade(min(t.Shade*1.3, 1)), 0.45, t.manner.lines)
	for _, y := range [...]float32{0, 1} {
		t.fading(ink.B(b.X, b.Y+y*(b.H-2), b.W, 2), t.trim, 0.1, 0)
	}
}

// bandBrushed is a stroke of ink over one of the theme's red.
func bandBrushed(t *titler, b ink.Box) {
	theme := *t.theme
	t.theme = &theme
	theme.Panel = darker(theme.Danger, 0.25).Fade(min(t.Shade*1.5, 1))
	t.brush(ink.B(b.X+b.W*0.2, b.Y+b.H*0.55, b.W*0.76, b.H*0.52), seed.Seed(2))
	theme.Panel = t.themed(t.Theme).Panel.Fade(min(t.Shade*1.5, 1))
	t.brush(ink.B(b.X+b.W*0.06, b.Y-b.H*0.1, b.W*0.86, b.H*1.14), seed.Seed(3))
	t.theme = t.themed(t.Theme)
}

// bandStepped is rows of uneven length, between lines of the theme's red.
func bandStepped(t *titler, b ink.Box) {
	const rows = 9
	for i := range rows {
		cut := 24 * float32(2+(i*5)%4)
		t.Rect(ink.B(b.X+cut, b.Y+b.H*float32(i)/rows, b.W-2*cut, b.H/rows), ink.Flat(t.theme.Panel.Fade(min(t.Shade*1.35, 1))))
	}
	for _, y := range [...]float32{0, 1} {
		t.Rect(ink.B(b.X+48, b.Y+y*b.H-4, b.W-96, 8), ink.Flat(t.theme.Danger))
	}
}
