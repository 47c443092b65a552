package presentation

import (
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/audio"
)

// scoring is what a reaction asks of the music.
type scoring struct {
	Trips   string   `key:"trips" ref:"states" help:"A music state to trip."`
	Ends    []string `key:"ends" ref:"states" help:"Music states to end."`
	Stinger string   `key:"stinger" ref:"stingers" help:"A stinger to play in place of sound, if a score is playing and its music has one of that name."`
}

func (s *scoring) apply(m *moment, e *trace.Entry, source yamldoc.Pos) {
	for _, state := range s.Ends {
		m.sound.Calm(state)
	}
	if s.Trips != "" {
		m.sound.Trip(m.audioNow(), audio.Claim{ID: s.Trips, Cause: "the event " + e.Event, Source: source})
	}
	if m.sound.ScoreHas(s.Stinger) {
		m.sound.Stinger(m.audioNow(), s.Stinger, source)
	}
}
