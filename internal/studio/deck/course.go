package deck

import (
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

// course is what the window wants. It never changes.
type course struct {
	goal       *goal // the last seek asked for
	paused     bool
	rate       float64
	loop       Span
	scrubSound bool
	hands      *hands  // nil while the script plays
	latest     *change // to the show
	air        *airing // nil unless the scene is a spectator's
}

// Span is a stretch of show time. It includes its start and not its end.
type Span struct{ From, To units.Time }

// goal is a place to seek to: a time on either clock, and then a number of ticks on from there.
type goal struct {
	time    units.Time
	inWorld bool
	ticks   int
	seen    *presentation.Frame // of an earlier version of the show, whose world time stands for time
	scrub   bool                // it was asked for by a user, who may want to hear where it is
}

// looped returns the loop that is in force. A player is never sent back, which would undo what was played.
func (c *course) looped() Span {
	if c.hands != nil {
		return Span{}
	}
	return c.loop
}

// Play plays on from where it is, by the script.
func (d *Deck) Play() { d.control(func(s *standing) { s.paused = false }) }

// Pause stops where it is.
func (d *Deck) Pause() { d.control(func(s *standing) { s.paused = true }) }

// Toggle pauses or plays. At the end it plays from the start.
func (d *Deck) Toggle() {
	d.control(func(s *standing) {
		if s.ended() {
			s.goal, s.paused = &goal{}, false
		} else {
			s.paused = !s.paused
		}
	})
}

// Restart plays from the start.
func (d *Deck) Restart() { d.control(func(s *standing) { s.goal, s.paused = &goal{}, false }) }

// Seek moves to a show time, or to the nearer end. Of several in quick succession only the last is sure to be seen.
func (d *Deck) Seek(t units.Time) {
	d.control(func(s *standing) { s.goal = &goal{time: max(t, 0), scrub: true} })
}

// Jump moves by a length of show time, stopping at either end.
func (d *Deck) Jump(by units.Time) {
	d.control(func(s *standing) {
		s.goal = s.heading()
		s.goal.time, s.goal.scrub = max(s.goal.time+by, 0), true
	})
}

// Step pauses, and moves to the start of the tick so many on from this one.
func (d *Deck) Step(ticks int) {
	d.control(func(s *standing) {
		s.goal, s.paused = s.heading(), true
		s.goal.ticks, s.goal.scrub = s.goal.ticks+ticks, true
	})
}

// SeekWorld moves to the tick that holds a world time.
func (d *Deck) SeekWorld(t units.Time) {
	d.control(func(s *standing) { s.goal = &goal{time: t, inWorld: true, scrub: true} })
}

// SetScrubSound says whether each move of a paused playhead sounds a moment of the show.
func (d *Deck) SetScrubSound(on bool) { d.adjust(func(s *standing) { s.scrubSound = on }) }

// SetRate plays so many times as fast, as a tape would, from SlowestRate to FastestRate. The show is the same at any rate.
func (d *Deck) SetRate(rate float64) {
	d.control(func(s *standing) {
		if rate = min(max(rate, SlowestRate), FastestRate); rate != s.rate && (s.paused || (rate > 1 && d.isRationed())) && !s.seeking() {
			s.goal = s.heading() // to drop the sound that is in hand
		}
		s.rate = rate
	})
}

// SetLoop goes back to the start of a Span, of a tick at least, whenever play reaches its end or the show's, or begins past
// them. An empty Span is no loop.
func (d *Deck) SetLoop(loop Span) {
	if loop.From = max(loop.From, 0); loop.To > loop.From {
		loop.To = max(loop.To, loop.From+units.TickLength)
	} else {
		loop = Span{}
	}
	d.control(func(s *standing) {
		if loop == s.loop {
			return
		}
		// Sound that the device has taken may already be beyond the new loop.
		late := loop != Span{} && (s.spent() || s.film.frameAt(s.reel.taken()+2*spliceGuard).Time() >= loop.To)
		if s.loop = loop; !s.seeking() && (s.paused || late) {
			s.goal = s.heading()
		}
	})
}

// control changes the course of the show, which also takes it from a player.
func (d *Deck) control(change func(*standing)) {
	d.adjust(func(s *standing) {
		change(s)
		s.hands = nil
	})
}

// adjust changes the course of the show.
func (d *Deck) adjust(change func(*standing)) {
	d.mu.Lock()
	defer d.mu.Unlock()
	s := d.follow()
	change(&s)
	d.keepBehind(&s)
	d.course.Store(new(s.course))
	d.rouse()
}

func (d *Deck) rouse() { nudge(d.wake) }

// nudge leaves a signal in a channel of one, and never waits.
func nudge(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
