package particle

import (
	"math"
	"sort"

	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/presentation/internal/lanes"
)

// counting is 0, 1, 2 and so on.
var counting = func() (all [2 * lanes.Width]float32) {
	for i := range all {
		all[i] = float32(i)
	}
	return all
}()

// slots walks through an emitter's. A slot is used once in each period, and no life is longer than that. They are in the
// order of their births, so those that have come round again in this period are before those that have not.
type slots struct {
	*Emitter
	seed        seed.Seed
	count, next int
	cycle, end  int // the period that the slots from next up to end were last used in
}

// cohort is neighbouring slots that were last used in the same period, a lane to each. It lies within one block of
// lanes.Width slots.
type cohort struct {
	*Emitter
	luck
	pool        *lanes.Pool // its rows have the cohort's length
	slot, among int         // its first, and how many the emitter has
	single      bool        // every lane is its first particle
	alive       lanes.Mask
	age, life   lanes.Row // seconds
	spent       lanes.Row // the share of the life
}

// born sets the seconds into a period at which the slots from one on are used.
func (s *slots) born(dst lanes.Row, y *System, from int) lanes.Row {
	gap, first := s.Over*y.Period/float32(s.count), from%lanes.Width
	dst.Line(counting[first:], gap, s.Delay*y.Period+float32(from-first)*gap)
	if y.Step > 0 {
		dst.Line(dst.Floor(dst.Line(dst, 1/y.Step, 1e-4)), y.Step, 0)
	}
	return dst
}

// cycleOf returns the period that a slot was last used in, or -1 if it has not been.
func (s *slots) cycleOf(y *System, slot int) int {
	switch born := s.born(make(lanes.Row, 1), y, slot)[0]; {
	case y.Age < born:
		return -1
	case y.Period >= y.Ends || y.Stains:
		return 0
	default:
		return int((y.Age - born) / y.Period)
	}
}

// take returns the next cohort. It empties the pool for it.
func (s *slots) take(y *System, pool *lanes.Pool) cohort {
	from := s.next
	if from == s.end {
		if s.cycle, s.end = s.cycleOf(y, from), s.count; s.cycle >= 0 && s.cycleOf(y, s.count-1) != s.cycle {
			s.end = from + sort.Search(s.count-from, func(i int) bool { return s.cycleOf(y, from+i) != s.cycle })
		}
	}
	if s.cycle < 0 {
		s.next = s.count
		return cohort{}
	}
	block := from / lanes.Width
	s.next = min(s.end, (block+1)*lanes.Width)
	pool.Release(lanes.Mark{})
	pool.Fit(s.next - from)
	c := cohort{Emitter: s.Emitter, luck: luck{s.seed.With(block).With(s.cycle), from % lanes.Width}, pool: pool, slot: from, among: s.count}
	born := s.born(pool.Row(), y, from)
	if s.cycle > 0 {
		born.Line(born, 1, float32(s.cycle)*y.Period)
	}
	c.age, c.life, c.spent = pool.Row(), pool.Row(), pool.Row()
	ageing := lanes.Ageing{
		Age: c.age, Life: c.life, Spent: c.spent, Born: born, Luck: c.draw(drawLife), Now: y.Age, Closes: y.Closes,
		Shortest: s.Life[0] * y.Period, Longest: s.Life[1] * y.Period, Stay: float32(s.Stay.Seconds()), Cut: y.Ends, Limit: math.MaxFloat32,
	}
	if y.Period < y.Ends { // one that repeats bears none that would be cut short
		ageing.Cut, ageing.Limit = math.MaxFloat32, y.Ends*(1+1e-6)
	}
	c.alive = ageing.Run()
	c.alive.Keep(lanes.First(s.next - from))
	if s.Rate > 0 && y.Envelope.Release > 0 {
		c.thin(y, born, s.cycle)
	}
	return c
}

// thin leaves out as many as the envelope asks, at the times of their births. Stepping by the golden ratio does that evenly.
func (c *cohort) thin(y *System, born lanes.Row, cycle int) {
	turn, lives, spare := c.pool.Row(), c.pool.Row(), c.pool.Row()
	_, start := math.Modf(float64(cycle*c.among+c.slot-c.first)*math.Phi + 0.5)
	turn.Sub(turn, spare.Floor(turn.Line(counting[c.first:], math.Phi-1, float32(start))))
	lives.Sub(lives, spare.Floor(lives.Line(born, 1/y.Life, 0)))
	attack, release := y.Envelope.Attack, y.Envelope.Release
	c.alive.Drop(lives.Below(spare.Line(turn, attack, 0)))
	c.alive.Keep(lives.Below(spare.Between(turn, release, attack)))
}
