package render

import (
	"math"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/art"
)

// seal is an aura's decal at this moment. Its polygons are in its own frame, where its radius is 1.
type seal struct {
	frame  geom.Frame // on the stage, at height 0
	pixel  float32    // the width of one, in that frame
	treads []tread
	whole  bool // the first of those stands for all: the floor is level under all of it
}

// tread is the floor of a tile, and how much of a decal shows on it.
type tread struct{ x, y, z, shown float32 }

// addAuras draws the decals under actors.
func (r *Renderer) addAuras() {
	const (
		personGirth = 0.3
		opens       = 0.3 // seconds
	)
	for i := range r.now.Actors {
		a := &r.now.Actors[i]
		if len(a.Conditions) == 0 || r.guiseOf(a).hidden {
			continue
		}
		for aura, buff := range r.scene.AurasOf(a) {
			if aura.Decal == nil {
				continue
			}
			young := 1 - geom.Clamp(r.secondsSince(buff.Since)/opens)
			radius := (aura.Decal.Radius + max(float32(a.Kind.Girth.Float())-personGirth, 0)*1.3) * (1 - 0.6*young*young*young)
			turn := 2 * math.Pi * r.phase(aura.Decal.Spin)
			if facing := float32(a.Facing.Radians()); aura.Decal.Aligned {
				turn += facing + r.alpha*geom.Turn(facing, float32(r.next.Actors[i].Facing.Radians())) - math.Pi/2
			}
			if r.laySeal(r.feet(i), radius, turn) {
				r.paintSeal(aura.Decal, young)
			}
		}
	}
}

// laySeal finds the floors that a decal lies on, and reports whether any of it may be seen. Those are its owner's, and
// any within a step of that: no wall, and nothing beyond a ledge.
func (r *Renderer) laySeal(feet geom.Vec, radius, turn float32) (seen bool) {
	const step = float32(stage.StepHeight) / 1000
	// The feet ease up and down steps, so a tread fades as they leave it; in the air, it is the floor below that counts.
	feet.Z = min(feet.Z, r.terrain.Floor(feet.Raised(0.4))+step)
	if !r.inReach(feet, radius+step) {
		return false
	}
	s := &r.seal
	s.frame = geom.Identity().Moved(geom.V(feet.X, feet.Y, 0)).Yawed(turn).Scaled(radius)
	s.pixel, s.treads, s.whole = max(feet.Sub(r.camera.Pos).Length(), 1)/r.lens.focal/radius, s.treads[:0], true
	for y := geom.Floor(feet.Y - radius); y < feet.Y+radius; y++ {
		for x := geom.Floor(feet.X - radius); x < feet.X+radius; x++ {
			t := tread{x: x, y: y}
			if tile := r.scene.Stage.Tile(int(x), int(y)); tile != nil && (!tile.Wall || r.scene.Stage.Side) {
				t.z = float32(r.scene.Stage.Under(geom.V(x+0.5, y+0.5, feet.Z).World()).Top.Float())
				t.shown = geom.Smooth(step+0.14, step+0.01, geom.Abs(t.z-feet.Z))
			}
			if t.shown > 0 {
				s.treads = append(s.treads, t)
			}
			s.whole = s.whole && t.shown == 1 && t.z == s.treads[0].z
		}
	}
	return len(s.treads) > 0
}

// dye is a colour as displayed, premultiplied, and how much it covers.
type dye struct {
	color geom.Vec
	cover float32
}

// dyeOf returns a colour that covers as much as its alpha says, and gives off so many times its own light.
func dyeOf(c units.Color, light float32) dye { return dye{display(c).Mul(c.A * light), c.A} }

func (p dye) faded(by float32) dye { return dye{p.color.Mul(by), p.cover * by} }

func (p dye) at(point geom.Vec) corner { return corner{at: point, color: p.color, alpha: p.cover} }

// paintSeal draws the decal that has been laid. young falls from 1 to 0 as it opens.
func (r *Renderer) paintSeal(d *art.Seal, young float32) {
	pool, ink := dyeOf(d.Pool, 1), dyeOf(d.Color, (1+r.throb(d.Pulse))*0.55+young)
	r.paintBand(0, 0.8, pool.faded(0.55), pool)
	r.paintBand(0.8, 1, pool, pool.faded(0.25))
	if d.Ripple != 0 {
		t := r.phase(d.Ripple)
		tail := geom.Clamp(t - float32(math.Copysign(0.3, float64(d.Ripple))))
		r.paintBand(tail, t, dye{}, ink.faded(0.5*geom.Sin(math.Pi*t)))
	}
	// A line too thin to draw is drawn wider and fainter.
	half := max(d.Thickness, 1.3*r.seal.pixel) / 2
	ink = ink.faded(geom.Sqrt(d.Thickness / 2 / half))
	for _, radius := range d.Rings {
		radius = min(radius, 1-half)
		r.paintBand(max(radius-half, 0), radius+half, ink, ink)
	}
	for n := range d.Repeat {
		turned := geom.Identity().Yawed(2 * math.Pi * float32(n) / float32(d.Repeat))
		for _, stroke := range d.Strokes {
			for i := 2; i < len(stroke); i += 2 {
				from, to := turned.Vector(geom.V(stroke[i-2], stroke[i-1], 0)), turned.Vector(geom.V(stroke[i], stroke[i+1], 0))
				along := to.Sub(from).Unit().Mul(half)
				from, to = from.Along(along, -0.5), to.Along(along, 0.5)
				across := geom.V(-along.Y, along.X, 0)
				r.paintFloor(ink.at(from.Add(across)), ink.at(to.Add(across)), ink.at(to.Sub(across)), ink.at(from.Sub(across)))
			}
		}
	}
}

// paintBand paints between two radii of the decal, shading from one dye to the other.
func (r *Renderer) paintBand(first, second float32, from, to dye) {
	if from == (dye{}) && to == (dye{}) {
		return
	}
	sides, last := min(int(6+3*geom.Sqrt(1/r.seal.pixel)), 32), geom.V(1, 0, 0)
	for i := range sides {
		next := geom.Direction(float32(i+1)*2*math.Pi/float32(sides), 0)
		r.paintFloor(from.at(last.Mul(first)), to.at(last.Mul(second)), to.at(next.Mul(second)), from.at(next.Mul(first)))
		last = next
	}
}

// paintFloor cuts a convex polygon of the decal into a piece for each tread, and lays that there.
func (r *Renderer) paintFloor(polygon ...corner) {
	const lift = 0.012 // so little that it covers no more of a boot, or of the foot of a wall, than a pixel
	s := &r.seal
	for i := range polygon {
		polygon[i].at = s.frame.Point(polygon[i].at)
	}
	for _, t := range s.treads {
		piece := append(r.cuts[0][:0], polygon...)
		if !s.whole {
			for _, side := range [...]struct {
				normal geom.Vec
				offset float32
			}{{geom.V(1, 0, 0), t.x}, {geom.V(-1, 0, 0), -t.x - 1}, {geom.V(0, 1, 0), t.y}, {geom.V(0, -1, 0), -t.y - 1}} {
				piece, r.cuts[1] = appendCut(r.cuts[1][:0], piece, side.normal, side.offset), piece
			}
		}
		for i := range piece {
			c := &piece[i]
			c.at, c.color, c.alpha = r.lens.Local(c.at.Raised(t.z+lift)), c.color.Mul(t.shown), c.alpha*t.shown
		}
		r.veil.add(style{kind: float32(chip), x: 0.01}, piece...)
		if r.cuts[0] = piece; s.whole {
			return
		}
	}
}
