package timeline

import (
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/units"
)

// Commands lists the keys that move the playhead, which work while the panel is hidden too.
func (t *Timeline) Commands() []shell.Command {
	d := t.session.Deck
	command := func(does string, do func(), keys ...string) shell.Command {
		return shell.Command{Keys: keys, Does: does, Do: func() {
			t.catchUp()
			do()
		}}
	}
	jump := func(by units.Time) func() { return func() { t.jump(by) } }
	return []shell.Command{
		command("Pause or play", d.Toggle, "Space", "PadA"),
		command("Step a tick back", func() { t.step(-1) }, ",", "PadLB"),
		command("Step a tick on", func() { t.step(1) }, ".", "PadRB"),
		command("Back 5 s", jump(-5*units.Second), "Left"),
		command("On 5 s", jump(5*units.Second), "Right"),
		command("Back 1 s", jump(-units.Second), "Shift+Left", "PadLeft"),
		command("On 1 s", jump(units.Second), "Shift+Right", "PadRight"),
		command("Go to the start", func() { t.seek(0) }, "Home"),
		command("Go to the end", t.toEnd, "End"),
		command("Play from the start", d.Restart, "R"),
		command("Slower", func() { t.shiftRate(-1) }, "[", "PadLT"),
		command("Faster", func() { t.shiftRate(1) }, "]", "PadRT"),
		command("Normal speed", func() { d.SetRate(1) }, `\`),
		command("Begin the loop here", t.loopIn, "B"),
		command("End the loop here", t.loopOut, "N"),
		command("Loop on or off", t.toggleLoop, "L"),
		command("Add or remove a marker", t.toggleMarker, "M"),
		command("Name a marker", t.nameMarker, "Ctrl+M"),
		command("Previous marker", func() { t.toMarker(-1) }, "Up", "PadUp"),
		command("Next marker", func() { t.toMarker(1) }, "Down", "PadDown"),
		command("Previous highlight", func() { t.toHighlight(-1) }, "Shift+Up"),
		command("Next highlight", func() { t.toHighlight(1) }, "Shift+Down"),
		command("Previous refusal", func() { t.toRefusal(-1) }, ";"),
		command("Next refusal", func() { t.toRefusal(1) }, "'"),
		command("Zoom out", func() { t.zoomAtPlayhead(0.5) }, "-"),
		command("Zoom in", func() { t.zoomAtPlayhead(2) }, "=", "+"),
		command("Fit the whole scene", t.view.fit, "0"),
	}
}
