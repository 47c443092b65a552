// Package photo is photo mode: a paused show through a free camera, saved as a still or a clip.
package photo

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/photomode"
	"github.com/v4preview/v4preview/internal/studio/easel"
	"github.com/v4preview/v4preview/internal/studio/flight"
	"github.com/v4preview/v4preview/internal/studio/session"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

// Name is that of its screen.
const Name = "photo"

// mode is the screen.
type mode struct {
	shell   *shell.Shell
	session *session.Session
	entered presentation.Frame // where the playhead goes back to
	resume  bool               // the show was playing

	setup
	first   setup              // what Reset goes back to
	framing *photomode.Framing // the last that was shown; a new one has the picture drawn again

	tab          int
	hidden, grid bool
	saving

	hands    flight.Hands
	mark     ink.Pt // where the focus was last taken from, in shares of the picture
	markedAt time.Time
}

// Open puts it in the place of the viewer, until it is left.
func Open(sh *shell.Shell) {
	s := sh.Session
	switch in, found := subjectOf(s.View.Scene, s.View.Frame); {
	case !found:
		sh.Say("There is nothing to photograph between clips")
	case in.scene.HUD.Backdrop.Picture != nil:
		sh.Say("There is no world to photograph: this HUD has a backdrop in its place")
	default:
		m := &mode{shell: sh, session: s, entered: s.View.Frame, resume: !s.Deck.View().Paused && !s.Deck.Steered()}
		if s.Deck.Pause(); s.Deck.View().Frame != m.entered { // it has played on since it was drawn
			s.Deck.Seek(m.entered.Time())
		}
		sh.Push(Name, shell.Page, m)
	}
}

// leave puts the playhead back as it was found.
func (m *mode) leave() {
	if view := m.session.Deck.View(); view.Seeking || view.Frame.Time() != m.entered.Time() {
		m.session.Deck.Seek(m.entered.Time())
	}
	if m.resume {
		m.session.Deck.Play()
	}
	m.shell.Remove(Name)
}

// Run implements shell.Screen.
func (m *mode) Run(u *ui.Context) {
	view, window := &m.session.View, u.Pixels(u.Screen).Size()
	if m.framing == nil {
		in, _ := subjectOf(view.Scene, m.entered)
		m.setup = newSetup(in, window)
		m.first = m.setup
	}
	in, found := subjectOf(view.Scene, view.Frame)
	if m.window = window; found && m.elsewhere(in) { // a step has crossed a cut
		m.first = newSetup(in, window)
		m.rig = m.first.rig
	}
	flight.IgnoreStick(u)
	room := u.Screen
	var panel, foot ink.Box
	if !m.hidden {
		panel, foot = room.TakeRight(panelWidth), room.TakeBottom(footHeight)
	}
	frame := shell.Fit(room, m.shape())
	if !m.hidden {
		frame = shell.Fit(room.Inset(ui.Margin), m.shape())
	}
	m.fly(u, frame, in)
	shell.Surround(u, room, frame)
	m.drawOver(u, frame)
	if !m.hidden {
		m.runPanel(u, panel, in)
		m.drawFoot(u, foot)
	}
	m.obey(u, in)

	if next := m.framingOf(in); m.framing == nil || next != *m.framing {
		m.framing = &next
	}
	m.shell.Easel.Hang(easel.Picture{
		Renderer: m.session.Renderer, Frame: view.Frame.Through(m.framing), Area: u.Pixels(frame), Resting: true,
		HideHUD: !m.hud, Budget: view.Scene.Settings.Budget,
	})
	if m.shell.Stage = room; m.hands.Dragged {
		m.shell.Mouse.Shape = ebiten.CursorShapeMove
	}
}

