package highlight

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/internal/units"
)

// sameMoment is how near a play must be to a better one to count as a part of it. One grenade may end four lives and
// the mission, and should not take all five places of a reel.
const sameMoment = units.Second

// Shape is how a reel is cut, in show time.
type Shape struct {
	Top           int
	Before, After units.Time
	From, To      units.Time // of the stretch that it may show
}

// Usual returns the game's Shape, for a show of some length.
func Usual(length units.Time) Shape {
	return Shape{Top: 5, Before: 4 * units.Second, After: 6 * units.Second, To: length}
}

// Cut is a stretch of a reel.
type Cut struct {
	From, To units.Time
	Ranked   []Ranked // those of the top plays that it shows, best first
}

// Ranked is one of the top plays. The best has the Rank 1.
type Ranked struct {
	Marker
	Rank int
}

// better orders markers by score, then by the length of their rows, and then by time.
func better(a, b Marker) int {
	return cmp.Or(cmp.Compare(b.Play.Score, a.Play.Score), cmp.Compare(b.Count, a.Count), cmp.Compare(a.Tick, b.Tick))
}

// partOf reports whether it is of the same moment as a better play, or an earlier stage of the same row.
func (m Marker) partOf(whole Marker) bool {
	return max(whole.Time-m.Time, m.Time-whole.Time) < sameMoment || (whole.Play.Count > 1 && m.row == whole.row)
}

// Rank returns the top plays, best first.
func (s Shape) Rank(markers []Marker) (top []Ranked) {
	for _, m := range slices.SortedStableFunc(slices.Values(markers), better) {
		if len(top) == s.Top || m.Play.Score == 0 {
			break
		}
		if s.From <= m.Time && m.Time <= s.To && !slices.ContainsFunc(top, func(r Ranked) bool { return m.partOf(r.Marker) }) {
			top = append(top, Ranked{m, len(top) + 1})
		}
	}
	return top
}

// Reel cuts round the top plays. Cuts that overlap or touch become one, so nothing is shown twice. They are in order of their best plays.
func (s Shape) Reel(markers []Marker) (cuts []Cut) {
	top := s.Rank(markers)
	slices.SortFunc(top, func(a, b Ranked) int { return cmp.Compare(a.Time, b.Time) })
	for _, r := range top {
		from, to := max(r.Time-s.Before, s.From), min(r.Time+s.After, s.To)
		if len(cuts) == 0 || from > cuts[len(cuts)-1].To {
			cuts = append(cuts, Cut{From: from})
		}
		last := &cuts[len(cuts)-1]
		last.To, last.Ranked = to, append(last.Ranked, r)
	}
	for _, c := range cuts {
		slices.SortFunc(c.Ranked, func(a, b Ranked) int { return cmp.Compare(a.Rank, b.Rank) })
	}
	slices.SortFunc(cuts, func(a, b Cut) int { return cmp.Compare(a.Ranked[0].Rank, b.Ranked[0].Rank) })
	return cuts
}

// A caption stays for captionLength, unless the cut ends first or more than atOnce would show.
const (
	captionLength = 3 * units.Second
	briefest      = 1500 * units.Millisecond
	atOnce        = 2
)

// Caption is a Marker's text, for a stretch of the source's show time.
type Caption struct {
	Marker
	From, To units.Time
}

// Captions chooses what a Cut has time to say, in order of time. Every top play is captioned. Then come mistakes, and then
// the rest by score, each only if it and those before it can all stay for the briefest time.
func (c Cut) Captions(markers []Marker) (chosen []Caption) {
	for _, r := range c.Ranked {
		chosen = c.with(chosen, r.Marker)
	}
	rest := slices.DeleteFunc(slices.Clone(markers), func(m Marker) bool { return m.Time < c.From || m.Time > c.To })
	slices.SortStableFunc(rest, better)
	for _, mistakes := range [...]bool{true, false} {
		for _, m := range rest {
			said := func(other Caption) bool { return (other.Play.Kind == Mistake) == mistakes && m.partOf(other.Marker) }
			if (m.Play.Kind == Mistake) != mistakes || slices.ContainsFunc(chosen, said) {
				continue
			}
			if more := c.with(chosen, m); !slices.ContainsFunc(more, func(each Caption) bool { return each.To-each.From < briefest }) {
				chosen = more
			}
		}
	}
	return chosen
}

// with returns a copy of some captions with one more. One at the very end comes early, so that it can be read.
func (c Cut) with(captions []Caption, m Marker) []Caption {
	all := append(slices.Clone(captions), Caption{Marker: m, From: max(min(m.Time, c.To-briefest), c.From)})
	slices.SortStableFunc(all, func(a, b Caption) int { return cmp.Compare(a.Time, b.Time) })
	for i := range all {
		if all[i].To = min(all[i].From+captionLength, c.To); i+atOnce < len(all) {
			all[i].To = min(all[i].To, all[i+atOnce].From)
		}
	}
	return all
}
