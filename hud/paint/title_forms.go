package paint

import (
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
)

// stack is a title's three lines, one above another, with a rule under the heading.
type stack struct {
	over, heading, under block
	gap                  float32
	width, height        float32
}

func (t *titler) stack(room, gap float32, mostRows int) *stack {
	s := &stack{heading: t.heading(t.Text, t.Size, room, mostRows), gap: gap}
	s.over, s.under = t.lines(room)
	s.width = min(max(s.heading.width, s.over.width, s.under.width, 2*t.Size), room)
	s.height = s.over.above(gap) + s.heading.height + gap + s.under.above(gap*1.3)
	return s
}

// draw fills a box with a stack, and returns the heading's part of it.
func (t *titler) draw(s *stack, b ink.Box) ink.Box {
	at := b.At(t.align, 0)
	t.say(&s.over, at, lighter(t.trim, 0.35), 0.3, 0.8)
	at.Y += s.over.above(s.gap)
	t.spell(&s.heading, at, 0.05, 0.9)
	rule := at.Y + s.heading.height + s.gap
	t.Within(ink.Pt{}, 1, t.present(0, 0.25), func() { t.manner.rule(t, t.spread(ink.B(b.X, rule, b.W, 0), t.present(0, 0.9))) })
	t.say(&s.under, ink.P(at.X, rule+s.gap), t.color, 0.55, 1)
	return ink.B(b.X, at.Y, b.W, s.heading.height)
}

// card is a main title, inside the theme's ornaments.
func (t *titler) card() {
	const margin = 72
	s := t.stack(t.area.W-2*margin, 10+t.Size*0.2, 3)
	b := t.stand(s.width+2*margin, s.height)
	t.ground(b)
	heading := t.draw(s, ink.B(b.X+margin, b.Y, s.width, b.H))
	t.flank(heading, margin)
}

// flank draws the theme's ornament on each side of a box, within a margin.
func (t *titler) flank(b ink.Box, margin float32) {
	shown := t.present(0.35, 1)
	for _, side := range [...]float32{-1, 1} {
		at := b.Mid().By(side*(b.W/2+margin*(0.1+0.35*shown)), 0)
		t.Within(at, 1, shown, func() { t.manner.flank(t, side, b.H) })
	}
}

// caption names a chapter or a place, beside an upright stroke.
func (t *titler) caption() {
	const indent = 34
	s := t.stack(min(t.area.W-indent-geom.Abs(t.Offset[0]), 1400), 8+t.Size*0.16, 2)
	b := t.stand(s.width+indent, s.height)
	t.ground(b)
	t.draw(s, ink.B(b.X+indent*(1-t.align), b.Y, s.width, b.H))
	if t.align != 0.5 {
		grown := b.H * t.present(0, 0.6)
		t.Rect(ink.B(b.X+(b.W-6)*t.align, b.Y+b.H-grown, 6, grown), ink.Flat(t.trim))
	}
}

// plate is a name on a band that opens across the picture.
func (t *titler) plate() {
	const margin, padding = 110, 30
	s := t.stack(t.area.W-2*margin, 8+t.Size*0.14, 2)
	b := t.stand(s.width+2*margin, s.height+2*padding)
	wide := ink.B(b.X-160, b.Y, b.W+320, b.H)
	t.Within(ink.Pt{}, 1, t.present(0, 0.3), func() { t.manner.band(t, t.spread(wide, 0.15+0.85*eased(t.come/0.6))) })
	t.flank(t.draw(s, ink.B(b.X+margin, b.Y+padding, s.width, s.height)), margin*0.7)
}

