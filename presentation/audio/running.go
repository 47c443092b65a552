package audio

import (
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// AppendRunning appends the barks, the music's layers and the ducks that are at work in a settled tick, given its show
// time and that of the next.
func (s *State) AppendRunning(dst []trace.Running, t, next units.Time) []trace.Running {
	for i := range s.voices {
		if v := &s.voices[i]; v.bark != nil && t < v.end {
			dst = append(dst, trace.Running{Subject: trace.Subject{Event: "bark", ID: v.id, Instance: int64(v.start)}, Until: v.end})
		}
	}
	for _, k := range s.stacks {
		for i, f := range k.faders {
			if volume := f.ramp(t).at(t); next > k.start && (volume > 0 || f.ramp(next).at(next) > 0) {
				dst = append(dst, trace.Running{Subject: trace.Subject{Event: "music", ID: k.music.ID, Part: k.music.names[i]}, Level: volume, Until: k.end})
			}
		}
	}
	for i, rule := range s.library.ducks {
		if e := &s.envelopes[i]; e.active {
			dst = append(dst, trace.Running{
				Subject: trace.Subject{Event: "duck", ID: rule.ID, Part: rule.Bus}, Level: rule.Gain.Float() * e.depth(rule, t), Until: units.Never,
			})
		}
	}
	return dst
}
