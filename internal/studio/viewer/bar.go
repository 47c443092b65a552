package viewer

import (
	"slices"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

// runBar draws the scene's title, and a button for each tool.
func (v *Viewer) runBar(u *ui.Context, b ink.Box) {
	u.Rect(b, ink.Flat(u.Panel))
	u.Rect(b.TakeBottom(1), ink.Flat(u.Rule))
	b = b.Pad(ui.Gap, 5)
	if u.Button(b.TakeLeft(ui.Row+2), ui.Button{Label: "Menu", Tip: "Menu (Esc)", Glyph: menuGlyph, Bare: true, Quiet: true}) {
		v.pause()
	}
	tools := []struct {
		ui.Button
		do func()
	}{
		{ui.Button{Label: "Take control", Tip: "Play it yourself (Tab)"}, v.Cockpit.Toggle},
		{ui.Button{Label: "Audition", Tip: "Fire a cue, a bark or a sound into the scene (A)"}, v.audition},
		{ui.Button{Label: "Compare", Tip: "Two tiers or two packs side by side (C)", On: v.compare.Active()}, v.compare.Toggle},
		{ui.Button{Label: "Photo", Tip: "Photo mode (K)"}, v.photo},
		{ui.Button{Label: "Inspector", Tip: "Show or hide the inspector (I)", On: v.shell.Prefs.Panels.Inspector}, v.toggleInspector},
		{ui.Button{Label: "Keys", Tip: "List the keys (H)"}, v.help},
	}
	for _, tool := range slices.Backward(tools) {
		if tool.Quiet = true; u.Button(b.TakeRight(u.ButtonWidth(tool.Button)), tool.Button) {
			tool.do()
		}
		b.TakeRight(2)
	}
	b.TakeLeft(ui.Gap)
	b.TakeLeft(u.Label(b, v.session.Title(), u.Strong) + ui.Margin)
	u.Label(b, v.session.Name, u.Code.In(u.Faint))
}

func menuGlyph(s ui.Sketch) {
	for _, y := range [...]float32{3, 7, 11} {
		s.Bar(2, y, 12, 2)
	}
}
