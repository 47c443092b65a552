package render

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/internal/art"
	"github.com/v4preview/v4preview/presentation/internal/pose"
)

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

// addBust draws the head and shoulders of an extra, the rest of whom the crowd hides.
func (r *Renderer) addBust(index int, figure *art.Figure, g *guise) {
	body := r.cast().Body(index)
	chest, head := pose.Bust(&body)
	o := r.lightMachine(&art.Machine{Crowd: true}, body.Pos.Raised(body.Eyes*0.75), body.Pos.Z, g)
	o.coat = r.coatOf(g.body, body.Pos, body.Pos.Raised(1.8*figure.Scale))
	for solids, i := r.set.mesh(&figure.Model, 0).Bare(), 0; i < len(solids); i++ {
		switch solids[i].Part.Bone {
		case "head":
			s := g.dressed(&solids[i])
			r.addSolid(&s, head, &o)
		case "chest":
			s := g.dressed(&solids[i])
			r.addSolid(&s, chest, &o)
		}
	}
}
