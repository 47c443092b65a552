package content

import (
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Peek parses a scene's file and checks its format, but reads nothing that it names. It reports a failure, and returns nil.
func (s *Source) Peek(file *yamldoc.File, namedAt yamldoc.Pos) *yamldoc.Node {
	root := s.enter(file, namedAt)
	if root != nil {
		s.leave()
	}
	return root
}

// Reword passes the scene's fields and every entry through a change, before any is decoded.
func (s *Source) Reword(change func(*yamldoc.Node) *yamldoc.Node) {
	s.Scene = change(s.Scene)
	for _, sec := range s.sections {
		for id, n := range sec.entries {
			sec.entries[id] = change(n)
		}
	}
}

// IsBuiltIn reports whether the built-in pack has an entry with an id, in any section.
func IsBuiltIn(id string) bool {
	for _, sec := range builtInPack().sections {
		if sec.entries[id] != nil {
			return true
		}
	}
	return false
}
