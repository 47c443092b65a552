package render

import (
	"cmp"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/presentation/internal/art"
	"github.com/v4preview/v4preview/presentation/render/internal/pose"
)

func (r *Renderer) addFigures() {
	for i := range r.now.Actors {
		if a := &r.now.Actors[i]; r.inReach(geom.Of(a.Pos).Raised(1), 6) {
			r.addFigure(a, i)
		}
	}
}

func (r *Renderer) addFigure(a *engine.Actor, index int) {
	figure := r.scene.Art.Figures.Get(r.scene.Kinds.Get(cmp.Or(a.Disguise, a.Kind.ID)).Figure)
	held := figure.Holds
	if a.Weapon != nil {
		held = a.Weapon.Model
	}
	body := pose.Between(a, &r.next.Actors[index], r.now.Tick, r.alpha)
	body.Scale, body.Staff, body.Time = figure.Scale, a.Weapon == nil && held != "", body.Time+float32(index)
	if body.Dead {
		body.Blow = r.roomToFall(body.Pos, body.Blow)
	}
	skeleton := pose.Pose(&body)

	// The light is measured where the engine measures it, so the figure agrees with the gauge.
	o := object{probe: r.probe(body.Pos.Raised(body.Eyes*0.75), 0), floor: r.terrain.Floor(body.Pos.Raised(0.4))}
	o.rim = r.set.rim
	for _, b := range o.beams[:o.count] {
		// Light off the floor and a sheen, so that even dark clothes look lit, from any side.
		o.sky, o.rim = o.sky.Along(b.color, 0.7), o.rim.Along(b.color, 0.2/(1+b.color.Length()))
	}
	o.castShadows(true)
	r.addContact(geom.V(skeleton.Hips.Origin.X, skeleton.Hips.Origin.Y, o.floor), 0.55*figure.Scale)
	for _, foot := range skeleton.Foot {
		r.addContact(geom.V(foot.Origin.X, foot.Origin.Y, o.floor), 0.3*geom.Smooth(0.45, 0.1, foot.Origin.Z-o.floor))
	}

	ownEyes := r.camera.Eyes && r.camera.Subject == index
	o.hidden = ownEyes || skeleton.Head.Origin.Sub(r.camera.Pos).Length() < 0.4
	r.addBody(figure, held, &skeleton, &o, false)
	if ownEyes && !body.Dead && held != "" {
		arms := pose.Arms(&body, r.lens.Frame)
		r.addBody(figure, held, &arms, &object{probe: o.probe, floor: o.floor - 1}, true)
	}
}

func (r *Renderer) addBody(figure *art.Figure, held string, skeleton *pose.Skeleton, o *object, armsOnly bool) {
	m := r.set.mesh(&figure.Model, 0)
	for i := range m.Solids {
		s := &m.Solids[i]
		if armsOnly && s.Part.Bone != "forearm" && s.Part.Bone != "hand" {
			continue
		}
		for _, frame := range skeleton.Bone(s.Part.Bone) {
			r.addSolid(s, frame, o)
		}
	}
	if held != "" {
		r.addMesh(r.model(held), skeleton.Weapon, o)
	}
}

// roomToFall returns the heading nearest to a blow's along which a body can lie. Doors count as shut, so that
// the answer does not change while it lies there.
func (r *Renderer) roomToFall(feet geom.Vec, blow float32) float32 {
	shut, from := make([]stage.DoorState, len(r.now.Doors)), feet.Raised(0.3)
	for _, turn := range [...]float32{0, 40, -40, 80, -80, 130, -130, 180} {
		if heading := blow + turn*geom.Degree; r.scene.Stage.Clear(from.World(), from.Along(geom.Direction(heading, 0), 1.6).World(), shut) {
			return heading
		}
	}
	return blow
}
