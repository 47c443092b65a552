package render

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/render/internal/terrain"
)

// passes is the renderer's side of the graphics card.
//
// Ebitengine has no depth buffer, but it can blend by maximum. So for the full picture the opaque triangles are drawn three
// times: for the high byte of the nearest depth, for its low byte, and then in colour wherever they are that near. This
// sorts every pixel exactly, however solids overlap, and gives shadows, sprites and reflections a depth to read.
type passes struct {
	programs               programs
	variant                variant
	atlas, sheet           target
	marks, depth, world    target // marks holds the high byte, and then the shadows
	mirror, graded         target
	bloom, halo            target // narrow and wide
	spareMirror, spareGlow target
	spareHalo              target
	shrunk, defocused      target
	unsimulated            target
	room                   map[string]int // the most vertices that each shader has been given
	stamps                 markSheet
	cutter                 cutter
}

// target is an image that is kept while its size stays the same.
type target struct{ *ebiten.Image }

func (t *target) fit(size image.Point) *ebiten.Image {
	size = image.Pt(max(size.X, 2), max(size.Y, 2))
	if t.Image != nil && t.Bounds().Size() != size {
		t.free()
	}
	if t.Image == nil {
		t.Image = ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
	}
	return t.Image
}

// free gives back the image's memory.
func (t *target) free() {
	if t.Image != nil {
		t.Deallocate()
		t.Image = nil
	}
}

// uniforms is the type that Ebitengine takes them in.
type uniforms = map[string]any

// draw is one draw call.
type draw struct {
	shader   string
	blend    ebiten.Blend
	uniforms uniforms
	images   [4]*ebiten.Image
}

func (p *passes) triangles(dst *ebiten.Image, b *batch, d draw) {
	if len(b.indices) > 0 {
		dst.DrawTrianglesShader32(p.withRoom(b, d.shader), b.indices, p.programs.get(d.shader, p.variant), &ebiten.DrawTrianglesShaderOptions{Blend: d.blend, Uniforms: d.uniforms, Images: d.images})
	}
}

// cover stretches the first image over dst, through the shader.
func (p *passes) cover(dst *ebiten.Image, shader string, u uniforms, images ...*ebiten.Image) {
	d := draw{shader: shader, blend: ebiten.BlendCopy, uniforms: u}
	copy(d.images[:], images)
	p.spread(dst, d, ebiten.Vertex{}, ebiten.Vertex{})
}

// spread is cover, with attributes: all of those at the top left, and Custom0 to Custom3 at the bottom right. Even ones
// change across the picture and odd ones down it.
func (p *passes) spread(dst *ebiten.Image, d draw, first, last ebiten.Vertex) {
	to, from := dst.Bounds(), image.Point{}
	if d.images[0] != nil {
		from = d.images[0].Bounds().Size()
	}
	// One triangle, twice the size, spares a software rasteriser the diagonal.
	vertices := [...]ebiten.Vertex{first, first, first}
	for i := range vertices {
		v, x, y := &vertices[i], float32(i%2*2), float32(i/2*2)
		v.DstX, v.DstY, v.SrcX, v.SrcY = float32(to.Min.X)+x*float32(to.Dx()), float32(to.Min.Y)+y*float32(to.Dy()), x*float32(from.X), y*float32(from.Y)
		v.Custom0, v.Custom1 = geom.Mix(first.Custom0, last.Custom0, x), geom.Mix(first.Custom1, last.Custom1, y)
		v.Custom2, v.Custom3 = geom.Mix(first.Custom2, last.Custom2, x), geom.Mix(first.Custom3, last.Custom3, y)
	}
	p.triangles(dst, &batch{vertices: vertices[:], indices: []uint32{0, 1, 2}}, d)
}

// clear is Image.Clear, which reads a texture for every pixel.
func (p *passes) clear(dst *ebiten.Image) {
	p.spread(dst, draw{shader: "post_clear", blend: ebiten.BlendCopy}, ebiten.Vertex{}, ebiten.Vertex{})
}

func blendMaximum() ebiten.Blend {
	b := ebiten.BlendLighter
	b.BlendOperationRGB, b.BlendOperationAlpha = ebiten.BlendOperationMax, ebiten.BlendOperationMax
	return b
}

// blendOver is the usual blend, but that what covers a floor only takes away from how much it mirrors.
func blendOver() ebiten.Blend {
	b := ebiten.BlendSourceOver
	b.BlendFactorSourceAlpha = ebiten.BlendFactorZero
	return b
}

