package mixer

import (
	"math"

	"github.com/v4preview/v4preview/internal/clip"
)

// cursor is a place in a clip, or a step through one, in frames with 32 fractional bits.
type cursor int64

const oneFrame cursor = 1 << 32

func toCursor(frames float64) cursor { return cursor(frames*float64(oneFrame) + 0.5) }

func (c cursor) frame() int { return int(c >> 32) }

func (c cursor) fraction() float32 { return float32(uint32(c)) / float32(oneFrame) }

// read returns what each ear gets of the span before gains. The slices lie in scratch or in the clip.
func (s *Span) read(scratch *Stereo) [2][]float32 {
	pos := s.Pos
	if frames := float64(s.Clip.Frames()); s.Loop {
		pos = max(0, pos-frames*math.Floor(pos/frames))
	}
	at, step := toCursor(pos), max(toCursor(s.Step), 1)
	left, right := scratch[0][:s.Frames], scratch[1][:s.Frames]
	if s.Clip.Channels == 1 {
		if end := at.frame() + s.Frames; step == oneFrame && at%oneFrame == 0 && end <= len(s.Clip.Samples) {
			left = s.Clip.Samples[at.frame():end]
		} else {
			track{s.Clip, 0, s.Loop}.resample(left, at, step)
		}
		return [2][]float32{left, left}
	}
	track{s.Clip, 0, s.Loop}.resample(left, at, step)
	track{s.Clip, 1, s.Loop}.resample(right, at, step)
	if !s.Point {
		return [2][]float32{left, right}
	}
	for i, x := range right {
		left[i] = (left[i] + x) / 2
	}
	return [2][]float32{left, left}
}

// track is one channel of a clip. Beyond its ends lies silence, or the clip again if it loops.
type track struct {
	clip    *clip.Clip
	channel int
	loop    bool
}

func (t track) resample(dst []float32, at, step cursor) {
	frames := t.clip.Frames()
	for len(dst) > 0 {
		if t.loop && at.frame() >= frames {
			at %= cursor(frames) * oneFrame
		}
		done := 1
		if i := at.frame(); i >= 1 && i < frames-2 {
			room := cursor(frames-2)*oneFrame - at
			done = int(min(cursor(len(dst)), (room+step-1)/step))
			t.resampleInside(dst[:done], at, step)
		} else {
			dst[0] = cubic(t.sample(i-1), t.sample(i), t.sample(i+1), t.sample(i+2), at.fraction())
		}
		dst, at = dst[done:], at+cursor(done)*step
	}
}

// resampleInside requires that all four neighbours of every place lie within the clip.
func (t track) resampleInside(dst []float32, at, step cursor) {
	src, stride := t.clip.Samples[t.channel:], t.clip.Channels
	switch {
	case step == oneFrame && at%oneFrame == 0:
		src = src[at.frame()*stride:]
		for i := range dst {
			dst[i] = src[i*stride]
		}
	case stride == 1:
		for i := range dst {
			x := (*[4]float32)(src[at.frame()-1:])
			dst[i] = cubic(x[0], x[1], x[2], x[3], at.fraction())
			at += step
		}
	default:
		for i := range dst {
			x := (*[7]float32)(src[2*at.frame()-2:])
			dst[i] = cubic(x[0], x[2], x[4], x[6], at.fraction())
			at += step
		}
	}
}

func (t track) sample(frame int) float32 {
	frames := t.clip.Frames()
	if t.loop {
		frame = (frame + frames) % frames
	}
	if frame < 0 || frame >= frames {
		return 0
	}
	return t.clip.Samples[frame*t.clip.Channels+t.channel]
}

// cubic is the Catmull-Rom curve from b, exactly, at 0 to c at 1.
func cubic(a, b, c, d, t float32) float32 {
	return b + 0.5*t*(c-a+t*(2*a-5*b+4*c-d+t*(3*(b-c)+d-a)))
}
