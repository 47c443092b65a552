package engine

import (
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// besieging is a horde: waves of enemies that come through gates at a worked rate, and those who stand against them.
func besieging() family {
	return family{
		verbs: []script.Action{&repelVerb{}},
		events: []trace.Spec{
			event("wave", "A wave of the horde began or was cleared. It brings so many enemies at rate a second, elites and raiders among them.",
				wordField("result", "started", "cleared"), numberField("wave"), numberField("rate"), numberField("enemies"), numberField("elites"), numberField("raiders"), trace.FieldSpec{Name: "why"}),
			event("spawned", "One of the horde, of the kind in id, came through a gate. A raider goes for the objective.",
				actorField(), refField("id", "kinds"), wordField("result", "regular", "elite"), numberField("wave"), trace.FieldSpec{Name: "raider", Type: trace.BoolType}),
			event("horde", "The player outlasted the horde, or lost to it.", wordField("result", "won", "lost"), numberField("wave"), trace.FieldSpec{Name: "why"}),
		},
		load: loadHorde,
		open: (*World).openHorde,
		tick: func(w *World) {
			w.besiege()
			w.repel()
		},
		ward:   func(w *World, b *blow) { b.turned = w.Scene.Evading() && b.cause != causeFall },
		landed: (*World).countKill,
	}
}

// HordePhase is how far a horde has got. The zero HordePhase is that of a scene with none.
type HordePhase string

// The phases.
const (
	Breather HordePhase = "breather" // before a wave, the first included
	Onset    HordePhase = "wave"
	Won      HordePhase = "won"
	Lost     HordePhase = "lost"
)

// Horde is the state of a scene's horde.
type Horde struct {
	Phase        HordePhase
	Since, Until units.Tick // of the phase; Until is 0 if time does not end it
	Wave         int        // from 1; in a breather, the one to come
	Muster       Muster     // what that wave brings
	Spawned      int        // of those, so far
	Living       int        // but for any that are withdrawing
	LivingElites int
	Kills        int
	Intruders    int         // who are wearing the objective down
	Integrity    units.Milli // what is left of the objective, or of the player's cover

	owed        int64      // toward the next spawn, in thousandths of one for a tick
	strain      units.Tick // the intruders' ticks, added up
	dismissed   int        // the last wave that ran out of time
	dismissedAt units.Tick
}

// Remaining returns how many of the wave are alive or still to come.
func (h *Horde) Remaining() int {
	if h.Phase == Won {
		return 0
	}
	return h.Living + h.Muster.Count - h.Spawned
}

// RemainingElites returns how many of those are elites.
func (h *Horde) RemainingElites() int {
	return h.LivingElites + h.Muster.Elites - among(h.Spawned, h.Muster.Elites, h.Muster.Count)
}

// Cleared returns how many waves are behind the player.
func (h *Horde) Cleared() int {
	if h.Phase == Won {
		return h.Wave
	}
	return max(h.Wave-1, 0)
}

// Recruit is what one of a horde is. The zero Recruit is anybody else.
type Recruit struct {
	Wave   int
	Elite  bool
	Raider bool // it goes for the objective
}

// hordeAffairs is its part of a World. Slices are replaced, never written to.
type hordeAffairs struct {
	Horde     Horde
	defenders []defender
}

// hordeContent is its part of a Scene.
type hordeContent struct {
	Hordes  content.Table[HordeVariant]
	Variant *HordeVariant // of its horde; nil if it has none
}

// hordeHeader is its part of a Header.
type hordeHeader struct {
	Horde *HordePlan `key:"horde" help:"Sends waves of enemies at the player."`
}

// Evading reports whether the scene has a horde that can only be hidden from.
func (s *Scene) Evading() bool { return s.Variant != nil && s.Variant.Evade }
