package deck

import (
	"context"
	"slices"
	"time"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

const (
	// ahead is how far the script is run beyond what the device has taken. It rides out a stall of the show, and
	// feeds the picture while a lost device is waited for. A seek drops it, so it delays nothing.
	ahead = 1050 * units.Millisecond

	// beat is how often Run tops up the reel and looks at the device.
	beat = 10 * time.Millisecond

	// sip is how much sound is read at a time. It is less than the mixer looks ahead, so the last Frame read of a tick
	// is one whose next tick is final.
	sip = units.Millisecond

	// behind is how long a Frame is kept once it has been heard, in case the window is pausing on it.
	behind = 100 * units.Millisecond
)

// Run owns the show until ctx ends.
func (d *Deck) Run(ctx context.Context) {
	ticker := time.NewTicker(beat)
	defer ticker.Stop()
	scratch := make([]float32, 2*sip)
	for ctx.Err() == nil {
		d.standIn(scratch)
		switch c, r := d.course.Load(), d.reel.Load(); {
		case r.goal != c.goal && (r.ready() >= fade || r.written() == r.start || r.film.Load().whole):
			d.seek(c.goal, r)
		case r.goal != c.goal: // the reel needs enough to fade out with
			d.wind(r, scratch)
		case d.chosen.Load() != nil:
			d.refilm(d.chosen.Swap(nil), c, r)
		case d.hungry(c, r):
			if c.hands != nil {
				c.hands.steer(d.show)
				d.amend()
			}
			d.wind(r, scratch)
		default:
			nudge(d.device.stocked)
			select {
			case <-ctx.Done():
			case <-d.wake:
			case <-ticker.C:
				d.watch()
			}
		}
	}
}

// hungry reports whether the reel needs more. A steered show is run only when the device has room for it, so that
// each tick gets the newest input there can be; or when the picture is about to run out, because the device has gone.
func (d *Deck) hungry(c *course, r *reel) bool {
	switch {
	case r.film.Load().whole || r.ready() >= r.film.Load().foresight():
		return false
	case c.hands == nil:
		return true
	}
	return r.written() <= max(r.taken(), units.Time(r.wanted.Load()), d.heard(r)+units.TickLength)+briefFade
}

// foresight returns how far ahead the script is run. Each tick that is held has a copy of every actor, at about 2 kB, so
// a crowded show is held to less.
func (f *film) foresight() units.Time {
	const copies, least = 8000, 300 * units.Millisecond
	world, _ := f.frames[len(f.frames)-1].Worlds()
	return min(max(units.Tick(copies/max(len(world.Actors), 1)).Time(), least), ahead)
}

// wind adds a little of the show to a reel.
func (d *Deck) wind(r *reel, scratch []float32) {
	for frame := range slices.Chunk(scratch[:d.show.Read(scratch)], 2) {
		r.sound.push([2]float32(frame))
	}
	f, frame := r.film.Load(), d.show.Frame()
	if frame.At(0) != f.frames[len(f.frames)-1].At(0) || d.show.Ended() {
		from := d.heard(r) - behind
		if c := d.course.Load(); c.paused || c.goal != r.goal {
			from = 0
		}
		r.film.Store(d.filmOf(f.leadingTo(frame, from)))
	}
}

func (d *Deck) filmOf(frames []presentation.Frame) *film {
	return &film{frames: frames, scene: d.show.Scene(), whole: d.show.Ended()}
}

// seek puts a new reel in an old one's place.
func (d *Deck) seek(g *goal, old *reel) {
	if next := d.next.Swap(nil); next != nil {
		d.show = *next
	}
	switch {
	case g.onward && old.taken() > old.start:
		d.show.Seek(min(old.taken()+fade, old.written())) // where the old reel will have faded out
	case g.inWorld:
		d.seekWorld(g.time)
	default:
		d.show.Seek(g.time)
	}
	if g.ticks != 0 {
		now, _ := d.show.Frame().Worlds()
		d.seekWorld((now.Tick + units.Tick(g.ticks)).Time())
	}
	if g.press != "" {
		d.show.Transport(g.press)
	}
	d.amend()
	frame := d.show.Frame()
	frames := []presentation.Frame{frame}
	if g.onward {
		frames = old.film.Load().leadingTo(frame, g.time)
	}
	d.reel.Store(newReel(g, frame.Time(), d.filmOf(frames)))
}

// seekWorld moves the show to the start of the tick that holds a world time, or to the nearer end.
// No tick is shorter than TickLength in show time, which bounds how far off the wanted one can be.
func (d *Deck) seekWorld(t units.Time) {
	wanted := units.Tick(max(t, 0) / units.TickLength)
	frame := d.show.Frame()
	if now, _ := frame.Worlds(); now.Tick > wanted+1 {
		d.show.Seek(wanted.Time())
	}
	for {
		frame = d.show.Frame()
		now, _ := frame.Worlds()
		start := frame.At(0).Time()
		switch {
		case now.Tick > wanted:
			d.show.Seek(start - 1)
		case now.Tick < wanted && !d.show.Ended():
			d.show.Seek(frame.Until() + (wanted - now.Tick - 1).Time())
		default:
			d.show.Seek(start)
			return
		}
	}
}
