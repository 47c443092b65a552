package budget

import (
	"slices"

	"github.com/v4preview/v4preview/internal/units"
)

const (
	// Span is how far back a Ledger remembers.
	Span = 10 * units.Second

	// Stay is how long a refusal is marked.
	Stay = 2500 * units.Millisecond

	// MaxNotices is how many limits are reported at once. One more takes the place of the stalest.
	MaxNotices = 6

	maxSpots = 32          // of a Notice; one more takes the place of the stalest
	onePlace = units.Metre // refusals nearer than this share a Spot
)

// Refused says that the gate refused something in a tick.
type Refused struct {
	At     units.Time
	Reason Reason
}

// Notice is a run of refusals by one limit. It never changes.
// All cooldowns count as one limit: a battle meets them by the hundred, and they would crowd out the caps.
type Notice struct {
	Refusal     // the latest
	First, Last units.Time
	Count       int
	Cues        []Holder // each one's part of Count, the greatest first
	Spots       []Spot   // oldest first
	Open        bool     // in a Reading: the limit would now let the cue in
}

// Spot is where some of a Notice's effects would have appeared.
type Spot struct {
	Pos   units.Vec
	Last  units.Time
	Count int
}

// Ledger is the gate's recent past. A copy is independent, and shares all that it holds.
type Ledger struct {
	loads    chain[Load]
	refused  chain[Refused]
	notices  [MaxNotices]*Notice // each keeps its index for as long as it shows
	Refusals int                 // since the start
}

// Note records the load at the end of a tick.
func (l *Ledger) Note(load Load) {
	if last := l.loads.recent; last != nil {
		was := last.item
		if was.Since = load.Since; was == load {
			return
		}
	}
	l.loads.add(load.Since, load)
}

// Refuse records a refusal, and where the effect would have been.
func (l *Ledger) Refuse(now units.Time, pos units.Vec, r Refusal) {
	l.Refusals++
	i, n := l.noticeFor(now, &r)
	if n.Count == 0 || n.Last != now {
		l.refused.add(now, Refused{now, r.Reason})
	}
	n.Cues = tallied(n.Cues, r.Cue)
	n.Refusal, n.Last, n.Count = r, now, n.Count+1
	n.Spots = slices.DeleteFunc(slices.Clone(n.Spots), func(s Spot) bool { return now >= s.Last+Stay })
	if near := slices.IndexFunc(n.Spots, func(s Spot) bool { return s.Pos.Sub(pos).Length() < onePlace }); near >= 0 {
		n.Spots[near].Last = now
		n.Spots[near].Count++
	} else {
		if len(n.Spots) == maxSpots {
			stalest := slices.Index(n.Spots, slices.MinFunc(n.Spots, func(a, b Spot) int { return int(a.Last - b.Last) }))
			n.Spots = slices.Delete(n.Spots, stalest, stalest+1)
		}
		n.Spots = append(n.Spots, Spot{pos, now, 1})
	}
	l.notices[i] = &n
}

// noticeFor returns the notice that a refusal joins, or a new one in the first free place, or else in the stalest's.
func (l *Ledger) noticeFor(now units.Time, r *Refusal) (index int, n Notice) {
	free, stalest := -1, -1
	for i, n := range slices.Backward(l.notices[:]) {
		switch {
		case n == nil || now >= n.Last+Stay:
			free = i
		case n.Reason == r.Reason && (n.Of == r.Of || r.Reason >= Systems || r.Reason == Cooldown): // a run outlasts a change of tier
			return i, *n
		case stalest < 0 || n.Last < l.notices[stalest].Last:
			stalest = i
		}
	}
	if free < 0 {
		free = stalest
	}
	return free, Notice{First: now}
}

// Read fills in a Reading's History, Refused and Notices, as of its Now.
func (l *Ledger) Read(r *Reading) {
	from := units.Time(r.Now) - Span
	r.History, r.Refused = l.loads.since(from), l.refused.since(from)
	if len(r.Refused) > 0 && r.Refused[0].At <= from {
		r.Refused = r.Refused[1:]
	}
	for i, n := range l.notices {
		if n != nil && r.Now < float64(n.Last+Stay) {
			r.Notices[i] = n
		}
	}
}

// chain is a list that only grows at its head, so copies share it. It is kept in two parts, and the older is let go
// whenever the newer covers a Span.
type chain[T any] struct {
	recent, older *link[T]
	begun         units.Time // of recent
}

type link[T any] struct {
	at     units.Time
	item   T
	before *link[T]
}

func (c *chain[T]) add(at units.Time, item T) {
	if c.recent == nil || at-c.begun > Span {
		c.recent, c.older, c.begun = nil, c.recent, at
	}
	c.recent = &link[T]{at, item, c.recent}
}

// since returns, oldest first, the items after a time and the last one that is not.
func (c *chain[T]) since(from units.Time) (items []T) {
	reached := false
	for _, l := range [...]*link[T]{c.recent, c.older} {
		for ; l != nil && !reached; l = l.before {
			items, reached = append(items, l.item), l.at <= from
		}
	}
	slices.Reverse(items)
	return items
}
