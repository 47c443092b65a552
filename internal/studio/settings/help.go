package settings

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/easel"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// runPreview fills the window with the ground, but for the open scene's picture, whose room it takes off a box.
func (s *screen) runPreview(u *ui.Context, room *ink.Box) {
	session := s.shell.Session
	if session == nil || room.W <= 0 {
		u.Rect(u.Screen, ink.Flat(u.Ground))
		return
	}
	view := &session.View
	caption := room.TakeTop(captionHeight-ui.Margin).By(0, -4)
	frame := shell.Fit(room.TakeTop(min(room.W*9/16, room.H*0.6)), 16.0/9)
	s.shell.Easel.Hang(easel.Picture{
		Renderer: session.Renderer, Frame: view.Frame, Area: u.Pixels(frame), Resting: view.Paused || view.Ended, HideHUD: s.shell.HideHUD,
	})
	shell.Surround(u, u.Screen, frame)
	caption.TakeRight(u.Label(caption, ui.Timecode(view.Frame.Time()), u.Code.In(u.Dim).Right()) + ui.Gap)
	u.Label(caption, strings.ToUpper(session.Title()), u.Caption)
	state := u.Area("Preview", frame)
	if view.Paused && state.Hovered {
		u.Disc(frame.Mid(), 26, ink.Flat(u.Ground.Fade(0.7)))
		u.Glyph(ui.Play, frame.Mid().By(1, 0), 22, u.Bright)
	}
	if state.Clicked || u.Took("Space", "PadX") {
		session.Deck.Toggle()
	}
}

// drawHelp explains the row that has the focus, or else the screen.
func (s *screen) drawHelp(u *ui.Context, b ink.Box) {
	b.TakeTop(captionHeight - ui.Margin)
	r, words := s.focused, u.Body.In(u.Dim)
	if r == nil {
		u.Paragraph(&b, "Changes are saved as you make them. They are for the window alone: record, check and the other commands keep to the defaults and their flags.", words)
		return
	}
	u.Label(b.TakeTop(26), r.Label(), u.Title)
	b.TakeTop(ui.Gap)
	u.Paragraph(&b, r.Help, words)
	b.TakeTop(ui.Margin)
	fact := func(name, value string) {
		line := b.TakeTop(22)
		u.Label(line.TakeLeft(110), name, u.Note.In(u.Faint))
		u.Label(line, value, u.Code.In(u.Dim))
	}
	fact("Default", r.said(r.Usual()))
	if fact("In the file", r.Path()); r.OfScenes() {
		fact("In a scene", "settings: {"+r.Key+": "+s.store.Value(r.Setting)+"}")
	}
}

// said puts a value as the screen shows it.
func (r *row) said(value string) string {
	if on, _ := yamldoc.ParseBool(value); r.isSwitch() && on {
		return "on"
	} else if r.isSwitch() {
		return "off"
	}
	return cmp.Or(value, "empty")
}

// caveat says why a row's value is not the one in force, or returns "".
func (s *screen) caveat(r *row) string {
	if caveat := s.store.Caveats[r.Path()]; caveat != "" {
		return caveat
	}
	if r.OfScenes() {
		return cmp.Or(s.assistCaveat(r), s.sceneCaveat(r), achievementsCount(r))
	}
	if folder := s.shell.Replays; r.Path() == "files.folder" && folder != r.checked {
		r.checked, r.fault = folder, ""
		if info, err := os.Stat(folder); err != nil || !info.IsDir() {
			r.fault = "There is no such folder, so nothing can be saved"
		}
	}
	return r.fault
}

func (s *screen) sceneCaveat(r *row) string {
	for _, flag := range slices.Backward(s.shell.Flags.Settings) {
		if name, value, _ := strings.Cut(flag, "="); strings.EqualFold(strings.TrimSpace(name), r.Key) {
			return "A flag sets this to " + r.said(value) + " in this window"
		}
	}
	if s.shell.Session == nil {
		return ""
	}
	if own := s.shell.Session.View.Scene.Header.Settings.Get(r.Key); own != nil {
		return "The open scene sets this to " + r.said(own.Text)
	}
	if value := s.store.Value(r.Setting); r.Ref != "" {
		if _, known := yamldoc.Find(value, s.choices(r)); !known {
			return "The open scene has no " + value + ", so it uses " + r.Usual()
		}
	}
	return ""
}
