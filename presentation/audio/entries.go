package audio

import (
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Music is an entry of a pack's music section: a stack of looping layers.
type Music struct {
	content.Entry
	BPM        float64          `key:"bpm" default:"120" range:"1..1000" help:"Beats a minute, for changes that wait for a beat or a bar."`
	Beats      int              `key:"beats" default:"4" range:"1..64" help:"Beats to a bar."`
	Transition units.Time       `key:"transition" default:"2s" help:"The show time that a change takes, unless its step gives a fade."`
	Gain       units.Decibels   `key:"gain" default:"0dB" range:"-120dB..48dB" help:"The change to the level of every layer."`
	Layers     map[string]Layer `key:"layers,required" help:"The layers, by name."`

	names      []string     // of the layers, sorted
	recordings []*recording // in the order of names
	level      float64      // Gain as a factor
}

// Check implements yamldoc.Checker.
func (m *Music) Check(d *yamldoc.Decoder) {
	if len(m.Layers) == 0 {
		d.Errorf(m.Where("layers"), "music %q needs a layer, like layers: {bed: {file: bed.wav}}", m.ID)
	}
}

// Layer is one loop of a Music.
type Layer struct {
	File   yamldoc.Path `key:"file,required" help:"A WAV or Ogg Vorbis file that loops."`
	Volume float64      `key:"volume" default:"1" range:"0..4" help:"Its linear volume while it is active."`
}

// Duck is an entry of a pack's ducks section: a rule that lowers one bus while another sounds.
type Duck struct {
	content.Entry
	Bus      string         `key:"bus,required" oneof:"music|voice|dialogue|sfx|foley|ambience|radio|ui" help:"The bus that is lowered."`
	Under    string         `key:"under,required" oneof:"music|voice|dialogue|sfx|foley|ambience|radio|ui" help:"The bus whose voices trip the rule."`
	Critical bool           `key:"critical" default:"false" help:"Whether only critical barks trip it."`
	Gain     units.Decibels `key:"gain,required" range:"-120dB..48dB" help:"How far the bus is lowered; 0dB or more switches the rule off."`
	Attack   units.Time     `key:"attack" default:"50ms" help:"The show time that it takes to go down."`
	Hold     units.Time     `key:"hold" default:"300ms" help:"The show time that it stays down after the last voice ends."`
	Release  units.Time     `key:"release" default:"400ms" help:"The show time that it takes to come back."`

	bus, under bus
}

// Check implements yamldoc.Checker.
func (r *Duck) Check(d *yamldoc.Decoder) {
	if r.Bus == r.Under {
		d.Errorf(r.Where("under"), "duck %q would lower the %s bus under itself; name another bus", r.ID, r.Bus)
	}
}
