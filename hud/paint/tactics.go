package paint

import (
	"cmp"
	"fmt"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/hud/internal/ink"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
)

func tacticsWidgets() widgets {
	return widgets{
		"portraits": portraits, "order_slip": orderSlip, "showdown_watch": showdownWatch,
	}
}

// chance returns a number from -1 to 1 that depends only on its arguments.
func chance(s seed.Seed, i int) float32 { return s.With(i).Between(-1, 1) }

// paper draws a sheet with a deckled edge and a shadow, which reaches 8 beyond it.
func (f *frame) paper(b ink.Box, s seed.Seed) {
	var edge []ink.Pt
	corners := b.Cut(0)
	for i, from := range corners {
		side := corners[(i+1)%4].Sub(from)
		steps := int(side.Length()/14) + 1
		for step := range steps {
			n := i*100 + step
			edge = append(edge, from.Add(side.Mul(float32(step)/float32(steps))).By(chance(s, 2*n)*0.9, chance(s, 2*n+1)*0.9))
		}
	}
	f.Fill(b.By(1, 2).Round(3), ink.Flat(black(0.5)).Soft(5))
	f.Fill(edge, ink.Ramp(b.At(0, 0), lighter(f.theme.Panel, 0.25), b.At(1, 1), f.theme.Panel.Mix(f.theme.Accent, 0.3)).Grain(0.07))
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

func portraits(f *frame) {
	for i, member := range f.m.Party {
		cell := f.box.Cell(i, hud.MaxParty, 0)
		card, s := ink.B(cell.X+7, 14, cell.W-15, cell.H-23), seed.Seed(0).Named(member.Name)
		if i == 0 {
			card.Y -= 6
		}
		f.paper(card, s)
		photo := ink.B(card.X+9, card.Y+10, card.W-18, 108)
		f.Rect(photo.Inset(-3), f.brass(photo))
		f.likeness(photo, i)
		f.Rect(photo, ink.Flat(f.theme.Danger.Fade(0.6*f.flash(member.Health.Points.Changed, 0.7))))
		f.stud(card.At(0.5, 0).By(0, 2), 6)

		health := ink.B(photo.X, card.Y+card.H-19, photo.W, 9)
		f.Rect(health.Inset(-1.5), ink.Flat(f.theme.Text))
		f.Rect(health.Part(f.tween(member.Health.Lag)), ink.Flat(f.theme.Panel))
		color := lighter(f.vitality(member.Health.Share()), 0.1)
		f.Rect(health.Part(member.Health.Share()), ink.Down(health, lighter(color, 0.25), color))
		f.Text(caps(member.Name), card.At(0.5, 0).By(0, 143), f.typed(21).Centred().Fit(card.W-8))

		if member.Health.Points.Now == 0 {
			f.Rect(photo, ink.Flat(f.theme.Text.Fade(0.55)))
			cross, red := photo.Inset(14), ink.Flat(lighter(f.theme.Danger, 0.1)).Grain(0.3)
			f.Line(8, red, cross.At(0, 0), cross.At(1, 1))
			f.Line(8, red, cross.At(1, 0.04), cross.At(0.04, 1))
			continue
		}
		badge := photo.At(1, 1).By(-9, -12)
		f.stud(badge, 17)
		f.Disc(badge, 14, ink.Flat(f.theme.Panel))
		f.orderIcon(cmp.Or(member.Verb, string(member.Stance)), badge, 21, f.theme.Text)
	}
}

// orderIcon draws an icon no wider than it is high.
func (f *frame) orderIcon(verb string, at ink.Pt, size float32, color units.Color) {
	f.Icon(verb, at, size*min(size/max(f.IconWidth(verb, size), 1), 1), ink.Flat(color))
}

// likeness is a sepia bust. Each place in the party has its own hat, so that members can be told apart at a glance.
func (f *frame) likeness(photo ink.Box, member int) {
	tone := func(dark float32) ink.Pen {
		return ink.Flat(f.theme.Panel.Mix(f.theme.Accent, 0.3).Mix(f.theme.Text, dark)).Grain(0.1)
	}
	f.Rect(photo, ink.Down(photo, f.theme.Panel.Mix(f.theme.Text, 0.55), f.theme.Panel.Mix(f.theme.Accent, 0.5)).Grain(0.12))
	at := photo.Mid()
	for _, layer := range [...]struct {
		icon string
		dark float32
	}{
		{"bust.coat", 0.72}, {"bust.collar", 0.5}, {"bust.face", 0.02}, {"bust.shade", 0.34}, {"bust.features", 0.9},
		{fmt.Sprint("bust.hat", member), 0.88}, {fmt.Sprint("bust.trim", member), 0.3},
	} {
		f.Icon(layer.icon, at, photo.H, tone(layer.dark))
	}
}

func orderSlip(f *frame) {
	const pitch, most = 33, 7
	commands := f.m.Commands
	shown := commands[:min(len(commands), most)]
	if len(commands) > most {
		shown = shown[:most-1]
	}
	slip := ink.B(8, 14, f.box.W-17, 72+pitch*float32(min(max(len(commands), 1), most)))
	f.paper(slip, 1)
	clip := ink.B(slip.Mid().X-38, 2, 76, 22)
	f.Fill(clip.By(1, 2).Round(4), ink.Flat(black(0.4)).Soft(3))
	f.Fill(clip.Cut(9, 9, 2, 2), f.brass(clip))
	f.stud(clip.Mid(), 4)

	left, right := slip.X+18, slip.X+slip.W-18
	f.Text("FIELD ORDERS", ink.P(slip.Mid().X, slip.Y+41), f.typed(24).Spaced(3).Centred())
	f.Rect(ink.B(left, slip.Y+50, right-left, 2), ink.Flat(f.theme.Danger))
	row := func(i int) float32 {
		y := slip.Y + 81 + pitch*float32(i)
		f.Rect(ink.B(left, y+8, right-left, 1), ink.Flat(f.theme.Ally.Fade(0.3)))
		return y
	}
	for i, c := range shown {
		y, color := row(i), f.theme.Danger
		if c.Waiting {
			color = f.theme.Text
			f.Loop(ink.Circle(ink.P(left+7, y-7), 5), 1.5, ink.Flat(color))
		} else {
			f.Fill(ink.Dart(ink.P(left+7+2*f.beat(units.Second), y-7), fullTurn/4, 7), ink.Flat(color))
		}
		f.Text(f.m.Party[c.Member].Name, ink.P(left+24, y), f.typed(22).Fit(106))
		f.Text(caps(c.Verb), ink.P(right-32, y), f.typed(22).In(color).Right())
		f.orderIcon(c.Verb, ink.P(right-12, y-7), 23, color)
	}
	note := f.typed(22).In(f.theme.Muted).Centred()
	if len(commands) == 0 {
		f.Text("Standing by", ink.P(slip.Mid().X, row(0)), note)
	} else if more := len(commands) - len(shown); more > 0 {
		f.Text(fmt.Sprintf("and %d more", more), ink.P(slip.Mid().X, row(len(shown))), note)
	}
}

// showdownWatch stands at twelve, is held with its crown down during planning, and runs during the showdown.
func showdownWatch(f *frame) {
	const radius = 76
	state, centre := f.m.Showdown, ink.P(f.box.W/2, 116)
	word, color, hand, pressed := "SHOWDOWN", f.theme.Muted, float32(0), 5*f.flash(state.Changed, 0.4)
	switch state.Now {
	case engine.ShowdownPlanning:
		word, color, pressed = "PLANNING", f.theme.Ally, 6
	case engine.ShowdownExecuting:
		word, color, hand = "EXECUTE", f.theme.Danger, f.age(state.Changed)*fullTurn/6
	}
	bow, crown := ink.B(centre.X-19, 4, 38, 38), ink.B(centre.X-12, 20+pressed, 24, 14)
	f.Loop(ink.Circle(bow.Mid(), 18), 4.5, f.brass(bow))
	f.Rect(ink.B(centre.X-5, crown.Y, 10, 26), ink.Flat(darker(f.theme.Accent, 0.35)))
	f.Fill(crown.Round(4), f.brass(crown))
	f.Disc(centre.By(1, 3), radius, ink.Flat(black(0.5)).Soft(8))
	f.stud(centre, radius)
	f.Disc(centre, radius-7, f.brass(ink.B(centre.X+radius, centre.Y+radius, -2*radius, -2*radius)))
	f.Disc(centre, radius-11, ink.Flat(lighter(f.theme.Panel, 0.35)).Grain(0.05))

	// The rim has a stripe for each order that waits.
	for i, c := range f.m.Commands[:min(len(f.m.Commands), 12)] {
		if from := fullTurn * float32(i) / 12; c.Waiting || state.Now == engine.ShowdownExecuting {
			f.Line(11, ink.Flat(color.Fade(0.8)), ink.Arc(centre, radius-34, from+0.05, from+fullTurn/12-0.05)...)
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
	hand += 0.05 * geom.Sin(f.age(state.Changed)*40) * f.flash(state.Changed, 0.6)
	f.Fill([]ink.Pt{centre.Add(ink.Dial(hand, radius-16)), centre.Add(ink.Dial(hand+2.9, 17)), centre.Add(ink.Dial(hand-2.9, 17))}, ink.Flat(f.theme.Danger))
	f.stud(centre, 6)

	tag := ink.B(18, f.box.H-44, f.box.W-36, 34)
	f.paper(tag, 2)
	f.Text(word, tag.Mid().By(0, 7), f.typed(24).In(color).Spaced(2).Centred())
}
