package paint

import (
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
)

// risingNumber draws a number that leaps from its victim and floats up: an element's hit, or a smaller one for each
// pulse of a status. They fan out by turns, so that two at once do not cover each other.
func (f *frame) risingNumber(t *hud.Tally) {
	color := lighter(f.theme.Danger, 0.3)
	if t.Element != "" {
		color = f.view.Palette.Element(t.Element, t.Color)
	}
	text, face := figure(t.Points), f.font(60).In(lighter(color, 0.1))
	at, ok := f.project(f.blip(t.Actor).Pos.Raised(t.Height))
	age := min(f.age(t.Since), float32(hud.TallyLife.Seconds()))
	if f.m.TallyHeld {
		age = 0.3
	}
	side, sprung, anchor := float32(1-t.Serial%2*2), f.since(t.Since, 0.3), at
	if t.Kind == hud.Sapped {
		face.Size = 42
		at = at.By(side*(52+20*age), 30-20*sprung-100*age)
	} else { // clear of the burst
		at = at.By(side*(90+60*sprung), -60-90*sprung-60*age)
	}
	half, swell := f.Measure(text, face)/2, 1+0.5*f.kick(t.Since, 0.25)
	inside := f.safe.Inset((half + face.Size/2) * swell) // it gives way to the edges, while its victim is near enough to them
	at.X, at.Y = min(max(at.X, inside.X), inside.X+inside.W), min(max(at.Y, inside.Y), inside.Y+inside.H)
	shows := geom.Clamp(1 + f.safe.Depth(anchor)/60)
	if !ok {
		return
	}
	f.Within(at, swell, shows*f.lingering(t.Since, f.m.TallyHeld), func() {
		// A dark plate keeps any colour readable on snow, and on its own flames.
		plate := ink.B(-half-face.Size*0.28, -face.Size*0.47, 2*half+face.Size*0.56, face.Size*0.94)
		f.Fill(plate.Round(plate.H/2), ink.Flat(f.theme.Panel.Mix(black(1), 0.3).Fade(0.82)))
		f.Text(text, ink.P(0, face.Size*0.32), face.Centred())
	})
}
