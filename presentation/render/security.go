package render

import (
	"math"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/vfx"
)

// addSearchBeam draws what an actor with a beam covers: the floor within its cone, as far as it would see the head of
// someone upright, and the rays from its lens to the edge of that.
func (r *Renderer) addSearchBeam(index int) {
	const rays = 12
	a, body := &r.now.Actors[index], r.cast().Body(index)
	reach, cone := float32(r.now.InWeather(a.Kind.Sight).Float()), float32(r.now.Cone(a).Radians())
	eye := body.Pos.Raised(body.Eyes)
	below := geom.V(eye.X, eye.Y, r.terrain.Floor(eye))
	if !r.inReach(below, reach) || r.revealed(below) < 0.5 {
		return
	}
	theme := r.signals.theme
	state, color := "calm", theme.Ally
	switch a.Mind.State {
	case engine.Suspicious:
		state, color = "suspicious", theme.Warning
	case engine.Alert:
		state, color = "alert", theme.Danger
	}
	color = r.themed("search beams", state, color)
	lens, light := eye.Along(geom.Direction(body.Facing, -0.45), 0.36), display(color).Mul(r.clarity(eye))
	var last geom.Vec
	for i := range rays + 1 {
		out, length := geom.Direction(body.Facing+cone*(2*float32(i)/rays-1), 0), reach
		if hit, cut := r.scene.Stage.Trace(eye.World(), below.Along(out, reach).World().Raised(engine.StandHeight), r.now.Doors); cut {
			length = geom.Of(hit.Pos).Sub(eye).Ground()
		}
		end := below.Along(out, length)
		if i == 0 || i == rays {
			r.addStreak(sprite{color: light.Mul(0.5)}, end, lens, 0.025)
		}
		if i > 0 {
			r.addDecal(dab{below, color.Fade(0.03)}, dab{last, color.Fade(0.2)}, dab{end, color.Fade(0.2)})
			r.addBeamRim(below, last, end, a.Mind.State, i%2 == 1, color)
			r.addShaft(lens, last, end, light.Mul(0.17+0.05*geom.Sin(float32(i)*2.4+r.seconds*3)))
		}
		last = end
	}
	r.addDisc(sprite{shape: halo, color: light.Mul(1.6), soft: 0.1}, lens, 0.7)
}

// addBeamRim draws a stretch of a beam's rim, which is plain, then dashed, then toothed, as it grows sure.
func (r *Renderer) addBeamRim(centre, from, to geom.Vec, state engine.Awareness, odd bool, color units.Color) {
	const width, tooth = 0.14, 0.14 // in metres, and as a share of the beam's length
	in := func(p geom.Vec, by float32) geom.Vec {
		return p.Along(centre.Sub(p).Unit(), min(by, p.Sub(centre).Length()))
	}
	outer, inner, tip := color.Fade(0.7), color.Fade(0.3), color.Fade(0.5)
	if r.edged() {
		depth, dark := float32(width+0.1), units.Color{A: 0.8}
		if state == engine.Alert {
			depth += tooth * to.Sub(centre).Length()
		}
		r.addDecal(dab{in(from, -0.1), dark}, dab{in(to, -0.1), dark}, dab{in(to, depth), dark}, dab{in(from, depth), dark})
		outer, inner, tip = color, color, color
	}
	if state != engine.Suspicious || !odd {
		r.addDecal(dab{from, outer}, dab{to, outer}, dab{in(to, width), inner}, dab{in(from, width), inner})
	}
	if state == engine.Alert {
		r.addDecal(dab{from, outer}, dab{to, outer}, dab{from.Mix(to, 0.5).Mix(centre, tooth), tip})
	}
}

// addShaft adds a triangle of lit air that fades from its source to its far edge.
func (r *Renderer) addShaft(source, from, to, color geom.Vec) {
	r.veil.add(style{kind: float32(chip), x: 0.4}, corner{at: r.lens.Local(source), color: color}, corner{at: r.lens.Local(from)}, corner{at: r.lens.Local(to)})
}

// beaconTurn returns the way that beacons point, and how bright they are: 0 with no alarm.
func (r *Renderer) beaconTurn() (heading, power float32) {
	alarm := &r.now.Alarm
	if power = geom.Smooth(0, 0.25, r.secondsSince(alarm.Since)); !alarm.On {
		power = 1 - power
	}
	return 2 * math.Pi * r.seconds * units.TicksPerSecond / float32(engine.KlaxonPeriod), power
}

// appendBeacons appends the light that each beacon throws ahead of itself as it turns.
func (r *Renderer) appendBeacons(lights []vfx.Light) []vfx.Light {
	heading, power := r.beaconTurn()
	for i := 0; i < len(r.scene.Stage.Props) && power > 0; i++ {
		if p := &r.scene.Stage.Props[i]; p.Kind.Beacon {
			facing := float32(p.Facing.Radians())
			at := geom.Of(p.Pos).Along(geom.Direction(facing, 0), 1.5).Along(geom.Direction(facing+heading, 0), 1.2).Raised(-0.5)
			lights = append(lights, vfx.Light{Pos: at, Color: r.signals.theme.Danger, Lux: power * (0.9 + r.flashing(0.6*geom.Cos(heading))), Radius: 9})
		}
	}
	return lights
}

// addBeacon draws a beacon's glare and its two turning shafts.
func (r *Renderer) addBeacon(p *stage.Prop) {
	const length = 5
	heading, power := r.beaconTurn()
	at := geom.Of(p.Pos)
	if power == 0 || !r.inReach(at, length) {
		return
	}
	heading += float32(p.Facing.Radians())
	color, toCamera := display(r.signals.theme.Danger).Mul(power*r.clarity(at)), r.camera.Pos.Sub(at).Unit()
	glare := geom.Direction(heading, 0).Dot(toCamera)
	r.addDisc(sprite{shape: halo, color: color.Mul(1.5 + r.flashing(2*glare*glare)), soft: 0.1}, at.Along(toCamera, 0.25), 1.3)
	for _, side := range [...]float32{1, -1} {
		along := geom.Direction(heading, 0).Mul(side).Raised(-0.2).Mul(length / 2.0)
		f := r.lens.inside(geom.Frame{Origin: at.Add(along), X: along.Cross(toCamera).Unit().Mul(1.3), Y: along})
		r.sprites = append(r.sprites, sprite{shape: cone, at: f.Origin, u: f.X, v: f.Y, color: color.Mul(0.9 * (1 - glare*glare)), soft: 0.6})
	}
}
