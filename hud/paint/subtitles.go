package paint

import (
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
)

const subtitleSize, subtitlePitch = 34, 46

// captions places the subtitles. As a cinematic takes the HUD away or brings in bars of some height, those that
// stood clear of the widgets at the bottom settle in the middle of the lower bar.
func (f *frame) captions(layout *hud.Layout, safe ink.Box, bar float32) {
	if len(f.m.Captions) == 0 || layout.Subtitles.Hidden || f.view.NoSubtitles {
		return
	}
	f.safe = safe
	s := layout.SubtitlesIn(safe.W, safe.H)
	if settled := max(f.view.Overlay.Veiled, geom.Smooth(safe.Y, safe.Y+subtitlePitch, bar)); settled > 0 && s.Anchor == "bottom" {
		bare := hud.Layout{Subtitles: layout.Subtitles}
		s.Width = geom.Mix(s.Width, bare.SubtitlesIn(safe.W, safe.H).Width, settled)
		s.Offset = [2]float32{s.Offset[0] * (1 - settled), s.Offset[1] * (1 - settled)}
	}
	if alone := f.view.Overlay.Veiled; safe.H > safe.W { // an upright picture is for a phone
		const larger = 1.55 // at which a full row is as wide as the safe area
		if len(layout.Widgets) == 0 {
			alone = 1
		}
		s.Scale = geom.Mix(s.Scale, max(s.Scale, larger), alone)
		s.Width = min(s.Width, safe.W/s.Scale)
	}
	f.place(&s, layout, subtitles)
}

// subtitles are, unless restyled, white on a plate dark enough for a contrast of 7:1 over pure white.
func subtitles(f *frame) {
	const padding = 16
	for i, row := range f.m.Captions {
		words := ink.Type{Font: f.theme.Font, Size: subtitleSize, Color: f.theme.Text}
		speaker, color := row.Speaker, lighter(f.theme.Accent, 0.2)
		if row.Critical {
			color = lighter(f.theme.Danger, 0.45)
		}
		var indent float32
		if speaker != "" {
			speaker += ":"
			indent = f.Measure(speaker, words) + 12
		}
		words.Room = f.box.W - 2*padding - indent
		width := indent + f.Measure(row.Text, words)
		plate := ink.B((f.box.W-width)/2-padding, f.box.H-subtitlePitch*float32(len(f.m.Captions)-i), width+2*padding, subtitlePitch)
		f.Within(ink.Pt{}, 1, geom.Clamp(1-f.age(row.Fades)/0.15), func() {
			f.Rect(plate, ink.Flat(f.theme.Panel.Fade(0.76)))
			f.Text(speaker, plate.At(0, 0).By(padding, 34), words.In(color).Fit(0))
			f.Text(row.Text, plate.At(0, 0).By(padding+indent, 34), words)
		})
	}
}
