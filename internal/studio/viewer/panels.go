package viewer

import (
	"cmp"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

const (
	barHeight      = 38
	leastInspector = 380
	leastTimeline  = 96
	leastPicture   = 200 // each way
	nudge          = 40  // by which a key moves the edge of a panel

	// inspectorBeat is how often the inspector follows a moving picture. Figures cannot be read any faster.
	inspectorBeat = 50 * time.Millisecond
)

// Tabs names the pages of the inspector.
func Tabs() []string { return []string{"Why", "Log", "Values", "Mixer", "World", "Frames"} }

// inspectorState stands for all that the inspector shows: a beat while the picture moves, and otherwise a pass.
type inspectorState struct {
	box  ink.Box
	beat time.Time
	pass int
}

// runPanels runs those that are open, and returns the room that they leave.
func (v *Viewer) runPanels(u *ui.Context) (room ink.Box) {
	panels, room := &v.shell.Prefs.Panels, u.Screen
	v.bar = room.TakeTop(barHeight)
	if panels.Inspector || v.theatre.Open {
		v.inspector = room.TakeRight(max(min(panels.InspectorWidth, room.W/2), leastInspector))
	}
	v.lanes = room.TakeBottom(min(cmp.Or(panels.TimelineHeight, v.timeline.Height(room)), room.H-leastPicture))

	if v.runBar(u); v.inspector.W > 0 && v.theatre.Open { // which takes the inspector's place
		u.Scope("theatre", func() { v.theatre.Run(u, v.inspector) })
	} else if v.inspector.W > 0 {
		state := inspectorState{box: v.inspector, pass: u.Passes()}
		if view := &v.session.View; !view.Paused && !view.Ended {
			state.beat, state.pass = u.In.Now.Truncate(inspectorBeat), 0
		}
		u.Scope("inspector", func() { v.inspectorMemo.Run(u, state, func() { v.runInspector(u, v.inspector) }) })
	}
	u.Scope("timeline", func() { v.timeline.Run(u, v.lanes) })
	return room
}

func (v *Viewer) runInspector(u *ui.Context, b ink.Box) {
	if u.FocusIn(b) {
		by := 0
		shell.Obey(u, []shell.Command{
			{Keys: []string{"PadRB", "Ctrl+Tab"}, Do: func() { by = 1 }}, {Keys: []string{"PadLB", "Ctrl+Shift+Tab"}, Do: func() { by = -1 }},
		})
		if by != 0 {
			v.turnTab(by)
			u.Focus(v.shell.Prefs.Panels.Tab)
		}
	}
	u.Rect(b, ink.Flat(u.Panel))
	u.Rect(b.TakeLeft(1), ink.Flat(u.Rule))
	names, open := Tabs(), v.openTab()
	if u.Tabs(b.TakeTop(34), names, &open) {
		v.shell.Prefs.Panels.Tab = names[open]
	}
	u.Scope(names[open], func() { v.tabs[open].Run(u, b) })
}

func (v *Viewer) openTab() int { return max(slices.Index(Tabs(), v.shell.Prefs.Panels.Tab), 0) }

// turnTab opens the inspector, or if that is open goes round its tabs.
func (v *Viewer) turnTab(by int) {
	p := &v.shell.Prefs.Panels
	if p.Inspector && !p.Clean && !v.theatre.Open {
		p.Tab = Tabs()[(v.openTab()+by+len(v.tabs))%len(v.tabs)]
	}
	p.Inspector, p.Clean, v.theatre.Open = true, false, false
}

// focusNext gives the keys to the inspector, a comparison, the timeline and the bar in turn, and then back to the playhead.
func (v *Viewer) focusNext(u *ui.Context) {
	if p := &v.shell.Prefs.Panels; p.Clean {
		p.Clean = false
		return
	}
	panels := []ink.Box{v.inspector, v.compared, v.lanes, v.bar}
	for _, b := range panels[slices.IndexFunc(panels, u.FocusIn)+1:] {
		if b == v.inspector && b.W > 0 && !v.theatre.Open {
			u.Scope("inspector", func() { u.Focus(Tabs()[v.openTab()]) })
			return
		}
		if u.Enter(b) {
			return
		}
	}
	u.Blur()
}

func (v *Viewer) growInspector(by float32) {
	if v.inspector.W > 0 {
		v.shell.Prefs.Panels.InspectorWidth = max(v.inspector.W+by, leastInspector)
	}
}

func (v *Viewer) growTimeline(by float32) {
	if v.lanes.H > 0 {
		v.shell.Prefs.Panels.TimelineHeight = max(v.lanes.H+by, leastTimeline)
	}
}

// runEdges lets the inner edge of each panel be dragged. A double click puts it back.
func (v *Viewer) runEdges(u *ui.Context) {
	const reach = 6 // which lies over the picture, clear of the panel's own controls
	panels := &v.shell.Prefs.Panels
	edge := func(label string, grip, line ink.Box, shape ebiten.CursorShapeType, size *float32, drag func()) {
		s := u.Area(label, grip)
		if s.Hovered || s.Held {
			v.shell.Mouse.Shape = shape
			u.Rect(line, ink.Flat(u.Accent))
		}
		switch {
		case s.Twice:
			*size = 0
		case s.Held && !s.Pressed && u.Pointer != v.pointer:
			drag()
			u.WakeIn(0)
		}
	}
	if b := v.lanes; b.H > 0 {
		edge("Timeline's edge", ink.B(b.X, b.Y-reach+1, b.W, reach), ink.B(b.X, b.Y-1, b.W, 2), ebiten.CursorShapeNSResize,
			&panels.TimelineHeight, func() { v.growTimeline(float32(int(b.Y - u.Pointer.Y))) })
	}
	if b := v.inspector; b.W > 0 {
		edge("Inspector's edge", ink.B(b.X-reach+2, b.Y, reach, b.H), ink.B(b.X-1, b.Y, 2, b.H), ebiten.CursorShapeEWResize,
			&panels.InspectorWidth, func() { v.growInspector(float32(int(b.X - u.Pointer.X))) })
	}
}
