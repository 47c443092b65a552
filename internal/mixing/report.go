package mixing

import (
	"math"
	"slices"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Kind says what a Term stands for.
type Kind uint8

// The Kinds, in the order in which they apply. The comments say what a Term's other fields then hold.
const (
	EntryGain Kind = iota // ID: the sound, bark, music or stinger
	Variation
	VehicleGain // ID: the vehicle
	Volume
	Surface // ID: the surface
	Stance  // ID: the stance
	Pace
	EngineCurve // ID: what it follows
	LayerVolume // ID: the layer
	Distance    // Figures: that and the radius, in metres
	Occlusion   // Figures: the share that is blocked
	Pan         // Figures: from -1, left, to 1
	Head        // in place of Pan, for headphones
	Glide       // from the last tick's gain, to the one that the Terms before it add up to
	Fade
	Budget
	Pause
	BusGain  // ID: the bus
	Duck     // ID: the rule. By: what tripped it
	Snapshot // ID: the snapshot
	Leaving  // ID: the snapshot that the mix is leaving for none
	SlowTone // ID: the slow motion. Figures: the world's speed, and the cutoff in hertz. It has no Gain
	SceneMute
	Mute
	Solo
	Fader
	ClipGain // ID: the clip
	ClipFade
	ClipLoudness // ID: the cell that it is matched by
)

// Silent is the gain of what cannot be heard at all.
func Silent() units.Decibels { return units.Decibels(math.Inf(-1)) }

// Term is one of the gains that add up to a voice's.
type Term struct {
	Kind    Kind
	ID      string
	Gain    units.Decibels
	Source  yamldoc.Pos // where it is written, if anywhere
	Figures [2]float64
	By      Trigger
}

// Trigger is a sound or a bark that trips a duck.
type Trigger struct{ ID, Actor string }

// Sum adds up the gains of some Terms.
func Sum(terms []Term) (total units.Decibels) {
	for i := range terms {
		total += terms[i].Gain
	}
	return total
}

// Key tells a Voice from all others, for as long as it lasts.
type Key struct {
	Clip   string // that it is heard in, if any
	ID     string
	Layer  string     // of music
	Start  units.Time // in its own scene's show time
	Serial int
}

// Voice is something that is playing, heard or not.
type Voice struct {
	Key
	Event  string // that logs its start: sound, bark, music, stinger or engine
	Logged string // the id that it is logged under
	Actor  string
	Bus    int
	Source yamldoc.Pos    // of what asked for it
	Terms  []Term         // all of them, its bus's included
	Gain   units.Decibels // their sum: from its recording to the louder ear, ahead of the limiter
	Unsaid bool           // it is a bark with no recording
	Early  bool           // it is waiting for its beat or bar
}

// Report is the state of a mix at one time.
type Report struct {
	Buses  [Buses][]Term
	Clips  []ClipBuses
	Voices []Voice
}

// ClipBuses is the buses of a clip's source.
type ClipBuses struct {
	ID    string
	Buses [Buses][]Term
}

// Reset empties it, and keeps its memory.
func (r *Report) Reset() { r.Clips, r.Voices = r.Clips[:0], r.Voices[:0] }

// Add appends a Voice with no Terms yet. The pointer is good until the next call.
func (r *Report) Add(v Voice) *Voice {
	r.Voices = slices.Grow(r.Voices, 1)[:len(r.Voices)+1]
	last := &r.Voices[len(r.Voices)-1]
	v.Terms = last.Terms[:0]
	*last = v
	return last
}

// Apply adds Terms to it.
func (v *Voice) Apply(terms ...Term) {
	v.Terms, v.Gain = append(v.Terms, terms...), v.Gain+Sum(terms)
}

// Scale adds a Term for a factor, unless that changes nothing.
func (v *Voice) Scale(factor float64, t Term) {
	if factor != 1 {
		t.Gain = units.InDecibels(factor)
		v.Apply(t)
	}
}
