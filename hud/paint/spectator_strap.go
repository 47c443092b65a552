package paint

import (
	"strconv"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/prose"
)

// aired returns how far a caption has come in, from 0 to 1. It takes some seconds to come, and as long to go.
func (f *frame) aired(s *hud.Strap, seconds float32) float32 {
	if s.Title == "" {
		return 0
	}
	return geom.Clamp(float32(min(f.view.Time-s.From, s.Until-f.view.Time).Seconds()) / seconds)
}

// unrolled draws a plate that opens from its left or its right, as edge is 0 or 1, and then what is on it.
func (f *frame) unrolled(share, edge float32, draw func(room ink.Box)) {
	if share <= 0 {
		return
	}
	plate := f.box
	plate.W *= geom.Mix(0.3, 1, eased(share*1.4))
	plate.X += edge * (f.box.W - plate.W)
	var room ink.Box
	f.Within(ink.Pt{}, 1, geom.Clamp(share*4), func() { room = f.airPlate(plate) })
	f.Within(ink.Pt{}, 1, geom.Clamp(share*4-3), func() { draw(room) })
}

// airLine draws a line from a point, in smaller type if it would not fit.
func (f *frame) airLine(text string, at ink.Pt, size, room float32) {
	words := f.airType(size)
	if text = prose.Shorten(text, 120); f.Measure(text, words) > room {
		words = f.airType(size * 0.72)
	}
	f.Text(text, at, words.Fit(room))
}

func (f *frame) lowerThird() {
	air := &f.m.Broadcast
	timed := f.aired(&air.Third, 0.6)
	if air.Followed.Name == "" {
		f.unrolled(timed, 0, f.headline)
		return
	}
	// The plate stays, and one thing on it makes way for the other.
	f.unrolled(1, 0, func(b ink.Box) {
		card, headline := geom.Clamp(min(1-timed*4, 0.4+f.age(air.TakenUp)/0.3)), eased(geom.Clamp(timed*2-0.5))
		f.Within(ink.P(0, f.shaking(10*(card-1))), 1, card, func() { f.followedCard(b) })
		f.Within(ink.P(0, f.shaking(10*(1-headline))), 1, headline, func() { f.headline(b) })
	})
}

// headline is a lower-third that the scene has timed.
func (f *frame) headline(b ink.Box) {
	third, flash := &f.m.Broadcast.Third, b.TakeLeft(34)
	for _, x := range [...]float32{0, 11} {
		top := flash.At(0, 0).By(x+8, 24)
		f.Fill([]ink.Pt{top, top.By(6, 0), top.By(-2, b.H-48), top.By(-8, b.H-48)}, ink.Flat(f.theme.Accent))
	}
	line := b.At(0, 0).By(0, 51)
	if third.Detail == "" {
		line.Y += 15
	}
	f.airLine(caps(third.Title), line, 36, b.W)
	f.airLine(third.Detail, b.At(0, 0).By(0, 84), 24, b.W)
}

// followedCard is whoever the camera is on: their weapon, name, team, health and kills.
func (f *frame) followedCard(b ink.Box) {
	e := &f.m.Broadcast.Followed
	color, small := f.sideColor(e.Ally), f.airType(21)
	badge := b.TakeLeft(76).Pad(0, 16)
	f.Rect(badge, ink.Flat(f.shade(f.theme.Panel.Mix(color, 0.14))))
	f.Rect(ink.B(badge.X, badge.Y+badge.H-4, badge.W, 4), ink.Flat(color))
	icon := "stand"
	if e.Icon != "" {
		icon = e.Icon
	}
	f.IconIn(icon, badge.Pad(7, 14).By(0, -2), ink.Flat(f.theme.Text))
	b.TakeLeft(16)

	corner := b.At(1, 0).By(0, 46)
	kills := f.Text(figure(e.Kills), corner, f.airType(30).Right())
	f.Icon("skull", corner.By(-kills-18, -11), 22, ink.Flat(f.theme.Text))
	f.airLine(caps(e.Name), b.At(0, 0).By(0, 46), 36, b.W-kills-44)
	f.airBar(ink.B(b.X, b.Y+56, b.W, 9), e.Health, color, 0)
	health := f.Text(strconv.Itoa(max(e.Health.Points.Now, 0))+" HP", b.At(1, 0).By(0, 89), small.Right())
	f.Text(caps(e.Team), b.At(0, 0).By(0, 89), small.Fit(b.W-health-16))
}

func (f *frame) sponsor() {
	s := &f.m.Broadcast.Sponsor
	f.unrolled(f.aired(s, 0.45), 1, func(b ink.Box) {
		// Its seal is a dial that runs down with its time.
		seal, left := b.TakeLeft(74).At(0, 0.5).By(30, 0), float32(s.Until-f.view.Time)/float32(s.Until-s.From)
		f.Loop(ink.Circle(seal, 28), 2, ink.Flat(f.theme.Panel.Mix(f.theme.Text, 0.25)))
		f.Line(4, ink.Flat(f.theme.Accent), ink.Arc(seal, 28, fullTurn*(1-left), fullTurn)...)
		initial := f.airType(34)
		f.Text(string([]rune(caps(s.Title))[:1]), seal.By(0, f.CapHeight(initial)/2), initial.Centred())
		f.airLine(caps(s.Title), b.At(0, 0).By(0, 51), 30, b.W)
		f.airLine(s.Detail, b.At(0, 0).By(0, 82), 22, b.W)
	})
}
