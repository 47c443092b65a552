package patch

import (
	"math"
	"slices"
	"sync"

	"github.com/v4preview/v4preview/internal/clip"
	"github.com/v4preview/v4preview/internal/pcm"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
)

const (
	lastFade = 100 * units.Millisecond // ends a one-shot; at most an eighth of it
	overlap  = 100 * units.Millisecond // joins a steady layer's end to its start; at most half the loop
)

// Render synthesises one take at 48 kHz; the same seed gives the same take. A loop joins its own start without a
// seam, and anything else ends on silence. The patch must have been decoded without error.
func (p *Patch) Render(s seed.Seed, loop bool) *clip.Clip {
	r := renderers.Get().(*renderer)
	defer renderers.Put(r)
	mix := r.begin(p.channels(), p.Duration, loop)
	stretch := func(n int) float64 { return 1 + p.Loose*float64(s.Named("loose").With(n).Between(-1, 1)) }
	for i := range p.Layers {
		r.addLayer(mix, p.Layers[i].stretched(stretch(maxLayers), stretch(i)), s.With(i))
	}
	mix.saturate(p.Drive)
	for c, x := range mix {
		if p.Room != nil {
			p.Room.add(x, r.scratch, c, loop)
		}
		if loop {
			centre(x)
		} else {
			fadeOut(x, int(min(lastFade, p.Duration/8)))
		}
	}
	gain, samples := mix.gainTo(p.Peak), make([]float32, len(mix)*int(p.Duration))
	for c, x := range mix {
		for i, v := range x {
			samples[i*len(mix)+c] = v * gain
		}
	}
	return &clip.Clip{Rate: units.SampleRate, Channels: len(mix), Samples: samples}
}

// renderers spares each take the making of buffers several times its own size.
var renderers = sync.Pool{New: func() any { return new(renderer) }}

// renderer holds the buffers that a take's layers use in turn.
type renderer struct {
	buffer  []float32 // holds all the others
	loop    bool
	length  units.Time
	out     track     // the layer so far; silent between layers
	scratch []float32 // one strike
}

// begin readies the renderer for a take, and returns a silent track to mix it in.
func (r *renderer) begin(channels int, length units.Time, loop bool) (mix track) {
	n := int(length)
	size := (2*channels+1)*n + int(overlap)
	r.buffer = slices.Grow(r.buffer[:0], size)[:size]
	clear(r.buffer)
	tracks := slices.Collect(slices.Chunk(r.buffer[:2*channels*n], n))
	r.loop, r.length, r.out, r.scratch = loop, length, tracks[channels:], r.buffer[2*channels*n:]
	return tracks[:channels]
}

// Each random choice of a strike has a seed of its own.
const (
	drawPlace = iota
	drawPan
	drawShift
	drawTremolo
	drawRing
	drawVibrato
	drawNoise // and one more for the right channel
)

func (r *renderer) addLayer(mix track, l *Layer, s seed.Seed) {
	from, to := r.length, units.Time(0)
	for n := range l.Repeat.Times {
		start, end := r.addStrike(l, n, s.With(n))
		from, to = min(from, start), max(to, end)
	}
	if r.loop {
		from, to = 0, r.length
	}
	used := make(track, len(mix))
	for c := range used {
		used[c] = r.out[c][min(from, to):to]
	}
	used.saturate(l.Drive)
	gain := used.gainTo(l.Gain)
	for c, x := range used {
		pcm.Add(mix[c][min(from, to):], x, gain)
		clear(x)
	}
}

