package audio

import (
	"github.com/v4preview/v4preview/internal/budget"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// Gauge returns that of the voice budget at the show time of the latest tick, given that tick's log.
func (s *State) Gauge(t units.Time, log []trace.Entry) budget.Gauge {
	g := budget.Gauge{Name: "voices", Limit: s.budget}
	g.Taken, _ = s.countVoices(t)
	for i := range log {
		if e := &log[i]; e.Event == "sound" || e.Event == "bark" {
			g.Refused = g.Refused || e.Result == "silenced" || e.Result == "too_many_voices"
		}
	}
	return g
}
