package deck

import (
	"context"
	"time"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

const (
	// ahead is how far the show is run beyond what the device has taken. It rides out a stall of the show, and
	// feeds the picture while a lost device is waited for. A seek drops it, so it delays nothing.
	ahead = 1200 * units.Millisecond

	// beat is how often Run tops up the reel and looks at the device.
	beat = 10 * time.Millisecond
)

// Run owns the show until ctx ends.
func (d *Deck) Run(ctx context.Context) {
	ticker := time.NewTicker(beat)
	defer ticker.Stop()
	var samples []float32
	for ctx.Err() == nil {
		g, hungry, in := d.wants()
		switch {
		case g != nil:
			d.seek(g)
		case hungry:
			if in.Mode != "" {
				d.show.Steer(in)
			}
			samples = d.show.Advance(samples[:0])
			frame, ended := d.show.Frame(), d.show.Ended()
			d.mu.Lock()
			if d.reel.add(samples, frame, ended); in.Mode != "" {
				d.scene = d.show.Scene()
			}
			d.mu.Unlock()
		default:
			select {
			case <-ctx.Done():
			case <-d.wake:
			case <-ticker.C:
				d.watch()
			}
		}
	}
}

// wants drops what has been played, and returns what there is to do next.
func (d *Deck) wants() (g *goal, hungry bool, in engine.Input) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.standIn()
	d.follow()
	d.reel.forget(d.position)
	switch {
	case d.goal != nil || d.reel.whole:
		return d.goal, false, in
	case !d.hands.on:
		return nil, d.reel.ready() < ahead, in
	case d.reel.end() < d.position+justAhead, d.reel.ready() < max(d.position-d.reel.cursor, 2*fade):
		// The sound of a tick comes only when it is over, which in slow motion is long after its picture began.
		return nil, true, d.hands.next()
	}
	return nil, false, in
}

func (d *Deck) seek(g *goal) {
	if g.inWorld {
		d.seekWorld(g.time)
	} else {
		d.show.Seek(g.time)
	}
	if g.ticks != 0 {
		now, _ := d.show.Frame().Worlds()
		d.seekWorld((now.Tick + units.Tick(g.ticks)).Time())
	}
	frame, ended := d.show.Frame(), d.show.Ended()

	d.mu.Lock()
	defer d.mu.Unlock()
	d.thread(frame, ended)
	if d.goal == g {
		d.goal = nil
	}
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

// thread starts a new reel at a Frame.
func (d *Deck) thread(frame presentation.Frame, ended bool) {
	d.out.cut(&d.reel)
	d.position = frame.Time()
	d.reel = reel{frames: []presentation.Frame{frame}, start: d.position, cursor: d.position, whole: ended}
}
