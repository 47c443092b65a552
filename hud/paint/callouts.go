package paint

import (
	"strconv"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/hud/internal/seating"
	"github.com/v4preview/v4preview/internal/captions"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/internal/titling"
	"github.com/v4preview/v4preview/internal/units"
)

const calloutWidth, calloutHeight = 480, 108

// callouts draws an edit's cards, clear of a layout's widgets within some part of the safe area, and of the room for its subtitles.
func (f *frame) callouts(layout *hud.Layout, within ink.Box, bar float32) {
	if len(f.view.Callouts) == 0 {
		return
	}
	subtitles := f.subtitleSeat(layout, f.unbarred, bar)
	others := []seating.Seat{subtitles}
	if f.view.Access.Captions {
		others = append(others, f.seating.Beside(subtitles, soundsWidth, captions.Rows*soundPitch))
	}
	for i := range others {
		others[i].Y -= within.Y - f.unbarred.Y
	}
	f.arrange(layout, within)
	seats := f.seating.Column(1+titling.CalloutRows, ink.P(calloutWidth, calloutHeight), others...)
	for i := range f.view.Callouts {
		c, seat := &f.view.Callouts[i], seats[0]
		if c.Kind != titling.Slate {
			seat = seats[1+c.Row]
		}
		seat.Key, seat.Source = c.ID, c.Source
		f.sit(&seat, layout, func(f *frame) { f.callout(c) })
	}
	f.Flush()
}

// callout draws a card. Its tab comes first, and its plate unrolls from that.
func (f *frame) callout(c *titling.Callout) {
	const tab, slant, padding, smallest = 88, 14, 20, 20
	come, left := c.Age/min(0.45, c.Length/3), geom.Clamp((c.Length-c.Age)/min(0.25, c.Length/4))
	color, b := f.calloutColor(c.Kind), f.box
	heading := ink.Type{Font: "condensed", Size: 22, Tracking: 2.5, Color: lighter(color, 0.5), Room: b.W - tab - 2*padding}
	words := ink.Type{Font: "sans", Size: 27, Color: f.theme.Text, Room: heading.Room}
	small, text := caps(c.Heading()), prose.Shorten(prose.Clean(c.Text), 120)
	if c.Kind == titling.Slate {
		small, text, words.Font, words.Size, words.Tracking = caps(c.About), caps(text), "condensed", 42, 1.5
		if f.Measure(text, words.Fit(0)) > words.Room {
			words.Size = 30
		}
	}
	rows := []string{text}
	if f.Measure(text, words.Fit(0)) > words.Room {
		rows = balanced(text, 2)
		widest := max(f.Measure(rows[0], words.Fit(0)), f.Measure(rows[len(rows)-1], words.Fit(0)))
		words.Size = max(words.Size*min(0.96*words.Room/widest, 1), smallest)
	}
	width, pitch, above := f.Measure(small, heading), words.Size*1.12, float32(0)
	for _, row := range rows {
		width = max(width, f.Measure(row, words))
	}
	if small != "" {
		above = 27
	}
	height := above + pitch*float32(len(rows))
	b.H = min(max(height+26, 80), b.H)
	f.Within(ink.Pt{}, 1, geom.Clamp(4*come)*left, func() {
		if reach := (width + 2*padding + slant) * eased(come*1.25-0.25); width > 0 {
			plate := []ink.Pt{ink.P(tab, 0), ink.P(min(tab+reach, b.W), 0), ink.P(min(tab+reach, b.W)-slant, b.H), ink.P(tab-slant, b.H)}
			f.Fill(plate, ink.Flat(f.shade(f.theme.Panel.Mix(color, 0.07).Fade(0.92))))
			f.Rect(ink.B(tab-slant, b.H-3, (plate[2].X-plate[3].X)*(1-geom.Clamp(c.Age/c.Length)), 3), ink.Flat(color)) // the time that it has left
		}
		f.Fill([]ink.Pt{{}, ink.P(tab, 0), ink.P(tab-slant, b.H), ink.P(0, b.H)}, ink.Down(b, lighter(color, 0.2), color))
		f.Within(ink.P((tab-slant/2)/2, b.H/2), 0.6+0.4*eased(come), 1, func() { f.calloutSign(c, color) })
		f.Within(ink.P(tab+padding-4-12*(1-eased(come)), (b.H-height)/2), 1, geom.Smooth(0.6, 1, come), func() {
			smallAt, top := float32(19), above
			if c.Kind == titling.Slate {
				smallAt, top = height-5, -2
			}
			f.Text(small, ink.P(0, smallAt), heading)
			for i, row := range rows {
				f.Text(row, ink.P(0, top+pitch*(float32(i)+0.8)), words)
			}
		})
	})
}

func (f *frame) calloutColor(kind titling.CalloutKind) units.Color {
	switch kind {
	case titling.GoodPlay:
		return f.theme.Good
	case titling.Mistake:
		return f.theme.Danger
	case titling.Note:
		return f.theme.Ally
	}
	return units.Color{R: 1, G: 0.84, B: 0.4, A: 1} // gold, since some themes' accents are the colour of a good play
}

// calloutSign tells the kinds apart without their colours: a tick in a disc, a warning triangle, a bubble, and a rank.
func (f *frame) calloutSign(c *titling.Callout, color units.Color) {
	dark, cut := ink.Flat(f.theme.Panel), ink.Flat(lighter(color, 0.3))
	switch {
	case c.Kind == titling.GoodPlay:
		f.Disc(ink.Pt{}, 25, dark)
		f.Line(6, cut, ink.P(-12, 1), ink.P(-4, 10), ink.P(13, -10))
	case c.Kind == titling.Mistake:
		f.Fill([]ink.Pt{ink.P(0, -27), ink.P(29, 23), ink.P(-29, 23)}, dark)
		f.Line(6, cut, ink.P(0, -9), ink.P(0, 5))
		f.Disc(ink.P(0, 15), 3.5, cut)
	case c.Kind == titling.Note:
		f.Fill(ink.B(-24, -22, 48, 36).Round(8), dark)
		f.Fill([]ink.Pt{ink.P(-14, 12), ink.P(2, 12), ink.P(-16, 26)}, dark)
		f.Line(4, cut, ink.P(-13, -10), ink.P(13, -10))
		f.Line(4, cut, ink.P(-13, 1), ink.P(5, 1))
	case c.Rank > 0:
		rank := strconv.Itoa(c.Rank)
		figures := ink.Type{Font: "condensed", Size: 92 - 18*float32(len(rank)), Color: f.theme.Panel}.Centred()
		f.Text(rank, ink.P(0, f.CapHeight(figures)/2), figures)
	default:
		f.Fill([]ink.Pt{ink.P(-13, -19), ink.P(19, 0), ink.P(-13, 19)}, dark)
	}
}
