package render

import (
	"math"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/art"
	"github.com/v4preview/v4preview/presentation/internal/pose"
)

// flameSeconds is how long a weapon's flame shows: long enough that no shot falls between two frames at 24 a second.
const flameSeconds = 0.045

// cast poses the actors of the picture.
func (r *Renderer) cast() pose.Cast {
	return pose.Cast{Art: r.scene.Art, Now: r.now, Next: r.next, Alpha: r.alpha}
}

// addGunplay draws the flames on muzzles, and charges on doors.
func (r *Renderer) addGunplay() {
	for i := range r.now.Actors {
		a := &r.now.Actors[i]
		age := (float32(r.now.Tick-a.FiredAt) + r.alpha) / units.TicksPerSecond
		if age >= flameSeconds || a.Weapon == nil || a.Weapon.Flame == "" {
			continue
		}
		if own := r.camera.Eyes && r.camera.Subject == i && a.Weapon.View.Model != ""; !own {
			at := geom.Of(a.Flashpoint())
			r.addFlame(a, geom.Facing(at, geom.Of(a.Aim).Sub(at), geom.V(0, 0, 1)).Scaled(1.7), age)
		}
	}
	for i := range r.now.Breaches {
		if b := &r.now.Breaches[i]; b.Charge && r.now.Tick < b.Due {
			r.addCharge(b)
		}
	}
}

// addFlame turns and sizes the flame differently for each shot.
func (r *Renderer) addFlame(a *engine.Actor, muzzle geom.Frame, age float32) {
	luck := seed.Seed(a.FiredAt)
	size := luck.Between(0.8, 1.15) * (1 - 0.45*age/flameSeconds)
	r.addMesh(r.model(a.Weapon.Flame), muzzle.Rolled(luck.With(0).Between(0, math.Pi)).Scaled(size), &object{floor: muzzle.Origin.Z - 2})
	scale := muzzle.X.Length()
	centre := muzzle.Point(geom.V(0.06, 0, 0))
	r.sprites = append(r.sprites, sprite{
		shape: halo, at: r.lens.Local(centre), u: geom.V(0, 0.3*scale*size, 0), v: geom.V(0, 0, 0.3*scale*size), color: geom.V(1, 0.62, 0.25), soft: 0.05 * scale,
	})
}

// addCharge draws a charge once it has left the hand, with a lamp that blinks faster as its time runs out.
func (r *Renderer) addCharge(b *engine.Breach) {
	by := &r.now.Actors[b.By]
	if by.Action == engine.Planting && by.Alive() && float32(r.now.Tick-by.ActionFrom) < pose.ChargeSticks*float32(by.ActionTo-by.ActionFrom) {
		return
	}
	frame := placement(b.Pos, b.Inward+units.HalfTurn).Moved(geom.V(0.05, 0, 1.25))
	lamp := frame.Point(geom.V(0.09, 0, 0.05))
	r.addMesh(r.model(by.Kind.Charge), frame, &object{probe: r.probe(frame.Point(geom.V(0.3, 0, 0)), 0), floor: frame.Origin.Z - 1})
	if left := float32(b.Due-r.now.Tick) - r.alpha; geom.Sin(4.5*geom.Sqrt(left)) > 0 || r.scene.Settings.LessFlash {
		r.addDisc(sprite{shape: halo, color: geom.V(1, 0.1, 0.05), soft: 0.02}, lamp, 0.22)
	}
}

// addViewmodel draws a weapon's view.
func (r *Renderer) addViewmodel(b *pose.Body, light probe, g *guise) {
	a, eye := b.Actor, r.lens.Scaled(pose.Shrink)
	view, h := &a.Weapon.View, pose.Handle(b)
	o := object{probe: light, floor: eye.Origin.Z - 2}
	// A fill from over the left shoulder tells its faces apart in the shade.
	o.add(beam{toward: r.lens.Vector(geom.V(-0.25, -0.55, 0.8)), color: light.sky.Mul(0.5).Along(r.terrain.Light.Sky, 0.3)})
	coated := func(model string, frame geom.Frame, look *art.Sheen) {
		if model != "" {
			r.addCoated(r.model(model), eye.Carry(frame), &o, look)
		}
	}
	add := func(model string, frame geom.Frame) { coated(model, frame, nil) }
	r.addWeapon(view.Model, eye.Carry(h.Weapon), &o, g.weapon)
	add(view.Magazine, h.Magazine)
	coated(view.Hand, h.Hand, g.body)
	coated(view.Sleeve, h.Sleeves[0], g.body)
	coated(view.Sleeve, h.Sleeves[1], g.body)
	switch h.Holds {
	case pose.Grenade:
		add(r.scene.Missiles.Get(a.Kind.Grenade).Model, h.Hand.Moved(geom.V(0.02, 0.008, 0)).Pitched(math.Pi/2).Scaled(0.7))
	case pose.Charge:
		add(a.Kind.Charge, h.Hand.Moved(geom.V(0.04, 0.05, -0.04)).Pitched(-math.Pi/2).Scaled(0.6))
	}
	if b.Fired < flameSeconds && a.Weapon.Flame != "" {
		muzzle := h.Weapon.Moved(geom.V(float32(a.Weapon.Length.Float()), 0, float32(view.Guard[2].Float())))
		r.addFlame(a, eye.Carry(muzzle).Scaled(1-0.3*h.Sights), b.Fired)
	}
	const caseSeconds = 0.3 // by when one is out of the picture
	interval := a.Weapon.Interval.TicksUp()
	for i := range units.Tick(min(max(a.Burst, 1), 4)) {
		if t := b.Fired + float32(i*interval)/units.TicksPerSecond; t < caseSeconds {
			luck := seed.Seed(a.FiredAt - i*interval)
			flown := geom.V(luck.Between(0.1, 0.6), luck.With(0).Between(1.3, 1.7), luck.With(1).Between(0.9, 1.4)-4*t).Mul(t)
			add(view.Case, h.Weapon.Moved(flown.Add(geom.V(float32(view.Well[0].Float()), 0.025, 0.075))).Yawed(30*t).Pitched(11*t))
		}
	}
}
