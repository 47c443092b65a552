package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/geom"
)

// writeSheet sends what has been baked for the lean picture to the graphics card.
func (r *Renderer) writeSheet(area image.Rectangle, pixels []byte) {
	part := r.passes.sheet.fit(r.sheet.Size()).RecyclableSubImage(area)
	defer part.Recycle()
	part.WritePixels(pixels)
}

// runLean draws the lean picture, which is made for a software rasteriser. There every triangle and every read of an image
// counts, so the depth takes one pass, faces read their colour ready lit, and solids come with theirs.
//
// The depth image holds three ranges of distance, in red, green and blue. Each falls as the distance grows, so blending
// by maximum keeps the nearest in all three. Its alpha holds the shadows.
func (p *passes) runLean(dst *ebiten.Image, r *Renderer, size image.Point) {
	depth, world, u := p.depth.fit(size), p.world.fit(size), r.worldUniforms()
	images, maximum, over := [4]*ebiten.Image{depth, p.sheet.Image}, blendMaximum(), blendOver()

	// The sky goes first, so that the rasteriser's threads have work while the driver sets up the depth's triangles.
	p.triangles(world, &r.sky, draw{"world_sky", ebiten.BlendCopy, u, [4]*ebiten.Image{}})
	p.triangles(world, &r.haze, draw{"world_haze", ebiten.BlendCopy, u, [4]*ebiten.Image{}})

	p.clear(depth)
	p.triangles(depth, &r.deepFaces, draw{"world_depth", maximum, u, [4]*ebiten.Image{}})
	p.triangles(depth, &r.solid.deep, draw{"world_depth", maximum, u, [4]*ebiten.Image{}})
	p.triangles(depth, &r.shade, draw{"lean_shadow", maximum, nil, [4]*ebiten.Image{}})

	for i := range r.weaves {
		p.weave(world, &r.weaves[i].batch, &r.weaves[i].weave, draw{"lean_face", ebiten.BlendCopy, u, images})
	}
	p.stain(&r.pieces.laid, u)
	p.triangles(world, &r.solid.large, draw{"lean_solid", ebiten.BlendCopy, u, images})
	p.stain(&r.pieces.stuck, u)
	// Decals go under the specks, which are not in the depth image to hide them.
	p.triangles(world, &r.decals, draw{r.decals.spriteShader(), over, u, images})
	p.triangles(world, &r.solid.specks, draw{"lean_solid", ebiten.BlendCopy, u, images})
	p.weave(world, &r.ghosts.walls, &weave{fading: true}, draw{"lean_face", over, u, images})
	p.veil(&r.veil, u)
	p.flip(&r.pieces.flipbooks, u)
	p.finishLean(dst, r, u)
}

// spriteShader returns a cheaper one for a batch that is all plain polygons.
func (b *batch) spriteShader() string {
	for i := range b.vertices {
		if b.vertices[i].Custom1 != float32(chip) {
			return "world_sprite"
		}
	}
	return "lean_decal"
}

func (p *passes) weave(dst *ebiten.Image, b *batch, w *weave, d draw) {
	p.variant.weave = *w
	p.triangles(dst, b, d)
}

func (p *passes) finishLean(dst *ebiten.Image, r *Renderer, u uniforms) {
	small, g := p.lines(80), &r.graded
	world, mirror, bloom := p.world.Image, p.mirror.fit(small), p.bloom.fit(small)
	if r.set.mirrors {
		p.cover(p.spareMirror.fit(small), "world_mirror", u, world, p.depth.Image)
		p.cover(mirror, "lean_smear", nil, p.spareMirror.Image)
	}
	p.glow(bloom, &p.spareGlow, world, g.Threshold, 1.5*g.Bloom)

	size, out, far := world.Bounds().Size(), dst, bloom.Bounds().Size()
	if size != dst.Bounds().Size() {
		out = p.graded.fit(size)
	}
	p.spread(out, draw{"lean_grade", ebiten.BlendCopy, r.gradeUniforms(), [4]*ebiten.Image{world, bloom, mirror}},
		ebiten.Vertex{ColorR: g.Shadows.R, ColorG: g.Shadows.G, ColorB: g.Shadows.B, ColorA: g.Saturation, Custom0: -1, Custom1: -1, Custom2: 0.4, Custom3: 0.4},
		ebiten.Vertex{Custom0: 1, Custom1: 1, Custom2: float32(far.X) - 0.4, Custom3: float32(far.Y) - 0.4})
	if out != dst {
		p.spread(dst, draw{shader: "post_enlarge", blend: ebiten.BlendCopy, images: [4]*ebiten.Image{out}},
			ebiten.Vertex{ColorR: float32(size.X) - 0.5, ColorG: float32(size.Y) - 0.5}, ebiten.Vertex{})
	}
}

// depthRanges returns the scale and the offset that turn metres ahead into world.kage's spans. A lean picture's depth
// starts at the nearest thing in it, and is finest there.
func (r *Renderer) depthRanges() []float32 {
	nearest := r.solid.nearest
	for i := range r.deepFaces.vertices {
		if nearness := r.deepFaces.vertices[i].Custom0; nearness*nearest > 1 {
			nearest = 1 / nearness
		}
	}
	root := geom.Floor(geom.Sqrt(min(max(nearest, 0), far/4))*4) / 4 // in steps, so that a still view keeps them
	span := 2*root + 1
	return []float32{1 / span, root * root / span}
}
