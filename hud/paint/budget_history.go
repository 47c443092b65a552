package paint

import (
	"fmt"

	"github.com/v4preview/v4preview/internal/budget"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
)

// when returns how far across the graph a time is: 0 for a Span ago, and 1 for now.
func (m meter) when(t units.Time) float32 { return 1 - m.Age(t)/float32(budget.Span.Seconds()) }

// history graphs the particles that cues reserved and the systems that ran, each under its cap, and below them the refusals.
func (m meter) history(b ink.Box) {
	upper, lower, strip := ink.B(b.X, b.Y+24, b.W, 78), ink.B(b.X, b.Y+128, b.W, 50), ink.B(b.X, b.Y+184, b.W, 22)
	m.Rect(ink.B(b.X, b.Y-7, b.W, 1), ink.Flat(white(0.1)))
	m.lane(upper, "reserved particles", func(l *budget.Load) (int, int) { return l.Reserved, l.Room })
	m.lane(lower, "systems", func(l *budget.Load) (int, int) { return l.Running, l.Systems })
	for i := 1; i < len(m.History); i++ {
		if l := &m.History[i]; l.Tier != m.History[i-1].Tier {
			x := b.At(m.when(l.Since), 0).X
			m.Rect(ink.B(x-1, upper.Y, 1.5, upper.H), ink.Flat(white(0.8)))
			m.Rect(ink.B(x-1, lower.Y, 1.5, lower.H), ink.Flat(white(0.8)))
			m.Fill(ink.Diamond(ink.P(x, upper.Y+2), 6), ink.Flat(white(1)))
		}
	}
	m.refusals(strip)

	base, words := strip.Y+strip.H+21, plain(18, 0.6)
	m.Text(fmt.Sprintf("%.0f s ago", budget.Span.Seconds()), ink.P(b.X, base), words)
	m.Text("now", ink.P(b.X+b.W, base), words.Right())
	m.Fill(ink.Diamond(ink.P(b.X+126, base-6), 6), ink.Flat(white(1)))
	m.Text("tier", ink.P(b.X+138, base), words)
	m.Rect(ink.B(b.X+186, base-13, 2, 14), ink.Flat(budgetRefused))
	m.Text("refusal", ink.P(b.X+195, base), words)
	for x := float32(0); x < 18; x += 7 {
		m.Rect(ink.B(b.X+270+x, base-7, 4, 2), ink.Flat(amber()))
	}
	m.Text("limit", ink.P(b.X+294, base), words)
}

// lane is one graph, with its name and its peak above it.
func (m meter) lane(b ink.Box, name string, read func(*budget.Load) (taken, limit int)) {
	taken, limit := read(&m.Load)
	top, peak := m.ceiling(read), taken
	m.Rect(b, ink.Flat(white(0.045)))
	for t := units.Time(m.Now) / units.Second * units.Second; m.when(t) > 0; t -= units.Second {
		m.Rect(ink.B(b.At(m.when(t), 0).X, b.Y, 1, b.H), ink.Flat(white(0.06)))
	}
	// greatest gives each pixel the most that there was in its time, so that no spike is lost between two.
	greatest := func(of func(*budget.Load) int) func(from, to float32) float32 {
		first := 0
		return func(from, to float32) float32 {
			for first+1 < len(m.History) && m.when(m.History[first+1].Since) <= from {
				first++
			}
			most := 0
			for i := first; i < len(m.History) && m.when(m.History[i].Since) <= to; i++ {
				most = max(most, of(&m.History[i]))
			}
			return float32(most) / top
		}
	}
	m.columns(b, greatest(func(l *budget.Load) int {
		n, _ := read(l)
		peak = max(peak, n)
		return n
	}), func(c ink.Box) {
		m.Rect(c, ink.Down(b, budgetCalm.Fade(0.62), budgetCalm.Fade(0.2)))
		m.Rect(ink.B(c.X, c.Y, c.W, min(c.H, 2)), ink.Flat(lighter(budgetCalm, 0.35)))
	})
	m.columns(b, greatest(func(l *budget.Load) int {
		_, n := read(l)
		return n
	}), func(c ink.Box) {
		const dash = 10
		if c.H > b.H-0.5/m.Scale { // the limit is above the lane
			return
		}
		for x := b.X + geom.Floor((c.X-b.X)/dash)*dash; x < c.X+c.W; x += dash {
			from := max(x, c.X)
			m.Rect(ink.B(from, c.Y-2, min(x+0.6*dash, c.X+c.W)-from, 2), ink.Flat(amber()))
		}
	})
	head := b.At(1, 1-geom.Clamp(float32(taken)/top))
	m.Disc(head, 3.5, ink.Flat(budgetCalm).Glow(6))
	m.Disc(head, 3.5, ink.Flat(white(1)))
	m.Text(name, b.At(0, 0).By(0, -7), plain(18, 0.85))
	m.Text("peak "+grouped(peak)+" · limit "+grouped(limit), b.At(1, 0).By(0, -7), plain(18, 0.6).Right())
}

// ceiling returns the value at the top of a lane. It eases up to a new greatest, and down again as that scrolls away.
// A load that is far under its limit is magnified, and the limit is then out of sight.
func (m meter) ceiling(read func(*budget.Load) (taken, limit int)) float32 {
	const headroom, rises, sinks = 1.12, 0.04, 0.08 // those two are shares of the width
	const mostOverLoad, leastOfLimit = 2.5, 0.005
	top := float32(4)
	for i := range m.History {
		weight := float32(1)
		if i > 0 {
			weight = geom.Smooth(1, 1-rises, m.when(m.History[i].Since))
		}
		if i+1 < len(m.History) {
			weight *= geom.Smooth(0, sinks, m.when(m.History[i+1].Since))
		}
		taken, limit := read(&m.History[i])
		top = max(top, weight*max(float32(taken), min(float32(limit), mostOverLoad*float32(taken)), leastOfLimit*float32(limit)))
	}
	return top * headroom
}

// refusals ticks each, and sets the sign of its reason before each run of them that has room for one.
func (m meter) refusals(strip ink.Box) {
	const room = 24
	m.Rect(strip, ink.Flat(white(0.045)))
	last := strip.X - room
	for _, r := range m.Refused {
		x := strip.At(m.when(r.At), 0).X
		if x-last >= room && x-room >= strip.X {
			m.sign(r.Reason, ink.P(x-12, strip.Mid().Y), 7.5, white(0.9))
		}
		m.Rect(ink.B(x-1, strip.Y+2, 2, strip.H-4), ink.Flat(budgetRefused))
		last = x
	}
}
