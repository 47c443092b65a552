package paint

import "github.com/v4preview/v4preview/hud/internal/ink"

// Key is a key, or several, and what it does.
type Key struct{ Keys, Does string }

// Panel is a list of keys in the middle of the window.
type Panel struct {
	Title, Footer string
	Keys          []Key
	Chosen        int // the row to pick out, counted from 1; 0 for none
}

func keycap(c *ink.Canvas, b ink.Box, keys string, t ink.Type) {
	c.Fill(b.By(0, b.H/12).Round(b.H/5), ink.Flat(black(1)))
	c.Fill(b.Round(b.H/5), ink.Down(b, lighter(slate(1), 0.26), lighter(slate(1), 0.16)))
	c.Text(keys, b.Mid().By(0, t.Size/3), t)
}

func drawPanel(c *ink.Canvas, screen ink.Box, p *Panel) {
	const pitch, margin, heading, mostRows = 50, 44, 96, 15
	keyType, doesType, footType := plain(21, 1).Centred().Fit(280), plain(23, 0.88).Fit(800), plain(19, 0.62)
	columns := max((len(p.Keys)+mostRows-1)/mostRows, 1)
	var keyWidth, doesWidth float32
	for _, k := range p.Keys {
		keyWidth = max(keyWidth, c.Measure(k.Keys, keyType)+28)
	}
	doesType.Room = max(min(doesType.Room, (screen.W-3*margin)/float32(columns)-keyWidth-24-margin), 60)
	for _, k := range p.Keys {
		doesWidth = max(doesWidth, c.Measure(k.Does, doesType))
	}
	rows, columnWidth := (len(p.Keys)+columns-1)/columns, keyWidth+24+doesWidth+margin
	panel := ink.B(0, 0, max(margin+columnWidth*float32(columns), c.Measure(p.Footer, footType)+2*margin, 360), heading+pitch*float32(rows)+26)
	if p.Footer != "" {
		panel.H += 40
	}
	panel = panel.By((screen.W-panel.W)/2, (screen.H-panel.H)/2)

	c.Fill(panel.Round(16), ink.Flat(slate(0.94)))
	c.Loop(panel.Round(16), 1.5, ink.Flat(white(0.16)))
	c.Text(p.Title, panel.At(0, 0).By(margin, 54), plain(21, 1).In(playhead()).Spaced(4))
	c.Rect(ink.B(panel.X+margin, panel.Y+74, panel.W-2*margin, 1), ink.Flat(white(0.14)))
	c.Text(p.Footer, panel.At(0, 1).By(margin, -30), footType)
	for i, k := range p.Keys {
		at := panel.At(0, 0).By(margin+columnWidth*float32(i/rows), heading+pitch*float32(i%rows))
		if i+1 == p.Chosen {
			row := ink.B(at.X-14, at.Y-6, (panel.W-margin)/float32(columns)-margin+28, pitch)
			c.Fill(row.Round(10), ink.Flat(playhead().Fade(0.16)))
			c.Loop(row.Round(10), 1.5, ink.Flat(playhead()))
		}
		width := max(c.Measure(k.Keys, keyType)+28, 40)
		keycap(c, ink.B(at.X+keyWidth-width, at.Y, width, 36), k.Keys, keyType)
		c.Text(k.Does, at.By(keyWidth+24, 26), doesType)
	}
}

// drawLegend sets keys in a row along a bar, for as many as fit.
func drawLegend(c *ink.Canvas, bar ink.Box, keys []Key) {
	const gap = 20
	keyType, doesType := plain(18, 1).Centred().Fit(200), plain(18, 0.85).Fit(260)
	widths := func(k Key) (keys, does float32) {
		return max(c.Measure(k.Keys, keyType)+16, 28), c.Measure(k.Does, doesType)
	}
	width := float32(gap)
	for i, k := range keys {
		own, does := widths(k)
		if width+own+8+does+gap > bar.W {
			keys = keys[:i]
			break
		}
		width += own + 8 + does + gap
	}
	strip := ink.B(bar.Mid().X-width/2, bar.Y, width, bar.H)
	c.Fill(strip.Round(10), ink.Flat(slate(0.8)))
	x := strip.X + gap
	for _, k := range keys {
		own, does := widths(k)
		keycap(c, ink.B(x, strip.Y+5, own, 28), k.Keys, keyType)
		c.Text(k.Does, ink.P(x+own+8, strip.Y+26), doesType)
		x += own + 8 + does + gap
	}
}

// drawPointer draws an arrow whose tip is at a point.
func drawPointer(c *ink.Canvas, tip ink.Pt) {
	arrow := []ink.Pt{tip, tip.By(22, 21), tip.By(10, 22), tip.By(0, 31)}
	c.Loop(arrow, 4, ink.Flat(black(0.8)))
	c.Fill(arrow, ink.Flat(white(1)))
}
