package report

import (
	"math"
	"strconv"
	"strings"

	"github.com/v4preview/v4preview/internal/units"
)

// The most columns of a plot. Each has the greatest value in its stretch of time, so no peak is lost.
const (
	failingColumns = 600
	passingColumns = 240
)

// axis is a scene's show time, from left to right.
type axis struct {
	Length  units.Time
	Columns int
}

// newAxis has no column shorter than two ticks, so that few are left without one.
func newAxis(length units.Time, most int) axis {
	return axis{max(length, 1), min(max(int(length/(2*units.TickLength)), 1), most)}
}

// column returns the one that holds a time, or the nearest.
func (a axis) column(t units.Time) int {
	return min(max(int(t*units.Time(a.Columns)/a.Length), 0), a.Columns-1)
}

// start returns when a column begins.
func (a axis) start(column int) units.Time {
	return (a.Length*units.Time(column) + units.Time(a.Columns) - 1) / units.Time(a.Columns)
}

// place returns how far along a time is, in hundredths.
func (a axis) place(t units.Time) float64 { return percent(float64(t), float64(a.Length)) }

// percent is held between 0 and 100, and rounded to two places.
func percent(part, whole float64) float64 { return math.Round(min(max(part/whole, 0), 1)*1e4) / 100 }

// series has a value for each column of an axis. None is negative.
type series []float64

// raise notes a value that holds from one time until another.
func (s series) raise(a axis, from, until units.Time, value float64) {
	for i, last := a.column(from), a.column(max(until-1, from)); i <= last; i++ {
		s[i] = max(s[i], value)
	}
}

// A plot's paths are in SVG, with x in columns and y from 0 at the top to 100 at the bottom.
const (
	top    = 0
	bottom = 100
)

// line returns the path of its steps, which grow from an edge and reach the other at a full value.
func (s series) line(edge int, full float64) string { return "M0 " + s.steps(edge, full) }

// area returns the path of all between its steps and that edge.
func (s series) area(edge int, full float64) string {
	return "M0 " + strconv.Itoa(edge) + "V" + s.steps(edge, full) + "V" + strconv.Itoa(edge) + "Z"
}

// steps rounds away from the edge, so that the least of values still shows.
func (s series) steps(edge int, full float64) string {
	y := func(value float64) int {
		reach := int(math.Ceil(min(value/full, 1)*bottom - 1e-9))
		return max(edge-reach, reach-edge)
	}
	var path strings.Builder
	for from := 0; from < len(s); {
		until := from + 1
		for until < len(s) && y(s[until]) == y(s[from]) {
			until++
		}
		if from > 0 {
			path.WriteByte('V')
		}
		path.WriteString(strconv.Itoa(y(s[from])) + "h" + strconv.Itoa(until-from))
		from = until
	}
	return path.String()
}

// strokes returns the path of an upright line in each column that has a value, or "" if none has.
func (s series) strokes() string {
	var path strings.Builder
	for i, value := range s {
		if value > 0 {
			path.WriteString("M" + strconv.Itoa(i) + ".5 0V100")
		}
	}
	return path.String()
}
