package audio

import (
	"math"
	"slices"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// stack is a Music in progress. All its layers run from start, heard or not.
type stack struct {
	music      *Music
	start, end units.Time
	faders     []fader // in the order of the music's names; replaced, never changed, so clones share it
	source     yamldoc.Pos
}

// fader is the volume of a layer: one ramp, until a later one takes over from it.
type fader struct{ earlier, later ramp }

// ramp returns the ramp in force at a show time.
func (f fader) ramp(t units.Time) ramp {
	if t < f.later.start {
		return f.earlier
	}
	return f.later
}

// corner returns the first show time after t at which the volume, as heard, changes its slope.
func (f fader) corner(t units.Time) units.Time {
	next := units.Never
	for _, c := range [...]units.Time{f.earlier.smooth().end(), f.later.start, f.later.smooth().end()} {
		if c > t {
			next = min(next, c)
		}
	}
	return next
}

// change is a move to new volumes, asked for at one show time, to begin at the same or a later one.
type change struct{ asked, start, length units.Time }

// steer sends the layers to the given volumes, or to silence for nil, in place of any change that is still waiting.
func (k *stack) steer(c change, volumes []float64) {
	faders := make([]fader, len(k.faders))
	for i, f := range k.faders {
		running := f.ramp(c.asked)
		faders[i] = fader{running, ramp{c.start, c.length, running.smooth().at(c.start), 0}}
		if volumes != nil {
			faders[i].later.to = volumes[i]
		}
	}
	k.faders, k.end = faders, units.Never
	if volumes == nil {
		k.end = c.start + max(c.length, shortestRamp)
	}
}

// fadingBy reports whether the stack is already on its way out, and will be gone before the change is over.
func (k *stack) fadingBy(c change) bool {
	return k.end <= c.start+c.length && k.faders[0].later.start <= c.asked
}

// volume returns the sum of the layers' volumes at a show time.
func (k *stack) volume(t units.Time) (total float64) {
	for _, f := range k.faders {
		total += f.ramp(t).at(t)
	}
	return total
}

// nextLine returns the first show time, at t or after, that is a whole number of so many beats from the downbeat.
func (k *stack) nextLine(t units.Time, beats int) units.Time {
	spacing := float64(beats) * 60 * units.SampleRate / k.music.BPM
	first := k.start + k.music.Downbeat
	line := math.Ceil((float64(t-first) - 0.5) / spacing)
	return max(t, first+units.Time(math.Round(line*spacing)))
}

// mixOf returns each layer's volume when the named ones are active, scaled down together if they exceed 1.
func (m *Music) mixOf(active []string) []float64 {
	volumes := make([]float64, len(m.names))
	for i, name := range m.names {
		if slices.Contains(active, name) {
			volumes[i] = m.Layers[name].Volume
		}
	}
	excess := max(1, sum(volumes))
	for i := range volumes {
		volumes[i] /= excess
	}
	return volumes
}
