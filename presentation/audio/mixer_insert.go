package audio

import (
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/cinema"
)

// Insertion is sound from elsewhere, for one block of a Mixer.
type Insertion struct {
	Samples []float32 // interleaved stereo, from where the block is mixed to its BlockEnd
	Stem    int       // which of the Stems it is part of, by their order
	Under   string    // the bus whose fader, snapshot and ducks apply to it, or ""

	// The Mixer that it came from, if that Follows this one, and the gain that it has had since. They are for the meters.
	From *Mixer
	Gain float32
}

// BlockEnd returns the show time that AppendBlock will reach from another.
func BlockEnd(s *State, clock cinema.Clock, from units.Time) units.Time {
	_, block := s.blockAt(clock, from)
	return block.end
}

// KeepsStems reports whether KeepStems has been called.
func (m *Mixer) KeepsStems() bool { return m.stems != nil }

// Insert adds sound, ahead of the limiter, to the block that AppendBlock will mix next with the same arguments.
func (m *Mixer) Insert(s *State, clock cinema.Clock, from units.Time, in Insertion) {
	_, block := s.blockAt(clock, from)
	start, end := block.start, block.end
	first, last := float32(1), float32(1)
	if in.Under != "" {
		// Solos and faders have acted on the buses that it came from.
		before, after := m.monitor.after(0), m.monitor.after(end-start)
		first, last = s.busGains(start, &before.muted)[busNamed(in.Under)], s.busGains(end, &after.muted)[busNamed(in.Under)]
	}
	if m.gauge.on && in.From != nil && in.Stem == 0 {
		m.gauge.overhear(&in.From.gauge, end-start, in.Gain*last)
	}
	out := m.outlet(in.Stem)
	for i, at := 0, int(from-start); i < len(in.Samples); i, at = i+2, at+1 {
		gain := first + (last-first)*float32(at)/float32(end-start)
		out[0][at] += in.Samples[i] * gain
		out[1][at] += in.Samples[i+1] * gain
	}
}

// Preload decodes all that the State is playing on the buses that are not muted.
func (s *State) Preload() {
	for i := range s.voices {
		if v := &s.voices[i]; !s.muted[v.bus] {
			v.recording.clip()
		}
	}
	if s.muted[musicBus] {
		return
	}
	for i := range s.stacks {
		for _, layer := range s.stacks[i].music.recordings {
			layer.clip()
		}
	}
	for i := range s.stings {
		s.stings[i].recording.clip()
	}
}
