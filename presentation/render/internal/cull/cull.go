// Package cull leaves out what is behind walls, and orders what is left.
package cull

import "math"

// The size of a Screen, whatever the picture's shape.
const (
	columns = 128
	rows    = 72
)

// Point is a place in the picture, from 0 to 1 each way, and the reciprocal of its distance ahead.
type Point struct{ X, Y, Nearness float32 }

// Screen is a coarse record of the nearest wall. It is read at the corners of its cells, so it takes a slit narrower
// than a cell for shut. The zero Screen hides nothing.
type Screen struct {
	nearness [rows + 1][columns + 1]float32
}

// Clear removes all walls.
func (s *Screen) Clear() { *s = Screen{} }

// Add adds a flat, convex polygon.
func (s *Screen) Add(polygon []Point) {
	var area, dx, dy float32 // twice the polygon's, and the slopes of its nearness times that
	top, bottom := polygon[0].Y, polygon[0].Y
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		area += (a.X - b.X) * (a.Y + b.Y)
		dx, dy = dx-(a.Y-b.Y)*(a.Nearness+b.Nearness), dy+(a.X-b.X)*(a.Nearness+b.Nearness)
		top, bottom = min(top, a.Y), max(bottom, a.Y)
	}
	if math.Abs(float64(area)) < 2.0/(columns*rows) {
		return
	}
	first, last := max(ceil(top*rows), 0), min(floor(bottom*rows), rows)
	var spans [rows + 1][2]float32 // where each row meets the edges that go down, and those that go up
	for i, a := range polygon {
		b, side := polygon[(i+1)%len(polygon)], 0
		if a.Y > b.Y {
			a, b, side = b, a, 1
		} else if a.Y == b.Y {
			continue
		}
		slope := (b.X - a.X) / (b.Y - a.Y)
		for y := max(ceil(a.Y*rows), first); y <= min(floor(b.Y*rows), last); y++ {
			spans[y][side] = (a.X + (float32(y)/rows-a.Y)*slope) * columns
		}
	}
	dx, dy = dx/area, dy/area
	for y := first; y <= last; y++ {
		left, right := spans[y][0], spans[y][1]
		if left > right {
			left, right = right, left
		}
		from, to := max(ceil(left), 0), min(floor(right), columns)
		if from > to {
			continue
		}
		nearness := polygon[0].Nearness + (float32(from)/columns-polygon[0].X)*dx + (float32(y)/rows-polygon[0].Y)*dy
		row, step := s.nearness[y][from:to+1], dx/columns
		for x, old := range row {
			if nearness > old {
				row[x] = nearness
			}
			nearness += step
		}
	}
}

// Hides reports whether walls cover a rectangle of the picture, and are all nearer than a nearness.
func (s *Screen) Hides(left, top, right, bottom, nearness float32) bool {
	nearness *= 1.002 // a wall must not hide itself
	from, to := min(max(floor(left*columns), 0), columns), min(max(ceil(right*columns), 0), columns)
	for y, last := min(max(floor(top*rows), 0), rows), min(max(ceil(bottom*rows), 0), rows); y <= last; y++ {
		for _, wall := range s.nearness[y][from : to+1] {
			if wall <= nearness {
				return false
			}
		}
	}
	return true
}

func floor(x float32) int { return int(math.Floor(float64(x))) }

func ceil(x float32) int { return int(math.Ceil(float64(x))) }
