package render

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/internal/art"
	"github.com/v4preview/v4preview/presentation/render/internal/pose"
)

func (r *Renderer) addMachine(a *engine.Actor, index int, figure *art.Figure, g *guise) {
	body := pose.Between(a, &r.next.Actors[index], r.now.Tick, r.alpha)
	body.Scale, body.Time = figure.Scale, body.Time+float32(index)
	if body.Dead {
		r.addWreck(&body, figure, g)
		return
	}
	m, chassis := r.set.mesh(&figure.Model, 0), pose.Machine(&body, &figure.Machine)
	o := r.lightFigure(chassis.Hull.Point(m.Centre), r.terrain.Floor(body.Pos.Raised(0.4)), g)
	o.hidden = r.camera.Eyes && r.camera.Subject == index
	r.addContact(geom.V(body.Pos.X, body.Pos.Y, o.floor), 1.5*float32(a.Kind.Girth.Float()))
	for i := range m.Solids {
		if frame, shown := chassis.Carry(&body, m.Solids[i].Part, m.Solids[i].Centre); shown {
			s := g.dressed(&m.Solids[i])
			r.addSolid(&s, frame, &o)
		}
	}
}

// addWreck drops a dead machine's wreck to the floor, and sinks it when its time is up.
func (r *Renderer) addWreck(body *pose.Body, figure *art.Figure, g *guise) {
	const sinking = 1.5 // seconds
	var sunk float32
	if linger := float32(figure.Machine.Linger.Seconds()); linger > 0 {
		sunk = geom.Smooth(linger, linger+sinking, body.Died)
	}
	if figure.Machine.Wreck == "" || sunk == 1 {
		return
	}
	m, floor := r.model(figure.Machine.Wreck), r.terrain.Floor(body.Pos.Raised(0.4))
	at := body.Pos
	at.Z = max(at.Z-4.9*body.Died*body.Died, floor) - sunk*(m.Centre.Z+m.Radius)*figure.Scale
	frame := geom.Identity().Moved(at).Yawed(body.Facing).Scaled(figure.Scale)
	o := r.lightFigure(geom.V(at.X, at.Y, max(at.Z, floor)+0.3), floor, g)
	for i := range m.Solids {
		s := g.dressed(&m.Solids[i])
		r.addSolid(&s, frame, &o)
	}
}
