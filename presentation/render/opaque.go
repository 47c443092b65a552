package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/render/internal/cull"
	"github.com/v4preview/v4preview/presentation/render/internal/terrain"
)

// leastDeepArea is the size, in square pixels, of the smallest face that goes in a lean picture's depth image.
const leastDeepArea = 9

// opaque is the faces of solids. The full picture has them all in large, in linear light.
//
// The lean picture has them as displayed, and can afford only one coarse depth pass, of only the larger faces. So the
// large solids are drawn from the bulkiest down, which lets a detail win wherever that depth cannot tell it from what it
// lies on. The specks follow from far to near; whatever that gets wrong is no bigger than a speck.
type opaque struct {
	large, specks batch
	deep          batch // what of large goes in the depth image
	bySize        cull.Order
	byDistance    cull.Order
	nearest       float32 // metres ahead
	spare         []uint32
	polygon       []corner

	lean              bool
	exposure          float32
	fogStart, density float32
	relief            float32
	horizon           geom.Vec
}

func (o *opaque) reset(r *Renderer) {
	o.large.reset(&r.lens)
	o.specks.reset(&r.lens)
	o.bySize.Reset()
	o.byDistance.Reset()
	o.deep.reset(&r.lens)
	o.nearest, o.lean, o.exposure = far, r.lean, r.graded.Exposure
	o.fogStart, o.density, o.horizon = r.fogStart, r.air.density, display(r.air.horizon)
	o.relief = r.air.relief()
}

// add appends a convex polygon in linear light, whose alpha scales the fog.
func (o *opaque) add(s style, polygon ...corner) {
	if !o.lean {
		o.large.add(s, polygon...)
		return
	}
	l, from := o.large.lens, len(o.large.indices)
	o.polygon = append(o.polygon[:0], polygon...)
	for i := range o.polygon {
		c := &o.polygon[i]
		o.nearest = min(o.nearest, c.at.X)
		c.color = o.develop(c.color.Mul(o.exposure), o.mist(c.at.Length(), carry(&l.Frame, c.at).Z)*c.alpha)
	}
	o.large.add(s, o.polygon...)
	o.deep.add(s, o.polygon...)
	o.bySize.Add(from, len(o.large.indices), far)
}

// deepen puts a face in the depth image. There it needs no colour, so it shares its corners with its neighbours.
func (o *opaque) deepen(spots []spot, corners []uint16) {
	b := &o.deep
	for i, c := range corners {
		p := &spots[c]
		if p.deep < 0 {
			p.deep, b.vertices = int32(len(b.vertices)), append(b.vertices, ebiten.Vertex{})
			v := &b.vertices[p.deep]
			v.DstX, v.DstY, v.Custom0 = p.x, p.y, p.nearness
		}
		if i >= 2 {
			b.indices = append(b.indices, uint32(spots[corners[0]].deep), uint32(spots[corners[i-1]].deep), uint32(p.deep))
		}
	}
}

// enter notes that the indices from one on are those of a solid, so many metres ahead.
func (o *opaque) enter(speck bool, from int, ahead, radius, bulk float32) {
	if ahead-radius < o.nearest {
		o.nearest = ahead - radius
	}
	if speck {
		o.byDistance.Add(from, len(o.specks.indices), ahead+radius/4)
	} else {
		o.bySize.Add(from, len(o.large.indices), bulk*8)
	}
}

// sort puts the indices in the order that they are drawn in.
func (o *opaque) sort() {
	arrange := func(b *batch, order *cull.Order) {
		o.spare = o.spare[:0]
		for _, item := range order.Sorted() {
			from, to := item.Range()
			o.spare = append(o.spare, b.indices[from:to]...)
		}
		b.indices, o.spare = o.spare, b.indices
	}
	arrange(&o.large, &o.bySize)
	arrange(&o.specks, &o.byDistance)
}

// mist returns the share of a solid that the fog hides, as world_solid.kage has it.
func (o *opaque) mist(distance, height float32) float32 {
	if distance <= o.fogStart {
		return 0
	}
	t := terrain.Tone((distance - o.fogStart) * o.density)
	return min(t*t, 1-o.relief*geom.Smooth(-6, 16, height))
}

// develop converts exposed light to what is displayed through some mist.
func (o *opaque) develop(c geom.Vec, mist float32) geom.Vec {
	return geom.V(terrain.Tone(geom.Abs(c.X)), terrain.Tone(geom.Abs(c.Y)), terrain.Tone(geom.Abs(c.Z))).Mix(o.horizon, mist)
}

// covered returns a face's area in square pixels, or 0 if it is too slight to draw.
func (o *opaque) covered(spots []spot, corners []uint16) float32 {
	if !o.lean {
		return 1
	}
	// A pixel is drawn if its middle is covered, so a face that stays between two rows or columns of those draws none.
	last := &spots[corners[len(corners)-1]]
	column, row, differ, area := int32(last.x+4095.5), int32(last.y+4095.5), [2]int32{}, float32(0)
	for _, c := range corners {
		p := &spots[c]
		differ[0], differ[1] = differ[0]|(int32(p.x+4095.5)^column), differ[1]|(int32(p.y+4095.5)^row)
		area, last = area+(last.x-p.x)*(last.y+p.y), p
	}
	if area = geom.Abs(area) / 2; differ[0] == 0 || differ[1] == 0 || area < 0.1 {
		return 0
	}
	return area
}
