package overlay

import (
	"fmt"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/gaze"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/units"
)

const mostCones = 10

// sight shows where each watcher would see someone upright, under each Exposure.
type sight struct {
	stage  *stage.Stage
	doors  uint64
	gaze   *gaze.Map
	traced map[cone][]piece
	facets ink.Facets
}

// cone is a watcher's sight, in metres and radians.
type cone struct {
	eye          geom.Vec
	facing, half float32
	reach        [3]float32 // for someone dark, dim and lit
}

// piece is a convex part of what a cone covers, with the darkest band in which someone there is seen.
type piece struct {
	corners []geom.Vec
	band    int
}

func coneCover(band int) float32 { return [...]float32{0.3, 0.27, 0.13}[band] } // the first lies over the second

func stateColor(u *ui.Context, state engine.Awareness) units.Color {
	switch state {
	case engine.Suspicious:
		return u.Accent
	case engine.Alert:
		return u.Bad
	}
	return u.Good
}

func watching(a *engine.Actor) bool { return a.Watches() && a.Alive() && a.Action != engine.Held }

func coneOf(v *view, actor int) cone {
	a := &v.now.Actors[actor]
	facing, next := float32(a.Facing.Radians()), float32(v.next.Actors[actor].Facing.Radians())
	c := cone{eye: v.feet(actor).Raised(metres(a.Eyes)), facing: facing + geom.Turn(facing, next)*float32(v.frame.Alpha()), half: float32(v.now.Cone(a).Radians())}
	for i, b := range bands() {
		_, far := v.now.Zones(a, b.from)
		c.reach[i] = metres(far)
	}
	return c
}

func (s *sight) draw(v *view) {
	watchers := v.nearest(mostCones, len(v.now.Actors), func(i int) (units.Vec, units.MM) {
		if a := &v.now.Actors[i]; watching(a) {
			return a.Pos, a.Kind.Sight
		}
		return units.Vec{}, -1
	})
	s.facets.Reset()
	var corners []corner
	for _, w := range watchers {
		state := v.now.Actors[w.index].Mind.State
		color := stateColor(v.u, state)
		if v.screen.hides { // from low down they all lie over each other, so the calm give way
			if color.A = 0.7; state == engine.Calm {
				color.A /= geom.Sqrt(float32(len(watchers)))
			}
		}
		for _, p := range s.trace(v, coneOf(v, w.index)) {
			if !v.stage.Side && p.corners[0].Z > v.camera.Pos.Z { // a roof, from beneath
				continue
			}
			corners = corners[:0]
			for _, at := range p.corners {
				corners = append(corners, corner{at, color.Fade(coneCover(p.band))})
			}
			v.fill(&s.facets, corners...)
		}
	}
	v.u.Facets(&s.facets)
	for _, w := range watchers {
		drawWatcher(v, w.index)
	}
}

func drawWatcher(v *view, actor int) {
	a, c := &v.now.Actors[actor], coneOf(v, actor)
	m, feet, color := &a.Mind, v.feet(actor), stateColor(v.u, a.Mind.State)
	if !v.stage.Side {
		const steps = 12                          // along each side
		feet.Z = metres(v.stage.Under(a.Pos).Top) // it may be mounted on a wall
		rim := v.arc(feet, c.reach[2], c.facing-c.half, c.facing+c.half)
		if first, last := rim[0], rim[len(rim)-1]; v.now.Cone(a) < units.HalfTurn {
			for _, side := range [...][2]geom.Vec{{last, feet}, {feet, first}} {
				for i := range steps {
					rim = append(rim, side[0].Mix(side[1], float32(i+1)/steps))
				}
			}
		}
		v.strokeFloor(1.5, color, rim)
		if near, far := v.now.Zones(a, engine.LitFrom); near < far {
			v.strokeFloor(1, v.u.Bright, v.arc(feet, metres(near), c.facing-c.half, c.facing+c.half))
		}
	}
	t := tag{name: a.ID, figure: fmt.Sprintf("%s %d%%", m.State, int(m.Suspicion.Points())), color: color, meter: float32(m.Suspicion) / float32(engine.Full)}
	if m.Sees {
		seen := v.feet(m.Suspect).Mix(v.crown(m.Suspect), 0.7)
		v.stroke(2.5, color, c.eye, seen)
		v.dot(seen, 4, color)
		t.name += " sees " + v.now.Actors[m.Suspect].ID
	}
	v.label(v.crown(actor), t)
}

