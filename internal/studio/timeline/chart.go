package timeline

import (
	"cmp"
	"slices"
	"sort"

	"github.com/v4preview/v4preview/internal/studio/survey"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// mostRows is how many bars may lie one above another. One more cuts short the bar that has least left to run.
const mostRows = 6

// chart is a Survey, sorted into lanes.
type chart struct {
	survey   *survey.Survey // nil until the first
	lanes    []*lane
	marks    []marker
	refusals track // of every lane
}

// lane is what a laneKind holds of a Survey.
type lane struct {
	laneKind
	all            track // one item for each entry
	rows           []track
	pins, refusals track
}

// track is items in order of time. Those of a row never overlap.
type track []*item

// item is a bar, a pin or a refusal.
type item struct {
	entry       *trace.Entry
	span        *survey.Span // nil unless it is a bar
	from, until units.Time   // as it is drawn
	row, of     int          // its place among the bars that overlap it, or each other
	deep        int          // how many more rows it may fill, since they are free beneath it
}

// firstFrom returns the place of the first item that starts at a time or later.
func (k track) firstFrom(t units.Time) int {
	return sort.Search(len(k), func(i int) bool { return k[i].from >= t })
}

// nearest returns the item that starts closest to a time, or nil if there is none.
func (k track) nearest(t units.Time) *item {
	if len(k) == 0 {
		return nil
	}
	i := k.firstFrom(t)
	if i == len(k) || i > 0 && t-k[i-1].from < k[i].from-t {
		i--
	}
	return k[i]
}

func (k track) sort() {
	slices.SortStableFunc(k, func(a, b *item) int { return cmp.Compare(a.from, b.from) })
}

func chartOf(s *survey.Survey) chart {
	c := chart{survey: s}
	for _, kind := range laneKinds() {
		c.lanes = append(c.lanes, &lane{laneKind: kind})
	}
	if s != nil {
		c.fill()
	}
	c.lanes = slices.DeleteFunc(c.lanes, func(l *lane) bool { return len(l.all) == 0 && l.none == "" })
	return c
}

func (c *chart) fill() {
	spans, bars := c.survey.Spans, map[*lane]track{}
	for i := range c.survey.Entries {
		e, n := &c.survey.Entries[i], 0
		for n < len(spans) && spans[n].Entry == e {
			n++
		}
		if e.Event == "mark" {
			c.marks = append(c.marks, marker{e.Time, e.ID, e})
		} else if at := slices.IndexFunc(c.lanes, func(l *lane) bool { return l.shows(e) }); at >= 0 {
			l := c.lanes[at]
			for j := range spans[:n] {
				bars[l] = append(bars[l], &item{entry: e, span: &spans[j], from: spans[j].From, until: spans[j].To})
			}
			it := &item{entry: e, from: e.Time, until: e.Time, of: 1}
			switch {
			case survey.Adverse(e):
				l.refusals, c.refusals = append(l.refusals, it), append(c.refusals, it)
			case n == 0 || l.pinsBars:
				l.pins = append(l.pins, it)
			default:
				it = bars[l][len(bars[l])-1]
			}
			l.all = append(l.all, it)
		}
		spans = spans[n:]
	}
	for l, its := range bars {
		l.pack(its)
	}
}

// pack puts each bar in the first row that is free. A bar shares the lane's height only with those that it overlaps,
// as in a diary, so one that is alone has room for its label.
func (l *lane) pack(bars track) {
	bars.sort()
	var group track
	var ends units.Time // of the group
	rows, greatest := 0, 0.0
	closeGroup := func() {
		for _, it := range group {
			it.of = rows
		}
		group, rows = group[:0], 0
	}
	for _, it := range bars {
		if it.from >= ends {
			closeGroup()
		}
		it.row = l.rowFor(it.from)
		l.rows[it.row], group = append(l.rows[it.row], it), append(group, it)
		rows, ends = max(rows, it.row+1), max(ends, it.until)
		if least, most := it.extremes(); l.height != nil {
			greatest = max(greatest, l.height(least), l.height(most))
		}
	}
	closeGroup()
	if l.full = cmp.Or(l.full, greatest, 1); l.height != nil || l.quiet {
		return // curves are compared, so they keep to one scale
	}
	for _, it := range bars {
		for it.row+it.deep+1 < it.of && l.rows[it.row+it.deep+1].freeOf(it) {
			it.deep++
		}
	}
}

// freeOf reports whether a row has nothing during an item.
func (k track) freeOf(it *item) bool {
	i := k.firstFrom(it.until)
	return i == 0 || k[i-1].until <= it.from
}

// rowFor returns a row that is free from a time on.
func (l *lane) rowFor(t units.Time) int {
	soonest := 0
	last := func(row int) *item { return l.rows[row][len(l.rows[row])-1] }
	for row := range l.rows {
		if last(row).until <= t {
			return row
		}
		if last(row).until < last(soonest).until {
			soonest = row
		}
	}
	if len(l.rows) < mostRows {
		l.rows = append(l.rows, nil)
		return len(l.rows) - 1
	}
	last(soonest).until = t
	return soonest
}
