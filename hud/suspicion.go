package hud

import (
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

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
	Actor int // an index into Blips, or below 0 for one that a pin made up
	Head  geom.Vec
	Level engine.Meter
	State Value[engine.Awareness]
	Sees  bool
	Shown Tween
}

func suspects(w *engine.World, a, hero *engine.Actor) bool {
	if a.Mind.Suspicion == 0 || a.Mind.Suspect < 0 || a.Action == engine.Held || a.Team == hero.Team {
		return false
	}
	team := w.Actors[a.Mind.Suspect].Team
	return team == hero.Team || team == a.Team // a comrade's body or alarm points to nobody yet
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
	o.Head = geom.Of(a.Head())
	if o.Shown.fade(active, now); active {
		o.Level, o.Sees = a.Mind.Suspicion, a.Mind.Sees
		o.State.Set(a.Mind.State, now)
	}
}

// pinGuards makes up the watchers that are lacking, in a fan before the hero, each less sure than the last.
func (s *Suspicion) pinGuards(n int, hero *Hero) {
	s.Count, s.Shown = n, Tween{To: float32(min(n, 1))}
	s.Watchers = resized(s.Watchers, min(n, maxWatchers), func(i int) Watcher {
		heading := hero.Facing + float32((i+1)/2*(1-i%2*2))*0.39 + 0.2
		return Watcher{Actor: -1 - i, Head: hero.Pos.Along(geom.Direction(heading, 0), 7).Raised(1.65), Shown: Tween{To: 1}, Level: lessSure(s.Level, i)}
	})
}

func (s *Suspicion) pinLevel(level engine.Meter, hero *Hero) {
	s.pinGuards(max(s.Count, 1), hero)
	s.Level = level
	s.Watchers = edited(s.Watchers, func(i int, o *Watcher) { o.Level = lessSure(level, i) })
}

func lessSure(level engine.Meter, i int) engine.Meter {
	return level - level*engine.Meter(i)/maxWatchers
}

func (s *Suspicion) pinState(state engine.Awareness, now units.Time) {
	s.State.Set(state, now)
	s.Watchers = edited(s.Watchers, func(_ int, o *Watcher) { o.State.Set(state, now) })
}
