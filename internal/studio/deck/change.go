package deck

import (
	"sync/atomic"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
)

// attention is how long the Deck stays attentive after it was last asked to be.
const attention = 3 * units.Second

// change is a link in the chain of what is to be done to the show. The window adds to the chain, and Run follows it.
type change struct {
	next  atomic.Pointer[change]
	amend func(Show)
	show  Show // to take the place of the last, if there is no amend
	heir  bool // that show takes over the last one's input
}

// queue adds a change to the course.
func (s *standing) queue(c *change) {
	s.latest.next.Store(c)
	s.latest = c
}

// Load puts another show in this one's place, paused at a show time, at the usual rate and with no loop.
func (d *Deck) Load(show Show, start units.Time) {
	d.control(func(s *standing) {
		s.course = course{goal: &goal{time: start}, paused: true, rate: 1, scrubSound: s.scrubSound, latest: s.latest}
		s.queue(&change{show: show})
		d.rationed.Store(nil)
	})
}

// Replace crossfades to a new version of the show, which is given all the input so far. All else stays as it is. The
// playhead holds its place in the world, so an edit to earlier slow motion moves its show time, and not what is in the picture.
func (d *Deck) Replace(show Show) {
	d.adjust(func(s *standing) {
		if s.queue(&change{show: show, heir: true}); !s.seeking() && (s.paused || s.hands != nil || s.spent()) {
			s.goal = s.heading()
			s.goal.seen = new(s.frame())
		}
	})
}

// Amend has a change made to the show, on Run's goroutine, at the first tick that is not final; while paused, that is the
// one after the picture's. Changes are made in order. The sound goes on unbroken, and whoever has the controls keeps them.
func (d *Deck) Amend(amend func(Show)) {
	d.Attend()
	d.adjust(func(s *standing) {
		if s.queue(&change{amend: amend}); !s.seeking() && s.paused {
			s.goal = s.heading()
		}
	})
}

// Transport pauses, resumes or skips the cinematic, as an Amend.
func (d *Deck) Transport(do engine.Transport) { d.Amend(func(show Show) { show.Transport(do) }) }

// Attend keeps so little sound in hand, for the next few seconds, that an Amend is heard within 150 ms. That leaves less
// to ride out a stall with. It is cheap enough to call in every frame.
func (d *Deck) Attend() { d.attendsUntil.Store(int64(d.now() + attention)) }

func (d *Deck) attentive() bool { return int64(d.now()) < d.attendsUntil.Load() }

// OnChange has a function called on Run's goroutine whenever the View may have changed other than by playing: when a seek
// has arrived, or a change has been made. It must not block.
func (d *Deck) OnChange(call func()) { d.onChange.Store(&call) }

func (d *Deck) announce() {
	if call := d.onChange.Load(); call != nil {
		(*call)()
	}
}

// lastSwap returns the last change of show that a course has and Run has not made, or nil.
func (w *winder) lastSwap(c *course) (last *change) {
	for ch := w.made; ch != c.latest; {
		if ch = ch.next.Load(); ch.show != nil {
			last = ch
		}
	}
	return last
}

// loads reports whether a course has another show to Load. That wakes the device, whose outlet holds on to the last one.
func (w *winder) loads(c *course) bool {
	swap := w.lastSwap(c)
	return swap != nil && !swap.heir
}

// follow makes the changes up to one, if there is one.
func (w *winder) follow(to *change) {
	for to != nil && w.made != to {
		if w.made = w.made.next.Load(); w.made.heir {
			w.made.show.CatchUp(w.show.Scene())
		}
		if w.made.show != nil {
			w.show = w.made.show
		} else {
			w.made.amend(w.show)
		}
	}
}
