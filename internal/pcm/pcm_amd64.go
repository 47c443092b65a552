package pcm

import "golang.org/x/sys/cpu"

// vectors is false under GODEBUG=cpu.avx2=off, too.
var vectors = cpu.X86.HasAVX2

// Each takes a positive multiple of eight, and checks no bounds.

//go:noescape
func peakVectors(x *float32, n int) (bits uint32)

//go:noescape
func alongVectors(dst, a, b *float32, k float32, n int)

//go:noescape
func dotVectors(weights, x *float32, n int) (total float32)

//go:noescape
func roundVectors(x *float32, scale, raise float64, unit, lower float32, n int)

//go:noescape
func butterflyVectors(dstRe, dstIm, srcRe, srcIm, cos, sin *float32, half int)
