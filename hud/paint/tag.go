package paint

import (
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/internal/units"
)

var tagAccent = units.Color{R: 1, G: 0.82, B: 0.37, A: 1}

// tags draws a script's labels: headings down from under the widgets at the top, and the rest on leaders from their places.
// Those grow with the HUD.
func (f *frame) tags(all []hud.Tag, growth float32) {
	const leader = 26
	top := f.safe.At(0.5, 0)
	for _, w := range f.seating.Widgets {
		if w.Anchor == "top" {
			top.Y = max(top.Y, f.safe.Y+min(w.Y+w.H+12, f.safe.H/4*w.Growth))
		}
	}
	for _, c := range all {
		words, scale := ink.Type{Font: "sans", Size: 30, Color: white(1), Room: f.safe.W * 0.4}, growth
		if !c.Placed {
			words.Size, words.Room, scale = 44, f.safe.W*0.8, 1
		}
		c.Text, c.Detail = prose.Shorten(c.Text, 160), prose.Shorten(c.Detail, 160)
		size := f.tagSize(&c, words)
		show := func(at ink.Pt, opacity float32, draw func()) {
			f.watched(finding.Owner{Kind: "label", ID: c.Text, Source: c.Source}, c.Placed, func() {
				f.Within(at, scale, opacity, func() { f.contrasted(false, draw) })
			})
		}
		if !c.Placed {
			show(top.By(0, -10*(1-c.Shown)), c.Shown, func() { f.tagPlate(&c, ink.B(-size.X/2, 0, size.X, size.Y), words, 1) })
			top.Y += (size.Y + 10) * c.Shown
			continue
		}
		at, shows := f.spot(c.Pos, 0, -24)
		plate, edge, reach := ink.B(-size.X/2, -leader-size.Y, size.X, size.Y), float32(1), float32(-leader)
		if c.Below {
			plate.Y, edge, reach = leader, 0, leader
		}
		from, to := f.safe.At(0, 0).Sub(at).Mul(1/scale), f.safe.At(1, 1).Sub(at).Mul(1/scale)
		plate.X, plate.Y = min(max(plate.X, from.X), to.X-plate.W), min(max(plate.Y, from.Y), to.Y-plate.H)
		show(at, c.Shown*shows, func() {
			f.Line(2, ink.Flat(tagAccent.Fade(0.9)), ink.Pt{}, ink.P(0, reach*c.Shown))
			f.Fill(ink.Diamond(ink.Pt{}, 5), ink.Flat(tagAccent))
			f.tagPlate(&c, plate, words, edge)
		})
	}
}

func tagDetail(words ink.Type) ink.Type {
	words.Size, words.Color = 18+words.Size/5, units.Color{R: 0.8, G: 0.85, B: 0.92, A: 1}
	return words
}

func (f *frame) tagSize(c *hud.Tag, words ink.Type) ink.Pt {
	size := ink.P(f.Measure(c.Text, words), words.Size*1.55)
	if detail := tagDetail(words); c.Detail != "" {
		size = ink.P(max(size.X, f.Measure(c.Detail, detail)), size.Y+detail.Size*1.2)
	}
	return size.By(words.Size*1.4, 0)
}

// tagPlate has a rule along its top or its bottom, as edge is 0 or 1, which grows from the middle as it comes.
func (f *frame) tagPlate(c *hud.Tag, b ink.Box, words ink.Type, edge float32) {
	f.Fill(b.Round(5), ink.Down(b, units.Color{R: 0.05, G: 0.07, B: 0.1, A: 0.86}, units.Color{R: 0.02, G: 0.03, B: 0.05, A: 0.8}))
	rule := (b.W - 10) * c.Shown
	f.Rect(ink.B(b.X+(b.W-rule)/2, b.Y+edge*(b.H-2.5), rule, 2.5), ink.Flat(tagAccent))
	line := b.At(0.5, 0).By(0, words.Size*1.1)
	f.Text(c.Text, line, words.Centred())
	detail := tagDetail(words)
	f.Text(c.Detail, line.By(0, detail.Size*1.25), detail.Centred())
}
