package render

import (
	"math"
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/internal/art"
	"github.com/v4preview/v4preview/presentation/internal/pose"
)

// A horde of more than largeHorde, the dead included, has only its foremost drawn in full. The rest are extras.
const (
	largeHorde = 48
	foremost   = 12
)

// extrasFrom returns the distance from the camera beyond which one of a horde is an extra.
func (r *Renderer) extrasFrom() float32 {
	if r.scene.Variant == nil || len(r.now.Actors)-len(r.scene.Roles) <= largeHorde {
		return math.MaxFloat32
	}
	distances := make([]float32, 0, len(r.now.Actors))
	for i := range r.now.Actors {
		if a := &r.now.Actors[i]; a.Recruit.Wave > 0 && !a.Wrecked && r.inReach(geom.Of(a.Pos).Raised(1), 1.5) {
			distances = append(distances, geom.Of(a.Pos).Sub(r.camera.Pos).Length())
		}
	}
	if slices.Sort(distances); len(distances) == 0 {
		return 0
	}
	return distances[min(foremost, len(distances))-1]
}

// addExtra draws a person in a crowd: posed as any other, but of a dozen plain solids, lit as a crowd's machines are, and
// with a blot for a shadow.
func (r *Renderer) addExtra(a *engine.Actor, index int, figure *art.Figure, g *guise) {
	const limbs = 12 // the distance in metres within which forearms are drawn
	if !r.inReach(geom.Of(a.Pos).Raised(1), 2*figure.Scale) {
		return
	}
	body := r.cast().Body(index)
	skeleton := pose.Pose(&body)
	o := r.lightMachine(&art.Machine{Crowd: true}, body.Pos.Raised(body.Eyes*0.75), r.terrain.Floor(body.Pos.Raised(0.4)), g)
	r.addContact(geom.V(skeleton.Hips.Origin.X, skeleton.Hips.Origin.Y, o.floor), 0.55*figure.Scale)
	o.coat = r.coatOf(g.body, body.Pos, body.Pos.Raised(1.8*figure.Scale))
	near, solids := body.Pos.Sub(r.camera.Pos).Length() < limbs, r.set.mesh(&figure.Model, 0).Bare()
	for i := range solids {
		if s := g.dressed(&solids[i]); near || s.Part.Bone != "forearm" {
			for _, frame := range skeleton.Bone(s.Part.Bone) {
				r.addSolid(&s, frame, &o)
			}
		}
	}
	if body.Held != "" {
		solids = r.model(body.Held).Bare()
		for i := range solids {
			r.addSolid(&solids[i], skeleton.Weapon, &o)
		}
	}
}
