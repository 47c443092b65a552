// Package audio decides what a show sounds like, and mixes it.
//
// A Library holds the content. A State takes the requests of each tick, logs its verdicts, and is then all that
// a Mixer needs for that tick's samples: every position and gain is a function of the State, the clock and the time.
package audio

import (
	"maps"
	"slices"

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
