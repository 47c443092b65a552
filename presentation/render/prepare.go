package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/render/internal/terrain"
)

// mostPrepared is how many faces are baked ahead, which takes about a second. The rest wait until they are seen.
const mostPrepared = 40000

// Prepare does ahead of time what Draw would do when each thing is first seen, so that playing on from a Frame with the
// same Options does not stutter. It changes no picture.
func (r *Renderer) Prepare(f presentation.Frame, o Options) {
	if r.clips != nil {
		r.prepareClips(o)
		return
	}
	r.bake(f, o)
	r.compile()
}

// Bake is the slow part of Prepare, which draws nothing. Another goroutine may do it first, while the window goes on,
// so long as nothing else uses the Renderer meanwhile.
func (r *Renderer) Bake(f presentation.Frame, o Options) {
	if r.clips != nil {
		r.bakeClips(o)
		return
	}
	r.bake(f, o)
}

// bake is Bake for a scene with no clips.
func (r *Renderer) bake(f presentation.Frame, o Options) {
	r.begin(f, image.Pt(16, 9), o.lean())
	if r.prepareTerrain(); r.sheet.Overflowed() { // and has grown
		r.prepareTerrain()
	}
	for _, stills := range [...][]still{r.set.props, r.set.fixtures} {
		for i := range stills {
			r.relight(&stills[i])
			r.outline(&stills[i])
		}
	}
	for i := range r.set.scenery {
		if s := &r.set.scenery[i]; s.gap.Ground() < sceneryShadows {
			r.relight(&s.still)
			r.outline(&s.still)
		}
	}
	for _, m := range r.set.meshes {
		m.Welded()
	}
}

// compile is the rest.
func (r *Renderer) compile() {
	if r.lean {
		r.compileLean()
	}
	r.lens = lens{}
}

func (o Options) lean() bool { return o.Scale != 0 && o.Scale < 1 }

func (r *Renderer) prepareTerrain() {
	t, faces := r.terrain, 0
	columns, rows := t.Size()
	for i := 0; i < columns*rows && faces < mostPrepared; i++ {
		patches := t.Chunk(i%columns, i/columns).Patches
		for j := range patches {
			p := &patches[j]
			if faces += len(p.Faces); r.lean {
				r.sheet.Place(t, p)
				for _, pixels := range [...]float32{1, 2 * terrain.PerMetre, 1000} {
					r.batchFor(r.weaveOf(p, pixels))
				}
			} else {
				for _, f := range p.Faces {
					r.atlas.Slot(t, f, p)
				}
			}
			litter := r.litterOf(p)
			for k := range litter {
				r.relight(&litter[k])
			}
		}
	}
}

// compileLean draws a pixel with each shader that only some views need, since a driver compiles one when it first draws.
func (r *Renderer) compileLean() {
	p := &r.passes
	r.addOutside()
	r.chooseVariant(false)
	dot := &batch{vertices: []ebiten.Vertex{{Custom0: 1}, {DstX: 2, Custom0: 1}, {DstY: 2, Custom0: 1}}, indices: []uint32{0, 1, 2}}
	world, depth, u := p.world.fit(image.Point{}), p.depth.fit(image.Point{}), r.worldUniforms()
	images := [4]*ebiten.Image{depth, p.sheet.Image}
	for i := range r.weaves {
		p.weave(world, dot, &r.weaves[i].weave, draw{"lean_face", ebiten.BlendCopy, u, images})
	}
	p.weave(world, dot, &weave{fading: true}, draw{"lean_face", blendOver(), u, images})
	p.triangles(world, dot, draw{"world_sprite", blendOver(), u, images})
	p.compileEffects(*dot, u)
	p.triangles(world, dot, draw{"lean_decal", blendOver(), u, images})
	p.triangles(world, dot, draw{"world_sky", ebiten.BlendCopy, u, [4]*ebiten.Image{}})
	p.triangles(world, dot, draw{"world_haze", ebiten.BlendCopy, u, [4]*ebiten.Image{}})
	p.triangles(depth, dot, draw{"lean_shadow", blendMaximum(), nil, [4]*ebiten.Image{}})
	r.compileTreated()
}
