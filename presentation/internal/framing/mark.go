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
	Girth            float32
}

// MarkOf measures the actor at an index, as its figure is drawn.
func MarkOf(w *engine.World, library *art.Library, index int) Mark {
	cast := pose.Cast{Art: library, Now: w, Next: w}
	b := cast.Body(index)
	m := Mark{Feet: b.Pos, Facing: b.Facing, Girth: float32(b.Actor.Kind.Girth.Float())}
	if cast.Figure(b.Actor).Mechanical {
		top := float32(b.Actor.Top().Float())
		m.Size = max(top, 2*m.Girth)
		m.Head, m.Bust, m.Face = b.Pos.Raised(top*0.62), m.Size*1.05, max(m.Girth, top*0.3)
		m.Hand = m.Head.Along(geom.Direction(b.Facing, 0), m.Girth)
		return m
	}
	s := cast.Skeleton(&b)
	m.Head, m.Hand = s.Head.Point(geom.V(0, 0, 0.12)), s.Hand[0].Origin
	m.Size, m.Bust, m.Face, m.Girth = 1.8*b.Scale, 0.78*b.Scale, 0.2*b.Scale, max(m.Girth, 0.33*b.Scale)
	return m
}

// PointMark stands for a point, as if it were the head of someone small.
func PointMark(at geom.Vec) Mark {
	return Mark{Feet: at.Raised(-0.9), Head: at, Hand: at, Size: 1.8, Bust: 0.9, Face: 0.3, Girth: 0.4}
}

// Middle returns the middle of its body.
func (m *Mark) Middle() geom.Vec { return m.Feet.Mix(m.Head, 0.6) }

// toward goes a share of the way to another Mark, or past it.
func (m Mark) toward(to *Mark, share float32) Mark {
	m.Feet, m.Head, m.Hand = m.Feet.Mix(to.Feet, share), m.Head.Mix(to.Head, share), m.Hand.Mix(to.Hand, share)
	m.Size, m.Bust, m.Face = geom.Mix(m.Size, to.Size, share), geom.Mix(m.Bust, to.Bust, share), geom.Mix(m.Face, to.Face, share)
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
