package render

import (
	"math"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/art"
)

func (r *Renderer) addArmyMarks() {
	for i := range r.now.Actors {
		a := &r.now.Actors[i]
		if !a.Alive() || a.Unseen {
			continue
		}
		if a.Working {
			r.addWorkBeam(a, i)
		}
		if a.Rising(r.now.Tick) {
			r.addScaffold(a)
		}
		if r.camera.Clean || a.Team != r.now.Player().Team {
			continue
		}
		if kind := r.now.Planned(a); kind != nil {
			r.guide(func() { r.addBlueprint(kind, geom.Of(a.Order.To), r.signals.theme.Accent) })
		}
		if a.Selected {
			r.guide(func() { r.addSelectionRing(a, i) })
		}
	}
	if !r.camera.Clean {
		r.guide(r.addCommandMarks)
	}
}

// addCommandMarks draws what the commander is placing, ordering and selecting.
func (r *Renderer) addCommandMarks() {
	if plan := &r.now.Blueprint; r.now.Tick < plan.Until {
		if at := geom.Of(plan.Pos); plan.Fits {
			r.addBlueprint(plan.Kind, at, r.themed("building sites", "free", r.signals.theme.Good))
		} else {
			color := r.themed("building sites", "blocked", r.signals.theme.Danger)
			r.addBlueprint(plan.Kind, at, color)
			cross := func(width float32, color units.Color) {
				for _, turn := range [...]float32{math.Pi / 4, -math.Pi / 4} {
					arm := geom.Direction(turn, 0).Mul(float32(plan.Kind.Girth.Float()) + 0.6 + width/2)
					r.addGroundLine(at.Sub(arm), at.Add(arm), width, color)
				}
			}
			cross(0.6, units.Color{A: 0.85})
			cross(0.28, color)
		}
	}
	r.addOrderMark()
	r.addLasso()
}

func (r *Renderer) addSelectionRing(a *engine.Actor, index int) {
	at, color := r.feet(index), r.signals.theme.Good
	radius := (float32(a.Kind.Girth.Float())*1.15 + 0.2) * (1 + 0.5*geom.Smooth(0.18, 0, r.secondsSince(a.SelectedAt)))
	if !a.Kind.Troop || a.Kind.Girth > units.Metre {
		r.addRing(at, radius-0.04-radius*0.04, radius, color, color)
	} else { // one of hundreds: two triangles
		c := func(u, v float32) corner {
			return corner{at: r.lens.Local(at.Add(geom.V(u*radius, v*radius, decalLift))), color: display(color).Mul(0.8), alpha: 0.8, u: u, v: v}
		}
		r.veil.add(style{kind: float32(ring), x: 0.01}, c(-1, -1), c(1, -1), c(1, 1), c(-1, 1))
	}
	if a.Rallied {
		r.addRally(at, geom.Of(a.Rally), radius)
	}
}

// addRally runs dashes from a building to a pennant.
func (r *Renderer) addRally(from, to geom.Vec, radius float32) {
	color, length := r.signals.theme.Good, to.Sub(from).Length()
	for along := radius + r.seconds*1.5 - geom.Floor(r.seconds*1.5); along < length-0.5; along++ {
		tail, head := from.Mix(to, along/length), from.Mix(to, (along+0.5)/length)
		tail.Z = r.terrain.Floor(geom.V(tail.X, tail.Y, max(from.Z, to.Z)+0.4))
		head.Z = tail.Z
		r.addGroundLine(tail, head, 0.12, color)
	}
	r.addRing(to, 0.35, 0.47, color, color)
	light := sprite{color: display(color), cover: 1}
	r.addStreak(light, to, to.Raised(2), 0.12)
	r.addStreak(light, to.Raised(1.7).Along(r.lens.Y, 0.9), to.Raised(1.7).Along(r.lens.Y, 0.25), 0.55)
}

// addOrderMark closes rings on the place that an order was given.
func (r *Renderer) addOrderMark() {
	const lasts = 0.9 // seconds
	b, order, color := &r.now.Beacon, "move", r.signals.theme.Good
	age := r.secondsSince(b.Since) / lasts
	if b.Verb == "" || age >= 1 {
		return
	}
	if b.Verb == "assault" {
		order, color = "assault", r.signals.theme.Danger
	}
	color = r.themed("orders", order, color)
	color.A = geom.Smooth(1, 0.6, age)
	at, radius := geom.Of(b.Pos), 0.6+1.6*(1-age)*(1-age)
	r.addRing(at, radius-0.13, radius, color, color)
	for i := range 4 {
		out, side := geom.Direction((float32(i)+0.5)*math.Pi/2, 0), geom.Direction((float32(i)+1.5)*math.Pi/2, 0)
		base := at.Along(out, radius+0.8)
		r.addDecal(dab{at.Along(out, radius+0.15), color}, dab{base.Along(side, 0.35), color}, dab{base.Along(side, -0.35), color})
	}
}

