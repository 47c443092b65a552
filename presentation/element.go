package presentation

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/vfx"
)

// element is an entry of the elements section: how an on-hit status looks. Its id is that of the status.
type element struct {
	content.Entry
	Cue      string      `key:"cue,required" ref:"cues" help:"What plays on a weapon that grants the status. It repeats for as long as that is equipped."`
	SmallCue string      `key:"small_cue,removable" ref:"cues" help:"What plays instead on a weapon whose fx_weapon is under 0.7 m, as on most guns, and on any that is seen from its holder's eyes."`
	Socket   vfx.Socket  `key:"socket" oneof:"feet|hips|chest|head|overhead|hand|off_hand|muzzle|fx_weapon" default:"fx_weapon" help:"Where it plays. For the off hand, fx_weapon, muzzle and hand are that hand's."`
	Overlay  string      `key:"overlay,removable" ref:"overlays" help:"The look of its blade or barrel, unless a higher element that shows has one."`
	Priority int         `key:"priority" range:"-1000..1000" help:"Of a weapon's statuses, the highest show. Of two alike, the earlier in its on_hit wins."`
	Burst    string      `key:"burst,removable" ref:"cues" help:"What each hit that carries the status asks the gate for, on the victim."`
	Color    units.Color `key:"color" default:"#ffffff" help:"The colour of its damage numbers."`
}

// elementContent is the weapon effects of a Scene.
type elementContent struct {
	content.Table[element]
	ranked map[*engine.Weapon][]*element // those of its statuses that have one, highest first
	inks   []hud.Ink
}

func (s *Scene) loadElements(src *content.Source) {
	c := &s.elements
	c.Table, c.ranked = content.Section[element](src, "elements"), map[*engine.Weapon][]*element{}
	for _, id := range s.Weapons.IDs {
		if w := s.Weapons.Get(id); len(w.OnHit) > 0 {
			c.ranked[w] = c.rank(w.OnHit)
		}
	}
	for _, e := range c.rank(c.IDs) {
		c.inks = append(c.inks, hud.Ink{Element: e.ID, Color: e.Color})
	}
}

// rank returns the elements of some statuses, highest first.
func (c *elementContent) rank(statuses []string) (all []*element) {
	for _, id := range statuses {
		if e := c.Get(id); e != nil {
			all = append(all, e)
		}
	}
	slices.SortStableFunc(all, func(a, b *element) int { return cmp.Compare(b.Priority, a.Priority) })
	return all
}

// topOf returns the elements that show on a weapon, highest first.
func (s *Scene) topOf(w *engine.Weapon) []*element {
	all := s.elements.ranked[w]
	return all[:min(len(all), s.Settings.WeaponEffects)]
}

// smallWeapon is the length of fx_weapon, in metres, under which an element's small cue plays.
const smallWeapon = 0.7

// small reports whether a full-sized cue would swamp a fitting's weapon, or fill its holder's view.
func (m *moment) small(f *fitting) bool {
	figure := m.cast().Figure(&m.world.Actors[f.actor])
	span := figure.Span
	if !figure.Mechanical {
		span = m.scene.Art.Models.Get(f.weapon.Model).Span
	}
	from, to := span.In(geom.Identity().Scaled(figure.Scale))
	camera := m.camera()
	return to.Sub(from).Length() < smallWeapon || (camera.Eyes && camera.Subject == f.actor)
}

// socketIn returns where it plays for a weapon in a slot.
func (e *element) socketIn(h engine.Hand) vfx.Socket {
	switch {
	case h == engine.MainHand:
	case e.Socket == weaponSocket:
		return offWeaponSocket
	case e.Socket == "muzzle":
		return offMuzzleSocket
	case e.Socket == "hand":
		return "off_hand"
	}
	return e.Socket
}

// burstElements asks for the burst of each status that reached a victim in this tick, unless that would give it away.
func (m *moment) burstElements() {
	for i := range m.world.Events {
		hit := &m.world.Events[i]
		if hit.Event != "afflicted" || hit.Result == "resisted" || m.world.Actor(hit.Target).Unseen {
			continue
		}
		if e := m.scene.elements.Get(hit.ID); e != nil && e.Burst != "" {
			m.spawn(vfx.Request{
				ID: e.Burst, Actor: hit.Target, Place: vfx.Place{Pos: hit.At, Aim: hit.Toward.Sub(hit.At)},
				Anchor: m.anchorOf(e.Burst, hit.Target, ""), Source: e.Where("burst"),
			})
		}
	}
}

// elementValues declares what shows on the weapons of the actor at an index.
func elementValues(id string, index int) (values []value) {
	for _, h := range engine.Slots() {
		name := "actor." + id + "." + h.String()
		elements := func(f Frame) trace.Value {
			var ids []string
			for _, e := range f.now.elementsOn(index, h) {
				ids = append(ids, e.ID)
			}
			return trace.Set(ids...)
		}
		overlay := func(f Frame) string { return f.WeaponOverlay(index, h) }
		values = append(values,
			value{trace.Reading[Frame]{Name: name + ".elements", Ref: "elements", Help: "The elements that show on that weapon, in any order.", Read: elements}, trace.SetType},
			idValue(name+".overlay", "overlays", "The overlay on that weapon, or none.", overlay))
	}
	return values
}

// WeaponOverlay returns the id of the overlay on a weapon of the actor at an index, or "": that of the highest element
// that shows there and has one.
func (f Frame) WeaponOverlay(actor int, h engine.Hand) string {
	for _, e := range f.now.elementsOn(actor, h) {
		if e.Overlay != "" {
			return e.Overlay
		}
	}
	return ""
}
