package paint

import (
	"strconv"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/seed"
)

// portraits is a row of cards. One that is selected stands up from the rest framed in its colour.
func portraits(f *frame) {
	if f.compact {
		partyList(f)
		return
	}
	for i := range f.m.Party {
		member, cell := &f.m.Party[i], f.box.Cell(i, hud.MaxParty, 0)
		raised := f.raised(member)
		card := ink.B(cell.X+9, 36-26*raised, cell.W-19, f.box.H-70)
		if raised > 0 {
			f.Fill(card.Inset(-8*raised).Round(7), f.brass(card))
			f.Fill(card.Inset(-5.5*raised).Round(5), ink.Flat(f.tint(i)))
			f.Fill(card.Round(2), f.vellum(card))
		} else {
			f.paper(card, seed.Seed(i))
		}
		f.card(i, card, raised)
	}
}

// partyList is a strip for each member, with the tools beside it.
func partyList(f *frame) {
	const pitch = 49
	for i := range f.m.Party {
		member := &f.m.Party[i]
		strip, raised := ink.B(5, f.box.H-pitch*float32(len(f.m.Party)-i), 162, pitch-3), f.raised(member)
		f.paper(strip, seed.Seed(i))
		f.Loop(strip.Round(3), 5, ink.Flat(f.tint(i).Fade(raised)))
		photo := ink.B(strip.X+22, strip.Y+4, 38, 38)
		f.photo(i, photo, raised)
		f.Text(caps(member.Name), strip.At(0, 0).By(65, 19), f.typed(21).Fit(strip.W-68))
		f.memberHealth(member, ink.B(strip.X+66, strip.Y+23, strip.W-72, 20))
		if member.Health.Points.Now == 0 {
			f.crossOut(photo, 5)
			continue
		}
		f.Text(strconv.Itoa(i+1), strip.At(0, 0).By(11, 19), f.typed(22).Centred())
		f.stanceMedal(member, strip.At(0, 1).By(11, -12), 11)
		for slot := range member.Kit {
			if t := &member.Kit[slot]; t.Icon != "" {
				f.tool(t, strip.At(1, 0.5).By(26+46*float32(slot), 0), i)
			}
		}
	}
}

// raised eases to 1 as a member is selected.
func (f *frame) raised(member *hud.Member) float32 {
	moving := f.kick(member.Selected.Changed, 0.25)
	if member.Selected.Now {
		return 1 - moving
	}
	return moving
}

func (f *frame) card(index int, card ink.Box, raised float32) {
	member, photo := &f.m.Party[index], ink.B(card.X+8, card.Y+8, card.W-16, card.H-83)
	f.photo(index, photo, raised)
	f.Text(caps(member.Name), ink.P(card.Mid().X, photo.Y+photo.H+46), f.typed(23).Centred().Fit(card.W-24))
	f.memberHealth(member, ink.B(photo.X, photo.Y+photo.H+3, photo.W, 21))
	if member.Health.Points.Now == 0 {
		f.crossOut(photo, 16)
		return
	}
	f.medal(photo.At(0, 0).By(8, 8), 16, f.tint(index))
	f.Text(strconv.Itoa(index+1), photo.At(0, 0).By(8, 15), f.typed(22).Centred())
	f.stanceMedal(member, photo.At(1, 0).By(-8, 8), 16)
	for slot := range member.Kit {
		if t := &member.Kit[slot]; t.Icon != "" {
			f.tool(t, card.At(0.25+0.46*float32(slot), 1).By(0, 3), index)
		}
	}
}

// photo is a member's likeness in a frame, washed with colour as its health changes.
func (f *frame) photo(index int, photo ink.Box, raised float32) {
	points := f.m.Party[index].Health.Points
	f.Rect(photo.Inset(-2), ink.Flat(f.theme.Text))
	f.Artwork(func() {
		f.likeness(photo, index)
		f.Rect(photo, ink.Flat(f.shade(f.theme.Text).Fade(0.22*(1-raised))))
	})
	wash := f.theme.Danger
	if points.Now > points.Was {
		wash = lighter(f.theme.Good, 0.4)
	}
	f.Rect(photo, ink.Flat(wash.Fade(0.7*f.flash(points.Changed, 0.9))))
}

