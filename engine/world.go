package engine

import (
	"slices"
	"strconv"
	"strings"

	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// World is a scene at one tick. Only Step changes it: everything else, the presentation above all, only reads.
// One goroutine owns a World while it steps; a Clone that is never stepped can be read by any number.
type World struct {
	Scene      *Scene `hash:"-"`
	Tick       units.Tick
	Actors     []Actor // in the scene's order, then those built since
	Lamps      []Lamp  // one for each of the stage's lights
	Doors      []stage.DoorState
	Teams      []Team
	Sites      []Site
	Objective  Objective
	Flights    []Flight // oldest first
	Hands      Hands
	Assistance Assistance
	Climate    Climate
	Sky        Climate  `hash:"-"` // what is seen and heard: the Climate, unless a cosmetic trigger has since changed it
	Playback   Playback `hash:"-"` // its triggers count by what they do
	gunAffairs
	watchAffairs
	squadAffairs
	armyAffairs
	platformAffairs
	marksmanAffairs
	drillAffairs
	directorAffairs
	hordeAffairs

	// Events, Directions and Runs are what this tick produced.
	Events     []trace.Entry `hash:"-"`
	Directions []Direction   `hash:"-"`
	Runs       []script.Run  `hash:"-"`

	launches int
	progress script.Progress `hash:"-"` // it also counts cosmetic steps
	noises   []Noise         `hash:"-"`
	relit    bool            `hash:"-"` // a lamp or a door has changed since the light on actors was measured
	crowd    *crowd          `hash:"-"` // scratch, filled anew each tick
	discs    []disc          `hash:"-"` // likewise
}

// Direction is a step that addresses the presentation.
type Direction struct {
	Step  *script.Step
	After int // how many of the tick's events came before it
}

// NewWorld returns the scene before its first tick: the first Step runs tick 0.
func NewWorld(s *Scene) *World {
	w := &World{Scene: s, Tick: -1, relit: true, Sky: Climate{From: LongAgo}}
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
	for _, f := range s.rules.families {
		if f.open != nil {
			f.open(w)
		}
	}
	return w
}

func (w *World) add(r *Role) {
	w.Actors = append(w.Actors, newActor(r, w.Scene))
	w.enrolTeam(r.Team)
}

func (w *World) enrolTeam(id string) {
	if w.Team(id) == nil {
		w.Teams = append(w.Teams, Team{ID: id, Ore: startingOre})
	}
}

// Clone returns an independent copy.
func (w *World) Clone() *World {
	c := *w
	c.Actors, c.Lamps, c.Doors = slices.Clone(w.Actors), slices.Clone(w.Lamps), slices.Clone(w.Doors)
	c.Teams, c.Sites, c.Flights = slices.Clone(w.Teams), slices.Clone(w.Sites), slices.Clone(w.Flights)
	c.crowd, c.discs = nil, nil
	return &c
}

// Ended reports whether the last tick has run.
func (w *World) Ended() bool { return w.Tick >= w.Scene.End }

// Step runs the next tick with nobody at the controls, and the assists as they are.
func (w *World) Step() { w.StepWith(Input{Assists: w.Assistance.Asked}) }

// StepWith runs the next tick: expiries, the cinematic's playhead, timed steps, live steps, the player's input, the simulation, then when steps.
func (w *World) StepWith(in Input) {
	w.Tick++
	w.Events, w.Directions, w.Runs = nil, nil, nil
	w.grant(in.Assists)
	w.receive(w.heeded(in))
	w.Climate.settle(w.Tick)
	for i := range w.Actors {
		a := &w.Actors[i]
		w.expireBuffs(a)
		w.expire(a)
		a.aiming = false
	}
	w.rollPlayhead()
	w.progress.RunTimed(w.Scene.Script, w.Tick, w.run)
	for _, step := range in.Steps {
		w.run(step)
	}
	w.transport(in.Cinematic, yamldoc.Pos{})

	w.swingDoors()
	w.gather()
	w.handle()
	for i := range w.Actors {
		if a := &w.Actors[i]; a.Alive() {
			w.live(a)
		}
	}
	for _, f := range w.Scene.rules.families {
		if f.tick != nil {
			f.tick(w)
		}
	}
	w.measureLight()
	w.perceive()
	w.followObjective()

	w.progress.RunTriggered(w.Scene.Script, w.Tick, &w.Events, w.run)
	if w.relit {
		w.measureLight()
	}
	for _, f := range w.Scene.rules.families {
		if f.close != nil {
			f.close(w)
		}
	}
}

// live runs one living actor's tick.
func (w *World) live(a *Actor) {
	steered := w.steered(a)
	if !steered && !w.offer(a, w.Scene.rules.thinks) {
		w.think(a)
	}
	if a.moving = false; !w.offer(a, w.Scene.rules.drives) {
		if w.obey(a); steered {
			w.steer(a)
		}
	}
	w.carry(a)
	a.recover(w.Tick)
}

func (w *World) run(step *script.Step) {
	w.Runs = append(w.Runs, script.Run{Step: step, Cause: w.progress.Cause()})
	if stop, ok := step.Action.(script.Stopper); ok {
		w.stopPlayback(stop.Stops(), step.Source())
	}
	v, ok := step.Action.(verb)
	if !ok {
		w.Directions = append(w.Directions, Direction{step, len(w.Events)})
		return
	}
	if s, ok := v.(interface{ doer() string }); ok && w.Hands.Mode != "" {
		if a := w.Actor(s.doer()); a != nil && w.Controlled(a) {
			name, _ := v.Verb()
			w.refuse(a, name, step.Source(), "the player has the controls")
			return
		}
	}
	v.apply(w, step)
}

func (w *World) emit(e trace.Entry) {
	e.Tick = w.Tick
	if w.Events = append(w.Events, e); w.Opening != nil {
		w.followBuildOrder(e)
	}
}

// Actor returns the actor with the id, or nil.
func (w *World) Actor(id string) *Actor {
	if i := w.IndexOf(id); i >= 0 {
		return &w.Actors[i]
	}
	return nil
}

// IndexOf returns the place in Actors of the one with the id, or -1.
func (w *World) IndexOf(id string) int {
	if i, ok := w.Scene.index[id]; ok {
		return i
	}
	if mark := strings.LastIndexByte(id, '#'); mark >= 0 { // those added since are numbered by their places
		if n, err := strconv.Atoi(id[mark+1:]); err == nil && n > 0 && n <= len(w.Actors) && w.Actors[n-1].ID == id {
			return n - 1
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
