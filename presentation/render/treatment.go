package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/art"
)

// treat lays the Frame's grades and properties over the look's grade.
func (r *Renderer) treat() {
	change, blur := r.frame.Treatment()
	g := &r.graded
	r.veiled = r.frame.Overlay().Veiled
	g.Exposure, g.Bloom, g.Vignette = g.Exposure*change.Exposure, max(g.Bloom+change.Bloom, 0), geom.Clamp(g.Vignette+change.Vignette)
	change.Exposure, change.Bloom, change.Vignette = 1, 0, 0
	if r.change, r.blur = change, geom.Clamp(r.camera.Blur+blur); r.terrain.Look.Pixels > 0 {
		r.blur = 0
	}
}

// guide runs add, which draws marks in the world for a player's eyes, and fades those with the HUD.
func (r *Renderer) guide(add func()) {
	if r.veiled >= 1 {
		return
	}
	first, left := len(r.veil.vertices), 1-r.veiled
	add()
	for i := first; left < 1 && i < len(r.veil.vertices); i++ {
		v := &r.veil.vertices[i]
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = v.ColorR*left, v.ColorG*left, v.ColorB*left, v.ColorA*left
	}
}

// treated reports whether there is more of that than the usual shaders can do.
func (r *Renderer) treated() bool { return r.change != art.Unchanged() }

func luma(c geom.Vec) float32 { return c.Dot(geom.V(0.3, 0.59, 0.11)) }

// addTreatment adds the uniforms that grade.kage needs for it.
func (r *Renderer) addTreatment(u uniforms) {
	hue := func(c units.Color) []float32 { return floats(display(c).Mul(1 / max(luma(display(c)), 0.05))) }
	c := &r.change
	u["Curve"] = []float32{c.Saturation, c.Contrast, r.middleGrey(), c.Reds}
	u["Darks"], u["Lights"] = hue(c.Shadows), hue(c.Highlights)
	u["Edges"] = append(floats(display(c.Edges).Mul(c.Edges.A)), c.Edges.A)
}

// middleGrey returns how bright an ordinary surface is drawn, under the sky and the sun.
func (r *Renderer) middleGrey() float32 {
	const albedo = 0.2
	light := &r.terrain.Light
	return min(max(luma(r.toned(light.Sky.Add(light.Sun).Mul(albedo))), 0.12), 0.68)
}

// compileTreated draws with the lean shader that a grade needs, since a driver compiles one when it first draws.
func (r *Renderer) compileTreated() {
	p, dot := &r.passes, image.Point{}
	p.variant.treated = true
	p.spread(p.graded.fit(dot), draw{"lean_grade", ebiten.BlendCopy, nil, [4]*ebiten.Image{p.world.fit(dot), p.bloom.fit(dot), p.mirror.fit(dot)}}, ebiten.Vertex{}, ebiten.Vertex{})
}
