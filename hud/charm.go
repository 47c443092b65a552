package hud

import (
	"cmp"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
)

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
