// Package timeline shows a whole scene along its clock, and moves the playhead.
package timeline

import (
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/session"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/units"
)

// Timeline is the panel under the picture.
type Timeline struct{ session *session.Session }

// New returns that of the open scene.
func New(sh *shell.Shell) *Timeline { return &Timeline{sh.Session} }

// Height returns how much it needs of the room that it shares with the picture.
func (t *Timeline) Height(room ink.Box) float32 { return min(220, room.H/2) }

// Run draws it over the whole of a box.
func (t *Timeline) Run(u *ui.Context, b ink.Box) {
	u.Rect(b, ink.Flat(u.Panel))
	u.Label(b.Inset(ui.Margin), ui.Timecode(t.session.View.Frame.Time()), u.Code)
}

// Commands lists the keys that move the playhead, which work while the panel is hidden too.
func (t *Timeline) Commands() []shell.Command {
	d := t.session.Deck
	return []shell.Command{
		{Keys: []string{"Space"}, Does: "Pause or play", Do: d.Toggle},
		{Keys: []string{","}, Does: "Step a tick back", Do: func() { d.Step(-1) }},
		{Keys: []string{"."}, Does: "Step a tick on", Do: func() { d.Step(1) }},
		{Keys: []string{"Left"}, Does: "Back 5 s", Do: func() { d.Jump(-5 * units.Second) }},
		{Keys: []string{"Right"}, Does: "On 5 s", Do: func() { d.Jump(5 * units.Second) }},
		{Keys: []string{"Shift+Left"}, Does: "Back 1 s", Do: func() { d.Jump(-units.Second) }},
		{Keys: []string{"Shift+Right"}, Does: "On 1 s", Do: func() { d.Jump(units.Second) }},
		{Keys: []string{"Home", "R"}, Does: "Restart", Do: d.Restart},
	}
}
