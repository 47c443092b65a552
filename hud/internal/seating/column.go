package seating

import (
	"slices"

	"github.com/v4preview/v4preview/internal/ink"
)

// Column returns room for some boxes of one size, each as near as it can be to its place in a column down the left edge. They keep
// clear of the widgets, of the middle of the picture, of each other and of some seats, and take the style and growth of the first of those.
// One that finds no room at that growth has its usual size, and if even that finds none it lies over the widgets.
func (p *Plan) Column(count int, size ink.Pt, others ...Seat) []Seat {
	const top = 0.24 // of the safe area, which is below most of what HUDs have in that corner
	placed, area, taken := *others[0].Placed, ink.B(0, 0, p.room.Safe.X, p.room.Safe.Y), p.barred()
	for _, o := range others {
		taken = append(taken, o.Box)
	}
	for i := range taken {
		taken[i] = taken[i].Inset(-gap - 2*p.room.Rim)
	}
	taken = append(taken, p.room.middle())
	seats, y := make([]Seat, count), top*area.H
	for i := range seats {
		for _, growth := range slices.Compact([]float32{others[0].Growth, 1}) {
			seats[i] = Seat{&placed, ink.B(0, y, size.X*growth, size.Y*growth), growth, growth, false}
			if b, ok := nearest(seats[i].Box, area, taken); ok {
				seats[i].Box = b
				break
			}
		}
		taken, y = append(taken, seats[i].Inset(-gap-2*p.room.Rim)), seats[i].Y+seats[i].H+gap
	}
	return seats
}
