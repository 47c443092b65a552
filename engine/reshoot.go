package engine

import (
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/sequence"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Reshoot returns a Playback of a cinematic that no step plays, for a show to look at the scene through from a tick on.
// It checks the cast, which is asked for at a place, against the scene. No World is ever stepped with it.
func (s *Scene) Reshoot(d *yamldoc.Decoder, c *sequence.Sequence, at yamldoc.Origin, cast *yamldoc.Node, from units.Tick) Playback {
	v, b := cinematicVerb{Origin: at, Casting: cast}, binder{d, s, &script.Step{}}
	v.cast = sequence.ReadCast(d, cast)
	for _, p := range pairsOf(cast) {
		if who := v.cast[p.Key.Text]; who != "" {
			v.cast[p.Key.Text] = b.performer(p.Value.Pos, who)
		}
	}
	v.checkCast(b, c)
	b.checkCinematic(c, v.cast)
	return Playback{Sequence: c, State: Playing, Speed: units.One, Began: from, Step: b.step, cast: v.cast}
}

// At returns a Playback from Reshoot as it stands at a tick, which is no earlier than its first.
func (p Playback) At(tick units.Tick) Playback {
	played, length := (tick - p.Began).Time(), p.Sequence.Duration
	switch p.before = played - units.TickLength; {
	case p.Sequence.Loop:
		p.Playhead, p.Pass = played%length, int(played/length)
	case played < length:
		p.Playhead = played
	default:
		p.Playhead, p.Left, p.State, p.Ended = length, length, Finished, p.Began+length.TicksUp()
	}
	return p
}

// Through returns a view of the world with another Playback. It shares all else, so it holds until the next Step.
func (w *World) Through(p Playback) *World {
	view := *w
	view.Playback = p
	return &view
}
