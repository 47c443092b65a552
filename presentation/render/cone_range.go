package render

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/gaze"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

var chalk = units.Color{R: 1, G: 0.98, B: 0.92, A: 1}

// watchesRange reports whether an actor's cone is the cone range's, which is drawn in place of its own.
func (r *Renderer) watchesRange(a *engine.Actor) bool {
	rules := r.scene.Trainers.ConeRange
	return rules != nil && rules.Watcher == a.ID
}

// addConeRange shades the floor by the score of someone standing on it, in bands where crouching would hide them.
func (r *Renderer) addConeRange() {
	rules := r.scene.Trainers.ConeRange
	if rules == nil || !r.now.Actor(rules.Watcher).Alive() {
		return
	}
	i := r.now.IndexOf(rules.Watcher)
	a, reach := &r.now.Actors[i], float32(rules.Reach.Float())
	facing := float32(a.Facing.Radians())
	c := gaze.Cone{
		Eye:    r.feet(i).Raised(float32(a.Eyes.Float())),
		Facing: facing + geom.Turn(facing, float32(r.next.Actors[i].Facing.Radians()))*r.alpha, Half: float32(rules.HalfAngle.Radians()), Near: reach, Far: reach,
	}
	if !r.inReach(c.Eye, reach+3) {
		return
	}
	theme := r.signals.theme
	ramp, strength := [...]units.Color{theme.Good, theme.Warning, theme.Danger}, float32(0.5) // a HUD's colours would glare on a floor
	if r.terrain.Look.Cones.Calm.A > 0 {
		ramp, strength = [...]units.Color{r.coneColor(engine.Calm), r.coneColor(engine.Suspicious), r.coneColor(engine.Alert)}, 1
	}
	for _, p := range r.traceCone(c) {
		shade := func(width, opacity float32) {
			for piece := range r.cones.stage.Rings(c, p, reach/12, width) {
				r.addScoredFloor(&c, piece, p.Floor, &ramp, opacity*strength)
			}
		}
		if p.Low {
			shade(reach/12, 0.68)
		} else {
			shade(reach/12, 0.12)
			shade(reach/24, 0.62)
		}
		for arc := range r.cones.stage.Rings(c, p, reach/4, 0.05) {
			r.addGaze(&c, geom.Vec{}, arc, p.Floor, chalk.Fade(0.55))
		}
		for edge := range r.cones.stage.Border(c, p, 0, 0.06) {
			r.addGaze(&c, geom.Vec{}, edge, p.Floor, chalk.Fade(0.85))
		}
		if r.edged() {
			r.addConeBorder(&c, p, 1)
		}
	}
	r.addMeasures(&c, r.feet(i), r.feet(r.now.IndexOf(rules.Actor)))
}

// addScoredFloor colours each corner of a piece by the engine's own score for it.
func (r *Renderer) addScoredFloor(c *gaze.Cone, corners []gaze.Point, floor float32, ramp *[3]units.Color, opacity float32) {
	rules := r.scene.Trainers.ConeRange
	r.polygon = r.polygon[:0]
	for _, at := range corners {
		off := geom.V(at.X, at.Y, 0)
		var angle units.Angle
		if off.Length() > 0.02 {
			angle = units.Angle(geom.Abs(geom.Turn(c.Facing, off.Heading())) / geom.Degree * float32(units.Degree))
		}
		score := float32(rules.Score(min(off.World().Ground(), rules.Reach), min(angle, rules.HalfAngle)).Visibility.Float())
		color := ramp[0].Mix(ramp[1], geom.Smooth(0.1, 0.5, score)).Mix(ramp[2], geom.Smooth(0.5, 0.85, score))
		cover := opacity * (0.72 + 0.45*score)
		r.polygon = append(r.polygon, corner{at: r.lens.local(geom.V(c.Eye.X+at.X, c.Eye.Y+at.Y, floor+decalLift)), color: display(color).Mul(1.1 * cover), alpha: cover})
	}
	r.veil.add(style{kind: float32(chip), x: 0.01}, r.polygon...)
}

// addMeasures rules the middle of the cone, the line to the trainee, and the angle between them.
func (r *Renderer) addMeasures(c *gaze.Cone, from, to geom.Vec) {
	const dash = 0.5
	dark, ahead := units.Color{R: 0.1, G: 0.06, B: 0.04, A: 0.7}, geom.Direction(c.Facing, 0)
	for out := float32(0.7); out+dash/2 <= c.Far; out += dash {
		r.addRule(from.Along(ahead, out), from.Along(ahead, out+dash/2), 0.05, chalk.Fade(0.8))
	}
	off := to.Sub(from)
	distance, turn := off.Ground(), geom.Turn(c.Facing, off.Heading())
	shown := geom.Smooth(1.6*c.Far, 1.4*c.Far, distance) * geom.Smooth(0.8, 1.2, distance)
	if shown == 0 {
		return
	}
	weight := geom.Mix(0.35, 1, geom.Smooth(4, 25, to.Sub(r.camera.Pos).Length())) // finer from close by
	for _, layer := range [...]struct {
		width float32
		color units.Color
	}{{0.19 * weight, dark.Fade(shown)}, {0.09 * weight, chalk.Fade(shown)}} {
		r.addRule(from.Mix(to, 0.45/distance), from.Mix(to, 1-0.6/distance), layer.width, layer.color)
		r.addRing(to, 0.62-layer.width/2, 0.62+layer.width/2, layer.color, layer.color)
		steps, radius := 1+int(geom.Abs(turn)/0.08), distance/3
		for i := range steps {
			on := func(step int) geom.Vec {
				return from.Along(geom.Direction(c.Facing+turn*float32(step)/float32(steps), 0), radius)
			}
			r.addRule(on(i), on(i+1), layer.width, layer.color)
		}
	}
}

// addRule paints a straight line between two points of the floor.
func (r *Renderer) addRule(from, to geom.Vec, width float32, color units.Color) {
	side := geom.Direction(to.Sub(from).Heading()+90*geom.Degree, 0).Mul(width / 2)
	r.addDecal(dab{from.Sub(side), color}, dab{to.Sub(side), color}, dab{to.Add(side), color}, dab{from.Add(side), color})
}
