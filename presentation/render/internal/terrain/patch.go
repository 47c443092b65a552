package terrain

import (
	"image"
	"slices"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/art"
)

// patchSide is the most faces along a Patch. Larger ones would save few triangles, and be hidden whole less often.
const patchSide = 4

// Patch is a rectangle of faces of one material. It is what is culled, and what knows when its light has changed.
type Patch struct {
	Origin, U, V geom.Vec // a corner and two edges
	Normal       geom.Vec
	Centre       geom.Vec
	Radius       float32
	Material     *art.Material
	Faces        []*Face // along V first
	Rows         int     // how many lie along V

	lamps, doors []int  // those that can change its light
	state        []bool // of those, when the terrain's Epoch was checked
	checked      int
	epoch        int // counts changes of state
	area         image.Rectangle
	painted      int // the epoch of what the Sheet holds in that area
}

// Corners returns them in order round the patch.
func (p *Patch) Corners() [4]geom.Vec {
	return [4]geom.Vec{p.Origin, p.Origin.Add(p.U), p.Origin.Add(p.U).Add(p.V), p.Origin.Add(p.V)}
}

// merge groups a chunk's faces into patches.
func (t *Terrain) merge(c *Chunk) {
	type place struct {
		origin units.Vec
		normal geom.Vec
	}
	free := make(map[place]*Face, len(c.Faces))
	for i := range c.Faces {
		free[place{c.Faces[i].Origin.World(), c.Faces[i].Normal}] = &c.Faces[i]
	}
	beyond := func(f *Face, edge geom.Vec) *Face {
		if next := free[place{f.Origin.Add(edge).World(), f.Normal}]; next != nil && next.Material == f.Material {
			return next
		}
		return nil
	}
	for i := range c.Faces {
		first := &c.Faces[i]
		if beyond(first, geom.Vec{}) != first {
			continue
		}
		p := Patch{Origin: first.Origin, Normal: first.Normal, Material: first.Material}
		for f := first; f != nil && p.Rows < patchSide; f = beyond(f, f.V) {
			p.Faces, p.V, p.Rows = append(p.Faces, f), f.Origin.Add(f.V).Sub(p.Origin), p.Rows+1
		}
		for n := range p.Rows * (patchSide - 1) {
			next := beyond(p.Faces[n], first.U)
			if next == nil || next.V != p.Faces[n].V {
				break
			}
			p.Faces = append(p.Faces, next)
		}
		columns := len(p.Faces) / p.Rows
		p.Faces, p.U = p.Faces[:columns*p.Rows], first.U.Mul(float32(columns))
		for _, f := range p.Faces {
			delete(free, place{f.Origin.World(), f.Normal})
		}
		p.Centre, p.Radius = p.Origin.Along(p.U.Add(p.V), 0.5), p.U.Add(p.V).Length()/2
		t.findSources(&p, c.Lamps)
		c.Patches = append(c.Patches, p)
	}
}

// findSources lists the lamps that reach a patch, and the doors that may stand between it and those or the sun.
func (t *Terrain) findSources(p *Patch, lamps []int) {
	for _, i := range lamps {
		l := &t.Stage.Lights[i]
		if to := geom.Of(l.Pos).Sub(p.Centre); to.Dot(p.Normal) > 0 && to.Ground() < metres(l.Radius)+p.Radius {
			p.lamps = append(p.lamps, i)
		}
	}
	for _, d := range t.doors {
		// between reports whether a line from the patch's middle passes near enough for one from any part to meet the door.
		between := func(end geom.Vec) bool {
			line := end.Sub(p.Centre)
			along := geom.Clamp(d.centre.Sub(p.Centre).Dot(line) / max(line.Dot(line), 1e-6))
			return p.Centre.Along(line, along).Sub(d.centre).Length() < d.radius+p.Radius+0.1
		}
		shades := p.Normal.Dot(t.Light.ToSun) > 0 && between(p.Centre.Along(t.Light.ToSun, longestShadow))
		for _, i := range p.lamps {
			shades = shades || between(geom.Of(t.Stage.Lights[i].Pos))
		}
		if shades && !slices.Contains(p.doors, d.index) {
			p.doors = append(p.doors, d.index)
		}
	}
}

// doorway is a sphere that holds one of a door's boxes.
type doorway struct {
	index  int
	centre geom.Vec
	radius float32
}

// Switch says which lamps are on and how the doors stand, for all that is baked from now on.
func (t *Terrain) Switch(on func(lamp int) bool, doors []stage.DoorState) {
	changed := t.Epoch == 0
	for i := range t.on {
		changed, t.on[i] = changed || t.on[i] != on(i), on(i)
	}
	for i := range t.standing {
		changed, t.standing[i] = changed || t.standing[i].Shut() != doors[i].Shut(), doors[i]
	}
	if changed {
		t.Epoch++
	}
}

// refresh moves a patch's epoch on if a switch that affects it has changed.
func (t *Terrain) refresh(p *Patch) {
	if p.checked == t.Epoch {
		return
	}
	state := make([]bool, 0, 64)
	for _, i := range p.lamps {
		state = append(state, t.on[i])
	}
	for _, i := range p.doors {
		state = append(state, t.standing[i].Shut())
	}
	if p.checked == 0 || !slices.Equal(state, p.state) {
		p.state, p.epoch = append(p.state[:0], state...), p.epoch+1
	}
	p.checked = t.Epoch
}
