package render

import (
	"maps"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/render/internal/mesh"
)

// For is New for a later version of the Renderer's scene, and any goroutine may call it. If the stage, its art and the
// shaders are as they were, it returns r itself, with all that it has baked; a scene with clips keeps each such stage
// of its sources. Either way, call Succeed before drawing the scene.
func (r *Renderer) For(scene *presentation.Scene) (*Renderer, error) {
	switch was := r.terrain.Art; {
	case was.Shaders.Digest != scene.Art.Shaders.Digest:
		return New(scene)
	case was.Staging == scene.Art.Staging && r.clips == nil && len(scene.Sources()) == 0:
		return r, nil
	default:
		next := newRenderer(scene, r.hud)
		if next.clips != nil && r.clips != nil {
			next.clips.heirs = r.clips.match(scene.Sources())
		}
		return next, nil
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
	if r.clips != nil && old.clips != nil && old.passes.programs.sources.Digest == all.sources.Digest {
		r.inherit(old.clips, used)
	}
	if old.retire(used); r.clips != nil {
		r.clips.heirs = nil
	}
	for source, shader := range old.passes.programs.bySource {
		if used[shader] {
			all.bySource[source] = shader
		}
	}
}

// match returns those of a later version's sources whose stage is that of one of these clips' sources, each with its own.
func (c *clips) match(later []*presentation.Scene) map[*presentation.Scene]*presentation.Scene {
	heirs, spare := map[*presentation.Scene]*presentation.Scene{}, slices.Clone(c.sources)
	for _, source := range later {
		alike := func(was *presentation.Scene) bool {
			return was.Art.Staging == source.Art.Staging && len(was.Sources())+len(source.Sources()) == 0
		}
		if i := slices.IndexFunc(spare, alike); i >= 0 {
			heirs[source] = spare[i]
			spare = slices.Delete(spare, i, i+1)
		}
	}
	return heirs
}

// inherit takes the stages that have not changed from the clips of an earlier version, and notes the shaders that they used.
func (r *Renderer) inherit(old *clips, used map[*ebiten.Shader]bool) {
	for source, was := range old.match(r.clips.sources) {
		child := old.renderers[was]
		if child == nil || r.clips.renderers[source] != nil {
			continue
		}
		delete(old.renderers, was)
		if child == old.last {
			r.clips.last = child
		}
		for _, shader := range child.passes.programs.compiled {
			used[shader] = true
		}
		child.Succeed(child, source)
		r.adopt(source, child)
	}
}

// retire frees the images of a Renderer and of its clips' own, and notes the shaders that they used.
func (r *Renderer) retire(used map[*ebiten.Shader]bool) {
	p, c := &r.passes, &r.cabinet
	for _, t := range [...]*target{
		&p.atlas, &p.sheet, &p.marks, &p.depth, &p.world, &p.mirror, &p.graded, &p.bloom, &p.halo, &p.spareMirror, &p.spareGlow,
		&p.spareHalo, &p.shrunk, &p.defocused, &p.unsimulated, &p.stamps.target, &c.small, &c.inked, &c.flat, &c.outgoing, &r.pieces.flipbooks.sheet,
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
