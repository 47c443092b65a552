package ribbon

import (
	"slices"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
)

// Simplified returns as few of a hand's points as keep within a distance of them all.
func Simplified(path []ink.Pt, within float32) []ink.Pt {
	if len(path) < 3 {
		return slices.Clone(path)
	}
	first, chord := path[0], path[len(path)-1].Sub(path[0])
	furthest, most := 0, within
	for i, p := range path[:len(path)-1] {
		along := geom.Clamp(p.Sub(first).Dot(chord) / max(chord.Dot(chord), 1e-6))
		if off := p.Sub(first.Add(chord.Mul(along))).Length(); off > most {
			furthest, most = i, off
		}
	}
	if furthest == 0 {
		return []ink.Pt{first, path[len(path)-1]}
	}
	return append(Simplified(path[:furthest+1], within), Simplified(path[furthest:], within)[1:]...)
}

// corner is the cosine of the sharpest turn that is rounded: 80 degrees.
const corner = 0.17

func unit(p ink.Pt) ink.Pt { return p.Mul(1 / max(p.Length(), 1e-6)) }

// curved returns a curve through some points, in steps of about a length. It keeps their sharp corners.
func curved(points []ink.Pt, step float32) []ink.Pt {
	const mostSteps = 24
	points = slices.Compact(slices.Clone(points))
	// heading is the way that the curve goes at a point, unless that is an end or a corner.
	heading := func(i int) (_ ink.Pt, smooth bool) {
		if i == 0 || i == len(points)-1 {
			return ink.Pt{}, false
		}
		in, out := points[i].Sub(points[i-1]), points[i+1].Sub(points[i])
		way := unit(in).Mul(geom.Sqrt(in.Length())).Add(unit(out).Mul(geom.Sqrt(out.Length()))) // a long side is bent the less
		return unit(way), unit(in).Dot(unit(out)) >= corner
	}
	path := slices.Clone(points[:1])
	for i := range len(points) - 1 {
		from, to := points[i], points[i+1]
		side := to.Sub(from)
		leave, leaves := heading(i)
		arrive, arrives := heading(i + 1)
		mirrored := func(way ink.Pt) ink.Pt { return unit(side).Mul(2 * way.Dot(unit(side))).Sub(way) } // which makes the side an arc
		switch {
		case !leaves && !arrives:
			leave, arrive = unit(side), unit(side)
		case !leaves:
			leave = mirrored(arrive)
		case !arrives:
			arrive = mirrored(leave)
		}
		leave, arrive = leave.Mul(side.Length()), arrive.Mul(side.Length())
		steps := min(int(side.Length()/step)+1, mostSteps)
		for k := 1; k <= steps; k++ {
			t := float32(k) / float32(steps)
			path = append(path, from.Add(side.Mul(t*t*(3-2*t))).Add(leave.Mul(t*(1-t)*(1-t))).Sub(arrive.Mul(t*t*(1-t))))
		}
	}
	return path
}

func length(path []ink.Pt) (sum float32) {
	for i := 1; i < len(path); i++ {
		sum += path[i].Sub(path[i-1]).Length()
	}
	return sum
}

// between returns the part of a path from one distance along it to another.
func between(path []ink.Pt, from, to float32) (part []ink.Pt) {
	var along float32
	for i := 1; i < len(path) && along < to && from < to; i++ {
		side := path[i].Sub(path[i-1])
		at := func(distance float32) ink.Pt {
			return path[i-1].Add(side.Mul(geom.Clamp((distance - along) / max(side.Length(), 1e-6))))
		}
		if along+side.Length() > from {
			if part == nil {
				part = append(part, at(from))
			}
			part = append(part, at(to))
		}
		along += side.Length()
	}
	return part
}
