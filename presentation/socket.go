package presentation

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/cinema"
	"github.com/v4preview/v4preview/presentation/internal/art"
	"github.com/v4preview/v4preview/presentation/internal/pose"
	"github.com/v4preview/v4preview/presentation/vfx"
)

// weaponSocket runs along the business part of what an actor holds. Only elements reach the off hand's.
const (
	weaponSocket    vfx.Socket = "fx_weapon"
	offWeaponSocket vfx.Socket = "off_weapon"
	offMuzzleSocket vfx.Socket = "off_muzzle"
)

// cast poses the actors as they are at the tick.
func (m *moment) cast() pose.Cast { return pose.Cast{Art: m.scene.Art, Now: m.world, Next: m.world} }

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

// socket returns a place on an actor, as its figure is drawn in this tick.
func (m *moment) socket(index int, name vfx.Socket) vfx.Place {
	a := &m.world.Actors[index]
	pos, aim := sockets{m.cast(), m.camera()}.find(index, name)
	return vfx.Place{
		Pos: pos.World(), Aim: aim.World(), Floor: m.scene.Stage.Under(a.Pos).Top,
		Hidden: m.camera().Veils(a) || a.Remains.Haul == engine.Hidden,
	}
}

// Socket returns where an anchor on an actor is drawn at the Frame's own time, and its aim, in metres.
func (f Frame) Socket(a vfx.Anchor) (pos, aim geom.Vec) {
	k := sockets{pose.Cast{Art: f.now.scene.Art, Now: f.now.world, Next: f.next.world, Alpha: float32(f.Alpha())}, f.now.camera()}
	if k.camera.Eyes && k.camera.Subject == a.Actor {
		k.camera = f.Camera()
	}
	return k.find(a.Actor, a.Socket)
}

// sockets finds places on figures, as a camera shows them.
type sockets struct {
	pose.Cast
	camera cinema.Camera
}

// find returns a socket and its aim. That runs from end to end of fx_weapon, a metre on from a muzzle, and for any
// other a metre along the way that the actor faces.
func (k sockets) find(index int, name vfx.Socket) (pos, aim geom.Vec) {
	b := k.Body(index)
	if figure := k.Figure(b.Actor); figure.Mechanical {
		return onMachine(&b, figure, name)
	}
	s, held := k.Skeleton(&b), b.Held
	if k.camera.Eyes && k.camera.Subject == index {
		held = pose.FromEyes(&b, k.camera.Frame(), &s)
	}
	switch name {
	case "feet":
		if pos = b.Pos; b.Dead {
			pos.X, pos.Y = s.Hips.Origin.X, s.Hips.Origin.Y
		}
	case "hips":
		pos = s.Hips.Origin
	case "head":
		pos = s.Head.Point(geom.V(0, 0, 0.12))
	case "overhead":
		pos = s.Head.Point(geom.V(0, 0, 0.12)).Raised(0.15*b.Scale + 0.35)
	case "hand":
		pos = s.Hand[0].Origin
	case "off_hand":
		pos = s.Hand[1].Origin
	case "muzzle", weaponSocket:
		from, to := k.span(held, s.Weapon, s.Hand[0])
		return along(name, from, to)
	case offMuzzleSocket, offWeaponSocket:
		from, to := k.span(b.OffHeld, s.OffWeapon(), s.Hand[1])
		return along(name, from, to)
	default:
		pos = s.Chest.Point(geom.V(0, 0, 0.25))
	}
	return pos, geom.Direction(b.Facing, 0)
}

// span returns the ends of the business part of a model in a frame. With no model, that is the fist.
func (k sockets) span(model string, frame, hand geom.Frame) (from, to geom.Vec) {
	if m := k.Art.Models.Get(model); m != nil && m.Span != (art.Span{}) {
		return m.Span.In(frame)
	}
	return hand.Point(geom.V(0, 0, 0.06)), hand.Point(geom.V(0, 0, -0.08))
}

func along(name vfx.Socket, from, to geom.Vec) (pos, aim geom.Vec) {
	if name == "muzzle" || name == offMuzzleSocket {
		return to, to.Sub(from).Unit()
	}
	return from, to.Sub(from)
}

// onMachine gives a machine's barrel for its hands and its weapon, its turret for its head, and its hull for the rest.
func onMachine(b *pose.Body, figure *art.Figure, name vfx.Socket) (pos, aim geom.Vec) {
	c, top := pose.Machine(b, &figure.Machine), float32(b.Actor.Top().Float())/b.Scale
	switch name {
	case "feet":
		pos = b.Pos
	case "hips":
		pos = c.Hull.Point(geom.V(0, 0, top*0.4))
	case "head":
		pos = c.Turret.Point(geom.V(figure.Machine.Pivot[0], figure.Machine.Pivot[1], top*0.9))
	case "overhead":
		pos = b.Pos.Raised(top*b.Scale + 0.35)
	case "hand", "off_hand":
		pos, _ = figure.Span.In(c.Barrel)
	case "muzzle", weaponSocket:
		from, to := figure.Span.In(c.Barrel)
		return along(name, from, to)
	default:
		pos = c.Hull.Point(geom.V(0, 0, float32((b.Actor.Chest().Z-b.Actor.Pos.Z).Float())/b.Scale))
	}
	return pos, geom.Direction(b.Facing, 0)
}

// grounded returns a place with its floor. That is looked for a little way along the aim, since a bullet's mark lies on
// the very face of a wall.
func (m *moment) grounded(p vfx.Place) vfx.Place {
	off := p.Pos.Add(p.Aim.Part(50, int64(max(p.Aim.Length(), 1))))
	p.Floor = m.scene.Stage.Under(off.Raised(-units.Metre / 2)).Top
	return p
}
