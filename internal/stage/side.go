package stage

import (
	"cmp"
	"maps"
	"slices"

	"github.com/v4preview/v4preview/internal/units"
)

// A stage seen from the side is three tiles deep, and the bottom of its map is at height 0.
const (
	Lane  units.MM = 1900             // the y that actors keep to
	Abyss units.MM = -4 * units.Metre // the deadly floor of a pit

	sideDepth      = 3
	ledgeThickness = 300
	propsBehind    = 1100
)

// flip converts between a height and metres down the map.
func (s *Stage) flip(n units.MM) units.MM { return units.MM(s.Height)*units.Metre - n }

// square returns what a legend entry puts in a square whose bottom is at height 0, and whether that is anything.
func (b *builder) square(c rune, l Legend) (Span, bool) {
	solid := c == '#' || l.Surface != "" || l.Ledge || l.Deadly
	if l.Wall != nil {
		solid = *l.Wall
	}
	span := Span{Top: units.Metre, Surface: b.Surfaces.Get(cmp.Or(l.Surface, b.wall)), Ledge: l.Ledge, Deadly: l.Deadly}
	switch {
	case l.Ledge && l.Deadly:
		b.src.Errorf(l.Where("deadly"), "a ledge cannot be deadly; leave one of the two out")
	case l.Height != nil && (*l.Height < 0 || *l.Height > units.Metre):
		b.src.Errorf(l.Where("height"), "from the side, height is how much of its square a tile fills, from 0 to 1; draw more rows for more")
	case l.Height != nil && l.Ledge:
		span.Bottom = units.Metre - *l.Height
	case l.Height != nil:
		span.Top = *l.Height
	case l.Ledge:
		span.Bottom = units.Metre - ledgeThickness
	}
	return span, solid
}

// stack builds the stage from a map whose rows are height.
func (b *builder) stack(rows [][]rune, legend map[rune]Legend) {
	squares := map[rune]Span{}
	for _, c := range slices.Sorted(maps.Keys(legend)) {
		if span, solid := b.square(c, legend[c]); solid {
			squares[c] = span
		}
	}
	b.Width, b.Depth, b.Height = len(rows[0]), sideDepth, len(rows)
	b.tiles = make([]Tile, b.Width*b.Depth)
	for x := range b.Width {
		spans := []Span{{Bottom: Bedrock, Top: Abyss, Surface: b.Floor, Deadly: true}}
		for row := range b.Height {
			if span, solid := squares[rows[b.Height-1-row][x]]; solid {
				span.Bottom, span.Top = span.Bottom+units.MM(row)*units.Metre, span.Top+units.MM(row)*units.Metre
				spans = piled(spans, span)
			}
		}
		for y := range b.Depth {
			own := spans
			if y == sideDepth-1 { // a ledge ends at the lane, so that it does not hide whoever passes through it
				own = slices.DeleteFunc(slices.Clone(spans), func(s Span) bool { return s.Ledge })
			}
			*b.Tile(x, y) = Tile{Spans: own, top: own[len(own)-1].Top}
		}
	}
	for x := range b.Width {
		for y, row := range rows {
			l, foot := legend[row[x]], units.Vec{X: centre(x, 0).X, Y: Lane, Z: b.flip(units.MM(y+1) * units.Metre)}
			b.addProp(b.props.Get(l.Prop), foot.Sub(units.Vec{Y: propsBehind}), l.Facing)
			b.addSpot(l, foot)
		}
	}
}

// piled puts a span on top of a column's, as part of the last if it is more of the same.
func piled(spans []Span, next Span) []Span {
	switch last := &spans[len(spans)-1]; {
	case next.Bottom == 0 && !next.Ledge:
		*last = next
		last.Bottom = Bedrock
	case last.Top == next.Bottom && last.Surface == next.Surface && last.Deadly == next.Deadly && !last.Ledge && !next.Ledge:
		last.Top = next.Top
	default:
		return append(spans, next)
	}
	return spans
}

// Fits reports whether a point is in the lane, on the map and in the open.
func (s *Stage) Fits(p Point) bool {
	return p.Vec.Z == 0 && p.Vec.Y >= 0 && s.flip(p.Vec.Y) >= 0 && !s.Obstructs(Body{s.Place(p, 0), 0, 1})
}

// Body is an upright box in the lane.
type Body struct {
	Feet         units.Vec
	Half, Height units.MM // Half is from its middle to each side
}

// each visits what is solid in the lane over and under a body. Past the stage's ends is a wall.
func (s *Stage) each(b Body, visit func(Span)) {
	first, row := TileOf(units.Vec{X: b.Feet.X - b.Half, Y: Lane})
	last, _ := TileOf(units.Vec{X: b.Feet.X + max(b.Half-1, 0)})
	for x := first; x <= last; x++ {
		t := s.Tile(x, row)
		if t == nil {
			visit(Span{Bottom: Bedrock, Top: Sky, Surface: s.Floor})
			continue
		}
		for _, span := range t.Spans {
			visit(span)
		}
		for i := range t.Boxes {
			if box := &t.Boxes[i]; box.Min.Y <= Lane && box.Max.Y > Lane && box.Min.X < b.Feet.X+b.Half && box.Max.X > b.Feet.X-b.Half {
				visit(Span{Bottom: box.Min.Z, Top: box.Max.Z, Surface: box.Surface})
			}
		}
	}
}

// Obstructs reports whether a body is in anything but a ledge or something deadly.
func (s *Stage) Obstructs(b Body) (found bool) {
	s.each(b, func(span Span) {
		found = found || (!span.Ledge && !span.Deadly && span.Top > b.Feet.Z && span.Bottom < b.Feet.Z+b.Height)
	})
	return found
}

// Support returns what a body would come down on. Of two as high it is the safer and firmer, and a body that has sunk
// into something deadly has that.
func (s *Stage) Support(b Body) Span {
	best := Span{Bottom: Bedrock, Top: Bedrock, Surface: s.Floor, Deadly: true}
	s.each(b, func(span Span) {
		under := span.Top <= b.Feet.Z || (span.Deadly && span.Bottom <= b.Feet.Z)
		if under && (span.Top > best.Top || (span.Top == best.Top && !span.Deadly && (best.Deadly || best.Ledge))) {
			best = span
		}
	})
	return best
}

// Overhead returns the height of the lowest thing above a body's feet that it cannot jump through.
func (s *Stage) Overhead(b Body) units.MM {
	lowest := Sky
	s.each(b, func(span Span) {
		if !span.Ledge && !span.Deadly && span.Bottom > b.Feet.Z {
			lowest = min(lowest, span.Bottom)
		}
	})
	return lowest
}
