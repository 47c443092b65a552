package audio

import (
	"slices"

	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/audio/internal/mixer"
	"github.com/v4preview/v4preview/presentation/cinema"
)

// Stage shows the world as it is at the current tick.
type Stage interface {
	// Listener returns where the ears are. Facing +x, the right ear is toward +y.
	Listener() (pos units.Vec, facing units.Angle)
	// Locate returns where an actor is, or false if there is no such actor now.
	Locate(actor string) (units.Vec, bool)
	// Occlusion returns how much the walls between two points block, from 0 to 1.
	Occlusion(from, to units.Vec) float64
}

// Now is the tick being decided.
type Now struct {
	Tick  units.Tick
	Clock cinema.Clock
	Log   func(trace.Entry) // takes each verdict, and fills in its Tick and Time
}

// time returns the show time of the tick.
func (n Now) time() units.Time { return n.Clock.ShowTime(n.Tick.Time()) }

// State is all that has been decided about a show's sound. Copy it with Clone.
//
// Each tick, call Expire; then make any requests; then Settle.
type State struct {
	library   *Library
	settings  *Settings
	tick      units.Tick   // the last one settled
	clock     cinema.Clock // as it was then
	voices    []voice      // oldest first
	begun     int          // how many there have been
	said      []said       // sorted by id
	rests     []rest
	envelopes []envelope // in the order of the library's ducks
	stacks    []stack    // the one asked for last comes last
	takes     takes
	playing   *Music // nil once stopped, though stacks may still be fading
	stings    []sting
	score     score
	holds     []hold
	snapshot  snapshotFade
	motors    []motor
	muted     [busCount]bool
	hushedBy  string // what barks that yield are refused for, if anything

	budget  int  // how many voices may sound
	crowded bool // a voice may be silenced
	reverb  string
	room    *mixer.Room // nil on a dry stage
}

// NewState returns the silence before a show's first tick.
func NewState(l *Library, settings Settings) State {
	s := State{library: l, settings: &settings, budget: settings.budget(), envelopes: make([]envelope, len(l.ducks))}
	for b, name := range busNames() {
		s.muted[b] = l.buses[b].Muted || slices.Contains(settings.Mute, name)
	}
	return s
}

// Clone returns a copy that shares nothing changeable with s.
func (s *State) Clone() (c State) {
	s.CloneInto(&c)
	return c
}

// CloneInto is Clone in the memory of a State that is no longer needed.
func (s *State) CloneInto(c *State) {
	old := *c
	*c = *s
	c.voices, c.said, c.rests = refill(old.voices, s.voices), refill(old.said, s.said), refill(old.rests, s.rests)
	c.envelopes, c.stacks = refill(old.envelopes, s.envelopes), refill(old.stacks, s.stacks)
	c.stings, c.holds, c.motors = refill(old.stings, s.stings), refill(old.holds, s.holds), refill(old.motors, s.motors)
}

func refill[T any](room, with []T) []T { return append(room[:0], with...) }

// Expire begins a tick: it drops what has ended, and logs the sounds and ducks among that.
func (s *State) Expire(now Now) {
	t := now.time()
	s.holdVoices(now)
	s.expireVoices(now)
	s.expireDucks(now)
	s.rests = slices.DeleteFunc(s.rests, func(r rest) bool { return t >= r.until })
	s.stacks = slices.DeleteFunc(s.stacks, func(k stack) bool { return t >= k.end })
	s.stings = slices.DeleteFunc(s.stings, func(g sting) bool { return t >= max(g.end(), g.start+g.Cooldown) })
	s.holds = slices.DeleteFunc(s.holds, func(h hold) bool { return t >= h.until })
}

// Settle ends a tick: it works out the gains and ducks that hold until the next one.
// The clock must include any slow motion begun in this tick.
func (s *State) Settle(now Now, stage Stage) {
	s.settleScore(now)
	s.settleSnapshot(now)
	s.timeVoices(now)
	s.settleMotors(now, stage)
	s.placeVoices(now, stage)
	s.seatVoices(now)
	s.settleDucks(now)
	s.duckPeers(now)
	s.tick, s.clock = now.Tick, now.Clock
}
