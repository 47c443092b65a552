package hud

import (
	"cmp"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
)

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
