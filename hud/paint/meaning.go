package paint

import (
	"cmp"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/sighting"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// themed returns a theme under the palette.
func (f *frame) themed(t *hud.Theme) *hud.Theme { return f.view.Palette.Over(t) }

// colouredAt returns where to change the colours of a widget: where it is placed, or in its theme if only that is the user's.
func (f *frame) colouredAt(placed yamldoc.Pos) yamldoc.Pos {
	if theme := f.theme.Where(""); placed.File != nil && placed.File.BuiltIn() && theme.File != nil && !theme.File.BuiltIn() {
		return theme
	}
	return placed
}

// means returns a colour that the widget is about to draw, and tells the View's Swatch what it stands for. The colours
// of one set have to be told from each other.
func (f *frame) means(set, meaning string, c units.Color) units.Color {
	if w := f.placed; f.view.Swatch != nil && w != nil {
		f.view.Swatch(sighting.Swatch{
			Owner: finding.Owner{Kind: "widget", ID: w.Key, Source: f.colouredAt(w.Source)}, Set: set, Meaning: meaning,
			Color: sighting.Over(c, f.theme.Panel, cmp.Or(w.Opacity, 1)),
		})
	}
	return c
}

// side returns the colour of a team.
func (f *frame) side(ally bool) units.Color { return f.paleSide(ally, 0) }

// paleSide is that, lightened by a share.
func (f *frame) paleSide(ally bool, paler float32) units.Color {
	if ally {
		return f.means("sides", sighting.Friend, lighter(f.theme.Ally, paler))
	}
	return f.means("sides", sighting.Enemy, lighter(f.theme.Danger, paler))
}

// vitality returns the colour for a share of health.
func (f *frame) vitality(share float32) units.Color {
	switch {
	case share <= 0.25:
		return f.means("health", "critical", f.theme.Danger)
	case share <= 0.5:
		return f.means("health", "hurt", f.theme.Warning)
	}
	return f.means("health", "healthy", f.theme.Good)
}

// awareness returns the colour of a state of mind.
func (f *frame) awareness(a engine.Awareness, calm units.Color) units.Color {
	switch a {
	case engine.Alert:
		return f.means("minds", "alert", f.theme.Danger)
	case engine.Suspicious:
		return f.means("minds", "suspicious", f.theme.Warning)
	}
	return f.means("minds", "calm", calm)
}
