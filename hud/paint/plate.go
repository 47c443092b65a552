package paint

import (
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
)

// generalManner is how the general widgets are drawn under one of a theme's frames.
type generalManner struct {
	plate  func(f *frame, b ink.Box)
	dial   func(f *frame, centre ink.Pt, radius float32) // the plate behind a ring
	margin float32                                       // that the plate needs at each end
	sheen  float32                                       // how much lighter a fill is at its top
	lines  float32                                       // how dark its scan lines are
	inked  bool                                          // whether the plate is light, so that nothing on it needs a shadow
}

func generalMannerOf(frame string) generalManner {
	switch frame {
	case "fade":
		return generalManner{plate: plateFade, dial: plateFadeDial, margin: 20, lines: 0.3}
	case "paper":
		return generalManner{plate: platePaper, dial: platePaperDial, margin: 26, inked: true}
	case "gilt":
		return generalManner{plate: plateGilt, dial: plateGiltDial, margin: 34, sheen: 0.25}
	case "steel":
		return generalManner{plate: plateSteel, dial: plateSteelDial, margin: 22, sheen: 0.45, lines: 0.2}
	case "pixel":
		return generalManner{plate: platePixel, dial: platePixelDial, margin: 22}
	case "none":
		return generalManner{margin: 6}
	}
	return generalManner{plate: plateGlass, dial: plateGlassDial, margin: 20}
}

// plateGlass is smoked glass under a fine rule, with a tick at each lower corner.
func plateGlass(f *frame, b ink.Box) {
	rule := ink.Flat(f.theme.Text.Fade(0.85))
	f.Rect(b, ink.Down(b, f.theme.Panel.Fade(0.6), f.theme.Panel.Fade(0.42)))
	f.Rect(ink.B(b.X, b.Y, b.W, 1.5), rule)
	for _, x := range [...]float32{0, 1} {
		f.Rect(ink.B(b.X+x*(b.W-12), b.Y+b.H-1.5, 12, 1.5), rule)
		f.Rect(ink.B(b.X+x*(b.W-1.5), b.Y+b.H-12, 1.5, 12), rule)
	}
}

func plateGlassDial(f *frame, centre ink.Pt, radius float32) {
	f.Disc(centre, radius-5, ink.Flat(f.theme.Panel.Fade(0.55)))
	f.Loop(ink.Circle(centre, radius-5), 1.5, ink.Flat(f.theme.Text.Fade(0.85)))
	for i := range 4 {
		angle := fullTurn * float32(i) / 4
		f.Line(2, ink.Flat(f.theme.Text), centre.Add(ink.Dial(angle, radius-5)), centre.Add(ink.Dial(angle, radius)))
	}
}

// plateFade is a scan-lined shade that dies away from a bright edge.
func plateFade(f *frame, b ink.Box) {
	shade := f.theme.Panel.Mix(f.theme.Accent, 0.04).Fade(0.78)
	tail := ink.B(b.X+b.W*0.6, b.Y, b.W*0.4, b.H)
	f.Rect(b.Part(0.6), ink.Flat(shade).Lined(0.5))
	f.Rect(tail, ink.Across(tail, shade, shade.Fade(0.25)).Lined(0.5))
	f.Rect(ink.B(b.X, b.Y, 3, b.H), ink.Flat(f.theme.Accent))
}

func plateFadeDial(f *frame, centre ink.Pt, radius float32) {
	f.Disc(centre, radius-8, ink.Flat(f.theme.Panel.Mix(f.theme.Accent, 0.04).Fade(0.78)).Soft(7).Lined(0.5))
	for _, side := range [...]float32{0.25, 0.75} {
		f.Line(2, ink.Flat(f.theme.Accent), ink.Arc(centre, radius-3, fullTurn*(side-0.08), fullTurn*(side+0.08))...)
	}
}

// platePaper is a card in a brass rim, held by two rivets.
func platePaper(f *frame, b ink.Box) {
	t, card := f.theme, ink.B(b.X+2, b.Y+1, b.W-6, b.H-6)
	f.Fill(card.Inset(2).By(2, 3).Round(5), ink.Flat(black(0.5)).Soft(3))
	f.Fill(card.Round(6), ink.Down(card, lighter(t.Accent, 0.35), darker(t.Accent, 0.35)))
	f.Fill(card.Inset(3).Round(4), ink.Down(card, lighter(t.Panel, 0.15), darker(t.Panel, 0.1)).Grain(0.07))
	f.Loop(card.Inset(3).Round(4), 1, ink.Flat(darker(t.Accent, 0.55).Fade(0.8)))
	for _, at := range [...]ink.Pt{card.At(0, 0.5).By(12, 0), card.At(1, 0.5).By(-12, 0)} {
		f.Disc(at, 4, ink.Flat(darker(t.Accent, 0.45)))
		f.Disc(at.By(-0.6, -0.6), 2.8, ink.Flat(lighter(t.Accent, 0.3)))
	}
}

