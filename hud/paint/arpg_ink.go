package paint

import (
	"slices"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
)

// brush lays ink along a box: loaded at the left, and running dry into bristles at the right.
func (f *frame) brush(b ink.Box, s seed.Seed) {
	const steps, bristles = 22, 6
	if f.stark() { // the same stroke, cut as a seal is
		b = b.Pad(4, b.H*0.08)
		f.Fill([]ink.Pt{b.At(0, 0.5), b.At(0, 0).By(b.H*0.3, 0), b.At(1, 0), b.At(1, 1).By(-min(b.H*0.6, b.W*0.1), 0), b.At(0, 1).By(b.H*0.3, 0)}, ink.Flat(f.theme.Panel))
		return
	}
	dry := min(b.W*0.2, 70)
	upper, lower := make([]ink.Pt, 0, 2*(steps+1+bristles)), make([]ink.Pt, 0, steps+1)
	for i := range steps + 1 {
		t := float32(i) / steps
		x, half := b.X+(b.W-dry)*t*(0.3+0.7*t), b.H*(0.46-0.07*t)*min(0.45+9*t, 1)
		upper = append(upper, ink.P(x, b.Mid().Y-half+chance(s, i)*b.H*0.04))
		lower = append(lower, ink.P(x, b.Mid().Y+half+chance(s, -1-i)*b.H*0.04))
	}
	for i := range bristles {
		y := b.Y + b.H*(0.11+0.78*(float32(i)+0.5)/bristles)
		tip := b.X + b.W - dry*0.35*(1+chance(s, 100+i))
		upper = append(upper, ink.P(tip, y), ink.P(b.X+b.W-dry*(0.85+0.1*chance(s, 200+i)), y+b.H*0.39/bristles))
	}
	slices.Reverse(lower)
	f.Fill(append(upper, lower...), ink.Flat(f.theme.Panel.Fade(0.9)))
}

// enso is a ring of ink drawn in one turn of the brush, around a dark disc.
func (f *frame) enso(centre ink.Pt, radius float32, s seed.Seed) {
	const steps = 36
	if f.stark() {
		f.Disc(centre, radius*0.86, ink.Flat(f.theme.Panel))
		return
	}
	outer, inner := make([]ink.Pt, 0, 2*(steps+1)), make([]ink.Pt, 0, steps+1)
	start := chance(s, 0) * 3
	for i := range steps + 1 {
		t := float32(i) / steps
		angle, weight := start+t*5.9, radius*0.2*(1-t*t)*min(0.5+10*t, 1)
		outer = append(outer, centre.Add(ink.Dial(angle, radius*0.82+weight*(0.9+0.08*chance(s, i)))))
		inner = append(inner, centre.Add(ink.Dial(angle, radius*0.74)))
	}
	slices.Reverse(inner)
	f.Fill(append(outer, inner...), ink.Flat(f.theme.Panel.Fade(0.9)))
	f.Disc(centre, radius*0.79, ink.Flat(f.theme.Panel.Fade(0.92)))
}

// gilt is gold leaf lit from the top of a box.
func (f *frame) gilt(b ink.Box) ink.Pen {
	return ink.Down(b, lighter(f.theme.Accent, 0.45), darker(f.theme.Accent, 0.25)).Grain(0.15)
}

// inlay is a meter of pigment over a gilt rule that ends in a lozenge.
func (f *frame) inlay(b ink.Box, fill, lag float32, color units.Color) {
	f.spotBar(b, fill, color)
	f.Rect(b, ink.Flat(color.Fade(0.16)))
	f.Rect(b.Part(lag), ink.Flat(f.theme.Text.Fade(0.85)))
	f.Rect(b.Part(fill), ink.Down(b, lighter(color, 0.2), darker(color, 0.12)).Grain(0.18))
	f.Rect(ink.B(b.X, b.Y+b.H+1, b.W, 1.5), ink.Flat(f.theme.Accent))
	end := b.At(1, 0.5).By(5, 1)
	f.Fill(ink.Diamond(end, b.H/2+2), f.gilt(b))
	f.Fill(ink.Diamond(end, b.H/4), ink.Flat(f.theme.Panel))
}

// spindle is posture: it fills from its middle, and reddens toward breaking.
func (f *frame) spindle(centre ink.Pt, reach, height, level float32) {
	outline := func(reach, half float32) []ink.Pt {
		point := min(half*2, reach)
		return []ink.Pt{
			centre.By(-reach, 0), centre.By(point-reach, -half), centre.By(reach-point, -half),
			centre.By(reach, 0), centre.By(reach-point, half), centre.By(point-reach, half),
		}
	}
	color, b := f.theme.Warning.Mix(f.theme.Danger, geom.Smooth(0.55, 1, level)), ink.B(0, centre.Y-height/2, 0, height)
	f.Fill(outline(reach+8, height/2+3), ink.Flat(f.theme.Panel.Fade(0.85)))
	f.Loop(outline(reach+8, height/2+3), 1.2, ink.Flat(f.theme.Accent))
	f.Fill(outline(reach*level, height/2), ink.Down(b, lighter(color, 0.35), color))
	f.Fill(ink.Diamond(centre, height+3), ink.Flat(f.theme.Panel))
	f.Fill(ink.Diamond(centre, height), f.gilt(b))
}
