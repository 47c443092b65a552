package paint

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
)

func tacticsWidgets() widgets {
	return widgets{
		"portraits": portraits, "order_slip": orderSlip, "order_pins": orderPins,
		"showdown_watch": showdownWatch, "showdown_banner": showdownBanner, "briefing": briefing,
	}
}

// chance returns a number from -1 to 1 that depends only on its arguments.
func chance(s seed.Seed, i int) float32 { return s.With(i).Between(-1, 1) }

// paper draws a sheet with a deckled edge and a shadow, which reaches 8 beyond it.
func (f *frame) paper(b ink.Box, s seed.Seed) {
	var room [160]ink.Pt
	edge := room[:0]
	corners := b.Cut(0)
	for i, from := range corners {
		side := corners[(i+1)%4].Sub(from)
		steps := int(side.Length()/14) + 1
		for step := range steps {
			n := i*100 + step
			edge = append(edge, from.Add(side.Mul(float32(step)/float32(steps))).By(chance(s, 2*n)*0.9, chance(s, 2*n+1)*0.9))
		}
	}
	if !f.stark() {
		f.Fill(b.By(1, 2).Round(3), ink.Flat(black(0.5)).Soft(5))
	}
	f.Fill(edge, f.vellum(b))
}

// vellum is the face of a sheet of paper.
func (f *frame) vellum(b ink.Box) ink.Pen {
	if f.stark() {
		return ink.Flat(f.theme.Panel)
	}
	return ink.Ramp(b.At(0, 0), lighter(f.theme.Panel, 0.25), b.At(1, 1), f.theme.Panel.Mix(f.theme.Accent, 0.3)).Grain(0.07)
}

// brass is lit from the top of a box.
func (f *frame) brass(b ink.Box) ink.Pen {
	return ink.Ramp(b.At(0.3, 0), lighter(f.theme.Accent, 0.5), b.At(0.7, 1), darker(f.theme.Accent, 0.42)).Grain(0.06)
}

func (f *frame) stud(at ink.Pt, radius float32) {
	f.Disc(at.By(0.5, 1), radius, ink.Flat(black(0.5)).Soft(2))
	f.Disc(at, radius, f.brass(ink.B(at.X-radius, at.Y-radius, 2*radius, 2*radius)))
}

// typed is the theme's font, on paper.
func (f *frame) typed(size float32) ink.Type {
	return ink.Type{Font: f.theme.Font, Size: size, Color: f.theme.Text}
}

// tint returns the colour of a member of the party.
func (f *frame) tint(member int) units.Color {
	if k := f.m.Party[member].Likeness; k != nil {
		return f.means("party", f.m.Party[member].Name, f.view.Palette.Tint(member, k.Tint))
	}
	return f.theme.Accent
}

// medal draws a disc of a colour in a brass rim.
func (f *frame) medal(at ink.Pt, radius float32, face units.Color) {
	if f.stark() { // the colour moves to the rim, and leaves the face dark
		f.Disc(at, radius, ink.Flat(f.theme.Panel))
		f.Loop(ink.Circle(at, radius-1), 3, ink.Flat(f.onMedal(face)))
		return
	}
	f.stud(at, radius)
	f.Disc(at, radius-3, ink.Ramp(at.By(0, -radius), lighter(face, 0.15), at.By(0, radius), darker(face, 0.12)))
}

// onMedal returns the colour for a mark on a medal, which in high contrast cannot be that of the paper.
func (f *frame) onMedal(color units.Color) units.Color {
	if f.stark() && color == f.theme.Panel {
		return f.theme.Text
	}
	return color
}

// orderIcon draws an icon no wider than it is high.
func (f *frame) orderIcon(name string, at ink.Pt, size float32, color units.Color) {
	f.Icon(name, at, size*min(size/max(f.IconWidth(name, size), 1), 1), ink.Flat(color))
}

