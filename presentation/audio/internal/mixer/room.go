package mixer

import (
	"math"
	"math/cmplx"

	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
)

// MaxEchoes is the most echoes that a Room has.
const MaxEchoes = 8

const (
	speedOfSound = 343 // metres a second
	lines        = 16  // in the diffuser and in the tail
	reflections  = 8   // to each ear
	longestLine  = 110 * units.Millisecond

	// The frequencies, in hertz, at which a Room decays just as its Acoustics ask.
	bassHertz, middleHertz, trebleHertz = 125, 1000, 8000
	// bassCorner is where a line's loss turns from that of the bass to that of the middle.
	bassCorner = 300
)

// Acoustics describe a place. The ranges are those that a Reverb has the memory for, and is stable in.
type Acoustics struct {
	Tail, Early     float64    // linear, in energy against the input
	Predelay        units.Time // up to 250 ms
	Decay           units.Time // for 1 kHz to fall by 60 dB: 0.1 to 10 s
	Bass, Treble    float64    // scale Decay at 125 Hz (0.5 to 2) and at 8 kHz (0.2 to 1)
	Size            float64    // metres between walls, 1 to 100
	LowCut, HighCut float64    // hertz
	Width           float64    // 0 is mono; at 1 the ears share nothing
	Echoes          []Echo
}

// Echo is a return from one far wall.
type Echo struct {
	At    units.Time // up to 1.25 s
	Gains [2]float64
}

// Room is Acoustics worked out as delays and gains. It never changes, so mixers may share it.
type Room struct {
	lowCut, highCut biquad
	early           [2][reflections]reflection
	echoes          []echo
	spread, diffuse [lines]tap // the two stages that scatter the input before it circulates
	loop            [lines]loopLine
	bassPass        float32    // the share of its input that a line's bass filter takes in each frame
	same, other     float32    // how much of each side of the result reaches its own ear, and the other
	longestRun      int        // of frames that the tail can take at once: its shortest line
	rings           units.Time // how long after its last input it is inaudible
}

type tap struct {
	delay uint32
	gain  float32
}

type reflection struct {
	tap
	side int // of the input
}

type echo struct {
	ears [2]tap
	keep float32 // of the low-pass that stands for the air on its way
}

// loopLine is a delay of the tail, with what sound loses in passing through it.
type loopLine struct {
	delay            uint32
	gain, keep, bass float32 // a one-pole low-pass, and how much of the bass is added to what that gives
}

// NewRoom works out a Room. Its delays are uneven, so that no echoes or modes pile up.
func NewRoom(a Acoustics) *Room {
	const s = seed.Seed(0)
	r := &Room{lowCut: lowCut(a.LowCut), highCut: highCut(a.HighCut), bassPass: float32(1 - keepAt(bassCorner))}
	turn := (1 - a.Width) * math.Pi / 4
	r.same, r.other = float32(math.Cos(turn)), float32(math.Sin(turn))
	crossing := a.Size / speedOfSound * units.SampleRate
	r.planTail(&a, crossing, s.Named("tail"))
	r.planReflections(&a, crossing, s.Named("early"))
	r.planEchoes(&a, s.Named("echoes"))
	// Twice the longest decay is 120 dB, and a third of a second covers the diffuser.
	r.rings += a.Predelay + units.Time(2*max(a.Bass, 1)*float64(a.Decay)) + units.Second/3
	return r
}

// scattered returns the i-th of n places from 0 to 1: one in each n-th of the way, so that none coincide.
func scattered(s seed.Seed, i, n int) float64 {
	return (float64(i) + float64(s.With(i).Between(0.1, 0.9))) / float64(n)
}

func polarity(s seed.Seed) float64 { return float64(2*s.Below(2) - 1) }

