package presentation

import (
	"slices"
	"strings"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// preloadOwn decodes the audio that the scene can reach, but for that of its clips.
func (s *Scene) preloadOwn() {
	s.preloadReach(s.reach())
	s.preloadRadios()
}

// PreloadInTurn decodes the scene's own audio, and not its clips', one recording at a time, so that it leaves the other
// processors and most of the memory to a show that is starting. Music goes first, since it takes longest. Before each
// recording it asks proceed, which may wait, and gives up if that reports false.
func (s *Scene) PreloadInTurn(proceed func(music bool) bool) {
	wanted := s.wanted(s.reach())
	for _, music := range [...]bool{true, false} {
		s.sounds.PreloadInTurn(func(section, id string) bool { return (section == "music") == music && wanted(section, id) },
			func() bool { return proceed(music) })
	}
	if proceed(false) {
		s.preloadRadios()
	}
}

func (s *Scene) preloadRadios() {
	for _, step := range slices.Concat(s.Script.Steps, s.LiveSteps()) {
		s.preloadRadio(step)
	}
}

func (s *Scene) preloadReach(in reach) { s.sounds.Preload(s.wanted(in)) }

// wanted leaves out of a reach the music, if that is muted.
func (s *Scene) wanted(in reach) func(section, id string) bool {
	noMusic := slices.Contains(s.Settings.Mute, "music")
	return func(section, id string) bool { return in.has(section, id) && (section != "music" || !noMusic) }
}

func (s *Scene) preloadRadio(step *script.Step) {
	if bark, ok := step.Action.(*barkStep); ok && bark.Radio != nil {
		s.sounds.PreloadBark(bark.ID, *bark.Radio)
	}
}

func isScore(step *script.Step) bool {
	_, is := step.Action.(*scoreStep)
	return is
}

// reach is a set of entries.
type reach map[yamldoc.Ref]bool

func (r reach) has(section, id string) bool { return r[yamldoc.Ref{Table: section, Name: id}] }
func (r reach) add(section, id string)      { r[yamldoc.Ref{Table: section, Name: id}] = true }

// reach finds the entries that can come into play, whoever has the controls: those that the scene names, those that
// they name in turn, and what the reactions to any of these would play. Prompts count as the scene's own steps.
func (s *Scene) reach(more ...Prompt) reach {
	in := reach{}
	s.source.Mentions.Follow(in, yamldoc.Ref{Table: "cells", Name: s.CellID})
	delete(in, yamldoc.Ref{Table: "music", Name: s.Cell.Music}) // it plays only if a step asks
	s.source.Mentions.Follow(in, s.source.Refs...)
	steps := slices.Concat(s.Script.Steps, s.LiveSteps())
	for _, p := range more {
		steps = append(steps, p.step)
		s.source.Mentions.Follow(in, p.refs...)
	}
	for _, step := range steps {
		if score, ok := step.Action.(*scoreStep); ok {
			in.add("music", score.ID)
		}
	}
	for _, track := range s.unlocked() {
		s.source.Mentions.Follow(in, yamldoc.Ref{Table: "commentary", Name: track.ID})
	}
	var cast []*engine.Kind
	for _, id := range s.Kinds.IDs {
		if in.has("kinds", id) {
			cast = append(cast, s.Kinds.Get(id))
		}
	}
	for _, event := range engine.Events() {
		for _, r := range s.reactions[event.Event] {
			if s.canMatch(in, event, r.when) {
				s.addReaction(in, r, cast)
			}
		}
	}
	return in
}

// canMatch reports whether there is anything in reach for an event to be about, such as a strike for a swing.
func (s *Scene) canMatch(in reach, event trace.Spec, when trace.Pattern) bool {
	for _, f := range event.Fields {
		tables := strings.Split(f.Ref, "|")
		var ids []string
		for _, table := range tables {
			ids = append(ids, s.source.IDs(table)...)
		}
		if i := slices.IndexFunc(when.Fields, func(w trace.Field) bool { return w.Name == f.Name }); i >= 0 {
			ids = slices.DeleteFunc(ids, func(id string) bool { return id != when.Fields[i].Value.Text })
		} else if f.Name != "id" || slices.ContainsFunc(tables, func(table string) bool { return s.source.IDs(table) == nil }) {
			continue // it need not be about an entry
		}
		reached := func(id string) bool {
			return slices.ContainsFunc(tables, func(table string) bool { return in.has(table, id) })
		}
		if len(ids) > 0 && !slices.ContainsFunc(ids, reached) {
			return false
		}
	}
	return true
}

func (s *Scene) addReaction(in reach, r *reaction, cast []*engine.Kind) {
	suited := func(k *engine.Kind) bool {
		return (len(r.Kinds) == 0 || slices.Contains(r.Kinds, k.ID)) &&
			(r.Body == "" || s.Art.Figures.Get(k.Figure).Mechanical == (r.Body == "machine"))
	}
	if (len(r.Kinds) > 0 || r.Body != "") && !slices.ContainsFunc(cast, suited) {
		return
	}
	if r.Slowmo != nil {
		s.source.Mentions.Follow(in, yamldoc.Ref{Table: "slowmos", Name: r.Slowmo.ID})
	}
	in.add("sounds", r.Sound)
	in.add("barks", r.Bark)
	for _, k := range cast {
		if r.Witness != "" || suited(k) {
			in.add("barks", k.Voice+"."+r.Line)
		}
	}
}
