package mixer

import (
	"github.com/v4preview/v4preview/internal/pcm"
	"github.com/v4preview/v4preview/internal/units"
)

// The lengths of a Reverb's rings, which are powers of two so that they wrap by a mask.
const (
	inputFrames   = 1 << 15
	echoFrames    = 1 << 16
	diffuseFrames = 1 << 11
	loopFrames    = 1 << 13
	scatterFrames = 1 << 9
	// stagger keeps rings that are written side by side out of one another's sets of the cache.
	stagger = 16
)

const (
	// faintest is the least input that wakes a Reverb: -160 dB.
	faintest = 1e-8
	// bias is added wherever sound could otherwise die away into denormal numbers, which are slow.
	bias = 1e-18
)

// Reverb is what a Room makes of sound: early reflections, far echoes and a tail.
//
//	in -> low and high cut -+-> reflections ---------------------------------------+-> out
//	                        +-> scatter -> echoes -+-------------------------------+
//	                        +----------------------+-> diffuser -> feedback lines -+
//
// Nothing in it varies with time, and each frame is rounded in one order, so its output does not depend on how blocks fall.
// The zero Reverb is silent and ready to use.
type Reverb struct {
	awake units.Time // the frames until it falls asleep; while it sleeps, it remembers nothing
	reverbMemory

	// The work on one run of frames.
	taken, wet     Stereo
	mixes, returns rows
}

type reverbMemory struct {
	now           uint32
	lows, highs   [2]biquadMemory
	air           [MaxEchoes][2]float32
	damped, bass  [lines]float32
	direct, input [2][inputFrames + stagger]float32 // for the reflections; and with the echoes, for the tail
	scatter       [3][scatterFrames]float32
	far           [echoFrames]float32
	diffuse       [lines][diffuseFrames + stagger]float32
	loop          [lines][loopFrames + stagger]float32
}

// Reset forgets all input.
func (r *Reverb) Reset() {
	if r.awake > 0 {
		r.sleep()
	}
}

func (r *Reverb) sleep() { r.awake, r.reverbMemory = 0, reverbMemory{} }

// Add takes the first frames of a block, and adds to out what the room returns meanwhile.
// A sample that is not a number counts as silence.
func (r *Reverb) Add(out, block *Stereo, frames int, room *Room) {
	for i := 0; i < frames; {
		run := 0
		for ; i < frames && run < room.longestRun && (run == 0 || r.awake > 0); i++ {
			left, right := audible(block[0][i]), audible(block[1][i])
			if left != 0 || right != 0 {
				r.awake = room.rings
			}
			if r.awake > 0 {
				r.taken[0][run], r.taken[1][run] = left, right
				r.awake, run = r.awake-1, run+1
			}
		}
		if run == 0 {
			return
		}
		r.take(room, run)
		r.reflect(room, run)
		tailLeft, tailRight := r.tail(room, run)
		for j := range run {
			left, right := r.wet[0][j]+tailLeft[j], r.wet[1][j]+tailRight[j]
			out[0][i-run+j] += left*room.same + right*room.other
			out[1][i-run+j] += right*room.same + left*room.other
		}
		if r.awake == 0 {
			r.sleep()
		}
	}
}

func audible(x float32) float32 {
	if size := abs(x); size >= faintest && size <= loudest {
		return x
	}
	return 0
}

// take filters the frames taken into the rings, and puts their echoes in wet.
func (r *Reverb) take(room *Room, frames int) {
	left, right := r.taken[0][:frames], r.taken[1][:frames]
	for i := range left {
		left[i] = float32(room.highCut.next(&r.highs[0], room.lowCut.next(&r.lows[0], float64(left[i])+bias)+bias))
		right[i] = float32(room.highCut.next(&r.highs[1], room.lowCut.next(&r.lows[1], float64(right[i])+bias)+bias))
	}
	r.now, r.wet = r.now+uint32(frames), Stereo{}
	if len(room.echoes) > 0 {
		r.echo(room, frames)
	}
	for side := range r.taken {
		in := r.taken[side][:frames]
		store(r.direct[side][:inputFrames], in, r.now)
		pcm.Add(in, r.wet[side][:], 1)
		store(r.input[side][:inputFrames], in, r.now)
	}
}

// reflect adds the early reflections of the last frames taken to wet.
func (r *Reverb) reflect(room *Room, frames int) {
	for ear := range room.early {
		for _, e := range &room.early[ear] {
			e.add(r.wet[ear][:frames], r.direct[e.side][:inputFrames], r.now)
		}
	}
}

// add adds to dst what a tap reads of a ring, in the frames up to and including now.
func (t tap) add(dst, ring []float32, now uint32) {
	from := ring[(now+1-uint32(len(dst))-t.delay)&uint32(len(ring)-1):]
	if pcm.Add(dst, from, t.gain); len(from) < len(dst) {
		pcm.Add(dst[len(from):], ring, t.gain)
	}
}

// store writes to a ring the frames up to and including now.
func store(ring, src []float32, now uint32) {
	copy(ring, src[copy(ring[(now+1-uint32(len(src)))&uint32(len(ring)-1):], src):])
}

const rootHalf = 0.70710678

// echo smears the sound by a few short all-passes, as a rough wall does, so that an echo is not a copy.
func (r *Reverb) echo(room *Room, frames int) {
	const feedback = 0.55
	first := r.now + 1 - uint32(frames)
	for i, left := range r.taken[0][:frames] {
		x, now := (left+r.taken[1][i])*rootHalf, first+uint32(i)
		pass := func(ring *[scatterFrames]float32, delay uint32) {
			old := ring[(now-delay)%scatterFrames]
			x += old * feedback
			ring[now%scatterFrames], x = x+bias, old-x*feedback
		}
		pass(&r.scatter[0], 67)
		pass(&r.scatter[1], 173)
		pass(&r.scatter[2], 311)
		r.far[now%echoFrames] = x + bias
	}
	for n, e := range room.echoes {
		left, right, toLeft, toRight := r.air[n][0], r.air[n][1], e.ears[0], e.ears[1]
		for i := range uint32(min(frames, Block)) {
			left = left*e.keep + r.far[(first+i-toLeft.delay)%echoFrames]*toLeft.gain + bias
			right = right*e.keep + r.far[(first+i-toRight.delay)%echoFrames]*toRight.gain + bias
			r.wet[0][i], r.wet[1][i] = r.wet[0][i]+left, r.wet[1][i]+right
		}
		r.air[n] = [2]float32{left, right}
	}
}
