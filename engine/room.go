package engine

import (
	"cmp"

	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
)

// elbowRoom is how far apart two actors keep, centre to centre, where the stage lets them.
const elbowRoom units.MM = 600

// beside reports whether the actor is near enough to p's height to be bumped into there.
func (a *Actor) beside(p units.Vec) bool { return max(a.floor-p.Z, p.Z-a.floor) < stage.Headroom }

// along returns how far an offset goes in a direction, which is a metre long.
func along(d, direction units.Vec) units.MM {
	return units.MM((int64(d.X)*int64(direction.X) + int64(d.Y)*int64(direction.Y)) / int64(units.Metre))
}

// giveWay has a walker hang back for whoever will cross its path first, and sway round whoever else is in its way.
func (w *World) giveWay(a *Actor, heading units.Angle) {
	r := &a.rail
	forward := heading.Reach(units.Metre)
	right := units.Vec{X: -forward.Y, Y: forward.X}
	nearest, offset := 1100+min(a.Speed, 6000)/4, units.MM(0)
	r.limit = 0
	for b := range w.near(r.at, nearest+elbowRoom/2) {
		d := b.Pos.Sub(r.at)
		ahead, aside := along(d, forward), along(d, right)
		if b == a || b.index == a.Order.Target || !b.beside(r.at) || ahead < -elbowRoom {
			continue
		}
		switch course := b.Course.Apart(heading); {
		case !b.moving || course > 140*units.Degree:
		case course > 40*units.Degree:
			const creep = 150
			if theirs := -along(d, b.Course.Reach(units.Metre)); ahead > 0 && theirs > -elbowRoom && cmp.Or(cmp.Compare(ahead, theirs), a.index-b.index) > 0 {
				limit := max(2*(ahead-elbowRoom), creep)
				r.limit = min(cmp.Or(r.limit, limit), limit)
			}
			continue
		case ahead > elbowRoom && b.Speed >= a.Speed, ahead < 0 && b.rail.sway != units.Vec{}:
			continue // it is drawing away, or is doing the overtaking
		}
		if gap := magnitude(ahead); gap < nearest && magnitude(aside) < elbowRoom {
			// It keeps to the side that it is already on, and to the right if the two are in line.
			lean := along(r.sway, right) - aside
			if nearest, offset = gap, aside+elbowRoom; lean < -20 || (lean <= 20 && !w.roomAt(a, right.Part(int64(offset), 1000))) {
				offset = aside - elbowRoom
			}
		}
	}
	w.swayToward(a, right.Part(int64(offset), 1000))
}

// swayToward eases a walker toward an offset from its rail, as far as there is room. With none, it brushes past.
func (w *World) swayToward(a *Actor, offset units.Vec) {
	r := &a.rail
	if offset == (units.Vec{}) && r.sway == offset {
		return
	}
	step, left, from := 6+a.Speed/75, units.MM(0), r.at
	for i := 0; i < len(a.Path) && left < 2*elbowRoom; i++ {
		left, from = left+a.Path[i].Sub(from).Ground(), a.Path[i]
	}
	for _, want := range []units.Vec{offset, r.sway} {
		want = toward(units.Vec{}, want, left*3/4) // it is back on the rail by the end
		if sway := toward(r.sway, want, step); w.roomAt(a, sway) {
			r.sway = sway
			return
		}
	}
	r.sway = toward(r.sway, units.Vec{}, 2*step)
}

// roomAt reports whether a walker fits at an offset from its rail, both here and a little further on.
func (w *World) roomAt(a *Actor, sway units.Vec) bool {
	if sway == (units.Vec{}) {
		return true
	}
	here, soon := w.onFloor(a.rail.at.Add(sway)), a.rail.at
	if len(a.Path) > 0 {
		soon = toward(soon, units.Vec{X: a.Path[0].X, Y: a.Path[0].Y, Z: soon.Z}, 500)
	}
	return w.Scene.Stage.Sidestep(a.rail.at, here, w.Doors) && w.Scene.Stage.Sidestep(here, w.onFloor(soon.Add(sway)), w.Doors)
}

// onFloor moves a point up or down to the floor that someone there would stand on.
func (w *World) onFloor(p units.Vec) units.Vec {
	p.Z = w.Scene.Stage.Under(p).Top
	return p
}

// toward moves a point at most step toward another on the same level.
func toward(from, to units.Vec, step units.MM) units.Vec {
	d := to.Sub(from)
	if d.Within(step) {
		return to
	}
	return from.Add(d.Part(int64(step), int64(d.Ground())))
}

// taken reports whether someone other than a stands at p, or is about to and came before a.
func (w *World) taken(a *Actor, p units.Vec) bool {
	for b := range w.near(p, 3*elbowRoom) {
		spot, settled := b.berth, len(b.Path) == 0
		if len(b.Path) == 1 && a != nil && len(a.Path) > 0 {
			spot = b.Path[0]
			settled = cmp.Or(cmp.Compare(spot.Sub(b.Pos).Ground(), p.Sub(a.Pos).Ground()), b.index-a.index) < 0
		}
		if b != a && settled && b.beside(p) && spot.Sub(p).Within(elbowRoom-100) {
			return true
		}
	}
	return false
}

// freeSpot returns the nearest point to p that nobody has taken, on the side toward from if it can; or p if none is.
func (w *World) freeSpot(a *Actor, p, from units.Vec) units.Vec {
	const rings = 3
	if !w.taken(a, p) {
		return p
	}
	side := from.Sub(p).Heading()
	for ring := 1; ring <= rings; ring++ {
		for i := range 6 * ring {
			turn := units.Angle((i+1)/2*(1-i%2*2)) * 60 * units.Degree / units.Angle(ring)
			spot := p.Add((side + turn).Reach(units.MM(ring) * elbowRoom))
			if !w.taken(a, spot) && w.Scene.Stage.Sidestep(p, spot, w.Doors) && w.Scene.Stage.Sidestep(from, spot, w.Doors) {
				return spot
			}
		}
	}
	return p
}

// pickSpot lets a walker who nears its goal and finds it taken stop beside it instead.
func (w *World) pickSpot(a *Actor) {
	const lookEvery = 6 // ticks
	if len(a.Path) != 1 || a.Order.Target >= 0 || int(w.Tick)%lookEvery != a.index%lookEvery || !a.Path[0].Sub(a.Pos).Within(4*elbowRoom) {
		return
	}
	if goal := a.Order.To; w.taken(a, a.Path[0]) {
		if spot := w.freeSpot(a, goal, a.footing()); spot != goal {
			a.follow([]units.Vec{spot})
		}
	}
}

// standClear has an actor who has come to rest in another's body step out of it.
// Those who stand where the scene put them stay there.
func (w *World) standClear(a *Actor) {
	const shuffle = 15 // a tick
	if a.Action == Grappling || a.Action == Held || a.Kind.Speed == 0 || a.Kind.Troop || len(a.Path) > 0 {
		return
	}
	if a.berth == a.footing() && w.Tick-a.walkedAt <= 1 {
		a.berth = w.freeSpot(a, a.berth, a.berth)
	}
	if a.Pos.X != a.berth.X || a.Pos.Y != a.berth.Y {
		next := w.onFloor(toward(a.footing(), units.Vec{X: a.berth.X, Y: a.berth.Y, Z: a.floor}, shuffle))
		a.Pos.X, a.Pos.Y, a.floor = next.X, next.Y, next.Z
	}
}
