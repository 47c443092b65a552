package render

import (
	"math"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/pose"
)

func (r *Renderer) addStealthMarks() {
	for i := range r.now.Ripples {
		r.guide(func() { r.addRipple(&r.now.Ripples[i]) })
	}
	for i := range r.now.Actors {
		switch a := &r.now.Actors[i]; {
		case a.Remains.Moved():
			r.addHauled(i)
		case a.Kind.Beam && a.Alive() && a.Watches():
			r.addSearchBeam(i)
		}
	}
	for i := range r.scene.Stage.Props {
		if p := &r.scene.Stage.Props[i]; p.Kind.Lid != "" {
			r.addLid(p, i)
		} else if p.Kind.Beacon {
			r.addBeacon(p)
		}
	}
}

// addRipple draws a ring that spreads to a noise's radius and fades there. It shows only where the engine would let
// a guard hear the noise, so walls eat into it.
func (r *Renderer) addRipple(n *engine.Ripple) {
	const sides = 40
	centre, full := geom.Of(n.At), float32(n.Radius.Float())
	age := r.secondsSince(n.Since) * units.TicksPerSecond / float32(engine.RippleLife)
	left := 1 - geom.Clamp(age/0.7)
	radius := full * (1 - left*left)
	if !r.lens.sees(centre, radius) {
		return
	}
	theme := r.signals.theme
	loud := geom.Smooth(4, 8, full)
	color := theme.Accent.Mix(theme.Warning, loud).Fade((0.55 + 0.7*loud) * geom.Smooth(0, 0.1, age) * geom.Smooth(1, 0.6, age))
	line, wake := min(0.02+0.008*radius+0.003*radius*radius, radius/2, 0.7), min(0.1+0.11*radius, radius)
	var last [3]dab
	for i := range sides + 1 {
		out := geom.Direction(float32(i)*2*math.Pi/sides, 0)
		edge, shown := centre.Along(out, radius), color.Fade(0)
		if feet := centre.Along(out, radius*0.99).World(); r.scene.Stage.Treads(feet) && r.now.Carries(n.At, n.Radius, feet, engine.StandHeight) {
			shown = color
		}
		next := [3]dab{{edge, shown.Fade(0.7)}, {edge.Along(out, -line), shown.Fade(0.2)}, {edge.Along(out, -wake), shown.Fade(0)}}
		if i > 0 && last[0].color.A+next[0].color.A > 0 {
			r.addDecal(last[0], next[0], next[1], last[1])
			r.addDecal(last[1], next[1], next[2], last[2])
		}
		last = next
	}
}

// addHauled draws a body that has been moved, unless it is hidden, and its weapon where that fell.
func (r *Renderer) addHauled(index int) {
	a, cast := &r.now.Actors[index], r.cast()
	figure, body := cast.Figure(a), cast.Body(index)
	skeleton, g := cast.Skeleton(&body), r.guiseOf(a)
	if fell := geom.Of(a.Remains.Fell.Pos); body.Held != "" && r.inReach(fell, 2) {
		r.addMesh(r.model(body.Held), skeleton.Weapon, &object{probe: r.probe(skeleton.Weapon.Origin.Raised(0.2), 0), floor: fell.Z})
	}
	if a.Remains.Haul == engine.Hidden || figure.Mechanical || !r.inReach(geom.Of(a.Pos), 4) {
		return
	}
	lit := skeleton.Hips.Origin.Raised(0.3)
	if a.Remains.Haul == engine.Stowed { // it is not to go dark as it enters the prop's box
		lit = cast.Body(a.Remains.Bearer).Pos.Raised(1.5)
	}
	o := r.lightFigure(lit, r.terrain.Floor(body.Pos.Raised(0.4)), &g)
	r.addBody(figure, &g, "", &skeleton, &o, false)
}

// addLid draws a prop's lid, which is open while a body goes in.
func (r *Renderer) addLid(p *stage.Prop, index int) {
	frame := placement(p.Pos, p.Facing).Moved(geom.V(-float32(p.Kind.Solid[0].Float())/2, 0, float32(p.Kind.Solid[2].Float())))
	m := r.model(p.Kind.Lid)
	if !r.inReach(frame.Origin, 2*m.Radius) {
		return
	}
	var open float32
	for i := range r.now.Actors {
		switch remains := &r.now.Actors[i].Remains; {
		case remains.Bin != index:
		case remains.Haul == engine.Stowed:
			open = max(open, pose.LidAngle(r.secondsSince(remains.Since)))
		case remains.Haul == engine.Hidden:
			open = max(open, pose.LidAngle(r.secondsSince(remains.Since-engine.StowTime)))
		}
	}
	o := object{probe: r.probe(frame.Point(m.Centre).Raised(0.2), 0), floor: float32(p.Pos.Z.Float())}
	o.rim = r.set.rim.Mul(0.25)
	r.addMesh(m, frame.Pitched(-open), &o)
}
