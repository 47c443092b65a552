package stage

import "github.com/v4preview/v4preview/internal/units"

// DoorState is how a door stands at one tick.
type DoorState struct {
	Swing        units.Milli // 0 shut, 1 fully open
	Open, Locked bool        // Open is the way it is heading
	Blown        Blast       `hash:"-"` // only for the eye: it plays as any open door does, and is whole again once closed
}

// Blast is when and which way a charge blew a door in. The zero Blast is none.
type Blast struct {
	At     units.Tick
	Inward units.Angle
}

// Shut reports whether the door stops sight, light, sound and bullets.
func (d DoorState) Shut() bool { return d.Swing < units.One/3 }

// Hit is where a line first meets something solid.
type Hit struct {
	Pos     units.Vec
	Surface *Surface
}

// whole is the length of a line, in the fixed-point fractions that walk counts in.
const whole = 1 << 30

// Trace follows a line and returns the first thing that it meets.
func (s *Stage) Trace(from, to units.Vec, doors []DoorState) (hit Hit, found bool) {
	s.walk(from, to, doors, func(at int64, surface *Surface) bool {
		if surface != nil {
			hit, found = Hit{from.Add(to.Sub(from).Part(at, whole)), surface}, true
		}
		return !found
	})
	return hit, found
}

// Clear reports whether nothing solid lies between two points.
func (s *Stage) Clear(from, to units.Vec, doors []DoorState) bool {
	_, found := s.Trace(from, to, doors)
	return !found
}

// Walls counts the separate solid things between two points.
func (s *Stage) Walls(from, to units.Vec, doors []DoorState) int {
	count, inside := 0, false
	s.walk(from, to, doors, func(_ int64, surface *Surface) bool {
		if surface != nil && !inside {
			count++
		}
		inside = surface != nil
		return true
	})
	return count
}

// walk visits each tile that a line crosses, with what it meets there (or nil) and how far along.
func (s *Stage) walk(from, to units.Vec, doors []DoorState, visit func(at int64, surface *Surface) bool) {
	d := to.Sub(from)
	cross(from, to, func(x, y int, enter, leave int64) bool {
		t := s.Tile(x, y)
		return t == nil || visit(t.meet(from, d, enter, leave, doors))
	})
}

// cross visits each column and row that a line passes over, with the stretch of the line that lies there.
func cross(from, to units.Vec, visit func(x, y int, enter, leave int64) bool) {
	x, y := TileOf(from)
	stepX, nextX, eachX := crossings(from.X, to.X-from.X, x)
	stepY, nextY, eachY := crossings(from.Y, to.Y-from.Y, y)
	for enter := int64(0); enter < whole; {
		leave := min(nextX, nextY, whole)
		if leave > 0 && !visit(x, y, enter, leave) {
			return
		}
		if nextX < nextY {
			x, nextX = x+stepX, nextX+eachX
		} else {
			y, nextY = y+stepY, nextY+eachY
		}
		enter = leave
	}
}

// crossings gives, on one axis, the direction of travel, the first tile edge and the distance between edges.
func crossings(start, delta units.MM, tile int) (step int, first, each int64) {
	into := int64(start) - int64(tile)*1000
	switch {
	case delta > 0:
		return 1, (1000 - into) * whole / int64(delta), 1000*whole/int64(delta) + 1
	case delta < 0:
		return -1, into * whole / int64(-delta), 1000*whole/int64(-delta) + 1
	}
	return 0, whole, 0
}

// meet returns the first solid thing on the part of a line that lies in the tile.
func (t *Tile) meet(from, d units.Vec, enter, leave int64, doors []DoorState) (at int64, surface *Surface) {
	z0, z1 := from.Z+units.MM(int64(d.Z)*enter/whole), from.Z+units.MM(int64(d.Z)*leave/whole)
	if min(z0, z1) >= t.top {
		return 0, nil
	}
	at = leave + 1
	if span := t.fills(z0, z1); span != nil {
		at, _ = slab(from.Z, d.Z, span.Bottom, span.Top, enter, leave)
		surface = span.Surface
	}
	for i := range t.Boxes {
		b := &t.Boxes[i]
		if b.Clear || (b.Door >= 0 && !doors[b.Door].Shut()) {
			continue
		}
		lo, hi := slab(from.X, d.X, b.Min.X, b.Max.X, enter, leave)
		lo, hi = slab(from.Y, d.Y, b.Min.Y, b.Max.Y, lo, hi)
		if lo, hi = slab(from.Z, d.Z, b.Min.Z, b.Max.Z, lo, hi); lo < hi && lo < at {
			at, surface = lo, b.Surface
		}
	}
	return at, surface
}

// fills returns the first span met in going from one height to another, or nil.
func (t *Tile) fills(z0, z1 units.MM) *Span {
	var first *Span
	for i := range t.Spans {
		if s := &t.Spans[i]; !s.Ledge && min(z0, z1) < s.Top && max(z0, z1) > s.Bottom && (first == nil || z1 < z0) {
			first = s
		}
	}
	return first
}

// slab narrows the stretch lo..hi of a line to where it lies between two planes on one axis.
func slab(start, delta, near, far units.MM, lo, hi int64) (int64, int64) {
	if delta == 0 {
		if start <= near || start >= far {
			return lo, lo
		}
		return lo, hi
	}
	a, b := int64(near-start)*whole/int64(delta), int64(far-start)*whole/int64(delta)
	return max(lo, min(a, b)), min(hi, max(a, b))
}
