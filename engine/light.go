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

// The lux from which something is dim, and lit.
const (
	DimFrom units.Milli = 250
	LitFrom units.Milli = 650
)

// ExposureOf is dark below 0.25 lux and lit from 0.65.
func ExposureOf(lux units.Milli) Exposure {
	switch {
	case lux < DimFrom:
		return Dark
	case lux < LitFrom:
		return Dim
	}
	return Lit
}

// Lux returns the ambient light plus, for each lamp in line of sight, its lux x (1 - ground distance / radius).
func (w *World) Lux(p units.Vec) units.Milli {
	lux := w.Scene.Stage.Ambient
	for _, i := range w.Scene.Stage.LightsNear(p) {
		l := &w.Scene.Stage.Lights[i]
		if reach := l.Reach(p); w.Lamps[i].On && reach > 0 && w.Clear(l.Pos, p) {
			lux += units.Milli(reach.Of(int32(l.Lux)))
		}
	}
	return lux
}

// measureLight brings every actor's Lux up to date.
func (w *World) measureLight() {
	for i := range w.Actors {
		if a := &w.Actors[i]; w.relit || a.litAt != a.Chest() {
			a.Lux, a.litAt = w.Lux(a.Chest()), a.Chest()
		}
	}
	w.relit = false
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
		lamp.On, w.relit = v.On, true
		result := "off"
		if v.On {
			result = "on"
		}
		w.emit(trace.Entry{Event: "light", ID: v.ID, Result: result, Source: step.Source(), At: w.Scene.Stage.Lights[i].Pos})
	}
}

func (w *World) breakLamp(i int, by *Actor) {
	const heardWithin = 9 * units.Metre
	if w.Lamps[i].Broken {
		return
	}
	l := &w.Scene.Stage.Lights[i]
	w.Lamps[i], w.relit = Lamp{Broken: true}, true
	w.emit(trace.Entry{Event: "light", Actor: by.ID, ID: l.ID, Result: "broken", At: l.Pos, Toward: l.Pos.Raised(-units.Metre)})
	below := l.Pos
	below.Z = w.Scene.Stage.Under(l.Pos.Raised(-stage.StepHeight)).Top
	w.noises = append(w.noises, Noise{Maker: by.index, Cause: "lamp", At: below, Radius: heardWithin, quarry: -1})
}
