package viewer

import (
	"slices"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/theatre"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

// barState is all that the bar shows.
type barState struct {
	box                  ink.Box
	title, name, tier    string
	comparing, inspector bool
	theatre              bool
	held                 bool // a panel has the keys
	altered              bool // the mixer is changing the sound, out of sight
}

func (v *Viewer) runBar(u *ui.Context) {
	p := &v.shell.Prefs.Panels
	s := barState{
		box: v.bar, title: v.session.Title(), name: v.session.Name, tier: v.tier(u), comparing: v.compare.Active(), inspector: p.Inspector && !v.theatre.Open,
		theatre: v.theatre.Open, held: u.HasFocus(), altered: v.mixer.Altered() && (!p.Inspector || p.Tab != "Mixer"),
	}
	v.barMemo.Run(u, s, func() { v.drawBar(u, s) })
	v.shell.Ledge = v.ledge
}

// drawBar draws the scene's title, and a button for each tool.
func (v *Viewer) drawBar(u *ui.Context, s barState) {
	const apart = 13 // two groups of tools
	b := s.box
	u.Rect(b, ink.Flat(u.Panel))
	u.Rect(b.TakeBottom(1), ink.Flat(u.Rule))
	b = b.Pad(ui.Gap, 5)
	if u.Button(b.TakeLeft(ui.Row+2), ui.Button{Label: "Menu", Tip: "Menu (Esc)", Glyph: menuGlyph, Bare: true, Quiet: true}) {
		v.pause()
	}
	type tool struct {
		ui.Button
		do func()
	}
	var at ink.Box // of the tool in hand
	groups := [][]tool{{
		{ui.Button{Label: "Take control", Glyph: ui.Gamepad, Tip: "Play it yourself (Tab)"}, v.Cockpit.Toggle},
		{ui.Button{Label: "Audition", Glyph: boltGlyph, Tip: "Fire a cue, a bark or a sound into the scene (A)"}, v.audition},
		{ui.Button{Label: "Compare", Glyph: compareGlyph, Tip: "Two tiers or two packs side by side (C)", On: s.comparing}, v.compare.Toggle},
		{ui.Button{Label: "Photo", Glyph: cameraGlyph, Tip: "Photo mode (K)"}, v.photo},
		{ui.Button{Label: "Theatre", Glyph: theatre.Glyph, Tip: "Watch it through other cameras (V)", On: s.theatre}, v.toggleTheatre},
	}, {
		{ui.Button{Label: "Tier: " + s.tier, Glyph: tierGlyph, Tip: "Choose the effects' quality tier (F6, F7)"}, func() { v.offerTiers(at, s.tier) }},
	}, {
		{ui.Button{Label: "Inspector", Glyph: inspectorGlyph, Tip: "Show or hide the inspector (I)", On: s.inspector}, v.toggleInspector},
	}, {
		{ui.Button{Label: "Clean picture", Glyph: ui.Picture, Bare: true, Tip: "Hide all but the picture (T)"}, v.toggleClean},
		{ui.Button{Label: "Keys", Glyph: keysGlyph, Bare: true, Tip: "List the keys (H)"}, v.help},
	}}
	if s.altered {
		notice := ui.Button{Label: "Mix altered", Glyph: ui.Sliders, On: true, Tip: "A mute, a solo or a fader is in use: open the mixer"}
		groups = slices.Insert(groups, 0, []tool{{notice, func() {
			v.shell.Prefs.Panels.Inspector, v.shell.Prefs.Panels.Tab, v.theatre.Open = true, "Mixer", false
		}}})
	}
	widthOf := func(t tool) float32 { return min(max(u.ButtonWidth(t.Button), 34), 190) }
	width := float32(apart * (len(groups) - 1))
	for _, t := range slices.Concat(groups...) {
		width += widthOf(t)
	}
	tools := b.TakeRight(width)
	for i, group := range groups {
		if i > 0 {
			u.Rect(tools.TakeLeft(apart).Centre(1, 16), ink.Flat(u.Hover))
		}
		for _, t := range group {
			if at, t.Quiet = tools.TakeLeft(widthOf(t)), true; u.Button(at, t.Button) {
				t.do()
			}
		}
	}
	b = b.Pad(ui.Gap, 0)
	if v.ledge = b; s.held {
		u.Prompts(b, ui.Prompt{Key: "F4", Pad: "PadY", Does: "Next panel"}, ui.Prompt{Key: "Escape", Pad: "PadB", Does: "Back to the playhead"})
		return
	}
	b.TakeLeft(u.Label(b, s.title, u.Strong) + ui.Margin)
	if v.ledge = b; s.name != s.title && b.W > 60 {
		u.Label(b, s.name, u.Code.In(u.Faint))
	}
}
