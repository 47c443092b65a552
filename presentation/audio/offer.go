package audio

import (
	"fmt"
	"slices"

	"github.com/v4preview/v4preview/internal/catalog"
)

// Offers lists the barks, the sounds and the layers of music. It reads the headers of their files.
func (l *Library) Offers() (all []catalog.Offer) {
	for _, id := range l.barks.IDs {
		b := l.barks.Get(id)
		all = append(all, catalog.Offer{Section: "barks", ID: id, Text: b.takes[0].text, Cooldown: b.Cooldown, Facts: []string{b.Bus, b.takes[0].plain.length().String()}})
	}
	for _, id := range l.sounds.IDs {
		s := l.sounds.Get(id)
		o := catalog.Offer{Section: "sounds", ID: id, Loops: s.Loop, Cooldown: s.Cooldown, Facts: []string{s.Bus, s.variants[0].length().String()}}
		if s.Loop {
			o.Facts[1] += " loop"
		}
		if len(s.variants) > 1 {
			o.Facts = append(o.Facts, fmt.Sprintf("%d takes", len(s.variants)))
		}
		all = append(all, o)
	}
	for _, id := range l.music.IDs {
		m := l.music.Get(id)
		for _, name := range m.names {
			all = append(all, catalog.Offer{
				Section: "music", ID: id, Layer: name, Loops: true,
				Facts: []string{"music", fmt.Sprintf("%g bpm", m.BPM), fmt.Sprintf("volume %g", m.Layers[name].Volume)},
			})
		}
	}
	return all
}

// Running reports whether a voice that was started under a name has not ended, and has not been stopped.
func (s *State) Running(name string) bool {
	return slices.ContainsFunc(s.voices, func(v voice) bool { return v.name == name && !v.stopped })
}

// ActiveLayers returns those of the music that is Playing which are heard, or on their way in.
func (s *State) ActiveLayers() (layers []string) {
	for i := range s.stacks {
		if k := &s.stacks[i]; k.music == s.playing {
			for layer, f := range k.faders {
				if f.later.to > 0 {
					layers = append(layers, k.music.names[layer])
				}
			}
		}
	}
	return layers
}
