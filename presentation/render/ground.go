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
	chunk    *terrain.Chunk
	distance float32
}

func (r *Renderer) addTerrain() {
	t := r.terrain
	r.addOutside()
	var ghosts []ghostFace
	columns, rows := t.Size()
	half := geom.V(terrain.ChunkSide, terrain.ChunkSide, t.Top-t.Bottom).Mul(0.5)
	for i := range columns * rows {
		column, row := i%columns, i/columns
		if !r.inReach(geom.V(float32(column*terrain.ChunkSide), float32(row*terrain.ChunkSide), t.Bottom).Add(half), half.Length()) {
			continue
		}
		chunk := t.Chunk(column, row)
		chunk.Refresh(r.switches)
		for j := range chunk.Faces {
			f := &chunk.Faces[j]
			switch middle := f.Point(0.5, 0.5); {
			case r.camera.Pos.Sub(f.Origin).Dot(f.Normal) <= 0 || !r.inReach(middle, 0.72):
			case len(r.faded) > 0 && r.faded[f.Span] > 0:
				ghosts = append(ghosts, ghostFace{f, chunk, middle.Sub(r.camera.Pos).Length()})
			default:
				r.addFace(&r.faces, f, chunk, 1)
				r.addLitter(f)
			}
		}
	}
	slices.SortStableFunc(ghosts, func(a, b ghostFace) int { return cmp.Compare(b.distance, a.distance) })
	for _, g := range ghosts {
		r.addFace(&r.ghosts, g.Face, g.chunk, 1-0.86*r.faded[g.Span])
	}
}

func (r *Renderer) addFace(to *faceBatches, f *terrain.Face, chunk *terrain.Chunk, alpha float32) {
	slot, ok := r.atlas.Slot(r.terrain, f, chunk, r.switches)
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
		return corner{r.lens.Local(p), f.Albedo.Mul(r.revealed(p)), alpha, u, v}
	}
	b.add(style{f.Normal.Dot(geom.V(2, 3, 1)), float32(slot.X), float32(slot.Y)}, at(lo, lo), at(hi, lo), at(hi, hi), at(lo, hi))
}

// addOutside lays the ground from the stage's edges to the horizon.
func (r *Renderer) addOutside() {
	const out = far * 0.45
	t := r.terrain
	slot, ok := r.atlas.Slot(t, t.Outside, nil, r.switches)
	if !ok {
		return
	}
	w, d := float32(t.Stage.Width), float32(t.Stage.Depth)
	inner := [...]geom.Vec{{}, {X: w}, {X: w, Y: d}, {Y: d}}
	outer := [...]geom.Vec{{X: -out, Y: -out}, {X: w + out, Y: -out}, {X: w + out, Y: d + out}, {X: -out, Y: d + out}}
	at := func(p geom.Vec) corner {
		return corner{at: r.lens.Local(p.Raised(t.Look.Level)), color: t.Outside.Albedo.Mul(r.revealed(p)), alpha: 1}
	}
	for i := range inner {
		r.faces.floors.add(style{1, float32(slot.X), float32(slot.Y)}, at(inner[i]), at(inner[(i+1)%4]), at(outer[(i+1)%4]), at(outer[i]))
	}
}

// addSky covers the picture, in two parts cut along the horizon.
func (r *Renderer) addSky() {
	l := &r.lens
	x, y := l.across*1.01, l.upward*1.01
	picture := []corner{{at: geom.V(1, -x, y)}, {at: geom.V(1, x, y)}, {at: geom.V(1, x, -y)}, {at: geom.V(1, -x, -y)}}
	up := geom.V(l.X.Z, l.Y.Z, l.Z.Z)
	r.sky.add(style{}, appendCut(nil, picture, up, -0.002)...)
	r.haze.add(style{}, appendCut(nil, picture, up.Mul(-1), 0)...)
}
