//go:build !amd64

package lanes

var vectors = false

func fillVectors(_ *float32, _ int, _ float32) {}

func lineVectors(_ *float32, _ int, _ *float32, _, _ float32) {}

func clampVectors(_ *float32, _ int, _ *float32, _, _ float32) {}

func addVectors(_ *float32, _ int, _, _ *float32) {}

func mulVectors(_ *float32, _ int, _, _ *float32) {}

func divVectors(_ *float32, _ int, _, _ *float32) {}

func minVectors(_ *float32, _ int, _, _ *float32) {}

func maxVectors(_ *float32, _ int, _, _ *float32) {}

func addProductVectors(_ *float32, _ int, _, _, _ *float32) {}

func pickVectors(_ *float32, _ int, _, _, _ *float32, _ float32) {}

func sqrtVectors(_ *float32, _ int, _ *float32) {}

func absVectors(_ *float32, _ int, _ *float32) {}

func floorVectors(_ *float32, _ int, _ *float32) {}

func cubicVectors(_ *float32, _ int, _ *float32, _ *[4]float32) {}

func expVectors(_ *float32, _ int, _ *float32, _ *series, _ float32) {}

func waveVectors(_ *float32, _ int, _ *float32, _ *series, _ float32) {}

func belowVectors(_ *Mask, _ int, _, _ *float32) {}

func underVectors(_ *Mask, _ int, _ *float32, _ float32) {}

func dotVectors(_ *float32, _ int, _, _ *Vec) {}

func planeVectors(_ *float32, _ int, _ *Vec, _ *[4]float32) {}

func ageingVectors(_ *Mask, _ int, _ *Ageing) {}

func launchVectors(_ *float32, _ int, _ *Launch) {}

func flightVectors(_ *float32, _ int, _ *Flight, _ *slowing, _ *series) {}

func paintingVectors(_ *float32, _ int, _ *Painting, _ *Palette) {}
