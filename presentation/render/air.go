package render

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// air is the sky and the fog: the look's, as the weather has changed them.
type air struct {
	horizon, zenith, cloud units.Color
	density                float32 // of the fog, for a metre
	overcast               float32 // how much of the sky, and of what stands against it, the weather hides
	light                  float32 // multiplies the exposure
}

// airIn returns the air under a weather, which is nil for none.
func (r *Renderer) airIn(w *engine.Weather) air {
	look := r.terrain.Look
	a := air{horizon: look.Horizon, zenith: look.Zenith, cloud: look.Cloud, density: 1 / look.Fog, light: 1}
	if w == nil {
		return a
	}
	if a.light, a.overcast = float32(w.Light.Float()), w.Color.A; w.Fog > 0 {
		a.density = max(a.density, 1/max(float32(w.Fog.Float()), 1))
	}
	// Air is only as bright as the sky that lights it, unless the weather is itself a glare.
	const daylight = 0.72
	lit := min(luma(display(look.Horizon))/daylight+0.08+max(a.light-1, 0), 1)
	color := units.Color{R: w.Color.R * lit, G: w.Color.G * lit, B: w.Color.B * lit, A: 1}
	a.horizon, a.zenith = a.horizon.Mix(color, geom.Sqrt(a.overcast)), a.zenith.Mix(color, a.overcast)
	a.cloud = a.cloud.Mix(color.Fade(0.9), a.overcast)
	return a
}

// readAir blends from one weather to the next.
func (r *Renderer) readAir() {
	var sum float32
	r.air = air{}
	for w, share := range r.lighting.Weathers() {
		if sum += share; share > 0 {
			r.air = r.air.mix(r.airIn(w), share/sum)
		}
	}
}

// loosenAir takes the air out of the fixed uniforms once a live step has brought a weather, which no script foretells.
func (r *Renderer) loosenAir() {
	all := &r.passes.programs
	if all.fixed["Air"] == nil || r.air == r.airIn(nil) {
		return
	}
	for name := range r.air.uniforms(0) {
		delete(all.fixed, name)
	}
	all.compiled = nil
}

func (a *air) mix(b air, t float32) air {
	return air{
		a.horizon.Mix(b.horizon, t), a.zenith.Mix(b.zenith, t), a.cloud.Mix(b.cloud, t),
		geom.Mix(a.density, b.density, t), geom.Mix(a.overcast, b.overcast, t), geom.Mix(a.light, b.light, t),
	}
}

// uniforms returns those of the world_ shaders that it settles. rain is the look's.
func (a *air) uniforms(rain float32) map[string][]float32 {
	return map[string][]float32{
		"Horizon": floats(display(a.horizon)), "Zenith": floats(display(a.zenith)), "Cloud": append(floats(display(a.cloud)), a.cloud.A),
		"Air": {a.density, 0.02 + 0.045*rain, a.relief()},
	}
}

// relief returns the share of something tall that shows through the thickest fog.
func (a *air) relief() float32 { return 0.34 * (1 - a.overcast) }

// weathered reports whether the scene's script brings a weather that changes the air.
func (r *Renderer) weathered() bool {
	for _, w := range r.scene.Forecast() {
		if r.airIn(w) != r.airIn(nil) {
			return true
		}
	}
	return false
}
