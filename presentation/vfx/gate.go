package vfx

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/v4preview/v4preview/internal/budget"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

type spawn struct {
	cue *Cue
	at  units.Time
}

// Refusals counts the requests that the gate has refused so far.
func (s *State) Refusals() int { return s.ledger.Refusals }

// Spawn puts a request through the gate, and returns the verdict.
func (s *State) Spawn(now units.Time, r Request) trace.Entry {
	e := trace.Entry{Event: "cue", ID: r.ID, Actor: r.Actor, Source: r.Source, At: r.Pos}
	for reason := budget.Unknown; reason <= budget.Particles; reason++ {
		if refusal, refused := s.test(r.ID, reason); refused {
			s.ledger.Refuse(now, r.Pos, refusal)
			s.explain(&e, now, &refusal)
			return e
		}
	}
	cue := s.library.cues.Get(r.ID)
	y := s.begin(now, cue, &r, cmp.Or(r.For, cue.Life))
	s.systems = append(s.systems, y)
	s.stain(y)
	if cue.Cooldown > 0 {
		s.cooling = append(s.cooling, spawn{cue, now})
	}
	e.Result = "spawned"
	e.Why = fmt.Sprintf("takes slot %d of %d in the %s bucket, and %d particles, for %v",
		s.inBucket(cue.bucket), buckets()[cue.bucket].systems, cue.Bucket, y.reserved, y.lasts)
	return e
}

