package engine

import (
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
)

type disguiseVerb struct {
	Actor string `key:"actor,required" ref:"actors" help:"Who changes."`
	Kind  string `key:"kind" ref:"kinds" help:"The kind to pass for; left out, the disguise comes off."`
}

func (*disguiseVerb) Verb() (name, help string) {
	return "disguise", "Dresses the actor as another kind. That kind's team overlooks it while it stands upright with its weapon down."
}

func (v *disguiseVerb) apply(w *World, step *script.Step) {
	if a := w.living(v.Actor, step); a != nil {
		a.Disguise = v.Kind
		w.emit(trace.Entry{Event: "disguised", Actor: a.ID, ID: v.Kind, At: a.Pos})
	}
}

// Passes reports whether the actor wears a disguise and acts the part: upright, with its weapon down.
func (a *Actor) Passes() bool {
	return a.Disguise != "" && a.Raise == 0 && a.Stance == Stand && a.Action != Grappling
}
