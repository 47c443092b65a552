package viewer

import (
	"slices"

	"github.com/v4preview/v4preview/internal/studio/audition"
	"github.com/v4preview/v4preview/internal/studio/photo"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

// group is commands under one heading of the help.
type group struct {
	name     string
	commands []shell.Command
}

func (v *Viewer) listCommands(u *ui.Context) []group {
	command := func(does string, do func(), keys ...string) shell.Command {
		return shell.Command{Keys: keys, Does: does, Do: do}
	}
	toggle, save := v.Cockpit.Shortcuts()
	return []group{
		{"PLAYHEAD", v.timeline.Commands()},
		{"PANELS", []shell.Command{
			command("Hide or show all but the picture", v.toggleClean, "T", "PadLS"),
			command("Show or hide the inspector", v.toggleInspector, "I"),
			command("Next tab of the inspector", func() { v.turnTab(1) }, "Ctrl+Tab"),
			command("Previous tab", func() { v.turnTab(-1) }, "Ctrl+Shift+Tab"),
			command("Work the next panel by keys", func() { v.focusNext(u) }, "F4", "PadY"),
			command("Wider inspector", func() { v.growInspector(nudge) }, "Ctrl+Left"),
			command("Narrower inspector", func() { v.growInspector(-nudge) }, "Ctrl+Right"),
			command("Taller timeline", func() { v.growTimeline(nudge) }, "Ctrl+Up"),
			command("Shorter timeline", func() { v.growTimeline(-nudge) }, "Ctrl+Down"),
		}},
		{"TOOLS", slices.Concat([]shell.Command{
			command("Audition a cue, a bark or a sound", v.audition, "A", "Ctrl+K"),
			command("Compare tiers, packs or palettes", v.compare.Toggle, "C"),
			command("Photo mode", v.photo, "K"),
			command("Previous quality tier", func() { v.switchTier(u, -1) }, "F6"),
			command("Next quality tier", func() { v.switchTier(u, 1) }, "F7"),
		}, v.reload.Commands())},
		{"THEATRE", slices.Concat([]shell.Command{command("Open or close the theatre", v.toggleTheatre, "V")}, v.theatre.Commands())},
		{"OVERLAYS", slices.Concat(v.overlays.Commands(), []shell.Command{
			command("The effects' budgets", func() { v.overlays.Budget = !v.overlays.Budget }, "F3"),
		})},
		{"PLAYING", []shell.Command{
			command("Take the controls, or hand them back", v.Cockpit.Toggle, toggle...),
			command("Go back 5 s and take them", v.Cockpit.Retry, "PageUp"),
			command("See and change the cell's controls", v.Cockpit.Rebind, "F2"),
			command("Save a replay", v.saveReplay, save...),
			command("Pause or resume a cinematic", v.Cockpit.PauseCinematic, "P", "PadX"),
			command("Skip a cinematic", v.Cockpit.SkipCinematic, "Enter", "PadRS"),
		}},
		{"WINDOW", []shell.Command{
			command("Stop playing, or open the menu", v.escape, "Escape", "PadB"),
			command("Fullscreen", v.toggleFullscreen, "F", "F11"),
			command("Save a bug bundle", v.saveBundle, "F12"),
			command("This help", v.help, helpKeys()...),
			command("Quit", v.quit, "Q", "Ctrl+Q"),
		}},
	}
}

func (v *Viewer) toggleInspector() {
	p := &v.shell.Prefs.Panels
	p.Inspector, p.Clean, v.theatre.Open = !p.Inspector || p.Clean || v.theatre.Open, false, false
}

func (v *Viewer) toggleTheatre() {
	p := &v.shell.Prefs.Panels
	v.theatre.Open, p.Clean = !v.theatre.Open || p.Clean, false
}

func (v *Viewer) toggleClean() { v.shell.Prefs.Panels.Clean = !v.shell.Prefs.Panels.Clean }

func (v *Viewer) toggleFullscreen() { v.shell.Fullscreen = !v.shell.Fullscreen }

func (v *Viewer) audition() { audition.Open(v.shell) }

func (v *Viewer) photo() { photo.Open(v.shell) }

func (v *Viewer) quit() { v.shell.Quitting = true }

func (v *Viewer) escape() {
	if v.Cockpit.Flying() {
		v.Cockpit.HandBack()
		v.session.Deck.Pause()
	} else {
		v.pause()
	}
}
