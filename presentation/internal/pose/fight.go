package pose

import (
	"math"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// fight poses someone who has strikes: at ease, on guard, or in a move, with both hands on a shaft.
func (p *stance) fight(b *Body) {
	if !b.Actor.Kind.Fights() || b.Armed {
		if b.Action == engine.Casting {
			p.cast(b)
		}
		return
	}
	if b.Action != "" && !b.Actor.InMove() {
		return
	}
	bout := &b.Actor.Bout
	k := p.atEase(b).toward(p.onGuard(b), geom.Smooth(0, 1, geom.Mix(float32(bout.Guard.Float()), float32(b.Next.Bout.Guard.Float()), b.Alpha))*(1-p.flat))
	if b.Action != "" {
		frame, from := b.Acted*units.TicksPerSecond, k
		if b.Dead {
			frame -= b.Died * units.TicksPerSecond
		}
		if bout.Prior.Action != "" {
			from = play(b, &bout.Prior, float32(bout.CutAt), &k, &k).unwound()
		}
		k = play(b, &bout.Move, frame, &from, &k)
	}
	if b.Actor.Kind.Steadfast { // it shows a blow without breaking off
		flinch := jolt(b.Hit, 0.35)
		k.lean, k.nod = k.lean-0.1*flinch, k.nod-0.2*flinch
	}
	switch p.propped = b.Dead && b.Action == engine.Staggered; {
	case p.propped:
		k = slump(&k, b.Died)
	case b.Dead:
		limp := geom.Smooth(0, 0.3, b.Died)
		k = k.unwound()
		k.spin, k.flip, k.rise = k.spin*(1-limp), k.flip*(1-limp), k.rise*(1-limp)
	}
	k.regrip(b)
	p.take(&k)
	p.shuffle(b)
}

// cast is the gesture of someone who casts a charm and is no fighter.
func (p *stance) cast(b *Body) {
	if charm := b.Actor.Bout.Charm; charm != nil && charm.Motion == "trace" {
		p.trace(b)
		return
	}
	open := during(0, 0.2, 0.7, 1, b.Progress)
	p.hips.Z, p.lean = p.hips.Z-0.12*open*(1-p.flat), p.lean-0.15*open
	_, chest := p.torso()
	p.hands[left] = p.hands[left].Mix(chest.Point(geom.V(0.5, -0.22, 0.42)), open)
	p.reachWith(chest.Point(geom.V(0.1, 0.42, 0.78)), open, -2.2)
}

// atEase is the walking pose, with the shaft upright in the right hand, or trailing at a run.
func (p *stance) atEase(b *Body) key {
	move, run, crouch, prone := blends(b)
	apart := 0.1 * geom.Clamp(b.Scale-1) * (1 - prone) // a giant stands wide
	low, swing := max(run, crouch), -geom.Cos(b.Gait*math.Pi)*move
	k := key{hips: p.hips, lean: p.lean, twist: p.twist, tilt: p.tilt, nod: p.nod, toes: p.toes, free: 1, hand: p.hands[left], square: 1}
	k.grip = geom.V(0.27+0.08*swing, 0.3, p.hips.Z+0.2).Mix(p.hands[right], low)
	k.pitch, k.hold = geom.Mix(geom.Mix(88-10*move+5*swing, 165, low), 180, prone), geom.Mix(0.08-0.12*move, -0.1, low)
	if b.Hilt { // a blade is carried lower, and out in front
		k.grip, k.pitch = k.grip.Raised(-0.12*(1-low)), k.pitch-52*(1-low)
	}
	for side := range 2 {
		k.feet[side] = p.feet[side].Sub(footing(side)).Add(geom.V(0, apart*sideways(side), 0))
	}
	k.hips.Z -= apart * 0.3
	return k
}

// onGuard is the fighting stance, which breathes, and gives its legs over to the gait on the move.
func (p *stance) onGuard(b *Body) key {
	move, _, _, _ := blends(b)
	breath := geom.Sin(b.Time * 2.6)
	k := guard()
	k.hips = k.hips.Raised(0.012*breath).Mix(p.hips.Raised(-0.06), move)
	k.lean, k.tilt, k.twist, k.square = k.lean+p.lean/2, p.tilt, k.twist+p.twist/3, move*0.8
	k.grip, k.pitch = k.grip.Raised(k.hips.Z-0.83), k.pitch+2*geom.Sin(b.Time*2.6-0.8)
	for side := range 2 {
		k.feet[side], k.toes[side] = p.feet[side].Sub(footing(side)).Add(geom.V(0, 0.05*sideways(side), 0)).Mul(move), p.toes[side]*move
	}
	return k
}

// take sets the stance to a key.
func (p *stance) take(k *key) {
	p.hips, p.lean, p.twist, p.tilt, p.nod, p.toes = k.hips, k.lean, k.twist, k.tilt, k.nod, k.toes
	side := 1 - k.square
	p.pelvis, p.splay = (0.2+0.75*k.twist)*side, [2]float32{(0.6 + 0.25*k.twist) * side, 0.1 * side}
	p.elbows = [2]geom.Vec{{Y: 0.4}, {Y: -0.4}}
	for side := range 2 {
		p.feet[side] = footing(side).Add(k.feet[side])
	}
	p.wield(k)
	middle := k.hips.Add(geom.V(0.3, 0, 0).Mul(geom.Clamp(k.lean - 0.7)))
	p.root = p.root.Moved(geom.V(0, 0, k.rise)).Yawed(k.spin * geom.Degree).Moved(middle).Pitched(k.flip * geom.Degree).Moved(middle.Mul(-1))
}

// shuffle keeps each foot where it stands while the body turns over it, and steps it round when it has been left behind.
// The headings where it stands are fixed in the world, so that no memory of the turn is needed.
func (p *stance) shuffle(b *Body) {
	const stride, lifted = math.Pi / 3, 0.45 // the turn from one step to the next, and the share of it that a foot is up
	move, _, _, _ := blends(b)
	turning := geom.Smooth(0, 0.6*geom.Degree, float32(b.Actor.Facing.Apart(b.Next.Facing).Radians()))
	for side := range 2 {
		phase := b.Facing/stride + float32(side)/2
		phase -= geom.Floor(phase) + 0.5
		swing := geom.Clamp(0.5 + phase/lifted)
		behind := (geom.Smooth(0, 1, swing) - 0.5 - phase) * stride * (1 - move)
		p.feet[side] = geom.Identity().Yawed(behind).Vector(p.feet[side]).Raised(0.08 * 4 * swing * (1 - swing) * turning * (1 - move))
		p.splay[side] += behind
	}
}

// wield puts the hands on the shaft, which it draws in as far as the arms need.
func (p *stance) wield(k *key) {
	const arm = (upperArm + forearm) * 0.97
	_, chest := p.torso()
	p.weapon = geom.Identity().Yawed(k.yaw * geom.Degree).Pitched(-k.pitch * geom.Degree).Rolled(k.roll * geom.Degree)
	grip, half := k.grip, p.weapon.X.Mul(k.spread/2)
	for range 3 {
		for side, share := range [2]float32{1, 1 - k.free} {
			line := grip.Along(half, -sideways(side)).Sub(shoulder(chest, side))
			grip = grip.Along(line.Unit(), -max(line.Length()-arm, 0)*share)
		}
	}
	p.weapon.Origin = grip.Along(p.weapon.X, -k.hold)
	p.hands[right], p.hands[left] = grip.Sub(half), grip.Add(half).Mix(k.hand, k.free)
}

// WeaponBefore returns where the weapon of a body in a move was, some seconds ago.
func WeaponBefore(b Body, seconds float32) geom.Frame {
	m, now := &b.Actor.Bout.Move, b.Acted*units.TicksPerSecond
	back := travelled(m, now) - travelled(m, now-seconds*units.TicksPerSecond)
	b.Acted, b.Pos = b.Acted-seconds, b.Pos.Along(geom.Direction(float32(m.Heading.Radians()), 0), -back)
	return Pose(&b).Weapon
}

// travelled returns the metres that a move has carried its actor, between frames too.
func travelled(m *engine.Move, frame float32) float32 {
	whole := geom.Floor(frame)
	return geom.Mix(float32(m.Travelled(units.Tick(whole)).Float()), float32(m.Travelled(units.Tick(whole)+1).Float()), frame-whole)
}
