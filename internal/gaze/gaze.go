// Package gaze works out which parts of the floor a guard watches, as the engine's sight has it.
//
// It casts no rays. Whatever stops sight is a box, whose shadow on a level is a convex region, so the shadows are cut
// from the cone exactly and their edges stay still while the cone sweeps over them.
package gaze

import (
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/stage"
)

// Cone is a guard's sight at one moment, in metres and radians.
type Cone struct {
	Eye          geom.Vec
	Facing, Half float32
	Near, Far    float32
	Fill         float32 // patches are also cut at this distance
}

// Patch is a convex piece of floor on which someone upright would be seen.
type Patch struct {
	Corners []Point
	Floor   float32 // its height
	Low     bool    // someone crouching would be seen too
	Filled  bool    // it is within the cone's Fill
}

// chord is the most of a cone's rim that one straight edge stands for, which strays by 0.1% of the radius.
const chord = 5 * geom.Degree

// wedge is the same for a stripe, which is only for the eye.
const wedge = 10.5 * geom.Degree

// Map is a stage as sight meets it. One goroutine owns it.
type Map struct {
	blocks []block
	bushes []bush
	circle []Point // a fan of a whole turn

	// The rest is kept only for its room.
	scissors
	nearby                          []*block
	spokes, rim                     []Point
	region, near, fill              []edge
	upright, low, hidden, set, dump []polygon
	patches                         []Patch
}

// Trace returns what a cone covers. The patches do not overlap, and last until the next call.
func (m *Map) Trace(c Cone, doors []stage.DoorState) []Patch {
	m.room, m.patches = m.room[:0], m.patches[:0]
	m.spokes = appendFan(m.spokes[:0], c.Facing-c.Half, c.Facing+c.Half, 2*(int(2*c.Half/wedge)+1))
	if c.Half > 80*geom.Degree { // so wide a cone is not convex, or too nearly not
		m.traceSector(&c, c.Facing-c.Half, c.Facing-c.Half/3, doors)
		m.traceSector(&c, c.Facing+c.Half/3, c.Facing+c.Half, doors)
		c.Half /= 3
	}
	m.traceSector(&c, c.Facing-c.Half, c.Facing+c.Half, doors)
	return m.patches
}

func (m *Map) traceSector(c *Cone, from, to float32, doors []stage.DoorState) {
	m.rim = appendFan(m.rim[:0], from, to, int((to-from)/chord+0.01)+1)
	first := len(m.room)
	m.room = append(m.room, Point{})
	var lo, hi Point
	for _, p := range m.rim {
		p = Point{p.X * c.Far, p.Y * c.Far}
		m.room = append(m.room, p)
		lo, hi = Point{min(lo.X, p.X), min(lo.Y, p.Y)}, Point{max(hi.X, p.X), max(hi.Y, p.Y)}
	}
	sector := polygon(slices.Clip(m.room[first:]))
	m.near, m.fill = appendArc(m.near[:0], Point{}, c.Near, m.rim), appendArc(m.fill[:0], Point{}, c.Fill, m.rim)
	m.nearby = m.nearby[:0]
	for i := range m.blocks {
		b := &m.blocks[i]
		if b.lo.X-c.Eye.X < hi.X && b.hi.X-c.Eye.X > lo.X && b.lo.Y-c.Eye.Y < hi.Y && b.hi.Y-c.Eye.Y > lo.Y && (b.door < 0 || doors[b.door].Shut()) {
			m.nearby = append(m.nearby, b)
		}
	}
	for _, b := range m.nearby {
		if !b.floor {
			continue
		}
		lo, hi := b.lo.Sub(c.Eye), b.hi.Sub(c.Eye)
		if piece := m.within(sector, []edge{{-1, 0, -lo.X}, {1, 0, hi.X}, {0, -1, -lo.Y}, {0, 1, hi.Y}}); piece != nil {
			m.traceFloor(c, piece, b)
		}
	}
}

func (m *Map) traceFloor(c *Cone, piece polygon, floor *block) {
	m.upright, m.low = append(m.upright[:0], piece), m.low[:0]
	m.keepSeen(c, &m.upright, floor.hi.Z, float32(engine.StandHeight.Float()))
	m.carve(&m.upright, &m.low, m.near)
	m.keepSeen(c, &m.low, floor.hi.Z, float32(engine.CrouchHeight.Float()))
	m.upright = append(m.upright, m.hidden...)

	if m.hidden = m.hidden[:0]; floor.conceals {
		m.carve(&m.low, &m.hidden, nil)
	}
	for _, b := range m.bushes {
		if off := b.at.Sub(c.Eye); len(m.low) > 0 && off.Ground() < c.Near+b.radius && geom.Abs(b.at.Z-floor.hi.Z) < float32(stage.Headroom.Float()) {
			m.region = appendArc(m.region[:0], Point{off.X, off.Y}, b.radius, m.circle)
			m.carve(&m.low, &m.hidden, m.region)
		}
	}
	if len(m.hidden) > 0 {
		m.region = appendArc(m.region[:0], Point{}, float32(engine.Underfoot.Float()), m.circle)
		m.carve(&m.hidden, &m.low, m.region)
		m.upright = append(m.upright, m.hidden...)
	}
	m.emit(c, &m.low, Patch{Floor: floor.hi.Z, Low: true})
	m.emit(c, &m.upright, Patch{Floor: floor.hi.Z})
}

// keepSeen moves to hidden the parts of some pieces of a floor on which neither eyes at a height nor the chest below
// them would show. A chest can show alone only under something overhead.
func (m *Map) keepSeen(c *Cone, pieces *[]polygon, floor, eyes float32) {
	m.hidden = m.hidden[:0]
	m.shade(c, pieces, &m.hidden, floor+eyes)
	if slices.ContainsFunc(m.nearby, func(b *block) bool { return b.lo.Z > min(floor+eyes*0.75, c.Eye.Z) }) {
		m.dump = m.dump[:0]
		m.shade(c, &m.hidden, &m.dump, floor+eyes*0.75)
		*pieces, m.hidden = append(*pieces, m.hidden...), append(m.hidden[:0], m.dump...)
	}
}

// shade carves out of some pieces whatever is hidden from the eye at a height.
func (m *Map) shade(c *Cone, pieces, hidden *[]polygon, height float32) {
	for _, b := range m.nearby {
		if len(*pieces) > 0 && b.hi.Z > min(height, c.Eye.Z) && b.lo.Z < max(height, c.Eye.Z) {
			lo, hi := b.lo.Sub(c.Eye), b.hi.Sub(c.Eye)
			m.region = appendShadow(m.region[:0], [3]float32{lo.X, lo.Y, lo.Z}, [3]float32{hi.X, hi.Y, hi.Z}, height-c.Eye.Z)
			m.carve(pieces, hidden, m.region)
		}
	}
}

func (m *Map) emit(c *Cone, pieces *[]polygon, p Patch) {
	if m.set = m.set[:0]; c.Fill >= c.Far {
		m.carve(pieces, &m.set, nil)
	} else if c.Fill > 0 {
		m.carve(pieces, &m.set, m.fill)
	}
	for _, p.Corners = range *pieces {
		m.patches = append(m.patches, p)
	}
	p.Filled = true
	for _, p.Corners = range m.set {
		m.patches = append(m.patches, p)
	}
}
