package presentation

import (
	"cmp"
	"math"
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/replay"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// playback returns the latest cinematic's, and its playhead between the ticks in seconds.
func (f Frame) playback() (p *engine.Playback, seconds float32) {
	return &f.now.world.Playback, float32(f.playhead() / units.SampleRate)
}

// playhead is in sample frames, and fractions of one.
func (f Frame) playhead() float64 {
	p := &f.now.world.Playback
	if p.State != engine.Playing {
		return float64(p.Playhead)
	}
	return min(float64(p.Playhead)+f.Alpha()*float64(p.Stride()), float64(p.Sequence.Duration))
}

// Transport logs a pause, a resume or a skip of the cinematic, at the first tick whose sound has not been mixed.
// It needs nobody at the controls. All input that came after that tick is discarded.
func (s *Show) Transport(do engine.Transport) {
	if s.now.world.Ended() {
		return
	}
	tick := s.now.world.Tick + 1
	if s.enter(tick, func(t replay.Take) replay.Take { return t.Transported(tick, do) }) == nil {
		s.foresee(s.pending())
	}
}

// stoppedBy returns the id of the cinematic that a stop step has ended in this tick, or "".
func (m *moment) stoppedBy(step *script.Step) string {
	events := m.world.Events
	if i := slices.IndexFunc(events, func(e trace.Entry) bool { return e.Result == "stopped" && e.Source == step.Source() }); i >= 0 {
		return events[i].ID
	}
	return ""
}

// cinematicValues are those named cinematic.FIELD.
func cinematicValues() []value {
	const idle = "idle"
	states := []string{idle, string(engine.Playing), string(engine.Paused), string(engine.Finished)}
	state := func(f Frame) trace.Value { return trace.Text(cmp.Or(string(f.now.world.Playback.State), idle)) }
	id := func(f Frame) string {
		if s := f.now.world.Playback.Sequence; s != nil {
			return s.ID
		}
		return ""
	}
	number := func(name, help string, read func(p *engine.Playback, head float64) float64) value {
		return numberValue("cinematic."+name, help, func(f Frame) float64 {
			if p := &f.now.world.Playback; p.Sequence != nil {
				return read(p, f.playhead())
			}
			return 0
		})
	}
	return []value{
		{trace.Reading[Frame]{Name: "cinematic.state", Help: "That of the latest cinematic; idle before the first.", OneOf: states, Read: state}, trace.TextType},
		idValue("cinematic.id", "cinematics", "The latest cinematic, or none.", id),
		number("time", "Its playhead in seconds.", func(_ *engine.Playback, head float64) float64 { return head / units.SampleRate }),
		number("frame", "Its playhead as a frame, from 0, at its fps.", func(p *engine.Playback, head float64) float64 {
			return math.Floor(head * float64(p.Sequence.FPS) / units.SampleRate)
		}),
		number("duration", "Its length in seconds.", func(p *engine.Playback, _ float64) float64 { return p.Sequence.Duration.Seconds() }),
		number("loops", "How often it has started again.", func(p *engine.Playback, _ float64) float64 { return float64(p.Pass) }),
		truthValue("cinematic.sidelined", "Whether a player at the controls is waiting for it.", func(f Frame) bool { return f.now.world.Sidelined() }),
	}
}
