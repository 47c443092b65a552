package inspector

import (
	"cmp"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/studio/source"
	"github.com/v4preview/v4preview/internal/studio/survey"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

const mostNeighbours = 8

// account is all that is told of one entry. It is worked out once, when that is selected.
type account struct {
	*trace.Entry
	asker   string // what its Source is a part of
	asked   quote
	decided decision

	blocker     *trace.Entry // the earlier play that it had to wait for, or nil
	waited      units.Time
	cooldown    units.Time // 0 unless that is what refused it
	kin         kin
	neighbours  []*trace.Entry // those nearest to it in its tick, and itself
	sharingTick int
}

// decision is a cause, as its files give it.
type decision struct {
	cause
	title, value, help string
	leftOut            bool // so the value is the default
	quote
}

// kin is the entries that are about the same thing as one.
type kin struct {
	previous, next *trace.Entry
	place, count   int // it is the place'th, from 1
	results        []result
}

type result struct {
	nearest *trace.Entry // the last up to the one selected, or else the first
	count   int
}

func accountOf(s *survey.Survey, index int) *account {
	a, written := &account{Entry: &s.Entries[index]}, s.Scene.Written()
	live := s.Scene.LiveSteps()
	if i := slices.IndexFunc(live, func(step *script.Step) bool { return step.Source() == a.Source }); i >= 0 {
		a.asker, a.asked = "live step", quote{at: a.Source, lines: []source.Line{{Text: live[i].Written.Line()}}}
	} else if a.Source.File != nil {
		holder := written.Holder(a.Source)
		a.asker, a.asked = strings.TrimSpace(holder.Noun+" "+holder.ID), quoteNode(a.Source, holder.Node)
	}
	a.decided = decide(written, causeOf(s, index))
	if a.decided.at.Source() == a.Source.Source() && strings.EqualFold(a.asker, a.decided.title) {
		a.asked = quote{}
	}
	a.findBlocker(s, index)
	a.findKin(s, index)
	first, end := s.Before(a.Time), s.Before(a.Time+1)
	from := max(min(index-mostNeighbours/2, end-mostNeighbours), first)
	for i := from; i < min(from+mostNeighbours, end); i++ {
		a.neighbours = append(a.neighbours, &s.Entries[i])
	}
	a.sharingTick = end - first
	return a
}

func decide(written content.Written, c cause) (d decision) {
	if c.section == "" {
		return d
	}
	n := written.Entry(c.section, c.id)
	for _, key := range c.path[:max(len(c.path)-1, 0)] {
		n = n.Get(key)
	}
	if n == nil {
		return d
	}
	d = decision{cause: c, title: content.Noun(c.section) + " " + c.id, quote: quoteNode(n.Pos, n)}
	if len(c.path) == 0 {
		return d
	}
	field := c.field()
	d.help, d.value, d.leftOut = field.Help, cmp.Or(field.Default, "0"), true
	if pairs := n.Only(field.Key).Pairs; len(pairs) > 0 && pairs[len(pairs)-1].Value.Kind == yamldoc.Scalar {
		given := pairs[len(pairs)-1]
		d.value, d.leftOut, d.quote = given.Value.Text, false, quoteField(given)
	}
	return d
}

func (a *account) findBlocker(s *survey.Survey, index int) {
	i := -1
	switch a.Result {
	case "cooling_down":
		i = latest(s, index, func(o *trace.Entry) bool {
			return o.Event == a.Event && o.ID == a.ID && (o.Result == "played" || o.Result == "started" || o.Result == "spawned")
		})
	case "outranked":
		i = latest(s, index, func(o *trace.Entry) bool {
			return o.Event == "bark" && o.Result == "played" && strings.Contains(a.Why, " "+o.ID+", of priority")
		})
	}
	if i < 0 {
		return
	}
	a.blocker = &s.Entries[i]
	var cooldown units.Time
	// A stinger's runs from the beat that it waited for, which its entry does not give.
	if a.Result != "cooling_down" || a.Event == "stinger" || cooldown.UnmarshalText([]byte(a.decided.value)) != nil {
		return
	}
	if a.cooldown, a.waited = cooldown, a.Time-a.blocker.Time; a.Event == "cue" {
		a.waited = (a.Tick - a.blocker.Tick).Time()
	}
}

// akin reports whether two entries are about the same thing: an id, or else an actor; for a script's, the same line.
func akin(a, b *trace.Entry) bool {
	if a.ID != b.ID || a.Event != b.Event {
		return false
	}
	if a.Event == "step" || a.Event == "expect" {
		return a.Source == b.Source
	}
	return a.ID != "" || a.Actor == b.Actor
}

func (a *account) findKin(s *survey.Survey, index int) {
	k := &a.kin
	for i := range s.Entries {
		e := &s.Entries[i]
		if !akin(e, a.Entry) {
			continue
		}
		switch k.count++; {
		case i < index:
			k.previous = e
		case i == index:
			k.place = k.count
		case k.next == nil:
			k.next = e
		}
		r := slices.IndexFunc(k.results, func(r result) bool { return r.nearest.Result == e.Result })
		if r < 0 {
			r, k.results = len(k.results), append(k.results, result{nearest: e})
		}
		if k.results[r].count++; i <= index {
			k.results[r].nearest = e
		}
	}
}

// fieldsOf returns those of an entry's line in the trace, but for its times, its sentence and its source.
func fieldsOf(e *trace.Entry) (rows [][2]string) {
	for _, name := range [...]string{"event", "id", "actor", "target", "result"} {
		if v := e.Get(name).Text; v != "" {
			rows = append(rows, [2]string{name, v})
		}
	}
	for _, f := range e.Extra {
		rows = append(rows, [2]string{f.Name, f.Value.String()})
	}
	return rows
}

// override writes the lines that change a built-in field from a scene, with the value that it now has.
func (d *decision) override() (lines []string) {
	for depth, key := range append([]string{d.section, d.id}, d.path...) {
		key = (&yamldoc.Node{Kind: yamldoc.Scalar, Text: key}).Line()
		lines = append(lines, strings.Repeat("  ", depth)+key+":")
	}
	lines[len(lines)-1] += " " + d.value
	return lines
}
