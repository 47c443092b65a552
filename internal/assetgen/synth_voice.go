package main

import (
	"math"
	"math/rand/v2"

	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
)

const (
	// oversampling puts the overtones of edges, FM, fold and drive where decimate can remove them.
	oversampling = 4
	fineRate     = oversampling * units.SampleRate

	// block is how long the controls hold still.
	block units.Time = 12

	// hair keeps a feedback loop from decaying into slow denormal numbers.
	hair = 1e-18
)

// oscillator is one source of a synth, or a stack of them in unison.
type oscillator struct {
	Wave   string         `key:"wave" default:"saw" oneof:"sine|triangle|saw|pulse|noise" help:"Its shape."`
	Pitch  float64        `key:"pitch" default:"0" range:"-36..48" help:"Semitones above the note."`
	Gain   units.Decibels `key:"gain" default:"0dB" range:"-60dB..12dB" help:"Its level."`
	Unison int            `key:"unison" default:"1" range:"1..9" help:"How many copies play."`
	Detune float64        `key:"detune" default:"10" range:"0..100" help:"How far the outermost copies are from the note, in cents."`
	Spread float64        `key:"spread" default:"0" range:"0..1" help:"How far the outermost copies are from the centre."`
	Width  float64        `key:"width" default:"0.5" range:"0.05..0.95" help:"The share of its cycle for which a pulse is high."`
	Ratio  float64        `key:"ratio" default:"0" range:"0..16" help:"For FM, the frequency of a sine's modulator against its own. Whole numbers are harmonic."`
	Index  float64        `key:"index" default:"0" range:"0..12" help:"The depth of FM, in radians."`
}

// runner is one copy of an oscillator, playing. Phases are in cycles.
type runner struct {
	*oscillator
	tuning, phase, modulator float64
	level                    [2]float64
}

// synthVoice plays one stroke.
type synthVoice struct {
	*synth
	score   *score
	part    *part
	stroke  stroke
	seed    seed.Seed
	noise   *rand.Rand
	runners []runner
	sides   int // 1 unless an oscillator is spread

	cables  []float64 // their sources, smoothed so that a jump does not click
	poles   [2][2]pole
	samples [2][block * oversampling]float64
}

func newSynthVoice(p *part, s *score, k stroke, sd seed.Seed) *synthVoice {
	y := p.Synth
	v := &synthVoice{synth: y, score: s, part: p, stroke: k, seed: sd, noise: rand.New(rand.NewPCG(uint64(sd), 0)), sides: 1, cables: make([]float64, len(y.Cables))}
	for i := range y.Oscillators {
		o := &y.Oscillators[i]
		for n := range o.Unison {
			r, place := runner{oscillator: o}, 0.0
			if o.Unison > 1 { // a lone oscillator starts each note in phase, for an even bass
				place, r.phase = 2*float64(n)/float64(o.Unison-1)-1, v.noise.Float64()
			}
			r.tuning = math.Exp2((o.Pitch + place*o.Detune/100) / 12)
			r.level = seat(place*o.Spread, o.Gain.Linear()/math.Sqrt(float64(o.Unison)))
			v.runners = append(v.runners, r)
		}
		if o.Spread > 0 {
			v.sides = 2
		}
	}
	return v
}

// seat shares a level between left and right at equal power. In the centre each has all of it.
func seat(pan, level float64) [2]float64 {
	pan = max(-1, min(pan, 1))
	return [2]float64{level * math.Sqrt(1-pan), level * math.Sqrt(1+pan)}
}

// addTo mixes the voice into oversampled frames.
func (v *synthVoice) addTo(out [][2]float32) {
	k := &v.stroke
	var level [2]float64
	for now := k.start; now < k.end+v.Release+block && int(now+block)*oversampling <= len(out); now += block {
		c := v.read(now)
		key := float64(k.key) + k.bend(now) + v.part.Vibrato.at(k, now) + c.pitch
		v.fill(440*math.Exp2((key-69)/12), c)

		gain := v.at(now+block-k.start) * units.Decibels(c.gain).Linear() * v.part.expression(v.score, k, now) * float64(k.velocity) / accented
		if now >= k.end {
			gain *= fallen(now+block-k.end, v.Release) * (1 - progress(now, k.end+v.Release-4*block, k.end+v.Release))
		}
		next := seat(c.pan, gain)
		for side := range level {
			slope := (next[side] - level[side]) / float64(len(v.samples[0]))
			for i, x := range &v.samples[side%v.sides] {
				out[int(now)*oversampling+i][side] += float32(x * (level[side] + slope*float64(i)))
			}
		}
		level = next
	}
}

