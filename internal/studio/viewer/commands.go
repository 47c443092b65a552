package viewer

import (
	"slices"

	"github.com/v4preview/v4preview/internal/studio/audition"
	"github.com/v4preview/v4preview/internal/studio/photo"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

func (v *Viewer) listCommands(u *ui.Context) []shell.Command {
	panels := &v.shell.Prefs.Panels
	command := func(does string, do func(), keys ...string) shell.Command {
		return shell.Command{Keys: keys, Does: does, Do: do}
	}
	return slices.Concat(v.timeline.Commands(), []shell.Command{
		command("Hide or show all but the picture", func() { panels.Clean = !panels.Clean }, "T"),
		command("Show or hide the inspector", v.toggleInspector, "I"),
		command("Work the panels by keys", func() { _ = u.Enter(v.inspector) || u.Enter(v.lanes) }, "F4", "PadY"),
		command("Audition a cue, a bark or a sound", v.audition, "A", "Ctrl+K"),
		command("Compare two tiers or packs", v.compare.Toggle, "C"),
		command("Photo mode", v.photo, "K"),
		command("Show or hide the effects' budgets", func() { v.overlays.Budget = !v.overlays.Budget }, "F3"),
		command("Previous quality tier", func() { v.switchTier(-1) }, "F6"),
		command("Next quality tier", func() { v.switchTier(1) }, "F7"),
		command("Take the controls, or hand them back", v.Cockpit.Toggle, "Tab", "PadStart"),
		command("Go back 5 s and take the controls", v.Cockpit.Retry, "PageUp"),
		command("See and change the cell's controls", v.Cockpit.Rebind, "F2"),
		command("Save a replay", v.saveReplay, "F5", "PadBack"),
		command("Pause or resume a cinematic", v.Cockpit.PauseCinematic, "P", "PadX"),
		command("Skip a cinematic", v.Cockpit.SkipCinematic, "Enter", "PadRS"),
		command("Fullscreen", func() { v.shell.Fullscreen = !v.shell.Fullscreen }, "F", "F11"),
		command("This help", v.help, "H", "F1", "?"),
		command("Stop playing, or open the menu", v.escape, "Escape", "PadB"),
		command("Quit", func() { v.shell.Quitting = true }, "Q"),
	}, v.overlays.Commands(), v.reload.Commands())
}

func (v *Viewer) toggleInspector() {
	p := &v.shell.Prefs.Panels
	p.Inspector, p.Clean = !p.Inspector || p.Clean, false
}

func (v *Viewer) audition() { audition.Open(v.shell) }

func (v *Viewer) photo() { photo.Open(v.shell) }

func (v *Viewer) escape() {
	if v.Cockpit.Flying() {
		v.Cockpit.HandBack()
		v.session.Deck.Pause()
	} else {
		v.pause()
	}
}
