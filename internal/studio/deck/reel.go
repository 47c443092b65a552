package deck

import (
	"sync/atomic"

	"github.com/v4preview/v4preview/internal/units"
)

const (
	// reelRoom is the sample frames that a reel can hold, which is more than ahead.
	reelRoom = 1 << 16

	// unheard is the origin of a reel that the device is not playing.
	unheard = -units.Never / 2
)

// stereo is a sample frame.
type stereo [2]float32

// reel is an unbroken stretch of playing, from a seek to as far as it has been run. Its times are reel time, which passes
// as the device plays. That starts as show time, and stays so until the show loops or plays at another rate.
type reel struct {
	goal  *goal // that the seek was for
	start units.Time

	// Run writes these,
	sound ring[stereo] // from cursor on; it has no slots until it is wound, which a scrub's reels never are
	film  atomic.Pointer[film]

	// and the outlet these.
	cursor atomic.Int64 // the time that the device takes next; it runs on past the end
	wanted atomic.Int64 // the time up to which the device has room
	origin atomic.Int64 // the time at the ear, less the time since the Deck's epoch
}

func newReel(g *goal, start units.Time, f *film) *reel {
	r := &reel{goal: g, start: start}
	r.film.Store(f)
	r.cursor.Store(int64(start))
	r.origin.Store(int64(unheard))
	return r
}

// ready returns how much sound is waiting.
func (r *reel) ready() units.Time { return units.Time(r.sound.len()) }

// taken returns the time that the device takes next.
func (r *reel) taken() units.Time { return units.Time(r.cursor.Load()) }

// written returns the time that the sound reaches.
func (r *reel) written() units.Time { return r.start + units.Time(r.sound.pushed.Load()) }
