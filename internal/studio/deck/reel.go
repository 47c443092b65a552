package deck

import (
	"slices"
	"sort"
	"sync/atomic"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

// reelRoom is the sample frames that a reel can hold, which is more than ahead.
const reelRoom = 1 << 16

// reel is an unbroken stretch of the show, from a seek to as far as it has been run.
type reel struct {
	goal  *goal // that the seek was for
	start units.Time

	// Run writes these,
	sound ring[[2]float32] // from cursor on
	film  atomic.Pointer[film]

	// and the outlet these.
	cursor atomic.Int64 // the show time that the device takes next; it runs on past the end
	wanted atomic.Int64 // the show time up to which the device has room
	origin atomic.Int64 // the show time at the ear, less the time since the Deck's epoch
}

// film is a reel's pictures. It never changes.
type film struct {
	frames []presentation.Frame // a tick each; never empty
	scene  *presentation.Scene  // with the input so far
	whole  bool                 // the sound reaches the end of the show
}

func newReel(g *goal, start units.Time, f *film) *reel {
	r := &reel{goal: g, start: start}
	r.sound.slots = make([][2]float32, reelRoom)
	r.film.Store(f)
	r.cursor.Store(int64(start))
	r.origin.Store(int64(-units.Never / 2)) // none of it has been heard
	return r
}

// ready returns how much sound is waiting.
func (r *reel) ready() units.Time { return units.Time(r.sound.len()) }

// taken returns the show time that the device takes next.
func (r *reel) taken() units.Time { return units.Time(r.cursor.Load()) }

// written returns the show time that the sound reaches.
func (r *reel) written() units.Time { return r.start + units.Time(r.sound.pushed.Load()) }

// end returns the latest time that there is a picture for.
func (f *film) end() units.Time { return f.frames[len(f.frames)-1].Until() }

func (f *film) index(t units.Time) int {
	return sort.Search(len(f.frames)-1, func(i int) bool { return f.frames[i].Until() > t })
}

func (f *film) frameAt(t units.Time) presentation.Frame { return f.frames[f.index(t)].At(t) }

// leadingTo returns the Frames from a time up to a new one, which takes the place of any for its tick or later.
func (f *film) leadingTo(next presentation.Frame, from units.Time) []presentation.Frame {
	kept := f.frames[f.index(from):]
	earlier := sort.Search(len(kept), func(i int) bool { return kept[i].At(0).Time() >= next.At(0).Time() })
	return append(slices.Clip(kept[:earlier]), next)
}
