package audition

import (
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation"
)

// source is what the log calls the palette. Each audition counts as a line of it.
const source = "audition"

// step is what the palette asks for.
type step struct {
	verb, id, actor string
	pos             []string
	layers          []string // of music
	name            string   // that it gives, or that it stops
}

// stepFor returns the step that fires an entry in a Frame, or that ends it if it loops and is on.
func stepFor(e *entry, at target, f presentation.Frame) step {
	s := step{verb: kinds()[e.kind].verb, id: e.ID}
	s.actor, s.pos = at.resolve(f)
	switch on := isOn(e, s.actor, f); s.verb {
	case "music":
		if playing, layers := f.Music(); playing == e.ID {
			s.layers = slices.DeleteFunc(layers, func(layer string) bool { return layer == e.Layer })
		}
		if !on {
			s.layers = append(s.layers, e.Layer)
		}
	case "buff":
		if on {
			s.verb = "unbuff"
		}
	case "sound", "cue", "bark":
		if s.name = nameOf(e); on {
			return step{verb: "stop", name: s.name}
		}
	}
	return s
}

// nameOf returns the name under which an entry is started, so that it can be stopped.
func nameOf(e *entry) string { return source + "." + e.Section + "." + e.ID }

// isOn reports whether something that loops is running: for an aura, on an actor.
func isOn(e *entry, actor string, f presentation.Frame) bool {
	switch {
	case !e.Loops:
		return false
	case e.Layer != "":
		playing, layers := f.Music()
		return playing == e.ID && slices.Contains(layers, e.Layer)
	case e.Worn:
		return wears(f, actor, e.ID)
	}
	return f.Running(nameOf(e))
}

func wears(f presentation.Frame, actor, buff string) bool {
	world, _ := f.Worlds()
	a := world.Actor(actor)
	return a != nil && slices.ContainsFunc(a.Conditions, func(c engine.Condition) bool { return c.Buff.ID == buff })
}

// endings returns a step to end each audition that still goes on in a Frame.
func endings(auditions []*script.Step, f presentation.Frame) (ends []step) {
	world, _ := f.Worlds()
	playing, _ := f.Music()
	for _, a := range auditions {
		var end step
		switch verb, _ := a.Action.Verb(); {
		case a.At > world.Tick.Time():
			continue
		case a.Name != "" && f.Running(a.Name):
			end = step{verb: "stop", name: a.Name}
		case verb == "music" && given(a, "id") == playing:
			end = step{verb: "music", id: playing}
		case verb == "buff" && wears(f, given(a, "actor"), given(a, "id")):
			end = step{verb: "unbuff", id: given(a, "id"), actor: given(a, "actor")}
		default:
			continue
		}
		if !slices.ContainsFunc(ends, func(e step) bool { return e.name == end.name && e.id == end.id && e.actor == end.actor }) {
			ends = append(ends, end)
		}
	}
	return ends
}

// given returns a field that the step's verb requires.
func given(s *script.Step, key string) string { return s.Written.Get(key).Text }

// node writes the step, with any fields that are to come first.
func (s step) node(at yamldoc.Pos, first ...yamldoc.Pair) *yamldoc.Node {
	n := &yamldoc.Node{Kind: yamldoc.Map, Pos: at, Pairs: first}
	field := func(key, value string) {
		if value != "" {
			n.Pairs = append(n.Pairs, at.Field(key, value))
		}
	}
	list := func(key string, items []string) {
		pair := at.Field(key, "")
		pair.Value.Kind = yamldoc.List
		for _, item := range items {
			pair.Value.Items = append(pair.Value.Items, &yamldoc.Node{Kind: yamldoc.Scalar, Pos: at, Text: item})
		}
		n.Pairs = append(n.Pairs, pair)
	}
	field("do", s.verb)
	field("id", s.id)
	field("actor", s.actor)
	switch {
	case s.pos != nil:
		list("pos", s.pos)
	case s.verb == "music":
		list("layers", s.layers)
	}
	if s.verb == "stop" {
		field("name", s.name)
	} else {
		field("as", s.name)
	}
	return n
}
