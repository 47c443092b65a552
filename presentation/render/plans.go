package render

import (
	"cmp"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/pose"
	"github.com/v4preview/v4preview/presentation/render/internal/mesh"
)

// addPlans draws what each of the party is about to do, and the ability that the player is pointing.
func (r *Renderer) addPlans() {
	r.cones.party = r.now.Party(r.cones.party[:0], hud.MaxParty)
	showdown := r.now.Showdown.State
	for _, a := range r.cones.party {
		if a.Alive() && len(a.Kind.Abilities) > 0 {
			r.addBase(a)
		}
		switch {
		case !a.Alive() || (showdown == engine.ShowdownOff && len(a.Kind.Abilities) == 0):
		case showdown == engine.ShowdownPlanning && len(a.Queue) > 0:
			r.addPlan(a, &a.Queue[0], a.Route, geom.Smooth(0, 0.12, r.secondsSince(a.PlannedAt)), true)
		case a.Action == engine.Using && r.now.Tick < a.Deed.Release:
			r.addAim(a.Deed.Ability, r.whereIs(a), r.markOf(a.Deed.Target, a.Deed.To), 1, r.tintOf(a))
		case a.Order.Verb != "" && a.Order.Verb != "patrol":
			r.addPlan(a, &a.Order, a.Path, 1, showdown == engine.ShowdownExecuting)
		}
	}
	if in := r.now.Intent(); in.Actor != nil {
		from, color, reach := r.whereIs(in.Actor), r.tintOf(in.Actor), float32(in.Ability.Range.Float())
		r.addDashedRing(from, reach, color)
		if !r.now.Reaches(in.Ability, in.Actor.Pos, in.To) || (in.Target < 0 && in.Ability.On == engine.AtEnemy) {
			color = color.Fade(0.4)
		}
		r.addAim(in.Ability, from, r.markOf(in.Target, in.To), 1, color)
	}
}

// addBase rings a specialist in its colour, like the base of a miniature. One that is selected has a broad ring, and an
// arrow over its head.
func (r *Renderer) addBase(a *engine.Actor) {
	at, color := r.whereIs(a), r.tintOf(a)
	if !a.Selected {
		r.addRing(at, 0.5, 0.55, color.Fade(0.7), color.Fade(0.7))
		return
	}
	radius := 0.78 + 0.4*geom.Smooth(0.15, 0, r.secondsSince(a.SelectedAt))
	r.addRing(at, 0, radius, color.Fade(0), color.Fade(0.55))
	r.addRing(at, radius-0.11, radius, color, color)
	tip := r.lens.Local(at.Raised(float32(a.Top().Float())*1.2 + 0.4 + 0.05*geom.Sin(r.seconds*4)))
	for _, layer := range [...]struct {
		size  float32
		color geom.Vec
	}{{0.27, geom.V(0.1, 0.06, 0.05)}, {0.19, display(color)}} {
		c := func(right, up float32) corner {
			return corner{at: tip.Add(geom.V(0, right, up).Mul(layer.size)).Raised(0.25), color: layer.color, alpha: 1}
		}
		r.veil.add(style{kind: float32(chip), x: 0.01}, c(0, -1), c(0.95, 0.55), c(-0.95, 0.55))
	}
}

// whereIs returns the feet of one of the present world's actors.
func (r *Renderer) whereIs(a *engine.Actor) geom.Vec {
	for i := range r.now.Actors {
		if &r.now.Actors[i] == a {
			return r.feet(i)
		}
	}
	return geom.Of(a.Pos)
}

func (r *Renderer) markOf(target int, place units.Vec) geom.Vec {
	if target >= 0 {
		return r.feet(target)
	}
	return geom.Of(place)
}

// addPlan draws an order as far as a share of it: the way there, the actor's ghost at its end, and a line to the mark.
func (r *Renderer) addPlan(a *engine.Actor, o *engine.Order, path []units.Vec, shown float32, ghost bool) {
	from, color := r.whereIs(a), r.tintOf(a)
	end, facing := from, a.Facing
	if n := len(path); n > 0 {
		if end, facing = geom.Of(path[n-1]), path[n-1].Sub(a.Pos).Heading(); n > 1 {
			facing = path[n-1].Sub(path[n-2]).Heading()
		}
		r.addTrail(from, path, color.Fade(shown))
		r.addRing(end, 0.3, 0.39, color.Fade(shown), color.Fade(shown))
	}
	ability := r.scene.Ability(o)
	if ability != nil || (o.Target >= 0 && o.Verb != "move") {
		mark := r.markOf(o.Target, o.To)
		facing = mark.Sub(end).World().Heading()
		r.addAim(ability, end, mark, shown, color)
	}
	if apart := geom.Smooth(0.5, 1.4, end.Sub(from).Length()); ghost && apart > 0 {
		r.addGhost(a, ability, end, facing, color.Fade(shown*apart))
	}
}

// addTrail dots a path. The dots are counted from its end, so they stay where they are as it is walked.
func (r *Renderer) addTrail(from geom.Vec, path []units.Vec, color units.Color) {
	const apart, radius = 0.42, 0.085
	next := float32(0.7)
	for i := len(path) - 1; i >= 0; i-- {
		to, start := geom.Of(path[i]), from
		if i > 0 {
			start = geom.Of(path[i-1])
		}
		length := start.Sub(to).Ground()
		for ; next < length; next += apart {
			at := to.Mix(start, next/length)
			at.Z = r.terrain.Floor(at.Raised(0.6))
			r.addDot(at, radius*geom.Smooth(0.3, 0.8, at.Sub(from).Ground()), color)
		}
		next -= length
	}
}

