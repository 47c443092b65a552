package render

import (
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/render/internal/terrain"
)

// flurry is weather that repeats through the world in boxes. One box's worth is drawn, around where the camera looks,
// so a drop keeps its place in the world as the camera moves.
type flurry struct {
	middle, size geom.Vec
	enlarged     float32 // for a distant camera, which would not see it otherwise
	seconds      float64
}

func (r *Renderer) addWeather() {
	if r.feeds.chart {
		return
	}
	look := r.terrain.Look
	f := flurry{r.camera.Pos.Along(r.lens.X, 7), geom.V(18, 18, 9), 1, r.frame.WorldTime() / units.SampleRate}
	if r.camera.Detached {
		f.middle, f.size, f.enlarged = r.camera.Focus.Raised(4), geom.V(40, 40, 12), 3.5
	}
	r.addRain(&f, int(1900*look.Rain*r.detail.weather))
	r.addSplashes(&f, int(420*look.Rain*r.detail.weather))
	r.addSnow(&f, int(2200*look.Snow*r.detail.weather))
}

// place returns where a drop is, and how far it has faded in from the edge of the box.
func (f *flurry) place(luck seed.Seed, velocity geom.Vec) (at geom.Vec, shown float32) {
	shown = 1
	axis := func(n int, speed, middle, size float32) float32 {
		turns := float64(luck.With(n).Unit()) + (float64(speed)*f.seconds-float64(middle))/float64(size)
		share := float32(turns - float64(int64(turns)))
		share -= geom.Floor(share) + 0.5
		shown *= geom.Smooth(0.5, 0.38, geom.Abs(share))
		return middle + share*size
	}
	return geom.V(axis(0, velocity.X, f.middle.X, f.size.X), axis(1, velocity.Y, f.middle.Y, f.size.Y), axis(2, velocity.Z, f.middle.Z, f.size.Z)), shown
}

// glint returns the light that catches a drop, as displayed. Drops are too many to ask about walls.
func (r *Renderer) glint(at geom.Vec) geom.Vec {
	light := r.terrain.Light.Sky.Along(r.terrain.Light.Sun, 0.5).Mul(0.45)
	for _, i := range r.terrain.Near(at).Lamps {
		l := &r.scene.Stage.Lights[i]
		if glow := terrain.Glow(l, at); glow > 0 && r.lighting.Shines(i) {
			light = light.Along(r.terrain.LampColor(l), glow*glow*0.3)
		}
	}
	return r.toned(light)
}

func (r *Renderer) outdoors(at geom.Vec) bool {
	return r.shows(r.lens.local(at), 0.3) && !r.terrain.Covered(at)
}

func (r *Renderer) addRain(f *flurry, drops int) {
	shutter := 0.004 + 0.034*float32(r.frame.Dilation()) // in slow motion, streaks draw up into drops
	for i := range drops {
		luck := seed.Seed(1).With(i)
		velocity := geom.V(-1.1, 0.7, -luck.Between(8, 11))
		if at, shown := f.place(luck, velocity); r.outdoors(at) {
			shown *= geom.Smooth(1.2*f.enlarged, 3*f.enlarged, at.Sub(r.camera.Pos).Length()) * luck.With(3).Between(0.35, 1)
			r.addStreak(sprite{color: r.glint(at).Mul(shown)}, at.Along(velocity, -shutter), at, min(0.009*f.enlarged, 1.7*r.lens.lineWidth(at.Sub(r.camera.Pos).Length())))
		}
	}
}

func (r *Renderer) addSplashes(f *flurry, count int) {
	const life = 0.42
	for i := range count {
		turns := f.seconds/life + float64(seed.Seed(2).With(i).Unit())
		age := float32(turns - float64(int(turns)))
		at, _ := f.place(seed.Seed(2).With(i).With(int(turns)), geom.Vec{})
		if at.Z = r.terrain.Floor(geom.V(at.X, at.Y, r.terrain.Top+1)) + 0.02; r.shows(r.lens.local(at), 0.2) {
			radius := 0.02 + 0.11*age
			s := r.lens.inside(geom.Identity().Moved(at).Scaled(radius))
			r.sprites = append(r.sprites, sprite{shape: ring, at: s.Origin, u: s.X, v: s.Y, color: r.glint(at).Mul(0.5 * (1 - age)), soft: 0.02})
		}
	}
}

func (r *Renderer) addSnow(f *flurry, flakes int) {
	for i := range flakes {
		luck := seed.Seed(3).With(i)
		at, shown := f.place(luck, geom.V(0.5, 0.25, -luck.Between(0.6, 1.2)))
		swirl := r.seconds*luck.With(3).Between(0.6, 1.6) + float32(i)
		if at = at.Add(geom.V(geom.Sin(swirl), geom.Cos(swirl*0.8), 0).Mul(0.22)); r.outdoors(at) {
			shown *= geom.Smooth(0.4, 1.2, at.Sub(r.camera.Pos).Length())
			color := r.glint(at).Mix(geom.V(1, 1, 1), 0.6).Mul(shown)
			r.addDisc(sprite{color: color, cover: shown * 0.8, soft: 0.05}, at, luck.With(4).Between(0.012, 0.028)*f.enlarged)
		}
	}
}
