package patch

import (
	"math"

	"github.com/v4preview/v4preview/internal/pcm"
	"github.com/v4preview/v4preview/internal/units"
)

// Room is a reverberant tail.
type Room struct {
	Gain  units.Decibels `key:"gain" default:"-12dB" range:"-60dB..20dB" help:"The tail's energy, against the dry sound's."`
	Decay units.Time     `key:"decay" default:"0.6s" range:"50ms..10s" help:"How long the tail takes to fall by 60 dB."`
	Size  float64        `key:"size" default:"1" range:"0.2..4" help:"Scales the gaps between echoes: 0.3 is a cupboard, 1 a hall, 3 a yard."`
	Tone  Hertz          `key:"tone" default:"5000" range:"200..20000" help:"Above this many Hz the tail dies sooner."`
}

// add mixes the tail into dry. In a loop, what runs past the end comes round to the start.
func (r *Room) add(dry, scratch []float32, channel int, loop bool) {
	tail := 0
	if loop {
		tail = int(r.Decay)
	}
	wet := append(append(scratch[:0], dry...), make([]float32, tail)...)
	size := r.Size * (1 + 0.13*float64(channel))
	for _, delay := range [...]float64{113, 337, 541} {
		diffuse(wet, int(delay*size))
	}
	r.recirculate(wet, size)
	fadeOut(wet, tail/4)
	if loop {
		addRound(wet[:len(dry)], wet[len(dry):], 0, 1)
	}
	wet = wet[:len(dry)]
	if e := energy(wet); e > silence*silence {
		pcm.Add(dry, wet, float32(r.Gain.Linear()*math.Sqrt(energy(dry)/e)))
	}
}

// diffuse smears x in time through an all-pass filter.
func diffuse(x []float32, delay int) {
	const feedback = 0.65
	line := make([]float32, delay)
	for start := 0; start < len(x); start += delay {
		block := x[start:min(start+delay, len(x))]
		for i, in := range block {
			v := in + hair + feedback*line[i]
			block[i], line[i] = line[i]-feedback*v, v
		}
	}
}

// recirculate replaces x with the output of four delay lines that feed each other through a Hadamard matrix.
func (r *Room) recirculate(x []float32, size float64) {
	var (
		lines [4][]float32
		gains [4]float32
		heads [4]int
	)
	for i, delay := range [...]float64{743, 1063, 1429, 1861} {
		lines[i] = make([]float32, int(delay*size))
		gains[i] = float32(math.Pow(fallPerSample(float64(r.Decay)), delay*size) / 2)
	}
	keep := float32(math.Exp(-2 * math.Pi * r.Tone.cycles()))
	for i := range gains {
		gains[i] *= 1 - keep
	}
	var a, b, c, d float32
	for len(x) > 0 {
		n := len(x)
		for i := range lines {
			n = min(n, len(lines[i])-heads[i])
		}
		la, lb, lc, ld := lines[0][heads[0]:][:n], lines[1][heads[1]:][:n], lines[2][heads[2]:][:n], lines[3][heads[3]:][:n]
		for i, in := range x[:n] {
			a, b, c, d = keep*a+gains[0]*la[i], keep*b+gains[1]*lb[i], keep*c+gains[2]*lc[i], keep*d+gains[3]*ld[i]
			la[i], lb[i], lc[i], ld[i] = in+(a+b)+(c+d), in+(a-b)+(c-d), in+(a+b)-(c+d), (a-b)-(c-d)-in
			x[i] = a - b + c + d
		}
		for i := range lines {
			heads[i] = (heads[i] + n) % len(lines[i])
		}
		x = x[n:]
	}
}
