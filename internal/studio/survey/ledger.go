package survey

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/internal/trace"
)

// mostEntries holds a Survey to about 40 MB.
const mostEntries = 200_000

// ledger gathers entries. When it is full it keeps only every second of the commonest kinds, then every fourth, and so on:
// what is rare is never lost, and no part of the scene is left blank.
type ledger struct {
	most    int
	records []*record
	tallies map[kind]*tally
	omitted int
}

type kind struct {
	about
	result string
	line   int // of a step
}

type tally struct{ seen, kept, stride int }

type record struct {
	trace.Entry
	spans []*Span
	tally *tally
	nth   int // of its kind, from 0
}

func newLedger(most int) *ledger { return &ledger{most: most, tallies: map[kind]*tally{}} }

// add returns the record of an entry, or nil if it is left out.
func (l *ledger) add(e *trace.Entry) *record {
	if len(l.records) >= l.most {
		l.thin()
	}
	k := kind{about: about{e.Event, e.ID}, result: e.Result}
	if e.Event == "step" {
		k.line = e.Source.Line
	}
	t := l.tallies[k]
	if t == nil {
		t = &tally{stride: 1}
		l.tallies[k] = t
	}
	nth := t.seen
	if t.seen++; nth%t.stride != 0 {
		l.omitted++
		return nil
	}
	t.kept++
	l.records = append(l.records, &record{Entry: *e, tally: t, nth: nth})
	return l.records[len(l.records)-1]
}

// thin frees a quarter of the room. If that would lose the only one of a kind it makes more instead, which the limit
// on a file's size bounds.
func (l *ledger) thin() {
	for kept := len(l.records); kept > l.most*3/4; {
		commonest := 0
		for _, t := range l.tallies {
			commonest = max(commonest, t.kept)
		}
		if commonest == 1 {
			l.most = kept * 3 / 2
			break
		}
		for _, t := range l.tallies {
			if t.kept > commonest/2 {
				kept, t.kept, t.stride = kept-t.kept/2, t.kept-t.kept/2, t.stride*2
			}
		}
	}
	l.omitted += len(l.records)
	l.records = slices.DeleteFunc(l.records, func(r *record) bool { return r.nth%r.tally.stride != 0 })
	l.omitted -= len(l.records)
}

// publish gives a Survey its Entries and Spans.
func (l *ledger) publish(s *Survey) {
	slices.SortStableFunc(l.records, func(a, b *record) int { return cmp.Compare(a.Tick, b.Tick) })
	s.Entries, s.Omitted = make([]trace.Entry, len(l.records)), l.omitted
	for i, r := range l.records {
		s.Entries[i] = r.Entry
		for _, span := range r.spans {
			span.Entry = &s.Entries[i]
			s.Spans = append(s.Spans, *span)
		}
	}
}
