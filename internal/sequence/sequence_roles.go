package sequence

import "github.com/v4preview/v4preview/internal/yamldoc"

// Player stands for the scene's player wherever an actor is cast.
const Player = "player"

// Need is a place where a track names a role. Player and an actor's id will do for one.
type Need struct {
	Role string
	Pos  yamldoc.Pos
}

// needs notes that a track names a role, so that the engine checks that someone plays it. "" names nobody.
func (s *Sequence) needs(role string, pos yamldoc.Pos) {
	if role != "" {
		s.Needs = append(s.Needs, Need{role, pos})
	}
}
