//go:build !amd64

package pcm

const vectors = false

func peakVectors(_ *float32, _ int) uint32 { return 0 }

func alongVectors(_, _, _ *float32, _ float32, _ int) {}

func dotVectors(_, _ *float32, _ int) float32 { return 0 }

func roundVectors(_ *float32, _, _ float64, _, _ float32, _ int) {}

func butterflyVectors(_, _, _, _, _, _ *float32, _ int) {}
