package hud

import (
	"cmp"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/vision"
)

// Contrast is a theme's colours under the high_contrast setting. Those left out are made from its usual ones.
type Contrast struct {
	Text    units.Color `key:"text" help:"Words, numbers and icons."`
	Accent  units.Color `key:"accent" help:"Headings, frames, and the line about each widget."`
	Panel   units.Color `key:"panel" help:"The plates. It is darkened until it is nearly black."`
	Muted   units.Color `key:"muted" help:"What is idle or spent."`
	Ally    units.Color `key:"ally" help:"The player's team, and will."`
	Good    units.Color `key:"good" help:"Health in a roster, stamina, and whatever is done."`
	Warning units.Color `key:"warning" help:"Suspicion and low ammunition."`
	Danger  units.Color `key:"danger" help:"Enemies, alarms and wounds."`
}

// Stark returns the theme in high contrast: a panel that is nearly black, and every other colour at 7:1 or more on it.
// Dark words on a light panel change places with it.
func (t *Theme) Stark() *Theme {
	const darkest, least = 0.004, 7 // the panel's luminance, and the contrast on it
	s, given := *t, &t.Contrast
	if vision.Of(t.Text).Luminance() < vision.Of(t.Panel).Luminance() {
		s.Text, s.Panel = t.Panel, t.Text
	}
	s.Panel = cmp.Or(given.Panel, s.Panel)
	for s.Panel.A = 1; vision.Of(s.Panel).Luminance() > darkest; s.Panel.A = 1 {
		s.Panel = s.Panel.Mix(units.Color{A: 1}, 0.1)
	}
	for color, own := range map[*units.Color]units.Color{
		&s.Text: given.Text, &s.Accent: given.Accent, &s.Muted: given.Muted, &s.Ally: given.Ally,
		&s.Good: given.Good, &s.Warning: given.Warning, &s.Danger: given.Danger,
	} {
		*color = vision.Brightened(cmp.Or(own, *color), s.Panel, least)
	}
	return &s
}
