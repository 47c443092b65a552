package render

import (
	"maps"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/render/internal/terrain"
)

// The sizes of the shaders' arrays.
const (
	maxFlashes  = 4
	maxMirrored = 6
)

func floats(v geom.Vec) []float32 { return []float32{v.X, v.Y, v.Z} }

func display(c units.Color) geom.Vec { return geom.V(c.R, c.G, c.B) }

// worldUniforms returns the uniforms of all the world_ shaders.
func (r *Renderer) worldUniforms() uniforms {
	l := &r.lens
	flashes, flashColors := make([]float32, 4*maxFlashes), make([]float32, 3*maxFlashes)
	for i := range maxFlashes {
		flashes[4*i+2], flashes[4*i+3] = -far, 1
	}
	for i, f := range r.flashes {
		copy(flashes[4*i:], append(floats(f.Pos), f.Radius))
		copy(flashColors[3*i:], floats(r.flashColors[i]))
	}
	lamps, lampColors := r.mirroredLamps()
	u := uniforms{
		"Eye": floats(l.Origin), "Forward": floats(l.X), "Right": floats(l.Y), "Up": floats(l.Z),
		"Middle": l.middle[:], "Focal": l.focal, "Seconds": r.seconds, "Exposure": r.graded.Exposure, "FogStart": r.fogStart,
		"Flashes": flashes, "FlashColors": flashColors, "Lamps": lamps, "LampColors": lampColors, "Ranges": r.depthRanges(),
	}
	if !r.lean {
		for name, values := range r.passes.programs.fixed {
			u[name] = values
		}
	}
	if r.passes.programs.fixed["Air"] == nil {
		for name, values := range r.air.uniforms(r.terrain.Look.Rain) {
			u[name] = values
		}
	}
	return u
}

// fixedUniforms returns those of them that a scene's look settles. Each is a vector.
func (r *Renderer) fixedUniforms() map[string][]float32 {
	light := &r.terrain.Light
	fixed := map[string][]float32{"ToSun": floats(light.ToSun), "Skylight": floats(light.Sky), "Sun": floats(light.Sun), "Cast": floats(r.castTint())}
	if steady := r.airIn(nil); !r.weathered() {
		maps.Copy(fixed, steady.uniforms(r.terrain.Look.Rain))
	}
	return fixed
}

// castTint returns how much of each colour a shadow takes in a lean picture, relative to the most. It leaves the sky's.
func (r *Renderer) castTint() geom.Vec {
	light := &r.terrain.Light
	share := func(sun, sky float32) float32 { return (sun + 0.02) / (sun + sky + 0.02) }
	tint := geom.V(share(light.Sun.X, light.Sky.X), share(light.Sun.Y, light.Sky.Y), share(light.Sun.Z, light.Sky.Z))
	return tint.Mul(1/max(tint.X, tint.Y, tint.Z)).Mix(geom.V(1, 1, 1), 0.4)
}

func (r *Renderer) gradeUniforms() uniforms {
	g := &r.graded
	u := uniforms{
		"Bloom": g.Bloom, "Contrast": g.Contrast, "Saturation": g.Saturation,
		"Vignette": g.Vignette, "Shadows": floats(display(g.Shadows)), "Highlights": floats(display(g.Highlights)),
	}
	if r.treated() {
		r.addTreatment(u)
	}
	return u
}

// mirroredLamps returns the places and colours of the nearest lamps that the camera can see.
func (r *Renderer) mirroredLamps() (places, colors []float32) {
	places, colors = make([]float32, 3*maxMirrored), make([]float32, 3*maxMirrored)
	n := 0
	for _, i := range r.lamps {
		l := &r.scene.Stage.Lights[i]
		at := geom.Of(l.Pos)
		if n == maxMirrored || !r.set.mirrors || r.lens.Local(at).X < 0 {
			continue
		}
		if seen := r.visible(r.camera.Pos, at, 0.35); seen > 0 {
			copy(places[3*n:], floats(at))
			copy(colors[3*n:], floats(r.toned(r.terrain.LampColor(l).Mul(0.5)).Mul(seen*min(float32(l.Lux.Float()), 2)*1.3)))
			n++
		}
	}
	return places, colors
}

// toned converts linear light to what is displayed, as world.kage does.
func (r *Renderer) toned(c geom.Vec) geom.Vec {
	c = c.Mul(r.graded.Exposure)
	return geom.V(terrain.Tone(c.X), terrain.Tone(c.Y), terrain.Tone(c.Z))
}

// clarity returns the share of a point that the fog leaves.
func (r *Renderer) clarity(p geom.Vec) float32 {
	return geom.Exp(-max(p.Sub(r.camera.Pos).Length()-r.fogStart, 0) * r.air.density)
}
