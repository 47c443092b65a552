package paint

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
)

const actionSafe = 0.93

// DrawGuides outlines the title-safe and action-safe areas over dst. Their labels lie outside the first, clear of any HUD.
func (p *Painter) DrawGuides(dst *ebiten.Image) {
	screen, c := p.begin(dst), p.canvas
	pixel := 1 / c.Scale
	width := max(float32(int(1.5*c.Scale+0.5)), 1) * pixel
	area := func(share float32) ink.Box {
		corner := c.Snap(screen.At((1-share)/2, (1-share)/2))
		return ink.B(corner.X, corner.Y, screen.W-2*corner.X, screen.H-2*corner.Y)
	}
	// A rule has a dark rim, to show on snow as on night.
	rule := func(b ink.Box, color units.Color) {
		c.Rect(b.Inset(-pixel), ink.Flat(black(0.35)))
		c.Rect(b, ink.Flat(color))
	}
	label := func(text string, at ink.Pt, color units.Color) {
		words := plain(18, 1).In(color).Spaced(1.5)
		plate := ink.B(at.X, at.Y-13, c.Measure(text, words)+20, 26)
		c.Fill(plate.Round(4), ink.Flat(slate(0.92)))
		c.Text(text, at.By(10, 6.5), words)
	}

	action, title := area(actionSafe).Inset(-width), area(titleSafe).Inset(-width)
	const pitch, tick = 24, 12
	for i, dashes := 0, int(action.W/pitch); i < dashes; i++ {
		dash := action.Cell(i, dashes, pitch*0.4)
		rule(ink.B(dash.X, action.Y, dash.W, width), amber())
		rule(ink.B(dash.X, action.Y+action.H-width, dash.W, width), amber())
	}
	for i, dashes := 0, int(action.H/pitch); i < dashes; i++ {
		dash := ink.B(action.Y, 0, action.H, 0).Cell(i, dashes, pitch*0.4)
		rule(ink.B(action.X, dash.X, width, dash.W), amber())
		rule(ink.B(action.X+action.W-width, dash.X, width, dash.W), amber())
	}
	middle := c.Snap(screen.Mid())
	for _, b := range [...]ink.Box{
		ink.B(title.X, title.Y, title.W, width), ink.B(title.X, title.Y+title.H-width, title.W, width),
		ink.B(title.X, title.Y, width, title.H), ink.B(title.X+title.W-width, title.Y, width, title.H),
		ink.B(middle.X, title.Y-tick, width, tick), ink.B(middle.X, title.Y+title.H, width, tick),
		ink.B(title.X-tick, middle.Y, tick, width), ink.B(title.X+title.W, middle.Y, tick, width),
	} {
		rule(b, white(0.9))
	}
	label("ACTION SAFE 93%", ink.P(title.X+24, action.Y-13), amber())
	label("TITLE SAFE 90%", ink.P(title.X+24, title.Y+title.H+13), white(1))
	c.Flush()
}
