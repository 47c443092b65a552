package engine

import (
	"fmt"

	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// spawnCost is what a Horde's owed must come to for each spawn.
const spawnCost = int64(units.One) * units.TicksPerSecond

func (w *World) openHorde() {
	if w.Scene.Variant != nil {
		w.Horde = Horde{Phase: Breather, Wave: 1, Until: w.Scene.Horde.Begins.Ticks(), Integrity: units.One}
	}
}

// besiege runs a tick of the horde.
func (w *World) besiege() {
	h, p := &w.Horde, w.Scene.Horde
	if h.Phase == "" {
		return
	}
	if w.tendRecruits(); h.Phase == Won || h.Phase == Lost {
		return
	}
	if why := w.defeat(); why != "" {
		w.settle(Lost, why)
		return
	}
	if h.Phase == Breather {
		if h.Muster = p.muster(h.Wave, w.hordePressure(), w.Scene.Variant); w.Tick < h.Until {
			return
		}
		w.startWave()
	}
	switch {
	case h.Until > 0 && w.Tick >= h.Until:
		h.dismissed, h.dismissedAt = h.Wave, w.Tick
		w.clearWave(fmt.Sprintf("its %s are up, and %d withdraw", p.Lasts, h.Living))
	case h.Remaining() == 0:
		w.clearWave(fmt.Sprintf("all %d fell in %s", h.Muster.Count, (w.Tick - h.Since).Time()))
	default:
		w.spawnDue()
	}
}

// hordePressure returns the factor for pressure, before it is clamped.
func (w *World) hordePressure() units.Milli {
	if w.acting() != nil {
		return w.SpawnPressure()
	}
	return w.Scene.Horde.Pressure
}

func (w *World) startWave() {
	h := &w.Horde
	if h.Phase, h.Since, h.Until, h.owed = Onset, w.Tick, 0, spawnCost; w.Scene.Horde.Lasts > 0 {
		h.Until = w.Tick + w.Scene.Horde.Lasts.Ticks()
	}
	w.reportWave("started", h.Muster.String())
}

// spawnDue brings in as many as the rate has paid for. The cap holds them back, and does not make them bunch.
func (w *World) spawnDue() {
	h := &w.Horde
	for h.owed >= spawnCost && h.Spawned < h.Muster.Count {
		if h.Living >= w.Scene.Horde.Cap || !w.recruit() {
			h.owed = spawnCost
			return
		}
		h.owed -= spawnCost
	}
	h.owed += int64(h.Muster.Rate())
}

func (w *World) clearWave(why string) {
	h, p := &w.Horde, w.Scene.Horde
	w.reportWave("cleared", why)
	if h.Living, h.LivingElites, h.Intruders, h.Spawned = 0, 0, 0, h.Muster.Count; h.Wave == p.Waves {
		w.settle(Won, fmt.Sprintf("wave %d was the last", h.Wave))
		return
	}
	h.Phase, h.Since, h.Until, h.Wave, h.Spawned = Breather, w.Tick, w.Tick+p.Breather.Ticks(), h.Wave+1, 0
	h.Muster = p.muster(h.Wave, w.hordePressure(), w.Scene.Variant)
	for i := range w.Actors {
		if a := &w.Actors[i]; a.Alive() && a.Team == w.Player().Team {
			a.restock()
		}
	}
}

// restock gives an actor back the spare rounds and grenades that it started with.
func (a *Actor) restock() {
	if a.Weapon != nil {
		a.Reserve = max(a.Reserve, a.Weapon.Reserve)
	}
	if a.Kind.Grenade != "" {
		a.Grenades = max(a.Grenades, a.Kind.Grenades)
	}
}

func (w *World) reportWave(result, why string) {
	h := &w.Horde
	w.emit(trace.Entry{Event: "wave", Result: result, Why: why, Source: w.Scene.Horde.Where("rate"), At: w.Player().Pos, Extra: []trace.Field{
		{Name: "wave", Value: trace.Int(h.Wave)}, {Name: "rate", Value: trace.Number(h.Muster.Rate().Float())}, {Name: "enemies", Value: trace.Int(h.Muster.Count)},
		{Name: "elites", Value: trace.Int(h.Muster.Elites)}, {Name: "raiders", Value: trace.Int(h.Muster.Raiders)},
	}})
}

// settle ends the horde.
func (w *World) settle(outcome HordePhase, why string) {
	h := &w.Horde
	h.Phase, h.Since, h.Until = outcome, w.Tick, 0
	w.emit(trace.Entry{
		Event: "horde", Result: string(outcome), Why: why, Source: w.Scene.Horde.Where(""), At: w.Player().Pos,
		Extra: []trace.Field{{Name: "wave", Value: trace.Int(h.Wave)}},
	})
}

// Defended returns the actor that is the horde's objective, or nil.
func (w *World) Defended() *Actor {
	if p := w.Scene.Horde; p != nil && p.Objective != nil && p.Objective.Actor != "" {
		return w.Actor(p.Objective.Actor)
	}
	return nil
}

// defeat brings the objective's integrity up to date, and says why the horde has won; or "".
func (w *World) defeat() (why string) {
	h, v, player, defended := &w.Horde, w.Scene.Variant, w.Player(), w.Defended()
	left, whole := int64(0), int64(v.Endures.Ticks())
	if h.strain += units.Tick(h.Intruders); defended != nil {
		left, whole = int64(defended.Health), int64(defended.Kind.Health)
	} else {
		left = max(whole-int64(h.strain), 0)
	}
	switch h.Integrity = units.Milli((left*int64(units.One) + whole - 1) / whole); {
	case defended != nil && left == 0:
		return defended.ID + ", the objective, is dead"
	case !player.Alive() && player.Lives == 0:
		return player.ID + " is dead"
	case left > 0:
		return ""
	case v.Evade:
		return fmt.Sprintf("alert searchers have watched %s for %s between them", player.ID, v.Endures)
	}
	return fmt.Sprintf("intruders have stood in the objective for %s between them", v.Endures)
}
