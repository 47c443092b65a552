package render

import (
	"github.com/v4preview/v4preview/internal/geom"
)

// band is the shape that pieces are made of. It covers what is within 1 of its middle, with an edge as sharp as its variant;
// at 0 it is as soft as a puff. Up to a quarter may be added to its number, for a white core.
const band = firstPiece

// ink is a colour as displayed, premultiplied, and how much it hides of what is behind.
type ink struct {
	color geom.Vec
	cover float32
}

func (k ink) times(share float32) ink { return ink{k.color.Mul(share), k.cover * share} }

// paled returns it some of the way to a white that is as bright.
func (k ink) paled(share float32) ink {
	peak := max(k.color.X, k.color.Y, k.color.Z)
	return ink{k.color.Mix(geom.V(peak, peak, peak), share), k.cover}
}

// light returns it with no cover, so that it only adds.
func (k ink) light() ink { return ink{color: k.color} }

func (k ink) at(p geom.Vec, u, v float32) corner { return corner{p, k.color, k.cover, u, v} }

// knot is a point of a line, in the lens's frame.
type knot struct {
	at       geom.Vec
	width    float32 // metres
	strength float32 // multiplies the ink
}

// pen is how a line is drawn.
type pen struct {
	ink
	scale  float32  // of the knots' widths
	blur   float32  // the share of its half-width over which its edge fades; at 1 or more it is all edge
	heat   float32  // how white its core is, from 0 to 1
	normal geom.Vec // of the plane that it lies in; zero to face the camera
	round  bool     // its ends are, unless they meet or are too small to tell
}

// sheath returns a pen for a coloured line round a core that is the whiter, the hotter it is.
func sheath(k ink, heat float32) pen {
	return pen{ink: k, scale: 1 + 0.3*heat, blur: 0.45 * heat, heat: heat, round: true}
}

// paint adds a convex polygon of bands: on the surface that is chosen, or else in the air.
func (r *Renderer) paint(sharpness, heat float32, polygon ...corner) {
	if kind := band + shape(heat*0.22); r.pieces.surface.chosen {
		r.lay(kind, sharpness, polygon)
	} else {
		r.veil.add(style{float32(kind), r.pieces.soft, sharpness}, polygon...)
	}
}

// pixelAt returns the metres that a pixel covers at a point in the lens's frame.
func (r *Renderer) pixelAt(p geom.Vec) float32 { return max(p.X, near) / r.lens.focal }

// side returns the direction across a stretch of line.
func (n *pen) side(from, to geom.Vec) geom.Vec {
	if n.normal == (geom.Vec{}) {
		return to.Sub(from).Cross(from).Unit()
	}
	return to.Sub(from).Cross(n.normal).Unit()
}

// mitre returns the step to the outside of a joint between two sides, for a half-width of 1, unless it is too sharp for one.
func mitre(a, b geom.Vec) (geom.Vec, bool) {
	const sharpest = 0.17 // a star's point is just within it
	if open := 1 + a.Dot(b); open > sharpest {
		return a.Add(b).Mul(1 / open), true
	}
	return geom.Vec{}, false
}

// stroke draws a line through knots. Its stretches share their corners, so nothing at a joint is missed or painted twice.
// Where it is too thin to draw it is drawn wider and fainter.
func (r *Renderer) stroke(n pen, knots ...knot) {
	last := len(knots) - 1
	if last < 1 {
		return
	}
	closed := last > 2 && knots[0].at == knots[last].at
	var before geom.Vec
	if closed {
		before = n.side(knots[last-1].at, knots[0].at)
	}
	first := n.side(knots[0].at, knots[1].at)
	side := first
	for i := range last {
		a, b := &knots[i], &knots[i+1]
		after := first
		if i+1 < last {
			after = n.side(b.at, knots[i+2].at)
		}
		outA, joinedA := mitre(before, side)
		outB, joinedB := mitre(side, after)
		if joinedA = joinedA && (i > 0 || closed); !joinedA {
			outA = side
		}
		if joinedB = joinedB && (i+1 < last || closed); !joinedB {
			outB = side
		}
		halfA, inkA, pixelsA := r.nib(&n, a, outA)
		halfB, inkB, pixelsB := r.nib(&n, b, outB)
		outA, outB = outA.Mul(halfA), outB.Mul(halfB)
		var sharpness float32
		if n.blur < 1 {
			sharpness = max(1, 0.5/max(n.blur, 2/(pixelsA+pixelsB)))
		}
		r.paint(sharpness, n.heat, inkA.at(a.at.Sub(outA), -1, 0), inkA.at(a.at.Add(outA), 1, 0), inkB.at(b.at.Add(outB), 1, 0), inkB.at(b.at.Sub(outB), -1, 0))
		end := func(k ink, at, out, onward geom.Vec) {
			r.paint(sharpness, n.heat, k.at(at.Sub(out), -1, 0), k.at(at.Add(out), 1, 0), k.at(at.Add(out).Add(onward), 1, 1), k.at(at.Sub(out).Add(onward), -1, 1))
		}
		if n.round && !joinedA && pixelsA > 2 && a.strength > 0 {
			end(inkA, a.at, outA, a.at.Sub(b.at).Unit().Mul(halfA))
		}
		if n.round && !joinedB && pixelsB > 2 {
			end(inkB, b.at, outB, b.at.Sub(a.at).Unit().Mul(halfB))
		}
		before, side = side, after
	}
}

// nib returns the half-width that a knot is drawn with across a direction, in metres and in pixels, and its ink.
func (r *Renderer) nib(n *pen, k *knot, across geom.Vec) (half float32, _ ink, pixels float32) {
	const least = 0.9 // pixels; one more leaves room for a core
	pixel := r.pixelAt(k.at)
	if n.normal != (geom.Vec{}) {
		pixel /= max(across.Unit().Cross(k.at.Unit()).Length(), 0.25)
	}
	wanted := k.width * n.scale / 2
	half = max(wanted, (least+n.heat)*pixel)
	return half, n.times(k.strength * geom.Sqrt(wanted/half)), half / pixel
}

// spot draws a disc about the origin of a frame, whose Y and Z are its radii.
func (r *Renderer) spot(k ink, sharpness float32, f geom.Frame) {
	c := func(u, v float32) corner { return k.at(f.Origin.Along(f.Y, u).Along(f.Z, v), u, v) }
	r.paint(sharpness, 0, c(-1, -1), c(1, -1), c(1, 1), c(-1, 1))
}

// upright returns the frame that faces the camera at a point of the lens's own.
func upright(at geom.Vec) geom.Frame { return geom.Identity().Moved(at) }
