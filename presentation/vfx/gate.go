package vfx

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

type spawn struct {
	cue *Cue
	at  units.Time
}

// Spawn puts a request through the gate, and returns the verdict.
func (s *State) Spawn(now units.Time, r Request) trace.Entry {
	e := trace.Entry{Event: "cue", ID: r.ID, Actor: r.Actor, Source: r.Source, At: r.Pos}
	cue := s.library.cues.Get(r.ID)
	if cue == nil {
		e.Result, e.Why = "unknown_cue", "no pack defines this cue"
		return e
	}
	if i := slices.IndexFunc(s.cooling, func(c spawn) bool { return c.cue == cue }); i >= 0 {
		e.Result, e.Why = "cooling_down", fmt.Sprintf("spawned %v ago, inside its cooldown of %v", now-s.cooling[i].at, cue.Cooldown)
		return e
	}
	needs := s.tier.scaled(s.lookOf(cue).recipe.Most())
	if e.Why = s.shortage(cue, needs); e.Why != "" {
		e.Result = "budget_exceeded"
		return e
	}
	y := s.begin(now, cue, &r, cmp.Or(r.For, cue.Life))
	s.systems = append(s.systems, y)
	s.stain(y)
	if cue.Cooldown > 0 {
		s.cooling = append(s.cooling, spawn{cue, now})
	}
	e.Result = "spawned"
	e.Why = fmt.Sprintf("takes slot %d of %d in the %s bucket, and %d particles, for %v",
		s.inBucket(cue.bucket), buckets()[cue.bucket].systems, cue.Bucket, needs, y.lasts)
	return e
}

// shortage names the first cap that leaves no room for a cue, or returns "".
func (s *State) shortage(cue *Cue, particles int) string {
	own, budget := s.count(func(c *Cue) bool { return c == cue }), buckets()[cue.bucket].systems
	switch {
	case cue.MaxActive > 0 && own >= cue.MaxActive:
		return fmt.Sprintf("%d are running, which is its max_active", own)
	case s.inBucket(cue.bucket) >= budget:
		return fmt.Sprintf("the %s bucket is full, at %d systems", cue.Bucket, budget)
	case s.tier.Systems > 0 && len(s.systems) >= s.tier.Systems:
		return fmt.Sprintf("the %s tier allows %d systems, and all are taken", s.tier.ID, s.tier.Systems)
	case s.reserved()+particles > s.tier.room():
		return fmt.Sprintf("it needs %d particles, but %d are reserved of the %d that the %s tier leaves to cues",
			particles, s.reserved(), s.tier.room(), s.tier.ID)
	}
	return ""
}

func (s *State) count(match func(*Cue) bool) (n int) {
	for i := range s.systems {
		if match(s.systems[i].cue) {
			n++
		}
	}
	return n
}

func (s *State) inBucket(b int) int { return s.count(func(c *Cue) bool { return c.bucket == b }) }

func (s *State) reserved() (particles int) {
	for i := range s.systems {
		particles += s.systems[i].reserved
	}
	return particles
}

// Events declares the verdicts of the gate.
func Events() []trace.Spec {
	verdict := trace.Verdict("cues", "spawned", "unknown_cue", "cooling_down", "budget_exceeded")
	return []trace.Spec{{Event: "cue", Help: "An effect was spawned or refused.", Fields: append(verdict, trace.FieldSpec{Name: "actor", Ref: "actors"})}}
}

// Readings declares the named values of the effects.
func Readings() []trace.Reading[At] {
	count := func(name, help string, read func(At) int) trace.Reading[At] {
		return trace.Reading[At]{Name: name, Help: help, Read: func(at At) trace.Value { return trace.Int(read(at)) }}
	}
	readings := []trace.Reading[At]{
		count("vfx.systems", "The effects that are running.", func(at At) int { return len(at.State.systems) }),
		count("vfx.particles", "The particles that are alive.", At.particles),
		count("vfx.reserved", "The particles that running effects hold against the cap.", func(at At) int { return at.State.reserved() }),
	}
	for i, b := range buckets() {
		readings = append(readings, count("vfx."+b.name+".active", "The effects running in the "+b.name+" bucket.", func(at At) int { return at.State.inBucket(i) }))
	}
	return readings
}
