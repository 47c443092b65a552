package presentation

import (
	"slices"

	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Preload decodes the audio that the scene can reach, so that playing it in real time never has to.
func (s *Scene) Preload() {
	reach := s.reach()
	s.sounds.Preload(func(section, id string) bool { return reach[yamldoc.Ref{Table: section, Name: id}] })
}

// reach finds the entries that can come into play, whoever has the controls: those that the scene names, those that
// they name in turn, and what the reactions to any of these would play.
func (s *Scene) reach() map[yamldoc.Ref]bool {
	src, reach := s.source, map[yamldoc.Ref]bool{}
	src.Mentions.Follow(reach, yamldoc.Ref{Table: "cells", Name: s.CellID})
	delete(reach, yamldoc.Ref{Table: "music", Name: s.Cell.Music}) // it plays only if a step asks
	src.Mentions.Follow(reach, src.Refs...)
	for _, step := range s.Script.Steps {
		if score, ok := step.Action.(*scoreStep); ok {
			reach[yamldoc.Ref{Table: "music", Name: score.ID}] = true
		}
	}
	cast := slices.DeleteFunc(slices.Clone(s.Kinds.IDs), func(id string) bool { return !reach[yamldoc.Ref{Table: "kinds", Name: id}] })
	for _, reactions := range s.reactions {
		for _, r := range reactions {
			if len(r.Kinds) > 0 && !slices.ContainsFunc(r.Kinds, func(id string) bool { return slices.Contains(cast, id) }) {
				continue
			}
			reach[yamldoc.Ref{Table: "sounds", Name: r.Sound}] = true
			reach[yamldoc.Ref{Table: "barks", Name: r.Bark}] = true
			for _, id := range cast {
				reach[yamldoc.Ref{Table: "barks", Name: s.Kinds.Get(id).Voice + "." + r.Line}] = true
			}
		}
	}
	return reach
}
