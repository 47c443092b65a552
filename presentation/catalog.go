package presentation

import (
	"github.com/v4preview/v4preview/internal/catalog"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Catalog lists all the content that the scene was loaded with, used or not.
func (s *Scene) Catalog() catalog.Catalog {
	c := s.source.Catalog()
	s.sounds.Describe(&c, s.soundUses())
	s.programme.Describe(&c)
	c.CountCommentary(s.commentaryBarks)
	c.Estimates = append(c.Estimates, s.effects.Estimate("", s.source.IDs("cues")))
	for pack, cues := range s.source.ByPack("cues") {
		c.Estimates = append(c.Estimates, s.effects.Estimate(pack, cues))
	}
	return c
}

// soundUses gives each sound that an entry names the category which that implies. The later uses here win.
func (s *Scene) soundUses() map[string]string {
	uses := map[string]string{}
	for _, id := range s.Stage.Surfaces.IDs {
		surface := s.Stage.Surfaces.Get(id)
		uses[surface.Impact], uses[surface.Step] = "impact", "footstep"
	}
	for _, use := range [][2]string{{"missiles", "impact"}, {"vehicles", "engine"}, {"weapons", "weapon"}} {
		for _, id := range s.source.IDs(use[0]) {
			for _, named := range s.source.Mentions[yamldoc.Ref{Table: use[0], Name: id}] {
				if named.Table == "sounds" {
					uses[named.Name] = use[1]
				}
			}
		}
	}
	return uses
}