func platePaperDial(f *frame, centre ink.Pt, radius float32) {
	t, around := f.theme, ink.B(centre.X-radius, centre.Y-radius, 2*radius, 2*radius)
	f.Disc(centre.By(1.5, 2), radius-6, ink.Flat(black(0.5)).Soft(3))
	f.Disc(centre, radius-3, ink.Down(around, lighter(t.Accent, 0.4), darker(t.Accent, 0.4)))
	f.Disc(centre, radius-8, ink.Down(around, lighter(t.Panel, 0.15), darker(t.Panel, 0.1)).Grain(0.07))
	f.Loop(ink.Circle(centre, radius-8), 1, ink.Flat(darker(t.Accent, 0.55)))
}

// plateGilt is a lacquer cartouche with pointed ends, edged in gold.
func plateGilt(f *frame, b ink.Box) {
	t := f.theme
	edge := func(b ink.Box) [6]ink.Pt {
		point := min(b.H*0.22, 18)
		return [...]ink.Pt{b.At(0, 0.5), b.At(0, 0).By(point, 0), b.At(1, 0).By(-point, 0), b.At(1, 0.5), b.At(1, 1).By(-point, 0), b.At(0, 1).By(point, 0)}
	}
	b = ink.B(b.X+6, b.Y+1, b.W-12, b.H-2)
	outer, inner := edge(b), edge(b.Inset(4.5))
	f.Fill(outer[:], ink.Down(b, t.Panel.Mix(t.Danger, 0.1).Fade(0.86), t.Panel.Fade(0.9)).Grain(0.2))
	f.Loop(outer[:], 1.5, ink.Down(b, lighter(t.Accent, 0.3), darker(t.Accent, 0.3)))
	f.Loop(inner[:], 1, ink.Flat(t.Accent.Fade(0.3)))
	f.Fill(ink.Diamond(outer[0], 5.5), ink.Flat(t.Accent))
	f.Fill(ink.Diamond(outer[3], 5.5), ink.Flat(t.Accent))
}

func plateGiltDial(f *frame, centre ink.Pt, radius float32) {
	t := f.theme
	f.Disc(centre, radius-6, ink.Flat(t.Panel.Mix(t.Danger, 0.06).Fade(0.88)).Grain(0.2))
	f.Loop(ink.Circle(centre, radius-6), 1.5, ink.Ramp(centre.By(0, -radius), lighter(t.Accent, 0.3), centre.By(0, radius), darker(t.Accent, 0.3)))
	for i := range 4 {
		f.Fill(ink.Diamond(centre.Add(ink.Dial(fullTurn*float32(i)/4, radius-6)), 5), ink.Flat(t.Accent))
	}
}

// plateSteel is a screen sunk in a bevelled housing.
func plateSteel(f *frame, b ink.Box) {
	t := f.theme
	steel, screen := t.Panel.Mix(t.Muted, 0.42), b.Inset(min(7, b.H/9))
	f.Fill(b.Cut(12, 3), ink.Flat(darker(t.Panel, 0.6)))
	f.Fill(b.Inset(1.5).Cut(11, 2), ink.Down(b, lighter(steel, 0.12), darker(steel, 0.5)).Grain(0.08))
	f.Fill(screen.Cut(8, 2), ink.Down(b, darker(t.Panel, 0.3), t.Panel.Mix(t.Accent, 0.1)).Lined(0.25))
	f.Loop(screen.Cut(8, 2), 1.5, ink.Flat(t.Accent.Fade(0.4)))
}

func plateSteelDial(f *frame, centre ink.Pt, radius float32) {
	t, b := f.theme, ink.B(centre.X-radius, centre.Y-radius, 2*radius, 2*radius)
	steel := t.Panel.Mix(t.Muted, 0.42)
	f.Fill(b.Cut(radius*0.5), ink.Flat(darker(t.Panel, 0.6)))
	f.Fill(b.Inset(1.5).Cut(radius*0.49), ink.Down(b, lighter(steel, 0.12), darker(steel, 0.5)).Grain(0.08))
	f.Disc(centre, radius-7, ink.Down(b, darker(t.Panel, 0.3), t.Panel.Mix(t.Accent, 0.1)).Lined(0.25))
	f.Loop(ink.Circle(centre, radius-7), 1.5, ink.Flat(t.Accent.Fade(0.4)))
}

// platePixel is a box in a border of square dots, with its corners notched.
func platePixel(f *frame, b ink.Box) {
	const dot = 3
	for i, color := range [...]units.Color{black(1), f.theme.Text, f.theme.Muted, f.theme.Panel} {
		in := b.Inset(float32(i) * dot)
		f.Rect(ink.B(in.X+dot, in.Y, in.W-2*dot, in.H), ink.Flat(color))
		f.Rect(ink.B(in.X, in.Y+dot, in.W, in.H-2*dot), ink.Flat(color))
	}
}

func platePixelDial(f *frame, centre ink.Pt, radius float32) {
	const dot = 4
	for i, color := range [...]units.Color{black(1), f.theme.Text, f.theme.Panel} {
		reach := geom.Floor(radius/dot) - float32(i)
		for y := float32(0); y < reach; y++ {
			half := geom.Floor(geom.Sqrt(reach*reach-(y+0.5)*(y+0.5))+0.5) * dot
			if next := y + 1.5; next < reach && geom.Floor(geom.Sqrt(reach*reach-next*next)+0.5)*dot == half {
				continue // the next row is as wide, and covers this one
			}
			f.Rect(ink.B(centre.X-half, centre.Y-(y+1)*dot, 2*half, 2*(y+1)*dot), ink.Flat(color))
		}
	}
}
