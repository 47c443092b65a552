package engine

import (
	"slices"

	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
)

// trail is the last path searched for, which the rest of a group tries before searching for their own.
type trail struct {
	tick    units.Tick
	from    units.Vec
	corners []units.Vec
}

// Route returns the points that an actor is about to pass, the last being its goal, and those of its patrol.
func (w *World) Route(a *Actor) (ahead, patrol []units.Vec) {
	o := &a.Order
	if o.Verb == "patrol" {
		patrol = o.route
	} else if a.Mind.duty != nil {
		patrol = a.Mind.duty.route
	}
	switch inLane := w.Scene.Stage.Side && o.leg < len(o.route); { // where it finds its way as it goes, with no Path
	case inLane && o.Verb == "move":
		return o.route[o.leg:], patrol
	case inLane && o.Verb == "patrol":
		return o.route[o.leg : o.leg+1], patrol
	}
	return a.Path, patrol
}

// spellGround writes a place on a floor, with no height if the stage is seen from the top.
func (s *Scene) spellGround(p units.Vec) string {
	if !s.Stage.Side {
		p.Z = 0
	}
	return s.Stage.Spell(p)
}

// roomFor reports whether someone can stand on a point of a floor, with every door open.
func (s *Scene) roomFor(p units.Vec) bool {
	return s.Stage.Treads(p) && s.Stage.Sidestep(p.Add(units.Vec{X: 1}), p, slices.Repeat([]stage.DoorState{{Open: true}}, len(s.Stage.Doors)))
}

// open reports whether someone can go in a line between two points on floors.
func (w *World) open(from, to units.Vec) bool { return w.Scene.Stage.Sidestep(from, to, w.Doors) }

// route sets the actor's path to a point, round buildings, and reports whether there is one.
func (w *World) route(a *Actor, to units.Vec) bool {
	from := a.footing()
	path := []units.Vec{to}
	if !w.open(from, to) {
		if path = w.alongTrail(from, to); path == nil {
			if path = w.Scene.Stage.Path(from, to, w.Doors); path == nil {
				return false
			}
			w.trail = trail{w.Tick, from, path}
		}
	}
	a.follow(w.skirt(a, path))
	a.progress = from.Raised(units.Metre) // so that its first check passes
	return true
}

// closeIn takes the actor a tick toward a point that may be moving. It is done only if no path leads there.
func (w *World) closeIn(a *Actor, to units.Vec, what string) (done bool) {
	const replotEvery = 12
	o := &a.Order
	replot := w.Tick >= o.until && (len(a.Path) == 0 || o.To != to)
	if replot {
		o.until = w.Tick + replotEvery
	}
	return w.chase(a, to, what, replot)
}

// chase is closeIn for a caller that knows when the path is stale.
func (w *World) chase(a *Actor, to units.Vec, what string, replot bool) (done bool) {
	if w.Scene.Stage.Side && a.Kind.Speed > 0 {
		return w.chaseInLane(a, to, what)
	}
	if replot {
		if a.Order.To = to; a.Kind.Speed == 0 || !w.plot(a, to) {
			return w.noPath(a, what)
		}
	}
	if _, barred := w.walk(a); barred {
		a.Path = nil
	}
	return false
}

// alongTrail returns a path beside this tick's trail, as wide of it as the stage allows; or nil.
func (w *World) alongTrail(from, to units.Vec) []units.Vec {
	const party = 20 * units.Metre
	t := &w.trail
	if t.tick != w.Tick || len(t.corners) < 2 || !from.Sub(t.from).Within(party) || !to.Sub(t.corners[len(t.corners)-1]).Within(party) {
		return nil
	}
	path, at := make([]units.Vec, 0, len(t.corners)), from
	for _, corner := range t.corners[:len(t.corners)-1] {
		if w.open(at, to) {
			break
		}
		wide := w.onFloor(corner.Add(from.Sub(t.from).Part(1, 2)))
		if w.open(corner, wide) && w.open(at, wide) {
			corner = wide
		} else if !w.open(at, corner) {
			return nil
		}
		path, at = append(path, corner), corner
	}
	if !w.open(at, to) {
		return nil
	}
	return append(path, to)
}

// skirt adds corners to a path, so that it goes round any structure that it neither starts nor ends at.
func (w *World) skirt(a *Actor, path []units.Vec) []units.Vec {
	from, detours := a.footing(), 0
	for i := 0; i < len(path) && detours < 8 && len(w.structures) > 0; {
		if corner, found := w.detour(a, from, path[i]); found {
			path, detours = slices.Insert(slices.Clip(path), i, corner), detours+1
		} else {
			from, i = path[i], i+1
		}
	}
	return path
}

// detour returns a corner beside the first structure on a straight way.
func (w *World) detour(a *Actor, from, to units.Vec) (corner units.Vec, found bool) {
	way := to.Sub(from)
	length := way.Ground()
	forward := way.Part(int64(units.Metre), int64(max(length, 1)))
	right, nearest := units.Vec{X: -forward.Y, Y: forward.X}, length
	for _, i := range w.structures {
		s := &w.Actors[i]
		off, room := s.Pos.Sub(from), s.Kind.Girth+a.Kind.Girth
		ahead, aside := along(off, forward), along(off, right)
		if !s.Alive() || ahead <= 0 || ahead >= nearest || magnitude(aside) >= room || s.Pos.Sub(to).Within(room) || !s.beside(from) {
			continue
		}
		wide := room*13/10 + 100
		if aside > 0 {
			wide = -wide
		}
		for _, side := range [...]units.MM{wide, -wide} {
			if c := w.onFloor(s.footing().Add(right.Part(int64(side), 1000))); w.open(from, c) && w.open(c, to) {
				corner, found, nearest = c, true, ahead
				break
			}
		}
	}
	return corner, found
}
