package presentation

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/presentation/internal/art"
	"github.com/v4preview/v4preview/presentation/vfx"
)

// Auras have no state of their own: all that shows is worked out from the buffs that an actor has now. So none can outlast
// its buff, and there is no saved overlay to put back in the wrong order.

// AurasOf yields an actor's auras, oldest first, each with the buff that it shows. Buffs that share an aura show it once.
func (s *Scene) AurasOf(a *engine.Actor) iter.Seq2[*art.Aura, engine.Condition] {
	showing := func(c engine.Condition) *art.Aura { return s.Art.Auras.Get(cmp.Or(c.Buff.Aura, c.Buff.ID)) }
	return func(yield func(*art.Aura, engine.Condition) bool) {
		for i, c := range a.Conditions {
			aura := showing(c)
			if aura != nil && !slices.ContainsFunc(a.Conditions[:i], func(older engine.Condition) bool { return showing(older) == aura }) && !yield(aura, c) {
				return
			}
		}
	}
}

// OverlayOf returns what is in an actor's overlay slot, and the id of its aura or overlay: that of its newest aura with one,
// else what an enemy wears. The look is nil if the slot is empty.
func (f Frame) OverlayOf(a *engine.Actor) (look *art.Sheen, id string) {
	s := f.now.scene
	for aura := range s.AurasOf(a) {
		if aura.Overlay != nil {
			look, id = aura.Overlay, aura.ID
		}
	}
	if look != nil || !s.seemsHostile(a, f.now.world.Player()) {
		return look, id
	}
	rim := s.Art.Overlays.Get(s.Art.Looks.Get(s.Cell.Look).Enemies)
	return &rim.Sheen, rim.ID
}

// seemsHostile reports whether an actor is a living enemy of the player, and not dressed as a friend.
func (s *Scene) seemsHostile(a, player *engine.Actor) bool {
	const neutral = "neutral"
	if !a.Alive() || a.Team == player.Team || a.Team == neutral || a.Kind.Ore > 0 {
		return false
	}
	return !a.Passes() || !strings.EqualFold(s.Kinds.Get(a.Disguise).Team, player.Team)
}

// appendAuras appends the flourishes of this tick's auras.
func (m *moment) appendAuras(worn []vfx.Request) []vfx.Request {
	for i := range m.world.Actors {
		a := &m.world.Actors[i]
		for aura, c := range m.scene.AurasOf(a) {
			if aura.Flourish == "" {
				continue
			}
			socket := cmp.Or(vfx.Socket(aura.Socket), m.scene.effects.Cue(aura.Flourish).Socket, "chest")
			worn = append(worn, vfx.Request{
				ID: aura.Flourish, Actor: a.ID, Name: a.ID + ".aura." + aura.ID, Anchor: vfx.Anchor{Actor: i, Socket: socket},
				Seed: seed.Seed(m.scene.Seed).Named(a.ID).Named(aura.ID).With(int(c.Since)),
			})
		}
	}
	return worn
}
