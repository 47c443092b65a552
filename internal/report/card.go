package report

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/suite"
	"github.com/v4preview/v4preview/internal/units"
)

// card is a Finding.
type card struct {
	*finding.Finding
	evidence
	ID, Command     string
	Number          int
	Measured, Limit string
	Place           place
	Long            []passage // its Expected and Actual, if they are too long to compare at a glance
	Lasts           bool      // it stands for more than a tick
}

// pin is a card's mark on the axis, in hundredths. It stands in the first row that has room; in none, it is only a line.
type pin struct {
	card
	Left, From, Width float64
	Row               int // from 1
}

func newCard(c *suite.Case, f *finding.Finding) card {
	k := card{Finding: f, Command: c.Command(f.At), Lasts: f.To-f.From > units.TickLength, Place: place{Name: f.Owner.Source.Source()}}
	if max(len(f.Expected), len(f.Actual)) > 24 {
		k.Long = contrast(f.Expected, f.Actual)
	}
	if f.Figure != nil {
		k.Measured, k.Limit = figures(f.Figure)
	}
	return k
}

// figures writes a measurement and its limit to two places, or to as many as tell them apart.
func figures(f *finding.Figure) (measured, limit string) {
	for scale := 100.0; ; scale *= 10 {
		write := func(x float64) string { return strconv.FormatFloat(math.Round(x*scale)/scale, 'f', -1, 64) + f.Unit }
		if measured, limit = write(f.Measured), write(f.Limit); measured != limit || scale >= 1e6 {
			return measured, limit
		}
	}
}

func (a axis) pins(cards []card) (all []pin) {
	const mostRows, room = 3, 2.4
	for _, k := range cards {
		p := pin{card: k, Left: a.place(k.At), Row: 1}
		if k.Lasts {
			p.From, p.Width = a.place(k.From), a.place(min(k.To, a.Length)-k.From)
		}
		for slices.ContainsFunc(all, func(o pin) bool { return o.Row == p.Row && math.Abs(o.Left-p.Left) < room }) {
			p.Row++
		}
		if p.Row > mostRows {
			p.Row = 0
		}
		all = append(all, p)
	}
	return all
}

// passage is a text in which some words are picked out.
type passage struct{ Before, Changed, After string }

// contrast picks out what lies between the words that two texts begin and end with alike.
func contrast(a, b string) []passage {
	x, y := strings.SplitAfter(a, " "), strings.SplitAfter(b, " ")
	head, tail, shorter := 0, 0, min(len(x), len(y))
	for head < shorter && x[head] == y[head] {
		head++
	}
	for head+tail < shorter && x[len(x)-1-tail] == y[len(y)-1-tail] {
		tail++
	}
	split := func(words []string) passage {
		end := len(words) - tail
		return passage{strings.Join(words[:head], ""), strings.Join(words[head:end], ""), strings.Join(words[end:], "")}
	}
	return []passage{split(x), split(y)}
}
