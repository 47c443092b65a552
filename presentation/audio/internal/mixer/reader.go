package mixer

import "math"

// cursor is a place in a clip, or a step through one, in frames with 32 fractional bits.
type cursor int64

const oneFrame cursor = 1 << 32

func toCursor(frames float64) cursor { return cursor(frames*float64(oneFrame) + 0.5) }

func (c cursor) frame() int { return int(c >> 32) }

// The filter for changes of pitch and speed, which runs for each voice and so is short.
const (
	pitchTaps   = 8
	pitchPhases = 1024
	pitchBeta   = 7
	fastestStep = 2
)

// Reader reads spans at any speed. It keeps nothing from one to the next, so all the buses of a mix can share it.
type Reader struct {
	kernel  kernel
	sources [2][fastestStep*Block + pitchTaps]float32
	out     Stereo
}

// NewReader returns a Reader for one goroutine at a time.
func NewReader() *Reader { return &Reader{kernel: newKernel(pitchTaps, pitchPhases, 1, pitchBeta)} }

// read returns what each ear gets of a span before gains, valid until the next call.
func (r *Reader) read(s *Span) [2][]float32 {
	pos := s.Pos
	if frames := float64(s.Clip.Frames()); s.Loop {
		pos = max(0, pos-frames*math.Floor(pos/frames))
	}
	at, step := toCursor(pos), toCursor(min(max(s.Step, 0), fastestStep))
	first, part := at.frame(), at%oneFrame
	if step == oneFrame && part == 0 {
		left, right := r.gather(s, first, s.Frames)
		return [2][]float32{left, right}
	}
	left, right := r.gather(s, first+1-pitchTaps/2, (part+cursor(s.Frames-1)*step).frame()+pitchTaps)
	left = r.interpolate(r.out[0][:s.Frames], left, part, step)
	if s.Clip.Channels == 1 || s.Point {
		return [2][]float32{left, left}
	}
	return [2][]float32{left, r.interpolate(r.out[1][:s.Frames], right, part, step)}
}

// gather returns frames of the span's clip, as they are, for each ear.
func (r *Reader) gather(s *Span, first, frames int) (left, right []float32) {
	left = track{s.Clip, 0, s.Loop}.window(r.sources[0][:frames], first)
	if s.Clip.Channels == 1 {
		return left, left
	}
	right = track{s.Clip, 1, s.Loop}.window(r.sources[1][:frames], first)
	if !s.Point {
		return left, right
	}
	for i, x := range right {
		left[i] = (left[i] + x) / 2
	}
	return left, left
}

func (r *Reader) interpolate(dst, src []float32, at, step cursor) []float32 {
	const perPhase = uint64(oneFrame / pitchPhases)
	weights := (*[(pitchPhases + 1) * pitchTaps]float32)(r.kernel.weights)
	for i := range dst {
		phase := (uint64(uint32(at)) + perPhase/2) / perPhase
		w, x := (*[pitchTaps]float32)(weights[phase*pitchTaps:]), (*[pitchTaps]float32)(src[at.frame():])
		dst[i] = dot4((*[4]float32)(w[:]), (*[4]float32)(x[:])) + dot4((*[4]float32)(w[4:]), (*[4]float32)(x[4:]))
		at += step
	}
	return dst
}
