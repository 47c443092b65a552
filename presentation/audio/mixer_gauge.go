package audio

import (
	"github.com/v4preview/v4preview/internal/mixing"
	"github.com/v4preview/v4preview/internal/pcm"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/audio/internal/mixer"
)

// gauge measures a Mixer's samples, while it is on. No block lies across two of its Periods.
type gauge struct {
	on    bool
	meter *mixing.Meter // nil for a Mixer whose levels another takes
	tally
}

// tally is what a gauge has heard since the last Reset.
type tally struct {
	block  mixer.Stereo
	sum    mixing.Measure // of this Period so far, with sums of squares for powers
	last   mixing.Measure // of the last whole one
	frames units.Time     // in sum, for the buses
	output units.Time     // and for the master
	mixed  units.Time
}

// drain is Bus.Drain by way of the gauge, which changes no sample.
func (g *gauge) drain(b bus, from *mixer.Bus, out *mixer.Stereo, frames int, cutoff float64, first, last float32) {
	if !g.on {
		from.Drain(out, frames, cutoff, first, last)
		return
	}
	g.block = mixer.Stereo{}
	from.Drain(&g.block, frames, cutoff, first, last)
	g.hear(int(b), frames)
	out.Add(&g.block)
}

func (g *gauge) hear(channel, frames int) {
	for ear := range g.block {
		e, samples := &g.sum.Channels[channel][ear], g.block[ear][:frames]
		e.Peak, e.Power = max(e.Peak, pcm.Peak(samples)), e.Power+pcm.Dot(samples, samples)
	}
}

// overhear counts another Mixer's latest levels as this one's, for a block and under a gain.
func (g *gauge) overhear(other *gauge, frames units.Time, gain float32) {
	for b := range busCount {
		for ear, heard := range other.last.Channels[b] {
			e := &g.sum.Channels[b][ear]
			e.Peak, e.Power = max(e.Peak, heard.Peak*gain), e.Power+heard.Power*gain*gain*float32(frames)
		}
	}
}

// finish takes the interleaved output of a block, and records the Period if that ends it.
func (g *gauge) finish(block *stretch, output []float32, limiter *mixer.Limiter) {
	frames := units.Time(len(output) / 2)
	output = output[2*min(max(Lookahead-g.mixed, 0), frames):] // the limiter begins with silence
	for i, x := range output {
		g.block[i%2][i/2] = x
	}
	g.hear(mixing.Master, len(output)/2)
	g.sum.Cut = max(g.sum.Cut, 1-limiter.Least(int(frames)))
	g.frames, g.output, g.mixed = g.frames+block.end-block.start, g.output+units.Time(len(output)/2), g.mixed+frames
	if block.end%mixing.Period != 0 || g.output == 0 {
		return
	}
	for channel := range g.sum.Channels {
		count := g.frames
		if channel == mixing.Master {
			count = g.output
		}
		for ear := range 2 {
			g.sum.Channels[channel][ear].Power /= float32(count)
		}
	}
	if g.meter != nil {
		since := block.end - g.mixed
		if g.frames > mixing.Period { // mixing began too late in the Period before for that to have any output
			g.meter.Record(since, since, &g.sum)
		}
		g.meter.Record(block.start, since, &g.sum)
	}
	g.last, g.sum, g.frames, g.output = g.sum, mixing.Measure{}, 0, 0
}
