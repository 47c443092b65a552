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
	for i := range f.m.Party {
		member, cell := &f.m.Party[i], f.box.Cell(i, hud.MaxParty, 0)
		raised := f.kick(member.Selected.Changed, 0.25)
		if member.Selected.Now {
			raised = 1 - raised
		}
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

func (f *frame) card(index int, card ink.Box, raised float32) {
	member := &f.m.Party[index]
	photo, points := ink.B(card.X+8, card.Y+8, card.W-16, card.H-83), member.Health.Points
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
	f.Text(caps(member.Name), ink.P(card.Mid().X, photo.Y+photo.H+46), f.typed(23).Centred().Fit(card.W-24))

	health := ink.B(photo.X, photo.Y+photo.H+3, photo.W, 21)
	if f.Rect(health.Inset(-2), ink.Flat(f.theme.Text)); f.stark() {
		f.Rect(health, ink.Flat(f.theme.Panel))
	}
	f.Rect(health.Part(f.tween(member.Health.Lag)), ink.Flat(lighter(f.theme.Danger, 0.35)))
	color := f.vitality(member.Health.Share())
	f.spotBar(health, member.Health.Share(), color)
	f.Rect(health.Part(member.Health.Share()), ink.Down(health, lighter(color, 0.3), lighter(color, 0.12)))
	f.Fill(health.Centre(46, health.H-2).Round(5), ink.Flat(black(0.55))) // the number stands over every colour of the bar
	f.Text(strconv.Itoa(points.Now), health.Mid().By(0, 7), f.font(21).In(white(1)).Centred())

	if points.Now == 0 {
		f.Artwork(func() { f.Rect(photo, ink.Flat(f.shade(f.theme.Text).Fade(0.65))) })
		cross, red := photo.Inset(16), ink.Flat(lighter(f.theme.Danger, 0.1)).Grain(0.3)
		f.Line(9, red, cross.At(0, 0), cross.At(1, 1))
		f.Line(9, red, cross.At(1, 0.04), cross.At(0.04, 1))
		return
	}
	f.medal(photo.At(0, 0).By(8, 8), 16, f.tint(index))
	f.Text(strconv.Itoa(index+1), photo.At(0, 0).By(8, 15), f.typed(22).Centred())
	switch badge := photo.At(1, 0).By(-8, 8); {
	case member.Hidden:
		f.medal(badge, 16, f.theme.Good)
		f.orderIcon("foliage", badge, 21, f.onMedal(f.theme.Panel))
	case member.Stance != engine.Stand:
		f.medal(badge, 16, f.theme.Panel)
		f.orderIcon(string(member.Stance), badge, 20, f.theme.Text)
	}
	for slot := range member.Kit {
		if t := &member.Kit[slot]; t.Icon != "" {
			f.tool(t, card.At(0.25+0.46*float32(slot), 1).By(0, 3), index)
		}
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
	tab := ink.B(at.X+min(36-width, 10), at.Y+7, width, 21)
	f.Fill(tab.Inset(-1.5).Round(6), ink.Flat(f.theme.Text))
	f.Fill(tab.Round(5), ink.Flat(f.shade(lighter(f.theme.Panel, 0.3))))
	f.Text(left, tab.Mid().By(0, 7), f.typed(22).In(color).Centred())
}

// likeness is a member's portrait against its colour, or the silhouette of its icon if it has none.
func (f *frame) likeness(photo ink.Box, member int) {
	tint := f.tint(member).Mix(f.theme.Panel, 0.3)
	f.Rect(photo, ink.Down(photo, darker(tint, 0.42), tint).Grain(0.1))
	f.Disc(photo.Mid().By(0, -4), photo.H*0.36, ink.Flat(lighter(tint, 0.4).Fade(0.4)).Soft(photo.H*0.08))
	switch m := &f.m.Party[member]; {
	case m.Likeness != nil && len(m.Likeness.Portrait) > 0:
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
