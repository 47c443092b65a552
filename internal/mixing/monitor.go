// Package mixing is what passes between the sound and the studio's mixer panel: the panel's switches and faders one way,
// and levels and the reasons for them the other.
package mixing

import "github.com/v4preview/v4preview/internal/units"

// Buses is how many there are. They are numbered in the order of Names.
const Buses = 8

// Names returns those of the buses.
func Names() [Buses]string {
	return [...]string{"music", "voice", "dialogue", "sfx", "foley", "ambience", "radio", "ui"}
}

// Strip is what a listener has done to one bus.
type Strip struct {
	Mute, Solo bool
	Fader      units.Decibels
}

// Monitor is what a listener has done to the mix. It changes only what is heard. The zero Monitor leaves the mix as authored.
type Monitor [Buses]Strip

// Sidelined reports whether a bus is silent because others are soloed.
func (m *Monitor) Sidelined(bus int) bool {
	for _, s := range m {
		if s.Solo {
			return !m[bus].Solo
		}
	}
	return false
}
