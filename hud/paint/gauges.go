package paint

import (
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
)

// spotBar tells the audits which part of a bar is filled.
func (f *frame) spotBar(b ink.Box, fill float32, color units.Color) {
	if f.Spot != nil {
		b = b.Part(fill)
		f.SpotGauge(b.H, color, b.At(0, 0.5), b.At(1, 0.5))
	}
}

// segments draws health in equal parts, with the chunk last lost in the colour of danger.
func (f *frame) segments(b ink.Box, parts int, bar hud.Bar, color units.Color) {
	f.spotBar(b, bar.Share(), color)
	for i := range parts {
		cell := b.Cell(i, parts, 3)
		f.Rect(cell.Inset(-1), ink.Flat(f.theme.Panel.Fade(0.55)))
		f.Rect(cell, ink.Flat(color.Fade(0.15)))
		f.Rect(cell.Part(f.tween(bar.Lag)*float32(parts)-float32(i)), ink.Flat(f.theme.Danger))
		f.Rect(cell.Part(bar.Share()*float32(parts)-float32(i)), ink.Flat(color))
	}
}

// ammoColor warns at a quarter of a magazine.
func (f *frame) ammoColor() units.Color {
	switch g := &f.m.Weapon; {
	case g.Ammo.Now == 0:
		return f.theme.Danger
	case g.Ammo.Now*4 <= g.Magazine:
		return f.theme.Warning
	}
	return f.theme.Text
}

// rounds draws the magazine leftward from a bottom right corner, a pip for each round if there is room.
// A reload sweeps across the empty ones.
func (f *frame) rounds(b ink.Box, widest float32, color units.Color) {
	g := &f.m.Weapon
	pips := min(max(g.Magazine, 1), int(b.W/6))
	pitch := max(geom.Floor(min(b.W/float32(pips), widest)*f.Scale), 1) / f.Scale
	loaded := float32(g.Ammo.Now) / float32(max(g.Magazine, 1)) * float32(pips)
	for i := range pips {
		n := float32(i)
		pip, c := ink.B(b.X+b.W-pitch*n-pitch*0.6, b.Y, pitch*0.6, b.H), color.Fade(0.2)
		switch {
		case n+0.01 < loaded:
			c = color
		case n < geom.Mix(loaded, float32(pips), g.Reload) && g.Reloading:
			c = f.theme.Warning
		case n-1 < loaded && g.Ammo.Was > g.Ammo.Now:
			c = c.Mix(white(1), f.flash(g.Ammo.Changed, 0.4))
		}
		f.Rect(pip.By(1, 1), ink.Flat(black(0.5*c.A)))
		f.Rect(pip, ink.Flat(c))
	}
}
