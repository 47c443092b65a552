// Package mixer turns clips into samples: resampling, ramped gains, filters and the limiter.
// It decides nothing, and holds no state but the memories of its filters and limiter.
package mixer

import "github.com/v4preview/v4preview/internal/clip"

// Block is the most frames that are mixed at once, and a multiple of 32. Gains and speeds are linear within a block.
const Block = 160

// wallCutoff is the frequency, in hertz, above which the muffled share of a voice fades.
const wallCutoff = 900

// Stereo is a block of sound: the left channel, then the right.
type Stereo [2][Block]float32

// Gains is how much of a voice reaches each ear, directly and through walls.
type Gains struct{ Clear, Muffled [2]float32 }

// Level returns the gains that pass both channels clearly at one level.
func Level(gain float64) Gains { return Gains{Clear: [2]float32{float32(gain), float32(gain)}} }

// Toward blends from g at 0 to h at 1.
func (g Gains) Toward(h Gains, t float32) Gains {
	for ear := range 2 {
		g.Clear[ear] += (h.Clear[ear] - g.Clear[ear]) * t
		g.Muffled[ear] += (h.Muffled[ear] - g.Muffled[ear]) * t
	}
	return g
}

// Blend sets g to from.Toward(to, t).Times(by). It copies nothing, since it runs for each voice in each block.
func (g *Gains) Blend(from, to *Gains, t, by float32) {
	blend := func(a, b float32) float32 { return (a + (b-a)*t) * by }
	g.Clear[0], g.Clear[1] = blend(from.Clear[0], to.Clear[0]), blend(from.Clear[1], to.Clear[1])
	g.Muffled[0], g.Muffled[1] = blend(from.Muffled[0], to.Muffled[0]), blend(from.Muffled[1], to.Muffled[1])
}

// Times scales every gain.
func (g Gains) Times(by float32) Gains {
	return Gains{[2]float32{g.Clear[0] * by, g.Clear[1] * by}, [2]float32{g.Muffled[0] * by, g.Muffled[1] * by}}
}

// Span is a stretch of one clip within one block.
type Span struct {
	Clip           *clip.Clip // at 48 kHz
	Loop           bool
	Point          bool    // folds a stereo clip to mono, so that it comes from one place
	Offset, Frames int     // where in the block it sounds
	Pos, Step      float64 // in the clip's frames: where it starts, 0 or more, and how far each frame moves, up to 2
	From, To       Gains   // at its first frame, and at the frame after its last
}

// Bus sums spans a block at a time. The zero Bus is silent and ready to use.
// Voices behind walls share one filter, so a voice has no memory of its own.
type Bus struct {
	clear, muffled  Stereo
	fed, fedMuffled bool
	wall, tone      lowPass
}

// Add mixes a span into the current block.
func (b *Bus) Add(r *Reader, s *Span) {
	direct, muffled := heard(&s.From.Clear, &s.To.Clear), heard(&s.From.Muffled, &s.To.Muffled)
	if s.Clip.Frames() == 0 || (!direct && !muffled) {
		return
	}
	src := r.read(s)
	if direct {
		b.clear.addPair(s.Offset, src[0], src[1], &s.From.Clear, &s.To.Clear)
	}
	if muffled {
		b.muffled.addPair(s.Offset, src[0], src[1], &s.From.Muffled, &s.To.Muffled)
	}
	b.fed, b.fedMuffled = true, b.fedMuffled || muffled
}

func heard(from, to *[2]float32) bool {
	return from[0] != 0 || from[1] != 0 || to[0] != 0 || to[1] != 0
}

// addPair adds two channels under ramped gains. For mono they are one slice.
func (s *Stereo) addPair(offset int, left, right []float32, from, to *[2]float32) {
	if &left[0] == &right[0] {
		addSpread(s, offset, left, from, to)
		return
	}
	addRamped(s[0][offset:], left, from[0], to[0])
	addRamped(s[1][offset:], right, from[1], to[1])
}

// Drain adds the block's first frames to out, darkened above cutoff (hertz; infinity for not at all)
// and under a gain that ramps between from and to. It leaves the bus empty for the next block.
func (b *Bus) Drain(out *Stereo, frames int, cutoff float64, from, to float32) {
	if b.fedMuffled || b.wall.ringing() {
		b.wall.tune(wallCutoff)
		b.wall.run(&b.muffled, frames, wallCutoff)
		for ear := range 2 {
			addRamped(b.clear[ear][:], b.muffled[ear][:frames], 1, 1)
		}
		b.muffled, b.fedMuffled, b.fed = Stereo{}, false, true
	}
	if !b.fed && !b.tone.ringing() {
		b.tone.tune(cutoff)
		return
	}
	b.tone.run(&b.clear, frames, cutoff)
	for ear := range 2 {
		addRamped(out[ear][:], b.clear[ear][:frames], from, to)
	}
	b.clear, b.fed = Stereo{}, false
}

// Add adds another block to s.
func (s *Stereo) Add(other *Stereo) {
	for ear := range s {
		addRamped(s[ear][:], other[ear][:], 1, 1)
	}
}
