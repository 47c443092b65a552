package render

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/sighting"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/vision"
	"github.com/v4preview/v4preview/presentation/internal/art"
	"github.com/v4preview/v4preview/presentation/render/internal/mesh"
)

// signals is the colours that carry meaning in the world, under the palette of the picture being drawn.
type signals struct {
	chosen vision.Deficiency     // Options.Palette
	swatch func(sighting.Swatch) // Options.Swatch

	palette *hud.Palette // nil for none
	theme   *hud.Theme
	cones   art.Cones
	enemies art.Sheen
	livery  units.Color // of enemies
}

// palette returns the one that a picture is drawn in, or nil.
func (r *Renderer) palette() *hud.Palette {
	return r.scene.Palettes.Get(string(cmp.Or(r.signals.chosen, r.scene.Settings.Palette)))
}

func (r *Renderer) chooseSignals() {
	s, p, look := &r.signals, r.palette(), r.terrain.Look
	s.palette, s.theme, s.cones, s.enemies = p, p.InWorld(r.scene.HUD.Theme), look.Cones, r.scene.Art.Overlays.Get(look.Enemies).Sheen
	if s.livery = s.theme.Danger; p != nil {
		recolour := func(own *units.Color, to units.Color) {
			if to.A > 0 {
				own.R, own.G, own.B = to.R, to.G, to.B
			}
		}
		recolour(&s.livery, p.Livery)
		recolour(&s.cones.Calm, p.Calm)
		recolour(&s.cones.Wary, p.Wary)
		recolour(&s.cones.Alert, p.Alert)
		recolour(&s.enemies.Color, s.theme.Danger)
	}
}

// edged reports whether marks on the ground have dark edges, for a player to whom their colour and the ground's may be one.
func (r *Renderer) edged() bool { return r.signals.palette != nil || r.scene.Settings.HighContrast }

// means returns a colour that is about to be drawn in the world, and tells the Options' Swatch what it stands for.
// The ground is taken for a middle grey.
func (s *signals) means(owner finding.Owner, set, meaning string, c units.Color) units.Color {
	if s.swatch != nil {
		s.swatch(sighting.Swatch{Owner: owner, Set: set, Meaning: meaning, Color: sighting.Over(c, units.Color{R: 0.466, G: 0.466, B: 0.466, A: 1}, 1)})
	}
	return c
}

// themed is means for one of the theme's colours.
func (r *Renderer) themed(set, meaning string, c units.Color) units.Color {
	t := r.scene.HUD.Theme
	return r.signals.means(finding.Owner{Kind: "theme", ID: t.ID, Source: t.Where("")}, set, meaning, c)
}

// coneColor returns that of a cone in a state.
func (r *Renderer) coneColor(state engine.Awareness) units.Color {
	s, look := &r.signals, r.terrain.Look
	meaning, color := "calm", s.cones.Calm
	switch state {
	case engine.Alert:
		meaning, color = "alert", s.cones.Alert
	case engine.Suspicious:
		meaning, color = "wary", s.cones.Wary
	}
	return s.means(finding.Owner{Kind: "look", ID: look.ID, Source: look.Where("cones")}, "cones", meaning, color)
}

// teamColor agrees with the HUD's marks. It means something only on a figure that wears it.
func (r *Renderer) teamColor(a *engine.Actor) units.Color {
	meaning, color := sighting.Enemy, r.signals.livery
	if a.Team == r.now.Player().Team {
		meaning, color = sighting.Friend, r.signals.theme.Ally
	}
	if r.signals.swatch != nil && a.Alive() && !a.Unseen {
		figure := r.scene.Art.Figures.Get(r.scene.FigureOf(a))
		if slices.ContainsFunc(r.set.mesh(&figure.Model, 0).Solids, func(s mesh.Solid) bool { return s.Part.Livery > 0 }) {
			r.themed("teams", meaning, color)
		}
	}
	return color
}

// tintOf returns the colour of a specialist's plans.
func (r *Renderer) tintOf(a *engine.Actor) units.Color {
	return r.signals.palette.Tint(slices.Index(r.cones.party, a), a.Kind.Tint)
}

// sheenOf returns what is in an actor's overlay slot, or nil.
func (r *Renderer) sheenOf(a *engine.Actor) *art.Sheen {
	sheen, _ := r.frame.OverlayOf(a)
	if sheen == &r.scene.Art.Overlays.Get(r.terrain.Look.Enemies).Sheen {
		return &r.signals.enemies
	}
	return sheen
}
