package clip

import (
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/v4preview/v4preview/internal/units"
)

const (
	writtenChannels = 2
	writtenWidth    = 3
	writtenFrame    = writtenChannels * writtenWidth
)

// Writer streams a 48 kHz 24-bit stereo WAV. It never seeks and holds nothing back, so it needs no closing.
type Writer struct {
	w      io.Writer
	left   int64 // samples still to come
	buffer []byte
}

// NewWriter writes the header of a file of exactly that many frames. It refuses one past 4 GB, a little over 4 hours.
func NewWriter(w io.Writer, frames units.Time) (*Writer, error) {
	const headerAfterSize = 36
	if frames < 0 || frames > (math.MaxUint32-headerAfterSize)/writtenFrame {
		return nil, fmt.Errorf("a WAV file cannot hold %v of sound; its limit of 4 GB is a little over 4 hours", frames)
	}
	le, size := binary.LittleEndian, uint32(frames*writtenFrame)
	h := le.AppendUint32([]byte("RIFF"), headerAfterSize+size)
	h = le.AppendUint32(append(h, "WAVEfmt "...), 16)
	h = le.AppendUint16(le.AppendUint16(h, tagPCM), writtenChannels)
	h = le.AppendUint32(le.AppendUint32(h, units.SampleRate), units.SampleRate*writtenFrame)
	h = le.AppendUint16(le.AppendUint16(h, writtenFrame), 8*writtenWidth)
	h = le.AppendUint32(append(h, "data"...), size)
	if _, err := w.Write(h); err != nil {
		return nil, err
	}
	return &Writer{w: w, left: int64(frames) * writtenChannels}, nil
}

// Write appends samples, rounded and clamped to full scale. It refuses more than the header promised.
func (w *Writer) Write(interleaved []float32) error {
	const fullScale = 1 << 23
	if extra := int64(len(interleaved)) - w.left; extra > 0 {
		return fmt.Errorf("%d samples more than the WAV's header declares", extra)
	}
	w.left -= int64(len(interleaved))
	size := writtenWidth * len(interleaved)
	w.buffer = slices.Grow(w.buffer[:0], size+1)
	out := w.buffer[:size+1] // each sample is written as four bytes, and the next goes over the last of them
	for i, sample := range interleaved {
		if !(sample >= -headroom && sample <= headroom) {
			sample = tame(float64(sample))
		}
		halves := int32(sample * (2 * fullScale))
		v := (halves + 1 + halves>>31) >> 1 // a half goes away from zero
		binary.LittleEndian.PutUint32(out[writtenWidth*i:], uint32(max(-fullScale, min(v, fullScale-1))))
	}
	_, err := w.w.Write(out[:size])
	return err
}
