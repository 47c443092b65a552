package audio

import (
	"fmt"

	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// envelope is the course of one duck: down from start, held, and back up from letGo.
type envelope struct {
	active       bool
	start, letGo units.Time
	from         float64 // the depth at start, above 0 if it was tripped again during a release
}

// depth returns the share of the rule's decibels that applies at a show time.
func (e *envelope) depth(rule *Duck, t units.Time) float64 {
	if !e.active {
		return 0
	}
	down := e.from + float64(min(t, e.letGo)-e.start)/float64(max(rule.Attack, shortestRamp))
	return clampUnit(min(down, 1) - float64(max(t-e.letGo, 0))/float64(max(rule.Release, shortestRamp)))
}

// ducking returns how far the ducks lower each bus at a show time.
func (s *State) ducking(t units.Time) (gains [busCount]units.Decibels) {
	for i, rule := range s.library.ducks {
		gains[rule.bus] += rule.Gain * units.Decibels(s.envelopes[i].depth(rule, t))
	}
	return gains
}

// trigger is what sounds on a bus for the longest.
type trigger struct {
	id     string
	end    units.Time
	source yamldoc.Pos
}

func (g *trigger) offer(id string, end units.Time, source yamldoc.Pos) {
	if end > g.end {
		*g = trigger{id, end, source}
	}
}

func (s *State) settleDucks(now Now) {
	t := now.time()
	var sounding, critical [busCount]trigger
	for i := range s.voices {
		v := &s.voices[i]
		sounding[v.bus].offer(v.id, v.end, v.source)
		if v.bark != nil && v.bark.Critical {
			critical[v.bus].offer(v.id, v.end, v.source)
		}
	}
	for _, k := range s.stacks {
		sounding[musicBus].offer(k.music.ID, k.end, k.source)
	}
	for i, rule := range s.library.ducks {
		by := sounding[rule.under]
		if rule.Critical {
			by = critical[rule.under]
		}
		if by.end > t {
			s.envelopes[i].trip(now, rule, by)
		}
	}
}

func (e *envelope) trip(now Now, rule *Duck, by trigger) {
	if !e.active {
		now.verdict(rule.logEntry(by.source), "started", fmt.Sprintf("%s on the %s bus lowers %s by %.3g dB over %v",
			by.id, rule.Under, rule.Bus, -rule.Gain, rule.Attack))
	}
	if t := now.time(); !e.active || t > e.letGo {
		*e = envelope{active: true, start: t, from: e.depth(rule, t)}
	}
	e.letGo = by.end + rule.Hold
}

func (s *State) expireDucks(now Now) {
	t := now.time()
	for i, rule := range s.library.ducks {
		if e := &s.envelopes[i]; e.active && t > e.letGo && e.depth(rule, t) == 0 {
			*e = envelope{}
			now.verdict(rule.logEntry(rule.Where("")), "stopped", fmt.Sprintf(
				"%s has its %.3g dB back, after a hold of %v and a release of %v", rule.Bus, -rule.Gain, rule.Hold, rule.Release))
		}
	}
}

func (r *Duck) logEntry(source yamldoc.Pos) trace.Entry {
	return trace.Entry{Event: "duck", ID: r.ID, Source: source, Extra: []trace.Field{{Name: "bus", Value: trace.Text(r.Bus)}}}
}
