package mixer

import (
	"math"
	"slices"

	"github.com/v4preview/v4preview/internal/pcm"
)

const (
	// Delay is how many frames later the limiter's output is than its input.
	Delay = 240

	// ceiling is -1 dBTP. A peak above it is brought to target, 0.2 dB lower, since true-peak meters differ that much.
	ceiling = 0.8912509
	target  = 0.8709636

	// attack ends a whole reach before the peak, so that every sample that shapes the peak has the same gain.
	attack = Delay - 2*reach
	// hold spans half a cycle of the lowest notes, which would otherwise distort.
	hold = 1024
	// Each frame a release gives back 1/releaseFrames of what is left and releaseFloor more, so that it ends.
	releaseFrames = 4096
	releaseFloor  = neper / (1 << 19)

	// loudest bounds the input, far above any real mix, so that sums of samples stay finite.
	loudest = 1e12
)

// cut is a gain reduction on a logarithmic scale. It is an integer so that running sums return to exactly zero.
type cut int64

const neper cut = 1 << 32

// Limiter keeps the true peak under -1 dBTP. While the input stays under that, it only delays it.
type Limiter struct {
	// Meters with long and short filters disagree about sound near 24 kHz, such as noise, and both must be content.
	long, short peakFinder
	limiterMemory
}

type limiterMemory struct {
	line     line
	gains    [Block]float32 // of the last Append
	frame    int64
	needed   windowMax
	released cut
	recent   [attack]cut // the last values of released, whose mean is the cut applied
	sum      cut
}

// NewLimiter returns a limiter that has heard only silence.
func NewLimiter() *Limiter {
	return &Limiter{long: newPeakFinder(reach), short: newPeakFinder(shortReach)}
}

// Reset forgets all input.
func (l *Limiter) Reset() { l.limiterMemory = limiterMemory{} }

// Append takes the frames of a block from first up to end, and appends as many frames of interleaved output.
// A sample that is not a number counts as silence.
func (l *Limiter) Append(dst []float32, in *Stereo, first, end int) []float32 {
	l.line.admit(in, first, end)
	gains, peaks := l.gains[:end-first], [Block]float32{}
	for ear := range l.line {
		// Each frame's peak is the one a reach before it.
		around := (*[Block + 2*reach - 1]float32)(l.line[ear][Delay+1-2*reach:])
		if top := pcm.Peak(around[:len(gains)+2*reach-1]); top*l.long.overshoot > ceiling {
			l.long.raise(peaks[:len(gains)], around, top)
			l.short.raise(peaks[:len(gains)], around, top)
		}
	}
	for i := range gains {
		gains[i] = l.advance(need(peaks[i]))
	}
	return l.line.release(dst, gains)
}

// Least returns the lowest gain of the last Append, which took so many frames.
func (l *Limiter) Least(frames int) float32 { return slices.Min(l.gains[:frames]) }

// need returns the cut that a peak calls for.
func need(peak float32) cut {
	if peak <= ceiling {
		return 0
	}
	return cut(math.Log(float64(peak)/target) * float64(neper))
}

// advance moves on a frame and returns its gain.
func (l *Limiter) advance(need cut) float32 {
	if need == 0 && l.sum == 0 {
		return 1
	}
	l.frame++
	l.released = max(l.needed.push(l.frame, need), l.released-l.released/releaseFrames-releaseFloor)
	slot := &l.recent[l.frame%attack]
	l.sum += l.released - *slot
	*slot = l.released
	return float32(math.Exp(-float64(l.sum) / float64(attack*neper)))
}

// windowMax is the largest cut of the last `hold` frames: a ring of those that no later cut outdoes.
type windowMax struct {
	ring [hold]struct {
		frame int64
		cut   cut
	}
	head, tail uint
}

// push adds the cut of the next frame and returns the largest.
func (w *windowMax) push(frame int64, c cut) cut {
	if w.head != w.tail && w.ring[w.head%hold].frame <= frame-hold {
		w.head++
	}
	for w.head != w.tail && w.ring[(w.tail-1)%hold].cut <= c {
		w.tail--
	}
	last := &w.ring[w.tail%hold]
	last.frame, last.cut = frame, c
	w.tail++
	return w.ring[w.head%hold].cut
}
