package paint

import (
	"slices"

	"github.com/v4preview/v4preview/internal/feed"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/internal/units"
)

// Blip is an actor on a map. Its side is told by its shape as well as its colour.
type Blip struct {
	At                         ink.Pt  // in shares of the Feed's Area
	Facing                     float32 // radians, clockwise from the right
	Color                      units.Color
	Name                       string // "" unless it is a track
	Enemy, Dead, Built, Player bool
}

// Goal is the objective's place.
type Goal struct {
	At   ink.Pt // in shares of the Feed's Area
	Done bool
}

// feedMarks draws a Feed's Goal and Blips in its box, and the names that there is room for: the player's side's first.
func (f *frame) feedMarks(d *Feed, b, plate ink.Box, v FeedView) {
	size := min(max(b.W/70, 7), 17) // the radius of a track's
	if d.Goal != nil {
		f.goal(b.At(d.Goal.At.X, d.Goal.At.Y), d.Goal.Done, size, v.Seconds)
	}
	var named []*Blip
	for i := range d.Blips {
		m := &d.Blips[i]
		switch at, side := b.At(m.At.X, m.At.Y), size*0.42; {
		case m.Name != "":
			named = append(named, m)
		case m.Built:
			f.Rect(ink.B(at.X, at.Y, 0, 0).Inset(-size*0.7-1.5), ink.Flat(slate(0.9)))
			f.Rect(ink.B(at.X, at.Y, 0, 0).Inset(-size*0.7), ink.Flat(m.Color))
		case m.Enemy:
			f.Fill(ink.Diamond(at, side*1.2), ink.Flat(m.Color))
		default:
			f.Rect(ink.B(at.X, at.Y, 0, 0).Inset(-side*0.8), ink.Flat(m.Color))
		}
	}
	slices.SortStableFunc(named, func(a, b *Blip) int { return a.rank() - b.rank() })
	taken := []ink.Box{plate}
	for _, m := range slices.Backward(named) {
		at := b.At(m.At.X, m.At.Y)
		if f.trackMark(m, at, size); !m.Dead {
			taken = append(taken, ink.B(at.X, at.Y, 0, 0).Inset(-size))
		}
	}
	room, words := b.Inset(4).Meet(f.safe), plain(max(20, size*1.35), 1)
	for _, m := range named {
		if m.Dead || v.Inset && !m.Player {
			continue
		}
		at, name := b.At(m.At.X, m.At.Y), prose.Shorten(m.Name, 18)
		tag := ink.B(at.X, at.Y, 0, 0).Centre(f.Measure(name, words)+14, words.Size+6)
		for _, try := range [...]ink.Box{tag.By(0, -size-tag.H/2-5), tag.By(0, size+tag.H/2+5), tag.By(tag.W/2+size+6, 0), tag.By(-tag.W/2-size-6, 0)} {
			if room.Holds(try.At(0, 0)) && room.Holds(try.At(1, 1)) && !slices.ContainsFunc(taken, func(t ink.Box) bool { return overlap(t, try) }) {
				f.Fill(try.Round(4), ink.Flat(slate(0.88)))
				f.Text(name, try.Mid().By(0, f.CapHeight(words)/2), words.Centred().In(white(1).Mix(m.Color, 0.3)))
				taken = append(taken, try.Inset(-1))
				break
			}
		}
	}
}

func (m *Blip) rank() int {
	switch {
	case m.Player:
		return 0
	case m.Dead:
		return 3
	case m.Enemy:
		return 2
	}
	return 1
}

// trackMark is a disc for the player's side and a diamond for any other, with a point the way that it faces; or a cross.
func (f *frame) trackMark(m *Blip, at ink.Pt, size float32) {
	edge, fill := ink.Flat(slate(0.95)), ink.Flat(m.Color)
	if m.Dead {
		for i, pen := range [...]ink.Pen{edge, fill} {
			reach, width := size*0.55, size*(0.55-0.27*float32(i))
			f.Line(width, pen, at.By(-reach, -reach), at.By(reach, reach))
			f.Line(width, pen, at.By(-reach, reach), at.By(reach, -reach))
		}
		return
	}
	tip := at.Add(ink.P(size*1.9, 0).Turned(m.Facing))
	f.Fill([]ink.Pt{tip, at.Add(ink.P(0, size*0.75).Turned(m.Facing)), at.Add(ink.P(0, -size*0.75).Turned(m.Facing))}, ink.Flat(white(0.95)))
	if m.Player {
		f.Disc(at, size*1.25, ink.Flat(white(1)))
	}
	if m.Enemy {
		f.Fill(ink.Diamond(at, size*1.3), edge)
		f.Fill(ink.Diamond(at, size*1.3-3.5), fill)
		return
	}
	f.Disc(at, size, edge)
	f.Disc(at, size-2.5, fill)
}

// goal is a flag in a ring, which sends out ripples until it is done.
func (f *frame) goal(at ink.Pt, done bool, size, seconds float32) {
	color, ripple := amber(), seconds/1.6-geom.Floor(seconds/1.6)
	if done {
		color = budgetOpen
	} else {
		f.Loop(ink.Circle(at, size*(1.5+1.3*ripple)), 2, ink.Flat(color.Fade(0.8*(1-ripple))))
	}
	f.Disc(at, size*1.5, ink.Flat(slate(0.8)))
	f.Loop(ink.Circle(at, size*1.5), 2.5, ink.Flat(color))
	f.rigSign(feed.Objective, at, size*0.85, ink.Flat(color))
}
