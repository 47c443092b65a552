package pose

import (
	"math"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// blends returns how far a body is moving at all, running, crouched and lying down.
func blends(b *Body) (move, run, crouch, prone float32) {
	stand, low, flat := float32(engine.StandHeight.Float()), float32(engine.CrouchHeight.Float()), float32(engine.ProneHeight.Float())
	return geom.Smooth(0, 0.55, b.Speed), geom.Smooth(2, 4.2, b.Speed), geom.Smooth(stand, low, b.Eyes), geom.Smooth(low, flat, b.Eyes)
}

// walk sets the hips, spine and feet. A foot lands whenever the gait is a whole number, which is when the engine
// sounds a footstep, and then moves back at exactly the body's speed, so it neither skates nor misses its sound.
func (p *stance) walk(b *Body) {
	move, run, crouch, prone := blends(b)
	cycle, breath := b.Gait*math.Pi, geom.Sin(b.Time*1.9)
	bob := geom.Mix(-0.022*geom.Cos(2*cycle-0.5), -0.04*geom.Cos(2*cycle-2), run) * move
	upright := geom.V(0, 0.016*geom.Sin(cycle)*move, 0.95-0.03*move-0.045*run+bob+0.003*breath)
	p.hips = upright.Mix(geom.V(-0.16, 0, 0.5+0.1*move+bob/2), crouch).Mix(geom.V(-0.3, 0, 0.16), prone)
	p.lean = geom.Mix(geom.Mix(0.02+0.06*move+0.42*run, 0.74+0.2*move, crouch), 1.36, prone) + 0.008*breath
	p.twist = geom.Cos(cycle) * move * (0.1 + 0.2*run)
	p.nod, p.flat = 0.05+0.08*crouch, prone

	planted := geom.Mix(0.58, 0.3, run) // the share of its cycle that a foot is down
	travel := 2 * float32(engine.StepLength(units.MM(b.Speed*1000)).Float()) * planted * float32(b.Actor.Kind.Stride.Float()) / b.Scale
	ahead, aside := geom.Cos(b.Drift), geom.Sin(b.Drift)
	p.lean -= 0.42 * run * (1 - ahead) * 0.6
	for side := range 2 {
		out := sideways(side)
		phase := (b.Gait + float32(side)) / 2
		phase -= geom.Floor(phase)
		heel := geom.Smooth(0.62, 1, phase/planted)
		foot, toe := geom.V(travel*(0.5-phase/planted), 0, 0.1*heel), 0.65*heel-0.25*geom.Smooth(0.2, 0, phase/planted)
		if swing := (phase - planted) / (1 - planted); swing > 0 {
			arc, early := geom.Sin(swing*math.Pi), geom.Sin(geom.Sqrt(swing)*math.Pi)
			foot = geom.V(travel*(geom.Smooth(0, 1, swing)-0.5)-0.2*run*geom.Sin(2*math.Pi*swing), 0, 0.1*(1-swing)+0.04*arc+0.36*run*early)
			toe = geom.Mix(0.65, -0.25, geom.Smooth(0.1, 0.9, swing)) + 0.8*run*early
		}
		foot, toe = geom.V(foot.X*ahead, foot.X*aside, foot.Z), toe*max(ahead, 0.3)
		foot = foot.Add(geom.V(-0.04-0.08*run, out*(0.085+0.04*crouch), ankle))
		kneel := crouch * float32(1-side) // the right foot goes back, on its toes
		still := geom.V(-0.06*out-0.26*kneel+0.1*crouch*float32(side), out*(0.125+0.04*crouch), ankle+0.09*kneel)
		crawl := geom.V(-1.05+0.16*move*(1+geom.Cos(cycle)*out), 0.2*out, 0.16)
		p.feet[side] = still.Mix(foot, move).Mix(crawl, prone)
		p.toes[side] = geom.Mix(geom.Mix(0.7*kneel, toe, move), 2.3, prone)
	}
}

// react bends the spine to aim, to recoil and to flinch.
func (p *stance) react(b *Body) {
	raise, flinch := geom.Smooth(0, 1, b.Raise), jolt(b.Hit, 0.4)
	_, pitch := aim(b)
	if b.Long {
		p.twist = geom.Mix(p.twist/2+0.2, 0.55, raise)
	} else {
		p.twist = geom.Mix(p.twist, -0.2, raise)
	}
	upright := 1 - p.flat
	p.lean += upright * (raise*(0.1-p.lean*0.38-pitch*0.3) - 0.04*jolt(b.Fired, 0.2) + 0.3*flinch*geom.Cos(b.Blow-b.Facing))
	p.tilt += upright * 0.25 * flinch * geom.Sin(b.Blow-b.Facing)
	p.nod += 0.35*flinch*geom.Cos(b.Blow-b.Facing) - pitch*raise*0.8
}

// aim returns the way that a body's weapon is trained, from the way it faces and above the horizon.
func aim(b *Body) (yaw, pitch float32) {
	line := b.Aim.Sub(b.Pos.Raised(b.Eyes - 0.13))
	return min(max(geom.Turn(b.Facing, line.Heading()), -0.5), 0.5), line.Elevation()
}

// carry sets the hands and the weapon: swinging, at the ready, or raised along the engine's line of fire.
func (p *stance) carry(b *Body) {
	move, run, crouch, prone := blends(b)
	_, chest := p.torso()
	for side := range 2 {
		swing := -geom.Cos(b.Gait*math.Pi) * sideways(side) * move
		walking := geom.V(0.04+0.2*swing, 0.05*sideways(side), -0.535+0.03*swing*swing)
		running := geom.V(0.06+0.3*swing, -0.03*swing*sideways(side), -0.3+0.12*swing)
		p.hands[side] = shoulder(chest, side).Add(walking.Mix(running, run).Mix(geom.V(0.2+0.08*swing, 0, -0.36), crouch))
		p.hands[side] = p.hands[side].Mix(geom.V(0.5+0.14*swing, 0.14*sideways(side), 0.06), prone)
	}
	grip, yaw, pitch, both := p.hands[right].Add(geom.V(0.03, 0, -0.04)), float32(0), geom.Mix(-1.1, 0.3, run), float32(0)
	switch {
	case b.Long:
		grip, yaw, pitch, both = chest.Point(geom.V(0.22, 0.08, 0.1)), -0.75, -0.4+0.7*run, 1
	case b.Staff:
		pitch = geom.Mix(-2.5, -2.9, run)
	case b.Armed:
		grip = grip.Mix(shoulder(chest, right).Add(geom.V(0.3, -0.1, -0.27)), crouch)
		pitch, both = geom.Mix(pitch, -0.5, crouch), crouch*(1-prone)
	}
	grip, yaw, pitch = grip.Mix(p.hands[right].Raised(0.06), prone), yaw*(1-prone), pitch*(1-prone)
	if raise := geom.Smooth(0, 1, b.Raise); b.Armed && raise > 0 {
		aimYaw, aimPitch := aim(b)
		kick, reach := jolt(b.Fired, 0.16), geom.V(0.52, 0.02, -0.06)
		if b.Long {
			reach = geom.V(0.26, 0.09, -0.06)
		}
		reach.X -= 0.05 * kick
		line := geom.Identity().Moved(geom.V(0, 0, (b.Eyes-0.13)/b.Scale)).Yawed(aimYaw).Pitched(-aimPitch)
		grip, both = grip.Mix(line.Point(reach), raise), geom.Mix(both, 1, raise)
		yaw, pitch = geom.Mix(yaw, aimYaw, raise), geom.Mix(pitch, aimPitch+0.14*kick, raise)
	}
	p.elbows = [2]geom.Vec{{Y: 0.5 * crouch}, {Y: -0.5 * crouch}}
	p.weapon = geom.Identity().Moved(grip).Yawed(yaw).Pitched(-pitch)
	if b.OffHeld != "" {
		both = 0
	}
	if b.Armed {
		held := grips(b, p.weapon)
		p.hands[right], p.hands[left] = held[right], p.hands[left].Mix(held[left], both)
	}
}

// grips returns where the wrists go to hold a weapon.
func grips(b *Body, weapon geom.Frame) [2]geom.Vec {
	if b.Long {
		return [2]geom.Vec{weapon.Point(geom.V(-0.05, 0.01, -0.02)), weapon.Point(geom.V(0.2, -0.035, 0.01))}
	}
	return [2]geom.Vec{weapon.Point(geom.V(-0.05, 0.012, -0.005)), weapon.Point(geom.V(-0.03, -0.035, -0.03))}
}