// addStrike mixes the n-th strike into out, and returns the span that it covers in a one-shot.
// In stereo, unless the layer has a pan, a lone noise is drawn afresh for each side and repeated strikes are panned at random.
func (r *renderer) addStrike(l *Layer, n int, s seed.Seed) (start, end units.Time) {
	delay, level := l.Repeat.place(n, max(0, r.length-l.At), s.With(drawPlace))
	start = l.At + delay
	if level == 0 || (start >= r.length && !r.loop) {
		return r.length, 0
	}
	pan := l.Pan
	if len(pan) == 0 && len(r.out) == 2 && l.Repeat.Times > 1 {
		pan = []float32{s.With(drawPan).Between(-1, 1)}
	}
	var x []float32
	for c, out := range r.out {
		if c == 0 || l.wide() {
			x = r.strike(l, n, c, s)
		}
		for from := 0; from < len(x); {
			to := len(x)
			if len(pan) > 1 {
				to = min(from+controlBlock, to)
			}
			gain, at := level*share(pan, float64(from)/float64(len(x)), c), int(start)+from
			if r.loop {
				addRound(out, x[from:to], at, gain)
			} else {
				pcm.Add(out[min(at, len(out)):], x[from:to], gain)
			}
			from = to
		}
	}
	return start, min(start+units.Time(len(x)), r.length)
}

// share returns a channel's gain, at equal power, at a progress from 0 up to 1 through the places in pan.
func share(pan []float32, progress float64, channel int) float32 {
	if len(pan) == 0 {
		return 1
	}
	i, part := math.Modf(progress * float64(len(pan)-1))
	from, to := float64(pan[int(i)]), float64(pan[min(int(i)+1, len(pan)-1)])
	return float32(math.Cos(math.Pi/4*(from+(to-from)*part+1) - math.Pi/2*float64(channel)))
}

// strike synthesises the n-th strike for a channel. The result lasts until the next call.
func (r *renderer) strike(l *Layer, n, channel int, s seed.Seed) []float32 {
	length, endless := int(l.strikeLength(r.length)), r.loop && l.steady()
	octaves := l.Vary*float64(s.With(drawShift).Between(-1, 1)) + inTurn(l.Repeat.Notes, n, 0)/12
	c := course{glide: length, shift: Hertz(math.Exp2(octaves))}
	if l.Glide > 0 {
		c.glide = int(l.Glide)
	}
	x := r.scratch[:length]
	if endless {
		c.period = length
	}
	if v := l.Vibrato; v != nil {
		c.vibrato, c.depth = newWaver(v.Rate, v.Random, c.period, s.With(drawVibrato)), v.Depth/12
	}
	if endless {
		if l.Wave.tonal() {
			c = c.locked(l.Pitch, x)
		}
		x = r.scratch[:length+min(int(overlap), length/2)]
	}
	l.fill(x, c, s.With(drawNoise+channel))
	if !endless {
		l.envelop(x)
	}
	l.treat(x, c, s)
	if endless {
		join(x[:length], x[length:], l.Wave.tonal())
	} else {
		fadeOut(x, min(length/4, int(2*units.Millisecond)))
	}
	return x[:length]
}

// treat takes a strike through the stages that follow its envelope.
func (l *Layer) treat(x []float32, c course, s seed.Seed) {
	if l.Wave.tonal() {
		c.depth = 0 // the vibrato has moved the pitch, and the filters stay as a throat would
	}
	swell(x, l.Swell, c)
	if l.Tremolo != nil {
		l.Tremolo.apply(x, c.period, s.With(drawTremolo))
	}
	if l.Crush != nil {
		l.Crush.apply(x, c)
	}
	l.filter(x, c)
	if l.Comb != nil {
		l.Comb.apply(x, c)
	}
	if l.Ring != nil {
		l.Ring.apply(x, c.shift, s.With(drawRing))
	}
}

// join fades from what follows a loop's end into its start: at equal gain for a tone, at equal power for noise.
func join(loop, after []float32, inPhase bool) {
	for i, v := range after {
		t := smoothstep(float32(i) / float32(len(after)))
		in, out := t, 1-t
		if !inPhase {
			in, out = float32(math.Sqrt(float64(in))), float32(math.Sqrt(float64(out)))
		}
		loop[i] = in*loop[i] + out*v
	}
}
