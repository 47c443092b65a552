package deck

import (
	"math"
	"sync/atomic"

	"github.com/v4preview/v4preview/internal/units"
)

const (
	// fade is the length of the ramp at every start and stop, which would otherwise click.
	fade = 10 * units.Millisecond

	// briefFade is all that a steered show has in hand to stop with, should it be late. It adds to a key's latency.
	briefFade = 2 * units.Millisecond

	// Primed is how much sound must be waiting before the script's starts after a seek.
	Primed = 50 * units.Millisecond

	// restocked is how much must be before it starts again, so that a slow show stutters seldom.
	restocked = 200 * units.Millisecond
)

// outlet turns reels into one stream without a click, whatever stops, starts or cuts them.
type outlet struct {
	reel    *reel      // which may be a dropped one that is fading out
	level   units.Time // the gain, from 0 to fade
	starved bool       // it is stopping for want of sound
	stops   atomic.Int64
}

// pour fills dst from the live reel, and returns the frames that it gave. While the sound is stopped it gives silence,
// and the reel stays where it is. Where the show is behind, a patient pour stops short, and any other fades out.
// toStart is how much sound must be in hand before any is played.
func (o *outlet) pour(dst []float32, live *reel, c *course, toStart units.Time, patient bool) (frames units.Time) {
	room, needs := units.Time(len(dst)/2), min(toStart, fade)
	for ; frames < room; frames++ {
		if o.level == 0 {
			o.reel, needs = live, toStart
		}
		r := o.reel
		playing, whole := r == live && r.goal == c.goal && !c.paused, r.film.Load().whole
		switch ready := r.ready(); {
		case playing && (whole || ready > needs):
			needs = min(toStart, fade)
			if o.level, o.starved = min(o.level+1, fade), false; r.taken() == r.start {
				o.level = fade // the show fades itself in after a seek
			}
		case o.level == 0:
			clear(dst[2*frames:])
			return room
		case patient && !whole && (playing || (r == live && ready < o.level)):
			r.wanted.Store(int64(r.taken() + room - frames))
			return frames
		default:
			if playing && !o.starved {
				o.starved = true
				o.stops.Add(1)
			}
			if whole {
				ready = fade
			}
			o.level -= (o.level-1)/max(ready, 1) + 1 // steeply enough to be done when the sound runs out
		}
		sample, _ := r.sound.pop()
		r.cursor.Add(1)
		gain := float32(o.level) / float32(fade)
		dst[2*frames], dst[2*frames+1] = playable(sample[0]*gain), playable(sample[1]*gain)
	}
	return frames
}

// audible reports whether a break in the stream could be heard.
func (o *outlet) audible() bool { return o.level > 0 && o.reel.taken() <= o.reel.written() }

// playable keeps a sample within full scale, and makes silence of one that is not a number.
func playable(x float32) float32 {
	if math.IsNaN(float64(x)) {
		return 0
	}
	return min(max(x, -1), 1)
}
