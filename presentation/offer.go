package presentation

import (
	"fmt"
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/catalog"
	"github.com/v4preview/v4preview/internal/units"
)

// Offers lists all that can be auditioned in the scene. The first call takes a while.
func (s *Scene) Offers() []catalog.Offer {
	all, in := slices.Concat(s.cueOffers(), s.sounds.Offers(), s.auraOffers()), s.reach()
	for _, id := range s.slowKinds.IDs {
		k := s.slowKinds.Get(id)
		all = append(all, catalog.Offer{Section: "slowmos", ID: id, Facts: []string{fmt.Sprintf("to %gx", k.To), (k.In + k.Hold + k.Out).String()}})
	}
	for i := range all {
		all[i].Used = in.has(all[i].Section, all[i].ID)
	}
	return all
}

func (s *Scene) cueOffers() (all []catalog.Offer) {
	for _, id := range s.source.IDs("cues") {
		c := s.effects.Cue(id)
		o := catalog.Offer{Section: "cues", ID: id, Cooldown: c.Cooldown, Worn: c.Socket != "", Facts: []string{c.Bucket, c.Life.String()}}
		if c.MaxActive > 0 {
			o.Facts = append(o.Facts, fmt.Sprintf("%d at once", c.MaxActive))
		}
		all = append(all, o)
	}
	return all
}

func (s *Scene) auraOffers() (all []catalog.Offer) {
	for _, id := range s.Art.Auras.IDs {
		all = append(all, catalog.Offer{Section: "auras", ID: id, Loops: true, Worn: true, Facts: effectsOf(s.Buffs.Get(id))})
	}
	return all
}

// effectsOf says what a buff, which may be nil, does to an actor.
func effectsOf(b *engine.Buff) (facts []string) {
	say := func(format string, value, neutral units.Milli) {
		if value != neutral {
			facts = append(facts, fmt.Sprintf(format, value.Float()))
		}
	}
	if b != nil {
		say("speed %gx", b.Speed, units.One)
		say("takes %gx", b.DamageTaken, units.One)
		say("deals %gx", b.DamageDealt, units.One)
		say("hurts %g a second", b.Damage, 0)
		say("heals %g a second", b.Heal, 0)
	}
	if facts == nil {
		return []string{"only seen"}
	}
	return facts
}

// Running reports whether a sound, a bark or a cue that was started under a name goes on, and has not been stopped.
func (f Frame) Running(name string) bool {
	return f.now.sound.Running(name) || f.now.effects.Running(name)
}

// Music returns the id of the music that is playing, or "", and its active layers.
func (f Frame) Music() (id string, layers []string) {
	return f.now.sound.Playing(), f.now.sound.ActiveLayers()
}
