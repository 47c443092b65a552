package vfx

import (
	"slices"

	"github.com/v4preview/v4preview/internal/budget"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/internal/particle"
)

// Request asks for an effect.
type Request struct {
	ID, Actor string
	Name      string // what Stop knows it by
	Place
	Anchor Anchor     // what it moves with, if anything
	For    units.Time // its life, if not the cue's own
	FadeIn units.Time
	Sparse float64 // the share of its particles that it goes without
	Seed   seed.Seed
	Source yamldoc.Pos
}

// Place is where an effect is.
type Place struct {
	Pos    units.Vec
	Aim    units.Vec // from Pos to what it points at; zero for straight up
	Floor  units.MM  // the height that its particles land on
	Hidden bool      // it is on something that is not to be seen, so nothing of it shows
}

func (p Place) metres() particle.Place {
	return particle.Place{Pos: geom.Of(p.Pos), Aim: geom.Of(p.Aim), Floor: float32(p.Floor.Float())}
}

// system is a running effect. Its times are world time.
type system struct {
	cue, look *Cue // what it counts as, and what it shows
	serial    int  // rises with each effect, so it tells one from tick to tick
	name      string
	source    yamldoc.Pos // of what asked for it
	start     units.Time
	lasts     units.Time // the life that it was given; units.Never if it runs until it is told
	end       units.Time // start + lasts, unless it was stopped or lost its anchor
	fadeFrom  units.Time // end, unless it was stopped
	fadeIn    units.Time
	closes    units.Time // when births cease
	place     particle.Place
	anchor    Anchor
	hidden    bool           // with its anchor
	path      *particle.Path // nil unless it has had an anchor
	seed      seed.Seed
	sparse    float64
	reserved  int
}

// State is the effects that are running. Copy it with Clone. Each tick, call Expire before anything else and Follow and Tally last.
type State struct {
	library      *Library
	tier         *Tier
	highContrast bool
	serial       int
	systems      []system // through the gate, oldest first
	worn         []system // round it, oldest first
	stains       []system // those whose decals remain, oldest first; replaced, never written
	cooling      []spawn
	ledger       budget.Ledger
}

// NewState returns a State with nothing running, under a quality tier that the library has.
func NewState(l *Library, tier string, highContrast bool) State {
	return State{library: l, tier: l.tiers.Get(tier), highContrast: highContrast}
}

// Clone returns an independent copy.
func (s *State) Clone() State {
	c := *s
	c.systems, c.worn, c.cooling = slices.Clone(s.systems), slices.Clone(s.worn), slices.Clone(s.cooling)
	return c
}

// Expire frees the slots and cooldowns that have run out by a world time.
func (s *State) Expire(now units.Time) {
	s.systems = slices.DeleteFunc(s.systems, func(y system) bool { return now >= y.end })
	s.cooling = slices.DeleteFunc(s.cooling, func(c spawn) bool { return now-c.at >= c.cue.Cooldown })
	if gone := func(y system) bool { return now >= y.end }; slices.ContainsFunc(s.stains, gone) {
		s.stains = slices.DeleteFunc(slices.Clone(s.stains), gone)
	}
}

// lookOf returns the cue that is shown for one.
func (s *State) lookOf(cue *Cue) *Cue {
	if s.highContrast && cue.HighContrast != "" {
		return s.library.cues.Get(cue.HighContrast)
	}
	return cue
}

// begin returns a new system, which reserves what the tier gives it.
func (s *State) begin(now units.Time, cue *Cue, r *Request, lasts units.Time) system {
	s.serial++
	look, end := s.lookOf(cue), now+lasts
	return system{
		cue: cue, look: look, serial: s.serial, name: r.Name, source: r.Source, start: now, lasts: lasts, end: end, fadeFrom: end, closes: end,
		place: r.metres(), anchor: r.Anchor, hidden: r.Hidden, seed: r.Seed, fadeIn: r.FadeIn, sparse: r.Sparse, reserved: s.tier.needs(look, r.Sparse),
	}
}

// maxStains is how many effects may have decals remaining. Past it the oldest fade, over stainFade.
const (
	maxStains = 96
	stainFade = units.Second
)

// stain keeps a system's decals, if it has any that stay.
func (s *State) stain(y system) {
	if y.look.stays == 0 || y.hidden {
		return
	}
	y.end += y.look.stays
	y.fadeFrom = y.end
	// A flood of them is not waited for.
	s.stains = slices.Concat(s.stains[max(len(s.stains)-2*maxStains+1, 0):], []system{y})
	for i := range len(s.stains) - maxStains {
		s.stains[i].fade(y.start, stainFade)
	}
}

// fade ends it over a length of time, unless it would end sooner.
func (y *system) fade(now, over units.Time) {
	if now+over < y.end {
		y.fadeFrom, y.end = min(y.fadeFrom, now), now+over
	}
}

// Stop fades out the effects started under a name, and the decals that they left, over a length of world time, and
// then frees their slots. It returns how many were running.
func (s *State) Stop(now units.Time, name string, fade units.Time) (effects int) {
	for i := range s.systems {
		if y := &s.systems[i]; y.name == name {
			y.fade(now, fade)
			effects++
		}
	}
	s.stains = slices.Clone(s.stains)
	for i := range s.stains {
		if y := &s.stains[i]; y.name == name {
			y.fade(now, fade)
		}
	}
	s.Expire(now)
	return effects
}
