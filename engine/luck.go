package engine

import (
	"cmp"

	"github.com/v4preview/v4preview/internal/seed"
)

// luckPart is a Role's hold on chance.
type luckPart struct {
	Luck int64 `key:"luck" help:"Stands for the seed and its id in what is left to chance, so that it plays the same under another id. --anonymise writes it."`
}

// LuckOf returns what an actor's chances are drawn from.
func (s *Scene) LuckOf(r *Role) seed.Seed {
	return cmp.Or(seed.Seed(r.Luck), seed.Seed(s.Seed).Named(r.ID))
}
