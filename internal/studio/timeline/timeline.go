// Package timeline shows a whole scene along its clock, and moves the playhead.
//
// Work is done in three stages, each kept until what it rests on changes. A Survey is packed into lanes of items; those in
// view are plotted as a bounded number of shapes; and each pass draws the shapes.
package timeline

import (
	"time"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/deck"
	"github.com/v4preview/v4preview/internal/studio/session"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/units"
)

const (
	transportHeight = 36
	stripHeight     = 17 // of the markers
	scaleHeight     = 15 // of each clock's ruler
	overviewHeight  = 16
	headerWidth     = 136
	gutter          = 10 // between the ends of the view and the edges of the lanes
)

// Timeline is the panel under the picture.
type Timeline struct {
	session *session.Session
	shell   *shell.Shell
	chart   chart
	plot    plot
	drawn   ui.Memo[drawn]
	view    view
	drag    drag
	cursor  cursor
	scroll  ui.Scroll
	opened  string    // the lane that has room for all its labels
	loop    deck.Span // kept while the loop is off
	markers []marker  // the user's
	added   int       // counts changes to those

	selection
	aim    units.Time // where the playhead has been sent, while aiming
	aiming bool
	was    units.Time // the playhead in the last pass
}

// New returns that of the open scene.
func New(sh *shell.Shell) *Timeline { return &Timeline{session: sh.Session, shell: sh} }

// Height returns how much it needs of the room that it shares with the picture.
func (t *Timeline) Height(room ink.Box) float32 { return float32(int(min(room.H*0.39, 330))) }

// Run draws it over the whole of a box.
func (t *Timeline) Run(u *ui.Context, b ink.Box) {
	t.catchUp()
	u.Rect(b, ink.Flat(u.Panel))
	u.Rect(b.TakeTop(1), ink.Flat(u.Rule))
	u.Clip(b, func() {
		t.runTransport(u, b.TakeTop(transportHeight-1))
		overview := b.TakeBottom(overviewHeight)
		if b.W < 2*headerWidth {
			return
		}
		field := ink.B(b.X+headerWidth, b.Y, b.W-headerWidth, b.H)
		t.view.left, t.view.width = field.X+gutter, field.W-2*gutter
		t.steerView(u, field)
		t.continueDrag(u)
		t.follow()
		ruler := b.TakeTop(stripHeight + 2*scaleHeight + 1)
		t.replot(u, b.H)
		u.Rect(field, ink.Flat(u.Ground))
		t.runRuler(u, ruler)
		t.runLanes(u, b)
		u.Flush()
		u.Clip(field, func() {
			t.veil(u, field)
			t.runLoop(u, field)
			t.drawPlayhead(u, field)
		})
		t.runOverview(u, overview)
	})
}

// catchUp takes in what has changed in the Session.
func (t *Timeline) catchUp() {
	s := t.session
	if t.chart.survey != s.Survey || t.chart.lanes == nil {
		t.chart, t.cursor.item = chartOf(s.Survey), nil
	}
	length := s.View.Scene.End.Time()
	if s.Survey != nil {
		length = s.Survey.Length
	}
	t.view.length = max(length, s.View.Frame.Time(), 1)
	t.view.set(t.view.from, t.view.span)
	if t.looping() {
		t.loop = s.View.Loop
	}
	t.aiming = t.aiming && s.View.Seeking
	t.followMarkers()
	t.followSelection()
}

// playhead is where it is, or where it is on its way to.
func (t *Timeline) playhead() units.Time {
	if t.aiming {
		return t.aim
	}
	return t.session.View.Frame.Time()
}

// aimAt notes where the playhead is being sent, so that the next key starts from there though it has not arrived.
func (t *Timeline) aimAt(to units.Time) {
	t.aim, t.aiming = max(min(to, t.view.length, t.session.View.Edge), 0), true
}

func (t *Timeline) seek(to units.Time) {
	t.aimAt(to)
	t.session.Deck.Seek(t.aim)
}

func (t *Timeline) playing() bool { return !t.session.View.Paused && !t.session.View.Ended }

// follow turns the page when the playhead leaves the view. One who has panned away from it while it plays is left there,
// until it jumps.
func (t *Timeline) follow() {
	now := t.playhead()
	jumped := !t.playing() || now < t.was || now > t.was+units.Second
	if now != t.was && t.drag.move == nil && (jumped || t.view.holds(t.was)) {
		t.view.reveal(now)
	}
	t.was = now
}

func (t *Timeline) drawPlayhead(u *ui.Context, field ink.Box) {
	if !t.view.holds(t.playhead()) {
		return
	}
	at, pen := u.Snap(ink.P(t.view.x(t.playhead())-0.5, field.Y+stripHeight)).By(0.5, 0), ink.Flat(u.Accent)
	u.Rect(ink.B(at.X-0.5, at.Y, 1, field.H-stripHeight), pen)
	u.Fill([]ink.Pt{at.By(-5.5, 0), at.By(5.5, 0), at.By(5.5, 5), at.By(0, 11), at.By(-5.5, 5)}, pen)
}

// veil covers what a spectator may not see yet.
func (t *Timeline) veil(u *ui.Context, field ink.Box) {
	edge := max(t.session.View.Edge, 0)
	if edge >= t.view.length {
		return
	}
	u.WakeIn(time.Second / 10) // it moves on while the show is paused
	field.TakeLeft(min(max(t.view.x(edge)-field.X, 0), field.W))
	strip := field.TakeTop(stripHeight)
	u.Area("Yet to be shown", strip)
	u.Rect(strip, ink.Flat(u.Panel))
	u.Rect(field.TakeTop(2*scaleHeight+1), ink.Flat(u.Panel.Fade(0.6)))
	u.Area("Beyond the feed", field)
	u.Rect(field, ink.Flat(u.Panel))
	u.Rect(ink.B(strip.X, strip.Y, 1, field.Y+field.H-strip.Y), ink.Flat(u.Bad))
	u.Label(strip.Pad(6, 0), "The feed", ui.Small(u.Note).In(u.Bad))
	u.Label(field, "Spectators have not seen this yet", u.Note.In(u.Faint).Centred())
	u.Flush()
}