// read sums the cables.
func (v *synthVoice) read(now units.Time) (c controls) {
	const follow = 0.2 // about a millisecond
	for i := range v.Cables {
		wire := &v.Cables[i]
		source := wire.source(v.score, &v.stroke, now, v.seed.With(i))
		if now == v.stroke.start {
			v.cables[i] = source
		}
		v.cables[i] += follow * (source - v.cables[i])
		*c.named(wire.To) += wire.By * v.cables[i]
	}
	return c
}

// fill computes the next block of samples, up to the envelope.
func (v *synthVoice) fill(hertz float64, c controls) {
	clear(v.samples[:])
	for i := range v.runners {
		r := &v.runners[i]
		step := hertz * r.tuning / fineRate
		if step > 0.5/oversampling {
			continue
		}
		var x [len(v.samples[0])]float64
		r.run(x[:], step, c, v.noise)
		for side := range v.sides {
			for n := range x {
				v.samples[side][n] += x[n] * r.level[side]
			}
		}
	}
	fold, drive := (v.Fold+c.fold)*math.Pi/2, v.Drive.Linear()
	g := math.Tan(math.Pi * min(v.Cutoff*math.Exp2(c.cutoff), units.SampleRate/2) / fineRate)
	for side := range v.sides {
		x := v.samples[side][:]
		for i := 0; fold > 0 && i < len(x); i++ {
			x[i] = math.Sin(fold*x[i]) / min(fold, 1)
		}
		v.poles[side][0].filter(x, v.Filter, g, v.Q)
		if v.Filter == "steep" {
			v.poles[side][1].filter(x, v.Filter, g, math.Sqrt2/2)
		}
		for i := 0; drive > 1 && i < len(x); i++ {
			x[i] = drive * x[i] / math.Sqrt(1+drive*drive*x[i]*x[i])
		}
	}
}

// run overwrites x with the wave, which advances by step cycles a sample.
func (r *runner) run(x []float64, step float64, c controls, noise *rand.Rand) {
	phase := r.phase
	for i := range x {
		x[i] = phase
		if phase += step; phase >= 1 {
			phase--
		}
	}
	r.phase = phase
	switch r.Wave {
	case "sine":
		for i, phase := range x {
			angle := 2 * math.Pi * phase
			if r.Ratio > 0 {
				angle += max(0, r.Index+c.fm) * math.Sin(2*math.Pi*r.modulator)
				r.modulator += step * r.Ratio
			}
			x[i] = math.Sin(angle)
		}
	case "triangle":
		for i, phase := range x {
			x[i] = 1 - 4*math.Abs(phase-0.5)
		}
	case "saw":
		for i, phase := range x {
			x[i] = ramp(phase, step)
		}
	case "pulse": // the difference of two ramps has no offset at any width
		width := max(0.05, min(r.Width+c.width, 0.95))
		for i, phase := range x {
			behind := phase - width
			x[i] = ramp(behind-math.Floor(behind), step) - ramp(phase, step)
		}
	case "noise":
		for i := range x {
			x[i] = 4*noise.Float64() - 2
		}
	}
}

// ramp is a saw whose edge is rounded over two samples (polyBLEP).
func ramp(phase, step float64) float64 {
	v := 2*phase - 1
	if phase < step {
		t := 1 - phase/step
		return v + t*t
	}
	if phase > 1-step {
		t := 1 - (1-phase)/step
		return v - t*t
	}
	return v
}

// pole is the memory of a state-variable filter in trapezoidal form, which stays stable while it sweeps.
type pole struct{ band, low float64 }

// filter runs x through it. g is the tangent of half the cutoff's angle a sample.
func (p *pole) filter(x []float64, kind string, g, q float64) {
	fromIn, fromBand, fromLow := 0.0, 0.0, 1.0
	switch kind {
	case "bandpass":
		fromBand, fromLow = 1/q, 0
	case "highpass":
		fromIn, fromBand, fromLow = 1, -1/q, -1
	}
	a, s := 1/(1+g*(g+1/q)), *p
	for i, in := range x {
		band := a*s.band + a*g*(in+hair-s.low)
		low := s.low + g*band
		s = pole{2*band - s.band, 2*low - s.low}
		x[i] = fromIn*in + fromBand*band + fromLow*low
	}
	*p = s
}
