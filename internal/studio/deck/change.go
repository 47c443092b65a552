package deck

import "github.com/v4preview/v4preview/internal/units"

// Span is a stretch of show time. It includes its start and not its end.
type Span struct{ From, To units.Time }

// Seek moves to a show time, or to the nearer end.
func (d *Deck) Seek(t units.Time) { d.control(func(s *standing) { s.goal = &goal{time: max(t, 0)} }) }

// SetRate plays so many times as fast, from 0.1 to 8. The show is the same at any rate.
func (d *Deck) SetRate(rate float64) {
	d.control(func(s *standing) { s.rate = min(max(rate, 0.1), 8) })
}

// SetLoop goes back to the start of a Span whenever play reaches its end. The zero Span is no loop.
func (d *Deck) SetLoop(loop Span) { d.control(func(s *standing) { s.loop = loop }) }

// Load puts another show in this one's place, paused at a show time, at the usual rate and with no loop.
func (d *Deck) Load(show Show, start units.Time) {
	d.next.Store(&show)
	d.control(func(s *standing) { s.course = course{goal: &goal{time: start}, paused: true, rate: 1} })
}

// Replace puts a new version of the show in its place. The playhead goes on as it was.
func (d *Deck) Replace(show Show) {
	d.next.Store(&show)
	d.control(func(s *standing) { s.goal = s.onward() })
}

// Amend has a change made to the show, on Run's goroutine, at the first tick whose sound the device has not taken.
// Changes are made in order. Whoever has the controls keeps them, and a paused Deck stays so.
func (d *Deck) Amend(change func(Show)) {
	d.amends <- change
	d.mu.Lock()
	defer d.mu.Unlock()
	if s := d.follow(); s.hands == nil {
		s.goal = s.onward()
		d.course.Store(&s.course)
	}
	d.rouse()
}

// onward returns a goal that drops all that was run ahead, and goes on from where the playhead is.
func (s *standing) onward() *goal {
	g := s.heading()
	g.onward = !s.paused && !s.seeking()
	return g
}

// amend makes the changes that are waiting.
func (d *Deck) amend() {
	for len(d.amends) > 0 {
		(<-d.amends)(d.show)
	}
}
