package render

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/internal/art"
	"github.com/v4preview/v4preview/presentation/internal/pose"
	"github.com/v4preview/v4preview/presentation/render/internal/mesh"
)

func (r *Renderer) addMachine(a *engine.Actor, index int, figure *art.Figure, g *guise) {
	body := r.cast().BodyAs(a, index)
	if figure.Machine.Dances {
		r.dance(&body, index)
	}
	if body.Dead && !figure.Machine.Hinged {
		const collapse = 0.6 // seconds
		if r.addWreck(&body, figure, g); !a.Kind.Structure() || a.Kind.Ore > 0 || body.Died >= collapse {
			return
		}
		// A building chars, shudders and sinks into its wreck.
		fallen := body.Died / collapse
		body.Pos = body.Pos.Add(geom.V(0.08*geom.Sin(body.Died*60), 0, -fallen*fallen*1.2*float32(a.Top().Float())))
		g.tint, g.share = geom.V(0.02, 0.01, 0.01), fallen
	}
	if a.Kind.Ore > 0 {
		body.Scale *= 0.55 + 0.45*float32(a.Ore)/float32(a.Kind.Ore)
	}
	m := r.set.mesh(&figure.Model, 0)
	least, noticed := r.leastPart(m, &body, figure.Machine.Crowd)
	if !noticed {
		return
	}
	chassis := pose.Machine(&body, &figure.Machine)
	o := r.lightMachine(&figure.Machine, chassis.Hull.Point(m.Centre), r.terrain.Floor(body.Pos.Raised(0.4)), g)
	o.hidden = r.camera.Eyes && r.camera.Subject == index
	under, girth := geom.V(body.Pos.X, body.Pos.Y, o.floor), float32(a.Kind.Girth.Float())
	if toSun := r.terrain.Light.ToSun; figure.Machine.Crowd {
		under = under.Along(geom.V(toSun.X, toSun.Y, 0), -0.45*m.Centre.Z*body.Scale/toSun.Z)
		girth *= 1.25
		o.sky = o.sky.Along(geom.V(1, 0.9, 0.8), min(0.15/(girth*girth), 0.6)*geom.Smooth(0.1, 0, body.Hit))
	}
	r.addContact(under, 1.5*girth)
	risen, top := r.risen(a), body.Pos.Raised(float32(a.Top().Float()))
	breech, muzzle := figure.Span.In(chassis.Barrel)
	hull, barrel := r.coatOf(g.body, body.Pos, top), r.coatOf(g.weapon, breech, muzzle)
	for i := range m.Solids {
		if m.Solids[i].Radius < least && m.Solids[i].Part.Glow == 0 {
			continue
		}
		frame, shown := chassis.Carry(&body, m.Solids[i].Part, m.Solids[i].Centre)
		if !shown {
			continue
		}
		s := g.dressed(&m.Solids[i])
		if o.coat = hull; s.Part.Bone == "barrel" && a.Weapon != nil {
			o.coat = barrel
		}
		if risen == 1 || assemble(&s, &frame, risen, m.Centre.Z*2) {
			r.addSolid(&s, frame, &o)
		}
	}
}

// risen returns the share of an actor that has been built.
func (r *Renderer) risen(a *engine.Actor) float32 {
	return geom.Clamp(1 + r.secondsSince(a.RisenAt)/float32(a.Kind.BuildTime.Seconds()))
}

// assemble moves a solid of a building that is partly risen, and reports whether it shows yet. From the bottom up,
// each drops into place as bare metal, and is painted once the rest is up.
func assemble(s *mesh.Solid, frame *geom.Frame, risen, height float32) (shown bool) {
	due := 0.72 * geom.Clamp(s.Centre.Z/max(height, 0.1))
	placed := geom.Smooth(due, due+0.12, risen)
	*frame = frame.Moved(s.Centre.Raised(1.2 * (1 - placed))).Scaled(placed).Moved(s.Centre.Mul(-1))
	s.Albedo = s.Albedo.Mix(geom.V(0.1, 0.11, 0.15).Along(s.Albedo, 0.15), geom.Smooth(0.8+due/4, 0.68+due/4, risen))
	return placed > 0.02
}

// lightMachine returns the light on a machine whose middle is at a point.
func (r *Renderer) lightMachine(m *art.Machine, middle geom.Vec, floor float32, g *guise) object {
	if !m.Crowd {
		return r.lightFigure(middle, floor, g)
	}
	o := object{probe: r.openAir(), floor: floor}
	if o.rim, o.sky = r.set.rim, o.sky.Add(g.flash); !g.extra && !r.now.Clear(middle.World(), middle.Along(r.terrain.Light.ToSun, 8).World()) {
		o.sun = o.sun.Mul(0.35)
	}
	for i := range r.flashes {
		f := &r.flashes[i]
		if reach := 1 - f.Pos.Sub(middle).Length()/f.Radius; reach > 0 {
			o.sky = o.sky.Along(r.flashColors[i], 0.6*reach*reach)
		}
	}
	return o
}

// addWreck drops a dead machine's wreck to the floor, and sinks it when its time is up.
func (r *Renderer) addWreck(body *pose.Body, figure *art.Figure, g *guise) {
	const sinking = 1.5 // seconds
	var sunk float32
	if linger := float32(figure.Machine.Linger.Seconds()); linger > 0 {
		sunk = geom.Smooth(linger, linger+sinking, body.Died)
	}
	if figure.Machine.Wreck == "" || sunk == 1 {
		return
	}
	m, floor := r.model(figure.Machine.Wreck), r.terrain.Floor(body.Pos.Raised(0.4))
	at := body.Pos
	at.Z = max(at.Z-4.9*body.Died*body.Died, floor) - sunk*(m.Centre.Z+m.Radius)*figure.Scale
	frame := geom.Identity().Moved(at).Yawed(body.Facing).Scaled(figure.Scale)
	o := r.lightMachine(&figure.Machine, geom.V(at.X, at.Y, max(at.Z, floor)+0.3), floor, g)
	for i := range m.Solids {
		s := g.dressed(&m.Solids[i])
		r.addSolid(&s, frame, &o)
	}
}
