package engine

import (
	"slices"

	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// Lamp is the state of one of the stage's lights.
type Lamp struct{ On, Broken bool }

// Exposure is how well lit something is.
type Exposure string

// The exposures.
const (
	Dark Exposure = "dark"
	Dim  Exposure = "dim"
	Lit  Exposure = "lit"
)

// ExposureOf is dark below 0.25 lux and lit from 0.65.
func ExposureOf(lux units.Milli) Exposure {
	switch {
	case lux < 250:
		return Dark
	case lux < 650:
		return Dim
	}
	return Lit
}

// Lux returns the ambient light plus, for each lamp in line of sight, its lux x (1 - ground distance / radius).
func (w *World) Lux(p units.Vec) units.Milli {
	lux := w.Scene.Stage.Ambient
	for i, lamp := range w.Lamps {
		l := &w.Scene.Stage.Lights[i]
		if reach := l.Reach(p); lamp.On && reach > 0 && w.Clear(l.Pos, p) {
			lux += units.Milli(reach.Of(int32(l.Lux)))
		}
	}
	return lux
}

func (s *Scene) lightIndex(id string) int {
	return slices.IndexFunc(s.Stage.Lights, func(l stage.Light) bool { return l.ID == id })
}

type lightVerb struct {
	ID string `key:"id,required" ref:"lights" help:"Which light."`
	On bool   `key:"on,required" help:"Whether to switch it on."`
}

func (*lightVerb) Verb() (name, help string) { return "light", "Switches a light on or off." }

func (v *lightVerb) apply(w *World, step *script.Step) {
	i := w.Scene.lightIndex(v.ID)
	switch lamp := &w.Lamps[i]; {
	case lamp.Broken && v.On:
		w.emit(trace.Entry{Event: "order", ID: "light", Result: "refused", Why: v.ID + " has been shot out", Source: step.Source()})
	case lamp.On != v.On:
		lamp.On = v.On
		result := "off"
		if v.On {
			result = "on"
		}
		w.emit(trace.Entry{Event: "light", ID: v.ID, Result: result, At: w.Scene.Stage.Lights[i].Pos})
	}
}

func (w *World) breakLamp(i int, by *Actor) {
	const heardWithin = 9 * units.Metre
	if w.Lamps[i].Broken {
		return
	}
	l := &w.Scene.Stage.Lights[i]
	w.Lamps[i] = Lamp{Broken: true}
	w.emit(trace.Entry{Event: "light", Actor: by.ID, ID: l.ID, Result: "broken", At: l.Pos, Toward: l.Pos.Raised(-units.Metre)})
	below := l.Pos
	below.Z = w.Scene.Stage.Under(l.Pos.Raised(-stage.StepHeight)).Top
	w.noises = append(slices.Clip(w.noises), noise{w.indexOf(by.ID), "lamp", below, heardWithin})
}
