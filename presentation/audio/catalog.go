package audio

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/catalog"
)

// Describe adds what the library knows to a catalog of its source.
// uses gives the category of a sound that states none, if whatever names the sound implies one.
func (l *Library) Describe(c *catalog.Catalog, uses map[string]string) {
	d := describer{}
	for _, section := range c.Sections {
		for i := range section.Entries {
			switch e := &section.Entries[i]; section.Key {
			case "sounds":
				s := l.sounds.Get(e.ID)
				e.Bus, e.Loop, e.Variants = s.Bus, s.Loop, d.variants(s)
				e.Category = cmp.Or(s.Category, uses[e.ID], s.usualCategory())
			case "barks":
				b := l.barks.Get(e.ID)
				e.Bus = b.Bus
				for _, t := range b.takes {
					a := d.audio("", t.plain)
					a.Text = t.text
					e.Variants = append(e.Variants, a)
				}
			case "music":
				d.music(e, l.music.Get(e.ID))
			case "vehicles":
				for _, layer := range l.vehicles.Get(e.ID).Layers {
					a := d.variants(layer.sound)[0]
					a.Name = layer.Sound
					e.Layers = append(e.Layers, a)
				}
			}
		}
	}
	for _, p := range Providers() {
		c.Providers = append(c.Providers, catalog.Provider{ID: string(p.ID), Name: p.Name, Sources: p.Budget, Available: p.Available(), Why: p.Lacks})
	}
}

func (s *Sound) usualCategory() string {
	if s.Bus == "ui" || (s.Bus == "ambience" && s.Loop) {
		return s.Bus
	}
	return "other"
}

// describer remembers the digest of each file, by name.
type describer map[string]string

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return string(sum[:])
}

func (d describer) audio(name string, r *recording) catalog.Audio {
	a := catalog.Audio{Name: name, Kind: catalog.Text, Seconds: catalog.Seconds(r.length())}
	if r.file == nil {
		return a
	}
	if d[r.file.Name] == "" {
		data, _ := r.file.Read(largestFileMB) // it was read at loading; files that have gone since count as one
		d[r.file.Name] = digest(data)
	}
	info := r.file.info()
	a.Kind, a.File, a.Rate, a.Channels = strings.ToLower(info.Format), r.file.Name, info.Rate, info.Channels
	a.LoopStart, a.LoopEnd, a.Digest = r.loop.Start, r.loop.End, d[r.file.Name]
	return a
}

func (d describer) variants(s *Sound) []catalog.Audio {
	variants := make([]catalog.Audio, len(s.variants))
	for i, r := range s.variants {
		if variants[i] = d.audio("", r); s.usesPatch() {
			layers, _ := json.Marshal(s.Patch.Layers) // which are finite numbers and words
			variants[i].Kind, variants[i].Digest = catalog.Patch, digest(layers)
		}
	}
	return variants
}

func (d describer) music(e *catalog.Entry, m *Music) {
	e.Bus, e.Loop, e.BPM = "music", true, m.BPM
	for i, name := range m.names {
		e.Layers = append(e.Layers, d.audio(name, m.recordings[i]))
	}
	for _, name := range slices.Sorted(maps.Keys(m.Stingers)) {
		e.Stingers = append(e.Stingers, d.audio(name, m.Stingers[name].recording))
	}
}
