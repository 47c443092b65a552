package mixer

import "github.com/v4preview/v4preview/internal/units"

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
// It works a frame at a time and nothing in it varies with time, so its output does not depend on how blocks fall.
// The zero Reverb is silent and ready to use.
type Reverb struct {
	awake units.Time // the frames until it falls asleep; while it sleeps, it remembers nothing
	reverbMemory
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
	for i := range frames {
		in := [2]float32{audible(block[0][i]), audible(block[1][i])}
		if in[0] != 0 || in[1] != 0 {
			r.awake = room.rings
		}
		if r.awake == 0 {
			continue
		}
		left, right := r.next(room, &in)
		out[0][i] += left*room.same + right*room.other
		out[1][i] += right*room.same + left*room.other
		if r.awake--; r.awake == 0 {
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

func (r *Reverb) next(room *Room, in *[2]float32) (left, right float32) {
	r.now++
	now := r.now
	for side, x := range in {
		cut := room.lowCut.next(&r.lows[side], float64(x)+bias)
		in[side] = float32(room.highCut.next(&r.highs[side], cut+bias))
		r.direct[side][now%inputFrames] = in[side]
	}
	if len(room.echoes) > 0 {
		left, right = r.echo(room, (in[0]+in[1])*rootHalf)
	}
	r.input[0][now%inputFrames], r.input[1][now%inputFrames] = in[0]+left, in[1]+right
	for i := range reflections {
		a, b := &room.early[0][i], &room.early[1][i]
		left += r.direct[a.side&1][(now-a.delay)%inputFrames] * a.gain
		right += r.direct[b.side&1][(now-b.delay)%inputFrames] * b.gain
	}
	tailLeft, tailRight := r.tail(room)
	return left + tailLeft, right + tailRight
}

const rootHalf = 0.70710678

// echo smears the sound by a few short all-passes, as a rough wall does, so that an echo is not a copy.
func (r *Reverb) echo(room *Room, x float32) (left, right float32) {
	const feedback = 0.55
	now := r.now
	for i, delay := range [...]uint32{67, 173, 311} {
		old := r.scatter[i][(now-delay)%scatterFrames]
		x += old * feedback
		r.scatter[i][now%scatterFrames], x = x+bias, old-x*feedback
	}
	r.far[now%echoFrames] = x + bias
	for i := range room.echoes {
		e, air := &room.echoes[i], &r.air[i]
		air[0] = air[0]*e.keep + r.far[(now-e.ears[0].delay)%echoFrames]*e.ears[0].gain + bias
		air[1] = air[1]*e.keep + r.far[(now-e.ears[1].delay)%echoFrames]*e.ears[1].gain + bias
		left, right = left+air[0], right+air[1]
	}
	return left, right
}

// tail makes 256 echoes of each frame with delays and Hadamard steps, which cannot ring, and circulates those.
// Two of the mixes that go back into the lines are the ears: they are orthogonal, and so uncorrelated.
func (r *Reverb) tail(room *Room) (left, right float32) {
	const unity = 0.25 // of a Hadamard step
	var v [lines]float32
	now := r.now
	for i := range v {
		t := &room.spread[i]
		v[i] = r.input[i&1][(now-t.delay)%inputFrames] * t.gain
	}
	hadamard(&v)
	for i := range v {
		t, l := &room.diffuse[i], &room.loop[i]
		r.diffuse[i][now%diffuseFrames] = v[i]
		damped := r.damped[i]*l.keep + r.loop[i][(now-l.delay)%loopFrames]*l.gain + bias
		bass := r.bass[i] + (damped-r.bass[i])*room.bassPass
		r.damped[i], r.bass[i] = damped, bass
		v[i] = (r.diffuse[i][(now-t.delay)%diffuseFrames]*t.gain + damped + bass*l.bass) * unity
	}
	hadamard(&v)
	for i := range v {
		// Into other lines than they came from: the matrix undoes itself, and would pair them.
		r.loop[(5*i+3)%lines][now%loopFrames] = v[i]
	}
	return v[6], v[11]
}

// hadamard mixes every line into every other in equal parts. It multiplies their energy by their number.
func hadamard(v *[lines]float32) {
	a0, a1, a2, a3 := butterfly(v[0], v[1], v[2], v[3])
	b0, b1, b2, b3 := butterfly(v[4], v[5], v[6], v[7])
	c0, c1, c2, c3 := butterfly(v[8], v[9], v[10], v[11])
	d0, d1, d2, d3 := butterfly(v[12], v[13], v[14], v[15])
	v[0], v[4], v[8], v[12] = butterfly(a0, b0, c0, d0)
	v[1], v[5], v[9], v[13] = butterfly(a1, b1, c1, d1)
	v[2], v[6], v[10], v[14] = butterfly(a2, b2, c2, d2)
	v[3], v[7], v[11], v[15] = butterfly(a3, b3, c3, d3)
}

func butterfly(a, b, c, d float32) (w, x, y, z float32) {
	a, b, c, d = a+b, a-b, c+d, c-d
	return a + c, b + d, a - c, b - d
}
