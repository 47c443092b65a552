package pose

import (
	"cmp"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/presentation/internal/art"
)

// Cast is a world's actors, part of the way from one tick to the next. The renderer and the sockets of effects both
// pose them through it, so the two agree.
type Cast struct {
	Art       *art.Library
	Now, Next *engine.World
	Alpha     float32
}

// Figure returns how an actor looks.
func (c Cast) Figure(a *engine.Actor) *art.Figure { return c.Art.Figures.Get(c.Now.Scene.FigureOf(a)) }

// Body returns the body of the actor at an index, with what it holds.
func (c Cast) Body(index int) Body {
	a := &c.Now.Actors[index]
	figure, b := c.Figure(a), Between(a, &c.Next.Actors[index], c.Now.Tick, c.Alpha)
	if b.Scale, b.Time = figure.Scale, b.Time+float32(index); figure.Mechanical {
		return b
	}
	b.Held = c.held(a, figure)
	b.Staff = a.Weapon == nil && b.Held != ""
	if b.Dead {
		b.Blow = c.roomToFall(b.Pos, b.Blow)
	}
	return b
}

// held returns the model in an actor's main hand: an ability's, until that is thrown, or else its usual one.
func (c Cast) held(a *engine.Actor, figure *art.Figure) string {
	if a.Weapon != nil {
		return a.Weapon.Model
	}
	if a.Action != engine.Using || !a.Alive() {
		return figure.Holds
	}
	ability := a.Deed.Ability
	switch m := c.Now.Scene.Missiles.Get(ability.Missile); {
	case m == nil:
		return ability.Model
	case c.Now.Tick < a.Deed.Release:
		return cmp.Or(ability.Model, m.Model)
	}
	return ""
}

// Skeleton poses a person. If its body has been moved, its weapon stays where it fell.
func (c Cast) Skeleton(b *Body) Skeleton {
	remains := &b.Actor.Remains
	if !remains.Moved() {
		return Pose(b)
	}
	lying := func(s engine.Sprawl) *Body {
		at := *b
		at.Pos, at.Facing = geom.Of(s.Pos), float32(s.Facing.Radians())
		at.Blow = c.roomToFall(at.Pos, float32(s.Blow.Radians()))
		return &at
	}
	var bin geom.Frame
	if remains.Haul == engine.Stowed {
		prop := &c.Now.Scene.Stage.Props[remains.Bin]
		bin = geom.Identity().Moved(geom.Of(prop.Pos)).Yawed(float32(prop.Facing.Radians()))
	}
	bearer := c.Body(remains.Bearer)
	s := Hauled(lying(engine.Sprawl{Pos: b.Actor.Pos, Facing: b.Actor.Facing, Blow: b.Actor.Blow}), &bearer, bin)
	s.Weapon = Pose(lying(remains.Fell)).Weapon
	return s
}

// roomToFall returns the heading nearest to a blow's along which a body can lie. Doors count as shut, so that
// the answer does not change while it lies there.
func (c Cast) roomToFall(feet geom.Vec, blow float32) float32 {
	shut, from := make([]stage.DoorState, len(c.Now.Doors)), feet.Raised(0.3)
	for _, turn := range [...]float32{0, 40, -40, 80, -80, 130, -130, 180} {
		if heading := blow + turn*geom.Degree; c.Now.Scene.Stage.Clear(from.World(), from.Along(geom.Direction(heading, 0), 1.6).World(), shut) {
			return heading
		}
	}
	return blow
}
