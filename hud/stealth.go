package hud

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// LightGauge is the bow-tie: how well lit the hero is.
type LightGauge struct {
	Lux   units.Milli
	State Value[engine.Exposure]
	Wings Tween // glides to Fill
	Pulse Tween // glides to 1 while Pulsing
}

// Exposure returns the state, which is dark while there is no hero.
func (g LightGauge) Exposure() engine.Exposure { return cmp.Or(g.State.Now, engine.Dark) }

// Fill returns how full the wings are: 0.2 when dark, 0.55 when dim and 1 when lit.
func (g LightGauge) Fill() float32 {
	switch g.State.Now {
	case engine.Lit:
		return 1
	case engine.Dim:
		return 0.55
	}
	return 0.2
}

// Pulsing reports whether there is 1 lux or more.
func (g LightGauge) Pulsing() bool { return g.Lux >= units.One }

func (g *LightGauge) update(lux units.Milli, now units.Time) {
	g.Lux = lux
	g.State.Set(engine.ExposureOf(lux), now)
	g.Wings.Set(g.Fill(), now, 0.3)
	g.Pulse.fade(g.Pulsing(), now)
}

// maxWatchers is as many guards as can be told apart on a screen.
const maxWatchers = 16

// Suspicion is what the guards make of the hero's team.
type Suspicion struct {
	Level    engine.Meter            // of the most suspicious guard
	State    Value[engine.Awareness] // of the most roused
	Count    int                     // of guards with any suspicion
	Shown    Tween                   // 1 while Count is above 0
	Watchers []Watcher
}

// Watcher is a guard who suspects something, or has just ceased to.
type Watcher struct {
	Actor int // an index into Blips
	Level engine.Meter
	State Value[engine.Awareness]
	Sees  bool
	Shown Tween
}

func suspects(w *engine.World, a, hero *engine.Actor) bool {
	return a.Mind.Suspicion > 0 && a.Mind.Suspect >= 0 && a.Action != engine.Held && w.Actors[a.Mind.Suspect].Team == hero.Team
}

func (s *Suspicion) update(w *engine.World, hero *engine.Actor, now units.Time) {
	list := rewriting(s.Watchers)
	for _, watcher := range s.Watchers {
		if watcher.update(w, hero, now); watcher.Shown.To > 0 || watcher.Shown.At(now) > 0 {
			list.add(watcher)
		}
	}
	state := engine.Calm
	s.Level, s.Count = 0, 0
	for i := range w.Actors {
		a := &w.Actors[i]
		if !suspects(w, a, hero) {
			continue
		}
		s.Level, s.Count = max(s.Level, a.Mind.Suspicion), s.Count+1
		if state == engine.Calm || a.Mind.State == engine.Alert {
			state = a.Mind.State
		}
		if len(list.items) < maxWatchers && !slices.ContainsFunc(list.items, func(o Watcher) bool { return o.Actor == i }) {
			watcher := Watcher{Actor: i}
			watcher.update(w, hero, now)
			list.add(watcher)
		}
	}
	s.State.Set(state, now)
	s.Shown.fade(s.Count > 0, now)
	s.Watchers = list.done()
}

// update leaves a watcher who has stopped as it last was, to fade.
func (o *Watcher) update(w *engine.World, hero *engine.Actor, now units.Time) {
	a := &w.Actors[o.Actor]
	active := suspects(w, a, hero)
	if o.Shown.fade(active, now); active {
		o.Level, o.Sees = a.Mind.Suspicion, a.Mind.Sees
		o.State.Set(a.Mind.State, now)
	}
}

// Disguise is what the hero passes for.
type Disguise struct {
	Kind  Value[string] // empty for none
	Name  string
	Holds Value[bool] // worn upright, with the weapon down
}

func (d *Disguise) update(w *engine.World, a *engine.Actor, now units.Time) {
	if d.Kind.Set(a.Disguise, now) {
		if d.Name = a.Disguise; a.Disguise != "" {
			d.Name = cmp.Or(w.Scene.Kinds.Get(a.Disguise).Name, a.Disguise)
		}
	}
	d.Holds.Set(a.Passes(), now)
}

// Objective is what the player has been asked to do.
type Objective struct {
	Given    bool
	Text     Value[string]
	Done     Value[bool]
	Pos      geom.Vec
	Distance units.MM // from the hero
}

func (o *Objective) update(w *engine.World, hero *engine.Actor, now units.Time) {
	o.Given, o.Pos = w.Objective.Set, geom.Of(w.Objective.Pos)
	o.Text.Set(w.Objective.Text, now)
	o.Done.Set(w.Objective.Done, now)
	if hero != nil && o.Given {
		o.Distance = w.Objective.Pos.Sub(hero.Pos).Length()
	}
}
