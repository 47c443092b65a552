package audio

import (
	"sync"

	"github.com/v4preview/v4preview/internal/clip"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/audio/internal/mixer"
)

// largestFileMB is room for 30 minutes of stereo at 96 kHz in 32 bits.
const largestFileMB = 1400

// recording is 48 kHz sound that may not be decoded yet. Its length is known without decoding it.
// Both functions are safe to call from any goroutine.
type recording struct {
	length func() units.Time
	clip   func() *clip.Clip
}

func emptyClip() *clip.Clip { return &clip.Clip{Rate: units.SampleRate, Channels: 1} }

func silence(length units.Time) *recording {
	c := emptyClip()
	return &recording{func() units.Time { return length }, func() *clip.Clip { return c }}
}

// synthesised returns a recording for each variant of a sound's patch.
func synthesised(s *Sound) []*recording {
	variants := make([]*recording, max(1, s.Patch.Variants))
	length := sync.OnceValue(s.Patch.Length)
	for i := range variants {
		variants[i] = &recording{length, sync.OnceValue(func() *clip.Clip {
			return s.Patch.Render(seed.Seed(i).Named(s.ID), s.Loop)
		})}
	}
	return variants
}

// shelf opens each file once, however many entries name it.
type shelf struct {
	src    *content.Source
	opened map[use]opened
}

// use tells a file that loops from one that does not, since they are resampled differently.
type use struct {
	name string
	loop bool
}

type opened struct {
	recording *recording
	err       error
}

// open reports a bad file where it is named, and gives silence in its place.
func (s shelf) open(path yamldoc.Path, loop bool) *recording {
	if path.File == nil {
		return silence(0)
	}
	key := use{path.File.Name, loop}
	o, found := s.opened[key]
	if !found {
		if path.File.BuiltIn() {
			o.recording, o.err = decodeLater(path.File, loop)
		} else {
			o.recording, o.err = decodeNow(path.File, loop)
		}
		s.opened[key] = o
	}
	if o.err != nil {
		s.src.Errorf(path.Pos, "cannot play %s: %v", path.File.Name, o.err)
		return silence(0)
	}
	return o.recording
}

func decodeNow(file *yamldoc.File, loop bool) (*recording, error) {
	c, err := parse(file, clip.Decode)
	if err != nil {
		return nil, err
	}
	length := c.Length()
	return &recording{
		length: func() units.Time { return length },
		clip:   sync.OnceValue(func() *clip.Clip { return mixer.Convert(c, loop) }),
	}, nil
}

// decodeLater checks only that a built-in file exists. One that proves damaged is silent.
func decodeLater(file *yamldoc.File, loop bool) (*recording, error) {
	_, err := file.Size()
	return &recording{
		length: sync.OnceValue(func() units.Time {
			length, _ := parse(file, clip.Length)
			return length
		}),
		clip: sync.OnceValue(func() *clip.Clip {
			if c, err := parse(file, clip.Decode); err == nil {
				return mixer.Convert(c, loop)
			}
			return emptyClip()
		}),
	}, err
}

func parse[T any](file *yamldoc.File, decode func([]byte) (T, error)) (value T, err error) {
	data, err := file.Read(largestFileMB)
	if err != nil {
		return value, err
	}
	return decode(data)
}
