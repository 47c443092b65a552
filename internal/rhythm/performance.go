package rhythm

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Performance is a way of playing a whole chart.
type Performance struct {
	Error  Offset     `key:"error" default:"0ms" range:"-1s..1s" help:"How late each tap is; negative for early."`
	Spread units.Time `key:"spread" range:"0s..1s" help:"The most by which each differs from that at random, either way."`
	Notes  exceptions `key:"notes" help:"By a note's number or a range of them, an exact error or skip, like {7: 70ms, 20-22: skip}. Notes count from 1, in order of time and then of lane."`
}

type exceptions []exception

// exception is what is done with some notes.
type exception struct {
	first, last int
	skip        bool
	off         Offset
	source      yamldoc.Pos
}

// DecodeYAML implements yamldoc.Custom.
func (all *exceptions) DecodeYAML(d *yamldoc.Decoder, n *yamldoc.Node) {
	if n.Kind == yamldoc.Scalar || n.Kind == yamldoc.List || len(n.Pairs) > mostNotes {
		d.Errorf(n.Pos, "notes holds errors by the number of a note, like {7: 70ms, 20-22: skip}, and %d at the most", mostNotes)
		return
	}
	for _, p := range n.Pairs {
		from, to, ranged := strings.Cut(p.Key.Text, "-")
		if !ranged {
			to = from
		}
		e := exception{skip: strings.EqualFold(p.Value.Text, "skip"), source: p.Key.Pos}
		e.first, _ = strconv.Atoi(strings.TrimSpace(from))
		e.last, _ = strconv.Atoi(strings.TrimSpace(to))
		switch {
		case e.first < 1 || e.last < e.first:
			d.Errorf(p.Key.Pos, "%.20q names no notes; write a number from 1, or a range like 20-22", p.Key.Text)
		case !e.skip && (e.off.UnmarshalText([]byte(p.Value.Text)) != nil || abs(units.Time(e.off)) > units.Second):
			d.Errorf(p.Value.Pos, "write skip, or an error from -1s to 1s, like 70ms for late or -70ms for early")
		default:
			*all = append(*all, e)
		}
	}
}

// Fit reports the notes that the performance names and a chart lacks.
func (p *Performance) Fit(d *yamldoc.Decoder, c *Chart) {
	for _, e := range p.Notes {
		if e.last > len(c.Notes) && c.reach > 0 { // a chart with mistakes of its own has not counted its notes
			d.Errorf(e.source, "chart %q has no note %d; its last is %d", c.ID, e.last, len(c.Notes))
		}
	}
}

// Perform has the script play the chart that has just begun. Where exceptions overlap, the later wins.
func (s *State) Perform(p *Performance, luck seed.Seed, source yamldoc.Pos) {
	chosen := make([]*exception, len(s.Chart.Notes))
	for i, e := range p.Notes {
		for n := e.first; n <= min(e.last, len(chosen)); n++ {
			chosen[n-1] = &p.Notes[i]
		}
	}
	s.pending = nil
	for i, n := range s.Chart.Notes {
		spread := Milliseconds(p.Spread)
		off := units.Time(p.Error) + units.Time(luck.With(i).Below(2*spread+1)-spread)*units.Millisecond
		if e := chosen[i]; e != nil && e.skip {
			continue
		} else if e != nil {
			off = units.Time(e.off)
		}
		s.pending = append(s.pending, Tap{Lane: n.Lane, At: s.Start + n.At + off, Scripted: true, Source: source})
	}
	slices.SortStableFunc(s.pending, func(a, b Tap) int { return cmp.Compare(a.At, b.At) })
}
