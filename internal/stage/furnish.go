package stage

import (
	"cmp"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/units"
)

func (b *builder) addProp(kind *PropKind, at units.Vec, facing units.Angle) {
	if kind == nil {
		return
	}
	b.Props = append(b.Props, Prop{kind, at, facing})
	if kind.Solid[2] == 0 {
		return
	}
	along, across := facing.Reach(kind.Solid[0]/2), (facing + 90*units.Degree).Reach(kind.Solid[1]/2)
	half := units.Vec{X: abs(along.X) + abs(across.X), Y: abs(along.Y) + abs(across.Y)}
	b.addBox(Box{at.Sub(half), at.Add(half).Raised(kind.Solid[2]), b.Surfaces.Get(kind.Surface), kind.Clear, -1})
}

func (b *builder) addSpot(l Legend, at units.Vec) {
	if l.Pickup != "" || l.Checkpoint || l.Goal {
		b.Spots = append(b.Spots, Spot{at, l.Pickup, l.Checkpoint, l.Goal})
	}
}

func (b *builder) addBox(box Box) {
	x0, y0 := TileOf(box.Min)
	x1, y1 := TileOf(box.Max.Sub(units.Vec{X: 1, Y: 1}))
	for y := y0; y <= y1 && b.boxes <= maxBoxes; y++ {
		for x := x0; x <= x1; x++ {
			if t := b.Tile(x, y); t != nil {
				b.boxes++
				t.Boxes, t.top = append(t.Boxes, box), max(t.top, box.Max.Z)
			}
		}
	}
}

// jamb finds the wall that a leaf hangs from: the nearest that is reached through tiles of the same door.
// It returns the heading from that wall to the leaf, or a nil tile if the door stands free.
func (b *builder) jamb(middle units.Vec, same func(x, y int) bool) (jamb *Tile, facing units.Angle) {
	nearest := units.MM(8)
	for _, side := range []units.Angle{0, 180 * units.Degree, 90 * units.Degree, 270 * units.Degree} {
		for far := units.MM(1); far < nearest; far++ {
			x, y := TileOf(middle.Sub(side.Reach(far * units.Metre)))
			t := b.Tile(x, y)
			if t != nil && t.Wall {
				jamb, facing, nearest = t, side, far
			}
			if t == nil || !same(x, y) {
				break
			}
		}
	}
	return jamb, facing
}

// addDoor hangs a leaf in line with the walls beside it, and fills the wall in above.
func (b *builder) addDoor(l Legend, middle units.Vec, same func(x, y int) bool) {
	const thickness = 50
	index := slices.IndexFunc(b.Doors, func(d Door) bool { return d.ID == l.Door })
	if index < 0 {
		index = len(b.Doors)
		b.Doors = append(b.Doors, Door{ID: l.Door, Model: l.Model, Open: l.Open, Locked: l.Locked})
	}
	t, leaf := b.Tile(TileOf(middle)), Leaf{Swing: 100 * units.Degree}
	if jamb, facing := b.jamb(middle, same); jamb != nil {
		if leaf.Facing = facing; facing >= units.HalfTurn {
			leaf.Swing = -leaf.Swing
		}
		if wall := jamb.Spans[0]; len(t.Spans) == 1 && wall.Top > middle.Z+DoorHeight {
			t.Spans, t.top = []Span{t.Spans[0], {Bottom: middle.Z + DoorHeight, Top: wall.Top, Surface: wall.Surface}}, max(t.top, wall.Top)
		}
	}
	if l.Gives("facing") && (leaf.Facing+leaf.Swing).Apart(l.Facing) > 90*units.Degree {
		leaf.Swing = -leaf.Swing
	}
	leaf.Hinge = middle.Sub(leaf.Facing.Reach(500))
	b.Doors[index].Leaves = append(b.Doors[index].Leaves, leaf)
	half := units.Vec{X: 500, Y: thickness}
	if leaf.Facing%units.HalfTurn != 0 {
		half = units.Vec{X: thickness, Y: 500}
	}
	madeOf := cmp.Or(b.Surfaces.Get(l.MadeOf), b.Surfaces.Get(l.Model[strings.LastIndex(l.Model, ".")+1:]), b.Surfaces.Get("metal"))
	b.addBox(Box{middle.Sub(half), middle.Add(half).Raised(DoorHeight), madeOf, false, index})
}

func abs[T ~int | ~int32 | ~int64](n T) T { return max(n, -n) }
