package engine

import (
	"slices"

	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// World is a scene at one tick. Only Step changes it: everything else, the presentation above all, only reads.
// One goroutine owns a World while it steps; a Clone that is never stepped can be read by any number.
type World struct {
	Scene     *Scene `hash:"-"`
	Tick      units.Tick
	Actors    []Actor // in the scene's order, then those built since
	Lamps     []Lamp  // one for each of the stage's lights
	Doors     []stage.DoorState
	Teams     []Team
	Sites     []Site
	Objective Objective
	Showdown  Showdown

	// Events and Directions are what this tick produced.
	Events     []trace.Entry `hash:"-"`
	Directions []Direction   `hash:"-"`

	progress script.Progress `hash:"-"` // it also counts cosmetic steps
	noises   []noise         `hash:"-"`
	relit    bool            `hash:"-"` // a lamp or a door has changed since the light on actors was measured
	crowd    *crowd          `hash:"-"` // scratch, filled anew each tick
}

// Direction is a step that addresses the presentation.
type Direction struct {
	Step  *script.Step
	After int // how many of the tick's events came before it
}

// NewWorld returns the scene before its first tick: the first Step runs tick 0.
func NewWorld(s *Scene) *World {
	w := &World{Scene: s, Tick: -1, relit: true, Showdown: Showdown{State: ShowdownOff, Since: LongAgo}}
	for i := range s.Roles {
		w.add(&s.Roles[i])
	}
	for _, l := range s.Stage.Lights {
		w.Lamps = append(w.Lamps, Lamp{On: l.On})
	}
	for _, d := range s.Stage.Doors {
		state := stage.DoorState{Open: d.Open, Locked: d.Locked}
		if d.Open {
			state.Swing = units.One
		}
		w.Doors = append(w.Doors, state)
	}
	return w
}

func (w *World) add(r *Role) {
	w.Actors = append(w.Actors, newActor(r, w.Scene))
	if w.Team(r.Team) == nil {
		w.Teams = append(w.Teams, Team{ID: r.Team, Ore: startingOre})
	}
}

// Clone returns an independent copy.
func (w *World) Clone() *World {
	c := *w
	c.Actors, c.Lamps, c.Doors = slices.Clone(w.Actors), slices.Clone(w.Lamps), slices.Clone(w.Doors)
	c.Teams, c.Sites, c.crowd = slices.Clone(w.Teams), slices.Clone(w.Sites), nil
	return &c
}

// Ended reports whether the last tick has run.
func (w *World) Ended() bool { return w.Tick >= w.Scene.End }

// Step runs the next tick: expiries, timed steps, the simulation, then when steps.
func (w *World) Step() {
	w.Tick++
	w.Events, w.Directions = nil, nil
	for i := range w.Actors {
		w.expire(&w.Actors[i])
	}
	w.progress.RunTimed(w.Scene.Script, w.Tick, w.run)

	w.swingDoors()
	w.gather()
	for i := range w.Actors {
		if a := &w.Actors[i]; a.Alive() {
			w.think(a)
			w.obey(a)
			w.carry(a)
			a.recover(w.Tick)
		}
	}
	w.produce()
	w.measureLight()
	w.perceive()
	w.followObjective()
	w.followShowdown()

	w.progress.RunTriggered(w.Scene.Script, w.Tick, &w.Events, w.run)
	if w.relit {
		w.measureLight()
	}
}

func (w *World) run(step *script.Step) {
	if v, ok := step.Action.(verb); ok {
		v.apply(w, step)
	} else {
		w.Directions = append(w.Directions, Direction{step, len(w.Events)})
	}
}

func (w *World) emit(e trace.Entry) {
	e.Tick = w.Tick
	w.Events = append(w.Events, e)
}

// Actor returns the actor with the id, or nil.
func (w *World) Actor(id string) *Actor {
	if i := w.indexOf(id); i >= 0 {
		return &w.Actors[i]
	}
	return nil
}

func (w *World) indexOf(id string) int {
	if i, ok := w.Scene.index[id]; ok {
		return i
	}
	for i := len(w.Scene.Roles); i < len(w.Actors); i++ {
		if w.Actors[i].ID == id {
			return i
		}
	}
	return -1
}

// Player returns the player, else the first actor, else nil.
func (w *World) Player() *Actor {
	if w.Scene.Player < 0 {
		return nil
	}
	return &w.Actors[w.Scene.Player]
}

// Clear reports whether nothing solid lies between two points.
func (w *World) Clear(from, to units.Vec) bool { return w.Scene.Stage.Clear(from, to, w.Doors) }
