package settings

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/prefs"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

const (
	controlHeight = 46
	caveatHeight  = 22
	captionHeight = 34
	keysLabel     = "Keys and buttons"
)

// row is a Setting on the screen.
type row struct {
	prefs.Setting
	field  ui.Field
	caveat string // in this pass

	// What was last found wrong with a folder, so that the disk is asked once.
	checked, fault string
}

func (r *row) isSwitch() bool { return r.Type.Kind() == reflect.Bool }

func (r *row) isChoice() bool { return r.OneOf != nil || r.Ref != "" }

func (r *row) isText() bool { return !r.isSwitch() && !r.isChoice() && r.Step == "" }

func (r *row) height() float32 {
	if r.caveat != "" {
		return controlHeight + caveatHeight
	}
	return controlHeight
}

// resetPrompt names no key for a text, whose field has a use for Delete.
func (r *row) resetPrompt() ui.Prompt {
	if r.isText() {
		return ui.Prompt{Key: "Ctrl+U", Pad: "PadY", Does: "Reset"}
	}
	return ui.Prompt{Key: "Delete", Pad: "PadY", Does: "Reset"}
}

func (s *screen) changed(r *row) bool { return s.store.Value(r.Setting) != r.Usual() }

// runRows draws the open page: the window's own settings, and then the defaults for scenes.
func (s *screen) runRows(u *ui.Context, b ink.Box) {
	p, height := s.pages[s.page], float32(0)
	split := slices.IndexFunc(p.rows, func(r *row) bool { return r.OfScenes() })
	if split < 0 {
		split = len(p.rows)
	}
	for _, r := range p.rows {
		r.caveat = s.caveat(r)
		height += r.height()
	}
	s.focused = nil
	u.Scroll(b, "Rows", &p.scroll, height+3*captionHeight+controlHeight, func(b ink.Box) {
		s.runGroup(u, &b, "THE WINDOW", p.rows[:split])
		s.runGroup(u, &b, "DEFAULTS FOR SCENES", p.rows[split:])
		if p.name == controlsPage {
			s.runKeys(u, &b)
		}
	})
}

// card draws a group's caption and surface, which it takes off a box, and returns the room on that.
func card(u *ui.Context, b *ink.Box, caption string, height float32) ink.Box {
	u.Label(b.TakeTop(captionHeight-ui.Margin).By(2, -4), caption, u.Caption)
	face := b.TakeTop(height + ui.Gap)
	u.Fill(face.Round(2*ui.Corner), ink.Flat(u.Panel))
	b.TakeTop(2 * ui.Margin)
	return face.Inset(ui.Gap / 2)
}

func (s *screen) runGroup(u *ui.Context, b *ink.Box, caption string, rows []*row) {
	if len(rows) == 0 {
		return
	}
	var height float32
	for _, r := range rows {
		height += r.height()
	}
	room := card(u, b, caption, height)
	for _, r := range rows {
		s.runRow(u, r, room.TakeTop(r.height()))
	}
}

func (s *screen) runKeys(u *ui.Context, b *ink.Box) {
	room := card(u, b, "THE OPEN SCENE'S CELL", controlHeight)
	if s.rebind == nil {
		u.Label(room.Pad(ui.Gap, 0), "Open a scene to see and change the keys of its cell", u.Body.In(u.Dim))
	} else if u.Button(room.Inset(4), ui.Button{Label: keysLabel, Glyph: ui.Gamepad}) {
		s.rebind()
	}
}

func (s *screen) runRow(u *ui.Context, r *row, b ink.Box) {
	line, was := b.TakeTop(controlHeight), s.store.Value(r.Setting)
	if u.FocusIn(line) {
		s.focused = r
	}
	line.TakeLeft(2)
	mark := line.TakeRight(32).Centre(26, 26)
	if s.focused == r {
		u.Fill(line.Round(ui.Corner), ink.Flat(u.Raised))
	}
	value := s.runControl(u, r, line, was)
	if was != r.Usual() {
		state, color := u.Area("Reset "+r.Label(), mark), u.Accent
		if state.Hovered {
			color = u.Bright
			u.Fill(mark.Round(ui.Corner), ink.Flat(u.Hover))
		}
		u.Glyph(resetGlyph, mark.Mid(), 14, color)
		u.Tip(mark, state, "Back to the default")
		if p := r.resetPrompt(); state.Clicked || (s.focused == r && u.Took(p.Key, p.Pad)) {
			value = r.Usual()
		}
	}
	if value != was {
		s.store.Set(r.Path(), value)
		u.WakeIn(0)
	}
	if r.caveat != "" {
		b = b.Pad(ui.Gap+2, 0)
		glyph := ui.Warning
		if r.caveat == achievementsOn {
			glyph = ui.Tick
		}
		u.Glyph(glyph, b.TakeLeft(18).At(0.35, 0.5), 12, u.Info)
		u.Label(b, r.caveat, u.Note.In(u.Info))
	}
}

// runControl draws the control that suits a declaration, and returns the value as the user leaves it.
func (s *screen) runControl(u *ui.Context, r *row, b ink.Box, value string) string {
	switch {
	case r.isSwitch():
		on := value == "true"
		u.Switch(b, r.Label(), &on)
		return strconv.FormatBool(on)
	case r.isChoice():
		options := s.choices(r)
		if _, known := yamldoc.Find(value, options); !known {
			options = append(slices.Clip(options), value)
		}
		at := slices.IndexFunc(options, func(option string) bool { return strings.EqualFold(option, value) })
		if u.Choice(b, r.Label(), options, &at) {
			return options[at]
		}
	case r.isText():
		b, r.field.Text = b.Pad(ui.Gap, 8), value
		u.Label(b.TakeLeft(b.W*0.36), r.Label(), u.Body)
		u.Scope(r.Label(), func() { u.Field(b, "Default", nil, &r.field) })
		return r.field.Text
	default:
		least, most, _ := strings.Cut(r.Range, "..")
		number := r.Number(value)
		span := ui.Range{Least: r.Number(least), Most: r.Number(most), Step: r.Number(r.Step), Usual: r.Number(r.Default)}
		if u.Dial(b, r.Label(), value, span, &number) {
			return r.Text(number)
		}
	}
	return value
}

// choices lists the keywords of a row, or the names that the open scene has for it, or else those that are built in.
func (s *screen) choices(r *row) []string {
	switch {
	case r.OneOf != nil:
		return r.OneOf
	case s.shell.Session != nil:
		return s.shell.Session.View.Scene.Written().Names(r.Ref)
	}
	return s.builtIn.Names(r.Ref)
}
