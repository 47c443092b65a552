package timeline

import (
	"math"
	"slices"
	"sort"
	"strconv"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/survey"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

const (
	leastLane = 15
	textRow   = 12 // the least height that holds a label
	grain     = 4  // bars and pins closer than this are drawn as one
	badge     = 12 // the side of a refusal's mark
)

// plot is what is in view, in the screen's units across, and from the top of the lanes down.
type plot struct {
	plotted
	lanes          []plottedLane
	height         float32
	show, world    []notch
	flags          []flag
	slowed, played []ink.Box // stretches
	troubles       []float32 // where the overview has refusals
}

// plotted is all that a plot rests on.
type plotted struct {
	survey         *survey.Survey
	view           view
	room, scale    float32
	opened         string
	markers, added int
}

type plottedLane struct {
	*lane
	box                  ink.Box
	bars, pins, refusals []shape
	passed               *item // the last pin before the view, or nil
	captions             []caption
	count                string // of refusals
}

// shape is an item, or several that are too close to tell apart.
type shape struct {
	items track
	box   ink.Box
	curve []ink.Pt
	label string // of its Area, if it has one
}

// namer keeps the labels of Areas apart, by numbering those after the first.
type namer map[string]int

func (n namer) unique(label string) string {
	if n[label]++; n[label] > 1 {
		return label + " " + strconv.Itoa(n[label])
	}
	return label
}

// replot brings the plot up to date, for lanes that have so much room.
func (t *Timeline) replot(u *ui.Context, room float32) {
	now := plotted{t.chart.survey, t.view, room, u.Scale, t.opened, len(t.markers), t.added}
	if now == t.plot.plotted {
		return
	}
	names, v := namer{}, &t.view
	p := plot{plotted: now, show: v.showNotches(), flags: t.plotFlags(u, names)}
	for i, height := range t.heights(room) {
		l := v.plotLane(t.chart.lanes[i], ink.B(v.left-gutter, p.height, v.width+2*gutter, height-1), names)
		if l.quiet && l.name != t.opened {
			l.bars = slices.DeleteFunc(l.bars, func(s shape) bool { return !survey.Adverse(s.items[0].entry) })
		}
		if l.caption(u); l.name == slowLane {
			for _, bar := range l.bars {
				p.slowed = append(p.slowed, bar.box)
			}
		}
		p.lanes, p.height = append(p.lanes, l), p.height+height
	}
	if s := t.chart.survey; s != nil {
		p.world, p.troubles = t.worldNotches(), t.plotTroubles()
		for from, to := range s.Scene.Played() {
			x := v.x(s.ShowTime(from.Ticks()))
			p.played = append(p.played, ink.B(x, 0, v.x(s.ShowTime(to.Ticks()))-x, 0))
		}
	}
	opening := t.opened != t.plot.opened
	if t.plot = p; opening {
		t.revealLane(max(slices.IndexFunc(t.chart.lanes, func(l *lane) bool { return l.name == t.opened }), 0))
	}
}

// heights gives each lane the least, an opened one enough for its labels, and what is left to those with most rows.
func (t *Timeline) heights(room float32) []float32 {
	heights, weights, total := make([]float32, len(t.chart.lanes)), make([]float32, len(t.chart.lanes)), float32(0)
	for i, l := range t.chart.lanes {
		if heights[i], weights[i] = max(leastLane, 2*l.head()), 0.02; l.name == t.opened {
			heights[i] = max(l.head()+float32(len(l.rows))*(textRow+3)+3, 3*leastLane)
		}
		if l.graph != nil {
			heights[i] = l.graph.height(t.chart.survey, l.name == t.opened)
		}
		if len(l.all) > 0 {
			weights[i] = 0.6
		}
		if len(l.rows) > 1 && !l.quiet && l.head() == 0 {
			weights[i] = float32(math.Sqrt(float64(len(l.rows)))) - 0.5
		}
		room, total = room-heights[i], total+weights[i]
	}
	for i, weight := range weights {
		extra := float32(int(max(room, 0)*weight/total + 0.001))
		heights[i], room, total = heights[i]+extra, room-extra, total-weight
	}
	return heights
}

// head returns the height that a lane keeps clear of bars for the labels of its pins, where they would lie across several.
func (l *lane) head() float32 {
	if l.pinsBars && l.pin == nil && len(l.rows) > 1 {
		return textRow + 1
	}
	return 0
}

// body returns the part of its box that holds the bars.
func (l *lane) body(box ink.Box) ink.Box {
	box.TakeTop(l.head())
	return box
}

func (v *view) plotLane(l *lane, box ink.Box, names namer) plottedLane {
	const sparse = 48 // up to so many shapes in a lane, each is an Area
	p := plottedLane{lane: l, box: box}
	for _, row := range l.rows {
		p.bars = append(p.bars, v.thin(row, l.body(box), grain, true)...)
	}
	p.pins, p.refusals = v.thin(l.pins, box, grain, l.pin == nil), v.thin(l.refusals, box, badge/2, false)
	for i := range p.bars {
		if s := &p.bars[i]; len(s.items) == 1 && l.height != nil && s.box.W > grain {
			s.curve = v.outline(l, s.items[0].span, s.box)
		}
	}
	for i := range p.refusals {
		s := &p.refusals[i]
		s.box, s.label = ink.B(s.box.X-badge/2, box.Y, badge, box.H), names.unique(headline(s.items[0].entry))
	}
	if len(p.bars)+len(p.pins) <= sparse {
		for _, shapes := range [...][]shape{p.pins, p.bars} {
			for i := range shapes {
				shapes[i].label = names.unique(headline(shapes[i].items[0].entry))
			}
		}
	}
	if from, _ := v.sight(); l.pins.firstFrom(from) > 0 {
		p.passed = l.pins[l.pins.firstFrom(from)-1]
	}
	if len(l.refusals) > 0 {
		p.count = abbreviated(len(l.refusals))
	}
	return p
}

func abbreviated(n int) string {
	switch {
	case n >= 1e6:
		return strconv.FormatFloat(float64(n)/1e6, 'f', 1, 64) + "M"
	case n >= 1000:
		return strconv.Itoa(n/1000) + "k"
	}
	return strconv.Itoa(n)
}

// boxOf returns where an item lies in its lane's box. A bar is kept to just beyond that.
func (v *view) boxOf(it *item, lane ink.Box) ink.Box {
	from, to := max(v.x(it.from), lane.X-badge), min(v.x(it.until), lane.X+lane.W+badge)
	edge := func(row int) float32 { return lane.Y + 1 + float32(int((lane.H-1)*float32(row)/float32(it.of))) }
	return ink.B(from, edge(it.row), max(to-from, 1), max(edge(it.row+it.deep+1)-edge(it.row)-1, 1))
}

// thin returns the shapes of what is in sight of a track. It takes one step for each column of a width, however many
// items that holds. If they join, columns that touch are one shape.
func (v *view) thin(k track, lane ink.Box, column float32, join bool) (shapes []shape) {
	from, to := v.sight()
	narrow := func(it *item) bool { return v.x(it.until)-v.x(it.from) < column }
	begun, open := 0, false // where the last shape began, and whether it is of narrow items
	for i := sort.Search(len(k), func(i int) bool { return k[i].until >= from }); i < len(k) && k[i].from <= to; {
		box, end := v.boxOf(k[i], lane), i+1
		if narrow(k[i]) {
			// Only the last that starts in a column can reach far beyond it.
			if end += k[end:].firstFrom(v.timeAt(box.X + column)); !narrow(k[end-1]) {
				end--
			}
			box.W = max(box.W, v.x(k[end-1].until)-box.X)
		}
		if last := len(shapes) - 1; join && open && end > i+1 && box.H == shapes[last].box.H && box.X-shapes[last].box.X-shapes[last].box.W < column/2 {
			shapes[last].items, shapes[last].box.W = k[begun:end], box.X+box.W-shapes[last].box.X
		} else {
			shapes, begun = append(shapes, shape{items: k[i:end], box: box}), i
		}
		open, i = narrow(k[i]), end
	}
	return shapes
}

// outline returns the shape under a Span's curve, within its bar.
func (v *view) outline(l *lane, span *survey.Span, bar ink.Box) []ink.Pt {
	base, reach := bar.Y+bar.H, -bar.H
	if l.hangs {
		base, reach = bar.Y, bar.H
	}
	at := func(x float32, level float64) ink.Pt {
		return ink.P(x, base+reach*float32(min(max(l.height(level)/l.full, 0.04), 1)))
	}
	left, right := bar.X, bar.X+bar.W
	points := []ink.Pt{ink.P(left, base), at(left, span.LevelAt(v.timeAt(left)))}
	for t := v.timeAt(left); ; { // from corner to corner, but by a unit at the least
		next := sort.Search(len(span.Curve), func(i int) bool { return span.Curve[i].Time > t })
		if next == len(span.Curve) {
			break
		}
		if t = max(span.Curve[next].Time, v.timeAt(v.x(t)+1)); v.x(t) > right-0.5 {
			break
		}
		points = append(points, at(v.x(t), span.LevelAt(t)))
	}
	return append(points, at(right, span.LevelAt(v.timeAt(right))), ink.P(right, base))
}
