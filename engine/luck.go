package engine

import "github.com/v4preview/v4preview/internal/seed"

// LuckOf returns what an actor's chances are drawn from.
func (s *Scene) LuckOf(r *Role) seed.Seed { return seed.Seed(s.Seed).Named(r.ID) }
