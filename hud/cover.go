package hud

import (
	"cmp"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
)

// What guards make of a disguise.
const (
	Overlooked = "overlooked"
	Doubted    = "doubted" // one sees through it, and is not yet certain
	Blown      = "blown"   // one is certain
)

// Disguise is what the hero passes for.
type Disguise struct {
	Kind  Value[string] // empty for none
	Name  string
	Holds Value[bool]   // worn upright, with the weapon down and the hands free
	Seen  Value[string] // Overlooked, Doubted or Blown
	Laden bool          // the hero carries a body
}

func (d *Disguise) update(w *engine.World, hero *engine.Actor, now units.Time) {
	name, seen := "", Overlooked
	if hero.Disguise != "" {
		name = cmp.Or(w.Scene.Kinds.Get(hero.Disguise).Name, hero.Disguise)
		for i := range w.Actors {
			if m := &w.Actors[i].Mind; m.Sees && &w.Actors[m.Suspect] == hero && seen != Blown {
				if seen = Doubted; m.State == engine.Alert {
					seen = Blown
				}
			}
		}
	}
	d.wear(hero.Disguise, name, now)
	d.Holds.Set(hero.Passes(), now)
	d.Seen.Set(seen, now)
	d.Laden = hero.Laden
}

func (d *Disguise) wear(kind, name string, now units.Time) {
	d.Kind.Set(kind, now)
	d.Name = name
}

// Noise is how far the hero can be heard.
type Noise struct {
	Radius units.MM
	Shown  Tween // glides to Radius, in metres
}

func (n *Noise) update(w *engine.World, hero *engine.Actor, now units.Time) {
	const lasts = 42 // ticks: longer than a slow step
	var radius units.MM
	if w.Tick-hero.NoiseAt < lasts && !hero.Passes() {
		radius = hero.Noise
	}
	for _, r := range w.Ripples { // a softer noise does not hide a louder one just before it; a lamp's is not the hero's place
		if w.Tick-r.Since < lasts && &w.Actors[r.Maker] == hero && r.At.Sub(hero.Pos).Within(4*units.Metre) {
			radius = max(radius, r.Radius)
		}
	}
	n.show(radius, now)
}

func (n *Noise) show(radius units.MM, now units.Time) {
	n.Radius = radius
	n.Shown.Set(float32(radius.Float()), now, 0.35)
}

// Alarm is the state of the stage's alarm.
type Alarm struct {
	On      Value[bool]
	Seconds int     // until it runs out, rounded up
	Left    float32 // the share of its length that that is
}

func (a *Alarm) update(w *engine.World, now units.Time) {
	a.On.Set(w.Alarm.On, now)
	if a.Seconds, a.Left = 0, 0; w.Alarm.On {
		left := w.Alarm.Until - w.Tick
		a.Seconds, a.Left = int((left+units.TicksPerSecond-1)/units.TicksPerSecond), progress(left, 0, w.Alarm.Length)
	}
}
