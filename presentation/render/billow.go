package render

import "github.com/hajimehoshi/ebiten/v2"

// veil draws what is translucent. Smoke and flame make every pixel of it dearer, so they are compiled in only when it has some.
func (p *passes) veil(b *batch, u uniforms) {
	p.variant.billows = b.billows
	p.triangles(p.world.Image, b, draw{"world_sprite", blendOver(), u, [4]*ebiten.Image{p.depth.Image}})
	p.variant.billows = false
}

// compileEffects draws a dot with the shaders that only effects need.
func (p *passes) compileEffects(dot batch, u uniforms) {
	p.stain(&dot, u)
	dot.billows = true
	p.veil(&dot, u)
}
