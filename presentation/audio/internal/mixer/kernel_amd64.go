package mixer

import "golang.org/x/sys/cpu"

const vectorName = "AVX2"

// vectors is false under GODEBUG=cpu.avx2=off, too.
var vectors = cpu.X86.HasAVX2 && cpu.X86.HasBMI2

// Each takes a positive multiple of eight frames, or for convolveVectors of 32 and for dampVectors of 4, and checks no bounds.

//go:noescape
func interpolateVectors(dst, src *float32, table *pitchTable, at, step cursor, frames int)

//go:noescape
func addVectors(dst, src *float32, from, slope float32, frames int)

//go:noescape
func spreadVectors(left, right, src *float32, from, slopes *[2]float32, frames int)

//go:noescape
func convolveVectors(dst, src, weights *float32, taps, frames int) (top float32)

//go:noescape
func butterflyVectors(a, b, c, d *float32, frames int)

//go:noescape
func dampVectors(mixes, returns, damped, bass *float32, filters *damping, frames int)
