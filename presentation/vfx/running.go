package vfx

import (
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// AppendRunning appends the effects that came through the gate, oldest first. showTime converts a world time.
func (s *State) AppendRunning(dst []trace.Running, showTime func(world units.Time) units.Time) []trace.Running {
	for i := range s.systems {
		y := &s.systems[i]
		dst = append(dst, trace.Running{Subject: trace.Subject{Event: "cue", ID: y.cue.ID, Instance: int64(y.serial)}, Until: showTime(y.end)})
	}
	return dst
}
