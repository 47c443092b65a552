package render

import (
	"maps"
	"slices"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/presentation/internal/art"
	"github.com/v4preview/v4preview/presentation/render/internal/mesh"
	"github.com/v4preview/v4preview/presentation/render/internal/terrain"
)

// set is what stands still in a scene.
type set struct {
	meshes          map[meshKey]*mesh.Mesh
	scenery         []placed
	props, fixtures []still // as the stage lists its props and its lights
	litter          map[*terrain.Patch][]still
	mirrors         bool     // some floor does
	facets          bool     // some material has them
	rim             geom.Vec // the look's, in linear light
}

type meshKey struct {
	model *art.Model
	floor float32
}

type placed struct {
	still
	gap geom.Vec // from the nearest point of the stage
}

// sceneryShadows is the distance from the camera's subject, in metres, within which scenery casts shadows.
const sceneryShadows = 70

// place stands a piece of scenery on the ground around the stage.
func (s *set) place(t *terrain.Terrain, m *mesh.Mesh, frame geom.Frame, gap geom.Vec) {
	piece := newStill(m, frame)
	piece.afield, piece.castsSun, piece.object.floor = true, t.Outside.Material.Gloss == 0, t.Look.Level
	s.scenery = append(s.scenery, placed{piece, gap})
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
	s := set{meshes: map[meshKey]*mesh.Mesh{}, litter: map[*terrain.Patch][]still{}, mirrors: t.Look.Wet > 0, rim: art.Linear(t.Look.Rim).Mul(t.Look.Rim.A * 0.32)}
	for _, m := range t.Materials {
		s.mirrors, s.facets = s.mirrors || m.Gloss > 0, s.facets || m.Facets
	}
	for _, name := range slices.Sorted(maps.Keys(t.Look.Scenery)) {
		s.scatter(t, t.Look.Scenery[name], seed.Seed(0).Named(name))
	}
	s.furnish(t)
	return s
}
