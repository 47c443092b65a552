package render

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/internal/lanes"
)

// swarm is sprites of one shape, a lane to each, with the fields of a sprite as rows.
type swarm struct {
	shape                shape
	shown                lanes.Mask
	at, u, v, color      *lanes.Vec
	cover, soft, variant lanes.Row
	share                lanes.Row // of its brightness, that is left by widening it

	pool   lanes.Pool
	stored stored
}

// stored is what a swarm's vertices are made from. Since they are arrays, reading a lane takes no pointer and no check.
type stored struct {
	at, u, v, color      [3][lanes.Width]float32 // at, u and v are nearness, and pixels across and down
	cover, soft, variant [lanes.Width]float32
	ahead                [lanes.Width]float32 // metres
}

// reset makes it so many sprites that face the camera and have no variants. All else is yet to be set.
func (s *swarm) reset(n int) {
	p, to := &s.pool, &s.stored
	p.Release(lanes.Mark{})
	p.Fit(n)
	s.at, s.u, s.v, s.share = p.Join(to.ahead[:n], p.Row(), p.Row()), p.Vec(), p.Vec(), p.Row()
	s.color, s.cover, s.soft, s.variant = s.rows(&to.color), to.cover[:n], to.soft[:n], to.variant[:n]
	s.u[0].Fill(0)
	s.v[0].Fill(0)
	s.variant.Fill(0)
}

func (s *swarm) rows(of *[3][lanes.Width]float32) *lanes.Vec {
	n := len(s.share)
	return s.pool.Join(of[0][:n], of[1][:n], of[2][:n])
}

// addSwarm puts the swarm's sprites in the veil, for sortSprites. Most are small, and need neither clipping nor a division for
// each corner. The rest go the way of any other sprite.
func (r *Renderer) addSwarm() {
	const (
		nearest = 0.11 // metres; addBillboard fades what is nearer
		slight  = 6    // pixels of radius, below which a triangle round a disc costs less than a square
	)
	s, l := &r.swarm, &r.lens
	s.shown.Drop(s.at[0].Below(s.share.Fill(nearest)))
	r.veil.billows = r.veil.billows || s.shape == smoke || s.shape == flame
	radius, spare := s.pool.Row(), s.pool.Row()
	radius.Sqrt(radius.Max(radius.Dot(s.u, s.u), spare.Dot(s.v, s.v)))
	small := radius.Below(spare.Line(s.at[0], min(largeSprite, l.across/8, l.upward/8), 0))
	large := s.shown
	large.Drop(small)
	for i := range large.All() {
		one := sprite{shape: s.shape, at: s.at.At(i), u: s.u.At(i), v: s.v.At(i), color: s.color.At(i), cover: s.cover[i], soft: s.soft[i], variant: s.variant[i]}
		if s.shape == streak || s.shape == chip {
			r.sprites = append(r.sprites, one)
		} else {
			r.addBillboard(one, radius[i])
		}
	}
	s.shown.Keep(small)
	s.project(l)
	if s.shape == puff || s.shape == smoke {
		specks := radius.Below(spare.Line(s.at[0], slight/l.focal, 0))
		specks.Keep(s.shown)
		s.shown.Drop(specks)
		r.addTriangles(&specks)
	}
	r.addQuads(&s.shown)
}

// project stores where in the picture each is, and how that changes along its sides.
func (s *swarm) project(l *lens) {
	at, nearness := s.rows(&s.stored.at), s.share
	at[0].Div(nearness.Fill(1), at[0].AtLeast(s.at[0], near))
	slopes := [...]lanes.Row{at[1].Mul(s.at[1], at[0]), at[2].Mul(s.at[2], at[0])}
	scales := [...]lanes.Row{s.pool.Row().Line(at[0], l.focal, 0), s.pool.Row().Line(at[0], -l.focal, 0)}
	for _, side := range [...][2]*lanes.Vec{{s.u, s.rows(&s.stored.u)}, {s.v, s.rows(&s.stored.v)}} {
		from, to := side[0], side[1]
		closer := to[0].Line(from[0], -1, 0)
		for i := range 2 {
			to[i+1].Mul(to[i+1].AddProduct(from[i+1], closer, slopes[i]), scales[i])
		}
		closer.Mul(closer.Mul(closer, at[0]), at[0])
	}
	at[1].Line(at[1], l.focal, l.middle[0])
	at[2].Line(at[2], -l.focal, l.middle[1])
}