// planTail gives every path through the diffuser and the lines the loss of its own length, so the decay is even.
func (r *Room) planTail(a *Acoustics, crossing float64, s seed.Seed) {
	decay := float64(a.Decay)
	// Lines that are short against the decay have few modes, and ring; long ones lose too much in a pass, and flutter.
	mean := min(max(crossing, decay/30), decay*min(a.Treble/6, 0.1), float64(longestLine))
	left := func(frames float64) float64 { return math.Pow(1e-3, frames/decay) }

	r.longestRun = Block
	var kept float64 // the share of its energy that 1 kHz keeps in a pass
	for i := range r.loop {
		frames := nextPrime(int(mean * 0.6 * math.Pow(2.45, scattered(s.Named("loop"), i, lines))))
		r.loop[i], r.longestRun = newLine(frames, left(float64(frames)), a), min(r.longestRun, frames)
		kept += math.Pow(left(float64(frames)), 2) / lines
	}
	var spread, diffused float64
	for i := range lines {
		// Odd strides keep a line's three delays from being all short or all long.
		first, second := mean*0.75*scattered(s.Named("spread"), i*7%lines, lines), mean*0.3*scattered(s.Named("diffuse"), i*11%lines, lines)
		r.spread[i] = tap{uint32(a.Predelay) + uint32(first), float32(left(first) * polarity(s.Named("spread sign").With(i)))}
		r.diffuse[i] = tap{uint32(second), float32(left(second) * polarity(s.Named("diffuse sign").With(i)))}
		spread, diffused = spread+math.Pow(left(first), 2)/lines, diffused+math.Pow(left(second), 2)/lines
	}
	// The first Hadamard step gains the root of the number of lines; the second's gain is taken out as it is made.
	level := a.Tail * math.Sqrt((1-kept)/(spread*diffused)/lines)
	for i := range r.spread {
		r.spread[i].gain *= float32(level)
	}
}

// newLine fits a line's filters to the three decays. Each filter also moves the others' bands, so it takes some rounds.
func newLine(frames int, middle float64, a *Acoustics) loopLine {
	const rounds, dullest = 12, 0.9
	bass, treble := math.Pow(middle, 1/a.Bass), math.Pow(middle, 1/a.Treble)
	var keep, shelf float64
	at := func(hertz float64) float64 {
		return cmplx.Abs(onePole(keep, hertz) * (1 + complex(shelf, 0)*onePole(keepAt(bassCorner), hertz)))
	}
	for range rounds {
		bisect(&keep, 0, dullest, func() bool { return at(trebleHertz)/at(middleHertz) > treble/middle })
		bisect(&shelf, -0.9, 2, func() bool { return at(bassHertz)/at(middleHertz) < bass/middle })
	}
	return loopLine{uint32(frames), float32(middle / at(middleHertz) * (1 - keep)), float32(keep), float32(shelf)}
}

// onePole returns the response of a one-pole low-pass at a frequency.
func onePole(keep, hertz float64) complex128 {
	return complex(1-keep, 0) / (1 - cmplx.Rect(keep, -2*math.Pi*hertz/units.SampleRate))
}

// bisect moves x to where, between lo and hi, it stops being too low.
func bisect(x *float64, lo, hi float64, tooLow func() bool) {
	for range 20 {
		if *x = (lo + hi) / 2; tooLow() {
			lo = *x
		} else {
			hi = *x
		}
	}
}

func nextPrime(n int) int {
	for factor := 2; factor*factor <= n; factor++ {
		if n%factor == 0 {
			n, factor = n+1, 1
		}
	}
	return n
}

// planReflections spreads first reflections over the time that sound takes to cross the place. Most stay on the
// side that the sound is on. They come after 4 ms, since sooner ones colour the sound itself.
func (r *Room) planReflections(a *Acoustics, crossing float64, s seed.Seed) {
	soonest := max(crossing/5, float64(4*units.Millisecond))
	for ear := range r.early {
		var energy float64
		for i := range r.early[ear] {
			late := scattered(s.With(ear), i, reflections)
			gain := polarity(s.Named("sign").With(ear).With(i)) / (1 + 2*late)
			r.early[ear][i] = reflection{tap{uint32(soonest + late*crossing), float32(gain)}, (ear + i%3/2) % 2}
			energy += gain * gain
		}
		for i := range r.early[ear] {
			r.early[ear][i].gain *= float32(a.Early / math.Sqrt(energy))
		}
	}
}

// planEchoes dulls each echo by how far it has come, and brings it to the ear that it is further from a little later.
func (r *Room) planEchoes(a *Acoustics, s seed.Seed) {
	const halvesAt, acrossHead = 250 * units.Millisecond, 30
	for i, e := range a.Echoes {
		planned := echo{keep: float32(keepAt(a.HighCut / (1 + float64(e.At)/float64(halvesAt))))}
		for ear, gain := range e.Gains {
			late := acrossHead * max(0, e.Gains[1-ear]-gain) / max(e.Gains[1-ear], 1e-9)
			planned.ears[ear] = tap{uint32(e.At) + uint32(late), float32(gain*polarity(s.With(i))) * (1 - planned.keep)}
		}
		r.echoes, r.rings = append(r.echoes, planned), max(r.rings, e.At)
	}
}
