package sequence

import (
	"slices"

	"github.com/v4preview/v4preview/internal/yamldoc"
)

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

// Roles lists those that it declares or its tracks name, in order of name.
func (s *Sequence) Roles() (roles []string) {
	for role := range s.Cast {
		roles = append(roles, role)
	}
	for _, n := range s.Needs {
		roles = append(roles, n.Role)
	}
	slices.Sort(roles)
	return slices.Compact(roles)
}

// ReadCast reads who plays each role, which is "" for a role that is left open. n may be nil.
func ReadCast(d *yamldoc.Decoder, n *yamldoc.Node) map[string]string {
	cast := map[string]string{}
	if n == nil {
		return cast
	}
	if n.Kind == yamldoc.Scalar || n.Kind == yamldoc.List {
		d.Errorf(n.Pos, "cast must hold actors by role, like {hero: player}")
	}
	for _, p := range n.Pairs {
		var actor string
		if p.Value.Kind != yamldoc.Empty {
			d.Decode(p.Value, p.Key.Text, &actor)
		}
		cast[p.Key.Text] = actor
	}
	return cast
}