// trace returns what walls leave of a cone. That of a watcher who keeps still is worked out once.
func (s *sight) trace(v *view, c cone) (pieces []piece) {
	if doors := shutDoors(v.now); s.stage != v.stage || s.doors != doors || len(s.traced) > 30*mostCones {
		if s.stage != v.stage {
			s.gaze = gaze.New(v.stage)
		}
		s.stage, s.doors, s.traced = v.stage, doors, map[cone][]piece{}
	}
	pieces, known := s.traced[c]
	switch {
	case known || c.reach[2] == 0:
		return pieces
	case v.stage.Side:
		pieces = traceLane(v.now, c)
	default:
		pieces = s.traceFloor(v.now, c)
	}
	s.traced[c] = pieces
	return pieces
}

func (s *sight) traceFloor(w *engine.World, c cone) (pieces []piece) {
	add := func(far, fill float32, filled, rest int) {
		for _, p := range s.gaze.Trace(gaze.Cone{Eye: c.eye, Facing: c.facing, Half: c.half, Far: far, Fill: fill}, w.Doors) {
			next := piece{make([]geom.Vec, len(p.Corners)), rest}
			if p.Filled {
				next.band = filled
			}
			for i, at := range p.Corners {
				next.corners[i] = geom.V(c.eye.X+at.X, c.eye.Y+at.Y, p.Floor)
			}
			pieces = append(pieces, next)
		}
	}
	if add(c.reach[2], c.reach[1], 1, 2); c.reach[0] > 0 {
		add(c.reach[0], 0, 0, 0)
	}
	return pieces
}

// traceLane fans rays up and down the lane. Sight is judged by ground distance, so its limits stand upright.
func traceLane(w *engine.World, c cone) (pieces []piece) {
	const rays, steepest = 32, 60 * geom.Degree
	for _, way := range [...]float32{0, 180 * geom.Degree} {
		if geom.Abs(geom.Turn(c.facing, way)) > c.half {
			continue
		}
		var last geom.Vec
		for i := range rays + 1 {
			ray := geom.V(geom.Cos(way), 0, geom.Tan(steepest*(2*float32(i)/rays-1))).Mul(c.reach[2])
			if hit, found := w.Scene.Stage.Trace(c.eye.World(), c.eye.Add(ray).World(), w.Doors); found {
				ray = geom.Of(hit.Pos).Sub(c.eye)
			}
			for band := 0; band < len(c.reach) && i > 0; band++ {
				end := func(ray geom.Vec) geom.Vec {
					return c.eye.Along(ray, min(c.reach[band]/max(geom.Abs(ray.X), 0.001), 1))
				}
				pieces = append(pieces, piece{[]geom.Vec{c.eye, end(last), end(ray)}, band})
			}
			last = ray
		}
	}
	return pieces
}

func (*sight) status(w *engine.World) string {
	watchers, seeing := 0, 0
	for i := range w.Actors {
		if a := &w.Actors[i]; watching(a) {
			if watchers++; a.Mind.Sees {
				seeing++
			}
		}
	}
	if watchers == 0 {
		return "Nobody is watching: that takes a kind with sight."
	}
	return fmt.Sprintf("%s; %d with an enemy in sight.", prose.Count(watchers, "watcher"), seeing)
}

func (*sight) legend(u *ui.Context, b *ink.Box) {
	tone := func(share float32) [2]units.Color { return [2]units.Color{u.Good.Fade(share), u.Good.Fade(share)} }
	scale(u, b, [3][2]units.Color{tone(0.85), tone(0.5), tone(0.24)}, [3]string{"Seen if dark", "If dim", "Only if lit"})
	lineKey(u, b, "Beyond this, only someone upright", 1, u.Bright)
	sample := key(u, b, "Calm, suspicious, alert")
	for i, state := range [...]engine.Awareness{engine.Calm, engine.Suspicious, engine.Alert} {
		u.Disc(sample.Cell(i, 3, 1).Mid(), 3, ink.Flat(stateColor(u, state)))
	}
}
