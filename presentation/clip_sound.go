package presentation

import (
	"maps"
	"math"
	"slices"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/audio"
)

const (
	// preroll is how much of a source is mixed unheard before its clip, so that its reverb is already sounding.
	preroll = Second

	// kernelReach is how many frames to either side a resampled one may read, at the greatest speed.
	kernelReach = 8
)

// mix appends the next block of a moment's sound, with that of its clips, and returns the show time to go on from.
func (p *projector) mix(dst []float32, mixer *audio.Mixer, m *moment, from Time) ([]float32, Time) {
	if e := m.scene.edit; e != nil {
		block := span{from, audio.BlockEnd(&m.sound, m.clock, from)}
		first, last := m.clock.WorldTime(block.start), m.clock.WorldTime(block.end-1)
		maps.DeleteFunc(p.listeners, func(c *clipEntry, _ *listener) bool { return first >= float64(c.fall.end) })
		for _, c := range e.heard {
			if last >= float64(c.rise.start) && first < float64(c.fall.end) {
				p.insert(mixer, m, c, block)
			}
		}
	}
	return mixer.AppendBlock(dst, &m.sound, m.clock, from)
}

// insert gives the mixer a block of a clip's sound. Each frame depends only on its time, so blocks may fall anywhere.
func (p *projector) insert(mixer *audio.Mixer, m *moment, c *clipEntry, block span) {
	world := m.clock.WorldTime(block.start)
	l := p.listeners[c]
	if l == nil {
		if p.listeners == nil {
			p.listeners = map[*clipEntry]*listener{}
		}
		from := c.sample(float64(c.rise.start)) - preroll
		if world > float64(c.rise.start) { // a seek, after which tails start afresh
			from = c.sample(world) - seekFade
		} else if p.sought > 0 { // and so need reach no further back than it
			from = max(from, c.sample(world)-seekFade-(block.start-p.sought))
		}
		l = newListener(c, max(from, 0), mixer.KeepsStems())
		p.listeners[c] = l
	}
	l.mixer.Follow(mixer)
	l.hold(span{c.sample(world) - kernelReach - 1, c.sample(m.clock.WorldTime(block.end)) + kernelReach + 1})
	gain := (c.Gain + c.matchingGain()).Linear()
	for part := range l.parts {
		p.block = p.block[:0]
		var level float32
		for t := block.start; t < block.end; t++ {
			world := m.clock.WorldTime(t)
			at, speed := c.place(world)
			left, right := l.read(part, at, speed)
			rise, fall := c.fades(world)
			level = float32(gain * rise * fall)
			p.block = append(p.block, left*level, right*level)
		}
		mixer.Insert(&m.sound, m.clock, block.start, audio.Insertion{Samples: p.block, Stem: part, Under: c.Bus, From: l.mixer, Gain: level})
	}
}

// fades returns what its rise and its fall leave of its sound, at a world time of the edit.
func (c *clipEntry) fades(world float64) (rise, fall float64) {
	return equalPower(c.rise.through(world)), equalPower(1 - c.fall.through(world))
}

func equalPower(share float64) float64 {
	if share == 1 {
		return 1
	}
	return math.Sin(share * math.Pi / 2)
}

// listener follows a clip's source for its sound.
type listener struct {
	now   *moment
	mixer *audio.Mixer
	inner projector // for a source that has clips itself
	mixed Time
	ended bool
	block []float32

	parts [][]float32 // interleaved stereo: the mix, or else each stem
	start Time        // of those
}

func newListener(c *clipEntry, from Time, stems bool) *listener {
	l := &listener{now: c.open(from), mixer: audio.NewMixer(), parts: make([][]float32, 1)}
	l.mixed = min(from, l.now.until())
	if l.start = l.mixed - audio.Lookahead; stems {
		l.mixer.KeepStems()
		l.start, l.parts = l.mixed, nil
		for range l.mixer.Stems(0) {
			l.parts = append(l.parts, nil)
		}
	}
	return l
}

// hold mixes as far as a span of the source's show time, and lets go of what is long before it.
func (l *listener) hold(s span) {
	for !l.ended && l.start+Time(len(l.parts[0])/2) < s.end {
		if l.mixed == l.now.until() && !l.now.world.Ended() {
			l.now.step(l.now.scene.take)
		}
		if l.ended = l.now.world.Ended(); l.ended {
			l.block = l.mixer.Flush(l.block[:0])
		} else {
			l.block, l.mixed = l.inner.mix(l.block[:0], l.mixer, l.now, l.mixed)
		}
		part := 0
		for _, samples := range l.mixer.Stems(0) {
			l.parts[part], part = append(l.parts[part], samples...), part+1
		}
		if part == 0 {
			l.parts[0] = append(l.parts[0], l.block...)
		}
	}
	if spent := min(s.start-l.start, Time(len(l.parts[0])/2)); spent > 100*units.Millisecond {
		for i := range l.parts {
			l.parts[i] = slices.Delete(l.parts[i], 0, 2*int(spent))
		}
		l.start += spent
	}
}

// read returns a part's sound at a time between frames, through a Catmull-Rom kernel that widens with the speed so as to
// filter what would alias. Outside the source it is silent.
func (l *listener) read(part int, at, speed float64) (left, right float32) {
	samples, width := l.parts[part], max(speed, 1)
	first, last := Time(at), Time(at)
	if width > 1 || at != math.Trunc(at) {
		first, last = Time(math.Ceil(at-2*width)), Time(math.Floor(at+2*width))
	}
	for t := max(first, l.start); t <= min(last, l.start+Time(len(samples)/2)-1); t++ {
		x := math.Abs(float64(t)-at) / width
		weight := ((-0.5*x+2.5)*x-4)*x + 2
		if x < 1 {
			weight = (1.5*x-2.5)*x*x + 1
		}
		i, k := 2*(t-l.start), float32(weight/width)
		left, right = left+samples[i]*k, right+samples[i+1]*k
	}
	return left, right
}