// third names a speaker on two slanted strips, which slide out from behind a stroke.
func (t *titler) third() {
	const padding, slant = 30, 0.25
	t.align, t.loose = 0, true
	room := min(t.area.W-4*padding, 1100)
	name := t.heading(t.Text, t.Size, room, 1)
	over, under := t.lines(room)
	upper, lower := name.height+44, under.above(28)
	b := t.stand(max(name.width, under.width, over.width)+3.5*padding, over.above(14)+upper+lower)
	t.say(&over, b.At(0, 0).By(padding+8, 0), lighter(t.trim, 0.3), 0.4, 0.9)
	strip := ink.B(b.X+lower*slant, b.Y+over.above(14), name.width+2.6*padding, upper)
	t.Within(ink.Pt{}, 1, t.present(0, 0.2), func() {
		dark := t.dark()
		t.Fill(slanted(strip.Part(t.present(0, 0.6)), slant), t.solid(ink.Across(strip, dark.Fade(0.92), dark.Fade(0.78)).Lined(t.manner.lines)))
		t.Fill(slanted(ink.B(strip.X, strip.Y, 10, upper), slant), ink.Flat(t.trim))
		t.Fill(slanted(ink.B(strip.X+strip.W*t.present(0, 0.6)+6, strip.Y, 4, upper), slant), ink.Flat(t.trim.Fade(0.7)))
		if lower > 0 {
			tab := ink.B(b.X, strip.Y+upper, under.width+2*padding, lower)
			t.Fill(slanted(tab.Part(t.present(0.2, 0.8)), slant), t.solid(ink.Across(tab, darker(t.trim, 0.62), darker(t.trim, 0.75).Fade(0.92))))
		}
	})
	t.loose = false
	t.spell(&name, strip.At(0, 0).By(padding+14, 22), 0.15, 0.9)
	t.write(&under, ink.P(b.X+padding+4, strip.Y+upper+12), t.color, false, 0.55, 1)
}

// slanted returns the outline of a box whose top is moved right by a share of its height.
func slanted(b ink.Box, slant float32) []ink.Pt {
	return []ink.Pt{b.At(0, 0).By(b.H*slant, 0), b.At(1, 0).By(b.H*slant, 0), b.At(1, 1), b.At(0, 1)}
}

// dark returns the theme's colour for what lies behind light words.
func (t *titler) dark() units.Color {
	if p, text := t.theme.Panel, t.theme.Text; p.R+p.G+p.B > text.R+text.G+text.B {
		return darker(text, 0.4)
	}
	return t.theme.Panel
}

// versus drives two names in from the sides, on their teams' colours, to meet at a seal.
func (t *titler) versus() {
	const seal, slant = 66, 0.35
	middle, room := t.stand(0, 0).Mid(), t.area.W/2-seal-70
	t.dim(ink.B(middle.X-300, middle.Y-200, 600, 400))
	for i, text := range [...]string{t.Text, t.Rival} {
		side, team := float32(2*i-1), t.side(i == 0)
		t.align = float32(1 - i)
		name := t.heading(text, t.Size, room, 2)
		height := max(name.height, t.Size*0.7) + 76
		away := side * (t.screen.W/2 + height) * (1 - eased(t.come/0.5) + t.gone*t.gone)
		centre := middle.By(away, side*34)
		band := ink.B(centre.X+side*14-height*slant/2-side*34*slant-t.align*t.screen.W/2, centre.Y-height/2, t.screen.W/2, height)
		inner, outer := band.At(t.align, 0), band.At(1-t.align, 0)
		t.Fill(slanted(band, slant), t.solid(ink.Ramp(inner, darker(team, 0.45).Fade(0.95), outer, t.dark().Fade(0.25)).Lined(t.manner.lines)))
		for _, y := range [...]float32{0, 1} {
			edge := ink.B(band.X+height*slant*(1-y), band.Y+y*(height-4), band.W, 4)
			t.Rect(edge, ink.Ramp(inner, lighter(team, 0.3), outer, team.Fade(0)))
		}
		t.spell(&name, centre.By(side*(seal+60), -name.height/2), 0.1, 0.8)
	}
	t.align = 0.5
	struck := t.present(0.35, 0.7)
	t.Within(middle, 1, struck, func() {
		radius := seal * (1.25 + 0.9*(1-eased((t.come-0.35)/0.35)))
		t.Fill(ink.Diamond(ink.Pt{}, radius), ink.Flat(t.trim.Fade(0.4)).Glow(50))
		t.Fill(ink.Diamond(ink.Pt{}, radius), ink.Flat(t.dark()))
		t.Loop(ink.Diamond(ink.Pt{}, radius), 4, ink.Flat(t.trim))
		t.Loop(ink.Diamond(ink.Pt{}, radius-12), 1.5, ink.Flat(t.trim.Fade(0.5)))
	})
	word := t.set("VS", ink.Type{Size: 54 * t.manner.size, Align: 0.5}, 1.4*seal, 1)
	t.write(&word, middle.By(0, -word.height/2), t.trim, false, 0.4, 0.7)
	t.loose = true
	over, under := t.lines(t.area.W)
	reach := t.Size*0.75 + 100
	t.say(&over, middle.By(0, -reach-over.height), lighter(t.trim, 0.2), 0.5, 1)
	t.say(&under, middle.By(0, reach), t.color, 0.6, 1)
}

