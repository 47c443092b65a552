package render

import (
	"math"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/internal/particle"
)

func (r *Renderer) addPlatforming() {
	if r.scene.Stage.Side {
		r.addFacing()
	}
	for i := range r.now.Prizes {
		r.addPrize(i)
	}
	for i := range r.now.Actors {
		a := &r.now.Actors[i]
		if a.Salvo.Pattern != nil && a.Alive() {
			r.addWindup(a)
		}
		if a.Kind.Blasts > 1 && !a.Alive() && !a.Wrecked {
			r.addThroes(a, i)
		}
	}
}

// arcadeGuise hides what has blown up and left no wreck, blinks what is spared, and lights up what a shot has just hit.
func (r *Renderer) arcadeGuise(a *engine.Actor, g *guise) {
	const blinkTicks = 4
	switch now := r.now.Tick; {
	case a.Kind.Blasts > 0 && !a.Alive() && r.scene.Art.Figures.Get(a.Kind.Figure).Machine.Wreck != "":
		g.hidden = !a.Wrecked // its wreck waits for the last blast
	case a.Wrecked:
		g.hidden = true
	case now < a.BlinkUntil && (r.scene.Settings.LessFlash || (a.BlinkUntil-now)/blinkTicks%2 == 1): // it pales but stays, so that the player never loses it
		g.tint, g.share, g.flash = geom.V(0.6, 0.9, 1), 0.8, geom.V(1, 1, 1)
	case a.Kind.Blasts > 0 && now-a.HitAt < 3:
		// A large figure under steady fire would strobe, so the flash weakens with size.
		g.flash = geom.V(2.4, 1.2, 0.6).Mul(min(0.35/float32(a.Kind.Girth.Float()), 1))
	}
}

func (r *Renderer) addPrize(index int) {
	p := &r.now.Prizes[index]
	at := geom.Of(p.Pos)
	if len(r.next.Prizes) == len(r.now.Prizes) && r.next.Prizes[index].Kind == p.Kind && p.Falling {
		at = at.Mix(geom.Of(r.next.Prizes[index].Pos), r.alpha)
	}
	if at = at.Raised(0.65 + 0.1*geom.Sin(r.seconds*4+at.X*0.7)); !r.inReach(at, 2) {
		return
	}
	frame := geom.Identity().Moved(at).Yawed(float32(p.Kind.Spin.Radians()) * r.seconds)
	r.addMesh(r.model(p.Kind.Model), frame, &object{probe: r.openAir(), floor: -far})
	if c := p.Kind.Color; c.A > 0 {
		r.addDisc(sprite{color: display(c).Mul(c.A * 0.6), soft: 0.05}, at.Along(r.lens.X, 0.5), 1+0.12*geom.Sin(r.seconds*7))
	}
}

// addWindup warns of a pattern with a ring that closes on its muzzle, in the colour of its missiles.
func (r *Renderer) addWindup(a *engine.Actor) {
	p := a.Salvo.Pattern
	done := r.secondsSince(a.Salvo.Since) / float32(p.Windup.Seconds())
	if done >= 1 {
		return
	}
	girth := float32(a.Kind.Girth.Float())
	at, color := geom.Of(a.Salvo.From).Along(r.lens.X, -girth-0.3), display(r.scene.Missiles.Get(p.Missile).Color)
	r.addDisc(sprite{shape: ring, color: color.Mul(done), cover: done * 0.7, soft: 0.01}, at, geom.Mix(0.7+girth, 0.25, done))
	r.addDisc(sprite{color: color.Mix(geom.V(1, 1, 1), done), cover: 0.6, soft: 0.01}, at, (0.25+0.3*girth)*done)
}

// addThroes keeps a machine in the picture while it blows up, shuddering and glowing ever hotter.
func (r *Renderer) addThroes(a *engine.Actor, index int) {
	figure := r.scene.Art.Figures.Get(a.Kind.Figure)
	if !figure.Mechanical {
		return
	}
	age, whole := r.secondsSince(a.DiedAt), *a
	whole.Health, whole.Pos = 1, geom.Of(a.Pos).Add(geom.V(0.09*geom.Sin(age*53), 0, 0.06*geom.Sin(age*71)-0.1*age)).World()
	g := r.guiseOf(a)
	g.tint, g.share, g.flash = geom.V(1, 0.22, 0.04), min(age*0.25, 0.7), geom.V(0.5, 0.2, 0.05).Mul(age)
	r.addMachine(&whole, index, figure, &g)
}

// addBlob draws a particle as a cartoon does: a flat chip, or if it is large a ragged burst with a hot core, over whatever made it.
func (r *Renderer) addBlob(p *particle.Particle) {
	const large = 0.4 // metres
	disc := func(middle geom.Vec, radius float32, sides int, from float32, color geom.Vec) {
		r.polygon = r.polygon[:0]
		for i := range sides {
			turn := from + (float32(i)+0.5)*2*math.Pi/float32(sides)
			r.polygon = append(r.polygon, corner{at: middle.Add(geom.V(0, geom.Cos(turn), geom.Sin(turn)).Mul(radius)), color: color.Mul(p.Color.A), alpha: p.Color.A})
		}
		r.veil.add(style{kind: float32(chip), x: 0.01}, r.polygon...)
	}
	at, radius, color := r.lens.Local(p.Pos), p.Size/2, display(p.Color)
	at = at.Mul(forward(at.X))
	if p.Size < large {
		disc(at, radius*1.3, 4, 0, color)
		return
	}
	rim := times(color, geom.V(0.95, 0.4+0.3*color.Z, 0.2).Mix(geom.V(0.5, 0.7, 0.95), geom.Clamp(2*(color.Z-color.X))))
	disc(at, radius*0.85, 5, p.Spin, rim)
	disc(at, radius*1.25, 3, p.Spin*2, rim)
	disc(at, radius*1.1, 3, p.Spin*2+0.9, rim)
	at = at.Add(geom.V(0, -0.06, 0.1).Mul(radius))
	disc(at, radius*0.66, 4, p.Spin*3, color)
	disc(at, radius*0.6, 4, p.Spin*3+0.7, color)
}
