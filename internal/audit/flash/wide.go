package flash

import (
	"image"
	"math"
	"slices"

	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/units"
)

// The limits of the wide check, which are those of EA's IRIS.
const (
	warnAt          = 4 // transitions in a second
	mostTransitions = 6 // which is 3 flashes
	sustainedFor    = 4 * units.Second
	sustainedWithin = 5 * units.Second
)

// wide follows the mean of one channel over the whole picture.
type wide struct {
	channel channel
	size    image.Point

	last        []float32 // each pixel, a frame ago
	lastAt      units.Time
	mean        float32
	run         []change     // those of the last second, back to the last turn
	counted     bool         // the run has made a transition
	transitions []units.Time // in the last second
	busy        []span       // the frames of the last sustainedWithin that were between warnAt and mostTransitions
}

// change is what one frame did to the mean.
type change struct {
	at       units.Time
	from, by float32
}

type span struct{ from, to units.Time }

func (w *wide) see(at units.Time, f *field) reading {
	before, first := w.mean, w.last == nil
	if changed := w.take(f[w.channel]); !first && changed >= leastArea && w.mean != before {
		w.follow(change{at, before, w.mean - before})
	}
	w.transitions = slices.DeleteFunc(w.transitions, func(t units.Time) bool { return t <= at-units.Second })
	r := reading{transitions: len(w.transitions), region: image.Rectangle{Max: w.size}}
	if r.transitions > 0 {
		r.span = span{w.transitions[0], w.transitions[r.transitions-1]}
	}
	w.busy = slices.DeleteFunc(w.busy, func(s span) bool { return s.to <= at-sustainedWithin })
	switch {
	case r.transitions > mostTransitions:
		r.result = finding.Failed
	case r.transitions >= warnAt:
		r.result, w.busy = finding.Warned, append(w.busy, span{w.lastAt, at})
		var total units.Time
		for _, s := range w.busy {
			total += s.to - s.from
		}
		if total >= sustainedFor {
			r.result, r.sustained = finding.Failed, total
		}
	}
	w.lastAt = at
	return r
}

// take notes a frame's pixels and their mean, and returns the share of them that have changed.
func (w *wide) take(levels []level) float64 {
	if w.last == nil {
		w.last = make([]float32, len(levels))
	}
	changed, sum := 0, 0.0
	for i, l := range levels {
		if w.channel == redness && !l.counts {
			l.value = 0
		}
		if l.value != w.last[i] {
			changed++
		}
		w.last[i], sum = l.value, sum+float64(l.value)
	}
	w.mean = float32(sum / float64(len(levels)))
	return float64(changed) / float64(len(levels))
}

// follow adds up changes that go the same way, so that a ramp over several frames is one transition.
func (w *wide) follow(c change) {
	if len(w.run) > 0 && (w.run[0].by > 0) != (c.by > 0) {
		w.run, w.counted = w.run[:0], false
	}
	w.run = append(slices.DeleteFunc(w.run, func(old change) bool { return old.at <= c.at-units.Second }), c)
	var total float32
	for _, c := range w.run {
		total += c.by
	}
	if float32(math.Abs(float64(total))) < w.channel.least() {
		w.counted = false
	} else if !w.counted && (w.channel == redness || min(w.run[0].from, w.mean) < darkerSide) {
		w.counted, w.transitions = true, append(w.transitions, c.at)
	}
}
