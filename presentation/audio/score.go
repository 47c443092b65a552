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

// MusicState is an entry of a pack's states section: a pitch of the action, which a score answers with layers.
type MusicState struct {
	content.Entry
	Priority int         `key:"priority,required" range:"0..100" help:"Of those that hold, the highest applies; of equals, the latest."`
	Always   bool        `key:"always" default:"false" help:"Whether it holds with nothing to trip it."`
	Hold     *units.Time `key:"hold" range:"0s..7200s" help:"The show time that it holds after it was last tripped; until it is ended, if left out."`
	Snapshot string      `key:"snapshot" ref:"snapshots" help:"The snapshot that goes with it."`
	Rise     string      `key:"rise" oneof:"now|beat|bar" default:"beat" help:"What the music waits for, coming to it from a lower state."`
	Fall     string      `key:"fall" oneof:"now|beat|bar" default:"bar" help:"What it waits for, coming from a higher one."`
}

// score is music that follows the action. The zero score is none.
type score struct {
	music  *Music
	name   string
	source yamldoc.Pos
	state  *MusicState // the highest that holds
	played *MusicState // the highest of those that the music has layers for
	fresh  bool        // not settled yet
}

func (c *score) stateID() string {
	if c.state == nil {
		return trace.None
	}
	return c.state.ID
}

// Score starts the music in id, and has its layers and the snapshot follow the music states. name is for Release.
func (s *State) Score(now Now, id, name string, source yamldoc.Pos) {
	music := s.library.music.Get(id)
	if music == nil {
		now.verdict(musicEntry(id, nil, source), "unknown_music", "no pack defines this music")
		return
	}
	s.endScore(now, source, "gives way to "+id)
	s.score = score{music: music, name: name, source: source, fresh: true}
	why, used := fmt.Sprintf("follows the action through %d states", len(music.States)), slices.Concat(slices.Collect(maps.Values(music.States))...)
	if idle := slices.DeleteFunc(slices.Clone(music.names), func(name string) bool { return slices.Contains(used, name) }); len(idle) > 0 {
		why += ", none of which plays " + strings.Join(idle, " or ")
	}
	now.verdict(trace.Entry{Event: "score", ID: id, Source: source}, "started", why)
}

func (s *State) endScore(now Now, source yamldoc.Pos, why string) {
	if music := s.score.music; music != nil {
		s.score = score{}
		now.verdict(trace.Entry{Event: "score", ID: music.ID, Source: source}, "stopped", why)
	}
}

// Trip claims a music state. It is remembered with no score too, for one that starts in the thick of things.
func (s *State) Trip(now Now, c Claim) {
	if state := s.library.states.Get(c.ID); state != nil {
		s.claim(now, c, hold{state: state}, state.Hold)
	}
}

// Calm lets go of a music state, but for the claims on it that have a name.
func (s *State) Calm(id string) {
	s.holds = slices.DeleteFunc(s.holds, func(h hold) bool { return h.state != nil && h.state.ID == id && h.name == "" })
}

// highest returns the hold on the highest state, and the highest state that the score's music has layers for.
func (s *State) highest() (top hold, played *MusicState) {
	offer := func(h hold) {
		if top.state == nil || h.state.Priority >= top.state.Priority {
			top = h
		}
		if _, has := s.score.music.States[h.state.ID]; has && (played == nil || h.state.Priority >= played.Priority) {
			played = h.state
		}
	}
	for _, id := range s.library.states.IDs {
		if state := s.library.states.Get(id); state.Always {
			offer(hold{state: state, source: s.score.source, until: units.Never})
		}
	}
	for _, h := range s.holds {
		if h.state != nil {
			offer(h)
		}
	}
	return top, played
}

func (s *State) settleScore(now Now) {
	was := s.score
	if was.music == nil {
		return
	}
	top, played := s.highest()
	s.score.state, s.score.played, s.score.fresh = top.state, played, false
	if top.state != was.state && top.state != nil {
		now.verdict(trace.Entry{Event: "state", ID: top.state.ID, Source: top.source}, "started", top.explain(was.state, now.time()))
	}
	if played != was.played || was.fresh {
		r := MusicRequest{ID: was.music.ID, Source: cmp.Or(top.source, was.source)}
		if played != nil {
			if r.Layers, r.Sync = was.music.States[played.ID], played.Fall; played.outranks(was.played) {
				r.Sync = played.Rise
			}
		}
		s.conduct(now, r)
	}
	if state := top.state; state != was.state && state != nil && !was.fresh && state.outranks(was.state) {
		s.announce(now, state, top.source)
	}
}

// announce plays the stinger that is named after a state, unless one that marks an event has the moment.
func (s *State) announce(now Now, state *MusicState, source yamldoc.Pos) {
	marksEvent := func(g sting) bool { return g.end() > now.time() && s.library.states.Get(g.name) == nil }
	if s.ScoreHas(state.ID) && !slices.ContainsFunc(s.stings, marksEvent) {
		s.Stinger(now, state.ID, source)
	}
}

func (m *MusicState) outranks(other *MusicState) bool {
	return other == nil || m.Priority >= other.Priority
}

// explain says why the hold's state has taken over from another.
func (h hold) explain(was *MusicState, t units.Time) string {
	why := fmt.Sprintf("its priority of %d is the highest that holds", h.state.Priority)
	switch {
	case !h.state.outranks(was):
		why = fmt.Sprintf("%s is over, and %s", was.ID, why)
	case h.cause != "":
		why = fmt.Sprintf("tripped by %s; %s", h.cause, why)
	}
	if h.until != units.Never {
		why += fmt.Sprintf(", for %v unless it is tripped again", h.until-t)
	}
	return why
}
