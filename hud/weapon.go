package hud

import (
	"cmp"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/content"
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
	Spread            units.Angle
	Sights            float32 // from 0 to 1: how far an optic of its own has taken the crosshair's place
	Grenades, Charges Value[int]
	Throws, Breaches  bool // the hero's kind carries them

	weapons content.Table[engine.Weapon]
}

func (g *Weapon) update(w *engine.World, a *engine.Actor, now units.Time) {
	if a.Weapon == nil {
		*g = Weapon{weapons: w.Scene.Weapons}
		return
	}
	if g.weapons, g.Spread, g.Sights = w.Scene.Weapons, a.Spread(), 0; a.Weapon.View.Model != "" {
		g.Sights = float32(a.Sights.Float())
	}
	g.Grenades.Set(a.Grenades, now)
	g.Charges.Set(a.Charges, now)
	g.Throws, g.Breaches = a.Kind.Grenade != "", a.Kind.Charges > 0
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

// pin shows another weapon, or none, with a full magazine.
func (g *Weapon) pin(id string, at units.Time) {
	g.ID.Set(id, at)
	if w := g.weapons.Get(id); w != nil {
		g.Name, g.Icon, g.Magazine, g.Ammo.Now, g.Reserve = cmp.Or(w.Name, w.ID), w.Icon, w.Magazine, w.Magazine, w.Reserve
	}
}
