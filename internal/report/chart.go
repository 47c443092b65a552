package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/mixing"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/units"
)

// plotFloor is the level at the foot of a plot of the mix.
const plotFloor units.Decibels = -60

// chart is a scene's plots, on one axis.
type chart struct {
	axis
	Ruler, Marks []label
	Mix, Budgets group
	Held         string // the path of the checks that passed

	Refused  string // the path of the refusals
	Refusals []refusal
	Total    int
}

// label is a text along the axis. Left and Width are in hundredths.
type label struct {
	Text        string
	Left, Width float64
}

// group is some lanes, and the names of those with nothing to show.
type group struct {
	Lanes []lane
	Idle  []string
}

// lane is one plot. Its paths may be empty.
type lane struct {
	Kind, Name, Note         string
	Pale, Solid, Limit, Cuts string
	Fullness                 float64 // of a budget at its fullest, in hundredths
	Blamed                   bool    // it owns a Finding that did not pass
}

func (c *course) chart(levels mixing.Levels, findings []finding.Finding) *chart {
	out := &chart{
		axis: c.axis, Ruler: c.ruler(), Marks: c.flags(), Mix: c.mix(levels), Budgets: c.budgets(),
		Refused: c.refused.strokes(), Refusals: c.refusals, Total: c.total,
	}
	held := make(series, c.Columns)
	for i := range findings {
		f := &findings[i]
		if f.Result == finding.Passed {
			held.raise(c.axis, f.At, f.At, 1)
			continue
		}
		for j := range out.Mix.Lanes {
			if l := &out.Mix.Lanes[j]; l.Name == f.Owner.ID && (l.Kind == "duck") == (f.Owner.Kind == "duck") {
				l.Blamed = true
			}
		}
	}
	out.Held = held.strokes()
	return out
}

// ruler leaves out a figure that would run off the end.
func (a axis) ruler() (all []label) {
	const mostFigures = 10
	spacing := ui.SpacingFor(a.Length/mostFigures, ui.Spacing{Major: 100 * units.Millisecond})
	for t := units.Time(0); a.place(t) < 95; t += spacing.Major {
		all = append(all, label{Text: spacing.Figure(t), Left: a.place(t)})
	}
	return all
}

// flags gives each mark the room up to the next.
func (c *course) flags() (all []label) {
	end := c.Columns
	for i, name := range slices.Backward(c.marks) {
		if name != "" {
			all, end = append(all, label{name, c.place(c.start(i)), percent(float64(end-i), float64(c.Columns))}), i
		}
	}
	slices.Reverse(all)
	return all
}

// mix has the master, and then each bus with its ducks under it. The ducks share a scale.
func (c *course) mix(levels mixing.Levels) (g group) {
	deepest := 1.0
	for _, d := range c.ducks {
		deepest = max(deepest, slices.Max(d.depth))
	}
	names := mixing.Channels()
	for i := range names {
		channel := (i + mixing.Master) % len(names)
		ducked := slices.ContainsFunc(c.ducks, func(d duck) bool { return d.bus == names[channel] })
		if l, heard := c.level(levels, channel); heard || ducked || channel == mixing.Master {
			g.Lanes = append(g.Lanes, l)
		} else {
			g.Idle = append(g.Idle, l.Name)
		}
		for _, d := range c.ducks {
			if d.bus == names[channel] {
				g.Lanes = append(g.Lanes, lane{Kind: "duck", Name: d.id, Note: decibels(-slices.Max(d.depth)), Solid: d.depth.area(top, deepest)})
			}
		}
	}
	return g
}

func (a axis) level(levels mixing.Levels, channel int) (_ lane, heard bool) {
	means, peaks, highest := make(series, a.Columns), make(series, a.Columns), mixing.Floor
	for i := range a.Columns {
		rms, peak := levels.Over(channel, a.start(i), a.start(i+1))
		means[i], peaks[i], highest = max(rms-plotFloor, 0).Float(), max(peak-plotFloor, 0).Float(), max(highest, peak)
	}
	full := -plotFloor.Float()
	l := lane{Kind: "bus", Name: mixing.Channels()[channel], Note: "silent", Pale: peaks.area(bottom, full), Solid: means.area(bottom, full)}
	if channel == mixing.Master {
		l.Kind = "master"
	}
	if heard = highest > mixing.Floor; heard {
		l.Note = "peak " + decibels(highest.Float())
	}
	return l, heard
}

// budgets magnifies a load that stays under a quarter of its limit, which is then only named.
func (c *course) budgets() (g group) {
	for _, l := range c.loads {
		most, fullest := slices.Max(l.taken), l.fullest
		out := lane{Kind: "budget", Name: fullest.Name, Note: fmt.Sprintf("peak %d of %d", fullest.Taken, fullest.Limit), Cuts: l.refused.strokes()}
		if most == 0 && out.Cuts == "" {
			g.Idle = append(g.Idle, out.Name)
			continue
		}
		full := max(2*most, 1)
		if 4*most >= slices.Min(l.limit) {
			full = max(min(slices.Max(l.limit), 4*most), most, 1) / 0.9
			out.Limit = l.limit.line(bottom, full)
		}
		out.Solid, out.Fullness = l.taken.area(bottom, full), percent(float64(fullest.Taken), float64(max(fullest.Limit, 1)))
		g.Lanes = append(g.Lanes, out)
	}
	return g
}

func decibels(level float64) string {
	return strings.Replace(fmt.Sprintf("%g dB", math.Round(level*10)/10+0), "-", "−", 1)
}
