package render

import (
	"maps"
	"math"
	"slices"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/art"
	"github.com/v4preview/v4preview/presentation/render/internal/mesh"
	"github.com/v4preview/v4preview/presentation/render/internal/terrain"
)

// set is what stands still in a scene.
type set struct {
	meshes  map[meshKey]*mesh.Mesh
	scenery []placed
	mirrors bool     // some floor does
	facets  bool     // some material has them
	rim     geom.Vec // the look's, in linear light
}

type meshKey struct {
	model *art.Model
	floor float32
}

type placed struct {
	*mesh.Mesh
	frame geom.Frame
	gap   geom.Vec // from the nearest point of the stage
}

func (s *set) mesh(m *art.Model, floor float32) *mesh.Mesh {
	key := meshKey{m, floor}
	if s.meshes[key] == nil {
		s.meshes[key] = mesh.Build(m, floor)
	}
	return s.meshes[key]
}

func (r *Renderer) model(id string) *mesh.Mesh { return r.set.mesh(r.scene.Art.Models.Get(id), 0) }

func newSet(t *terrain.Terrain) set {
	s := set{meshes: map[meshKey]*mesh.Mesh{}, mirrors: t.Look.Wet > 0, rim: art.Linear(t.Look.Rim).Mul(t.Look.Rim.A * 0.17)}
	for _, m := range t.Materials {
		s.mirrors, s.facets = s.mirrors || m.Gloss > 0, s.facets || m.Facets
	}
	for _, name := range slices.Sorted(maps.Keys(t.Look.Scenery)) {
		s.scatter(t, t.Look.Scenery[name], seed.Seed(0).Named(name))
	}
	return s
}

// scatter spreads copies evenly, give or take, along a rounded ring about the stage.
func (s *set) scatter(t *terrain.Terrain, kind art.Scenery, luck seed.Seed) {
	m, size := s.mesh(t.Art.Models.Get(kind.Model), 0), geom.V(float32(t.Stage.Width), float32(t.Stage.Depth), 0)
	around := math.Pi * (kind.Distance[0] + kind.Distance[1])
	count := int(float32(kind.Count) * (around + 2*(size.X+size.Y)) / (around + 4*32))
	for i := range count {
		own := luck.With(i)
		distance, scale, turn := own.Between(kind.Distance[0], kind.Distance[1]), own.With(0).Between(kind.Scale[0], kind.Scale[1]), own.With(1).Between(0, 4)
		if kind.Square {
			turn = geom.Floor(turn)
		}
		out := geom.Direction((float32(i)+own.With(2).Unit())*2*math.Pi/float32(count), 0)
		ring := size.Mul(0.5).Add(geom.V(distance, distance, 0))
		out = times(out, ring).Mul(1 / max(geom.Abs(out.X), geom.Abs(out.Y)))
		at := size.Mul(0.5).Add(out)
		edge := geom.V(min(max(at.X, 0), size.X), min(max(at.Y, 0), size.Y), 0)
		gap := at.Sub(edge).Unit().Mul(distance + m.Radius*scale*0.45)
		s.scenery = append(s.scenery, placed{m, geom.Identity().Moved(edge.Add(gap).Raised(t.Look.Level)).Yawed(turn * math.Pi / 2).Scaled(scale), gap})
	}
}

func (r *Renderer) addScenery() {
	const shadowsWithin = 70
	toCamera := r.camera.Pos.Sub(r.camera.Focus)
	for _, s := range r.set.scenery {
		scale := s.frame.X.Length()
		centre, radius := s.frame.Point(s.Centre), s.Radius*scale
		// A camera that stands back from the stage would have what is on its own side in the way.
		inTheWay := r.camera.Detached && s.gap.Unit().Dot(geom.V(toCamera.X, toCamera.Y, 0).Unit()) > 0.4 &&
			centre.Z+radius*0.8 > (s.gap.Ground()-radius*0.5)*geom.Sin(r.camera.Pitch)
		if inTheWay || !r.lens.sees(centre, radius*2) {
			continue
		}
		o := object{probe: r.openAir(), floor: r.terrain.Look.Level}
		if centre.Sub(r.camera.Focus).Length() < shadowsWithin && r.terrain.Outside.Material.Gloss == 0 {
			o.castShadows(false)
		}
		r.addMesh(s.Mesh, s.frame, &o)
	}
}

