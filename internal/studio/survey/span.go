package survey

import (
	"math"
	"slices"
	"sort"

	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

// Span is the show time for which something lasted, or that an expectation looked at.
type Span struct {
	Entry    *trace.Entry // the one that began it, or the expectation's
	Part     string       // a music's layer, or a duck's bus
	From, To units.Time
	Curve    []Point // the corners of its trace.Running's Level; none for an expectation
}

// Point is a level at a show time.
type Point struct {
	Time  units.Time
	Level float64
}

// LevelAt returns the level of its Curve at a show time, or at the nearer end.
func (s *Span) LevelAt(t units.Time) float64 {
	i := sort.Search(len(s.Curve), func(i int) bool { return s.Curve[i].Time > t })
	if i == 0 || i == len(s.Curve) {
		return s.Curve[max(i-1, 0)].Level
	}
	a, b := s.Curve[i-1], s.Curve[i]
	return a.Level + (b.Level-a.Level)*float64(t-a.Time)/float64(b.Time-a.Time)
}

// about is what an entry is about.
type about struct{ event, id string }

// tracker turns what is running at each tick into Spans.
type tracker struct {
	open, next []ongoing
	running    []trace.Running
	begun      []opening         // in this tick, and not yet given a Span
	latest     map[about]*record // for what begins ticks after it is asked for
}

// opening is an entry that begins something, and its record if it was kept.
type opening struct {
	about
	*record
}

type ongoing struct {
	trace.Subject
	span      *Span   // nil once it has been found in the next tick
	low, high float64 // the slopes from the Curve's last corner that pass near every level since
}

// note is told of each entry of a tick, before follow.
func (k *tracker) note(e *trace.Entry, r *record) {
	switch e.Result {
	case "spawned", "played", "started", "changed", "cut", "dissolve":
		k.begun, k.latest[about{e.Event, e.ID}] = append(k.begun, opening{about{e.Event, e.ID}, r}), r
	}
}

// follow lengthens the Span of each thing that is running in a Frame.
func (k *tracker) follow(f presentation.Frame) {
	k.running, k.next = f.AppendRunning(k.running[:0]), k.next[:0]
	from, now, until := 0, f.Time(), f.Until()
	for i := range k.running {
		r := &k.running[i]
		var o ongoing
		// Things keep their order from tick to tick, so the next is nearly always the one.
		if j := slices.IndexFunc(k.open[from:], func(o ongoing) bool { return o.Subject == r.Subject }); j >= 0 {
			o, k.open[from+j].span, from = k.open[from+j], nil, from+j+1
		} else if j := slices.IndexFunc(k.open[:from], func(o ongoing) bool { return o.span != nil && o.Subject == r.Subject }); j >= 0 {
			o, k.open[j].span = k.open[j], nil
		}
		if o.span == nil {
			o = k.begin(r, now)
		}
		o.span.To = max(min(r.Until, until), now)
		o.plot(Point{now, r.Level})
		k.next = append(k.next, o)
	}
	k.open, k.next, k.begun = k.next, k.open, k.begun[:0]
}

func (k *tracker) begin(r *trace.Running, now units.Time) ongoing {
	what, span := about{r.Event, r.ID}, &Span{Part: r.Part, From: now}
	by := k.latest[what]
	if i := slices.IndexFunc(k.begun, func(o opening) bool { return o.about == what }); i >= 0 && r.Part == "" {
		by = k.begun[i].record
		k.begun = slices.Delete(k.begun, i, i+1)
	}
	if by != nil {
		by.spans = append(by.spans, span)
	}
	return ongoing{Subject: r.Subject, span: span}
}

// plot adds a point to the Curve, in place of the last if a straight line will do.
func (o *ongoing) plot(p Point) {
	const tolerance = 0.002
	c := o.span.Curve
	if n := len(c); n >= 2 {
		if slope := (p.Level - c[n-2].Level) / float64(p.Time-c[n-2].Time); o.low <= slope && slope <= o.high {
			c = c[:n-1]
		}
	}
	if len(c) == len(o.span.Curve) {
		o.low, o.high = math.Inf(-1), math.Inf(1)
	}
	if len(c) > 0 {
		rise, run := p.Level-c[len(c)-1].Level, float64(p.Time-c[len(c)-1].Time)
		o.low, o.high = max(o.low, (rise-tolerance)/run), min(o.high, (rise+tolerance)/run)
	}
	o.span.Curve = append(c, p)
}
