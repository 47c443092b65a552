// Package rigs places the cameras of the theatre. A show keeps only the Marks, and a camera is worked out from those
// when it is wanted, so any rig can be turned on any track at any moment without running the show again.
package rigs

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/cinema"
)

// mark is something to film, smoothed. Each lag has two stages, so that moves both start and end gently.
type mark struct {
	near, far [2]geom.Vec // its feet: closely, and lazily
	heading   [2]float32
	cuts      uint16 // counts its jumps
}

// The shares of the way that a stage moves in a tick, for lags of about 0.15 s, 1.3 s and 0.9 s.
const nearShare, farShare, turnShare = 0.2, 0.025, 0.036

// follow moves a tick toward a place, or jumps to one that is further than some metres from where it was.
func (m *mark) follow(feet geom.Vec, heading, jump float32) {
	if off := feet.Sub(m.near[0]); m.cuts == 0 || off.Dot(off) > jump*jump {
		*m = mark{[2]geom.Vec{feet, feet}, [2]geom.Vec{feet, feet}, [2]float32{heading, heading}, max(m.cuts+1, 1)}
		return
	}
	m.near[0], m.far[0] = m.near[0].Mix(feet, nearShare), m.far[0].Mix(feet, farShare)
	m.near[1], m.far[1] = m.near[1].Mix(m.near[0], nearShare), m.far[1].Mix(m.far[0], farShare)
	m.heading[0] += geom.Turn(m.heading[0], heading) * turnShare
	m.heading[1] = geom.Mix(m.heading[1], m.heading[0], turnShare)
}

// subject is a mark between two ticks.
type subject struct {
	near, far geom.Vec
	heading   float32
}

func (m *mark) toward(next *mark, t float32) subject {
	if m.cuts != next.cuts {
		next = m
	}
	return subject{m.near[1].Mix(next.near[1], t), m.far[1].Mix(next.far[1], t), geom.Mix(m.heading[1], next.heading[1], t)}
}

// Marks is all that the rigs remember. A copy is a checkpoint.
type Marks struct {
	tracks       []mark // replaced, never written to
	action, goal mark
	target       int // the actor that is the goal, or -1
}

// Step follows a tick. tracks are indices of actors, and game is the camera of ordinary play.
func (m *Marks) Step(w *engine.World, tracks []int, game cinema.Camera) {
	marks := make([]mark, len(tracks))
	copy(marks, m.tracks)
	for i, index := range tracks {
		a := &w.Actors[index]
		marks[i].follow(geom.Of(a.Pos), float32(a.Facing.Radians()), 5)
	}
	action, facing := game.Focus.Raised(-1), float32(0)
	if game.Subject >= 0 && geom.Of(w.Actors[game.Subject].Pos).Sub(action).Ground() < 0.5 {
		action, facing = geom.Of(w.Actors[game.Subject].Pos), float32(w.Actors[game.Subject].Facing.Radians())
	} else if !w.Scene.Stage.Side {
		action.Z = float32(w.Scene.Stage.Under(action.World()).Top.Float())
	}
	m.action.follow(action, facing, 14)

	goal, heading := action, m.goal.heading[0]
	if m.target = m.quarry(w, tracks, action.World()); m.target >= 0 {
		goal = geom.Of(w.Actors[m.target].Pos)
	} else if w.Objective.Set {
		goal = geom.Of(w.Objective.Pos)
	}
	if way := goal.Sub(action); way.Ground() > 5 || m.goal.cuts == 0 { // any nearer, and it would swing round as they pass
		heading = way.Heading()
	}
	m.goal.follow(goal, heading, 5)
	m.tracks = marks
}

// quarry returns who stands for the objective while there is none: a boss, or else the enemy nearest to the action.
// It keeps to one until that dies.
func (m *Marks) quarry(w *engine.World, tracks []int, action units.Vec) int {
	if w.Objective.Set || w.Player() == nil {
		return -1
	}
	if m.goal.cuts > 0 && m.target >= 0 {
		if a := &w.Actors[m.target]; a.Alive() || w.Tick-a.DiedAt < 2*units.TicksPerSecond {
			return m.target
		}
	}
	best, least := -1, units.MM(0)
	for _, i := range tracks {
		a := &w.Actors[i]
		if !a.Alive() || a.Team == w.Player().Team {
			continue
		}
		if a.Boss {
			return i
		}
		if gap := a.Pos.Sub(action).Length(); best < 0 || gap < least {
			best, least = i, gap
		}
	}
	return best
}
