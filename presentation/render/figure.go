package render

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/art"
	"github.com/v4preview/v4preview/presentation/internal/pose"
	"github.com/v4preview/v4preview/presentation/render/internal/mesh"
)

// guise is how a figure is shown, beyond its pose. The zero guise shows it as it is.
type guise struct {
	hidden bool
	extra  bool     // it is lost in a horde: it is lit simply, and has no overlay but an aura's
	tint   geom.Vec // a colour in linear light, that its own are mixed toward
	share  float32  // how far
	flash  geom.Vec // light that falls on it from every side
	ashen  float32  // the share of it that has blown away
	team   geom.Vec // its team's colour, in linear light

	body, weapon *art.Sheen // the overlays on them, or nil
}

// guiseOf is the one place where a family hides, tints or flashes a figure: each has a line here.
func (r *Renderer) guiseOf(a *engine.Actor) guise {
	g := guise{team: r.teamTint.linear(r.teamColor(a)), hidden: r.camera.Veils(a)}
	g.hidden = g.hidden || a.Remains.Moved() // addStealthMarks draws it
	g.body = r.sheenOf(a)
	r.arcadeGuise(a, &g)
	r.duelGuise(a, &g)
	g.flash = g.flash.Mul(r.flashing(1))
	return g
}

// lastColor keeps a colour in linear light, since a crowd asks for the same one again and again.
type lastColor struct {
	of units.Color
	is geom.Vec
}

func (l *lastColor) linear(c units.Color) geom.Vec {
	if c != l.of {
		l.of, l.is = c, art.Linear(c)
	}
	return l.is
}

// dressed returns a solid in the colour that a guise gives it.
func (g *guise) dressed(s *mesh.Solid) mesh.Solid {
	worn := *s
	if s.Part.Livery > 0 {
		worn.Albedo = g.team.Mul(s.Part.Livery)
	}
	worn.Albedo = worn.Albedo.Mix(g.tint, g.share)
	return worn
}

func (r *Renderer) addFigures() {
	r.rankHorde()
	for i := range r.now.Actors {
		a := &r.now.Actors[i]
		if r.horde.billing(i) == buried || !r.inReach(geom.Of(a.Pos).Raised(1), 6+float32(a.Kind.Height.Float())) {
			continue
		}
		if r.feeds.small && r.unnoticed(a) {
			continue
		}
		figure := r.scene.Art.Figures.Get(r.scene.FigureOf(a))
		g := r.guiseOf(a)
		if g.extra = r.horde.billing(i) != inFull; g.extra && len(a.Conditions) == 0 {
			g.body = nil
		}
		switch g.weapon = r.sheenOn(i, engine.MainHand); {
		case g.hidden:
		case figure.Mechanical:
			r.addMachine(a, i, figure, &g)
		case r.horde.billing(i) == bust:
			r.addBust(i, figure, &g)
		case g.extra:
			r.addExtra(a, i, figure, &g)
		default:
			r.addPerson(a, i, figure, &g)
		}
	}
}

// lightFigure returns the light on a figure whose chest is at a point.
func (r *Renderer) lightFigure(chest geom.Vec, floor float32, g *guise) object {
	o := object{probe: r.probe(chest, 0), floor: floor}
	o.rim = r.set.rim
	for _, b := range o.beams[:o.count] {
		// Light off the floor and a sheen, so that even dark clothes look lit, from any side.
		o.sky, o.rim = o.sky.Along(b.color, 0.7), o.rim.Along(b.color, 0.2/(1+b.color.Length()))
	}
	o.sky = o.sky.Add(g.flash)
	o.castShadows(true)
	return o
}

func (r *Renderer) addPerson(a *engine.Actor, index int, figure *art.Figure, g *guise) {
	body, skeleton := r.sharedPose(index)
	held := body.Held

	// The light is measured where the engine measures it, so the figure agrees with the gauge.
	o := r.lightFigure(body.Pos.Raised(body.Eyes*0.75), r.terrain.Floor(body.Pos.Raised(0.4)), g)
	r.addContact(geom.V(skeleton.Hips.Origin.X, skeleton.Hips.Origin.Y, o.floor), 0.55*figure.Scale)
	for _, foot := range skeleton.Foot {
		r.addContact(geom.V(foot.Origin.X, foot.Origin.Y, o.floor), 0.3*geom.Smooth(0.45, 0.1, foot.Origin.Z-o.floor))
	}

	ownEyes := r.camera.Eyes && r.camera.Subject == index
	o.hidden = ownEyes || skeleton.Head.Origin.Sub(r.camera.Pos).Length() < 0.4
	r.addBody(figure, g, held, &skeleton, &o, false)
	r.addOffHand(&body, index, &skeleton, &o, g)
	if ownEyes && a.Weapon != nil && a.Weapon.View.Model != "" {
		r.addViewmodel(&body, o.probe, g)
	} else if ownEyes && !body.Dead && held+body.OffHeld != "" {
		arms, near := pose.Arms(&body, r.lens.Scaled(pose.Shrink)), object{probe: o.probe, floor: o.floor - 1}
		r.addBody(figure, g, held, &arms, &near, true)
		r.addOffHand(&body, index, &arms, &near, g)
	}
}

func (r *Renderer) addBody(figure *art.Figure, g *guise, held string, skeleton *pose.Skeleton, o *object, armsOnly bool) {
	m, feet := r.set.mesh(&figure.Model, 0), skeleton.Hips.Origin.Raised(-0.95*figure.Scale)
	o.coat = r.coatOf(g.body, feet, feet.Raised(1.8*figure.Scale))
	for i := range m.Solids {
		s := g.dressed(&m.Solids[i])
		if armsOnly && s.Part.Bone != "forearm" && s.Part.Bone != "hand" {
			continue
		}
		for _, frame := range skeleton.Bone(s.Part.Bone) {
			if g.ashen == 0 || crumble(&frame, s.Centre, skeleton.Hips.Origin.Z, g.ashen) {
				r.addSolid(&s, frame, o)
			}
		}
	}
	if held != "" && g.ashen < 0.29 {
		r.addWeapon(held, skeleton.Weapon.Scaled(geom.Smooth(0.3, 0, g.ashen)), o, g.weapon)
	}
}

// addCoated adds a model under an overlay of its own, which may be nil. Its bands run along the model's x.
func (r *Renderer) addCoated(m *mesh.Mesh, frame geom.Frame, o *object, look *art.Sheen) {
	middle := frame.Point(m.Centre)
	o.coat = r.coatOf(look, middle.Along(frame.X, -m.Radius), middle.Along(frame.X, m.Radius))
	r.addMesh(m, frame, o)
	o.coat = coat{}
}
