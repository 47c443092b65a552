package audio

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Claim asks for a music state or a snapshot. Of all that are claimed, the one of the highest priority applies.
type Claim struct {
	ID     string
	For    *units.Time // show time; nil for a state's own hold, or else until it is let go
	Name   string      // what Release knows it by
	Cause  string      // the event behind it, for the log
	Source yamldoc.Pos
}

// hold is a Claim in force, on a state or on a snapshot.
type hold struct {
	state    *MusicState
	snapshot *Snapshot
	name     string
	cause    string
	source   yamldoc.Pos
	until    units.Time
}

// claim adds a hold, or prolongs the one that has the same subject and name.
func (s *State) claim(now Now, c Claim, h hold, usual *units.Time) {
	h.name, h.cause, h.source, h.until = c.Name, c.Cause, c.Source, units.Never
	if length := cmp.Or(c.For, usual); length != nil {
		h.until = now.time() + *length
	}
	i := slices.IndexFunc(s.holds, func(o hold) bool { return o.state == h.state && o.snapshot == h.snapshot && o.name == h.name })
	switch {
	case h.until == now.time():
	case i < 0:
		s.holds = append(s.holds, h)
	case h.until > s.holds[i].until:
		s.holds[i] = h
	}
}

// Release ends the states, snapshots, engines and score that were started under a name, and returns how many there were.
func (s *State) Release(now Now, name string, fade units.Time, source yamldoc.Pos) int {
	before := len(s.holds)
	s.holds = slices.DeleteFunc(s.holds, func(h hold) bool { return h.name == name })
	count := before - len(s.holds) + s.stopMotors(now, fade, source, "stopped as "+name, func(m motor) bool { return m.name == name })
	if music := s.score.music; music != nil && s.score.name == name {
		s.Music(now, MusicRequest{ID: music.ID, Fade: &fade, Source: source})
		count++
	}
	return count
}
