package stage

import (
	"fmt"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Point is a position as a file gives it: [x, y], on the floor, or [x, y, z].
type Point struct {
	Vec   units.Vec
	HasZ  bool
	Given bool // written, and without error
	Pos   yamldoc.Pos
}

// DecodeYAML implements yamldoc.Custom.
func (p *Point) DecodeYAML(d *yamldoc.Decoder, n *yamldoc.Node) {
	if len(n.Items) != 2 && len(n.Items) != 3 {
		d.Errorf(n.Pos, "a position is [x, y] or [x, y, z] in metres, with a point for decimals")
		return
	}
	if len(n.Items) == 3 && decimalComma(n.Items) {
		d.Errorf(n.Pos, "this position may hold a decimal comma; use a point for decimals, and a space after each comma")
		return
	}
	var xyz []units.MM
	if d.Decode(n, "the position", &xyz) {
		xyz = append(xyz, 0)
		*p = Point{units.Vec{X: xyz[0], Y: xyz[1], Z: xyz[2]}, len(n.Items) == 3, true, n.Pos}
	}
}

// decimalComma reports whether three whole numbers are spaced like two, as in [3,5, 2].
func decimalComma(xyz []*yamldoc.Node) bool {
	touching := func(a, b *yamldoc.Node) bool {
		return a.Pos.Line == b.Pos.Line && a.Pos.Column+len(a.Text)+1 == b.Pos.Column
	}
	return touching(xyz[0], xyz[1]) != touching(xyz[1], xyz[2]) && !strings.Contains(xyz[0].Text+xyz[1].Text+xyz[2].Text, ".")
}

// Spell writes a position as a file would.
func Spell(p units.Vec) string {
	if p.Z == 0 {
		return fmt.Sprintf("[%g, %g]", p.X.Float(), p.Y.Float())
	}
	return fmt.Sprintf("[%g, %g, %g]", p.X.Float(), p.Y.Float(), p.Z.Float())
}

// Spell writes a position as a file would for this stage. The bottom of a pit is off the map, so it is named.
func (s *Stage) Spell(p units.Vec) string {
	if s.Side && p.Z <= Abyss {
		return fmt.Sprintf("the pit at x = %g", p.X.Float())
	}
	if s.Side {
		p = units.Vec{X: p.X, Y: s.flip(p.Z), Z: Lane - p.Y}
	}
	return Spell(p)
}

// Place resolves a point that may be anywhere. Without a z it is lift above the ground there.
// From the side it is where the map shows it.
func (s *Stage) Place(p Point, lift units.MM) units.Vec {
	if s.Side {
		return units.Vec{X: p.Vec.X, Y: Lane - p.Vec.Z, Z: s.flip(p.Vec.Y)}
	}
	if p.HasZ {
		return p.Vec
	}
	if t := s.Tile(TileOf(p.Vec)); t != nil && !t.Wall {
		lift += t.Spans[0].Top
	}
	return p.Vec.Raised(lift)
}

// Locate resolves a point that may be in a prop or in the air, and reports it if it is off the stage or in a wall.
func (s *Stage) Locate(d *yamldoc.Decoder, p Point) units.Vec {
	if !p.Given || s.Width == 0 {
		return p.Vec
	}
	s.admits(d, p)
	return s.Place(p, 0)
}

// admits reports whether a point is on the stage and in no wall, with an error if it is not.
func (s *Stage) admits(d *yamldoc.Decoder, p Point) bool {
	const hint = "the middle of column c, row r, counted from 0, is [c.5, r.5]"
	at, where, rows := s.Place(p, 0), Spell(p.Vec), s.Depth
	t := s.Tile(TileOf(at))
	if s.Side {
		rows = s.Height
	}
	switch {
	case s.Side && p.Vec.Z != 0:
		d.Errorf(p.Pos, "%s is out of the lane, which actors keep to on a stage seen from the side; write [x, y]", where)
	case t == nil || (s.Side && (at.Z < 0 || p.Vec.Y < 0)):
		d.Errorf(p.Pos, "%s is off the stage, which runs from [0, 0] to [%d, %d]", where, s.Width, rows)
	case s.Side && s.Obstructs(Body{at, 0, 1}):
		d.Errorf(p.Pos, "%s is inside something solid; %s", where, hint)
	case !s.Side && (t.Wall || t.Spans[t.level(at.Z)].Top > at.Z+StepHeight):
		d.Errorf(p.Pos, "%s is inside a wall; %s", where, hint)
	default:
		return true
	}
	return false
}

// Stand resolves a point to the floor that an actor would stand on, and reports it if none could.
// From the side the point comes down on whatever is below it.
func (s *Stage) Stand(d *yamldoc.Decoder, p Point) units.Vec {
	if !p.Given || s.Width == 0 {
		return p.Vec
	}
	at, where := s.Place(p, 0), Spell(p.Vec)
	if !s.admits(d, p) {
		return at
	}
	if s.Side {
		at.Z = s.Support(Body{Feet: at}).Top
		return at
	}
	t := s.Tile(TileOf(at))
	level := t.level(at.Z)
	switch top := t.Spans[level].Top; {
	case t.Ceiling(level)-top < Headroom:
		d.Errorf(p.Pos, "%s has under %g m of headroom; give a z to stand on what is above", where, Headroom.Float())
	case slices.ContainsFunc(t.Boxes, func(b Box) bool { return b.Door < 0 && b.trips(top) && b.gap(at) < 0 }):
		d.Errorf(p.Pos, "%s is inside a prop", where)
	default:
		at.Z = top
	}
	return at
}
