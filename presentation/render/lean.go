package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/render/internal/terrain"
)

// writeSheet sends what has been baked for the lean picture to the graphics card.
func (p *passes) writeSheet(area image.Rectangle, pixels []byte) {
	p.sheet.fit(image.Pt(terrain.SheetSide, terrain.SheetSide)).SubImage(area).(*ebiten.Image).WritePixels(pixels)
}

// runLean draws the lean picture, which is made for a software rasteriser. There every triangle and every read of an image
// counts, so the depth takes one pass, faces read their colour ready lit, and solids come with theirs.
//
// The depth image holds three ranges of distance, in red, green and blue. Each falls as the distance grows, so blending
// by maximum keeps the nearest in all three. Its alpha holds the shadows.
func (p *passes) runLean(dst *ebiten.Image, r *Renderer, size image.Point) {
	depth, world, u := p.depth.fit(size), p.world.fit(size), r.worldUniforms()
	images, maximum, over := [4]*ebiten.Image{depth, p.sheet.Image}, blendMaximum(), blendOver()

	depth.Clear()
	for i := range r.weaves {
		p.triangles(depth, &r.weaves[i].batch, draw{"world_depth", maximum, u, [4]*ebiten.Image{}})
	}
	p.triangles(depth, &batch{vertices: r.solid.large.vertices, indices: r.solid.deep}, draw{"world_depth", maximum, u, [4]*ebiten.Image{}})
	p.triangles(depth, &r.shade, draw{"lean_shadow", maximum, nil, [4]*ebiten.Image{}})

	p.triangles(world, &r.sky, draw{"world_sky", ebiten.BlendCopy, u, [4]*ebiten.Image{}})
	p.triangles(world, &r.haze, draw{"world_haze", ebiten.BlendCopy, u, [4]*ebiten.Image{}})
	for i := range r.weaves {
		p.weave(world, &r.weaves[i].batch, &r.weaves[i].weave, draw{"lean_face", ebiten.BlendCopy, u, images})
	}
	p.triangles(world, &r.solid.large, draw{"lean_solid", ebiten.BlendCopy, u, images})
	// Decals go under the specks, which are not in the depth image to hide them.
	p.triangles(world, &r.veil, draw{"world_sprite", over, u, images})
	p.triangles(world, &r.solid.specks, draw{"lean_solid", ebiten.BlendCopy, u, images})
	u["Ghost"] = float32(1)
	p.weave(world, &r.ghosts.walls, &weave{}, draw{"lean_face", over, u, images})
	p.triangles(world, &r.mist, draw{"world_sprite", over, u, images})
	p.finishLean(dst, r, u)
}

func (p *passes) weave(dst *ebiten.Image, b *batch, w *weave, d draw) {
	p.variant.pattern, p.variant.floor = w.pattern, w.floor
	d.uniforms["Cells"] = []float32{w.cell[0], w.cell[1], w.stagger, w.seam}
	d.uniforms["Tones"] = []float32{w.vary, w.ribs, float32(flag(w.glossy)), float32(terrain.PerMetre * flag(!w.outside))}
	p.triangles(dst, b, d)
}

func (p *passes) finishLean(dst *ebiten.Image, r *Renderer, u uniforms) {
	world, mirror, bloom := p.world.Image, p.mirror.fit(p.lines(90)), p.bloom.fit(p.lines(72))
	if r.set.mirrors {
		p.cover(p.spareMirror.fit(mirror.Bounds().Size()), "world_mirror", u, world, p.depth.Image)
		p.cover(mirror, "lean_smear", nil, p.spareMirror.Image)
	}
	p.glow(bloom, &p.spareGlow, world, r.graded.Threshold)
	if world.Bounds().Size() == dst.Bounds().Size() {
		p.cover(dst, "post_grade", r.gradeUniforms(), world, bloom, mirror)
		return
	}
	p.cover(p.graded.fit(world.Bounds().Size()), "post_grade", r.gradeUniforms(), world, bloom, mirror)
	p.cover(dst, "post_enlarge", nil, p.graded.Image)
}

// depthRanges returns the metres at which the three ranges of a lean picture's depth begin. They start from the nearest
// thing in it, and are finest there.
func (r *Renderer) depthRanges() []float32 {
	nearest := r.solid.nearest
	for i := range r.weaves {
		for j := range r.weaves[i].vertices {
			if nearness := r.weaves[i].vertices[j].Custom0; nearness*nearest > 1 {
				nearest = 1 / nearness
			}
		}
	}
	root := geom.Floor(geom.Sqrt(min(max(nearest, 0), far/4))*4) / 4 // in steps, so that a still view keeps them
	return []float32{root * root, (root + 1) * (root + 1), (root + 3) * (root + 3)}
}
