package presentation

import (
	"cmp"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// hordeHUDs names the additions to the HUD that the scene needs for it.
func (s *Scene) hordeHUDs() []string {
	if s.Variant == nil {
		return nil
	}
	ids := []string{"horde"}
	if len(s.directorHUDs()) > 0 {
		ids = append(ids, "horde-director")
	}
	if !s.Horde.Readout {
		ids = append(ids, "horde-plain")
	}
	return ids
}

// hordeValues are all 0 in a scene with no horde.
func hordeValues() []value {
	count := func(name, help string, read func(*engine.Horde) int) value {
		return numberValue("horde."+name, help, func(f Frame) float64 { return float64(read(&f.now.world.Horde)) })
	}
	fraction := func(name, help string, read func(*engine.Horde) units.Milli) value {
		return numberValue("horde."+name, help, func(f Frame) float64 { return read(&f.now.world.Horde).Float() })
	}
	phases := []string{trace.None, string(engine.Breather), string(engine.Onset), string(engine.Won), string(engine.Lost)}
	return []value{
		{trace.Reading[Frame]{Name: "horde.state", Help: "How far the horde has got; none if the scene has none.", OneOf: phases, Read: func(f Frame) trace.Value {
			return trace.Text(cmp.Or(string(f.now.world.Horde.Phase), trace.None))
		}}, trace.TextType},
		count("wave", "The wave, from 1; in a breather, the one to come.", func(h *engine.Horde) int { return h.Wave }),
		numberValue("horde.countdown", "The seconds left of a breather, or of a wave that has a limit.", func(f Frame) float64 {
			return max(f.now.world.Horde.Until-f.now.world.Tick, 0).Time().Seconds()
		}),
		fraction("rate", "The wave's spawn rate, in enemies a second.", func(h *engine.Horde) units.Milli { return h.Muster.Rate() }),
		fraction("rate.wave", "Its factor for the wave.", func(h *engine.Horde) units.Milli { return h.Muster.Wave }),
		fraction("rate.players", "Its factor for the players.", func(h *engine.Horde) units.Milli { return h.Muster.Players }),
		fraction("rate.pressure", "Its factor for pressure, as clamped.", func(h *engine.Horde) units.Milli { return h.Muster.Pressure }),
		fraction("rate.variant", "Its factor for the variant.", func(h *engine.Horde) units.Milli { return h.Muster.Variant }),
		count("count", "How many the wave brings.", func(h *engine.Horde) int { return h.Muster.Count }),
		count("remaining", "How many of those are alive or still to come.", (*engine.Horde).Remaining),
		count("elites", "How many of the remaining are elites.", (*engine.Horde).RemainingElites),
		count("living", "How many are alive, and not withdrawing.", func(h *engine.Horde) int { return h.Living }),
		count("kills", "How many have died, over all waves.", func(h *engine.Horde) int { return h.Kills }),
		fraction("objective", "What is left of the objective, or with evade of the player's cover, from 1 to 0.", func(h *engine.Horde) units.Milli { return h.Integrity }),
		fraction("objective.pressure", "The share of the wave that goes for it.", func(h *engine.Horde) units.Milli { return h.Muster.ObjectivePressure }),
		count("objective.intruders", "How many are wearing it down by standing in it, or by watching the player.", func(h *engine.Horde) int { return h.Intruders }),
	}
}
