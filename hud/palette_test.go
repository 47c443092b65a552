package hud

import (
	"testing"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
)

func TestAPaletteChoosesByPanelAndThenByTheme(t *testing.T) {
	grey := func(level float32) units.Color { return units.Color{R: level, G: level, B: level, A: 1} }
	p := &Palette{
		Bright: Signals{Ally: grey(0.9), Danger: grey(0.8)}, Ink: Signals{Ally: grey(0.1), Danger: grey(0.2)},
		Themes: map[string]Signals{"ours": {Danger: grey(0.5)}}, Saturation: 1,
	}
	dark, paper := &Theme{Entry: content.Entry{ID: "ours"}, Panel: grey(0), Good: grey(0.3)}, &Theme{Panel: grey(0.9)}
	if got := p.Over(dark); got.Ally != grey(0.9) || got.Danger != grey(0.5) || got.Good != grey(0.3) || dark.Ally.A != 0 {
		t.Errorf("a dark theme became %+v", got)
	}
	if hud, world := p.Over(paper), p.InWorld(paper); hud.Danger != grey(0.2) || world.Danger != grey(0.8) {
		t.Errorf("on paper danger is %v, and in the world %v", hud.Danger, world.Danger)
	}
	red := Paint{color: units.Color{R: 0.9, G: 0.1, B: 0.1, A: 1}, given: true}
	if got := red.Under(p, p.Over(dark), grey(1)); got != grey(0.5) || red.Under(nil, dark, grey(1)) != red.color {
		t.Errorf("a widget's own red became %v", got)
	}
}
