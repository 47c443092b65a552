package pose

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
)

// The lengths of the bones of a figure 1.8 m tall.
const (
	upperArm = 0.29
	forearm  = 0.27
	thigh    = 0.44
	shin     = 0.43
	ankle    = 0.08
)

// The sides of a body, as indices.
const (
	right = iota
	left
)

func sideways(side int) float32 { return float32(1 - 2*side) }

// Skeleton is the frame of each bone, in the world. A limb hangs down its frame's -z, and a left one is mirrored.
type Skeleton struct {
	Hips, Chest, Head       geom.Frame
	UpperArm, Forearm, Hand [2]geom.Frame
	Thigh, Shin, Foot       [2]geom.Frame
	Weapon                  geom.Frame
}

// Bone returns the frames of the bone that a part names: two for a limb.
func (s *Skeleton) Bone(name string) []geom.Frame {
	switch name {
	case "hips":
		return []geom.Frame{s.Hips}
	case "head":
		return []geom.Frame{s.Head}
	case "upper-arm":
		return s.UpperArm[:]
	case "forearm":
		return s.Forearm[:]
	case "hand":
		return s.Hand[:]
	case "thigh":
		return s.Thigh[:]
	case "shin":
		return s.Shin[:]
	case "foot":
		return s.Foot[:]
	}
	return []geom.Frame{s.Chest}
}

// stance is a pose as an animator would set it, in the figure's own frame: x forward from between its feet.
type stance struct {
	hips        geom.Vec
	lean, twist float32    // of the chest; the hips take a share
	tilt        float32    // to the right
	nod         float32    // of the head, from level
	cheek       float32    // how far the head has rolled to the right on its neck
	glance      float32    // how far the head is turned to the right,
	cocked      float32    // and tilted further than the chest
	shrug       float32    // how far the shoulders are raised
	pelvis      float32    // a further turn of the hips, to the right
	splay       [2]float32 // how far each foot and knee is turned to the right
	flat        float32    // how far it lies on its front
	feet, hands [2]geom.Vec
	elbows      [2]geom.Vec // added to the way that they bend at rest
	toes        [2]float32  // how far each foot points down
	propped     bool        // dead, it does not fall
	weapon      geom.Frame
	root        geom.Frame // moves and turns the whole figure, for a roll or a somersault
}

// Pose returns the skeleton of a body.
func Pose(b *Body) Skeleton {
	p := stance{root: geom.Identity()}
	p.walk(b)
	p.react(b)
	p.carry(b)
	p.perform(b)
	upright := geom.Identity().Moved(b.Pos).Yawed(b.Facing)
	root, falls := upright.Carry(p.root), b.Dead && !p.propped
	loose, weapon := falls || b.Action == engine.Held, p.weapon
	if loose {
		weapon = p.disarmed(b, p.root.Carry(weapon))
	}
	if falls {
		root = p.fall(b, root)
	}
	s := p.solve()
	s.place(root.Scaled(b.Scale))
	if loose {
		s.Weapon = upright.Scaled(b.Scale).Carry(weapon)
	}
	return s
}

// Bust returns the chest and the head of a living body's Pose, in a third of the time.
func Bust(b *Body) (chest, head geom.Frame) {
	p := stance{root: geom.Identity()}
	p.walk(b)
	p.react(b)
	if b.Action != "" || len(b.layers) > 0 { // these start from how it carries its hands, which otherwise move nothing else
		p.carry(b)
	}
	p.perform(b)
	root := geom.Identity().Moved(b.Pos).Yawed(b.Facing).Carry(p.root).Scaled(b.Scale)
	_, chest = p.torso()
	head = p.headOn(&chest)
	carryInto(&root, &chest)
	carryInto(&root, &head)
	return chest, head
}

// perform lays a body's action and gestures over the stance.
func (p *stance) perform(b *Body) {
	p.act(b)
	if len(b.layers) > 0 {
		p.gesture(b)
	}
}

func (p *stance) headOn(chest *geom.Frame) geom.Frame {
	return geom.Identity().Moved(chest.Point(geom.V(0.01, 0, 0.49))).Yawed(p.glance).Pitched(p.nod).Rolled(p.tilt + p.cocked).Yawed(p.cheek)
}

