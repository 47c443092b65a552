package engine

import (
	"strconv"

	"github.com/v4preview/v4preview/internal/seed"
)

// luckPart is a Role's hold on chance.
type luckPart struct {
	Luck string `key:"luck" help:"Stands for its id in what is left to chance. --anonymise writes 16 hexadecimal digits, which stand for the seed too, so that it plays the same under another id."`
}

// LuckOf returns what an actor's chances are drawn from.
func (s *Scene) LuckOf(r *Role) seed.Seed {
	if r.Luck == "" {
		return seed.Seed(s.Seed).Named(r.ID)
	}
	if n, err := strconv.ParseUint(r.Luck, 16, 64); err == nil && len(r.Luck) == 16 {
		return seed.Seed(n)
	}
	return seed.Seed(s.Seed).Named(r.Luck)
}