// run draws the full picture.
func (p *passes) run(dst *ebiten.Image, r *Renderer, size image.Point) {
	atlas := p.atlas.fit(image.Pt(terrain.AtlasSide, terrain.AtlasSide))
	if rows, pixels := r.atlas.Changed(); !rows.Empty() {
		atlas.SubImage(rows).(*ebiten.Image).WritePixels(pixels)
	}
	marks, depth, world, u := p.marks.fit(size), p.depth.fit(size), p.world.fit(size), r.worldUniforms()
	maximum, over := blendMaximum(), blendOver()

	p.clear(marks)
	p.clear(depth)
	for _, b := range []*batch{&r.solid.large, &r.faces.floors, &r.faces.walls} {
		p.triangles(marks, b, draw{"world_coarse", maximum, nil, [4]*ebiten.Image{}})
	}
	for _, b := range []*batch{&r.solid.large, &r.faces.floors, &r.faces.walls} {
		p.triangles(depth, b, draw{"world_fine", maximum, nil, [4]*ebiten.Image{marks}})
	}
	p.triangles(marks, &r.shade, draw{"world_shadow", maximum, nil, [4]*ebiten.Image{depth}})
	p.triangles(world, &r.sky, draw{"world_sky", ebiten.BlendCopy, u, [4]*ebiten.Image{}})
	p.triangles(world, &r.haze, draw{"world_haze", ebiten.BlendCopy, u, [4]*ebiten.Image{}})
	images := [4]*ebiten.Image{atlas, depth, marks}
	p.triangles(world, &r.faces.floors, draw{"face_floor", ebiten.BlendCopy, u, images})
	p.triangles(world, &r.faces.walls, draw{"face_wall", ebiten.BlendCopy, u, images})
	p.stain(&r.pieces.laid, u)
	p.triangles(world, &r.solid.large, draw{"world_solid", ebiten.BlendCopy, u, images})
	p.stain(&r.pieces.stuck, u)
	u["Ghost"] = float32(1)
	p.triangles(world, &r.ghosts.walls, draw{"face_wall", over, u, images})
	p.triangles(world, &r.ghosts.floors, draw{"face_floor", over, u, images})
	p.triangles(world, &r.decals, draw{"world_sprite", over, u, [4]*ebiten.Image{depth}})
	p.veil(&r.veil, u)
	p.flip(&r.pieces.flipbooks, u)
	p.finish(dst, r, u)
}

// lines returns a size of the world's shape with a number of lines. Blurs work at fixed numbers of lines, so that
// they look the same at every resolution.
func (p *passes) lines(n int) image.Point {
	size := p.world.Bounds().Size()
	n = min(n, size.Y)
	return image.Pt(n*size.X/size.Y, n)
}

func (p *passes) finish(dst *ebiten.Image, r *Renderer, u uniforms) {
	world, grade := p.world.Image, &r.graded
	mirror := p.mirror.fit(p.lines(min(world.Bounds().Dy()/2, 540)))
	if r.set.mirrors {
		p.cover(p.spareMirror.fit(mirror.Bounds().Size()), "world_mirror", u, world, p.depth.Image)
		p.cover(mirror, "post_blur", uniforms{"Step": []float32{0.2, float32(mirror.Bounds().Dy()) / 400}}, p.spareMirror.Image)
	}
	bloom, halo := p.bloom.fit(p.lines(180)), p.halo.fit(p.lines(45))
	p.glow(bloom, &p.spareGlow, world, grade.Threshold, 1)
	p.glow(halo, &p.spareHalo, bloom, 0, 1)
	stretch(bloom, halo, ebiten.BlendLighter)
	if r.blur == 0 {
		p.cover(dst, "post_grade", r.gradeUniforms(), world, bloom, mirror)
		return
	}
	sharp := p.graded.fit(dst.Bounds().Size())
	p.cover(sharp, "post_grade", r.gradeUniforms(), world, bloom, mirror)
	p.defocus(dst, sharp, r.sharpAt(), r.blur)
}

// glow shrinks and blurs what is brighter than a threshold.
func (p *passes) glow(dst *ebiten.Image, spare *target, src *ebiten.Image, threshold, gain float32) {
	p.cover(dst, "post_gather", uniforms{"Footprint": float32(src.Bounds().Dy()) / float32(dst.Bounds().Dy()), "Threshold": threshold, "Gain": gain}, src)
	p.cover(spare.fit(dst.Bounds().Size()), "post_blur", uniforms{"Step": []float32{1, 0}}, dst)
	p.cover(dst, "post_blur", uniforms{"Step": []float32{0, 1}}, spare.Image)
}

// stretch draws src over all of dst, smoothly, without the faded rim that a linear filter would give it.
func stretch(dst, src *ebiten.Image, blend ebiten.Blend) {
	to, from := dst.Bounds(), src.Bounds().Size()
	vertices := make([]ebiten.Vertex, 4)
	for i := range vertices {
		x, y := i%2, i/2
		vertices[i] = ebiten.Vertex{
			DstX: float32(to.Min.X + x*to.Dx()), DstY: float32(to.Min.Y + y*to.Dy()),
			SrcX: 0.5 + float32(x*(from.X-1)), SrcY: 0.5 + float32(y*(from.Y-1)), ColorR: 1, ColorG: 1, ColorB: 1, ColorA: 1,
		}
	}
	dst.DrawTriangles32(vertices, []uint32{0, 1, 2, 1, 3, 2}, src, &ebiten.DrawTrianglesOptions{Blend: blend, Filter: ebiten.FilterLinear, DisableMipmaps: true})
}

// withRoom returns a batch's vertices, and spare ones after them if they are the most that a shader has had. Ebitengine makes
// its buffer again, of the exact size, for each new record, and a crowd that is closing in would set one in frame after frame.
func (p *passes) withRoom(b *batch, shader string) []ebiten.Vertex {
	const many = 1 << 14
	n := len(b.vertices)
	if n < many || n <= p.room[shader] {
		return b.vertices
	}
	if p.room == nil {
		p.room = map[string]int{}
	}
	p.room[shader], b.vertices = n*3/2, slices.Grow(b.vertices, n/2)
	return b.vertices[:n*3/2]
}
