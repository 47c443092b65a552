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

// furnish makes the stills of the stage's props and fixtures.
func (s *set) furnish(t *terrain.Terrain) {
	for _, p := range t.Stage.Props {
		prop := newStill(s.mesh(t.Art.Models.Get(p.Kind.Model), 0), placement(p.Pos, p.Facing))
		box := geom.V(float32(p.Kind.Solid[0].Float()), float32(p.Kind.Solid[1].Float()), float32(p.Kind.Solid[2].Float()))
		if box.Z == 0 {
			prop.probed = prop.centre.Along(prop.frame.X, 0.25) // it may be fixed to a wall
		}
		prop.out, prop.broad = box.Length()*0.55, prop.radius > 1.2
		prop.object.floor, prop.object.rim = t.Floor(prop.probed), s.rim.Mul(0.25)
		prop.castsSun, prop.sunBaked = prop.frame.Origin.Z < prop.object.floor+0.1, box.Z > 0 && !p.Kind.Clear
		prop.castsAll = !prop.sunBaked
		s.props = append(s.props, prop)
	}
	for _, l := range t.Stage.Lights {
		frame := placement(l.Pos, l.Facing)
		floor := t.Floor(frame.Origin)
		fixture := newStill(s.mesh(t.Art.Models.Get(l.Fixture), floor-frame.Origin.Z), frame)
		fixture.probed, fixture.castsSun, fixture.object.floor = frame.Origin.Raised(-0.6), true, floor
		s.fixtures = append(s.fixtures, fixture)
	}
}

func (r *Renderer) addProps() {
	for i := range r.set.props {
		s := &r.set.props[i]
		if !r.inReach(s.centre, s.radius*2.5) || r.negligible(s.centre, s.radius) {
			continue
		}
		if s.castsSun && s.radius < 0.7 {
			r.addContact(s.frame.Origin, s.radius)
		}
		if len(r.faded) > 0 && r.scene.Stage.Props[i].Kind.Solid[2] == 0 {
			if behind := s.frame.Point(geom.V(-0.3, 0, 0)); r.faded[terrain.Span{X: int(behind.X), Y: int(behind.Y)}] > 0.5 {
				continue // it goes with its wall
			}
		}
		r.relight(s)
		r.addStillShadows(s)
		r.addStill(s, &s.frame)
	}
}

func (r *Renderer) addDoors() {
	for i, d := range r.scene.Stage.Doors {
		if blast := &r.now.Doors[i].Blown; blast.At > 0 {
			r.addBlownDoor(&r.scene.Stage.Doors[i], blast)
			continue
		}
		swing := geom.Smooth(0, 1, geom.Mix(float32(r.now.Doors[i].Swing.Float()), float32(r.next.Doors[i].Swing.Float()), r.alpha))
		for _, leaf := range d.Leaves {
			m, frame := r.model(d.Model), placement(leaf.Hinge, leaf.Facing).Yawed(float32(leaf.Swing.Radians())*swing)
			if centre := frame.Point(m.Centre); r.inReach(centre, m.Radius) && r.shows(r.lens.local(centre), m.Radius) {
				// A door is lit as on the side that is seen.
				side := float32(math.Copysign(0.35, float64(r.camera.Pos.Sub(centre).Dot(frame.Y))))
				r.addMesh(m, frame, &object{probe: r.probe(centre.Along(frame.Y, side), 0), floor: frame.Origin.Z})
			}
		}
	}
}

// addLamps draws each fixture, and if it is on, its halo and the cone of air that it lights.
func (r *Renderer) addLamps() {
	for i := range r.set.fixtures {
		l, s := &r.scene.Stage.Lights[i], &r.set.fixtures[i]
		at, floor := s.frame.Origin, s.object.floor
		if !r.inReach(at, at.Z-floor+3) {
			continue
		}
		r.relight(s)
		s.object.lamp = geom.Vec{}
		if color := r.terrain.LampColor(l); r.lighting.Shines(i) && l.Lux > 0 {
			s.object.lamp = color.Mul(9).Add(geom.V(1, 1, 1))
			r.addGlow(at, floor, float32(l.Radius.Float()), r.toned(color.Mul(0.45)).Mul(min(float32(l.Lux.Float()), 2)*r.clarity(at)))
		}
		for j := range s.Solids {
			if s.Solids[j].Part.Footing {
				p := carry(&s.frame, s.Solids[j].Centre)
				r.addContact(geom.V(p.X, p.Y, floor), 0.5)
			}
		}
		r.addStillShadows(s)
		r.addStill(s, &s.frame)
	}
}