// addBlueprint shows a building that is not there yet as a figure of light.
func (r *Renderer) addBlueprint(kind *engine.Kind, at geom.Vec, color units.Color) {
	radius, wash := float32(kind.Girth.Float()), color
	wash.A = 0.22
	r.addRing(at, 0, radius, wash, wash)
	r.addRing(at, radius, radius+0.12, color, color)
	if figure := r.scene.Art.Figures.Get(kind.Figure); figure.Mechanical {
		r.addHologram(figure, geom.Identity().Moved(at).Yawed(math.Pi/2).Scaled(figure.Scale), display(color).Mul(0.2))
	}
}

func (r *Renderer) addHologram(figure *art.Figure, frame geom.Frame, light geom.Vec) {
	m, view := r.set.mesh(&figure.Model, 0), r.lens.inside(frame)
	for i := range m.Solids {
		s := &m.Solids[i]
		for _, f := range s.Faces {
			if frame.Vector(f.Normal).Dot(r.lens.X) >= 0 {
				continue
			}
			r.polygon = r.polygon[:0]
			for _, c := range f.Corners {
				r.polygon = append(r.polygon, corner{at: view.Point(s.Corners[c]), color: light.Mul(0.7 + 0.4*f.Normal.Z + 0.3*f.Normal.Y), alpha: 0.15})
			}
			r.veil.add(style{kind: float32(chip), x: 0.01}, r.polygon...)
		}
	}
}

// addScaffold stands a cage of light about a building, with a hoop that climbs as it rises.
func (r *Renderer) addScaffold(a *engine.Actor) {
	const posts = 6
	at, radius, height, risen := geom.Of(a.Pos), float32(a.Kind.Girth.Float())*1.1, float32(a.Top().Float()), r.risen(a)
	if !r.inReach(at, radius+height) {
		return
	}
	shown := geom.Smooth(0, 0.06, risen) * geom.Smooth(1, 0.92, risen)
	light := sprite{color: geom.V(1, 0.8, 0.25).Mul(shown), cover: shown}
	for i := range posts {
		foot, next := at.Along(geom.Direction(float32(i)*2*math.Pi/posts, 0), radius), at.Along(geom.Direction(float32(i+1)*2*math.Pi/posts, 0), radius)
		r.addStreak(light, foot.Raised(height*shown), foot, 0.24)
		r.addStreak(light, foot, next.Raised(height*risen), 0.13)
		r.addStreak(light, foot.Raised(height*risen), next.Raised(height*risen), 0.2)
	}
}

// addWorkBeam plays a cutting beam over what a worker digs or builds.
func (r *Renderer) addWorkBeam(a *engine.Actor, index int) {
	from, t := r.feet(index).Raised(float32(a.Top().Float())*0.7), r.seconds*5+float32(index)
	to := from.Mix(geom.Of(a.Aim), 0.7).Add(geom.V(geom.Sin(t), geom.Sin(t*1.3), geom.Sin(t*0.7)).Mul(0.22))
	light := sprite{color: geom.V(1, 0.85, 0.45), cover: 0.3, soft: 0.05}
	r.addStreak(light, from, to, 0.11)
	r.addDisc(light, to.Along(r.lens.X, -0.5), 0.26+0.08*geom.Sin(t*7))
}

// secondsSince returns the world time from a tick to this picture.
func (r *Renderer) secondsSince(t units.Tick) float32 {
	return (float32(r.now.Tick-t) + r.alpha) / units.TicksPerSecond
}

func (r *Renderer) addLasso() {
	l := r.now.Lasso
	if r.now.Tick >= l.Until {
		return
	}
	l.To = geom.Of(l.From).Mix(geom.Of(l.To), geom.Smooth(-0.1, 0.2, r.secondsSince(l.Since))).World()
	edge, wash := r.signals.theme.Good, r.signals.theme.Good
	wash.A = 0.1
	var box [4]dab
	for i, c := range l.Corners() {
		c.Z = max(l.From.Z, l.To.Z)
		box[i] = dab{geom.Of(c), wash}
	}
	r.addDecal(box[:]...)
	for i := range box {
		r.addGroundLine(box[i].at, box[(i+1)%4].at, 0.08, edge)
	}
}

func (r *Renderer) addGroundLine(from, to geom.Vec, width float32, color units.Color) {
	side := geom.V(from.Y-to.Y, to.X-from.X, 0).Unit().Mul(width / 2)
	r.addDecal(dab{from.Sub(side), color}, dab{from.Add(side), color}, dab{to.Add(side), color}, dab{to.Sub(side), color})
}
