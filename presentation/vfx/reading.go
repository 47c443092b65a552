package vfx

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/internal/budget"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/particle"
)

// Tally adds a tick to the history of the budgets.
func (s *State) Tally(now units.Time) { s.ledger.Note(s.load(now)) }

func (s *State) load(now units.Time) budget.Load {
	return budget.Load{Since: now, Caps: s.tier.caps(), Running: len(s.systems), Reserved: s.reserved(), Worn: reservedBy(s.worn)}
}

// Budget returns how the budgets stand, and their recent past. It counts the live particles in a field, which it overwrites.
func (at At) Budget(scratch *particle.Field) *budget.Reading {
	s := at.State
	at.Evaluate(scratch)
	r := &budget.Reading{Now: at.World, Load: s.load(units.Time(at.World)), Alive: scratch.Len()}
	for _, b := range buckets() {
		r.Buckets = append(r.Buckets, budget.Slots{Name: b.name, Limit: b.systems})
	}
	for i := range s.systems {
		y := &s.systems[i]
		b := &r.Buckets[y.cue.bucket]
		b.Left = append(b.Left, geom.Clamp(float32((float64(y.end)-at.World)/float64(max(y.end-y.start, 1)))))
	}
	for _, b := range r.Buckets {
		slices.SortFunc(b.Left, func(x, y float32) int { return cmp.Compare(y, x) })
	}
	s.ledger.Read(r)
	for i, n := range r.Notices {
		if n == nil {
			continue
		}
		// A stop or a change of tier may have made room sooner than was foreseen, and a spawn may have taken it again.
		current := *n
		if refusal, refused := s.test(n.Cue, n.Reason); refused {
			current.Refusal = refusal
		} else {
			current.Open = true
		}
		r.Notices[i] = &current
	}
	return r
}
