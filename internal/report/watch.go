package report

import (
	"context"
	"slices"

	"github.com/v4preview/v4preview/internal/budget"
	"github.com/v4preview/v4preview/internal/studio/survey"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

// mostRefusals is how many kinds of refusal a scene lists. The others are only counted and plotted.
const mostRefusals = 30

// course is one run of a scene, thinned to an axis as it goes.
type course struct {
	axis
	loads    []load
	ducks    []duck
	marks    []string // by column: the first mark or clip in it
	refusals []refusal
	refused  series
	total    int // of refusals

	gauges  []budget.Gauge
	running []trace.Running
}

// load is a budget over time.
type load struct {
	taken, limit, refused series
	fullest               budget.Gauge // at the tick when it was nearest to its limit
}

// duck is a rule's depth over time, in decibels.
type duck struct {
	id, bus string
	depth   series
}

// refusal is the first of its kind, with how many there were.
type refusal struct {
	trace.Entry
	Count int
}

// watch runs a scene. What happens in an edit is what happens in the clip that has the picture, as well as its own.
func watch(ctx context.Context, scene *presentation.Scene, columns int) (*course, error) {
	a := newAxis(scene.Outline().Length, columns)
	c := &course{axis: a, marks: make([]string, a.Columns), refused: make(series, a.Columns)}
	var edit *presentation.Show
	if len(scene.Sources()) > 0 {
		edit = presentation.NewShow(scene)
	}
	logged := units.Tick(-1) // of a clip's source, which in slow motion lasts for several of the edit's
	for f := range scene.Frames() {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		from, until := f.Time(), f.Until()
		c.noteLoads(f, from, until)
		c.noteRefusals(f.Log(), from)
		c.noteMarks(f.Log(), from)
		if edit == nil {
			continue
		}
		edit.Seek(from)
		if clips := edit.Frame().Clips(); len(clips) > 0 {
			shown := clips[len(clips)-1].Frame
			c.noteLoads(shown, from, until)
			if world, _ := shown.Worlds(); world.Tick != logged {
				logged = world.Tick
				c.noteRefusals(shown.Log(), from)
			}
		}
	}
	return c, nil
}

// noteLoads notes a Frame's budgets and ducks.
func (c *course) noteLoads(f presentation.Frame, from, until units.Time) {
	c.gauges = f.AppendGauges(c.gauges[:0])
	for i, g := range c.gauges {
		if i == len(c.loads) {
			c.loads = append(c.loads, load{make(series, c.Columns), make(series, c.Columns), make(series, c.Columns), g})
		}
		l := &c.loads[i]
		l.taken.raise(c.axis, from, until, float64(g.Taken))
		l.limit.raise(c.axis, from, until, float64(g.Limit))
		if g.Refused {
			l.refused.raise(c.axis, from, from, 1)
		}
		if g.Taken*l.fullest.Limit > l.fullest.Taken*g.Limit {
			l.fullest = g
		}
	}
	c.running = f.AppendRunning(c.running[:0])
	for _, r := range c.running {
		if r.Event != "duck" {
			continue
		}
		i := slices.IndexFunc(c.ducks, func(d duck) bool { return d.id == r.ID && d.bus == r.Part })
		if i < 0 {
			i, c.ducks = len(c.ducks), append(c.ducks, duck{r.ID, r.Part, make(series, c.Columns)})
		}
		c.ducks[i].depth.raise(c.axis, from, until, -r.Level)
	}
}

func (c *course) noteRefusals(log []trace.Entry, at units.Time) {
	for i := range log {
		e := &log[i]
		if !survey.Adverse(e) {
			continue
		}
		c.total++
		c.refused.raise(c.axis, at, at, 1)
		alike := func(r refusal) bool {
			return r.Event == e.Event && r.ID == e.ID && r.Result == e.Result && r.Get("cap") == e.Get("cap")
		}
		if j := slices.IndexFunc(c.refusals, alike); j >= 0 {
			c.refusals[j].Count++
		} else if len(c.refusals) < mostRefusals {
			first := refusal{*e, 1}
			first.Time, first.Extra = at, slices.Clone(e.Extra)
			c.refusals = append(c.refusals, first)
		}
	}
}

func (c *course) noteMarks(log []trace.Entry, at units.Time) {
	for i := range log {
		if e, name := &log[i], &c.marks[c.column(at)]; *name == "" && (e.Event == "mark" || e.Event == "clip" && e.Result != "black") {
			*name = e.ID
		}
	}
}
