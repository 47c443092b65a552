// Package clip holds decoded audio, reads it from WAV and Ogg Vorbis files, and writes WAV.
//
// Errors give the cause and the remedy without the file's name, which the caller adds.
package clip

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/v4preview/v4preview/internal/units"
)

// Bounds on a file, checked from its headers before any sample is decoded.
const (
	maxMinutes       = 30
	minRate, maxRate = 1000, 768000
)

// Clip is audio at its own sample rate. Full scale is 1, and every sample is finite.
type Clip struct {
	Rate     int       // frames a second
	Channels int       // 1 or 2
	Samples  []float32 // interleaved

	// LoopStart is the frame that a looping clip goes back to: it plays from 0 to its end once, and
	// then from here to its end for ever. It is less than Frames.
	LoopStart int
}

// Frames returns the number of samples in each channel.
func (c *Clip) Frames() int { return len(c.Samples) / max(c.Channels, 1) }

// Length returns how long the clip plays, rounded up to a whole 48 kHz frame.
func (c *Clip) Length() units.Time { return length(int64(c.Frames()), c.Rate) }

func length(frames int64, rate int) units.Time {
	if rate == 0 {
		return 0
	}
	return units.Time((frames*units.SampleRate + int64(rate) - 1) / int64(rate))
}

// Decode reads a WAV or Ogg Vorbis file. A WAV of more than two channels is folded down to stereo.
func Decode(data []byte) (*Clip, error) {
	s, err := open(data)
	if err != nil {
		return nil, err
	}
	samples, err := s.decode()
	if err != nil {
		return nil, err
	}
	return &Clip{Rate: s.rate, Channels: min(s.channels, 2), Samples: samples}, nil
}

// Length returns the Length of the Clip that Decode would give, without decoding any samples.
func Length(data []byte) (units.Time, error) {
	s, err := open(data)
	if err != nil {
		return 0, err
	}
	return length(s.frames, s.rate), nil
}

// stream is a file whose headers have been read.
type stream struct {
	rate, channels int
	frames         int64
	decode         func() ([]float32, error) // in at most two channels
}

func open(data []byte) (s stream, err error) {
	switch {
	case len(data) == 0:
		err = errors.New("it is empty")
	case holds(data, 0, "RIFF"), holds(data, 0, "RF64"), holds(data, 0, "BW64"):
		s, err = openWAV(data)
	case holds(data, 0, "OggS"):
		s, err = openVorbis(data)
	default:
		err = refuse(data)
	}
	if err != nil {
		return stream{}, err
	}
	return s, s.check()
}

func (s stream) check() error {
	switch {
	case s.rate < minRate || s.rate > maxRate:
		return corrupt("its sample rate is %d Hz, outside %d to %d", s.rate, minRate, maxRate)
	case s.frames <= 0:
		return errors.New("it holds no sound, only headers")
	case s.frames > maxMinutes*60*int64(s.rate):
		minutes := (s.frames-1)/int64(s.rate)/60 + 1
		return fmt.Errorf("it runs into minute %d; the limit is %d minutes a file", minutes, maxMinutes)
	}
	return nil
}

// refuse names a format that is not read, if its first bytes are known.
func refuse(data []byte) error {
	switch {
	case holds(data, 0, "fLaC"):
		return unsupported("FLAC")
	case holds(data, 0, "FORM") && holds(data, 8, "AIF"):
		return unsupported("AIFF")
	case holds(data, 0, "RIFX"):
		return unsupported("big-endian WAV")
	case holds(data, 4, "ftyp"):
		return unsupported("MP4 or M4A")
	case holds(data, 0, "ID3"), len(data) > 1 && data[0] == 0xff && data[1]&0xe6 == 0xe2:
		return unsupported("MP3")
	case holds(data, 0, "version https://git-lfs"):
		return errors.New("it is a Git LFS pointer, not the sound itself; run git lfs pull")
	}
	return errors.New("it is not a WAV or Ogg Vorbis file")
}

func holds(data []byte, offset int, text string) bool {
	return len(data) >= offset && bytes.HasPrefix(data[offset:], []byte(text))
}

func unsupported(format string) error {
	return fmt.Errorf("%s is not supported; convert it to plain WAV, as with: ffmpeg -i FILE -ac 2 out.wav", format)
}

func corrupt(format string, args ...any) error {
	return fmt.Errorf("it is corrupt: "+format, args...)
}

func truncated(format string, args ...any) error {
	return fmt.Errorf("it is cut short: "+format+"; copy or export it again", args...)
}
