package catalog

import "github.com/v4preview/v4preview/internal/units"

// Offer is something that can be auditioned.
type Offer struct {
	Section  string // cues, barks, sounds, auras, music or slowmos
	ID       string
	Layer    string     // of music
	Text     string     // that a bark says
	Facts    []string   // a few words each, the most telling first
	Cooldown units.Time // 0 for none
	Loops    bool       // it goes on until it is stopped
	Worn     bool       // it belongs on an actor
	Used     bool       // the scene can reach it
}