// briefing is a telegram that slides in with each objective, and is stamped when that is done.
func briefing(f *frame) {
	const size = 23
	o := &f.m.Objective
	if !o.Given {
		return
	}
	rows := prose.Wrap(o.Text.Now, int(f.by(2, 3)), int(f.by(27, 18)))
	sheet, shown := ink.B(8, 8, f.box.W-18, f.by(50, 42)+26*float32(max(len(rows), 1))), f.since(o.Text.Changed, 0.5)
	f.Within(ink.P(0, 0), 1, shown, func() {
		f.paper(sheet, 3)
		f.Rect(ink.B(sheet.X+14, sheet.Y+33, (sheet.W-28)*shown, 2), ink.Flat(f.theme.Danger))
		f.Text("OBJECTIVE", sheet.At(0, 0).By(14, 26), f.typed(21).In(f.theme.Danger).Spaced(3))
		f.stud(sheet.At(0.5, 0).By(0, 2), 6)
		for i, row := range rows {
			f.Text(row, sheet.At(0, 0).By(14, f.by(60, 57)+26*float32(i)), f.typed(size).Fit(sheet.W-f.by(28, 18)))
		}
		if o.Done.Now {
			f.stamp("DONE", sheet.At(1, 0).By(-62, 18), darker(f.theme.Good, 0.2), o.Done.Changed)
		}
	})
}

// stamp thumps a boxed word of four letters onto paper.
func (f *frame) stamp(word string, at ink.Pt, color units.Color, when hud.Moment) {
	down := f.since(when, 0.25)
	f.Within(at, 1, down, func() {
		f.Loop(ink.B(-44, -12, 88, 24).Inset(-5*(1-down)).Round(3), 2.5, ink.Flat(color).Grain(0.4))
		f.Text(word, ink.P(1, 7), f.typed(21).In(color).Spaced(3).Centred())
	})
}

// showdownBanner is a ribbon that unfurls for a showdown: blue while it is planned, and red as it is executed.
func showdownBanner(f *frame) {
	hush, state := f.tween(f.m.Hush), f.m.Showdown
	if hush <= 0 {
		return
	}
	color, word, note := f.theme.Ally, "SHOWDOWN", "Give each an order"
	if state.Now == engine.ShowdownExecuting || (state.Now == engine.ShowdownOff && state.Was == engine.ShowdownExecuting) {
		color, word, note = f.theme.Danger, "EXECUTE", "All together"
	}
	color = lighter(color, 0.5*f.flash(state.Changed, 0.5))
	f.Within(ink.P(f.box.W/2, 0), 1, hush, func() {
		half := f.by(110+62*hush, f.box.W/2-6)
		band, tag := ink.B(-half, 8, 2*half, 58), ink.B(-122, 62, 244, 31)
		if !f.compact {
			for _, side := range [...]float32{-1, 1} {
				x := func(out float32) float32 { return side * (half + out) }
				f.Fill([]ink.Pt{{X: x(-22), Y: 22}, {X: x(42), Y: 22}, {X: x(24), Y: 50}, {X: x(42), Y: 78}, {X: x(-22), Y: 78}}, ink.Flat(darker(color, 0.3)).Grain(0.1))
				f.Fill([]ink.Pt{{X: x(-22), Y: 66}, {X: x(0), Y: 66}, {X: x(-22), Y: 78}}, ink.Flat(darker(color, 0.65)))
			}
			f.paper(tag, 4)
		}
		f.Rect(band, ink.Down(band, lighter(color, 0.08), darker(color, 0.18)).Grain(0.1))
		if f.stark() {
			f.Rect(band.Pad(6, 3), ink.Flat(f.theme.Panel))
		}
		for _, y := range [...]float32{band.Y + 3, band.Y + band.H - 6} {
			f.Rect(ink.B(band.X, y, band.W, 3), ink.Flat(lighter(f.theme.Accent, 0.25)))
		}
		title := f.font(40).In(lighter(f.onMedal(f.theme.Panel), 0.5)).Spaced(f.by(6, 0)).Centred()
		if f.Text(word, ink.P(f.by(3, 0), band.Y+41), title); !f.compact {
			f.Text(note, ink.P(0, tag.Y+23), f.typed(21).Centred())
		}
	})
}

