package hud

import (
	"math"
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
)

// The Director's plot has a sample for each PressureEvery ticks of its window.
const (
	PressureEvery   units.Tick = 30
	PressureSamples            = int(engine.PressureWindow / PressureEvery)
)

// directorView is its part of a Model.
type directorView struct {
	Director Director
}

// Director is what the Director's panel shows. It is zero in a scene that has none.
type Director struct {
	State            engine.DirectorState
	Target, Deadband float32
	Pressure         Tween
	Strain           engine.Strain
	Level            int
	Slide            Tween // the Level, as the knobs glide to it
	Wait             int   // whole seconds until a step is allowed
	Knobs            []engine.Knob
	Parry            units.Tick       // the player's window
	Verdict          Value[string]    // the last of directorVerdicts, or ""
	History          []PressureSample // oldest first
}

// PressureSample is the Director over PressureEvery ticks.
type PressureSample struct {
	Terms   [4]units.Milli // at their start
	State   engine.DirectorState
	Verdict string // the last of directorVerdicts in them, or ""
}

// directorVerdicts are those that change the tuning.
var directorVerdicts = []string{"eased", "hardened", "rejected"}

func (m *Model) updateDirector(t tick) {
	const glide = 0.6 // seconds
	plan, p, d := t.w.Scene.Director(), &t.w.Pacing, &m.Director
	if plan == nil {
		return
	}
	d.State, d.Target, d.Deadband, d.Knobs = p.State, float32(plan.Target.Float()), float32(plan.Deadband.Float()), plan.Knobs
	d.Strain, d.Level, d.Parry = p.Strain, p.Level, t.w.ParryWindow(t.hero)
	d.Wait = int((p.Wait(t.w.Tick) + units.TicksPerSecond - 1) / units.TicksPerSecond)
	d.Pressure.Set(float32(p.Strain.Pressure().Float()), t.changed, glide)
	d.Slide.Set(float32(p.Level), t.changed, glide)
	if t.w.Tick%PressureEvery == 0 || len(d.History) == 0 {
		d.History = append(slices.Clip(d.History[max(len(d.History)+1-PressureSamples, 0):]), PressureSample{Terms: p.Strain.Terms(), State: p.State})
	}
	for i := range t.w.Events {
		if e := &t.w.Events[i]; e.Event == "director" && slices.Contains(directorVerdicts, e.Result) {
			d.Verdict, d.History = Value[string]{e.Result, d.Verdict.Now, momentAt(t.now)}, slices.Clone(d.History)
			d.History[len(d.History)-1].Verdict = e.Result
		}
	}
}

func directorPanel() panel {
	return panel{
		widgets: []Widget{
			widget("director_panel", 420, 404, "The pressure over 90 s by its four terms, with the deadband, steps, rejections and freezes, and each knob in its band.", "director").compact(420, 204),
		},
		bindings: []binding{
			number("director.pressure", "The figure on the Director's panel.", 1, func(m *Model) float64 { return math.Round(float64(m.Director.Pressure.To)*1000) / 1000 },
				func(m *Model, pressure float64, at units.Time) { m.Director.Pressure.Set(float32(pressure), at, 0.6) }),
			text("director.verdict", "The last change to the tuning.", func(m *Model) string {
				if m.Director.Verdict.Now == "" {
					return "none"
				}
				return m.Director.Verdict.Now
			}, func(m *Model, verdict string, at units.Time) {
				if verdict == "none" {
					verdict = ""
				}
				m.Director.Verdict.Set(verdict, at)
			}, append([]string{"none"}, directorVerdicts...)...),
		},
	}
}
