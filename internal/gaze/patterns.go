package gaze

import "iter"

// Stripes cuts a patch of the last Trace into every other ring about the eye, where rings repeat at a pitch in metres.
// Each piece lasts until the next is made.
func (m *Map) Stripes(c Cone, p Patch, pitch float32) iter.Seq[[]Point] {
	return m.Rings(c, p, pitch, pitch/2)
}

// Rings is Stripes with rings of any width, cut at each of the cone's spokes. At the width of the pitch they cover the patch.
func (m *Map) Rings(c Cone, p Patch, pitch, width float32) iter.Seq[[]Point] {
	return func(yield func([]Point) bool) {
		used := len(m.room)
		for i := 0; i+2 < len(m.spokes); i += 2 {
			first, middle, last := m.spokes[i], m.spokes[i+1], m.spokes[i+2]
			piece := m.within(p.Corners, []edge{{first.Y, -first.X, 0}, {-last.Y, last.X, 0}})
			nearest, furthest := c.Far, float32(0)
			for _, at := range piece {
				out := at.X*middle.X + at.Y*middle.Y
				nearest, furthest = min(nearest, out), max(furthest, out)
			}
			// They are counted from the rim, so that a cone ends on a whole one.
			for out := c.Far; out > nearest; out -= pitch {
				if out-width >= furthest {
					continue
				}
				if ring := m.within(piece, []edge{{middle.X, middle.Y, out}, {-middle.X, -middle.Y, width - out}}); ring != nil && !yield(ring) {
					return
				}
			}
			m.room = m.room[:used]
		}
	}
}

// Rays cuts from a patch of the last Trace some thin lines that run out from the eye. With a pitch in metres, it cuts only a
// dot from each at that pitch, in the middle of each of the Stripes. Each piece lasts until the next is made.
func (m *Map) Rays(c Cone, p Patch, pitch float32) iter.Seq[[]Point] {
	const thin, dot = 0.011, 0.1 // half a line's width for each metre out, and half a dot's
	return func(yield func([]Point) bool) {
		used := len(m.room)
		for i := 1; i < len(m.spokes); i += 2 {
			m.room = m.room[:used]
			s := m.spokes[i]
			if pitch == 0 {
				ray := m.within(p.Corners, []edge{{s.Y - thin*s.X, -s.X - thin*s.Y, 0}, {-s.Y - thin*s.X, s.X - thin*s.Y, 0}})
				if ray != nil && !yield(ray) {
					return
				}
				continue
			}
			strip := m.within(p.Corners, []edge{{s.Y, -s.X, dot}, {-s.Y, s.X, dot}})
			for out := c.Far - pitch/4; strip != nil && out*wedge > 3*dot; out -= pitch { // any nearer, they would touch
				if piece := m.within(strip, []edge{{s.X, s.Y, out + dot}, {-s.X, -s.Y, dot - out}}); piece != nil && !yield(piece) {
					return
				}
			}
		}
	}
}

// Border cuts from a patch of the last Trace what lies between two distances in metres inside the cone's sides and rim.
// Each piece lasts until the next is made.
func (m *Map) Border(c Cone, p Patch, from, to float32) iter.Seq[[]Point] {
	return func(yield func([]Point) bool) {
		used := len(m.room)
		cut := func(edges ...edge) bool {
			m.room = m.room[:used]
			piece := m.within(p.Corners, edges)
			return piece == nil || yield(piece)
		}
		left, right := m.spokes[0], m.spokes[len(m.spokes)-1]
		more := cut(edge{left.Y, -left.X, -from}, edge{-left.Y, left.X, to}, edge{-left.X, -left.Y, 0}) &&
			cut(edge{-right.Y, right.X, -from}, edge{right.Y, -right.X, to}, edge{-right.X, -right.Y, 0})
		for i := 0; more && i+2 < len(m.spokes); i += 2 {
			first, middle, last := m.spokes[i], m.spokes[i+1], m.spokes[i+2]
			more = cut(edge{-middle.X, -middle.Y, to - c.Far}, edge{middle.X, middle.Y, c.Far - from}, edge{first.Y, -first.X, 0}, edge{-last.Y, last.X, 0})
		}
	}
}
