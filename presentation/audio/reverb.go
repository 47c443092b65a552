package audio

import (
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/audio/internal/mixer"
)

// off is the level at which a part of a reverb is left out.
const off units.Decibels = -120

// Reverb is an entry of a pack's reverbs section: how a stage answers the sounds that are placed on it.
type Reverb struct {
	content.Entry
	Tail     units.Decibels `key:"tail" default:"-12dB" range:"-120dB..12dB" help:"The energy of the tail at 1 kHz, against a sound at the listener; -120dB for none."`
	Early    units.Decibels `key:"early" default:"-15dB" range:"-120dB..12dB" help:"Likewise, of the first reflections."`
	Decay    units.Time     `key:"decay" default:"1s" range:"0.1s..10s" help:"How long the tail takes to fall by 60 dB at 1 kHz."`
	Bass     float64        `key:"bass" default:"1" range:"0.5..2" help:"Scales the decay at 125 Hz."`
	Treble   float64        `key:"treble" default:"0.5" range:"0.2..1" help:"Scales the decay at 8 kHz."`
	Size     units.MM       `key:"size" default:"12" range:"1..100" help:"The metres between walls, which space the reflections and slow the tail's rise."`
	Predelay units.Time     `key:"predelay" default:"15ms" range:"0s..250ms" help:"The time before the tail begins."`
	LowCut   float64        `key:"low_cut" default:"120" range:"20..1000" help:"Below this many Hz, sound is kept out of it."`
	HighCut  float64        `key:"high_cut" default:"8000" range:"1000..20000" help:"Likewise above this many."`
	Width    float64        `key:"width" default:"1" range:"0..1" help:"0 is mono, and at 1 the two channels are unrelated."`
	Echoes   []Echo         `key:"echoes" help:"Returns from far walls, 8 at most. Each has a tail of its own."`
}

// Echo is one return of a Reverb.
type Echo struct {
	At   units.Time     `key:"at,required" range:"10ms..1.25s" help:"How long after the sound it comes. Later ones are duller."`
	Gain units.Decibels `key:"gain,required" range:"-120dB..0dB" help:"Its level, against a sound at the listener."`
	Pan  float64        `key:"pan" default:"0" range:"-1..1" help:"Where it comes from: -1 is left, and 1 right."`
}

// Check implements yamldoc.Checker.
func (r *Reverb) Check(d *yamldoc.Decoder) {
	if len(r.Echoes) > mixer.MaxEchoes {
		d.Errorf(r.Where("echoes"), "reverb %q has %d echoes, and the limit is %d; leave the faintest to its tail", r.ID, len(r.Echoes), mixer.MaxEchoes)
	}
}

// room returns nil for a reverb that returns nothing.
func (r *Reverb) room() *mixer.Room {
	level := func(gain units.Decibels) float64 {
		if gain <= off {
			return 0
		}
		return gain.Linear()
	}
	a := mixer.Acoustics{
		Tail: level(r.Tail), Early: level(r.Early), Predelay: r.Predelay, Decay: r.Decay, Bass: r.Bass, Treble: r.Treble,
		Size: r.Size.Float(), LowCut: r.LowCut, HighCut: r.HighCut, Width: r.Width,
	}
	for _, e := range r.Echoes {
		if left, right := PanGains(e.Pan); e.Gain > off {
			a.Echoes = append(a.Echoes, mixer.Echo{At: e.At, Gains: [2]float64{left * level(e.Gain), right * level(e.Gain)}})
		}
	}
	if a.Tail == 0 && a.Early == 0 && a.Echoes == nil {
		return nil
	}
	return mixer.NewRoom(a)
}

// UseReverb sends placed sounds to an entry of the reverbs section; with an id that is none, they stay dry.
// Call it before the first tick.
func (s *State) UseReverb(id string) {
	s.reverb, s.room = "", nil
	if r := s.library.reverbs.Get(id); r != nil {
		s.reverb, s.room = id, r.room()
	}
}
