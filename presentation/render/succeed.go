package render

import (
	"maps"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/render/internal/mesh"
)

// For is New for a later version of the Renderer's scene, and any goroutine may call it. If the stage, its art and the
// shaders are as they were, it returns r itself, with all that it has baked. Either way, call Succeed before drawing the scene.
func (r *Renderer) For(scene *presentation.Scene) (*Renderer, error) {
	switch was := r.terrain.Art; {
	case was.Shaders.Digest != scene.Art.Shaders.Digest:
		return New(scene)
	case was.Staging == scene.Art.Staging && r.clips == nil && len(scene.Sources()) == 0:
		return r, nil
	default:
		return newRenderer(scene, r.hud), nil
	}
}

// Succeed turns a Renderer that For gave to its scene, in place of the one that has been drawing. That one's shaders
// pass to it, and its images are freed. From then on neither may draw a Frame of an earlier version.
func (r *Renderer) Succeed(old *Renderer, scene *presentation.Scene) {
	all := &r.passes.programs
	r.scene = scene
	if fixed := r.fixedUniforms(); !maps.EqualFunc(fixed, all.fixed, slices.Equal) { // weather has come or gone
		all.fixed, all.compiled = fixed, nil
	}
	maps.DeleteFunc(r.set.meshes, func(key meshKey, _ *mesh.Mesh) bool {
		figure := scene.Art.Figures.Get(key.model.ID)
		return key.model != scene.Art.Models.Get(key.model.ID) && (figure == nil || key.model != &figure.Model)
	})
	if old == r {
		return
	}
	used := map[*ebiten.Shader]bool{}
	old.retire(used)
	for source, shader := range old.passes.programs.bySource {
		if used[shader] {
			all.bySource[source] = shader
		}
	}
}

// retire frees the images of a Renderer and of its clips' own, and notes the shaders that they used.
func (r *Renderer) retire(used map[*ebiten.Shader]bool) {
	p, c := &r.passes, &r.cabinet
	for _, t := range [...]*target{
		&p.atlas, &p.sheet, &p.marks, &p.depth, &p.world, &p.mirror, &p.graded, &p.bloom, &p.halo, &p.spareMirror, &p.spareGlow,
		&p.spareHalo, &p.shrunk, &p.defocused, &p.stamps.target, &c.small, &c.inked, &c.flat, &c.outgoing, &r.pieces.flipbooks.sheet,
	} {
		t.free()
	}
	for _, shader := range p.programs.compiled {
		used[shader] = true
	}
	if r.clips != nil {
		r.clips.incoming.free()
		for _, child := range r.clips.renderers {
			child.retire(used)
		}
	}
}
