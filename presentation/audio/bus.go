package audio

import (
	"slices"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/mixing"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// bus is a group of voices that are ducked, slowed and darkened together.
type bus uint8

// These are in the order of mixing.Names.
const (
	musicBus bus = iota
	voiceBus
	dialogueBus
	sfxBus
	foleyBus
	ambienceBus
	radioBus
	uiBus
	busCount
)

func busNames() []string {
	names := mixing.Names()
	return names[:]
}

// busNamed gives the first bus for a name that the decoder has refused.
func busNamed(name string) bus { return bus(max(0, slices.Index(busNames(), name))) }

// slows reports whether the bus slows and darkens with the world.
func (b bus) slows() bool { return b == sfxBus || b == foleyBus || b == ambienceBus }

// Bus is an entry of a pack's buses section: the fader of one of the eight buses.
type Bus struct {
	content.Entry
	Gain  units.Decibels `key:"gain" default:"0dB" range:"-120dB..24dB" help:"The change to the level of all that plays on it."`
	Muted bool           `key:"muted" default:"false" help:"Whether it is silent. A muted bus ducks nothing."`
}

func (l *Library) loadBuses(src *content.Source) {
	buses := content.Section[Bus](src, "buses")
	for _, id := range buses.IDs {
		entry := buses.Get(id)
		if b, ok := findBus(&src.Decoder, entry.Where(""), id); ok {
			l.buses[b] = *entry
		}
	}
}

// findBus reports a name that is not a bus's.
func findBus(d *yamldoc.Decoder, at yamldoc.Pos, name string) (bus, bool) {
	known, found := yamldoc.Find(name, busNames())
	if !found {
		d.Errorf(at, "there is no bus %q; %s", name, yamldoc.Suggest(name, busNames()))
	}
	return busNamed(known), found
}

// busGains returns the factor that each bus is heard under at a show time: its fader, the snapshot and the ducks.
// muted is how far a listener has muted each.
func (s *State) busGains(t units.Time, muted *shares) (factors [busCount]float32) {
	ducks, snapshot := s.ducking(t, muted), s.snapshot.gains(t)
	for b := range busCount {
		if !s.muted[b] {
			factors[b] = float32(DuckMultiplier(ducks[b]) * (s.library.buses[b].Gain + snapshot[b]).Linear() * (1 - muted[b]))
		}
	}
	return factors
}
