package engine

import (
	"cmp"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// ConeRange is the trainer that scores how visible one actor is to another.
type ConeRange struct {
	Trainee
	Watcher   string      `key:"watcher,required" ref:"actors" help:"Whose cone it is. It needs no sight of its own, and keeps any that it has."`
	Reach     units.MM    `key:"reach" default:"12" range:"0.5..100" help:"How far the cone goes, in metres."`
	HalfAngle units.Angle `key:"half_angle" default:"35" range:"1..180" help:"The degrees from its middle to either edge."`
	Weight    units.Milli `key:"distance_weight" default:"0.5" range:"0..1" help:"The distance factor's share of the visibility; the angle factor has the rest."`
}

// ConeState is where an actor stands on the cone range.
type ConeState string

// The states.
const (
	OutsideCone   ConeState = "outside"
	CoveredInCone ConeState = "covered" // inside, but behind something solid or low in foliage
	SeenInCone    ConeState = "seen"
)

// ConeScore is what the cone range has measured.
type ConeScore struct {
	State               ConeState
	Distance            units.MM    // along the ground
	Angle               units.Angle // to the watcher's right of the cone's middle
	ByDistance, ByAngle units.Milli // the two factors
	Visibility, Peak    units.Milli // Peak is the greatest since the actor last came into view
}

// Score returns the score of someone in the open, at a distance and an angle from the cone's middle.
func (r *ConeRange) Score(distance units.MM, angle units.Angle) ConeScore {
	reach, half := int64(r.Reach), int64(r.HalfAngle)
	near, ahead := reach-int64(distance), half-int64(magnitude(angle))
	s := ConeScore{State: OutsideCone, Distance: distance, Angle: angle, ByDistance: share(max(near, 0), reach), ByAngle: share(max(ahead, 0), half)}
	if near >= 0 && ahead >= 0 {
		s.State, s.Visibility = SeenInCone, share(int64(r.Weight)*near*half+int64(units.One-r.Weight)*ahead*reach, 1000*reach*half)
	}
	return s
}

func (r *ConeRange) load(src *content.Source, s *Scene) {
	if r != nil && r.cast(src, s, "cone") && r.Actor == r.Watcher {
		src.Errorf(r.Where("watcher"), "%s cannot watch itself; name another watcher, or another actor to score", r.Actor)
	}
}

func (w *World) measureCone() {
	r := w.Scene.Trainers.ConeRange
	if r == nil {
		return
	}
	watcher, a, was := w.Actor(r.Watcher), w.Actor(r.Actor), w.ConeScore
	s := r.Score(a.Pos.Sub(watcher.Pos).Ground(), (watcher.bearing(a.Pos) - watcher.Facing).Wrapped())
	switch {
	case s.State == OutsideCone:
	case !watcher.Alive() || !a.Alive():
		s.State, s.Visibility = OutsideCone, 0
	case a.Low() && !w.showsLow(watcher, a.footing(), r.Reach+1), !w.Clear(watcher.Head(), a.Head()) && !w.Clear(watcher.Head(), a.Chest()):
		s.State, s.Visibility = CoveredInCone, 0
	}
	if s.Peak = s.Visibility; s.State != SeenInCone || was.State == SeenInCone {
		s.Peak = max(s.Peak, was.Peak)
	}
	if w.ConeScore = s; s.State != cmp.Or(was.State, OutsideCone) {
		w.emit(trace.Entry{Event: "cone", Actor: watcher.ID, Target: a.ID, Result: string(s.State), At: a.Pos, Extra: []trace.Field{
			{Name: "distance", Value: trace.Number(s.Distance.Float())}, {Name: "angle", Value: trace.Number(magnitude(s.Angle).Float())},
			{Name: "visibility", Value: trace.Number(s.Visibility.Float())}, {Name: "peak", Value: trace.Number(s.Peak.Float())},
		}})
	}
}
