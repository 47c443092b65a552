package presentation

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/audio"
)

// witnessRange is how far from the speaker a witness may be.
const witnessRange = 30 * units.Metre

// remark is what a reaction has someone say.
type remark struct {
	Line    string `key:"line" help:"A bark for the speaker, if it is alive and its kind has a voice: heard says guard.heard."`
	Witness string `key:"witness" oneof:"friend|enemy" help:"Gives the line to the speaker's nearest living friend or enemy, within 30 m, whose voice has it."`
	Bark    string `key:"bark" ref:"barks" help:"A bark from nobody on the stage, such as an announcer. It is heard unplaced."`
}

func (r *reaction) speak(m *moment, e *trace.Entry) {
	request := audio.Request{ID: r.Bark, Yields: true, Source: r.Where("")}
	if r.Bark != "" {
		m.bark(request)
	}
	if r.Line == "" {
		return
	}
	a := r.speaker(m, e)
	if a != nil && r.Witness != "" {
		a = r.witness(m, a)
	}
	if a == nil || !a.Alive() || a.Kind.Voice == "" {
		return
	}
	// No built-in voice has every built-in reaction's line. Any other gap may be a mistake, and gets its verdict.
	lacks := !m.scene.sounds.HasLine(a.Kind.Voice, r.Line)
	if lacks && r.Where("line").File.BuiltIn() && audio.BuiltInVoice(a.Kind.Voice) {
		return
	}
	request.ID, request.Actor = a.Kind.Voice+"."+r.Line, a.ID
	m.bark(request)
}

// witness returns who says the line about an actor, or nil.
func (r *remark) witness(m *moment, about *engine.Actor) (nearest *engine.Actor) {
	reach := witnessRange
	for i := range m.world.Actors {
		a := &m.world.Actors[i]
		if a == about || a.Kind.Voice == "" || !a.Alive() || (a.Team == about.Team) != (r.Witness == "friend") {
			continue
		}
		if offset := a.Pos.Sub(about.Pos); offset.Within(reach) && m.scene.sounds.HasLine(a.Kind.Voice, r.Line) {
			nearest, reach = a, offset.Length()-1
		}
	}
	return nearest
}
