package render

import (
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/pose"
	"github.com/v4preview/v4preview/presentation/render/internal/mesh"
)

// A phantom is deep blue where it faces the viewer, which shows against snow and sky, and bright at its edges, which
// shows in the dark. The colours are as displayed.
var phantomBody, phantomEdge = geom.V(0.08, 0.5, 0.85), geom.V(0.6, 0.97, 1)

// addPhantoms draws the ghost of a race: its runners as glass figures that give no light or shadow, and the wake of the first.
func (r *Renderer) addPhantoms() {
	ghost, tick, next := r.frame.Ghost()
	if ghost == nil {
		return
	}
	presence := ghost.Presence(float32(tick) + r.alpha)
	if presence == 0 {
		return
	}
	cast := pose.Cast{Art: r.scene.Art, Now: ghost.World(tick), Next: ghost.World(next)}
	if next != tick {
		cast.Alpha = r.alpha
	}
	for i := range cast.Now.Actors {
		a := &cast.Now.Actors[i]
		body, height := cast.Body(i), float32(a.Top().Float())
		// It thins out where it would fill the picture, or hide the one who is racing it.
		shown := presence * geom.Smooth(0.7, 2, body.Pos.Raised(body.Eyes*0.8).Sub(r.camera.Pos).Length())
		if live := r.now.IndexOf(a.ID); live >= 0 {
			shown *= geom.Smooth(0.05, 0.7, body.Pos.Sub(geom.Of(r.now.Actors[live].Pos)).Length())
		}
		if shown == 0 || a.Wrecked || !r.inReach(body.Pos.Raised(height/2), 2+height) {
			continue
		}
		if r.terrain.Look.Pixels > 0 { // whose bright, busy backdrops would swallow it
			r.addDisc(sprite{color: phantomBody.Mul(0.12 * shown), cover: 0.85 * shown, soft: 0.05}, body.Pos.Raised(height/2).Along(r.lens.X, 0.7), 1.05*height)
		}
		r.addPhantom(cast, &body, shown)
		if floor := r.terrain.Floor(body.Pos.Raised(0.4)); body.Pos.Z-floor < 3 {
			girth, glow := float32(a.Kind.Girth.Float())+0.25, units.Color{R: phantomEdge.X, G: phantomEdge.Y, B: phantomEdge.Z, A: 0.55 * shown}
			r.addRing(geom.V(body.Pos.X, body.Pos.Y, floor), girth*0.7, girth, glow.Fade(0), glow)
		}
	}
	r.addWake(func(back units.Tick) geom.Vec { return ghost.Feet(tick-back).Mix(ghost.Feet(next-back), cast.Alpha) }, presence)
}

// addWake draws a ribbon of light through the places where a runner was, so many ticks back.
func (r *Renderer) addWake(was func(back units.Tick) geom.Vec, shown float32) {
	const pieces, stride = 16, 3 // ticks
	var before [2]corner
	for i := range units.Tick(pieces + 1) {
		at, left := was(i*stride), 1-float32(i)/pieces
		seen, along := r.lens.Local(at.Raised(0.1)), r.lens.Local(was((i+1)*stride).Raised(0.1))
		length := along.Sub(seen).Length()
		if length < 0.01 || length > 2 { // it stood still, or came back to life elsewhere
			before = [2]corner{}
			continue
		}
		half := along.Sub(seen).Cross(seen).Unit().Mul(max(0.06*left, r.lens.lineWidth(seen.Length())))
		cover := 0.5 * shown * left * geom.Smooth(1, 4, seen.Length())
		color := phantomBody.Mix(phantomEdge, left*left).Mul(1.3 * cover)
		rib := [2]corner{{at: seen.Add(half), color: color, alpha: cover}, {at: seen.Sub(half), color: color, alpha: cover}}
		if before != [2]corner{} {
			r.veil.add(style{kind: float32(chip), x: 0.02}, before[0], rib[0], rib[1], before[1])
		}
		before = rib
	}
}

func (r *Renderer) addPhantom(cast pose.Cast, body *pose.Body, shown float32) {
	figure := cast.Figure(body.Actor)
	m := r.set.mesh(&figure.Model, 0)
	if figure.Mechanical {
		chassis := pose.Machine(body, &figure.Machine)
		for i := range m.Solids {
			if frame, carried := chassis.Carry(body, m.Solids[i].Part, m.Solids[i].Centre); carried && !body.Dead {
				r.addGlass(&m.Solids[i], frame, shown)
			}
		}
		return
	}
	skeleton := pose.Pose(body)
	for i := range m.Solids {
		for _, frame := range skeleton.Bone(m.Solids[i].Part.Bone) {
			r.addGlass(&m.Solids[i], frame, shown)
		}
	}
	hold := func(model string, frame geom.Frame) {
		if model == "" {
			return
		}
		for solids, i := r.model(model).Solids, 0; i < len(solids); i++ {
			r.addGlass(&solids[i], frame, shown)
		}
	}
	hold(body.Held, skeleton.Weapon)
	hold(body.OffHeld, skeleton.OffWeapon())
}

// addGlass puts the near faces of a solid among the sprites, so that walls hide it and smoke is sorted with it.
func (r *Renderer) addGlass(s *mesh.Solid, frame geom.Frame, shown float32) {
	var at stance
	r.stand(&at, &frame)
	centre, radius := carry(&at.view, s.Centre), s.Radius*at.scale
	if radius < r.detail.drawn*r.lens.lineWidth(centre.Length()) || !r.shows(centre, radius) {
		return
	}
	shape, toEye := &s.Shape, at.eye.Sub(s.Centre).Unit()
	r.measureEdges(shape, toEye)
	spots, pale := r.project(shape, &at, 0), geom.Sqrt(luma(s.Albedo))
	least := float32(0.3)
	if r.terrain.Look.Pixels > 0 {
		least, pale = 0.55, pale+0.8
	}
	for i := range shape.Faces {
		f := &shape.Faces[i]
		if at.eye.Dot(f.Normal) <= f.Offset {
			continue
		}
		up := frame.Vector(f.Normal).Z / at.scale
		r.polygon = r.polygon[:0]
		for _, c := range f.Corners {
			edge := geom.Smooth(0.3, 1, geom.Mix(geom.Clamp(1-f.Normal.Dot(toEye)), r.edges[c], 0.6))
			cover := shown * (least + 0.3*edge)
			color := phantomBody.Mix(phantomEdge, geom.Clamp(0.75*edge+0.45*pale+0.2*up))
			r.polygon = append(r.polygon, corner{at: spots[c].at, color: color.Mul(cover * 1.1), alpha: cover})
		}
		first := len(r.veil.vertices)
		if r.veil.project(style{kind: float32(chip), x: 0.02}, r.polygon...); len(r.veil.vertices) > first {
			r.order.Add(first, len(r.veil.vertices), centre.X)
		}
	}
}
