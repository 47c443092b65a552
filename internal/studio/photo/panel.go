package photo

import (
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

const (
	panelWidth, footHeight = 316, 36

	shortestLens, longestLens = 10, 300 // mm
)

func tabs() []string { return []string{"Camera", "Look", "Frame", "Save"} }

// runShare runs a dial for a value up to 1.
func runShare(p *ui.Page, label string, least, usual float64, value *float64) {
	p.Dial(p.Row(), label, fmt.Sprintf("%.0f%%", *value*100), ui.Range{Least: least, Most: 1, Step: 0.05, Usual: usual}, value)
}

func metres(power float64) string { return fmt.Sprintf("%.3g m", math.Exp2(power)) }

func (m *mode) runPanel(u *ui.Context, b ink.Box, in subject) {
	u.Rect(b, ink.Flat(u.Panel))
	u.Rect(b.TakeLeft(1), ink.Flat(u.Rule))
	head := b.TakeTop(44).Pad(ui.Gap, 9)
	u.Tabs(b.TakeTop(34), tabs(), &m.tab)
	foot := b.TakeBottom(128)
	p := &ui.Page{Context: u, Rest: b.Pad(ui.Gap, 4)}
	u.Scope(tabs()[m.tab], func() { [...]func(*ui.Page, subject){m.runCamera, m.runLook, m.runFrame, m.runSave}[m.tab](p, in) })

	u.Rect(foot.TakeTop(1), ink.Flat(u.Rule))
	foot = foot.Pad(2*ui.Gap, ui.Margin)
	m.runTime(u, foot.TakeTop(ui.Row))
	buttons := foot.TakeBottom(32)
	if u.Button(buttons.TakeLeft(84), ui.Button{Label: "Reset", Tip: "Put the camera and the look back as they were (R)"}) {
		m.reset()
	}
	if buttons.TakeLeft(ui.Gap); u.Button(buttons, ui.Button{Label: "Save photo", Primary: true, Tip: "Save a PNG (P)"}) {
		m.saveStill()
	}
	u.Label(foot, m.saved, u.Code.In(u.Good))
	if u.Button(head.TakeRight(ui.Row+2), ui.Button{Label: "Leave", Glyph: ui.Cross, Bare: true, Quiet: true, Tip: "Back to the viewer (Esc)"}) {
		m.leave()
	}
	u.Label(head.Pad(ui.Gap, 0), "Photo mode", u.Heading)
}

func (m *mode) runTime(u *ui.Context, b ink.Box) {
	steps := b.TakeRight(4 * 38)
	u.Label(b, ui.Timecode(m.session.View.Frame.Time()), u.Code)
	u.Label(b.Pad(ui.Gap, 0), "Ticks", u.Note.In(u.Faint).Right())
	for i, by := range [...]int{-10, -1, 1, 10} {
		if u.Button(steps.Cell(i, 4, 4), ui.Button{Label: fmt.Sprintf("%+d", by), Tip: "Step by so many ticks (, and .)"}) {
			m.session.Deck.Step(by)
		}
	}
}

func (m *mode) runCamera(p *ui.Page, in subject) {
	first, c := &m.first, &m.camera
	p.AddHeading("LENS")
	lens := ui.Range{Least: min(math.Log2(shortestLens/first.millimetres()), 0), Most: max(math.Log2(longestLens/first.millimetres()), 0), Step: 0.0625}
	p.Dial(p.Row(), "Focal length", fmt.Sprintf("%.0f mm", m.millimetres()), lens, &m.zoom)
	p.Dial(p.Row(), "Roll", fmt.Sprintf("%d°", int(math.Round(m.roll))), ui.Range{Least: -90, Most: 90, Step: 1}, &m.roll)
	p.AddHeading("DEPTH OF FIELD")
	if in.scene.Art.Looks.Get(in.scene.Cell.Look).Pixels > 0 {
		p.AddNote("A look with large pixels is sharp at every depth.")
	} else {
		runShare(p, "Blur", 0, 0, &m.blur)
		p.Dial(p.Row(), "Focus", metres(m.focus), ui.Range{Least: math.Log2(nearestFocus), Most: math.Log2(furthestFocus), Step: 0.0625, Usual: first.focus}, &m.focus)
		if m.shell.Easel.Scale() < 1 {
			p.AddNote("Click the picture to focus there. The blur shows once the picture is at rest.")
		} else {
			p.AddNote("Click the picture to focus there.")
		}
	}
	p.AddHeading("STAGE")
	world, _ := in.frame.Worlds()
	if c.Subject >= 0 && c.Subject < len(world.Actors) {
		if on := m.follows; p.Switch(p.Row(), "Move with "+world.Actors[c.Subject].ID, &on) {
			m.setFollows(in, on)
		}
		p.Switch(p.Row(), "See and fly through walls", &c.Cutaway)
	}
	if lifted := c.Unveiled >= 0.5; world.Shroud.Columns > 0 && p.Switch(p.Row(), "Lift the fog of war", &lifted) {
		if c.Unveiled = 0; lifted {
			c.Unveiled = 1
		}
	}
}

func (m *mode) runLook(p *ui.Page, in subject) {
	p.AddHeading("LIGHT")
	p.Dial(p.Row(), "Exposure", fmt.Sprintf("%+.1f EV", m.stops), ui.Range{Least: -3, Most: 3, Step: 0.1}, &m.stops)
	runShare(p, "Vignette", -1, 0, &m.vignette)
	p.AddHeading("COLOUR")
	grades := in.scene.Written().Names("grades")
	if i := slices.Index(grades, m.grade) + 1; p.Choice(p.Row(), "Grade", append([]string{"None"}, grades...), &i) {
		if m.grade = ""; i > 0 {
			m.grade = grades[i-1]
		}
	}
	if m.grade != "" {
		p.Dial(p.Row(), "Strength", fmt.Sprintf("%.0f%%", m.strength*100), ui.Range{Most: 1, Step: 0.05}, &m.strength)
	}
	p.AddNote("These are laid over the scene's own look. Add more under grades, in a pack.")
}

func (m *mode) runFrame(p *ui.Page, _ subject) {
	var shapes, edges []string
	for _, c := range crops() {
		shapes = append(shapes, c.name)
	}
	for _, b := range borders() {
		edges = append(edges, b.name)
	}
	p.AddHeading("IN THE PICTURE")
	p.Choice(p.Row(), "Crop", shapes, &m.crop)
	p.Choice(p.Row(), "Border", edges, &m.border)
	p.Switch(p.Row(), "HUD and titles", &m.hud)
	p.AddHeading("ON THE SCREEN ONLY")
	p.Switch(p.Row(), "Grid of thirds", &m.grid)
}

func (m *mode) runSave(p *ui.Page, _ subject) {
	spell := func(size image.Point) string { return fmt.Sprintf("%d × %d", size.X, size.Y) }
	p.AddHeading("PHOTO")
	p.Choice(p.Row(), "Size", []string{"Window", "4K"}, &m.large)
	p.AddNote(spell(m.stillSize()) + ", PNG")
	p.AddHeading("CLIP, FROM THIS MOMENT")
	p.Switch(p.Row(), "Quick draft", &m.draft)
	for _, id := range [...]string{"photo-5s", "photo-15s"} {
		profile, sound := m.clipProfile(id), "with sound"
		if profile.NoSound {
			sound = "silent"
		}
		label := fmt.Sprintf("Record %g s, %s", profile.Length.Seconds(), sound)
		if p.Scope(id, func() {
			if p.AddButton(ui.Button{Label: label, Tip: fmt.Sprintf("The profile %s, at %s", id, spell(image.Point(profile.Size)))}) {
				m.saveClip(profile)
			}
		}); m.session.Survey != nil {
			if left := m.session.Survey.Length - m.session.View.Frame.Time(); left < profile.Length {
				p.AddNote(fmt.Sprintf("The scene ends after %.1f s of that.", max(left, 0).Seconds()))
			}
		}
	}
	p.AddHeading("FOLDER")
	p.Label(p.Rest.TakeTop(20).Pad(ui.Gap, 0), m.folder(), p.Code.In(p.Dim))
}

func (*mode) drawFoot(u *ui.Context, b ink.Box) {
	u.Rect(b, ink.Flat(u.Ground))
	fly := []ui.Prompt{{Key: "WASD", Pad: "LS", Does: "Move"}, {Key: "Q E", Pad: "LT RT", Does: "Down, up"}, {Key: "Drag", Pad: "RS", Does: "Look"}, {Key: "Wheel", Does: "Dolly"}}
	u.Prompts(b.Pad(ui.Margin, 0).By(0, -4), append(fly,
		ui.Prompt{Key: "Shift", Does: "Faster"}, ui.Prompt{Key: "F", Pad: "PadRS", Does: "Focus"}, ui.Prompt{Key: "[ ]", Pad: "LB RB", Does: "Tabs"},
		ui.Prompt{Key: "T", Pad: "PadY", Does: "Hide"}, ui.Prompt{Key: "P", Pad: "PadX", Does: "Save"}, ui.Prompt{Key: "Escape", Pad: "PadB", Does: "Leave"})...)
}
