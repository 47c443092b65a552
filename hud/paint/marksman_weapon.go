package paint

import (
	"strconv"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
)

func (c rangeCard) zoneColor(z engine.Zone) units.Color {
	switch z {
	case engine.HeadZone:
		return c.theme.Danger
	case engine.TorsoZone:
		return c.theme.Accent
	case engine.ArmsZone:
		return c.theme.Ally
	}
	return c.theme.Muted
}

func (c rangeCard) weapon() {
	r, room := &c.m.WeaponRange, c.open("head-shot", "WEAPON RANGE")
	score, accuracy := strconv.Itoa(r.Score.At(c.view.Time)), decimals(100*r.Accuracy(), 0)+"%"
	if r.Score.Now >= 1e5 {
		score = figure(r.Score.Now)
	}
	if c.compact {
		c.entry(room, accuracy, score, c.words(40))
		return
	}
	c.silhouette(room.TakeLeft(96).Pad(0, 10))
	room.TakeLeft(16)
	c.entry(room.TakeTop(66), "SCORE", score, c.words(46).In(c.theme.Text.Mix(c.tinted(c.theme.Accent), c.flash(r.Score.Changed, 0.6))))
	for i, zone := range engine.RangeZones() {
		row, color := room.TakeTop(37), c.zoneColor(zone)
		c.Rect(row.Pad(0, 2), ink.Across(row, color.Fade(0.08+0.22*c.flash(r.Hits[i].Changed, 0.8)), color.Fade(0.02)))
		c.Rect(row.TakeLeft(4).Pad(0, 2), ink.Flat(color))
		row.TakeLeft(8)
		c.entry(row.TakeRight(50).By(-4, 0), "", figure(min(r.Hits[i].Now, 999)), c.words(26))
		c.entry(row, caps(string(zone)), "x"+decimals(r.Multipliers[i].Float(), -1), c.quiet())
	}
	room.TakeTop(8)
	c.entry(room.TakeTop(32), "ACCURACY", accuracy, c.words(26))
	bar := room.TakeTop(5)
	c.Rect(bar, ink.Flat(c.theme.Text.Fade(0.2)))
	if share := float32(r.Accuracy()); share > 0 {
		c.Rect(bar.Part(share), ink.Flat(c.theme.Good))
	}
}

// silhouette draws a target in a box, each zone the brighter for its share of the hits, with the latest holes in it.
func (c rangeCard) silhouette(b ink.Box) {
	r, most := &c.m.WeaponRange, 1
	for _, hits := range r.Hits {
		most = max(most, hits.Now)
	}
	// Across is in girths and up is in heights, as a Hole's are.
	at := func(across, up float32) ink.Pt { return b.At(0.5+across/2, 1-up) }
	halves := [...][]ink.Pt{
		{{X: 0, Y: 1}, {X: 0.26, Y: 0.99}, {X: 0.42, Y: 0.955}, {X: 0.4, Y: 0.89}, {X: 0.24, Y: 0.855}, {X: 0, Y: 0.855}},
		{{X: 0, Y: 0.845}, {X: 0.62, Y: 0.845}, {X: 0.62, Y: 0.465}, {X: 0, Y: 0.465}},
		{{X: 0.68, Y: 0.845}, {X: 0.9, Y: 0.83}, {X: 1, Y: 0.78}, {X: 1, Y: 0.465}, {X: 0.68, Y: 0.465}},
		{{X: 0.04, Y: 0.455}, {X: 0.72, Y: 0.455}, {X: 0.6, Y: 0}, {X: 0.14, Y: 0}},
	}
	for i, zone := range engine.RangeZones() {
		lit := 0.22 + 0.45*float32(r.Hits[i].Now)/float32(most) + 0.33*c.flash(r.Hits[i].Changed, 0.6)
		pen, half := ink.Flat(c.theme.Panel.Mix(c.zoneColor(zone), lit)), halves[i]
		right, left := make([]ink.Pt, len(half)), make([]ink.Pt, len(half))
		for j, p := range half {
			right[j], left[len(half)-1-j] = at(p.X, p.Y), at(-p.X, p.Y)
		}
		outlines := [][]ink.Pt{right, left}
		if half[0].X == 0 { // the halves meet
			outlines = [][]ink.Pt{append(right[1:len(half)-1], left[1:len(half)-1]...)}
		}
		for _, outline := range outlines {
			c.Fill(outline, pen)
			c.Loop(outline, 1.5, ink.Flat(c.zoneColor(zone)))
		}
	}
	for i, h := range r.Holes {
		p := at(min(max(h.Across, -0.94), 0.94), geom.Clamp(h.Height))
		c.Disc(p, 4.6, ink.Flat(c.theme.Panel))
		if c.Disc(p, 3, ink.Flat(c.theme.Text)); i == len(r.Holes)-1 {
			c.Loop(ink.Circle(p, 8+7*c.kick(h.When, 0.4)), 2, ink.Flat(c.theme.Text))
		}
	}
}

// points shows each hit's points beside it. Hits in quick succession close together count up as one.
func (c rangeCard) points() {
	const lasts, run = 1.1, 0.35 // seconds
	holes := c.m.WeaponRange.Holes
	for i := len(holes) - 1; i >= 0 && c.age(holes[i].When) < lasts; i-- {
		h, points, hits := holes[i], holes[i].Points, 1
		joins := func(earlier, later hud.Hole) bool {
			return c.age(earlier.When)-c.age(later.When) < run && earlier.Pos.Sub(later.Pos).Ground() < 1
		}
		for ; i > 0 && joins(holes[i-1], holes[i]); i-- {
			points, hits = points+holes[i-1].Points, hits+1
		}
		words := "+" + strconv.Itoa(points) + " " + caps(string(h.Zone))
		if hits > 1 {
			words = "+" + strconv.Itoa(points) + " FOR " + strconv.Itoa(hits) + " HITS"
		}
		style, rise := c.words(28).In(c.tinted(c.zoneColor(h.Zone))), c.since(h.When, lasts)
		half := c.Measure(words, style)/2 + 9
		c.mark(h.Pos, 2*half+110, c.lasting(h.When, false, lasts, 0.2), func() {
			corner := ink.P(70+12*c.since(h.When, 0.2), -34-56*rise)
			c.hairline(1.5, ink.Flat(style.Color), 1-rise, ink.P(10, -6), corner)
			c.Within(corner.By(half, 0), 1, 1, func() { c.pill(words, style) })
		})
	}
}
