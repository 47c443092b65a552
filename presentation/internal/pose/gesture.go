package pose

import (
	"math"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/internal/art"
)

const (
	eyeLevel    = 0.15              // above the neck
	standingHip = 0.95              // above the floor
	widestLook  = 110 * geom.Degree // to either side, with the chest's share
	highestLook = 50 * geom.Degree  // up or down
	chestsShare = 0.35              // of a look to the side
)

// gaze is how far looks turn the face to the right and down, in radians.
type gaze struct{ yaw, pitch float32 }

// gesture lays a body's layers over its pose. The trunk is posed first and takes the arms with it, and then the hands
// are placed from where the shoulders have come to. Nothing is left of it on someone who lies down or dies.
func (p *stance) gesture(b *Body) {
	able := 1 - p.flat
	if b.Dead {
		able *= geom.Smooth(0.3, 0, b.Died)
	}
	if able == 0 {
		return
	}
	_, before := p.torso()
	grip := p.gripping(b)
	for i := range b.layers {
		if l := b.layers[i].suited(b, able); l.gesture != nil {
			p.bend(&l)
			p.stand(b, &l)
		}
	}
	g := p.look(b, able)
	_, chest := p.torso()
	p.follow(before, chest, grip)
	for i := range b.layers {
		if l := b.layers[i].suited(b, able); l.gesture != nil {
			grip = p.arms(b, &l, chest, g, grip)
		}
	}
	p.clearFloor(b)
}

// suited returns the layer for what a body holds and how able it is.
func (l layer) suited(b *Body, able float32) layer {
	if l.weight *= able; b.Held != "" && l.gesture != nil && (l.gesture.Armed == "swap" || l.gesture.Armed == "wield") {
		l.mirror = l.gesture.Armed == "swap"
	}
	return l
}

// whole returns a channel of the trunk and its weight. A mirror reverses its y.
func (l *layer) whole(c art.Channel) (v geom.Vec, share float32) {
	if v, share = l.gesture.Sample(c, l.seconds); l.mirror {
		v.Y = -v.Y
	}
	return v, share * l.weight
}

// angles returns what a channel adds to a pitch, a yaw and a roll, in radians.
func (l *layer) angles(c art.Channel) geom.Vec {
	v, share := l.whole(c)
	if l.mirror {
		v.Z = -v.Z
	}
	return v.Mul(share * geom.Degree)
}

// limb returns one side of a pair of channels and its weight, with y to the right.
func (l *layer) limb(pair art.Channel, side int) (v geom.Vec, share float32) {
	written := side
	if l.mirror {
		written = 1 - side
	}
	v, share = l.gesture.Sample(pair+art.Channel(written), l.seconds)
	v.Y *= sideways(side)
	return v, share * l.weight
}

// bend adds a layer to the chest, the head and the shoulders.
func (p *stance) bend(l *layer) {
	chest, head := l.angles(art.Chest), l.angles(art.Head)
	p.lean, p.twist, p.tilt, p.pelvis = p.lean+chest.X, p.twist+chest.Y, p.tilt+chest.Z, p.pelvis+0.45*chest.Y
	p.nod, p.glance, p.cocked = p.nod+chest.X+head.X, p.glance+chest.Y+head.Y, p.cocked+head.Z
	shrug, share := l.whole(art.Shoulders)
	p.shrug += shrug.Z * share
}

// stand moves the hips and the feet to a layer's, unless the legs are busy walking. A foot steps to its place, and the
// hips sink as far as they must to keep both feet down.
func (p *stance) stand(b *Body, l *layer) {
	const leg = (thigh+shin)*0.998 + 0.02 // from the level of the hips
	move, _, _, _ := blends(b)
	if l.upper || move == 1 {
		return
	}
	hips, posed := l.whole(art.Hips)
	p.hips = p.hips.Mix(hips.Raised(standingHip), posed*(1-move))
	for side := range 2 {
		foot, share := l.limb(art.RightFoot, side)
		share, foot.Z = share*(1-move), max(foot.Z, 0)
		lift := min(foot.Sub(p.feet[side]).Ground()*0.25, 0.08) * 4 * share * (1 - share)
		p.feet[side] = p.feet[side].Mix(foot.Raised(ankle), share).Raised(max(lift-foot.Z*share, 0))
		p.toes[side], p.splay[side] = geom.Mix(p.toes[side], min(foot.Z*8, 1.1), share), p.splay[side]*(1-share)
		posed = max(posed, share)
	}
	for side, foot := range p.feet {
		apart := foot.Sub(p.hips.Add(geom.V(0, 0.09*sideways(side), 0))).Ground()
		over := p.hips.Z - foot.Z - geom.Sqrt(max(leg*leg-apart*apart, 0))
		p.hips.Z -= max(over, 0) * geom.Clamp(posed*(1-move)*20)
	}
}

// look turns the head and the chest to the layers' targets, each later one taking over by its weight. A raised weapon
// keeps the chest on its aim, and a target that passes behind is let go, since a neck cannot go round.
func (p *stance) look(b *Body, able float32) (g gaze) {
	_, chest := p.torso()
	eyes, self := chest.Point(geom.V(0, 0, 0.49+eyeLevel)), geom.Identity().Moved(b.Pos).Yawed(b.Facing)
	for i := range b.layers {
		if l := &b.layers[i]; l.look != nil {
			line := self.Local(l.target).Mul(1 / b.Scale).Sub(eyes)
			yaw, pitch := line.Heading(), -line.Elevation()
			share := l.weight * able * geom.Smooth(math.Pi, math.Pi*0.85, geom.Abs(yaw)) * geom.Smooth(0.1, 0.3, line.Ground())
			g.yaw = geom.Mix(g.yaw, min(max(yaw, -widestLook), widestLook), share)
			g.pitch = geom.Mix(g.pitch, min(max(pitch, -highestLook), highestLook), share)
		}
	}
	free := 1 - geom.Smooth(0, 1, b.Raise)
	turn := g.yaw * chestsShare * free
	p.twist, p.pelvis, p.lean = p.twist+turn, p.pelvis+0.45*turn, p.lean+0.15*g.pitch*free
	p.glance, p.nod = p.glance+g.yaw, p.nod+g.pitch
	return g
}
