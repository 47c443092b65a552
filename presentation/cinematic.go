package presentation

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
)

// playback returns the latest cinematic's, and its playhead between the ticks in seconds.
func (f Frame) playback() (p *engine.Playback, seconds float32) {
	p = &f.now.world.Playback
	head := float64(p.Playhead)
	if p.State == engine.Playing {
		head = min(head+f.Alpha()*float64(units.TickLength), float64(p.Sequence.Duration))
	}
	return p, float32(head / units.SampleRate)
}

// cinematicValues are those named cinematic.FIELD. SCAFFOLD
func cinematicValues() []value { return nil }
