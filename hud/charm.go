package hud

import (
	"cmp"
	"math"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
)

// Charm is one of the hero's charm slots.
type Charm struct {
	Name, Icon string
	Color      units.Color
	Cost       int
	Wait       float32     // the seconds of cooldown left
	Charge     float32     // from 0, just cast, to 1
	Ready      Value[bool] // charged, and there is will enough
}

func (m *Model) updateCharms(w *engine.World, a *engine.Actor, now units.Time) {
	list := rewriting(m.Charms)
	for slot, id := range a.Kind.Slots() {
		charm, c := w.Scene.Charms.Get(id), list.previous()
		c.Name, c.Icon, c.Color, c.Cost = cmp.Or(charm.Name, id), charm.Icon, charm.Color, charm.Will
		wait := max(a.CharmReady[slot]-w.Tick, 0)
		c.Wait, c.Charge = float32(wait.Time().Seconds()), 1-progress(wait, 0, charm.Cooldown.TicksUp())
		c.Ready.Set(wait == 0 && a.Will.Points() >= float64(charm.Will), now)
		list.add(c)
	}
	m.Charms = list.done()
}

func charmBindings() []binding {
	const longestWait = 3600
	first := func(m *Model) Charm { return last(m.Charms[:min(len(m.Charms), 1)]) }
	// each pins something of every charm, of which it makes one up if there is none.
	each := func(m *Model, edit func(int, *Charm)) {
		m.Charms = edited(resized(m.Charms, max(len(m.Charms), 1), spareCharm), edit)
	}
	return []binding{
		whole("charms", "Charms that the player holds.", engine.MaxCharms, func(m *Model) int { return len(m.Charms) },
			func(m *Model, n int, _ units.Time) { m.Charms = resized(m.Charms, n, spareCharm) }),
		whole("charms.ready", "Those that are charged, and that there is will for.", engine.MaxCharms,
			func(m *Model) int { return count(m.Charms, func(c Charm) bool { return c.Ready.Now }) },
			func(m *Model, n int, at units.Time) {
				m.Charms = edited(resized(m.Charms, max(len(m.Charms), n), spareCharm), func(i int, c *Charm) {
					if c.Ready.Set(i < n, at); i < n {
						c.Wait, c.Charge = 0, 1
					}
				})
			}),
		text("charms.name", "The first one's name; a pin names them all.", func(m *Model) string { return first(m).Name },
			func(m *Model, name string, _ units.Time) { each(m, func(_ int, c *Charm) { c.Name = name }) }),
		number("charms.wait", "The seconds of cooldown left on the first.", longestWait, func(m *Model) float64 { return math.Round(float64(first(m).Wait)*1000) / 1000 },
			func(m *Model, seconds float64, at units.Time) {
				each(m, func(i int, c *Charm) {
					if i == 0 {
						c.Wait, c.Charge = float32(seconds), float32(10/(10+seconds))
						c.Ready.Set(c.Ready.Now && seconds == 0, at)
					}
				})
			}),
	}
}

// spareCharm is a slot that a pin makes up.
func spareCharm(slot int) Charm {
	icon, n := [engine.MaxCharms]string{"flame", "wave", "leaf", "bolt"}[slot], float32(slot)
	return Charm{Name: "Charm", Icon: icon, Color: units.Color{R: 1 - n/6, G: 0.7, B: 0.25 + n/4, A: 1}, Cost: 25 * (slot + 1), Charge: 1, Ready: Value[bool]{Now: true}}
}
