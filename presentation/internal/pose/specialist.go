package pose

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
)

// beats is how far a gesture has come, each from 0 to 1: it draws back, whips through its release, and follows through.
type beats struct {
	draw, whip, follow float32
	busy               float32 // how much of the body it has
}

func (p *stance) specialise(b *Body) {
	// A sentry looks about from the waist up, so its feet stay where they are.
	if glance := geom.Mix(float32(b.Actor.Glance.Radians()), float32(b.Next.Glance.Radians()), b.Alpha); glance != 0 && !b.Dead {
		planted := geom.Identity().Yawed(-glance)
		p.feet = [2]geom.Vec{planted.Point(p.feet[right]), planted.Point(p.feet[left])}
	}
	if b.Action != engine.Using {
		return
	}
	ability := b.Actor.Deed.Ability
	windUp, recovery := float32(ability.WindUp.TicksUp().Time().Seconds()), float32(ability.Recovery.Seconds())
	t, snap := b.Acted, min(0.1, windUp/4)
	g := beats{
		geom.Smooth(0, windUp*0.7, t), geom.Smooth(windUp-snap, windUp+snap/4, t), geom.Smooth(windUp, windUp+recovery*0.4, t),
		during(0, windUp*0.35, windUp+recovery*0.5, windUp+recovery, t),
	}
	if b.Dead {
		g.busy *= geom.Smooth(0.2, 0, b.Died)
	}
	switch ability.Gesture {
	case engine.Throwing:
		p.stepInto(g, -0.22, 0.42)
		p.sling(b, g, [...]geom.Vec{{X: -0.5, Y: 0.32, Z: 1.78}, {X: 0.66, Y: 0.14, Z: 1.52}, {X: 0.5, Y: -0.16, Z: 0.92}}, 2, 0)
		p.hands[left] = p.hands[left].Mix(geom.V(0.55, -0.16, 1.48).Mix(geom.V(-0.2, -0.36, 1), g.whip), g.busy)
	case engine.Lobbing:
		p.stepInto(g, 0.5, -0.05)
		p.hips.Z -= 0.1 * g.draw * (1 - g.whip) * g.busy
		p.sling(b, g, [...]geom.Vec{{X: -0.5, Y: 0.36, Z: 0.8}, {X: 0.6, Y: 0.2, Z: 1.3}, {X: 0.42, Y: 0.14, Z: 1.85}}, -2.2, 0.4)
		p.hands[left] = p.hands[left].Mix(geom.V(0.5, -0.3, 1.1).Mix(geom.V(-0.25, -0.42, 1.05), g.whip), g.busy)
	case engine.Swinging:
		p.stepInto(g, -0.3, 0.5)
		p.sling(b, g, [...]geom.Vec{{X: -0.16, Y: 0.24, Z: 1.82}, {X: 0.5, Y: 0.08, Z: 1.36}, {X: 0.5, Y: -0.1, Z: 0.86}}, 2.6, 0.45)
		if !b.Armed {
			p.hands[left] = p.hands[left].Mix(p.weapon.Point(geom.V(-0.14, -0.03, 0)), g.busy)
		}
	case engine.Shooting:
		p.feet[right], p.feet[left] = p.feet[right].Mix(geom.V(-0.3, 0.17, ankle), g.busy), p.feet[left].Mix(geom.V(0.24, -0.12, ankle), g.busy)
		p.hips = p.hips.Mix(geom.V(-0.03-0.06*jolt(b.Fired, 0.35), 0, 0.9), g.busy*geom.Smooth(1.3, 1.65, b.Eyes))
		p.nod += 0.16 * g.draw * g.busy
	case engine.Tending:
		p.tend(b, g)
	}
}

// stepInto shifts the weight from the back foot to the front, leaning one way as the arm draws and another as it whips.
func (p *stance) stepInto(g beats, drawn, whipped float32) {
	p.hips = p.hips.Mix(geom.V(-0.14*g.draw+0.3*g.whip, 0, 0.89-0.07*g.whip), g.busy)
	p.lean = geom.Mix(p.lean, geom.Mix(drawn*g.draw, whipped, g.whip)+0.12*g.follow, g.busy)
	p.twist = geom.Mix(p.twist, 0.8*g.draw-1.3*g.whip, g.busy)
	p.feet[left] = p.feet[left].Mix(geom.V(0.38, -0.14, ankle), g.busy).Raised(0.4 * g.busy * (1 - g.busy))
	p.feet[right] = p.feet[right].Mix(geom.V(-0.32, 0.15, ankle+0.09*g.whip), g.busy)
	p.toes = [2]float32{geom.Mix(p.toes[right], 0.7*g.whip, g.busy), p.toes[left] * (1 - g.busy)}
}

// sling takes the right hand from where it is drawn to, through its release, to where it ends. What it holds points up by
// one angle when drawn and by another at the release. A weapon stays in the other hand.
func (p *stance) sling(b *Body, g beats, path [3]geom.Vec, drawn, released float32) {
	hand := geom.V(0.1, 0.3, 1.1).Mix(path[0], g.draw).Mix(path[1], g.whip).Mix(path[2], g.follow)
	hand.Z += (path[0].Z - 1.3) * g.whip * (1 - g.whip) // the arm arcs over the shoulder, or under it
	p.hands[right] = p.hands[right].Mix(hand, g.busy)
	p.elbows[right] = p.elbows[right].Mix(geom.V(0.4, 0.6, 0.2), g.busy)
	if !b.Armed {
		pitch := geom.Mix(-1.1, geom.Mix(drawn*g.draw, released, g.whip)-0.9*g.follow, g.busy)
		p.weapon = geom.Identity().Moved(p.hands[right]).Pitched(-pitch)
	}
}

// tend lays down any weapon, leans in and winds a bandage.
func (p *stance) tend(b *Body, g beats) {
	p.lean, p.nod, p.twist = geom.Mix(p.lean, 0.5, g.busy), p.nod+0.3*g.busy, p.twist*(1-g.busy)
	for side := range 2 {
		turn, winding := b.Acted*10+3*float32(side), 0.09*(1-g.follow)
		at := geom.V(0.52+winding*geom.Cos(turn), (0.08+0.2*g.follow)*sideways(side), 0.8+winding*geom.Sin(turn))
		p.hands[side] = p.hands[side].Mix(at, g.busy)
	}
	to := geom.Identity().Moved(p.hands[right])
	if b.Armed {
		to = geom.Identity().Moved(geom.V(-0.1, 0.42, 0.04)).Rolled(90 * geom.Degree)
	}
	p.weapon = geom.Facing(p.weapon.Origin.Mix(to.Origin, g.busy), p.weapon.X.Mix(to.X, g.busy), p.weapon.Z.Mix(to.Z, g.busy))
}
