package engine

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/internal/units"
)

// cover is a place to crouch out of a threat's sight, and the place to stand to shoot at it. Behind something low
// they are the same; at a corner they are a step apart.
type cover struct {
	found      bool
	hide, peek units.Vec
}

// Where cover is looked for.
const (
	coverReach units.MM = 5000 // from the seeker
	coverGrid  units.MM = 500
	coverDepth units.MM = 1100 // the most between a hider and what hides it
	coverRoom  units.MM = 4000 // the least between it and the threat
)

// findCover returns the cover nearest to a point against a threat's eyes, and sets the actor's path to it.
func (w *World) findCover(a *Actor, around, threat units.Vec) cover {
	var found []cover
	corner := units.Vec{X: around.X/coverGrid*coverGrid - coverReach, Y: around.Y/coverGrid*coverGrid - coverReach, Z: around.Z}
	for y := units.MM(0); y <= 2*coverReach; y += coverGrid {
		for x := units.MM(0); x <= 2*coverReach; x += coverGrid {
			if c := w.coverAt(corner.Add(units.Vec{X: x, Y: y}), threat); c.found && !w.claimed(a, c.hide) {
				found = append(found, c)
			}
		}
	}
	cost := func(c cover) units.MM { return c.hide.Sub(around).Ground() + c.peek.Sub(c.hide).Ground() }
	slices.SortStableFunc(found, func(c, d cover) int { return cmp.Compare(cost(c), cost(d)) })
	const tries = 3
	for _, c := range found[:min(len(found), tries)] {
		if path := w.Scene.Stage.NearPath(a.footing(), c.hide, w.Doors); path != nil {
			a.follow(path)
			return c
		}
	}
	return cover{}
}

func (w *World) coverAt(p, threat units.Vec) cover {
	stage := w.Scene.Stage
	if !stage.Treads(p) || threat.Sub(p).Within(coverRoom) {
		return cover{}
	}
	if p = w.onFloor(p); !w.shields(p, threat) {
		return cover{}
	}
	const knee, lean = 400, 900
	heading := threat.Sub(p).Heading()
	if back := w.onFloor(p.Sub(heading.Reach(300))); !stage.Sidestep(back, p, w.Doors) || !w.Clear(back.Raised(knee), p.Raised(knee)) {
		return cover{}
	}
	for _, aside := range [...]units.MM{0, lean, -lean} {
		peek := w.onFloor(p.Add((heading + 90*units.Degree).Reach(aside)))
		if w.Clear(peek.Raised(StandHeight-200), threat) && (aside == 0 || stage.Sidestep(p, peek, w.Doors)) {
			return cover{true, p, peek}
		}
	}
	return cover{}
}

// shields reports whether something close by hides both shoulders of one crouching at p from a threat.
func (w *World) shields(p, threat units.Vec) bool {
	from := p.Raised(CrouchHeight - 100)
	line := threat.Sub(from)
	line = line.Part(int64(coverDepth), int64(max(line.Length(), 1)))
	across := units.Vec{X: -line.Y, Y: line.X}.Part(200, int64(coverDepth))
	return !w.Clear(from.Add(across), from.Add(across).Add(line)) && !w.Clear(from.Sub(across), from.Sub(across).Add(line))
}

// claimed reports whether another actor is at a spot, or is making for it.
func (w *World) claimed(a *Actor, p units.Vec) bool {
	const apart = 900
	for b := range w.near(p, 2*coverReach) {
		if b != a && (b.Pos.Sub(p).Within(apart) || (b.Order.Verb == "skirmish" && b.cover.found && b.cover.hide.Sub(p).Within(apart))) {
			return true
		}
	}
	return false
}
