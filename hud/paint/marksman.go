package paint

import (
	"strconv"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
)

func marksmanWidgets() widgets {
	card := func(draw func(rangeCard)) func(*frame) {
		return func(f *frame) { draw(rangeCard{&general{frame: f, generalManner: generalMannerOf(f.theme.Frame)}}) }
	}
	return widgets{
		"range_points": card(rangeCard.points), "recoil_ghost": recoilGhost, "cone_measures": card(rangeCard.measures),
		"range_card": card(rangeCard.weapon), "recoil_card": card(rangeCard.recoil), "cone_card": card(rangeCard.cone),
	}
}

// rangeCard draws the ranges' widgets, in the manner of any theme.
type rangeCard struct{ *general }

// open draws the plate under an icon and a title, and returns the room below those.
func (c rangeCard) open(icon, title string) ink.Box {
	c.Fill(c.box.Pad(c.margin-12, 6).Cut(8), ink.Flat(c.theme.Panel.Fade(0.78))) // small words need more than most plates hide
	if c.plate != nil {
		c.plate(c.frame, c.box.Inset(1))
	}
	room := c.box.Pad(max(c.margin, 24), 14)
	head, style := room.TakeTop(38), c.captionType(20)
	if !c.compact {
		c.IconIn(icon, head.TakeLeft(34).By(-4, -2).Centre(26, 26), ink.Flat(style.Color))
	}
	c.Text(title, ink.P(head.X, head.Y+25), style.Fit(head.W))
	c.Rect(ink.B(room.X, room.Y-2, room.W, 1.5), ink.Flat(c.theme.Text.Fade(0.3)))
	return room
}

// quiet is the type of a label.
func (c rangeCard) quiet() ink.Type {
	return c.words(20).In(c.theme.Muted.Mix(c.theme.Text, 0.65))
}

// tinted returns one of the theme's colours, brought far enough toward its text's to be read on its plate.
func (c rangeCard) tinted(color units.Color) units.Color {
	if c.inked {
		return color.Mix(c.theme.Text, 0.5)
	}
	return color.Mix(c.theme.Text, 0.3)
}

// entry writes a label at the left of a row, and its value at the right.
func (c rangeCard) entry(row ink.Box, label, value string, style ink.Type) {
	line := row.Y + row.H/2 + c.CapHeight(style)/2
	width := c.Text(value, ink.P(row.X+row.W, line), style.Right().Fit(row.W))
	if room := row.W - width - 8; c.Measure(label, c.quiet()) <= room {
		c.Text(label, ink.P(row.X, line), c.quiet())
	}
}

// pill writes a few words on a small plate about the origin.
func (c rangeCard) pill(words string, style ink.Type) {
	width, height := c.Measure(words, style)+18, style.Size+8
	b := ink.B(-width/2, -height/2, width, height)
	c.Fill(b.Round(6), ink.Flat(c.theme.Panel.Fade(0.92)))
	c.Loop(b.Round(6), 1.5, ink.Flat(style.Color))
	c.Text(words, ink.P(0, c.CapHeight(style)/2), style.Centred())
}

func decimals(n float64, places int) string { return strconv.FormatFloat(n, 'f', places, 64) }
