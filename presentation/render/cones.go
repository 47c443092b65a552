package render

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/gaze"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/vision"
)

// cones is what is kept between pictures for the guards' sight and the squad's plans.
type cones struct {
	stage *gaze.Map // made when first needed
	party []*engine.Actor
	ghost engine.Actor
}

// maxCones is as many as one picture can show and still be read.
const maxCones = 24

func (r *Renderer) addCones() {
	if r.terrain.Look.Cones.Calm.A > 0 {
		drawn := 0
		for i := 0; i < len(r.now.Actors) && drawn < maxCones; i++ {
			if c, shown := r.coneOf(i); shown {
				r.addCone(c, &r.now.Actors[i].Mind)
				drawn++
			}
		}
	}
	r.addConeRange()
	r.addPlans()
}

// coneOf returns an actor's sight between the two ticks, under the stage's ambient light. It closes as the actor falls.
func (r *Renderer) coneOf(index int) (c gaze.Cone, shown bool) {
	const closes = 0.3 // seconds
	a, next := &r.now.Actors[index], &r.next.Actors[index]
	if !a.Watches() || a.Team == r.now.Player().Team || r.watchesRange(a) {
		return c, false
	}
	open := float32(1)
	if a.Action == engine.Held {
		open = geom.Smooth(closes, 0, r.secondsSince(a.ActionFrom))
	} else if !a.Alive() {
		open = geom.Smooth(closes, 0, r.secondsSince(a.DiedAt))
	}
	mix := func(now, next float64) float32 { return geom.Mix(float32(now), float32(next), r.alpha) }
	near, far := r.now.Zones(a, r.scene.Stage.Ambient)
	facing := float32(a.Facing.Radians())
	c = gaze.Cone{
		Eye:    r.feet(index).Raised(mix(a.Eyes.Float(), next.Eyes.Float())),
		Facing: facing + geom.Turn(facing, float32(next.Facing.Radians()))*r.alpha, Half: float32(r.now.Cone(a).Radians()),
		Near: float32(near.Float()) * open, Far: float32(far.Float()) * open,
	}
	if c.Fill = c.Far * mix(a.Mind.Suspicion.Points(), next.Mind.Suspicion.Points()) / 100; a.Mind.State == engine.Alert {
		c.Fill = c.Far
	}
	return c, open > 0 && r.inReach(c.Eye, c.Far+3) && r.revealed(c.Eye) > 0.5
}

// addCone paints the floor solid where someone crouching would be seen, and in bands where only someone upright would.
// What is wary is dotted as well, and what is alert has rays. Under a palette or high contrast it has a border.
func (r *Renderer) addCone(c gaze.Cone, m *engine.Mind) {
	const stripes = 12 // to the whole of its length
	hush := r.hush()   // cones and their bands grow faint, so that the plans stand out
	ahead := geom.Direction(c.Facing, 0).Mul(0.4 / c.Far)
	for _, p := range r.traceCone(c) {
		var color units.Color
		var dots float32
		switch {
		case m.State == engine.Alert:
			color = r.coneColor(engine.Alert)
		case p.Filled:
			color, dots = r.coneColor(engine.Suspicious), c.Far/stripes
		default:
			color = r.coneColor(engine.Calm).Fade(1 - 0.62*hush)
		}
		if p.Low {
			r.addGaze(&c, ahead, p.Corners, p.Floor, color)
		} else {
			r.addGaze(&c, ahead, p.Corners, p.Floor, color.Fade(0.16+0.2*hush))
			for stripe := range r.cones.stage.Stripes(c, p, c.Far/stripes) {
				r.addGaze(&c, ahead, stripe, p.Floor, color.Fade(0.85-0.6*hush))
			}
		}
		if m.State == engine.Alert || p.Filled {
			mark := against(color)
			for ray := range r.cones.stage.Rays(c, p, dots) {
				r.addGaze(&c, ahead, ray, p.Floor, mark)
			}
		}
		if r.edged() {
			r.addConeBorder(&c, p, 1-0.6*hush)
		}
	}
}

// traceCone returns the floor that a cone covers, until the next call.
func (r *Renderer) traceCone(c gaze.Cone) []gaze.Patch {
	if r.cones.stage == nil {
		r.cones.stage = gaze.New(r.scene.Stage)
	}
	return r.cones.stage.Trace(c, r.now.Doors)
}

// addConeBorder is a black line outside a white one. One of them shows on any ground, though the cone's own colour may not.
func (r *Renderer) addConeBorder(c *gaze.Cone, p gaze.Patch, opacity float32) {
	const width = 0.07 // of each, in metres
	for i, color := range [...]units.Color{{A: 0.75}, {R: 1, G: 1, B: 1, A: 0.85}} {
		for piece := range r.cones.stage.Border(*c, p, width*float32(i), width*float32(i+1)) {
			r.addGaze(c, geom.Vec{}, piece, p.Floor, color.Fade(opacity))
		}
	}
}

// against returns a shade of a colour that shows on it: dark on a light one, and pale on a dark one.
func against(c units.Color) units.Color {
	if vision.Of(c).Luminance() > 0.4 {
		return c.Mix(units.Color{A: 1}, 0.7)
	}
	return c.Mix(units.Color{R: 1, G: 1, B: 1, A: 1}, 0.6)
}

// addGaze paints a piece of a cone. It fades evenly along one direction, which looks the same however pieces are cut.
func (r *Renderer) addGaze(c *gaze.Cone, ahead geom.Vec, corners []gaze.Point, floor float32, color units.Color) {
	glow := display(color).Mul(1.1)
	r.polygon = r.polygon[:0]
	for _, at := range corners {
		cover := color.A * (1 - at.X*ahead.X - at.Y*ahead.Y)
		r.polygon = append(r.polygon, corner{at: r.lens.local(geom.V(c.Eye.X+at.X, c.Eye.Y+at.Y, floor+decalLift)), color: glow.Mul(cover), alpha: cover})
	}
	r.veil.add(style{kind: float32(chip), x: 0.01}, r.polygon...)
}

// hush returns how far a showdown has taken over the picture, from 0 to 1.
func (r *Renderer) hush() float32 {
	model, _ := r.frame.HUD()
	return model.Hush.At(r.frame.Time())
}
