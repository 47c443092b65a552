package audio

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Spatial names the Provider that places sounds. The zero Spatial is stereo.
type Spatial string

// The providers that this program has.
const (
	Stereo   Spatial = "stereo"   // pans at equal power, for loudspeakers
	Binaural Spatial = "binaural" // models a head, for headphones
)

// Provider is a way of placing sounds that the game knows of.
type Provider struct {
	ID     Spatial
	Name   string
	Budget int    // how many sources it plays at once
	Lacks  string // why it is unavailable; empty if it is available
}

// Available reports whether a show can be mixed with it.
func (p Provider) Available() bool { return p.Lacks == "" }

// Providers lists every provider, the default first.
func Providers() []Provider {
	const (
		library  = "it is a native library that this program is not built with"
		licensed = "it needs a licensed renderer that this program does not have"
	)
	return []Provider{
		{Stereo, "Stereo", 128, ""},
		{Binaural, "Binaural", 128, ""},
		{"steam-audio", "Steam Audio", 128, library},
		{"resonance", "Resonance", 128, library},
		{"dolby", "Dolby", 128, licensed},
		{"sony-360", "Sony 360", 96, licensed},
	}
}

// UnmarshalText takes the id or the name of an available provider.
func (s *Spatial) UnmarshalText(text []byte) error {
	var available []string
	for _, p := range Providers() {
		switch _, meant := yamldoc.Find(string(text), []string{string(p.ID), p.Name}); {
		case meant && p.Available():
			*s = p.ID
			return nil
		case meant:
			return fmt.Errorf("%s is unavailable, since %s; use %s, or %s for headphones", p.Name, p.Lacks, Stereo, Binaural)
		case p.Available():
			available = append(available, string(p.ID))
		}
	}
	return fmt.Errorf("there is no provider %q; %s", text, yamldoc.Suggest(string(text), available))
}

// budget returns how many voices may sound at once.
func (s *Settings) budget() int {
	providers := Providers()
	chosen := slices.IndexFunc(providers, func(p Provider) bool { return p.ID == s.Spatial })
	return cmp.Or(max(s.Voices, 0), providers[max(chosen, 0)].Budget)
}
