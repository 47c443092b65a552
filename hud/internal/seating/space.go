package seating

import (
	"slices"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
)

// slack is the rounding that is forgiven.
const slack = 0.01

// distance returns the clear space between two boxes, which is negative if they overlap.
func distance(a, b ink.Box) float32 {
	return max(a.X-b.X-b.W, b.X-a.X-a.W, a.Y-b.Y-b.H, b.Y-a.Y-a.H)
}

func meet(a, b ink.Box) bool { return distance(a, b) < -slack }

func free(b ink.Box, taken []ink.Box) bool {
	return !slices.ContainsFunc(taken, func(o ink.Box) bool { return meet(b, o) })
}

// nearest returns a box moved as little as it must be to lie in an area and clear of others. It prefers moving sideways.
func nearest(want, area ink.Box, taken []ink.Box) (best ink.Box, ok bool) {
	fits := func(b ink.Box) bool {
		return min(area.Depth(b.At(0, 0)), area.Depth(b.At(1, 1))) > -slack && free(b, taken)
	}
	if fits(want) {
		return want, true
	}
	xs, ys := []float32{want.X, area.X, area.X + area.W - want.W}, []float32{want.Y}
	for _, o := range taken {
		xs, ys = append(xs, o.X-want.W, o.X+o.W), append(ys, o.Y-want.H, o.Y+o.H)
	}
	var least float32
	for _, y := range ys {
		for _, x := range xs {
			b, cost := ink.B(x, y, want.W, want.H), geom.Abs(x-want.X)/2+geom.Abs(y-want.Y)
			if (!ok || cost < least) && fits(b) {
				best, least, ok = b, cost, true
			}
		}
	}
	return best, ok
}
