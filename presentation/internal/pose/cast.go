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
func (c Cast) Body(index int) Body { return c.BodyAs(&c.Now.Actors[index], index) }

// BodyAs is Body for a changed copy of that actor.
func (c Cast) BodyAs(a *engine.Actor, index int) Body {
	b := c.unaimed(a, index)
	c.aimLooks(b.layers)
	return b
}

// unaimed is BodyAs but for the targets of its looks, which are other bodies.
func (c Cast) unaimed(a *engine.Actor, index int) Body {
	figure, b := c.Figure(a), Between(a, &c.Next.Actors[index], c.Now.Tick, c.Alpha)
	if b.Scale, b.Time = figure.Scale, b.Time+float32(index); figure.Mechanical {
		return b
	}
	b.Held, b.layers = c.held(a, figure), c.layers(&b, figure)
	if w := c.InHand(a, engine.OffHand); w != nil {
		b.OffHeld = w.Model
	}
	w := a.Equipped(engine.MainHand)
	b.Staff, b.Hilt = a.Weapon == nil && b.Held != "", w != nil && w.Melee && !w.Long
	if b.Dead {
		b.Blow = c.roomToFall(b.Pos, b.Blow)
	}
	return b
}

// InHand returns the weapon in a slot if the figure is drawn with it: it is out, and the hand is not wanted for
// something else. Otherwise it returns nil.
func (c Cast) InHand(a *engine.Actor, h engine.Hand) *engine.Weapon {
	w := a.Drawn(h, c.Now.Tick)
	if w == nil || !w.Melee {
		return w
	}
	busy := a.Action == engine.Using
	if h == engine.OffHand {
		gun := a.Weapon != nil && (a.Weapon.Long || a.Weapon.View.Model != "")
		busy = gun || a.Laden || a.Throwing(c.Now.Tick) || a.Action == engine.Reloading
	}
	if (busy && a.Alive()) || c.Figure(a).Mechanical {
		return nil
	}
	return w
}

// held returns the model in an actor's main hand: its weapon's, an ability's until that is thrown, or its figure's own.
func (c Cast) held(a *engine.Actor, figure *art.Figure) string {
	if w := c.InHand(a, engine.MainHand); w != nil {
		return w.Model
	}
	if a.Weapon != nil || a.Action != engine.Using || !a.Alive() {
		if a.Bare || a.Equipped(engine.MainHand) != nil {
			return ""
		}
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
