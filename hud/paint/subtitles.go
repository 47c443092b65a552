package paint

import (
	"github.com/v4preview/v4preview/hud/internal/ink"
	"github.com/v4preview/v4preview/internal/geom"
)

const subtitleSize, subtitlePitch = 34, 46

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
