package presentation

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/pose"
	"github.com/v4preview/v4preview/presentation/vfx"
)

// locate returns where an anchor is in this tick.
func (m *moment) locate(a vfx.Anchor) (at vfx.Place, there bool) {
	if !a.Missile {
		return m.socket(a.Actor, a.Socket), true
	}
	i, found := slices.BinarySearchFunc(m.world.Flights, a.Flight, func(f engine.Flight, serial int) int { return cmp.Compare(f.Serial, serial) })
	if !found {
		return at, false
	}
	f := &m.world.Flights[i]
	return m.grounded(vfx.Place{Pos: f.Pos, Aim: geom.Of(f.Velocity).Unit().World()}), true
}

// socket returns a place on an actor, as its figure is posed. A weapon's socket is aimed from its grip to its tip, and
// any other a metre along the way that the actor faces.
func (m *moment) socket(index int, name vfx.Socket) vfx.Place {
	a := &m.world.Actors[index]
	figure := m.scene.Art.Figures.Get(m.scene.FigureOf(a))
	feet, ahead := geom.Of(a.Pos), geom.Direction(float32(a.Facing.Radians()), 0)
	place := func(pos, aim geom.Vec) vfx.Place {
		return vfx.Place{Pos: pos.World(), Aim: aim.World(), Floor: a.Pos.Z}
	}
	switch {
	case name == "feet":
		return place(feet, ahead)
	case name == "overhead":
		return place(feet.Raised(float32(a.Top().Float())+0.35), ahead)
	case figure.Mechanical && (name == "muzzle" || name == "fx_weapon"):
		return place(geom.Of(a.Flashpoint()), ahead)
	case figure.Mechanical:
		return place(geom.Of(a.Chest()), ahead)
	}
	body := pose.Between(a, a, m.world.Tick, 0)
	body.Scale, body.Staff, body.Time = figure.Scale, a.Weapon == nil && figure.Holds != "", body.Time+float32(index)
	s := pose.Pose(&body)
	grip, tip := s.Weapon.Origin, s.Weapon.Point(geom.V(0.8, 0, 0))
	if a.Weapon != nil {
		tip = s.Weapon.Point(geom.V(float32(a.Weapon.Length.Float()), 0, 0))
	}
	switch name {
	case "hips":
		return place(s.Hips.Origin, ahead)
	case "head":
		return place(s.Head.Point(geom.V(0, 0, 0.12)), ahead)
	case "hand":
		return place(s.Hand[0].Origin, ahead)
	case "off_hand":
		return place(s.Hand[1].Origin, ahead)
	case "muzzle":
		return place(tip, tip.Sub(grip).Unit())
	case "fx_weapon":
		return place(grip, tip.Sub(grip))
	}
	return place(s.Chest.Point(geom.V(0, 0, 0.25)), ahead)
}

// grounded returns a place with its floor. That is looked for a little way along the aim, since a bullet's mark lies on
// the very face of a wall.
func (m *moment) grounded(p vfx.Place) vfx.Place {
	off := p.Pos.Add(p.Aim.Part(50, int64(max(p.Aim.Length(), 1))))
	p.Floor = m.scene.Stage.Under(off.Raised(-units.Metre / 2)).Top
	return p
}
