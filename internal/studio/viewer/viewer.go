// Package viewer is the screen in which a scene plays: the picture, with the timeline and the inspector around it.
package viewer

import (
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/controls"
	"github.com/v4preview/v4preview/internal/feed"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/audition"
	"github.com/v4preview/v4preview/internal/studio/cockpit"
	"github.com/v4preview/v4preview/internal/studio/compare"
	"github.com/v4preview/v4preview/internal/studio/easel"
	"github.com/v4preview/v4preview/internal/studio/inspector"
	"github.com/v4preview/v4preview/internal/studio/mixdesk"
	"github.com/v4preview/v4preview/internal/studio/overlay"
	"github.com/v4preview/v4preview/internal/studio/reload"
	"github.com/v4preview/v4preview/internal/studio/session"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/theatre"
	"github.com/v4preview/v4preview/internal/studio/timeline"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

// Name is that of its screen.
const Name = "viewer"

// Hint is what the first Viewer of a window says, unless the Shell has met it already.
const Hint = "Space pauses, I opens the inspector, and H lists all the keys"

// stillCursor is how long the cursor stays over a clean picture.
const stillCursor = 1500 * time.Millisecond

// Viewer is the screen of the shell's Session.
type Viewer struct {
	Cockpit *cockpit.Cockpit

	shell    *shell.Shell
	session  *session.Session
	timeline *timeline.Timeline
	mixer    *mixdesk.Desk
	overlays *overlay.Overlays
	compare  *compare.Compare
	reload   *reload.Watch
	theatre  *theatre.Theatre
	tabs     []shell.Panel // by the names of Tabs
	commands []group
	scheme   *controls.Scheme // that those were listed for, since some keys depend on its hand

	bar, inspector, lanes ink.Box // as last laid out
	compared              ink.Box // likewise; empty unless there are two pictures
	ledge                 ink.Box // what the bar has to spare
	barMemo               ui.Memo[barState]
	inspectorMemo         ui.Memo[inspectorState]
	selections            int  // of the Session's, as last seen
	clean                 bool // likewise, of the Prefs
	pointer               ink.Pt
	pointedAt             time.Time // when that last moved
	unfed                 feed.Plan // which stays empty
	chosen                tierChoice
	best                  record
	saving                sync.Mutex
}

// New returns the Viewer of the scene that is open.
func New(sh *shell.Shell) *Viewer {
	v := &Viewer{
		Cockpit: cockpit.New(sh), shell: sh, session: sh.Session, clean: sh.Prefs.Panels.Clean,
		timeline: timeline.New(sh), mixer: mixdesk.New(sh), overlays: overlay.New(sh), compare: compare.New(sh), reload: reload.New(sh),
		theatre: theatre.New(sh),
	}
	v.tabs = []shell.Panel{inspector.NewWhy(sh), inspector.NewLog(sh), inspector.NewValues(sh), v.mixer, v.overlays, inspector.NewFrames(sh)}
	return v
}

// Run implements shell.Screen.
func (v *Viewer) Run(u *ui.Context) {
	if scheme := v.session.View.Frame.Controls(); v.commands == nil || scheme != v.scheme {
		v.commands, v.scheme = v.listCommands(u), scheme
	}
	v.followSelection()
	v.advise(u)
	v.Cockpit.Fly(u)
	v.followRace()
	room := u.Screen
	if v.bar, v.inspector, v.lanes = (ink.Box{}), (ink.Box{}), (ink.Box{}); !v.clean && !v.Cockpit.Flying() {
		room = v.runPanels(u)
	}
	if v.shell.Top() == audition.Name { // which should cover none of the picture
		shown := room
		shown.W = max(min(room.W, u.Screen.W-audition.Room), room.W/2)
		u.Rect(ink.B(shown.W, room.Y, room.W-shown.W, room.H), ink.Flat(u.Ground))
		room = shown
	}
	v.show(u, room)
	v.runEdges(u)
	v.Cockpit.Draw(u)
	u.Scope("reload", func() { v.reload.Run(u, room) })
	v.shell.Stage = room
	v.followPointer(u)
	if len(u.In.Keys) > 0 && (!v.Cockpit.Flying() || cockpit.Leaves(u.In.Keys[0].Name)) {
		for _, g := range v.commands {
			shell.Obey(u, g.commands)
		}
	}
}

// followSelection has the inspector explain what has just been picked, unless it was picked from the log.
func (v *Viewer) followSelection() {
	if p := &v.shell.Prefs.Panels; v.selections != v.session.Selections {
		if v.selections = v.session.Selections; !p.Inspector || p.Tab != "Log" {
			p.Inspector, p.Tab = true, "Why"
		}
	}
}

// advise gives the first hint, and tells how to leave a clean picture.
func (v *Viewer) advise(u *ui.Context) {
	first, was := u.Live() && v.shell.First(Hint), v.clean
	switch v.clean = v.shell.Prefs.Panels.Clean; {
	case v.clean && (first || !was):
		v.shell.Say(u.KeyOf(ui.Prompt{Key: "T", Pad: "PadY"}) + " brings the panels back")
	case first:
		v.shell.Say(Hint)
	}
}

// followPointer hides a cursor that rests on a clean picture.
func (v *Viewer) followPointer(u *ui.Context) {
	if u.Pointer != v.pointer || !v.clean {
		v.pointer, v.pointedAt = u.Pointer, u.In.Now
	}
	switch wait := stillCursor - u.In.Now.Sub(v.pointedAt); {
	case !v.clean || v.Cockpit.Flying():
	case wait > 0:
		u.WakeIn(wait)
	default:
		v.shell.Mouse.Mode = ebiten.CursorModeHidden
	}
}

// show hangs the picture in the room that the panels leave, in the window's own shape.
func (v *Viewer) show(u *ui.Context, room ink.Box) {
	view := &v.session.View
	p := easel.Picture{
		Renderer: v.session.Renderer, Frame: view.Frame, Resting: view.Paused || view.Ended,
		HideHUD: v.shell.HideHUD, Budget: v.overlays.Budget,
	}
	if !v.clean || v.Cockpit.Flying() {
		v.Cockpit.Dress(&p)
	}
	if v.theatre.Dress(&p); v.overlays.Any() { // which are drawn for the scene's own camera
		p.Frame = p.Frame.Watched(&v.unfed)
	}
	if v.compared = (ink.Box{}); !v.Cockpit.Flying() && v.compare.Active() {
		v.compared = room
		u.Scope("compare", func() { v.compare.Run(u, room, p) })
		return
	}
	frame := shell.Fit(room, u.Screen.W/u.Screen.H)
	p.Area, p.HideHUD = u.Pixels(frame), p.HideHUD || v.overlays.HideHUD() && !v.Cockpit.Flying()
	v.shell.Easel.Hang(p)
	u.Clip(frame, func() { v.overlays.Draw(u, frame) })
	if !v.Cockpit.Flying() {
		u.Scope("theatre", func() { v.theatre.Handle(u, frame) })
	}
	shell.Surround(u, room, frame)
}
