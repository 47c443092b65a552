package audio

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Snapshot is an entry of a pack's snapshots section: a balance of the buses, for a kind of moment.
type Snapshot struct {
	content.Entry
	Gains    map[string]units.Decibels `key:"gains,required" range:"-120dB..24dB" help:"The change to each bus, by its name. It adds to any ducks."`
	Priority int                       `key:"priority" default:"50" range:"0..100" help:"Of those asked for, the highest applies; of equals, the latest."`
	Fade     units.Time                `key:"fade" default:"500ms" range:"0s..7200s" help:"The show time that the mix takes to move to it, and back to no snapshot."`

	gains [busCount]units.Decibels
}

// Check implements yamldoc.Checker.
func (p *Snapshot) Check(d *yamldoc.Decoder) {
	for _, name := range slices.Sorted(maps.Keys(p.Gains)) {
		if b, ok := findBus(d, p.Where("gains"), name); ok {
			p.gains[b] = p.Gains[name]
		}
	}
}

func (p *Snapshot) describe() string {
	var changes []string
	for b, name := range busNames() {
		if p.gains[b] != 0 {
			changes = append(changes, fmt.Sprintf("%s %+.3g dB", name, p.gains[b]))
		}
	}
	return cmp.Or(strings.Join(changes, ", "), "every bus at 0 dB")
}

// snapshotFade is the mix on its way from wherever it was to a snapshot, or to none.
type snapshotFade struct {
	from     [busCount]units.Decibels
	was, to  *Snapshot
	progress ramp
}

func (f *snapshotFade) id() string {
	if f.to == nil {
		return trace.None
	}
	return f.to.ID
}

func (f *snapshotFade) gains(t units.Time) (gains [busCount]units.Decibels) {
	if f.to != nil {
		gains = f.to.gains
	}
	left := units.Decibels(1 - f.progress.at(t))
	for b, from := range f.from {
		gains[b] += (from - gains[b]) * left
	}
	return gains
}

// Snapshot claims a snapshot.
func (s *State) Snapshot(now Now, c Claim) {
	if p := s.library.snapshots.Get(c.ID); p != nil {
		s.claim(now, c, hold{snapshot: p}, nil)
	}
}

func (s *State) settleSnapshot(now Now) {
	var top hold
	if state := s.score.state; state != nil {
		top = hold{snapshot: s.library.snapshots.Get(state.Snapshot), source: state.Where("snapshot")}
	}
	for _, h := range s.holds {
		if h.snapshot != nil && (top.snapshot == nil || h.snapshot.Priority >= top.snapshot.Priority) {
			top = h
		}
	}
	was, next := s.snapshot.to, top.snapshot
	if was == next {
		return
	}
	t, length := now.time(), cmp.Or(next, was).Fade
	s.snapshot = snapshotFade{s.snapshot.gains(t), was, next, ramp{t, length, 0, 1}.smooth()}
	if was != nil {
		now.verdict(trace.Entry{Event: "snapshot", ID: was.ID, Source: was.Where("")}, "stopped",
			fmt.Sprintf("the mix moves to the snapshot %s over %v", s.snapshot.id(), length))
	}
	if next != nil {
		now.verdict(trace.Entry{Event: "snapshot", ID: next.ID, Source: top.source}, "started",
			fmt.Sprintf("%s over %v, at priority %d", next.describe(), length, next.Priority))
	}
}
