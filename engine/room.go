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

// giveWay sways a walker off its rail, round whoever is nearest in its way. Where there is no room, it brushes past.
func (w *World) giveWay(a *Actor, heading units.Angle) {
	r := &a.rail
	forward, right := heading.Reach(units.Metre), (heading + 90*units.Degree).Reach(units.Metre)
	along := func(d, axis units.Vec) units.MM { return (d.X*axis.X + d.Y*axis.Y) / units.Metre }
	nearest, offset := 1100+min(a.Speed, 6000)/4, units.MM(0)
	for b := range w.near(r.at, nearest) {
		d := b.Pos.Sub(r.at)
		ahead, aside := along(d, forward), along(d, right)
		if b == a || b.index == a.Order.Target || !b.beside(r.at) || ahead < -elbowRoom || max(aside, -aside) >= elbowRoom {
			continue
		}
		leads := b.moving && b.Speed >= a.Speed && b.Facing.Apart(heading) < 60*units.Degree && ahead > elbowRoom
		if follows := b.moving && ahead < 0 && b.Facing.Apart(heading) < 60*units.Degree && b.rail.sway != (units.Vec{}); leads || follows {
			continue
		}
		if gap := max(ahead, -ahead); gap < nearest {
			// It keeps to the side that it is already on, and to the right if the two are in line.
			lean := along(r.sway, right) - aside
			if nearest, offset = gap, aside+elbowRoom; lean < -20 || (lean <= 20 && !w.roomAt(a, right.Part(int64(offset), 1000))) {
				offset = aside - elbowRoom
			}
		}
	}
	if len(a.Path) == 0 || (offset == 0 && r.sway == units.Vec{}) {
		return
	}
	step := 6 + a.Speed/75
	for _, want := range []units.Vec{right.Part(int64(offset), 1000), r.sway, {}} {
		if len(a.Path) == 1 { // it is back on the rail by the end
			want = toward(units.Vec{}, want, a.Path[0].Sub(r.at).Ground()*3/4)
		}
		if sway := toward(r.sway, want, step); w.roomAt(a, sway) {
			r.sway = sway
			return
		}
	}
	for !w.roomAt(a, r.sway) {
		r.sway = toward(r.sway, units.Vec{}, step)
	}
}

func (w *World) roomAt(a *Actor, sway units.Vec) bool {
	return sway == units.Vec{} || w.Scene.Stage.Sidestep(a.rail.at, a.rail.at.Add(sway), w.Doors)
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
	if a.Action == Grappling || a.Action == Held || a.Kind.Speed == 0 || len(a.Path) > 0 {
		return
	}
	if a.berth == a.footing() && w.Tick-a.walkedAt <= 1 {
		a.berth = w.freeSpot(a, a.berth, a.berth)
	}
	next := toward(a.footing(), a.berth, shuffle)
	a.Pos.X, a.Pos.Y = next.X, next.Y
}
