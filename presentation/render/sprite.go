package render

import (
	"github.com/v4preview/v4preview/internal/geom"
)

// shape is how world_sprite.kage fills a sprite.
type shape float32

const (
	puff shape = iota
	streak
	halo
	cone
	ring
	chip
	smoke
	flame
	// firstPiece and those after it are the shapes of pieces, which are never trimmed.
	firstPiece
)

// sprite is a translucent parallelogram, in the lens's frame.
type sprite struct {
	shape    shape
	at, u, v geom.Vec // its middle, and half of each side
	color    geom.Vec // as displayed, and premultiplied
	cover    float32  // 0 only adds light
	soft     float32  // the metres over which it fades into what is behind
	variant  float32  // the shader's src.y
}

// largeSprite is the radius of one, as a slope, from which it pays to cut it to what its shape covers.
const largeSprite = 0.04

// sortSprites batches the sprites that may be seen, and the swarms' with them, from far to near. Vertices stay in the order
// that they were made in, and only the indices are sorted.
func (r *Renderer) sortSprites() {
	for i := range r.sprites {
		if s := &r.sprites[i]; r.shows(s.at, geom.Sqrt(s.u.Dot(s.u)+s.v.Dot(s.v)+2*geom.Abs(s.u.Dot(s.v)))) {
			first := len(r.veil.vertices)
			if r.addCorners(s); len(r.veil.vertices) > first {
				r.order.Add(first, len(r.veil.vertices), s.at.X)
			}
		}
	}
	indices := r.veil.indices
	for _, item := range r.order.Sorted() {
		first, end := item.Range()
		for i := first + 2; i < end; i++ {
			indices = append(indices, first, i-1, i)
		}
	}
	r.veil.indices = indices
}

// addCorners puts a sprite's vertices in the veil.
func (r *Renderer) addCorners(s *sprite) {
	c := func(u, v float32) corner { return corner{s.at.Along(s.u, u).Along(s.v, v), s.color, s.cover, u, v} }
	fill := style{float32(s.shape), s.soft, s.variant}
	const inner = 0.4142 // an octagon's corner
	switch {
	case !r.lean || s.u.Dot(s.u) < largeSprite*largeSprite*s.at.X*s.at.X || s.shape == streak || s.shape > ring:
		r.veil.project(fill, c(-1, -1), c(1, -1), c(1, 1), c(-1, 1))
	case s.shape == cone:
		r.veil.project(fill, c(-0.07, -1), c(0.07, -1), c(0.85, 0.75), c(0.6, 1), c(-0.6, 1), c(-0.85, 0.75))
	default:
		reach := [...]float32{int(puff): 0.94, int(halo): 0.76, int(ring): 1}[int(s.shape)]
		a, b := reach, reach*inner
		r.veil.project(fill, c(-b, -a), c(b, -a), c(a, -b), c(a, b), c(b, a), c(-b, a), c(-a, b), c(-a, -b))
	}
}

// addDisc adds a square sprite that faces the camera.
func (r *Renderer) addDisc(s sprite, at geom.Vec, radius float32) {
	s.at, s.u, s.v = r.lens.local(at), geom.V(0, radius, 0), geom.V(0, 0, radius)
	r.addBillboard(s, radius)
}

// addBillboard adds a sprite that faces the camera. One that comes very near fades, so that it never fills the picture.
func (r *Renderer) addBillboard(s sprite, radius float32) {
	if shown := geom.Smooth(0.1, 0.1+radius*1.5, s.at.X); shown > 0 {
		s.color, s.cover = s.color.Mul(shown), s.cover*shown
		r.sprites = append(r.sprites, s)
	}
}

// addStreak adds a line from tail to head. One too thin to draw is drawn wider and fainter.
func (r *Renderer) addStreak(s sprite, tail, head geom.Vec, width float32) {
	tail, head = r.lens.local(tail), r.lens.local(head)
	if s.at = tail.Mix(head, 0.5); s.at.X < 0.2 {
		return
	}
	half := max(width/2, 0.9*s.at.X/r.lens.focal)
	along := head.Sub(tail).Mul(0.5)
	s.shape, s.soft, s.u, s.v = streak, 0.02, along.Cross(s.at).Unit().Mul(half), along.Along(along.Unit(), half)
	thin := width / 2 / half
	s.color, s.cover = s.color.Mul(thin), s.cover*thin
	r.sprites = append(r.sprites, s)
}

// addGlow adds the halo of a lamp, and the cone under it.
func (r *Renderer) addGlow(at geom.Vec, floor, radius float32, color geom.Vec) {
	haze, toCamera := r.terrain.Look.Haze, r.camera.Pos.Sub(at)
	front := at.Along(toCamera.Unit(), min(0.35, toCamera.Length()/2))
	r.addDisc(sprite{shape: halo, color: color.Mul(0.25 + 0.75*haze), soft: 0.3}, front, 1.7)

	height := max(at.Z-floor, 0.5) * 1.1
	across := geom.V(-toCamera.Y, toCamera.X, 0).Unit().Mul(min(radius*0.62, height*0.85))
	// A flat cone shows itself from close by and from above, so it fades there.
	shown := geom.Smooth(0.8, 4, toCamera.Ground()) * geom.Smooth(0.25, 0.75, toCamera.Ground()/toCamera.Length())
	f := r.lens.inside(geom.Frame{Origin: at.Raised(0.1 - height/2), X: across, Y: geom.V(0, 0, -height/2)})
	r.sprites = append(r.sprites, sprite{shape: cone, at: f.Origin, u: f.X, v: f.Y, color: color.Mul(0.5 * haze * shown), soft: 1.6})
}
