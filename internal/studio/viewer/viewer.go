// Package viewer is the screen in which a scene plays: the picture, with the timeline and the inspector around it.
package viewer

import (
	"slices"
	"sync"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/cockpit"
	"github.com/v4preview/v4preview/internal/studio/compare"
	"github.com/v4preview/v4preview/internal/studio/easel"
	"github.com/v4preview/v4preview/internal/studio/inspector"
	"github.com/v4preview/v4preview/internal/studio/mixdesk"
	"github.com/v4preview/v4preview/internal/studio/overlay"
	"github.com/v4preview/v4preview/internal/studio/reload"
	"github.com/v4preview/v4preview/internal/studio/session"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/timeline"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

// Name is that of its screen.
const Name = "viewer"

const (
	barHeight      = 38
	inspectorWidth = 380
)

// tab is a page of the inspector.
type tab struct {
	name string
	shell.Panel
}

// Viewer is the screen of the shell's Session.
type Viewer struct {
	Cockpit *cockpit.Cockpit

	shell    *shell.Shell
	session  *session.Session
	timeline *timeline.Timeline
	overlays *overlay.Overlays
	compare  *compare.Compare
	reload   *reload.Watch
	tabs     []tab
	commands []shell.Command

	inspector, lanes ink.Box // as last laid out
	selections       int     // of the Session's, as last seen
	chosen           tierChoice
	saving           sync.Mutex
}

// New returns the Viewer of the scene that is open.
func New(sh *shell.Shell) *Viewer {
	v := &Viewer{
		Cockpit: cockpit.New(sh), shell: sh, session: sh.Session,
		timeline: timeline.New(sh), overlays: overlay.New(sh), compare: compare.New(sh), reload: reload.New(sh),
	}
	v.tabs = []tab{
		{"Why", inspector.NewWhy(sh)}, {"Log", inspector.NewLog(sh)}, {"Values", inspector.NewValues(sh)},
		{"Mixer", mixdesk.New(sh)}, {"World", v.overlays}, {"Frames", inspector.NewFrames(sh)},
	}
	return v
}

// Run implements shell.Screen.
func (v *Viewer) Run(u *ui.Context) {
	panels := &v.shell.Prefs.Panels
	if v.selections != v.session.Selections {
		if v.selections = v.session.Selections; !panels.Inspector || panels.Tab != "Log" {
			panels.Inspector, panels.Tab = true, "Why"
		}
	}
	v.Cockpit.Fly(u)
	room := u.Screen
	if v.inspector, v.lanes = (ink.Box{}), (ink.Box{}); !panels.Clean && !v.Cockpit.Flying() {
		v.runBar(u, room.TakeTop(barHeight))
		if panels.Inspector {
			v.inspector = room.TakeRight(inspectorWidth)
			u.Scope("inspector", func() { v.runInspector(u, v.inspector) })
		}
		v.lanes = room.TakeBottom(v.timeline.Height(room))
		u.Scope("timeline", func() { v.timeline.Run(u, v.lanes) })
	}
	v.show(u, room)
	v.Cockpit.Draw(u)
	u.Scope("reload", func() { v.reload.Run(u, room) })
	if v.commands == nil {
		v.commands = v.listCommands(u)
	}
	if !v.Cockpit.Flying() || (len(u.In.Keys) > 0 && cockpit.Leaves(u.In.Keys[0].Name)) {
		shell.Obey(u, v.commands)
	}
}

// show hangs the picture in the room that the panels leave, in the window's own shape.
func (v *Viewer) show(u *ui.Context, room ink.Box) {
	view := &v.session.View
	p := easel.Picture{
		Renderer: v.session.Renderer, Frame: view.Frame, Resting: view.Paused || view.Ended,
		HideHUD: v.shell.HideHUD, Budget: v.overlays.Budget,
	}
	v.Cockpit.Dress(&p)
	if !v.Cockpit.Flying() && v.compare.Active() {
		u.Scope("compare", func() { v.compare.Run(u, room, p) })
		return
	}
	frame := shell.Fit(room, u.Screen.W/u.Screen.H)
	p.Area = u.Pixels(frame)
	v.shell.Easel.Hang(p)
	u.Clip(frame, func() { v.overlays.Draw(u, frame) })
	shell.Surround(u, room, frame)
}

func (v *Viewer) runInspector(u *ui.Context, b ink.Box) {
	u.Rect(b, ink.Flat(u.Panel))
	u.Rect(b.TakeLeft(1), ink.Flat(u.Rule))
	names := make([]string, len(v.tabs))
	for i, t := range v.tabs {
		names[i] = t.name
	}
	open := max(slices.Index(names, v.shell.Prefs.Panels.Tab), 0)
	u.Tabs(b.TakeTop(34), names, &open)
	v.shell.Prefs.Panels.Tab = names[open]
	u.Scope(names[open], func() { v.tabs[open].Run(u, b) })
}
