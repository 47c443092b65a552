package render

import (
	"github.com/v4preview/v4preview/presentation/internal/lanes"
	"github.com/v4preview/v4preview/presentation/render/internal/press"
)

// swarm is sprites of one shape, a lane to each, with the fields of a sprite as rows. Only a streak's sides run in depth,
// so for the other shapes the first rows of u and v mean nothing.
type swarm struct {
	shape                shape
	shown                lanes.Mask
	at, u, v, color      *lanes.Vec
	cover, soft, variant lanes.Row
	radius               lanes.Row // the longer of u and v
	share                lanes.Row // of its brightness, that is left by widening it

	pool      lanes.Pool
	projected press.Sprites
}

// The polygons of small sprites. The triangle goes round the circle in the square.
var (
	squareCorners   = []press.Corner{press.At(-1, -1), press.At(1, -1), press.At(1, 1), press.At(-1, 1)}
	triangleCorners = []press.Corner{press.At(0, 2), press.At(-1.7320508, -1), press.At(1.7320508, -1)}
)

// reset makes it so many sprites with no variants. All else is yet to be set.
func (s *swarm) reset(n int) {
	p, to := &s.pool, &s.projected
	p.Release(lanes.Mark{})
	p.Fit(n)
	s.at, s.u, s.v, s.radius, s.share = p.Vec(), p.Vec(), p.Vec(), p.Row(), p.Row()
	s.color, s.cover, s.soft, s.variant = s.rows(&to.Color), to.Cover[:n], to.Soft[:n], to.Variant[:n]
	s.variant.Fill(0)
}

func (s *swarm) rows(of *[3]press.Row) *lanes.Vec {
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
	r.veil.billows = r.veil.billows || s.shape == smoke || s.shape == flame
	s.shown.Drop(s.at[0].Under(nearest))
	slope := s.project(l)
	small, large := slope.Under(min(largeSprite, l.across/8, l.upward/8)), s.shown
	large.Drop(small)
	for i := range large.All() {
		one := sprite{shape: s.shape, at: s.at.At(i), u: s.u.At(i), v: s.v.At(i), color: s.color.At(i), cover: s.cover[i], soft: s.soft[i], variant: s.variant[i]}
		if s.shape != streak {
			one.u.X, one.v.X = 0, 0
		}
		if s.shape == streak || s.shape == chip {
			r.sprites = append(r.sprites, one)
		} else {
			r.addBillboard(one, s.radius[i])
		}
	}
	if s.shown.Keep(small); s.shape == puff || s.shape == smoke { // which are clear outside their circles
		specks := slope.Under(slight / l.focal)
		specks.Keep(s.shown)
		s.shown.Drop(specks)
		r.pressSwarm(&specks, triangleCorners)
	}
	r.pressSwarm(&s.shown, squareCorners)
}

// project works out where in the picture each is, and how that changes along its sides. It returns their radii as slopes.
func (s *swarm) project(l *lens) lanes.Row {
	at, across, down := s.rows(&s.projected.At), s.pool.Row(), s.pool.Row()
	nearness := at[0].Div(at[0].Fill(1), s.at[0])
	across.Line(nearness, l.focal, 0)
	down.Line(nearness, -l.focal, 0)
	for _, side := range [...][2]*lanes.Vec{{s.u, s.rows(&s.projected.U)}, {s.v, s.rows(&s.projected.V)}} {
		from, to := side[0], side[1]
		if s.shape == streak { // what runs away from the camera runs toward the middle of the picture
			closer := to[0].Mul(to[0].Line(from[0], -1, 0), nearness)
			to[1].AddProduct(from[1], s.at[1], closer)
			to[2].AddProduct(from[2], s.at[2], closer)
			to[0].Mul(closer, nearness)
			from = to
		} else {
			to[0].Fill(0)
		}
		to[1].Mul(from[1], across)
		to[2].Mul(from[2], down)
	}
	at[1].Line(at[1].Mul(s.at[1], across), 1, l.middle[0])
	at[2].Line(at[2].Mul(s.at[2], down), 1, l.middle[1])
	s.projected.Shape = float32(s.shape)
	return across.Mul(s.radius, nearness)
}

func (r *Renderer) pressSwarm(which *lanes.Mask, corners []press.Corner) {
	first, ahead := len(r.veil.vertices), r.swarm.at[0]
	r.veil.vertices = r.swarm.projected.Append(r.veil.vertices, which, corners)
	for i := range which.All() {
		r.order.Add(first, first+len(corners), ahead[i])
		first += len(corners)
	}
}
