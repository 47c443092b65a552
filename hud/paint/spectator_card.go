package paint

import (
	"cmp"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/internal/units"
)

// Hold is a spectator's wait for the feed.
type Hold struct {
	Title       string
	Left, Delay units.Time
}

// DrawHold covers all of dst with the card that stands in for a match until its feed begins.
func (p *Painter) DrawHold(dst *ebiten.Image, h Hold, sides *[2]hud.Side) {
	screen, c := p.begin(dst), p.canvas
	night := units.Color{R: 0.03, G: 0.045, B: 0.08, A: 1}
	colors := [...]units.Color{{R: 0.25, G: 0.62, B: 1, A: 1}, {R: 1, G: 0.33, B: 0.28, A: 1}}
	words := func(font string, size, strength float32) ink.Type {
		return ink.Type{Font: font, Size: size, Color: night.Mix(white(1), strength), Align: 0.5, Room: screen.W * 0.8}
	}
	c.Rect(screen, ink.Down(screen, lighter(night, 0.03), darker(night, 0.4)))
	waited, dial := float32((h.Delay - h.Left).Seconds()), screen.Mid().By(0, 30)
	for i, way := range [...]float32{-1, 1} {
		holdWing(c, screen, way, waited, night, colors[i])
		if sides[1].Name == "" {
			continue
		}
		room := min(screen.W*0.45-290, 560)
		at, name := dial.By(way*(270+room/2), 8), words("condensed", 64, 1).Spaced(2).Fit(room)
		if c.Measure(caps(sides[i].Name), name.Fit(0)) > room {
			name.Size = 42
		}
		c.Text(caps(sides[i].Name), at, name)
		c.Rect(ink.B(at.X-50, at.Y+24, 100, 5), ink.Flat(colors[i]))
	}
	c.Text("SPECTATOR FEED", dial.By(0, -392), words("bold", 24, 0.75).Spaced(9))
	c.Text(prose.Shorten(cmp.Or(h.Title, "The match"), 120), dial.By(0, -308), words("bold", 68, 1))

	const radius, notches = 196, 60
	gone := 1 - float32(h.Left)/float32(max(h.Delay, 1))
	c.Disc(dial, radius+22, ink.Flat(darker(night, 0.35)).Soft(40))
	for i := range notches {
		angle, color := fullTurn*float32(i)/notches, lighter(night, 0.16)
		if float32(i) >= gone*notches {
			color = white(0.85)
		}
		c.Line(4, ink.Flat(color), dial.Add(ink.Dial(angle, radius-38)), dial.Add(ink.Dial(angle, radius-18)))
	}
	c.Loop(ink.Circle(dial, radius), 3, ink.Flat(lighter(night, 0.16)))
	c.Line(8, ink.Flat(tagAccent), ink.Arc(dial, radius, fullTurn*gone, fullTurn)...)
	c.Disc(dial.Add(ink.Dial(fullTurn*gone, radius)), 9, ink.Flat(tagAccent).Glow(14))
	seconds := (h.Left + units.Second - 1) / units.Second
	count, figures := strconv.Itoa(int(seconds)), words("condensed", 190, 1)
	if seconds >= 100 {
		count, figures.Size = minutes(seconds*units.Second), 110
	}
	struck := 1 - eased(float32((seconds*units.Second-h.Left).Seconds())/0.3)
	c.Within(dial, 1+0.06*struck, 1, func() { c.Text(count, ink.P(0, c.CapHeight(figures)/2), figures) })

	c.Text("THE MATCH IS UNDER WAY", dial.By(0, 300), words("bold", 30, 1).Spaced(5))
	c.Text("Spectators watch "+minutes(h.Delay+units.Second-1)+" behind the players", dial.By(0, 348), words("sans", 30, 0.75))
	c.Flush()
}

// holdWing is a side's slanted field of colour, with chevrons that drift in from the edge.
func holdWing(c *ink.Canvas, screen ink.Box, way, seconds float32, night, color units.Color) {
	const chevrons, point = 5, 190
	edge, reach := screen.Mid().By(way*screen.W/2, 0), screen.W/2-230
	half := ink.B(min(edge.X, edge.X-way*reach), 0, reach, screen.H)
	c.Rect(half, ink.Ramp(edge, night.Mix(color, 0.34), edge.By(-way*reach, 0), color.Fade(0)))
	for i := range chevrons {
		along := (float32(i) + seconds*0.25) / chevrons
		along -= geom.Floor(along)
		tip := edge.By(-way*along*reach, 0)
		for _, up := range [...]float32{-1, 1} {
			end := tip.By(way*point, up*screen.H/2)
			c.Fill([]ink.Pt{tip, end, end.By(way*54, 0), tip.By(way*54, 0)}, ink.Flat(color.Fade(0.2*(1-along))))
		}
	}
}