// logo sets a short name inside six facets of the theme's colours, which fly together.
func (t *titler) logo() {
	const gap = 54
	t.align, t.loose = 0.5, true
	over, under := t.lines(t.area.W)
	radius := min(t.Size*0.92, (t.area.H-over.above(gap)-under.above(gap)-60)/2)
	b := t.stand(2*radius, over.above(gap)+2*radius+under.above(gap))
	centre := b.At(0.5, 0).By(0, over.above(gap)+radius)
	t.Disc(centre, radius*0.3, ink.Flat(t.theme.Ally.Fade(0.2*t.present(0.2, 1))).Glow(radius*2.4))
	t.Disc(centre, radius*0.55, ink.Flat(black(0.9*t.present(0.2, 0.7))).Soft(radius*0.4))
	if t.stark() {
		t.Disc(centre, radius*0.84, ink.Flat(t.theme.Panel.Fade(t.present(0.2, 0.7))))
	}
	th := t.theme
	for i, color := range [...]units.Color{t.trim, th.Warning, th.Danger, {R: th.Danger.R * 0.72, G: th.Danger.G, B: th.Ally.B, A: 1}, th.Ally, th.Good} {
		shown := t.present(0.06*float32(i), 0.4+0.06*float32(i))
		turn := fullTurn*float32(i)/6 - 0.5*(1-shown)
		from, to := turn, turn+fullTurn/6
		at := centre.Add(ink.Dial((from+to)/2, radius*(0.022+0.7*(1-shown))))
		corner := func(angle, share float32) ink.Pt { return at.Add(ink.Dial(angle, radius*share)) }
		t.Within(ink.Pt{}, 1, shown, func() {
			outer := []ink.Pt{corner(from, 0.98), corner(to, 0.98), corner(to, 0.89), corner(from, 0.89)}
			t.Fill(outer, ink.Flat(color.Fade(0.22)).Glow(radius*0.2))
			t.Fill([]ink.Pt{corner(from, 0.89), corner(to, 0.89), at}, ink.Ramp(at, color.Fade(0), corner((from+to)/2, 0.8), color.Fade(0.07+0.04*float32(i%2))))
			t.Fill(outer, ink.Ramp(outer[0], lighter(color, 0.3), outer[1], color))
			t.Fill([]ink.Pt{corner(from, 0.89), corner(to, 0.89), corner(to, 0.84), corner(from, 0.84)}, ink.Flat(darker(color, 0.5)))
		})
	}
	name := t.heading(t.Text, radius/0.92, radius*1.2, 2)
	t.manner.beneath = nothingBeneath // it stands on black
	t.spell(&name, centre.By(0, -name.height/2), 0.35, 0.9)
	t.write(&over, b.At(0.5, 0), lighter(t.trim, 0.2), false, 0.6, 1)
	t.write(&under, centre.By(0, radius+gap), t.color, false, 0.7, 1)
}
