package deck

import (
	"slices"
	"sort"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

// reel is an unbroken stretch of the show, from the last seek to as far as it has been run.
type reel struct {
	frames  []presentation.Frame // a tick each, from the one being seen; never empty
	samples []float32            // stereo, from cursor on
	start   units.Time
	cursor  units.Time // the show time that the device takes next; it runs on past the end
	whole   bool       // it reaches the end of the show
}

func (r *reel) add(samples []float32, next presentation.Frame, ended bool) {
	r.samples, r.frames, r.whole = append(r.samples, samples...), append(r.frames, next), ended
}

// ready returns how much sound is waiting.
func (r *reel) ready() units.Time { return units.Time(len(r.samples) / 2) }

// end returns the latest time that there is a picture for.
func (r *reel) end() units.Time { return r.frames[len(r.frames)-1].Until() }

// next takes one sample frame, which past the end is silence.
func (r *reel) next() (left, right float32) {
	if r.cursor++; len(r.samples) > 0 {
		left, right, r.samples = r.samples[0], r.samples[1], r.samples[2:]
	}
	return left, right
}

func (r *reel) index(t units.Time) int {
	return sort.Search(len(r.frames)-1, func(i int) bool { return r.frames[i].Until() > t })
}

func (r *reel) frameAt(t units.Time) presentation.Frame { return r.frames[r.index(t)].At(t) }

// forget drops the Frames before a time.
func (r *reel) forget(t units.Time) { r.frames = slices.Delete(r.frames, 0, r.index(t)) }