// test puts a cue to one of the gate's tests. Only the first takes an id that no pack defines.
func (s *State) test(id string, reason budget.Reason) (r budget.Refusal, refused bool) {
	cue := s.library.cues.Get(id)
	r = budget.Refusal{Cue: id, Reason: reason, Of: id, Needs: 1, Frees: units.Never}
	share := func(*system) int { return 1 } // of the limit, that a running effect holds
	switch reason {
	case budget.Unknown:
		return r, cue == nil
	case budget.Cooldown:
		i := slices.IndexFunc(s.cooling, func(c spawn) bool { return c.cue == cue })
		if i >= 0 {
			r.Frees = s.cooling[i].at + cue.Cooldown
		}
		return r, i >= 0
	case budget.MaxActive:
		r.Limit, share = cue.MaxActive, func(y *system) int { return oneIf(y.cue == cue) }
	case budget.Bucket:
		r.Of, r.Limit, share = cue.Bucket, buckets()[cue.bucket].systems, func(y *system) int { return oneIf(y.cue.bucket == cue.bucket) }
	case budget.Systems:
		r.Of, r.Limit = s.tier.ID, s.tier.Systems
	case budget.Particles:
		r.Of, r.Limit, share = s.tier.ID, s.tier.room(), func(y *system) int { return y.reserved }
		r.Needs = s.tier.scaled(s.lookOf(cue).recipe.Most())
	}
	if r.Limit == 0 && reason != budget.Particles {
		return r, false
	}
	for i := range s.systems {
		r.Taken += share(&s.systems[i])
	}
	if refused = r.Taken+r.Needs > r.Limit; refused {
		s.findHolders(&r, share)
	}
	return r, refused
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// findHolders fills in who has taken a limit, and when enough of them will have ended.
func (s *State) findHolders(r *budget.Refusal, share func(*system) int) {
	holding := make([]*system, 0, 256) // on the stack
	for i := range s.systems {
		y := &s.systems[i]
		if share(y) == 0 {
			continue
		}
		h := slices.IndexFunc(r.Holders, func(h budget.Holder) bool { return h.Cue == y.cue.ID })
		if h < 0 {
			h, r.Holders = len(r.Holders), append(r.Holders, budget.Holder{Cue: y.cue.ID})
		}
		r.Holders[h].Systems++
		r.Holders[h].Share += share(y)
		holding = append(holding, y)
	}
	slices.SortStableFunc(r.Holders, func(a, b budget.Holder) int { return b.Share - a.Share })
	slices.SortFunc(holding, func(a, b *system) int { return cmp.Compare(a.end, b.end) })
	short := r.Taken + r.Needs - r.Limit
	for _, y := range holding {
		if short -= share(y); short <= 0 {
			r.Frees = y.end
			return
		}
	}
}

// explain writes a refusal into its verdict.
func (s *State) explain(e *trace.Entry, now units.Time, r *budget.Refusal) {
	switch r.Reason {
	case budget.Unknown:
		e.Result, e.Why = "unknown_cue", "no pack defines this cue"
		return
	case budget.Cooldown:
		cooldown := s.library.cues.Get(r.Cue).Cooldown
		e.Result, e.Why = "cooling_down", fmt.Sprintf("spawned %v ago, inside its cooldown of %v", now-(r.Frees-cooldown), cooldown)
		return
	case budget.MaxActive:
		e.Why = fmt.Sprintf("%d are running, which is its max_active", r.Taken)
	case budget.Bucket:
		e.Why = fmt.Sprintf("the %s bucket is full, at %d systems", r.Of, r.Limit)
	case budget.Systems:
		e.Why = fmt.Sprintf("the %s tier allows %d systems, and %d are running", r.Of, r.Limit, r.Taken)
	case budget.Particles:
		e.Why = fmt.Sprintf("it needs %d particles, but %d are reserved of the %d that the %s tier leaves to cues", r.Needs, r.Taken, r.Limit, r.Of)
	}
	const mostNamed = 4
	switch {
	case r.Frees == units.Never:
		e.Why += "; it can never fit"
	case r.Reason == budget.MaxActive:
		e.Why += fmt.Sprintf("; there is room in %v", r.Frees-now)
	default:
		e.Why += fmt.Sprintf("; held by %s; there is room in %v", r.Held(mostNamed), r.Frees-now)
	}
	holders := make([]string, len(r.Holders))
	for i, h := range r.Holders {
		holders[i] = h.Cue
	}
	e.Result = "budget_exceeded"
	e.Extra = []trace.Field{{Name: "cap", Value: trace.Text(r.Reason.String())}, {Name: "holders", Value: trace.Set(holders...)}}
}

func (s *State) inBucket(b int) (n int) {
	for i := range s.systems {
		n += oneIf(s.systems[i].cue.bucket == b)
	}
	return n
}

func reservedBy(systems []system) (particles int) {
	for i := range systems {
		particles += systems[i].reserved
	}
	return particles
}

func (s *State) reserved() int { return reservedBy(s.systems) }

// Events declares the verdicts of the gate.
func Events() []trace.Spec {
	var caps []string
	for reason := budget.MaxActive; reason <= budget.Particles; reason++ {
		caps = append(caps, reason.String())
	}
	cue := append(trace.Verdict("cues", "spawned", "unknown_cue", "cooling_down", "budget_exceeded"),
		trace.FieldSpec{Name: "actor", Ref: "actors"}, trace.FieldSpec{Name: "cap", OneOf: caps}, trace.FieldSpec{Name: "holders", Type: trace.SetType, Ref: "cues"})
	return []trace.Spec{
		{Event: "cue", Help: "An effect was spawned or refused. With budget_exceeded, cap is what had no room, and holders the cues that fill it.", Fields: cue},
		{Event: "quality", Help: "A step or a key chose the quality tier in id.", Fields: trace.Verdict("tiers", "changed", "unchanged")},
	}
}

// Readings declares the named values of the effects.
func Readings() []trace.Reading[At] {
	count := func(name, help string, read func(At) int) trace.Reading[At] {
		return trace.Reading[At]{Name: name, Help: help, Read: func(at At) trace.Value { return trace.Int(read(at)) }}
	}
	readings := []trace.Reading[At]{
		{Name: "vfx.tier", Help: "The quality tier.", Ref: "tiers", Read: func(at At) trace.Value { return trace.Text(at.State.Tier()) }},
		count("vfx.systems", "The effects that are running.", func(at At) int { return len(at.State.systems) }),
		count("vfx.particles", "The particles that are alive.", At.particles),
		count("vfx.reserved", "The particles that running effects hold against the cap.", func(at At) int { return at.State.reserved() }),
		count("vfx.worn", "The particles that auras and weapon effects hold, of the tenth kept for them.", func(at At) int { return reservedBy(at.State.worn) }),
	}
	for i, b := range buckets() {
		readings = append(readings, count("vfx."+b.name+".active", "The effects running in the "+b.name+" bucket.", func(at At) int { return at.State.inBucket(i) }))
	}
	return readings
}
