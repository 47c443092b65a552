package presentation

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// directorHUDs names the additions to the HUD that the scene needs for it.
func (s *Scene) directorHUDs() []string {
	if d := s.Director(); d != nil && d.Panel {
		return []string{"director"}
	}
	return nil
}

// directorValues are those named director.FIELD. The numbers are 0 in a scene with no Director.
func directorValues() []value {
	number := func(name, help string, read func(*engine.World, *engine.Director) float64) value {
		return numberValue("director."+name, help, func(f Frame) float64 {
			if w := f.now.world; w.Scene.Director() != nil {
				return read(w, w.Scene.Director())
			}
			return 0
		})
	}
	pacing := func(name, help string, read func(*engine.Pacing) float64) value {
		return number(name, help, func(w *engine.World, _ *engine.Director) float64 { return read(&w.Pacing) })
	}
	state := idValue("director.state", "", "Whether the Director acts; none if the scene has no Director.", func(f Frame) string { return string(f.now.world.Pacing.State) })
	state.OneOf = []string{trace.None, string(engine.DirectorOn), string(engine.DirectorOff), string(engine.DirectorFrozen)}
	values := []value{
		state,
		pacing("pressure", "The pressure on the player over the last 90 s, from 0 to 1.", func(p *engine.Pacing) float64 { return p.Strain.Pressure().Float() }),
		pacing("damage", "The damage taken in that time, as a share of full health, up to 1.", func(p *engine.Pacing) float64 { return p.Strain.Damage.Float() }),
		pacing("deaths", "The deaths in that time.", func(p *engine.Pacing) float64 { return float64(p.Strain.Deaths) }),
		pacing("detections", "How often an enemy spotted the player in that time.", func(p *engine.Pacing) float64 { return float64(p.Strain.Detections) }),
		pacing("progress", "Toward the objective, from 0 to 1.", func(p *engine.Pacing) float64 { return p.Strain.Progress.Float() }),
		pacing("level", "Steps from the fixed tuning, from -3, the easiest, to 3.", func(p *engine.Pacing) float64 { return float64(p.Level) }),
		pacing("steps", "The steps taken so far.", func(p *engine.Pacing) float64 { return float64(p.Steps) }),
		pacing("rejections", "The changes rejected as rubber-banding so far.", func(p *engine.Pacing) float64 { return float64(p.Rejections) }),
		number("wait", "Seconds until a step is allowed.", func(w *engine.World, _ *engine.Director) float64 { return w.Pacing.Wait(w.Tick).Time().Seconds() }),
		number("target", "The pressure that it aims at.", func(_ *engine.World, d *engine.Director) float64 { return d.Target.Float() }),
		number("deadband", "How far from that it holds.", func(_ *engine.World, d *engine.Director) float64 { return d.Deadband.Float() }),
	}
	for _, id := range engine.KnobIDs() {
		values = append(values, number("knob."+id, "The band's knob as it stands; 0 if the band lacks it, or the Director is off.", func(w *engine.World, d *engine.Director) float64 {
			var at units.Milli
			for _, k := range d.Knobs {
				if k.ID == id && w.Pacing.State != engine.DirectorOff {
					at = k.At(w.Pacing.Level)
				}
			}
			return at.Float()
		}))
	}
	return values
}

// matchKind is the word for a contest in a scene's match.
func matchKind(c engine.Contest) string {
	switch against, ok := c.(engine.PvE); {
	case !ok:
		return "pvp"
	case against.Coop:
		return "coop"
	}
	return "solo"
}
