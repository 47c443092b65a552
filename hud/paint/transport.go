package paint

import (
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/hud/internal/ink"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// Transport is what the window says about playback.
type Transport struct {
	Title                 string
	Show, World, Duration units.Time // show time now, world time now, and the scene's length in world time
	Length                units.Time // its length in show time; 0 while that is not known
	Dilation              float64
	Paused, Ended         bool
	Panel                 *Panel          // nil for none
	Legend                []Key           // in the timeline's place, while a player has the controls
	Pointer               *image.Point    // a gamepad's, in pixels; nil for none
	Played                [][2]units.Time // the stretches of world time in which a player has the controls
	Marks                 []Mark          // in order of time
	Notice                string          // a passing message
	Opacity               float32         // of the timeline and the title; the rest is always opaque
}

// Mark is a named moment on the timeline.
type Mark struct {
	Name  string
	World units.Time
}

func playhead() units.Color { return units.Color{R: 1, G: 0.76, B: 0.3, A: 1} }

func slate(alpha float32) units.Color { return units.Color{R: 0.045, G: 0.055, B: 0.075, A: alpha} }

func plain(size, brightness float32) ink.Type {
	return ink.Type{Font: ink.Sans, Size: size, Color: white(brightness)}
}

// DrawTransport draws the window's overlay. The timeline and the title keep to the margin that a HUD leaves free.
func (p *Painter) DrawTransport(dst *ebiten.Image, t Transport) {
	screen, c := p.begin(dst), p.canvas
	c.Within(ink.Pt{}, 1, t.Opacity, func() {
		drawTitle(c, screen, &t)
		drawTimeline(c, ink.B(0, screen.H-52, screen.W, 52), &t)
	})
	if len(t.Legend) > 0 {
		drawLegend(c, ink.B(12, screen.H-46, screen.W-24, 40), t.Legend)
	}
	if t.Pointer != nil {
		drawPointer(c, ink.P(float32(t.Pointer.X), float32(t.Pointer.Y)).Mul(1/c.Scale))
	}
	c.Flush()
	if t.Panel != nil {
		drawPanel(c, screen, t.Panel)
		c.Flush()
	}
	if t.Notice != "" {
		words := plain(24, 1).Centred().Fit(screen.W - 240)
		width := c.Measure(t.Notice, words) + 56
		toast := ink.B((screen.W-width)/2, 156, width, 54)
		c.Fill(toast.Round(27), ink.Flat(slate(0.92)))
		c.Loop(toast.Round(27), 1.5, ink.Flat(white(0.2)))
		c.Text(t.Notice, toast.Mid().By(0, 8), words)
		c.Flush()
	}
}

func drawTitle(c *ink.Canvas, screen ink.Box, t *Transport) {
	if t.Title == "" {
		return
	}
	words := plain(20, 0.92).Fit(screen.W / 2)
	tab := ink.B(12, 9, c.Measure(t.Title, words)+32, 36)
	c.Fill(tab.Round(18), ink.Flat(slate(0.78)))
	c.Text(t.Title, ink.P(28, 34), words)
}

// timecode writes minutes, seconds and hundredths, with hours if there are any.
func timecode(t units.Time) string {
	hundredths := max(t, 0) / (10 * units.Millisecond)
	minutes, rest := hundredths/6000, fmt.Sprintf("%02d.%02d", hundredths/100%60, hundredths%100)
	if minutes >= 60 {
		return fmt.Sprintf("%d:%02d:%s", minutes/60, minutes%60, rest)
	}
	return fmt.Sprintf("%d:%s", minutes, rest)
}

func drawTimeline(c *ink.Canvas, bar ink.Box, t *Transport) {
	c.Rect(bar, ink.Flat(slate(0.86)))
	c.Rect(ink.B(bar.X, bar.Y, bar.W, 1), ink.Flat(white(0.12)))
	button, baseline := ink.P(34, bar.Mid().Y), bar.Y+34
	switch {
	case t.Ended:
		c.Line(3, ink.Flat(playhead()), ink.Arc(button, 9, 0.9, fullTurn)...)
		c.Fill(ink.Dart(button.By(2, -9), fullTurn/4, 6), ink.Flat(playhead()))
	case t.Paused:
		c.Rect(ink.B(button.X-8, button.Y-10, 6, 20), ink.Flat(playhead()))
		c.Rect(ink.B(button.X+3, button.Y-10, 6, 20), ink.Flat(playhead()))
	default:
		c.Fill([]ink.Pt{button.By(-7, -10), button.By(10, 0), button.By(-7, 10)}, ink.Flat(white(1)))
	}
	left := 62 + c.Text(timecode(t.Show), ink.P(62, baseline), plain(23, 1))
	c.Text(fmt.Sprintf("tick %d", t.World/units.TickLength), ink.P(bar.W-24, baseline-1), plain(18, 0.62).Right())
	if t.Dilation > 0 && t.Dilation < 0.995 {
		c.Text(fmt.Sprintf("%.2f×", t.Dilation), ink.P(left+14, baseline-1), plain(18, 1).In(playhead()))
	}

	track := ink.B(left+82, bar.Y+34, bar.W-left-82-232, 4)
	if t.Length > 0 {
		c.Text(timecode(t.Length), ink.P(track.X+track.W+18, baseline-1), plain(18, 0.9))
	}
	along := func(world units.Time) float32 { return geom.Clamp(float32(world) / float32(max(t.Duration, 1))) }
	c.Rect(track, ink.Flat(white(0.2)))
	c.Rect(track.Part(along(t.World)), ink.Flat(playhead()))
	for _, span := range t.Played {
		from, to := track.At(along(span[0]), 0).X, track.At(along(span[1]), 0).X
		c.Rect(ink.B(from, track.Y+7, max(to-from, 2), 4), ink.Flat(units.Color{R: 0.35, G: 0.8, B: 1, A: 1}))
	}
	var named, ticked float32 // how far the names and the ticks have reached, so that a crowd of marks thins out
	for _, mark := range t.Marks {
		x, brightness := track.At(along(mark.World), 0).X, float32(0.55)
		if mark.World <= t.World {
			brightness = 0.92
		}
		if x >= ticked {
			ticked = x + 4
			c.Rect(ink.B(x-1, track.Y-6, 2, 12), ink.Flat(white(brightness)))
		}
		if room := min(track.X+track.W-x, 200); x >= named && room > 50 {
			named = x + 14 + c.Text(mark.Name, ink.P(x-1, track.Y-12), plain(18, brightness).Fit(room))
		}
	}
	head := track.At(along(t.World), 0.5)
	c.Disc(head, 9, ink.Flat(slate(1)))
	c.Disc(head, 7, ink.Flat(white(1)))
}
