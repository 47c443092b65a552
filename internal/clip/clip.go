// Package clip holds decoded audio, reads it from WAV, Ogg Vorbis, MP3 and FLAC files, and writes WAV.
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
	highestUsualRate = 192000
)

// Clip is audio at its own sample rate. Full scale is 1, and every sample is finite.
type Clip struct {
	Rate     int       // frames a second
	Channels int       // 1 or 2
	Samples  []float32 // interleaved; nil in a packed clip

	// LoopStart is the frame that a looping clip goes back to: it plays from 0 to its end once, and
	// then from here to its end for ever. It is less than Frames.
	LoopStart int

	Packed *Packed // in place of Samples, in a clip from Pack
}

// Frames returns the number of samples in each channel.
func (c *Clip) Frames() int {
	if c.Packed != nil {
		return c.Packed.frames
	}
	return len(c.Samples) >> (c.Channels >> 1 & 1) // the mixer asks for each voice in each block, so it does not divide
}

// Length returns how long the clip plays, rounded up to a whole 48 kHz frame.
func (c *Clip) Length() units.Time { return length(int64(c.Frames()), c.Rate) }

func length(frames int64, rate int) units.Time {
	if rate == 0 {
		return 0
	}
	return units.Time((frames*units.SampleRate + int64(rate) - 1) / int64(rate))
}

// Info is what a file's headers say of it.
type Info struct {
	Format   string // WAV, Vorbis, MP3 or FLAC
	Rate     int
	Channels int // before any fold to stereo
	Frames   int64
	Loop     Loop // as the file marks it, which need not lie within the file
}

// Length returns the Length of the Clip that Decode would give.
func (i Info) Length() units.Time { return length(i.Frames, i.Rate) }

// Inspect reads a file's headers, without decoding its samples.
func Inspect(data []byte) (Info, error) {
	s, err := open(data)
	return s.Info, err
}

// Decode reads the whole of a WAV, Ogg Vorbis, MP3 or FLAC file, which it knows by its bytes.
// More than two channels are folded down to stereo.
func Decode(data []byte) (*Clip, error) { return decode(data, false) }

// DecodeBuiltIn is Decode for a file of the program's own, which it trusts in order to be quick.
func DecodeBuiltIn(data []byte) (*Clip, error) { return decode(data, true) }

func decode(data []byte, trusted bool) (c *Clip, err error) {
	s, err := open(data)
	if err != nil {
		return nil, err
	}
	defer func() {
		if recover() != nil { // the libraries index their tables by values from the file
			c, err = nil, corrupt("its %s data cannot be decoded", s.Format)
		}
	}()
	g := newGatherer(s, len(data))
	g.trusted = trusted
	if err := s.decode(g); err != nil {
		return nil, err
	}
	if g.missing() > 0 {
		return nil, corrupt("it holds %d of the %d samples that it declares", s.Frames-int64(g.missing()), s.Frames)
	}
	return &g.Clip, nil
}

// stream is a file whose headers have been read.
type stream struct {
	Info
	speakers []speaker // of each channel, if there are more than two
	decode   func(into *gatherer) error
}

func open(data []byte) (s stream, err error) {
	if len(data) == 0 {
		return s, errors.New("it is empty")
	}
	if data, err = skipLeadingTags(data); err != nil {
		return s, err
	}
	switch {
	case holds(data, 0, "RIFF"), holds(data, 0, "RF64"), holds(data, 0, "BW64"):
		s, err = openWAV(data)
	case holds(data, 0, "OggS"):
		s, err = openVorbis(data)
	case holds(data, 0, "fLaC"):
		s, err = openFLAC(dropTrailingTags(data))
	default:
		if err = refuse(data); err == nil {
			s, err = openMP3(dropTrailingTags(data))
		}
	}
	if err != nil {
		return stream{}, err
	}
	return s, s.check()
}

func (i Info) check() error {
	switch {
	case i.Rate < minRate || i.Rate > maxRate:
		return corrupt("its sample rate is %d Hz, outside %d to %d", i.Rate, minRate, maxRate)
	case i.Frames <= 0:
		return errors.New("it holds no sound, only headers")
	case i.Frames > maxMinutes*60*int64(i.Rate):
		minutes := (i.Frames-1)/int64(i.Rate)/60 + 1
		return fmt.Errorf("it runs into minute %d; the limit is %d minutes a file", minutes, maxMinutes)
	case i.Frames > maxMinutes*60*highestUsualRate:
		return fmt.Errorf("it holds more samples than the limit, %d minutes at %d Hz; export it at a lower rate", maxMinutes, highestUsualRate)
	}
	return nil
}

// refuse names a format that is not read, if its first bytes are known.
func refuse(data []byte) error {
	switch {
	case holds(data, 0, "FORM") && holds(data, 8, "AIF"):
		return unsupported("AIFF")
	case holds(data, 0, "RIFX"):
		return unsupported("big-endian WAV")
	case holds(data, 0, "riff"):
		return unsupported("Wave64")
	case holds(data, 0, "caff"):
		return unsupported("CAF")
	case holds(data, 0, "wvpk"):
		return unsupported("WavPack")
	case holds(data, 0, "\x1a\x45\xdf\xa3"):
		return unsupported("WebM or Matroska")
	case holds(data, 0, "\x30\x26\xb2\x75"):
		return unsupported("WMA")
	case holds(data, 4, "ftyp"):
		return unsupported("MP4 or M4A")
	case len(data) > 1 && data[0] == 0xff && data[1]&0xf6 == 0xf0:
		return unsupported("AAC")
	case holds(data, 0, "version https://git-lfs"):
		return errors.New("it is a Git LFS pointer, not the sound itself; run git lfs pull")
	}
	return nil
}

var errUnknown = errors.New("it is not a WAV, Ogg Vorbis, MP3 or FLAC file; export it as one of those")

func holds(data []byte, offset int, text string) bool {
	return offset >= 0 && len(data) >= offset && bytes.HasPrefix(data[offset:], []byte(text))
}

func unsupported(format string) error {
	return fmt.Errorf("%s is not supported; convert it to plain WAV, as with: ffmpeg -i FILE out.wav", format)
}

func corrupt(format string, args ...any) error {
	return fmt.Errorf("it is corrupt: "+format+"; copy or export it again", args...)
}

func truncated(format string, args ...any) error {
	return fmt.Errorf("it is cut short: "+format+"; copy or export it again", args...)
}
