package pose

import (
	"math"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// bear stoops under a body on the left shoulder, with that arm round its legs.
func (p *stance) bear(share float32) {
	p.hips = p.hips.Add(geom.V(-0.03, 0, -0.035).Mul(share))
	p.lean, p.tilt, p.twist = p.lean+0.16*share, p.tilt+0.12*share, p.twist*(1-0.6*share)
	_, chest := p.torso()
	p.hands[left] = p.hands[left].Mix(chest.Point(geom.V(0.33, -0.27, 0.5)), share)
	p.elbows[left] = p.elbows[left].Add(geom.V(0.8, -1.6, 0.3).Mul(share))
}

// heave squats to a body and rises with it, as u goes from 0 to 1.
func (p *stance) heave(u float32) {
	squat, strain := during(0, 0.26, 0.36, 0.82, u), during(0.4, 0.6, 0.7, 0.95, u)
	p.hips = p.hips.Mix(geom.V(-0.2, 0, 0.46), squat).Raised(-0.05 * during(0.8, 0.88, 0.9, 1, u))
	p.lean, p.nod = geom.Mix(p.lean, 1.05, squat)-0.25*strain, p.nod+0.4*squat
	grip := during(0, 0.26, 0.6, 0.95, u)
	for side := range 2 {
		p.feet[side] = p.feet[side].Mix(geom.V(-0.1*sideways(side), 0.24*sideways(side), ankle), during(0, 0.2, 0.85, 1, u))
	}
	hands := geom.V(0.5, 0, 0.22).Mix(geom.V(0.34, -0.12, 1.35), hoisted(u))
	p.hands[left] = p.hands[left].Mix(hands.Add(geom.V(0, -0.2, 0)), grip)
	p.reachWith(hands.Add(geom.V(0, 0.2, 0)), grip, 0)
	p.bear(geom.Smooth(0.6, 0.95, u))
}

// hoisted returns how far a body has risen from the floor to the shoulder, at a share of a lift.
func hoisted(u float32) float32 { return geom.Smooth(0.26, 0.92, u) }

// tipIn dips, pitches the body forward off the shoulder, and pulls the lid down after it.
func (p *stance) tipIn(b *Body) {
	u := b.Progress
	dip, throw, slam := during(0, 0.16, 0.2, 0.36, u), during(0.2, 0.42, 0.55, 0.75, u), during(0.6, 0.76, 0.92, 1, u)
	p.bear(geom.Smooth(0.4, 0.2, u))
	p.hips = p.hips.Add(geom.V(-0.06*dip+0.06*throw, 0, -0.16*dip+0.02*throw))
	p.lean, p.nod = p.lean-0.15*dip+0.5*throw+0.2*slam*geom.Smooth(0.78, 0.92, u), p.nod+0.4*throw
	p.reachWith(geom.V(0.6, 0.2, 1.42), throw, 0)
	p.hands[left] = p.hands[left].Mix(geom.V(0.6, -0.22, 1.46), throw).Mix(geom.V(0.55, -0.12, 1.9-0.6*geom.Smooth(0.76, 0.94, u)), slam)
}

// LidAngle returns how far a lid stands open, in radians, some seconds after a body began to go in.
func LidAngle(seconds float32) float32 {
	const length = float32(engine.StowTime) / units.TicksPerSecond
	fallen := geom.Clamp((seconds/length - 0.7) / 0.3)
	return 1.45*geom.Smooth(0, 0.22, seconds/length)*(1-fallen*fallen) + 0.07*jolt(max(seconds-length, 0), 0.22)
}

// posture is where a limp body is, in terms that can be blended: the place of its hips, and a turn to a heading,
// a tip forward and a spin about its own spine.
type posture struct {
	hips               geom.Vec
	heading, tip, spin float32
}

func (a posture) toward(b posture, t float32) posture {
	return posture{a.hips.Mix(b.hips, t), a.heading + geom.Turn(a.heading, b.heading)*t, geom.Mix(a.tip, b.tip, t), geom.Mix(a.spin, b.spin, t)}
}

// Hauled returns the skeleton of a body that has been moved. bin is the base of the prop that it is stowed in.
func Hauled(b, bearer *Body, bin geom.Frame) Skeleton {
	const waist = 0.9
	remains := &b.Actor.Remains
	forward, _ := lie(b.Blow - b.Facing)
	spin := math.Pi / 2 * (1 - forward)
	p := stance{weapon: geom.Identity()}
	p.sprawl(forward, 1)
	lying := posture{b.Pos.Along(geom.Direction(b.Blow, 0), 0.1+waist*b.Scale).Raised(0.11), b.Blow, math.Pi / 2 * 0.995, spin}
	at, slung, unfolded := lying, float32(0), float32(0)
	if remains.Haul != "" {
		perch := Pose(bearer).UpperArm[left].Origin.Raised(0.17*b.Scale).Along(geom.Direction(bearer.Facing, 0), 0.1)
		at, slung = posture{hips: perch, heading: bearer.Facing + math.Pi, tip: 0.3}, 1
	}
	ticks := b.since(remains.Since) * units.TicksPerSecond
	switch remains.Haul {
	case engine.Lifted:
		slung = hoisted(ticks / float32(engine.LiftTime))
		at = lying.toward(at, slung)
	case engine.Lowered:
		slung = hoisted(1 - ticks/float32(engine.LowerTime))
		at = lying.toward(at, slung)
	case engine.Stowed:
		u := ticks / float32(engine.StowTime)
		over, sunk := geom.Smooth(0.18, 0.56, u), geom.Clamp((u-0.28)/0.46)
		perch := at.hips
		at = at.toward(posture{hips: bin.Origin, heading: bin.X.Heading() + math.Pi/2, tip: 1.6}, over)
		unfolded = over
		at.hips.Z = geom.Mix(perch.Z, bin.Origin.Z+0.2, sunk*sunk)
	}
	p.dangle(bearer, slung, unfolded)
	s := p.solve()
	s.place(geom.Identity().Moved(at.hips).Yawed(at.heading).Pitched(at.tip).Yawed(at.spin).Scaled(b.Scale).Moved(geom.V(0, 0, -waist)))
	return s
}

// dangle folds a body at the waist, its arms swinging a little behind its bearer's steps. One that is
// unfolded lies at full length on its face, with its arms at its sides.
func (p *stance) dangle(bearer *Body, share, unfolded float32) {
	swing := geom.Sin(bearer.Gait*math.Pi-0.9) * geom.Clamp(bearer.Speed)
	p.lean, p.nod, p.tilt = geom.Mix(p.lean, 2.05-1.9*unfolded, share), geom.Mix(p.nod, 2.55-2.3*unfolded, share), geom.Mix(p.tilt, 0.06*swing, share)
	p.cheek *= 1 - share
	_, chest := p.torso()
	for side := range 2 {
		out := sideways(side)
		p.splay[side] *= 1 - share
		p.hands[side] = p.hands[side].Mix(shoulder(chest, side).Add(geom.V(0.15+0.08*swing*out, 0.04*out+0.06*swing, -0.52)), geom.Smooth(0, 0.6, share))
		p.hands[side] = p.hands[side].Mix(chest.Point(geom.V(0.1, 0.24*out, -0.12)), unfolded)
		p.feet[side] = p.feet[side].Mix(geom.V(-0.1+0.06*out+0.03*swing*out, 0.08*out, 0.06), share).Mix(geom.V(0.1, 0.1*out, 0.12+0.03*out), unfolded)
	}
}
