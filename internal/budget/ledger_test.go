package budget

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/v4preview/v4preview/internal/units"
)

func read(l *Ledger, now units.Time) *Reading {
	r := &Reading{Now: float64(now)}
	l.Read(r)
	return r
}

func TestTheHistoryCoversItsSpanAndKeepsLittleMore(t *testing.T) {
	var l Ledger
	for second := range 100 {
		now := units.Time(second) * units.Second
		l.Note(Load{Since: now, Running: second / 2}) // which changes every 2 s
		history := read(&l, now).History
		if from := max(now-Span, 0); history[0].Since > from || history[0].Since <= from-2*units.Second || history[len(history)-1].Running != second/2 {
			t.Fatalf("at %v the history is %v", now, history)
		}
		if kept := len(l.loads.since(-1)); kept > 12 {
			t.Fatalf("at %v it holds on to %d loads", now, kept)
		}
	}
}

func TestACopyOfALedgerIsIndependent(t *testing.T) {
	var l Ledger
	full := Refusal{Cue: "a", Reason: Bucket, Of: "hero"}
	l.Note(Load{Running: 1})
	l.Refuse(0, units.Vec{}, full)
	kept := l
	l.Note(Load{Since: 5, Running: 2})
	l.Refuse(5, units.Vec{}, full)
	if r := read(&kept, 9); len(r.History) != 1 || len(r.Refused) != 1 || r.Notices[0].Count != 1 || r.Notices[0].Spots[0].Count != 1 {
		t.Errorf("the copy has %+v and %+v", r, r.Notices[0])
	}
}

func TestRefusalsAreGroupedByLimitAndByPlace(t *testing.T) {
	var l Ledger
	for _, r := range []struct {
		cue string
		x   units.MM
	}{{"a", 0}, {"a", 999}, {"b", 1000}} {
		l.Refuse(0, units.Vec{X: r.x}, Refusal{Cue: r.cue, Reason: Bucket, Of: "hero"})
	}
	want := &Notice{Refusal: Refusal{Cue: "b", Reason: Bucket, Of: "hero"}, Count: 3, Cues: []Holder{{"a", 2, 2}, {"b", 1, 1}}, Spots: []Spot{{Count: 2}, {Pos: units.Vec{X: 1000}, Count: 1}}}
	if r := read(&l, 0); !cmp.Equal(r.Notices, [MaxNotices]*Notice{want}) || len(r.Refused) != 1 {
		t.Errorf("%d ticks; %s", len(r.Refused), cmp.Diff(want, r.Notices[0]))
	}

	// Five more limits fill the places, and a sixth takes the stalest's. None of the rest moves.
	for i, cue := range []string{"c", "d", "e", "f", "g", "h"} {
		l.Refuse(units.Time(i+1), units.Vec{}, Refusal{Cue: cue, Reason: MaxActive, Of: cue})
	}
	var got []string
	for _, n := range read(&l, 9).Notices {
		got = append(got, n.Cue)
	}
	if !slices.Equal(got, []string{"h", "c", "d", "e", "f", "g"}) {
		t.Errorf("the notices are of %v", got)
	}
}
