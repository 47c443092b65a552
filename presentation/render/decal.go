package render

import (
	"math"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// dab is a corner of a decal, with its colour as displayed.
type dab struct {
	at    geom.Vec
	color units.Color
}

// decalLift keeps a decal clear of the floor that it lies on.
const decalLift = 0.05

// addDecal paints a convex, unlit polygon on a floor. Decals lie under whatever stands there, in the order of the calls.
func (r *Renderer) addDecal(polygon ...dab) {
	r.polygon = r.polygon[:0]
	for _, d := range polygon {
		r.polygon = append(r.polygon, corner{at: r.lens.Local(d.at.Raised(decalLift)), color: display(d.color).Mul(d.color.A), alpha: d.color.A})
	}
	r.veil.add(style{kind: float32(chip), x: 0.01}, r.polygon...)
}

// addRing paints a band between two radii on a floor, shading from one colour to the other.
func (r *Renderer) addRing(centre geom.Vec, inner, outer float32, inside, outside units.Color) {
	if !r.lens.sees(centre, outer) {
		return
	}
	sides := min(int(8+2*geom.Sqrt(outer/r.lens.lineWidth(max(centre.Sub(r.camera.Pos).Length(), 1)))), 48)
	from := geom.V(1, 0, 0)
	for i := range sides {
		to := geom.Direction(float32(i+1)*2*math.Pi/float32(sides), 0)
		r.addDecal(dab{centre.Along(from, inner), inside}, dab{centre.Along(from, outer), outside}, dab{centre.Along(to, outer), outside}, dab{centre.Along(to, inner), inside})
		from = to
	}
}

// feet returns where an actor stands at this moment between two ticks.
func (r *Renderer) feet(actor int) geom.Vec {
	now, next := geom.Of(r.now.Actors[actor].Pos), geom.Of(r.next.Actors[actor].Pos)
	if next.Sub(now).Length() > 2 { // coming back to life elsewhere is a jump, not a move
		return now
	}
	return now.Mix(next, r.alpha)
}