// showdownWatch stands at twelve, is held with its crown down during planning, and runs during the showdown.
func showdownWatch(f *frame) {
	state, tag := f.m.Showdown, ink.B(18, f.box.H-44, f.box.W-36, 34)
	word, color, hand, pressed := "SHOWDOWN", f.theme.Muted, float32(0), 5*f.kick(state.Changed, 0.4)
	switch state.Now {
	case engine.ShowdownPlanning:
		word, color, pressed = "PLANNING", f.theme.Ally, 6
	case engine.ShowdownExecuting:
		word, color, hand = "EXECUTE", f.theme.Danger, f.age(state.Changed)*fullTurn/6
	}
	if f.compact {
		tag = ink.B(4, f.box.H-46, f.box.W-72, 34)
		f.Within(ink.P(f.box.W-32, 0), 0.36, 1, func() { f.pocketWatch(ink.P(0, 116), hand, pressed) })
	} else {
		f.pocketWatch(ink.P(f.box.W/2, 116), hand, pressed)
	}
	f.paper(tag, 2)
	f.Text(word, tag.Mid().By(0, 7), f.typed(24).In(color).Spaced(2).Centred())
}

// pocketWatch hangs from the top of the box, with its hand at an angle and its crown pressed by some way.
func (f *frame) pocketWatch(centre ink.Pt, hand, pressed float32) {
	const radius = 76
	state := f.m.Showdown
	bow, crown := ink.B(centre.X-19, 4, 38, 38), ink.B(centre.X-12, 20+pressed, 24, 14)
	f.Loop(ink.Circle(bow.Mid(), 18), 4.5, f.brass(bow))
	f.Rect(ink.B(centre.X-5, crown.Y, 10, 26), ink.Flat(darker(f.theme.Accent, 0.35)))
	f.Fill(crown.Round(4), f.brass(crown))
	f.Disc(centre.By(1, 3), radius, ink.Flat(black(0.5)).Soft(8))
	f.stud(centre, radius)
	f.Disc(centre, radius-7, f.brass(ink.B(centre.X+radius, centre.Y+radius, -2*radius, -2*radius)))
	f.Disc(centre, radius-11, ink.Flat(f.shade(lighter(f.theme.Panel, 0.35))).Grain(0.05))

	// The dial has an arc in the colour of each member who holds an order.
	for _, c := range f.m.Commands[:min(len(f.m.Commands), 2*hud.MaxParty)] {
		if share := fullTurn / float32(len(f.m.Party)); state.Now != engine.ShowdownOff {
			from := share * float32(c.Member)
			f.Line(15, ink.Flat(f.tint(c.Member)), ink.Arc(centre, radius-34, from+0.06, from+0.07+(share-0.13)*f.since(c.Given, 0.4))...)
		}
	}
	for i := range 60 {
		angle, length := fullTurn*float32(i)/60, float32(4)
		if i%5 == 0 {
			length = 10
		}
		f.Line(0.6+length/6, ink.Flat(f.theme.Text), centre.Add(ink.Dial(angle, radius-14)), centre.Add(ink.Dial(angle, radius-14-length)))
	}
	f.Loop(ink.Circle(centre, radius-42), 1, ink.Flat(f.theme.Muted.Fade(0.6)))
	hand += 0.05 * geom.Sin(f.age(state.Changed)*40) * f.kick(state.Changed, 0.6)
	f.Fill([]ink.Pt{centre.Add(ink.Dial(hand, radius-16)), centre.Add(ink.Dial(hand+2.9, 17)), centre.Add(ink.Dial(hand-2.9, 17))}, ink.Flat(f.theme.Danger))
	f.stud(centre, 6)
}
