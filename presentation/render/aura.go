package render

import (
	"math"
	"slices"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/presentation/internal/art"
)

// addAuras draws the decals under actors. Like stains, they are cut to floors and drawn before whatever stands on those.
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
			r.addSeal(aura.Decal, r.feet(i), radius, turn, young)
		}
	}
	r.pieces.surface.chosen = false
}

// addSeal lays a decal on its owner's floor, and on any within a step of that. young falls from 1 to 0 as it opens.
func (r *Renderer) addSeal(d *art.Seal, feet geom.Vec, radius, turn, young float32) {
	const step = float32(stage.StepHeight) / 1000
	// Feet ease up and down steps, so a tread fades as they leave it. In the air, it is the floor below that counts.
	feet.Z = min(feet.Z, r.terrain.Floor(feet.Raised(0.4))+step)
	if !r.inReach(feet, radius+step) {
		return
	}
	r.treads = r.treads[:0]
	for y := geom.Floor(feet.Y - radius); y < feet.Y+radius; y++ {
		for x := geom.Floor(feet.X - radius); x < feet.X+radius; x++ {
			if z := r.terrain.Floor(geom.V(x+0.5, y+0.5, feet.Z+0.5)); !slices.Contains(r.treads, z) {
				r.treads = append(r.treads, z)
			}
		}
	}
	for _, z := range r.treads {
		floor, shown := face{at: geom.V(feet.X, feet.Y, z), normal: geom.V(0, 0, 1)}, geom.Smooth(step+0.14, step+0.01, geom.Abs(z-feet.Z))
		if shown > 0 && r.choose(floor, radius*1.1) {
			r.paintSeal(d, r.lens.inside(geom.Identity().Moved(floor.at).Yawed(turn).Scaled(radius)), shown, young)
		}
	}
}

// paintSeal paints a decal on the chosen surface, in a frame where its radius is 1.
func (r *Renderer) paintSeal(d *art.Seal, f geom.Frame, shown, young float32) {
	radius := f.X.Length()
	if d.Pool.A > 0 {
		r.spot(ink{display(d.Pool), 1}.times(d.Pool.A*shown), 2.2, geom.Frame{Origin: f.Origin, Y: f.X.Mul(1.1), Z: f.Y.Mul(1.1)})
	}
	light := ink{display(d.Color).Mul((1+r.throb(d.Pulse))*0.55 + young), 1}.times(d.Color.A * shown)
	sides := min(int(6+3*geom.Sqrt(radius/r.pixelAt(f.Origin))), art.LinesInARing)
	circle := func(n pen, size, width float32) {
		r.pieces.knots = r.pieces.knots[:0]
		for i := range sides + 1 {
			r.pieces.knots = append(r.pieces.knots, knot{f.Point(geom.Direction(float32(i%sides)*2*math.Pi/float32(sides), 0).Mul(size)), width, 1})
		}
		r.stroke(n, r.pieces.knots...)
	}
	line := pen{ink: light, scale: radius, normal: f.Z.Unit()}
	if d.Ripple != 0 {
		wave, t := line, r.phase(d.Ripple)
		wave.ink, wave.blur = light.times(0.6*geom.Sin(math.Pi*t)), 1
		circle(wave, 0.15+0.75*t, 0.3)
	}
	for _, size := range d.Rings {
		circle(line, size, d.Thickness)
	}
	line.round = true
	for n := range d.Repeat {
		turned := f.Yawed(2 * math.Pi * float32(n) / float32(d.Repeat))
		for _, stroke := range d.Strokes {
			r.pieces.knots = r.pieces.knots[:0]
			for _, p := range stroke {
				r.pieces.knots = append(r.pieces.knots, knot{turned.Point(geom.V(p[0], p[1], 0)), d.Thickness, 1})
			}
			r.stroke(line, r.pieces.knots...)
		}
	}
}
