package mixer

// Follower gives one part of a Limiter's input the delay and the gains that the whole gets, so the parts still add up
// to it. The zero Follower has heard only silence.
type Follower struct{ line line }

// Append takes the same frames as the Limiter's last Append, and appends as many of interleaved output.
func (f *Follower) Append(dst []float32, l *Limiter, in *Stereo, first, end int) []float32 {
	f.line.admit(in, first, end)
	return f.line.release(dst, l.gains[:end-first])
}

// line is the input that has not been output yet, and then the block in hand.
type line [2][Delay + Block]float32

// admit takes the frames of a block from first up to end. A sample that is not a number counts as silence.
func (l *line) admit(in *Stereo, first, end int) {
	for ear := range l {
		for i, x := range in[ear][first:end] {
			if !(abs(x) <= loudest) {
				x = 0
			}
			l[ear][Delay+i] = x
		}
	}
}

// release appends the oldest frames, one under each gain, and drops them.
func (l *line) release(dst, gains []float32) []float32 {
	for i, gain := range gains {
		dst = append(dst, l[0][i]*gain, l[1][i]*gain)
	}
	for ear := range l {
		copy(l[ear][:Delay], l[ear][len(gains):])
	}
	return dst
}
