// Package catalog lists loaded content for people and for scripts, and counts it against the game's launch floors.
// The JSON names here are a contract.
package catalog

import (
	"encoding/json"
	"math"

	"github.com/v4preview/v4preview/internal/units"
)

// Catalog is all the content that a scene could use.
type Catalog struct {
	Sections  []Section
	Providers []Provider
	Plans     []Plan
	Estimates []Estimate // of all the cues, and then of each extra pack's
}

// Section is a section of a pack. Its entries are in the order of their first appearance, built-ins first.
type Section struct {
	Key     string
	Entries []Entry
}

// Entry is an entry of any section. Only audio, curricula and modes have the fields after Like.
type Entry struct {
	ID      string `json:"id"`
	Source  string `json:"source"` // the file and line that last gave or changed it
	BuiltIn bool   `json:"built_in"`
	Like    string `json:"like,omitempty"`

	Bus      string  `json:"bus,omitempty"`
	Category string  `json:"category,omitempty"` // of a sound
	Loop     bool    `json:"loop,omitempty"`
	BPM      float64 `json:"bpm,omitempty"`
	Variants []Audio `json:"variants,omitempty"` // of a sound or a bark; the lines of a commentary
	Layers   []Audio `json:"layers,omitempty"`   // of music, or of a vehicle
	Stingers []Audio `json:"stingers,omitempty"`

	Title string `json:"title,omitempty"`
	*Curriculum
	*Mode
}

// Audio is one piece of sound.
type Audio struct {
	Name      string  `json:"name,omitempty"` // of a layer or a stinger; for a vehicle, the sound's id
	Kind      string  `json:"kind"`           // Patch, Text, or a file's format in lower case
	Seconds   Seconds `json:"seconds"`
	File      string  `json:"file,omitempty"`
	Rate      int     `json:"rate,omitempty"`
	Channels  int     `json:"channels,omitempty"`
	LoopStart int64   `json:"loop_start,omitempty"` // in the file's samples
	LoopEnd   int64   `json:"loop_end,omitempty"`
	Text      string  `json:"text,omitempty"`

	// Digest is the same for files with the same bytes, and for patches with the same layers. It is empty for Text.
	Digest string `json:"-"`
}

// The kinds of Audio that are not files.
const (
	Patch = "patch"
	Text  = "text"
)

// Seconds is a length that JSON gives in seconds, to the microsecond.
type Seconds units.Time

// MarshalJSON implements json.Marshaler.
func (s Seconds) MarshalJSON() ([]byte, error) {
	return json.Marshal(math.Round(units.Time(s).Seconds()*1e6) / 1e6)
}

// Provider is a way of placing sounds.
type Provider struct {
	ID        string `json:"id"`
	Name      string `json:"name"`
	Sources   int    `json:"sources"`
	Available bool   `json:"available"`
	Why       string `json:"why,omitempty"` // it is not
}

// Entries returns those of a section.
func (c Catalog) Entries(key string) []Entry {
	for _, s := range c.Sections {
		if s.Key == key {
			return s.Entries
		}
	}
	return nil
}

// MarshalJSON gives an object with an array for each section, and one each of providers, plans and estimates.
func (c Catalog) MarshalJSON() ([]byte, error) {
	object := map[string]any{"providers": c.Providers, "plans": c.Plans, "estimates": c.Estimates}
	for _, s := range c.Sections {
		object[s.Key] = append([]Entry{}, s.Entries...)
	}
	return json.Marshal(object)
}
