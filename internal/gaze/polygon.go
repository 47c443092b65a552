package gaze

import "github.com/v4preview/v4preview/internal/geom"

// Point is a place on a floor, measured from under the eye.
type Point struct{ X, Y float32 }

// polygon is convex.
type polygon []Point

// edge bounds the points for which x*X + y*Y <= limit. A convex region is a list of them.
type edge struct{ x, y, limit float32 }

func (e edge) excess(p Point) float32 { return e.x*p.X + e.y*p.Y - e.limit }

func (e edge) flipped() edge { return edge{-e.x, -e.y, -e.limit} }

// scissors cuts polygons, keeping their corners in room that is used again.
type scissors struct{ room []Point }

// clip returns the part of a polygon within an edge, or nil.
func (s *scissors) clip(p polygon, e edge) polygon {
	within, beyond := false, false
	for _, c := range p {
		excess := e.excess(c)
		within, beyond = within || excess < 0, beyond || excess > 0
	}
	if !within {
		return nil
	}
	if !beyond {
		return p
	}
	first, from := len(s.room), p[len(p)-1]
	for _, to := range p {
		if here, there := e.excess(from), e.excess(to); here*there < 0 {
			t := here / (here - there)
			s.room = append(s.room, Point{geom.Mix(from.X, to.X, t), geom.Mix(from.Y, to.Y, t)})
		}
		if from = to; e.excess(to) <= 0 {
			s.room = append(s.room, to)
		}
	}
	return s.room[first:len(s.room):len(s.room)]
}

// within returns the part of a polygon in a region, or nil.
func (s *scissors) within(p polygon, region []edge) polygon {
	for _, e := range region {
		if p = s.clip(p, e); len(p) < 3 {
			return nil
		}
	}
	return p
}

// carve takes what lies in a region out of some pieces, and adds it to others.
func (s *scissors) carve(pieces, taken *[]polygon, region []edge) {
	for i := len(*pieces) - 1; i >= 0; i-- {
		rest := (*pieces)[i]
		inside := s.within(rest, region)
		if inside == nil {
			continue
		}
		last := len(*pieces) - 1
		(*pieces)[i], *pieces, *taken = (*pieces)[last], (*pieces)[:last], append(*taken, inside)
		for _, e := range region {
			if outside := s.clip(rest, e.flipped()); len(outside) >= 3 {
				*pieces, rest = append(*pieces, outside), s.clip(rest, e)
			}
		}
	}
}

// appendFan appends the directions that divide the turn from one heading to another into equal steps.
func appendFan(fan []Point, from, to float32, steps int) []Point {
	at, by := geom.Direction(from, 0), geom.Direction((to-from)/float32(steps), 0)
	for range steps + 1 {
		fan, at = append(fan, Point{at.X, at.Y}), geom.V(at.X*by.X-at.Y*by.Y, at.X*by.Y+at.Y*by.X, 0)
	}
	return fan
}

// appendArc appends the chords of an arc about a centre, between the directions of a fan.
func appendArc(region []edge, centre Point, radius float32, fan []Point) []edge {
	for i, p := range fan[1:] {
		out := Point{p.X + fan[i].X, p.Y + fan[i].Y}
		region = append(region, edge{out.X, out.Y, out.X*(centre.X+p.X*radius) + out.Y*(centre.Y+p.Y*radius)})
	}
	return region
}

// appendShadow appends the region, on the level at a height, that a box hides from an eye at the origin: what is beyond
// each face that looks at the eye, on a line that passes that face before it has left the box behind on another axis.
func appendShadow(region []edge, lo, hi [3]float32, height float32) []edge {
	add := func(normal [3]float32, limit float32) {
		region = append(region, edge{normal[0], normal[1], limit - normal[2]*height})
	}
	for i := range 3 {
		side, gap := float32(1), lo[i]
		if hi[i] <= 0 {
			side, gap = -1, -hi[i]
		}
		if gap < 0 {
			continue
		}
		var face [3]float32
		face[i] = -side
		add(face, -gap)
		for j := range 3 {
			var upper, lower [3]float32
			upper[i], upper[j], lower[i], lower[j] = -side*hi[j], gap, side*lo[j], -gap
			if j != i && hi[j] > 0 {
				add(upper, 0)
			}
			if j != i && lo[j] < 0 {
				add(lower, 0)
			}
		}
	}
	return region
}
