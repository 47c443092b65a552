// Package framing composes shots: it measures actors, finds an angle from which they can be seen, and places a camera
// there. Lengths are in metres and angles in radians.
package framing

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/art"
	"github.com/v4preview/v4preview/presentation/internal/pose"
)

// Mark is what a camera needs to know of someone that it films.
type Mark struct {
	Feet, Head, Hand geom.Vec
	Facing           float32
	Size             float32 // how large it is when upright: 1.8 for a person
	Bust             float32 // how much height a close-up takes in
	Face             float32 // the radius of what a close-up is of
	Top              float32 // how far it reaches above Head
	Girth            float32
	Machine          bool
}

// MarkOf measures the actor at an index, as its figure is drawn.
// Someone who falls into a pit of a side-on stage is marked at its mouth, so that no camera follows under the ground.
func MarkOf(w *engine.World, library *art.Library, index int) Mark {
	m := asDrawn(w, library, index)
	if w.Scene.Stage.Side && m.Feet.Z < 1 {
		return m.moved(geom.V(0, 0, 1-m.Feet.Z))
	}
	return m
}

func asDrawn(w *engine.World, library *art.Library, index int) Mark {
	cast := pose.Cast{Art: library, Now: w, Next: w}
	b := cast.Body(index)
	m := Mark{Feet: b.Pos, Facing: b.Facing, Girth: float32(b.Actor.Kind.Girth.Float())}
	figure := cast.Figure(b.Actor)
	if figure.Mechanical {
		low, high := bounds(figure, "")
		low, high = low.Mul(b.Scale), high.Mul(b.Scale)
		m.Girth = max(m.Girth, (high.X-low.X+high.Y-low.Y)/4)
		m.Size, m.Machine = max(high.Z, 2*m.Girth), true
		m.Head, m.Top = b.Pos.Raised(geom.Mix(max(low.Z, 0), high.Z, 0.6)), (high.Z-max(low.Z, 0))*0.4
		m.Bust, m.Face = max(m.Top*2.9, m.Girth*2.1), m.Girth
		m.Hand = m.Head.Along(geom.Direction(b.Facing, 0), m.Girth)
		return m
	}
	const face = 0.12 // above the neck
	s := cast.Skeleton(&b)
	m.Head, m.Hand = s.Head.Point(geom.V(0, 0, face)), s.Hand[0].Origin
	if b.Actor.Leap.Aloft && !b.Dead { // a camera does not somersault with it
		m.Head = b.Pos.Raised(b.Eyes * 0.85)
	}
	_, hat := bounds(figure, "head")
	m.Top = min(max(hat.Z-face, 0.15), 0.36) * b.Scale
	m.Size, m.Bust, m.Face, m.Girth = 1.8*b.Scale, 0.4*b.Scale+2.2*m.Top, max(0.2*b.Scale, m.Top), max(m.Girth, 0.33*b.Scale)
	return m
}

// bounds returns the corners of a box about a figure's parts on a bone, or about all of them, leaving out thin ones.
func bounds(f *art.Figure, bone string) (low, high geom.Vec) {
	first := true
	for i := range f.Parts {
		p := &f.Parts[i]
		if bone != "" && p.Bone != bone || p.When != "" {
			continue
		}
		b, thick := boxOf(p, 0)
		if !thick {
			continue
		}
		x, y, z := b.X.Mul(b.half.X), b.Y.Mul(b.half.Y), b.Z.Mul(b.half.Z)
		reach := geom.V(geom.Abs(x.X)+geom.Abs(y.X)+geom.Abs(z.X), geom.Abs(x.Y)+geom.Abs(y.Y)+geom.Abs(z.Y), geom.Abs(x.Z)+geom.Abs(y.Z)+geom.Abs(z.Z))
		from, to := b.Origin.Sub(reach), b.Origin.Add(reach)
		if p.Mirror {
			from.Y, to.Y = min(from.Y, -to.Y), max(to.Y, -from.Y)
		}
		if first {
			low, high, first = from, to, false
		}
		low, high = geom.V(min(low.X, from.X), min(low.Y, from.Y), min(low.Z, from.Z)), geom.V(max(high.X, to.X), max(high.Y, to.Y), max(high.Z, to.Z))
	}
	return low, high
}

// PointMark stands for a point, with as much room about it as a person takes.
func PointMark(at geom.Vec) Mark {
	return Mark{Feet: at.Raised(-0.9), Head: at, Hand: at, Size: 1.8, Bust: 0.9, Face: 0.3, Top: 0.9, Girth: 0.4}
}

// Middle returns the middle of its body.
func (m *Mark) Middle() geom.Vec { return m.Feet.Mix(m.Head, 0.6) }

// toward goes a share of the way to the pose of another Mark.
func (m Mark) toward(to *Mark, share float32) Mark {
	m.Feet, m.Head, m.Hand = m.Feet.Mix(to.Feet, share), m.Head.Mix(to.Head, share), m.Hand.Mix(to.Hand, share)
	return m
}

func (m Mark) moved(by geom.Vec) Mark {
	m.Feet, m.Head, m.Hand = m.Feet.Add(by), m.Head.Add(by), m.Hand.Add(by)
	return m
}

// Follower trails a Mark as a good operator would: it keeps up with steady travel, rounds off starts and stops, and
// ignores the bob of a stride.
type Follower struct {
	place [3]geom.Vec // the feet, in stages of lag
	shape [2]Mark     // the rest, from the feet
}

// Follow starts on a Mark that moves by so much in a tick. lag is in seconds.
func Follow(m Mark, pace geom.Vec, lag float32) (f Follower) {
	behind := 1/easing(lag) - 1 // the ticks by which each stage trails steady travel
	for i := range f.place {
		f.place[i] = m.Feet.Along(pace, -behind*float32(i+1))
	}
	shape := m.moved(m.Feet.Mul(-1))
	f.shape = [2]Mark{shape, shape}
	return f
}

func easing(lag float32) float32 { return 1 - geom.Exp(-1/(lag*units.TicksPerSecond)) }

// Step follows the Mark through one tick.
func (f *Follower) Step(m Mark, lag float32) {
	feet, shape := m.Feet, m.moved(m.Feet.Mul(-1))
	for i := range f.place {
		f.place[i] = f.place[i].Mix(feet, easing(lag))
		feet = f.place[i]
	}
	for i := range f.shape {
		f.shape[i] = f.shape[i].toward(&shape, easing(lag+0.06))
		shape = f.shape[i]
	}
}

// Mark returns where the camera takes it to be. Going on from the third stage through the second undoes their lag.
func (f *Follower) Mark() Mark { return f.shape[1].moved(f.place[2].Mix(f.place[1], 3)) }
