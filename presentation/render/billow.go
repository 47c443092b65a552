package render

import "github.com/hajimehoshi/ebiten/v2"

// billows reports whether a batch has any smoke or flame. No polygon has fewer than three vertices.
func (b *batch) billows() bool {
	for i := 0; i < len(b.vertices); i += 3 {
		if kind := shape(b.vertices[i].Custom1); kind == smoke || kind == flame {
			return true
		}
	}
	return false
}

// veil draws what is translucent. Smoke and flame make every pixel of it dearer, so they are compiled in only when it has some.
func (p *passes) veil(b *batch, u uniforms) {
	p.variant.billows = b.billows()
	p.triangles(p.world.Image, b, draw{"world_sprite", blendOver(), u, [4]*ebiten.Image{p.depth.Image}})
	p.variant.billows = false
}

// compileEffects draws a dot with the shaders that only effects need.
func (p *passes) compileEffects(dot batch, u uniforms) {
	p.stain(&dot, u)
	dot.vertices = append([]ebiten.Vertex{{Custom0: 1, Custom1: float32(smoke)}}, dot.vertices[1:]...)
	p.veil(&dot, u)
}
