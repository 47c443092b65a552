//go:build !amd64

package mixer

const vectors, vectorName = false, ""

func interpolateVectors(_, _ *float32, _ *pitchTable, _, _ cursor, _ int) {}

func addVectors(_, _ *float32, _, _ float32, _ int) {}

func spreadVectors(_, _, _ *float32, _, _ *[2]float32, _ int) {}

func convolveVectors(_, _, _ *float32, _, _ int) float32 { return 0 }

func butterflyVectors(_, _, _, _ *float32, _ int) {}

func dampVectors(_, _, _, _ *float32, _ *damping, _ int) {}
