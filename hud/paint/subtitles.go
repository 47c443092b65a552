package paint

import (
	"cmp"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/hud/internal/seating"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
)

const subtitleSize, subtitlePitch = 34, 46

// captions draws the subtitles.
func (f *frame) captions(layout *hud.Layout, safe ink.Box, bar float32) {
	if len(f.m.Captions) > 0 && !layout.Subtitles.Hidden && !f.view.NoSubtitles {
		seat := f.subtitleSeat(cmp.Or(f.view.Beneath, layout), safe, bar)
		if f.view.Beneath != nil {
			seat.Placed = f.painter.seats(layout, f.room(safe)).Subtitles.Placed // for its style
		}
		f.sit(&seat, layout, subtitles)
	}
}

// settling is how far bars of some height have taken the subtitles in, from 0 to 1.
func settling(safe ink.Box, bar float32) float32 {
	return geom.Smooth(safe.Y, safe.Y+subtitlePitch, bar)
}

// subtitleSeat turns the frame to the safe area, and returns the room that is kept there for two rows. As a cinematic takes the HUD
// away or brings in bars of some height, subtitles that stood clear of the widgets at the bottom settle in the middle of the lower bar.
func (f *frame) subtitleSeat(layout *hud.Layout, safe ink.Box, bar float32) seating.Seat {
	f.arrange(layout, safe)
	s := f.seating.Subtitles
	if settled := max(f.view.Overlay.Veiled, settling(safe, bar)); settled > 0 && s.Anchor == "bottom" {
		bare := hud.Layout{Subtitles: layout.Subtitles}
		bare.Subtitles.Offset = [2]float32{}
		to := f.painter.seats(&bare, f.room(safe)).Subtitles
		s.X, s.Y, s.W = geom.Mix(s.X, to.X, settled), geom.Mix(s.Y, to.Y, settled), geom.Mix(s.W, to.W, settled)
	}
	if alone := f.view.Overlay.Veiled; safe.H > safe.W { // an upright picture is for a phone
		const larger = 1.55 // at which a full row is as wide as the safe area
		if len(layout.Widgets) == 0 {
			alone = 1
		}
		by := geom.Mix(1, max(larger/s.Scale, 1), alone)
		width, height := min(s.W*by, safe.W), s.H*by
		s.Box = ink.B(min(max(s.Mid().X-width/2, 0), safe.W-width), max(s.Y+s.H-height, 0), width, height)
		s.Scale *= by
	}
	return s
}

// subtitleType has a shadow where there is too little of a plate to part it from the picture.
func (f *frame) subtitleType() ink.Type {
	words := ink.Type{Font: f.theme.Font, Size: subtitleSize, Color: f.theme.Text}
	if f.view.Access.SubtitleBacking < 60 {
		words.Shadow = black(1)
	}
	return words
}

// subtitlePlate is, by default, dark enough for white to have a contrast of 7:1 over pure white.
func (f *frame) subtitlePlate(b ink.Box) {
	backing := f.view.Access.SubtitleBacking.Share()
	if f.view.Access.HighContrast {
		backing = 1
	}
	f.Rect(b, ink.Flat(f.theme.Panel.Fade(backing)))
}

// fitting returns the scale at which a row of some width fits the box, giving up no more than its growth.
func (f *frame) fitting(width float32) float32 {
	if width <= f.box.W {
		return 1
	}
	return max(0.97*f.box.W/width, 1/f.growth) // smaller type is not narrower in exact proportion
}

// subtitles are, unless restyled, white on black. Enlarged rows that are wider than their room shrink to fit it.
func subtitles(f *frame) {
	const padding, space = 16, 12
	words := f.subtitleType()
	speaker := func(row *hud.Caption) (name string, indent float32) {
		if row.Speaker == "" || !f.view.Access.SubtitleSpeaker {
			return "", 0
		}
		return row.Speaker + ":", f.Measure(row.Speaker+":", words) + space
	}
	fit := float32(1)
	for i := range f.m.Captions {
		_, indent := speaker(&f.m.Captions[i])
		fit = min(fit, f.fitting(indent+f.Measure(f.m.Captions[i].Text, words)+2*padding))
	}
	for i := range f.m.Captions {
		row := &f.m.Captions[i]
		f.Within(f.box.At(0.5, 1), fit, geom.Clamp(1-f.age(row.Fades)/0.15), func() {
			name, indent := speaker(row)
			color := lighter(f.theme.Accent, 0.2)
			if row.Critical {
				color = lighter(f.theme.Danger, 0.45)
			}
			line := words.Fit(f.box.W/fit - 2*padding - indent)
			width := indent + f.Measure(row.Text, line) + 2*padding
			plate := ink.B(-width/2, -subtitlePitch*float32(len(f.m.Captions)-i), width, subtitlePitch)
			f.subtitlePlate(plate)
			f.Text(name, plate.At(0, 0).By(padding, 34), words.In(color))
			f.Text(row.Text, plate.At(0, 0).By(padding+indent, 34), line)
		})
	}
}
