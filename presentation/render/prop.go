package render

import (
	"math"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/render/internal/terrain"
)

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
