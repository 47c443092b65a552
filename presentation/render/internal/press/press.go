// Package press writes the vertices of small sprites, which is most of the work of drawing particles.
package press

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/presentation/internal/lanes"
)

// Row is a number for each sprite.
type Row = [lanes.Width]float32

// Sprites are parallelograms that have been projected, a lane to each.
type Sprites struct {
	At, U, V             [3]Row // the middle and half of each side: nearness, and pixels across and down
	Color                [3]Row
	Cover, Soft, Variant Row
	Shape                float32
}

// Corner is a place in a sprite. Its rows are as the assembly reads them: four lanes for the place, and four for the customs.
type Corner struct{ u, v, scale [8]float32 }

// At returns the corner that is so far along a sprite's sides.
func At(u, v float32) Corner {
	return Corner{[8]float32{u, u, 0, 0, u, u, u, u}, [8]float32{v, v, 0, 0, v, v, v, v}, [8]float32{1, 1, 1, 1, 1, 0, u, v}}
}

// Append appends a polygon for each of some lanes, with vertices as world_sprite.kage reads them.
func (s *Sprites) Append(dst []ebiten.Vertex, which *lanes.Mask, corners []Corner) []ebiten.Vertex {
	first, more := len(dst), which.Len()*len(corners)
	switch dst = slices.Grow(dst, more)[:first+more]; {
	case more == 0:
	case vectors:
		pressVectors(&dst[first], s, which, corners)
	default:
		s.pressPortable(dst[first:], which, corners)
	}
	return dst
}

// pressPortable gives the assembly's results. The conversions keep a compiler from fusing a product with a sum.
func (s *Sprites) pressPortable(dst []ebiten.Vertex, which *lanes.Mask, corners []Corner) {
	for i := range which.All() {
		for j := range corners {
			to, u, v := &dst[j], corners[j].u[0], corners[j].v[0]
			along := func(k int) float32 { return s.At[k][i] + float32(u*s.U[k][i]) + float32(v*s.V[k][i]) }
			nearness := along(0)
			to.DstX, to.DstY, to.SrcX, to.SrcY = along(1), along(2), s.Soft[i], s.Variant[i]
			to.ColorR, to.ColorG, to.ColorB, to.ColorA = s.Color[0][i], s.Color[1][i], s.Color[2][i], s.Cover[i]
			to.Custom0, to.Custom1, to.Custom2, to.Custom3 = nearness, s.Shape, u*nearness, v*nearness
		}
		dst = dst[len(corners):]
	}
}
