package render

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/render/internal/terrain"
)

// faceBatches is faces of tiles, by the shader that draws them.
type faceBatches struct{ floors, walls batch }

// ghostFace is a face of a wall that is fading.
type ghostFace struct {
	*terrain.Face
	patch    *terrain.Patch
	distance float32
}

// choosePatches lists the patches that may be seen. In a lean picture they also say what else is hidden.
func (r *Renderer) choosePatches() {
	t := r.terrain
	r.patches = r.patches[:0]
	columns, rows := t.Size()
	half := geom.V(terrain.ChunkSide, terrain.ChunkSide, t.Top-t.Bottom).Mul(0.5)
	for i := range columns * rows {
		column, row := i%columns, i/columns
		if !r.inReach(geom.V(float32(column*terrain.ChunkSide), float32(row*terrain.ChunkSide), t.Bottom).Add(half), half.Length()) {
			continue
		}
		chunk := t.Chunk(column, row)
		for j := range chunk.Patches {
			if p := &chunk.Patches[j]; r.camera.Pos.Sub(p.Origin).Dot(p.Normal) > 0 && r.inReach(p.Centre, p.Radius) {
				r.patches = append(r.patches, p)
			}
		}
	}
	if r.walled {
		r.walls.Clear()
		for _, p := range r.patches {
			if !r.speck(p.Radius/10, r.lens.local(p.Centre).X) { // or it would hide too little to pay
				r.addOccluder(p)
			}
		}
		r.patches = slices.DeleteFunc(r.patches, r.hiddenPatch)
	}
}

// fading reports whether any of a patch is.
func (r *Renderer) fading(p *terrain.Patch) bool {
	if len(r.faded) == 0 || p.Centre.Z+geom.Abs(p.V.Z)/2 < r.fadedWithin.centre.Z || r.fadedWithin.radius+p.Radius < p.Centre.Sub(r.fadedWithin.centre).Ground() {
		return false
	}
	return slices.ContainsFunc(p.Faces, func(f *terrain.Face) bool { return r.faded[f.Span] > 0 })
}

// circle is a round piece of the ground.
type circle struct {
	centre geom.Vec
	radius float32
}

// boundFaded finds a circle that holds all the tiles that are fading, just under the lowest of them.
func (r *Renderer) boundFaded() {
	lo, hi, bottom := geom.V(far, far, 0), geom.V(-far, -far, 0), float32(far)
	for s := range r.faded {
		x, y := float32(s.X), float32(s.Y)
		bottom = min(bottom, float32(r.scene.Stage.Tile(s.X, s.Y).Spans[s.Level].Bottom.Float()))
		lo, hi = geom.V(min(lo.X, x), min(lo.Y, y), 0), geom.V(max(hi.X, x+1), max(hi.Y, y+1), 0)
	}
	r.fadedWithin = circle{lo.Mix(hi, 0.5).Raised(bottom - 0.01), hi.Sub(lo).Ground() / 2}
}

func (r *Renderer) addTerrain() {
	r.addOutside()
	r.fadingFaces = r.fadingFaces[:0]
	for _, p := range r.patches {
		fading := r.fading(p)
		if r.lean {
			r.addPatch(p, fading)
		}
		for i := 0; i < len(p.Faces) && (fading || !r.lean); i++ {
			if f := p.Faces[i]; fading && r.faded[f.Span] > 0 {
				r.fadingFaces = append(r.fadingFaces, ghostFace{f, p, f.Point(0.5, 0.5).Sub(r.camera.Pos).Length()})
			} else if !r.lean {
				r.addFace(&r.faces, f, p, 1)
			}
		}
		if p.Normal.Z > 0 {
			r.strew(p, fading)
		}
	}
	slices.SortStableFunc(r.fadingFaces, func(a, b ghostFace) int { return cmp.Compare(b.distance, a.distance) })
	for _, g := range r.fadingFaces {
		if alpha := 1 - 0.86*r.faded[g.Span]; !r.lean {
			r.addFace(&r.ghosts, g.Face, g.patch, alpha)
		} else if offset, ok := r.sheet.Place(r.terrain, g.patch); ok {
			r.addQuad(&r.ghosts.walls, g.Face, offset, false, alpha)
		}
	}
}

func (r *Renderer) addFace(to *faceBatches, f *terrain.Face, patch *terrain.Patch, alpha float32) {
	slot, ok := r.atlas.Slot(r.terrain, f, patch)
	if !ok {
		return
	}
	// Opaque faces overlap by a hair, so that no crack opens where a corner meets the middle of an edge.
	var lo, hi float32 = 0, 1
	if to == &r.faces {
		lo, hi = -0.001, 1.001
	}
	b := &to.floors
	if f.Normal.Z == 0 {
		b = &to.walls
	}
	at := func(u, v float32) corner {
		p := f.Point(u, v)
		return corner{r.lens.local(p), f.Albedo.Mul(r.revealed(p)), alpha, u, v}
	}
	b.add(style{f.Normal.Dot(geom.V(2, 3, 1)), float32(slot.X), float32(slot.Y)}, at(lo, lo), at(hi, lo), at(hi, hi), at(lo, hi))
}

// addOutside lays the ground from the stage's edges to the horizon.
func (r *Renderer) addOutside() {
	const out = far * 0.45
	t, b, s := r.terrain, &r.faces.floors, style{kind: 1}
	if r.lean {
		w := r.patterned(t.Outside.Material, t.Outside.Normal)
		w.outside = true
		r.sheet.PlaceOutside(t)
		b, s = r.batchFor(w), style{kind: storey(t.Look.Level)}
	} else if slot, ok := r.atlas.Slot(t, t.Outside, nil); ok {
		s.x, s.y = float32(slot.X), float32(slot.Y)
	}
	w, d := float32(t.Stage.Width), float32(t.Stage.Depth)
	inner := [...]geom.Vec{{}, {X: w}, {X: w, Y: d}, {Y: d}}
	outer := [...]geom.Vec{{X: -out, Y: -out}, {X: w + out, Y: -out}, {X: w + out, Y: d + out}, {X: -out, Y: d + out}}
	at := func(p geom.Vec) corner {
		if r.lean {
			return corner{at: r.lens.local(p.Raised(t.Look.Level)), alpha: r.revealed(p) * r.exposed(), u: p.X, v: p.Y}
		}
		return corner{at: r.lens.local(p.Raised(t.Look.Level)), color: t.Outside.Albedo.Mul(r.revealed(p)), alpha: 1}
	}
	for i := range inner {
		quad := []corner{at(inner[i]), at(inner[(i+1)%4]), at(outer[(i+1)%4]), at(outer[i])}
		if b.add(s, quad...); r.lean {
			r.deepFaces.add(s, quad...)
		}
	}
}
