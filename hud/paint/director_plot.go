package paint

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
)

// plot draws the pressure's terms one on another, under the deadband and the verdicts. It fills from the left, and then scrolls.
func (c *directorCard) plot(b ink.Box) {
	t, colors := c.theme, c.termColors()
	x := func(sample int) float32 { return b.X + b.W*float32(sample)/float32(hud.PressureSamples) }
	y := func(pressure float32) float32 { return b.Y + b.H*(1-geom.Clamp(pressure)) }
	c.Rect(b, ink.Flat(t.Text.Fade(0.07)))
	for i := range 4 { // every 30 s
		c.Rect(ink.B(b.X+(b.W-1)*float32(i)/3, b.Y, 1, b.H), ink.Flat(t.Text.Fade(0.16)))
	}
	var crest []ink.Pt
	for from, to := 0, 0; from < len(c.History); from = to {
		s := c.History[from]
		for to < len(c.History) && c.History[to].Terms == s.Terms {
			to++
		}
		var sum float32
		left, right := c.Snap(ink.P(x(from), 0)).X, c.Snap(ink.P(x(to), 0)).X // or thin columns would leave gaps
		for i, term := range s.Terms {
			floor := y(sum)
			sum += float32(term.Float())
			c.Rect(ink.B(left, y(sum), right-left, floor-y(sum)), ink.Flat(t.Panel.Mix(colors[i], 0.58)))
		}
		crest = append(crest, ink.P(x(from), y(sum)), ink.P(x(to)-0.5, y(sum)))
	}
	top, bottom := y(c.Target+c.Deadband), y(c.Target-c.Deadband)
	c.Rect(ink.B(b.X, top, b.W, bottom-top), ink.Flat(t.Good.Fade(0.24)))
	for _, edge := range [...]float32{top, bottom} {
		c.Rect(ink.B(b.X, edge-0.5, b.W, 1.5), ink.Flat(t.Good.Fade(0.85)))
	}
	const dashes = 24
	for i := range dashes {
		c.Rect(ink.B(b.X, y(c.Target)-0.5, b.W, 1.5).Cell(i, dashes, 7), ink.Flat(t.Good))
	}
	c.nameBand(ink.B(b.X, top, b.W, bottom-top), x(len(c.History)))
	if len(crest) == 0 {
		return
	}
	c.Line(2.5, ink.Flat(t.Text), crest...)
	c.verdicts(b, x)
	head := ink.P(crest[len(crest)-1].X, y(c.tween(c.Pressure)))
	_, _, color := c.mood(c.tween(c.Pressure))
	c.Disc(head, 7, ink.Flat(t.Panel))
	c.Disc(head, 5, ink.Flat(color))
}

// nameBand labels the deadband at its right end, until the plot has filled as far as that.
func (c *directorCard) nameBand(band ink.Box, filled float32) {
	style := c.words(20)
	tab := band.TakeRight(c.Measure("TARGET", style) + 16)
	if c.compact || filled+16 > tab.X {
		return
	}
	tab = tab.Centre(tab.W, max(tab.H, 26))
	c.Rect(tab, ink.Flat(c.theme.Good))
	c.Rect(tab.Inset(1.5), ink.Flat(c.theme.Panel.Mix(c.theme.Good, 0.12)))
	c.Text("TARGET", tab.Mid().By(0, c.CapHeight(style)/2), style.Centred())
}

// verdicts pins each step and rejection to the plot, and shades each freeze.
func (c *directorCard) verdicts(b ink.Box, x func(sample int) float32) {
	for i, s := range c.History {
		icon, color := c.verdictMark(s.Verdict)
		switch {
		case s.Verdict != "":
			c.Rect(ink.B(x(i)-1, b.Y, 2, b.H), ink.Flat(color))
		case s.State == engine.DirectorFrozen && (i == 0 || c.History[i-1].State != s.State):
			end := i
			for end < len(c.History) && c.History[end].State == s.State {
				end++
			}
			icon, color = "director.frost", c.theme.Ally
			c.Rect(ink.B(x(i), b.Y, x(end)-x(i), b.H), ink.Flat(lighter(color, 0.4).Fade(0.42)).Lined(0.7))
		default:
			continue
		}
		pin := ink.P(x(i), b.Y+16)
		if s.Terms[0]+s.Terms[1]+s.Terms[2]+s.Terms[3] > 500 { // it keeps clear of the crest
			pin.Y = b.Y + b.H - 16
		}
		c.Disc(pin, 13, ink.Flat(c.theme.Panel))
		c.Loop(ink.Circle(pin, 12), 1.5, ink.Flat(color))
		c.Icon(icon, pin, 14, ink.Flat(c.legible(color)))
	}
}
