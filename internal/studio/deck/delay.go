package deck

import "github.com/v4preview/v4preview/internal/units"

// airing is the clock of a match that a spectator watches. It runs on whatever the playhead does.
type airing struct {
	joined  units.Time // the match's show time as the spectator came
	since   units.Time // when that was, on the Deck's clock; Never until Air
	waiting bool       // the playhead is held until the feed begins
}

// Air starts the match of a spectator's scene, unless it has been started. From then on its live edge runs in real time.
func (d *Deck) Air() {
	if a := d.course.Load().air; a != nil && a.since == units.Never {
		d.adjust(func(s *standing) {
			if s.air != nil {
				s.air = &airing{s.air.joined, d.now(), s.air.waiting}
			}
		})
	}
}

// edge returns the latest show time that may be seen under a delay. Until the feed begins it is below 0.
func (d *Deck) edge(a *airing, delay units.Time) units.Time {
	return a.joined + max(d.now()-a.since, 0) - delay
}

// keepBehind holds a spectator's course to the edge, and returns that; for anyone else it is Never.
func (d *Deck) keepBehind(s *standing) units.Time {
	const (
		start    = units.Second / 2        // whoever comes by then sees the match from its beginning
		reaction = 300 * units.Millisecond // the longest that the window takes to ask again
	)
	if s.seeking() && s.air == nil { // the film may be another scene's
		return units.Never
	}
	delay, spectating := s.film.scene.Spectating()
	if !spectating {
		if s.air != nil {
			s.paused, s.air = s.paused && !s.air.waiting, nil
		}
		return units.Never
	}
	seen := s.frame().Time()
	if s.air == nil {
		if s.air = (&airing{since: units.Never}); seen >= start {
			s.air.joined = seen + delay
		}
	}
	edge := d.edge(s.air, delay)
	if waiting := edge < 0; waiting != s.air.waiting {
		s.air, s.paused = &airing{s.air.joined, s.air.since, waiting}, waiting
	}
	switch ahead := seen - max(edge, 0); {
	case s.seeking():
	case ahead > reaction, s.air.waiting && ahead > 0:
		s.goal, s.rate = &goal{time: max(edge, 0)}, min(s.rate, 1)
	case s.rate > 1 && !s.paused && -ahead < units.Time((s.rate-1)*float64(reaction)):
		s.rate = 1 // it has caught up
	}
	s.paused = s.paused || s.air.waiting
	return edge
}

// stayBehind takes a seek back to the edge, if it has gone past that.
func (w *winder) stayBehind(c *course, s *seeker) {
	if c.air == nil {
		return
	}
	if delay, spectating := w.show.Scene().Spectating(); spectating {
		if edge := max(w.deck.edge(c.air, delay), 0); w.show.Time() > edge {
			s.to(edge)
		}
	}
}