// extend makes room for so many more vertices, and returns the first one's place.
func (b *batch) extend(vertices int) (first int) {
	first = len(b.vertices)
	b.vertices = slices.Grow(b.vertices, vertices)[:first+vertices]
	return first
}

// pigment is what all of a sprite's vertices share.
type pigment struct {
	color geom.Vec
	cover float32
}

func (d pigment) fill(to *ebiten.Vertex, s style, x, y, nearness, u, v float32) {
	*to = ebiten.Vertex{
		DstX: x, DstY: y, SrcX: s.x, SrcY: s.y, ColorR: d.color.X, ColorG: d.color.Y, ColorB: d.color.Z, ColorA: d.cover,
		Custom0: nearness, Custom1: s.kind, Custom2: u, Custom3: v,
	}
}

// addTriangles draws some of the swarm, which must face the camera and be clear outside their circles.
func (r *Renderer) addTriangles(which *lanes.Mask) {
	const root3 = 1.7320508
	s, kind, first := &r.swarm.stored, float32(r.swarm.shape), r.veil.extend(3*which.Len())
	vertices := r.veil.vertices
	for lane := range which.All() {
		i, to := uint8(lane), (*[3]ebiten.Vertex)(vertices[first:])
		d, fill := pigment{geom.V(s.color[0][i], s.color[1][i], s.color[2][i]), s.cover[i]}, style{kind, s.soft[i], s.variant[i]}
		n, x, y, vx, vy := s.at[0][i], s.at[1][i], s.at[2][i], s.v[1][i], s.v[2][i]
		d.fill(&to[0], fill, x+2*vx, y+2*vy, n, 0, 2*n)
		x, y, vx, vy = x-vx, y-vy, root3*s.u[1][i], root3*s.u[2][i]
		d.fill(&to[1], fill, x-vx, y-vy, n, -root3*n, -n)
		d.fill(&to[2], fill, x+vx, y+vy, n, root3*n, -n)
		r.order.Add(first, first+3, s.ahead[i])
		first += 3
	}
}

// addQuads draws some of the swarm.
func (r *Renderer) addQuads(which *lanes.Mask) {
	s, kind, first := &r.swarm.stored, float32(r.swarm.shape), r.veil.extend(4*which.Len())
	vertices := r.veil.vertices
	for lane := range which.All() {
		i, to := uint8(lane), (*[4]ebiten.Vertex)(vertices[first:])
		d, fill := pigment{geom.V(s.color[0][i], s.color[1][i], s.color[2][i]), s.cover[i]}, style{kind, s.soft[i], s.variant[i]}
		n, x, y := s.at[0][i]-s.v[0][i], s.at[1][i]-s.v[1][i], s.at[2][i]-s.v[2][i]
		left, right := n-s.u[0][i], n+s.u[0][i]
		d.fill(&to[0], fill, x-s.u[1][i], y-s.u[2][i], left, -left, -left)
		d.fill(&to[1], fill, x+s.u[1][i], y+s.u[2][i], right, right, -right)
		n, x, y = s.at[0][i]+s.v[0][i], s.at[1][i]+s.v[1][i], s.at[2][i]+s.v[2][i]
		left, right = n-s.u[0][i], n+s.u[0][i]
		d.fill(&to[2], fill, x+s.u[1][i], y+s.u[2][i], right, right, right)
		d.fill(&to[3], fill, x-s.u[1][i], y-s.u[2][i], left, -left, left)
		r.order.Add(first, first+4, s.ahead[i])
		first += 4
	}
}
