package audio

import (
	"cmp"
	"maps"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/v4preview/v4preview/internal/clip"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/memo"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/audio/internal/mixer"
)

// largestFileMB is room for 30 minutes of stereo at 96 kHz in 32 bits.
const largestFileMB = 1400

// recording is 48 kHz sound that may not be decoded yet. Its length is known without decoding it.
// Both functions are safe to call from any goroutine. Built-in sound is packed, since a window holds minutes of it.
type recording struct {
	length func() units.Time
	clip   func() *clip.Clip
	file   *audioFile                // nil unless it plays one
	loop   clip.Loop                 // the part of the file that repeats, if it loops
	hasty  atomic.Bool               // it is wanted by a Scout, which minds time and not memory
	radio  atomic.Pointer[recording] // as overRadio gives it
}

// keep returns built-in sound as it is held. It gives the same samples either way.
func (r *recording) keep(c *clip.Clip) *clip.Clip {
	if !r.hasty.Load() {
		return c.Pack()
	}
	c.Round()
	return c
}

func emptyClip() *clip.Clip { return &clip.Clip{Rate: units.SampleRate, Channels: 1} }

func silence(length units.Time) *recording {
	c := emptyClip()
	return &recording{length: func() units.Time { return length }, clip: func() *clip.Clip { return c }}
}

// synthesise returns a recording for each variant of a sound's patch.
func (s shelf) synthesise(sound *Sound) []*recording {
	type recipe struct {
		id            string
		patch         yamldoc.Digest
		loop, builtIn bool
	}
	return memo.Get(s.src.Memo, recipe{sound.ID, sound.Patch.Digest(), sound.Loop, sound.builtIn("patch")}, func() []*recording { return synthesised(sound) })
}

func synthesised(s *Sound) []*recording {
	variants := make([]*recording, max(1, s.Patch.Variants))
	length := sync.OnceValue(s.Patch.Length)
	for i := range variants {
		variants[i] = &recording{length: length, clip: sync.OnceValue(func() *clip.Clip {
			c := s.Patch.Render(seed.Seed(i).Named(s.ID), s.Loop)
			if s.builtIn("patch") {
				return variants[i].keep(c)
			}
			return c
		})}
	}
	return variants
}

// audioFile is a file whose headers are good. Its functions are safe to call from any goroutine.
type audioFile struct {
	*yamldoc.File
	info    func() clip.Info
	decode  func() (*clip.Clip, error) // at its own rate
	edition edition
	sound   bool // an earlier loading found that it decodes
}

// edition is a file with certain bytes in it.
type edition struct {
	name    string
	builtIn bool
	digest  yamldoc.Digest
}

// readNow starts to decode a user's file at once, since that is the only way to know that it is whole.
// It takes a place in busy while it does.
func (s shelf) readNow(file *yamldoc.File) (*audioFile, error) {
	data, err := file.Read(largestFileMB)
	if err != nil {
		return nil, err
	}
	info, err := clip.Inspect(data)
	if err != nil {
		return nil, err
	}
	f := &audioFile{
		File: file, info: func() clip.Info { return info }, edition: edition{name: file.Name, digest: yamldoc.DigestOf(data)},
		decode: sync.OnceValues(func() (*clip.Clip, error) { return clip.Decode(data) }),
	}
	if f.sound, _ = memo.Find[bool](s.src.Memo, f.edition); !f.sound {
		s.busy <- struct{}{}
		go func() {
			_, _ = f.decode() // finish reports it
			<-s.busy
		}()
	}
	return f, nil
}

// readLater checks only that a built-in file exists. One that proves damaged is silent.
func readLater(file *yamldoc.File) (*audioFile, error) {
	_, err := file.Size()
	info := sync.OnceValue(func() clip.Info {
		data, _ := file.Read(largestFileMB)
		info, _ := clip.Inspect(data)
		return info
	})
	return &audioFile{File: file, info: info, edition: edition{name: file.Name, builtIn: true}, decode: func() (*clip.Clip, error) {
		data, _ := file.Read(largestFileMB)
		return clip.DecodeBuiltIn(data)
	}}, err
}

// shelf reads each file once, and prepares it once for each use, however many entries name it.
type shelf struct {
	src   *content.Source
	files map[string]opened
	uses  map[use]*recording
	named map[yamldoc.Path]*audioFile // the user's files, wherever they are named
	busy  chan struct{}
}

func newShelf(src *content.Source) shelf {
	return shelf{src, map[string]opened{}, map[use]*recording{}, map[yamldoc.Path]*audioFile{}, make(chan struct{}, runtime.GOMAXPROCS(0))}
}

type opened struct {
	file *audioFile
	err  error
}

// use is a way of playing a file. Each is resampled differently.
type use struct {
	file  *audioFile
	loop  clip.Loop
	times int // that the loop is written out; 0 if it plays once
}

// open gives a file that plays once. It reports a bad one where it is named, and gives silence in its place.
func (s shelf) open(path yamldoc.Path) *recording { return s.prepare(use{file: s.find(path)}) }

// find returns nil for no file or a bad one.
func (s shelf) find(path yamldoc.Path) *audioFile {
	if path.File == nil {
		return nil
	}
	o, found := s.files[path.File.Name]
	if !found {
		if path.File.BuiltIn() {
			o.file, o.err = readLater(path.File)
		} else {
			o.file, o.err = s.readNow(path.File)
		}
		s.files[path.File.Name] = o
	}
	if o.err != nil {
		s.refuse(path, o.err)
		return nil
	}
	if !path.File.BuiltIn() {
		s.named[path] = o.file
	}
	return o.file
}

// finish waits for the user's files to be decoded, reports those that could not be, and returns where each is named.
func (s shelf) finish() []yamldoc.Path {
	paths := slices.SortedFunc(maps.Keys(s.named), func(a, b yamldoc.Path) int { return cmp.Compare(a.File.Name, b.File.Name) })
	for _, path := range paths {
		if f := s.named[path]; f.sound {
			continue
		} else if _, err := f.decode(); err != nil {
			s.refuse(path, err)
		} else {
			memo.Keep(s.src.Memo, f.edition, true)
		}
	}
	return paths
}

func (s shelf) refuse(path yamldoc.Path, cause error) {
	s.src.Errorf(path.Pos, "cannot play %s: %v", path.File.Name, cause)
}

func (s shelf) prepare(u use) *recording {
	if u.file == nil {
		return silence(0)
	}
	type prepared struct {
		edition edition
		loop    clip.Loop
		times   int
	}
	if s.uses[u] == nil {
		s.uses[u] = memo.Get(s.src.Memo, prepared{u.file.edition, u.loop, u.times}, u.record)
	}
	return s.uses[u]
}

// record leaves the decoded file to the clip's function alone, so it is let go once it has been converted.
func (u use) record() *recording {
	decode, info, loop, times, builtIn := u.file.decode, u.file.info, u.loop, u.times, u.file.BuiltIn()
	r := &recording{file: &audioFile{File: u.file.File, info: info}, loop: loop, length: func() units.Time { return info().Length() }}
	r.clip = sync.OnceValue(func() *clip.Clip {
		c, err := decode()
		if err != nil {
			return emptyClip()
		}
		if times > 0 {
			c = c.Looped(loop, times)
		}
		if c = mixer.Convert(c, times > 0); builtIn {
			return r.keep(c)
		}
		return c
	})
	return r
}
