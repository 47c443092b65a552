package deck

import (
	"math"

	"github.com/v4preview/v4preview/internal/units"
)

const (
	// SlowestRate is the least that SetRate allows.
	SlowestRate = 0.1
	// FastestRate is the most.
	FastestRate = 8

	// glide is the factor by which the rate may change in a sip: an octave in 35 ms.
	glide = 1.02

	// The resampler is a Blackman-windowed sinc of so many lobes a side. It is flat to 16 kHz, and 70 dB down from 24.
	lobes       = 16
	lobeSteps   = 256
	band        = 0.83
	widestReach = lobes * FastestRate

	// A show that has fallen so far behind its rate is not mixed for a while, so that the picture keeps up.
	mostDebt = 40 * units.Millisecond
	skimming = 300 * units.Millisecond
)

// capstan draws a tape past at any rate, so the pitch follows. At the usual rate it changes no sample.
type capstan struct {
	place, rate float64
	gain        float32
	kernel      [lobes*lobeSteps + 2]float32

	debt        units.Time // by how much mixing has taken longer than it may
	skimFor     units.Time
	silentUntil units.Time // the place that was last skimmed
}

func newCapstan() *capstan {
	c := &capstan{}
	for i := range lobes * lobeSteps {
		x, sinc := math.Pi*float64(i)/lobeSteps, band
		if i > 0 {
			sinc = math.Sin(band*x) / x
		}
		c.kernel[i] = float32(sinc * (0.42 + 0.5*math.Cos(x/lobes) + 0.08*math.Cos(2*x/lobes)))
	}
	return c
}

// start begins a reel.
func (c *capstan) start(place units.Time, rate float64) {
	c.place, c.rate, c.gain = float64(place), rate, loudness(rate)
	c.debt, c.skimFor, c.silentUntil = 0, 0, 0
}

// loudness turns down fast play by 3 dB an octave, since it is shrill.
func loudness(rate float64) float32 { return float32(1 / math.Sqrt(max(rate, 1))) }

// steer moves the rate toward another, and returns that of the next sip.
func (c *capstan) steer(wanted float64) float64 {
	c.rate = min(max(wanted, c.rate/glide), c.rate*glide)
	if c.rate == 1 { // one sip a hair faster or slower lands on whole samples again
		return 1 + (math.Round(c.place)-c.place)/float64(sip)
	}
	return c.rate
}

// draw appends a sip of sound at a rate, or less at the end of the tape.
func (c *capstan) draw(dst []stereo, t *tape, rate float64) []stereo {
	next, width := c.place+float64(sip)*rate, max(rate, 1)
	if c.rate == 1 {
		next = math.Round(next)
	}
	needed, skim := units.Time(math.Ceil(next)), c.skimFor > 0 && c.gain == 0
	if rate != 1 {
		needed += units.Time(lobes*width) + 1
	}
	if t.extend(needed, rate, skim); skim {
		c.skimFor, c.silentUntil = c.skimFor-sip, t.end()
	}
	gain := loudness(c.rate)
	if c.skimFor > 0 || c.place < float64(c.silentUntil) {
		gain = 0
	}
	for i := range sip {
		at := c.place + float64(i)*rate
		if at >= float64(t.end()) {
			next = at
			break
		}
		c.gain = min(max(gain, c.gain-1/float32(fade)), c.gain+1/float32(fade))
		var s stereo
		if rate == 1 {
			s = t.sound[units.Time(at)-t.from]
		} else if c.gain > 0 {
			s = c.between(t.sound, at-float64(t.from), width)
		}
		dst = append(dst, stereo{s[0] * c.gain, s[1] * c.gain})
	}
	c.place = next
	t.drop(units.Time(next) - widestReach)
	return dst
}

// between returns the sound between two samples. The kernel widens with the rate, to filter out what would alias.
func (c *capstan) between(sound []stereo, at, width float64) (sum stereo) {
	first, last := max(int(math.Ceil(at-lobes*width)), 0), min(int(at+lobes*width), len(sound)-1)
	step := lobeSteps / width
	for i := first; i <= last; i++ {
		x := math.Abs(float64(i)-at) * step
		j := int(x)
		k := c.kernel[j] + (c.kernel[j+1]-c.kernel[j])*float32(x-float64(j))
		sum[0], sum[1] = sum[0]+sound[i][0]*k, sum[1]+sound[i][1]*k
	}
	return stereo{sum[0] / float32(width), sum[1] / float32(width)}
}

// spend takes note of how long a sip took to make, and of how much sound is then in hand.
func (c *capstan) spend(took, ready units.Time) {
	if c.debt = max(c.debt+took-sip*4/5, 0); c.rate <= 1 || c.skimFor > 0 || ready >= fastLead {
		c.debt = 0
	} else if c.debt > mostDebt {
		c.skimFor = skimming
	}
}
