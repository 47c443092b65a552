// Package audio decides what a show sounds like, and mixes it.
//
// A Library holds the content. A State takes the requests of each tick, logs its verdicts, and is then all that
// a Mixer needs for that tick's samples: every position and gain is a function of the State, the clock and the time.
package audio

import (
	"os"
	"slices"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Library is a show's sounds, barks, music, engines and mix rules. It never changes, and goroutines may share it.
type Library struct {
	sounds    content.Table[Sound]
	barks     content.Table[Bark]
	music     content.Table[Music]
	files     []yamldoc.Path // the user's
	reverbs   content.Table[Reverb]
	ducks     []*Duck // those that lower their bus
	buses     [busCount]Bus
	snapshots content.Table[Snapshot]
	states    content.Table[MusicState]
	vehicles  content.Table[Vehicle]
}

// Load reads the audio sections of src and reports their errors to it. It decodes users' files at once,
// to find the bad ones, and leaves built-in files, patches and resampling until they are first heard or preloaded.
func Load(src *content.Source) *Library {
	l := &Library{
		sounds:    content.Shared[Sound](src, "sounds").Copied(),
		barks:     content.Shared[Bark](src, "barks").Copied(),
		music:     content.Section[Music](src, "music"),
		reverbs:   content.Section[Reverb](src, "reverbs"),
		snapshots: content.Section[Snapshot](src, "snapshots"),
		states:    content.Section[MusicState](src, "states"),
		vehicles:  content.Section[Vehicle](src, "vehicles"),
	}
	files := newShelf(src)
	l.loadSounds(files)
	l.loadBarks(files)
	l.loadMusic(files)
	l.files = files.finish()
	l.loadDucks(src)
	l.loadBuses(src)
	l.bindVehicles(src)
	return l
}

// Layers returns the sorted names of a music entry's layers, or nil for an unknown id.
func (l *Library) Layers(music string) []string {
	if m := l.music.Get(music); m != nil {
		return slices.Clone(m.names)
	}
	return nil
}

// SpellLayers returns names as a music entry spells its layers, and reports those that it lacks.
func (l *Library) SpellLayers(d *yamldoc.Decoder, at yamldoc.Pos, music string, names []string) []string {
	return spellLayers(d, at, music, names, l.Layers(music))
}

// HasStates reports whether a music entry can follow the action.
func (l *Library) HasStates(music string) bool {
	m := l.music.Get(music)
	return m != nil && len(m.States) > 0
}

// Names returns a place where the content names a file on disk, under whatever path.
func (l *Library) Names(file string) (at yamldoc.Pos, found bool) {
	target, err := os.Stat(file)
	if err != nil {
		return at, false
	}
	for _, path := range l.files {
		if info, err := os.Stat(path.File.Name); err == nil && os.SameFile(info, target) {
			return path.Pos, true
		}
	}
	return at, false
}
