package audio

import (
	"iter"

	"github.com/v4preview/v4preview/internal/captions"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// captioning is what a Sound says to those who cannot hear it.
type captioning struct {
	Caption   string           `key:"caption,removable" help:"A few words that show while it is heard, under the captions setting. Sounds with the same words share a caption."`
	Urgency   captions.Urgency `key:"urgency" default:"normal" oneof:"low|normal|high" help:"Which captions come first, and stay when there are too many."`
	CaptionOf string           `key:"caption_of" default:"anyone" oneof:"anyone|others|enemies" help:"Whose making of it is captioned: others leaves out the player's, and enemies that of the player's whole team."`
}

// faintest is the gain below which a sound is lost in any mix.
const faintest units.Decibels = -40

// Captioned yields each sound with a caption that is heard at the settled tick, and its caption_of. It reckons with
// distance, walls, fades, the voice budget and the buses, and needs nothing to be mixed.
func (s *State) Captioned() iter.Seq2[captions.Sound, string] {
	return func(yield func(captions.Sound, string) bool) {
		t := s.clock.ShowTime(s.tick.Time())
		buses, least := s.busGains(t, &shares{}), faintest.Linear()
		for i := range s.voices {
			v := &s.voices[i]
			if v.words == nil || v.words.Caption == "" || !v.wantsSeat(t) || v.silenced {
				continue
			}
			gain := v.gain * v.fade.at(t) * float64(buses[v.bus])
			heard := captions.Sound{Text: v.words.Caption, Urgency: v.words.Urgency, Maker: v.by, Pos: geom.Of(v.pos), Placed: v.placed, Gain: gain}
			if gain >= least && !yield(heard, v.words.CaptionOf) {
				return
			}
		}
	}
}
