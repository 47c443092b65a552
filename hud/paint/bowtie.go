package paint

import (
	"cmp"
	"strconv"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
)

// A wing runs from its root to its tip in twenty slats, so that 0.2 and 0.55 each end on a whole one.
const (
	wingRoot, wingTip = 27, 147
	wingSlats         = 20
	pulsePeriod       = 800 * units.Millisecond
)

// wing returns the outline of one wing between two shares of its length, grown by a margin.
func wing(side, from, to, margin float32) []ink.Pt {
	edge := func(share, outward float32) (x, half float32) {
		x = geom.Mix(wingRoot, wingTip, share) + outward
		return x * side, 9 + (x-wingRoot)*0.26 + margin
	}
	x0, h0 := edge(from, -min(margin, 4))
	x1, h1 := edge(to, margin)
	return []ink.Pt{{X: x0, Y: -h0}, {X: x1, Y: -h1}, {X: x1, Y: h1}, {X: x0, Y: h0}}
}

func (f *frame) exposureColor(e engine.Exposure) units.Color {
	switch e {
	case engine.Lit:
		return f.means("light", "lit", lighter(f.theme.Warning, 0.85))
	case engine.Dim:
		return f.means("light", "dim", f.theme.Warning)
	}
	return f.means("light", "dark", f.theme.Muted)
}

func bowTie(f *frame) {
	g := f.m.Light
	fill := cmp.Or(f.tween(g.Wings), g.Fill())
	color := f.exposureColor(g.Exposure()) // only the wings ease, so that no frame shows two states
	pulse := f.tween(g.Pulse)
	pitch := (wingTip - wingRoot) / wingSlats * f.Scale // in pixels; only a whole number makes the slats look even
	centre, size := f.Snap(f.box.Mid().By(0, f.by(0, -10))), min(max(geom.Floor(pitch+0.4), 1)/pitch, 1.1)
	wings := size
	if f.compact { // the wings are smaller, and the words go beneath them
		size, wings = 1, max(geom.Floor(pitch*0.7), min(pitch*0.7, 1))/pitch
	}
	f.Within(centre, wings, 1, func() {
		for _, side := range [...]float32{-1, 1} {
			f.wingFrame(side, pulse, color)
			f.wingFill(side, fill, pulse, color)
		}
		f.knot(g.Fill(), color)
	})
	f.Within(centre, size, 1, func() {
		f.Text(caps(string(g.Exposure())), ink.P(f.by(0, -52), 55), f.font(24).In(lighter(color, 0.2)).Spaced(3).Centred())
		if f.m.Hero.Present {
			lux := strconv.FormatFloat((g.Lux / 10 * 10).Float(), 'f', 2, 32) // rounded down, so that it never reads as the next state
			if g.Lux >= 100*units.One {
				lux = figure(int(g.Lux / units.One))
			}
			f.Text(lux, ink.P(f.by(0, 52), f.by(-36, 55)), f.font(24).In(color).Centred())
		}
	})
}

func (f *frame) wingFrame(side, pulse float32, rim units.Color) {
	outline := wing(side, 0, 1, 5)
	root, tip := ink.P(side*wingRoot, 0), ink.P(side*wingTip, 0)
	f.Fill(outline, ink.Flat(f.theme.Panel.Fade(0.8)).Soft(5))
	f.Loop(outline, 1.5, ink.Ramp(root, rim.Fade(0.35), tip, rim.Fade(0.8)))
	bracket := []ink.Pt{outline[1].By(-16*side, 4), outline[1], outline[2], outline[2].By(-16*side, -4)}
	f.Line(2, ink.Flat(rim.Fade(0.22)).Glow(8), bracket...)
	f.Line(3, ink.Flat(rim), bracket...)

	echo := f.phase(pulsePeriod)
	if pulse > 0 {
		ring := wing(side, 0.45, 1, 6+12*echo*(2-echo))
		color := f.theme.Warning.Mix(rim, 1-echo).Fade(pulse * (1 - echo*echo))
		f.Line(2.5, ink.Ramp(ring[0], color.Fade(0), ink.P(ring[1].X, ring[0].Y), color), ring...)
	}
}

func (f *frame) wingFill(side, fill, pulse float32, color units.Color) {
	throb, lit := pulse*f.beat(pulsePeriod), wing(side, 0, fill, 0)
	root, tip := ink.P(side*wingRoot, 0), ink.P(side*wingTip, 0)
	f.Fill(wing(side, 0, 1, 0), ink.Flat(color.Fade(0.17)))
	f.Fill(lit, ink.Flat(color.Fade(0.14+0.14*fill+0.3*throb)).Glow(9+9*fill))
	f.Fill(lit, ink.Ramp(root, color, tip, color.Mix(f.theme.Warning, 0.35*(pulse-throb))))
	for i := 1; i < wingSlats; i++ {
		gap := wing(side, float32(i)/wingSlats, 1, 0)[0]
		f.Rect(ink.B(gap.X-1, gap.Y-1, 2, 2-2*gap.Y), ink.Flat(f.theme.Panel.Fade(0.78-0.35*throb)))
	}
}

// knot is a moon in the dark, a half disc in dim light and a sun when lit.
func (f *frame) knot(fill float32, color units.Color) {
	var centre ink.Pt
	flat := ink.Flat(color)
	f.Disc(centre, 21, ink.Flat(f.theme.Panel.Fade(0.92)).Soft(5))
	f.Loop(ink.Circle(centre, 20), 2, ink.Flat(color))
	if ripple := f.since(f.m.Light.State.Changed, 0.6); ripple < 1 {
		f.Loop(ink.Circle(centre, 21+16*ripple), 2, ink.Flat(color.Fade(1-ripple)))
	}
	sun := geom.Smooth(0.6, 1, fill)
	radius, terminator := 12-5*sun, geom.Mix(-0.35, 0, geom.Smooth(0.2, 0.55, fill))+sun
	const steps = 10
	shape := ink.Arc(centre, radius, fullTurn/2, fullTurn)
	for i := 1; i < steps; i++ {
		p := ink.Dial(fullTurn/2*float32(i)/steps, radius)
		shape = append(shape, ink.P(p.X*terminator, p.Y))
	}
	for i := range shape {
		shape[i] = shape[i].Turned(-0.6 * geom.Smooth(0.55, 0.2, fill))
	}
	f.Fill(shape, flat)
	f.Loop(ink.Circle(centre, radius-0.5), 1.2, ink.Flat(color.Fade(geom.Smooth(0.2, 0.55, fill))))
	for i := 0; i < 8 && sun > 0; i++ {
		angle := fullTurn * float32(i) / 8
		f.Line(2, ink.Flat(color.Fade(sun)), ink.Dial(angle, 10.5), ink.Dial(angle, 10.5+3.5*sun))
	}
}
