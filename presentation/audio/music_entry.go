package audio

import (
	"maps"
	"slices"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Music is an entry of a pack's music section: a stack of looping layers.
type Music struct {
	content.Entry
	BPM        float64             `key:"bpm" default:"120" range:"1..1000" help:"Beats a minute, for changes that wait for a beat or a bar."`
	Beats      int                 `key:"beats" default:"4" range:"1..64" help:"Beats to a bar."`
	Downbeat   units.Time          `key:"downbeat" range:"0s..1800s" help:"How far into its files a bar begins, if they open with a pickup."`
	Transition units.Time          `key:"transition" default:"2s" help:"The show time that a change takes, unless its step gives a fade."`
	Gain       units.Decibels      `key:"gain" default:"0dB" range:"-120dB..48dB" help:"The change to the level of every layer."`
	Layers     map[string]Layer    `key:"layers,required" help:"The layers, by name."`
	States     map[string][]string `key:"states" help:"For the score step: the layers that are active in each music state. It passes over a state that is left out."`
	Stingers   map[string]*Stinger `key:"stingers" help:"Short pieces that play once over it, by name. One named after a state plays as that begins."`
	loopPoints

	names      []string     // of the layers, sorted
	recordings []*recording // in the order of names
	level      float64      // Gain as a factor
}

// Check implements yamldoc.Checker.
func (m *Music) Check(d *yamldoc.Decoder) {
	if len(m.Layers) == 0 {
		d.Errorf(m.Where("layers"), "music %q needs a layer, like layers: {bed: {file: bed.wav}}", m.ID)
		return
	}
	layers, states := slices.Sorted(maps.Keys(m.Layers)), map[string][]string{}
	for _, state := range slices.Sorted(maps.Keys(m.States)) {
		states[d.Resolve(m.Where("states"), "states", state)] = spellLayers(d, m.Where("states"), m.ID, m.States[state], layers)
	}
	m.States = states
}

// spellLayers returns the names as the music spells its layers, and reports those that it lacks.
func spellLayers(d *yamldoc.Decoder, at yamldoc.Pos, music string, names, layers []string) []string {
	spelt := make([]string, len(names))
	for i, name := range names {
		var found bool
		if spelt[i], found = yamldoc.Find(name, layers); !found {
			d.Errorf(at, "the music %s has no layer %q; %s", music, name, yamldoc.Suggest(name, layers))
		}
	}
	return spelt
}

// Layer is one loop of a Music.
type Layer struct {
	File   yamldoc.Path `key:"file,required" help:"An audio file that loops."`
	Volume float64      `key:"volume" default:"1" range:"0..4" help:"Its linear volume while it is active."`
	loopPoints
}

func (l *Library) loadMusic(files shelf) {
	files.src.Define("layers", "music layer")
	files.src.Define("stingers", "stinger")
	for _, id := range l.music.IDs {
		m := l.music.Get(id)
		m.names, m.level = slices.Sorted(maps.Keys(m.Layers)), m.Gain.Linear()
		m.recordings = files.openLayers(m)
		stingers := slices.Sorted(maps.Keys(m.Stingers))
		for _, name := range stingers {
			m.Stingers[name].recording = files.open(m.Stingers[name].File)
		}
		files.src.Define("layers", "music layer", m.names...)
		files.src.Define("stingers", "stinger", stingers...)
	}
}
