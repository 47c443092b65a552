package mixer

import (
	"math"

	"github.com/v4preview/v4preview/internal/clip"
	"github.com/v4preview/v4preview/internal/pcm"
	"github.com/v4preview/v4preview/internal/units"
)

// The filter of Convert, at the lower of the two rates: flat to 0.43 of it, and 90 dB down from 0.53.
const (
	convertTaps = 64
	convertBand = 0.96
	convertBeta = 9
	// convertPhases bounds the table. Common rates need fewer, and get each place exactly.
	convertPhases = 2048
)

// Convert returns a clip at 48 kHz. Doing this once, with a long filter, leaves most voices a plain copy to mix.
//
// A loop is filtered across its seam, and stretched to the nearest whole number of frames so that it has none.
// One with an intro starts a little later than it did, where the filter no longer reaches back into the intro.
func Convert(c *clip.Clip, loop bool) *clip.Clip {
	if c.Rate == units.SampleRate || c.Frames() == 0 {
		return c
	}
	frames, step := int(c.Length()), newRatio(c.Rate, units.SampleRate)
	if loop {
		period := c.Frames() - c.LoopStart
		frames = max(1, int(math.Round(float64(period)*units.SampleRate/float64(c.Rate))))
		step = newRatio(period, frames)
	}
	shrink := max(1, float64(step.num)/float64(step.den))
	k := newKernel(4*int(math.Ceil(convertTaps*shrink/4)), int(min(step.den, int64(convertPhases/shrink))),
		convertBand/shrink, convertBeta)
	out := &clip.Clip{Rate: units.SampleRate, Channels: c.Channels}
	if loop && c.LoopStart > 0 {
		out.LoopStart = int(int64(c.LoopStart+k.taps/2)*step.den/step.num) + 1
	}
	out.Samples = make([]float32, (out.LoopStart+frames)*c.Channels)
	for channel := range c.Channels {
		k.convert(out, track{c, channel, loop}, step)
	}
	return out
}

// ratio is the frames of the source to a frame of the result, in lowest terms.
type ratio struct{ num, den int64 }

func newRatio(num, den int) ratio {
	a, b := num, den
	for b != 0 {
		a, b = b, a%b
	}
	return ratio{int64(num / a), int64(den / a)}
}

// convert fills the track's channel of out.
func (k *kernel) convert(out *clip.Clip, t track, step ratio) {
	const chunk = 1024
	scratch := make([]float32, int(chunk*step.num/step.den)+1+k.taps)
	toPhase := float64(k.phases) / float64(step.den)
	for start := 0; start < out.Frames(); start += chunk {
		place := int64(start) * step.num
		src, part := t.window(scratch, int(place/step.den)+1-k.taps/2), place%step.den
		for i := start; i < min(start+chunk, out.Frames()); i++ {
			out.Samples[i*out.Channels+t.channel] = pcm.Dot(k.row(int(float64(part)*toPhase+0.5)), src)
			for part += step.num; part >= step.den; part -= step.den {
				src = src[1:]
			}
		}
	}
}
