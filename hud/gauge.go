package hud

import (
	"cmp"

	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// Gauge is what a layout's own choices make of the Model for one widget: whether it shows, and if it is
// a general one, what.
type Gauge struct {
	Shown     Tween // its opacity
	Value     Value[trace.Value]
	Max       float64
	Fill, Lag Tween // shares of Max; the lag is how far the part last lost still reaches
	Look      Value[Look]

	lingers units.Time // until when it stays in a steady Model, though its condition has failed
	from    float64    // that the number is counting from
	readout *Readout
	when    *Condition
}

// steadyFor is the least time for which a steady Model keeps a widget, or its colour.
const steadyFor = units.Second / 2

// Number returns the number that is shown at a show time, as it counts toward its value.
func (g *Gauge) Number(now units.Time) float64 {
	const seconds = 0.4
	left := float64(max(1-g.Value.Changed.Age(now)/seconds, 0))
	return g.Value.Now.Number + (g.from-g.Value.Now.Number)*left*left*left
}

func (g *Gauge) update(w *Placed, m *Model, now units.Time) {
	g.readout, g.when = w.Readout, w.When
	wanted := w.When == nil || w.When.holds(m)
	if wanted && w.When != nil && m.Steady && now != longAgo {
		g.lingers = now + steadyFor
	}
	g.Shown.fade(wanted || g.lingers > 0 && now < g.lingers, now)
	r := w.Readout
	if r == nil {
		return
	}
	look := r.Look
	for i := range r.Cases {
		if c := &r.Cases[i]; c.holds(m) {
			look = Look{cmp.Or(c.Caption, look.Caption), cmp.Or(c.Icon, look.Icon), cmp.Or(c.Color, look.Color)}
			break
		}
	}
	if m.Steady && now != longAgo && g.Look.Changed.Age(now) < float32(steadyFor.Seconds()) {
		look.Color = g.Look.Now.Color
	}
	if r.binding == nil {
		g.Look.Set(look, now)
		return
	}
	if shown := g.Number(now); g.Value.Set(r.binding.Read(m), now) {
		g.from = shown
	}
	if look.Icon == "" && w.Name == "picture" {
		look.Icon = g.Value.Now.Text
	}
	g.Look.Set(look, now)
	if g.Max = r.most; r.limit != nil {
		g.Max = r.limit.Read(m).Number
	}
	var share float32
	if g.Max > 0 {
		share = float32(min(max(g.Value.Now.Number/g.Max, 0), 1))
	}
	const glides, holds, drains, blow = 0.15, 450 * units.Millisecond, 0.6, 0.02
	switch lost := g.Fill.To - share; {
	case !g.Fill.Set(share, now, glides):
	case lost >= blow:
		g.Lag = Tween{max(g.Lag.At(now), share+lost), share, momentAt(now + holds), drains}
	case g.Lag.To > share: // a steady drain, such as a sprint's, leaves nothing behind
		g.Lag.To = share
	}
}

// Follow moves on the gauges of a layout's widgets, after Update, from the model as the pins make it look.
// A layout that takes the place of another starts at rest.
func (m *Model) Follow(l *Layout, pins Pins, now units.Time) {
	if m.followed != l {
		m.gauges, m.followed = nil, l
	}
	if m.gauges == nil {
		now = longAgo
	}
	var shown *Model
	gauges := rewriting(m.gauges)
	for i := range l.Widgets {
		if w := &l.Widgets[i]; w.Readout != nil || w.When != nil {
			if shown == nil {
				shown = pins.Over(m)
			}
			g := gauges.previous()
			g.update(w, shown, now)
			gauges.add(g)
		}
	}
	m.gauges = gauges.done()
}

// GaugeOf returns a widget's gauge. That of a layout which the model has not followed is at rest.
func (m *Model) GaugeOf(w *Placed) (g Gauge) {
	for i := range m.gauges {
		if m.gauges[i].readout == w.Readout && m.gauges[i].when == w.When {
			return m.gauges[i]
		}
	}
	g.update(w, m, longAgo)
	return g
}