// fly works the camera, and focuses where the picture is clicked.
func (m *mode) fly(u *ui.Context, frame ink.Box, in subject) {
	seen := m.camera
	seen.FOV = m.framingOf(in).Camera.FOV
	step, turn, clicked := m.hands.Read(u, frame, seen, true)
	if clicked {
		m.focusAt(u, in, ink.P((u.Pointer.X-frame.X)/frame.W, (u.Pointer.Y-frame.Y)/frame.H))
	}
	if turn != (ink.Pt{}) || step != (geom.Vec{}) {
		m.setFollows(in, m.follows)
		world, _ := in.frame.Worlds()
		flight.Move(&m.camera, &m.first.camera, world, step, turn.Turned(float32(m.roll)*geom.Degree))
	}
}

func (m *mode) obey(u *ui.Context, in subject) {
	turn := func(by int) func() {
		return func() { m.tab, m.hidden = (m.tab+by+len(tabs()))%len(tabs()), false }
	}
	shell.Obey(u, []shell.Command{
		{Keys: []string{"Escape", "PadB", "K"}, Do: m.leave},
		{Keys: []string{"T", "H", "PadY"}, Do: m.toggleHidden(u)},
		{Keys: []string{"]", "Ctrl+Tab", "PadRB"}, Do: turn(1)},
		{Keys: []string{"[", "Ctrl+Shift+Tab", "PadLB"}, Do: turn(-1)},
		{Keys: []string{"G", "PadLS"}, Do: func() { m.grid = !m.grid }},
		{Keys: []string{"F", "PadRS"}, Do: func() { m.focusAt(u, in, ink.P(0.5, 0.5)) }},
		{Keys: []string{","}, Do: func() { m.session.Deck.Step(-1) }},
		{Keys: []string{"."}, Do: func() { m.session.Deck.Step(1) }},
		{Keys: []string{"R", "PadBack"}, Do: m.reset},
		{Keys: []string{"P", "PadX"}, Do: m.saveStill},
	})
}

func (m *mode) toggleHidden(u *ui.Context) func() {
	return func() {
		const hint = " brings the panel back"
		if m.hidden = !m.hidden; m.hidden && m.shell.First(hint) {
			m.shell.Say(u.KeyOf(ui.Prompt{Key: "T", Pad: "PadY"}) + hint)
		}
	}
}

func (m *mode) reset() { m.setup = m.first }

// drawOver draws the border, and the aids that are not saved.
func (m *mode) drawOver(u *ui.Context, frame ink.Box) {
	const markStays = 1200 * time.Millisecond
	area := u.Pixels(frame)
	for _, p := range m.patches(area.Size()) {
		r := p.area.Add(area.Min)
		u.Rect(boxOf(r, u.Scale), ink.Flat(ui.RGB(p.rgb)))
	}
	white := units.Color{R: 1, G: 1, B: 1, A: 1}
	for i := float32(1); m.grid && i < 3; i++ {
		u.Rect(ink.B(frame.X+frame.W*i/3, frame.Y, 1, frame.H), ink.Flat(white.Fade(0.45)))
		u.Rect(ink.B(frame.X, frame.Y+frame.H*i/3, frame.W, 1), ink.Flat(white.Fade(0.45)))
	}
	if left := markStays - u.In.Now.Sub(m.markedAt); left > 0 {
		mark := ink.B(0, 0, 36, 36).By(frame.At(m.mark.X, m.mark.Y).X-18, frame.At(m.mark.X, m.mark.Y).Y-18)
		u.Loop(mark.Round(3), 1.5, ink.Flat(u.Accent))
		tag := mark.By(0, 32).Centre(62, 18)
		u.Fill(tag.Round(4), ink.Flat(u.Ground.Fade(0.8)))
		u.Label(tag, metres(m.focus), u.Code.In(u.Accent).Centred())
		u.WakeIn(left)
	}
}

func boxOf(r image.Rectangle, scale float32) ink.Box {
	return ink.B(float32(r.Min.X)/scale, float32(r.Min.Y)/scale, float32(r.Dx())/scale, float32(r.Dy())/scale)
}
