package audio

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/mixing"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/audio/internal/mixer"
)

const defaultSet = "default"

// Duck is an entry of a pack's ducks section: a rule that lowers one bus while another sounds.
type Duck struct {
	content.Entry
	Bus        string         `key:"bus,required" oneof:"music|voice|dialogue|sfx|foley|ambience|radio|ui" help:"The bus that is lowered."`
	Under      string         `key:"under,required" oneof:"music|voice|dialogue|sfx|foley|ambience|radio|ui" help:"The bus whose voices trip the rule."`
	Sets       []string       `key:"sets" help:"The sets that it belongs to, if not all. The setting ducks chooses one."`
	Critical   bool           `key:"critical" default:"false" help:"Whether only critical barks trip it."`
	Commentary bool           `key:"commentary" default:"false" help:"Whether only the director's commentary trips it. Such a rule may lower the rest of the commentary's own bus."`
	Gain       units.Decibels `key:"gain,required" range:"-120dB..48dB" help:"How far the bus is lowered; 0dB or more switches the rule off."`
	Attack     units.Time     `key:"attack" default:"50ms" help:"The show time that it takes to go down."`
	Hold       units.Time     `key:"hold" default:"300ms" help:"The show time that it stays down after the last voice ends."`
	Release    units.Time     `key:"release" default:"400ms" help:"The show time that it takes to come back."`

	bus, under bus
}

// Check implements yamldoc.Checker.
func (r *Duck) Check(d *yamldoc.Decoder) {
	if r.Bus == r.Under && !r.Commentary {
		d.Errorf(r.Where("under"), "duck %q would lower the %s bus under itself; name another bus", r.ID, r.Bus)
	}
}
func (l *Library) loadDucks(src *content.Source) {
	ducks := content.Section[Duck](src, "ducks")
	src.Define("sets", "set of ducks", defaultSet)
	for _, id := range ducks.IDs {
		d := ducks.Get(id)
		src.Define("sets", "set of ducks", d.Sets...)
		if d.Gain < 0 {
			d.bus, d.under = busNamed(d.Bus), busNamed(d.Under)
			l.ducks = append(l.ducks, d)
		}
	}
}

// envelope is the course of one duck: down from start, held, and back up from letGo.
type envelope struct {
	active       bool
	start, letGo units.Time
	from         float64        // the depth at start, above 0 if it was tripped again during a release
	by           mixing.Trigger // what last held it down
}

// depth returns the share of the rule's decibels that applies at a show time.
func (e *envelope) depth(rule *Duck, t units.Time) float64 {
	if !e.active {
		return 0
	}
	down := e.from + float64(min(t, e.letGo)-e.start)/float64(max(rule.Attack, shortestRamp))
	return clampUnit(min(down, 1) - float64(max(t-e.letGo, 0))/float64(max(rule.Release, shortestRamp)))
}

// duckGain returns how far one of the library's ducks lowers its bus at a show time. A muted bus ducks nothing.
func (s *State) duckGain(i int, t units.Time, muted *shares) units.Decibels {
	rule := s.library.ducks[i]
	return rule.Gain * units.Decibels(s.envelopes[i].depth(rule, t)*(1-muted[rule.under]))
}

// ducking returns how far the ducks lower each bus at a show time.
func (s *State) ducking(t units.Time, muted *shares) (gains [busCount]units.Decibels) {
	for i, rule := range s.library.ducks {
		if rule.bus != rule.under {
			gains[rule.bus] += s.duckGain(i, t, muted)
		}
	}
	return gains
}

// duckPeers applies the rules that lower the commentary's own bus. They act on its other voices, since the fader would lower them all.
func (s *State) duckPeers(now Now) {
	for i, rule := range s.library.ducks {
		if rule.bus != rule.under || !s.envelopes[i].active {
			continue
		}
		taken := 1 - DuckMultiplier(s.duckGain(i, now.Clock.ShowTime((now.Tick+1).Time()), &shares{}))
		for j := range s.voices {
			if v := &s.voices[j]; rule.lowersPeer(v) {
				v.aim = v.aim.Toward(mixer.Gains{}, float32(taken))
			}
		}
	}
}

func (r *Duck) lowersPeer(v *voice) bool {
	return r.bus == r.under && v.bus == r.bus && v.lane != CommentaryLane
}

// trigger is what sounds on a bus for the longest.
type trigger struct {
	mixing.Trigger
	end    units.Time
	source yamldoc.Pos
}

func (g *trigger) offer(id, actor string, end units.Time, source yamldoc.Pos) {
	if end > g.end {
		*g = trigger{mixing.Trigger{ID: id, Actor: actor}, end, source}
	}
}

func (s *State) settleDucks(now Now) {
	t := now.time()
	var sounding, critical, commentary [busCount]trigger
	for i := range s.voices {
		v := &s.voices[i]
		if v.paused {
			continue
		}
		if v.lane == CommentaryLane {
			commentary[v.bus].offer(v.id, v.by, v.end, v.source)
		}
		sounding[v.bus].offer(v.id, v.by, v.end, v.source)
		if v.bark != nil && v.bark.Critical {
			critical[v.bus].offer(v.id, v.by, v.end, v.source)
		}
	}
	for _, k := range s.stacks {
		sounding[musicBus].offer(k.music.ID, "", k.end, k.source)
	}
	for _, g := range s.stings {
		if g.start <= t {
			sounding[musicBus].offer(g.name, "", g.end(), g.source)
		}
	}
	for i, rule := range s.library.ducks {
		by := sounding[rule.under]
		if rule.Commentary {
			by = commentary[rule.under]
		} else if rule.Critical {
			by = critical[rule.under]
		}
		if e := &s.envelopes[i]; by.end > t && !s.muted[rule.under] && rule.belongs(cmp.Or(s.settings.Ducks, defaultSet)) {
			e.trip(now, rule, by)
		} else if e.active {
			e.letGo = min(e.letGo, t+rule.Hold) // its voice may have been paused
		}
	}
}

func (r *Duck) belongs(set string) bool {
	return len(r.Sets) == 0 || slices.ContainsFunc(r.Sets, func(s string) bool { return strings.EqualFold(s, set) })
}

func (e *envelope) trip(now Now, rule *Duck, by trigger) {
	if !e.active {
		now.verdict(rule.logEntry(by.source), "started", fmt.Sprintf("%s on the %s bus lowers %s by %.3g dB over %v",
			by.ID, rule.Under, rule.Bus, -rule.Gain, rule.Attack))
	}
	if t := now.time(); !e.active || t > e.letGo {
		*e = envelope{active: true, start: t, from: e.depth(rule, t)}
	}
	e.letGo, e.by = by.end+rule.Hold, by.Trigger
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
