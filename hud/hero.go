package hud

import (
	"cmp"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// Hero is the actor that the HUD follows: the player, else the first actor.
type Hero struct {
	Present                bool
	Name                   string
	Pos                    geom.Vec
	Facing                 float32 // radians
	Stance                 engine.Stance
	Health                 Bar
	Stamina, Will, Posture engine.Meter
	Lives                  Value[int]
	Hurt, Struck           Moment  // when it last took a hit, and landed one
	HurtFrom               float32 // the heading, in radians, toward whoever hurt it
	Noise                  Tween   // how far its last noise carried, in metres, dying away
}

func (h *Hero) update(w *engine.World, a *engine.Actor, now units.Time) {
	h.Present, h.Name, h.Stance = true, a.Name, a.Stance
	h.Pos, h.Facing = geom.Of(a.Pos), float32(a.Facing.Radians())
	h.Health.set(a.Health, a.Kind.Health, now)
	h.Stamina, h.Will, h.Posture = a.Stamina, a.Will, a.Posture
	h.Lives.Set(a.Lives, now)
	if a.HitAt == w.Tick {
		h.Hurt, h.HurtFrom = momentAt(now), float32((a.Blow + units.HalfTurn).Wrapped().Radians())
	}
	if metres := float32(a.Noise.Float()); a.NoiseAt == w.Tick && metres > h.Noise.At(now) {
		h.Noise = Tween{From: metres, Begins: momentAt(now + 300*units.Millisecond), Seconds: 1.5}
	}
	for i := range w.Events {
		if e := &w.Events[i]; e.Event == "hit" && e.Actor == a.ID {
			h.Struck = momentAt(now)
		}
	}
}

// Weapon is what the hero carries.
type Weapon struct {
	ID                Value[string] // empty if it is unarmed
	Name, Icon        string
	Ammo              Value[int]
	Magazine, Reserve int
	Reloading         bool
	Reload            float32 // from 0 to 1, while Reloading
	Raised            Tween   // 1 while it is aimed or reloaded
	Fired             Moment
}

func (g *Weapon) update(w *engine.World, a *engine.Actor, now units.Time) {
	if a.Weapon == nil {
		*g = Weapon{}
		return
	}
	g.ID.Set(a.Weapon.ID, now)
	g.Ammo.Set(a.Ammo, now)
	g.Name, g.Icon = cmp.Or(a.Weapon.Name, a.Weapon.ID), a.Weapon.Icon
	g.Magazine, g.Reserve = a.Weapon.Magazine, a.Reserve
	if g.Reloading, g.Reload = a.Action == engine.Reloading && a.Alive(), 0; g.Reloading {
		g.Reload = progress(w.Tick, a.ActionFrom, a.ActionTo)
	}
	g.Raised.fade(a.Raise > 0 || g.Reloading, now)
	if a.FiredAt == w.Tick {
		g.Fired = momentAt(now)
	}
}

// Charm is one of the hero's charm slots.
type Charm struct {
	Name, Icon string
	Cost       int
	Wait       float32     // the seconds of cooldown left
	Charge     float32     // from 0, just cast, to 1
	Ready      Value[bool] // charged, and there is will enough
}

func (m *Model) updateCharms(w *engine.World, a *engine.Actor, now units.Time) {
	list := rewriting(m.Charms)
	for slot, id := range a.Kind.Slots() {
		charm, c := w.Scene.Charms.Get(id), list.previous()
		c.Name, c.Icon, c.Cost = cmp.Or(charm.Name, id), charm.Icon, charm.Will
		wait := max(a.CharmReady[slot]-w.Tick, 0)
		c.Wait, c.Charge = float32(wait.Time().Seconds()), 1-progress(wait, 0, charm.Cooldown.TicksUp())
		c.Ready.Set(wait == 0 && a.Will.Points() >= float64(charm.Will), now)
		list.add(c)
	}
	m.Charms = list.done()
}
