package paint

import (
	"cmp"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/hud/internal/ink"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// risingNumber draws a number that leaps from its victim and floats up: an element's hit, or a smaller one for each
// pulse of a status. They fan out by turns, so that two at once do not cover each other.
func (f *frame) risingNumber(t *hud.Tally) {
	color := cmp.Or(t.Color, lighter(f.theme.Danger, 0.3))
	text, face := figure(t.Points), f.font(60).In(lighter(color, 0.1))
	at, ok := f.project(f.blip(t.Actor).Pos.Raised(t.Height))
	age := min(f.age(t.Since), float32(hud.TallyLife.Seconds()))
	if f.m.TallyHeld {
		age = 0.3
	}
	side, sprung := float32(1-t.Serial%2*2), f.since(t.Since, 0.3)
	if t.Kind == hud.Sapped {
		face.Size = 40
		at = at.By(side*(30+22*age), -24-18*sprung-110*age)
	} else {
		at = at.By(side*(70+50*sprung), -70*sprung-70*age)
	}
	half, swell := f.Measure(text, face)/2, 1+0.5*f.flash(t.Since, 0.25)
	shows := geom.Clamp((f.safe.Depth(at) - (half+face.Size/2)*swell) / 24)
	if !ok {
		return
	}
	f.Within(at, swell, shows*f.lingering(t.Since, f.m.TallyHeld), func() {
		// A dark plate keeps any colour readable on snow, and on its own flames.
		plate := ink.B(-half-face.Size*0.28, -face.Size*0.47, 2*half+face.Size*0.56, face.Size*0.94)
		f.Fill(plate.Round(plate.H/2), ink.Flat(f.theme.Panel.Mix(units.Color{A: 1}, 0.3).Fade(0.82)))
		f.Text(text, ink.P(0, face.Size*0.32), face.Centred())
	})
}
