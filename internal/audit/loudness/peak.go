package loudness

import (
	"math"

	"github.com/v4preview/v4preview/internal/pcm"
	"github.com/v4preview/v4preview/internal/units"
)

const (
	oversampling = 4  // as BS.1770 asks at 48 kHz
	reach        = 16 // how many samples on each side shape the wave between two
)

// peakMeter finds the true peak of interleaved stereo. It shares no code with the mixer's limiter, which it checks.
type peakMeter struct {
	weights   [oversampling - 1][2 * reach]float32 // for each point between two samples
	overshoot float32                              // none of those is more than this times the largest sample
	lines     [2][]float32                         // each ear's samples that are still needed
	next      units.Time                           // of the sample at reach-1 in those

	from, to units.Time // the stretch that counts
	peak     float32
	at       units.Time
}

// newPeakMeter returns one that is to hear a sound from its start.
func newPeakMeter(from, to units.Time) *peakMeter {
	p := &peakMeter{from: from, to: to, at: from, lines: [2][]float32{make([]float32, reach-1), make([]float32, reach-1)}}
	for point := range p.weights {
		var total float32
		for i := range p.weights[point] {
			x := math.Pi * (float64(i+1-reach) - float64(point+1)/oversampling)
			blackman := 0.42 + 0.5*math.Cos(x/reach) + 0.08*math.Cos(2*x/reach)
			w := math.Sin(x) / x * blackman
			p.weights[point][i], total = float32(w), total+float32(math.Abs(w))
		}
		p.overshoot = max(p.overshoot, total)
	}
	return p
}

// hear takes more of the sound. It lags by reach frames, so follow the end with that much silence.
func (p *peakMeter) hear(samples []float32) {
	for i, x := range samples {
		p.lines[i%2] = append(p.lines[i%2], x)
	}
	ready := max(len(p.lines[0])-(2*reach-1), 0)
	for ear, line := range p.lines {
		if pcm.Peak(line)*p.overshoot > p.peak {
			for i := max(p.from-p.next, 0); i < min(p.to-p.next, units.Time(ready)); i++ {
				p.look(line[i:], p.next+i)
			}
		}
		p.lines[ear] = append(line[:0], line[ready:]...)
	}
	p.next += units.Time(ready)
}

// look measures the wave from the sample at reach-1 to the next.
func (p *peakMeter) look(around []float32, at units.Time) {
	height := math.Abs(float64(around[reach-1]))
	for point := range p.weights {
		height = max(height, math.Abs(float64(pcm.Dot(p.weights[point][:], around))))
	}
	if float32(height) > p.peak {
		p.peak, p.at = float32(height), at
	}
}
