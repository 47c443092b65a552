package mixing

import (
	"math"
	"slices"

	"github.com/v4preview/v4preview/internal/units"
)

// LUFS is loudness by ITU-R BS.1770.
type LUFS float64

// The measures of the standard.
const (
	// A block is measured at every LoudnessStep, and spans stepsInBlock of them.
	LoudnessStep  = 100 * units.Millisecond
	stepsInBlock  = 4
	LoudnessBlock = stepsInBlock * LoudnessStep

	AbsoluteGate LUFS = -70
	relativeGate LUFS = -10 // from the loudness of the blocks that pass the other
)

// kWeighting is the standard's filter at 48 kHz: a shelf for the head, and then a low cut.
var kWeighting = [...]struct{ b0, b1, b2, a1, a2 float64 }{
	{1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585},
	{1, -2, 1, -1.99004745483398, 0.99007225036621},
}

// Loudness measures interleaved stereo. The zero one has heard nothing.
type Loudness struct {
	memory [2][len(kWeighting)][2]float64
	steps  []float64 // the weighted energy of each whole step, in both ears
	energy float64   // of the step in hand
	frames units.Time
}

// Hear takes the next samples.
func (m *Loudness) Hear(samples []float32) {
	const bias = 1e-20 // keeps the filters' tails out of denormal numbers, which are slow
	for i, sample := range samples {
		x := float64(sample) + bias
		for stage := range kWeighting {
			f, z := &kWeighting[stage], &m.memory[i%2][stage]
			y := f.b0*x + z[0]
			z[0], z[1], x = f.b1*x+z[1]-f.a1*y, f.b2*x-f.a2*y, y
		}
		if m.energy += x * x; i%2 == 1 {
			if m.frames++; m.frames%LoudnessStep == 0 {
				m.steps, m.energy = append(m.steps, m.energy), 0
			}
		}
	}
}

func loudnessOf(power float64) LUFS { return LUFS(-0.691 + 10*math.Log10(power)) }

// blocks returns the power of each, in order.
func (m *Loudness) blocks() (powers []float64) {
	for end := stepsInBlock; end <= len(m.steps); end++ {
		var energy float64
		for _, e := range m.steps[end-stepsInBlock : end] {
			energy += e
		}
		powers = append(powers, energy/float64(LoudnessBlock))
	}
	return powers
}

// Integrated reports false if no block is above the absolute gate: silence has no loudness.
func (m *Loudness) Integrated() (LUFS, bool) {
	blocks := m.blocks()
	above := func(gate LUFS) (LUFS, bool) {
		var sum, n float64
		for _, power := range blocks {
			if loudnessOf(power) > gate {
				sum, n = sum+power, n+1
			}
		}
		return loudnessOf(sum / n), n > 0
	}
	ungated, heard := above(AbsoluteGate)
	if !heard {
		return 0, false
	}
	return above(max(ungated+relativeGate, AbsoluteGate))
}

// Loudest returns the loudest block and when it starts. It reports false if less than a block has been heard.
func (m *Loudness) Loudest() (LUFS, units.Time, bool) {
	blocks := m.blocks()
	if len(blocks) == 0 {
		return 0, 0, false
	}
	most := slices.Max(blocks)
	return loudnessOf(most), units.Time(slices.Index(blocks, most)) * LoudnessStep, true
}
