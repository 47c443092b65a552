package lanes

import "golang.org/x/sys/cpu"

// vectors is false under GODEBUG=cpu.avx2=off, too.
var vectors = cpu.X86.HasAVX2

// Each takes a positive multiple of eight lanes, and checks no bounds.

//go:noescape
func fillVectors(dst *float32, n int, k float32)

//go:noescape
func lineVectors(dst *float32, n int, a *float32, k, c float32)

//go:noescape
func clampVectors(dst *float32, n int, a *float32, k, c float32)

//go:noescape
func addVectors(dst *float32, n int, a, b *float32)

//go:noescape
func mulVectors(dst *float32, n int, a, b *float32)

//go:noescape
func divVectors(dst *float32, n int, a, b *float32)

//go:noescape
func minVectors(dst *float32, n int, a, b *float32)

//go:noescape
func maxVectors(dst *float32, n int, a, b *float32)

//go:noescape
func addProductVectors(dst *float32, n int, a, b, c *float32)

//go:noescape
func pickVectors(dst *float32, n int, a, b, c *float32, k float32)

//go:noescape
func sqrtVectors(dst *float32, n int, a *float32)

//go:noescape
func absVectors(dst *float32, n int, a *float32)

//go:noescape
func floorVectors(dst *float32, n int, a *float32)

//go:noescape
func cubicVectors(dst *float32, n int, a *float32, k *[4]float32)

//go:noescape
func expVectors(dst *float32, n int, a *float32, s *series, k float32)

//go:noescape
func waveVectors(dst *float32, n int, a *float32, s *series, k float32)

//go:noescape
func belowVectors(dst *Mask, n int, a, b *float32)

//go:noescape
func underVectors(dst *Mask, n int, a *float32, k float32)

//go:noescape
func dotVectors(dst *float32, n int, a, b *Vec)

//go:noescape
func planeVectors(dst *float32, n int, a *Vec, k *[4]float32)

//go:noescape
func ageingVectors(dst *Mask, n int, a *Ageing)

//go:noescape
func launchVectors(dst *float32, n int, l *Launch)

//go:noescape
func flightVectors(dst *float32, n int, f *Flight, s *slowing, powers *series)

//go:noescape
func paintingVectors(dst *float32, n int, p *Painting, with *Palette)
