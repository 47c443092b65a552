package hud

import (
	"cmp"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
)

// LightGauge is the bow-tie: how well lit the hero is.
type LightGauge struct {
	Lux   units.Milli
	State Value[engine.Exposure]
	Wings Tween // glides to Fill
	Pulse Tween // glides to 1 while Pulsing
}

// Exposure returns the state, which is dark while there is no hero.
func (g LightGauge) Exposure() engine.Exposure { return cmp.Or(g.State.Now, engine.Dark) }

// Fill returns how full the wings are: 0.2 when dark, 0.55 when dim and 1 when lit.
func (g LightGauge) Fill() float32 {
	switch g.State.Now {
	case engine.Lit:
		return 1
	case engine.Dim:
		return 0.55
	}
	return 0.2
}

// Pulsing reports whether there is 1 lux or more.
func (g LightGauge) Pulsing() bool { return g.Lux >= units.One }

func (g *LightGauge) update(lux units.Milli, now units.Time) {
	g.Lux = lux
	g.State.Set(engine.ExposureOf(lux), now)
	g.Wings.Set(g.Fill(), now, 0.3)
	g.Pulse.fade(g.Pulsing(), now)
}

// pinState shows a state, by a light that is typical of it.
func (g *LightGauge) pinState(state string, now units.Time) {
	g.update(map[engine.Exposure]units.Milli{engine.Dark: 100, engine.Dim: 450, engine.Lit: 800}[engine.Exposure(state)], now)
}
