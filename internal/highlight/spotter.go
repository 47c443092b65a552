package highlight

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// Marker is a play that was made.
type Marker struct {
	Play  *Play
	Tick  units.Tick
	Time  units.Time // show time
	Actor string     // whose play it was
	Count int        // how many of them that actor has made in a row
	Text  string

	row int // the one that its event added to, of a play with a count; else 0
}

// Entry returns it as a line of a log.
func (m Marker) Entry() trace.Entry {
	why := m.Text
	if m.Play.Score > 0 {
		why = fmt.Sprintf("%s, which scores %d", strings.TrimSuffix(why, "."), m.Play.Score)
	}
	return trace.Entry{
		Tick: m.Tick, Time: m.Time, Event: "highlight", Actor: m.Actor, ID: m.Play.ID, Result: string(m.Play.Kind), Why: why, Source: m.Play.Where(""),
		Extra: []trace.Field{{Name: "score", Value: trace.Int(m.Play.Score)}, {Name: "text", Value: trace.Text(m.Text)}},
	}
}

// Spotter watches one run of a scene for plays.
type Spotter struct {
	plays  Plays
	rows   map[streak]row
	begun  int                // rows so far
	wounds map[string][]wound // by who dealt them: the latest to each victim
	task   string             // the objective's text as the last tick ended
}

type streak struct {
	play  *Play
	actor string
}

type row struct {
	id, count int
	last      units.Tick
}

type wound struct {
	victim string
	at     units.Tick
}

// Spotter returns one for a run that has not begun.
func (p Plays) Spotter() *Spotter {
	return &Spotter{plays: p, rows: map[streak]row{}, wounds: map[string][]wound{}}
}

// Append must be given every tick in turn, with its show time. It appends a Marker for each of the tick's events that
// is a play. Of several plays that one event fits, the highest score wins, and then the last in the pack.
func (s *Spotter) Append(markers []Marker, w *engine.World, now units.Time) []Marker {
	for i := range w.Events {
		e := &w.Events[i]
		if e.Event == "hit" {
			others := slices.DeleteFunc(s.wounds[e.Actor], func(old wound) bool { return old.victim == e.Target })
			s.wounds[e.Actor] = append(others, wound{e.Target, w.Tick})
		}
		var best *sighting
		row := 0
		for _, p := range s.plays[e.Event] {
			seen := s.judge(p, w, e)
			if seen == nil {
				continue
			}
			if s.extend(seen); p.Count > 1 {
				row = seen.id
			}
			if seen.count >= p.Count && (!p.Team || seen.count%p.Count == 0) && (best == nil || p.Score >= best.play.Score) {
				best = seen
			}
		}
		if best != nil {
			// A script often sets the next objective in the tick in which one is done.
			if best.task = w.Objective.Text; slices.ContainsFunc(w.Events[i+1:], setsObjective) {
				best.task = cmp.Or(s.task, best.task)
			}
			markers = append(markers, Marker{best.play, w.Tick, now, best.who.ID, best.count, best.play.text.filled(best.fill), row})
		}
	}
	s.task = w.Objective.Text
	return markers
}

func setsObjective(e trace.Entry) bool { return e.Event == "objective" && e.Result == "set" }

// sighting is an event that fits a play.
type sighting struct {
	play              *Play
	world             *engine.World
	event             *trace.Entry
	who, whom, friend *engine.Actor
	task              string // the objective's text at the time
	row
}

// judge returns nil unless the event fits the play, its count apart.
func (s *Spotter) judge(p *Play, w *engine.World, e *trace.Entry) *sighting {
	player := w.Player()
	if player == nil || !p.when.Matches(e) {
		return nil
	}
	seen := &sighting{play: p, world: w, event: e, who: player, whom: w.Actor(e.Get(p.Whom).Text)}
	if p.Who != "player" {
		seen.who = w.Actor(e.Get(p.Who).Text)
	}
	if seen.who == nil || seen.who.Team != player.Team || (p.Side != "ours" && (seen.who == player) != (p.Side == "player")) || !seen.opposed() || !seen.pressed() {
		return nil
	}
	if p.Rescue > 0 {
		if seen.friend = s.rescued(seen); seen.friend == nil {
			return nil
		}
	}
	return seen
}

// extend adds a sighting to its row, or begins one.
func (s *Spotter) extend(seen *sighting) {
	key, now := streak{play: seen.play}, seen.world.Tick
	if !seen.play.Team {
		key.actor = seen.who.ID
	}
	r := s.rows[key]
	if r.count == 0 || now-r.last > seen.play.Within.Ticks() {
		s.begun++
		r = row{id: s.begun}
	}
	r.count, r.last = r.count+1, now
	s.rows[key], seen.row = r, r
}

// opposed reports whether the other party is what the play asks for.
func (s *sighting) opposed() bool {
	against := s.play.Against
	switch {
	case s.whom == nil:
		return s.play.Whom == ""
	case against == "":
		return true
	case s.whom.Team == s.who.Team:
		return against == "friend" && s.whom != s.who
	}
	return against == "enemy" || (against == "boss" && s.whom.Boss) || (against == "structure" && s.whom.Kind.Structure())
}

// pressed reports whether who is in the straits that the play asks for.
func (s *sighting) pressed() bool {
	if below := s.play.Below; below > 0 && (!s.who.Alive() || float64(s.who.Health) >= below*float64(s.who.Kind.Health)) {
		return false
	}
	if !s.play.Alone {
		return true
	}
	fallen := 0
	for i := range s.world.Actors {
		if a := &s.world.Actors[i]; a != s.who && a.Team == s.who.Team {
			if a.Alive() {
				return false
			}
			fallen++
		}
	}
	return fallen > 0 && s.who.Alive()
}

// rescued returns the living friend that the other party hurt last, if that was lately enough.
func (s *Spotter) rescued(seen *sighting) *engine.Actor {
	for _, hurt := range slices.Backward(s.wounds[seen.whom.ID]) {
		if seen.world.Tick-hurt.at > seen.play.Rescue.Ticks() {
			break
		}
		if a := seen.world.Actor(hurt.victim); a != nil && a != seen.who && a.Team == seen.who.Team && a.Alive() {
			return a
		}
	}
	return nil
}

func (s *sighting) fill(blank string) string {
	switch blank {
	case "who":
		return nameOf(s.who)
	case "whom":
		return nameOf(s.whom)
	case "friend":
		return nameOf(s.friend)
	case "actor", "target", "by":
		return nameOf(s.world.Actor(s.event.Get(blank).Text))
	case "health":
		return strconv.Itoa(s.who.Health)
	case "count":
		return strconv.Itoa(s.count)
	case "frames":
		return prose.Count(int(s.event.Get(blank).Number), "frame")
	case "objective":
		return s.task
	}
	return s.event.Get(blank).String()
}