func (p *stance) torso() (hips, chest geom.Frame) {
	hips = geom.Identity().Moved(p.hips).Yawed(p.pelvis - p.twist*0.3).Pitched(p.lean * geom.Mix(0.55, 1.08, p.flat))
	chest = geom.Identity().Moved(hips.Point(geom.V(0, 0, 0.1))).Pitched(p.lean).Rolled(p.tilt).Yawed(p.twist)
	return hips, chest
}

func shoulder(chest geom.Frame, side int) geom.Vec {
	return chest.Point(geom.V(0, 0.195*sideways(side), 0.39))
}

// restingElbow returns the way that an elbow points unless it is posed.
func restingElbow(side int) geom.Vec { return geom.V(-0.7, 0.55*sideways(side), -0.6) }

func (p *stance) solve() (s Skeleton) {
	s.Hips, s.Chest = p.torso()
	s.Head, s.Weapon = p.headOn(&s.Chest), p.weapon
	for side := range 2 {
		out := sideways(side)
		elbows := restingElbow(side).Add(p.elbows[side])
		s.UpperArm[side], s.Forearm[side], s.Hand[side] = limb(shoulder(s.Chest, side).Raised(p.shrug), p.hands[side], elbows, upperArm, forearm, -1)
		knees := geom.V(1, (0.08+0.3*max(0.9-p.hips.Z, 0))*out, 0.15).Mix(geom.V(0, out, -0.15), p.flat)
		if p.splay[side] != 0 {
			knees = geom.Identity().Yawed(p.splay[side]).Vector(knees)
		}
		s.Thigh[side], s.Shin[side], s.Foot[side] = limb(s.Hips.Point(geom.V(0, 0.09*out, -0.02)), p.feet[side], knees, thigh, shin, 1)
		s.Foot[side] = geom.Identity().Moved(s.Foot[side].Origin).Yawed(0.1*out + p.splay[side]).Pitched(p.toes[side])
	}
	return s
}

// limb reaches from a joint for a target with two bones, bending toward a direction. front is 1 if the bend
// is the limb's front, like a knee, and -1 if its back.
func limb(from, target, bend geom.Vec, upper, lower, front float32) (first, second, end geom.Frame) {
	line := target.Sub(from)
	reach, along := min(max(line.Length(), 0.08), (upper+lower)*0.998), line.Unit()
	aside := bend.Along(along, -bend.Dot(along)).Unit()
	x := (upper*upper - lower*lower + reach*reach) / (2 * reach)
	joint := from.Along(along, x).Along(aside, geom.Sqrt(max(upper*upper-x*x, 0)))
	tip, hinge := from.Along(along, reach), aside.Cross(along).Mul(front)
	bone := func(top, bottom geom.Vec) geom.Frame {
		z := top.Sub(bottom).Unit()
		return geom.Frame{Origin: top, X: hinge.Cross(z), Y: hinge, Z: z}
	}
	first, second = bone(from, joint), bone(joint, tip)
	end = second
	end.Origin = tip
	return first, second, end
}

// place carries every bone from the figure's own frame into the world, and mirrors the left ones.
func (s *Skeleton) place(root geom.Frame) {
	for _, f := range []*geom.Frame{&s.Hips, &s.Chest, &s.Head, &s.Weapon} {
		carryInto(&root, f)
	}
	for _, pair := range []*[2]geom.Frame{&s.UpperArm, &s.Forearm, &s.Hand, &s.Thigh, &s.Shin, &s.Foot} {
		carryInto(&root, &pair[right])
		carryInto(&root, &pair[left])
		pair[left].Y = pair[left].Y.Mul(-1)
	}
}

// carryInto is Frame.Carry in place: copying frames would be a quarter of the time that a pose takes.
func carryInto(root, f *geom.Frame) {
	for _, v := range [...]*geom.Vec{&f.Origin, &f.X, &f.Y, &f.Z} {
		x, y, z := v.X, v.Y, v.Z
		v.X = root.X.X*x + root.Y.X*y + root.Z.X*z
		v.Y = root.X.Y*x + root.Y.Y*y + root.Z.Y*z
		v.Z = root.X.Z*x + root.Y.Z*y + root.Z.Z*z
	}
	f.Origin = f.Origin.Add(root.Origin)
}
