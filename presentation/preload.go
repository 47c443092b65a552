package presentation

import (
	"slices"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Preload decodes the audio that the scene can reach, so that playing it in real time never has to.
func (s *Scene) Preload() { s.sounds.Preload(s.reaches) }

func (s *Scene) reaches(section, id string) bool {
	return s.reach[yamldoc.Ref{Table: section, Name: id}]
}

// reachIn finds the entries that can come into play, whoever has the controls: those that the scene names, those that
// they name in turn, and what the reactions to any of these would play.
func (s *Scene) reachIn(src *content.Source) map[yamldoc.Ref]bool {
	reach := map[yamldoc.Ref]bool{}
	src.Mentions.Follow(reach, yamldoc.Ref{Table: "cells", Name: s.CellID})
	delete(reach, yamldoc.Ref{Table: "music", Name: s.Cell.Music}) // it plays only if a step asks
	src.Mentions.Follow(reach, src.Refs...)
	for _, step := range s.Script.Steps {
<<<<<<< Updated upstream
		switch action := step.Action.(type) {
		case *musicStep:
			music = append(music, action.ID)
		case *scoreStep:
			music = append(music, action.ID)
		case *chartStep:
			sounds = append(sounds, action.sounds()...)
		case *soundStep:
			sounds = append(sounds, action.ID)
=======
		if score, ok := step.Action.(*scoreStep); ok {
			reach[yamldoc.Ref{Table: "music", Name: score.ID}] = true
>>>>>>> Stashed changes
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
