package mixer

import (
	"sync"

	"github.com/v4preview/v4preview/internal/clip"
)

// cursor is a place in a clip, or a step through one, in frames with 32 fractional bits.
type cursor int64

const oneFrame cursor = 1 << 32

func toCursor(frames float64) cursor { return cursor(frames*float64(oneFrame) + 0.5) }

func (c cursor) frame() int { return int(c >> 32) }

// FastestStep is an octave up.
const FastestStep = 2

// Reader reads spans at any speed. What it gives depends on the span alone, so all the buses of a mix can share it.
type Reader struct {
	table   *pitchTable // apart, so that no row straddles two lines of the cache
	out     Stereo
	sources [2][FastestStep*Block + pitchTaps]float32

	// A voice that is sent to the reverb is asked for twice running.
	last   passage
	result [2][]float32
}

// passage is as much of a Span as decides what is read.
type passage struct {
	clip        *clip.Clip
	loop, point bool
	frames      int
	pos, step   float64
}

// NewReader returns a Reader for one goroutine at a time.
func NewReader() *Reader { return &Reader{table: pitchWeights()} }

var pitchWeights = sync.OnceValue(func() *pitchTable {
	k, table := newKernel(pitchTaps, pitchPhases, 1, pitchBeta), new(pitchTable)
	for phase := range table {
		copy(table[phase][:], k.row(phase))
	}
	return table
})

// read returns what each ear gets of a span before gains, valid until the next call.
func (r *Reader) read(s *Span) [2][]float32 {
	if p := (passage{s.Clip, s.Loop, s.Point, s.Frames, s.Pos, s.Step}); p != r.last {
		r.last, r.result = p, r.resample(s)
	}
	return r.result
}

func (r *Reader) resample(s *Span) [2][]float32 {
	first := int(s.Pos)
	part, step := toCursor(s.Pos-float64(first)), min(max(toCursor(s.Step), 0), FastestStep*oneFrame)
	if step == oneFrame && part == 0 {
		left, right := r.gather(s, first, s.Frames)
		return [2][]float32{left, right}
	}
	part += oneFrame / pitchPhases / 2 // so that the nearest row is taken
	left, right := r.gather(s, first+1-pitchTaps/2, (part+cursor(s.Frames-1)*step).frame()+pitchTaps)
	interpolate(r.out[0][:s.Frames], left, r.table, part, step)
	if s.Clip.Channels == 1 || s.Point {
		return [2][]float32{r.out[0][:s.Frames], r.out[0][:s.Frames]}
	}
	interpolate(r.out[1][:s.Frames], right, r.table, part, step)
	return [2][]float32{r.out[0][:s.Frames], r.out[1][:s.Frames]}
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
