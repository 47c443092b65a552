package render

import (
	"cmp"
	"math"
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

func (r *Renderer) addMissiles() {
	for i := range r.now.Flights {
		f := &r.now.Flights[i]
		at, velocity := geom.Of(f.Pos), geom.Of(f.Velocity)
		if next, found := slices.BinarySearchFunc(r.next.Flights, f.Serial, func(n engine.Flight, serial int) int { return cmp.Compare(n.Serial, serial) }); found {
			at = at.Mix(geom.Of(r.next.Flights[next].Pos), r.alpha)
		}
		if r.inReach(at, 1+float32(f.Kind.Trail.Float())) && r.revealed(at) > 0.5 {
			r.addMissile(f, at, velocity)
		}
	}
}

func (r *Renderer) addMissile(f *engine.Flight, at, velocity geom.Vec) {
	m, ahead := f.Kind, velocity.Unit()
	if m.Model != "" {
		age := (float32(r.now.Tick-f.Since) + r.alpha) / units.TicksPerSecond
		frame := geom.Facing(at, ahead, geom.V(0, 0, 1)).Pitched(float32(m.Spin.Radians()) * age)
		if m.Bounce > 0 && velocity.Length() < 0.5 { // it has come to rest
			frame = geom.Identity().Moved(at.Raised(float32(m.Girth.Float()) / 2)).Rolled(math.Pi / 2)
		}
		r.addMesh(r.model(m.Model), frame, &object{probe: r.openAir(), floor: at.Z - 1})
	}
	color := display(m.Color).Mul(m.Color.A * r.clarity(at))
	if length := min(float32(m.Trail.Float()), at.Sub(geom.Of(f.From)).Length(), velocity.Length()/4); length > 0 {
		r.addStreak(sprite{color: color, cover: m.Color.A / 2}, at.Along(ahead, -length), at, max(float32(m.Glow.Float())*0.7, 0.03))
	}
	if radius := float32(m.Glow.Float()); radius > 0 {
		// The halo covers as well as shines, so that it keeps its colour against a bright sky.
		r.addDisc(sprite{color: color, cover: m.Color.A * 0.8, soft: 0.05}, at, radius*1.6)
		r.addDisc(sprite{color: geom.V(1, 1, 1).Mul(m.Color.A), soft: 0.05}, at.Along(r.lens.X, -0.02), radius*0.8)
	}
}
