package mixer

import "github.com/v4preview/v4preview/internal/pcm"

// The loops in which a mix spends its time. Where the processor has vectors, they do eight frames at once and
// these do what is left over. Both forms round in the same order, so they give the same bits; the conversions forbid
// fused multiply-add.

// The filter for changes of pitch and speed, which runs for each voice and so is short.
const (
	pitchTaps      = 8
	pitchPhaseBits = 10
	pitchPhases    = 1 << pitchPhaseBits
	pitchBeta      = 7
)

// pitchTable holds the filter's weights for each place between two frames.
type pitchTable [pitchPhases][pitchTaps]float32

// lanes is how many frames a vector holds.
const lanes = 8

// interpolate fills dst with src read from a place on, a step at a time. A place takes the frames from its own on.
func interpolate(dst, src []float32, table *pitchTable, at, step cursor) {
	if n := len(dst) &^ (lanes - 1); vectors && n > 0 {
		_ = src[(at+cursor(n-1)*step).frame()+pitchTaps-1]
		if interpolateVectors(&dst[0], &src[0], table, at, step, n); n == len(dst) {
			return
		}
		dst, at = dst[n:], at+cursor(n)*step
	}
	interpolatePortable(dst, src, table, at, step)
}

func interpolatePortable(dst, src []float32, table *pitchTable, at, step cursor) {
	for i := range dst {
		w, x := &table[uint32(at)>>(32-pitchPhaseBits)], (*[pitchTaps]float32)(src[at.frame():])
		pair := func(k int) float32 { return float32(w[k]*x[k]) + float32(w[k+4]*x[k+4]) }
		dst[i] = (pair(0) + pair(2)) + (pair(1) + pair(3))
		at += step
	}
}

// addRamped adds src to dst under a gain that would reach `to` one frame past the end.
func addRamped(dst, src []float32, from, to float32) {
	dst, done := dst[:len(src)], 0
	slope := (to - from) / float32(len(src))
	if n := len(src) &^ (lanes - 1); vectors && n > 0 {
		addVectors(&dst[0], &src[0], from, slope, n)
		done = n
	}
	addPortable(dst, src, from, slope, done)
}

// addPortable leaves the frames before first alone.
func addPortable(dst, src []float32, from, slope float32, first int) {
	for i := first; i < len(src); i++ {
		dst[i] += float32(src[i] * (from + float32(slope*float32(i))))
	}
}

// addSpread is addRamped into both channels of a block, each under its own gain.
func addSpread(dst *Stereo, offset int, src []float32, from, to *[2]float32) {
	left, right, done := dst[0][offset:][:len(src)], dst[1][offset:], 0
	slopes := [2]float32{(to[0] - from[0]) / float32(len(src)), (to[1] - from[1]) / float32(len(src))}
	if n := len(src) &^ (lanes - 1); vectors && n > 0 {
		if spreadVectors(&left[0], &right[0], &src[0], from, &slopes, n); n == len(src) {
			return
		}
		done = n
	}
	addPortable(left, src, from[0], slopes[0], done)
	addPortable(right, src, from[1], slopes[1], done)
}

// convolve fills a block with src under the weights, each frame taking src from its own on, and returns the largest.
func convolve(dst *[Block]float32, src, weights []float32) float32 {
	src = src[:Block+len(weights)-1]
	if vectors {
		return convolveVectors(&dst[0], &src[0], &weights[0], len(weights), Block)
	}
	return convolvePortable(dst, src, weights)
}

func convolvePortable(dst *[Block]float32, src, weights []float32) float32 {
	clear(dst[:])
	for k, w := range weights {
		for i, x := range (*[Block]float32)(src[k:]) {
			dst[i] += float32(w * x)
		}
	}
	return pcm.Peak(dst[:])
}

// butterflies replaces four blocks with their sums and differences. It may go on to the end of the last frame's vector.
func butterflies(a, b, c, d *[Block]float32, frames int) {
	if vectors {
		butterflyVectors(&a[0], &b[0], &c[0], &d[0], (min(frames, Block)+lanes-1)&^(lanes-1))
	} else {
		butterfliesPortable(a, b, c, d, frames)
	}
}

func butterfliesPortable(a, b, c, d *[Block]float32, frames int) {
	for i := range min(frames, Block) {
		w, x, y, z := a[i]+b[i], a[i]-b[i], c[i]+d[i], c[i]-d[i]
		a[i], b[i], c[i], d[i] = w+y, x+z, w-y, x-z
	}
}

// Kernel names the form of the inner loops that this processor runs.
func Kernel() string {
	if vectors {
		return vectorName
	}
	return "portable"
}
