package vfx

import (
	"github.com/v4preview/v4preview/internal/budget"
	"github.com/v4preview/v4preview/internal/trace"
)

// AppendGauges appends those of the reserved particles, the systems and each bucket, given the log of the latest tick.
func (s *State) AppendGauges(dst []budget.Gauge, log []trace.Entry) []budget.Gauge {
	first, caps := len(dst), s.tier.caps()
	dst = append(dst,
		budget.Gauge{Name: "particles", Taken: s.reserved(), Limit: caps.Room},
		budget.Gauge{Name: "systems", Taken: len(s.systems), Limit: caps.Systems})
	for i, b := range buckets() {
		dst = append(dst, budget.Gauge{Name: b.name + " bucket", Taken: s.inBucket(i), Limit: b.systems})
	}
	for i := range log {
		if e := &log[i]; e.Event == "cue" && e.Result == "budget_exceeded" {
			switch e.Get("cap").Text {
			case budget.Particles.String():
				dst[first].Refused = true
			case budget.Systems.String():
				dst[first+1].Refused = true
			case budget.Bucket.String():
				dst[first+2+s.library.cues.Get(e.ID).bucket].Refused = true
			}
		}
	}
	return dst
}