func (r *Renderer) addDot(at geom.Vec, radius float32, color units.Color) {
	c := func(x, y float32) dab { return dab{at.Add(geom.V(x, y, 0).Mul(radius)), color} }
	r.addDecal(c(1.1, 0), c(0.55, 0.95), c(-0.55, 0.95), c(-1.1, 0), c(-0.55, -0.95), c(0.55, -0.95))
}

// addDashedRing marks a reach on the floor, following its heights.
func (r *Renderer) addDashedRing(centre geom.Vec, radius float32, color units.Color) {
	const turn, width = 360 * geom.Degree, 0.05
	dashes := min(max(int(radius*9), 10), 120)
	for i := range dashes {
		from, to := geom.Direction(turn*float32(i)/float32(dashes), 0), geom.Direction(turn*(float32(i)+0.6)/float32(dashes), 0)
		at := centre
		at.Z = r.terrain.Floor(centre.Along(from, radius).Raised(0.6))
		r.addDecal(dab{at.Along(from, radius-width), color}, dab{at.Along(from, radius+width), color}, dab{at.Along(to, radius+width), color}, dab{at.Along(to, radius-width), color})
	}
}

// addAim draws a line of marching dashes from one floor to another, arched as any missile would fly, and rings its mark
// with the reach of that missile's blast or noise. ability may be nil.
func (r *Renderer) addAim(ability *engine.Ability, from, mark geom.Vec, shown float32, color units.Color) {
	const pitch, width = 0.55, 0.075
	start, end, arch := from.Raised(1.5), mark.Raised(1.25), float32(0)
	r.addRing(mark, 0.56, 0.68, color.Fade(shown), color.Fade(shown))
	r.addRing(mark, 0, 0.56, color.Fade(0.1*shown), color.Fade(0.4*shown))
	if ability != nil && ability.On == engine.AtGround {
		end = mark.Raised(0.1)
	}
	if ability != nil && ability.Missile != "" {
		m := r.scene.Missiles.Get(ability.Missile)
		flight := end.Sub(start).Length() / float32(m.Speed.Float())
		arch = float32(m.Gravity.Float()) * flight * flight / 2
		if reach := float32(cmp.Or(m.Blast, m.Noise).Float()); reach > 0 {
			r.addDashedRing(mark, reach*shown, color.Fade(0.9))
		}
	}
	length := end.Sub(start).Length()
	if length < 1.8 { // at arm's length the ring says it all
		return
	}
	at := func(metres float32) geom.Vec {
		t := min(max(metres/length, 0), shown)
		return start.Mix(end, t).Raised(arch * t * (1 - t))
	}
	march := float32(r.frame.Time()%units.Second) / float32(units.Second) * 2
	for gone := (march - geom.Floor(march) - 1) * pitch; gone < min(length*shown, 120); gone += pitch {
		tail, head := r.lens.Local(at(gone)), r.lens.Local(at(gone+pitch*0.64))
		across := head.Sub(tail).Cross(tail).Unit().Mul(width / 2)
		r.sprites = append(r.sprites, sprite{shape: chip, at: tail.Mix(head, 0.5), u: across, v: head.Sub(tail).Mul(0.5), color: display(color).Mul(color.A), cover: color.A, soft: 0.01})
	}
}

// addGhost draws a pale copy of an actor, about to use any ability.
func (r *Renderer) addGhost(a *engine.Actor, ability *engine.Ability, at geom.Vec, facing units.Angle, color units.Color) {
	figure, g := r.scene.Art.Figures.Get(a.Kind.Figure), &r.cones.ghost
	if figure.Mechanical || !r.inReach(at, 3) {
		return
	}
	*g = *a
	g.Pos, g.Facing, g.Course, g.Speed, g.Action, g.HitAt = at.World(), facing, facing, 0, "", engine.LongAgo
	if ability != nil {
		windUp := ability.WindUp.TicksUp()
		g.Action, g.ActionFrom, g.Deed.Ability = engine.Using, r.now.Tick-windUp*2/3, ability
		if g.Eyes, g.Aim = engine.StandHeight, g.Pos.Add(facing.Reach(9*units.Metre)).Raised(engine.StandHeight); ability.Gesture == engine.Shooting {
			g.Raise = units.One
		}
	}
	body := pose.Between(g, g, r.now.Tick, 0)
	body.Scale, body.Time = figure.Scale, 0
	skeleton := pose.Pose(&body)
	solids := r.set.mesh(&figure.Model, 0).Solids
	for i := range solids {
		for _, frame := range skeleton.Bone(solids[i].Part.Bone) {
			r.addPale(&solids[i], frame, color)
		}
	}
	if a.Weapon != nil {
		solids = r.model(a.Weapon.Model).Solids
		for i := range solids {
			r.addPale(&solids[i], skeleton.Weapon, color)
		}
	}
}

// addPale draws a solid as coloured glass, unless it is only a detail.
func (r *Renderer) addPale(s *mesh.Solid, frame geom.Frame, color units.Color) {
	if s.Radius < 0.1 {
		return
	}
	view := r.lens.inside(frame)
	for i := range s.Faces {
		f := &s.Faces[i]
		if view.Vector(f.Normal).Dot(view.Point(s.Corners[f.Corners[0]])) >= 0 {
			continue
		}
		tone := display(color).Mul(color.A * (0.42 + 0.14*frame.Vector(f.Normal).Dot(r.terrain.Light.ToSun)))
		r.polygon = r.polygon[:0]
		for _, c := range f.Corners {
			r.polygon = append(r.polygon, corner{at: view.Point(s.Corners[c]), color: tone, alpha: 0.42 * color.A})
		}
		r.veil.add(style{kind: float32(chip), x: 0.01}, r.polygon...)
	}
}
