// Package pcm holds the loops over runs of samples in which decoding and synthesis spend their time. The particles' rows
// share Along.
//
// Where the processor has vectors, they do eight samples at once and the portable loops do what is left over. Both forms
// round in the same order, so they give the same bits; the conversions forbid fused multiply-add.
package pcm

import "math"

// whole returns how many of n samples go in vectors.
func whole(n int) int {
	if vectors {
		return n &^ 7
	}
	return 0
}

// Peak returns the largest magnitude, which is not a number if any sample is not.
func Peak(x []float32) float32 {
	var top uint32 // magnitudes order as their bits do
	n := whole(len(x))
	if n > 0 {
		top = peakVectors(&x[0], n)
	}
	for _, v := range x[n:] {
		top = max(top, math.Float32bits(v)&math.MaxInt32)
	}
	return math.Float32frombits(top)
}

// Add mixes in as much of from as fits.
func Add(to, from []float32, gain float32) {
	Along(to[:min(len(to), len(from))], to, from, gain)
}

// Along sets all of dst to a + b*k. Either may be dst itself.
func Along(dst, a, b []float32, k float32) {
	a, b = a[:len(dst)], b[:len(dst)]
	n := whole(len(dst))
	if n > 0 {
		alongVectors(&dst[0], &a[0], &b[0], k, n)
	}
	for i := n; i < len(dst); i++ {
		dst[i] = a[i] + float32(b[i]*k)
	}
}

// Dot returns the sum of the samples at the start of x, each times its weight.
func Dot(weights, x []float32) (total float32) {
	n := len(weights) &^ 7
	if x = x[:len(weights)]; whole(n) > 0 {
		total = dotVectors(&weights[0], &x[0], n)
	} else {
		var s [8]float32
		for i, w := range weights[:n] {
			s[i%8] += float32(w * x[i])
		}
		total = ((s[0] + s[4]) + (s[2] + s[6])) + ((s[1] + s[5]) + (s[3] + s[7]))
	}
	for i := n; i < len(weights); i++ {
		total += float32(weights[i] * x[i])
	}
	return total
}

// lift makes a sample of 16 bits positive, so that cutting off its fraction rounds it.
const lift = 1 << 15

// Steps rounds a sample that the scale brings within 16 bits.
func Steps(v float32, scale float64) int32 { return int32(float64(float64(v)*scale)+(lift+0.5)) - lift }

// Round changes each sample to the nearest multiple of a unit, of which none may be more than 16 bits.
func Round(x []float32, unit float32) {
	scale, n := 1/float64(unit), whole(len(x))
	if n > 0 {
		roundVectors(&x[0], scale, lift+0.5, unit, lift, n)
	}
	for i := n; i < len(x); i++ {
		x[i] = float32(Steps(x[i], scale)) * unit
	}
}

// Complex is a run of complex numbers.
type Complex struct{ Re, Im []float32 }

// Butterflies is a pass of a Fourier transform of constant geometry. It pairs each number in the first half of src with
// its fellow in the second, and writes side by side their sum, and their difference times a turn.
func Butterflies(dst, src, turns Complex) {
	half := len(turns.Re)
	_, _, _, _, _ = dst.Re[2*half-1], dst.Im[2*half-1], src.Re[2*half-1], src.Im[2*half-1], turns.Im[half-1]
	if whole(half) == half {
		butterflyVectors(&dst.Re[0], &dst.Im[0], &src.Re[0], &src.Im[0], &turns.Re[0], &turns.Im[0], half)
	} else {
		butterfliesPortable(dst, src, turns)
	}
}

func butterfliesPortable(dst, src, turns Complex) {
	for i, cos := range turns.Re {
		j, sin := i+len(turns.Re), turns.Im[i]
		re, im := src.Re[i]-src.Re[j], src.Im[i]-src.Im[j]
		dst.Re[2*i], dst.Re[2*i+1] = src.Re[i]+src.Re[j], float32(re*cos)-float32(im*sin)
		dst.Im[2*i], dst.Im[2*i+1] = src.Im[i]+src.Im[j], float32(re*sin)+float32(im*cos)
	}
}