func (f *frame) memberHealth(member *hud.Member, health ink.Box) {
	if f.Rect(health.Inset(-2), ink.Flat(f.theme.Text)); f.stark() {
		f.Rect(health.Inset(-f.by(3.5, 2)), ink.Flat(f.theme.Text))
		f.Rect(health.Inset(-2), ink.Flat(f.theme.Panel))
	}
	f.Rect(health.Part(f.tween(member.Health.Lag)), ink.Flat(lighter(f.theme.Danger, 0.35)))
	color := f.vitality(member.Health.Share())
	f.spotBar(health, member.Health.Share(), color)
	f.Rect(health.Part(member.Health.Share()), ink.Down(health, lighter(color, 0.3), lighter(color, 0.12)))
	f.Fill(health.Centre(46, health.H-2).Round(5), ink.Flat(black(0.55))) // the number stands over every colour of the bar
	points := strconv.Itoa(member.Health.Points.Now)
	if f.compact {
		points = figure(member.Health.Points.Now)
	}
	f.Text(points, health.Mid().By(0, 7), f.font(21).In(white(1)).Centred())
}

func (f *frame) crossOut(photo ink.Box, margin float32) {
	f.Artwork(func() { f.Rect(photo, ink.Flat(f.shade(f.theme.Text).Fade(0.65))) })
	cross, red := photo.Inset(margin), ink.Flat(lighter(f.theme.Danger, 0.1)).Grain(0.3)
	f.Line(f.by(9, 5), red, cross.At(0, 0), cross.At(1, 1))
	f.Line(f.by(9, 5), red, cross.At(1, 0.04), cross.At(0.04, 1))
}

// stanceMedal shows that a member is hidden, or is not standing.
func (f *frame) stanceMedal(member *hud.Member, at ink.Pt, radius float32) {
	switch {
	case member.Hidden:
		f.medal(at, radius, f.theme.Good)
		f.orderIcon("foliage", at, radius+5, f.onMedal(f.theme.Panel))
	case member.Stance != engine.Stand:
		f.medal(at, radius, f.theme.Panel)
		f.orderIcon(string(member.Stance), at, radius+4, f.theme.Text)
	}
}

// tool is a medal that darkens while its ability cools, with a tab for the charges that are left.
func (f *frame) tool(t *hud.Tool, at ink.Pt, member int) {
	const radius = 22
	face, mark := f.theme.Text, f.theme.Panel
	switch {
	case t.Chosen:
		face, mark = f.tint(member), f.theme.Text
	case !t.Ready.Now:
		mark = f.theme.Panel.Mix(f.theme.Muted, 0.45)
	default:
		face = face.Mix(f.tint(member), f.flash(t.Ready.Changed, 0.6))
	}
	f.medal(at, radius, face)
	f.orderIcon(t.Icon, at, 29, f.onMedal(mark))
	if t.Cooling > 0 {
		f.Line(4.5, ink.Flat(f.tint(member)), ink.Arc(at, radius-4, 0, fullTurn*(1.01-t.Cooling))...)
	}
	if !t.Limited {
		return
	}
	left, color := strconv.Itoa(t.Charges), f.theme.Text
	if t.Charges > 9 {
		left = "9+"
	} else if t.Charges == 0 {
		color = f.theme.Danger
	}
	width := f.Measure(left, f.typed(22)) + 9
	tab := ink.B(at.X+min(f.by(36, 26)-width, 10), at.Y+f.by(7, 3), width, 21)
	f.Fill(tab.Inset(-1.5).Round(6), ink.Flat(f.theme.Text))
	f.Fill(tab.Round(5), ink.Flat(f.shade(lighter(f.theme.Panel, 0.3))))
	f.Text(left, tab.Mid().By(0, 7), f.typed(22).In(color).Centred())
}

// likeness is a member's portrait against its colour, or the silhouette of its icon if it has none.
func (f *frame) likeness(photo ink.Box, member int) {
	tint := f.tint(member).Mix(f.theme.Panel, 0.3)
	f.Rect(photo, ink.Down(photo, darker(tint, 0.42), tint).Grain(0.1))
	f.Disc(photo.Mid().By(0, -4), photo.H*0.36, ink.Flat(lighter(tint, 0.4).Fade(0.4)).Soft(photo.H*0.08))
	m := &f.m.Party[member]
	portrayed := m.Likeness != nil && len(m.Likeness.Portrait) > 0
	if f.stark() && !portrayed {
		f.Rect(photo.Inset(4), ink.Flat(f.theme.Panel))
	}
	switch {
	case portrayed:
		f.unwatched(func() { // they are the parts of a picture, and not signs
			for _, layer := range m.Likeness.Portrait {
				f.Icon(layer.Icon, photo.Mid(), photo.H, ink.Flat(layer.Color))
			}
		})
	case m.Icon != "":
		f.orderIcon(m.Icon, photo.Mid(), photo.H*0.7, f.theme.Text)
	default:
		f.Icon("bust", photo.Mid(), photo.H, ink.Flat(f.theme.Text.Fade(0.85)))
	}
}
