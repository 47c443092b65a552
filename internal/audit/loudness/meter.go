package loudness

import (
	"math"

	"github.com/v4preview/v4preview/internal/units"
)

// lufs is loudness by ITU-R BS.1770.
type lufs float64

const (
	// A block is measured at every step, and spans stepsInBlock of them.
	step         = 100 * units.Millisecond
	stepsInBlock = 4

	absoluteGate lufs = -70
	relativeGate lufs = -10 // from the loudness of the blocks that pass the other
)

// kWeighting is the standard's filter at 48 kHz: a shelf for the head, and then a low cut.
var kWeighting = [...]struct{ b0, b1, b2, a1, a2 float64 }{
	{1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585},
	{1, -2, 1, -1.99004745483398, 0.99007225036621},
}

// meter measures interleaved stereo. The zero meter has heard nothing.
type meter struct {
	memory [2][len(kWeighting)][2]float64
	steps  []float64 // the weighted energy of each whole step, in both ears
	energy float64   // of the step in hand
	frames units.Time
}

func (m *meter) hear(samples []float32) {
	const bias = 1e-20 // keeps the filters' tails out of denormal numbers, which are slow
	for i, sample := range samples {
		x := float64(sample) + bias
		for stage := range kWeighting {
			f, z := &kWeighting[stage], &m.memory[i%2][stage]
			y := f.b0*x + z[0]
			z[0], z[1], x = f.b1*x+z[1]-f.a1*y, f.b2*x-f.a2*y, y
		}
		if m.energy += x * x; i%2 == 1 {
			if m.frames++; m.frames%step == 0 {
				m.steps, m.energy = append(m.steps, m.energy), 0
			}
		}
	}
}

func loudnessOf(power float64) lufs { return lufs(-0.691 + 10*math.Log10(power)) }

// blocks returns the power of each, in order.
func (m *meter) blocks() (powers []float64) {
	for end := stepsInBlock; end <= len(m.steps); end++ {
		var energy float64
		for _, e := range m.steps[end-stepsInBlock : end] {
			energy += e
		}
		powers = append(powers, energy/float64(stepsInBlock*step))
	}
	return powers
}

// integrated reports false if no block is above the absolute gate: silence has no loudness.
func (m *meter) integrated() (lufs, bool) {
	blocks := m.blocks()
	above := func(gate lufs) (lufs, bool) {
		var sum, n float64
		for _, power := range blocks {
			if loudnessOf(power) > gate {
				sum, n = sum+power, n+1
			}
		}
		return loudnessOf(sum / n), n > 0
	}
	ungated, heard := above(absoluteGate)
	if !heard {
		return 0, false
	}
	return above(max(ungated+relativeGate, absoluteGate))
}
