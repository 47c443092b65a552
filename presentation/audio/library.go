// Package audio decides what a show sounds like, and mixes it.
//
// A Library holds the content. A State takes the requests of each tick, logs its verdicts, and is then all that
// a Mixer needs for that tick's samples: every position and gain is a function of the State, the clock and the time.
package audio

import (
	"cmp"
	"maps"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/v4preview/v4preview/internal/content"
)

// Library is a show's sounds, barks, music and ducks. It never changes, and goroutines may share it.
type Library struct {
	sounds content.Table[Sound]
	barks  content.Table[Bark]
	music  content.Table[Music]
	ducks  []*Duck // those that lower their bus
}

// Load reads the audio sections of src and reports their errors to it. It decodes users' files at once,
// to find the bad ones, and leaves built-in files, patches and resampling until they are first heard or preloaded.
func Load(src *content.Source) *Library {
	l := &Library{
		sounds: content.Section[Sound](src, "sounds"),
		barks:  content.Section[Bark](src, "barks"),
		music:  content.Section[Music](src, "music"),
	}
	files := shelf{src, map[use]opened{}}
	l.loadSounds(files)
	l.loadBarks(files)
	l.loadMusic(files)
	l.loadDucks(src)
	src.Define("layers", "music layer")
	for _, id := range l.music.IDs {
		src.Define("layers", "music layer", l.Layers(id)...)
	}
	return l
}

func (l *Library) loadSounds(files shelf) {
	for _, id := range l.sounds.IDs {
		s := l.sounds.Get(id)
		if s.usesPatch() {
			s.variants = synthesised(s)
		} else {
			s.variants = []*recording{files.open(s.File, s.Loop)}
		}
	}
}

func (l *Library) loadBarks(files shelf) {
	for _, id := range l.barks.IDs {
		b := l.barks.Get(id)
		operator, _, _ := strings.Cut(id, ".")
		b.Speaker = cmp.Or(b.Speaker, operator)
		if b.File.File == nil {
			b.recording = silence(readingTime(b.Text))
		} else {
			b.recording = files.open(b.File, false)
		}
	}
}

func (l *Library) loadMusic(files shelf) {
	for _, id := range l.music.IDs {
		m := l.music.Get(id)
		m.names, m.level = slices.Sorted(maps.Keys(m.Layers)), m.Gain.Linear()
		for _, name := range m.names {
			m.recordings = append(m.recordings, files.open(m.Layers[name].File, true))
		}
	}
}

func (l *Library) loadDucks(src *content.Source) {
	ducks := content.Section[Duck](src, "ducks")
	for _, id := range ducks.IDs {
		if d := ducks.Get(id); d.Gain < 0 {
			d.bus, d.under = busNamed(d.Bus), busNamed(d.Under)
			l.ducks = append(l.ducks, d)
		}
	}
}

// Layers returns the sorted names of a music entry's layers, or nil for an unknown id.
func (l *Library) Layers(music string) []string {
	if m := l.music.Get(music); m != nil {
		return slices.Clone(m.names)
	}
	return nil
}

// Preload decodes, in parallel, every sound and bark and the given music entries, so that mixing them never has to.
// Of the loops of ambience, which are long, it takes only those named.
func (l *Library) Preload(music []string, ambience ...string) {
	queue := make(chan *recording)
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for r := range queue {
				r.length()
				r.clip()
			}
		})
	}
	for _, r := range l.recordings(music, ambience) {
		queue <- r
	}
	close(queue)
	workers.Wait()
}

// recordings lists music first, since it takes longest to decode.
func (l *Library) recordings(music, ambience []string) (all []*recording) {
	for _, id := range music {
		if m := l.music.Get(id); m != nil {
			all = append(all, m.recordings...)
		}
	}
	for _, id := range l.sounds.IDs {
		if s := l.sounds.Get(id); !s.Loop || s.Bus != "ambience" || slices.Contains(ambience, id) {
			all = append(all, s.variants...)
		}
	}
	for _, id := range l.barks.IDs {
		all = append(all, l.barks.Get(id).recording)
	}
	return all
}
