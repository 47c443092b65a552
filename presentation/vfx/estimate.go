package vfx

import (
	"github.com/v4preview/v4preview/internal/catalog"
)

// Estimate weighs some cues against every tier.
func (l *Library) Estimate(pack string, cues []string) catalog.Estimate {
	e := catalog.Estimate{Pack: pack, Cues: len(cues)}
	for _, id := range l.tiers.IDs {
		t, weights := l.tiers.Get(id), make([]catalog.Weight, len(cues))
		for i, cue := range cues {
			c := l.cues.Get(cue)
			weights[i] = catalog.Weight{ID: cue, Family: c.Family, Particles: t.scaled(c.recipe.Most())}
		}
		e.Tiers = append(e.Tiers, catalog.Weigh(t.caps(), weights))
	}
	return e
}