// addLitter strews a floor with its material's small models, which shrink away with distance.
func (r *Renderer) addLitter(f *terrain.Face) {
	if f.Normal.Z <= 0 || f.Material.Litter == "" {
		return
	}
	m, luck := r.model(f.Material.Litter), seed.Seed(f.Span.X).With(f.Span.Y).With(f.Span.Level)
	for i := range int(f.Material.Density + luck.Unit()) {
		own := luck.With(i)
		at := f.Point(own.Between(0.15, 0.85), own.With(0).Between(0.15, 0.85))
		if grown := geom.Smooth(2.5, 4.5, m.Radius/r.lens.lineWidth(at.Sub(r.camera.Pos).Length())); grown > 0.05 {
			frame := geom.Identity().Moved(at).Yawed(own.With(1).Between(0, 7)).Scaled(own.With(2).Between(0.7, 1.3) * grown)
			r.addMesh(m, frame, &object{probe: r.probe(at.Raised(0.3), 0), floor: at.Z - 0.6})
		}
	}
}

func placement(pos units.Vec, facing units.Angle) geom.Frame {
	return geom.Identity().Moved(geom.Of(pos)).Yawed(float32(facing.Radians()))
}

func (r *Renderer) addProps() {
	for _, p := range r.scene.Stage.Props {
		m, frame := r.model(p.Kind.Model), placement(p.Pos, p.Facing)
		centre := frame.Point(m.Centre)
		if !r.inReach(centre, m.Radius*2.5) {
			continue
		}
		box := geom.V(float32(p.Kind.Solid[0].Float()), float32(p.Kind.Solid[1].Float()), float32(p.Kind.Solid[2].Float()))
		front := centre
		if box.Z == 0 {
			front = centre.Along(frame.X, 0.25) // it may be fixed to a wall
		}
		o := object{probe: r.probe(front, box.Length()*0.55), floor: r.terrain.Floor(front)}
		o.broad, o.rim = m.Radius > 1.2 && o.count > 0, r.set.rim.Mul(0.25)
		if frame.Origin.Z < o.floor+0.1 {
			o.castShadows(box.Z == 0 || p.Kind.Clear) // a box that stops light has its shadow baked
			if m.Radius < 0.7 {
				r.addContact(frame.Origin, m.Radius)
			}
		}
		behind := frame.Point(geom.V(-0.3, 0, 0))
		if box.Z == 0 && r.faded[terrain.Span{X: int(behind.X), Y: int(behind.Y)}] > 0.5 {
			continue // it goes with its wall
		}
		r.addMesh(m, frame, &o)
	}
}

func (r *Renderer) addDoors() {
	for i, d := range r.scene.Stage.Doors {
		swing := geom.Smooth(0, 1, geom.Mix(float32(r.now.Doors[i].Swing.Float()), float32(r.next.Doors[i].Swing.Float()), r.alpha))
		for _, leaf := range d.Leaves {
			m, frame := r.model(d.Model), placement(leaf.Hinge, leaf.Facing).Yawed(float32(leaf.Swing.Radians())*swing)
			if centre := frame.Point(m.Centre); r.inReach(centre, m.Radius) {
				// A door is lit as on the side that is seen.
				side := float32(math.Copysign(0.35, float64(r.camera.Pos.Sub(centre).Dot(frame.Y))))
				r.addMesh(m, frame, &object{probe: r.probe(centre.Along(frame.Y, side), 0), floor: frame.Origin.Z})
			}
		}
	}
}

// addLamps draws each fixture, and if it is on, its halo and the cone of air that it lights.
func (r *Renderer) addLamps() {
	for i := range r.scene.Stage.Lights {
		l := &r.scene.Stage.Lights[i]
		frame := placement(l.Pos, l.Facing)
		at, floor := frame.Origin, r.terrain.Floor(frame.Origin)
		if !r.inReach(at, at.Z-floor+3) {
			continue
		}
		o := object{probe: r.probe(at.Raised(-0.6), 0), floor: floor}
		o.castShadows(false)
		if color := r.terrain.LampColor(l); r.now.Lamps[i].On && l.Lux > 0 {
			o.lamp = color.Mul(9).Add(geom.V(1, 1, 1))
			r.addGlow(at, floor, float32(l.Radius.Float()), r.toned(color.Mul(0.45)).Mul(min(float32(l.Lux.Float()), 2)*r.clarity(at)))
		}
		m := r.set.mesh(r.scene.Art.Models.Get(l.Fixture), floor-at.Z)
		for j := range m.Solids {
			if p := frame.Point(m.Solids[j].Centre); m.Solids[j].Part.Footing {
				r.addContact(geom.V(p.X, p.Y, floor), 0.5)
			}
		}
		r.addMesh(m, frame, &o)
	}
}
