package deck

import (
	"context"
	"math"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

// patience is how long a seek goes on once another has been asked for. To give up at once would show nothing of a drag.
const patience = 50 * units.Millisecond

// seek puts a new reel in the old one's place, unless it takes long and is no longer wanted.
func (w *winder) seek(ctx context.Context, c *course) {
	d, g, began := w.deck, c.goal, w.deck.now()
	w.follow(w.lastSwap(c))
	s := seeker{show: w.show, abandon: func() bool {
		return ctx.Err() != nil || (d.course.Load().goal != g && d.now()-began > patience)
	}}
	switch {
	case g.seen != nil:
		s.toLike(*g.seen)
	case g.inWorld:
		s.toTick(units.Tick(max(g.time, 0) / units.TickLength))
	default:
		s.to(g.time)
	}
	if g.ticks != 0 {
		s.toTick(max(tickOf(w.show.Frame())+units.Tick(g.ticks), 0))
	}
	if w.loop = c.looped(); !c.paused && w.beyondLoop() {
		s.to(w.loop.From)
	}
	if w.stayBehind(c, &s); s.abandoned {
		w.film.whole = true // so that no more is wound onto the old reel
		d.reel.Load().film.Store(new(w.film))
		return
	}
	w.follow(c.latest)
	w.begin(c)
	w.lingersTo = d.now() + linger
	if d.announce(); g.scrub && c.paused && c.scrubSound {
		w.soundGrain()
	}
}

// begin starts a reel at the show's playhead.
func (w *winder) begin(c *course) {
	at := w.show.Time()
	w.cut(at)
	w.capstan.start(at, c.rate)
	w.wound, w.tail = c, nil
	w.film = film{legs: []leg{{at, float64(at), c.rate}}, shots: []shot{shotOf(w.show.Frame(), 0)}}
	w.deck.reel.Store(newReel(c.goal, at, w.print()))
}

// seeker moves a show's playhead, until it is told to abandon that.
type seeker struct {
	show      Show
	abandon   func() bool // may be nil
	abandoned bool
}

func (s *seeker) to(t units.Time) { s.abandoned = s.abandoned || !s.show.SeekUnless(t, s.abandon) }

// toTick moves to the start of a tick, or to the end.
// No tick is shorter than TickLength in show time, which bounds how far off the wanted one can be.
func (s *seeker) toTick(wanted units.Tick) {
	if tickOf(s.show.Frame()) > wanted+1 {
		s.to(wanted.Time())
	}
	for !s.abandoned {
		frame := s.show.Frame()
		tick, start := tickOf(frame), frame.At(0).Time()
		switch {
		case tick > wanted:
			s.to(start - 1)
		case tick < wanted && !s.show.Ended():
			s.to(frame.Until() + (wanted - tick - 1).Time())
		default:
			s.to(start)
			return
		}
	}
}

// toLike moves to the world time of another show's Frame.
func (s *seeker) toLike(seen presentation.Frame) {
	if s.to(seen.Time()); s.show.Frame().WorldTime() == seen.WorldTime() {
		return
	}
	s.toTick(tickOf(seen))
	frame := s.show.Frame()
	s.to(frame.Time() + units.Time(math.Round(seen.Alpha()*float64(frame.Until()-frame.Time()))))
}
