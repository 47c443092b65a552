package engine

import (
	"cmp"

	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
)

// Underfoot is how near a guard must come to see someone who is concealed.
const Underfoot units.MM = 1200

// sightRange returns how far a kind sees an enemy under the given light: all of its sight if lit,
// 60% if dim and 20% if dark.
func (k *Kind) sightRange(lux units.Milli) units.MM {
	switch ExposureOf(lux) {
	case Dark:
		return k.Sight.Scale(200)
	case Dim:
		return k.Sight.Scale(600)
	}
	return k.Sight
}

// Zones returns the ground distances within which an actor sees an enemy under the given light and the weather: near in
// any stance, far only upright. An alert guard sees into the dark as if it were dim, and a beam as if it were lit.
func (w *World) Zones(a *Actor, lux units.Milli) (near, far units.MM) {
	switch {
	case a.Kind.Beam:
		lux = units.One
	case a.Mind.State == Alert:
		lux = max(lux, units.One/2)
	}
	far = a.Kind.sightRange(lux)
	return w.InWeather(min(cmp.Or(a.Kind.NearSight, far), far)), w.InWeather(far)
}

// Low reports whether the actor is crouched or prone, and so unseen in a far zone and in a bush.
// Someone in a takedown is upright, whatever the stance.
func (a *Actor) Low() bool { return a.Stance.low() && a.Action != Grappling }

func (s Stance) low() bool { return s == Crouch || s == Prone }

// covers reports whether a point lies within the angle of the actor's cone.
func (w *World) covers(a *Actor, p units.Vec) bool { return a.Facing.Apart(a.bearing(p)) <= w.Cone(a) }

// showsLow reports whether distance and foliage let a guard see something low on a point of the floor.
func (w *World) showsLow(a *Actor, p units.Vec, near units.MM) bool {
	d := p.Sub(a.Pos)
	return d.Within(near) && (d.Within(Underfoot) || !w.Scene.Conceals(p))
}

// WouldSee reports whether a guard would see an undisguised enemy who held a stance on a point of the floor.
// It is the test that perception makes, so a vision cone drawn from it is true.
func (w *World) WouldSee(a *Actor, p units.Vec, stance Stance) bool {
	if !w.covers(a, p) || !p.Sub(a.Pos).Within(a.Kind.Sight) {
		return false
	}
	eyes, _, _ := stance.traits()
	head, chest := p.Raised(eyes), p.Raised(eyes*3/4)
	near, far := w.Zones(a, w.Lux(chest))
	if !p.Sub(a.Pos).Within(far) || (stance.low() && !w.showsLow(a, p, near)) {
		return false
	}
	return w.Clear(a.Head(), head) || w.Clear(a.Head(), chest)
}

// Conceals reports whether a surface or a prop hides someone low on a point of the floor.
func (s *Scene) Conceals(p units.Vec) bool {
	if surface := s.Stage.Under(p).Surface; surface != nil && surface.Conceals {
		return true
	}
	x, y := stage.TileOf(p)
	for _, bush := range s.thickets[[2]int{x, y}] {
		if d := p.Sub(bush.Pos); d.Within(bush.Kind.Conceals) && magnitude(d.Z) < stage.Headroom {
			return true
		}
	}
	return false
}

// indexProps finds the props that hold bodies and those that conceal.
func (s *Scene) indexProps() {
	s.thickets = map[[2]int][]*stage.Prop{}
	for i := range s.Stage.Props {
		bush := &s.Stage.Props[i]
		if bush.Kind.Holds > 0 {
			s.bins = append(s.bins, i)
		}
		if bush.Kind.Conceals == 0 {
			continue
		}
		corner := units.Vec{X: bush.Kind.Conceals, Y: bush.Kind.Conceals}
		x0, y0 := stage.TileOf(bush.Pos.Sub(corner))
		x1, y1 := stage.TileOf(bush.Pos.Add(corner))
		for y := y0; y <= y1; y++ {
			for x := x0; x <= x1; x++ {
				s.thickets[[2]int{x, y}] = append(s.thickets[[2]int{x, y}], bush)
			}
		}
	}
}
