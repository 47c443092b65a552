package vfx

import (
	"cmp"
	"math"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/internal/particle"
)

// Shown is a running effect at one moment, for an audit that has to say which is at fault.
type Shown struct {
	ID     string
	Source yamldoc.Pos // of what asked for it, or else of the cue
	Pos    geom.Vec
	Light  Light
	Phase  float32 // how far it is through its period, from 0 to 1
}

// AppendShown appends the effects that may be seen, those of auras and weapons included.
func (at At) AppendShown(dst []Shown) []Shown {
	at.each(func(s *system, y particle.System) {
		_, phase := math.Modf(float64(y.Age / y.Period))
		dst = append(dst, Shown{s.cue.ID, cmp.Or(s.source, s.cue.Where("")), y.Here().Pos, s.light(&y), float32(phase)})
	})
	return dst
}
